import json
from datetime import date

import pyarrow as pa
import pytest

from analytics.results.charts import LEADING_BARS, MAX_POINTS, chart_of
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
    assert drawn(chart_of(pa.table({"stars": [4, 5], "n": [8, 9]}), described)) == {("n", ""): (["4", "5"], [8, 9])}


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
