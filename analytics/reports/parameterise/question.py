"""What the analyst's own words say about the values and periods in a query."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from enum import StrEnum, auto
from functools import cache, cached_property
from pathlib import Path

from django.utils import timezone

from knowledge.dictionary import Dictionary
from knowledge.language.chart import Phrase, longest
from knowledge.language.dates import Date, time_phrases
from knowledge.language.numbers import read_number, read_numbers
from knowledge.language.periods import MONTHS_IN, UNITS, Moment, Period, Unit
from knowledge.language.tokens import name_words, tokenize
from knowledge.language.word_files import COMMON, WordFiles

STEM_LETTERS = 5  # "German" asks for 'Germany'.
_FILES = WordFiles(Path(__file__).with_name("words"))


class Counting(StrEnum):
    ROLLING = auto()  # The last 30 days.
    CALENDAR = auto()  # Last month.
    CURRENT = auto()  # This month.
    ONWARD = auto()  # The month before: counted from the period under discussion, if there is one.


@dataclass(frozen=True)
class RelativePeriod:
    counting: Counting
    unit: Unit


class Words:
    """One question."""

    def __init__(self, text: str) -> None:
        self.text = " ".join(text.casefold().split())

    @cached_property
    def periods(self) -> list[RelativePeriod]:
        starts = (each.value.start for each in self._parts if isinstance(each.value, Period))
        read = [_counted_from(start) for start in starts if start and not start.fixed and (start.floor or start.back)]
        found = [(counting, each) for counting in Counting for each in self._find(counting)]
        loose = [RelativePeriod(how, _units().get(next(filter(None, each.groups()), ""), "day")) for how, each in found]
        by_days = self.runs_to_now or any(each.kind == "WEEKDAY" for each in self._parts)
        return [*read, *loose, *[RelativePeriod(Counting.ROLLING, "day")] * by_days]

    @cached_property
    def _parts(self) -> list[Phrase]:
        """The periods that it names, and all that they are made of."""
        tokens = tokenize(re.sub("|".join(_FILES.listed("no_period")), "…", self.text))
        periods = longest(each for each in time_phrases(tokens, timezone.now()) if each.kind == "PERIOD")
        return [part for period in periods for part in period.walk()]

    @cached_property
    def numbers(self) -> set[Decimal]:
        """As written, and as they are meant: 20% is also 0.2, and as a factor 1.2 or 0.8."""
        found = read_numbers(self.text)
        shares = [number.value / 100 for number in found if number.kind == "PERCENT"]
        return {abs(number.value) for number in found}.union(*((share, 1 + share, 1 - share) for share in shares))

    @property
    def points_back(self) -> bool:
        return bool(self._find("points_back"))

    @property
    def ranks(self) -> bool:
        return bool(self._find("ranks"))

    @property
    def names_a_period(self) -> bool:
        return self.names_a_year or bool(self._months)

    @cached_property
    def _months(self) -> set[int]:
        dates = (each.value for each in self._parts if isinstance(each.value, Date))
        named = {d.month + later for d in dates if d.month for later in range(d.count * MONTHS_IN.get(d.unit, 1))}
        numbered = {int(read_number(found[1]) or 0) for found in self._find("month_number")}
        return named | (numbered & set(range(1, 13)))

    @property
    def runs_to_now(self) -> bool:
        return bool(self._find("to_now"))

    @property
    def names_a_year(self) -> bool:
        return bool(re.search(r"(?<![\d.])(?:19|20|21)\d\d(?!\d)", self.text))

    def says_number(self, value: str) -> bool:
        return abs(Decimal(value)) in self.numbers

    def says_text(self, value: str, dictionary: Dictionary) -> bool:
        labels = (word for t in dictionary.tables for column in t.columns for word in column.labels.get(value, ()))
        stem = value[:STEM_LETTERS].casefold() if value.isalpha() and len(value) >= STEM_LETTERS else None
        said = f" {' '.join(name_words(self.text))} "
        with suppress(ValueError, OverflowError):
            day = date.fromisoformat(value[:10])
            return self.names_period_of(day) or (day.day == 1 and self.names_period_of(day - timedelta(1)))
        return any(f" {' '.join(name_words(each))} " in said for each in (value, *labels)) or f" {stem}" in said

    def names_period_of(self, day: date) -> bool:
        """Whether it names this day's month or, naming no month, its year."""
        return day.month in self._months if self._months else bool(re.search(rf"(?<!\d){day.year}(?!\d)", self.text))

    def _find(self, name: str) -> list[re.Match[str]]:
        return [found for pattern in _patterns(name) for found in pattern.finditer(self.text)]


def _counted_from(start: Moment) -> RelativePeriod:
    if start.floor is None:
        return RelativePeriod(Counting.ROLLING, start.back[0][1])
    return RelativePeriod(Counting.CALENDAR if start.back else Counting.CURRENT, start.floor)


@cache
def _units() -> dict[str, Unit]:
    return {word: unit for unit in UNITS for word in COMMON.listed("phrases", f"UNIT {unit}")}


@cache
def _patterns(name: str) -> list[re.Pattern[str]]:
    unit = f"({'|'.join(sorted(_units(), key=len, reverse=True))})"
    return [re.compile(pattern.replace("<unit>", unit)) for pattern in _FILES.listed(name)]
