"""A value is the same in an extract, in a live result, and in that result when it is sent back to the server."""

from collections import Counter

import pytest

from analytics.sources.databases.connections import create_database_source
from analytics.sources.documents import report_of
from knowledge.versions import cards_of
from tests.fixtures.databases import connect_source
from tests.fixtures.fleet import Chat
from tests.fixtures.sources import finish_import, stored_rows

ZONED = "TIMESTAMP WITH TIME ZONE"
# The server's type and literal; DuckDB's type, and the value in a tenant at UTC+8.
CASES = {
    "postgres": [
        ("bigint", "9007199254740993", "BIGINT", "9007199254740993"),
        ("numeric(12,2)", "-1234.5", "DECIMAL(12,2)", -1234.5),
        ("numeric", "12345678901234567890.123456789", "DECIMAL(38,9)", "12345678901234567890.123456789"),
        ("numeric(38,18)", "1.000000000000000001", "DECIMAL(38,18)", "1.000000000000000001"),
        ("numeric(5,-2)", "1200", "DECIMAL(18,0)", 1200),
        ("money", "12.34", "DECIMAL(18,2)", 12.34),
        ("positive", "1.5", "DECIMAL(4,1)", 1.5),
        ("real", "0.1", "FLOAT", 0.1),
        ("float8", "0.30000000000000004", "DOUBLE", 0.30000000000000004),
        ("float8", "'-Infinity'", "DOUBLE", "-Infinity"),
        ("bool", "false", "BOOLEAN", False),
        ("text", r"E'it''s \\ \"100%\" $1\n夜班😀'", "VARCHAR", 'it\'s \\ "100%" $1\n夜班😀'),
        ("text", "''", "VARCHAR", ""),
        ("text", "'NULL'", "VARCHAR", "NULL"),
        ("char(5)", "'007'", "VARCHAR", "007"),
        ("mood", "'calm'", "VARCHAR", "calm"),
        ("int4range", "'[1,5)'", "VARCHAR", "[1,5)"),
        ("date", "'infinity'", "DATE", "infinity"),
        ("time", "'23:59:59.5'", "TIME", "23:59:59.500000"),
        ("timestamp", "'2026-03-04 05:06:07.000008'", "TIMESTAMP", "2026-03-04T05:06:07.000008"),
        ("timestamptz", "'2026-03-04 20:00+00'", ZONED, "2026-03-05T04:00:00+08:00"),
        ("interval", "'1 year 2 days 03:00:00.5'", "INTERVAL", "P1Y2DT3H0.5S"),
        ("uuid", "'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11'", "UUID", "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11"),
        ("jsonb", """'{"a": [1]}'""", "JSON", '{"a": [1]}'),
        ("bytea", r"'\x00ff'", "BLOB", r"\x00ff"),
        ("int[]", "'{1,NULL}'", "INTEGER[]", [1, None]),
        ("text[]", "ARRAY['a,b', 'it''s', '[']", "VARCHAR[]", ["a,b", "it's", "["]),
        ("mood[]", "'{calm}'", "VARCHAR[]", ["calm"]),
    ],
    "mysql": [
        ("bigint unsigned", "18446744073709551615", "UBIGINT", "18446744073709551615"),
        ("int(5) zerofill", "42", "UINTEGER", 42),
        ("tinyint(1)", "5", "TINYINT", 5),
        ("bit(9)", "257", "UBIGINT", 257),
        ("year", "2026", "SMALLINT", 2026),
        ("decimal(12,2)", "-1234.5", "DECIMAL(12,2)", -1234.5),
        ("decimal(4,4) unsigned", "0.9999", "DECIMAL(4,4)", 0.9999),
        ("decimal(65,30)", "123456789012.5", "DECIMAL(18,1)", 123456789012.5),
        ("float", "0.1", "FLOAT", 0.1),
        ("double", "0.30000000000000004", "DOUBLE", 0.30000000000000004),
        ("text", r"""'it''s \\ "100%"\n夜班😀'""", "VARCHAR", 'it\'s \\ "100%"\n夜班😀'),
        ("varchar(9) character set gbk", "'夜班'", "VARCHAR", "夜班"),
        ("varchar(9) collate utf8mb4_bin", "'null'", "VARCHAR", "null"),
        ("enum('calm')", "'calm'", "VARCHAR", "calm"),
        ("point", "POINT(1, 2)", "VARCHAR", "POINT(1 2)"),
        ("date", "'2026-03-04'", "DATE", "2026-03-04"),
        ("time(1)", "'23:59:59.5'", "TIME", "23:59:59.500000"),
        ("datetime(6)", "'2026-03-04 05:06:07.000008'", "TIMESTAMP", "2026-03-04T05:06:07.000008"),
        ("timestamp null", "FROM_UNIXTIME(1772654400)", ZONED, "2026-03-05T04:00:00+08:00"),
        ("varbinary(4)", "X'00ff'", "BLOB", r"\x00ff"),
    ],
    "trino": [
        ("bigint", "9007199254740993", "BIGINT", "9007199254740993"),
        ("decimal(38,18)", "1.000000000000000001", "DECIMAL(38,18)", "1.000000000000000001"),
        ("real", "REAL '0.1'", "FLOAT", 0.1),
        ("double", "-infinity()", "DOUBLE", "-Infinity"),
        ("boolean", "false", "BOOLEAN", False),
        ("varchar", "'it''s \\ \"100%\" ?\n夜班😀'", "VARCHAR", 'it\'s \\ "100%" ?\n夜班😀'),
        ("char(5)", "'007'", "VARCHAR", "007"),
        ("date", "DATE '2026-03-04'", "DATE", "2026-03-04"),
        ("time(1)", "TIME '23:59:59.5'", "TIME", "23:59:59.500000"),
        ("timestamp(6)", "TIMESTAMP '2026-03-04 05:06:07.000008'", "TIMESTAMP", "2026-03-04T05:06:07.000008"),
        ("timestamp with time zone", "TIMESTAMP '2026-03-04 21:00 +01:00'", ZONED, "2026-03-05T04:00:00+08:00"),
        ("interval day to second", "INTERVAL '-2 03:00:00.5' DAY TO SECOND", "INTERVAL", "P-2DT-3H-0.5S"),
        ("interval year to month", "INTERVAL '1-2' YEAR TO MONTH", "INTERVAL", "P1Y2M"),
        ("uuid", "UUID 'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11'", "UUID", "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11"),
        ("varbinary", "X'00ff'", "BLOB", r"\x00ff"),
        ("array(integer)", "ARRAY[1, NULL]", "INTEGER[]", [1, None]),
        ("map(varchar, integer)", "MAP(ARRAY['a'], ARRAY[1])", "JSON", '{"a":1}'),
    ],
}


