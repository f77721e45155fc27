"""Why a measure differs between two sets of rows: the few segments that account for it."""

import math
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import pairwise
from typing import Any

import numpy as np
from django.utils.translation import gettext as _
from sqlglot import exp

from analytics.analysis.changes import (
    COMPARABLE,
    Driver,
    drivers_of_rate,
    drivers_of_total,
    is_beyond_chance,
    members_that_differ,
    steps_of,
)
from analytics.analysis.measures import (
    CannotSplit,
    Codes,
    Parts,
    Sums,
    counts_rows,
    fetch_cube,
    narrowed,
    parts_of,
    per_row,
)
from analytics.analysis.requests import Drivers
from analytics.analysis.segments import Groups
from analytics.analysis.study import Conclusion, Study, Unanswerable, equals, finite, moment
from analytics.plan import algebra as a
from analytics.plan import validate
from analytics.plan.reading.wording import first_of
from analytics.results.formats import estimated_share
from analytics.sql.syntax import function_name
from knowledge.language.periods import Period, Unit, around, length, trend_unit
from sessions_store.results import Figure

MOST_SCREENED = 48
MOST_CELLS = 300_000
MOST_WORK = 20_000_000  # Cells times the square of the columns, as every pair of columns is searched.
WORTH_TRYING = 100  # Columns that follow from one another make far fewer cells than they could.
# A number that moves with the measure is often another symptom, so it counts for less than a category.
NUMBERS_OVER_TIME, NUMBERS_BETWEEN_GROUPS = 0.5, 0.05
FEW_ROWS = 30
NAMED_IN_WORDS, COLUMNS_NAMED = 4, 10
BOTH, FOCUS_ONLY, BASELINE_ONLY = 3, 1, 2


@dataclass(frozen=True)
class Sides:
    focus: a.Filter
    baseline: a.Filter
    periods: tuple[Period, ...] = ()  # The two sides, if they are periods.
    days: tuple[int, ...] = ()  # Of data in each.

    @property
    def is_against_rest(self) -> bool:
        return self.baseline == a.Not(self.focus)

    @property
    def either(self) -> list[a.Filter]:
        return [] if self.is_against_rest else [a.Or((self.focus, self.baseline))]


@dataclass(frozen=True)
class Comparison:
    """A cube with both sides' sums in each cell."""

    dimensions: list[a.Expr]
    codes: list[Codes]
    values: list[list[Any]]
    focus: Sums
    baseline: Sums
    rows_fetched: int
    are_named: bool = False  # By the analyst, who then takes each for a possible cause.

    def segment(self, driver: Driver) -> dict[a.Expr, Any]:
        return {self.dimensions[column]: self.values[column][code] for column, code in driver.segment}


def conclude(request: Drivers, study: Study) -> Conclusion:
    measure = study.measure(request.measure)
    besides = study.columns_in(measure)  # Also raises whatever is wrong with it.
    sides = _sides(request, measure, study)
    asked = measure
    if sides.is_against_rest and not counts_rows(measure, study):
        measure = per_row(measure, study)
    parts = parts_of(measure, study)
    besides |= study.columns_in(sides.focus, sides.baseline)
    named = list(dict.fromkeys(map(study.node, request.dimensions)))
    study.columns_in(*named)
    compared = _widest(
        study, parts, sides, _usable(study, measure, parts, sides, named or [*study.dimensions(besides)])
    )
    for side, test in ((compared.focus, sides.focus), (compared.baseline, sides.baseline)):
        if not side.rows.sum() or (parts.bottom and not side.x.sum()):
            raise study.no_rows(test)
    compared = replace(compared, are_named=bool(named))
    found = Explanation(study, measure, parts, _checked_days(sides, compared), compared).conclusion(request.expects)
    if measure == asked:
        return found
    averaged = _("One group's total cannot be held against that of all the others, so this compares averages.")
    return replace(found, sentences=[*found.sentences, averaged])


def _checked_days(sides: Sides, compared: Comparison) -> Sides:
    """A row that is dated 1 June may stand for all of June. The rows then belie the count of days."""
    if not (sides.days and all(sides.days)):
        return replace(sides, days=())
    by_rows = compared.focus.rows.sum() / compared.baseline.rows.sum()
    is_belied = abs(math.log(by_rows * sides.days[1] / sides.days[0])) > abs(math.log(by_rows)) + math.log(COMPARABLE)
    return replace(sides, days=()) if is_belied else sides


