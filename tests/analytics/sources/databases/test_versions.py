from datetime import timedelta

import pytest
from django.utils import timezone

from analytics.sources.databases import extract, measuring
from analytics.sources.documents import report_of
from analytics.sources.overview import error_for_manager
from analytics.sources.refreshing import refresh_due_sources
from knowledge.dictionary import Relationship
from knowledge.versions import cards_of
from portal.errors import PortalError
from tests.fixtures.databases import connect_source
from tests.fixtures.fleet import Chat, notices, rows
from tests.fixtures.sources import finish_import, make_version, stored_rows

MODES = ["extract", "live"]
PLANT = """
    CREATE TABLE lines_ (code varchar(9) PRIMARY KEY, site varchar(9));
    CREATE TABLE runs (id int, part int, made_on varchar(9), PRIMARY KEY (id, part),
                       FOREIGN KEY (made_on) REFERENCES lines_ (code));
    CREATE TABLE faults (run int, step int, FOREIGN KEY (run, step) REFERENCES runs (id, part));
    CREATE VIEW sites AS SELECT DISTINCT site FROM lines_;
    INSERT INTO lines_ VALUES ('L1', 'north'), ('L2', 'north');
"""
COMMENTS = {
    "postgres": "COMMENT ON TABLE lines_ IS '产线'; COMMENT ON COLUMN lines_.site IS 'Where it stands'",
    "mysql": "ALTER TABLE lines_ COMMENT '产线', MODIFY site varchar(9) COMMENT 'Where it stands'",
}


def cards(source):
    return {card.name: card for card in cards_of(source.current_version).tables}


@pytest.mark.parametrize("mode", MODES)
def test_comments_and_keys_fill_the_cards(tenant_admin, database, mode):
    database.run(PLANT + COMMENTS[database.dialect])
    source = connect_source(tenant_admin, database, mode)
    found = cards(source)
    assert {name: card.row_count for name, card in found.items()} == {"faults": 0, "lines_": 2, "runs": 0, "sites": 1}
    site = found["lines_"].column("site")
    assert (found["lines_"].description, site.description, site.values) == ("产线", "Where it stands", ("north",))
    assert (found["sites"].description, found["runs"].primary_key) == ("", ("id", "part"))
    assert set(cards_of(source.current_version).relationships) == {
        Relationship("runs", "made_on", "lines_", "code"),
        Relationship.on("faults", "runs", [("run", "id"), ("step", "part")]),
    }
    assert bool(source.current_version.files()) == site.values_complete == (mode == "extract")


@pytest.mark.parametrize("mode", MODES)
def test_awkward_names_other_schemas_and_granted_columns(tenant_admin, postgres, mode):
    postgres.run(f"""
        CREATE SCHEMA hr; CREATE TABLE hr.people (id int PRIMARY KEY, name text, salary int);
        REVOKE SELECT ON hr.people FROM {postgres.name}; GRANT SELECT (id, name) ON hr.people TO {postgres.name};
        CREATE TABLE "订单 ""{{0}}"" 5%" ("Who" int REFERENCES hr.people, "who" text, "a{{}}%s" money);
        CREATE TABLE unwanted (n int);
        INSERT INTO hr.people VALUES (1, 'Ann', 9); INSERT INTO "订单 ""{{0}}"" 5%" VALUES (1, 'x', 2);
    """)
    source = connect_source(tenant_admin, postgres, mode, tables=['订单 "{0}" 5%', "hr.people"])
    assert list(cards(source)) == ['订单 "{0}" 5%', "hr_people"]
    chat = Chat.start(tenant_admin, source, "builtin")
    turn = chat.sql('SELECT * FROM "订单 ""{0}"" 5%" JOIN hr_people ON id = "Who"')
    assert [column["name"] for column in turn["result"]["columns"]] == ["Who", "who_2", "a{}%s", "id", "name"]
    assert rows(turn) == [[1, "x", 2, 1, "Ann"]]


