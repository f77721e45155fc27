from dataclasses import replace

import pyarrow as pa
import pytest

from analytics import engines, sql
from knowledge.dictionary import Condition, Rule, RuleKind
from knowledge.policy import ColumnRef, Policy
from tests.analytics.sql.shop import DICTIONARY, TABLES, check, reference, unordered

FRAUD = Rule("fraud", RuleKind.AGGREGATE_ONLY, table="orders", sql="status = 'fraud'", protects=("customer_id",))
TOTALS_ONLY = Policy(aggregate_only=(FRAUD,))
MASKED = Policy(masks=(ColumnRef("customers", "phone"), ColumnRef("Customers", "AGE")))
GERMAN = Policy(row_filters=(Condition("customers", "country = 'Germany'"),))


@pytest.fixture
def guarded(shop):
    shop.scope = {"policy": TOTALS_ONLY}
    return shop


@pytest.fixture(scope="module")
def without_fraud():
    orders = TABLES["orders"]
    kept = [row for row in orders.to_pylist() if row["status"] != "fraud"]
    items = [row for row in TABLES["items"].to_pylist() if row["order_id"] in {order["order_id"] for order in kept}]
    return reference(
        TABLES | {"orders": pa.Table.from_pylist(kept, orders.schema), "items": pa.Table.from_pylist(items)}
    )


@pytest.mark.parametrize(
    "text",
    [
        "SELECT status, count(*), sum(total) FROM orders GROUP BY 1",
        "SELECT count(DISTINCT customer_id) FROM orders WHERE status = 'fraud'",
        "WITH o AS (SELECT * FROM orders) SELECT status, count(*) FROM o GROUP BY 1",
        "SELECT placed_at::DATE AS day, count(*) FROM orders WHERE status = 'fraud' GROUP BY day ORDER BY 2, 1 LIMIT 3",
        "SELECT date_trunc('week', placed_at), status, avg(total) FROM orders GROUP BY ALL",
        "SELECT strftime(placed_at, '%Y-%m'), count(*) FILTER (status = 'fraud') FROM orders GROUP BY 1",
        "SELECT status, count(*) / sum(count(*)) OVER () FROM orders GROUP BY 1",
        "SELECT CASE WHEN total > 50 THEN 'big' ELSE 'small' END, count(*) FROM orders GROUP BY 1",
        "SELECT count(*) / (SELECT count(*) FROM orders) FROM orders WHERE status = 'fraud' AND total > 20",
        "SELECT avg(n) FROM (SELECT order_id, sum(quantity) AS n FROM items GROUP BY 1)",
        "SELECT status, sum(quantity) FROM orders JOIN items USING (order_id) GROUP BY 1",
        "SELECT DISTINCT status FROM orders",
        "SELECT * FROM customers",
    ],
)
def test_totals_and_ordinary_queries_stay_whole(guarded, shop_truth, text):
    assert unordered(guarded.rows(text)) == unordered(shop_truth(text))
    assert not guarded.query.rows_withheld


