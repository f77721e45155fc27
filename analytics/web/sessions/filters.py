"""Filters, shortened for reading. The page keeps each one's exact SQL beside it."""

from dataclasses import dataclass
from functools import lru_cache

import sqlglot
from django.utils.translation import get_language, gettext_lazy, ngettext_lazy
from django.utils.translation import gettext as _
from sqlglot import exp
from sqlglot.errors import SqlglotError

LONGEST_SHORTENED = 400
SPANS = {
    "HOUR": ngettext_lazy("%(count)d hour", "%(count)d hours", "count"),
    "DAY": ngettext_lazy("%(count)d day", "%(count)d days", "count"),
    "WEEK": ngettext_lazy("%(count)d week", "%(count)d weeks", "count"),
    "MONTH": ngettext_lazy("%(count)d month", "%(count)d months", "count"),
    "YEAR": ngettext_lazy("%(count)d year", "%(count)d years", "count"),
}
STARTS = {
    "DAY": gettext_lazy("start of today"),
    "WEEK": gettext_lazy("start of this week"),
    "MONTH": gettext_lazy("start of this month"),
    "QUARTER": gettext_lazy("start of this quarter"),
    "YEAR": gettext_lazy("start of this year"),
}

Clock = exp.Localtimestamp | exp.CurrentTimestamp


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
    if isinstance(node, Clock):
        return exp.var(_("now"))
    if isinstance(node, exp.CurrentDate):
        return exp.var(_("today"))
    if words := _span(node) or _start_of_period(node):
        return exp.var(words)
    if isinstance(node, exp.In) and isinstance(node.this, exp.Column) and (table := _whole_column_of(node)):
        return exp.var(f"{node.this.name} IN {table}")
    return node


def _span(node: exp.Expr) -> str:
    if not isinstance(node, exp.Interval) or not node.name.isdecimal() or not node.unit:
        return ""
    span = SPANS.get(node.unit.name.upper().removesuffix("S"))
    return span % {"count": int(node.name)} if span else ""


def _start_of_period(node: exp.Expr) -> str:
    inner = node.this if isinstance(node, exp.Cast) and node.is_type("date") else node
    if isinstance(inner, exp.DateTrunc | exp.TimestampTrunc) and isinstance(inner.this, Clock):
        return str(STARTS.get(inner.text("unit").upper(), ""))
    return ""


def _whole_column_of(test: exp.In) -> str:
    """The table, if the test is just `x IN (SELECT x FROM table)`."""
    query = test.args.get("query")
    table = query and query.find(exp.Table)
    if not query or not table:
        return ""
    plain = exp.select(test.this.copy()).from_(table.copy())
    return table.name if query.unnest() == plain else ""
