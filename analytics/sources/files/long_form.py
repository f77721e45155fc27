"""Turns a table whose columns are months or years into one with a row for each period."""

import calendar
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from analytics.sources import names
from analytics.sources.files.column import Column, TextTable, trimmed
from analytics.sources.files.formats import FORMATS
from analytics.sources.files.totals import names_a_total
from analytics.sources.options import Question, TableOptions, choice
from analytics.sources.scratch import literal
from portal.errors import PortalError

_MONTHS = [name.lower() for name in calendar.month_name[1:]]
_HAN_NUMBERS = ["一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二"]
_NUMBERS = {word: n for words in (_HAN_NUMBERS, (m[:3] for m in _MONTHS)) for n, word in enumerate(words, 1)}
_YEAR = r"(?P<year>(?:19|20)\d\d)"
_SHORT_YEAR = r"'?(?P<year>(?:19|20)?\d\d)"
_MONTH = r"(?P<month>0?[1-9]|1[0-2])"
_MONTH_NAME = rf"(?P<month>{'|'.join(_MONTHS)}|sept|{'|'.join(month[:3] for month in _MONTHS)})\.?"
_HAN_MONTH = r"(?P<month>0?[1-9]|1[0-2]|十[一二]?|[一二三四五六七八九])月份?"
_QUARTER = r"(?:q|第(?=.季)|(?=.季))(?P<quarter>[1-4一二三四])(?:季度?)?"
_SPELLINGS = (  # The fullest first.
    rf"{_YEAR}[-/.年]{_MONTH}[-/.月](?P<day>0?[1-9]|[12]\d|3[01])(?:日| 00:00:00)?",
    rf"{_YEAR}(?:[-/._]|m){_MONTH}",
    rf"{_YEAR}(?P<month>0[1-9]|1[0-2])",
    rf"{_MONTH}[-/.]{_YEAR}",
    rf"{_YEAR}年? ?{_HAN_MONTH}",
    rf"{_YEAR}[- _]{_MONTH_NAME}",
    rf"{_MONTH_NAME}[- _]?{_SHORT_YEAR}",
    rf"{_YEAR}[- _年]? ?{_QUARTER}",
    rf"{_QUARTER}[- _]{_SHORT_YEAR}",
    rf"(?:fy ?)?{_YEAR}(?:年度?)?",
    _HAN_MONTH,
    _MONTH_NAME,
    _QUARTER,
)
_PERIODS = [re.compile(rf"(?<![a-z\d]){spelling}(?![a-z\d])", re.IGNORECASE) for spelling in _SPELLINGS]


@dataclass(frozen=True)
class Period:
    written: str
    grain: str  # "year", "quarter", "month" or "date".
    year: int | None
    month: int
    day: int

    def value(self, year: int | None) -> str:
        """A year, the day on which it begins, or as written where no year is known."""
        year = self.year or year
        if year is None:
            return self.written
        return str(year) if self.grain == "year" else f"{year}-{self.month:02}-{self.day:02}"


@dataclass(frozen=True)
class Spread:
    """The columns of a table that are one measure or more, spread over periods."""

    periods: dict[str, Period]  # By the column's name.
    measures: dict[str, str]  # Likewise: what the name says besides its period.
    grain: str
    sums: tuple[str, ...]  # Columns that add up periods, and would be counted again beside them.


def period_in(name: str) -> tuple[Period, str] | None:
    """The period that a column's name holds, and the rest of the name."""
    match = next(filter(None, (pattern.search(name) for pattern in _PERIODS)), None)
    if match is None:
        return None
    parts = {key: _number(text) for key, text in match.groupdict().items()}
    grain = "date" if "day" in parts else next(key for key in ("month", "quarter", "year") if key in parts)
    year = parts.get("year")
    month = parts.get("month") or 3 * parts.get("quarter", 1) - 2
    period = Period(match[0], grain, year + 2000 if year and year < 100 else year, month, parts.get("day", 1))
    rest = f"{name[: match.start()]} {name[match.end() :]}"
    return period, re.sub(r"\( ?\)|（ ?）", "", rest).strip(" _-")


def _number(text: str) -> int:
    return int(text) if text.isdigit() else _NUMBERS[text[:3].lower()]


