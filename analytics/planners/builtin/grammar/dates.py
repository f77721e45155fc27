"""Named dates: years, quarters, months and days, with the parts that are left unsaid filled in."""

import re
from dataclasses import dataclass, replace
from datetime import datetime

from analytics.planners.builtin import periods
from analytics.planners.builtin.grammar.patterns import Rewritten, Rules, Span
from analytics.planners.builtin.situation import Situation
from analytics.planners.builtin.symbols import Unclear

rules = Rules()
YEARS = range(1800, 2200)
SHORT_YEARS_BACK = 10  # Beyond this, 15年 is more likely a length of time than a year.
_COUNTING = ("PAST", "LAST", "EARLIER", "OPERATOR", "THAN", "TOP", "IN_A_ROW")


@dataclass(frozen=True)
class Date:
    unit: str
    year: int | None = None
    month: int | None = None
    day: int | None = None
    count: int = 1


@rules.on("ISO_DATE")
def iso_date(span: Span) -> Rewritten:
    year, month, *day = map(int, re.findall(r"\d+", span[0].text))
    return span.make("DATE", Date("day" if day else "month", year, month, *day))


@rules.on("NTH (UNIT|DATE_UNIT)", "NUMBER DATE_UNIT")
def numbered_unit(span: Span) -> Rewritten:
    number, unit = int(span[0].value), span[1].value
    if unit == "year" and number in YEARS:
        return span.make("DATE", Date(unit, year=number))
    if span[0].kind == "NUMBER" and span.left.kind in _COUNTING and span.left.kind != "THAN":
        return None
    if unit == "year" and re.fullmatch(r"\d\d", span[0].text) and span.right.kind not in ("OR_MORE", "AGO"):
        this_year = span.situation.now.year
        age = (this_year - number) % 100
        return span.make("DATE", Date(unit, year=this_year - age)) if age < SHORT_YEARS_BACK else None
    if unit == "quarter" and 1 <= number <= 4:
        return span.make("DATE", Date(unit, month=3 * number - 2))
    if span[0].kind == "NUMBER" and unit in ("month", "day"):
        return span.make("DATE", Date(unit, month=number) if unit == "month" else Date(unit, day=number))
    return None


@rules.on("NUMBER (?=(TO|AND|COMMA) DATE)")
def first_of_a_pair(span: Span) -> Rewritten:
    """The 4 of "4到6月" takes its unit from the 6."""
    date = span.sentence[span.sentence.index(span.right) + 1].value
    if date.unit == "month" and date.year is None and 1 <= span[0].value <= 12:
        return span.make("DATE", replace(date, month=span[0].value))
    return None


@rules.on("DATE_UNIT")
def plain_unit(span: Span) -> Rewritten:
    return span[0].becomes("UNIT", span[0].value)


@rules.on("MONTH (NUMBER|NTH) (TO (NUMBER|NTH) (?!MONTH))?", "(NUMBER|NTH) MONTH")
def day_of_month(span: Span) -> Rewritten:
    month, days = int(span.value("MONTH")), [int(day) for day in span.values("NUMBER", "NTH")]
    counts = span[0].kind != "MONTH" and span.left.kind in (*_COUNTING, "WHICH", "OVER")
    if max(days) > 31 or counts or (span[1].lead and not span.has("NTH")):
        return None
    first, *last = (span.make("DATE", Date("day", month=month, day=day)) for day in days)
    return [first, *span.of("TO"), *last]


@rules.on("MONTH|HALF")
def month_or_half(span: Span) -> Rewritten:
    return span.make("DATE", Date("month", month=int(span[0].value), count=6 if span.has("HALF") else 1))


