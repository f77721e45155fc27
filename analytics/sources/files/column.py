"""One column of text, and what its name and the values seen so far allow it to be."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace

from analytics.sources import names
from analytics.sources.files.formats import (
    COMPACT_DATE,
    CURRENCY,
    FORMATS,
    ISO_TIME,
    MEASURE,
    MISSING,
    MYRIADS,
    PLAIN_WHOLE,
    SERIAL_DATES,
    VALUE,
    WORDED_DURATION,
    Format,
)
from analytics.sources.scratch import literal
from analytics.sources.tables import TableReport

PADDING = " \t\r\n\xa0\u3000\u200b\ufeff"
MISFIT = "a value does not fit its column"
SCREENED_VALUES = 100
_WIDE, _NARROW = "０１２３４５６７８９．，－：／％￥", "0123456789.,-:/%¥"
_TO_NARROW = str.maketrans(_WIDE, _NARROW)
_IP_ADDRESS = re.compile(r"[12]?\d?\d(\.[12]?\d?\d){3}")  # It has the look of a number with thousands points.
_UNIT = re.compile(rf"^[-−+(]? ?({CURRENCY})\s?[-−(]?[\d.]|\d\s?({CURRENCY}|{MYRIADS}|%)\)?$|\d\s({MEASURE})$")
_BARE_FIGURE = re.compile(r"[-\d.,:/ ]+")  # Most values, and far quicker to tell.
_SHORT_FIGURE = re.compile(r"\d\d?(\.\d\d?)?")
_DIGIT_CODE = re.compile(r"0\d+|\d{19,}|\+\d{8,}")
_DAYTIME = re.compile(r"0?[6-9]:|[12]\d:")
_FIGURE, _NAMED_FIGURE = re.compile(rf"[-+(]?({CURRENCY})?\d+[.,/]\d"), re.compile(r".{0,12}\d")
_RECENT_SERIAL = re.compile(r"4[2-7]\d{3}(\.\d+)?")
_WORD_FOR_NOTHING = re.compile(r"(?i:none|nil)|Na[nt]|无|暂无")
_FRACTION = re.compile(r"[.,](\d+)\D*$")

# What a column's name says, matched against its words. "Sales to date" is a running total.
_NAMES = {
    "date": r"(?<!to )\b(date|datetime|timestamp)\b|(datum|日期|日| at| on)$"
    r"|^(created|ordered|shipped|due|day|when|时间)$",
    "money": r"\b(amount|amt|(sub)?total|prices?|costs?|revenue|sales|profit|fees?|tax|vat|balance|debit|credit|paid"
    r"|payments?|salary|wages?|income|expenses?|spend|freight|refunds?|budget|charges?|fare|tips?|deposits?|net|gross"
    r"|withdrawals?|money|usd|eur|gbp|cny|rmb|betrag|preis|saldo|umsatz|montant|importe)\b"
    r"|[额額价價费費款税稅薪]|收入|支出|成本|利润|工资|奖金|预算|借方|贷方|\b元\b",
    "version": r"\b(version|ver|firmware|revision|clause|chapter|wbs)$|版本号?$|[章条][节款]$",
    "dotted code": r"\b(code|sku)$|[编代][号码]$",
    "code": r"\b(id|no|nr|num|number|code|key|ref|reference|sku|zip|postcode|phone|tel|mobile)$|[号码]$",
    "duration": r"\b(duration|elapsed|spent|taken|length|runtime|uptime|downtime|overtime|hours|pace|lap|aht)\b"
    r"|\b(talk|wait|waiting|hold|handle|handling|run|cycle|response|total|moving|idle|watch|work|avg|average) time\b"
    r"|[时時][长長]|[用耗工历]时",
    "hours": r"\b(hours|overtime|hh)\b|工时|小时",
    "clock": r"\b(start|end|begin|finish|arrival|departure|arr|dep|open|close|in|out|at|clock|of day|from|to)\b"
    r"|开始|结束|时刻|打卡|[上下]班",
    "place": r"\b(country|countries|nation|region|continent|territory|market|geo|area|zone|iso2?)\b"
    r"|国家|地区|区域|大区",
    "past": r"\b(birth|birthday|birthdate|born|dob|hired?|joined|founded|built)\b|出生|生日|入职|成立",
    "future": r"\b(due|expiry|expires|expiration|maturity|until)\b|到期|有效期",
}


def is_called(kind: str, name: str) -> bool:
    return bool(re.search(_NAMES[kind], " ".join(names.words(name))))


@dataclass(frozen=True)
class Conversion:
    """How to read a column. With no format it is expected to hold nothing."""

    source: str  # SQL for the text as it was read.
    format: Format | None
    missing: frozenset[str] = frozenset()
    unit: str = ""
    has_wide_digits: bool = False
    is_forced: bool = False  # The user chose it, although some values do not fit.
    is_past: bool = False  # A two-digit year never lies ahead.

    @property
    def reading(self) -> str:
        return self.format.reading if self.format else ""

    @property
    def text(self) -> str:
        return trimmed(self.source)

    @property
    def is_blank(self) -> str:
        return f"coalesce({self.text}, '') IN ({', '.join(map(literal, ['', *sorted(self.missing)]))})"

    @property
    def has_short_year(self) -> str:
        return rf"NOT regexp_matches({self.text}, '^[^:]*\d{{4}}')"

    @property
    def value(self) -> str:
        """SQL for the converted value; NULL where the text does not fit."""
        if self.format is None:
            return "NULL::VARCHAR"
        narrow = f"translate({self.text}, '{_WIDE}', '{_NARROW}')" if self.has_wide_digits else self.text
        text = f"regexp_replace({narrow}, {literal(_around(self.unit))}, '')" if self.unit else narrow
        value, kind = self.format.sql(text), self.format.type
        if self.is_forced and self.format.is_date:
            value = f"coalesce({value}, {ISO_TIME.sql(text)}::{kind})"
        if self.is_past:
            years = f"CASE WHEN {self.has_short_year} AND {value} > current_date THEN 100 ELSE 0 END"
            value = f"({value} - to_years({years}))::{kind}"
        if self.unit and not re.fullmatch(CURRENCY, self.unit):  # A bare 0.5 among percentages has no one meaning.
            value = f"CASE WHEN contains({narrow}, {literal(self.unit)}) OR {narrow} = '0' THEN {value} END"
        return value

    @property
    def misfits(self) -> str:
        return f"NOT {self.is_blank} AND {self.value} IS NULL"

    @property
    def checked(self) -> str:
        """SQL for the converted value that stops the query at text that does not fit."""
        checked = f"CASE WHEN NOT {self.is_blank} THEN coalesce({self.value}, error('{MISFIT}')) END"
        if not (self.format and self.format.shortcut):
            return checked
        quick = f"CASE WHEN {self.format.shortcut} THEN TRY_CAST({VALUE} AS {self.format.type}) END"
        return f"coalesce({quick.replace(VALUE, self.source)}, {checked})"


@dataclass
class Column:
    name: str
    source: str
    formats: Sequence[Format]  # Those that it may have, in order of preference.
    is_named: bool = True
    keeps_padding: bool = False  # Text from a database is meant exactly as stored.
    has_true_fractions: bool = False  # Its origin stored numbers as such, and they were spelled out with a point.
    stated_unit: str = ""  # By a row of units.
    sample: Counter[str] = field(default_factory=Counter)  # The first values.
    seen: set[str] = field(default_factory=set)  # Those, and later ones that did not fit.
    missing: set[str] = field(default_factory=set)
    ruled_out: set[Format | None] = field(default_factory=set)

    @property
    def text(self) -> str:
        return self.source if self.keeps_padding else trimmed(self.source)

    def for_reading(self, reading: str | None) -> "Column":
        """A copy that has seen nothing yet, with the formats that the user's reading or else its name allows."""
        fresh = replace(self)
        fresh.forget()
        if reading:  # A database's own type can be overruled too.
            formats = [format for format in (*FORMATS, COMPACT_DATE, *SERIAL_DATES) if format.reading == reading]
            return replace(fresh, formats=formats, source=f"CAST({self.source} AS VARCHAR)")
        formats = list(self.formats)
        if self.has_true_fractions:  # A stray 1,5 must not make their 1.234 a thousand.
            formats = [format for format in formats if format.reading != "decimal_comma"]
        if PLAIN_WHOLE in formats and is_called("date", self.name):
            formats = [COMPACT_DATE, *SERIAL_DATES, *formats]
        if is_called("version", self.name):  # 1.10 is not 1.1.
            formats = [format for format in formats if format.is_date or format == PLAIN_WHOLE]
        if is_called("dotted code", self.name):  # Nor is the account 1002.10.
            formats = [format for format in formats if format.type == "BIGINT" or not format.is_number]
        if not is_called("duration", self.name):  # 5m may be metres or millions.
            formats = [format for format in formats if format != WORDED_DURATION]
        return replace(fresh, formats=formats)

    def forget(self) -> None:
        self.sample, self.seen, self.missing, self.ruled_out = Counter(), set(), set(), set()

    def see(self, texts: Iterable[str | None]) -> None:
        values: Counter[str] = Counter()
        for text, count in Counter(texts).items():
            value = (text or "").strip(PADDING)
            if MISSING.fullmatch(value):
                self.missing.add(value)
            elif value:
                values[value] += count
        self.seen.update(values)
        self.sample = self.sample or values

    def conversions(self) -> list[Conversion]:
        """Every way to read all the values seen. None means that the column is text."""
        if not self.seen:
            return [Conversion(self.source, None, frozenset(self.missing))] if self.formats else []
        if all(map(_IP_ADDRESS.fullmatch, self.seen)):
            return []
        units = _units(self.seen)
        unit = next(iter(units)) if len(units) == 1 else ""
        bare = {_bare(value, unit) for value in self.seen}
        formats = (format for format in self._formats_with(unit) if format not in self.ruled_out)
        return [self._conversion(format, unit) for format in formats if all(map(format.regex.fullmatch, bare))]

    def rivals(self, favoured: Collection[str | None]) -> list[Conversion]:
        """The best conversion of each reading that fits the values seen, less those that something tells against."""
        best: dict[str, Conversion] = {}
        for way in self.conversions():
            if way.format is None or (way.format in (PLAIN_WHOLE, COMPACT_DATE) and not best):
                return [way]
            best.setdefault(way.reading, way)
        if "serial_date" in best:  # No preference settles whether a number is a date.
            return [way for reading, way in best.items() if reading != "decimal_comma"]
        if "duration" in best:
            return self._times_or_durations(best)
        return [way for reading, way in best.items() if reading in favoured][:1] or list(best.values())

    def _times_or_durations(self, best: dict[str, Conversion]) -> list[Conversion]:
        if is_called("hours", self.name):
            return [best["duration"]]
        if "time" in best and is_called("duration", self.name):
            del best["time"]
        elif "time" in best and (is_called("clock", self.name) or any(map(_DAYTIME.match, self.seen))):
            return [best["time"]]
        return list(best.values())

    def closest(self) -> list[Conversion]:
        """The best conversion of each reading that fits more of the values seen than any other does."""
        weights = {value: self.sample.get(value, 1) for value in self.seen}
        unit = next((unit for unit, _count in _units(self.sample.elements()).most_common(1)), "")
        fits = {format: _fitting(format, weights, unit) for format in self._formats_with(unit)}
        most = max(fits.values(), default=0)
        best: dict[str, Conversion] = {}
        for format in (format for format, count in fits.items() if count == most):
            best.setdefault(format.reading, self._conversion(format, unit))
        return list(best.values())

    def may_be_figures(self) -> bool:
        """Whether half of its first values are numbers or dates of one kind, and it is not a column of codes."""
        common = dict(self.sample.most_common(SCREENED_VALUES))
        half = sum(common.values()) / 2
        if sum(count for value, count in common.items() if re.search(r"\d", value)) <= half:
            return False
        if any(map(_DIGIT_CODE.fullmatch, self.seen)) and not is_called("money", self.name):
            return False
        if is_called("code", self.name) or is_called("version", self.name):
            return False
        unit = next((unit for unit, _count in _units(common).most_common(1)), "")
        is_address = all(map(_IP_ADDRESS.fullmatch, common))
        return not is_address and any(_fitting(format, common, unit) > half for format in self._formats_with(unit))

    def looks_like_figures(self) -> bool:
        """Whether a reader would expect numbers or dates here, going by its name or by how its values begin."""
        is_named_so = is_called("money", self.name) or is_called("date", self.name)
        figures = sum(bool((_NAMED_FIGURE if is_named_so else _FIGURE).match(value)) for value in self.sample)
        return figures * 2 > len(self.sample) and not is_called("version", self.name)

    def may_hold(self, marker: str) -> bool:
        """Whether a marker of blanks could be one of its values: NA among regions, or None among kinds of cover."""
        if is_called("place", self.name) and marker.upper() == "NA":
            return True
        if _WORD_FOR_NOTHING.fullmatch(marker):  # Only a column of codes has no use for a word.
            return not all(re.search(r"\d", value) for value in self.sample)
        if not marker.isalpha():  # A dash is a value among other signs, such as + and ++.
            return any(not any(map(str.isalnum, value)) for value in self.sample)
        return marker.upper() == "NA" and any(value.isalpha() and len(value) <= 2 for value in self.sample)

    def may_count_days(self) -> bool:
        """Whether it looks like recent dates that lost their format in a spreadsheet."""
        is_named_otherwise = is_called("money", self.name) or is_called("code", self.name)
        return len(self.seen) > 1 and all(map(_RECENT_SERIAL.fullmatch, self.seen)) and not is_named_otherwise

    def version_number(self) -> str | None:
        """A value such as 1.10 beside 1.9. Whatever writes numbers pads all of their fractions, or none."""
        padded = sorted(value for value in self.seen if value[-1] == "0" and re.search(r"\.[1-9]0$", value))
        if not padded or is_called("money", self.name) or not all(map(_SHORT_FIGURE.fullmatch, self.seen)):
            return None
        unpadded = {value[:-2] for value in self.seen if re.search(r"\.\d$", value)}
        return next((value for value in padded if value[:-3] in unpadded), None)

    def _formats_with(self, unit: str) -> list[Format]:
        sign = unit or self.stated_unit
        is_money = re.fullmatch(CURRENCY, sign) if sign else is_called("money", self.name)
        in_cents = {len(match[1]) for value in self.sample if (match := _FRACTION.search(value))} == {2}
        formats = [format for format in self.formats if format.is_number or not unit]
        if is_money and in_cents:  # 12.00 is money, even in a month without cents.
            return [format for format in formats if format.type != "BIGINT"]
        return [format for format in formats if is_money or (in_cents and not unit) or not format.is_money]

    def _conversion(self, format: Format, unit: str) -> Conversion:
        has_wide_digits = any(value != value.translate(_TO_NARROW) for value in self.seen if not value.isascii())
        return Conversion(self.source, format, frozenset(self.missing), unit, has_wide_digits)


