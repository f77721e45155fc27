"""Splits the difference between two sides of a cube among the segments that stand out: by volume, rate or mix."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from scipy import special

from analytics.analysis.measures import MAD_EFFICIENCY, Codes, Floats, Sums, deviation
from analytics.analysis.segments import (
    ALIKE,
    FALSE_ALARMS,
    GOOD_SHARE,
    MOST_SEGMENTS,
    ONE_TEST,
    Evidence,
    Found,
    Groups,
    Segment,
    cells_of,
    search,
)

Effect = Literal["volume", "rate", "mix"]
COMPARABLE = 1.25  # Totals within this factor of each other are taken to be of like periods or groups.
SWEEPS = 3
LEAST_EXPLAINED = 0.1  # Of the whole change. If the first segment has less, the change is a general one.
NEARLY_ALL = 0.8
LEAST_NOISE = 0.005  # Of a regular table's amounts.


@dataclass(frozen=True)
class Driver:
    segment: Segment
    effect: Effect
    focus: float
    baseline: float
    change: float  # What it adds to the whole measure.
    weights: tuple[float, float] = (0, 0)  # Its share of a rate's divisor, in focus and in the baseline.


def drivers_of_total(groups: Groups, focus: Sums, baseline: Sums, level: float | None = None) -> list[Driver]:
    """`level` is the ratio of the sides' lengths, if they are periods."""
    codes, evidence = groups.codes, _of_totals(focus, baseline, level)
    found = search(groups, _fitted_to_regular_rows(evidence, focus, baseline))
    is_general = evidence.level and is_beyond_chance(focus, baseline, is_rate=False)
    whole = abs(evidence.focus.sum() - (evidence.level or 1) * evidence.baseline.sum()) if is_general else 0
    drivers = []
    for each in found if found and abs(found[0].excess) >= LEAST_EXPLAINED * whole else ():
        now, before = (float(side.y[cells_of(codes, each.segment)].sum()) for side in (focus, baseline))
        drivers.append(Driver(each.segment, "volume", now, before, now - before))
    return _unexplained(drivers, codes, focus, baseline)


def members_that_differ(codes: Sequence[Codes], focus: Sums, baseline: Sums) -> list[Driver]:
    """Where a column has its own values in focus, as a station has its devices, those that make all the difference.

    They may be most of the focus, and then no search for what is odd within it would find them.
    """
    gap = focus.rate - baseline.rate
    for column, key in enumerate(codes):
        own = focus.by(key)
        members = np.flatnonzero(own.x)
        if len(members) < 2 or baseline.by(key).x[members].any():
            continue
        gaps = own.rates[members] - baseline.rate
        errors = np.sqrt(own.squares_about(baseline.rate)[members]) / np.abs(own.x[members])
        differs = (gaps / gap >= 1) & (gaps**2 > special.chdtri(1, FALSE_ALARMS / len(members)) * errors**2)
        others = focus.only(~np.isin(key, members[differs]))
        if 0 < differs.sum() <= MOST_SEGMENTS and others.x.sum() and (others.rate - baseline.rate) / gap < ALIKE:
            drivers = (_split(((column, int(code)),), key == code, focus, baseline) for code in members[differs])
            return sorted(drivers, key=lambda driver: -abs(driver.change))
    return []


def _unexplained(drivers: list[Driver], codes: Sequence[Codes], focus: Sums, baseline: Sums) -> list[Driver]:
    """Without those whose change lies mostly in the rows of earlier ones."""
    steps = steps_of(drivers, codes, focus, baseline)
    return [each for each, step in zip(drivers, steps, strict=True) if abs(step) >= abs(each.change) / 3]


def steps_of(drivers: list[Driver], codes: Sequence[Codes], focus: Sums, baseline: Sums) -> list[float]:
    """What each adds beyond the earlier ones, which is less than its change where they share rows."""
    steps, taken = [], np.zeros(len(focus.y), dtype=bool)
    for driver in drivers:
        own = cells_of(codes, driver.segment) & ~taken
        taken |= own
        is_total = driver.effect == "volume"
        steps.append(float((focus.y - baseline.y)[own].sum() if is_total else _split((), own, focus, baseline).change))
    return steps


