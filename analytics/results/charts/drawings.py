"""Each kind of chart, drawn from the rows, or None if it does not fit them.

A chart adds rows together only where their measure is known to add up, and it says what it leaves out.
"""

import math
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from django.utils.dates import MONTHS_3
from django.utils.translation import gettext as _

from analytics.results.charts.shapes import Chart, Panel, Pivot, PivotCell, Plotted, PlottedColumn, Series
from analytics.results.columns import ShownColumn, Use, is_moment
from analytics.results.formats import affixes, cells_of, phrase_of, scaled

MAX_BARS = 30
LEADING_BARS = 15  # Of a longer list.
MAX_SERIES = 12
MAX_MEASURES = 3
MAX_NUMBERS = 6
MAX_CROSSED = (100, 40)  # The rows and the columns of a heat map or a pivot.
COMPARABLE_RATIO = 5
FEW = 6  # As many slices, or bars side by side, as can be told apart at a glance.


# Rows along an axis


def _line(data: Plotted) -> Chart | None:
    if not data.is_keyed or data.count < 2:
        return None
    x, *others = data.keys
    order = [row for row in data.in_order_of(x) if x.values[row] is not None or not data.over_time]
    return _plot("line", data, [x], [] if data.tell_apart([x]) else others, order)


def _bar(data: Plotted) -> Chart | None:
    if not data.is_keyed:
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


def _grouped(data: Plotted) -> Chart | None:
    """Bars side by side: for each value of a second group or, with none, for each measure of one unit."""
    if sides := _sides(data):
        x, groups = sides if data.over_time else sorted(sides, key=lambda side: -len(set(data.labels(side))))
        if len(set(data.labels(groups))) > MAX_SERIES:
            return None
        order, places = data.in_order_of(x[0]), data.labels(x)
        leading = set(list(dict.fromkeys(places))[: None if data.over_time else MAX_BARS])
        return _plot("grouped", data, x, groups, [row for row in order if places[row] in leading])
    alike = [measure for measure in data.measures if measure.shown.unit == data.measures[0].shown.unit]
    return _together("grouped", data, alike[:FEW])


def _stacked(data: Plotted) -> Chart | None:
    measures = [each for each in data.measures if each.shown.adds_up and not each.shown.is_earlier]
    chart = _grouped(replace(data, measures=measures)) if measures else None
    return chart and replace(chart, kind="stacked")


def _two_axes(data: Plotted) -> Chart | None:
    return None if _sides(data) else _together("two_axes", data, data.measures[:2])


def _together(kind: str, data: Plotted, measures: list[PlottedColumn]) -> Chart | None:
    if len(measures) < 2 or data.count < 2 or not data.is_keyed:
        return None
    x = data.keys[: 1 if data.over_time else 2]
    order = data.in_order_of(x[0])[: None if data.over_time else MAX_BARS]
    series = [data.series(each.name, each, _places(data, x), order) for each in measures]
    return Chart(kind, (_panel("", data, x, series, order),), notes=_left_out(len(order), data))


def _overlay(data: Plotted) -> Chart | None:
    if not data.over_time or not data.is_keyed or _sides(data):
        return None
    if earlier := next((each for each in data.measures if each.shown.is_earlier), None):
        return _together("overlay", data, [data.measures[0], earlier])
    time, measure = data.keys[0], data.measures[0]
    cycles = [_in_cycle(value, time.shown) for value in time.values]
    places = [cycle and cycle[2] for cycle in cycles]
    names = sorted({cycle[0] for cycle in cycles if cycle}, reverse=True)[:2]
    order = data.in_order_of(time)
    rows = [[row for row in order if (cycle := cycles[row]) and cycle[0] == name] for name in names]
    if len(names) < 2 or not {places[row] for row in rows[0]} & {places[row] for row in rows[1]}:
        return None
    this, last = (data.series(name, measure, places, own) for name, own in zip(names, rows, strict=True))
    axis = [(label, label) for _place, label in sorted({cycle[1:] for cycle in cycles if cycle})]
    panel = Panel(measure.name, time.name, "category", [this, replace(last, is_earlier=True)], True, axis)
    return Chart("overlay", (panel,), notes=_left_out(sum(map(len, rows)), data))


def _in_cycle(value: Any, time: ShownColumn) -> tuple[str, int, str] | None:
    """The longer period that a bucket lies in, its place there, and that place's label."""
    try:
        start = datetime.fromisoformat(str(value))
    except ValueError:
        return None
    quarter, (week_year, week, _day) = (start.month + 2) // 3, start.isocalendar()
    return {
        "hour": (f"{start:%Y-%m-%d}", start.hour, f"{start:%H}:00"),
        "day": (f"{start:%Y-%m}", start.day, str(start.day)),
        "week": (str(week_year), week, f"W{week}"),
        "month": (str(start.year), start.month, str(MONTHS_3[start.month]).capitalize()),
        "quarter": (str(start.year), quarter, f"Q{quarter}"),
    }.get("day" if time.format == "date" else time.format)