def spread_of(columns: Sequence[str]) -> Spread | None:
    by_grain: dict[str, dict[str, tuple[Period, str]]] = defaultdict(dict)
    for name in columns:
        if (found := period_in(name)) and not names_a_total(found[1]):
            by_grain[found[0].grain][name] = found
    if not by_grain:
        return None
    grain, own = max(by_grain.items(), key=lambda pair: len(pair[1]))
    periods = {name: period for name, (period, _rest) in own.items()}
    measures = {name: rest for name, (_period, rest) in own.items()}
    cells = {(period.value(None), measures[name]) for name, period in periods.items()}
    if len(cells) < len(own) or len(set(measures.values())) * 2 > len(own):
        return None
    sums = tuple(name for name in columns if name not in own and (period_in(name) or names_a_total(name)))
    return Spread(periods, measures, grain, sums)


def offer_long_form(table: TextTable, numbers: Collection[str], options: TableOptions) -> Iterator[Question]:
    spread = None if options.layout else spread_of([column.name for column in table.columns])
    if spread is None or not all(name in numbers for name in spread.periods):
        return
    first, *_others, last = spread.periods
    message = _(
        "In %(table)s, the columns from “%(first)s” to “%(last)s” are periods. "
        "With a row for each period, you can ask about them over time."
    ) % {"table": table.name, "first": first, "last": last}
    choices = [choice(_("Make a row for each period"), table.name, layout="long")]
    if not any(period.year for period in spread.periods.values()) and (year := _year_in_title(table)):
        label = _("Make a row for each period of %(year)s") % {"year": year}
        choices.insert(0, choice(label, table.name, layout="long", year=year))
    choices.append(choice(_("Keep them as columns"), table.name, layout="wide"))
    yield Question(table.name, message, tuple(choices), optional=True)


def _year_in_title(table: TextTable) -> int | None:
    titles = " ".join([table.report.origin, *(row.text for row in table.report.set_aside[:3])])
    years = set(re.findall(rf"(?<![\d.,]){_YEAR}(?![\d.,]\d)", titles))
    return int(years.pop()) if len(years) == 1 else None


def period_column(spread: Spread, columns: Sequence[str]) -> str:
    han = {"year": "年份", "quarter": "季度", "month": "月份", "date": "日期"}
    return han[spread.grain] if names.is_chinese(columns) else spread.grain


def is_long_form_of(columns: Collection[str], table: TextTable) -> bool:
    """Whether a table with these columns was made from one laid out like this."""
    written = [column.name for column in table.columns]
    spread = spread_of(written)
    if spread is None or any(name in columns for name in spread.periods):
        return False
    return period_column(spread, written) in set(columns) - set(written)


def lengthened(table: TextTable, options: TableOptions) -> TextTable:
    written = [column.name for column in table.columns]
    spread = spread_of(written)
    if spread is None:
        message = _("%(table)s has no columns of months or years to turn into rows.")
        raise PortalError("invalid_options", message % {"table": table.name})
    kept = [column for column in table.columns if column.name not in {*spread.periods, *spread.sums}]
    cells = {
        (spread.periods[column.name].value(options.year), spread.measures[column.name]): column
        for column in table.columns
        if column.name in spread.periods
    }
    periods, measures = (list(dict.fromkeys(part)) for part in zip(*cells, strict=True))
    fields = [f"{column.source} AS k{at}" for at, column in enumerate(kept)]
    fields.append(f"unnest([{', '.join(map(literal, periods))}]) AS period")
    columns = [replace(column, source=f"k{at}") for at, column in enumerate(kept)]
    columns.append(Column(period_column(spread, written), "period", FORMATS))
    for at, measure in enumerate(measures):
        own = [cells.get((period, measure)) for period in periods]
        fields.append(f"unnest([{', '.join(f'{c.source}::VARCHAR' if c else 'NULL' for c in own)}]) AS v{at}")
        name = measure or ("数值" if names.is_chinese(written) else "value")
        columns.append(Column(name, f"v{at}", FORMATS, has_true_fractions=any(c and c.has_true_fractions for c in own)))
    is_filled = " OR ".join(f"{trimmed(f'v{at}')} <> ''" for at in range(len(measures)))
    rows = f"SELECT {table.row_number} AS line, {', '.join(fields)} FROM {table.relation}"
    if spread.sums:
        note = _("These columns add up others, and were left out of the rows by period: %(columns)s.")
        table.report.note_once(note % {"columns": ", ".join(spread.sums)})
    unique = names.column_names(column.name for column in columns)
    columns = [replace(column, name=name) for column, name in zip(columns, unique, strict=True)]
    return replace(table, relation=f"(FROM ({rows}) WHERE {is_filled})", columns=columns, row_number="line")
