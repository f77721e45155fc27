"""Which column dates the rows, and where in the data a period lies."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from analytics.plan import algebra as a
from analytics.planners.builtin.costs import CLOSE, LIKELY, UNLIKELY
from analytics.planners.builtin.draft import Draft
from analytics.planners.builtin.fragments import Beside, Expr, Happened, TheTime, Unfit, is_period
from knowledge.language import periods
from knowledge.language.periods import Moment, Period, Unit

FITTING: Any = "fitting"  # The grain of a trend, until its period is known.


def timed(draft: Draft, node: Any) -> Any:
    """With the clock in place of the hole for it."""
    return a.substitute(node, TheTime(), clock(draft)) if TheTime() in a.walk(node) else node


def clock(draft: Draft) -> Expr:
    if draft.clock is None:
        draft.clock = _clock(draft)
    return draft.clock


def _clock(draft: Draft) -> Expr:
    schema, request = draft.schema, draft.request
    events = [each.time for said in request.conditions for each in a.find(said.test, Happened)]
    events += [
        said.test.of for said in request.conditions if is_period(said.test) and isinstance(said.test.of, a.Column)
    ]
    named = [each.noun.keys[0] for each in (*request.groups, *request.asked) if each.noun]
    events += [each.of for each in named if isinstance(each, a.Bucket) and isinstance(each.of, a.Column)]
    if going_by := draft.take("GOING_BY"):
        return going_by[0]
    if events:
        return events[0]
    tables = draft.tables()
    root = schema.links.root(tables) or tables[0]
    for things in (*request.mentioned, *request.asked):
        if "new" in things.marks and things.noun:
            return _first_seen(draft, things.noun)
    if draft.base and (kept := _clock_of(draft.base.plan)):
        is_same = schema.tables_in(*draft.base.plan.show, *draft.base.plan.by)[:1] == tables[:1]
        if (is_same or kept in schema.clocks(tables[0])) and schema.links.root([tables[0], *schema.tables_in(kept)]):
            return kept
    own = schema.clocks(tables[0])
    for said in request.conditions:  # "Orders paid each month" go by the payment, and "paid orders" need not.
        time = getattr(getattr(said.test, "of", None), "of", None)
        if isinstance(said.test, a.Not) and schema.card(time).is_moment and time not in own:
            is_a_verb = any(each.kind == "COND" and each.value == said.test for each in draft.cover)
            if draft.whether("goes by the date that is required", is_a_verb):
                return time
    if own and schema.is_event(schema.row(own[0].table)):
        fields = schema.tables[own[0].table].time_fields
        others = [each for time in fields if not schema.card(each := a.Column(own[0].table, time.name)).null_share]
        return draft.one_of("which date", [*own, *others], LIKELY if len(own) > 1 else UNLIKELY)
    below = [root] if root != tables[0] else schema.links.below(root)
    theirs = [each for table in below for each in schema.clocks(table) if each not in own]
    is_active = root != tables[0] or draft.uses("DO", "ACT")
    if not (options := [*theirs, *own] if is_active else [*own, *theirs]):
        raise Unfit("no_dates", tables[0])
    return draft.one_of("whose date", options, CLOSE)


def _clock_of(plan: a.Plan) -> Expr | None:
    found = (
        each.of
        for part in (*plan.by, *plan.where, *plan.show)
        for each in a.walk(part, a.Plan)
        if isinstance(each, a.Bucket | a.During)
    )
    return next(found, None)


def _first_seen(draft: Draft, noun: Any) -> Expr:
    """New things go by their own date or, where they have none, by their first row."""
    schema = draft.schema
    own = schema.own_clock(noun.table)
    if own and schema.determines(noun, own):
        return own
    times = [each for table in (noun.table, *schema.links.below(noun.table)) for each in schema.clocks(table)]
    if not times:
        raise Unfit("no_dates", noun.table)
    keys = tuple(schema.reference_to(key, times[0].table) for key in noun.keys)
    return a.Lookup(a.Plan(by=keys, show=(a.Aggregate("min", times[0]),)))


def data_range(draft: Draft, time: Expr) -> tuple[datetime | None, datetime | None]:
    column = next(a.find(time, a.Aggregate)).of if isinstance(time, a.Lookup) else time
    field = draft.schema.tables[column.table].time(column.name) if isinstance(column, a.Column) else None
    ends = (field.first, field.last) if field else (None, None)
    first, last = (datetime.fromisoformat(each).replace(tzinfo=None) if each else None for each in ends)
    return first, last if draft.schema.dialect == "duckdb" else None  # A live source has grown since it was measured.


def current_period(draft: Draft) -> Period | None:
    return next((test.periods[-1] for test in draft.plan.where if isinstance(test, a.During)), None)


def placed(draft: Draft, period: Period | Beside, time: Expr, beside: Period | None) -> Period:
    """`beside` is the period under discussion, from which a date takes its year and "the week before" is counted."""
    now, calendar = draft.scene.now, draft.scene.calendar
    if isinstance(period, Beside):
        return _counted_from(draft, period, beside)
    first, last = data_range(draft, time)
    if period.yearless:
        latest = min(last or now, now) if not first or first <= now else last or now
        start, end = beside.bounds(now, calendar) if beside else (None, None)
        is_one_year = start and end and end <= datetime(start.year + 1, 1, 1)
        is_open = period.end == periods.NOW
        if is_open and start and is_one_year and end and end < now:
            draft.doubt("an open period in a year that is over")
        period = period.placed(
            min(datetime(start.year, 12, 31), max(last or now, start)) if start and is_one_year else latest, calendar
        )
    start, end = period.bounds(now, calendar)
    nearest = last if last and start and start > last else first if first and end and end <= first else None
    if not (nearest and first and last):
        return period
    draft.doubt("outside", f"{first:%Y-%m-%d} – {last:%Y-%m-%d}")
    return draft.one_of(
        "outside the data", [_like(period, nearest, start, end, is_last=nearest == last), period], CLOSE
    )


def _like(period: Period, time: datetime, start: datetime | None, end: datetime | None, is_last: bool) -> Period:
    if period.unit or not (start and end):
        return periods.around(time, period.unit or "month")
    day, days = periods.STANDARD.start_of("day", time), max((end - start).days, 1)
    return periods.dated(day - periods.length(days - 1, "day") if is_last else day, days, "day")


def _counted_from(draft: Draft, step: Beside, period: Period | None) -> Period:
    now, calendar = draft.scene.now, draft.scene.calendar
    if step == Beside(0, "year"):
        start = period.bounds(now, calendar)[0] if period else None
        return periods.around(start or min(data_range(draft, clock(draft))[1] or now, now), "year")
    if period is None:
        if step.is_moved or step.unit is None or step.count < 0:
            raise Unfit("no_period")
        return periods.units_back(1, step.unit) if step.count == 1 else periods.rolling(step.count, step.unit)
    if step.unit is None:
        if not (before := periods.preceding(period, now, calendar)) or step.count < 0:
            raise Unfit("no_period")
        return before
    start, end = period.bounds(now, calendar)
    is_longer = start and end and end > start + periods.length(abs(step.count), step.unit)
    if step.is_moved or not is_longer or not (period.start and period.end):
        return period.earlier(step.count, step.unit)
    draft.doubt("a step shorter than the period")
    edges: tuple[Moment, Moment] = (
        (period.start.earlier(step.count, step.unit), period.start)
        if step.count > 0
        else (period.end, period.end.earlier(step.count, step.unit))
    )
    return Period(*edges, step.unit if abs(step.count) == 1 else None)


def distance(draft: Draft, later: Period, earlier: Period) -> tuple[int, Unit] | None:
    """How far back the second lies, if it is the first one moved."""
    now, calendar = draft.scene.now, draft.scene.calendar
    (start, _), (other, end) = later.bounds(now, calendar), earlier.bounds(now, calendar)
    if not (start and other):
        return None
    months = (start.year - other.year) * 12 + start.month - other.month
    steps: list[tuple[int, Unit]] = [(months // 12, "year"), (months, "month"), ((start - other).days, "day")]
    return next(
        (step for step in steps if step[0] and later.earlier(*step).bounds(now, calendar) == (other, end)), None
    )


def bucket(draft: Draft, group: Expr) -> Expr:
    """A time bucket on the clock. Over more than a few days, "by hour" is by the hour of the day."""
    group = timed(draft, group)
    is_a_year = getattr(group, "grain", "") == "year" and draft.schema.is_a_year(group.of)
    if is_a_year and not draft.says("RUNNING", "MOVING", "CHANGED"):
        return group.of
    if not isinstance(group, a.Bucket) or group.grain not in ("hour", FITTING):
        return group
    said = [each for said in draft.request.conditions if isinstance(said.test, a.During) for each in said.test.periods]
    period = next((each for each in said if isinstance(each, Period)), None) or current_period(draft)
    first, last = data_range(draft, group.of)
    start, end = period.bounds(draft.scene.now, draft.scene.calendar) if period else (first, last)
    start, end = start or first, end or last or draft.scene.now
    unit = periods.trend_unit(start, end) if start else "month"
    if group.grain == "hour":
        is_each_hour = unit == "hour" and draft.whether("each hour, not the hour of the day")
        return group if is_each_hour else replace(group, grain="hour_of_day")
    field = draft.schema.tables[group.of.table].time(group.of.name) if isinstance(group.of, a.Column) else None
    grain: Any = unit if not field or field.resolves(unit) else str(field.grain)
    return replace(group, grain=grain)
