"""What the workbook reader does not tell: how far a sheet reaches, and the signs that its formats put on numbers."""

import io
import re
import struct
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path, PurePosixPath
from xml.etree import ElementTree
from zipfile import ZipFile, is_zipfile

import xlrd
from django.utils.translation import gettext as _

from analytics.sources import limits
from analytics.sources.files.formats import CURRENCY

Merge = tuple[tuple[int, int], tuple[int, int]]  # The first and last cell, each a row and column from 0.

MAX_PART_BYTES = 20_000_000
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?r="([A-Z]{1,3})(\d+)"[^>]*(?<!/)>')
_PARTS = ("xl/styles.xml", "xl/workbook.xml", "xl/_rels/workbook.xml.rels")
_BUILT_IN_FORMATS = {"9": "0%", "10": "0.00%"}  # Those of money show the currency of the reader's own computer.
FIRST_OWN_FORMAT = 50
_TABLE, _OFFICE = (f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}" for part in ("table", "office"))


class UnreadableLooks(Exception):
    pass


@dataclass
class SheetLook:
    # By column and row: "%", a currency, or the zeros of a format such as 00000, which makes a number a code.
    signs: dict[int, dict[int, str]] = field(default_factory=lambda: defaultdict(dict))
    merges: list[Merge] | None = None  # None where the workbook reader knows them.


def read_looks(path: Path, name: str) -> tuple[dict[str, SheetLook], bool]:
    """By each sheet's title, and whether this kind of workbook defines tables. One that is too large is refused."""
    if not is_zipfile(path):
        _require_unpacked(path.stat().st_size, name)
        return _of_xls(path), False
    with ZipFile(path) as archive:
        _require_unpacked(sum(entry.file_size for entry in archive.infolist()), name)
        if "content.xml" in archive.namelist():
            return _of_ods(archive, name), False
        return _of_xlsx(archive, name), True


def _require_unpacked(size: int, name: str) -> None:
    subject = _("The unpacked size of %(file)s") % {"file": name}
    limits.require_bytes_at_most(size, limits.MAX_UNPACKED_WORKBOOK_BYTES, subject)


def _require_cells(count: int, name: str) -> None:
    """The reader allocates the whole rectangle, so one stray value in a far corner would exhaust memory."""
    subject = _("The number of cells from A1 to the last value of a sheet in %(file)s") % {"file": name}
    limits.require_at_most(count, limits.MAX_SHEET_CELLS, subject)


def _sign(code: str) -> str:
    """A percent sign in quotes is only text, and does not multiply the number."""
    if re.fullmatch("0{2,30}", code):
        return code
    if "%" in re.sub(r'"[^"]*"|[\\_*].', "", code):
        return "%"
    shown = re.sub(r"\[\$([^-\]]*)[^\]]*\]|\[[^\]]*\]|[_*].", lambda match: match[1] or "", code)
    currency = re.search(CURRENCY, shown.replace("\\", ""))
    return currency[0] if currency else ""


def _of_xlsx(archive: ZipFile, name: str) -> dict[str, SheetLook]:
    sheets = [entry for entry in archive.namelist() if re.search(r"worksheets/[^/]+\.xml$", entry)]
    limits.require_tables(len(sheets))
    for entry in sheets:
        width = height = 0
        for cells in _found(archive, entry, _FILLED_CELL):
            width = max([width, *map(_column_number, {letters for letters, _row in cells})])
            height = max([height, *map(int, {row for _letters, row in cells})])
        _require_cells(width * height, name)
    if not all(part in archive.namelist() and archive.getinfo(part).file_size < MAX_PART_BYTES for part in _PARTS):
        return {}
    styles, book, links = (ElementTree.fromstring(archive.read(part)) for part in _PARTS)
    own = {each.get("numFmtId", ""): each.get("formatCode", "") for each in styles.iterfind("{*}numFmts/{*}numFmt")}
    codes = _BUILT_IN_FORMATS | own
    by_style = enumerate(_sign(codes.get(xf.get("numFmtId", ""), "")) for xf in styles.iterfind("{*}cellXfs/{*}xf"))
    signs = {str(number).encode(): sign for number, sign in by_style if sign}
    signed_cell = re.compile(
        rb'<(?:\w+:)?c (?=[^>]*?\bs="(%b)")[^>]*?\br="([A-Z]{1,3})(\d+)"[^>]*(?<!/)>' % b"|".join(signs)
    )
    entries = {PurePosixPath(entry).name: entry for entry in sheets}
    targets = {link.get("Id"): entries.get(PurePosixPath(link.get("Target", "")).name) for link in links}
    looks = {}
    for sheet in book.iterfind("{*}sheets/{*}sheet") if signs else ():
        link = next((value for key, value in sheet.items() if key.endswith("}id")), None)
        if target := targets.get(link):
            look = looks[sheet.get("name", "")] = SheetLook()
            for cells in _found(archive, target, signed_cell):
                for style, letters, row in cells:
                    look.signs[_column_number(letters) - 1][int(row) - 1] = signs[style]
    return looks


