"""A result's values as people write them, in the active language. The API keeps the stored ones."""

import json
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Any

import pyarrow as pa
from django.utils.dates import MONTHS, WEEKDAYS
from django.utils.formats import date_format
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from analytics.results.columns import ShownColumn, Use, is_moment
from knowledge.dictionary import Unit, UnitKind

CELL_CHARACTERS = 500
SMALL_NUMBER_DIGITS = 4
PHRASE_CHARACTERS = 60
_BUCKETS = ("year", "quarter", "month")
_SPAN = re.compile(r"(-?[\d.]+)([YMDHS])")
_DAY = re.compile(r"\d{4}-\d\d-\d\d")


@dataclass(frozen=True)
class Cell:
    text: str | None  # None for NULL.
    exact: str  # Empty unless `text` is rounded.
    is_measure: bool


def cells_of(values: Sequence[Any], column: ShownColumn) -> list[Cell]:
    """One column's JSON values, written alike so that they line up."""
    if column.use is Use.MEASURE:
        numbers = [scaled(value, column.unit) for value in values]
        places, around = _decimal_places(numbers, column.unit), affixes(column.unit)
        return [_number_cell(value, places, around) for value in numbers]
    by_day = is_moment(column.type) and all(map(_is_midnight, filter(None, values)))
    texts = (None if value is None else _text(value, column, by_day) for value in values)
    return [Cell(text and _shortened(text, CELL_CHARACTERS), "", False) for text in texts]


def phrase_of(value: Any, column: ShownColumn) -> str:
    """One value inside a sentence."""
    [cell] = cells_of([value], column)
    return _("(empty)") if cell.text is None else _shortened(cell.text, PHRASE_CHARACTERS)


def percentage(fraction: float) -> str:
    return f"{fraction:,.1%}".replace(".0%", "%")


def estimate(value: float, unit: Unit | None = None) -> str:
    """For a figure that statistics gave: to three significant digits, or whole if it has more."""
    value = scaled(value, unit)
    decimals = max(0, 2 - math.floor(math.log10(abs(value)))) if value else 0
    text = f"{value:z,.{min(decimals, 12)}f}"
    return _with_unit(text.rstrip("0").rstrip(".") if "." in text else text, *affixes(unit))


def estimated_share(fraction: float) -> str:
    """As a percentage, to two significant digits."""
    return f"{fraction:,.0%}" if abs(fraction) >= 0.0995 else f"{estimate(float(f'{100 * fraction:.2g}'))}%"


def _shortened(text: str, most: int) -> str:
    return text if len(text) <= most else Truncator(text).chars(most)


def is_reworded(column: ShownColumn) -> bool:
    """Whether an export for people can differ from what is stored."""
    if column.use is Use.MEASURE:
        return bool(column.unit and column.unit.scale != 1)
    if is_moment(column.type):
        return column.format in _BUCKETS
    return not pa.types.is_boolean(column.type) and (_is_worded(column) or bool(column.words))


def exported(value: Any, column: ShownColumn) -> Any:
    """For a column that is reworded: as exact as it is stored, but in the reader's words and in the column's unit."""
    if value is None or column.use is Use.MEASURE:
        return scaled(value, column.unit)
    if is_moment(column.type):
        return _bucket(value, column.format) or value
    return _text(value, column, by_day=False) if _is_worded(column) or str(value) in column.words else value


def _is_worded(column: ShownColumn) -> bool:
    return _is_span(column) or column.format in ("weekday", "month_of_year")


def label_with_unit(column: ShownColumn) -> str:
    """For a heading above bare numbers."""
    unit = "".join(affixes(column.unit)).strip() if column.use is Use.MEASURE else ""
    return f"{column.label} ({unit})" if unit and not column.label.endswith(f"({unit})") else column.label


def affixes(unit: Unit | None) -> tuple[str, str]:
    """What stands before a number in this unit, and what after."""
    if unit is None or not unit.symbol:
        return "", ""
    if unit.kind is UnitKind.PERCENT:
        return "", "%"
    if unit.kind is UnitKind.CURRENCY and not unit.symbol[-1].isalpha():
        return unit.symbol, ""
    return "", f" {_short_names().get(unit.symbol, unit.symbol)}"


