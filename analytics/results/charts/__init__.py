"""Chooses a chart that fits a result. Code decides, from the rows alone, so changing it needs no query."""

import math
from collections.abc import Sequence
from dataclasses import replace

import pyarrow as pa
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from analytics.engines.rows import json_rows
from analytics.results.charts.drawings import DRAWINGS, FEW, MAX_BARS, MAX_SERIES
from analytics.results.charts.shapes import (
    Chart,
    Panel,
    Plotted,
    PlottedColumn,
    Series,
)
from analytics.results.columns import Labelled, ShownColumn, Use, plain_columns
from analytics.results.formats import affixes, cells_of, scaled
from knowledge.dictionary import Unit, UnitKind
from sessions_store.results import Figure

KINDS = {
    "number": gettext_lazy("Single number"),
    "line": gettext_lazy("Line chart"),
    "bar": gettext_lazy("Bar chart"),
    "grouped": gettext_lazy("Grouped bars"),
    "stacked": gettext_lazy("Stacked bars"),
    "two_axes": gettext_lazy("Two axes"),
    "overlay": gettext_lazy("This period over the last"),
    "waterfall": gettext_lazy("Waterfall"),
    "pie": gettext_lazy("Pie chart"),
    "scatter": gettext_lazy("Scatter chart"),
    "histogram": gettext_lazy("Histogram"),
    "heatmap": gettext_lazy("Heat map"),
    "pivot": gettext_lazy("Pivot table"),
    "table": gettext_lazy("Table only"),
}
MAX_POINTS = 5_000
MAX_BYTES = 8 << 20  # So few rows are this large only if they hold long texts.
MAX_COLUMNS = 12
_SHARE = Unit(UnitKind.PERCENT, "%", 100)


def chart_of_result(shown: Labelled, wanted: str = "") -> Chart:
    """An analysis brings a figure of its own, which stands until another chart is asked for."""
    figure = shown.result.figure
    if figure is None:
        return _chart_of_rows(shown, wanted)
    wanted = "" if wanted == figure.kind else wanted
    chart = _chart_of_rows(shown, wanted)
    kinds = tuple(kind for kind in KINDS if kind in (figure.kind, *chart.kinds))
    return replace(chart if wanted else Chart(figure.kind, (_panel_of(figure, shown),)), kinds=kinds)


def _panel_of(figure: Figure, shown: Labelled) -> Panel:
    def series(name: str, values: Sequence[float], unit: Unit | None = None) -> Series:
        texts = [
            cell.text or "" for cell in cells_of(values, ShownColumn("", pa.float64(), Use.MEASURE, "", unit=unit))
        ]
        return Series(
            name, list(figure.x[: len(values)]), [scaled(each, unit) for each in values], texts, affixes=affixes(unit)
        )

    lines = [series(name, shares, _SHARE) for name, shares in zip(figure.rows, figure.cells, strict=True)]
    units = (each.unit for each in shown.columns if each.use is Use.MEASURE and figure.kind == "waterfall")
    lines = lines or [replace(series("", figure.y, next(units, None)), totals=[0, len(figure.y) - 1])]
    return Panel(capfirst(figure.title), "", "category", lines, ordered=True, places=[(x, x) for x in figure.x])


def _chart_of_rows(shown: Labelled, wanted: str) -> Chart:
    """The first rows of a larger result would draw a misleading picture."""
    rows = shown.rows
    if not (shown.result.complete and rows.num_rows <= MAX_POINTS and rows.nbytes <= MAX_BYTES):
        return chart_of(rows.slice(0, 0), shown.columns, wanted)
    is_listing = len(shown.columns) > 3 and all(column.origin for column in shown.result.columns)
    order = rows.order(abs(shown.sort) - 1, shown.sort < 0).to_pylist() if shown.sort else None
    return chart_of(rows.slice(), shown.columns, wanted, order, is_listing=is_listing)


def chart_of(
    rows: pa.Table,
    columns: Sequence[ShownColumn] = (),
    wanted: str = "",
    order: Sequence[int] | None = None,
    *,
    is_listing: bool = False,
) -> Chart:
    fitting, best = {"table": Chart("table")}, "table"
    if 0 < rows.num_rows <= MAX_POINTS and rows.num_columns <= MAX_COLUMNS:
        data = _read(rows, columns or plain_columns(rows), order or range(rows.num_rows))
        fitting |= {chart.kind: chart for draw in DRAWINGS if (chart := draw(data))}
        best = "table" if is_listing else next(kind for kind in _preferences(data) if kind in fitting)
    chart = replace(fitting.get(wanted) or fitting[best], kinds=tuple(kind for kind in KINDS if kind in fitting))
    if wanted and wanted not in fitting:
        return replace(chart, notes=(_why_not(wanted), *chart.notes))
    return chart


def _why_not(kind: str) -> str:
    two_groups = _("It needs a measure that is split two ways.")
    needs = {
        "grouped": two_groups,
        "heatmap": two_groups,
        "pivot": two_groups,
        "stacked": _("It needs a measure that adds up, split two ways."),
        "waterfall": _("It needs a measure that adds up, split one way."),
        "two_axes": _("It needs two measures."),
        "scatter": _("It needs two measures."),
        "overlay": _("It needs days of two months, months of two years, or a comparison with an earlier period."),
    }
    return f"{_('The chart that you asked for does not fit these rows.')} {needs.get(kind, '')}".strip()


def _read(rows: pa.Table, described: Sequence[ShownColumn], order: Sequence[int]) -> Plotted:
    stored = json_rows(rows)
    columns = [PlottedColumn(shown, n, [stored[row][n] for row in order]) for n, shown in enumerate(described)]
    measures = [c for c in columns if c.shown.use is Use.MEASURE and any(n is not None for n in c.stored)]
    keys = [column for column in columns if column.shown.use is not Use.MEASURE]
    keys = [column for column in keys if len(set(column.texts)) > 1] or keys
    # A date beside a name that is already unique, such as a customer's first order, is no axis.
    if not (keys and len(set(keys[0].texts)) == rows.num_rows):
        keys.sort(key=lambda column: column.shown.use is not Use.TIME)
    return Plotted(order, columns, measures, keys)


def _preferences(data: Plotted) -> list[str]:
    if data.count == 1:
        return ["number", "table"]
    if not data.keys:
        return ["scatter", "histogram", "table"]
    is_crossed = len(data.keys) > 1 and not data.tell_apart(data.keys[:1])
    fewest = min(len(set(key.texts)) for key in data.keys[data.over_time :]) if is_crossed else 0
    crowded = ["heatmap"] * (fewest > (MAX_SERIES if data.over_time else FEW))
    if data.over_time:
        compares = any(measure.shown.is_earlier for measure in data.measures)
        return ["overlay"] * compares + crowded + ["line", "bar", "table"]
    # Counts add up to 100 only by chance.
    totals = [sum(filter(None, measure.numbers)) for measure in data.measures if not measure.is_whole]
    is_share = any(math.isclose(total, whole, rel_tol=1e-3) for total in totals for whole in (1, 100))
    if is_share and data.count <= FEW:
        return ["pie", "bar", "table"]
    return crowded + (["scatter", "bar", "table"] if data.count > 10 * MAX_BARS else ["bar", "scatter", "table"])
