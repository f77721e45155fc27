"""Why a measure differs between two sets of rows: the few segments that account for it."""

import math
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import pairwise
from typing import Any

import numpy as np
from django.utils.translation import gettext as _
from sqlglot import exp

from analytics.analysis.changes import Driver, drivers_of_rate, drivers_of_total, is_beyond_chance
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
from analytics.analysis.study import (
    Conclusion,
    Study,
    Unanswerable,
    all_of,
    any_of,
    equals,
    finite,
    moment,
    percent,
)
from analytics.plan import algebra as a
from analytics.plan import validate
from analytics.plan.reading.wording import listed
from analytics.sql.syntax import function_name
from knowledge.language.periods import Period, Unit, around, length, trend_unit
from sessions_store.results import Figure

MOST_DIMENSIONS = 24
MOST_CELLS = 300_000
FEW_ROWS = 30
NAMED_IN_WORDS = 4
BOTH, FOCUS_ONLY, BASELINE_ONLY = 3, 1, 2


@dataclass(frozen=True)
class Sides:
    focus: a.Filter
    baseline: a.Filter
    days: tuple[int, int] | None = None  # Of data on each side, if they are periods.

    @property
    def is_against_rest(self) -> bool:
        return self.baseline == a.Not(self.focus)


@dataclass(frozen=True)
class Comparison:
    """A cube with both sides' sums in each cell."""

    dimensions: list[a.Expr]
    codes: list[Codes]
    values: list[list[Any]]
    focus: Sums
    baseline: Sums

    def segment(self, driver: Driver) -> dict[a.Expr, Any]:
        return {self.dimensions[column]: self.values[column][code] for column, code in driver.segment}


def conclude(request: Drivers, study: Study) -> Conclusion:
    measure = study.measure(request.measure)
    besides = study.columns_in(measure)  # Also raises whatever is wrong with it.
    sides = _sides(request, measure, study)
    if sides.is_against_rest and not counts_rows(measure, study):
        measure = per_row(measure, study)  # One group's total cannot be held against that of all the others.
    parts = parts_of(measure, study)
    besides |= study.columns_in(sides.focus, sides.baseline)
    wanted = list(dict.fromkeys(map(study.node, request.dimensions))) or list[a.Expr](study.dimensions(besides))
    compared = _compare(study, parts, sides, _usable(study, measure, parts, sides, wanted))
    for side, test in ((compared.focus, sides.focus), (compared.baseline, sides.baseline)):
        if not side.rows.sum() or (parts.bottom and not side.x.sum()):
            raise study.no_rows(test)
    return Explanation(study, measure, parts, sides, compared).conclusion(request.expects)


def _sides(request: Drivers, measure: a.Expr, study: Study) -> Sides:
    focus = study.test(request.focus) if request.focus else None
    baseline = study.test(request.baseline) if request.baseline else None
    if focus and not (isinstance(focus, a.During) and len(focus.periods) == 1):
        return Sides(focus, baseline or a.Not(focus))
    time = focus.of if isinstance(focus, a.During) else study.required_time()
    extent = study.extent(time)
    period = focus.periods[0] if isinstance(focus, a.During) else _period_to_explain(request, measure, study, extent)
    baseline = baseline or a.During(time, (study.period_before(period, extent),))
    if not isinstance(baseline, a.During) or len(baseline.periods) > 1:
        return Sides(a.During(time, (period,)), baseline)
    days = study.days_in(period, extent), study.days_in(baseline.periods[0], extent)
    return Sides(a.During(time, (period,)), baseline, days)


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
    """As many as fit in one cube, of those among whose values the measure can be shared out."""
    where = [any_of((sides.focus, sides.baseline))]
    if validate(study.plan(wanted, [measure]), study.context):
        faults = {each: validate(study.plan([each], [measure]), study.context) for each in wanted}
        for fault in (fault for found in faults.values() for fault in found if fault.code != "double_count"):
            raise fault
        wanted = [each for each in wanted if not faults[each]]
    wanted = study.binned(wanted[: 2 * MOST_DIMENSIONS], where)
    if parts.counts_distinct:
        whole = _counted(study, parts, sides, [])
        wanted = [each for each in wanted if _counted(study, parts, sides, [each]) == whole]
        if not wanted:
            raise CannotSplit(study.name_of(measure))
    if _fit(study, wanted):
        return wanted
    kept: list[a.Expr] = []
    for each in sorted(wanted, key=lambda each: -_promise(study, parts, sides, each)):
        kept += [each] if not kept or _fit(study, [*kept, each]) else []
    return [each for each in wanted if each in kept]


