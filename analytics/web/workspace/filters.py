"""Filters, shortened for reading. The page keeps each one's exact SQL beside it."""

from dataclasses import dataclass
from functools import lru_cache

import sqlglot
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from sqlglot import exp
from sqlglot.errors import SqlglotError

LONGEST_SHORTENED = 400


@dataclass(frozen=True)
class Filter:
    short: str
    sql: str
    table: str = ""


def filter_of(sql: str, dialect: str, table: str = "") -> Filter:
    return Filter(_shortened(sql, dialect, get_language()) if len(sql) <= LONGEST_SHORTENED else sql, sql, table)


@lru_cache(maxsize=1024)
def _shortened(sql: str, dialect: str, _language: str) -> str:
    try:
        return sqlglot.parse_one(sql, dialect=dialect).transform(_in_words).sql(dialect)
    except SqlglotError:
        return sql


def _in_words(node: exp.Expr) -> exp.Expr:
    if isinstance(node, exp.Localtimestamp | exp.CurrentTimestamp):
        return exp.var(_("now"))
    if isinstance(node, exp.CurrentDate):
        return exp.var(_("today"))
    if isinstance(node, exp.Interval) and isinstance(node.this, exp.Literal) and node.unit:
        count, unit = node.this.name, node.unit.name.lower().removesuffix("s")
        return exp.var(f"{count} {unit}" if count == "1" else f"{count} {unit}s")
    if isinstance(node, exp.In) and isinstance(node.this, exp.Column) and (table := _whole_column_of(node)):
        return exp.var(f"{node.this.name} IN {table}")
    return node


def _whole_column_of(test: exp.In) -> str:
    """The table, if the test is just `x IN (SELECT x FROM table)`."""
    query = test.args.get("query")
    table = query and query.find(exp.Table)
    if not query or not table:
        return ""
    plain = exp.select(test.this.copy()).from_(table.copy())
    return table.name if query.unnest() == plain else ""