def _waterfall(data: Plotted) -> Chart | None:
    measure = next((each for each in data.measures if each.shown.adds_up), None)
    if not (measure and data.is_keyed and 2 <= data.count <= MAX_BARS) or _sides(data):
        return None
    steps = data.series("", measure, data.labels(data.keys[:2]), data.in_order_of(data.keys[0]))
    total = math.fsum(filter(None, measure.stored))
    series = replace(
        steps,
        x=[*steps.x, _total_label(steps.x)],
        y=[*steps.y, scaled(total, measure.shown.unit)],
        texts=[*steps.texts, phrase_of(total, measure.shown)],
        totals=[data.count],
    )
    return Chart("waterfall", (Panel(measure.name, data.keys[0].name, "category", [series], ordered=True),))


def _total_label(taken: Sequence[str]) -> str:
    label = _("Total")
    return f"Σ {label}" if label in taken else label


def _pie(data: Plotted) -> Chart | None:
    if not data.is_keyed or not 2 <= data.count <= MAX_BARS:
        return None
    sizes = list(filter(None, data.measures[0].numbers))
    if not sizes or min(sizes) < 0:
        return None
    measure = data.measures[0]
    slices = data.series("", measure, data.labels(data.keys), range(data.count))
    return Chart("pie", (Panel(measure.name, data.keys[0].name, "category", [slices]),))


def _plot(
    kind: str, data: Plotted, x: Sequence[PlottedColumn], groups: Sequence[PlottedColumn], rows: Sequence[int]
) -> Chart:
    """A panel for each measure, and in it a series for each group."""
    places, names = _places(data, x), data.labels(groups)
    rows_by_name: dict[str, list[int]] = {}
    for row in rows:
        rows_by_name.setdefault(names[row], []).append(row)
    shown = list(rows_by_name.items())[:MAX_SERIES]
    drawn = {row for _name, own in shown for row in own}
    order = [row for row in rows if row in drawn]
    measures = data.measures[:MAX_MEASURES]
    if not groups and _are_comparable(measures):
        panels = [_panel("", data, x, [data.series(each.name, each, places, rows) for each in measures], order)]
    else:
        panels = [
            _panel(each.name, data, x, [data.series(name, each, places, own) for name, own in shown], order)
            for each in measures
        ]
    return Chart(kind, tuple(panels), notes=_left_out(len(drawn), data))


def _is_dated(x: Sequence[PlottedColumn]) -> bool:
    return len(x) == 1 and is_moment(x[0].shown.type)


def _places(data: Plotted, x: Sequence[PlottedColumn]) -> list[Any]:
    """A date axis has no offset, so a time stands where the session's clock put it."""
    if _is_dated(x):
        return [value and value[:19].replace("T", " ") for value in x[0].values]
    return data.labels(x)


def _panel(title: str, data: Plotted, x: Sequence[PlottedColumn], series: list[Series], rows: Sequence[int]) -> Panel:
    places, labels = _places(data, x), data.labels(x)
    axis = list({places[row]: labels[row] for row in rows if places[row] is not None}.items())
    x_title = " · ".join(column.name for column in x)
    return Panel(title, x_title, "date" if _is_dated(x) else "category", series, x[0].shown.use is Use.TIME, axis)


def _left_out(drawn: int, data: Plotted) -> tuple[str, ...]:
    note = _("The chart shows %(drawn)s of %(count)s rows.") % {"drawn": f"{drawn:,}", "count": f"{data.count:,}"}
    return (note,) if drawn < data.count else ()


def _are_comparable(measures: Sequence[PlottedColumn]) -> bool:
    """Such as runtime_seconds and target_seconds: they have one unit, and neither dwarfs the other."""
    units = {each.shown.unit or re.split(r"[\W_]", each.shown.name.lower())[-1] for each in measures}
    peaks = [max(abs(number or 0) for number in measure.numbers) for measure in measures]
    return len(measures) > 1 and len(units) == 1 and "" not in units and max(peaks) <= COMPARABLE_RATIO * min(peaks)


# One group against another


def _sides(data: Plotted) -> tuple[list[PlottedColumn], list[PlottedColumn]] | None:
    """The two ways in which the rows are split, if they are. A name that goes with the first key stays with it."""
    if not data.is_keyed or data.tell_apart(data.keys[:1]):
        return None
    first, *others = data.keys
    beside = [key for key in others if len(set(data.labels([first, key]))) == len(set(first.texts))]
    return [first, *beside], [key for key in others if key not in beside]


@dataclass(frozen=True)
class _Crossed:
    down: list[str]
    across: list[str]
    rows: dict[tuple[str, str], int]
    names: tuple[str, str]


