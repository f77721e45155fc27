"""Whole results as CSV or XLSX downloads. No value lies in a file in clear on the way."""

import csv
import io
import json
import re
import threading
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import chain
from typing import Any, Self

import pyarrow as pa
from django.http import HttpResponse, StreamingHttpResponse
from django.http.response import HttpResponseBase
from django.utils.http import content_disposition_header
from django.utils.translation import get_language, override
from django.utils.translation import gettext as _

from analytics.engines.rows import json_column
from analytics.results import xlsx
from analytics.results.columns import Labelled, ShownColumn, Use, is_moment, is_number
from analytics.results.formats import exported, label_with_unit
from analytics.results.xlsx import Style
from portal.connections import release_connection
from portal.errors import PortalError
from sessions_store.rows import StoredRows

BATCH_ROWS = 5_000
SORTED_ROWS, SORTED_BYTES = 200_000, 32 << 20  # Held at once while a sorted export is written.
MAX_WORKBOOK_CELLS = 20_000_000  # A workbook is held whole, compressed to a few bytes a cell.
MAX_WORKBOOK_BYTES = 256 << 20
NUMBER_STYLES = {"integer": Style.WHOLE, "money": Style.MONEY}
XLSX_TYPE = f"{xlsx.MEDIA_TYPES}.sheet"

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
        """Each is a list of columns."""
        language = get_language()  # A download is written after its request has ended.
        return (self._as_shown(list(map(json_column, rows.columns)), language) for rows in self._slices())

    def _slices(self) -> Iterator[pa.Table]:
        for part in self._sorted_parts() if self.sort else self.rows.to_batches():
            release_connection()  # A download can be slow.
            yield from (part.slice(start, BATCH_ROWS) for start in range(0, part.num_rows, BATCH_ROWS))

    def _sorted_parts(self) -> Iterator[pa.Table]:
        order = self.rows.order(abs(self.sort) - 1, descending=self.sort < 0)
        size = max(1, min(SORTED_ROWS, len(order) * SORTED_BYTES // max(self.rows.nbytes, 1)))
        return (self.rows.take(order.slice(start, size).to_pylist()) for start in range(0, len(order), size))

    def _as_shown(self, stored: list[list[Any]], language: str | None) -> list[list[Any]]:
        with override(language):
            return list(map(exported, stored, self.columns)) or stored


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
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _csv(table: Sheet) -> Iterator[bytes]:
    # Without the byte order mark, Excel reads Chinese as another encoding.
    heading = _csv_lines([_csv_cells(table.headings, pa.string())]).encode("utf-8-sig")
    kinds = table.rows.schema.types
    batches = (zip(*map(_csv_cells, columns, kinds), strict=True) for columns in table.batches())
    return chain([heading], (_csv_lines(rows).encode() for rows in batches))


def _csv_lines(rows: Iterable[Iterable[Any]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def _csv_cells(values: list[Any], kind: pa.DataType) -> list[Any]:
    if is_moment(kind):
        return [value and value.replace("T", " ") for value in values]
    if is_number(kind):
        return [_csv_text(value) if isinstance(value, str) and value != "-Infinity" else value for value in values]
    return _converted(values, kind, lambda value: value if value is None else _csv_text(_as_text(value)))


def _converted(values: list[Any], kind: pa.DataType, convert: Callable[[Any], Any]) -> list[Any]:
    """Most columns repeat a few values, each of which is converted once."""
    if pa.types.is_nested(kind):
        return list(map(convert, values))
    distinct = {value: convert(value) for value in set(values)}
    return [distinct[value] for value in values]


def _csv_text(text: str) -> str:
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
                file.writelines(part.encode() for part in _worksheet(table))
    return content.getvalue()


def _worksheet(table: Sheet) -> Iterator[str]:
    formats = [shown.format if shown.use is Use.MEASURE else "" for shown in table.columns]
    styles = [NUMBER_STYLES.get(name, Style.PLAIN) for name in formats or [""] * table.rows.num_columns]
    kinds = table.rows.schema.types
    headings = [[xlsx.text_cell(name, Style.HEADING)] for name in table.headings]
    batches = (list(map(_workbook_cells, columns, kinds, styles)) for columns in table.batches())
    return xlsx.sheet(len(kinds), chain([headings], batches))


def _workbook_cells(values: list[Any], kind: pa.DataType, number_style: Style) -> list[str]:
    is_double, holds_moments = pa.types.is_floating(kind), is_moment(kind)
    moment_style = Style.DAY if pa.types.is_date(kind) else Style.MOMENT

    def cell(value: Any) -> str:
        if value is None:
            return xlsx.BLANK_CELL
        if isinstance(value, bool):
            return xlsx.boolean_cell(value)
        # Excel would round a longer exact number, such as an account's, so that is written as text.
        if isinstance(value, int | float) and (is_double or _has_few_digits(value)):
            return xlsx.number_cell(value, number_style)
        if holds_moments and (days := xlsx.days_of(value)):
            return xlsx.number_cell(days, moment_style)
        text = _as_text(value)
        if len(text) > xlsx.MAX_CHARACTERS:
            message = _("“%(start)s…” has over %(count)s characters, which Excel would cut. Export it as CSV.")
            raise PortalError("too_large", message % {"start": text[:30], "count": f"{xlsx.MAX_CHARACTERS:,}"})
        return xlsx.text_cell(text, Style.QUOTED if _looks_like_formula(text) else Style.PLAIN)

    return _converted(values, kind, cell)


def _has_few_digits(number: float) -> bool:
    text = str(number)
    return len(text) <= xlsx.MAX_DIGITS or len(Decimal(text).normalize().as_tuple().digits) <= xlsx.MAX_DIGITS
