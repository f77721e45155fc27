"""Excel workbooks: one table for each sheet with data, or for each table that a sheet defines."""

import re
import zipfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError

from django.utils.translation import gettext as _
from python_calamine import CalamineError, CalamineSheet, CalamineTable, CalamineWorkbook, CellError, SheetTypeEnum

from analytics.sources import limits, names
from analytics.sources.files.column import PADDING
from analytics.sources.files.convert import TextTable, convert
from analytics.sources.files.grid import open_grid
from analytics.sources.files.header import Row
from analytics.sources.files.sheet_xml import padded_columns, sheet_entries, spanned_cells
from analytics.sources.options import Ambiguous, Options, choice
from analytics.sources.tables import ReadTable, Report
from analytics.sources.workspace import Workspace
from portal.errors import PortalError

_NOTES_SHEET = re.compile(r"read ?me|notes?|about|info|instructions|cover|.{0,4}说明|备注|封面", re.IGNORECASE)


@dataclass(frozen=True)
class Part:
    title: str  # Of its sheet.
    table: CalamineTable | None  # The table in the sheet that holds the data.
    digits: Mapping[int, int]  # By the sheet's columns, to how many digits they pad whole numbers.


@dataclass
class Speller:
    """Turns a part's values into text, and notes which columns hold true numbers that are not whole."""

    digits: Mapping[int, int]
    fractions: set[int] = field(default_factory=set)

    def cells(self, values: list[Any], left: int) -> list[str]:
        cells = [_as_text(value) for value in values]
        for at, value in enumerate(values):
            if isinstance(value, float) and not value.is_integer():
                self.fractions.add(at)
            elif left + at in self.digits and not isinstance(value, str) and cells[at].isdigit():
                cells[at] = cells[at].zfill(self.digits[left + at])
        return cells


def read_workbook(space: Workspace, path: Path, name: str, options: Options) -> list[ReadTable]:
    try:
        with zipfile.ZipFile(path) as archive:
            _require_within_limits(archive, name)
            padded = padded_columns(archive)
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file, load_tables=True) as book:
            parts, skipped = _find_parts(book, padded)
            if len(parts) == 1:
                parts = {Path(name).stem: part for part in parts.values()}
            tables = _read_parts(space, book, name, parts, options)
    except (CalamineError, zipfile.BadZipFile, ParseError):
        message = _("%(file)s is not an XLSX workbook, or is damaged or protected by a password.")
        raise PortalError("unreadable_file", message % {"file": name}) from None
    for sheet in skipped:
        tables[0].report.notes.append(_("Sheet “%(sheet)s” holds no table, and was set aside.") % {"sheet": sheet})
    return tables


def _require_within_limits(archive: zipfile.ZipFile, name: str) -> None:
    unpacked = sum(entry.file_size for entry in archive.infolist())
    subject = _("The unpacked size of %(file)s") % {"file": name}
    limits.require_bytes_at_most(unpacked, limits.MAX_UNPACKED_WORKBOOK_BYTES, subject)
    sheets = sheet_entries(archive)
    limits.require_tables(len(sheets))
    subject = _("The number of cells from A1 to the last value of a sheet in %(file)s") % {"file": name}
    for entry in sheets:
        limits.require_at_most(spanned_cells(archive, entry), limits.MAX_SHEET_CELLS, subject)


def _find_parts(book: CalamineWorkbook, padded: Mapping[str, Mapping[int, int]]) -> tuple[dict[str, Part], list[str]]:
    """The parts with data by the name that each would get, and the sheets that hold only notes."""
    defined = [book.get_table_by_name(name) for name in book.table_names or ()]
    parts: dict[str, Part] = {}
    notes = []
    for title in (sheet.name for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet):
        digits = padded.get(title, {})
        if own := [table for table in defined if table.sheet == title]:
            parts |= {title if len(own) == 1 else f"{title}_{table.name}": Part(title, table, digits) for table in own}
            continue
        sheet = book.get_sheet_by_name(title, load_merged_cells=False)
        if sheet.height == 1 or (sheet.width == 1 and _NOTES_SHEET.fullmatch(title)):
            notes.append(title)
        elif sheet.height:
            parts[title] = Part(title, None, digits)
    return (parts, notes) if parts else ({title: Part(title, None, {}) for title in notes}, [])


def _read_parts(
    space: Workspace, book: CalamineWorkbook, file: str, parts: dict[str, Part], options: Options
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


def _read(space: Workspace, book: CalamineWorkbook, file: str, name: str, part: Part, given: Options) -> ReadTable:
    title, defined, speller = part.title, part.table, Speller(part.digits)
    report, options = Report(f"{file} / {title}"), given.for_table(name)
    sheet = book.get_sheet_by_name(title, load_merged_cells=True)
    rows = _defined_rows(defined, sheet, report, speller) if defined else _rows(sheet, speller)
    if defined:
        options = options.model_copy(update={"header_row": 1})
    grid = open_grid(name, rows, options, report)
    if grid is None:
        raise PortalError("empty_file", _("%(file)s is empty.") % {"file": report.origin})
    relation, columns = grid.stage(space), grid.columns()
    for position in speller.fractions.intersection(range(len(columns))):
        columns[position].expect_decimal_point()
    return convert(space, TextTable(name, relation, columns, report), options)


def _rows(sheet: CalamineSheet, speller: Speller) -> Iterator[Row]:
    """A value in cells merged down a column belongs to each of their rows."""
    left = sheet.start[1] if sheet.start else 0
    merged_down: dict[int, list[tuple[int, int]]] = {}
    for (top, column), (bottom, right) in sheet.merged_cell_ranges or ():
        if column == right >= left:
            merged_down.setdefault(top, []).append((column - left, bottom))
    repeated: list[tuple[int, int, str]] = []
    rows: Iterator[list[Any]] = sheet.iter_rows(preserve_errors=True)
    for index, values in enumerate(rows):
        cells = speller.cells(values, left)
        repeated = [merge for merge in repeated if merge[1] >= index]
        for position, _bottom, text in repeated:
            cells[position] = text
        repeated += [(at, bottom, cells[at]) for at, bottom in merged_down.get(index, ()) if at < len(cells)]
        yield Row(index + 1, cells)


def _defined_rows(table: CalamineTable, sheet: CalamineSheet, report: Report, speller: Speller) -> Iterator[Row]:
    """The table's own header and rows. The sheet's other cells go into the report."""
    first, last = (table.start[0] + 1, table.end[0] + 1) if table.start and table.end else (2, 1)
    left = table.start[1] - sheet.start[1] if table.start and sheet.start else 0
    for row in _rows(sheet, Speller({})):
        inside = range(left, left + len(table.columns)) if first - 1 <= row.number <= last else ()
        if outside := [cell for position, cell in enumerate(row.cells) if cell and position not in inside]:
            report.set_row_aside(row.number, _("Outside the sheet's defined table"), outside)
    yield Row(max(first - 1, 1), [re.sub(r"_x000[aAdD]_", " ", name) for name in table.columns])
    rows: list[list[Any]] = table.to_python(preserve_errors=True)
    for number, values in enumerate(rows, max(first, 2)):
        yield Row(number, speller.cells(values, table.start[1] if table.start else 0))


def _as_text(value: Any) -> str:
    """A cell as a clean CSV file would spell it, so that both kinds of file are typed by the same rules."""
    match value:
        case str():
            return value.strip(PADDING)
        case float():
            return str(int(value)) if value.is_integer() and abs(value) < 1e18 else repr(value)
        case datetime():
            return value.isoformat(" ")
        case timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
        case CellError():
            return value.value
    return str(value)
