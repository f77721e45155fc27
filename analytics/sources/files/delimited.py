"""CSV and TSV files."""

import csv
import os
import re
import shutil
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from operator import attrgetter
from pathlib import Path
from typing import TextIO

import duckdb
from django.utils.translation import gettext as _

from analytics.sources import limits, names
from analytics.sources.files.body import FOOTER_ROWS, SUBTOTALS, SUMMED_ROWS
from analytics.sources.files.column import PADDING, trimmed
from analytics.sources.files.convert import TextTable, convert
from analytics.sources.files.encoding import detect_encoding
from analytics.sources.files.grid import Grid, open_grid
from analytics.sources.files.header import HEAD_ROWS, Row, is_figure
from analytics.sources.options import Ambiguous, Options, TableOptions
from analytics.sources.tables import ReadTable, Report
from analytics.sources.workspace import Workspace, literal
from portal.errors import PortalError

DELIMITERS = "\t;,|"
LARGE_BYTES = 2_000_000
TAIL_BYTES = 1 << 18
FOOTER_LINES = 2 * FOOTER_ROWS  # With room for empty ones.
_DELIMITER_HINT = re.compile(r'"?sep=(.)"?\s*')
_DECIMAL_COMMA = re.compile(r"-?[\d.]+(,\d+)?\s*")

csv.field_size_limit(limits.MAX_ROW_BYTES)


@dataclass(frozen=True)
class Text:
    path: Path
    name: str
    encoding: str
    delimiter: str = ","

    def open(self) -> TextIO:
        return self.path.open(encoding="utf-8-sig" if self.is_utf8 else self.encoding, newline="")

    @property
    def is_utf8(self) -> bool:
        return self.encoding.replace("_", "-") in ("utf-8", "utf-8-sig")

    def as_utf8(self, space: Workspace) -> "Text":
        if self.is_utf8:
            return self
        copy = replace(self, path=space.new_path(".csv"), encoding="utf-8")
        with self.open() as original, copy.path.open("w", encoding="utf-8", newline="") as target:
            shutil.copyfileobj(original, target)
        return copy

    def rows(self, lines: Iterable[str]) -> Iterator[Row]:
        taken: list[str] = []  # The lines of the row being read.

        def watched() -> Iterator[str]:
            for line in lines:
                taken.append(line if taken or '"' not in line else _requoted(line, self.delimiter))
                yield taken[-1]
            taken.append("")  # Within a row, the reader gets this far only from inside an open quote.

        number = 0
        try:
            for cells in _reader(watched(), self.delimiter):
                if len(taken) > 1:  # A stray quote would otherwise swallow rows up to the next one.
                    next(_reader(taken, self.delimiter, strict=True))
                taken.clear()
                number += 1
                yield Row(number, [_unwrap(cell) if cell[:1] == "=" else cell.strip(PADDING) for cell in cells])
        except csv.Error:
            message = _("In %(file)s, row %(row)s opens a quote that is never closed, or is too long.")
            raise PortalError("unreadable_file", message % {"file": self.name, "row": number + 1}) from None


def read_delimited(space: Workspace, path: Path, name: str, all_options: Options) -> list[ReadTable]:
    table = names.table_name(Path(name).stem)
    options = all_options.for_table(table)
    encoding = options.encoding or detect_encoding(path)
    try:
        if encoding is None:
            raise UnicodeError
        with Text(path, name, encoding).open() as file:
            lines = list(islice(iter(lambda: file.readline(limits.MAX_ROW_BYTES), ""), HEAD_ROWS))
        if any("\0" in line for line in lines):
            message = _("%(file)s is not text: it holds NUL bytes. Export it again as CSV.")
            raise PortalError("unreadable_file", message % {"file": name})
        text = Text(path, name, encoding, options.delimiter or _find_delimiter(lines))
        is_large = path.stat().st_size > LARGE_BYTES
        if is_large and (regular := _read(space, text, table, options, in_place=True)):
            return regular
        return _read(space, text, table, options, in_place=False)
    except UnicodeError:
        message = _("%(file)s is not text in a known encoding. Save it as UTF-8, or name its encoding.")
        raise PortalError("unreadable_file", message % {"file": name}) from None


def _read(space: Workspace, text: Text, table: str, options: TableOptions, *, in_place: bool) -> list[ReadTable]:
    """In place, DuckDB parses the file, many times faster, and gives up at the first irregular row."""
    report = Report(text.name)
    if not text.is_utf8:
        report.notes.append(_("The text was read as %(encoding)s.") % {"encoding": text.encoding})
    with text.open() as file:
        grid = open_grid(table, text.rows(file), options, report)
        if grid is None:
            raise PortalError("empty_file", _("%(file)s is empty.") % {"file": text.name})
        relation = _in_place(space, text.as_utf8(space), grid) if in_place else grid.stage(space)
    if relation is None:
        return []
    try:
        return [convert(space, TextTable(table, relation, grid.columns(), report, text.delimiter), options)]
    except (duckdb.InvalidInputException, duckdb.ConversionException):
        if in_place:
            return []
        raise


