"""What is unusual: rows against the other rows, groups against their peers, or buckets against their history."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import groupby
from typing import Any

import numpy as np
from django.utils.translation import gettext as _
from numpy.lib.stride_tricks import sliding_window_view
from scipy import special

from analytics.analysis.distribution import spread_of
from analytics.analysis.measures import MAD_EFFICIENCY, CannotSplit, Floats, deviation, fetch_cube, parts_of
from analytics.analysis.requests import Outliers
from analytics.analysis.study import Conclusion, Study, Unanswerable, equals, finite, moment, sorted_by
from analytics.plan import algebra as a
from analytics.plan.reading.wording import listed, unit_name
from knowledge.language.periods import Moment, Period, Unit, length

FALSE_ALARMS = 0.01  # The chance that pure noise gives an outlier, and again that it gives a shift.
FEWEST_POINTS = 5
MOST_BUCKETS = 400
MOST_MEASURES = 3
MOST_LISTED, NAMED_IN_WORDS = 20, 3
MOST_ROWS = 1_000
FENCE = 3  # Tukey's "far out", in interquartile ranges.
SMOOTHED_OVER = 7
SEASONS = {"hour": 24, "day": 7, "month": 12}
FEWEST_SEASONS = 3
GRAINS: tuple[Unit, ...] = ("hour", "day", "week", "month", "quarter", "year")


def conclude(request: Outliers, study: Study) -> Conclusion:
    if request.of or request.by or not study.time(request.time):
        during = (a.During(study.required_time(request.time), (request.during,)),) if request.during else ()
        study.where = (*study.where, *during)
        return _odd_groups(request, study) if request.by else _odd_rows(request, study)
    return _odd_buckets(request, study)


def _spread(values: Floats) -> float:
    """Where most values are equal, the median deviation is 0, and the mean one has to serve."""
    return deviation(values) or float(math.sqrt(math.pi / 2) * np.abs(values - np.median(values)).mean())


def bar(points: int, tries: int = 1) -> float:
    """In deviations. It is higher for more points tried, and for a deviation that few points gave."""
    return float(-special.stdtrit(max(MAD_EFFICIENCY * points, 2), FALSE_ALARMS / 2 / points / tries))


def _values(study: Study, measure: a.Expr, by: a.Expr, where: list[a.Filter]) -> tuple[list[Any], Floats, Floats]:
    """Each group with its value, and the error that its few rows alone would give it."""
    try:
        parts = parts_of(measure, study)
    except CannotSplit:
        rows = [row for row in study.rows(study.plan([by], [measure], where)) if row[1] is not None]
        return [row[0] for row in rows], np.array([float(row[1]) for row in rows]), np.zeros(len(rows))
    cube = fetch_cube(study, parts, [by], where)
    sums, keys = cube.sums, [cube.values[0][code] for code in cube.codes[0]]
    if not parts.bottom:
        # Where every group has as many rows, as in a table of daily totals, their number is no matter of chance.
        by_chance = len(keys) > 1 and np.median(np.abs(sums.rows - np.median(sums.rows))) > 0
        return keys, sums.y, np.full(len(keys), math.sqrt(np.median(sums.yy)) if by_chance else 0.0)
    filled = sums.x != 0
    within = sums.squares_about(sums.rates).sum() / max((sums.rows[filled] - 1).sum(), 1)
    errors = np.sqrt(within * sums.rows[filled]) / np.abs(sums.x[filled])
    return [key for key, has in zip(keys, filled, strict=True) if has], sums.rates[filled], errors


def _too_few(count: int) -> Unanswerable:
    return Unanswerable(_("With only %(count)s values to compare, nothing can be called unusual.") % {"count": count})


# Rows


def _odd_rows(request: Outliers, study: Study) -> Conclusion:
    named = request.of or request.measure
    offered = [study.node(named)] if named else study.usual_measures(MOST_LISTED)
    values = [each.of if isinstance(each, a.Aggregate) else each for each in offered]
    of = next((each for each in values if each and not study.is_measure(each) and study.is_quantity(each)), None)
    if of is None:
        raise Unanswerable(_("Name a number whose unusual values you want, or a column whose groups to compare."))
    spread = spread_of(study, of)
    if spread["count"] < FEWEST_POINTS:
        raise _too_few(spread["count"])
    low, high = _fences(spread)
    is_odd = a.Or((a.Compare(of, "<", a.Value(low)), a.Compare(of, ">", a.Value(high))))
    count = int(study.one_row([study.count], [is_odd])[0] or 0)
    figures = {name: spread[name] for name in ("min", "median", "max")} | {"low": low, "high": high}
    words = {name: study.figure(figure, of) for name, figure in figures.items()}
    words |= {"value": study.name_of(of), "count": f"{count:,}", "rows": f"{spread['count']:,}"}
    if count:
        text = _("%(count)s of %(rows)s rows have an unusual %(value)s, outside %(low)s to %(high)s.")
    else:
        text = _("None of %(rows)s rows has an unusual %(value)s.")
    sentences = [text % words, _("The median is %(median)s, and the values run from %(min)s to %(max)s.") % words]
    shown = dict.fromkeys((*(a.Column(study.table, each.name) for each in study.card.columns), of))
    distance = a.Call("abs", (a.Arithmetic(of, "-", a.Value(spread["median"])),))
    plan = replace(study.plan((), shown, [is_odd]), source=a.Table(study.table), limit=a.Limit(MOST_ROWS))
    reading = _("Rows whose %(value)s lies far from the others'.") % words
    return Conclusion(sentences, reading, sorted_by(plan, distance), {"count": count, "low": low, "high": high})


def _fences(spread: dict[str, Any]) -> tuple[float, float]:
    """Amounts with a long upper tail are judged by their ratios."""
    low, high = (spread["p25"], spread["p75"]) if spread["p75"] > spread["p25"] else (spread["p1"], spread["p99"])
    fences = low - FENCE * (high - low), high + FENCE * (high - low)
    if low > 0 and spread["p95"] - spread["median"] > 1.5 * (spread["median"] - spread["p5"]):
        fences = min(max(fences[0], 0), low), high * (high / low) ** FENCE
    return finite(fences[0]) or 0.0, finite(fences[1]) or 0.0


# Groups


def _odd_groups(request: Outliers, study: Study) -> Conclusion:
    [by] = study.binned([study.node(request.by or "")])
    measure = study.measure(request.measure) if request.measure else [*study.usual_measures(1), study.count][0]
    keys, values, errors = _values(study, measure, by, [])
    if len(keys) < FEWEST_POINTS:
        raise _too_few(len(keys))
    usual = float(np.median(values))
    scores = (values - usual) / np.maximum(np.maximum(errors, _spread(values)), 1e-300)
    odd = [at for at in np.argsort(-np.abs(scores))[:MOST_LISTED] if abs(scores[at]) > bar(len(keys))]
    found = [{"group": keys[at], "value": finite(values[at]), "expected": finite(usual)} for at in odd]
    named = (f"{study.words.labels.value(keys[at], by)} ({study.figure(values[at], measure)})" for at in odd[:10])
    words = {"measure": study.name_of(measure), "column": study.name_of(by), "groups": listed(named)}
    words |= {"count": str(len(odd)), "peers": f"{len(keys):,}", "usual": study.figure(usual, measure)}
    if odd:
        text = _("By %(column)s, %(count)s of %(peers)s stand out from the usual %(measure)s of %(usual)s: %(groups)s.")
    else:
        text = _("By %(column)s, none of %(peers)s stands out from the usual %(measure)s of %(usual)s.")
    plan = study.plan([by], [measure], [a.any_of(equals(by, keys[at]) for at in odd)] if odd else [])
    reading = _("Each %(column)s against its peers, by %(measure)s.") % words
    plan = sorted_by(plan, measure, descending=not odd or bool(scores[odd[0]] > 0))
    return Conclusion([text % words], reading, plan, {"outliers": found})


# Buckets of time


@dataclass(frozen=True)
class Shift:
    at: int
    before: float
    after: float  # The new level or, if it is gradual, where it has got to.
    is_gradual: bool


class Series:
    """One measure in each bucket, less its weekly or other pattern. A bucket without rows is NaN."""

    def __init__(self, values: Floats, errors: Floats, grain: Unit, tries: int) -> None:
        self.values, self.places = values, np.flatnonzero(~np.isnan(values))
        self.pattern = self._pattern(SEASONS.get(grain, 1))
        self.level = (values - self.pattern)[self.places]
        self.smooth = _running_median(self.level)
        self.noise = np.maximum(errors[self.places], max(_spread(np.diff(self.level)) / math.sqrt(2), 1e-300))
        self.bar = bar(len(self.places), tries)
        self.scores = (self.level - self.smooth) / self.noise

    def _pattern(self, season: int) -> Floats:
        if season == 1 or len(self.values) < FEWEST_SEASONS * season:
            return np.zeros(len(self.values))
        own = self.values[self.places]
        rest, slots = own - _running_median(own, season), self.places % season
        usual = [np.median(rest[slots == slot]) if (slots == slot).any() else 0.0 for slot in range(season)]
        return np.resize(usual - np.mean(usual), len(self.values))

    def outliers(self) -> Iterator[tuple[int, float]]:
        """Each one's place and expected value, the oddest first."""
        for at in np.argsort(-np.abs(self.scores)):
            if abs(self.scores[at]) > self.bar:
                yield int(self.places[at]), float(self.smooth[at] + self.pattern[self.places[at]])

    def shift(self) -> Shift | None:
        """The step, or the bend into a slope, that fits best, if it passes the bar."""
        level = np.where(np.abs(self.scores) > self.bar, self.smooth, self.level)
        count = len(level)
        since = np.arange(count) - np.arange(1, count - 2)[:, None]  # A row for each place at which it could begin.
        shapes = np.concatenate([since[2:] >= 0, np.maximum(since + 1, 0)]).astype(float)
        centred = shapes - shapes.mean(axis=1, keepdims=True)
        sizes = centred @ level / (centred**2).sum(axis=1)
        explained = sizes**2 * (centred**2).sum(axis=1)
        best = int(explained.argmax())
        left = max((level.var() * count - explained[best]) / (count - 2), np.mean(self.noise**2), 1e-300)
        if explained[best] <= self.bar**2 * left:
            return None
        fitted = level.mean() + sizes[best] * centred[best]
        at = int(self.places[np.argmax(shapes[best] > 0)])
        return Shift(at, float(fitted[0]), float(fitted[-1]), best >= len(since[2:]))