@rules.on("NUMBER (?!OR_MORE|UNIT|TIMES|MORE)")
def bare_year(span: Span) -> Rewritten:
    number, before = span[0], span.left
    if not (number.text.isdigit() and number.value in YEARS) or "CLASSIFIER" in span.right.lead:
        return None
    if not number.follows("IN", "OF"):
        amount = before.kind in ("OPERATOR", "OVER", "TOP", "UP_TO", "THRESHOLD", "NUMBER") or number.follows("BE")
        numbered = before.kind in ("TABLE", "COLUMN") and not before.plural
        compares = before.kind == "THAN" and not span.sentence.has("DATE")
        measures = {"MEASURE", "SCALE", "NUMBER", "THRESHOLD"}
        earlier = span.sentence[span.sentence.index(before) - 1]
        ranges = before.kind in ("BETWEEN", "AND", "TO") and (
            earlier.kind == "NUMBER" or (earlier.kind in measures and _bounds_an_amount(span, earlier.value))
        )
        if amount or numbered or compares or ranges:
            return None
    elif before.kind == "MEASURE" and number.follows("OF") and before.value.function == "value":
        return None
    return span.make("DATE", Date("year", year=number.value))


def _bounds_an_amount(span: Span, measure: object) -> bool:
    """Whether "between 1990 and 2000" is about this measure, as it is when the measure is a condition."""
    return span.sentence.has("WHICH") or any(s.value is measure and s.follows("HAVE") for s in span.sentence)


@rules.on("(LAST|THIS|THAT|BACK) UNIT (?=DATE)", "(?<=DATE) (LAST|THIS|THAT|BACK) UNIT")
def relative_year(span: Span) -> Rewritten:
    date = (span.right if span.right.kind == "DATE" else span.left).value
    if span[1].value != "year" or date.year:
        return None
    if span.has("THAT"):
        return span.make("DATE", Date("year", year=_year_in_play(span.situation)))
    back = 1 if span.has("LAST") else int(span[0].value or 0)
    return span.make("DATE", Date("year", year=span.situation.now.year - back))


@rules.on("DATE COMMA? DATE")
def parts_of_one_date(span: Span) -> Rewritten:
    first, second = span.values("DATE")
    parts = [{k: v for k in ("year", "month", "day") if (v := getattr(date, k))} for date in (first, second)]
    if parts[0].keys() & parts[1].keys():
        return None
    finer = min(first, second, key=lambda date: periods.UNITS.index(date.unit))
    return span.make("DATE", replace(finer, **parts[0], **parts[1]))


@rules.on("DATE")
def share_parts(span: Span) -> Rewritten:
    """In "March to May 1997" and "6月1日到15日", one date lends its year or month to the other."""
    date = span[0].value
    nearest = sorted(span.sentence.of("DATE"), key=lambda other: abs(other.start - span[0].start))
    year = next((other.value.year for other in nearest if other.value.year), None)
    month = next((other.value.month for other in nearest if other.value.month), None) if date.day else None
    lent_by = next((other.start for other in nearest if other.value.year), 0)
    if any(span[0].start < than.start < lent_by for than in span.sentence.of("THAN") if than.value == "before"):
        year = None  # In 一季度比去年四季度, only the baseline is last year's.
    is_compared = span.sentence.has("THAN", "VERSUS")
    if year and not date.year and datetime(year, min(date.month or 1, 12), 1) > span.situation.now and is_compared:
        year -= 1  # 今年1月比12月.
    return span[0].becomes("DATE", replace(date, year=date.year or year, month=date.month or month))


@rules.on("DATE")
def period_of_date(span: Span) -> Rewritten:
    """A date without a year is in the year under discussion, or else the latest that has begun."""
    date, now = span[0].value, span.situation.now
    year = date.year or (not span.sentence.has("NEW_TOPIC") and _year_in_play(span.situation)) or now.year
    try:
        if date.day and not date.month:
            raise ValueError(date)
        start = datetime(year, date.month or 1, 1 if date.day is None else date.day)
        if start > now and not date.year:
            start = start.replace(year=year - 1)
    except (ValueError, OverflowError) as error:
        raise Unclear("bad_date", [span[0].text]) from error
    return span.make("PERIOD", periods.dated(start, date.count, date.unit))


def _year_in_play(situation: Situation) -> int | None:
    window = situation.previous.window
    start, end = window.periods[0].bounds(situation.now) if window else (None, None)
    return start.year if start and end and end <= datetime(start.year + 1, 1, 1) else None