def drivers_of_rate(groups: Groups, focus: Sums, baseline: Sums, scale: float = 1) -> list[Driver]:
    """A rate moves where segments' own rates do, or where segments of unlike rates gain or lose weight.

    `scale` is what the ratio is multiplied by, as a percentage is by 100.
    """
    codes = groups.codes

    def split(found: Found) -> Driver:
        return _split(found.segment, cells_of(codes, found.segment), focus, baseline)

    plain = focus.scaled(1 / scale), baseline.scaled(1 / scale)
    evidence = _of_rates(codes, *plain)
    sizes = np.abs(focus.x), np.abs(baseline.x)
    noise = sizes[0] + sizes[1] if _are_events(plain[0]) else focus.xx + baseline.xx
    by_rate = [driver for each in search(groups, evidence) if not _restates(driver := split(each), focus, baseline)]
    shifts = [
        each for each in search(groups, Evidence(*sizes, noise, level=None)) if _has_own_rate(codes, each, baseline)
    ]
    by_mix = [driver for each in shifts if (driver := split(each)).effect == "mix"]
    whole = abs(focus.rate - baseline.rate)
    general = whole * is_beyond_chance(focus, baseline, is_rate=True)
    kept = by_rate if by_rate and abs(by_rate[0].change) >= LEAST_EXPLAINED * general else []
    least = GOOD_SHARE * max([whole, *(abs(driver.change) for driver in kept)])
    for driver in by_mix:
        if abs(driver.change) >= least:
            kept = sorted([*kept, driver], key=lambda each: -abs(each.change))
    return _unexplained(kept[:MOST_SEGMENTS], codes, focus, baseline)


def is_beyond_chance(focus: Sums, baseline: Sums, is_rate: bool) -> bool:
    """Whether the two sides as wholes differ by more than their noise."""
    if is_rate:
        variance = sum(side.squares_about(side.rate).sum() / side.x.sum() ** 2 for side in (focus, baseline))
        return bool((focus.rate - baseline.rate) ** 2 > ONE_TEST * variance)
    variance = _fitted_to_regular_rows(Evidence(focus.y, baseline.y, focus.yy + baseline.yy), focus, baseline).noise
    return bool((focus.y.sum() - baseline.y.sum()) ** 2 > ONE_TEST * variance.sum())


def _fitted_to_regular_rows(evidence: Evidence, focus: Sums, baseline: Sums) -> Evidence:
    """With a row for each store and month, the number of rows is no matter of chance, and a row's size is no noise.

    The noise is then how much the typical cell moves against the others.
    """
    usual = [np.median(side.rows) for side in (focus, baseline)]
    regular = (focus.rows == usual[0]) & (baseline.rows == usual[1]) & (evidence.focus > 0) & (evidence.baseline > 0)
    if regular.sum() < max(4, NEARLY_ALL * len(regular)):
        return evidence
    sizes = evidence.sizes or (np.ones(len(regular)),) * 2
    moves = np.log((evidence.focus * sizes[1])[regular] / (evidence.baseline * sizes[0])[regular])
    # Few cells give a poor estimate, so it is widened as Student's t is.
    doubt = special.stdtrit(max(MAD_EFFICIENCY * len(moves), 2), 0.999) / special.ndtri(0.999)
    share = max(doubt * deviation(moves) / np.sqrt(2), LEAST_NOISE)
    return replace(evidence, noise=share**2 * (evidence.focus**2 + evidence.baseline**2))


def _of_totals(focus: Sums, baseline: Sums, level: float | None) -> Evidence:
    if min(focus.y.min(), baseline.y.min()) >= 0:
        are_alike = 1 / COMPARABLE <= focus.y.sum() / (baseline.y.sum() or 1) <= COMPARABLE
        return Evidence(focus.y, baseline.y, focus.yy + baseline.yy, level=level or (1 if are_alike else None))
    # A ratio needs positive amounts. With the same amount added to both sides, it tests their difference.
    scale = np.sqrt(focus.yy.sum() * focus.rows.sum() / (baseline.yy.sum() * baseline.rows.sum() or 1))
    squares, rows = focus.yy + scale**2 * baseline.yy, focus.rows + baseline.rows
    noise = np.maximum(squares, rows * squares.sum() / rows.sum())
    added = noise * 10 * np.max((np.abs(focus.y) + scale * np.abs(baseline.y)) / noise)
    return Evidence(focus.y + added, scale * baseline.y + added, noise)


