"""Periods, days and hours, and change from one to another."""

from dataclasses import replace
from decimal import Decimal
from typing import Any

from analytics.plan import algebra as a
from analytics.planners.builtin import costs
from analytics.planners.builtin.fragments import (
    Amount,
    Beside,
    Change,
    Filter,
    Some,
    TheTime,
    Things,
    Within,
    all_of,
    during,
    holds,
    is_period,
)
from analytics.planners.builtin.grammar.comparisons import about
from analytics.planners.builtin.grammar.measures import elapsed
from analytics.planners.builtin.grammar.rules import column_of, plain_number, rule, same, time_things
from analytics.planners.builtin.schema import Schema
from knowledge.language.chart import Costed
from knowledge.language.periods import Period

_EDGES: dict[str, a.Comparison] = {"since": ">=", "after": ">", "before": "<", "until": "<="}


@rule("DATES", "period:PERIOD|BESIDE", "first:DATES COMMA? AND|OR IN? period:PERIOD", "first:DATES COMMA period:PERIOD")
def periods(_: Schema, period: Any, first: tuple[Period, ...] = ()) -> Costed | None:
    return Costed((*first, period), costs.LINK * bool(first)) if len(first) < 12 else None


@rule("COND", "periods:DATES", "time:EVENT|TIME BE? IN|FROM? periods:DATES")
def in_periods(_: Schema, periods: tuple[Period, ...], time: a.Column | None = None) -> a.During:
    return during(*periods, of=time)


@rule("COND", "periods:DATES time:EVENT", cost=costs.CLOSE)
def happened_in_periods(_: Schema, periods: tuple[Period, ...], time: a.Column) -> a.During:
    return during(*periods, of=time)


@rule("COND", "left:MOMENT BE? edge:EDGE THEIR|ITS? right:TIME|EVENT", "left:MOMENT BE? right:TIME edge:EDGE_AFTER")
def one_time_against_another(_: Schema, left: a.Column, edge: str, right: a.Column) -> a.Compare | None:
    return a.Compare(left, _EDGES[edge], right) if left != right else None


@rule("COND", "measure:MEASURE BE? edge:EDGE year:NUMBER", "things:NOUN BE? edge:EDGE year:NUMBER")
def year_held_as_a_number(schema: Schema, edge: str, year: Decimal, measure: Any = None, things: Any = None) -> Any:
    column = column_of(things) if things else getattr(measure, "of", None)
    is_a_year = column and schema.card(column).is_whole and year > 1000 and schema.spans(column, year)
    return a.Compare(column, _EDGES[edge], a.Value(plain_number(year))) if column and is_a_year else None


@rule("COND", "left:MOMENT bound:BOUND edge:EDGE BE? right:MOMENT", cost=costs.AGREEMENT)
def so_long_after(schema: Schema, left: a.Column, bound: Filter, edge: str, right: a.Column) -> Filter | None:
    """ "Shipped more than 7 days after the order"."""
    span = elapsed(schema, *((right, left) if edge in ("after", "since") else (left, right)))
    return about(bound, span) if span and all(each.unit for each in a.find(bound, Amount)) else None


for sign, before, after in ((1, "EARLIER", "EARLIER_AFTER"), (-1, "LATER", "LATER_AFTER")):

    @rule("BESIDE", f"{before} length:LENGTH", f"{before} unit:UNIT", f"{before} PERIOD_WORD")
    @rule("BESIDE", f"length:LENGTH {after}", f"unit:UNIT {after}", f"PERIOD_WORD {after}")
    def beside(_: Schema, length: Any = None, unit: Any = None, sign: int = sign) -> Beside:
        count, unit = length or (1, unit)
        return Beside(sign * count, unit)


@rule("BESIDE", "SAME_PERIOD IN|OF? shift:BESIDE|PERIOD", "shift:BESIDE|PERIOD SAME_PERIOD", "SAME_PERIOD")
def same_period(_: Schema, shift: Any = None) -> Beside | None:
    if isinstance(shift, Period):
        back = shift.start.back if shift.start and shift.is_relative else ()
        return Beside(*back[0], is_moved=True) if len(back) == 1 else None
    return replace(shift, is_moved=True) if shift else Beside(0, "day", is_moved=True)


same("DATES", "it:DATES WHOLE_YEAR")


@rule("BESIDE", "WHOLE_YEAR")
def whole_year(_: Schema) -> Beside:
    return Beside(0, "year")


@rule("VALUE", "days:DAYS|WEEKDAY")
def days_of_the_week(_: Schema, days: str) -> a.Among:
    return a.Among(a.Bucket(TheTime(), "weekday"), tuple(map(int, days.split())))


@rule("VALUE", "FROM? first:WEEKDAY TO last:WEEKDAY", cost=costs.AGREEMENT * 2)
def from_one_weekday_to_another(schema: Schema, first: str, last: str) -> a.Among | None:
    days = range(int(first), int(last) + 1)
    return days_of_the_week(schema, " ".join(map(str, days))) if 1 < len(days) < 7 else None


