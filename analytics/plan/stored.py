"""The plan of an earlier result, whoever wrote its query and whenever it was stored."""

import re
from dataclasses import replace
from datetime import datetime, tzinfo
from functools import lru_cache
from typing import Any

from analytics.plan import algebra as a
from analytics.plan.compiler import validate
from analytics.plan.context import PlanContext, PlanError
from analytics.plan.document import FORMAT, from_document, to_document
from analytics.plan.lifting import from_sql
from analytics.plan.naming import names
from analytics.plan.upgrade import upgrade
from knowledge.dictionary import Dictionary, Rule
from portal.documents import upgraded
from sessions_store.results import RESULT_PREFIX, ResultColumn, ResultInfo

_NOT_FINITE = ("NaN", "Infinity", "-Infinity")
_RESULT_NAME = re.compile(rf"{RESULT_PREFIX}\d+")


def plan_of(result: ResultInfo, context: PlanContext) -> a.Plan | None:
    """The stored one, or else one lifted from its SQL. Its columns have the result's names."""
    columns = [column.name for column in result.columns]
    if result.plan:
        plan = read_stored(result.plan, context)
        return plan and with_names(plan, columns)
    divided_by_zero = any(value in _NOT_FINITE for row in result.sample for value in row)
    is_liftable = result.sql and not (result.citation or divided_by_zero)
    if not is_liftable:
        return None
    named = filter(None, map(context.results.get, dict.fromkeys(_RESULT_NAME.findall(result.sql.lower()))))
    read = tuple((each.name, each.columns) for each in named)
    now = context.now
    return _lifted(result.sql, tuple(columns), context.dictionary, now, now.tzinfo, context.definitions, read)


@lru_cache(maxsize=1024)
def _lifted(
    sql: str,
    columns: tuple[str, ...],
    dictionary: Dictionary,
    now: datetime,
    _zone: tzinfo | None,  # One instant is equal to itself in every zone.
    definitions: tuple[Rule, ...],
    read: tuple[tuple[str, tuple[ResultColumn, ...]], ...],
) -> a.Plan | None:
    """A result is put into words many times, in its own turn and in each that builds on it."""
    results = {name: ResultInfo(name, "", "", own, 0) for name, own in read}
    return from_sql(sql, PlanContext(dictionary, now, results, definitions), columns)


def read_stored(document: dict[str, Any], context: PlanContext) -> a.Plan | None:
    """None for a plan of format 1 that no longer fits the source, whose SQL must then stand for it."""
    try:
        plan = from_document(upgraded(document, FORMAT, {1: lambda old: to_document(upgrade(old, context))}))
    except PlanError:
        return None
    return None if document.get("format") == 1 and validate(plan, context) else plan


def with_names(plan: a.Plan, wanted: list[str]) -> a.Plan:
    """The plan with these names for its columns, by which later queries know them."""
    if list(names(plan)) == wanted or len(wanted) != len(plan.columns):
        return plan
    listed = [
        item if name == own else replace(item, name=name) if isinstance(item, a.Named) else a.Named(name, item)
        for item, own, name in zip((*plan.by, *plan.show), names(plan), wanted, strict=True)
    ]
    return replace(plan, by=tuple(listed[: len(plan.by)]), show=tuple(listed[len(plan.by) :]))