def _sides(request: Drivers, measure: a.Expr, study: Study) -> Sides:
    if request.focus is None:
        time = study.required_time()
        focus: a.Filter = a.During(time, (_period_to_explain(request, measure, study, study.extent(time)),))
        study.where = tuple(test for test in study.where if not (isinstance(test, a.During) and test.of == time))
    else:
        focus = study.test(request.focus)
    baseline = study.test(request.baseline) if request.baseline else None
    during, before = study.as_period(focus), baseline and study.as_period(baseline)
    if during is None or (baseline and not before):
        return Sides(focus, baseline or a.Not(focus))
    extent = study.extent(during.of)
    before = before or a.During(during.of, (study.period_before(during.periods[0], extent),))
    periods = during.periods[0], before.periods[0]
    return Sides(focus, baseline or before, periods, tuple(study.days_in(each, extent) for each in periods))


def _period_to_explain(request: Drivers, measure: a.Expr, study: Study, extent: tuple[datetime, datetime]) -> Period:
    """The last whole one or, along a series that the analyst has seen, the one that moved most."""
    time, (start, end) = study.required_time(), extent
    grain: Unit = request.grain or ("month" if start + length(56, "day") <= end else trend_unit(start, end))
    grain = grain if study.finest(time) in ("hour", "day") else request.grain or study.finest(time)
    rows = study.rows(study.plan([a.Bucket(time, grain)], [measure], [a.Not(a.Blank(time))]))
    series = [(moment(bucket), float(value or 0)) for bucket, value in rows]
    slack = length(1, "day") if grain not in ("hour", "day") else length(1, "minute")
    whole = [(at, value) for at, value in series if start <= at + slack and at + length(1, grain) <= end + slack]
    series = whole if len(whole) > 1 else series
    if len(series) < 2:
        raise Unanswerable(_("The data covers too short a time to compare two periods. Say what to compare."))
    moves = {at: value - before for (_earlier, before), (at, value) in pairwise(series)}
    sign = {"higher": 1, "lower": -1}.get(request.expects or "")
    most = max(moves, key=lambda at: moves[at] * sign if sign else abs(moves[at]))
    return around(most if request.grain else series[-1][0], grain)


def _usable(study: Study, measure: a.Expr, parts: Parts, sides: Sides, wanted: list[a.Expr]) -> list[a.Expr]:
    """Those among whose values the measure can be shared out."""
    if validate(study.plan(wanted, [measure]), study.context):
        wanted = [each for each in wanted if not validate(study.plan([each], [measure]), study.context)]
    wanted = study.binned(wanted[:MOST_SCREENED], sides.either)
    if parts.counts_distinct:
        whole = _counted(study, parts, sides, [])
        wanted = [each for each in wanted if _counted(study, parts, sides, [each]) == whole]
        if not wanted:
            raise CannotSplit(study.name_of(measure))
    return wanted


def _widest(study: Study, parts: Parts, sides: Sides, wanted: list[a.Expr]) -> Comparison:
    """Over all the columns or, if they make too many cells, over those that explain most by themselves."""
    if _crowding(study, wanted) <= WORTH_TRYING:
        most = int(min(MOST_CELLS, MOST_WORK / max(len(wanted), 1) ** 2))
        compared = _compare(study, parts, sides, wanted, a.Limit(2 * most))
        if compared.rows_fetched < 2 * most:
            return compared
    kept: list[a.Expr] = []
    for each in sorted(wanted, key=lambda each: -_promise(study, parts, sides, each)):
        kept += [each] if not kept or _crowding(study, [*kept, each]) <= 1 else []
    return _compare(study, parts, sides, [each for each in wanted if each in kept])


def _counted(study: Study, parts: Parts, sides: Sides, by: list[a.Expr]) -> list[int]:
    counts = [a.only(each, side) for each in parts.counts_distinct for side in (sides.focus, sides.baseline)]
    rows = study.rows(study.plan(by, counts, sides.either))
    return [sum(column) for column in list(zip(*rows, strict=True))[len(by) :]]


