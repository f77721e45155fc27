"""A table that has been read into Parquet, and the account of how it was read."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from analytics.sources.options import Question
from knowledge.dictionary import Relationship, Unit

if TYPE_CHECKING:
    from analytics.sources.files.column import TextTable

EXAMPLES_KEPT = 20
EXAMPLE_CHARACTERS = 300
# Unicode's isolates mark where a message quotes the data, since a mask set later must hide that too.
_OPEN, _CLOSE = "\u2068", "\u2069"
_QUOTE = re.compile(f"{_OPEN}([^{_CLOSE}]*){_CLOSE}?")
HIDDEN = "***"


def quote(value: object) -> str:
    """Every value that a note, question or error takes from the data goes through here."""
    return _OPEN + re.sub(f"[{_OPEN}{_CLOSE}]", "", str(value)[:EXAMPLE_CHARACTERS]) + _CLOSE


def shown(message: str, *, hide_quotes: bool) -> str:
    return _QUOTE.sub(HIDDEN if hide_quotes else r"\1", message)


@dataclass(frozen=True)
class SetAsideRow:
    row: int  # Counted from 1, as a spreadsheet would show it.
    reason: str
    text: str


@dataclass
class TableReport:
    """Everything that was left out or interpreted. Readers add to it as they go."""

    origin: str = ""
    name: str = ""  # The table's name in the upload, by which options refer to it.
    table: str = ""  # The table that it became, replaced or was appended to.
    set_aside_count: int = 0
    set_aside: list[SetAsideRow] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)  # Those of the upload, by which options refer to them.

    def note_once(self, note: str) -> None:
        if note not in self.notes:
            self.notes.append(note)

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
    units: Mapping[str, Unit] = field(default_factory=dict)  # By column: what a sign or a cell's format said.


@dataclass(frozen=True)
class ReadTable:
    name: str
    path: Path
    declared: Declared = field(default_factory=Declared)
    report: TableReport = field(default_factory=TableReport)
    offers: tuple[Question, ...] = ()  # Other ways to read it.
    remarks: tuple[str, ...] = ()  # Those of the report's notes that are about its types.
    text: "TextTable | None" = None  # What it was typed from, so that it can be typed again.
