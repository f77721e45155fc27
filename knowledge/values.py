"""How a phrase matches a value: in any case, as a short form, or misspelled."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Protocol

from knowledge.policy import ColumnRef


class Closeness(IntEnum):
    """Closest first."""

    SAME = 0  # Apart from case, accents, width and punctuation.
    SHORT = 1  # Its first words: Delta for Delta Air Lines, 上海 for 上海市.
    PREFIX = 2  # Its first letters, ending inside a word. Offer it; do not assume it.
    NEAR = 3  # A slip of spelling away. Offer it; do not assume it.


@dataclass(frozen=True, order=True)
class ValueMatch:
    closeness: Closeness
    table: str
    column: str
    value: str  # As it is stored.


class ValueFinder(Protocol):
    def __call__(
        self, phrases: Iterable[str], within: Collection[ColumnRef] | None = None, up_to: Closeness = Closeness.NEAR
    ) -> Mapping[str, Sequence[ValueMatch]]:
        """Each phrase's matches in the text columns, closest first. A column gives only its closest kind of match."""
