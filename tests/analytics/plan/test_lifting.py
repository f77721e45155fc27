"""A plan that is lifted from SQL gives that SQL's rows. Where none would, there is none."""

from dataclasses import replace

import pytest

from analytics.plan import algebra as a
from analytics.plan import compile_plan, from_sql, plan_of, validate
from knowledge.language.periods import units_back
from tests.analytics.plan import shop
from tests.analytics.plan.generated import Generator

JOINED = "FROM orders o JOIN customers c ON c.id = o.customer_id"
EVERYWHERE = [
    "SELECT channel, sum(freight) AS total, count(*) FROM orders GROUP BY channel ORDER BY total DESC, channel LIMIT 3",
    "SELECT channel, freight, id FROM orders WHERE channel <> 'web' OR freight IS NULL ORDER BY 2, 3 LIMIT 9 OFFSET 2",
    "SELECT * FROM customers WHERE city NOT IN ('kyoto') AND age BETWEEN 20 AND 60",
    f"SELECT c.city, sum(c.credit), avg(age), max(age), count(DISTINCT c.id) {JOINED} GROUP BY 1 HAVING count(*) > 2",
    "SELECT city, count(*) FROM customers c JOIN orders o ON c.id = o.customer_id WHERE freight > 0 GROUP BY city",
    "SELECT city, count(*) FROM orders o LEFT JOIN customers c ON c.id = o.customer_id GROUP BY city",
    f"SELECT city, sum(freight) AS freight {JOINED} GROUP BY c.id, city ORDER BY freight DESC, c.id LIMIT 4",
    "SELECT count(*), product, sum(postage) FROM items GROUP BY product",
    "SELECT DISTINCT channel FROM orders WHERE placed >= DATE '2025-02-01' AND placed < DATE '2025-04-01' ORDER BY 1",
    "SELECT count(*) FROM orders WHERE CAST(placed AS DATE) BETWEEN DATE '2025-02-03' AND DATE '2025-03-05'",
    "SELECT count(*) FROM orders WHERE placed <= DATE '2025-03-05' AND extract(year FROM placed) = 2025",
    "SELECT count(*) FROM orders WHERE placed >= current_date - INTERVAL '40' DAY",
    "SELECT extract(month FROM placed) AS m, sum(CASE WHEN channel = 'web' THEN 1 ELSE 0 END) FROM orders GROUP BY 1",
    "SELECT id FROM orders WHERE freight > (SELECT avg(freight) FROM orders) AND lower(channel) LIKE '%e%'",
    "SELECT id FROM orders WHERE NOT (channel = 'web' AND freight > 2) AND channel LIKE 'p%'",
    "SELECT id FROM customers WHERE id IN (SELECT customer_id FROM orders WHERE channel = 'phone')",
    "WITH t AS (SELECT order_id, sum(quantity * price) AS total FROM items GROUP BY 1) SELECT max(total) FROM t",
    "SELECT channel, count(*) AS n, rank() OVER (ORDER BY count(*) DESC) AS place FROM orders GROUP BY channel",
    "SELECT channel, 100 * sum(freight) / nullif(count(freight), 0) FROM orders GROUP BY channel",
]
ON_DUCKDB = [
    "SELECT date_trunc('month', placed) AS month, round(avg(freight), 1) FROM orders GROUP BY ALL ORDER BY month",
    "SELECT date_trunc('quarter', joined), count(*) FROM customers GROUP BY 1",
    "SELECT strftime(placed, '%Y-%m') AS ym, median(freight), mode(id) > 0 FROM orders GROUP BY ym",
    "SELECT city, sum(age) FILTER (WHERE credit > 100), count(*) FILTER (WHERE credit < 0) FROM customers GROUP BY 1",
    "SELECT channel, id FROM orders QUALIFY row_number() OVER (PARTITION BY channel ORDER BY id DESC) = 1",
]
INEXACT = [
    "SELECT c.id, count(o.id) FROM customers c LEFT JOIN orders o ON c.id = o.customer_id GROUP BY 1",
    "SELECT maker, count(*) FROM items JOIN products ON name = product GROUP BY 1",
    "SELECT count(*) FROM orders o JOIN customers c ON c.id = o.id",
    f"SELECT count(*) {JOINED} AND c.age > 30",
    "SELECT id FROM customers WHERE id NOT IN (SELECT customer_id FROM orders)",
    "SELECT id FROM customers c WHERE age > (SELECT avg(age) FROM customers WHERE city = c.city)",
    "SELECT channel, count(*) FROM orders GROUP BY ROLLUP (channel)",
    "SELECT channel, count(*) FROM orders GROUP BY 1 LIMIT 1",
    "SELECT channel, sum(count(*)) OVER () FROM orders GROUP BY 1 HAVING count(*) > 5",
    "SELECT id, sum(freight) OVER (ORDER BY id ROWS 2 PRECEDING) FROM orders",
    "SELECT id FROM orders UNION SELECT id FROM customers",
    "SELECT id FROM orders USING SAMPLE 5",
    "SELECT * EXCLUDE (id) FROM orders",
    "SELECT 1",
]


