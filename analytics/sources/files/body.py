"""Tells the rows of data from the empty rows, repeated headers, totals and notes around them."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from analytics.sources.files.formats import MISSING
from analytics.sources.files.header import Header, Row, is_figure
from analytics.sources.options import Ambiguous, Question, TableOptions, choice
from analytics.sources.tables import Report, quote

FOOTER_ROWS = 30
SUMMED_ROWS = 2_000
SUBTOTALS = ("Subtotal", "Sub-total", "SUBTOTAL", "subtotal", "小计", "小計")
_TOTAL = re.compile(
    r"((grand )?totals?|sum|summe|gesamt(summe)?|[合总總共]\s*[计計]|汇总)\s*([(（].*[)）])?[:：]?", re.IGNORECASE
)
_LIKE_TOTAL = re.compile(r"(grand )?totals? .{1,30}|.{1,30} totals?:?|.{1,10}[合总總][计計][:：]?", re.IGNORECASE)
_STATISTIC = re.compile(
    r"(average|avg|mean|median|min(imum)?|max(imum)?|count|平均值?|最[大小]值?)[:：]?", re.IGNORECASE
)
_TALLY = re.compile(r"\d[\d,.]* [a-z]+|共? ?\d+ ?[笔筆条條项項行单人]\w{0,2}")  # Such as "12 rows" and 共12笔.
_NOTE = re.compile(r"[#*※]+\s*[^\W\d].*|[^\W\d][^:：]{0,30}(: |：).*|[-=_*]{3,}.*", re.DOTALL)


@dataclass
class Body:
    table: str
    header: Header
    options: TableOptions
    report: Report
    earlier: list[Row] = field(default_factory=list)  # The first rows of data, to check a total against.
    short_rows: int = 0
    last_number: int = 0  # Of the latest row of data.

    def rows(self, below_header: Iterable[Row]) -> Iterator[list[str]]:
        """The rows of data, each as wide as the header. The others go into the report."""
        held: list[Row] = []  # Rows that are a footer if no ordinary row follows.
        for row in below_header:
            if not row.filled:
                self.report.set_row_aside(row.number, _("Empty row"), [])
            elif row.cells == self.header.names and (row.filled > 1 or self.header.figure_columns):
                self.report.set_row_aside(row.number, _("Repeated header"), row.cells)
            elif row.cells[0] in SUBTOTALS and self._holds_only_figures(row) and "" in row.cells:
                self.report.set_row_aside(row.number, _("Subtotal"), row.cells)
            elif len(held) < FOOTER_ROWS and self.may_be_footer(row):
                held.append(row)
            else:
                yield from self._as_data([*held, row])
                held.clear()
        start = next((i for i in range(len(held)) if self._starts_footer(held, i)), len(held))
        yield from self._as_data(held[:start])
        for row in held[start:]:
            self.report.set_row_aside(row.number, _("Total or note below the data"), row.cells)
        if self.short_rows:
            note = _("Rows with fewer fields than the header were filled with blanks (%(count)s).")
            self.report.notes.append(note % {"count": self.short_rows})

    def may_be_footer(self, row: Row) -> bool:
        if self.options.footer == "keep":
            return False
        is_sparse = row.filled * 2 <= len(self.header.names) and not is_figure(row.first)
        return (
            is_sparse
            or self._is_total(row)
            or self._is_summary(row)
            or self._is_unlabelled(row)
            or all(map(_NOTE.fullmatch, filter(None, row.cells)))
        )

    def _is_total(self, row: Row) -> bool:
        return bool(_TOTAL.fullmatch(row.first)) and self._holds_only_figures(row)

    def _is_summary(self, row: Row) -> bool:
        """Its label might also name a row of data, as Total Wine and Max do."""
        return bool(_LIKE_TOTAL.fullmatch(row.first) or _STATISTIC.fullmatch(row.first)) and self._holds_only_figures(
            row
        )

    def _is_unlabelled(self, row: Row) -> bool:
        return not row.cell(0) and is_figure(row.first) and self._holds_only_figures(row)

    def _holds_only_figures(self, row: Row) -> bool:
        cells = list(filter(None, row.cells))[1:]
        return all(is_figure(cell) or cell == "-" or _TALLY.fullmatch(cell) for cell in cells)

    def _starts_footer(self, held: list[Row], at: int) -> bool:
        row, above = held[at], [*self.earlier, *held[:at]]
        if not above:
            return False
        position = row.cells.index(row.first)
        column = [other.cell(position) for other in above]
        is_out_of_place = position in self.header.figure_columns and not MISSING.fullmatch(row.first)
        if self._is_total(row):
            return row.first not in column and (is_out_of_place or self._is_surely_total(row, above))
        if self._is_summary(row) and row.filled > 1:
            is_sum = len(above) > 1 and _LIKE_TOTAL.fullmatch(row.first) and _has_sum(row, above)
            return row.first not in column and bool(is_out_of_place or is_sum)
        if self._is_unlabelled(row):
            has_labels = len(above) > 1 and all(other.cell(0) for other in above)
            return has_labels and _adds_up(row.first, column)
        follows_gap = row.number > (held[at - 1].number if at else self.last_number) + 1
        is_note = _NOTE.fullmatch(row.first) and not any(map(_NOTE.fullmatch, column))
        is_prose = len(row.cells) == 1 or len(row.first) > 2 * max(map(len, column))
        stands_alone = row.filled == 1 < len(self.header.names)
        return bool(is_note and row.filled < len(self.header.names)) or (
            stands_alone and (is_out_of_place or (follows_gap and is_prose))
        )

    def _is_surely_total(self, row: Row, above: list[Row]) -> bool:
        """Total is also the name of a company."""
        has_gaps = any(all(other.cell(i) for other in above) for i, cell in enumerate(row.cells) if not cell)
        is_certain = has_gaps or len(above) >= SUMMED_ROWS or not row.first.isascii()
        if self.options.footer or is_certain or _has_sum(row, above):
            return True
        message = _("In %(table)s, row %(row)s is called “%(label)s” but is not the sum of the rows above.")
        choices = (
            choice(_("It is data"), self.table, footer="keep"),
            choice(_("Set it aside"), self.table, footer="set_aside"),
        )
        details = {"table": self.table, "row": row.number, "label": quote(row.first)}
        raise Ambiguous([Question(self.table, message % details, choices)])

    def _as_data(self, rows: list[Row]) -> Iterator[list[str]]:
        width = len(self.header.names)
        for row in rows:
            self.last_number = row.number
            if len(self.earlier) < SUMMED_ROWS:
                self.earlier.append(row)
            if len(row.cells) == width:
                yield row.cells
            elif any(row.cells[width:]):
                self._set_long_row_aside(row)
            else:
                self.short_rows += any(self.header.names[len(row.cells) :])
                yield (row.cells + [""] * width)[:width]

    def _set_long_row_aside(self, row: Row) -> None:
        if not self.options.long_rows:
            message = _(
                "In %(table)s, row %(row)s has %(found)s fields, but the header has %(width)s. "
                "A value that holds the separator needs quotes around it."
            ) % {"table": self.table, "row": row.number, "found": len(row.cells), "width": len(self.header.names)}
            choices = (choice(_("Set such rows aside"), self.table, long_rows="set_aside"),)
            raise Ambiguous([Question(self.table, message, choices)])
        self.report.set_row_aside(row.number, _("More fields than the header"), row.cells)


def _has_sum(row: Row, above: list[Row]) -> bool:
    return any(_adds_up(cell, [other.cell(i) for other in above]) for i, cell in enumerate(row.cells))


def _adds_up(total: str, cells: list[str]) -> bool:
    """Of a long table only the first rows are at hand, and its total is at least their sum."""

    def number(cell: str, point: str) -> float:
        try:
            return float(re.sub(rf"[^\d{point}-]", "", cell).replace(point, "."))
        except ValueError:
            return 0

    sums = [(number(total, point), sum(number(cell, point) for cell in cells)) for point in ".,"]
    outgrows = len(cells) >= SUMMED_ROWS and any(abs(whole) > abs(part) > 0 for whole, part in sums)
    return is_figure(total) and (outgrows or any(math.isclose(*pair, rel_tol=0.005) for pair in sums))
