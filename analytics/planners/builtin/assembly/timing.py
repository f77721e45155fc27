"""The period of a question, and the one that it is compared with."""

from dataclasses import replace
from datetime import datetime

from analytics.planners.builtin import periods
from analytics.planners.builtin.assembly.grouping import TREND
from analytics.planners.builtin.assembly.measuring import total
from analytics.planners.builtin.assembly.question import RANKS, Question
from analytics.planners.builtin.periods import NOW, Period
from analytics.planners.builtin.plans import Bound, During, Field, InResult, Plan, Threshold, bucket
from analytics.planners.builtin.symbols import Symbol, Unclear, misplaced

_COMPARING = ("CHANGE", "STEP", "THAN", "VERSUS", "COMPARE")


def add_window(plan: Plan, question: Question) -> Plan:
    words = question.words
    windows = list({symbol.value: symbol for symbol in words.of("WINDOW")}.values())
    field = _dated_by(plan, question, windows)
    units = {_period(window).unit for window in windows}
    against_one = len(windows) == 1 and words.has("VERSUS", "COMPARE") and not question.value_lists and question.edits
    unlike_pair = len(windows) == 2 and words.has("VERSUS", "COMPARE") and (len(units) > 1 or None in units)
    if words.has("CHANGE", "STEP", "THAN") or against_one or unlike_pair:
        return _compare_periods(plan, question, windows, field)
    if plan.baseline and any(group.grain for group in plan.groups):
        plan = replace(plan.unselected(), baseline=None)
    if not windows and plan.window and _moves_to_other_events(plan, plan.window, question):
        return replace(plan, window=replace(plan.window, field=field if words.has("CLOCK") else bucket(None)))
    if not windows:
        return plan if _needs_window(plan, question) else replace(plan, window=None)
    if plan.baseline and question.edits and not (plan.window and plan.window.periods == (_period(windows[0]),)):
        raise misplaced(*windows)
    if _is_only_now(plan, question, windows):
        return replace(plan, window=None)
    stated = tuple(_so_far(_period(window), question) for window in windows)
    if plan.window and _dates_those_referred_to(plan.window, plan, question):
        plan = plan.with_filters([plan.window])  # Last year's new members, and what they spent this year.
    if plan.window and question.edits and field.table and field != plan.window.field and words.has("ONLY"):
        return plan.with_filters([During(field, stated)])  # "Only those born after 1990" keeps this year.
    if len({window.value.field for window in windows}) > 1 and not words.has("AND", "COMPARE", "VERSUS"):
        raise misplaced(*windows)
    if question.adds and question.edits and plan.window:
        stated = plan.window.periods + stated
    outdated = [f for f in plan.filters if question.schema.sets_the_time(f) and f not in question.referred_filters]
    plan = replace(plan.without_filters(outdated), window=During(field, stated), baseline=None)
    return plan if len(stated) == 1 else _side_by_side(plan, question, stated, field)


def _period(window: Symbol) -> Period:
    return window.value.periods[0]


def _so_far(period: Period, question: Question) -> Period:
    end = period.bounds(question.situation.now)[1]
    return replace(period, end=NOW) if question.words.has("SO_FAR") and end and end > question.situation.now else period


def _dated_by(plan: Plan, question: Question, windows: list[Symbol]) -> Field:
    named = {window.value.field for window in windows if window.value.field.table} | {*question.words.values("CLOCK")}
    is_rivalled = question.words.has("CLOCK") and any(w.follows("BUYS") and not w.value.field.table for w in windows)
    if len(named) > 1 or is_rivalled:
        raise misplaced(*windows, *question.words.of("CLOCK"))
    return named.pop() if named else plan.window.field if plan.window and question.edits else bucket(None)


def _is_only_now(plan: Plan, question: Question, windows: list[Symbol]) -> bool:
    """Their prices "today" are not those of products that were sold today."""
    is_today = [_period(window) for window in windows] == [periods.calendar(0, "day")]
    is_undated = plan.columns and not question.schema.tables[plan.table].time_column
    return bool(is_today and is_undated and question.words.has("MEASURE") and not question.words.marked("DO"))