def _found(archive: ZipFile, entry: str, pattern: re.Pattern[bytes]) -> Iterator[list[tuple[bytes, ...]]]:
    carried = b""
    with archive.open(entry) as sheet:
        for block in iter(partial(sheet.read, 1 << 20), b""):
            yield pattern.findall(carried + block)
            carried = block[-200:]


@cache
def _column_number(letters: bytes) -> int:
    return sum((code - 64) * 26**power for power, code in enumerate(reversed(letters)))


def _of_xls(path: Path) -> dict[str, SheetLook]:
    looks = {}
    try:
        with xlrd.open_workbook(
            path, io.StringIO(), formatting_info=True, on_demand=True, ragged_rows=True, ignore_workbook_corruption=True
        ) as book:
            own = {str(key): each.format_str or "" for key, each in book.format_map.items() if key >= FIRST_OWN_FORMAT}
            signs = [_sign((_BUILT_IN_FORMATS | own).get(str(style.format_key), "")) for style in book.xf_list]
            for title in book.sheet_names():
                sheet, look = book.sheet_by_name(title), SheetLook()
                for row in range(sheet.nrows):
                    for column in range(sheet.row_len(row)):
                        if sign := signs[sheet.cell_xf_index(row, column)]:
                            look.signs[column][row] = sign
                looks[title] = look
                book.unload_sheet(title)
    except (xlrd.XLRDError, xlrd.compdoc.CompDocError, struct.error, LookupError, ValueError, AssertionError):
        raise UnreadableLooks from None
    return looks


def _of_ods(archive: ZipFile, name: str) -> dict[str, SheetLook]:
    looks, sheet = {}, _OdsSheet(name)
    with archive.open("content.xml") as content:
        for _event, element in ElementTree.iterparse(content):
            if element.tag == f"{_TABLE}table-row":
                sheet.take(element)
                element.clear()
            elif element.tag == f"{_TABLE}table":
                looks[element.get(f"{_TABLE}name", "")] = SheetLook(sheet.signs, sheet.merges)
                limits.require_tables(len(looks))
                sheet = _OdsSheet(name)
    return looks


class _OdsSheet:
    def __init__(self, file: str) -> None:
        self.file, self.row, self.width = file, 0, 0
        self.signs = SheetLook().signs
        self.merges: list[Merge] = []

    def take(self, row: ElementTree.Element) -> None:
        top, column = self.row, 0
        self.row += _count(row, "rows-repeated")
        for cell in row:
            left, column = column, column + _count(cell, "columns-repeated")
            if (kind := cell.get(f"{_OFFICE}value-type")) is None:
                continue
            self.width = max(self.width, column)
            _require_cells(self.width * self.row, self.file)
            if (height := _count(cell, "rows-spanned")) > 1:
                self.merges.append(((top, left), (top + height - 1, left)))
            if sign := "%" if kind == "percentage" else _sign(cell.get(f"{_OFFICE}currency", "")):
                for at in range(left, column):
                    self.signs[at].update(dict.fromkeys(range(top, self.row), sign))


def _count(element: ElementTree.Element, of: str) -> int:
    text = element.get(f"{_TABLE}number-{of}", "1")
    if not (text.isdecimal() and len(text) < 12):
        raise UnreadableLooks
    return int(text)
