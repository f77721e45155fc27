"""A rule means the same on every engine, and a database's own types mean what they do on its server."""

from dataclasses import replace

import pytest

from analytics.curation.grants import save_grant
from analytics.sources.databases import measuring
from analytics.sources.documents import report_of
from knowledge.dictionary import Condition, Rule, RuleKind
from knowledge.policy import Policy
from tests.analytics.engines.test_conformance import ENGINES
from tests.fixtures.databases import connect_source
from tests.fixtures.fleet import Chat, notices, rows, teach

HALVES = Condition("orders", "order_id / 2 = 1.5 OR 6 / (order_id - 1) = 6")  # Orders 3 and 2.


@pytest.fixture(params=ENGINES)
def analysis(request):
    return request.getfixturevalue(request.param)


def test_a_lock_or_row_filter_divides_alike(analysis):
    text = "SELECT order_id FROM orders ORDER BY 1"
    assert analysis.rows(text, locks=(HALVES,)) == [[2], [3]]
    assert analysis.rows(text, policy=Policy(row_filters=(HALVES,))) == [[2], [3]]


def test_a_query_that_computes_a_rule_divides_as_the_rule_does(analysis):
    share = Rule("share", RuleKind.METRIC, table="orders", sql="COUNT(*) / SUM(order_id - 1) * 100")
    even = Rule("even", RuleKind.CONDITION, table="orders", sql="6 % (order_id - 1) = 0")
    analysis.dictionary = replace(analysis.dictionary, rules=(share, even))
    text = "SELECT 100 * (COUNT(*) / SUM(o.order_id - 1)) FROM orders o WHERE order_id IN (1, 5) GROUP BY order_id"
    assert {value for (value,) in analysis.rows(text)} == {None, 25}
    assert analysis.rows(f"SELECT COUNT(*) FROM orders WHERE {even.sql}") == [[4]]


def test_other_divisions_stay_the_servers_own(postgres_shop):
    assert postgres_shop.rows("SELECT order_id / 2 FROM orders WHERE order_id = 3") == [[1]]


def test_a_metric_is_a_fraction_on_live_postgresql(tenant_admin, postgres):
    postgres.run("CREATE TABLE runs (bad int, made int); INSERT INTO runs VALUES (1, 30), (1, 50)")
    source = connect_source(tenant_admin, postgres, "live")
    teach(tenant_admin, source, "rules: [{name: scrap rate, kind: metric, table: runs, sql: SUM(bad) / SUM(made)}]")
    assert rows(Chat.start(tenant_admin, source, "builtin").ask("What is the scrap rate?")) == [[0.025]]


def test_citext_ignores_case_as_on_its_server(tenant_admin, postgres):
    postgres.run("""CREATE EXTENSION citext; CREATE TABLE people (id int, email citext);
                    INSERT INTO people VALUES (1, 'Ann@x.com'), (2, 'ANN@X.COM'), (3, 'bo@x.com')""")
    chat = Chat.start(tenant_admin, connect_source(tenant_admin, postgres, "live"), "builtin")
    assert rows(chat.sql("SELECT email FROM people WHERE id = 1 AND email = 'ann@x.com'")) == [["Ann@x.com"]]
    assert rows(chat.sql("SELECT COUNT(*) FROM people JOIN ctx_table_1 USING (email)")) == [[2]]
    chat.lock("people", "email <> 'ann@x.com'")
    assert rows(chat.sql("SELECT id FROM people")) == [[3]]
    # The extension's schema must not bring in anyone's own function.
    postgres.run("CREATE FUNCTION lower(citext) RETURNS text AS $$ SELECT 'own' $$ LANGUAGE sql")
    refused = chat.sql("SELECT lower(email) FROM people")
    assert (refused["status"], "citext" in refused["message"]) == ("failed", True)


@pytest.mark.parametrize(
    ("server", "setup", "kind"),
    [("postgres", "CREATE EXTENSION citext;", "citext"), ("mysql", "", "varchar(9) COLLATE utf8mb4_general_ci")],
)
def test_a_row_filter_on_an_extract_hides_every_spelling(request, tenant_admin, analyst, server, setup, kind):
    database = request.getfixturevalue(server)
    database.run(f"""{setup} CREATE TABLE staff (id int, team {kind});
                     INSERT INTO staff VALUES (1, 'hr'), (2, 'HR'), (3, 'Ops'), (4, 'OPS'), (5, 'Legal')""")
    source = connect_source(tenant_admin, database, "extract")
    hiding = "team NOT IN ('hr', 'x') AND team NOT LIKE 'leg%'"
    save_grant(tenant_admin, source, analyst, row_filters=[{"table": "staff", "sql": hiding}])
    chat = Chat.start(analyst, source, "builtin")
    assert rows(chat.sql("SELECT id, team FROM staff ORDER BY 1")) == [[3, "Ops"], [4, "OPS"]]
    assert rows(chat.sql("SELECT COUNT(*) FROM staff JOIN ctx_table_1 USING (team) GROUP BY staff.team")) == [[4]]
    assert rows(chat.ask("How many staff are in ops?")) == [[2]]


