"""What a live version stores besides its cards."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from knowledge.dictionary import Condition


@dataclass(frozen=True)
class LiveTable:
    select: str  # Reads the table with the columns, names and types on its card.
    collations: Mapping[str, str] = field(default_factory=dict)  # Of MySQL's text columns.


@dataclass(frozen=True)
class Binding:
    tables: Mapping[str, LiveTable] = field(default_factory=dict)
    watermarks: tuple[Condition, ...] = ()
    format: int = 1
