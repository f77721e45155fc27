import pytest

from analytics.sources import profile
from analytics.sources.scratch import parquet
from analytics.sources.tables import Declared


@pytest.fixture
def card_of(space):
    return lambda query, name="t": profile.profile_table(space, name, parquet([space.write(query)]), Declared())


@pytest.mark.parametrize("exact_rows", [10_000, 100], ids=["small", "large"])
def test_a_card_measures_each_column(card_of, monkeypatch, exact_rows):
    monkeypatch.setattr(profile, "EXACT_ROWS", exact_rows)
    card = card_of(
        "SELECT i AS id, least(i, 998) AS nearly, ['b', 'a', 'b', NULL][i % 4 + 1] AS kind FROM range(1000) r(i)"
    )
    key, nearly, kind = card.columns
    assert (card.row_count, card.primary_key) == (1000, ("id",))
    assert (key.unique, key.distinct_count, key.minimum, key.maximum, nearly.unique) == (True, 1000, "0", "999", False)
    assert (kind.values, kind.values_complete, kind.null_share, kind.distinct_count) == (("b", "a"), True, 0.25, 2)


def test_values_stop_at_their_limits_and_say_so(card_of):
    query = "SELECT 'v' || i AS many, repeat('x', 150) || i % 1000 AS long, repeat('y', 300 * (i % 2)) AS huge"
    many, long, huge = card_of(f"{query} FROM range(3000) r(i)").columns
    assert (len(many.values), many.distinct_count, huge.values) == (profile.MAX_VALUES, 3000, ("",))
    assert 0 < sum(map(len, long.values)) <= profile.COLUMN_BUDGET_CHARACTERS
    assert not any(column.values_complete for column in (many, long, huge))


def test_nested_and_unusual_types_are_measured(card_of):
    card = card_of(
        "SELECT [1, 2] AS l, {'a': 1} AS s, MAP {1: 2} AS m, 'nan'::DOUBLE AS d, INTERVAL 1 DAY AS i, uuid() AS u"
    )
    assert [column.distinct_count for column in card.columns] == [1] * 6


DAY = "DATE '2026-01-01'"


@pytest.mark.parametrize(
    ("name", "columns", "roles"),
    [
        (
            "orders",
            f"i AS customer_id, i AS OrderID, {DAY} AS due, {DAY} AS order_date",
            (("OrderID",), "order_date", None),
        ),
        ("people", f"i AS paid, 'n' || i AS full_name, {DAY} AS born, {DAY} AS hired", ((), "hired", "full_name")),
        (
            "lines",
            "i // 2 AS order_id, i % 2 AS product_id, 'x' AS ship_name",
            (("order_id", "product_id"), None, None),
        ),
        (
            "设备",
            f"'D' || i AS 设备编号, 'n' || i AS 设备名称, {DAY} AS 更新时间, {DAY} AS 投产日期",
            (("设备编号",), "投产日期", "设备名称"),
        ),
    ],
)
def test_the_key_time_and_name_columns_are_guessed(card_of, name, columns, roles):
    card = card_of(f"SELECT {columns} FROM range(10) r(i)", name)
    assert (card.primary_key, card.time_column, card.name_column) == roles


def test_quality_checks_count_what_is_wrong(card_of):
    columns = f"i // 2 AS job_id, {DAY} AS started_at, {DAY} + i::INTEGER - 3 AS ended_at, NULL::TEXT AS remark"
    keys, order, empty = card_of(f"SELECT {columns} FROM range(10) r(i)", "jobs").checks
    assert ("job_id" in keys, "(5)" in keys) == (True, True)
    assert ("ended_at" in order, "(3)" in order, "remark" in empty) == (True, True, True)
