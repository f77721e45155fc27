"""Fits the parts of a prompt into a number of tokens, in their order of survival."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache

from django.utils.translation import gettext as _

from analytics.llm.text import estimate_tokens
from portal.errors import PortalError


class Rank(IntEnum):
    """Earlier ranks are given room first."""

    LATEST = 0  # Taken in full before any other rank gets its shortest form.
    SOURCE = 1
    OLDER = 2
    OLDEST = 3


@dataclass(frozen=True)
class Part:
    heading: str
    rank: Rank
    forms: tuple[str, ...]  # Fullest first.
    required: bool = False


def fit(parts: Iterable[Part], max_tokens: int) -> str:
    """The parts that fit, in the order given, under their headings."""
    listed = [part for part in parts if part.forms[0]]
    room = max_tokens - sum(cost(f"\n## {heading}") for heading in {part.heading for part in listed})
    chosen = [part.forms[-1] if part.required else "" for part in listed]
    room -= sum(map(cost, chosen))
    if room < 0:
        message = _(
            "The question with its rules, locks and filters is about %(tokens)s tokens over this session's budget. "
            "Raise the budget, shorten the question or lift a lock."
        )
        raise PortalError("budget_too_small", message % {"tokens": -room})
    # Past turns are listed oldest first, and the newer of two is the one to keep.
    order = sorted(range(len(listed)), key=lambda at: (listed[at].rank, -at if listed[at].rank >= Rank.OLDER else at))
    first_round = [(at, listed[at].forms if listed[at].rank is Rank.LATEST else listed[at].forms[-1:]) for at in order]
    for at, forms in (*first_round, *((at, listed[at].forms) for at in order)):
        room += cost(chosen[at])
        chosen[at] = next((form for form in forms if cost(form) <= room), "")
        room -= cost(chosen[at])
    sections: dict[str, list[str]] = {}
    for part, text in zip(listed, chosen, strict=True):
        if text:
            sections.setdefault(part.heading, []).append(text)
    return "\n\n".join("\n".join([f"## {heading}", *texts]) for heading, texts in sections.items())


@lru_cache(maxsize=2048)
def cost(text: str) -> int:
    return estimate_tokens(text) + 1 if text else 0