def test_without_a_choice_the_filled_schemas_are_taken(tenant_admin, postgres):
    postgres.run("""CREATE SCHEMA mes; CREATE TABLE mes.runs (day date) PARTITION BY RANGE (day);
                    CREATE TABLE mes.runs_rest PARTITION OF mes.runs DEFAULT""")
    assert list(cards(connect_source(tenant_admin, postgres, "live"))) == ["runs"]
    postgres.run("CREATE SCHEMA erp; CREATE TABLE erp.runs (n int)")
    assert list(cards(connect_source(tenant_admin, postgres, "live"))) == ["erp_runs", "mes_runs"]
    postgres.run("CREATE TABLE erp_runs (n int)")
    with pytest.raises(PortalError, match="same name"):
        connect_source(tenant_admin, postgres, "live", tables=["erp_runs", "erp.runs"])


def test_an_extract_is_one_snapshot(tenant_admin, database, monkeypatch):
    database.run("CREATE TABLE a (n int); CREATE TABLE b (n int)")
    stage = extract.stage

    def stage_and_write(*args):
        staged = stage(*args)
        database.run("INSERT INTO a VALUES (1); INSERT INTO b VALUES (1)")
        return staged

    monkeypatch.setattr(extract, "stage", stage_and_write)
    source = connect_source(tenant_admin, database, "extract")
    assert [stored_rows(source.current_version, name) for name in "ab"] == [[], []]
    assert [len(stored_rows(version, name)) for version in [make_version(source, {})] for name in "ab"] == [2, 2]


def test_a_late_row_decides_a_decimals_size(tenant_admin, postgres):
    postgres.run(
        "CREATE TABLE t AS SELECT 1::numeric AS n FROM generate_series(1, 40000); INSERT INTO t VALUES (0.125)"
    )
    for mode in MODES:
        chat = Chat.start(tenant_admin, connect_source(tenant_admin, postgres, mode), "builtin")
        chat.sql("SELECT n FROM t")
        assert rows(chat.sql("SELECT SUM(n) FROM ctx_table_1")) == [[40_000.125]]


def test_a_failed_refresh_keeps_the_last_version(tenant_admin, postgres, monkeypatch):
    postgres.run("CREATE TABLE t AS SELECT 1 AS n; CREATE VIEW v AS SELECT 1 / n AS m FROM t")
    source = connect_source(tenant_admin, postgres, "extract", tables=["v"])
    postgres.run("UPDATE t SET n = 0")
    assert error_for_manager(source, make_version(source, {})) == "v could not be read. division by zero."
    postgres.run("CREATE OR REPLACE VIEW v AS SELECT 1 AS m FROM pg_sleep(60)")
    monkeypatch.setattr(extract, "SILENCE_SECONDS", 1)
    assert "sent no rows" in make_version(source, {}).error
    monkeypatch.undo()
    postgres.run("DROP VIEW v")
    assert "no table v" in make_version(source, {}).error
    assert stored_rows(source.current_version, "v") == [(1,)]


def test_the_schedule_refreshes_only_what_is_due(tenant_admin, postgres):
    postgres.run("CREATE TABLE t (n int)")
    sources = [connect_source(tenant_admin, postgres, "extract", refresh_minutes=every) for every in (60, 120, None)]
    postgres.run("INSERT INTO t VALUES (1)")
    for source in sources:
        source.versions.update(created_at=timezone.now() - timedelta(minutes=61))
    refresh_due_sources()
    refresh_due_sources()
    assert [source.versions.count() for source in sources] == [2, 1, 1]
    assert stored_rows(finish_import(sources[0]), "t") == [(1,)]


