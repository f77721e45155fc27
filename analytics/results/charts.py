"""Chooses a chart that fits a result. Code decides, from the rows alone, so changing it needs no query.

A chart never adds rows together, as it cannot know that a measure adds up, and it says what it leaves out.
"""

import html
import json
import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import pyarrow as pa
from django.utils.translation import gettext as _

from analytics.engines.rows import json_rows
from analytics.results.columns import Use, is_moment, plain_columns
from analytics.results.formats import Cell, cells_of
from sessions_store.results import ResultColumn, ResultInfo
from sessions_store.rows import StoredRows

MAX_POINTS = 5_000
MAX_BYTES = 8 << 20  # So few rows are this large only if they hold long texts.
MAX_COLUMNS = 12
MAX_BARS = 30
LEADING_BARS = 15  # Of a longer list.
MAX_SERIES = 12
MAX_MEASURES = 3
MAX_NUMBERS = 6
COMPARABLE_RATIO = 5
FEW = 6  # As many slices, or bars side by side, as can be told apart at a glance.


@dataclass(frozen=True)
class Series:
    name: str
    x: list[Any]
    y: list[float | None]
    labels: list[str]  # Of a scatter's points.


@dataclass(frozen=True)
class Panel:
    """One measure, or several that share a scale."""

    title: str
    x_title: str
    x_type: str  # Plotly's name for the axis: date, category or linear.
    series: list[Series]
    ordered: bool = False  # The categories are periods, which run from left to right.


@dataclass(frozen=True)
class Chart:
    kind: str
    panels: tuple[Panel, ...] = ()
    numbers: tuple[tuple[str, Cell], ...] = ()
    notes: tuple[str, ...] = ()
    kinds: tuple[str, ...] = ("table",)  # All that fit this result.

    @property
    def figures(self) -> list[tuple[str, str]]:
        """Each panel's title, and the JSON that the browser draws. Plotly reads text as markup, so it is escaped."""
        return [(panel.title, json.dumps(_escaped({"kind": self.kind, **vars(panel)}))) for panel in self.panels]


@dataclass(frozen=True)
class _Column:
    name: str
    use: Use
    type: pa.DataType
    values: list[Any]
    cells: list[Cell]

    @property
    def is_whole(self) -> bool:
        return pa.types.is_integer(self.type) or (pa.types.is_decimal(self.type) and not self.type.scale)

    @property
    def texts(self) -> list[str]:
        return [_("(empty)") if cell.text is None else cell.text for cell in self.cells]

    @property
    def numbers(self) -> list[float | None]:
        return [None if value is None or not math.isfinite(float(value)) else float(value) for value in self.values]


@dataclass(frozen=True)
class _Data:
    count: int
    columns: list[_Column]
    measures: list[_Column]
    keys: list[_Column]  # The other columns that tell rows apart, time first.

    @property
    def over_time(self) -> bool:
        return bool(self.keys) and self.keys[0].use is Use.TIME

    def labels(self, columns: Sequence[_Column]) -> list[str]:
        return [" · ".join(row) for row in zip(*(c.texts for c in columns), strict=True)] or [""] * self.count

    def tell_apart(self, columns: Sequence[_Column]) -> bool:
        return len(set(self.labels(columns))) == self.count


def chart_of_result(result: ResultInfo, rows: StoredRows, wanted: str) -> Chart:
    """The first rows of a larger result would draw a misleading picture."""
    is_drawn = result.complete and rows.num_rows <= MAX_POINTS and rows.nbytes <= MAX_BYTES
    return chart_of(rows.slice(0, MAX_POINTS if is_drawn else 0), result.columns, wanted)


def chart_of(rows: pa.Table, columns: Sequence[ResultColumn] = (), wanted: str = "") -> Chart:
    fitting, best = {"table": Chart("table")}, "table"
    if 0 < rows.num_rows <= MAX_POINTS and rows.num_columns <= MAX_COLUMNS:
        data = _read(rows, columns)
        fitting = {chart.kind: chart for draw in _DRAWINGS if (chart := draw(data))} | fitting
        is_listing = len(columns) > 3 and all(column.origin for column in columns)
        best = "table" if is_listing else next(kind for kind in _preferences(data) if kind in fitting)
    chart = replace(fitting.get(wanted) or fitting[best], kinds=tuple(fitting))
    if wanted and wanted not in fitting:
        return replace(chart, notes=(_("The chart that you asked for does not fit these rows."), *chart.notes))
    return chart


def _read(rows: pa.Table, described: Sequence[ResultColumn]) -> _Data:
    by_column = map(list, zip(*json_rows(rows), strict=True))
    columns = [
        _Column(column.label, column.use, column.type, values, cells_of(values, column))
        for column, values in zip(plain_columns(rows, described), by_column, strict=True)
    ]
    measures = [c for c in columns if c.use is Use.MEASURE and any(n is not None for n in c.numbers)]
    keys = [column for column in columns if column.use is not Use.MEASURE]
    keys = [column for column in keys if len(set(column.texts)) > 1] or keys
    # A date beside a name that is already unique, such as a customer's first order, is no axis.
    if not (keys and len(set(keys[0].texts)) == rows.num_rows):
        keys.sort(key=lambda column: column.use is not Use.TIME)
    return _Data(rows.num_rows, columns, measures, keys)


