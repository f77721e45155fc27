"""Checks a model's prose: each figure must be found in, or follow from, the results that it cites."""

import calendar
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import permutations
from typing import Any

from knowledge.language.dates import read_periods
from knowledge.language.numbers import Number, read_numbers
from knowledge.language.tokens import as_a_word, clean, tokenize
from sessions_store.results import RESULT_PREFIX

# Among many numbers, some pair gives almost any figure. So only those that a sentence points to are combined.
FEW_CELLS = 8
MOST_COMBINED = 24
LARGEST_GAP = 1000  # Numbers further apart than this factor are of different kinds, and are not added.
LARGEST_COUNTING_WORD = 12  # "The two shifts" and 一些 state no finding.
LOOSEST_ROUNDING = 0.05

CITATION = re.compile(rf"\b{RESULT_PREFIX}\d+", re.ASCII)
CITED = re.compile(rf"\[?{RESULT_PREFIX}(\d+)\]?", re.ASCII)  # As it stands in a text.
_SENTENCE = re.compile(rf".+?(?:[。！？]+|[.!?]+(?=[\s\[]|$)|\n+|$)(?:\s*\[{RESULT_PREFIX}[^\]]*\])*\s*", re.DOTALL)
_DIGITS = re.compile(r"\d[\d,]*(?:\.(\d+))?")
_DATE = re.compile(r"(\d{4})-(\d\d)(?:-(\d\d))?")
_NUMERIC = re.compile(r"-?(?:0|[1-9]\d*)(?:\.\d+)?")


@dataclass(frozen=True)
class Evidence:
    """A result, as far as it was read."""

    rows: Sequence[Sequence[Any]]
    row_count: int
    conditions: str = ""  # Its filters and the names of its columns, whose numbers a sentence may repeat.
    sql: str = ""  # For the dates and codes in it.

    @cached_property
    def columns(self) -> list[list[float | None]]:
        return [list(map(_number, column)) for column in zip(*self.rows, strict=True)]

    @cached_property
    def totals(self) -> list[float | None]:
        """Of each column of numbers, if every row was read."""
        numbers = ([cell for cell in column if cell is not None] for column in self.columns)
        return [math.fsum(each) if each and len(self.rows) == self.row_count else None for each in numbers]

    @cached_property
    def text(self) -> str:
        return " ".join([self.conditions, self.sql, *(c for row in self.rows for c in row if isinstance(c, str))])

    def rows_named(self, sentence: str) -> dict[int, str]:
        """Each row that the sentence names by one of its values, with that name."""
        said = sentence.casefold()
        labels = ((at, name) for at, row in enumerate(self.rows) for cell in row for name in _names_of(cell))
        return {at: name for at, name in labels if name in said and as_a_word(name).search(said)}


@dataclass(frozen=True)
class Checked:
    text: str  # Without the sentences that have a fault.
    faults: tuple[str, ...]  # The figures, codes and citations that nothing supports.


def check_prose(text: str, evidence: Mapping[str, Evidence], given: str, now: datetime) -> Checked:
    """A sentence that cites nothing may draw on all the evidence. `given` is what was asked."""
    kept: list[str] = []
    faults: list[str] = []
    for sentence in _SENTENCE.findall(text):
        cited = CITATION.findall(sentence)
        results = [evidence[name] for name in cited or evidence if name in evidence]
        unknown = [name for name in cited if name not in evidence]
        if found := unknown or unsupported(CITATION.sub(" ", sentence), results, given, now):
            faults += found
        else:
            kept.append(sentence)
    return Checked("".join(kept).strip(), tuple(faults))


def unsupported(sentence: str, results: Sequence[Evidence], given: str, now: datetime) -> list[str]:
    sentence = clean(re.sub(r"[\"“”「」]|^\s*\d+[.)、] ", " ", sentence))
    named = [result.rows_named(sentence) for result in results]
    for label in {label for rows in named for label in rows.values() if _DIGITS.search(label)}:
        sentence = as_a_word(label).sub(" ", sentence)
    known_text = " ".join([given, *(result.text for result in results)]).casefold()
    codes = (
        token.text for token in tokenize(sentence) if token.kind in ("word", "date") and _DIGITS.search(token.text)
    )
    repeated = {
        abs(n.value) for n in read_numbers(" ".join([given, *(r.conditions for r in results)]).replace("'", " "))
    }
    figures = [figure for figure in _figures(sentence, known_text, now) if figure.number.value not in repeated]
    support = _Support(figures, list(zip(results, named, strict=True)))
    return [
        *(code for code in codes if code.casefold() not in known_text),
        *(figure.text for figure in figures if not support.holds(figure)),
    ]


