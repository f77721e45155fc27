"""Finds the row of column names among the first rows of a sheet or file."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from analytics.sources.files.formats import CURRENCY, MEASURE, MISSING
from analytics.sources.options import Ambiguous, Question, TableOptions, choice
from analytics.sources.tables import quote

HEAD_ROWS = 200
DETAIL_ROWS = 20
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

    @property
    def excerpt(self) -> str:
        return quote(" | ".join(self.cells)[:100])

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
    last = below[0] if below and (_is_units(below[0], figures) or _is_underline(below[0])) else header
    if at and rows[at - 1].number == header.number - 1 and _needs_groups(header, rows[at - 1]):
        return Header(_with_groups(header, rows[at - 1]), (header.number - 1, header.number), last.number, figures)
    return Header(header.cells, (header.number,), last.number, figures)


def _figure_columns(rows: Sequence[Row]) -> frozenset[int]:
    width = max((len(row.cells) for row in rows), default=0)
    columns = ([cell for row in rows if (cell := row.cell(position))] for position in range(width))
    return frozenset(i for i, cells in enumerate(columns) if sum(map(is_figure, cells)) * 2 >= len(cells) > 0)


def _likeliest(table: str, rows: Sequence[Row], figures: frozenset[int]) -> int:
    widest = max(row.filled for row in rows)
    first, *later = [i for i, row in enumerate(rows) if row.filled * 2 > widest and not _is_caption(row)] or [0]
    for at in (at for at in later if at + 1 < len(rows) and _names_figures(rows[at], figures)):
        above, row = rows[:at], rows[at]
        # Titles, export details and group names are narrower than the names, or end with an empty row.
        if all(other.filled < row.filled or not all(map(other.cell, figures)) for other in above):
            return at
        if at < DETAIL_ROWS and row.number > above[-1].number + 1 and row.filled == widest:
            all_could_name = all(other.filled == widest and _names_figures(other, figures) for other in above)
            if not all_could_name and (not _names_figures(rows[first], figures) or any(map(_is_caption, above))):
                return at
            if row.cells != rows[first].cells:
                raise Ambiguous([_ask_which_row(table, rows[first], row)])
    row = rows[first]
    if not _is_data(row, rows[first + 1 :], figures):
        return first
    if first and rows[first - 1].number == row.number - 1 and _is_word(rows[first - 1].first):
        return first - 1  # Most of its names are blank.
    raise Ambiguous([_ask_for_header(table, row)])


def _is_caption(row: Row) -> bool:
    is_comment = row.first.startswith("# ") and ":" in row.first
    return is_comment or (row.first.endswith((":", "：")) and row.filled <= 2)


def _is_word(cell: str) -> bool:
    return bool(re.search(r"[^\W\d]", cell)) and not MISSING.fullmatch(cell) and not is_figure(cell)


def _names_figures(row: Row, figures: frozenset[int]) -> bool:
    """Whether the row has a word above each column of figures, and no figure of its own."""
    return bool(figures) and all(map(_is_word, map(row.cell, figures))) and not any(map(is_figure, row.cells))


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


def _is_underline(row: Row) -> bool:
    return all(re.fullmatch(r"-+|=+", cell) for cell in row.cells) and max(map(len, row.cells)) > 2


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
    details = {"table": table, "row": row.number, "text": row.excerpt}
    message = _("In %(table)s, row %(row)s (%(text)s) looks like data, not column names. Say which it is.")
    choices = (
        choice(_("It is data: the table has no column names"), table, header_row=0),
        choice(_("It holds the column names"), table, header_row=row.number),
    )
    return Question(table, message % details, choices)


def _ask_which_row(table: str, *rows: Row) -> Question:
    message = _("In %(table)s, either row %(one)s or row %(other)s could hold the column names. Choose one.")
    details = {"table": table, "one": rows[0].number, "other": rows[1].number}
    return Question(table, message % details, tuple(choice(row.excerpt, table, header_row=row.number) for row in rows))
