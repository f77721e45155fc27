"""Distributions, cohorts and profiles."""

from datetime import date

import numpy as np
import pyarrow as pa
import pytest

from tests.analytics.analysis.sales import Sales

VISITS = [("a", 1), ("a", 2), ("a", 2), ("a", 4), ("b", 1), ("c", 1), ("c", 3), ("d", 2), ("d", 3), ("e", 2), ("a", 5)]


def test_a_distribution_counts_every_value_once(over):
    sales = Sales(1, 3_000)
    sales.amount[sales.where(line="Bikes")] *= 3
    table = sales.table.append_column("tip", pa.array(sales.amount, mask=sales.late == 1))
    found = over(sales=table).ask("distribution", of="tip", by="line")
    tips = sales.amount[sales.late == 0]
    assert [found["median"], found["p95"]] == pytest.approx(np.percentile(tips, [50, 95]))
    assert sum(each["count"] for each in found["bins"]) == sum(row["sale_count"] for row in found["table"]) == len(tips)
    assert 10 <= len(found["bins"]) <= 45
    assert "highest where line is Bikes" in found["words"]


def test_few_whole_numbers_and_categories_keep_their_values(over):
    runner = over(sales=pa.table({"boxes": [1, 1, 2, 4], "way": ["air", "sea", "sea", None]}))
    assert [each["count"] for each in runner.ask("distribution", of="boxes")["bins"]] == [2, 1, 0, 1]
    assert runner.ask("distribution", of="way")["bins"][0] == {"label": "sea", "count": 2}


@pytest.fixture
def visits(over):
    days = [date(2026, month, 10) for _who, month in VISITS]
    return over(visits=pa.table({"guest": [who for who, _month in VISITS], "day": days}))


def test_retention_leaves_out_the_month_that_is_not_over(visits):
    found = visits.ask("cohorts", key="guest")
    assert [(each["size"], each["active"]) for each in found["cohorts"]] == [(3, [3, 1, 1, 1]), (2, [2, 1, 0])]
    assert "40% were active 1 month later" in found["words"]


def test_new_and_returning_go_by_the_first_row_ever(visits):
    february = {"start": {"fixed": "2026-02-01T00:00"}, "end": {"fixed": "2026-03-01T00:00"}}
    during = {"kind": "during", "of": {"kind": "column", "table": "visits", "name": "day"}, "periods": [february]}
    found = visits.ask("cohorts", key="guest", new_and_returning=True, where=[during])
    assert found["buckets"] == [{"bucket": "2026-02-01", "new": 2, "returning": 1}]


def test_a_profile_measures_the_rows_in_scope(over):
    sales = Sales(2, 3_000)
    runner = over(sales=sales.table.append_column("note", pa.array(sales.columns["line"], mask=sales.in_june)))
    found = runner.ask("profile", where="member = 'yes'")
    assert f"{sales.where(member='yes').sum():,} rows" in found["words"]
    assert (found["dates"], "Often blank: note" in found["words"]) == (
        {"first": "2026-05-02", "last": "2026-06-30"},
        True,
    )
    june = {"start": {"fixed": "2026-06-01T00:00"}, "end": {"fixed": "2026-07-01T00:00"}, "unit": "month"}
    [rows, *_others] = runner.ask("profile", during=june)["measures"]
    assert (rows["value"], rows["before"]) == (sales.in_june.sum(), (~sales.in_june).sum())
