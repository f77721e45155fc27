"""Excel workbooks: one table for each sheet with data, or for each table that a sheet defines."""

import re
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from typing import IO, Any

from django.utils.translation import gettext as _
from python_calamine import CalamineError, CalamineSheet, CalamineTable, CalamineWorkbook, CellError, SheetTypeEnum

from analytics.ingest import limits, names
from analytics.ingest.files.column import PADDING
from analytics.ingest.files.convert import TextTable, convert
from analytics.ingest.files.grid import open_grid
from analytics.ingest.files.header import Row
from analytics.ingest.options import Ambiguous, Options, choice
from analytics.ingest.tables import ReadTable, Report
from analytics.ingest.workspace import Workspace
from portal.errors import PortalError

_NOTES_SHEET = re.compile(r"read ?me|notes?|about|info|instructions|cover|.{0,4}说明|备注|封面", re.IGNORECASE)
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?r="([A-Z]{1,3})(\d+)"[^>]*(?<!/)>')

Part = tuple[str, CalamineTable | None]  # A sheet's name, and the table in it that holds the data.


def read_workbook(space: Workspace, path: Path, name: str, options: Options) -> list[ReadTable]:
    try:
        _require_within_limits(path, name)
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file, load_tables=True) as book:
            parts, skipped = _find_parts(book)
            if len(parts) == 1:
                parts = {Path(name).stem: part for part in parts.values()}
            tables = _read_parts(space, book, name, parts, options)
    except (CalamineError, zipfile.BadZipFile):
        message = _("%(file)s is not an XLSX workbook, or is damaged or protected by a password.")
        raise PortalError("unreadable_file", message % {"file": name}) from None
    for sheet in skipped:
        tables[0].report.notes.append(_("Sheet “%(sheet)s” holds no table, and was set aside.") % {"sheet": sheet})
    return tables


def _require_within_limits(path: Path, name: str) -> None:
    with zipfile.ZipFile(path) as archive:
        unpacked = sum(entry.file_size for entry in archive.infolist())
        subject = _("The unpacked size of %(file)s") % {"file": name}
        limits.require_bytes_at_most(unpacked, limits.MAX_UNPACKED_WORKBOOK_BYTES, subject)
        sheets = [entry for entry in archive.namelist() if re.search(r"worksheets/[^/]+\.xml$", entry)]
        limits.require_tables(len(sheets))
        subject = _("The number of cells from A1 to the last value of a sheet in %(file)s") % {"file": name}
        for entry in sheets:
            with archive.open(entry) as sheet:
                limits.require_at_most(_spanned_cells(sheet), limits.MAX_SHEET_CELLS, subject)


def _spanned_cells(sheet: IO[bytes]) -> int:
    """The reader allocates the whole rectangle, so one stray value in a far corner would exhaust memory."""
    width = height = 0
    carried = b""
    for block in iter(partial(sheet.read, 1 << 20), b""):
        cells = _FILLED_CELL.findall(carried + block)
        carried = block[-200:]
        for letters in {letters for letters, _row in cells}:
            width = max(width, sum((code - 64) * 26**power for power, code in enumerate(reversed(letters))))
        height = max([height, *map(int, {row for _letters, row in cells})])
    return width * height


def _find_parts(book: CalamineWorkbook) -> tuple[dict[str, Part], list[str]]:
    """The parts with data by the name that each would get, and the sheets that hold only notes."""
    defined = [book.get_table_by_name(name) for name in book.table_names or ()]
    parts: dict[str, Part] = {}
    notes = []
    for title in (sheet.name for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet):
        if own := [table for table in defined if table.sheet == title]:
            parts |= {title if len(own) == 1 else f"{title}_{table.name}": (title, table) for table in own}
            continue
        sheet = book.get_sheet_by_name(title, load_merged_cells=False)
        if sheet.height == 1 or (sheet.width == 1 and _NOTES_SHEET.fullmatch(title)):
            notes.append(title)
        elif sheet.height:
            parts[title] = (title, None)
    return (parts, notes) if parts else ({title: (title, None) for title in notes}, [])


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
    title, defined = part
    report, options = Report(f"{file} / {title}"), given.for_table(name)
    sheet = book.get_sheet_by_name(title, load_merged_cells=True)
    fractions: set[int] = set()
    rows = _defined_rows(defined, sheet, report, fractions) if defined else _rows(sheet, fractions)
    if defined:
        options = options.model_copy(update={"header_row": 1})
    grid = open_grid(name, rows, options, report)
    if grid is None:
        raise PortalError("empty_file", _("%(file)s is empty.") % {"file": report.origin})
    relation, columns = grid.stage(space), grid.columns()
    for position in fractions.intersection(range(len(columns))):
        columns[position].expect_decimal_point()
    return convert(space, TextTable(name, relation, columns, report), options)


def _rows(sheet: CalamineSheet, fractions: set[int]) -> Iterator[Row]:
    """A value in cells merged down a column belongs to each of their rows."""
    left = sheet.start[1] if sheet.start else 0
    merged_down: dict[int, list[tuple[int, int]]] = {}
    for (top, column), (bottom, right) in sheet.merged_cell_ranges or ():
        if column == right >= left:
            merged_down.setdefault(top, []).append((column - left, bottom))
    repeated: list[tuple[int, int, str]] = []
    rows: Iterator[list[Any]] = sheet.iter_rows(preserve_errors=True)
    for index, values in enumerate(rows):
        cells = _cells(values, fractions)
        repeated = [merge for merge in repeated if merge[1] >= index]
        for position, _bottom, text in repeated:
            cells[position] = text
        repeated += [(at, bottom, cells[at]) for at, bottom in merged_down.get(index, ()) if at < len(cells)]
        yield Row(index + 1, cells)


def _defined_rows(table: CalamineTable, sheet: CalamineSheet, report: Report, fractions: set[int]) -> Iterator[Row]:
    """The table's own header and rows. The sheet's other cells go into the report."""
    first, last = (table.start[0] + 1, table.end[0] + 1) if table.start and table.end else (2, 1)
    left = table.start[1] - sheet.start[1] if table.start and sheet.start else 0
    for row in _rows(sheet, set()):
        inside = range(left, left + len(table.columns)) if first - 1 <= row.number <= last else ()
        if outside := [cell for position, cell in enumerate(row.cells) if cell and position not in inside]:
            report.set_row_aside(row.number, _("Outside the sheet's defined table"), outside)
    yield Row(max(first - 1, 1), [re.sub(r"_x000[aAdD]_", " ", name) for name in table.columns])
    rows: list[list[Any]] = table.to_python(preserve_errors=True)
    for number, values in enumerate(rows, max(first, 2)):
        yield Row(number, _cells(values, fractions))


def _cells(values: list[Any], fractions: set[int]) -> list[str]:
    """Adds to `fractions` the position of each true number that is not whole."""
    fractions.update(at for at, value in enumerate(values) if isinstance(value, float) and not value.is_integer())
    return [_as_text(value) for value in values]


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
