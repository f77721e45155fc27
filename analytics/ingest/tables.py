"""A table that has been read into Parquet, and the account of how it was read."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from knowledge.dictionary import Relationship

EXAMPLES_KEPT = 20
EXAMPLE_CHARACTERS = 300


@dataclass(frozen=True)
class SetAsideRow:
    row: int  # Counted from 1, as a spreadsheet would show it.
    reason: str
    text: str


@dataclass
class Report:
    """Everything that was left out or interpreted. Readers add to it as they go."""

    origin: str = ""
    name: str = ""  # The table's name in the upload, by which options refer to it.
    table: str = ""  # The table that it became, replaced or was appended to.
    set_aside_count: int = 0
    set_aside: list[SetAsideRow] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def set_row_aside(self, number: int, reason: str, cells: list[str]) -> None:
        self.set_aside_count += 1
        text = " | ".join(filter(None, cells))[:EXAMPLE_CHARACTERS]
        # Rows with content get room of their own, so that empty ones cannot crowd them out.
        if len(self.set_aside) < EXAMPLES_KEPT * (5 if text else 1):
            self.set_aside.append(SetAsideRow(number, reason, text))


@dataclass(frozen=True)
class Declared:
    """What the origin itself says about a table."""

    description: str = ""
    column_descriptions: Mapping[str, str] = field(default_factory=dict)
    primary_key: tuple[str, ...] = ()
    relationships: tuple[Relationship, ...] = ()


@dataclass(frozen=True)
class ReadTable:
    name: str
    path: Path
    declared: Declared = field(default_factory=Declared)
    report: Report = field(default_factory=Report)
    units: Mapping[str, str] = field(default_factory=dict)  # Those taken off the numbers, by column.
    with_text: "Callable[[Collection[str]], ReadTable] | None" = None  # Reads it again, with these columns as written.