def _running_median(values: Floats, over: int = SMOOTHED_OVER) -> Floats:
    return np.median(sliding_window_view(np.pad(values, over // 2, mode="reflect"), over // 2 * 2 + 1), axis=1)


class History:
    """The whole buckets up to the end of the data, at the finest grain that mostly has rows."""

    def __init__(self, request: Outliers, study: Study) -> None:
        self.study, self.time = study, study.required_time(request.time)
        start, end = study.extent(self.time)
        first, last = study.bounds(request.during) if request.during else (None, None)
        self.window = first or start, last or end
        if self.window[0] >= end or self.window[1] <= start:
            raise study.no_rows(a.During(self.time, (request.during or Period(),)))
        # History that lies well after the period that was asked about would only crowd out what came before.
        end = min(end, self.window[1] + (self.window[1] - self.window[0]))
        shown = (min(end, self.window[1]) - max(start, self.window[0])).days
        grains = GRAINS[max(GRAINS.index(study.finest(self.time)), 0 if (end - start).days < 4 else 1) :]
        for grain in [request.grain] if request.grain else grains:
            self.grain, self.starts = grain, self._starts(grain, start, end)
            self.counts = self.fetch(study.count)[0]
            is_long_enough = len(self.starts) < MOST_BUCKETS or (end - self.starts[0]).days >= shown
            if is_long_enough and 2 * np.count_nonzero(~np.isnan(self.counts)) >= len(self.starts):
                break
        self.is_cut = len(self.starts) == MOST_BUCKETS
        if (filled := np.count_nonzero(~np.isnan(self.counts))) < FEWEST_POINTS:
            raise _too_few(int(filled))

    def _starts(self, grain: Unit, start: datetime, end: datetime) -> list[datetime]:
        last = self.study.dictionary.calendar.start_of(grain, end)
        starts = (last - length(back, grain) for back in range(MOST_BUCKETS, 0, -1))
        return [each for each in starts if each >= start]

    @property
    def span(self) -> a.Filter:
        end = self.starts[-1] + length(1, self.grain)
        return a.During(self.time, (Period(Moment(self.starts[0]), Moment(end)),))

    def fetch(self, measure: a.Expr) -> tuple[Floats, Floats]:
        values, errors = np.full(len(self.starts), np.nan), np.zeros(len(self.starts))
        if self.starts:
            keys, found, own = _values(self.study, measure, a.Bucket(self.time, self.grain), [self.span])
            places = {start: at for at, start in enumerate(self.starts)}
            at = [places[moment(key)] for key in keys]
            values[at], errors[at] = found, own
        return values, errors

    def is_asked(self, at: int) -> bool:
        return self.starts[at] < self.window[1] and self.starts[at] + length(1, self.grain) > self.window[0]

    def name(self, at: int) -> str:
        return self.study.bucket_name(self.starts[at], self.grain)

    def gaps(self) -> list[tuple[int, int]]:
        """Runs of buckets without rows, where that weekday or hour usually has some and chance is no excuse."""
        empty, season = np.isnan(self.counts), SEASONS.get(self.grain, 1)
        season = season if len(empty) >= FEWEST_SEASONS * season else 1
        counts = np.nan_to_num(self.counts)
        usual = np.resize([np.median(counts[slot::season]) for slot in range(season)], len(empty))
        is_regular = np.nanstd(self.counts) == 0 and np.mean(empty[usual > 0]) < 0.1
        runs = [list(run) for is_empty, run in groupby(range(len(empty)), empty.__getitem__) if is_empty]
        needed = 0 if is_regular else math.log(len(empty) / FALSE_ALARMS)
        return [(run[0], run[-1]) for run in runs if usual[run].sum() > needed and any(map(self.is_asked, run))]


def _odd_buckets(request: Outliers, study: Study) -> Conclusion:
    history = History(request, study)
    measures = (
        [study.measure(request.measure)] if request.measure else [*study.usual_measures(MOST_MEASURES), study.count]
    )
    sentences, outliers, shifts = [], [], []
    for measure in measures:
        values, errors = history.fetch(measure)
        if np.count_nonzero(~np.isnan(values)) < FEWEST_POINTS:
            continue
        series, name = Series(values, errors, history.grain, len(measures)), study.name_of(measure)
        odd = [(at, expected) for at, expected in series.outliers() if history.is_asked(at)][:MOST_LISTED]
        for at, expected in odd:
            figures = {"value": finite(values[at]), "expected": finite(expected)}
            outliers.append({"measure": name, "bucket": history.starts[at].isoformat()} | figures)
        sentences += [_spike(history, measure, at, values[at], expected) for at, expected in odd[:NAMED_IN_WORDS]]
        shift = series.shift()
        if shift and history.starts[shift.at] < history.window[1] and (shift.is_gradual or history.is_asked(shift.at)):
            figures = {"before": finite(shift.before), "after": finite(shift.after)}
            shifts.append(
                {"measure": name, "at": history.starts[shift.at].isoformat(), "gradual": shift.is_gradual} | figures
            )
            sentences.append(_shift(history, measure, shift))
    gaps = history.gaps()
    sentences += [_gap(history, *gap) for gap in gaps[:NAMED_IN_WORDS]]
    words = {"measures": listed(map(study.name_of, measures)), "unit": unit_name(history.grain)}
    words |= {"first": history.name(0), "last": history.name(-1)}
    quiet = _("Nothing is unusual in %(measures)s: no %(unit)s stands out, and no level has shifted.") % words
    reading = _("Each %(unit)s against its history from %(first)s to %(last)s, by %(measures)s.") % words
    spans = [
        {"from": history.starts[first].isoformat(), "to": history.starts[last].isoformat()} for first, last in gaps
    ]
    plan = study.plan([a.Bucket(history.time, history.grain)], measures, [history.span] * history.is_cut)
    facts = {"grain": history.grain, "outliers": outliers, "shifts": shifts, "gaps": spans}
    return Conclusion(sentences or [quiet], reading, plan, facts)


def _spike(history: History, measure: a.Expr, at: int, value: float, expected: float) -> str:
    study = history.study
    words = {"time": history.name(at), "measure": study.name_of(measure)}
    figures = {"value": study.figure(value, measure), "expected": study.figure(expected, measure)}
    return _("%(time)s stands out: %(measure)s was %(value)s, where about %(expected)s was usual.") % (words | figures)


def _shift(history: History, measure: a.Expr, shift: Shift) -> str:
    study = history.study
    words = {"time": history.name(shift.at), "measure": study.name_of(measure)}
    figures = {"before": study.figure(shift.before, measure), "after": study.figure(shift.after, measure)}
    if shift.is_gradual:
        return _("%(measure)s has drifted since about %(time)s, from %(before)s to %(after)s.") % (words | figures)
    return _("%(measure)s shifted at %(time)s, from about %(before)s to %(after)s.") % (words | figures)


def _gap(history: History, first: int, last: int) -> str:
    text = (
        _("There are no rows for %(first)s.") if first == last else _("There are no rows from %(first)s to %(last)s.")
    )
    return text % {"first": history.name(first), "last": history.name(last)}
