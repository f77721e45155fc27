from datetime import date, timedelta

import pytest

from tests.fixtures.fleet import Chat, teach
from tests.fixtures.sources import make_source

REGIONS = ["North", "North", "North", "South", "South", "West"]
SALES = "sale_id,sold_on,region,channel,amount,rating\n" + "".join(
    f"{n + 1},{date(2025, 1, 1) + timedelta(n)},{REGIONS[n % 6]},{'shop' if n % 6 == 5 else 'web'},"
    f"${10 + n // 31}.50,{[1, 1, 1, 2, 2, 5][n % 6]}\n"
    for n in range(96)
)
KNOWLEDGE = """
tables:
  sales:
    columns:
      amount: {synonyms: [金额]}
      region: {synonyms: [地区], values: {North: [北区]}}
"""
BY_REGION = "SELECT region, {} FROM sales GROUP BY 1"
HEADLINES = {
    "SELECT SUM(amount), COUNT(*) FROM sales": "Total amount is $1,110, number of sales is 96.",
    BY_REGION.format("COUNT(*)"): "North has the highest number of sales, 48. That is 50% of the total.",
    BY_REGION.format("AVG(rating)"): "West has the highest average rating, 5. That is 2.5 times the median, 2.",
    BY_REGION.format("COUNT(*) AS n") + " ORDER BY n LIMIT 2": (
        "West has the lowest number of sales, 16. Next is South, with 32."
    ),
    BY_REGION.format("COUNT(*) AS n") + " ORDER BY n DESC LIMIT 1": "North has the highest number of sales, 48.",
    BY_REGION.format("COUNT(*) AS n") + " ORDER BY n DESC LIMIT 1 OFFSET 1": "South: number of sales is 32.",
    BY_REGION.format("COUNT(*)") + " HAVING COUNT(*) < 40": (
        "Of these 2: South has the highest number of sales, 32. Next is West, with 16."
    ),
    BY_REGION.format("MIN(amount)"): "All 3 have the same lowest amount, $10.50.",
    "SELECT date_trunc('month', sold_on), COUNT(*) FROM sales WHERE sold_on >= '2025-02-01' GROUP BY 1": (
        "Number of sales rose from 28 (Feb 2025) to 31 (Mar 2025). Only partly covered: Apr 2025."
    ),
    "SELECT sale_id, amount FROM sales WHERE sale_id <= 5": "5 sales: 1, 2, 3 and 2 more.",
    "SELECT region, COUNT(*) FROM sales WHERE region = 'East' AND channel = 'web' GROUP BY 1": (
        "No rows match. No row meets this: region is East."
    ),
    "SELECT COUNT(*) FROM sales WHERE region = 'North' AND channel = 'shop'": (
        "Number of sales is 0. Rows that meet the other conditions: 48. None of them meets this: channel is shop."
    ),
    BY_REGION.format("COUNT(*)") + " HAVING COUNT(*) > 99": "No rows match. None meets this: number of sales > 99.",
    "SELECT 'a' AS k, 1 AS v UNION ALL SELECT 'b', 3": "Of these 2: b has the highest v, 3. Next is a, with 1.",
    "SELECT INTERVAL 131 SECOND AS wait": "Wait is 2 min 11 s.",
}


@pytest.fixture
def chat(tenant_admin):
    source = make_source(tenant_admin, {"sales.csv": SALES})
    teach(tenant_admin, source, KNOWLEDGE)
    return Chat.start(tenant_admin, source, "builtin")


def test_a_headline_says_what_the_rows_show_and_no_more(chat):
    assert {query: chat.sql(query)["headline"] for query in HEADLINES} == HEADLINES


def test_a_lock_that_leaves_nothing_is_named(chat):
    chat.lock("sales", "amount > 500")
    assert "lock leaves no rows: amount > 500" in chat.sql(BY_REGION.format("COUNT(*)"))["headline"]


def test_a_headline_is_in_the_language_of_its_question(chat):
    assert chat.ask("各地区的金额")["headline"].startswith("北区的")


def test_only_an_answer_has_a_headline(chat):
    assert chat.sql("SELECT nosuch FROM sales")["headline"] == chat.ask("undo")["headline"] == ""