def _dates_those_referred_to(window: During, plan: Plan, question: Question) -> bool:
    entities, schema = question.entities, question.schema
    is_theirs = entities and entities.table == window.field.table and not question.referred_filters
    others = [measure for measure in plan.measures if measure.field.table != window.field.table]
    return bool(is_theirs and others) and not schema.holds_events(window.field.table)


def _moves_to_other_events(plan: Plan, window: During, question: Question) -> bool:
    """Repairs "in the same period" as the sales go by their own date."""
    read = [field.table for field in (*plan.columns[:1], *(measure.field for measure in plan.measures))]
    return bool(read) and all(question.schema.are_apart(table, window.field.table) for table in read)


def _needs_window(plan: Plan, question: Question) -> bool:
    """The stock of last month's best sellers has nothing to do with last month."""
    read = [field.table for field in (*plan.columns, *(measure.field for measure in plan.measures))]
    reaches, picked = question.schema.joins.reaches, [f.field.table for f in plan.filters if isinstance(f, InResult)]
    read += [found.field.table for found in question.words.values("FILTER") if found.kind == "present"]
    read += [noun.value.table for noun in question.words.of("TABLE") if noun.follows("VERB")]
    if plan.window is None or not (read and picked):
        return True
    return any(not table or reaches(table, plan.window.field.table) or not reaches(table, *picked) for table in read)


def _side_by_side(plan: Plan, question: Question, stated: tuple[Period, ...], field: Field) -> Plan:
    """“In May and June” gives a row for each month."""
    if question.pools or plan.columns or any(group.grain for group in plan.groups):
        return plan
    units = {period.unit for period in stated}
    if len(units) > 1 or None in units or not plan.measures or plan.selects or question.selects:
        raise misplaced(*question.words.of("WINDOW"))
    return replace(plan, groups=(*plan.groups, replace(field, grain=units.pop())))


def _compare_periods(plan: Plan, question: Question, windows: list[Symbol], field: Field) -> Plan:
    words, now = question.words, question.situation.now
    unclear = misplaced(*words.of(*_COMPARING))
    measures = plan.measures or tuple(total(measure, question, unclear.words[0]) for measure in question.tested)
    if plan.columns or not measures or len(windows) > 2 or any(question.schema.sets_the_time(f) for f in plan.filters):
        raise unclear
    plan = replace(plan, measures=measures, cumulative=False)
    pair = _pair(plan, question, windows)
    if pair is None:
        return _step_by_step(
            replace(plan, window=During(field, (_period(windows[0]),))) if windows else plan, question, unclear
        )
    current, baseline = pair
    if current.bounds(now) == baseline.bounds(now) or any(group.grain for group in question.groups):
        raise unclear
    groups = tuple(group for group in plan.groups if not group.grain)
    plan = replace(plan, window=During(field, (current,)), baseline=baseline, groups=groups, stepwise=False)
    return replace(plan, thresholds=_thresholds(plan, question), order=plan.order if groups else None)


def _step_by_step(plan: Plan, question: Question, unclear: Unclear) -> Plan:
    """With no second period, a change is shown from each time bucket to the next."""
    words, step = question.words, question.words.value("STEP")
    grains = [group for group in plan.groups if group.grain]
    wants_one_figure = words.has("HOW_MANY", "SHARE") or words.marked("AMOUNT")
    if (
        words.has("TEST", "THAN", "VERSUS", *RANKS)
        or question.asks_which
        or (wants_one_figure and not (step or grains))
    ):
        raise unclear
    lists = question.value_lists or (
        not words.has("WINDOW") and any(len(getattr(f, "values", ())) > 1 for f in plan.filters)
    )
    of_two_values = lists and not (grains or step)
    if _starts_later(plan, question) or of_two_values or (grains and step not in (None, grains[0].grain)):
        raise unclear
    field = plan.window.field if plan.window else bucket(None)
    return replace(
        plan, groups=plan.groups if grains else (*plan.groups, replace(field, grain=step or TREND)), stepwise=True
    )


def _starts_later(plan: Plan, question: Question) -> bool:
    """“Growth from February on”, after months from January, wants February's too, which this would leave empty."""
    windows = (question.previous.window, plan.window)
    starts = [start for window in windows if window and (start := window.periods[0].bounds(question.situation.now)[0])]
    return len(starts) == 2 and starts[0] < starts[1] and any(group.grain for group in question.previous.groups)