@pytest.mark.parametrize(
    "text",
    [
        "SELECT * FROM orders",
        "SELECT o FROM orders o",
        "SELECT to_json(o) FROM orders o",
        "SELECT #2, #3 FROM orders",
        "SELECT b, c FROM orders o(a, b, c)",
        "SELECT COLUMNS('^(cu|st)') FROM orders",
        "SELECT * LIKE '%us%' FROM orders",
        "SELECT * EXCLUDE (status) REPLACE (status AS total) FROM orders",
        "SELECT customer_id + 0 FROM orders WHERE status.upper() LIKE 'FR%'",
        "SELECT list(customer_id ORDER BY order_id) FILTER (WHERE status = 'fraud') FROM orders",
        "SELECT count(*) FROM orders WHERE status = 'fraud' AND customer_id = 5",
        "SELECT count(nullif(customer_id, 5)) FROM orders WHERE status = 'fraud'",
        "SELECT count(*) FROM orders WHERE status = 'fraud' GROUP BY customer_id",
        "SELECT customer_id FROM orders ORDER BY status, order_id LIMIT 9",
        "SELECT customer_id FROM (SELECT * FROM orders ORDER BY 3, 1 LIMIT 9)",
        "SELECT customer_id, rank() OVER (ORDER BY status) FROM orders",
        "SELECT customer_id, list_transform([1], lambda x: status) FROM orders",
        "SELECT customer_id, length(to_json(status) -> '$') FROM orders",
        "SELECT name FROM customers NATURAL JOIN orders WHERE status = 'fraud'",
        "SELECT age FROM customers c WHERE EXISTS (FROM orders WHERE customer_id = c.customer_id AND status = 'fraud')",
        "SELECT a.customer_id FROM orders a JOIN orders b USING (placed_at) WHERE b.status = 'fraud'",
        "SELECT customer_id FROM orders NATURAL JOIN (SELECT 'fraud' AS status)",
        "SELECT x FROM (SELECT 0 a, 0 x, '' y, NULL z, 0 t UNION ALL FROM orders) WHERE y = 'fraud'",
        "SELECT customer_id, count(*) FROM orders GROUP BY 1",
        "SELECT count(DISTINCT customer_id) FROM orders WHERE status = 'fraud' OR order_id = 1",
        "SELECT placed_at FROM orders",
        "SELECT * FROM items",
        "SELECT total FROM orders WHERE status = 'fraud'",
        "SELECT DISTINCT placed_at FROM orders WHERE status = 'fraud'",
        "SELECT placed_at, count(*) FROM orders WHERE status = 'fraud' GROUP BY 1",
        "SELECT sum(total) FROM orders WHERE status = 'fraud' GROUP BY order_id",
        "SELECT placed_at::DATE, hour(placed_at), dayname(placed_at), count(*) FROM orders GROUP BY ALL",
        "SELECT (SELECT placed_at) AS t, count(*) FROM orders WHERE status = 'fraud' GROUP BY t",
        "SELECT min(placed_at) FROM orders WHERE status = 'fraud'",
        "SELECT median(total) FROM orders WHERE status = 'fraud'",
        "SELECT list(placed_at ORDER BY placed_at) FROM orders WHERE status = 'fraud'",
        "SELECT avg(epoch(placed_at)) FROM orders WHERE status = 'fraud'",
        "SELECT sum(top) FROM (SELECT max(total) AS top FROM orders WHERE status = 'fraud')",
        "SELECT sum(total) FROM (SELECT total FROM orders WHERE status = 'fraud' ORDER BY placed_at LIMIT 1)",
        "SELECT sum(total) FROM (FROM orders WHERE status = 'fraud' QUALIFY rank() OVER (ORDER BY placed_at) = 1)",
        "SELECT n FROM range(9) t(n) WHERE n IN (SELECT order_id FROM orders WHERE status = 'fraud')",
        "SELECT n, (SELECT count(*) FROM orders WHERE order_id = n AND status = 'fraud') FROM range(9) t(n)",
        "SELECT n, k FROM range(9) t(n), LATERAL (SELECT count(*) k FROM orders WHERE order_id = n)",
        "SELECT n, count(*) FROM range(9) t(n) JOIN orders ON order_id = n GROUP BY n",
        "PIVOT orders ON status USING count(*) GROUP BY customer_id",
        "SELECT customer_id, f FROM orders PIVOT (count(*) FOR status IN ('fraud' AS f))",
    ],
)
def test_sensitive_rows_are_neither_listed_nor_tied_to_a_protected_column(guarded, without_fraud, shop_truth, text):
    rows = unordered(guarded.rows(text))
    assert rows == unordered(without_fraud(text))
    assert rows != unordered(shop_truth(text))
    assert guarded.query.rows_withheld == ("fraud",)


@pytest.mark.parametrize(
    ("text", "condition"),
    [
        ("SELECT customer_id FROM orders", Condition("orders", "status = 'fraud'")),
        ("SELECT order_id FROM orders WHERE status = 'fraud'", Condition("orders", "customer_id > 0")),
        ("SELECT order_id FROM orders WHERE status = 'fraud'", Condition("customers", "age > 0")),
    ],
)
def test_a_lock_or_row_filter_cannot_make_the_tie(guarded, text, condition):
    assert guarded.rows(text, locks=(condition,)) == []
    assert guarded.rows(text, policy=replace(TOTALS_ONLY, row_filters=(condition,))) == []


