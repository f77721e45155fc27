"""A plan to SQL, in the source's own dialect."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlglot import exp

from analytics.planners.builtin.compiler.naming import keys_of, measure_name
from analytics.planners.builtin.compiler.nesting import nested
from analytics.planners.builtin.compiler.queries import keys_only, query_of
from analytics.planners.builtin.compiler.rows import Rows, Target
from analytics.planners.builtin.plans import Field, Filter, Plan
from analytics.planners.builtin.schema import Schema
from analytics.planners.builtin.situation import PERCENT_CHANGE
from knowledge.dictionary import Condition


@dataclass(frozen=True)
class Compiled:
    sql: str
    keys: tuple[Field, ...]
    ranked_by: str | None


def compile_plan(plan: Plan, schema: Schema, now: datetime, percent_change: bool = False) -> Compiled:
    plan = nested(plan, schema)
    query = query_of(plan, Target(schema, now, keys_only))
    _unqualify(query)
    ranked_by = _ranked_by(plan, percent_change)
    ranked_by = ranked_by if ranked_by in query.named_selects else None
    return Compiled(query.sql(schema.dialect, copy=False, pretty=True), keys_of(plan, schema), ranked_by)


def compile_conditions(filters: Sequence[Filter], schema: Schema, now: datetime) -> tuple[Condition, ...]:
    """Each filter as a condition on its own table."""
    conditions = []
    for found in filters:
        [test] = Rows(found.field.table, (), Target(schema, now, keys_only)).conditions([found])
        for column in test.find_all(exp.Column):
            column.set("table", None)
        conditions.append(Condition(found.field.table, test.sql(schema.dialect)))
    return tuple(conditions)


def _ranked_by(plan: Plan, percent_change: bool) -> str | None:
    measure = plan.order.measure if plan.order else plan.measures[0] if len(plan.measures) == 1 else None
    if measure is None:
        return None
    percent = plan.order.percent_change if plan.order else percent_change
    return measure_name(measure) + ((PERCENT_CHANGE if percent else "_change") if plan.baseline else "")


def _unqualify(query: exp.Select) -> None:
    """Table names are only noise where a SELECT reads one table."""
    for column in query.find_all(exp.Column):
        select = column.parent_select
        if select and not select.args.get("joins") and column.table == select.args["from_"].name:
            column.set("table", None)
