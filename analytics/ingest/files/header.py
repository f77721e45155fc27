"""Finds the row of column names among the first rows of a sheet or file."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from analytics.ingest.files.formats import CURRENCY, MEASURE, MISSING
from analytics.ingest.options import Ambiguous, Question, TableOptions, choice

HEAD_ROWS = 200
_FIGURE = re.compile(rf"[-−+(]?(?:{CURRENCY})?\s?\d[\d\s.,:/'年月日TZeE+-]*(?:{CURRENCY}|%)?\)?")
_YEAR = re.compile(r"(19|20)\d\d")
_UNIT = re.compile(rf"[(\[（].*[)\]）]|{CURRENCY}|{MEASURE}|%|-|(?i:seconds|minutes|hours|days|units?)")


@dataclass(frozen=True)
class Row:
    number: int
    cells: list[str]

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")

    @property
    def first(self) -> str:
        return next(filter(None, self.cells), "")

    def cell(self, position: int) -> str:
        return self.cells[position] if position < len(self.cells) else ""


@dataclass(frozen=True)
class Header:
    names: list[str]  # As written: some may be blank or repeated.
    rows: tuple[int, ...]  # The numbers of the rows that gave the names.
    last_row: int  # The data starts below this row.
    figure_columns: frozenset[int]  # Those that hold mostly numbers or dates.


def is_figure(cell: str) -> bool:
    return bool(_FIGURE.fullmatch(cell))


def find_header(table: str, head: Sequence[Row], options: TableOptions) -> Header:
    """`head` holds the first rows, of which at least one is not empty."""
    rows = [row for row in head if row.filled]
    figures = _figure_columns(rows[len(rows) // 2 :] if len(rows) > 1 else [])
    if options.header_row == 0:
        return Header([""] * max(len(row.cells) for row in rows), (), 0, figures)
    if options.header_row:
        at = next((i for i, row in enumerate(rows) if row.number >= options.header_row), len(rows) - 1)
    else:
        at = _likeliest(table, rows, figures)
    header, below = rows[at], rows[at + 1 : at + 2]
    last = below[0] if below and _is_units(below[0], figures) else header
    if at and rows[at - 1].number == header.number - 1 and _needs_groups(header, rows[at - 1]):
        return Header(_with_groups(header, rows[at - 1]), (header.number - 1, header.number), last.number, figures)
    return Header(header.cells, (header.number,), last.number, figures)


def _figure_columns(rows: Sequence[Row]) -> frozenset[int]:
    width = max((len(row.cells) for row in rows), default=0)
    columns = ([cell for row in rows if (cell := row.cell(position))] for position in range(width))
    return frozenset(i for i, cells in enumerate(columns) if sum(map(is_figure, cells)) * 2 > len(cells))


def _likeliest(table: str, rows: Sequence[Row], figures: frozenset[int]) -> int:
    widest = max(row.filled for row in rows)
    wide = [i for i, row in enumerate(rows) if row.filled * 2 > widest and not _is_caption(row)] or [0]
    at = wide[0]
    # Titles, export details and group names are narrower than the names, or end with an empty row.
    for i in wide[1:]:
        above, row = rows[:i], rows[i]
        stands_out = all(other.filled < row.filled for other in above)
        follows_gap = i < 10 and row.number > above[-1].number + 1 and row.filled == widest
        if (stands_out or follows_gap) and i + 1 < len(rows) and _names_figures(row, figures):
            return i
    if not _is_data(rows[at], rows[at + 1 :], figures):
        return at
    if at and rows[at - 1].number == rows[at].number - 1 and _names_figures(rows[at - 1], figures, some=True):
        return at - 1
    raise Ambiguous([_ask_for_header(table, rows[at])])


def _is_caption(row: Row) -> bool:
    is_comment = row.first.startswith("# ") and ":" in row.first
    return is_comment or (row.first.endswith((":", "：")) and row.filled <= 2)


def _names_figures(row: Row, figures: frozenset[int], *, some: bool = False) -> bool:
    """Whether the row has words, not figures, above the columns of figures."""
    above = [cell for position in figures if (cell := row.cell(position))] if not some else [row.first]
    has_words = bool(above) and all(re.search(r"[^\W\d]", cell) and not MISSING.fullmatch(cell) for cell in above)
    return has_words and not any(map(is_figure, row.cells))


def _is_data(row: Row, below: Sequence[Row], figures: frozenset[int]) -> bool:
    """Years, months and 1, 2, 3 head the columns of a cross table; other figures do not."""
    cells = [row.cell(position) for position in sorted(figures) if row.cell(position)]
    if not cells or not below or not all(map(is_figure, cells)) or all(map(_YEAR.fullmatch, cells)):
        return False
    counts_up = len(cells) > 3 and cells in ([str(n + start) for n in range(len(cells))] for start in (0, 1))
    dates_above_numbers = all(_has_date(row.cell(i)) and not _has_date(below[0].cell(i)) for i in figures)
    return not counts_up and not dates_above_numbers


def _has_date(cell: str) -> bool:
    return bool(re.search(r"\d[-/]\d|\d[年月]", cell))


def _is_units(row: Row, figures: frozenset[int]) -> bool:
    filled = {position for position, cell in enumerate(row.cells) if cell}
    return filled <= figures and all(
        _UNIT.fullmatch(row.cells[i]) and not re.search(r"\d", row.cells[i]) for i in filled
    )


def _needs_groups(header: Row, above: Row) -> bool:
    """Whether the row above tells apart names that repeat, or names a column that has none."""
    written = list(filter(None, header.cells))
    fills_gap = any(cell and not header.cell(position) for position, cell in enumerate(above.cells))
    return above.filled > 1 and (len(set(written)) < len(written) or fills_gap)


def _with_groups(header: Row, above: Row) -> list[str]:
    names, group = [], ""
    for position, name in enumerate(header.cells):
        group = above.cell(position) or group
        is_repeated = name and header.cells.count(name) > 1
        names.append(f"{group} {name}" if is_repeated else name or above.cell(position))
    return names


def _ask_for_header(table: str, row: Row) -> Question:
    details = {"table": table, "row": row.number, "text": " | ".join(row.cells)[:100]}
    message = _("In %(table)s, row %(row)s (%(text)s) looks like data, not column names. Set header_row.")
    choices = (
        choice(_("It is data: the table has no column names"), table, header_row=0),
        choice(_("It holds the column names"), table, header_row=row.number),
    )
    return Question(table, message % details, choices)
