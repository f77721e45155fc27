"""What every engine must do. Each gets the shop's tables, and must give the rows that plain DuckDB gives."""

import time

import pytest

from analytics import engines, sql
from knowledge.dictionary import Condition, Rule, RuleKind
from knowledge.policy import ColumnRef, Policy
from tests.analytics.sql.shop import unordered

# Each names a fixture that gives a fresh Analysis of the shop's tables on one engine.
ENGINES = [
    pytest.param("shop", id="duckdb"),
    pytest.param("postgres_shop", id="postgres"),
    pytest.param("mysql_shop", id="mysql"),
    pytest.param("trino_shop", id="trino", marks=pytest.mark.trino),
]

GERMANY = Condition("customers", "country = 'Germany'")
GERMAN_UNITS = """SELECT SUM(quantity) FROM items JOIN orders USING (order_id) JOIN customers USING (customer_id)
                  WHERE country = 'Germany'"""
ENDLESS = """SELECT MAX(a.quantity * b.quantity + c.quantity * d.quantity + e.quantity * f.quantity)
             FROM items a, items b, items c, items d, items e, items f"""
PAIRS = "SELECT a.quantity, o.status FROM items a CROSS JOIN orders o"


@pytest.fixture(params=ENGINES)
def analysis(request):
    return request.getfixturevalue(request.param)


@pytest.mark.parametrize(
    "text",
    [
        "SELECT 1",
        "SELECT * FROM orders",
        "SELECT title FROM products WHERE title LIKE '产品%'",
        "SELECT status, COUNT(*), SUM(total), MIN(placed_at) FROM orders GROUP BY status",
        "SELECT order_id, RANK() OVER (PARTITION BY status ORDER BY placed_at) FROM orders",
        "WITH orders AS (SELECT * FROM orders WHERE total > 50) SELECT COUNT(*) FROM orders",
        "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 3) SELECT i, title FROM n, products",
        "SELECT customer_id FROM orders UNION SELECT customer_id FROM tickets",
        "SELECT name FROM customers WHERE name = 'it''s 100% :a ?'",
        GERMAN_UNITS,
    ],
)
def test_rows(analysis, shop_truth, text):
    assert unordered(analysis.rows(text)) == unordered(shop_truth(text))


def test_values_are_exact_and_survive_storage(analysis):
    text = """SELECT 9007199254740993 AS big, CAST(12.5 AS DECIMAL(9, 2)) AS price, DATE '2026-01-02' AS d,
              placed_at, NULLIF(1, 1) AS n, '夜班' AS shift FROM orders WHERE order_id = 1"""
    expected = [["9007199254740993", 12.5, "2026-01-02", "2026-05-02T01:00:00", None, "夜班"]]
    assert analysis.rows(text) == expected
    assert analysis.rows("SELECT * FROM ctx_table_1") == expected


def test_columns_have_unique_names_duckdb_types_and_origins(analysis):
    output = analysis.run("SELECT o.order_id, i.order_id, placed_at FROM orders o, items i WHERE 1 = 0")
    assert [(column.name, column.type, column.origin) for column in output.columns] == [
        ("order_id", "BIGINT", ColumnRef("orders", "order_id")),
        ("order_id_2", "BIGINT", ColumnRef("items", "order_id")),
        ("placed_at", "TIMESTAMP", ColumnRef("orders", "placed_at")),
    ]
    assert analysis.rows("SELECT COUNT(order_id_2) FROM ctx_table_1") == [[0]]


def test_the_clock_is_the_sessions(analysis):
    assert analysis.rows("SELECT CURRENT_DATE, CAST(CURRENT_TIMESTAMP AS DATE)") == [["2026-07-01", "2026-07-01"]]


def test_a_query_joins_an_earlier_result(analysis, shop_truth):
    analysis.run("SELECT customer_id FROM customers WHERE country = 'Germany'")
    text = "SELECT SUM(quantity) FROM items JOIN orders USING (order_id) JOIN ctx_table_1 USING (customer_id)"
    assert analysis.rows(text) == shop_truth(GERMAN_UNITS)