@rule("NOUN", "FROM? first:WEEKDAY TO last:WEEKDAY", cost=costs.AGREEMENT * 2)
def all_weekdays(_: Schema, first: str, last: str) -> Things | None:
    return time_things("weekday") if (first, last) == ("1", "7") else None


@rule("CLOCK", "half:HALF_DAY? hour:NUMBER mark:O_CLOCK")
def o_clock(_: Schema, hour: Decimal, mark: str, half: str = "0") -> int | None:
    afternoon = int(mark) or int(half)
    return (int(hour) % 12 + 12 if afternoon else int(hour)) if hour in range(25) else None


@rule("COND", "edge:EDGE hour:CLOCK", "hour:CLOCK edge:EDGE_AFTER")
def before_or_after_an_hour(_: Schema, edge: str, hour: Any) -> a.Compare:
    return a.Compare(
        a.Bucket(TheTime(), "hour_of_day"), ">=" if edge in ("after", "since") else "<", a.Value(int(hour))
    )


@rule("COND", "BETWEEN|FROM? first:CLOCK TO|AND last:CLOCK BETWEEN_AFTER?")
def between_hours(_: Schema, first: Any, last: Any) -> list[Costed]:
    """It ends as the last hour begins, unless hours are being counted off."""
    start, end = int(first) % 24, int(last)
    end += 12 if end <= 12 <= start < end + 12 else 0  # 晚上8点到12点.
    hours = (*range(start, end),) if start < end else (*range(start, 24), *range(end))
    options = {hours: costs.LIKELY, (*hours, end): costs.CLOSE} if end < 24 else {hours: costs.LIKELY}
    return [Costed(a.Among(a.Bucket(TheTime(), "hour_of_day"), each), cost) for each, cost in options.items()]


@rule("GOING_BY", "BY time:TIME")
def going_by(_: Schema, time: a.Column) -> Costed:
    return Costed(time, costs.UNLIKELY)


@rule(
    "MOVING",
    "length:LENGTH OWNS? MOVING",
    "MOVING IN|OF|OVER length:LENGTH",
    "ROLLING length:LENGTH FUNCTION",
    cost=costs.AGREEMENT,
)
def moving_average(_: Schema, length: Any) -> Any:
    return length


@rule(
    "AGAINST",
    "VERSUS IN? test:COND",
    "THAN IN? test:COND",
    "AND|COMPARE test:COND COMPARE",
    "COMPARE AND|HAVE|TO test:COND",
    "test:COND VERSUS THEY|IT",
)
def against(_: Schema, test: Filter) -> Filter | None:
    return None if holds(test, Some, Amount) else test


same("THAN_NORM", "THAN it:NORM")


@rule("AGAINST", "STEP test:COND", cost=-costs.CLOSE)
def against_a_named_step(_: Schema, test: Filter) -> Filter | None:
    return test if is_period(test) and getattr(test.periods[0], "unit", None) != "year" else None


@rule("AGAINST", "VERSUS things:THINGS", "AND things:THINGS WHOLE? COMPARE")
def against_things(_: Schema, things: Things) -> Filter | None:
    return Within(things) if things.pointer == "rest" else all_of(things.where) if things.where else None


@rule("CHANGED", "direction:CHANGE", "percent:CHANGE_RATE", cost=costs.LINK)
def changed(_: Schema, direction: str = "", percent: str | None = None) -> Change:
    return Change(percent or direction, percent is not None)


@rule("CHANGED", "direction:CHANGE RATE", "SHARE direction:CHANGE")
def changed_in_percent(_: Schema, direction: str) -> Change:
    return Change(direction, is_percent=True)


@rule("CHANGED", "direction:MORE", "direction:MORE THAN IT", cost=costs.ALONE)
def more_or_less(_: Schema, direction: str) -> Change:
    return Change(direction[0])


@rule("CHANGED", "step:STEP")
def from_step_to_step(_: Schema, step: str) -> Change:
    return Change(step=step)


@rule("CHANGED", "change:CHANGED IN|FROM|OVER|THAN|VERSUS back:BESIDE|PERIOD", "THAN back:BESIDE|PERIOD change:CHANGED")
def changed_on_the_one_before(schema: Schema, change: Change, back: Any) -> Costed | None:
    """ "Growth on the previous month" is each month's, where the answer has months."""
    step = same_period(schema, back)
    return Costed(replace(change, step=step.unit), costs.CLOSE) if step and step.count == 1 and step.unit else None


@rule("CHANGED", "change:CHANGED BY|DO? bound:BOUND", "bound:BOUND change:CHANGED", cost=costs.AGREEMENT)
def changed_by(_: Schema, change: Change, bound: Filter) -> Change | None:
    return replace(change, bound=bound) if holds(bound, Amount) and not change.bound else None


@rule(
    "FROM_TO",
    "FROM? first:PERIOD TO last:PERIOD",
    "BETWEEN first:PERIOD AND last:PERIOD",
    cost=costs.AGREEMENT - 2 * costs.BROKEN_WORD,
)
def from_one_period_to_another(_: Schema, first: Period, last: Period) -> tuple[Period, Period]:
    """The two ends of a change. Where the sentence tells of none, the same words are read as one long period."""
    return first, last
