"""Reads periods from words: "last 7 days", "Q3 2025", "from March to May", 上个月, 2月10日到16日."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from decimal import Decimal
from typing import NamedTuple, cast

from knowledge.language import periods
from knowledge.language.chart import Grammar, Phrase, longest
from knowledge.language.numbers import number_phrases
from knowledge.language.periods import ANY_YEAR, NOW, Moment, Period, Unit
from knowledge.language.tokens import Token, tokenize

YEARS = range(1800, 2200)
LONGEST_COUNT = 1000
SHORT_YEARS_BACK = 10  # Beyond this, 15年 is more likely a length of time than a year.
grammar = Grammar()
rule = grammar.rule


class Mention(NamedTuple):
    """A period and where it stands in the text."""

    period: Period
    start: int
    end: int


def read_periods(text: str, now: datetime) -> list[Mention]:
    """A date without a year comes back `yearless`. One that does not exist, such as 30 February, is left out."""
    tokens = tokenize(text)
    found = longest(phrase for phrase in time_phrases(tokens, now) if phrase.kind in ("PERIOD", "NO_SUCH_DATE"))
    return [Mention(p.value, tokens[p.start].start, tokens[p.end - 1].end) for p in found if p.kind == "PERIOD"]


def time_phrases(tokens: Sequence[Token], now: datetime) -> list[Phrase]:
    """Every reading of every period, among the numbers and the other common words of the text."""
    return grammar.parse([*number_phrases(tokens), *_written_dates(tokens)], now.replace(tzinfo=None))


@dataclass(frozen=True)
class Date:
    """A year, a quarter, a month or a day, with the parts that were said."""

    unit: Unit
    year: int | None = None
    month: int | None = None
    day: int | None = None
    count: int = 1

    def period(self) -> Period | None:
        try:
            start = datetime(self.year or ANY_YEAR, self.month or 1, 1 if self.day is None else self.day)
        except ValueError:
            return None
        return replace(periods.dated(start, self.count, self.unit), yearless=self.year is None)


def _written_dates(tokens: Sequence[Token]) -> Iterator[Phrase]:
    for at, token in enumerate(tokens):
        if token.kind == "date":
            year, month, *day = map(int, re.findall(r"\d+", token.text))
            yield Phrase("DATE", at, at + 1, Date("day" if day else "month", year, month, *day))
        elif re.fullmatch(r"\d{4}", token.text) and int(token.text) in YEARS:
            yield Phrase("YEAR", at, at + 1, int(token.text))
        elif fiscal := re.fullmatch(r"fy(\d\d|\d{4})", token.key):
            yield Phrase("PERIOD", at, at + 1, _fiscal_year(None, int(fiscal[1].rjust(4, "0")) % 100 + 2000))


def _whole(number: Decimal | int, most: int) -> int | None:
    return int(number) if number == int(number) and 0 < number <= most else None


# Dates.

grammar.same("YEAR", "YEAR_WORD it:YEAR")


@rule("YEAR", "number:NUMBER YEAR_MARK")
def _marked_year(now: datetime, number: Decimal) -> int | None:
    age = (now.year - int(number)) % 100
    return int(number) if number in YEARS else now.year - age if 10 < number < 100 and age < SHORT_YEARS_BACK else None


@rule("DATE", "year:YEAR")
def _year(_: datetime, year: int) -> Date:
    return Date("year", year)


@rule("PERIOD", "FISCAL year:YEAR", "year:YEAR FISCAL")
def _fiscal_year(_: datetime | None, year: int) -> Period:
    return periods.around(datetime(year, 1, 1), "fiscal_year")


@rule("MONTH", "number:NUMBER MONTH_MARK")
def _numbered_month(_: datetime, number: Decimal) -> int | None:
    return _whole(number, 12)


@rule("QUARTER", "number:ORDINAL|NUMBER QUARTER_MARK")
def _numbered_quarter(_: datetime, number: Decimal) -> int | None:
    return _whole(number, 4)


@rule("DATE", "month:MONTH", "quarter:QUARTER", "half:HALF")
def _part_of_a_year(_: datetime, month: str = "", quarter: str = "", half: str = "") -> Date:
    if quarter:
        return Date("quarter", month=3 * int(quarter) - 2)
    return Date("month", month=int(month or half), count=6 if half else 1)


@rule("DATE", "month:MONTH day:NUMBER|ORDINAL DAY_MARK?")
def _day_of_month(_: datetime, month: str | int, day: Decimal) -> Date | None:
    return Date("day", month=int(month), day=int(day)) if _whole(day, 31) else None


@rule("DATE", "day:NUMBER|ORDINAL month:MONTH", "day:ORDINAL OF month:MONTH")
def _day_before_its_month(now: datetime, month: str | int, day: Decimal) -> Date | None:
    """Only before a month's name: 七八月 is July and August."""
    return _day_of_month(now, month, day) if isinstance(month, str) else None


