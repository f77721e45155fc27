import pytest

from analytics import sql
from knowledge.dictionary import Condition
from knowledge.policy import ColumnRef
from tests.analytics.sql.shop import check

PAID = Condition("orders", "status = 'paid'")
OF_ADULTS = "customer_id IN (SELECT customer_id FROM customers WHERE age > 21)"


@pytest.mark.parametrize(
    ("text", "filters"),
    [
        (
            "SELECT 1 FROM orders o JOIN customers c ON o.customer_id = c.customer_id AND c.age > 21 "
            "WHERE (o.STATUS = 'paid' AND placed_at > today() - 7) AND (total > 5 OR age > 30)",
            ["age > 21", "status = 'paid'", "placed_at > today() - 7"],
        ),
        (
            "WITH o AS (SELECT status AS s FROM orders WHERE total > 5) FROM o WHERE s = 'a'",
            ["status = 'a'", "total > 5"],
        ),
        ("SELECT 1 FROM customers LEFT JOIN orders ON status = 'paid'", []),
        ("SELECT 1 FROM customers WHERE customer_id NOT IN (SELECT customer_id FROM orders WHERE total > 5)", []),
        (
            "FROM orders WHERE total > 5 AND customer_id IN (SELECT customer_id FROM customers WHERE age > 21)",
            ["total > 5", "age > 21"],
        ),
        ("FROM orders WHERE customer_id = (SELECT customer_id FROM customers WHERE age = 21)", ["age = 21"]),
        (
            "FROM orders o WHERE EXISTS (FROM customers c WHERE c.customer_id = o.customer_id AND age > 21)",
            ["age > 21"],
        ),
        (
            f"FROM items WHERE order_id IN (SELECT order_id FROM orders WHERE {OF_ADULTS} AND total > 5)",
            ["age > 21", "total > 5"],
        ),
        (f"FROM orders WHERE NOT {OF_ADULTS}", []),
        (f"FROM orders WHERE {OF_ADULTS} UNION ALL FROM orders", []),
        ("FROM orders WHERE total IN (SELECT age FROM customers WHERE age > 21)", []),
        # These pick customers. A follow-up about them is not limited to their large orders.
        ("FROM customers WHERE customer_id IN (SELECT customer_id FROM orders WHERE total > 5)", []),
        ("FROM customers c WHERE EXISTS (FROM orders o WHERE c.customer_id = o.customer_id AND total > 5)", []),
        ("SELECT 1 FROM orders a, orders b WHERE a.total > b.total", []),
        ("SELECT status FROM orders GROUP BY 1 HAVING sum(total) > 5", []),
        ("FROM orders WHERE total > 5 AND status = 'a' UNION ALL FROM orders WHERE total > 5", ["total > 5"]),
    ],
)
def test_a_querys_own_row_conditions(text, filters):
    assert [condition.sql for condition in check(text).filters] == filters


@pytest.mark.parametrize(
    ("text", "dropped"),
    [
        ("SELECT count(*) FROM orders WHERE total > 5", True),
        ("SELECT status, count(*) FROM orders GROUP BY 1 HAVING count(status) > 1", True),
        ("SELECT 1 FROM orders a JOIN orders b ON a.status = b.status", True),
        ("SELECT count(*) FROM orders WHERE 'paid' = status", False),
        ("SELECT count(*) FROM orders WHERE status = 'open'", False),
        ("SELECT count(*) FILTER (WHERE status = 'paid') FROM orders", False),
        ("SELECT count(*) FROM ctx_table_1", False),
        ("SELECT * FROM products WHERE product_id IN (SELECT product_id FROM ctx_table_2)", False),
        ("SELECT * FROM ctx_table_3", True),
    ],
)
def test_a_carried_filter_is_dropped_unless_kept_replaced_or_inherited(shop, text, dropped):
    shop.run("SELECT order_id FROM orders WHERE status = 'paid'")
    shop.run("SELECT product_id FROM items JOIN ctx_table_1 USING (order_id)")
    shop.run("SELECT order_id FROM orders")
    assert sql.dropped_filters([PAID], shop.check(text)) == (PAID,) * dropped


def test_a_filter_on_an_earlier_result_is_carried_too(shop):
    shop.run("SELECT order_id FROM orders LIMIT 3")
    carried = shop.check("FROM items i WHERE i.order_id IN (SELECT order_id FROM ctx_table_1)").filters
    assert carried == (Condition("items", "order_id IN (SELECT order_id FROM ctx_table_1)"),)
    assert sql.dropped_filters(carried, shop.check("FROM items")) == carried
    assert not sql.dropped_filters(carried, shop.check("FROM items JOIN ctx_table_1 USING (order_id)"))


def test_a_filter_that_became_a_lock_is_not_dropped():
    assert not sql.dropped_filters([PAID], check("SELECT * FROM items", locks=(PAID,)))


def test_lineage_passes_through_results_and_locks(shop):
    shop.run("SELECT order_id AS id, total * 2 AS twice FROM orders", locks=(Condition("customers", "age > 21"),))
    identity, doubled = shop.run("SELECT id, twice FROM ctx_table_1").columns
    assert (identity.origin, doubled.origin) == (ColumnRef("orders", "order_id"), None)
    assert doubled.derives_from == (ColumnRef("orders", "total"),)
    lineage = shop.query.lineage
    assert (lineage.tables, lineage.results) == (("customers", "orders"), ("ctx_table_1",))
    assert {column.column for column in lineage.columns} == {"order_id", "total", "customer_id", "age"}


def test_a_constant_reads_no_table():
    query = check("SELECT 1", locks=(PAID,))
    assert (query.views, query.lineage.tables, query.unreached) == ((), (), ())
