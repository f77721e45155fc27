"""One column of text, and what the values seen so far allow it to be."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from analytics.sources.files.formats import CURRENCY, MEASURE, MISSING, VALUE, Format
from analytics.sources.workspace import literal

PADDING = " \t\r\n\xa0\u3000\u200b\ufeff"
MISFIT = "a value does not fit its column"
_WIDE, _NARROW = "０１２３４５６７８９．，－：／％￥", "0123456789.,-:/%¥"
_TO_NARROW = str.maketrans(_WIDE, _NARROW)
_IP_ADDRESS = re.compile(r"[12]?\d?\d(\.[12]?\d?\d){3}")  # It has the look of a number with thousands points.
_UNIT = re.compile(rf"^[-−(]?({CURRENCY})\s?[-−(]?[\d.]|\d\s?({CURRENCY}|%)\)?$|\d\s({MEASURE})$")


@dataclass(frozen=True)
class Conversion:
    """How to read a column. With no format it is expected to hold nothing."""

    source: str  # SQL for the text as it was read.
    format: Format | None
    missing: frozenset[str] = frozenset()
    unit: str = ""
    has_wide_digits: bool = False
    is_forced: bool = False  # The user chose it, although some values do not fit.

    @property
    def text(self) -> str:
        return trimmed(self.source)

    @property
    def is_blank(self) -> str:
        return f"coalesce({self.text}, '') IN ({', '.join(map(literal, ['', *sorted(self.missing)]))})"

    @property
    def value(self) -> str:
        """SQL for the converted value; NULL where the text does not fit."""
        if self.format is None:
            return "NULL::VARCHAR"
        text = f"translate({self.text}, '{_WIDE}', '{_NARROW}')" if self.has_wide_digits else self.text
        if self.unit:
            text = f"regexp_replace({text}, {literal(_around(self.unit))}, '')"
        return self.format.sql(text)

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
    formats: Sequence[Format]  # Those not yet ruled out, in order of preference.
    is_named: bool = True
    keeps_padding: bool = False  # Text from a database is meant exactly as stored.
    seen: set[str] = field(default_factory=set)
    missing: set[str] = field(default_factory=set)

    @property
    def text(self) -> str:
        return self.source if self.keeps_padding else trimmed(self.source)

    def see(self, texts: Iterable[str | None]) -> None:
        for text in set(texts):
            if value := (text or "").strip(PADDING):
                (self.missing if MISSING.fullmatch(value) else self.seen).add(value)

    def rule_out(self, format: Format | None) -> None:
        self.formats = [other for other in self.formats if other != format]

    def expect_decimal_point(self) -> None:
        """For true numbers that were spelled out as text: a stray 1,5 must not make their 1.234 a thousand."""
        self.formats = [other for other in self.formats if other.reading != "decimal_comma"]

    def conversions(self) -> list[Conversion]:
        """Every way to read all the values seen. None means that the column is text."""
        if not self.seen:
            return [Conversion(self.source, None, frozenset(self.missing))] if self.formats else []
        if all(map(_IP_ADDRESS.fullmatch, self.seen)):
            return []
        narrow = {value.translate(_TO_NARROW) for value in self.seen}
        unit = _shared_unit(narrow)
        bare = {re.sub(_around(unit), "", value, count=1) for value in narrow} if unit else narrow
        return [
            Conversion(self.source, format, frozenset(self.missing), unit, narrow != self.seen)
            for format in self.formats
            if (format.is_number or not unit) and all(map(format.regex.fullmatch, bare))
        ]

    def closest(self) -> tuple[Format, set[str]]:
        """The format that fits most of the values seen, and the values that it does not fit."""
        misfits = [(f, {value for value in self.seen if not f.regex.fullmatch(value)}) for f in self.formats]
        return min(misfits, key=lambda pair: len(pair[1]))

    def forced(self) -> Conversion:
        format, _misfits = self.closest()
        if format.type == "BIGINT":  # Fractions may lie beyond the sample.
            format = next((other for other in self.formats if other.type == "DOUBLE"), format)
        return Conversion(self.source, format, frozenset(self.missing), is_forced=True)


def trimmed(source: str) -> str:
    # Trimming is slow, and few values need it.
    is_padded = f"ascii({source}) <= 32 OR ascii({source}[-1]) <= 32 OR strlen({source}) > length({source})"
    return f"CASE WHEN {is_padded} THEN nullif(trim({source}, {literal(PADDING)}), '') ELSE {source} END"


def _around(unit: str) -> str:
    return rf"[ \xa0]?{re.escape(unit)}[ \xa0]?"


def _shared_unit(values: set[str]) -> str:
    """The one unit that the values carry. 0.5 beside 50% has no single meaning, but a bare 0 has."""
    units = set()
    for value in values - {"0"}:
        match = _UNIT.search(value)
        units.add(match[match.lastindex or 0] if match else "")
    if any(re.fullmatch(CURRENCY, unit) for unit in units):
        units.discard("")
    return units.pop() if len(units) == 1 else ""
