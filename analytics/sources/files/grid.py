"""Rows of text, from a sheet or a delimited file, as a table: without its titles, totals and notes."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice, pairwise, takewhile

import pyarrow as pa
from django.utils.translation import gettext as _

from analytics.sources import limits, names
from analytics.sources.files.column import Column, TextTable
from analytics.sources.files.formats import FORMATS, MISSING
from analytics.sources.files.header import HEAD_ROWS, Header, Row, find_header, is_figure
from analytics.sources.files.totals import SERIAL_NAME, SINGLE_LINES, Findings, Layout, Ledger, Line, Word
from analytics.sources.options import Ambiguous, Question, TableOptions, choice
from analytics.sources.scratch import ScratchSpace, parquet
from analytics.sources.tables import TableReport, quote

BATCH_CELLS = 300_000
FOOTER_ROWS = 30
_NOTE = re.compile(r"[#*※]+\s*[^\W\d].*|[^\W\d][^:：]{0,30}(: |：).*|[-=_*`]{3,}.*", re.DOTALL)


@dataclass
class Shape:
    """What stands between the staged rows and the table."""

    dropped: dict[Line, str] = field(default_factory=dict)  # With the reason.
    filled: list[int] = field(default_factory=list)  # Columns whose labels are written once for their group.
    headings: list[list[Line]] = field(default_factory=list)  # Rows whose labels become a column, level by level.


class Grid:
    def __init__(
        self, name: str, header: Header, below: Iterable[Row], options: TableOptions, report: TableReport
    ) -> None:
        self.name, self.header, self.options, self.report = name, header, options, report
        remaining = iter(below)
        first = list(islice(remaining, HEAD_ROWS))
        self.below = chain(first, remaining)
        rows = [row for row in first if row.filled and not self._repeats_header(row)]
        fullest = max((row.filled for row in rows), default=0)
        self.layout = Layout.of(header, [row for row in rows if row.filled * 3 > fullest + 1 or row.filled == fullest])
        self.ledger = Ledger(self.layout)
        self._long: list[Line] = []
        self._short: list[int] = []
        self._last_number = header.last_row

    def columns(self) -> list[Column]:
        """The columns, read from fields named c0, c1 and so on."""
        written, units = self.header.names, self.header.units
        return [
            Column(name, f"c{at}", FORMATS, is_named=bool(written[at]), stated_unit=units.get(at, ""))
            for at, name in enumerate(names.column_names(written))
        ]

    def stage(self, space: ScratchSpace, delimiter: str | None = None) -> TextTable:
        """Store every row, since only the last can show what the others are, and then leave out what is not data."""
        width = len(self.header.names)
        rows = ([*line.row.cells[:width], line.row.number] for line in self.enter(self.below))
        schema = pa.schema([*((f"c{at}", pa.string()) for at in range(width)), ("line", pa.int64())])
        relation = space.stage(schema, iter(lambda: list(islice(rows, BATCH_CELLS // width)), []))
        shape = self.shape()
        self.report_on(shape)
        columns = [*self._heading_columns(shape), *self.columns()]
        return TextTable(self.name, _shaped(space, relation, shape), columns, self.report, delimiter, "line")

    def enter(self, rows: Iterable[Row]) -> Iterator[Line]:
        """Take rows into the ledger."""
        width = len(self.header.names)
        for row in rows:
            if not row.filled:
                self.report.set_row_aside(row.number, _("Empty row"), [])
            elif self._repeats_header(row):
                self.report.set_row_aside(row.number, _("Repeated header"), row.cells)
            else:
                if len(row.cells) < width and any(self.header.names[len(row.cells) :]):
                    self._short.append(row.number)
                line = self.line(row)
                self._last_number = row.number
                if any(row.cells[width:]):
                    self._long.append(line)
                self.ledger.add(line)
                yield line

    def line(self, row: Row) -> Line:
        if (lacking := len(self.header.names) - len(row.cells)) > 0:
            row = Row(row.number, row.cells + [""] * lacking)
        return self.layout.line(row, follows_gap=row.number > self._last_number + 1)

    def skip(self, count: int, sums: list[float]) -> None:
        """Take in a run of ordinary rows that were read elsewhere."""
        self.ledger.add(Line(self.ledger.lines[-1].row, sums, None, count=count))
        self._last_number += count

    def _repeats_header(self, row: Row) -> bool:
        return row.cells in self.header.written and (row.filled > 1 or bool(self.header.figure_columns))

    def shape(self) -> Shape:
        shape = Shape()
        if self.options.footer != "keep" and self.ledger.lines:
            found = self.ledger.find()
            totals = self._settled(found)
            shape.dropped = dict.fromkeys(totals, _("Total of other rows"))
            shape.headings = [level for level in found.heads if totals.issuperset(level)]
            shape.dropped |= dict.fromkeys(self._footer(totals), _("Note below the data"))
        self._group(shape)
        for line in (line for line in self._long if line not in shape.dropped):
            self._require_leave_to_drop(line.row)
            shape.dropped[line] = _("More fields than the header")
        return shape

    def report_on(self, shape: Shape) -> None:
        for line in sorted(shape.dropped, key=lambda line: line.row.number):
            self.report.set_row_aside(line.row.number, shape.dropped[line], line.row.cells)
        self.report.set_aside.sort(key=lambda row: row.row)
        if short := len(set(self._short) - {line.row.number for line in shape.dropped}):
            note = _("Rows with fewer fields than the header were filled with blanks (%(count)s).")
            self.report.notes.append(note % {"count": short})
        columns = self.columns()
        for at in shape.filled:
            note = _("In “%(column)s”, each label was repeated for the rows of its group.")
            self.report.notes.append(note % {"column": columns[at].name})

    def _settled(self, found: Findings) -> set[Line]:
        totals, questions = set(found.totals), []
        summary = set(self._summary_table())
        for lines, adds_up in (doubt for doubt in found.doubts if not summary.issuperset(doubt[0])):
            fate = self.options.totals.get(lines[0].row.number, self.options.footer)
            if fate is None:
                questions.append(self._ask_about_total(lines, adds_up))
            elif fate == "set_aside":
                totals.update(lines)
        if questions:
            raise Ambiguous(questions)
        return totals

    def _ask_about_total(self, lines: list[Line], adds_up: bool) -> Question:
        row = lines[0].row
        if adds_up:
            message = _("In %(table)s, row %(row)s (%(text)s) adds up other rows. As data, it would double their sums.")
        else:
            message = _(
                "In %(table)s, row %(row)s (%(text)s) looks like a total, but is not the sum of the rows by it."
            )
        message %= {"table": self.name, "row": row.number, "text": row.excerpt}
        if len(lines) > 1:
            message += " " + _("Rows like it: %(count)s.") % {"count": len(lines) - 1}
        choices = (
            choice(_("It is data"), self.name, totals={str(row.number): "keep"}),
            choice(_("Set it aside"), self.name, totals={str(row.number): "set_aside"}),
        )
        return Question(self.name, message, choices)

    def may_close(self, line: Line) -> bool:
        """Whether a row may be part of a footer, if no ordinary row follows it."""
        row = line.row
        is_sparse = row.filled * 2 <= len(self.header.names) and not is_figure(row.first)
        is_marked = bool(line.look and (line.look.word is not Word.NONE or not self.layout.label(row)))
        return is_sparse or is_marked or self._is_out_of_place(row) or _is_note(row)

    def _is_out_of_place(self, row: Row) -> bool:
        has_no_figure = not is_figure(row.first) and not MISSING.fullmatch(row.first)
        return row.cells.index(row.first) in self.layout.figures and has_no_figure and not self.layout.is_keyed(row)

    def _footer(self, totals: set[Line]) -> Iterator[Line]:
        """Notes and signatures below the data. One may look like a row with blanks, so its place must tell."""
        lines = self.ledger.lines
        if summary := self._summary_table():
            yield from summary
            lines = lines[: -len(summary)]
        closing = list(takewhile(lambda line: line in totals or self.may_close(line), lines[: -FOOTER_ROWS - 1 : -1]))
        data = lines[: len(lines) - len(closing)][-HEAD_ROWS:]
        has_begun = False
        for line in reversed(closing):
            has_begun = has_begun or line in totals or bool(data and self._opens_footer(line, data))
            is_prose = line.row.filled == 1 or self._is_out_of_place(line.row) or _is_note(line.row)
            if has_begun and line not in totals and (is_prose or not any(line.values)):
                yield line
            elif not has_begun:
                data.append(line)

    def _summary_table(self) -> list[Line]:
        """Payment exports close with a narrower table of their own: a row of names, and one of sums."""
        if len(self.ledger.lines) < 3:
            return []
        last, titles, sums = (line.row for line in self.ledger.lines[-3:])
        words = {cell for at, cell in enumerate(titles.cells) if cell and at in self.layout.figures}
        is_titles = len(words) > 1 and not any(map(is_figure, titles.cells)) and not any(map(MISSING.fullmatch, words))
        is_narrower = sums.filled <= titles.filled < last.filled
        return self.ledger.lines[-2:] if is_titles and is_narrower else []

    def _opens_footer(self, line: Line, data: Sequence[Line]) -> bool:
        row, width = line.row, len(self.header.names)
        column = [other.row.cell(row.cells.index(row.first)) for other in data]
        if _NOTE.fullmatch(row.first) and not any(map(_NOTE.fullmatch, column)):
            return row.filled < width
        stands_alone = row.filled == 1 < width
        if self._is_out_of_place(row):
            return stands_alone or line.follows_gap
        is_prose = row.number in self._short or len(row.first) > 2 * max(map(len, column))
        return stands_alone and line.follows_gap and is_prose

    def _group(self, shape: Shape) -> None:
        """A label that is written once, beside or above its rows, belongs to each of them."""
        if self.options.groups == "keep":
            return
        everything = self.ledger.lines
        headings = self._headings([line for line in everything if line not in shape.dropped], bool(shape.dropped))
        others = {*shape.dropped, *headings}
        data = [line for line in everything[:SINGLE_LINES] if line not in others]
        if not data:
            return
        labelled = [
            line
            for line in everything[:SINGLE_LINES]
            if line not in shape.dropped or (_heads_rows(line) and self.layout.label(line.row))
        ]
        has_subtotals = any(data[0].row.number < line.row.number < data[-1].row.number for line in shape.dropped)
        inside = [line for above, line in pairwise(everything[:SINGLE_LINES]) if not {above, line} & others]

        def is_confirmed(at: int) -> bool:
            """Its labels stand only where a subtotal shows that a group begins."""
            return has_subtotals and not any(line.row.cells[at] for line in inside)

        filled = list(self._written_once(labelled, data, is_confirmed))
        are_headings_sure = not headings or has_subtotals or self._is_out_of_place(headings[0].row)
        if not (self.options.groups or (are_headings_sure and all(map(is_confirmed, filled)))):
            raise Ambiguous([self._ask_about_groups(headings[0].row if headings else data[0].row)])
        shape.filled = filled
        shape.dropped |= dict.fromkeys(headings, _("Heading of a group"))
        levels = [*shape.headings, *([headings] if headings else [])]
        shape.headings = [level for level in levels if level[0].row.cells.index(level[0].row.first) not in filled]

    def _headings(self, lines: Sequence[Line], is_report: bool) -> list[Line]:
        """Rows with nothing but a label, the first of which opens the table."""

        def is_heading(line: Line) -> bool:
            return line.row.filled == 1 and not any(line.values) and bool(self.layout.label(line.row))

        if not (lines and self.layout.measures and is_heading(lines[0])):
            return []
        headings = [line for line in lines if is_heading(line)]
        leading = sum(is_heading(line) and not is_heading(below) for line, below in pairwise(lines))
        rows_needed = len(headings) * (2 if is_report or len(self.header.names) > 2 else 3)
        is_regular = leading >= max(2, 0.8 * len(headings)) and sum(line.count for line in lines) > rows_needed
        return headings if is_regular else []

    def _written_once(
        self, lines: Sequence[Line], data: Sequence[Line], is_confirmed: Callable[[int], bool]
    ) -> Iterator[int]:
        """The leading columns that are blank but for the first row of each group."""
        first_measure = min(self.layout.measures, default=len(self.header.names))
        leading = [at for at in range(first_measure) if not SERIAL_NAME.fullmatch(self.header.names[at])]
        outer: list[int] = []
        for at in leading:
            cells = [line.row.cells[at] for line in lines]
            if not any(cells):
                continue
            blanks = sum(not line.row.cells[at] for line in data)
            groups = sum(bool(cell and not below) for cell, below in pairwise(cells))
            is_common = blanks > 1 and blanks * (3 if groups > 1 else 2) >= len(data)
            is_expected = at != leading[-1] if outer else self.options.groups == "fill"
            is_repeated = any(cell and cell == below for cell, below in pairwise(line.row.cells[at] for line in data))
            opens_groups = all(line.row.cells[at] for line in data if any(line.row.cells[other] for other in outer))
            if not blanks or is_repeated or not opens_groups or not (outer or cells[0]):
                return
            if not (is_common or is_expected or is_confirmed(at)):
                return
            outer.append(at)
            yield at

    def _ask_about_groups(self, row: Row) -> Question:
        message = _("In %(table)s, “%(label)s” in row %(row)s seems to stand for the rows below it too, as others do.")
        choices = (
            choice(_("Give each row the label of its group"), self.name, groups="fill"),
            choice(_("Leave the rows as they are"), self.name, groups="keep"),
        )
        return Question(
            self.name, message % {"table": self.name, "label": quote(row.first), "row": row.number}, choices
        )

    def _heading_columns(self, shape: Shape) -> Iterator[Column]:
        taken = {column.name.casefold() for column in self.columns()}
        for level in range(len(shape.headings)):
            name = names.unused("分组" if names.is_chinese(self.header.names) else "group", taken)
            taken.add(name)
            yield Column(name, f"g{level}", FORMATS)

    def _require_leave_to_drop(self, row: Row) -> None:
        if not self.options.long_rows:
            message = _(
                "In %(table)s, row %(row)s has %(found)s fields, but the header has %(width)s. "
                "A value that holds the separator needs quotes around it."
            ) % {"table": self.name, "row": row.number, "found": len(row.cells), "width": len(self.header.names)}
            choices = (choice(_("Set such rows aside"), self.name, long_rows="set_aside"),)
            raise Ambiguous([Question(self.name, message, choices)])


def _is_note(row: Row) -> bool:
    return all(map(_NOTE.fullmatch, filter(None, row.cells)))


def _heads_rows(line: Line) -> bool:
    """A subtotal with no word of one may carry its group's label. A note never does."""
    return not (line.look and line.look.word is not Word.NONE) and any(line.values)