@rule("DATE", "date:DATE COMMA|OF? year:YEAR", "year:YEAR OF? date:DATE")
def _with_its_year(_: datetime, date: Date, year: int) -> Date | None:
    return None if date.year else replace(date, year=year)


@rule("DATE", "date:DATE OF? year:COUNTED", "year:COUNTED OF? date:DATE")
def _in_a_counted_year(now: datetime, date: Date, year: Period) -> Date | None:
    if date.year or year.unit != "year" or not year.start:
        return None
    return replace(date, year=year.start.at(now).year)


@rule("PERIOD", "date:DATE")
def _period_of(_: datetime, date: Date) -> Period | None:
    return date.period()


@rule("NO_SUCH_DATE", "date:DATE")
def _no_such_date(_: datetime, date: Date) -> Date | None:
    return None if date.period() else date


# Periods counted from the clock.

grammar.same("PERIOD", "it:COUNTED", "SO_FAR it:COUNTED", "it:COUNTED SO_FAR")


@rule("LENGTH", "count:NUMBER PIECES? unit:UNIT", "said:SPAN")
def _length(_: datetime, count: Decimal = Decimal(1), unit: str = "", said: str = "") -> tuple[int, str] | None:
    if said:
        return int(said.split()[0]), said.split()[1]
    return (int(count), unit) if _whole(count, LONGEST_COUNT) else None


@rule("COUNTED", "back:BACK unit:UNIT", "said:NAMED_UNIT")
def _calendar_unit(_: datetime, back: str = "", unit: str = "", said: str = "") -> Period:
    back, unit = said.split() if said else (back, unit)
    return periods.units_back(int(back), cast(Unit, unit))


@rule("PERIOD", "PAST|LAST length:LENGTH", "PAST unit:UNIT", "length:LENGTH WITHIN")
def _rolling(_: datetime, length: tuple[int, Unit] | None = None, unit: Unit = "day") -> Period:
    return periods.rolling(*(length or (1, unit)))


@rule("PERIOD", "PAST|LAST count:NUMBER? PIECES? COMPLETE unit:UNIT")
def _complete_units(_: datetime, unit: Unit, count: Decimal = Decimal(1)) -> Period | None:
    if not _whole(count, LONGEST_COUNT):
        return None
    return Period(periods.units_back(int(count), unit).start, Moment(floor=unit), unit if count == 1 else None)


@rule("COUNTED", "length:LENGTH direction:AWAY")
def _units_away(_: datetime, length: tuple[int, Unit], direction: str) -> Period:
    return periods.units_back(int(direction) * length[0], length[1])


@rule("PERIOD", "LAST weekday:WEEKDAY")
def _latest_weekday(now: datetime, weekday: str) -> Period:
    return periods.around(now - timedelta((now.isoweekday() - int(weekday) - 1) % 7 + 1), "day")


@rule("PERIOD", "back:BACK weekday:WEEKDAY", cost=1.3)
def _weekday_of_a_week(now: datetime, back: str, weekday: str) -> Period:
    return periods.around(now + timedelta(int(weekday) - now.isoweekday() - 7 * int(back)), "day")


# Periods made from others.


@rule("PERIOD", "WEEK_OF day:PERIOD", "day:PERIOD ITS_WEEK")
def _week_of(_: datetime, day: Period) -> Period | None:
    if day.unit != "day" or not (day.start and day.start.fixed):
        return None
    return replace(periods.around(day.start.fixed, "week"), yearless=day.yearless)