def scaled(value: Any, unit: Unit | None) -> Any:
    if unit is None or unit.scale == 1 or not isinstance(value, int | float):
        return value
    return float(Decimal(repr(value)) * Decimal(repr(unit.scale)))


def _decimal_places(values: Sequence[Any], unit: Unit | None) -> int:
    """Two, or more where that would hide what a small number says, but never more than the values have."""
    fractions = [abs(value) for value in values if isinstance(value, float) and not value.is_integer()]
    if not fractions:
        return 0
    smallest, kind = min(fractions), unit and unit.kind
    if kind is UnitKind.CURRENCY and smallest >= 0.01:
        return 2
    usual, for_small = (1, 2) if kind is UnitKind.PERCENT else (2, SMALL_NUMBER_DIGITS)
    held = max(-int(Decimal(repr(value)).as_tuple().exponent) for value in fractions)
    return min(usual if smallest >= 1 else for_small, held)


def _number_cell(value: Any, places: int, around: tuple[str, str]) -> Cell:
    if value is None or isinstance(value, str):  # Too long for a double, or not finite.
        return Cell(value, "", True)
    is_extreme = value != 0 and not -places <= math.log10(abs(value)) < 16
    text = f"{value:.{SMALL_NUMBER_DIGITS}g}" if is_extreme else f"{value:,.{places}f}"
    return Cell(_with_unit(text, *around), "" if float(text.replace(",", "")) == value else str(value), True)


def _with_unit(number: str, before: str, after: str) -> str:
    return f"{'-' * number.startswith('-')}{before}{number.removeprefix('-')}{after}"


def _short_names() -> dict[str, str]:
    return {
        "second": pgettext("after a number", "s"),
        "minute": pgettext("after a number", "min"),
        "hour": pgettext("after a number", "h"),
        "day": pgettext("after a number", "days"),
        "week": pgettext("after a number", "weeks"),
        "month": pgettext("after a number", "months"),
        "quarter": pgettext("after a number", "quarters"),
        "year": pgettext("after a number", "years"),
    }


def _text(value: Any, column: ShownColumn, by_day: bool) -> str:
    if is_moment(column.type):
        return _bucket(value, column.format) or (value.partition("T")[0] if by_day else value.replace("T", " "))
    if _is_span(column):
        return _span(value)
    if isinstance(value, bool) and column.format:
        return _("Yes") if value else _("No")
    if column.format == "weekday":
        return str(WEEKDAYS[int(value) - 1])
    if column.format == "month_of_year":
        return str(MONTHS[int(value)])
    if isinstance(value, float) and value.is_integer() and column.format == "duration":
        return str(int(value))
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return column.words.get(text, text)


def _is_span(column: ShownColumn) -> bool:
    return pa.types.is_interval(column.type) or pa.types.is_duration(column.type)


def _is_midnight(moment: str) -> bool:
    return moment.partition("T")[2][:9] in ("", "00:00:00", "00:00:00+", "00:00:00-")


def _bucket(start: str, grain: str) -> str | None:
    """A year, quarter or month is stored as the day on which it starts."""
    if grain not in _BUCKETS or not _DAY.match(start):
        return None
    day = date.fromisoformat(start[:10])
    if grain == "quarter":
        return _("Q%(quarter)s %(year)s") % {"quarter": (day.month + 2) // 3, "year": day.year}
    return date_format(day, pgettext("date format", "Y") if grain == "year" else pgettext("date format", "M Y"))


def _span(iso: str) -> str:
    """PT2M11S is 2 min 11 s."""
    days, _t, times = iso.partition("T")
    units = ({"Y": "year", "M": "month", "D": "day"}, {"H": "hour", "M": "minute", "S": "second"})
    parts = (
        f"{count} {_short_names()[named[letter]]}"
        for text, named in zip((days, times), units, strict=True)
        for count, letter in _SPAN.findall(text)
    )
    return " ".join(parts)
