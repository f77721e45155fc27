"""Searches a cube for the few segments that moved differently from everything else.

A segment fixes the values of up to three columns. It is scored by a likelihood ratio: does its amount divide
between focus and baseline as the other rows' does? The score is scaled by the noise, and must pass a bar.
The chance of a false alarm is shared out among all segments by their size, so searching more finds no more by chance.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np
from numpy.typing import NDArray
from scipy import sparse, special

from analytics.analysis.measures import Codes, Floats

Segment = tuple[tuple[int, int], ...]  # Each column's place, with the code of its value.

MOST_COLUMNS = 3
MOST_SEGMENTS = 5
LEADERS = 20  # Of one column, and of two. Segments of three are looked for within the leading pairs.
ROUNDING = 1e-9
FALSE_ALARMS = 0.02  # The chance that one search of pure noise names something.
# Beside the first segment, a later one matters if its excess is a good part of that one's, or if it moved as far.
GOOD_SHARE = 0.2
LEAST_SHARE, AS_FAR = 0.01, 0.75
ONE_TEST = float(special.chdtri(1, 0.01))  # The bar for a segment that was not searched for.
ALIKE = 1 / 3  # Rows that moved this part of a segment's way, or more, moved with it.
TIE = 0.9
CELLS_FOR_SCATTER = 20
FOCUS, BASELINE, FOCUS_SIZE, BASELINE_SIZE, NOISE = range(5)


@dataclass(frozen=True)
class Evidence:
    """For each cell of a cube. Amounts are never negative."""

    focus: Floats
    baseline: Floats
    noise: Floats  # The variance of the two amounts together.
    # For a rate, what each side's amount would be at the usual rates. Totals have no sizes.
    sizes: tuple[Floats, Floats] | None = None
    # The ratio that would mean no change, if it is known. A segment must then have changed more than the rest has.
    level: float | None = 1


@dataclass(frozen=True)
class Found:
    segment: Segment
    score: float
    excess: float  # Its amount in focus, less what it would be had it moved with the rest.
    share: float  # Its part of the amounts that are searched.
    move: float = 0  # The logarithm of how many times as far as the rest it moved.


@np.errstate(divide="ignore", invalid="ignore", over="ignore")  # Empty groups score nothing.
def search(groups: "Groups", evidence: Evidence) -> list[Found]:
    """The likeliest first. Each is looked for among the cells that the earlier ones leave."""
    searcher, found = Searcher(evidence, groups), list[Found]()
    while len(found) < MOST_SEGMENTS and (best := searcher.best()):
        best = replace(best, move=searcher.move_of(best.segment))
        if found and not _matters(best, found[0]):
            break
        found.append(best)
        searcher.set_aside(best.segment)
    return found


def _matters(later: Found, first: Found) -> bool:
    share = abs(later.excess / first.excess) if first.excess else 1
    return share >= GOOD_SHARE or (share >= LEAST_SHARE and later.move / first.move >= AS_FAR)


def cells_of(codes: Sequence[Codes], segment: Segment) -> NDArray[np.bool_]:
    return np.logical_and.reduce([codes[column] == code for column, code in segment])


class Groups:
    """Every segment of one column or of two that a cube has, with the cells that lie in each."""

    def __init__(self, codes: Sequence[Codes], trust: Sequence[float] = ()) -> None:
        self.trust = trust or [1] * len(codes)  # What each column's score counts for, when segments compete.
        self.codes, self.counts = codes, [int(each.max(initial=0)) + 1 for each in codes]
        self.columns = [each for width in (1, 2) for each in combinations(range(len(codes)), width)]
        keys = [self._keys(columns) for columns in self.columns]
        self.starts = np.cumsum([0, *(int(each.max()) + 1 for each in keys)])
        self.keys = np.array(keys, dtype=np.int32) + self.starts[:-1, None].astype(np.int32)

    def _keys(self, columns: tuple[int, ...]) -> Codes:
        keys = self.codes[columns[0]]
        if len(columns) == 1:
            return keys
        keys = keys * self.counts[columns[1]] + self.codes[columns[1]]
        is_sparse = self.counts[columns[0]] * self.counts[columns[1]] > len(keys)
        return np.unique(keys, return_inverse=True)[1] if is_sparse else keys

    def sums(self, amounts: Floats, cells: NDArray[np.intp] | slice = slice(None)) -> Floats:
        """For each segment, in one product of matrices."""
        keys = self.keys[:, cells].T
        places = (np.ones(keys.size), keys.ravel(), np.arange(0, keys.size + 1, len(self.columns)))
        return amounts @ sparse.csr_array(places, shape=(len(keys), self.starts[-1]))

    def segment(self, group: int) -> Segment:
        grouping = int(np.searchsorted(self.starts, group, side="right")) - 1
        cell = int(np.argmax(self.keys[grouping] == group))
        return tuple((column, int(self.codes[column][cell])) for column in self.columns[grouping])


class Searcher:
    def __init__(self, evidence: Evidence, groups: Groups) -> None:
        self.evidence, self.codes = evidence, groups.codes
        sizes = evidence.sizes or (np.zeros_like(evidence.focus),) * 2
        self.cells = np.array([evidence.focus, evidence.baseline, *sizes, evidence.noise])
        self.total = self.cells.sum(axis=1, keepdims=True)
        self.groups = groups
        self.sums = groups.sums(self.cells)

    def set_aside(self, segment: Segment) -> None:
        gone = np.flatnonzero(cells_of(self.codes, segment))
        left = self.sums - self.groups.sums(self.cells[:, gone], gone)
        self.sums = np.where(left > ROUNDING * self.sums, left, 0)
        self.cells[:, gone] = 0
        self.total = self.cells.sum(axis=1, keepdims=True)

    def move_of(self, segment: Segment) -> float:
        own = self._sum_of(segment)
        return self._move(own, np.maximum(self.total - own, 0))

    def _move(self, sums: Floats, against: Floats) -> float:
        return np.log(_ratio(self._sides(sums)) / _ratio(self._sides(against)))[0]

    def best(self) -> Found | None:
        if min(self.total[FOCUS, 0], self.total[BASELINE, 0]) <= 0:
            return None
        scored, first_pair = self._scores(self.sums), self.groups.starts[len(self.codes)]
        tried = list(self._leaders(scored, 0, first_pair))
        pairs = list(self._leaders(scored, first_pair, self.groups.starts[-1]))
        tried += pairs
        tried += [found for pair in pairs for found in self._refined(pair.segment)]
        tried = [each for each in tried if self._trust(each.segment)]
        leader = max(tried, key=self._merit, default=None)
        if leader is None or leader.score <= 0:
            return None
        # Where the other cells scatter more than their rows explain, so much more is asked of every segment.
        scatter = self._scatter(leader.segment)
        best = max(tried, key=lambda each: self._merit(each, scatter) * self._trust(each.segment))
        return self._widened(best, scatter) if self._merit(best, scatter) > 0 else None

    def _trust(self, segment: Segment) -> float:
        return min(self.groups.trust[column] for column, _code in segment)

    def _widened(self, found: Found, scatter: float) -> Found:
        """A column is dropped if the rows that it shuts out have moved the same way, if not as far."""
        own, wider = self._sum_of(found.segment), []
        for parent in filter(None, combinations(found.segment, len(found.segment) - 1)):
            whole = self._sum_of(parent)
            shut_out, rest = np.maximum(whole - own, 0), np.maximum(self.total - whole, 0)
            is_alike = self._move(shut_out, rest) / self._move(own, rest) >= ALIKE
            if self._contrast(shut_out, rest)[0] / scatter > ONE_TEST and is_alike:
                wider += [each for each in [Found(parent, *self._scores(whole)[:, 0])] if each.score]
        return self._widened(max(wider, key=lambda each: each.score), scatter) if wider else found

    def _sum_of(self, segment: Segment) -> Floats:
        return self.cells[:, cells_of(self.codes, segment)].sum(axis=1, keepdims=True)

    def _merit(self, found: Found, scatter: float = 1) -> float:
        """By how much it passes its bar."""
        groupings = MOST_COLUMNS * math.comb(len(self.codes), len(found.segment))
        return found.score / scatter - special.chdtri(1, FALSE_ALARMS * found.share / groupings)

    def _leaders(self, scored: Floats, start: int, end: int) -> Iterator[Found]:
        scores = scored[0, start:end]
        for group in start + np.argsort(-scores)[: min(LEADERS, np.count_nonzero(scores))]:
            yield Found(self.groups.segment(group), *scored[:, group])

    def _refined(self, pair: Segment) -> Iterator[Found]:
        """For each further column, its best value within the pair."""
        inside = np.flatnonzero(cells_of(self.codes, pair))
        starts = self.groups.starts[: len(self.codes) + 1]
        keys = self.groups.keys[: len(self.codes), inside].ravel()
        amounts = np.tile(self.cells[:, inside], len(self.codes))
        scored = self._scores(np.array([np.bincount(keys, each, starts[-1]) for each in amounts]))
        for column in set(range(len(self.codes))) - dict(pair).keys():
            code = int(np.argmax(scored[0, starts[column] : starts[column + 1]]))
            yield Found(tuple(sorted((*pair, (column, code)))), *scored[:, starts[column] + code])

    def _scores(self, inside: Floats) -> Floats:
        """Of each group against all other cells: its score, which is 0 unless it is the odd one, excess and share."""
        outside = np.maximum(self.total - inside, 0)
        own, rest = self._sides(inside), self._sides(outside)
        share = _amount(inside) / _amount(self.total)
        level = self.evidence.level
        moved_more = np.abs(np.log(_ratio(own) / (level or 1))) > np.abs(np.log(_ratio(rest) / (level or 1)))
        # Of two halves that are each other's opposite, the one that moved more is named.
        oddness = np.where(moved_more, 1, 0 if level else (share < 0.5) * TIE)
        excess = own[FOCUS] - _ratio(rest) * own[BASELINE] * own[FOCUS_SIZE] / own[BASELINE_SIZE]
        is_part = (share > 0) & (share < 1 - ROUNDING)
        return np.nan_to_num([self._contrast(inside, outside) * oddness * is_part, excess, share])

    def _contrast(self, one: Floats, other: Floats) -> Floats:
        """The likelihood ratio for their having moved differently, over the noise."""
        overall = _ratio(self._sides(one + other))
        deviance = _deviance(self._sides(one), overall) + _deviance(self._sides(other), overall)
        return np.nan_to_num(deviance / self._spread(one), posinf=0)

    def _spread(self, sums: Floats) -> Floats:
        """The variance for each unit of amount. A few rows cannot show that theirs is below the usual."""
        return np.fmax(sums[NOISE] / _amount(sums), self.total[NOISE] / _amount(self.total))

    def _sides(self, sums: Floats) -> Floats:
        sides = sums[:NOISE].copy()
        if self.evidence.sizes is None:
            sides[FOCUS_SIZE:] = 1
        else:  # A group that the baseline lacks is held against the whole baseline.
            is_new = sides[BASELINE_SIZE] <= ROUNDING * self.total[BASELINE_SIZE]
            sides[BASELINE::2] = np.where(is_new, self.total[BASELINE:NOISE:2], sides[BASELINE::2])
        return sides

    def _scatter(self, segment: Segment) -> float:
        """How much more the typical cell outside the segment strays than noise would have it."""
        others = self.cells[:, ~cells_of(self.codes, segment)]
        share = _focus_share(self._sides(others), _ratio(self._sides(others.sum(axis=1, keepdims=True))))
        amount, spread = _amount(others), self._spread(others)
        strays = (others[FOCUS] - amount * share) ** 2 / (amount * share * (1 - share) * spread)
        usable = (amount * np.minimum(share, 1 - share) >= spread) & np.isfinite(strays)
        # Where most cells are too small to tell, the large ones are those of other causes.
        if usable.sum() < CELLS_FOR_SCATTER or amount[usable].sum() < amount.sum() / 2:
            return 1.0
        return max(1.0, np.median(strays[usable]) / special.chdtri(1, 0.5))


def _amount(sums: Floats) -> Floats:
    return sums[FOCUS] + sums[BASELINE]


def _ratio(sides: Floats) -> Floats:
    return sides[FOCUS] * sides[BASELINE_SIZE] / (sides[BASELINE] * sides[FOCUS_SIZE])


def _focus_share(sides: Floats, ratio: Floats) -> Floats:
    return ratio * sides[FOCUS_SIZE] / (ratio * sides[FOCUS_SIZE] + sides[BASELINE_SIZE])


def _deviance(sides: Floats, ratio: Floats) -> Floats:
    amount, share = sides[FOCUS] + sides[BASELINE], _focus_share(sides, ratio)
    return 2 * (special.kl_div(sides[FOCUS], amount * share) + special.kl_div(sides[BASELINE], amount * (1 - share)))