def _counted(study: Study, parts: Parts, sides: Sides, by: list[a.Expr]) -> list[int]:
    counts = [a.only(each, side) for each in parts.counts_distinct for side in (sides.focus, sides.baseline)]
    rows = study.rows(study.plan(by, counts, [any_of((sides.focus, sides.baseline))]))
    return [sum(column) for column in list(zip(*rows, strict=True))[len(by) :]]


def _fit(study: Study, dimensions: list[a.Expr]) -> bool:
    """A column that another one determines, as a device does its station, adds no cells."""
    free = [each for each in dimensions if not _is_attribute(study, each, dimensions)]
    cells = min(math.prod(map(study.value_count, free)), study.card.row_count or math.inf)
    return len(dimensions) <= MOST_DIMENSIONS and cells <= MOST_CELLS


def _is_attribute(study: Study, value: a.Expr, others: list[a.Expr]) -> bool:
    if not isinstance(value, a.Column):
        return False
    links = [link.columns for link in study.dictionary.links_from(study.table) if link.parent_table == value.table]
    things = [thing.key for thing in study.card.things if value.table == study.table and value.name in thing.attributes]
    return any(key and all(a.Column(study.table, name) in others for name in key) for key in (*links, *things))


def _promise(study: Study, parts: Parts, sides: Sides, dimension: a.Expr) -> float:
    """How much the column explains by itself. Of those that explain nothing, the ones with fewer values lead."""
    found = _drivers(parts, _compare(study, parts, sides, [dimension]))
    return abs(found[0].change) if found else -study.value_count(dimension)


def _compare(study: Study, parts: Parts, sides: Sides, dimensions: list[a.Expr]) -> Comparison:
    overlap = () if sides.is_against_rest else (a.When(a.And((sides.focus, sides.baseline)), a.Value(BOTH)),)
    side = a.Case((*overlap, a.When(sides.focus, a.Value(FOCUS_ONLY))), a.Value(BASELINE_ONLY))
    where = [] if sides.is_against_rest else [any_of((sides.focus, sides.baseline))]
    cube = fetch_cube(study, parts, [*dimensions, side], where)
    if not len(cube.sums.rows):
        raise study.no_rows(sides.focus)
    *codes, side_codes = cube.codes
    marks = np.array(cube.values[-1], dtype=np.int64)[side_codes]
    # The rows come in the order of their groups, so the sides of one cell are neighbours.
    starts = np.ones(len(marks), dtype=bool)
    starts[1:] = np.logical_or.reduce([np.diff(each) != 0 for each in codes] or [np.zeros(len(marks) - 1, bool)])
    cell = np.cumsum(starts) - 1
    focus, baseline = (cube.sums.only(marks & mark > 0).by(cell) for mark in (FOCUS_ONLY, BASELINE_ONLY))
    return Comparison(dimensions, [each[starts] for each in codes], cube.values[:-1], focus, baseline)


def _drivers(parts: Parts, compared: Comparison) -> list[Driver]:
    if not all((side.x if parts.bottom else side.rows).sum() for side in (compared.focus, compared.baseline)):
        return []
    return (drivers_of_rate if parts.bottom else drivers_of_total)(compared.codes, compared.focus, compared.baseline)


