import json
from dataclasses import replace
from datetime import date

import pyarrow as pa
import pytest

from analytics.results.charts import MAX_POINTS, chart_of
from analytics.results.charts.drawings import LEADING_BARS
from analytics.results.columns import plain_columns
from sessions_store.results import ResultColumn

DAYS = [date(2026, 1, day) for day in (3, 1, 2)]


def chart(columns, wanted=""):
    return chart_of(pa.table(columns), wanted=wanted)


def drawn(chart):
    return {(panel.title, series.name): (series.x, series.y) for panel in chart.panels for series in panel.series}


@pytest.mark.parametrize(
    ("columns", "kind"),
    [
        ({"n": [7]}, "number"),
        ({"day": DAYS, "n": [1, 2, 3]}, "line"),
        ({"month": ["2026-01", "2026-02"], "n": [1, 2]}, "line"),
        ({"year": [2025, 2026], "n": [1, 2]}, "line"),
        ({"shift": ["a", "b"], "n": [1, 2]}, "bar"),
        ({"shop_id": [4, 9], "n": [1, 2]}, "bar"),
        ({"name": ["a", "b", "c"], "joined": DAYS, "n": [1, 2, 3]}, "bar"),
        ({"shift": ["a", "b"], "share": [0.25, 0.75]}, "pie"),
        ({"shift": ["a", "b"], "share": [25.0, 75.0]}, "pie"),
        ({"shift": ["a", "b"], "faults": [25, 75]}, "bar"),
        ({"shift": ["a", "b"], "total": pa.array([25, 75], pa.decimal128(38, 0))}, "bar"),
        ({"km": [1.5, 2.5], "orders_per_day": [3, 4]}, "scatter"),
        ({"name": ["a", "b"]}, "table"),
        ({"shift": ["a", "a", "b"], "n": [1, 2, 3]}, "table"),
        ({"n": pa.array([], pa.int64())}, "table"),
        ({"x": range(MAX_POINTS + 1), "y": range(MAX_POINTS + 1)}, "table"),
    ],
)
def test_the_chart_fits_the_rows(columns, kind):
    assert chart(columns).kind == kind


def test_a_whole_number_that_was_grouped_by_is_no_measure():
    described = [ResultColumn("stars", "BIGINT", ("reviews", "stars")), ResultColumn("n", "BIGINT")]
    rows = pa.table({"stars": [4, 5], "n": [8, 9]})
    assert drawn(chart_of(rows, plain_columns(rows, described))) == {("n", ""): (["4", "5"], [8, 9])}


def test_lines_run_forward_in_time_with_one_for_each_group():
    lines = chart({"van": list("aaabbb"), "day": DAYS * 2, "km": [3, 1, 2, 30, None, 20]})
    days = ["2026-01-01", "2026-01-02", "2026-01-03"]
    assert drawn(lines) == {("km", "a"): (days, [1, 2, 3]), ("km", "b"): (days, [None, 20, 30])}


def test_each_measure_has_its_own_scale():
    bars = chart({"shift": ["a", None], "n": [900, 800], "rate": [0.1, float("nan")]})
    assert drawn(bars) == {("n", ""): (["a", "(empty)"], [900, 800]), ("rate", ""): (["a", "(empty)"], [0.1, None])}


def test_measures_of_one_unit_share_a_scale():
    bars = chart({"van": ["a", "b"], "real_km": [9, 8], "planned_km": [5, 6]})
    assert drawn(bars) == {("", "real_km"): (["a", "b"], [9, 8]), ("", "planned_km"): (["a", "b"], [5, 6])}


def test_a_chart_says_what_it_leaves_out():
    bars = chart({"name": [f"n{n}" for n in range(50)], "n": range(50)})
    assert len(bars.panels[0].series[0].x) == LEADING_BARS
    assert bars.notes == ("The chart shows 15 of 50 rows.",)


def test_a_wanted_chart_is_drawn_only_if_it_fits():
    assert chart({"shift": ["a", "b"], "n": [1, 2]}, "pie").kind == "pie"
    losses = chart({"shift": ["a", "b"], "n": [-1, 2]}, "pie")
    assert (losses.kind, losses.kinds) == ("bar", ("line", "bar", "table"))
    assert "does not fit" in losses.notes[0]


def test_text_does_not_become_plotly_markup():
    link = '<a href="x">&amp;</a>'
    figure = json.loads(chart({link: [link, "b"], "n": [1, 2]}).figures[0][1])
    assert figure["x_title"] == figure["series"][0]["x"][0] == '&lt;a href="x"&gt;&amp;amp;&lt;/a&gt;'


SOLD = {"shop": list("aabb"), "size": ["S", "L", "S", "XL"], "n": [1, 2, 30, 40]}


def known(columns, wanted, order=None, **facts):
    """With something known about each named column."""
    rows = pa.table(columns)
    return chart_of(rows, [replace(each, **facts.get(each.name, {})) for each in plain_columns(rows)], wanted, order)


def pivoted(chart):
    return [[name, *(each.cell.text for each in cells)] for name, cells in chart.pivot.rows]


def test_only_a_measure_that_adds_up_is_totalled_or_stacked():
    sums, rates = known(SOLD, "pivot", n={"adds_up": True}), known(SOLD, "pivot")
    assert sums.pivot.headings == ["a", "b", "Total"]
    assert pivoted(sums) == [
        ["S", "1", "30", "31"],
        ["L", "2", None, "2"],
        ["XL", None, "40", "40"],
        ["Total", "3", "70", "73"],
    ]
    assert pivoted(rates) == [["S", "1", "30"], ["L", "2", None], ["XL", None, "40"]]
    assert set(sums.kinds) - set(rates.kinds) == {"stacked"}
    assert "adds up" in known(SOLD, "stacked").notes[0]


def test_a_waterfall_ends_on_its_total():
    steps = {"shop": ["a", "b"], "n": [5, -2]}
    assert drawn(known(steps, "waterfall", n={"adds_up": True})) == {("n", ""): (["a", "b", "Total"], [5, -2, 3])}
    assert "waterfall" not in chart(steps).kinds


def test_a_histogram_counts_every_row_once_in_round_ranges():
    assert drawn(chart({"km": [0.1, 0.2, 0.3, 0.2, 0.6, 0.6, 0.9]})) == {
        ("km: rows in each range", ""): (["0–0.2", "0.2–0.4", "0.4–0.6", "0.6–0.8", "0.8–1"], [1, 3, 0, 2, 1])
    }


def test_this_year_is_laid_over_the_last():
    months = {"month": [date(2024, 1, 1), date(2025, 1, 1), date(2025, 2, 1), date(2026, 2, 1)], "n": [1, 2, 3, 4]}
    overlay = known(months, "overlay", month={"format": "month"})
    assert drawn(overlay) == {("n", "2026"): (["Feb"], [4]), ("n", "2025"): (["Jan", "Feb"], [2, 3])}
    assert overlay.notes == ("The chart shows 3 of 4 rows.",)


def test_sorted_bars_still_know_their_rows():
    [series] = known({"shop": list("abc"), "n": [2, 3, 1]}, "bar", order=[1, 0, 2]).panels[0].series
    assert (series.x, series.y, series.rows) == (list("bac"), [3, 2, 1], [1, 0, 2])
