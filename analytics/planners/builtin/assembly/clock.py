"""The column that dates a plan's rows, filled in wherever the question left it open."""

from dataclasses import replace
from datetime import datetime

from analytics.planners.builtin import periods
from analytics.planners.builtin.assembly.grouping import TREND
from analytics.planners.builtin.assembly.question import Question
from analytics.planners.builtin.plans import Field, Plan, each_field
from analytics.planners.builtin.symbols import Unclear, misplaced


def set_clock(plan: Plan, question: Question) -> Plan:
    def dated(field: Field) -> Field:
        if field.table and field.grain != TREND:
            return field
        field = field if field.table else replace(_clock(plan, question), grain=field.grain)
        if not (field.grain and question.schema.is_year(field)):
            return replace(field, grain=_trend_grain(plan, field, question)) if field.grain == TREND else field
        if field.grain not in ("year", TREND):
            raise Unclear("no_dates", [field.table])
        return replace(field, grain=None)

    dated_plan = each_field(plan, dated)
    return replace(dated_plan, groups=tuple(dict.fromkeys(dated_plan.groups)))


def add_running_total(plan: Plan, question: Question) -> Plan:
    if question.words.has("PLAIN"):
        return replace(plan, cumulative=False)
    if not (plan.cumulative or question.words.has("CUMULATIVE")):
        return plan
    if sum(bool(group.grain) for group in plan.groups) != 1 or not all(map(question.schema.adds_up, plan.measures)):
        raise misplaced(*question.words.of("CUMULATIVE")) if not plan.cumulative else Unclear("unsupported")
    return replace(plan, cumulative=True)


def _clock(plan: Plan, question: Question) -> Field:
    words, schema = question.words, question.schema
    if named := words.value("CLOCK") or (plan.window.field if plan.window and plan.window.field.table else None):
        return named
    measured = [m.field.table for m in plan.measures if m.field.table and m.function not in ("count", "distinct")]
    in_run = [found.field.table for found in plan.run.filters] if plan.run else []
    clock = schema.clock(measured or [*plan.tables, *in_run] or schema.only_table)
    if measured or not (words.has("NOT") or words.marked("DO", "DISTINCT")) or schema.holds_events(clock.table):
        return clock
    # "Employees who sold in May" is not about the day they were hired.
    later = [Field(name, schema.tables[name].time_column or "") for name in schema.events_of(clock.table)]
    if len(later) == 1 and words.marked("TRADES", "BUYS", "SERVES", "ACTS", "DISTINCT"):
        return later[0]
    if later:
        raise Unclear("which_date", options=[field.column for field in (clock, *later)])
    return clock


def _trend_grain(plan: Plan, field: Field, question: Question) -> str:
    card = question.schema.card(field)
    start, end = plan.window.periods[0].bounds(question.situation.now) if plan.window else (None, None)
    try:
        start = start or datetime.fromisoformat(card.minimum or "").replace(tzinfo=None)
        end = end or datetime.fromisoformat(card.maximum or "").replace(tzinfo=None)
    except ValueError:
        return "month"
    unit = periods.trend_unit(start, end)
    return "day" if unit == "hour" and card.type == "DATE" else unit
