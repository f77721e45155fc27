"""How a report is laid out, which rows it is narrowed to, and what it watches for."""

import secrets
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from django.http import Http404

from analytics.reports.recipes import Step
from knowledge.policy import ColumnRef
from portal.documents import Document

WIDTHS = (3, 4, 6, 8, 12)  # In twelfths of the page.
HEIGHTS = (1, 2, 3)
HEADLINE = "headline"  # Shown in place of a chart: the sentence alone.


@dataclass(frozen=True)
class Tile:
    """A step's result or, with no step, a text."""

    id: str = field(default_factory=lambda: secrets.token_hex(4))
    step: str = ""
    title: str = ""  # Empty: the step's reading, in the reader's language.
    text: str = ""  # It may cite steps as [ctx_table_N].
    chart: str = ""  # Empty: as in the session.
    width: int = 6
    height: int = 1
    origin: str = ""  # The session's result that was pinned, so that it is pinned once.
    quotes_data: bool = False  # The text was written from results, so the recipe's provenance says who may read it.

    @classmethod
    def of(cls, step: Step, origin: str = "") -> Self:
        is_one_figure = step.row_count == 1 and len(step.figures) == 1
        return cls(step.name.replace("_", "-"), step.name, width=3 if is_one_figure else 6, origin=origin)


@dataclass(frozen=True)
class Choice:
    column: ColumnRef
    values: tuple[str, ...]


@dataclass(frozen=True)
class Selection:
    """The filters and the period that all tiles share."""

    filters: tuple[Choice, ...] = ()
    period: str = ""  # As it was typed, such as "last 30 days". Each run reads it by its own clock.


EVERYTHING = Selection()


@dataclass(frozen=True)
class Alert:
    """A level that a step's measure may pass, or a change from one whole period to the next."""

    step: str
    test: Literal["above", "below", "at_least", "at_most", "rises", "falls", "changes"]
    amount: float  # In the unit in which the measure is shown, unless it `is_percent`.
    is_percent: bool = False

    @property
    def is_of_change(self) -> bool:
        return self.test in ("rises", "falls", "changes")


@dataclass(frozen=True)
class Board(Document):
    tiles: tuple[Tile, ...] | None = None  # None: one for each step.
    filters: tuple[ColumnRef, ...] | None = None  # The columns that readers can filter by. None: the tiles' groups.
    selection: Selection = EVERYTHING  # What a run is narrowed to, unless it is given another.
    alert: Alert | None = None
    last_step: int = 0  # A step's number is never used again, since past runs know it by that.
    written_for: str = ""  # The run that a write-up speaks of.
    format: int = 1

    def tile(self, tile_id: str) -> Tile:
        for tile in self.tiles or ():
            if tile.id == tile_id:
                return tile
        raise Http404

    def with_tile(self, tile: Tile, position: int | None = None) -> Self:
        """`position` counts from 1. Without it, a tile stays where it is, and a new one goes last."""
        others = [each for each in self.tiles or () if each.id != tile.id]
        ids = [*(each.id for each in self.tiles or ()), tile.id]
        others.insert(position - 1 if position else ids.index(tile.id), tile)
        return replace(self, tiles=tuple(others))

    def withheld(self) -> Self:
        tiles = self.tiles and tuple(replace(tile, text="") if tile.quotes_data else tile for tile in self.tiles)
        return replace(self, tiles=tiles)
