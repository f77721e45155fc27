"""CSV and TSV files."""

import csv
import math
import os
import re
import shutil
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TextIO

import duckdb
from django.utils.translation import gettext as _

from analytics.sources import limits, names
from analytics.sources.files.column import PADDING, TextTable, trimmed
from analytics.sources.files.convert import convert
from analytics.sources.files.encoding import detect_encoding
from analytics.sources.files.grid import FOOTER_ROWS, Grid, open_grid
from analytics.sources.files.header import HEAD_ROWS, Row, is_figure
from analytics.sources.files.totals import TOTAL_WORD, Line
from analytics.sources.options import Ambiguous, Options, TableOptions
from analytics.sources.scratch import ScratchSpace, identifier, literal, parquet
from analytics.sources.tables import ReadTable, TableReport
from portal.errors import PortalError

DELIMITERS = "\t;,|"
LARGE_BYTES = 2_000_000
TAIL_BYTES = 1 << 18
FIRST_ROWS = 1_000  # Of a large file, these show whether it is laid out as a report.
FEW_KINDS = 500
FEW_ROWS = 100_000  # Searching so many takes less than a query for each column.
WORDED_ROWS = 5_000  # So many of a large file's rows with a word such as Total are looked at.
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

    def as_utf8(self, space: ScratchSpace) -> "Text":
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
                yield Row(number, [_unwrap(cell) if cell[:1] in "=`" else cell.strip(PADDING) for cell in cells])
        except csv.Error:
            message = _("In %(file)s, row %(row)s opens a quote that is never closed, or is too long.")
            raise PortalError("unreadable_file", message % {"file": self.name, "row": number + 1}) from None


def read_delimited(space: ScratchSpace, path: Path, name: str, all_options: Options) -> list[ReadTable]:
    table = names.table_name(Path(name).stem)
    options = all_options.for_table(table)
    with decoding(name):
        encoding = options.encoding or detect_encoding(path, table) or "utf-8"
        with Text(path, name, encoding).open() as file:
            lines = list(islice(iter(lambda: file.readline(limits.MAX_ROW_BYTES), ""), HEAD_ROWS))
        if any("\0" in line for line in lines):
            message = _("%(file)s is not text: it holds NUL bytes. Export it again as CSV.")
            raise PortalError("unreadable_file", message % {"file": name})
        text = Text(path, name, encoding, options.delimiter or _find_delimiter(lines))
        if path.stat().st_size > LARGE_BYTES and (regular := _read_in_place(space, text, table, options)):
            return [regular]
        with text.open() as file:
            staged = _open(text, file, table, options).stage(space, text.delimiter)
    return [convert(space, staged, options)]


@contextmanager
def decoding(name: str) -> Iterator[None]:
    try:
        yield
    except UnicodeError:
        message = _("%(file)s is not text in a known encoding. Save it as UTF-8, or name its encoding.")
        raise PortalError("unreadable_file", message % {"file": name}) from None


def _open(text: Text, file: TextIO, table: str, options: TableOptions) -> Grid:
    report = TableReport(text.name)
    if not text.is_utf8:
        report.notes.append(_("The text was read as %(encoding)s.") % {"encoding": text.encoding})
    grid = open_grid(table, text.rows(file), options, report)
    if grid is None:
        raise PortalError("empty_file", _("%(file)s is empty.") % {"file": text.name})
    return grid


def _read_in_place(space: ScratchSpace, text: Text, table: str, options: TableOptions) -> ReadTable | None:
    """DuckDB parses a regular file many times faster. None at any sign that it has more than a footer to tidy."""
    with text.open() as file:
        grid = _open(text, file, table, options)
        head = list(grid.enter(islice(grid.below, FIRST_ROWS)))
    if len(head) < FIRST_ROWS or not _is_plain(grid, footer=[]):
        return None
    text = text.as_utf8(space)
    path, footer = _without_footer(space, text, grid)
    if not _has_plain_quotes(text, grid.header.last_row):
        return None
    row_number = f"row_number() OVER () + {grid.header.last_row}"
    source = TextTable(table, _relation(path, text, grid), grid.columns(), grid.report, text.delimiter, row_number)
    with suppress(duckdb.InvalidInputException, duckdb.ConversionException):
        try:
            read = convert(space, source, options)
        except Ambiguous:
            fields = [column.source for column in source.columns]
            if not _may_hold_totals(space, grid, source.relation, fields, fields):  # An odd value may label one.
                raise
        else:
            return read if _ends_plainly(space, read, grid, head, footer) else None
    return None


def _is_plain(grid: Grid, footer: list[Line]) -> bool:
    """Whether the footer, and nothing else, is to be left out of the rows that the grid has taken in."""
    try:
        shape = grid.shape()
    except Ambiguous:
        return False
    is_plain = set(shape.dropped) == set(footer) and not shape.filled
    if is_plain and footer:
        grid.report_on(shape)
    return is_plain


def _has_plain_quotes(text: Text, header_lines: int) -> bool:
    with text.path.open("rb") as file:
        head = list(islice(file, header_lines + HEAD_ROWS))
    guards = (b'="', f'{text.delimiter} "'.encode(), f"{text.delimiter}`".encode())
    spans_lines = any(line.count(b'"') % 2 for line in head[:header_lines])
    return not spans_lines and not any(guard in line for line in head for guard in guards)


