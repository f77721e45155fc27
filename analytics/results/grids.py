"""One page of a result's rows, sorted and written for reading. Exports keep the exact values."""

from collections.abc import Sequence
from dataclasses import dataclass

import pyarrow as pa
from django.core.paginator import Page, Paginator

from analytics.engines.rows import json_rows
from analytics.results.columns import TELLING_ROWS, ShownColumn, Use, is_sortable, plain_columns, usable_sort
from analytics.results.formats import Cell, cells_of
from sessions_store.ipc import to_ipc
from sessions_store.rows import StoredRows

PAGE_ROWS = 10


@dataclass(frozen=True)
class GridHeading:
    name: str
    label: str
    is_measure: bool
    order: str  # As `aria-sort` says it.
    next_sort: int | None  # What a click asks for; None if the column cannot be sorted.


@dataclass(frozen=True)
class Grid:
    headings: list[GridHeading]
    rows: list[list[Cell]]
    page: Page
    sort: int
    positions: Sequence[int]  # Where each row is stored.

    @property
    def placed_rows(self) -> list[tuple[int, list[Cell]]]:
        return list(zip(self.positions, self.rows, strict=True))


def grid_of(
    rows: StoredRows | pa.Table,
    columns: Sequence[ShownColumn] = (),
    *,
    sort: int = 0,
    page: int = 1,
    size: int = PAGE_ROWS,
) -> Grid:
    """`sort` counts columns from 1, is negative for descending, and 0 for the query's own order."""
    rows = rows if isinstance(rows, StoredRows) else StoredRows.of(to_ipc(rows))
    described, sort = columns or plain_columns(rows.slice(0, TELLING_ROWS)), usable_sort(sort, rows.schema)
    shown = Paginator(range(rows.num_rows), size).get_page(page)
    start, positions = (shown.number - 1) * size, shown.object_list
    if sort:
        positions = rows.order(abs(sort) - 1, descending=sort < 0).slice(start, size).to_pylist()
    values = json_rows(rows.take(list(positions)) if sort else rows.slice(start, size))
    by_column = [cells_of([row[n] for row in values], column) for n, column in enumerate(described)]
    headings = [_heading(column, number, sort) for number, column in enumerate(described, 1)]
    return Grid(headings, [list(row) for row in zip(*by_column, strict=True)], shown, sort, list(positions))


def _heading(column: ShownColumn, number: int, sort: int) -> GridHeading:
    is_measure = column.use is Use.MEASURE
    first = -number if is_measure else number  # Of a quantity, people look for the largest.
    following = {first: -first, -first: 0}.get(sort, first)
    order = {number: "ascending", -number: "descending"}.get(sort, "none")
    return GridHeading(column.name, column.label, is_measure, order, following if is_sortable(column.type) else None)
