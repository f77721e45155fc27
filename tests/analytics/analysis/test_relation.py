import numpy as np
import pytest

from analytics.analysis import Unanswerable
from tests.analytics.analysis.sales import Sales


@pytest.mark.parametrize("outcome", ["late", "late = 1", "SUM(late)", "status"])
def test_an_outcome_of_any_kind_against_a_category(over, outcome):
    sales = Sales(1)
    sales.late[sales.some(sales.where(depot="D7"), 0.2)] = 1
    sales.columns["status"] = np.where(sales.late, "late", "on time")
    runner = over(sales=sales.table)
    found = runner.ask("relation", outcome=outcome, factor="depot")
    scale = 1 if outcome in ("late", "SUM(late)") else 100
    assert (found["related"], found["effect"]["group"]) == (True, "depot is D7")
    assert found["effect"]["value"] == pytest.approx(scale * sales.late[sales.where(depot="D7")].mean())
    assert found["strength"] == pytest.approx(abs(np.corrcoef(sales.late, sales.where(depot="D7"))[0, 1]), abs=0.01)
    assert scale == 1 or "percentage points, with 95%" in found["words"]
    assert runner.ask("relation", outcome=outcome, factor="region")["related"] is False


def test_two_numbers(over):
    sales = Sales(2)
    sales.columns["weight"] = sales.chance.normal(10, 2, 20_000)
    runner = over(sales=sales.table)
    found = runner.ask("relation", outcome="cost", factor="amount")
    assert found["correlation"] == pytest.approx(np.corrcoef(sales.cost, sales.amount)[0, 1])
    assert "The higher amount, the higher cost" in found["words"]
    assert runner.ask("relation", outcome="cost", factor="weight")["related"] is False


def test_a_third_column_that_reverses_it_is_named(over):
    sales = Sales(3)
    bikes, web = sales.where(line="Bikes"), sales.where(channel="web")
    sales.lose((web & ~bikes) | (~web & bikes), 0.9)
    sales.late[:] = sales.chance.random(20_000) < np.where(bikes, 0.6, 0.2) - 0.15 * web
    found = over(sales=sales.table).ask("relation", outcome="late", factor="channel = 'web'")
    assert found["effect"]["value"] > found["effect"]["others"]
    assert found["third_column"] == {"column": "line", "reverses": True}


def test_a_bare_count_is_held_against_an_even_split(over):
    sales = Sales(4)
    sales.lose(sales.where(channel="web"), 0.2)
    runner = over(sales=sales.table)
    assert [runner.ask("relation", outcome="COUNT(*)", factor=by)["related"] for by in ("channel", "line")] == [
        True,
        False,
    ]


def test_too_little_to_compare(over):
    with pytest.raises(Unanswerable, match="only one value"):
        over(sales=Sales(5, 99).table).ask("relation", outcome="late", factor="region", where="region = 'West'")
    with pytest.raises(Unanswerable, match="too few"):
        over(sales=Sales(5, 6).table).ask("relation", outcome="amount", factor="member")
