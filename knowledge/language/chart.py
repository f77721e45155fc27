"""A chart parser: from the phrases that single words make, every larger phrase that a grammar allows.

Nothing is thrown away because something else matched first. Each phrase has a cost, the sum of its parts' and its
rule's, and whoever reads the chart chooses among them.
"""

import heapq
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count, product
from typing import Any, NamedTuple, TypeVar

MOST_READINGS = 10  # Of one kind, for one stretch of words.
MOST_STEPS = 20_000
P = TypeVar("P", bound="Phrase")
Maker = TypeVar("Maker", bound=Callable[..., Any])


@dataclass(slots=True, eq=False)
class Phrase:
    """The tokens from `start` up to `end`, read as a `kind` of thing."""

    kind: str
    start: int
    end: int
    value: Any = None
    cost: float = 0
    parts: tuple["Phrase", ...] = ()
    rule: "Rule | None" = None

    def walk(self) -> Iterator["Phrase"]:
        yield self
        for part in self.parts:
            yield from part.walk()


class Costed(NamedTuple):
    """What a rule returns for a reading that costs more than the rule itself."""

    value: Hashable
    cost: float


class TooInvolved(Exception):
    """The text has more readings than are worth building."""


@dataclass(frozen=True)
class Rule:
    kind: str
    pattern: str
    make: Callable[..., Any]
    cost: float


@dataclass
class _Node:
    following: dict[str, "_Node"] = field(default_factory=dict)
    rules: list[tuple[Rule, tuple[str, ...]]] = field(default_factory=list)


class Grammar:
    """Rules are functions under patterns:

        @grammar.rule("DATE", "month:MONTH day:NUMBER", "day:NUMBER OF? month:MONTH")
        def day_of_month(given, month, day): ...

    `A|B` is either kind, `?` makes a part optional, and `name:` passes the part's value as that argument. The
    function returns the phrase's value, a list of values if it has several, or None if it has none.
    """

    def __init__(self) -> None:
        self.rules: list[Rule] = []
        self._root = _Node()

    def rule(self, kind: str, *patterns: str, cost: float = 0) -> Callable[[Maker], Maker]:
        def register(make: Maker) -> Maker:
            for pattern in patterns:
                self._add(Rule(kind, pattern, make, cost))
            return make

        return register

    def same(self, kind: str, *patterns: str, cost: float = 0) -> None:
        """Rules whose phrase has the value of the part that is named `it`."""
        self.rule(kind, *patterns, cost=cost)(lambda _, it: it)

    def _add(self, rule: Rule) -> None:
        self.rules.append(rule)
        for sequence in product(*map(_options, rule.pattern.split())):
            node, present = self._root, [part for part in sequence if part]
            for _, kind in present:
                node = node.following.setdefault(kind, _Node())
            node.rules.append((rule, tuple(name for name, _ in present)))

    def parse(self, words: Iterable[Phrase], given: Any = None) -> list[Phrase]:
        """The words and all that they make. `given` is passed to every rule."""
        starting: dict[int, list[Phrase]] = defaultdict(list)
        for word in words:
            starting[word.start].append(word)
        chart: dict[int, dict[str, list[Phrase]]] = {}
        steps = count()
        # From the end, so that everything that can follow a phrase is known when the phrase is.
        for start in sorted(starting, reverse=True):
            chart[start] = self._from(starting[start], chart, given, steps)
        return [phrase for kinds in chart.values() for phrases in kinds.values() for phrase in phrases]

    def _from(
        self, words: list[Phrase], chart: dict[int, dict[str, list[Phrase]]], given: Any, steps: Iterator[int]
    ) -> dict[str, list[Phrase]]:
        found: dict[str, list[Phrase]] = defaultdict(list)
        seen: dict[tuple[str, int], list[Hashable]] = defaultdict(list)
        agenda = [(word.cost, next(steps), word) for word in words]
        heapq.heapify(agenda)
        while agenda:
            _, step, phrase = heapq.heappop(agenda)
            if step > MOST_STEPS:
                raise TooInvolved
            values = seen[phrase.kind, phrase.end]
            if len(values) >= MOST_READINGS or phrase.value in values:
                continue
            values.append(phrase.value)
            found[phrase.kind].append(phrase)
            if node := self._root.following.get(phrase.kind):
                for made in _completions(node, (phrase,), chart, given):
                    heapq.heappush(agenda, (made.cost, next(steps), made))
        return found


def _options(element: str) -> list[tuple[str, str] | None]:
    name, _, kinds = element.removesuffix("?").rpartition(":")
    return [*((name, kind) for kind in kinds.split("|")), *([None] if element.endswith("?") else [])]


def _completions(
    node: _Node, parts: tuple[Phrase, ...], chart: dict[int, dict[str, list[Phrase]]], given: Any
) -> Iterator[Phrase]:
    for rule, names in node.rules:
        made = rule.make(given, **{name: part.value for name, part in zip(names, parts, strict=True) if name})
        if made is None:
            continue
        cost = rule.cost + sum(part.cost for part in parts)
        for each in made if isinstance(made, list) else [made]:
            value, extra = each if isinstance(each, Costed) else (each, 0)
            yield Phrase(rule.kind, parts[0].start, parts[-1].end, value, cost + extra, parts, rule)
    if node.following:
        for kind, phrases in chart.get(parts[-1].end, {}).items():
            if following := node.following.get(kind):
                for phrase in phrases:
                    yield from _completions(following, (*parts, phrase), chart, given)


def longest(phrases: Iterable[P]) -> list[P]:
    """From left to right, the longest phrase and then the longest after it; of equals, the cheapest."""
    chosen: list[P] = []
    for phrase in sorted(phrases, key=lambda each: (each.start, -each.end, each.cost)):
        if not chosen or phrase.start >= chosen[-1].end:
            chosen.append(phrase)
    return chosen