@rule("PERIOD", "FROM period:PERIOD ON")
def _from_then_on(now: datetime, period: Period) -> Period | None:
    return _open_range(now, "since", period)


@rule(
    "PERIOD",
    "length:LENGTH STARTING whole:PERIOD",
    "FIRST length:LENGTH OF whole:PERIOD",
    "whole:PERIOD OF? OPENING length:LENGTH",
)
def _opening(_: datetime, length: tuple[int, Unit], whole: Period) -> Period | None:
    return replace(whole, end=whole.start.earlier(-length[0], length[1]), unit=None) if whole.start else None


@rule("PERIOD", "LAST length:LENGTH OF whole:PERIOD", "whole:PERIOD OF? CLOSING length:LENGTH")
def _closing(_: datetime, length: tuple[int, Unit], whole: Period) -> Period | None:
    return replace(whole, start=whole.end.earlier(*length), unit=None) if whole.end else None


@rule("PERIOD", "first:DATE TO last:DATE", "BETWEEN first:DATE AND last:DATE")
def _between_dates(_: datetime, first: Date, last: Date) -> Period | None:
    """One date lends its year to the other: "November to February 2025" begins in 2024."""
    wraps = (first.month or 0, first.day or 0) > (last.month or 13, last.day or 32)
    first_year = first.year or (last.year or ANY_YEAR + wraps) - wraps
    start = replace(first, year=first_year).period()
    end = replace(last, year=last.year or first_year + wraps).period()
    if not (start and end and start.start and end.end) or start.start.at(datetime.min) >= end.end.at(datetime.min):
        return None
    return Period(start.start, end.end, yearless=not (first.year or last.year))


@rule("PERIOD", "first:DATE TO day:NUMBER|ORDINAL DAY_MARK?")
def _days_of_one_month(now: datetime, first: Date, day: Decimal) -> Period | None:
    if not (first.day and _whole(day, 31) and day > first.day):
        return None
    return _between_dates(now, first, replace(first, day=int(day)))


@rule("PERIOD", "day:NUMBER|ORDINAL TO last:DATE", "BETWEEN day:NUMBER|ORDINAL AND last:DATE")
def _days_before_their_month(now: datetime, day: Decimal, last: Date) -> Period | None:
    is_earlier = last.day and _whole(day, 31) and day < last.day
    return _between_dates(now, replace(last, day=int(day)), last) if is_earlier else None


@rule("PERIOD", "year:YEAR|COUNTED? month:NUMBER TO last:DATE")
def _months_with_one_mark(now: datetime, month: Decimal, last: Date, year: int | Period | None = None) -> Period | None:
    """The 4 of 4到6月 takes its unit from the 6."""
    first: Date | None = Date("month", year if isinstance(year, int) else None, int(month))
    if first and isinstance(year, Period):
        first = _in_a_counted_year(now, first, year)
    return _between_dates(now, first, last) if first and last.unit == "month" and _whole(month, 12) else None


@rule("PERIOD", "year:YEAR|COUNTED? month:NUMBER COMMA? last:MONTH")
def _two_months_running(
    now: datetime, month: Decimal, last: str | int, year: int | Period | None = None
) -> Period | None:
    return _months_with_one_mark(now, month, Date("month", month=int(last)), year) if last == month + 1 else None


@rule("PERIOD", "first:PERIOD TO last:COUNTED", "first:COUNTED TO last:PERIOD", cost=0.5)
def _between_periods(now: datetime, first: Period, last: Period) -> Period | None:
    start, end = first.placed(now).start, last.placed(now).end
    return Period(start, end) if start and end and start.at(now) < end.at(now) else None


@rule("PERIOD", "edge:EDGE period:PERIOD", "period:PERIOD edge:EDGE_AFTER")
def _open_range(_: datetime, edge: str, period: Period) -> Period | None:
    if not (period.start and period.end):
        return None
    ends = {
        "since": (period.start, NOW),
        "after": (period.end, None),
        "before": (None, period.start),
        "until": (None, period.end),
    }
    return Period(*ends[edge], yearless=period.yearless)