def _crossed(data: Plotted) -> _Crossed | None:
    """Time goes across, or else the side with fewer values."""
    sides = _sides(data)
    if sides is None:
        return None
    across, down = sides if data.over_time else sorted(sides, key=lambda side: len(set(data.labels(side))))
    if len(set(data.labels(across))) > MAX_CROSSED[1]:
        across, down = down, across
    left, top = data.labels(down), data.labels(across)
    crossed = _Crossed(
        list(dict.fromkeys(left[row] for row in data.in_order_of(down[0]))),
        list(dict.fromkeys(top[row] for row in data.in_order_of(across[0]))),
        {pair: row for row, pair in enumerate(zip(left, top, strict=True))},
        (down[0].name, across[0].name),
    )
    return crossed if len(crossed.down) <= MAX_CROSSED[0] and len(crossed.across) <= MAX_CROSSED[1] else None


def _heatmap(data: Plotted) -> Chart | None:
    if not (crossed := _crossed(data)):
        return None
    measure, places = data.measures[0], [top for _left, top in crossed.rows]
    lines = (
        data.series(left, measure, places, [row for (own, _top), row in crossed.rows.items() if own == left])
        for left in crossed.down
    )
    axis = [(top, top) for top in crossed.across]
    return Chart("heatmap", (Panel(measure.name, crossed.names[1], "category", list(lines), True, axis),))


def _pivot(data: Plotted) -> Chart | None:
    if not (crossed := _crossed(data)):
        return None
    measure, down, across = data.measures[0], crossed.down, crossed.across
    found = [[crossed.rows.get((left, top)) for top in across] for left in down]
    values = [[None if row is None else measure.values[row] for row in line] for line in found]
    # A number that is too long for a double arrives as text, and is not added.
    has_totals = measure.shown.adds_up and not any(isinstance(value, str) for value in measure.values)
    if has_totals:
        values = [[*line, _sum(line)] for line in values]
        values.append([_sum(column) for column in zip(*values, strict=True)])
        found = [[*line, None] for line in found] + [[None] * (len(across) + 1)]
        down, across = [*down, _total_label(down)], [*across, _total_label(across)]
    cells = iter(cells_of([value for line in values for value in line], measure.shown))
    rows = [
        (left, [PivotCell(next(cells), None if row is None else data.rows[row]) for row in line])
        for left, line in zip(down, found, strict=True)
    ]
    pivot = Pivot(measure.name, " / ".join(crossed.names), across, rows, measure.position, has_totals)
    notes = (_("The pivot shows the first measure."),) if len(data.measures) > 1 else ()
    return Chart("pivot", pivot=pivot, notes=notes)


def _sum(values: Sequence[Any]) -> Any:
    given = [value for value in values if value is not None]
    if all(isinstance(value, int) for value in given):
        return sum(given) if given else None
    return float(f"{math.fsum(given):.15g}")


# Measures alone


def _scatter(data: Plotted) -> Chart | None:
    if len(data.measures) < 2 or data.count < 2:
        return None
    x, y = data.measures[:2]
    described = zip(data.labels(data.keys[:2]), x.texts, y.texts, strict=True)
    texts = [f"{name} ({across}, {up})".strip() for name, across, up in described]
    points = replace(data.series(y.name, y, x.numbers, range(data.count)), texts=texts)
    return Chart("scatter", (Panel(y.name, x.name, "linear", [points]),))


def _histogram(data: Plotted) -> Chart | None:
    """Ranges of a round width, each with its lower end."""
    numbers = [number for measure in data.measures[:1] for number in measure.numbers if number is not None]
    if len(numbers) <= FEW or not 1e-9 < max(numbers) - min(numbers) < 1e18:
        return None
    measure = data.measures[0]
    rough = (max(numbers) - min(numbers)) / min(math.sqrt(len(numbers)) + 2, 20)
    power = 10.0 ** math.floor(math.log10(rough))
    width = max(next(step * power for step in (1, 2, 5, 10) if step * power >= rough), measure.is_whole)
    counts = Counter(math.floor(round(number / width, 9)) for number in numbers)
    steps = range(min(counts), max(counts) + 1)
    before, after = affixes(measure.shown.unit)
    ranges = [f"{before}{step * width:,.15g}–{(step + 1) * width:,.15g}{after}" for step in steps]
    bars = Series("", ranges, [counts[step] for step in steps], [f"{counts[step]:,}" for step in steps])
    title = _("%(measure)s: rows in each range") % {"measure": measure.name}
    return Chart(
        "histogram", (Panel(title, measure.name, "category", [bars], True),), notes=_left_out(len(numbers), data)
    )


def _number(data: Plotted) -> Chart | None:
    if data.count > 1 or len(data.columns) > MAX_NUMBERS or (not data.measures and len(data.columns) > 1):
        return None
    return Chart("number", numbers=tuple((column.name, column.cells[0]) for column in data.columns))


DRAWINGS: tuple[Callable[[Plotted], Chart | None], ...] = (
    *(_number, _line, _bar, _grouped, _stacked, _two_axes, _overlay),
    *(_waterfall, _pie, _scatter, _histogram, _heatmap, _pivot),
)