def chat_on(admin, database, mode, zone="Asia/Shanghai"):
    admin.tenant.time_zone = zone
    admin.tenant.save()
    return Chat.start(admin, connect_source(admin, database, mode), "builtin")


def result_of(turn):
    assert turn["status"] == "answered", turn["message"]
    return [column["type"] for column in turn["result"]["columns"]], turn["result"]["rows"]


@pytest.mark.parametrize(
    ("dialect", "mode"),
    [
        *((dialect, mode) for dialect in ("postgres", "mysql") for mode in ("extract", "live")),
        pytest.param("trino", "live", marks=pytest.mark.trino),
    ],
)
def test_types_and_values_arrive_exact(request, tenant_admin, dialect, mode):
    database, (declared, literals, types, values) = request.getfixturevalue(dialect), zip(*CASES[dialect], strict=True)
    if dialect == "postgres":
        database.run("CREATE TYPE mood AS ENUM ('calm'); CREATE DOMAIN positive AS numeric(4,1)")
    database.run(f"CREATE TABLE t (n integer, {', '.join(f'c{n} {kind}' for n, kind in enumerate(declared))})")
    database.run(f"INSERT INTO t VALUES (1, {', '.join(literals)})")
    database.run("INSERT INTO t (n) VALUES (2)")
    chat = chat_on(tenant_admin, database, mode)
    expected = ["INTEGER", *types], [[1, *values], [2, *[None] * len(values)]]
    assert result_of(chat.sql("SELECT * FROM t ORDER BY n")) == expected
    assert result_of(chat.sql("SELECT * FROM ctx_table_1 ORDER BY n"))[1] == expected[1]
    assert result_of(chat.sql("SELECT * FROM t WHERE n = 0"))[1] == []


