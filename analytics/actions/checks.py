"""The checks of an action type, as an admin writes them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, Literal

import sqlglot
from django.utils.translation import gettext as _
from pydantic import ConfigDict, with_config
from sqlglot import exp

from analytics.actions.schemas import require_small
from portal.documents import from_plain
from portal.errors import PortalError

MAX_CHECKS = 10
_no_other_keys = with_config(ConfigDict(extra="forbid"))


@_no_other_keys
@dataclass(frozen=True)
class Exists:
    """Each of the slot's values is in this column of the source."""

    slot: str
    table: str
    column: str


@_no_other_keys
@dataclass(frozen=True)
class Query:
    sql: str  # With :name for a slot's value.
    message: str
    expect: Literal["rows", "no_rows"] = "rows"


@_no_other_keys
@dataclass(frozen=True)
class Call:
    url: str


Check = Exists | Query | Call


def read_checks(written: Any, slots: Collection[str]) -> tuple[Check, ...]:
    require_small(written)
    try:
        checks = from_plain(tuple[Check, ...], written)
    except ValueError as error:
        message = _("Checks are a list. Each has slot, table and column; or sql, message and expect; or url.")
        raise PortalError("invalid_check", message) from error
    if len(checks) > MAX_CHECKS:
        raise PortalError("invalid_check", _("A type has at most %(count)s checks.") % {"count": MAX_CHECKS})
    for check in checks:
        if unknown := slots_read(check).difference(slots):
            raise PortalError("invalid_check", _("A check names %(name)s, which is no slot.") % {"name": min(unknown)})
    return checks


def slots_read(check: Check) -> set[str]:
    match check:
        case Exists():
            return {check.slot}
        case Query():
            return {each.name for each in _parsed(check.sql).find_all(exp.Placeholder)}
    return set()


def bound_sql(check: Query, values: Mapping[str, Any], dialect: str) -> str:
    """Values enter as literals of the tree, never as text. A list fills an IN (…)."""
    tree = _parsed(check.sql, dialect)
    for placeholder in list(tree.find_all(exp.Placeholder)):
        value = values[placeholder.name]
        if isinstance(value, list) and placeholder.arg_key == "expressions":
            placeholder.replace([exp.convert(each) for each in value or [None]])
        else:
            placeholder.replace(exp.convert(value))
    return tree.sql(dialect)


def _parsed(sql: str, dialect: str = "duckdb") -> exp.Query:
    try:
        tree = sqlglot.parse_one(sql, dialect=dialect)
    except (sqlglot.errors.SqlglotError, RecursionError):
        tree = None
    if not isinstance(tree, exp.Query):
        raise PortalError("invalid_check", _("A check's sql must be one SELECT: %(sql)s") % {"sql": sql[:200]})
    return tree
