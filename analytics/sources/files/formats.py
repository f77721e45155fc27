"""The spellings of numbers, dates and times, each as a pattern and the SQL that converts it.

Patterns are written in what Python and RE2 share: Python tries them on a sample, DuckDB on every value.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from analytics.sources.scratch import literal
from knowledge.dictionary import Unit, UnitKind

VALUE = "<value>"

# What stands for "no value" among numbers or dates. In a text column these stay: NA is Namibia.
MISSING = re.compile(
    r"n/?a|n\.a\.|nan|nat|null|none|nil|\\n|[$€£¥￥]? *[-–—]+|[./?]|#[a-z/0]+[!?]?|无|暂无|0000-00-00( 00:00:00)?",
    re.IGNORECASE,
)
CURRENCY = (
    r"(?:US|HK|NT|CA|AU|NZ|[ACRS])\$|[$€£¥￥₹₩₽₺]|USD|EUR|GBP|CNY|RMB|CHF|JPY|HKD|CAD|AUD|SGD|INR|SEK|NOK|DKK|PLN"
    r"|zł|Kč|kr|美元|元|円"
)
MEASURE = r"kg|mg|g|t|lbs?|km|cm|mm|m|ml|l|L|ms|s|sec|min|h|days?|kWh|kW|°C|°F|pcs|秒|分钟|小时|天|件|个"
MYRIADS = "[万亿]元?"
LOCAL_ZONE = "local_zone"  # The DuckDB variable that names the zone of times that state none.
_DURATIONS = {
    "second": ("s", "sec", "seconds", "秒"),
    "minute": ("min", "minutes", "分钟"),
    "hour": ("h", "hours", "小时"),
    "day": ("day", "days", "天"),
}


def unit_of(sign: str) -> Unit:
    """What a sign beside a number means."""
    if sign == "%":
        return Unit(UnitKind.PERCENT, sign, confirmed=True)
    if re.fullmatch(MYRIADS, sign):
        kind = UnitKind.CURRENCY if sign[1:] else UnitKind.OTHER
        return Unit(kind, sign[1:], 1e4 if sign[0] == "万" else 1e8, confirmed=True)
    if sign == "ms":
        return Unit(UnitKind.DURATION, "second", 0.001, confirmed=True)
    if duration := next((name for name, signs in _DURATIONS.items() if sign in signs), None):
        return Unit(UnitKind.DURATION, duration, confirmed=True)
    return Unit(UnitKind.CURRENCY if re.fullmatch(CURRENCY, sign) else UnitKind.OTHER, sign, confirmed=True)


@dataclass(frozen=True)
class Format:
    reading: str  # The name by which options choose it.
    type: str
    pattern: str
    conversion: str  # SQL over VALUE, which matches the pattern; NULL if it is still no such value.
    shortcut: str = ""  # A cheap SQL test that VALUE can simply be cast.

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(self.pattern, re.ASCII)

    @property
    def is_number(self) -> bool:
        return self.reading.startswith("decimal_")

    @property
    def is_date(self) -> bool:
        return self.type.startswith(("DATE", "TIMESTAMP"))

    @property
    def is_money(self) -> bool:
        return self.type.startswith("DECIMAL(18,")

    @property
    def is_duration(self) -> bool:
        return self.reading in ("duration", "minutes_seconds")

    def sql(self, value: str) -> str:
        converted = f"TRY_CAST({self.conversion} AS {self.type})"
        matched = f"CASE WHEN regexp_full_match({VALUE}, {literal(self.pattern)}) THEN {converted} END"
        return matched.replace(VALUE, value)


def _replace(value: str, pattern: str, replacement: str) -> str:
    return f"regexp_replace({value}, {literal(pattern)}, {literal(replacement)}, 'g')"


def _numbers(reading: str, point: str, group: str) -> list[Format]:
    """Whole numbers, money, doubles, and decimals where a double would lose digits. A leading zero marks a code."""

    def whole(digits: int) -> str:
        grouped = rf"[1-9]\d{{0,2}}(?:[{group} '’\xa0{chr(0x202F)}]\d{{3}}){{1,{digits // 3 - 1}}}"
        in_lakhs = rf"[1-9]\d?(?:[{group}]\d\d){{1,4}}[{group}]\d{{3}}" if group == "," else "0"
        return rf"(?:0|[1-9]\d{{0,{digits - 1}}}|{grouped}|{in_lakhs})"

    def signed(number: str) -> str:
        return rf"[-−]?(?:{number})|\((?:{number})\)|(?:{number})-"

    mark = f"[{point}]"
    # 2E3 is a code, and +4930123456 a telephone number.
    exponent = rf"\d+{mark}\d+[eE][-+]?\d{{1,3}}|\d+[eE][-+]\d{{1,3}}"
    plus = rf"\+(?:0|[1-9]\d{{0,6}}|[1-9]\d{{0,2}}(?:[{group}]\d{{3}})+)"

    def real(digits: int) -> str:
        unsigned = rf"{whole(digits)}(?:{mark}\d+)?|{mark}\d+|{exponent}|(?i:inf|infinity)"
        return rf"{signed(unsigned)}|{plus}|\+{whole(digits)}{mark}\d+"

    bare = _replace(VALUE, rf"[{group} '’\xa0{chr(0x202F)}()]|^[-−+]|-$", "")
    sign = f"CASE WHEN regexp_matches({VALUE}, '^[-−(]|-$') THEN '-' ELSE '' END"
    plain = f"{sign} || replace({bare}, '{point}', '.')"
    simple = rf"regexp_full_match({VALUE}, '-?(0|[1-9]\d{{0,11}})\.\d+')" if point == "." else ""

    def money(places: int) -> Format:
        unsigned = rf"{whole(18 - places)}(?:{mark}\d{{1,{places}}}0*)?|{mark}\d{{1,{places}}}"
        pattern = rf"{signed(unsigned)}|{plus}|\+{whole(12)}{mark}\d{{1,{places}}}"
        quick = rf"regexp_full_match({VALUE}, '-?(0|[1-9]\d{{0,11}})(\.\d{{1,{places}}})?')" if point == "." else ""
        return Format(reading, f"DECIMAL(18,{places})", pattern, plain, quick)

    return [
        Format(reading, "BIGINT", rf"{signed(f'{whole(18)}(?:{mark}0+)?')}|{plus}", plain),
        money(2),
        money(4),
        Format(reading, "DOUBLE", real(12), plain, simple),
        Format(reading, "DECIMAL(38,9)", signed(rf"{whole(18)}(?:{mark}\d{{1,9}})?"), plain),
        Format(reading, "DOUBLE", real(18), plain),
    ]


_DAY, _MONTH = r"(0?[1-9]|[12]\d|3[01])", r"(0?[1-9]|1[0-2])"
_YEAR, _ANY_YEAR = r"([12]\d{3}|9999)", r"([12]\d{3}|9999|\d\d)"
_MONTH_NAME = r"((?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))(?i:[a-z]{0,6})\.?"
_CLOCK = r"(?:[01]?\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d{1,9})?)?"
_TIME = rf"(?:{_CLOCK}(?: ?[AaPp][Mm])?|[上下]午 ?{_CLOCK}|\d\d?时\d\d?分(?:\d\d?秒)?)"
_TIME_FORMATS = (
    *("%H:%M:%S", "%H:%M", "%H:%M:%S.%n", "%I:%M:%S %p", "%I:%M %p", "%I:%M:%S.%n %p"),
    *("%p %I:%M:%S", "%p %I:%M", "%H时%M分%S秒", "%H时%M分"),
)
_WEEKDAY = r"(?:(?i:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}\.?,? )?"


def _parse_time(value: str, days: tuple[str, ...]) -> str:
    spaced = _replace(f"upper({value})", " ?([AP]M)$", r" \1")
    spaced = f"replace(replace({spaced}, '上午', 'AM '), '下午', 'PM ')"
    formats = [f"{day} {time}".strip() for time in ("", *_TIME_FORMATS) for day in days]
    return f"try_strptime(trim({spaced}), [{', '.join(map(literal, filter(None, formats)))}])"


_OFFSET = r" ?(?:Z|(?:UTC|GMT)(?:[-+]\d\d:?\d\d)?|[-+]\d\d(?::?\d\d)?)"


def _zoned(local: Format, date: str, time: str) -> Format:
    """The times of `local` with an offset. One that has none beside them is local time."""
    ending = literal(rf"(:\d\d(?:\.\d+)?(?: ?[AaPp][Mm])?)({_OFFSET})$")
    clock = local.conversion.replace(VALUE, rf"regexp_replace({VALUE}, {ending}, '\1')")
    moment, stated = f"TRY_CAST({clock} AS TIMESTAMP)", f"regexp_extract({VALUE}, {ending}, 2)"
    offset = f"coalesce(nullif({_replace(stated, '[ A-Z]', '')}, ''), '+00')"
    conversion = (
        f"CASE WHEN {stated} = '' THEN timezone(getvariable('{LOCAL_ZONE}'), {moment}) "
        f"ELSE TRY_CAST({moment}::VARCHAR || {offset} AS TIMESTAMPTZ) END"
    )
    return Format(local.reading, "TIMESTAMPTZ", rf"{date}(?:{time}(?:{_OFFSET})?)?", conversion)


def _dates(reading: str, pattern: str, year_month_day: str, month: str = "%m", gap: str = "T|,? +") -> list[Format]:
    """A date, the same with a time, and with a zone. The pattern's three groups are reordered to year, month, day."""
    with_time = rf"{pattern}(?:(?:{gap})({_TIME}))?"
    reordered = _replace(VALUE, f"^{with_time}$", rf"{year_month_day} \4")
    conversion = _parse_time(reordered, (f"%y-{month}-%d", f"%Y-{month}-%d"))
    local = Format(reading, "TIMESTAMP", with_time, conversion)
    return [Format(reading, "DATE", pattern, conversion), local, _zoned(local, pattern, f"(?:{gap}){_TIME}")]


