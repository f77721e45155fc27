"""Workbooks: one table for each sheet with data, or for each table that a sheet defines."""

import re
import zipfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from decimal import Decimal
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError

from django.utils.translation import gettext as _
from python_calamine import CalamineError, CalamineSheet, CalamineTable, CalamineWorkbook, CellError, SheetTypeEnum

from analytics.sources import names
from analytics.sources.files.column import PADDING
from analytics.sources.files.convert import convert
from analytics.sources.files.delimited import read_delimited
from analytics.sources.files.grid import open_grid
from analytics.sources.files.header import Row
from analytics.sources.files.sheet_looks import Merge, SheetLook, UnreadableLooks, read_looks
from analytics.sources.options import Ambiguous, Options, choice
from analytics.sources.scratch import ScratchSpace
from analytics.sources.tables import ReadTable, TableReport
from portal.errors import PortalError

_NOTES_SHEET = re.compile(r"read ?me|notes?|about|info|instructions|cover|.{0,4}说明|备注|封面", re.IGNORECASE)
_GENERATED_NAME = re.compile(r"(Column|Spalte|Colonne|列)\d+")
_ODS_DURATION = re.compile(r"PT(\d+)H(\d\d)M(\d\d)S")  # The reader leaves those of a day or more as text.
_WORKBOOK_STARTS = (b"PK", b"\xd0\xcf")


@dataclass(frozen=True)
class Part:
    title: str  # Of its sheet.
    table: CalamineTable | None  # The table in the sheet that holds the data.
    look: SheetLook


@dataclass
class Speller:
    """Spells cells as a clean CSV file would, so that both kinds of file are typed by the same rules."""

    look: SheetLook
    fractions: set[int] = field(default_factory=set)  # The sheet's columns with true numbers that are not whole.
    durations: set[int] = field(default_factory=set)

    def text(self, value: Any, row: int, column: int) -> str:
        match value:
            case str() if value.startswith("PT") and (long := _ODS_DURATION.fullmatch(value)):
                return ":".join(long.groups())
            case str():
                return value.strip(PADDING)
            case bool():
                return str(value)
            case float() | int():
                return self._number(value, self.look.signs.get(column, {}).get(row, ""), column)
            case datetime():
                return value.isoformat(" ")
            case timedelta():
                self.durations.add(column)
                minutes, seconds = divmod(abs(round(value.total_seconds())), 60)
                return f"{'-' * (value.days < 0)}{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
            case CellError():
                return value.value
        return str(value)

    def _number(self, value: float, sign: str, column: int) -> str:
        """A spreadsheet shows 15 digits: those beyond are noise, such as the last of 0.30000000000000004."""
        is_whole = abs(value) < 1e18 and value == int(value)
        if is_whole and sign != "%":
            text = str(int(value))
        else:
            exact = Decimal(f"{value:.15g}").scaleb(2 if sign == "%" else 0)
            text = f"{exact:f}" if abs(exact.adjusted()) < 18 else repr(float(exact))
        if "." in text:
            self.fractions.add(column)
        if sign.isdigit():
            return text.zfill(len(sign)) if text.isdigit() else text
        return text + sign


def read_old_workbook(space: ScratchSpace, path: Path, name: str, options: Options) -> list[ReadTable]:
    """Many systems call a file .xls only so that it opens in a spreadsheet."""
    with path.open("rb") as file:
        start = file.read(100)
    if start.startswith(_WORKBOOK_STARTS):
        return read_workbook(space, path, name, options)
    if start.lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").startswith((b"<", b"MIME-")):
        message = _("%(file)s is a web page or XML under a workbook's name. Open it, and save it as XLSX.")
        raise PortalError("unreadable_file", message % {"file": name})
    return read_delimited(space, path, name, options)


def read_workbook(space: ScratchSpace, path: Path, name: str, options: Options) -> list[ReadTable]:
    try:
        looks, has_tables = read_looks(path, name)
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file, load_tables=has_tables) as book:
            defined = [book.get_table_by_name(table) for table in book.table_names or ()] if has_tables else []
            parts, skipped = _find_parts(book, defined, looks)
            if len(parts) == 1:
                parts = {Path(name).stem: part for part in parts.values()}
            tables = _read_parts(space, book, name, parts, options)
    except (CalamineError, zipfile.BadZipFile, ParseError, UnreadableLooks):
        message = _("%(file)s is not a workbook, or is damaged or protected by a password.")
        raise PortalError("unreadable_file", message % {"file": name}) from None
    for sheet in skipped:
        tables[0].report.notes.append(_("Sheet “%(sheet)s” holds no table, and was set aside.") % {"sheet": sheet})
    return tables


def _find_parts(
    book: CalamineWorkbook, defined: list[CalamineTable], looks: Mapping[str, SheetLook]
) -> tuple[dict[str, Part], list[str]]:
    """The parts with data by the name that each would get, and the sheets that hold only notes."""
    parts: dict[str, Part] = {}
    notes: dict[str, Part] = {}
    for title in (sheet.name for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet):
        look = looks.get(title) or SheetLook()
        if own := [table for table in defined if table.sheet == title]:
            parts |= {title if len(own) == 1 else f"{title}_{table.name}": Part(title, table, look) for table in own}
            continue
        sheet = book.get_sheet_by_name(title, load_merged_cells=False)
        if sheet.height == 1 or (sheet.width == 1 and _NOTES_SHEET.fullmatch(title)):
            notes[title] = Part(title, None, look)
        elif sheet.height:
            parts[title] = Part(title, None, look)
    return (parts, list(notes)) if parts else (notes, [])


