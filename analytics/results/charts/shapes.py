"""What a chart is made of, and the rows that it is made from."""

import html
import json
import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import pyarrow as pa
from django.utils.translation import gettext as _

from analytics.results.columns import ShownColumn, Use
from analytics.results.formats import Cell, affixes, cells_of, scaled


@dataclass(frozen=True)
class Series:
    name: str
    x: list[Any]
    y: list[float | None]
    texts: list[str]  # Each point as a reader writes it.
    rows: list[int] = field(default_factory=list)  # Where each point's row is stored. A total has none.
    column: int | None = None
    affixes: tuple[str, str] = ("", "")  # The unit, before and after a number on the axis.
    is_earlier: bool = False  # Of the period that is compared with.
    totals: list[int] = field(default_factory=list)  # The points of a waterfall that are no steps.


@dataclass(frozen=True)
class Panel:
    """One measure, or several that are drawn together."""

    title: str
    x_title: str
    x_type: str  # Plotly's name for the axis: date, category or linear.
    series: list[Series]
    ordered: bool = False  # The categories run from left to right, as periods do.
    places: list[tuple[Any, str]] = field(default_factory=list)  # Each x in order, with its label.


@dataclass(frozen=True)
class PivotCell:
    cell: Cell
    row: int | None = None  # Where it is stored. A total is not.


@dataclass(frozen=True)
class Pivot:
    title: str
    corner: str
    headings: list[str]
    rows: list[tuple[str, list[PivotCell]]]
    column: int
    has_totals: bool  # In the last row and the last column.


@dataclass(frozen=True)
class Chart:
    kind: str
    panels: tuple[Panel, ...] = ()
    numbers: tuple[tuple[str, Cell], ...] = ()
    pivot: Pivot | None = None
    notes: tuple[str, ...] = ()
    kinds: tuple[str, ...] = ("table",)  # All that fit this result.

    @property
    def figures(self) -> list[tuple[str, str]]:
        """Each panel's title, and the JSON that the browser draws. Plotly reads text as markup, so it is escaped."""
        return [(panel.title, json.dumps(_escaped({"kind": self.kind, **vars(panel)}))) for panel in self.panels]

    @property
    def shows_every_value(self) -> bool:
        """Whether a table beside it would say nothing more."""
        return self.kind == "number" or (self.kind == "pivot" and not self.notes)


@dataclass(frozen=True, eq=False)
class PlottedColumn:
    shown: ShownColumn
    position: int
    values: list[Any]

    @property
    def name(self) -> str:
        return self.shown.label

    @property
    def is_whole(self) -> bool:
        kind = self.shown.type
        return pa.types.is_integer(kind) or (pa.types.is_decimal(kind) and not kind.scale)

    @cached_property
    def cells(self) -> list[Cell]:
        return cells_of(self.values, self.shown)

    @cached_property
    def texts(self) -> list[str]:
        empty = _("(empty)")
        return [empty if cell.text is None else cell.text for cell in self.cells]

    @cached_property
    def stored(self) -> list[float | None]:
        return [None if value is None or not math.isfinite(float(value)) else float(value) for value in self.values]

    @cached_property
    def numbers(self) -> list[float | None]:
        return [scaled(number, self.shown.unit) for number in self.stored]


@dataclass(frozen=True)
class Plotted:
    rows: Sequence[int]  # Where each is stored.
    columns: list[PlottedColumn]
    measures: list[PlottedColumn]
    keys: list[PlottedColumn]  # The other columns that tell rows apart, time first.

    @property
    def count(self) -> int:
        return len(self.rows)

    @property
    def over_time(self) -> bool:
        return bool(self.keys) and self.keys[0].shown.use is Use.TIME

    @property
    def is_keyed(self) -> bool:
        """Whether there is something to measure, and each row has a name of its own."""
        return bool(self.measures and self.keys) and self.tell_apart(self.keys)

    def labels(self, columns: Sequence[PlottedColumn]) -> list[str]:
        return [" · ".join(row) for row in zip(*(c.texts for c in columns), strict=True)] or [""] * self.count

    def tell_apart(self, columns: Sequence[PlottedColumn]) -> bool:
        return len(set(self.labels(columns))) == self.count

    def in_order_of(self, key: PlottedColumn) -> list[int]:
        """Time runs forward, and anything else follows the table."""
        if key.shown.use is not Use.TIME:
            return list(range(self.count))
        return sorted(range(self.count), key=lambda row: (key.values[row] is None, key.values[row]))

    def series(self, name: str, measure: PlottedColumn, x: Sequence[Any], rows: Sequence[int]) -> Series:
        return Series(
            name,
            x=[x[row] for row in rows],
            y=[measure.numbers[row] for row in rows],
            texts=[measure.texts[row] for row in rows],
            rows=[self.rows[row] for row in rows],
            column=measure.position,
            affixes=affixes(measure.shown.unit),
            is_earlier=measure.shown.is_earlier,
        )


def _escaped(value: Any) -> Any:
    if isinstance(value, Series):
        return _escaped(vars(value))
    if isinstance(value, dict):
        return {key: _escaped(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_escaped(item) for item in value]
    return html.escape(value, quote=False) if isinstance(value, str) else value
