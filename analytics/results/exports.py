"""Whole results as CSV or XLSX downloads. No value lies in a file in clear on the way."""

import codecs
import io
import json
import re
import threading
import zipfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from itertools import chain, starmap, zip_longest
from typing import Any, NamedTuple, Self

import pyarrow as pa
import pyarrow.compute as pc
from django.http import HttpResponse, StreamingHttpResponse
from django.http.response import HttpResponseBase
from django.utils.http import content_disposition_header
from django.utils.translation import get_language, override
from django.utils.translation import gettext as _

from analytics.results import xlsx
from analytics.results.cell_texts import as_bytes, completed, concatenated, only, plain_figures
from analytics.results.columns import Labelled, ShownColumn, Use, is_moment, is_number
from analytics.results.formats import exported, is_reworded, label_with_unit
from analytics.results.xlsx import Style
from portal.connections import release_connection
from portal.errors import PortalError
from sessions_store.rows import StoredRows

BATCH_ROWS = 10_000
SORTED_ROWS, SORTED_BYTES = 200_000, 32 << 20  # Held at once while a sorted export is written.
MAX_WORKBOOK_CELLS = 20_000_000  # A workbook is held whole, compressed to a few bytes a cell.
MAX_WORKBOOK_BYTES = 256 << 20
NUMBER_STYLES = {"integer": Style.WHOLE, "money": Style.MONEY}
XLSX_TYPE = f"{xlsx.MEDIA_TYPES}.sheet"

_FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠].", re.DOTALL)
_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?([eE][+-]?\d+)?")
_NEEDS_QUOTES = re.compile(r'[,"\r\n]')
_building_workbook = threading.Lock()


class Spelling(NamedTuple):
    """How a file format writes a column's cells."""

    plain: Callable[[pa.Array], pa.Array]  # Those that need no care, all at once. The others are null.
    one: Callable[[Any], str]  # Any JSON value.