def _relation(path: Path, text: Text, grid: Grid) -> str:
    """SQL that reads the rows below the header, and gives up at the first irregular one."""
    fields = [f"c{position}" for position in range(len(grid.header.names))]
    return f"""(
        FROM read_csv({literal(path)}, auto_detect = false, header = false, skip = {grid.header.last_row},
            delim = {literal(text.delimiter)}, quote = '"', escape = '"', strict_mode = true, compression = 'none',
            buffer_size = {4 * limits.MAX_ROW_BYTES}, hive_partitioning = false,
            columns = {{{", ".join(f"{field}: 'VARCHAR'" for field in fields)}}})
        WHERE CASE WHEN c0 = {literal(grid.header.names[0])} THEN error('a repeated header')
            WHEN ascii(c0) > 32 THEN true
            WHEN coalesce({", ".join(map(trimmed, fields))}) IS NULL THEN error('an empty row') ELSE true END)"""


def _without_footer(space: ScratchSpace, text: Text, grid: Grid) -> tuple[Path, list[list[str]]]:
    """The file, or a copy without the last lines that may be a footer, and the cells of those."""
    with text.path.open("rb") as file:
        file.seek(-min(TAIL_BYTES, text.path.stat().st_size), os.SEEK_END)
        tail = file.read().splitlines(keepends=True)[1:][-2 * FOOTER_ROWS :]
    footer: list[list[str]] = []
    for line in reversed(tail):
        cells = [cell.strip(PADDING) for cell in next(_reader([line.decode(errors="replace")], text.delimiter), [])]
        if line.count(b'"') % 2 or (any(cells) and not grid.may_close(grid.line(Row(0, cells)))):
            break
        footer.insert(0, cells)
    if not any(footer):
        return text.path, []
    copy = Path(shutil.copyfile(text.path, space.new_path(".csv")))
    os.truncate(copy, copy.stat().st_size - sum(map(len, tail[-len(footer) :])))
    return copy, footer


def _ends_plainly(space: ScratchSpace, read: ReadTable, grid: Grid, head: list[Line], footer: list[list[str]]) -> bool:
    """Whether the typed table shows no total among its rows, and bears out that the footer is one."""
    if grid.options.footer == "keep" or grid.options.layout == "long":
        return not footer and grid.options.footer == "keep"
    stored = parquet([read.path])
    types = space.types(stored)
    titles = [grid.options.rename.get(column.name, column.name) for column in grid.columns()]
    fields = [identifier(title) if title in types else "NULL" for title in titles]
    texts = [identifier(title) for title, kind in types.items() if kind == "VARCHAR"]
    if space.row(f"SELECT count(*) FROM {stored}")[0] > FEW_ROWS:
        texts = [text for text in texts if _may_hold_word(space, stored, text)]
    if _may_hold_totals(space, grid, stored, fields, texts):
        return False
    numbers = [f"TRY_CAST({fields[at]} AS DOUBLE)" for at in grid.layout.measures]
    measures = ["count(*)", *(f"[sum({number}), max({number})]" for number in numbers)]
    count, *found = space.row(f"SELECT {', '.join(measures)} FROM {stored}")
    if count < len(head) or any(largest and math.isclose(whole, 2 * largest) for whole, largest in found):
        return False  # One row is the sum of all the others.
    rest = [(whole or 0) - sum(line.values[at] for line in head) for at, (whole, _largest) in enumerate(found)]
    grid.skip(count - len(head), rest)
    rows = (Row(grid.header.last_row + count + at, cells) for at, cells in enumerate(footer, 1))
    return not footer or _is_plain(grid, list(grid.enter(rows)))


def _may_hold_totals(space: ScratchSpace, grid: Grid, relation: str, fields: list[str], searched: list[str]) -> bool:
    """`fields` holds SQL for each of the grid's columns, and `searched` for those in which a total's word may be."""
    if not searched:
        return False
    cells = ", ".join(f"coalesce({field}::VARCHAR, '')" for field in fields)
    worded = space.rows(
        f"SELECT {cells} FROM {relation} WHERE {' OR '.join(map(_has_word, searched))} LIMIT {WORDED_ROWS}"
    )
    labels = {line.row.cells[at] for line in grid.ledger.lines for at in grid.layout.labels} - {""}
    return any(grid.layout.may_be_total(grid.line(Row(0, list(row))), labels) for row in worded)


def _may_hold_word(space: ScratchSpace, stored: str, column: str) -> bool:
    """Values that repeat are far quicker to list than to search."""
    (kinds,) = space.row(f"SELECT count(DISTINCT {column}) FROM (FROM {stored} LIMIT {4 * FEW_KINDS})")
    listed = f"SELECT bool_or({_has_word(column)}) FROM (SELECT DISTINCT {column} FROM {stored})"
    return kinds >= FEW_KINDS or bool(space.row(listed)[0])


def _has_word(column: str) -> str:
    return f"regexp_matches({column}, {literal(TOTAL_WORD)}, 'i')"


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
    """Exports write ="007" or `007 to make a spreadsheet keep the zeros."""
    guarded = re.fullmatch(r'="([^"]*)"|`([^`]*)', cell)
    return (guarded[guarded.lastindex or 0] if guarded else cell).strip(PADDING)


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