def test_what_no_type_can_hold_is_kept_as_text_and_reported(tenant_admin, postgres):
    postgres.run(f"""
        CREATE TABLE t (huge numeric, gap interval, grid int[], rate numeric(4,1), old date);
        INSERT INTO t VALUES ({"9" * 40}, '-1 day', '{{{{1}},{{2}}}}', 'NaN', '0044-03-15 BC');
        INSERT INTO t (huge, rate) VALUES (1, 1.5)
    """)
    version = connect_source(tenant_admin, postgres, "extract").current_version
    huge, gap, grid, rate, old = cards_of(version).tables[0].columns
    assert (huge.values, gap.values, grid.type) == (("1", "9" * 40), ("-1 days",), "VARCHAR")
    assert (rate.type, rate.minimum, old.minimum) == ("DOUBLE", "1.5", "0044-03-15 (BC)")
    assert [note.split("”")[0] for note in report_of(version).tables[0].notes] == ["“huge", "“gap", "“grid"]


def test_mysqls_zero_dates_floats_and_long_times(tenant_admin, mysql):
    mysql.run("""SET sql_mode = ''; CREATE TABLE t (d date, f float, span time);
                 INSERT INTO t VALUES ('0000-00-00', 16777216, '30:00:01'), ('2026-01-02', 1, NULL)""")
    version = connect_source(tenant_admin, mysql, "extract").current_version
    day, number, span = cards_of(version).tables[0].columns
    assert (day.type, day.null_share, number.maximum, span.type) == ("DATE", 0.5, "16777216.0", "INTERVAL")
    assert report_of(version).tables[0].notes == ["In “d”, dates such as 0000-00-00 are read as empty (1)."]
    chat = chat_on(tenant_admin, mysql, "live")
    chat.sql("SELECT TIMEDIFF('00:00:00', span) AS back FROM t WHERE f > 1")
    assert result_of(chat.sql("SELECT * FROM ctx_table_1")) == (["INTERVAL"], [["PT-30H-1S"]])


def test_a_quotient_is_a_double_and_a_sum_stays_exact(tenant_admin, database):
    database.run("CREATE TABLE t (n int, coins decimal(30,18)); INSERT INTO t VALUES (1, 1.000000000000000001), (0, 1)")
    database.run("INSERT INTO t VALUES (0, 1)")
    chat, inner = chat_on(tenant_admin, database, "live"), "SELECT AVG(n) AS mean, SUM(coins) AS total FROM t"
    for sql in (inner, f"SELECT * FROM ({inner}) s", f"WITH s AS ({inner}) SELECT mean AS m, total FROM s"):
        assert result_of(chat.sql(sql)) == (["DOUBLE", "DECIMAL(38,18)"], [[1 / 3, "3.000000000000000001"]])


def test_text_in_an_earlier_result_compares_as_its_column_does(tenant_admin, mysql):
    mysql.run("CREATE TABLE t (code varchar(9) COLLATE utf8mb4_unicode_ci); INSERT INTO t VALUES ('ab'), ('AB'), ('c')")
    chat = chat_on(tenant_admin, mysql, "live")
    chat.sql("SELECT code, UPPER(code) AS big FROM t GROUP BY code HAVING COUNT(*) > 1")
    sql = "SELECT COUNT(*) FROM t JOIN ctx_table_1 r ON t.code = r.code AND t.code = r.big"
    assert result_of(chat.sql(sql))[1] == [[2]]


def test_mysql_without_time_zones_reads_no_instant_an_hour_out(tenant_admin, mysql):
    mysql.run("CREATE TABLE t (local_at datetime, seen_at timestamp)")
    chat = chat_on(tenant_admin, mysql, "live", "Europe/Berlin")
    assert chat.sql("SELECT local_at FROM t")["status"] == "answered"
    assert "mysql_tzinfo_to_sql" in chat.sql("SELECT seen_at FROM t")["message"]


def test_awkward_texts_survive_postgresqls_bulk_copy(tenant_admin, postgres):
    texts = ["\ufeffmarked", None, "", "NULL", "\\.", 'a "b",\r\nc\r', " ", "\n", None]
    values = ", ".join("(NULL)" if text is None else f"('{text}')" for text in texts)
    postgres.run(f"CREATE TABLE t (text text); INSERT INTO t VALUES {values}")
    version = connect_source(tenant_admin, postgres, "extract").current_version
    assert Counter(text for (text,) in stored_rows(version, "t")) == Counter(texts)


def test_a_fault_in_the_middle_of_a_bulk_copy_fails_the_extract(tenant_admin, postgres):
    postgres.run("CREATE VIEW t AS SELECT 1 / (9000 - n) AS ratio FROM generate_series(1, 9000) n")
    source = create_database_source(tenant_admin, "Broken", postgres.url, "extract")
    assert "division by zero" in finish_import(source).error
