import pytest

from analytics import sql
from knowledge.dictionary import Condition
from tests.analytics.sql.shop import check

PAID = "status = 'paid'"
JUNE = "placed_at >= DATE '2026-06-01' AND placed_at < DATE '2026-07-01'"


@pytest.mark.parametrize(
    ("lock", "where", "contradicts"),
    [
        (PAID, "status = 'open'", True),
        (PAID, "'open' = o.STATUS", True),
        (PAID, "status IN ('paid', 'open')", True),
        (PAID, "status = 'open' OR total > 5", True),
        (PAID, "status <> 'paid'", True),
        (PAID, "status NOT IN ('paid')", True),
        (PAID, "status IS NULL", True),
        (PAID, "status LIKE 'o%'", True),
        (PAID, "upper(status) = 'OPEN'", True),
        (PAID, "order_id IN (SELECT order_id FROM orders WHERE status = 'open')", True),
        (PAID, PAID, False),
        (PAID, "status <> 'open'", False),
        (PAID, "NOT status = 'open'", False),
        (PAID, "status NOT IN ('open')", False),
        (PAID, "status NOT LIKE 'o%'", False),
        (PAID, "status IS NOT NULL", False),
        (PAID, "status LIKE '%ai%'", False),
        (PAID, "upper(status) = 'PAID'", False),
        (PAID, "status = 'a' || 'b' OR total > 5", False),
        ("status <> 'fraud'", "status = 'fraud'", True),
        ("status LIKE 'p%'", "status = 'open'", True),
        ("status LIKE 'p%'", "status = 'paid'", False),
        ("status IN ('paid', 'open')", "status = 'open'", False),
        ("total > 50", "total <= 50", True),
        ("total > 50", "total < 50.01", False),
        ("total > 50", "total > 1 AND total < 0", False),
        ("total > 50", "total > order_id", False),
        ("total > 50", "total > 20", True),
        ("total > 50", "total BETWEEN 40 AND 60", True),
        ("total > 50", "total BETWEEN 55 AND 60", False),
        ("total > 50", "total > 50", False),
        ("total > 50", "total <> 20", False),
        ("total < 100", "total > 20", False),
        ("order_id >= 6", "order_id > 5", False),
        ("total NOT BETWEEN 10 AND 20", "total BETWEEN 0 AND 30", True),
        (JUNE, JUNE, False),
        (JUNE, "strftime(placed_at, '%Y-%m') = '2026-05'", True),
        ("strftime(placed_at, '%Y-%m') = '2026-05'", JUNE, True),
        ("strftime(placed_at, '%Y-%m') = '2026-05'", "strftime(o.placed_at, '%Y-%m') = '2026-05'", False),
        (JUNE, f"{JUNE} AND hour(placed_at) >= 18", False),
        (JUNE, "date(placed_at) = '2026-06-02'", False),
        (JUNE, "placed_at >= '2026-05-25' AND placed_at < '2026-06-05'", True),
        (JUNE, "total > 5 OR (placed_at >= '2026-05-25' AND placed_at < '2026-06-05')", True),
        (JUNE, "NOT (placed_at >= '2026-05-25' AND placed_at < '2026-06-05')", False),
        (JUNE, "date_trunc('month', placed_at) = '2026-06-01'", False),
        (JUNE, "date_trunc('quarter', placed_at) = '2026-04-01'", True),
        (JUNE, "placed_at BETWEEN '2026-05-01' AND '2026-05-31'", True),
        (JUNE, "placed_at::DATE = '2026-05-02'", True),
        (JUNE, "placed_at::DATE = '2026-06-02'", False),
        (JUNE, "placed_at < current_date - INTERVAL 2 MONTH", True),
        (JUNE, "placed_at >= current_date - INTERVAL 90 DAY", True),
        (JUNE, "year(placed_at) = 2025", True),
        (JUNE, "extract(year FROM placed_at) = 2026", True),
        ("year(placed_at) = 2026", "year(placed_at) = 2025", True),
        ("year(placed_at) = 2026", "placed_at < '2026-01-02'", False),
        ("month(placed_at) = 6", "month(placed_at) = 5", True),
        ("month(placed_at) = 6", "day(placed_at) = 5", False),
    ],
)
def test_asking_for_what_a_lock_excludes(lock, where, contradicts):
    locks = (Condition("orders", lock),)
    assert check(f"SELECT * FROM orders o WHERE {where}", locks=locks).contradicted_locks == locks * contradicts


@pytest.mark.parametrize(
    "text",
    [
        "SELECT count(*) FILTER (WHERE customer_id = 2) FROM orders",
        "SELECT sum(CASE customer_id WHEN 2 THEN total END) FROM orders",
        "WITH t AS (SELECT customer_id AS who FROM tickets) SELECT * FROM t WHERE who = 2",
        "SELECT customer_id FROM orders GROUP BY 1 HAVING customer_id = 2",
    ],
)
def test_a_contradiction_is_found_through_keys_aliases_and_aggregates(text):
    assert check(text, locks=(Condition("customers", "customer_id = 1"),)).contradicted_locks
    assert not check(text, locks=(Condition("customers", "customer_id < 3"),)).contradicted_locks


def test_conflicts():
    paid = Condition("orders", PAID)
    assert sql.conflicts(paid, Condition("Orders", "STATUS = 'open' AND total > 1"), "duckdb")
    assert not sql.conflicts(paid, Condition("orders", "status IN ('open', 'paid')"), "duckdb")
    assert not sql.conflicts(paid, Condition("tickets", "status = 'open'"), "duckdb")
    assert sql.condition_columns(Condition("t", "`a b` > c"), "mysql") == {"a b", "c"}