@dataclass(frozen=True)
class TextTable:
    name: str
    relation: str
    columns: Sequence[Column]
    report: TableReport
    delimiter: str | None = None  # None unless the table comes from a text file.
    row_number: str = "row_number() OVER ()"  # SQL for where a row stands in its file.


def trimmed(source: str) -> str:
    """Without padding, and with spaces and accents as they are typed. That is slow, and few values need it."""
    is_padded = f"ascii({source}) <= 32 OR ascii({source}[-1]) <= 32 OR strlen({source}) > length({source})"
    tidy = f"nullif(nfc_normalize(replace(trim({source}, {literal(PADDING)}), chr(160), ' ')), '')"
    return f"CASE WHEN {is_padded} THEN {tidy} ELSE {source} END"


def _around(unit: str) -> str:
    return rf"[ \xa0]?{re.escape(unit)}[ \xa0]?"


def _bare(value: str, unit: str) -> str:
    narrow = value if value.isascii() else value.translate(_TO_NARROW)
    return re.sub(_around(unit), "", narrow, count=1) if unit else narrow


def _fitting(format: Format, weights: dict[str, int], unit: str) -> int:
    return sum(weight for value, weight in weights.items() if format.regex.fullmatch(_bare(value, unit)))


def _unit_in(value: str) -> str:
    match = None if _BARE_FIGURE.fullmatch(value) else _UNIT.search(_bare(value, ""))
    return match[match.lastindex or 0] if match else ""


def _units(values: Iterable[str]) -> Counter[str]:
    """The units that the values carry. 0.5 beside 50% has no single meaning, but 5 beside $5 and a bare 0 have."""
    units = Counter(_unit_in(value) for value in values if value != "0")
    if any(re.fullmatch(CURRENCY, unit) for unit in units):
        del units[""]
    return units