def _crowding(study: Study, dimensions: list[a.Expr]) -> float:
    """The most cells that these could make, as a multiple of what can be searched."""
    cells = min(math.prod(map(study.value_count, dimensions)), study.card.row_count or math.inf)
    return cells / min(MOST_CELLS, MOST_WORK / max(len(dimensions), 1) ** 2)


def _promise(study: Study, parts: Parts, sides: Sides, dimension: a.Expr) -> float:
    """How much the column explains by itself. Of those that explain nothing, the ones with fewer values lead."""
    found = _drivers(study, parts, sides, _compare(study, parts, sides, [dimension]))
    return abs(found[0].change) if found else -study.value_count(dimension)


def _compare(
    study: Study, parts: Parts, sides: Sides, dimensions: list[a.Expr], limit: a.Limit | None = None
) -> Comparison:
    overlap = () if sides.is_against_rest else (a.When(a.And((sides.focus, sides.baseline)), a.Value(BOTH)),)
    side = a.Case((*overlap, a.When(sides.focus, a.Value(FOCUS_ONLY))), a.Value(BASELINE_ONLY))
    cube = fetch_cube(study, parts, [*dimensions, side], sides.either, limit)
    if not len(cube.sums.rows):
        raise study.no_rows(sides.focus)
    *codes, side_codes = cube.codes
    marks = np.array(cube.values[-1], dtype=np.int64)[side_codes]
    # The rows come in the order of their groups, so the sides of one cell are neighbours.
    starts = np.ones(len(marks), dtype=bool)
    starts[1:] = np.logical_or.reduce([np.diff(each) != 0 for each in codes] or [np.zeros(len(marks) - 1, bool)])
    cell = np.cumsum(starts) - 1
    focus, baseline = (cube.sums.only(marks & mark > 0).by(cell) for mark in (FOCUS_ONLY, BASELINE_ONLY))
    return Comparison(dimensions, [each[starts] for each in codes], cube.values[:-1], focus, baseline, len(marks))


def _drivers(study: Study, parts: Parts, sides: Sides, compared: Comparison) -> list[Driver]:
    focus, baseline = compared.focus, compared.baseline
    if not compared.dimensions or not all((side.x if parts.bottom else side.rows).sum() for side in (focus, baseline)):
        return []
    are_numbers = [
        not compared.are_named and (isinstance(each, a.Bin) or study.is_quantity(each)) for each in compared.dimensions
    ]
    is_real = is_beyond_chance(focus, baseline, bool(parts.bottom))
    # With no difference to explain, a symptom is of no interest. Nor is what all of a group's rows have in common.
    in_numbers = (NUMBERS_OVER_TIME if sides.periods else NUMBERS_BETWEEN_GROUPS) * is_real
    is_shared = [sides.is_against_rest and np.ptp(codes[focus.rows > 0]) == 0 for codes in compared.codes]
    trust = [
        0 if shared else in_numbers if number else 1 for number, shared in zip(are_numbers, is_shared, strict=True)
    ]
    groups = Groups(compared.codes, trust)
    if parts.bottom:
        members = members_that_differ(compared.codes, focus, baseline) if is_real and not sides.periods else []
        return members or drivers_of_rate(groups, focus, baseline, abs(parts.top[0][0]) or 1)
    level = sides.days[0] / sides.days[1] if sides.days and all(sides.days) else None
    return drivers_of_total(groups, focus, baseline, level)


