from pathlib import Path

import pytest

from knowledge.dictionary import Rule, RuleKind
from knowledge.policy import Policy
from tests.analytics.sql.shop import check, unordered

QUERIES = Path(__file__).with_name("everyday.sql").read_text().splitlines()[1:]
# It matches no row, so only a column that was wrongly thought unread can change an answer.
IDLE_RULE = Rule("idle", RuleKind.AGGREGATE_ONLY, table="orders", sql="status = 'x'", protects=("customer_id", "total"))


@pytest.mark.parametrize("text", QUERIES)
def test_the_rows_are_those_of_plain_duckdb(shop, shop_truth, text):
    expected = unordered(shop_truth(text))
    assert unordered(shop.rows(text)) == expected
    assert unordered(shop.rows(text, policy=Policy(aggregate_only=(IDLE_RULE,)))) == expected


def test_outputs_are_labelled_as_written(shop):
    output = shop.run('SELECT count(*), today(), (SELECT 1 FROM items LIMIT 1), 1 AS "Net Sales" FROM orders')
    labels = ["count(*)", "today()", "(SELECT 1 FROM items LIMIT 1)", "Net Sales"]
    assert [column.name for column in output.columns] == labels


def test_postgresql_gets_the_whole_of_an_interval():
    assert "'1 day 02:00'" in check("SELECT placed_at + INTERVAL '1 day 02:00' AS due FROM orders", "postgres").runnable
