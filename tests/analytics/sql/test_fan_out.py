from dataclasses import replace

import pytest

from analytics import sql
from tests.analytics.sql.shop import DICTIONARY

KEYS = {"customers": "customer_id", "orders": "order_id", "products": "product_id", "tickets": "ticket_id"}


def keyed(**keys):
    tables = [
        replace(card, primary_key=(keys[card.name],)) if card.name in keys else card for card in DICTIONARY.tables
    ]
    return replace(DICTIONARY, tables=tuple(tables))


@pytest.mark.parametrize(
    ("text", "other"),
    [
        ("SELECT sum(total) FROM orders JOIN items USING (order_id)", "items"),
        ("SELECT avg(c.age) FROM customers c, orders o WHERE o.customer_id = c.customer_id", "orders"),
        ("SELECT count(*) FROM orders o JOIN tickets t ON o.customer_id = t.customer_id", "tickets"),
        (
            "WITH j AS (SELECT total * 2 AS x FROM orders LEFT JOIN items USING (order_id)) SELECT sum(x) FROM j",
            "items",
        ),
        (
            "SELECT sum(age) FROM customers JOIN (SELECT customer_id, status FROM orders GROUP BY 1, 2) s "
            "USING (customer_id)",
            "s",
        ),
        ("SELECT sum(total) FROM orders, products", "products"),
        ("SELECT sum(age) FROM customers JOIN ctx_table_1 USING (customer_id)", "ctx_table_1"),
        ("SELECT country, sum(total) FROM orders JOIN customers USING (customer_id) GROUP BY 1", None),
        ("SELECT sum(quantity * total) FROM orders JOIN items USING (order_id)", None),
        ("SELECT count(*) FROM customers JOIN orders USING (customer_id) JOIN items USING (order_id)", None),
        ("SELECT max(total), count(DISTINCT order_id) FROM orders JOIN items USING (order_id)", None),
        ("SELECT sum(total) FROM orders SEMI JOIN items USING (order_id)", None),
        (
            "SELECT sum(total) FROM orders WHERE order_id IN (SELECT order_id FROM items, products)",
            None,
        ),
        (
            "WITH n AS (SELECT order_id AS id, sum(quantity) AS q FROM items GROUP BY id) "
            "SELECT sum(total), sum(q) FROM orders JOIN n ON n.id = orders.order_id",
            None,
        ),
        ("SELECT sum(total / whole) FROM orders, (SELECT sum(total) AS whole FROM orders)", None),
        ("SELECT sum(total) FROM orders, products WHERE product_id = 2", None),
        ("SELECT ticket_id, sum(total) FROM orders JOIN tickets USING (customer_id) GROUP BY 1", None),
        ("SELECT sum(total) FROM orders JOIN products ON total BETWEEN product_id * 20 AND product_id * 20 + 19", None),
        ("SELECT sum(total) FROM orders JOIN ctx_table_2 USING (customer_id)", None),
    ],
)
def test_aggregates_that_a_join_multiplies(shop, text, other):
    shop.dictionary = keyed(**KEYS)
    if "ctx_" in text:
        shop.run("SELECT customer_id FROM orders")
        shop.run("SELECT DISTINCT customer_id FROM orders")
    assert [found.other for found in shop.check(text).multiplied] == ([other] if other else [])


def test_a_key_that_has_come_to_repeat_is_named(shop):
    shop.dictionary = keyed(orders="order_id")
    [found] = shop.check("SELECT sum(total) FROM orders JOIN customers USING (customer_id)").multiplied
    assert sql.describe_multiplied(found) == (
        "sum(total) can take a row of orders more than once, "
        "because several rows of customers can have the same customer_id."
    )