@pytest.mark.parametrize(
    ("dialect", "kind", "values"),
    [
        ("postgres", "bigint", ["1", "2"]),
        ("postgres", "timestamptz", ["'2026-01-01 00:00:00.5+00'", "'2026-01-01 00:00:00.6+00'"]),
        ("mysql", "timestamp(3) null", ["'2026-01-01 00:00:00.5'", "'2026-01-01 00:00:00.6'"]),
        ("mysql", "date", ["'2026-01-01'", "'2026-01-02'"]),
        pytest.param(
            "trino",
            "timestamp(6) with time zone",
            ["TIMESTAMP '2026-01-01 00:00:00.000001 UTC'", "TIMESTAMP '2026-01-01 00:00:00.000002 UTC'"],
            marks=pytest.mark.trino,
        ),
    ],
)
def test_a_watermark_pins_its_table_until_a_refresh(request, tenant_admin, dialect, kind, values):
    database = request.getfixturevalue(dialect)
    tenant_admin.tenant.time_zone = "Asia/Shanghai"
    tenant_admin.tenant.save()

    def append(*marks):
        for table in ("pinned", "free"):
            database.run(f"CREATE TABLE IF NOT EXISTS {table} (mark {kind})")
            database.run(f"INSERT INTO {table} VALUES ({'), ('.join(marks)})")

    append("NULL", values[0])
    source = connect_source(tenant_admin, database, "live", watermarks={"pinned": "mark"})
    chat = Chat.start(tenant_admin, source, "builtin")
    append(values[1])
    pinned, free = (chat.sql(f"SELECT COUNT(*) FROM {table}") for table in ("pinned", "free"))
    assert (rows(pinned), "live" in notices(pinned), rows(free), "live" in notices(free)) == ([[2]], False, [[3]], True)
    make_version(source, {})
    assert rows(chat.sql("SELECT COUNT(*) FROM pinned")) == [[2]]
    assert rows(Chat.start(tenant_admin, source, "builtin").sql("SELECT COUNT(*) FROM pinned")) == [[3]]


def test_a_large_live_table_is_not_described_by_its_first_rows(tenant_admin, database, monkeypatch):
    monkeypatch.setattr(measuring, "SAMPLE_ROWS", 3)
    database.run("""CREATE TABLE t (order_id int, site varchar(9));
                    INSERT INTO t VALUES (1, 'a'), (2, 'a'), (3, 'a'), (3, 'b'), (9, NULL)""")
    card = cards(connect_source(tenant_admin, database, "live"))["t"]
    number, site = card.columns
    assert (card.row_count, card.primary_key, number.unique, number.maximum) == (5, (), False, "9")
    assert (site.values, site.null_share) == (("a", "b"), pytest.approx(0.2))


def test_a_slow_live_table_still_gets_a_card(tenant_admin, postgres, monkeypatch):
    monkeypatch.setattr(measuring, "QUERY_SECONDS", 0.3)
    postgres.run("CREATE VIEW slow AS SELECT 1.5::numeric(3,1) AS n FROM pg_sleep(60)")
    source = connect_source(tenant_admin, postgres, "live")
    card = cards(source)["slow"]
    assert (card.row_count, card.columns[0].type, card.checks) == (None, "DECIMAL(3,1)", ())
    assert "too large or slow" in report_of(source.current_version).tables[0].notes[0]


@pytest.mark.parametrize("change", ["ALTER TABLE t DROP m", "DROP TABLE t"])
def test_a_changed_live_table_asks_for_a_refresh(tenant_admin, database, change):
    database.run("CREATE TABLE t (n int, m int)")
    chat = Chat.start(tenant_admin, connect_source(tenant_admin, database, "live"), "builtin")
    database.run(change)
    turn = chat.sql("SELECT n FROM t")
    assert (turn["status"], "refresh the source" in turn["message"]) == ("failed", True)


def test_a_function_of_the_database_is_out_of_an_analysts_reach(tenant_admin, database):
    body, grant = {
        "postgres": ("LANGUAGE sql AS 'SELECT 7'", "FUNCTION entropy(int)"),
        "mysql": ("DETERMINISTIC RETURN 7", "FUNCTION entropy"),
    }[database.dialect]
    database.run(f"CREATE TABLE t (n int); CREATE FUNCTION entropy(n int) RETURNS int {body}")
    database.run(f"GRANT EXECUTE ON {grant} TO {database.name}")
    chat = Chat.start(tenant_admin, connect_source(tenant_admin, database, "live"), "builtin")
    turn = chat.sql("SELECT entropy(1)")
    assert (turn["status"], "function" in turn["message"], database.name in turn["message"]) == ("failed", True, False)