def _durations() -> Iterator[Format]:
    """In seconds. 3:45 may be hours and minutes, or minutes and seconds."""

    def clock(seconds_in_short: str) -> str:
        parts = [f"split_part(ltrim({VALUE}, '-'), ':', {n})::DOUBLE" for n in (1, 2, 3)]
        short, long = f"{parts[0]} * 60 + {parts[1]}", f"{parts[0]} * 3600 + {parts[1]} * 60 + {parts[2]}"
        size = f"CASE WHEN {VALUE} LIKE '%:%:%' THEN {long} ELSE ({short}) * {seconds_in_short} END"
        return f"round({size} * CASE WHEN {VALUE} LIKE '-%' THEN -1 ELSE 1 END, 9)"

    for kind, fraction in (("BIGINT", ""), ("DOUBLE", r"(?:\.\d+)?")):
        yield Format("duration", kind, rf"-?\d{{1,6}}:[0-5]\d(?::[0-5]\d{fraction})?", clock("60"))
        yield Format("minutes_seconds", kind, rf"-?\d{{1,6}}:[0-5]\d(?::[0-5]\d)?{fraction}", clock("1"))


def _worded_duration() -> Format:
    """Such as 1h 30m, 1小时30分 and PT1H30M."""
    units = {
        86400: "d(?:ays?)?|天",
        3600: "h(?:ours?|rs?)?|小?时",
        60: "m(?:inutes?|ins?)?|分钟?",
        1: "s(?:econds?|ecs?)?|秒",
    }
    pattern = "(?i:(?:PT)?" + "".join(rf"(?:\d{{1,6}} ?(?:{unit}),? ?)?" for unit in units.values()) + ")"
    counts = {size: literal(rf"(?i)(\d+) ?(?:{unit})") for size, unit in units.items()}
    terms = (f"coalesce(TRY_CAST(regexp_extract({VALUE}, {n}, 1) AS BIGINT), 0) * {size}" for size, n in counts.items())
    return Format("duration", "BIGINT", pattern, " + ".join(terms))


