"""What the analyst's own words say about the values and periods in a query."""

import calendar
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from enum import Enum, auto
from functools import cached_property
from typing import Any

from knowledge.dictionary import Dictionary
from knowledge.language.numbers import read_numbers
from knowledge.language.periods import Unit
from knowledge.language.tokens import name_words

STEM_LETTERS = 5  # "German" asks for 'Germany'.

_UNITS: dict[str, Any] = {
    **{unit: unit for unit in ("minute", "hour", "day", "week", "month", "quarter", "year")},
    **{"分钟": "minute", "小时": "hour", "天": "day", "日": "day", "周": "week", "星期": "week", "月": "month"},
    **{"季度": "quarter", "年": "year", "ytd": "year", "qtd": "quarter", "mtd": "month", "wtd": "week"},
}
_UNIT = f"({'|'.join(_UNITS)})"
_DIGITS = "零一二三四五六七八九"
_HAN_NUMBER = rf"[\d{_DIGITS}两十百半几]+"
_POINTS_BACK = re.compile(r"\b(?:that|those|these|them|it|its|first)\b|这|那|该|它|第一|其中")
_RANKS = re.compile(r"\b(?:top|bottom|most|least|worst|\w+est)\b|最(?![近初开])")
_TO_NOW = r"\b(?:so far|to date|(?:until|till|to|through) (?:now|today))\b|[至到迄](?:今|现在|目前)|以来"


class Counting(Enum):
    ROLLING = auto()  # The last 30 days.
    CALENDAR = auto()  # Last month.
    CURRENT = auto()  # This month.
    ONWARD = auto()  # The month before: counted from the period under discussion, if there is one.


_PHRASES = {
    Counting.ROLLING: (
        rf"\b(?:last|past|recent|trailing|next|coming) (?:[\w-]+ ){{1,2}}?{_UNIT}s\b",
        rf"\b(?:past|(?:last|past) \d+)[ -]?{_UNIT}|{_UNIT}s? ago\b",
        rf"(?:近|过去|未来)的? ?{_HAN_NUMBER} ?个?{_UNIT}|{_HAN_NUMBER} ?个?{_UNIT}(?:以?前|以?内|来)",
        r"\b(?:today|yesterday|tomorrow|tonight|last night|recent(?:ly)?|lately|fortnight|weekend)\b",
        r"\b(?:last|this) (?:mon|tues|wednes|thurs|fri|satur|sun)day\b|[今昨前明][天日晚]|最近|近期",
        _TO_NOW,
    ),
    Counting.CALENDAR: (rf"\b(?:last|next) (?:\w+ )??{_UNIT}\b|(?:(?<![以晚早])上|(?<!以)下|去|明)个?{_UNIT}|前(年)",),
    Counting.CURRENT: (
        rf"\b(?:this|current) {_UNIT}|{_UNIT}[ -]to[ -]date|\b(?=.td\b){_UNIT}|(?:本|这个?|今|当){_UNIT}",
    ),
    Counting.ONWARD: (
        rf"\b(?:previous|prior|preceding) (?:\w+ )?{_UNIT}|{_UNIT}s? before\b|[前上]{_HAN_NUMBER}个?{_UNIT}",
    ),
}
_PATTERNS = [(counting, re.compile(pattern)) for counting, patterns in _PHRASES.items() for pattern in patterns]


@dataclass(frozen=True)
class Period:
    counting: Counting
    unit: Unit


class Words:
    """One question."""

    def __init__(self, text: str) -> None:
        self.text = " ".join(text.casefold().split())

    @cached_property
    def periods(self) -> list[Period]:
        return [
            Period(counting, _UNITS[next(filter(None, found.groups()), "day")])
            for counting, pattern in _PATTERNS
            for found in pattern.finditer(self.text)
        ]

    @cached_property
    def numbers(self) -> set[Decimal]:
        """As written, and as they are meant: 20% is also 0.2, and as a factor 1.2 or 0.8."""
        found = read_numbers(self.text)
        shares = [number.value / 100 for number in found if number.kind == "PERCENT"]
        return {abs(number.value) for number in found}.union(*((share, 1 + share, 1 - share) for share in shares))

    @property
    def points_back(self) -> bool:
        return bool(_POINTS_BACK.search(self.text))

    @property
    def ranks(self) -> bool:
        return bool(_RANKS.search(self.text))

    @property
    def names_a_period(self) -> bool:
        return self.names_a_year or bool(self._months)

    @cached_property
    def _months(self) -> set[int]:
        return {number for number in range(1, 13) if self._names_month(number)}

    @property
    def runs_to_now(self) -> bool:
        return bool(re.search(_TO_NOW, self.text))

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

    def _names_month(self, number: int) -> bool:
        name = calendar.month_name[number].casefold()
        han = _DIGITS[number] if number < 10 else "十" + _DIGITS[number - 10].strip("零")
        spelled = rf"\b(?:{name}|{name[:3]})\b(?! (?:i|we)\b)|\d{{4}}[-/]0?{number}(?!\d)"
        return bool(re.search(rf"{spelled}|(?<![\d十近去前])(?:0?{number}|{han})(?:[-~到至和、]\d\d?)* ?月", self.text))