@pytest.mark.parametrize("scope", [{"locks": (GERMANY,)}, {"policy": Policy(row_filters=(GERMANY,))}])
def test_a_condition_flows_down_relationships_and_ends_with_its_query(analysis, shop_truth, scope):
    text = "WITH items AS (SELECT * FROM items) SELECT SUM(quantity) FROM items"
    assert analysis.rows(text, **scope) == shop_truth(GERMAN_UNITS)
    assert analysis.rows(text) == shop_truth(text)


def test_a_watermark_pins_its_table(analysis):
    assert analysis.rows("SELECT COUNT(*) FROM orders", watermarks=(Condition("orders", "order_id <= 7"),)) == [[7]]


def test_masks(analysis):
    policy = Policy(masks=(ColumnRef("customers", "phone"), ColumnRef("customers", "age")))
    assert analysis.rows("SELECT DISTINCT phone, age FROM customers", policy=policy) == [["***", None]]


def test_aggregate_only(analysis):
    rule = Rule("fraud", RuleKind.AGGREGATE_ONLY, table="orders", sql="status = 'fraud'", protects=("customer_id",))
    analysis.scope = {"policy": Policy(aggregate_only=(rule,))}
    assert analysis.rows("SELECT COUNT(*) FROM orders WHERE status = 'fraud'") == [[15]]
    assert analysis.rows("SELECT customer_id FROM orders WHERE status = 'fraud'") == []


def test_a_hidden_row_cannot_make_a_query_fail(analysis):
    probe = "CAST(CASE WHEN country = 'France' THEN phone ELSE '1' END AS DECIMAL(9, 0)) = 1"
    policy = Policy(row_filters=(Condition("customers", "LOWER(REVERSE(LOWER(country))) LIKE '%reg'"),))
    assert analysis.rows(f"SELECT COUNT(*) FROM customers WHERE {probe}", policy=policy) == [[3]]


def test_invalid_sql_is_repairable_and_shows_nothing_internal(analysis):
    with pytest.raises(engines.EngineError, match="status") as caught:
        analysis.run("SELECT status, COUNT(*) FROM orders")
    assert caught.value.repairable
    assert "_view_" not in caught.value.message


def test_a_large_result_is_whole_and_summarised(analysis):
    output = analysis.run(PAIRS)
    assert (output.row_count, output.complete, engines.rows.read_ipc(output.ipc).num_rows) == (9_000, True, 9_000)
    assert "quantity: 1 to 8" in output.summary
    assert "2250 null" in output.summary
    assert not analysis.run("SELECT * FROM items").summary


@pytest.mark.parametrize("limits", [engines.Limits(max_rows=2_000), engines.Limits(max_bytes=600)])
def test_past_the_storage_limit_only_a_preview_is_kept(analysis, limits):
    output = analysis.run(PAIRS, limits=limits)
    assert (output.row_count, output.complete) == (9_000, False)
    assert 0 < engines.rows.read_ipc(output.ipc).num_rows <= 1_000
    assert "2250 null" in output.summary
    with pytest.raises(sql.Refusal, match="too large"):
        analysis.run("SELECT COUNT(*) FROM ctx_table_1")


def test_a_slow_query_is_stopped_and_the_next_one_runs(analysis):
    with pytest.raises(engines.EngineError) as caught:
        analysis.run(ENDLESS, limits=engines.Limits(timeout_seconds=1))
    assert (caught.value.code, caught.value.repairable) == ("timeout", False)
    assert analysis.rows("SELECT COUNT(*) FROM orders") == [[60]]


def test_a_query_can_be_cancelled(analysis):
    soon = time.monotonic() + 0.3
    with pytest.raises(engines.EngineError) as caught:
        analysis.run(ENDLESS, cancelled=lambda: time.monotonic() > soon)
    assert caught.value.code == "cancelled"


def test_mysql_joins_several_values_in_group_concat(mysql_shop):
    text = "SELECT GROUP_CONCAT(order_id, ':', status ORDER BY order_id) FROM orders WHERE order_id < 3"
    assert mysql_shop.rows(text) == [["1:open,2:fraud"]]
