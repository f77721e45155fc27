"""The plan of an earlier result, whoever wrote its query and whenever it was stored."""

from dataclasses import replace
from typing import Any

from analytics.plan import algebra as a
from analytics.plan.compiler import validate
from analytics.plan.context import PlanContext, PlanError
from analytics.plan.document import FORMAT, from_document, to_document
from analytics.plan.lifting import from_sql
from analytics.plan.naming import names
from analytics.plan.upgrade import upgrade
from portal.documents import upgraded
from sessions_store.results import ResultInfo

_NOT_FINITE = ("NaN", "Infinity", "-Infinity")


def plan_of(result: ResultInfo, context: PlanContext) -> a.Plan | None:
    """The stored one, or else one lifted from its SQL. Its columns have the result's names."""
    columns = [column.name for column in result.columns]
    if result.plan:
        plan = read_stored(result.plan, context)
        return plan and with_names(plan, columns)
    divided_by_zero = any(value in _NOT_FINITE for row in result.sample for value in row)
    is_liftable = result.sql and not (result.citation or divided_by_zero)
    return from_sql(result.sql, context, columns) if is_liftable else None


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