def _of_rates(codes: Sequence[Codes], focus: Sums, baseline: Sums) -> Evidence:
    x_focus, x_baseline = np.abs(focus.x), np.abs(baseline.x)
    rates = np.concatenate([side.y[side.x != 0] / np.abs(side.x[side.x != 0]) for side in (focus, baseline)])
    lift = 10 * np.abs(rates).max() if rates.min() < 0 else 0.0  # Raised alike, rates differ as much as before.
    y_focus, y_baseline = np.maximum(focus.y + lift * x_focus, 0), np.maximum(baseline.y + lift * x_baseline, 0)
    spread = baseline.squares_about(baseline.rate).sum() / (y_baseline.sum() or 1)
    usual = _usual_rates(codes, y_baseline, x_baseline, spread)
    noise = baseline.squares_about(usual - lift) + focus.squares_about(usual - lift)
    evidence = Evidence(y_focus, y_baseline, noise, (x_focus * usual, x_baseline * usual))
    if _are_events(focus) and _are_events(baseline):
        return replace(evidence, noise=(y_focus + y_baseline) * _typical_spread(baseline))
    return _fitted_to_regular_rows(evidence, focus, baseline)


def _are_events(side: Sums) -> bool:
    """Whether rows count events out of trials. Such a row may sum up millions, so its size is no measure of noise."""
    are_whole = np.allclose(side.y, side.y.round(), rtol=1e-12) and not np.mod(side.x, 1).any()
    return are_whole and bool(np.all((side.y >= 0) & (side.y.round() <= side.x)))


def _typical_spread(side: Sums) -> float:
    """The variance of counts over their mean, in the typical cell: one that was already unsteady hides no change."""
    repeated = (side.rows > 1) & (side.y > 0)
    if not repeated.any():
        return 1.0
    rows, squares = side.rows[repeated], side.squares_about(side.rates)[repeated]
    return max(1.0, float(np.median(squares / special.chdtri(rows - 1, 0.5) / (side.y[repeated] / rows))))


def _usual_rates(codes: Sequence[Codes], y: Floats, x: Floats, spread: float) -> Floats:
    """The overall rate, times a factor for each value. A factor is believed as far as it exceeds the noise."""
    rates = np.full(len(y), y.sum() / x.sum())
    for key in [*codes] * SWEEPS if y.sum() else ():
        seen, expected = np.bincount(key, y), np.bincount(key, x * rates)
        known = expected > 0
        excess = ((seen - expected)[known] ** 2 / expected[known]).sum() - spread * (known.sum() - 1)
        if excess > 0:
            prior = max(spread * expected.sum() / excess, 1e-9 * expected.sum())
            rates = rates * ((seen + prior) / (expected + prior))[key]
    return rates


def _split(segment: Segment, cells: NDArray[np.bool_], focus: Sums, baseline: Sums) -> Driver:
    now, before, others = focus.only(cells), baseline.only(cells), baseline.only(~cells)
    weight, weight_before = now.x.sum() / focus.x.sum(), before.x.sum() / baseline.x.sum()
    weights = float(weight), float(weight_before)
    if not weight_before:
        return Driver(segment, "rate", now.rate, np.nan, weight * (now.rate - baseline.rate), weights)
    by_rate = weight * (now.rate - before.rate) if weight else 0.0
    by_mix = (weight - weight_before) * (before.rate - others.rate) if others.x.sum() else 0.0
    effect: Effect = "rate" if abs(by_rate) >= abs(by_mix) else "mix"
    return Driver(segment, effect, now.rate, before.rate, by_rate + by_mix, weights)


def _restates(driver: Driver, focus: Sums, baseline: Sums) -> bool:
    """Whether it is nearly all the rows, and has no more than their share of the change."""
    return driver.weights[0] > NEARLY_ALL and abs(driver.change) < 1.1 * driver.weights[0] * abs(
        focus.rate - baseline.rate
    )


def _has_own_rate(codes: Sequence[Codes], found: Found, baseline: Sums) -> bool:
    """Whether the segment's rate differs from the others' by more than noise: if not, its weight is of no account."""
    cells = cells_of(codes, found.segment)
    own, others = baseline.only(cells), baseline.only(~cells)
    return bool(own.x.sum() and others.x.sum()) and is_beyond_chance(own, others, is_rate=True)
