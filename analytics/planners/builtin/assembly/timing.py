"""The period of a question, the one that it is compared with, and the column that dates its rows."""

from dataclasses import replace
from datetime import datetime

from analytics.planners.builtin import periods
from analytics.planners.builtin.assembly.grouping import TREND
from analytics.planners.builtin.assembly.roles import RANKS, Question
from analytics.planners.builtin.assembly.shape import total
from analytics.planners.builtin.plans import Bound, During, Field, Measure, Plan, Threshold, bucket
from analytics.planners.builtin.symbols import Symbol, Unclear, misplaced


def add_window(plan: Plan, question: Question) -> Plan:
    words = question.words
    windows = list({symbol.value: symbol for symbol in words.of("WINDOW")}.values())
    fields = {s.value.field for s in windows if s.value.field.table} | set(words.values("CLOCK"))
    if len(fields) > 1:
        raise misplaced(*windows, *words.of("CLOCK"))
    field = fields.pop() if fields else plan.window.field if plan.window and question.edits else bucket(None)
    if words.has("CHANGE", "STEP", "THAN") or (words.has("VERSUS") and len(windows) == 1 and not words.has("FILTER")):
        return _compare_periods(plan, question, windows, field)
    if not windows:
        return plan if _needs_window(plan, question) else replace(plan, window=None)
    stated = tuple(symbol.value.periods[0] for symbol in windows)
    if words.has("ADD", "ALSO") and question.edits and plan.window:
        stated = plan.window.periods + stated
    referred = [referent.filter for referent in question.referents]
    plan = replace(plan, filters=tuple(f for f in plan.filters if f.kind != "in_result" or not f.field.grain or f in referred))
    plan = replace(plan, window=During(field, stated), baseline=None if len(stated) > 1 else _moved_baseline(plan, windows, question))
    if len(stated) == 1 or words.has("TOGETHER", "OR") or plan.columns or any(group.grain for group in plan.groups):
        return plan
    units = {period.unit for period in stated}
    if words.has("VERSUS", "COMPARE") and len(stated) == 2 and (len(units) > 1 or None in units):
        return _compare_periods(plan, question, windows, field)
    if len(units) > 1 or None in units or not plan.measures or words.has("TEST", "NOT", *RANKS):
        raise misplaced(*windows)
    return replace(plan, groups=(*plan.groups, replace(field, grain=units.pop())))


def _needs_window(plan: Plan, question: Question) -> bool:
    """The stock of last month's best sellers has nothing to do with last month."""
    read = [field.table for field in (*plan.columns, *(measure.field for measure in plan.measures))]
    if plan.window is None or not read or not any(found.kind == "in_result" for found in plan.filters):
        return True
    return any(not table or question.schema.joins.reaches(table, plan.window.field.table) for table in read)


def _moved_baseline(plan: Plan, windows: list[Symbol], question: Question) -> None:
    if plan.baseline and question.edits:
        raise misplaced(*windows)


def _compare_periods(plan: Plan, question: Question, windows: list[Symbol], field: Field) -> Plan:
    words, now = question.words, question.situation.now
    markers = words.of("CHANGE", "STEP", "THAN", "VERSUS", "COMPARE")
    tests = words.values("TEST")
    measures = plan.measures or tuple(total(t.measure, question, markers[0].text) for t in tests if t.measure)
    if plan.columns or not measures or len(windows) > 2 or (words.has("THAN") and not words.has("CHANGE")):
        raise misplaced(*markers)
    plan = replace(plan, measures=measures)
    pair = _pair(plan, question, windows)
    if pair is None:
        amount = words.has("HOW_MANY", "SHARE") or any(symbol.follows("AMOUNT") for symbol in words)
        if amount and not words.has("STEP") and not any(group.grain for group in plan.groups):
            raise misplaced(*markers)
        if question.words.has("TEST", "THAN", *RANKS) or words.has("WHICH") or (question.subject and question.subject.follows("ASKED")):
            raise misplaced(*markers)
        plan = replace(plan, window=During(field, windows[0].value.periods)) if windows else plan
        grains = [group for group in plan.groups if group.grain] or [replace(field, grain=words.value("STEP") or TREND)]
        if words.value("STEP") not in (None, grains[0].grain):
            raise misplaced(*markers)
        return replace(plan, groups=tuple(dict.fromkeys((*plan.groups, *grains))), stepwise=True)
    current, baseline = pair
    if current.bounds(now) == baseline.bounds(now):
        raise misplaced(*markers)
    if any(group.grain for group in words.values("GROUP")):
        raise misplaced(*markers)
    groups = tuple(group for group in plan.groups if not group.grain)
    plan = replace(plan, window=During(field, (current,)), baseline=baseline, groups=groups, cumulative=False)
    return replace(plan, thresholds=_thresholds(plan, question), order=plan.order if groups else None)