@dataclass(frozen=True)
class _Figure:
    text: str
    number: Number

    def is_about(self, value: float) -> bool:
        """Whether the value rounds to this. A fall may be told without its sign, and a fraction as a percentage."""
        scales = (1, 100) if self.number.kind == "PERCENT" or abs(value) < 1 else (1,)
        if self.number.value < 0 <= value:
            return False
        return any(abs(abs(value) * scale - self._size) <= self._leeway for scale in scales)

    @cached_property
    def _size(self) -> float:
        return abs(float(self.number.value))

    @cached_property
    def _leeway(self) -> float:
        """Half of the last place written. "12,000" and "1.2 million" may be rounded, but only so far."""
        digits = _DIGITS.search(self.text)
        if digits is None or not self._size:
            return LOOSEST_ROUNDING * self._size if digits is None else 0.5 / 10 ** len(digits[1] or "")
        written = digits[0].replace(",", "")
        magnitude = self._size / (float(written) or 1)
        half_a_place = 0.5000001 * magnitude / 10 ** len(digits[1] or "")
        zeros = 0 if digits[1] or self._size < 1000 else len(written) - len(written.rstrip("0"))
        return max(half_a_place, min(half_a_place * 10**zeros, LOOSEST_ROUNDING * self._size))


def _figures(sentence: str, known_text: str, now: datetime) -> Iterator[_Figure]:
    periods = read_periods(sentence, now)
    date_parts = {now.year, *(int(part) for date in _DATE.findall(known_text) for part in date if part)}
    for number in read_numbers(sentence):
        text = sentence[number.start : number.end]
        is_a_word = not _DIGITS.search(text) and (number.value <= LARGEST_COUNTING_WORD or len(text) == 1)
        is_a_date = number.value in date_parts and any(each.start <= number.start < each.end for each in periods)
        if number.kind == "PERCENT" or not (is_a_word or is_a_date or number.kind == "ORDINAL"):
            yield _Figure(text, number)


class _Support:
    """The numbers that one sentence may state."""

    def __init__(self, figures: Sequence[_Figure], results: Sequence[tuple[Evidence, Mapping[int, str]]]) -> None:
        self.figures = figures
        self.found: list[float] = [result.row_count for result, _named in results]
        self.pointed_to: list[float] = []
        is_few = sum(cell is not None for r, _named in results for column in r.columns for cell in column) <= FEW_CELLS
        for result, named in results:
            for column, total in zip(result.columns, result.totals, strict=True):
                self._add(column, total, named, is_few=is_few)

    def holds(self, figure: _Figure) -> bool:
        return any(map(figure.is_about, self.found)) or any(map(figure.is_about, self._combined()))

    def _add(self, column: list[float | None], total: float | None, named: Mapping[int, str], *, is_few: bool) -> None:
        cells = [cell for cell in column if cell is not None]
        own = [cell for at in named if (cell := column[at]) is not None]
        stated = [cell for cell in cells if any(figure.is_about(cell) for figure in self.figures)]
        # "Nights made 700" must give the nights' figure. Beside that, it may give any other row's.
        stated = stated if not own or set(own) & set(stated) else []
        self.found += stated
        pointed = list(dict.fromkeys([*own, *stated, *(cells if is_few else ())]))
        groups = [*(own or pointed), *([math.fsum(own)] if len(own) > 1 else ())]
        self.found += [math.fsum(own)] if own else []
        self.pointed_to += pointed
        if total:
            self.found += [total, total / len(cells), *(part / total for part in groups)]

    def _combined(self) -> Iterator[float]:
        for one, other in permutations(self.pointed_to[:MOST_COMBINED], 2):
            if max(abs(one), abs(other)) <= LARGEST_GAP * min(abs(one), abs(other)):
                yield from (one - other, one + other)
            yield from (one / other, (one - other) / other) if other else ()


def _number(cell: Any) -> float | None:
    is_number = isinstance(cell, int | float) and not isinstance(cell, bool)
    return float(cell) if is_number or (isinstance(cell, str) and _NUMERIC.fullmatch(cell)) else None


def _names_of(cell: Any) -> list[str]:
    if not isinstance(cell, str) or _number(cell) is not None or len(cell) < 2:
        return []
    date = _DATE.match(cell)
    if date and date[3] in (None, "01") and 1 <= (month := int(date[2])) <= 12:
        return [calendar.month_name[month].casefold(), f"{month}月", date[0]]
    return [date[0] if date else cell.casefold()]
