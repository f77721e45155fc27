"""One page of a result's rows, sorted and written for reading. Exports keep the exact values."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

import pyarrow as pa
from django.core.paginator import Page, Paginator
from django.utils.text import Truncator

from analytics.engines.rows import json_rows
from analytics.results.columns import Use, is_moment, is_number, uses_of
from sessions_store.ipc import to_ipc
from sessions_store.results import ResultColumn
from sessions_store.rows import StoredRows

PAGE_ROWS = 10
CELL_CHARACTERS = 500
SMALL_NUMBER_DIGITS = 4


@dataclass(frozen=True)
class Cell:
    text: str | None  # None for NULL.
    exact: str  # Empty unless `text` is rounded.
    is_measure: bool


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
    kinds, measures = rows.schema.types, [use is Use.MEASURE for use in uses_of(rows.slice(0, 20), columns)]
    if not 0 < abs(sort) <= len(kinds) or not _is_sortable(kinds[abs(sort) - 1]):
        sort = 0
    shown = Paginator(range(rows.num_rows), size).get_page(page)
    values = json_rows(_slice(rows, sort, (shown.number - 1) * size, size))
    by_column = [cells_of([row[n] for row in values], kinds[n], measures[n]) for n in range(len(kinds))]
    headings = [_heading(field, n + 1, measures[n], sort) for n, field in enumerate(rows.schema)]
    return Grid(headings, [list(row) for row in zip(*by_column, strict=True)], shown, sort)


def cells_of(values: Sequence[Any], kind: pa.DataType, is_measure: bool) -> list[Cell]:
    """One column's JSON values, written alike so that they line up."""
    if is_measure:
        places = _decimal_places(values)
        return [_number_cell(value, places) for value in values]
    texts = [
        value if value is None or isinstance(value, str) else json.dumps(value, ensure_ascii=False) for value in values
    ]
    if is_moment(kind):
        by_day = all(text.partition("T")[2][:9] in ("", "00:00:00", "00:00:00+", "00:00:00-") for text in texts if text)
        texts = [text and (text.partition("T")[0] if by_day else text.replace("T", " ")) for text in texts]
    return [Cell(text and Truncator(text).chars(CELL_CHARACTERS), "", False) for text in texts]


def _decimal_places(values: Sequence[Any]) -> int:
    """Two, or more where that would hide what a small number says, but never more than the values have."""
    fractions = [abs(value) for value in values if isinstance(value, float) and not value.is_integer()]
    if not fractions:
        return 0
    wanted = 2 if min(fractions) >= 1 else SMALL_NUMBER_DIGITS
    return min(wanted, max(-int(Decimal(repr(value)).as_tuple().exponent) for value in fractions))


def _number_cell(value: Any, places: int) -> Cell:
    if value is None or isinstance(value, str):  # Too long for a double, or not finite.
        return Cell(value, "", True)
    is_extreme = value != 0 and not -places <= math.log10(abs(value)) < 16
    text = f"{value:.{SMALL_NUMBER_DIGITS}g}" if is_extreme else f"{value:,.{places}f}"
    return Cell(text, "" if float(text.replace(",", "")) == value else str(value), True)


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