def _preferences(data: _Data) -> list[str]:
    if data.count == 1:
        return ["number", "table"]
    if data.over_time:
        return ["line", "bar", "table"]
    if not data.keys:
        return ["scatter", "table"]
    # Counts add up to 100 only by chance.
    totals = [sum(filter(None, measure.numbers)) for measure in data.measures if not measure.is_whole]
    is_share = any(math.isclose(total, whole, rel_tol=1e-3) for total in totals for whole in (1, 100))
    if is_share and data.count <= FEW:
        return ["pie", "bar", "table"]
    return ["scatter", "bar", "table"] if data.count > 10 * MAX_BARS else ["bar", "scatter", "table"]


def _line(data: _Data) -> Chart | None:
    if not data.measures or not data.keys or data.count < 2 or not data.tell_apart(data.keys):
        return None
    x, *others = data.keys
    order = [row for row in range(data.count) if x.values[row] is not None or not data.over_time]
    if data.over_time:
        order.sort(key=x.values.__getitem__)
    return _plot("line", data, [x], [] if data.tell_apart([x]) else others, order)


def _bar(data: _Data) -> Chart | None:
    if not data.measures or not data.keys or not data.tell_apart(data.keys):
        return None
    if data.over_time and (line := _line(data)):
        return replace(line, kind="bar")
    first, *others = data.keys
    leading = range(data.count if data.count <= MAX_BARS else LEADING_BARS)
    if data.tell_apart([first]):
        return _plot("bar", data, data.keys[:2], [], leading)
    for x, groups in (([first], others), (others, [first])):
        if len(set(data.labels(groups))) <= FEW and len(set(data.labels(x))) <= min(MAX_BARS, data.count / 1.5):
            return _plot("bar", data, x, groups, range(data.count))
    return _plot("bar", data, data.keys, [], leading)


def _pie(data: _Data) -> Chart | None:
    if not data.measures or not data.keys or not 2 <= data.count <= MAX_BARS or not data.tell_apart(data.keys):
        return None
    sizes = list(filter(None, data.measures[0].numbers))
    if not sizes or min(sizes) < 0:
        return None
    return _plot("pie", replace(data, measures=data.measures[:1]), data.keys, [], range(data.count))


def _scatter(data: _Data) -> Chart | None:
    if len(data.measures) < 2 or data.count < 2:
        return None
    x, y = data.measures[:2]
    points = Series(y.name, x.numbers, y.numbers, data.labels(data.keys[:2]))
    return Chart("scatter", (Panel(y.name, x.name, "linear", [points]),))


def _number(data: _Data) -> Chart | None:
    if data.count > 1 or len(data.columns) > MAX_NUMBERS or (not data.measures and len(data.columns) > 1):
        return None
    return Chart("number", numbers=tuple((column.name, column.cells[0]) for column in data.columns))


_DRAWINGS: tuple[Callable[[_Data], Chart | None], ...] = (_number, _line, _bar, _pie, _scatter)


def _plot(kind: str, data: _Data, x: Sequence[_Column], groups: Sequence[_Column], rows: Sequence[int]) -> Chart:
    """A panel for each measure, and in it a series for each group."""
    places, names = data.labels(x), data.labels(groups)
    rows_by_name: dict[str, list[int]] = {}
    for row in rows:
        rows_by_name.setdefault(names[row], []).append(row)
    shown = list(rows_by_name.items())[:MAX_SERIES]

    def panel(measure: _Column) -> Panel:
        numbers = measure.numbers
        series = [Series(name, [places[n] for n in own], [numbers[n] for n in own], []) for name, own in shown]
        x_type = "date" if len(x) == 1 and is_moment(x[0].type) and kind != "pie" else "category"
        return Panel(measure.name, " · ".join(column.name for column in x), x_type, series, x[0].use is Use.TIME)

    drawn = sum(len(own) for _name, own in shown)
    note = _("The chart shows %(drawn)s of %(count)s rows.") % {"drawn": f"{drawn:,}", "count": f"{data.count:,}"}
    measures = data.measures[:MAX_MEASURES]
    panels = tuple(map(panel, measures))
    if not groups and _are_comparable(measures):
        together = [replace(each.series[0], name=each.title) for each in panels]
        panels = (replace(panels[0], title="", series=together),)
    return Chart(kind, panels, notes=(note,) if drawn < data.count else ())


def _are_comparable(measures: Sequence[_Column]) -> bool:
    """Such as runtime_seconds and target_seconds: their names end alike, and neither dwarfs the other."""
    units = {re.split(r"[\W_]", measure.name.lower())[-1] for measure in measures}
    peaks = [max(abs(number or 0) for number in measure.numbers) for measure in measures]
    return len(measures) > 1 and len(units) == 1 and "" not in units and max(peaks) <= COMPARABLE_RATIO * min(peaks)


def _escaped(value: Any) -> Any:
    if isinstance(value, Series):
        return _escaped(vars(value))
    if isinstance(value, dict):
        return {key: _escaped(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_escaped(item) for item in value]
    return html.escape(value, quote=False) if isinstance(value, str) else value
