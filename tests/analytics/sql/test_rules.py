from dataclasses import replace

import pytest

from analytics import sql
from knowledge.dictionary import Condition, Rule, RuleKind, StoredAs
from tests.analytics.sql.shop import DICTIONARY, check

BASKET = Rule(
    "basket", RuleKind.METRIC, table="orders", sql="ROUND(SUM(total) / NULLIF(COUNT(DISTINCT order_id), 0), 1)"
)
MIDDLING = Rule("middling", RuleKind.CONDITION, table="orders", sql="total >= 1.5 * order_id AND total <= 80")


@pytest.mark.parametrize(
    "rule",
    [
        BASKET,
        MIDDLING,
        replace(BASKET, sql="count(*) FILTER (WHERE status = 'paid')"),
        replace(MIDDLING, sql="total > (SELECT avg(total) FROM orders)"),
        Rule("note", RuleKind.NOTE, "Anything."),
        Rule("example", RuleKind.EXAMPLE, "How many?", sql="SELECT count(*) FROM orders"),
    ],
)
def test_a_sound_rule_passes(rule):
    assert sql.check_rule(rule, DICTIONARY) is None


@pytest.mark.parametrize(
    ("rule", "fault"),
    [
        (replace(BASKET, sql="SUM(no_such)"), "no_such"),
        (replace(BASKET, table="ordrs"), "orders"),
        (replace(BASKET, table=""), "needs a table"),
        (replace(BASKET, sql=" "), "needs SQL"),
        (replace(BASKET, sql="total"), "must be an aggregate"),
        (replace(BASKET, sql="SUM(total) / order_id"), "order_id"),
        (replace(MIDDLING, sql="SUM(total) > 1"), "aggregate"),
        (replace(MIDDLING, stored_as=StoredAs("state", "x")), "state"),
        (replace(MIDDLING, kind=RuleKind.AGGREGATE_ONLY), "protects"),
        (replace(MIDDLING, kind=RuleKind.AGGREGATE_ONLY, protects=("customer",)), "customer_id"),
        (Rule("example", RuleKind.EXAMPLE, sql="DELETE FROM orders"), "SELECT"),
    ],
)
def test_a_faulty_rule_is_refused_with_its_fault(rule, fault):
    with pytest.raises(sql.Refusal, match=fault):
        sql.check_rule(rule, DICTIONARY)


@pytest.mark.parametrize(
    ("rule", "text", "follows"),
    [
        (BASKET, f"SELECT status, {BASKET.sql} FROM orders GROUP BY 1", True),
        (BASKET, "SELECT round(1.0 * sum(o.total) / count(DISTINCT o.order_id), 1) FROM orders o", True),
        (BASKET, "SELECT round(s / n, 1) FROM (SELECT sum(total) s, count(DISTINCT order_id) n FROM orders)", True),
        (BASKET, "SELECT round(avg(total), 1) FROM orders", False),
        (BASKET, "SELECT round(sum(total) / count(order_id), 1) FROM orders", False),
        (BASKET, "SELECT round(count(DISTINCT order_id) / sum(total), 1) FROM orders", False),
        (MIDDLING, "FROM orders WHERE 80 >= total AND status = 'paid' AND (order_id * 1.50) <= total", True),
        (MIDDLING, "SELECT count_if(total BETWEEN 1.5 * order_id AND 80) FROM orders", True),
        (MIDDLING, "FROM orders WHERE total >= 1.35 * order_id AND total <= 80", False),
        (MIDDLING, "FROM orders WHERE total > 1.5 * order_id AND total <= 80", False),
        (MIDDLING, "FROM orders WHERE total <= 80", False),
        (MIDDLING, "FROM orders WHERE status = 'mid'", False),
        (replace(MIDDLING, stored_as=StoredAs("status", "mid")), "FROM orders WHERE status = 'mid'", True),
    ],
)
def test_whether_a_query_follows_a_rule(rule, text, follows):
    assert bool(sql.followed_rules(check(text), [rule])) == follows


def test_a_rule_can_be_followed_by_a_lock_or_an_earlier_result(shop):
    assert sql.followed_rules(check("FROM items", locks=(Condition("orders", MIDDLING.sql),)), [MIDDLING])
    shop.run(f"FROM orders WHERE {MIDDLING.sql}")
    shop.results["ctx_table_1"] = replace(shop.results["ctx_table_1"], rules=("middling",))
    assert sql.followed_rules(shop.check("SELECT count(*) FROM ctx_table_1"), [MIDDLING])