def _pair(plan: Plan, question: Question, windows: list[Symbol]) -> tuple[periods.Period, periods.Period] | None:
    """The period that is asked about, and the one that it is measured against."""
    words, now = question.words, question.situation.now
    stated = [symbol.value.periods[0] for symbol in windows]
    pivots = [symbol.start for symbol in words.of("THAN", "VERSUS")]
    after_pivot = [s.value.periods[0] for s in windows if pivots and s.start > pivots[0]]
    if len(stated) == 2:
        earlier, later = sorted(stated, key=lambda period: period.bounds(now)[0] or datetime.min)
        baseline = after_pivot[0] if len(after_pivot) == 1 and words.has("THAN") else earlier
        return (later if baseline == earlier else earlier), baseline
    inherited = plan.window.periods[0] if plan.window and len(plan.window.periods) == 1 else None
    if stated and inherited and (pivots or windows[0].follows("BASELINE") or (question.selects and not windows[0].follows("IN", "OF") and not words.has("STEP") and words.has("TEST"))):
        return inherited, stated[0]
    current = stated[0] if stated else inherited
    if current and plan.baseline and not stated:
        return current, plan.baseline
    if current is None or not words.has("STEP") or any(group.grain for group in plan.groups):
        return None
    step = words.value("STEP")
    if step and current.unit and periods.UNITS.index(step) < periods.UNITS.index(current.unit):
        return None
    baseline = current.earlier(1, step) if step and current.unit else periods.preceding(current, now)
    return (current, baseline) if baseline and (current.unit or not step) else None


def _thresholds(plan: Plan, question: Question) -> tuple[Threshold, ...]:
    words, sign = question.words, question.words.value("CHANGE")
    amounts = words.of("TEST", "NUMBER", "PERCENT")
    picks = (question.subject or words.has("WHICH", "WHO")) and not words.has("HOW_MANY", "SHARE", *RANKS)
    if not amounts and not (picks and sign):
        return ()
    if len(amounts) > 1 or len(plan.measures) > 1 or sign is None or not plan.groups:
        raise misplaced(*amounts, *words.of("CHANGE"))
    bound, percent = Bound(">", 0), False
    if amounts and amounts[0].kind == "TEST":
        bound, percent = amounts[0].value.bound, amounts[0].value.percent
    elif amounts:
        bound, percent = Bound(">=", amounts[0].value), amounts[0].kind == "PERCENT"
    if bound.operator[0] != ">" or (amounts and amounts[0].kind == "TEST" and amounts[0].value.against):
        raise misplaced(*amounts)
    if sign == "<":
        bound = Bound(bound.operator.replace(">", "<"), -bound.number)
    return (Threshold(plan.measures[0], bound, percent_change=percent),)


def set_clock(plan: Plan, question: Question) -> Plan:
    """Fill in the time column wherever the plan left it open."""
    timed = [*plan.groups, *(m.field for m in plan.measures), *(m.per for m in plan.measures if m.per)]
    timed += [found.field for found in plan.row_filters] + ([plan.run.time] if plan.run else [])
    if plan.cumulative or question.words.has("CUMULATIVE"):
        if sum(group.grain is not None for group in plan.groups) != 1 or not all(map(question.schema.adds_up, plan.measures)):
            raise misplaced(*question.words.of("CUMULATIVE"))
        plan = replace(plan, cumulative=True)
    if all(field.table and field.grain != TREND for field in timed):
        if question.words.has("CLOCK") and not question.words.has("WINDOW"):
            raise misplaced(*question.words.of("CLOCK"))
        return plan
    clock = _clock(plan, question)

    def dated(field: Field) -> Field:
        field = field if field.table else replace(clock, grain=field.grain)
        grain = _trend_grain(plan, field, question) if field.grain == TREND else field.grain
        if field.grain and question.schema.is_year(field):
            if field.grain not in ("year", TREND):
                raise Unclear("no_dates", [field.table])
            grain = None
        return replace(field, grain=grain)

    def measured(measure: Measure) -> Measure:
        return replace(measure, field=dated(measure.field), per=measure.per and dated(measure.per))

    order = plan.order and replace(
        plan.order,
        measure=plan.order.measure and measured(plan.order.measure),
        within=tuple(map(dated, plan.order.within)),
    )
    return replace(
        plan,
        groups=tuple(dict.fromkeys(map(dated, plan.groups))),
        measures=tuple(map(measured, plan.measures)),
        filters=tuple(replace(found, field=dated(found.field)) for found in plan.filters),
        window=plan.window and replace(plan.window, field=dated(plan.window.field)),
        thresholds=tuple(replace(t, measure=measured(t.measure), against=t.against and measured(t.against)) for t in plan.thresholds),
        run=plan.run and replace(plan.run, time=dated(plan.run.time)),
        order=order,
    )


def _clock(plan: Plan, question: Question) -> Field:
    words, schema = question.words, question.schema
    if named := words.value("CLOCK") or (plan.window.field if plan.window and plan.window.field.table else None):
        return named
    tables = [*plan.tables, *(found.field.table for found in (plan.run.filters if plan.run else ()))]
    measured = [measure.field.table for measure in plan.measures if measure.function not in ("count", "distinct") and measure.field.table]
    clock = schema.clock(measured or tables or (schema.tables if len(schema.tables) == 1 else ()))
    acts = words.has("NOT") or any(symbol.follows("DO") for symbol in words)
    later = [schema.tables[name].time_column for name in schema.joins.below(clock.table)[1:]]
    if acts and any(later) and not measured:
        raise Unclear("which_date", options=[clock.column, *filter(None, later)])
    return clock


def _trend_grain(plan: Plan, field: Field, question: Question) -> str:
    card, now = question.schema.card(field), question.situation.now
    start, end = plan.window.periods[0].bounds(now) if plan.window else (None, None)
    try:
        start = start or datetime.fromisoformat(card.minimum or "").replace(tzinfo=None)
        end = end or datetime.fromisoformat(card.maximum or "").replace(tzinfo=None)
    except ValueError:
        return "month"
    unit = periods.trend_unit(start, end)
    return "day" if unit == "hour" and card.type == "DATE" else unit