class Explanation:
    def __init__(self, study: Study, measure: a.Expr, parts: Parts, sides: Sides, compared: Comparison) -> None:
        self.study, self.measure, self.parts, self.sides, self.compared = study, measure, parts, sides, compared
        self.now, self.before = (
            side.rate if parts.bottom else float(side.y.sum()) for side in (compared.focus, compared.baseline)
        )
        self.change = self.now - self.before
        self.drivers = _drivers(parts, compared)
        self.segments = [compared.segment(driver) for driver in self.drivers]
        self.tests = [all_of(equals(of, value) for of, value in each.items()) for each in self.segments]

    def conclusion(self, expects: str | None) -> Conclusion:
        study, sides = self.study, self.sides
        words = {
            "measure": study.name_of(self.measure),
            "focus": self._name(sides.focus),
            "baseline": self._name(sides.baseline),
            "columns": listed(map(study.name_of, self.compared.dimensions)) or "—",
        }
        reading = _("What explains %(measure)s: %(focus)s, against %(baseline)s. Searched: %(columns)s.") % words
        sentences = [self._denial(expects), self._difference(words), self._by_day(), *self._causes()]
        return Conclusion(sentences, reading, self._plan(), self._facts(), self._waterfall(words))

    def _name(self, side: a.Filter) -> str:
        if self.sides.days and isinstance(side, a.During):
            return self.study.words.period(side.periods[0])
        return _("the rest") if side == a.Not(self.sides.focus) else self.study.words.test(side)

    def _figure(self, value: float) -> str:
        return self.study.figure(value, self.measure)

    def _denial(self, expects: str | None) -> str:
        is_whole_against_part = self.sides.is_against_rest and not self.parts.bottom
        if not expects or is_whole_against_part or self.change * (1 if expects == "higher" else -1) > 0:
            return ""
        if self.sides.days:
            return _("It did not rise.") if expects == "higher" else _("It did not fall.")
        return _("It is not higher.") if expects == "higher" else _("It is not lower.")

    def _difference(self, words: dict[str, str]) -> str:
        words = words | {"now": self._figure(self.now), "before": self._figure(self.before)}
        if not self.sides.days:
            if self.sides.is_against_rest:
                return _("%(measure)s is %(now)s where %(focus)s, against %(before)s for the rest.") % words
            return _("%(measure)s is %(now)s where %(focus)s, against %(before)s where %(baseline)s.") % words
        if not self.change:
            return _("%(measure)s was %(now)s in both %(baseline)s and %(focus)s.") % words
        if self.change > 0:
            text = _("%(measure)s rose from %(before)s (%(baseline)s) to %(now)s (%(focus)s)%(size)s.")
        else:
            text = _("%(measure)s fell from %(before)s (%(baseline)s) to %(now)s (%(focus)s)%(size)s.")
        size = _(", by %(share)s") % {"share": percent(abs(self.change / self.before))} if self.before > 0 else ""
        return text % (words | {"size": size})

    def _by_day(self) -> str:
        days = self.sides.days
        if self.parts.bottom or not days or days[0] == days[1] or not all(days):
            return ""
        words = {"days": days[0], "days_before": days[1]}
        figures = {"now": self._figure(self.now / days[0]), "before": self._figure(self.before / days[1])}
        text = _("That is %(days)s days against %(days_before)s: per day, it went from %(before)s to %(now)s.")
        return text % (words | figures)

    def _causes(self) -> list[str]:
        compared = self.compared
        if self.drivers:
            return [self._cause(at) for at in range(min(len(self.drivers), NAMED_IN_WORDS))]
        rows = int(min(compared.focus.rows.sum(), compared.baseline.rows.sum()))
        if rows < FEW_ROWS:
            return [_("With only %(count)s rows on one side, no cause can be told from chance.") % {"count": rows}]
        if not compared.dimensions:
            return [_("There is no other column in which to look for a cause.")]
        if is_beyond_chance(compared.focus, compared.baseline, bool(self.parts.bottom)):
            return [_("No segment stands out: the difference is spread over all of them.")]
        return [_("No segment stands out, and the difference is no more than chance would give.")]

    def _cause(self, at: int) -> str:
        driver, share = self.drivers[at], self._contribution(self.drivers[at])
        words = {
            "segment": self._segment_name(at),
            "now": self._figure(driver.focus),
            "before": self._figure(driver.baseline if math.isfinite(driver.baseline) else self.before),
            "share": percent(abs(share or 0)),
            "weight": percent(driver.weights[0]),
            "weight_before": percent(driver.weights[1]),
        }
        if driver.effect == "mix":
            text = _(
                "%(share)s of the difference is a change of mix: where %(segment)s it is usually %(before)s, "
                "and those rows now weigh %(weight)s, against %(weight_before)s."
            )
        elif not share or abs(share) > 2:
            text = _("Where %(segment)s it stands out, at %(now)s against %(before)s.")
        elif share < 0:
            text = _("Where %(segment)s it went the other way, at %(now)s against %(before)s.")
        else:
            text = _("%(share)s of the difference lies where %(segment)s, at %(now)s against %(before)s.")
        return text % words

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
        where = [] if sides.is_against_rest else [any_of((sides.focus, sides.baseline))]
        if not self.drivers:
            return study.plan((), show, where)
        if all(each.keys() == self.segments[0].keys() for each in self.segments):
            by: list[a.Item] = list(self.segments[0])
            place = a.Case(tuple(a.When(test, a.Value(at)) for at, test in enumerate(self.tests)))
            order = (a.Sort(place),) if len(self.tests) > 1 else ()
        else:
            names = (a.When(test, a.Value(self._segment_name(at))) for at, test in enumerate(self.tests))
            by, order = [a.Named("segment", a.Case(tuple(names)), _("Segment"))], ()
        return replace(study.plan(by, show, [*where, any_of(self.tests)]), order=order)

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
        whole = {"focus": value(self.now), "baseline": value(self.before)}
        return whole | {"drivers": drivers, "dimensions": searched}

    def _waterfall(self, words: dict[str, str]) -> Figure:
        steps = {self._segment_name(at): float(driver.change) for at, driver in enumerate(self.drivers)}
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