def _pair(plan: Plan, question: Question, windows: list[Symbol]) -> tuple[Period, Period] | None:
    """The period that is asked about, and the one that it is measured against."""
    words, now = question.words, question.situation.now
    if len(windows) == 2:
        earlier, later = sorted(map(_period, windows), key=lambda period: period.bounds(now)[0] or datetime.min)
        return (earlier, later) if _set_against(windows, question) == [later] else (later, earlier)
    inherited = plan.window.periods[0] if plan.window and len(plan.window.periods) == 1 else None
    starts_from = windows and (
        windows[0].follows("BASELINE") or (words.has("CHANGE") and not words.has("STEP", "GROUP"))
    )
    if (
        windows
        and inherited
        and inherited != _period(windows[0])
        and (words.has("THAN", "VERSUS", "COMPARE") or starts_from)
    ):
        starts = [period.bounds(now)[0] or datetime.min for period in (inherited, _period(windows[0]))]
        moves_on = starts[0] < starts[1] and not words.has("THAN", "VERSUS", "COMPARE")  # "And the change in May?"
        moves_on = moves_on or any(windows[0].start < s.start and s.value != "before" for s in words.of("THAN"))
        return (_period(windows[0]), inherited) if moves_on else (inherited, _period(windows[0]))
    if windows and inherited and words.has("STEP") and _is_step_before(_period(windows[0]), inherited, question):
        return inherited, _period(windows[0])  # 同比去年7月.
    current = _period(windows[0]) if windows else inherited
    if current and plan.baseline and not windows:
        return current, plan.baseline
    if current is None or not words.has("STEP") or any(group.grain for group in plan.groups):
        return None
    step = words.value("STEP")
    if step is None:
        baseline = periods.preceding(current, now)
        return (current, baseline) if baseline else None
    fits_in_step = current.unit and periods.UNITS.index(current.unit) <= periods.UNITS.index(step)
    return (current, current.earlier(1, step)) if fits_in_step else None


def _set_against(windows: list[Symbol], question: Question) -> list[Period]:
    """The period after "than", or between 跟 and 比."""
    words = question.words
    if not words.has("THAN"):
        return []
    than = words.of("THAN")[0]
    opener = words.before(than)
    encloses = opener.kind == "AND" and question.situation.language.head_last
    enclosed = [window for window in windows if encloses and opener.start < window.start < than.start]
    return list(map(_period, enclosed or [window for window in windows if window.start > than.start]))


def _is_step_before(stated: Period, current: Period, question: Question) -> bool:
    words, now = question.words, question.situation.now
    step = words.value("STEP")
    before = current.earlier(1, step) if step else periods.preceding(current, now)
    follows_step = words.of("STEP")[0].start < words.of("WINDOW")[0].start
    return follows_step and before is not None and stated.bounds(now) == before.bounds(now)


def _thresholds(plan: Plan, question: Question) -> tuple[Threshold, ...]:
    """“Which grew”, “fell by over 10%”."""
    words, sign = question.words, question.words.value("CHANGE")
    amounts = words.of("TEST", "NUMBER", "PERCENT")
    picks = (question.subject or question.asks_which) and not words.has("HOW_MANY", "SHARE", *RANKS)
    if not amounts and not (picks and sign):
        return ()
    bound, percent = _amount(amounts[0]) if amounts else (Bound(">", 0), False)
    if len(amounts) > 1 or len(plan.measures) > 1 or not (sign and plan.groups) or bound.operator[0] != ">":
        raise misplaced(*amounts, *words.of("CHANGE"))
    if sign == "<":
        bound = Bound(bound.operator.replace(">", "<"), -bound.number)
    return (Threshold(plan.measures[0], bound, percent_change=percent),)


def _amount(symbol: Symbol) -> tuple[Bound, bool]:
    if symbol.kind != "TEST":
        return Bound(">=", symbol.value), symbol.kind == "PERCENT"
    if symbol.value.against or symbol.value.average:
        raise misplaced(symbol)
    return symbol.value.bound, symbol.value.percent
