"""Whole results as CSV or XLSX downloads. No value lies in a file in clear on the way."""

import csv
import io
import json
import re
import threading
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from itertools import chain
from typing import Any, Self

import pyarrow as pa
import xlsxwriter
from django.http import HttpResponse, StreamingHttpResponse
from django.http.response import HttpResponseBase
from django.utils.http import content_disposition_header
from django.utils.translation import get_language, override
from django.utils.translation import gettext as _

from analytics.engines.rows import json_rows
from analytics.results.columns import Labelled, ShownColumn, Use, is_moment, is_number
from analytics.results.formats import exported, label_with_unit
from portal.connections import release_connection
from portal.errors import PortalError
from sessions_store.rows import StoredRows

BATCH_ROWS = 5_000
SORTED_ROWS, SORTED_BYTES = 200_000, 32 << 20  # Held at once while a sorted export is written.
MAX_WORKBOOK_CELLS = 2_000_000  # A workbook is held whole, at a few hundred bytes a cell.
MAX_WORKBOOK_BYTES = 64 << 20
EXCEL_ROWS, EXCEL_COLUMNS, EXCEL_CHARACTERS, EXCEL_DIGITS, EXCEL_SHEET_NAME = 1_048_576, 16_384, 32_767, 15, 31
EXCEL_FIRST_DAY = datetime(1900, 3, 1)  # Excel counts a 29 February 1900.
NUMBER_STYLES = {"integer": "#,##0", "money": "#,##0.00"}
XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

_FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠].", re.DOTALL)
_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?([eE][+-]?\d+)?")
_building_workbook = threading.Lock()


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

    def batches(self) -> Iterator[list[list[Any]]]:
        language = get_language()  # A download is written after its request has ended.
        return (self._as_shown(json_rows(rows), language) for rows in self._slices())

    def _slices(self) -> Iterator[pa.Table]:
        for part in self._sorted_parts() if self.sort else self.rows.to_batches():
            release_connection()  # A download can be slow.
            yield from (part.slice(start, BATCH_ROWS) for start in range(0, part.num_rows, BATCH_ROWS))

    def _sorted_parts(self) -> Iterator[pa.Table]:
        order = self.rows.order(abs(self.sort) - 1, descending=self.sort < 0)
        size = max(1, min(SORTED_ROWS, len(order) * SORTED_BYTES // max(self.rows.nbytes, 1)))
        return (self.rows.take(order.slice(start, size).to_pylist()) for start in range(0, len(order), size))

    def _as_shown(self, rows: list[list[Any]], language: str | None) -> list[list[Any]]:
        with override(language):
            return [list(map(exported, row, self.columns)) for row in rows] if self.columns else rows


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
        yield _safe_name(f"{number} {title}" if len(tables) > 1 else title, EXCEL_SHEET_NAME), table


def _looks_like_formula(text: str) -> bool:
    return bool(_FORMULA.match(text)) and not _NUMBER.fullmatch(text)


def _as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _csv(table: Sheet) -> Iterator[bytes]:
    # Without the byte order mark, Excel reads Chinese as another encoding.
    heading = _csv_lines([[_csv_cell(name, pa.string()) for name in table.headings]]).encode("utf-8-sig")
    kinds = table.rows.schema.types
    return chain(
        [heading], (_csv_lines(map(_csv_cell, row, kinds) for row in rows).encode() for rows in table.batches())
    )


def _csv_lines(rows: Iterable[Iterable[Any]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def _csv_cell(value: Any, kind: pa.DataType) -> Any:
    if value is None or (is_number(kind) and not isinstance(value, str)):
        return value
    if is_moment(kind):
        return value.replace("T", " ")
    text = _as_text(value)
    is_infinite = is_number(kind) and text == "-Infinity"
    return f"'{text}" if _looks_like_formula(text) and not is_infinite else text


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
        table.rows.num_rows >= EXCEL_ROWS or table.rows.num_columns > EXCEL_COLUMNS for table in tables.values()
    ):
        message = _(
            "This is too large for a workbook, which takes %(cells)s cells and %(rows)s rows. Export it as CSV."
        )
        raise PortalError("too_large", message % {"cells": f"{MAX_WORKBOOK_CELLS:,}", "rows": f"{EXCEL_ROWS:,}"})
    if sum(table.rows.nbytes for table in tables.values()) > MAX_WORKBOOK_BYTES:
        message = _("This holds over %(mb)s MB of text, which is too much for a workbook. Export it as CSV.")
        raise PortalError("too_large", message % {"mb": MAX_WORKBOOK_BYTES >> 20})
    content = io.BytesIO()
    release_connection()
    with _building_workbook, xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        for name, table in _named_apart(tables):
            _Worksheet(book, name).fill(table)
    return content.getvalue()


class _Worksheet:
    def __init__(self, book: xlsxwriter.Workbook, name: str) -> None:
        self.sheet = book.add_worksheet(name)
        self.heading = book.add_format({"bold": True, "quote_prefix": True})
        self.book = book
        self.quoted = book.add_format({"quote_prefix": True})  # Stays text even when the cell is edited.
        self.day = book.add_format({"num_format": "yyyy-mm-dd"})
        self.moment = book.add_format({"num_format": "yyyy-mm-dd hh:mm:ss"})

    def fill(self, table: Sheet) -> None:
        self.sheet.freeze_panes(1, 0)
        self.sheet.set_column(0, table.rows.num_columns - 1, 20)
        for column, shown in enumerate(table.columns):
            if shown.use is Use.MEASURE and (style := NUMBER_STYLES.get(shown.format)):
                self.sheet.set_column(column, column, 20, self.book.add_format({"num_format": style}))
        for column, name in enumerate(table.headings):
            self._write_text(0, column, name, self.heading)
        kinds = table.rows.schema.types
        for row, values in enumerate((values for rows in table.batches() for values in rows), 1):
            for column, value in enumerate(values):
                if value is not None:
                    self._write(row, column, value, kinds[column])

    def _write(self, row: int, column: int, value: Any, kind: pa.DataType) -> None:
        if isinstance(value, bool):
            self.sheet.write_boolean(row, column, value)
        elif _excel_keeps_number(value, kind):
            self.sheet.write_number(row, column, value)
        elif is_moment(kind) and (moment := _excel_moment(value)):
            self.sheet.write_datetime(row, column, moment, self.day if pa.types.is_date(kind) else self.moment)
        else:
            text = _as_text(value)
            self._write_text(row, column, text, self.quoted if _looks_like_formula(text) else None)

    def _write_text(self, row: int, column: int, text: str, style: Any) -> None:
        if len(text) > EXCEL_CHARACTERS:
            message = _("Row %(row)s has a text of over %(count)s characters, which Excel would cut. Export it as CSV.")
            raise PortalError("too_large", message % {"row": row, "count": f"{EXCEL_CHARACTERS:,}"})
        if text.startswith("<r>"):  # XlsxWriter would take it for its own markup, and not escape it.
            self.sheet.write_rich_string(row, column, *text[:2], text[2:])
        else:
            self.sheet.write_string(row, column, text, style)


def _excel_keeps_number(value: Any, kind: pa.DataType) -> bool:
    """Excel would round a longer exact number, such as an account's, so that is written as text."""
    if not isinstance(value, int | float):
        return False
    return pa.types.is_floating(kind) or len(Decimal(str(value)).normalize().as_tuple().digits) <= EXCEL_DIGITS


def _excel_moment(text: str) -> datetime | None:
    with suppress(ValueError):  # Infinity, or a year past 9999.
        moment = datetime.fromisoformat(text).replace(tzinfo=None)
        return moment if moment >= EXCEL_FIRST_DAY else None
    return None
