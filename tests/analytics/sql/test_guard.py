import pytest

from analytics import sql
from tests.analytics.sql.shop import check

DIALECTS = ["duckdb", "postgres", "mysql", "trino"]


def refusal(text, dialect="duckdb"):
    with pytest.raises(sql.Refusal) as caught:
        check(text, dialect)
    return caught.value


@pytest.mark.parametrize("dialect", DIALECTS)
@pytest.mark.parametrize(
    "text",
    [
        "",
        "-- nothing",
        "DELETE FROM orders",
        "SELECT 1; DROP VIEW orders",
        "EXPLAIN SELECT * FROM orders",
        "WITH d AS (DELETE FROM orders RETURNING *) SELECT * FROM d",
        "WITH d AS (SELECT 1) INSERT INTO orders SELECT * FROM d",
        "SELECT * INTO copied FROM orders",
        "SELECT * FROM orders FOR UPDATE",
        "SELECT * FROM information_schema.tables",
        "SELECT version()",
        "SELECT current_user",
        "SELECT elsewhere.lower('a')",
        "SELECT * FROM elsewhere.orders",
        "SELECT CAST(1 AS some_type)",
        "SELECT ?",
        "SELECT 'unclosed",
        "SELECT '\0'",
        "SELECT '\ud800'",
    ],
)
def test_only_reading_is_allowed_in_any_dialect(text, dialect):
    assert check("SELECT * FROM orders", dialect).lineage.tables == ("orders",)
    assert refusal(text, dialect).message


@pytest.mark.parametrize(
    ("dialect", "text"),
    [
        ("duckdb", "COPY orders TO 'out.csv'"),
        ("duckdb", "WITH c AS (COPY orders TO 'out.csv') SELECT 1"),
        ("duckdb", "SELECT * FROM read_csv('in.csv')"),
        ("duckdb", "SELECT * FROM orders, LATERAL read_text('in.csv')"),
        ("duckdb", 'SELECT * FROM "0.parquet"'),
        ("duckdb", "SELECT * FROM query('SELECT 1')"),
        ("duckdb", "SELECT * FROM query_table('orders')"),
        ("duckdb", "SELECT * FROM histogram(orders, total)"),
        ("duckdb", "SELECT * FROM (SUMMARIZE orders)"),
        ("duckdb", "SELECT * FROM (DESCRIBE orders)"),
        ("duckdb", "SELECT * FROM (SHOW TABLES)"),
        ("duckdb", "SELECT * FROM duckdb_views"),
        ("duckdb", "SELECT stats(total) FROM orders"),
        ("duckdb", "SELECT 'allowed_paths'.current_setting()"),
        ("duckdb", "SELECT \"current_setting\"('allowed_paths')"),
        ("duckdb", "SELECT pg_get_viewdef(1)"),
        ("duckdb", 'SELECT "current_timestamp" FROM range(1)'),
        ("duckdb", "SELECT main.now()"),
        ("postgres", "SELECT pg_sleep(1)"),
        ("postgres", "SELECT query_to_xml('SELECT 1', true, true, '')"),
        ("postgres", "SELECT g.pg_sleep FROM generate_series(1, 2) g"),
        ("postgres", "SELECT (1).pg_sleep"),
        ("postgres", "SELECT 'orders'::regclass"),
        ("postgres", "SELECT 1 OPERATOR(public.+) 1"),
        ("mysql", "SELECT sleep(1)"),
        ("mysql", "SELECT @@datadir"),
        ("mysql", "SELECT @a := 1"),
        ("trino", "SELECT * FROM TABLE(system.query(query => 'SELECT 1'))"),
        ("trino", "SELECT * FROM orders FOR VERSION AS OF 1"),
    ],
)
def test_each_engines_own_ways_out_are_refused(dialect, text):
    assert refusal(text, dialect).message


def test_none_of_the_writers_text_stands_where_a_file_could():
    query = check('WITH RECURSIVE "0.parquet" AS (SELECT 1 UNION SELECT * FROM "0.parquet") FROM "0.parquet"')
    assert 'FROM "0.parquet"' not in query.runnable


def test_comments_are_not_passed_on():
    assert "load_file" not in check("SELECT 1 /*!50000 , load_file('x') */", "mysql").runnable


def test_a_postgres_field_is_quoted_so_that_it_cannot_become_a_call():
    assert 's."PG_SLEEP"' in check('SELECT s.pg_sleep FROM unnest(ARRAY[1]) s("PG_SLEEP")', "postgres").runnable


def test_postgres_columns_that_differ_only_in_case_stay_apart():
    query = check('SELECT n, "N" FROM (SELECT order_id AS "N", order_id AS n FROM orders) o', "postgres")
    assert query.runnable.startswith('SELECT "n", "N" FROM')


def test_a_trino_decimal_keeps_its_fraction():
    assert check("SELECT DECIMAL '-1.5' AS n", "trino").runnable == "SELECT -1.5 AS n"


@pytest.mark.parametrize(
    "text",
    [
        "SELECT '" + "x" * 100_000 + "'",
        "SELECT " + "1," * 20_000 + "1",
        "SELECT " + "(" * 41 + "1" + ")" * 41,
        "SELECT " + "1 + " * 700 + "1",
        "SELECT " + "NOT " * 15_000 + "1",
        "FROM " * 15_000,
        "SELECT 1 FROM orders" + ", orders" * 300,
        "SELECT 1 FROM orders" + " JOIN orders" * 30,
        "SELECT " + "date(" * 35 + "1" + ")" * 35,
        "SELECT name" + "[1]" * 5_000,
    ],
    ids=lambda text: text[:24],
)
def test_input_past_a_limit_is_refused(text):
    assert refusal(text).code == "too_large"


def test_large_ordinary_queries_are_within_the_limits():
    assert check(f"SELECT * FROM orders WHERE order_id IN ({', '.join(map(str, range(5_000)))})").filters
    assert check("SELECT * FROM orders WHERE " + " OR ".join(f"order_id = {n}" for n in range(500))).filters
    assert check(" UNION ALL ".join(f"SELECT {n} FROM orders" for n in range(150))).views


@pytest.mark.parametrize(
    ("text", "code", "offer"),
    [
        ("SELECT * FROM orders WHERE", "syntax", "line 1"),
        ("SELECT * FROM custmers", "unknown_table", "customers"),
        ("SELECT * FROM ctx_table_1", "unknown_table", "ctx_table_1"),
        ("SELECT totl FROM orders", "unknown_column", "total"),
        ("SELECT o.contry FROM orders o, customers", "unknown_column", "o.contry"),
        ("WITH c AS (SELECT name FROM customers) SELECT phone FROM c", "unknown_column", "name"),
        ("SELECT 1 FROM orders JOIN items USING (orderid)", "unknown_column", "order_id"),
        ("SELECT * EXCLUDE (phon) FROM customers", "unknown_column", "phone"),
    ],
)
def test_a_wrong_name_is_refused_with_near_matches(text, code, offer):
    fault = refusal(text)
    assert (fault.code, offer in fault.message) == (code, True)
