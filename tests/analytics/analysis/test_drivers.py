from datetime import date, datetime

import numpy as np
import pyarrow as pa
import pytest

from analytics.analysis import Unanswerable
from analytics.plan import algebra as a
from analytics.plan.document import to_json
from knowledge.dictionary import Relationship
from knowledge.language.periods import dated
from tests.analytics.analysis.sales import SIDES, Sales

JUNE = to_json(a.During(a.Column("sales", "day"), (dated(datetime(2026, 6, 1), 1, "month"),)))


def segments(found):
    return [driver["segment"] for driver in found["drivers"]]


def test_a_fall_in_two_columns_is_named_and_adds_up(over):
    sales = Sales(1)
    fell = sales.where(region="West", channel="web")
    sales.lose(fell & sales.in_june, 0.7)
    found = over(sales=sales.table).ask("drivers", measure="amount", focus=JUNE, expects="higher")
    [driver] = found["drivers"]
    june, may = (sales.amount[sales.kept & side] for side in (sales.in_june, ~sales.in_june))
    own = [sales.amount[sales.kept & fell & side].sum() for side in (sales.in_june, ~sales.in_june)]
    assert (driver["segment"], driver["effect"]) == ({"region": "West", "channel": "web"}, "volume")
    assert [found["focus"], found["baseline"]] == pytest.approx([june.sum(), may.sum()])
    assert driver["contribution"] == pytest.approx((own[0] - own[1]) / (june.sum() - may.sum()))
    assert found["table"] == [pytest.approx(driver["segment"] | {"focus": own[0], "baseline": own[1]})]
    assert found["words"].startswith("It did not rise. total amount fell")


def test_two_causes_of_different_columns_are_both_named(over):
    sales = Sales(2)
    sales.late[
        sales.some(sales.in_june & (sales.where(depot="D3") | sales.where(line="Tents", channel="web")), 0.3)
    ] = 1
    found = over(sales=sales.table).ask("drivers", measure="AVG(late)", **SIDES)
    assert sorted(segments(found), key=len) == [{"depot": "D3"}, {"channel": "web", "line": "Tents"}]
    assert [row["segment"] for row in found["table"]] == [driver["label"] for driver in found["drivers"]]


def test_a_change_of_mix_is_told_from_one_of_rate(over):
    sales = Sales(3)
    sales.late[sales.some(sales.where(line="Bikes"), 0.3)] = 1
    sales.lose(sales.in_june & ~sales.where(line="Bikes"), 0.6)
    [driver] = over(sales=sales.table).ask("drivers", measure="100.0 * SUM(late) / COUNT(*)", **SIDES)["drivers"]
    assert (driver["segment"], driver["effect"]) == ({"line": "Bikes"}, "mix")
    assert driver["contribution"] == pytest.approx(1, abs=0.15)


@pytest.mark.parametrize("measure", ["SUM(amount - cost)", "SUM(amount) - SUM(cost)", "1 - SUM(cost) / SUM(amount)"])
def test_measures_of_both_signs(over, measure):
    sales = Sales(4)
    sales.cost[sales.in_june & sales.where(region="East")] *= 1.3
    assert segments(over(sales=sales.table).ask("drivers", measure=measure, **SIDES)) == [{"region": "East"}]


@pytest.mark.parametrize("measure", ["amount", "AVG(amount)", "SUM(amount - cost)", "COUNT(*)"])
def test_an_even_change_has_no_culprit(over, measure):
    sales = Sales(5)
    sales.amount[sales.in_june] *= 1.2
    sales.cost[sales.in_june] *= 1.2
    found = over(sales=sales.table).ask("drivers", measure=measure, dimensions=["region", "depot", "line"], **SIDES)
    assert found["drivers"] == []
    assert ("chance" in found["words"]) == (measure == "COUNT(*)")


def test_a_joined_tables_column_and_a_range_of_numbers(over):
    sales = Sales(6)
    depots = pa.table({"depot": [f"D{n}" for n in range(1, 11)], "carrier": ["Swift"] * 4 + ["Plod", "Amble"] * 3})
    sales.late[sales.some(sales.in_june & np.isin(sales.columns["depot"], ["D1", "D2", "D3", "D4"]), 0.2)] = 1
    runner = over([Relationship("sales", "depot", "depots", "depot")], sales=sales.table, depots=depots)
    assert segments(runner.ask("drivers", table="sales", measure="late", **SIDES)) == [{"depots.carrier": "Swift"}]
    sales = Sales(7)
    sales.late[sales.some(sales.in_june & (sales.amount > 80), 0.4)] = 1
    [segment] = segments(over(sales=sales.table).ask("drivers", measure="late", **SIDES))
    assert segment["amount"].startswith("≥")


def test_a_group_is_held_against_the_rest_row_for_row(over):
    sales = Sales(8)
    sales.amount[sales.where(region="West", line="Boots")] *= 2
    found = over(sales=sales.table).ask(
        "drivers", measure="amount", focus="region = 'West'", dimensions=["line", "depot"]
    )
    assert segments(found) == [{"line": "Boots"}]
    assert found["focus"] == pytest.approx(sales.amount[sales.where(region="West")].mean())


def test_a_month_that_has_only_begun_is_held_against_as_many_days(over):
    sales = Sales(9)
    sales.kept &= (sales.day < np.datetime64("2026-06-11")) | ~sales.in_june
    found = over(sales=sales.table).ask("drivers", measure="COUNT(*)", focus=JUNE)
    assert found["baseline"] == (sales.day < np.datetime64("2026-05-11")).sum()
    assert "10 days against 9" in found["words"]


def test_a_table_of_monthly_totals(over):
    rows = [
        (date(2026, month, 1), f"S{store}", 900 + 37 * store + (store * month) % 7)
        for month in (5, 6)
        for store in range(12)
    ]
    rows[-1] = (*rows[-1][:2], 600)
    table = pa.table(list(zip(*rows, strict=True)), ["day", "store", "takings"])
    assert segments(over(sales=table).ask("drivers", measure="takings", **SIDES)) == [{"store": "S11"}]


def test_a_count_of_different_things_is_split_only_by_what_they_have_one_of(over):
    sales = Sales(10)
    sales.columns["buyer"] = np.char.add(sales.columns["region"], sales.chance.integers(0, 3_000, 20_000).astype(str))
    sales.lose(sales.in_june & sales.where(region="North"), 0.6)
    found = over(sales=sales.table).ask("drivers", measure="COUNT(DISTINCT buyer)", **SIDES)
    assert (found["dimensions"], segments(found)) == (["region"], [{"region": "North"}])


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"measure": "MEDIAN(amount)", **SIDES}, "cannot be split"),
        ({"measure": "amount", "focus": "cost < 0"}, "no sales"),
    ],
)
def test_what_cannot_be_explained_says_why(over, fields, reason):
    with pytest.raises(Unanswerable, match=reason):
        over(sales=Sales(11, 50).table).ask("drivers", **fields)


def test_a_number_that_is_named_is_searched_like_any_column(over):
    cells = [(run, weight, line) for run in range(5) for weight in (250, 500, 2000) for line in "ABC"]
    rows = [
        {"run": run, "weight": weight, "line": line, "made": 1000, "torn": 300 if (run, weight) == (4, 2000) else 20}
        for run, weight, line in cells
    ]
    asked = {"measure": "SUM(torn) / SUM(made)", "focus": "run = 4", "baseline": "run < 4"}
    found = over(bags=pa.Table.from_pylist(rows)).ask("drivers", dimensions=["weight", "line"], **asked)
    assert segments(found) == [{"weight": 2000}]
