"""One page of a result's rows, sorted and written for reading. Exports keep the exact values."""

from collections.abc import Sequence
from dataclasses import dataclass

import pyarrow as pa
from django.core.paginator import Page, Paginator

from analytics.engines.rows import json_rows
from analytics.results.columns import Use, is_moment, is_number, plain_columns
from analytics.results.formats import Cell, cells_of
from sessions_store.ipc import to_ipc
from sessions_store.results import ResultColumn
from sessions_store.rows import StoredRows

PAGE_ROWS = 10


@dataclass(frozen=True)
class Heading:
    name: str
    is_measure: bool
    order: str  # As `aria-sort` says it.
    next_sort: int | None  # What a click asks for; None if the column cannot be sorted.


@dataclass(frozen=True)
class Grid:
    headings: list[Heading]
    rows: list[list[Cell]]
    page: Page
    sort: int


def grid_of(
    rows: StoredRows | pa.Table,
    columns: Sequence[ResultColumn] = (),
    *,
    sort: int = 0,
    page: int = 1,
    size: int = PAGE_ROWS,
) -> Grid:
    """`sort` counts columns from 1, is negative for descending, and 0 for the query's own order."""
    rows = rows if isinstance(rows, StoredRows) else StoredRows.of(to_ipc(rows))
    kinds, described = rows.schema.types, plain_columns(rows.slice(0, 20), columns)
    if not 0 < abs(sort) <= len(kinds) or not _is_sortable(kinds[abs(sort) - 1]):
        sort = 0
    shown = Paginator(range(rows.num_rows), size).get_page(page)
    values = json_rows(_slice(rows, sort, (shown.number - 1) * size, size))
    by_column = [cells_of([row[n] for row in values], column) for n, column in enumerate(described)]
    headings = [_heading(field, n + 1, described[n].use is Use.MEASURE, sort) for n, field in enumerate(rows.schema)]
    return Grid(headings, [list(row) for row in zip(*by_column, strict=True)], shown, sort)


def _is_sortable(kind: pa.DataType) -> bool:
    simple = pa.types.is_string(kind) or pa.types.is_boolean(kind) or pa.types.is_time(kind)
    return simple or is_number(kind) or is_moment(kind) or pa.types.is_dictionary(kind)


def _slice(rows: StoredRows, sort: int, start: int, size: int) -> pa.Table:
    if not sort:
        return rows.slice(start, size)
    return rows.take(rows.order(abs(sort) - 1, descending=sort < 0).slice(start, size).to_pylist())


def _heading(field: pa.Field, number: int, is_measure: bool, sort: int) -> Heading:
    first = -number if is_measure else number  # Of a quantity, people look for the largest.
    following = {first: -first, -first: 0}.get(sort, first)
    order = {number: "ascending", -number: "descending"}.get(sort, "none")
    return Heading(field.name, is_measure, order, following if _is_sortable(field.type) else None)
