"""What the workbook reader does not tell: how far a sheet reaches, and which numbers it shows with leading zeros."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import PurePosixPath
from xml.etree import ElementTree
from zipfile import ZipFile

_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?r="([A-Z]{1,3})(\d+)"[^>]*(?<!/)>')
_STYLED_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]{1,3})\d+"[^>]*? s="(\d+)"[^>]*(?<!/)>')
_PARTS = ("xl/styles.xml", "xl/workbook.xml", "xl/_rels/workbook.xml.rels")
MAX_PART_BYTES = 20_000_000


def sheet_entries(archive: ZipFile) -> list[str]:
    return [entry for entry in archive.namelist() if re.search(r"worksheets/[^/]+\.xml$", entry)]


def spanned_cells(archive: ZipFile, entry: str) -> int:
    """The reader allocates the whole rectangle, so one stray value in a far corner would exhaust memory."""
    width = height = 0
    for cells in _found(archive, entry, _FILLED_CELL):
        width = max([width, *map(_column_number, {letters for letters, _row in cells})])
        height = max([height, *map(int, {row for _letters, row in cells})])
    return width * height


def padded_columns(archive: ZipFile) -> dict[str, dict[int, int]]:
    """By sheet and column position, the digits of a format such as 00000, which makes a number a code."""
    if not all(part in archive.namelist() and archive.getinfo(part).file_size < MAX_PART_BYTES for part in _PARTS):
        return {}
    styles, book, links = (ElementTree.fromstring(archive.read(part)) for part in _PARTS)
    codes = {each.get("numFmtId"): each.get("formatCode", "") for each in styles.iterfind("{*}numFmts/{*}numFmt")}
    by_style = enumerate(codes.get(style.get("numFmtId"), "") for style in styles.iterfind("{*}cellXfs/{*}xf"))
    digits = {number: len(code) for number, code in by_style if re.fullmatch("0{2,30}", code)}
    entries = {PurePosixPath(entry).name: entry for entry in sheet_entries(archive)}
    targets = {link.get("Id"): entries.get(PurePosixPath(link.get("Target", "")).name) for link in links}
    padded = {}
    for sheet in book.iterfind("{*}sheets/{*}sheet") if digits else ():
        link = next((value for key, value in sheet.items() if key.endswith("}id")), None)
        if entry := targets.get(link):
            styled = {cell for cells in _found(archive, entry, _STYLED_CELL) for cell in cells}
            padded[sheet.get("name", "")] = {
                _column_number(letters) - 1: digits[int(style)] for letters, style in styled if int(style) in digits
            }
    return padded


def _found(archive: ZipFile, entry: str, pattern: re.Pattern[bytes]) -> Iterator[list[tuple[bytes, bytes]]]:
    carried = b""
    with archive.open(entry) as sheet:
        for block in iter(partial(sheet.read, 1 << 20), b""):
            yield pattern.findall(carried + block)
            carried = block[-200:]


def _column_number(letters: bytes) -> int:
    return sum((code - 64) * 26**power for power, code in enumerate(reversed(letters)))