def _shaped(space: ScratchSpace, relation: str, shape: Shape) -> str:
    if not (shape.dropped or shape.filled):
        return relation
    labels = [{line: line.row.first for line in level} for level in shape.headings]
    fields = [("line", pa.int64()), ("is_silent", pa.bool_()), *((f"h{n}", pa.string()) for n in range(len(labels)))]
    marks = [
        [line.row.number, not _heads_rows(line) and line.row.filled > 1, *(own.get(line) for own in labels)]
        for line in shape.dropped
    ]
    dropped = space.stage(pa.schema(fields), [marks] if marks else [])

    def latest(value: str) -> str:
        return f"last_value({value} IGNORE NULLS) OVER (ORDER BY line)"

    written = {at: f"CASE WHEN is_silent IS NOT TRUE THEN nullif(c{at}, '') END" for at in shape.filled}
    filled = [f"{latest(label)} AS c{at}" for at, label in written.items()]
    added = [f", {latest(f'h{level}')} AS g{level}" for level in range(len(labels))]
    replaced = f" REPLACE ({', '.join(filled)})" if filled else ""
    rows = f"SELECT *{replaced}{''.join(added)} FROM {relation} staged LEFT JOIN {dropped} dropped USING (line)"
    return parquet([space.write(f"FROM ({rows}) WHERE is_silent IS NULL ORDER BY line")])


def open_grid(table: str, rows: Iterable[Row], options: TableOptions, report: TableReport) -> Grid | None:
    """Read as far as the header. None if every row is empty."""
    remaining = iter(rows)
    head: list[Row] = []
    for row in remaining:
        if row.filled:
            head = [row, *islice(remaining, HEAD_ROWS + (options.header_row or 0))]
            break
        report.set_row_aside(row.number, _("Empty row"), [])
    if not head:
        return None
    limits.require_columns(max(len(row.cells) for row in head), table)
    header = find_header(table, head, options)
    for row in head:
        if row.number <= header.last_row and row.number not in header.rows:
            report.set_row_aside(row.number, _("Above the data") if row.filled else _("Empty row"), row.cells)
    return Grid(table, header, chain((row for row in head if row.number > header.last_row), remaining), options, report)