@pytest.mark.parametrize("mode", ["live", "extract"])
def test_an_enum_keeps_its_order(tenant_admin, postgres, mode):
    postgres.run("""CREATE TYPE level AS ENUM ('low', 'medium', 'high'); CREATE TABLE t (id int, level level);
                    INSERT INTO t VALUES (1, 'high'), (2, 'low'), (3, 'medium'), (4, 'low')""")
    chat = Chat.start(tenant_admin, connect_source(tenant_admin, postgres, mode), "builtin")
    for text in (
        "SELECT max(level), min(level) FILTER (WHERE id <> 2 AND id <> 4) FROM t",
        "SELECT id FROM t WHERE level >= 'medium' AND 'high' > level OR level > 'high' ORDER BY id",
        "SELECT DISTINCT level FROM t ORDER BY level DESC",
        "SELECT level AS l, count(*) FROM t GROUP BY 1 HAVING max(level) BETWEEN 'low' AND 'high' ORDER BY l",
        "SELECT id, max(level) AS top FROM t GROUP BY id ORDER BY 2, 1",
        "SELECT count(*) FROM t a, (SELECT max(level) AS top FROM t) b WHERE a.level < b.top",
    ):
        assert rows(chat.sql(text)) == list(map(list, postgres.run(text))), text
    assert "huge" in chat.sql("SELECT id FROM t WHERE level > 'huge'")["message"]
    chat.lock("t", "level > 'low'")
    assert rows(chat.sql("SELECT id FROM t WHERE level LIKE '%h%' OR id > 2 ORDER BY id")) == [[1], [3]]


@pytest.mark.parametrize("mode", ["live", "extract"])
def test_row_level_security_is_never_silent(tenant_admin, postgres, mode):
    for table in ("closed", "opened"):
        postgres.run(f"CREATE TABLE {table} AS SELECT 1 AS n; ALTER TABLE {table} ENABLE ROW LEVEL SECURITY")
    postgres.run(f"CREATE POLICY analytics ON opened FOR SELECT TO {postgres.name} USING (true)")
    source = connect_source(tenant_admin, postgres, mode)
    closed, opened = (" ".join(table.notes) for table in report_of(source.latest_version()).tables)
    assert ('CREATE POLICY analytics ON "public"."closed"' in closed, "POLICY" in opened) == (True, False)
    chat = Chat.start(tenant_admin, source, "builtin")
    assert "row_security" in notices(chat.sql("SELECT COUNT(*) FROM closed"))
    assert "row_security" not in notices(chat.sql("SELECT COUNT(*) FROM opened"))


@pytest.mark.parametrize(
    ("collation", "matches"), [("utf8mb3_bin", 1), ("latin1_general_cs", 1), ("gbk_chinese_ci", 2)]
)
def test_an_earlier_result_compares_as_its_column_does(tenant_admin, mysql, collation, matches):
    mysql.run(f"CREATE TABLE t (id int, code varchar(9) COLLATE {collation})")
    mysql.run("INSERT INTO t VALUES (1, 'abc'), (2, 'ABC')")
    chat = Chat.start(tenant_admin, connect_source(tenant_admin, mysql, "live"), "builtin")
    chat.sql("SELECT code FROM t WHERE id = 1")
    assert rows(chat.sql("SELECT COUNT(*) FROM t WHERE code IN (SELECT code FROM ctx_table_1)")) == [[matches]]


@pytest.mark.parametrize("mode", ["live", "extract"])
def test_zero_dates_are_null_in_every_computation(tenant_admin, mysql, mode):
    mysql.run("""SET sql_mode = ''; CREATE TABLE t (d date, at timestamp NULL);
                 INSERT INTO t VALUES ('0000-00-00', 0), ('2025-00-00', 0), ('2026-01-02', '2026-01-02')""")
    chat = Chat.start(tenant_admin, connect_source(tenant_admin, mysql, mode), "builtin")
    turn = chat.sql("SELECT min(d), count(d), count(CASE WHEN d < '2026-01-01' THEN 1 END), count(at), max(at) FROM t")
    assert rows(turn)[0][:4] == ["2026-01-02", 1, 0, 1]
    assert turn["result"]["columns"][4]["type"] == "TIMESTAMP WITH TIME ZONE"


@pytest.mark.parametrize("dialect", ["postgres", "mysql"])
def test_a_change_below_a_watermark_is_told(request, tenant_admin, monkeypatch, dialect):
    database = request.getfixturevalue(dialect)
    monkeypatch.setattr(measuring, "MAX_FINGERPRINT_ROWS", 1)
    for table, values in (("small", "(1, 5)"), ("large", "(1, 5), (2, 5)")):
        database.run(f"CREATE TABLE {table} (id int, n int); INSERT INTO {table} VALUES {values}")
    source = connect_source(tenant_admin, database, "live", watermarks={"small": "id", "large": "id"})
    chat = Chat.start(tenant_admin, source, "builtin")
    database.run("INSERT INTO small VALUES (2, 7)")
    assert not notices(chat.sql("SELECT SUM(n) FROM small"))
    database.run("UPDATE small SET n = 6")
    assert "have changed" in chat.sql("SELECT SUM(n) FROM small")["notices"][0]["message"]
    assert notices(chat.sql("SELECT SUM(n) FROM large")) == {"live"}