def _in_place(space: Workspace, text: Text, grid: Grid) -> str | None:
    """SQL that reads the rows between header and footer, unless the file's two ends show that it needs tidying."""
    with text.path.open("rb") as file:
        head = list(islice(file, grid.header.last_row + HEAD_ROWS))
        file.seek(-min(TAIL_BYTES, text.path.stat().st_size), os.SEEK_END)
        tail = file.read().splitlines(keepends=True)[1:]
    spans_lines = any(line.count(b'"') % 2 for line in head[: grid.header.last_row])
    has_loose_quotes = any(b'="' in line or f'{text.delimiter} "'.encode() in line for line in head)
    path = None if spans_lines or has_loose_quotes else _without_footer(space, text, grid, tail)
    if path is None:
        return None
    fields = [f"c{position}" for position in range(len(grid.header.names))]
    labels = ", ".join(map(literal, filter(None, (grid.header.names[0], *SUBTOTALS))))
    return f"""(
        FROM read_csv({literal(path)}, auto_detect = false, header = false, skip = {grid.header.last_row},
            delim = {literal(text.delimiter)}, quote = '"', escape = '"', strict_mode = true, compression = 'none',
            buffer_size = {4 * limits.MAX_ROW_BYTES}, hive_partitioning = false,
            columns = {{{", ".join(f"{field}: 'VARCHAR'" for field in fields)}}})
        WHERE CASE WHEN c0 IN ({labels}) THEN error('not a row of data') WHEN ascii(c0) > 32 THEN true
            WHEN coalesce({", ".join(map(trimmed, fields))}) IS NULL THEN error('an empty row') ELSE true END)"""


def _without_footer(space: Workspace, text: Text, grid: Grid, tail: list[bytes]) -> Path | None:
    """The file, or a copy that ends with its data. None if its first and last lines cannot show where that is."""
    lines = [line.decode(errors="replace") for line in tail[-FOOTER_LINES:]]
    cells = (next(_reader([line], text.delimiter), []) for line in lines)
    ending = [Row(at, [cell.strip(PADDING) for cell in row]) for at, row in enumerate(cells, 1)]
    last = next((row for row in reversed(ending) if row.filled), None)
    if last and not grid.body.may_be_footer(last):
        return text.path
    first = list(islice(grid.below_header, SUMMED_ROWS + FOOTER_LINES))
    if not last or len(first) < SUMMED_ROWS + FOOTER_LINES or any(line.count('"') % 2 for line in lines):
        return None
    trial = replace(grid.body, report=Report(), earlier=first[:SUMMED_ROWS])
    try:
        if not list(trial.rows(ending)):
            return None
    except Ambiguous:
        return None  # The question must name the row by its true number.
    footer_lines = ending[-1].number - trial.last_number
    copy = Path(shutil.copyfile(text.path, space.new_path(".csv")))
    os.truncate(copy, copy.stat().st_size - sum(map(len, tail[len(tail) - footer_lines :])))
    with copy.open("rb") as file:
        kept_lines = sum(block.count(b"\n") for block in iter(partial(file.read, 1 << 20), b""))
    for row in sorted(trial.report.set_aside, key=attrgetter("row")):
        if row.row > trial.last_number:
            grid.body.report.set_row_aside(kept_lines + row.row - trial.last_number, row.reason, [row.text])
    return copy


def _reader(lines: Iterable[str], delimiter: str, *, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != " ", strict=strict)


def _requoted(line: str, delimiter: str) -> str:
    """A line that escapes quotes with backslashes, or has a bare value such as "Big" Joe, in standard quoting."""
    mark = re.escape(delimiter)
    bare = rf'(?<![^{mark}])"[^"{mark}]+" *[^"\s{mark}][^{mark}\r\n]*'
    if '\\"' in line:
        mended = re.sub(r'\\(["\\])', lambda match: '""' if match[1] == '"' else match[1], line)
    else:
        mended = re.sub(bare, lambda match: '"' + match[0].replace('"', '""') + '"', line)
    return mended if mended != line and not _is_row(line, delimiter) and _is_row(mended, delimiter) else line


def _is_row(line: str, delimiter: str) -> bool:
    try:
        return bool(next(_reader([line], delimiter, strict=True)))
    except csv.Error:
        return False


def _unwrap(cell: str) -> str:
    """Exports write ="007" to make a spreadsheet keep the zeros."""
    return cell[2:-1] if re.fullmatch(r'="[^"]*"', cell) else cell.strip(PADDING)


def _find_delimiter(lines: list[str]) -> str:
    """The delimiter that splits most rows into the same number of fields."""
    if lines and (hint := _DELIMITER_HINT.fullmatch(lines[0])):
        return hint[1]
    if len(lines) > 1 and "," not in lines[0] and all(map(_DECIMAL_COMMA.fullmatch, lines[1:])):
        return ";"

    best = max(DELIMITERS, key=partial(_agreement, lines))
    return best if any(_agreement(lines, best)) else ","


def _agreement(lines: list[str], delimiter: str) -> tuple[int, ...]:
    """How many rows split alike, into how many fields, and how few of those begin with another delimiter."""
    try:
        rows = [cells for cells in _reader(lines, delimiter) if cells]
    except csv.Error:
        return ()
    split = Counter(len(cells) for cells in rows if len(cells) > 1)
    if not split:
        return ()
    has_no_table = split.total() * 2 < len(rows) or not any(is_figure(cell) for cells in rows for cell in cells)
    if len(rows[0]) == 1 and max(split) == 2 and has_no_table and lines[1].strip():
        return ()  # One column, some of whose values hold the character.
    strays = sum(cell.startswith(tuple(DELIMITERS)) for cells in rows for cell in cells)
    return *max((count, width) for width, count in split.items()), -strays
