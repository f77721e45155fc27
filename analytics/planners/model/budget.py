"""Fits the parts of a prompt into a number of tokens, in their order of survival."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum

from django.utils.translation import gettext as _

from analytics.llm.text import estimate_tokens
from portal.errors import PortalError


class Rank(IntEnum):
    """Earlier ranks are given room first."""

    ESSENTIAL = 0  # Rules in play, locks, carried filters, the question, and the table that it is about.
    LATEST = 1
    SCHEMA = 2
    OLDER = 3
    OLDEST = 4


@dataclass(frozen=True)
class Part:
    heading: str
    rank: Rank
    forms: tuple[str, ...]  # Fullest first. The first that fits is used.


def fit(parts: Iterable[Part], max_tokens: int) -> str:
    """The parts that fit, in the order given, under their headings."""
    listed = [part for part in parts if part.forms[0]]
    room = max_tokens - sum(estimate_tokens(f"\n\n## {heading}") for heading in {part.heading for part in listed})
    chosen = {at: part.forms[-1] for at, part in enumerate(listed) if part.rank is Rank.ESSENTIAL}
    room -= sum(map(_cost, chosen.values()))
    if room < 0:
        message = _(
            "The question with its rules, locks and filters is about %(tokens)s tokens over this session's budget. "
            "Raise the budget, shorten the question or lift a lock."
        )
        raise PortalError("budget_too_small", message % {"tokens": -room})
    # Past turns are listed oldest first, and the newer of two is the one to keep.
    for at in sorted(
        range(len(listed)), key=lambda at: (listed[at].rank, -at if listed[at].rank >= Rank.OLDER else at)
    ):
        room += _cost(chosen.get(at, ""))
        chosen[at] = next((form for form in listed[at].forms if _cost(form) <= room), "")
        room -= _cost(chosen[at])
    sections: dict[str, list[str]] = {}
    for at, part in enumerate(listed):
        if chosen[at]:
            sections.setdefault(part.heading, []).append(chosen[at])
    return "\n\n".join("\n".join([f"## {heading}", *texts]) for heading, texts in sections.items())


def _cost(text: str) -> int:
    return estimate_tokens(text) + 1 if text else 0
