"""Whole results as CSV or XLSX downloads. No value lies in a file in clear on the way."""

import csv
import io
import json
import re
import threading
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from decimal import Decimal
from typing import Any

import pyarrow as pa
import xlsxwriter
from django.http import HttpResponse, StreamingHttpResponse
from django.http.response import HttpResponseBase
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from analytics.engines.rows import json_rows
from analytics.results.columns import is_moment, is_number
from portal.connections import release_connection
from portal.errors import PortalError
from sessions_store.rows import StoredRows

BATCH_ROWS = 5_000
MAX_WORKBOOK_CELLS = 2_000_000  # A workbook is held whole, at a few hundred bytes a cell.
MAX_WORKBOOK_BYTES = 64 << 20
EXCEL_ROWS, EXCEL_COLUMNS, EXCEL_CHARACTERS, EXCEL_DIGITS, EXCEL_SHEET_NAME = 1_048_576, 16_384, 32_767, 15, 31
EXCEL_FIRST_DAY = datetime(1900, 3, 1)  # Excel counts a 29 February 1900.
XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

_FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠].", re.DOTALL)
_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?([eE][+-]?\d+)?")
_building_workbook = threading.Lock()


def export_tables(tables: Mapping[str, StoredRows], title: str, file_format: str) -> HttpResponseBase:
    """Several tables become the sheets of one workbook, or CSV files in one ZIP archive."""
    response: HttpResponseBase
    if file_format == "xlsx":
        response = HttpResponse(_workbook(tables), XLSX_TYPE)
    elif file_format != "csv":
        raise PortalError("invalid_format", _("An export is either csv or xlsx."))
    elif len(tables) == 1:
        response = StreamingHttpResponse(_csv(*tables.values()), "text/csv; charset=utf-8")
    else:
        response, file_format = StreamingHttpResponse(_archive(tables), "application/zip"), "zip"
    response["Content-Disposition"] = str(content_disposition_header(True, f"{_safe_name(title)}.{file_format}"))
    return response


def _safe_name(title: str, length: int = 80) -> str:
    return re.sub(r"[^\w-]+", " ", title).strip()[:length].strip() or "result"


def _named_apart(tables: Mapping[str, StoredRows]) -> Iterator[tuple[str, StoredRows]]:
    for number, (title, table) in enumerate(tables.items(), 1):
        yield _safe_name(f"{number} {title}" if len(tables) > 1 else title, EXCEL_SHEET_NAME), table


def _batches(table: StoredRows) -> Iterator[list[list[Any]]]:
    for batch in table.to_batches():
        release_connection()  # A download can be slow.
        yield from (json_rows(batch.slice(start, BATCH_ROWS)) for start in range(0, batch.num_rows, BATCH_ROWS))


def _looks_like_formula(text: str) -> bool:
    return bool(_FORMULA.match(text)) and not _NUMBER.fullmatch(text)


def _as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _csv(table: StoredRows) -> Iterator[bytes]:
    # Without the byte order mark, Excel reads Chinese as another encoding.
    yield _csv_lines([[_csv_cell(name, pa.string()) for name in table.schema.names]]).encode("utf-8-sig")
    kinds = table.schema.types
    for rows in _batches(table):
        yield _csv_lines(map(_csv_cell, row, kinds) for row in rows).encode()


def _csv_lines(rows: Iterable[Iterable[Any]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def _csv_cell(value: Any, kind: pa.DataType) -> Any:
    if value is None or is_number(kind):
        return value
    if is_moment(kind):
        return value.replace("T", " ")
    text = _as_text(value)
    return f"'{text}" if _looks_like_formula(text) else text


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


def _archive(tables: Mapping[str, StoredRows]) -> Iterator[bytes]:
    outflow = _Outflow()
    with zipfile.ZipFile(outflow, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, table in _named_apart(tables):
            with archive.open(f"{name}.csv", "w") as file:
                for lines in _csv(table):
                    file.write(lines)
                    yield outflow.take()
    yield outflow.take()


def _workbook(tables: Mapping[str, StoredRows]) -> bytes:
    if sum(table.num_rows * table.num_columns for table in tables.values()) > MAX_WORKBOOK_CELLS or any(
        table.num_rows >= EXCEL_ROWS or table.num_columns > EXCEL_COLUMNS for table in tables.values()
    ):
        message = _(
            "This is too large for a workbook, which takes %(cells)s cells and %(rows)s rows. Export it as CSV."
        )
        raise PortalError("too_large", message % {"cells": f"{MAX_WORKBOOK_CELLS:,}", "rows": f"{EXCEL_ROWS:,}"})
    if sum(table.nbytes for table in tables.values()) > MAX_WORKBOOK_BYTES:
        message = _("This holds over %(mb)s MB of text, which is too much for a workbook. Export it as CSV.")
        raise PortalError("too_large", message % {"mb": MAX_WORKBOOK_BYTES >> 20})
    content = io.BytesIO()
    release_connection()
    with _building_workbook, xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        for name, table in _named_apart(tables):
            _Sheet(book, name).fill(table)
    return content.getvalue()


class _Sheet:
    def __init__(self, book: xlsxwriter.Workbook, name: str) -> None:
        self.sheet = book.add_worksheet(name)
        self.heading = book.add_format({"bold": True, "quote_prefix": True})
        self.quoted = book.add_format({"quote_prefix": True})  # Stays text even when the cell is edited.
        self.day = book.add_format({"num_format": "yyyy-mm-dd"})
        self.moment = book.add_format({"num_format": "yyyy-mm-dd hh:mm:ss"})

    def fill(self, table: StoredRows) -> None:
        self.sheet.freeze_panes(1, 0)
        self.sheet.set_column(0, table.num_columns - 1, 20)
        for column, name in enumerate(table.schema.names):
            self._write_text(0, column, name, self.heading)
        kinds = table.schema.types
        for row, values in enumerate((values for rows in _batches(table) for values in rows), 1):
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