class Explanation:
    def __init__(self, study: Study, measure: a.Expr, parts: Parts, sides: Sides, compared: Comparison) -> None:
        self.study, self.measure, self.parts, self.sides, self.compared = study, measure, parts, sides, compared
        self.now, self.before = (
            side.rate if parts.bottom else float(side.y.sum()) for side in (compared.focus, compared.baseline)
        )
        self.change = self.now - self.before
        self.drivers = _drivers(study, parts, sides, compared)
        self.steps = steps_of(self.drivers, compared.codes, compared.focus, compared.baseline)
        self.segments = [compared.segment(driver) for driver in self.drivers]
        self.tests = [a.all_of(equals(of, value) for of, value in each.items()) for each in self.segments]

    def conclusion(self, expects: str | None) -> Conclusion:
        study, sides = self.study, self.sides
        words = {
            "measure": study.name_of(self.measure),
            "focus": self._name(sides.focus),
            "baseline": self._name(sides.baseline),
            "columns": first_of(list(map(study.name_of, self.compared.dimensions)), COLUMNS_NAMED) or "—",
        }
        reading = _("What explains %(measure)s: %(focus)s, against %(baseline)s.") % words
        method = _("Searched: %(columns)s.") % words
        sentences = [self._on_premise(expects), self._difference(words), self._by_day(), *self._causes()]
        return Conclusion(sentences, reading, self._plan(), self._facts(), self._waterfall(words), method)

    def _name(self, side: a.Filter) -> str:
        if self.sides.periods:
            return self.study.period_name(self.sides.periods[side != self.sides.focus])
        return _("the rest") if side == a.Not(self.sides.focus) else self.study.words.test(side)

    def _figure(self, value: float) -> str:
        return self.study.figure(value, self.measure)

    @property
    def _is_beyond_chance(self) -> bool:
        return is_beyond_chance(self.compared.focus, self.compared.baseline, bool(self.parts.bottom))

    def _on_premise(self, expects: str | None) -> str:
        if expects == "different":
            return (
                _("Yes, it is more than chance would give.") if self._is_beyond_chance else _("No, it could be chance.")
            )
        is_whole_against_part = self.sides.is_against_rest and not self.parts.bottom
        if not expects or is_whole_against_part or self.change * (1 if expects == "higher" else -1) > 0:
            return ""
        if self.sides.periods:
            return _("It did not rise.") if expects == "higher" else _("It did not fall.")
        return _("It is not higher.") if expects == "higher" else _("It is not lower.")

    def _difference(self, words: dict[str, str]) -> str:
        words = words | {"now": self._figure(self.now), "before": self._figure(self.before)}
        if not self.sides.periods:
            if self.sides.is_against_rest:
                return _("%(measure)s is %(now)s where %(focus)s, against %(before)s for the rest.") % words
            return _("%(measure)s is %(now)s where %(focus)s, against %(before)s where %(baseline)s.") % words
        if not self.change:
            return _("%(measure)s was %(now)s in both %(baseline)s and %(focus)s.") % words
        if self.change > 0:
            text = _("%(measure)s rose from %(before)s (%(baseline)s) to %(now)s (%(focus)s)%(size)s.")
        else:
            text = _("%(measure)s fell from %(before)s (%(baseline)s) to %(now)s (%(focus)s)%(size)s.")
        size = (
            _(", by %(share)s") % {"share": estimated_share(abs(self.change / self.before))} if self.before > 0 else ""
        )
        return text % (words | {"size": size})

    def _by_day(self) -> str:
        days = self.sides.days
        if self.parts.bottom or not days or days[0] == days[1]:
            return ""
        words = {"days": days[0], "days_before": days[1]}
        figures = {"now": self._figure(self.now / days[0]), "before": self._figure(self.before / days[1])}
        text = _("That is %(days)s days against %(days_before)s: per day, it went from %(before)s to %(now)s.")
        return text % (words | figures)

    def _causes(self) -> list[str]:
        compared = self.compared
        if self.drivers:
            shared = abs(sum(driver.change for driver in self.drivers) - sum(self.steps))
            overlap = _("These segments share some rows.") if shared > abs(self.change) / 10 else ""
            chance = "" if self._is_beyond_chance else _("As a whole, the difference could be chance.")
            return [chance, *map(self._cause, range(min(len(self.drivers), NAMED_IN_WORDS))), overlap]
        rows = int(min(compared.focus.rows.sum(), compared.baseline.rows.sum()))
        if rows < FEW_ROWS:
            return [_("With only %(count)s rows on one side, no cause can be told from chance.") % {"count": rows}]
        if not compared.dimensions:
            return [_("There is no other column in which to look for a cause.")]
        if self._is_beyond_chance:
            return [_("No segment stands out: the difference is spread over all of them.")]
        return [_("No segment stands out, and the difference is no more than chance would give.")]

    def _cause(self, at: int) -> str:
        driver, share = self.drivers[at], self._contribution(self.drivers[at])
        words = {
            "segment": self._segment_name(at),
            "now": self._figure(driver.focus),
            "before": self._figure(driver.baseline if math.isfinite(driver.baseline) else self.before),
            "share": estimated_share(abs(share or 0)),
            "weight": estimated_share(driver.weights[0]),
            "weight_before": estimated_share(driver.weights[1]),
        }
        if driver.effect == "mix":
            text = _(
                "%(share)s of the difference is a change of mix: where %(segment)s it is usually %(before)s, "
                "and those rows now weigh %(weight)s, against %(weight_before)s."
            )
        elif not share or abs(share) > 2 or self._turns_per_day:
            text = _("Where %(segment)s it stands out, at %(now)s against %(before)s.")
        elif share < 0:
            text = _("Where %(segment)s it went the other way, at %(now)s against %(before)s.")
        else:
            text = _("%(share)s of the difference lies where %(segment)s, at %(now)s against %(before)s.")
        return text % words

    @property
    def _turns_per_day(self) -> bool:
        """Whether the total moved one way only because the periods differ in length."""
        days = self.sides.days
        is_total = bool(days) and not self.parts.bottom
        return is_total and (self.now / days[0] - self.before / days[1]) * self.change < 0

    def _segment_name(self, at: int) -> str:
        return self.study.condition_name(self.tests[at])

    def _contribution(self, driver: Driver) -> float | None:
        return finite(driver.change / self.change) if self.change else None

    def _plan(self) -> a.Plan:
        """A row for each driver, in their order, or else one for the whole."""
        study, sides = self.study, self.sides
        show = [
            a.Named(name, narrowed(self.measure, side, study), self._name(side))
            for name, side in (("baseline", sides.baseline), ("focus", sides.focus))
        ]
        if not self.drivers:
            return study.plan((), show, sides.either)
        if all(each.keys() == self.segments[0].keys() for each in self.segments):
            by: list[a.Item] = list(self.segments[0])
            place = a.Case(tuple(a.When(test, a.Value(at)) for at, test in enumerate(self.tests)))
            order = (a.Sort(place),) if len(self.tests) > 1 else ()
        else:
            names = (a.When(test, a.Value(self._segment_name(at))) for at, test in enumerate(self.tests))
            by, order = [a.Named("segment", a.Case(tuple(names), a.Value(_("Everything else"))), _("Segment"))], ()
        return replace(study.plan(by, show, [*sides.either, a.any_of(self.tests)]), order=order)

    def _facts(self) -> dict[str, Any]:
        digits = self._digits()

        def value(number: float) -> float | None:
            return finite(number if digits is None or not math.isfinite(number) else round(number, digits))

        drivers = [
            {
                "segment": {self._key(of): held for of, held in self.segments[at].items()},
                "label": self._segment_name(at),
                "focus": value(driver.focus),
                "baseline": value(driver.baseline),
                "contribution": self._contribution(driver),
                "change": finite(driver.change),
                "effect": driver.effect,
            }
            for at, driver in enumerate(self.drivers)
        ]
        searched = list(map(self._key, self.compared.dimensions))
        whole = {"focus": value(self.now), "baseline": value(self.before), "significant": self._is_beyond_chance}
        return whole | {"drivers": drivers, "dimensions": searched}

    def _waterfall(self, words: dict[str, str]) -> Figure:
        steps = {self._segment_name(at): step for at, step in enumerate(self.steps)}
        steps[_("Everything else") if steps else _("All rows")] = self.change - sum(steps.values())
        x, y = (words["baseline"], *steps, words["focus"]), (self.before, *steps.values(), self.now)
        return Figure("waterfall", words["measure"], x, y)

    def _digits(self) -> int | None:
        """To which the measure's own definition rounds it."""
        rule = self.study.context.rule(self.measure.name) if isinstance(self.measure, a.Metric) else None
        written = rule or self.measure
        call = self.study.parsed(written.sql) if hasattr(written, "sql") else exp.null()
        if function_name(call) != "round":
            return None
        return int(call.expressions[1].name) if call.expressions[1:] and call.expressions[1].is_int else 0

    def _key(self, dimension: a.Expr) -> str:
        of = dimension.of if isinstance(dimension, a.Bin | a.Bucket) else dimension
        if isinstance(of, a.Column):
            return of.name if of.table == self.study.table else f"{of.table}.{of.name}"
        return of.sql if isinstance(of, a.Sql) else self.study.name_of(of)