@pytest.mark.parametrize(
    "last",
    [
        "SELECT c.* FROM ctx_table_1 c LEFT JOIN orders o USING (order_id) WHERE o.order_id IS NULL AND status IS NULL",
        "SELECT order_id FROM ctx_table_1 EXCEPT SELECT order_id FROM ctx_table_2",
        "SELECT order_id FROM items ANTI JOIN ctx_table_2 USING (order_id)",
        "FROM ctx_table_3 EXCEPT SELECT customer_id, count(*) FROM ctx_table_2 GROUP BY 1",
    ],
)
def test_no_difference_between_results_shows_the_rows(guarded, last):
    assert len(guarded.rows("SELECT order_id, customer_id FROM orders")) == 45
    guarded.run("SELECT order_id, customer_id, status FROM orders")
    guarded.run("SELECT customer_id, count(*) FROM orders GROUP BY 1")
    assert guarded.rows(last) == []
    assert guarded.query.rows_withheld == ("fraud",)


def test_a_list_stored_with_the_rows_in_it_cannot_be_built_on(guarded):
    guarded.run("SELECT order_id, customer_id FROM orders")
    assert guarded.check("FROM ctx_table_1")
    listed = guarded.results["ctx_table_1"]
    guarded.results["ctx_table_1"] = replace(listed, lineage=replace(listed.lineage, left_out=None))
    with pytest.raises(sql.Refusal, match="totals only"):
        guarded.check("FROM ctx_table_1 ANTI JOIN orders USING (order_id)")


def test_an_error_in_a_total_quotes_no_row(guarded):
    with pytest.raises(engines.EngineError) as caught:
        guarded.run("SELECT count(*) FROM orders WHERE status = 'fraud' AND placed_at::VARCHAR::INT = 1")
    assert "2026" not in caught.value.message


def test_a_chain_goes_on_with_the_rows_withheld(guarded):
    guarded.run("SELECT order_id FROM orders WHERE customer_id < 9")
    statuses = guarded.rows("SELECT DISTINCT status FROM orders JOIN ctx_table_1 USING (order_id) ORDER BY 1")
    assert statuses == [["open"], ["paid"], [None]]
    guarded.run("SELECT status FROM orders WHERE status IN ('paid', 'fraud') GROUP BY 1")
    text = "SELECT DISTINCT status FROM orders WHERE customer_id > 0 AND status IN (SELECT status FROM ctx_table_3)"
    assert guarded.rows(text) == [["paid"]]


def test_masked_values_reach_no_output_test_or_lock(shop):
    shop.scope = {"policy": MASKED}
    assert shop.rows("SELECT DISTINCT reverse(phone), age FROM customers") == [["***", None]]
    assert "555" not in str(shop.rows("SELECT c FROM customers c"))
    assert shop.rows("SELECT name FROM customers WHERE phone LIKE '555%' OR age > 0") == []
    assert shop.rows("SELECT * FROM orders", locks=(Condition("customers", "phone LIKE '555%'"),)) == []


def test_a_row_filter_sees_through_a_mask(shop):
    policy = replace(MASKED, row_filters=(Condition("customers", "age = 21"),))
    assert shop.rows("SELECT name, age FROM customers", policy=policy) == [["Buyer 1", None]]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("SELECT count(*) FROM customers WHERE age > 25", ("age",)),
        ("SELECT avg(years) FROM (SELECT age AS years FROM customers)", ("age",)),
        ("SELECT name, age FROM customers ORDER BY 2 DESC LIMIT 1", ("age",)),
        ("SELECT name, rank() OVER (ORDER BY age) FROM customers", ("age",)),
        ("SELECT coalesce(age, 0) FROM customers", ("age",)),
        ("SELECT phone, count(*) FROM customers GROUP BY 1", ("phone",)),
        ("SELECT count(DISTINCT phone) FROM customers", ("phone",)),
        ("SELECT sum(age) FROM ctx_table_1", ("age",)),
        ("SELECT name, upper(phone), age FROM customers ORDER BY name, age", ()),
        ("SELECT customer_id, phone, count(*) FROM customers GROUP BY 1, 2", ()),
    ],
)
def test_computing_on_a_mask_is_told_from_showing_it(shop, text, names):
    shop.scope = {"policy": MASKED}
    shop.run("SELECT * FROM customers")
    assert shop.check(text).masks_computed_on == names