def _read_parts(
    space: ScratchSpace, book: CalamineWorkbook, file: str, parts: dict[str, Part], options: Options
) -> list[ReadTable]:
    named: dict[str, Part] = {}
    for key, part in parts.items():
        named[names.unused(names.table_name(key), set(map(str.casefold, named)))] = part
    wanted = {name: part for name, part in named.items() if not options.for_table(name).skip}
    tables, questions = [], []
    for name, part in wanted.items():
        try:
            tables.append(_read(space, book, file, name, part, options))
        except Ambiguous as error:
            skip = [choice(_("Leave this sheet out"), name, skip=True)] if len(named) > 1 else []
            questions += [replace(question, choices=(*question.choices, *skip)) for question in error.questions]
    if questions:
        raise Ambiguous(questions)
    if not tables:
        raise PortalError("empty_file", _("%(file)s has no sheet with data.") % {"file": file})
    for name in named.keys() - wanted.keys():
        tables[0].report.notes.append(_("Sheet “%(sheet)s” was left out, as asked.") % {"sheet": name})
    return tables


def _read(space: ScratchSpace, book: CalamineWorkbook, file: str, name: str, part: Part, given: Options) -> ReadTable:
    speller, report, options = Speller(part.look), TableReport(f"{file} / {part.title}"), given.for_table(name)
    sheet = book.get_sheet_by_name(part.title, load_merged_cells=part.look.merges is None)
    left = sheet.start[1] if sheet.start else 0
    rows = _rows(sheet, speller, sheet.merged_cell_ranges if part.look.merges is None else part.look.merges)
    if defined := part.table:
        top, own_left = defined.start or (1, left)
        is_named = not all(map(_GENERATED_NAME.fullmatch, defined.columns))
        if options.header_row is None and is_named:
            options = options.model_copy(update={"header_row": max(top, 1), "header_rows": 1})
        rows, left = (
            _within(defined, own_left - left, rows, report, with_names=is_named or options.header_row == top),
            own_left,
        )
    grid = open_grid(name, rows, options, report)
    if grid is None:
        raise PortalError("empty_file", _("%(file)s is empty.") % {"file": report.origin})
    table = grid.stage(space)
    for at, column in enumerate(table.columns[-len(grid.header.names) :], left):
        column.has_true_fractions = at in speller.fractions
        if at in speller.durations:
            column.formats = [format for format in column.formats if format.reading not in ("time", "minutes_seconds")]
    return convert(space, table, options)


def _rows(sheet: CalamineSheet, speller: Speller, merges: list[Merge]) -> Iterator[Row]:
    """A label in cells merged down a column belongs to each of their rows. An amount counts only once."""
    left = sheet.start[1] if sheet.start else 0
    merged_down: dict[int, list[tuple[int, int]]] = {}
    for (top, column), (bottom, _right) in merges:
        if bottom > top and column >= left:
            merged_down.setdefault(top, []).append((column - left, bottom))
    repeated: list[tuple[int, int, str]] = []
    rows: Iterator[list[Any]] = sheet.iter_rows(preserve_errors=True)
    for index, values in enumerate(rows):
        cells = [speller.text(value, index, column) for column, value in enumerate(values, left)]
        repeated = [merge for merge in repeated if merge[1] >= index]
        for position, _bottom, text in repeated:
            cells[position] = text
        for at, bottom in merged_down.get(index, ()):
            if at < len(cells) and not _is_amount(values, cells, at):
                repeated.append((at, bottom, cells[at]))
        yield Row(index + 1, cells)


def _is_amount(values: list[Any], cells: list[str], at: int) -> bool:
    """A number that labels rows, such as a year or an order's, is whole and stands before the text."""
    if not isinstance(values[at], float | int) or re.fullmatch(r"(19|20)\d\d|\d{8,}", cells[at]):
        return False
    return not cells[at].isdigit() or any(isinstance(value, str) and value for value in values[:at])


def _within(
    table: CalamineTable, left: int, rows: Iterator[Row], report: TableReport, *, with_names: bool
) -> Iterator[Row]:
    """The table's own header and rows. The sheet's other cells go into the report."""
    first, last = (table.start[0] + 1, table.end[0] + 1) if table.start and table.end else (2, 1)
    if with_names:
        yield Row(max(first - 1, 1), [re.sub(r"_x000[aAdD]_", " ", name) for name in table.columns])
    for row in rows:
        inside = range(left, left + len(table.columns)) if first - 1 <= row.number <= last else ()
        if outside := [cell for position, cell in enumerate(row.cells) if cell and position not in inside]:
            report.set_row_aside(row.number, _("Outside the sheet's defined table"), outside)
        if first <= row.number <= last:
            yield Row(max(row.number, 2), [row.cell(position) if position >= 0 else "" for position in inside])
