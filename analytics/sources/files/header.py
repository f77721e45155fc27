"""Finds the row of column names among the first rows of a sheet or file."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from analytics.sources.files.formats import CURRENCY, MEASURE, MISSING, MYRIADS
from analytics.sources.options import Ambiguous, Question, TableOptions, choice
from analytics.sources.tables import quote

HEAD_ROWS = 200
DETAIL_ROWS = 20
MAX_LEVELS = 4
_FIGURE = re.compile(rf"[-−+(]? ?(?:{CURRENCY})?\s?[-−(]?\.?\d[\d\s.,:/'年月日TZeE+-]*(?:{CURRENCY}|{MYRIADS}|%)?\)?")
_YEAR = re.compile(r"(19|20)\d\d")
_SIGN = re.compile(rf"{CURRENCY}|{MEASURE}|{MYRIADS}|%|seconds|minutes|hours")
_UNIT = re.compile(rf"[(\[（].*[)\]）]|{_SIGN.pattern}|-|(?i:seconds|minutes|hours|days|units?)")


@dataclass(frozen=True, slots=True)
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
    written: Sequence[list[str]] = ()  # The cells of each of its rows, which a printed report repeats on every page.
    units: Mapping[int, str] = field(default_factory=dict)  # From a row of units.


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
    top, end = (at, at + options.header_rows) if options.header_rows else _extent(table, rows, at, figures)
    levels, below = rows[top:end], rows[end : end + 1]
    marks = below if below and (_is_units(below[0], figures) or _is_underline(below[0])) else []
    signs = {at: cell.strip("()[]（）") for row in marks for at, cell in enumerate(row.cells)}
    return Header(
        _names(levels),
        tuple(row.number for row in levels),
        [*levels, *marks][-1].number,
        figures,
        [row.cells for row in levels],
        {at: sign for at, sign in signs.items() if _SIGN.fullmatch(sign)},
    )


def _extent(table: str, rows: Sequence[Row], at: int, figures: frozenset[int]) -> tuple[int, int]:
    """The first row of the header, and the one after its last."""
    top, end = at, at + 1
    while end - top < MAX_LEVELS and end + 1 < len(rows) and _refines(rows[top:end], rows[end], figures):
        end += 1
    while top and end - top < MAX_LEVELS and _needs_groups(rows[top:end], rows[top - 1]):
        top -= 1
    if end + 2 < len(rows) and len(figures) > 1 and _could_name(rows[end], rows[top], figures):
        raise Ambiguous([_ask_for_levels(table, rows[top:end], rows[end])])
    return top, end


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


def _is_period(cell: str) -> bool:
    return bool(_YEAR.fullmatch(cell) or re.fullmatch(r"\d{4}年|(\d{4}[-/年])?\d\d?月|\d{4}-\d\d(-01)?", cell))


def _refines(levels: Sequence[Row], row: Row, figures: frozenset[int]) -> bool:
    """Whether a row names the columns that the rows above it only group."""
    above = levels[-1]
    named = [at for at in figures if row.cell(at) and row.cell(at) != above.cell(at)]
    if row.number != above.number + 1 or not named or _is_units(row, figures):
        return False
    if not all(_is_word(row.cell(at)) or _is_period(row.cell(at)) for at in named):
        return False
    groups = [above.cell(at) for at in named]
    is_grouped = "" in groups or len(set(groups)) < len(groups)
    # A row of data has a label of its own, where a lower row of names has none or repeats the one above.
    labels = [(cell, above.cell(at)) for at, cell in enumerate(row.cells) if at not in figures]
    has_own_label = any(cell and upper and cell != upper for cell, upper in labels[:1])
    is_all_words = all(_is_word(row.cell(at)) for at in named) and len(named) > 1
    return is_grouped and (is_all_words or not has_own_label)


def _could_name(row: Row, top: Row, figures: frozenset[int]) -> bool:
    """Such as the same names in a second language."""
    is_distinct = len({row.cell(at) for at in figures}) == len(figures)
    return is_distinct and row.cells != top.cells and _names_figures(row, figures) and not _is_units(row, figures)


def _needs_groups(levels: Sequence[Row], above: Row) -> bool:
    """Whether the row above tells apart names that repeat, or names a column that has none."""
    if above.number != levels[0].number - 1 or any(re.search("[:：]", cell) for cell in above.cells):
        return False
    names = _names(levels)
    written = list(filter(None, names))
    fills_gap = any(cell and not "".join(names[at : at + 1]) for at, cell in enumerate(above.cells))
    return above.filled > 1 and (len(set(written)) < len(written) or fills_gap)


def _names(levels: Sequence[Row]) -> list[str]:
    """Each column's lowest name, after as many of its groups as it takes to tell it from the others."""
    if len(levels) == 1:
        return levels[0].cells
    paths: list[list[str]] = []
    groups = [""] * len(levels)
    for at in range(max(len(row.cells) for row in levels)):
        cells = [row.cell(at) for row in levels]
        first = next((level for level, cell in enumerate(cells) if cell), None)
        if first is not None:  # A group reaches to the right until its own level, or one above, names another.
            groups[first:] = cells[first:]
        paths.append([] if first is None else list(dict.fromkeys(filter(None, groups))))
    lengths = [2 if path and _is_period(path[-1]) and len(path) > 1 else 1 for path in paths]
    for _level in levels:
        names = [" ".join(path[-length:]) for path, length in zip(paths, lengths, strict=True)]
        counts = Counter(names)
        lengths = [length + (counts[name] > 1) for name, length in zip(names, lengths, strict=True)]
    return names


def _ask_for_levels(table: str, levels: Sequence[Row], row: Row) -> Question:
    message = _("In %(table)s, row %(row)s (%(text)s) could be data, or a second row of column names.")
    choices = (
        choice(_("It is data"), table, header_row=levels[0].number, header_rows=len(levels)),
        choice(_("It holds the column names"), table, header_row=row.number, header_rows=1),
    )
    return Question(table, message % {"table": table, "row": row.number, "text": row.excerpt}, choices)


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