@dataclass(frozen=True)
class Sheet:
    """With no `columns`, the names and the values are the stored ones, which programs rely on."""

    rows: StoredRows
    columns: Sequence[ShownColumn] = ()
    sort: int = 0

    @classmethod
    def of(cls, shown: Labelled) -> Self:
        return cls(shown.rows, shown.columns, shown.sort)

    @property
    def headings(self) -> list[str]:
        return list(map(label_with_unit, self.columns)) or self.rows.schema.names

    def batches(self, spellings: Sequence[Spelling]) -> Iterator[list[pa.Array]]:
        """Each is a list of columns of cells."""
        language = get_language()  # A download is written after its request has ended.
        return (self._cells(rows, spellings, language) for rows in self._slices())

    def _cells(self, rows: pa.Table, spellings: Sequence[Spelling], language: str | None) -> list[pa.Array]:
        with override(language):
            return list(starmap(_spelled, zip_longest(rows.columns, spellings, self.columns)))

    def _slices(self) -> Iterator[pa.Table]:
        for part in self._sorted_parts() if self.sort else self.rows.to_batches():
            release_connection()  # A download can be slow.
            yield from (part.slice(start, BATCH_ROWS) for start in range(0, part.num_rows, BATCH_ROWS))

    def _sorted_parts(self) -> Iterator[pa.Table]:
        order = self.rows.order(abs(self.sort) - 1, descending=self.sort < 0)
        size = max(1, min(SORTED_ROWS, len(order) * SORTED_BYTES // max(self.rows.nbytes, 1)))
        return (self.rows.take(order.slice(start, size).to_pylist()) for start in range(0, len(order), size))


def _spelled(values: pa.Array | pa.ChunkedArray, spelling: Spelling, shown: ShownColumn | None) -> pa.Array:
    values = values.combine_chunks() if isinstance(values, pa.ChunkedArray) else values
    if shown and is_reworded(shown):
        return completed(pa.nulls(len(values), pa.string()), values, lambda value: spelling.one(exported(value, shown)))
    return completed(spelling.plain(values), values, spelling.one)


def export_tables(tables: Mapping[str, Sheet], title: str, file_format: str) -> HttpResponseBase:
    """Several tables become the sheets of one workbook, or CSV files in one ZIP archive."""
    response: HttpResponseBase
    if file_format == "xlsx":
        response = HttpResponse(_workbook(tables), XLSX_TYPE)
    elif file_format != "csv":
        raise PortalError("invalid_format", _("An export is either csv or xlsx."))
    elif len(tables) == 1:
        response = StreamingHttpResponse(_csv(*tables.values()), "text/csv; charset=utf-8")
    else:
        files = {f"{name}.csv": _csv(table) for name, table in _named_apart(tables)}
        response, file_format = StreamingHttpResponse(_archive(files), "application/zip"), "zip"
    response["Content-Disposition"] = str(content_disposition_header(True, f"{_safe_name(title)}.{file_format}"))
    return response


def _safe_name(title: str, length: int = 80) -> str:
    return re.sub(r"[^\w-]+", " ", title).strip()[:length].strip() or "result"


def _named_apart(tables: Mapping[str, Sheet]) -> Iterator[tuple[str, Sheet]]:
    for number, (title, table) in enumerate(tables.items(), 1):
        yield _safe_name(f"{number} {title}" if len(tables) > 1 else title, xlsx.MAX_SHEET_NAME), table


def _looks_like_formula(text: str) -> bool:
    return bool(_FORMULA.match(text)) and not _NUMBER.fullmatch(text)


def _as_text(value: Any) -> str:
    return str(value) if type(value) in (str, int, float) else json.dumps(value, ensure_ascii=False)


def _csv(table: Sheet) -> Iterator[bytes]:
    headings = [pa.array([_csv_cell(pa.string(), name)]) for name in table.headings]
    spellings = [Spelling(plain_figures, partial(_csv_cell, kind)) for kind in table.rows.schema.types]
    # Without the byte order mark, Excel reads Chinese as another encoding.
    return chain([codecs.BOM_UTF8 + _csv_lines(headings)], map(_csv_lines, table.batches(spellings)))


def _csv_lines(columns: list[pa.Array]) -> bytes:
    lines = pc.binary_join_element_wise(*columns, ",")
    return as_bytes(concatenated(pc.if_else(pc.equal(lines, ""), '""', lines), "\r\n"))  # An empty line is no row.


def _csv_cell(kind: pa.DataType, value: Any) -> str:
    text = "" if value is None else _as_text(value)
    if is_moment(kind):
        text = text.replace("T", " ")
    elif _looks_like_formula(text) and not (is_number(kind) and text == "-Infinity"):
        text = f"'{text}"
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text


class _Outflow(io.RawIOBase):
    """Holds what has been written only until it is taken."""

    def __init__(self) -> None:
        self._written: list[bytes] = []

    def write(self, chunk: Any) -> int:
        self._written.append(bytes(chunk))
        return len(chunk)

    def take(self) -> bytes:
        written, self._written = self._written, []
        return b"".join(written)


def _archive(files: Mapping[str, Iterator[bytes]]) -> Iterator[bytes]:
    outflow = _Outflow()
    with zipfile.ZipFile(outflow, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            with archive.open(name, "w") as file:
                for lines in content:
                    file.write(lines)
                    yield outflow.take()
    yield outflow.take()


def _workbook(tables: Mapping[str, Sheet]) -> bytes:
    if sum(table.rows.num_rows * table.rows.num_columns for table in tables.values()) > MAX_WORKBOOK_CELLS or any(
        table.rows.num_rows >= xlsx.MAX_ROWS or table.rows.num_columns > xlsx.MAX_COLUMNS for table in tables.values()
    ):
        message = _(
            "This is too large for a workbook, which takes %(cells)s cells and %(rows)s rows. Export it as CSV."
        )
        raise PortalError("too_large", message % {"cells": f"{MAX_WORKBOOK_CELLS:,}", "rows": f"{xlsx.MAX_ROWS:,}"})
    if sum(table.rows.nbytes for table in tables.values()) > MAX_WORKBOOK_BYTES:
        message = _("This holds over %(mb)s MB of text, which is too much for a workbook. Export it as CSV.")
        raise PortalError("too_large", message % {"mb": MAX_WORKBOOK_BYTES >> 20})
    content, sheets = io.BytesIO(), dict(_named_apart(tables))
    release_connection()
    with _building_workbook, zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        for path, text in xlsx.frame(list(sheets)).items():
            book.writestr(path, text)
        for number, table in enumerate(sheets.values(), 1):
            with book.open(xlsx.sheet_path(number), "w") as file:
                file.writelines(_worksheet(table))
    return content.getvalue()


def _worksheet(table: Sheet) -> Iterator[bytes]:
    formats = [shown.format if shown.use is Use.MEASURE else "" for shown in table.columns]
    styles = [NUMBER_STYLES.get(name, Style.PLAIN) for name in formats or [""] * table.rows.num_columns]
    spellings = [
        Spelling(partial(_plain_workbook_cells, style), partial(_workbook_cell, kind, style))
        for kind, style in zip(table.rows.schema.types, styles, strict=True)
    ]
    headings = [pa.array([xlsx.text_cell(name, Style.HEADING)]) for name in table.headings]
    return xlsx.sheet(len(headings), chain([headings], table.batches(spellings)))


def _plain_workbook_cells(number_style: Style, values: pa.Array) -> pa.Array:
    if is_moment(values.type):
        return xlsx.number_cells(xlsx.days_of_each(values).cast(pa.string()), _moment_style(values.type))
    texts = plain_figures(values)
    is_short = pa.types.is_floating(values.type) or pc.less_equal(pc.binary_length(texts), xlsx.MAX_DIGITS)
    return xlsx.number_cells(only(texts, is_short), number_style)


def _workbook_cell(kind: pa.DataType, number_style: Style, value: Any) -> str:
    if value is None:
        return xlsx.BLANK_CELL
    if isinstance(value, bool):
        return xlsx.boolean_cell(value)
    # Excel would round a longer exact number, such as an account's, so that is written as text.
    if isinstance(value, int | float) and (pa.types.is_floating(kind) or _has_few_digits(value)):
        return xlsx.number_cell(value, number_style)
    if is_moment(kind) and (days := xlsx.days_of(value)):
        return xlsx.number_cell(days, _moment_style(kind))
    text = _as_text(value)
    if len(text) > xlsx.MAX_CHARACTERS:
        message = _("“%(start)s…” has over %(count)s characters, which Excel would cut. Export it as CSV.")
        raise PortalError("too_large", message % {"start": text[:30], "count": f"{xlsx.MAX_CHARACTERS:,}"})
    return xlsx.text_cell(text, Style.QUOTED if _looks_like_formula(text) else Style.PLAIN)


def _moment_style(kind: pa.DataType) -> Style:
    return Style.DAY if pa.types.is_date(kind) else Style.MOMENT


def _has_few_digits(number: float) -> bool:
    text = str(number)
    return len(text) <= xlsx.MAX_DIGITS or len(Decimal(text).normalize().as_tuple().digits) <= xlsx.MAX_DIGITS
