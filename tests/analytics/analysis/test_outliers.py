import numpy as np
import pytest

from tests.analytics.analysis.sales import Sales


def weekly(seed):
    """Weekends sell a third of what weekdays do."""
    sales = Sales(seed)
    sales.lose(~np.is_busday(sales.day), 0.67)
    return sales


def test_the_weekly_pattern_is_not_unusual(over):
    found = over(sales=weekly(1).table).ask("outliers")
    assert (found["outliers"], found["shifts"], found["gaps"], len(found["table"])) == ([], [], [], 60)


def test_a_weekday_that_is_like_a_weekend_and_a_gap(over):
    sales = weekly(2)
    sales.lose(sales.day == np.datetime64("2026-06-17"), 0.67)
    sales.lose(np.isin(sales.day, np.arange("2026-05-20", "2026-05-22", dtype="datetime64[D]")), 1)
    runner = over(sales=sales.table)
    found = runner.ask("outliers", measure="amount")
    assert [each["bucket"][:10] for each in found["outliers"]] == ["2026-06-17"]
    assert found["gaps"] == [{"from": "2026-05-20T00:00:00", "to": "2026-05-21T00:00:00"}]
    last_week = {"start": {"back": [[7, "day"]]}, "end": {}}
    assert "Nothing is unusual" in runner.ask("outliers", measure="amount", during=last_week)["words"]


@pytest.mark.parametrize("is_gradual", [False, True])
def test_when_a_level_shifted(over, is_gradual):
    sales = weekly(3)
    since = (sales.day - np.datetime64("2026-06-07")).astype(int)
    sales.late[sales.some(since > 0, since * 0.02 if is_gradual else 0.15)] = 1
    [shift] = over(sales=sales.table).ask("outliers", measure="late")["shifts"]
    assert (shift["gradual"], shift["before"]) == (is_gradual, pytest.approx(0.05, abs=0.01))
    assert "2026-06-07" <= shift["at"] <= "2026-06-10"


def test_odd_groups_and_rows(over):
    sales = Sales(4)
    runner = over(sales=sales.table)
    assert (
        runner.ask("outliers", measure="late", by="depot")["outliers"],
        runner.ask("outliers", of="cost")["count"],
    ) == ([], 0)
    sales.late[sales.some(sales.where(depot="D2"), 0.2)] = 1
    sales.cost[7] = 90_000
    runner = over(sales=sales.table)
    assert [row["depot"] for row in runner.ask("outliers", measure="late", by="depot")["table"]] == ["D2"]
    assert [row["cost"] for row in runner.ask("outliers", of="cost")["table"]] == [90_000]