def assert_same_rows(run, sql):
    expected = run.sql(sql)
    result = list(run.analysis.results.values())[-1]
    plan = plan_of(result, run.context)
    assert plan, sql
    assert expected, sql
    arrange = list if "ORDER BY" in sql.rpartition(")")[2] else lambda rows: sorted(rows, key=lambda row: repr(row[:2]))
    assert arrange(run(plan)) == [pytest.approx(row, abs=1e-4) for row in arrange(expected)], sql
    assert compile_plan(plan, run.context).names == tuple(column.name for column in result.columns)


def test_a_lifted_plan_gives_the_same_rows(run_anywhere):
    for sql in EVERYWHERE:
        assert_same_rows(run_anywhere, sql)


@pytest.mark.parametrize("sql", ON_DUCKDB)
def test_duckdb_s_own_forms_are_lifted(run, sql):
    assert_same_rows(run, sql)


@pytest.mark.parametrize("sql", INEXACT)
def test_what_no_plan_means_exactly_is_not_lifted(run, sql):
    run.sql(sql)
    assert from_sql(sql, shop.CONTEXT) is None


def test_whatever_is_lifted_from_a_generated_plan_s_sql_gives_its_rows(run):
    plans = (plan for seed in range(100, 250) if not validate(plan := Generator(seed).plan(), run.context))
    lifted = [(plan, again) for plan in plans if (again := from_sql(compile_plan(plan, run.context).sql, run.context))]
    assert len(lifted) > 15
    for plan, again in lifted:
        assert run(again) == [pytest.approx(row) for row in run(plan)]


def test_whole_numbers_divide_differently_on_postgresql():
    sql = "SELECT sum(quantity) / count(*) FROM items"
    assert from_sql(sql, shop.CONTEXT)
    assert from_sql(sql, shop.context_in("postgres")) is None


def test_a_result_that_divided_by_zero_has_no_plan(run):
    rows = run.sql("SELECT price / quantity FROM items WHERE quantity = 0 AND price > 0")
    result = replace(run.analysis.results["ctx_table_1"], sample=tuple(map(tuple, rows)))
    assert plan_of(result, run.context) is None


def test_a_lifted_plan_is_as_plain_as_one_made_from_words():
    sql = """SELECT channel, sum(freight) FROM orders WHERE channel IN ('web', 'phone')
        AND placed >= date_trunc('month', now()) - INTERVAL 1 MONTH AND placed < date_trunc('month', now())
        GROUP BY 1"""
    last_month = replace(units_back(1, "month"), unit=None)
    assert from_sql(sql, shop.CONTEXT) == a.Plan(
        where=(a.Among(shop.CHANNEL, ("web", "phone")), a.During(shop.PLACED, (last_month,))),
        by=(shop.CHANNEL,),
        show=(a.Aggregate("sum", shop.FREIGHT),),
    )