@pytest.mark.parametrize("join", ["USING (phone)", "ON a.phone = b.phone"])
def test_a_join_on_a_masked_column_is_refused(join):
    with pytest.raises(sql.Refusal, match="masked"):
        check(f"SELECT 1 FROM customers a JOIN customers b {join}", policy=MASKED)


def test_no_expression_meets_a_hidden_row(shop):
    probe = "SELECT count(*) FROM orders WHERE CAST(CASE WHEN customer_id = 1 THEN 'x' ELSE '1' END AS INTEGER) = 1"
    with pytest.raises(engines.EngineError):
        shop.run(probe)
    assert shop.rows(probe, policy=GERMAN) == shop.rows("SELECT count(*) FROM orders", policy=GERMAN)


def test_a_row_filter_that_fails_quotes_no_row(shop):
    with pytest.raises(engines.EngineError) as caught:
        shop.run("SELECT name FROM customers", policy=Policy(row_filters=(Condition("customers", "phone::INT = 1"),)))
    assert "555" not in caught.value.message


def test_a_row_filter_that_does_not_fit_refuses_without_showing_itself():
    with pytest.raises(sql.Refusal) as caught:
        check("FROM orders", policy=Policy(row_filters=(Condition("orders", "region = 'secret'"),)))
    assert (caught.value.code, "secret" in caught.value.message) == ("policy", False)


def test_a_row_filter_follows_a_relationship_confirmed_after_the_session_began(shop):
    shop.dictionary = replace(DICTIONARY, relationships=())
    assert shop.rows("SELECT count(*) FROM tickets", policy=GERMAN) == [[20]]
    today = replace(GERMAN, relationships=DICTIONARY.relationships)
    assert sql.is_withheld(shop.query.lineage, today)
    assert shop.rows("SELECT count(*) FROM tickets", policy=today) == [[5]]


@pytest.mark.parametrize(
    ("text", "then", "today", "withheld"),
    [
        ("SELECT phone FROM customers", Policy(), MASKED, True),
        ("SELECT name FROM customers WHERE age > 25", Policy(), MASKED, True),
        ("SELECT name FROM customers", Policy(), MASKED, False),
        ("SELECT phone FROM customers", MASKED, Policy(), False),
        ("SELECT count(*) FROM items", Policy(), GERMAN, True),
        ("SELECT count(*) FROM items", GERMAN, GERMAN, False),
        ("SELECT 1", Policy(), GERMAN, False),
        ("SELECT * FROM orders", Policy(), TOTALS_ONLY, True),
        ("SELECT status FROM orders", TOTALS_ONLY, TOTALS_ONLY, False),
        (
            "SELECT count(*) FROM orders",
            TOTALS_ONLY,
            Policy(aggregate_only=(replace(FRAUD, protects=("total",)),)),
            True,
        ),
        ("SELECT * FROM orders", TOTALS_ONLY, Policy(aggregate_only=(replace(FRAUD, text="Reworded."),)), False),
        ("SELECT * FROM orders", TOTALS_ONLY, Policy(aggregate_only=(replace(FRAUD, sql="status > ''"),)), True),
    ],
)
def test_a_stricter_policy_withholds_a_result_and_all_that_came_from_it(shop, text, then, today, withheld):
    shop.run(text, policy=then)
    shop.run("SELECT count(*) FROM ctx_table_1", policy=then)
    assert sql.is_withheld(shop.query.lineage, today) == withheld
    if withheld:
        with pytest.raises(sql.Refusal, match="ctx_table_2 is withheld"):
            shop.check("SELECT * FROM ctx_table_2", policy=today)
