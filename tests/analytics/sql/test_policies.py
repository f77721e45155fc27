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
    return reference(TABLES | {"orders": pa.Table.from_pylist(kept, orders.schema)})


@pytest.mark.parametrize(
    "text",
    [
        "SELECT status, count(*), sum(total) FROM orders GROUP BY 1",
        "SELECT count(DISTINCT customer_id) FROM orders WHERE status = 'fraud'",
        "WITH o AS (SELECT * FROM orders) SELECT status, count(*) FROM o GROUP BY 1",
        "SELECT * EXCLUDE (status) FROM orders",
        "SELECT * EXCLUDE (customer_id) FROM orders",
        "SELECT name, sum(total) FROM orders JOIN customers USING (customer_id) GROUP BY 1",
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
        "PIVOT orders ON status USING count(*) GROUP BY customer_id",
        "SELECT customer_id, f FROM orders PIVOT (count(*) FOR status IN ('fraud' AS f))",
    ],
)
def test_sensitive_rows_are_never_tied_to_a_protected_column(guarded, without_fraud, shop_truth, text):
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
        "SELECT customer_id FROM orders JOIN ctx_table_1 USING (placed_at)",
        "SELECT customer_id FROM orders JOIN ctx_table_2 ON placed_at = later - INTERVAL 1 DAY",
        "SELECT customer_id FROM ctx_table_3 JOIN ctx_table_1 USING (placed_at)",
    ],
)
def test_a_stored_result_cannot_make_the_tie(guarded, last):
    assert len(guarded.rows("SELECT placed_at FROM orders WHERE status = 'fraud'")) == 15
    guarded.run("SELECT placed_at + INTERVAL 1 DAY AS later FROM ctx_table_1")
    assert len(guarded.rows("SELECT placed_at, customer_id FROM orders")) == 60
    with pytest.raises(sql.Refusal, match="fraud") as caught:
        guarded.run(last)
    assert caught.value.code == "policy"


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
        ("SELECT status FROM orders", Policy(), TOTALS_ONLY, False),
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
