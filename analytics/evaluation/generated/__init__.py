"""The generated suite for the demo: storylines (`stories.yaml`) filled in with drawn values (`slots.yaml`).

Its reference SQL is plain text in those files, and owes nothing to the built-in planner. It reads the session's
clock and holds no rows, so it fits the demo whenever that was made and at any size.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import cycle, product
from pathlib import Path
from random import Random
from typing import Any

import yaml

from analytics.evaluation.chains import Chain, ChainTurn, Suite
from analytics.sources.demo.simulation import TABLE
from knowledge.dictionary import Condition

NAME = "Generated suite for the demo"
DEFAULT_SEED = 1
LANGUAGES = ("en", "zh")
CHAINS_BY_LENGTH = {3: 100, 4: 60, 5: 40}
LONG_SESSIONS, LONG_LENGTHS, LONG_CATEGORY = 100, (18, 25), "long_session"

Entry = dict[str, Any]

_SLOT = re.compile(r"\{(?P<name>(?P<pool>[a-z_]+)\d?)\}")
_CHOICE = re.compile(r"\[([^\[\]]*)\]")


def generate_suite(seed: int = DEFAULT_SEED) -> Suite:
    random = Random(seed)
    lengths = [length for length, count in CHAINS_BY_LENGTH.items() for _ in range(count)]
    random.shuffle(lengths)
    kinds = cycle(product(LANGUAGES, _load("stories")))
    drafts = []
    for length, (language, category) in zip(lengths, kinds, strict=False):
        story = random.choice(_load("stories")[category])
        drafts.append((category, language, list(_Telling(random, language).steps(story[:length]))))
    for _, language in zip(range(LONG_SESSIONS), cycle(LANGUAGES)):
        drafts.append((LONG_CATEGORY, language, _long_session(random, language)))
    chains = (
        Chain(id=f"generated-{number:03}", category=category, language=language, generated=True, turns=tuple(steps))
        for number, (category, language, steps) in enumerate(drafts, 1)
    )
    return Suite(NAME, tuple(chains))


def _long_session(random: Random, language: str) -> list[ChainTurn]:
    """One topic after another, under a constraint that opens the session and often a second after the first topic."""
    length = random.randint(*LONG_LENGTHS)
    subjects = random.sample(sorted(_load("slots")["constraints"]), random.randint(1, 2))
    # A question about the day shift would contradict a lock on the night shift, and rightly be asked back.
    stories = [story for group in _load("stories").values() for story in group if not _draws_on(story, subjects)]
    steps: list[ChainTurn] = []
    constraints: list[Condition] = []
    for number, story in enumerate(cycle(random.sample(stories, len(stories)))):
        if number < len(subjects):
            constraint = random.choice(_load("slots")["constraints"][subjects[number]])
            steps.append(ChainTurn(question=_Telling(random, language).worded(constraint)))
            constraints.append(Condition(TABLE, constraint["sql"]))
        turns = 3 if number == 0 else random.randint(3, 5)
        steps += _Telling(random, language, constraints).steps(story[:turns], changes_topic=number > 0)
        if len(steps) >= length:
            break
    return steps[:length]


class _Telling:
    """One storyline in one language. A slot keeps its value throughout, and its wording varies."""

    def __init__(self, random: Random, language: str, constraints: Sequence[Condition] = ()) -> None:
        self.random, self.language, self.constraints = random, language, tuple(constraints)
        self.drawn: dict[str, Entry] = {}
        self.queries = {"rows": " AND ".join([f"{TABLE} WHERE true", *(each.sql for each in constraints)])}

    def steps(self, story: Sequence[Entry], *, changes_topic: bool = False) -> Iterator[ChainTurn]:
        for number, entry in enumerate(story, 1):
            opening = self.worded(self._draw("new_topic", "new_topic")) if changes_topic and number == 1 else ""
            query = self.queries[f"turn{number}"] = _SLOT.sub(self._sql_of, entry["sql"])
            slots = (self.drawn.get(slot["name"], {}) for slot in _SLOT.finditer(entry["sql"]))
            yield ChainTurn(
                question=opening + self.worded(entry),
                sql=query.replace(" WHERE true AND ", " WHERE "),
                follows=number > 1,
                rules=tuple(dict.fromkeys(slot["rule"] for slot in slots if "rule" in slot)),
                constraints=self.constraints,
            )

    def worded(self, entry: Entry) -> str:
        text = str(self.random.choice(entry.get(self.language) or [entry["sql"]]))
        text = _SLOT.sub(lambda slot: self.worded(self._draw(slot["name"], slot["pool"])), text)
        return _CHOICE.sub(lambda choice: self.random.choice(choice[1].split("|")), text)

    def _sql_of(self, slot: re.Match[str]) -> str:
        return self.queries.get(slot["name"]) or str(self._draw(slot["name"], slot["pool"])["sql"])

    def _draw(self, name: str, pool: str) -> Entry:
        if name not in self.drawn:
            entries = _load("slots")[pool]
            self.drawn[name] = self.random.choice([e for e in entries if e not in self.drawn.values()] or entries)
        return self.drawn[name]


def _draws_on(story: Sequence[Entry], pools: Sequence[str]) -> bool:
    return any(slot["pool"] in pools for entry in story for slot in _SLOT.finditer(entry["sql"]))


@cache
def _load(name: str) -> dict[str, Any]:
    return yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_text(encoding="utf-8"))
