"""Finds the cheapest readings of a question."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from typing import Any

from analytics.planners.builtin import costs
from analytics.planners.builtin.draft import Draft, Scene
from analytics.planners.builtin.fragments import LINKS, Unfit, Word
from analytics.planners.builtin.grammar import grammar
from analytics.planners.builtin.lattice import Lattice
from knowledge.language.chart import Phrase, TooInvolved

MOST_COVERS = 24
MOST_DRAFTS = 40
MOST_READINGS = 12
_FRAGMENTS = {
    *("THINGS", "ASKED", "GROUP", "GROUPS", "MEASURE", "BASIS", "COND", "RANK", "FUNCTION", "AVERAGED", "IN_UNIT"),
    *("SHARE", "RUNNING", "MOVING", "CHANGED", "AGAINST", "FROM_TO", "TREND", "GOING_BY", "DROPPED", "REPLACED"),
    *("NEW_TOPIC", "INSTEAD", "ALSO", "ONLY", "AGAIN", "SPLIT", "TOGETHER", "WHOLE", "EVER", "COMPARE", "DETAILS"),
    *("THAN_NORM", "ENDS", "HOW_MUCH", "SKIP_EMPTY", "SKIP_BLANK", "BOTH", "BEYOND", "NO_SUCH_DATE"),
}
_HEADS = {
    "EACH",
    "WHICH",
    "HOW_MANY",
    "COUNT",
    "LIST",
    "AMOUNT",
    "TOTAL",
    "ALL",
    "DISTINCT",
    "ONES",
    "CURRENCY",
    "TIMES",
}
_COSTS = {
    **dict.fromkeys(_FRAGMENTS, costs.FRAGMENT),
    **dict.fromkeys(_HEADS, costs.FRAGMENT + costs.ALONE),
    **dict.fromkeys(LINKS, costs.LINK),
    **dict.fromkeys(("FROM", "TO"), costs.CLOSE),
    **dict.fromkeys(("OVER", "CLASSIFIER"), costs.UNLIKELY),
}
Cover = tuple[Phrase, ...]


@dataclass(frozen=True, eq=False)
class Reading:
    made: Any  # What the builder made of the draft: a plan, as a rule.
    cost: float
    draft: Draft

    @property
    def strain(self) -> float:
        """What it costs beyond the plain price of its fragments."""
        return self.cost - self.padding - sum(min(_COSTS[each.kind], costs.FRAGMENT) for each in self.draft.cover)

    @property
    def padding(self) -> float:
        """The cost of its words that say nothing."""
        return costs.LINK * sum(word.kind == "FILLER" for word in self.draft.words)

    @property
    def is_plain(self) -> bool:
        """Whether it takes every word in its first sense, and every step as usual."""
        is_exact = all(word.kind == "FILLER" or word.own_cost < costs.AS_GOOD for word in self.draft.words)
        return is_exact and all(step.is_usual for step in self.draft.steps)

    @property
    def guesses(self) -> list[Word]:
        return [word for word in self.draft.words if word.is_guess]


@dataclass
class Outcome:
    lattice: Lattice
    readings: list[Reading] = field(default_factory=list)  # Cheapest first, no two alike.
    failures: list[tuple[float, Unfit]] = field(default_factory=list)

    @cached_property
    def clear(self) -> Reading | None:
        """The cheapest reading, if it needs no guess and leads by the margin."""
        if not self.readings:
            return None
        best, *others = self.readings
        is_rivalled = any(other.cost - best.cost < costs.MARGIN and not other.guesses for other in others)
        is_second_best = any(best.cost - cost > costs.MARGIN for cost, _ in self.failures)
        is_doubtful = best.guesses or best.draft.doubts or best.strain > costs.STRAINED
        return None if is_doubtful or is_rivalled or is_second_best else best


def search(text: str, scene: Scene, make: Callable[[Draft], Any], is_lenient: bool = False) -> Outcome:
    """Runs drafts from the cheapest up, and stops once no other could change what is said."""
    last = scene.focus and scene.focus.plan
    lattice = Lattice(text, scene.context, scene.schema, (*last.show, *last.by, *last.where) if last else ())
    outcome = Outcome(lattice)
    try:
        _try(outcome, lattice.read(lambda words: senses_of(words, scene)), scene, make)
        if is_lenient and all(each.guesses or each.strain > costs.LEFT_OUT for each in outcome.readings):
            _try(outcome, lattice.leniently(), scene, make)
    except TooInvolved:
        outcome.failures.append((0, Unfit("too_involved")))
    return outcome


def _try(outcome: Outcome, words: list[Word], scene: Scene, make: Callable[[Draft], Any]) -> None:
    lattice, order = outcome.lattice, count()
    phrases = grammar.parse(words, scene.schema)
    hints = lattice.hints
    waiting: list[tuple[float, int, float, Cover, tuple[int, ...]]] = [
        (cost, next(order), cost, cover, ()) for cost, cover in covers(phrases, len(lattice.tokens))
    ]
    if not waiting:
        outcome.failures.append((0, Unfit("misplaced", _stumbling_block(phrases, lattice))))
    for _ in range(MOST_DRAFTS):
        if not waiting or _is_settled(outcome, waiting[0][0]):
            break
        least, _order, start, cover, picks = heapq.heappop(waiting)
        draft = Draft(scene, cover, hints, picks)
        try:
            _keep(outcome, Reading(make(draft), start + draft.cost, draft))
        except Unfit as unfit:
            outcome.failures.append((max(least, start + draft.cost), unfit))
        for cost, other in draft.others:
            heapq.heappush(waiting, (start + cost, next(order), start, cover, other))


def _keep(outcome: Outcome, reading: Reading) -> None:
    readings = sorted((*outcome.readings, reading), key=lambda each: each.cost)
    outcome.readings = [
        each for at, each in enumerate(readings) if all(other.made != each.made for other in readings[:at])
    ]


def _is_settled(outcome: Outcome, next_cost: float) -> bool:
    readings = outcome.readings
    has_enough = len(readings) >= MOST_READINGS and next_cost >= readings[MOST_READINGS - 1].cost
    return has_enough or bool(readings and next_cost - readings[0].cost >= costs.WEIGHED_WITHIN)


def covers(phrases: Sequence[Phrase], length: int) -> list[tuple[float, Cover]]:
    """The cheapest ways to account for every token, cheapest first."""
    starting = defaultdict(list)
    for phrase in phrases:
        if phrase.kind in _COSTS:
            starting[phrase.start].append(phrase)
    onwards: dict[int, list[tuple[float, Cover]]] = {length: [(0, ())]}
    for start in sorted(starting, reverse=True):
        found = [
            (_cost_of(each) + cost, each, rest) for each in starting[start] for cost, rest in onwards.get(each.end, ())
        ]
        found.sort(key=lambda each: each[0])
        kept: dict[Any, tuple[float, Cover]] = {}
        for cost, phrase, rest in found:
            if len(kept) == MOST_COVERS or cost > found[0][0] + costs.WEIGHED_WITHIN + costs.MARGIN:
                break
            # Covers that differ only in their small words say the same.
            said = tuple((each.kind, id(each.value)) for each in (phrase, *rest) if each.kind not in LINKS)
            kept.setdefault(said, (cost, (phrase, *rest)))
        onwards[start] = list(kept.values())
    return onwards.get(0, []) if length else []


def _cost_of(fragment: Phrase) -> float:
    """A unit of time on its own is seldom something to list: the "hours" of "hours logged"."""
    is_a_bare_unit = (
        fragment.kind == "THINGS" and fragment.value.noun and not (fragment.value.noun.table or fragment.value.pointer)
    )
    return _COSTS[fragment.kind] + fragment.cost + costs.ALONE * bool(is_a_bare_unit)


def _stumbling_block(phrases: Sequence[Phrase], lattice: Lattice) -> str:
    """The first word past which no cover gets."""
    reached = {0}
    for phrase in sorted(phrases, key=lambda each: each.start):
        if phrase.kind in _COSTS and phrase.start in reached:
            reached.add(phrase.end)
    words = [word for word in lattice.words if word.start == max(reached)]
    return max(words, key=lambda word: word.end).text if words else ""


def senses_of(words: str, scene: Scene) -> Iterator[tuple[str, Any, bool]]:
    """What some words mean as one phrase, so that a term can stand for them."""
    lattice = Lattice(words, replace(scene.context, labels={}), scene.schema)
    phrases = grammar.parse(lattice.read(lambda _: ()), scene.schema)
    whole = [
        each
        for each in phrases
        if each.kind in ("MEASURE", "COND", "NOUN", "TIME", "VALUE")
        and (each.start, each.end) == (0, len(lattice.tokens))
    ]
    whole += [] if whole else _described_things(phrases, len(lattice.tokens))
    for phrase in whole:
        if phrase.cost < min(min(each.cost for each in whole) + costs.MARGIN, costs.LEFT_OUT):
            yield phrase.kind, phrase.value, any(isinstance(part, Word) and part.is_guess for part in phrase.walk())


def _described_things(phrases: list[Phrase], length: int) -> list[Phrase]:
    """ "A customer with 4 or more orders" as a noun that carries its conditions."""
    for _cost, cover in covers(phrases, length)[:3]:
        things = [each.value for each in cover if each.kind == "THINGS" and (each.value.noun or each.value.marks)]
        tests = tuple(each.value for each in cover if each.kind == "COND")
        if (
            len(things) == 1
            and all(each.kind in (*LINKS, "THINGS", "COND", "TOGETHER") for each in cover)
            and (tests or things[0].where)
        ):
            return [Phrase("DESCRIBED", 0, length, replace(things[0], where=(*things[0].where, *tests)), 0, cover)]
    return []
