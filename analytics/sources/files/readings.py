"""Which readings of a column are in the running, and the question to ask when several are."""

import re
from collections.abc import Collection

from django.utils.translation import gettext as _

from analytics.sources import names
from analytics.sources.files.column import Column, Conversion
from analytics.sources.files.formats import COMPACT_DATE, FORMATS, PLAIN_WHOLE, SERIAL_DATES, Format
from analytics.sources.options import Question, TableOptions, choice
from analytics.sources.tables import quote

# "Sales to date" is a running total.
_DATE_NAME = re.compile(r"(?<!to )\b(date|datetime|timestamp)\b|(datum|日期| at| on)$|^(created|ordered|shipped|时间)$")


def reading_labels() -> dict[str, str]:
    return {
        "decimal_point": _("Number, like 1,234.5"),
        "decimal_comma": _("Number, like 1.234,5"),
        "day_first": _("Date: day, month, year"),
        "month_first": _("Date: month, day, year"),
        "year_first": _("Date: year, month, day"),
        "serial_date": _("Date: a spreadsheet's count of days"),
        "text": _("Text, as written"),
    }


def allowed_formats(column: Column, options: TableOptions) -> list[Format]:
    if reading := options.columns.get(column.name):
        return [format for format in (*FORMATS, COMPACT_DATE, *SERIAL_DATES) if format.reading == reading]
    if _is_called_a_date(column.name) and PLAIN_WHOLE in column.formats:
        return [COMPACT_DATE, *SERIAL_DATES, *column.formats]
    return list(column.formats)


def _is_called_a_date(name: str) -> bool:
    return bool(_DATE_NAME.search(" ".join(names.words(name))))


def rivals(column: Column) -> list[Conversion]:
    """The best conversion of each reading that fits the values seen."""
    best: dict[str, Conversion] = {}
    for way in column.conversions():
        if way.format is None or (way.format in (PLAIN_WHOLE, COMPACT_DATE) and not best):
            return [way]
        best.setdefault(way.format.reading, way)
    if "serial_date" in best:
        best.pop("decimal_comma", None)
    return list(best.values())


def mixes_kinds(ways: list[Conversion]) -> bool:
    return len({way.format.is_number for way in ways if way.format}) > 1


def preferred(ways: list[Conversion], favoured: Collection[str | None]) -> list[Conversion]:
    """A preference settles which date order or which decimal mark, never whether a number is a date."""
    if mixes_kinds(ways):
        return ways
    return [way for way in ways if way.format and way.format.reading in favoured][:1] or ways


def ask_which(table: str, column: str, example: str, ways: list[Conversion]) -> Question:
    readings = [*(way.format.reading for way in ways if way.format), "text"]
    message = _(
        "In %(table)s, column “%(column)s” can be read in more than one way: %(example)s is an example. "
        "Choose how to read it."
    ) % {"table": table, "column": column, "example": quote(example)}
    labels = reading_labels()
    choices = tuple(choice(labels[reading], table, columns={column: reading}) for reading in readings)
    return Question(table, message, choices, column)
