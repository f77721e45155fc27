"""Dates that were asked for relatively, but that a model wrote out, are made to count from the clock again."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from typing import cast

from sqlglot import exp

from analytics.reports.parameterise.literals import Test, tests_of
from analytics.reports.parameterise.question import Counting, RelativePeriod, Words
from analytics.sql.syntax import function_name, parse_rendered
from knowledge.dictionary import Dictionary
from knowledge.language.periods import STANDARD, UNITS, Unit, length

MOMENT = re.compile(r"\d{4}-\d\d-\d\d([ T]\d\d:\d\d.*)?")
PERIOD_TEXT = re.compile(r"\d{4}(-\d\d)?")
FORMATTERS = {"strftime", "to_char", "date_format", "format_datetime", "substr", "substring", "left"}
SHORTEST = {"week": (7, "day"), "quarter": (3, "month")}  # Not every engine has intervals of these.
MYSQL_STARTS = {
    "week": "CURRENT_DATE - INTERVAL WEEKDAY(CURRENT_DATE) DAY",
    "month": "CURRENT_DATE - INTERVAL (DAYOFMONTH(CURRENT_DATE) - 1) DAY",
    "quarter": "MAKEDATE(YEAR(CURRENT_DATE), 1) + INTERVAL (QUARTER(CURRENT_DATE) - 1) QUARTER",
    "year": "MAKEDATE(YEAR(CURRENT_DATE), 1)",
}


@dataclass(frozen=True)
class Offset:
    """Today, or the start of this week, month, quarter or year, moved by whole units and then by days."""

    floor: Unit = "day"
    count: int = 0
    unit: Unit = "day"
    days: int = 0

    def sql(self, dialect: str, clock: str = "CURRENT_DATE") -> str:
        if self.floor != "day":
            clock = MYSQL_STARTS[self.floor] if dialect == "mysql" else f"DATE_TRUNC('{self.floor}', CURRENT_DATE)"
        times, unit = SHORTEST.get(self.unit, (1, self.unit))
        return clock + _moved(self.count * times, unit) + _moved(self.days, "day")


class Dates:
    """Takes a session's queries in order, because a follow-up repeats the dates of the one before it."""

    def __init__(self, as_of: datetime, dictionary: Dictionary) -> None:
        self.zone, self.now, self.dictionary = as_of.tzinfo, as_of.replace(tzinfo=None), dictionary
        # What the dates of the thread were counted by. Empty if they were fixed.
        self.earlier: list[RelativePeriod] = []
        self.settled: dict[tuple[str, str], str | None] = {}  # Its dates with their signs, to their SQL if relative.

    def make_relative(self, tree: exp.Expr, words: Words) -> None:
        has_fixed = words.names_a_period or None in self.settled.values()
        asked = [each for each in words.periods if each.counting is not Counting.ONWARD or not has_fixed]
        periods = self._longest_first(asked or self.earlier)
        tests = {id(literal): test for test in tests_of(tree) for literal in test.literals}
        dated = [(node, test) for node in tree.find_all(exp.Literal) if _part_of(node, test := tests.get(id(node)))]
        repeated, settled = {} if asked or words.names_a_period else self.settled, {}
        for node, test in dated:
            key = (node.name, test.sign if test else "")
            settled[key] = repeated[key] if key in repeated else self._relative(node, test, periods, words)
            if text := settled[key]:
                node.replace(parse_rendered(text, self.dictionary.dialect))
        if dated or asked:
            self.earlier, self.settled = periods if any(settled.values()) or not dated else [], settled

    def _longest_first(self, periods: list[RelativePeriod]) -> list[RelativePeriod]:
        """None at all with a fiscal year that starts after January. SQL cannot count it, so its dates stay fixed."""
        if self.dictionary.calendar.fiscal_start != 1 and any(each.unit.startswith("fiscal") for each in periods):
            return []
        plain = (replace(each, unit=cast(Unit, each.unit.removeprefix("fiscal_"))) for each in periods)
        return sorted(plain, key=lambda period: -UNITS.index(period.unit))

    def _relative(self, node: exp.Expr, test: Test | None, periods: list[RelativePeriod], words: Words) -> str | None:
        part, sign = _part_of(node, test), test.sign if test else ""
        if part != "moment" or not periods:
            return self._relative_part(node, part, periods, words)
        with suppress(ValueError, OverflowError):
            moment = datetime.fromisoformat(node.name)
            moment = moment.astimezone(self.zone).replace(tzinfo=None) if moment.tzinfo else moment
            if offset := self._offset(moment, sign, periods, words):
                text = self._relative_moment(moment, offset, periods, has_time=len(node.name) > len("2026-01-31"))
                return self._as_text(text, len(node.name)) if test and compares_text(test, self.dictionary) else text
        return None

    def _relative_moment(self, moment: datetime, offset: Offset, periods: list[RelativePeriod], has_time: bool) -> str:
        dialect, since_now = self.dictionary.dialect, moment - STANDARD.start_of("minute", self.now)
        timestamp = "DATETIME" if dialect == "mysql" else "TIMESTAMP"
        if periods[0].unit in ("minute", "hour"):
            return f"(LOCALTIMESTAMP{_moved(since_now // timedelta(minutes=1), 'minute')})"
        if not has_time:
            return f"CAST({offset.sql(dialect)} AS DATE)"
        counts_from_now = moment.time() != time() and since_now % timedelta(days=1) < timedelta(minutes=1)
        if counts_from_now and offset.floor == "day":
            return f"({offset.sql(dialect, 'LOCALTIMESTAMP')})"
        seconds = (moment - STANDARD.start_of("day", moment)).total_seconds()
        return f"(CAST({offset.sql(dialect)} AS {timestamp}){_moved(seconds, 'second')})"

    def _offset(self, moment: datetime, sign: str, periods: list[RelativePeriod], words: Words) -> Offset | None:
        """None for a date that the words fix."""
        day, today = STANDARD.start_of("day", moment), STANDARD.start_of("day", self.now)
        by_days = Offset(days=(day - today).days)
        if sign in ("<", "≤") and words.runs_to_now and abs(by_days.days) <= 1:
            return by_days
        if words.names_period_of(moment - timedelta(seconds=sign == "<")):
            if periods[-1].unit != "year" or words.names_a_year:
                return None
            # "March of this year" moves with the year.
            return Offset("year", _months_between(STANDARD.start_of("year", today), day), "month", day.day - 1)
        if day == today and sign == "≤" and any(period.counting is Counting.CURRENT for period in periods):
            return by_days
        for floor, unit, days in _readings(periods):
            start, end = STANDARD.start_of(floor, today), day - timedelta(days)
            months = _months_between(start, end)
            count = (end - start).days // 7 if unit == "week" else months // {"quarter": 3, "year": 12}.get(unit, 1)
            if start + length(count, unit) == end:
                return Offset(floor, count, unit, days)
        return by_days

    def _relative_part(self, node: exp.Expr, part: str, periods: list[RelativePeriod], words: Words) -> str | None:
        """`year(day) = 2026` and its like."""
        for offset in _whole_periods(periods, part):
            day = STANDARD.start_of(offset.floor, self.now) + length(offset.count, offset.unit)
            written = {"year": day.year, "quarter": (day.month + 2) // 3, "month": day.month, "text": day.date()}[part]
            is_same = str(written).startswith(node.name) if part == "text" else written == int(node.name)
            is_named = words.names_period_of(day) or (part != "text" and words.says_number(node.name))
            if is_same and not is_named:
                moment = f"CAST({offset.sql(self.dictionary.dialect)} AS DATE)"
                return self._as_text(moment, len(node.name)) if part == "text" else f"EXTRACT({part} FROM {moment})"
        return None

    def _as_text(self, moment: str, characters: int) -> str:
        text_type = "CHAR" if self.dictionary.dialect == "mysql" else "VARCHAR"
        return f"SUBSTR(CAST({moment} AS {text_type}), 1, {characters})"


def compares_text(test: Test, dictionary: Dictionary) -> bool:
    """Whether a date is compared as text, which an engine will not do with a typed one."""
    if isinstance(test.literals[0].parent, exp.Cast):
        return False
    cards = filter(None, (table.column(test.subject.name) for table in dictionary.tables))
    is_text_column = isinstance(test.subject, exp.Column) and {card.type for card in cards} == {"VARCHAR"}
    return is_text_column or function_name(test.subject) in FORMATTERS


def _part_of(literal: exp.Expr, test: Test | None) -> str:
    """What of a date the literal is: a moment, a year, quarter or month, the text of one, or (empty) nothing."""
    if literal.is_string and MOMENT.fullmatch(literal.name):
        return "moment"
    if test is None:
        return ""
    if literal.is_string:
        return "text" if PERIOD_TEXT.fullmatch(literal.name) and function_name(test.subject) in FORMATTERS else ""
    subject = test.subject
    first = subject.expressions[0] if function_name(subject) in ("date_part", "datepart") else subject
    name = (first.this if isinstance(first, exp.Extract) else first).name.lower()
    return name if name in ("year", "quarter", "month") and literal.is_int else ""


def _readings(periods: list[RelativePeriod]) -> Iterator[tuple[Unit, Unit, int]]:
    """Each (floor, unit, days) that a date may have been worked out by, the likeliest first."""
    long = [period for period in periods if UNITS.index(period.unit) > UNITS.index("day")]
    for period in long:
        whole = [(period.unit, period.unit, days) for days in (0, -1)]
        rolling: list[tuple[Unit, Unit, int]] = [("day", period.unit, days) for days in (0, 1, -1)]
        yield from rolling + whole if period.counting is Counting.ROLLING else whole
    yield from (("day", period.unit, days) for period in long for days in (0, 1, -1))
    yield from (("month", "month", days) for period in long if period.unit != "week" for days in (0, -1))


def _whole_periods(periods: list[RelativePeriod], part: str) -> Iterator[Offset]:
    """The calendar periods that the words can mean. The finest comes first: last month's year is not this year."""
    for period in reversed(periods):
        counts = (0, -1) if period.counting is Counting.CURRENT else (-1, 0, -2)
        if period.unit in ("month", "quarter", "year") and (part in ("year", "text") or part == period.unit):
            yield from (Offset(period.unit, count, period.unit) for count in counts)


def _months_between(start: datetime, end: datetime) -> int:
    return (end.year - start.year) * 12 + end.month - start.month


def _moved(count: float, unit: str) -> str:
    amount = f"{abs(count):f}".rstrip("0").rstrip(".")
    return f" {'+' if count > 0 else '-'} INTERVAL '{amount}' {unit.upper()}" if count else ""