_ISO_DATE = r"\d{4}-\d\d-\d\d"
_ISO_SECONDS = rf"{_ISO_DATE}[T ]\d\d:\d\d:\d\d"
ISO_TIME = Format(
    "year_first",
    "TIMESTAMP",
    rf"{_ISO_DATE}(?:[T ]{_CLOCK})?",
    VALUE,
    f"{VALUE} LIKE '2___-__-_____:__:__'",
)
ISO_DATES = (
    Format("year_first", "DATE", _ISO_DATE, VALUE),
    ISO_TIME,
    replace(
        _zoned(ISO_TIME, _ISO_DATE, f"[T ]{_CLOCK}"),
        shortcut=rf"regexp_full_match({VALUE}, '{_ISO_SECONDS}(\.\d+)?(Z|[-+]\d\d:\d\d)')",
    ),
)
PLAIN_WHOLE = Format(
    "decimal_point", "BIGINT", r"0|-?[1-9]\d{0,18}", VALUE, f"TRY_CAST({VALUE} AS BIGINT)::VARCHAR = {VALUE}"
)
NUMBERS = (PLAIN_WHOLE, *_numbers("decimal_point", ".", ","), *_numbers("decimal_comma", ",", "."))
DEBIT_OR_CREDIT = Format(
    "decimal_point",
    "DECIMAL(18,2)",
    r"(?:\d{1,15}|\d{1,3}(?:,\d{2,3}){1,4})(?:\.\d\d?)? ?(?i:[cd]r\.?)|0(?:\.00)?",
    f"CASE WHEN {VALUE} ILIKE '%dr%' THEN '-' ELSE '' END || {_replace(VALUE, r'(?i),| ?[cd]r[.]?', '')}",
)
WORDED_DURATION = _worded_duration()
BOOLEAN = Format("boolean", "BOOLEAN", "(?i:true|false)", VALUE)

