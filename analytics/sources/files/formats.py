"""The spellings of numbers, dates and times, each as a pattern and the SQL that converts it.

Patterns are written in what Python and RE2 share: Python tries them on a sample, DuckDB on every value.
"""

import re
from dataclasses import dataclass
from functools import cached_property

from analytics.sources.workspace import literal

VALUE = "<value>"

# What stands for "no value" among numbers or dates. In a text column these stay: NA is Namibia.
MISSING = re.compile(
    r"n/?a|n\.a\.|nan|nat|null|none|nil|\\n|[$€£¥￥]? *[-–—]+|[./?]|#[a-z/0]+[!?]?|无|暂无|0000-00-00( 00:00:00)?",
    re.IGNORECASE,
)
CURRENCY = r"US\$|[$€£¥￥₹]|USD|EUR|GBP|CNY|RMB|CHF|元"
MEASURE = r"kg|mg|g|t|lbs?|km|cm|mm|m|ml|l|L|ms|s|sec|min|h|kWh|kW|°C|°F|pcs|秒|分钟|小时|件|个"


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

    def sql(self, value: str) -> str:
        converted = f"TRY_CAST({self.conversion} AS {self.type})"
        matched = f"CASE WHEN regexp_full_match({VALUE}, {literal(self.pattern)}) THEN {converted} END"
        return matched.replace(VALUE, value)


def _replace(value: str, pattern: str, replacement: str) -> str:
    return f"regexp_replace({value}, {literal(pattern)}, {literal(replacement)}, 'g')"


def _numbers(reading: str, point: str, group: str) -> list[Format]:
    """Whole numbers, doubles, and decimals where a double would lose cents. A leading zero marks a code."""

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
    return [
        Format(reading, "BIGINT", rf"{signed(f'{whole(18)}(?:{mark}0+)?')}|{plus}", plain),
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


def _dates(reading: str, pattern: str, year_month_day: str, month: str = "%m", gap: str = "T|,? +") -> list[Format]:
    """A date, then the same with a time. The pattern's three groups are reordered to year, month, day."""
    with_time = rf"{pattern}(?:(?:{gap})({_TIME}))?"
    reordered = _replace(VALUE, f"^{with_time}$", rf"{year_month_day} \4")
    conversion = _parse_time(reordered, (f"%y-{month}-%d", f"%Y-{month}-%d"))
    return [Format(reading, "DATE", pattern, conversion), Format(reading, "TIMESTAMP", with_time, conversion)]


_ISO_DATE = r"\d{4}-\d\d-\d\d"
_OFFSET = r" ?(?:Z|UTC|[-+]\d\d(?::?\d\d)?)"
_WITH_SECONDS = _replace(_replace(VALUE, " ?(Z|UTC)$", "+00"), r"([T ]\d\d?:\d\d) ?([-+])", r"\1:00\2")

ISO_DATES = (
    Format("year_first", "DATE", _ISO_DATE, VALUE),
    Format(
        "year_first",
        "TIMESTAMP",
        rf"{_ISO_DATE}(?:[T ]{_CLOCK})?",
        VALUE,
        rf"regexp_full_match({VALUE}, '{_ISO_DATE}[T ]\d\d:\d\d:\d\d')",
    ),
    Format(
        "year_first",
        "TIMESTAMPTZ",
        rf"{_ISO_DATE}[T ]{_CLOCK}{_OFFSET}",
        _replace(_WITH_SECONDS, " ([-+])", r"\1"),
    ),
)
PLAIN_WHOLE = Format(
    "decimal_point", "BIGINT", r"0|-?[1-9]\d{0,18}", VALUE, f"TRY_CAST({VALUE} AS BIGINT)::VARCHAR = {VALUE}"
)
NUMBERS = (PLAIN_WHOLE, *_numbers("decimal_point", ".", ","), *_numbers("decimal_comma", ",", "."))
BOOLEAN = Format("boolean", "BOOLEAN", "(?i:true|false)", VALUE)

# In order of preference, where a column fits several with the same result.
FORMATS = (
    *NUMBERS,
    BOOLEAN,
    *ISO_DATES,
    *_dates("year_first", rf"{_YEAR}(?:[-/.]| ?年 ?){_MONTH}(?:[-/.]| ?月 ?){_DAY}(?: ?[日号])?", r"\1-\2-\3"),
    *_dates("year_first", rf"{_YEAR}年{_MONTH}月{_DAY}日(?: ?(?:星期|周)[一二三四五六日天])?", r"\1-\2-\3", gap=" *"),
    *_dates("day_first", rf"{_DAY}\. ?{_MONTH}\. ?{_YEAR}", r"\3-\2-\1"),
    *_dates("day_first", r"([0-3]\d)\.(0[1-9]|1[0-2])\.(\d\d)", r"\3-\2-\1"),
    *_dates("day_first", rf"{_DAY}[-/]{_MONTH}[-/]{_ANY_YEAR}", r"\3-\2-\1"),
    *_dates("month_first", rf"{_MONTH}[-/]{_DAY}[-/]{_ANY_YEAR}", r"\3-\1-\2"),
    *_dates("year_first", rf"(\d\d)[-/]{_MONTH}[-/]{_DAY}", r"\1-\2-\3"),
    *_dates("day_first", rf"{_WEEKDAY}{_DAY}(?:st|nd|rd|th)?[- /]?{_MONTH_NAME},?[- /]?{_ANY_YEAR}", r"\3-\2-\1", "%b"),
    *_dates("month_first", rf"{_WEEKDAY}{_MONTH_NAME}[- ]{_DAY}(?:st|nd|rd|th)?,?[- ]{_YEAR}", r"\3-\1-\2", "%b"),
    Format("time", "TIME", _TIME, _parse_time(VALUE, ("",))),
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