# In order of preference, where a column fits several with the same result.
FORMATS = (
    *NUMBERS,
    DEBIT_OR_CREDIT,
    BOOLEAN,
    *ISO_DATES,
    *_dates(
        "year_first",
        rf"{_YEAR}(?:[-/]|\. ?| ?[年년] ?){_MONTH}(?:[-/]|\. ?| ?[月월] ?){_DAY}(?: ?[日号일.])?",
        r"\1-\2-\3",
    ),
    *_dates("year_first", rf"{_YEAR}年{_MONTH}月{_DAY}日(?: ?(?:星期|周)[一二三四五六日天])?", r"\1-\2-\3", gap=" *"),
    *_dates("day_first", rf"{_DAY}\. ?{_MONTH}\. ?{_YEAR}", r"\3-\2-\1"),
    *_dates("day_first", r"([0-3]\d)\.(0[1-9]|1[0-2])\.(\d\d)", r"\3-\2-\1"),
    *_dates("day_first", rf"{_DAY}[-/]{_MONTH}[-/]{_ANY_YEAR}", r"\3-\2-\1"),
    *_dates("month_first", rf"{_MONTH}[-/]{_DAY}[-/]{_ANY_YEAR}", r"\3-\1-\2"),
    *_dates("year_first", rf"(\d\d)[-/]{_MONTH}[-/]{_DAY}", r"\1-\2-\3"),
    *_dates("day_first", rf"{_WEEKDAY}{_DAY}(?:st|nd|rd|th)?[- /]?{_MONTH_NAME},?[- /]?{_ANY_YEAR}", r"\3-\2-\1", "%b"),
    *_dates("month_first", rf"{_WEEKDAY}{_MONTH_NAME}[- ]{_DAY}(?:st|nd|rd|th)?,?[- ]{_YEAR}", r"\3-\1-\2", "%b"),
    Format("time", "TIME", _TIME, _parse_time(VALUE, ("",))),
    *_durations(),
    WORDED_DURATION,
)

# Numbers that are dates only in a column whose name, or whose user, says so.
COMPACT_DATE = Format(
    "year_first", "DATE", r"(?:19|20)\d\d(?:0[1-9]|1[0-2])[0-3]\d", f"try_strptime({VALUE}, '%Y%m%d')"
)
SERIAL_DATES = (
    Format("serial_date", "DATE", r"[2-6]\d{4}", f"DATE '1899-12-30' + {VALUE}::INTEGER"),
    Format(
        "serial_date",
        "TIMESTAMP",
        r"[2-6]\d{4}(?:\.\d+)?",
        f"TIMESTAMP '1899-12-30' + to_seconds(round({VALUE}::DOUBLE * 86400))",
    ),
)
