import pyarrow as pa
import pytest

from analytics.conversation.workspace import open_workspace
from analytics.curation.grants import save_grant
from analytics.engines import DuckDBEngine
from analytics.engines.value_index import SUFFIX
from analytics.planners import builtin
from analytics.sources.cleanup import remove_unused_files
from analytics.sources.upkeep import complete_version
from knowledge.policy import ColumnRef
from knowledge.values import Closeness, ValueMatch
from sessions_store.models import Session
from tests.fixtures.databases import connect_source
from tests.fixtures.fleet import Chat, rows, teach
from tests.fixtures.sources import make_source

RARE = [
    ("Zéphyr Mills Ltd", "North"),
    ("O'Neill & Sons", "North"),
    ("上海远东商行", "North"),
    ("Zoltan Works", "South"),
]
FIRMS = [*((f"Firm {n}", "North") for n in range(2_100)), *RARE]
CSV = "firm_id,name,area\n" + "".join(f"{n},{name},{area}\n" for n, (name, area) in enumerate(FIRMS))
EXPECTED = {
    "ZÉPHYR MILLS LTD": [("SAME", "Zéphyr Mills Ltd")],
    "oneill sons": [("SAME", "O'Neill & Sons")],
    "firm 2099": [("SAME", "Firm 2099")],
    "上海远东": [("SHORT", "上海远东商行")],
    "zolt": [("PREFIX", "Zoltan Works")],
    "works": [("PREFIX", "Zoltan Works")],
    "Xoltan Works": [("NEAR", "Zoltan Works")],
    "Zoltan Wroks": [("NEAR", "Zoltan Works")],
    "north": [("SAME", "North")],
    "Nobody'; --": [],
}


@pytest.fixture
def firms(tenant_admin):
    return make_source(tenant_admin, {"firms.csv": CSV})


def workspace_of(member, source):
    return open_workspace(member, Session.objects.get(id=Chat.start(member, source, "builtin").id))


def found(workspace, *phrases):
    matches = workspace.find_values(phrases)
    return {phrase: [(match.closeness.name, match.value) for match in matches[phrase]] for phrase in phrases}


@pytest.fixture
def queries(monkeypatch):
    """The SQL that reaches the engine."""
    seen, run = [], DuckDBEngine.run
    monkeypatch.setattr(
        DuckDBEngine, "run", lambda self, query, *a, **k: seen.append(query.sql) or run(self, query, *a, **k)
    )
    return seen


def test_an_index_finds_what_a_scan_does_and_runs_no_query(analyst, firms, queries):
    workspace, expected = workspace_of(analyst, firms), EXPECTED | {"zephyr": [("SHORT", "Zéphyr Mills Ltd")]}
    assert found(workspace, *expected) == expected
    assert len(queries) == 1
    complete_version(firms.current_version_id)
    remove_unused_files()
    assert len(list(firms.folder.rglob(f"*{SUFFIX}"))) == 1
    assert found(workspace, *expected) == expected
    assert len(queries) == 1


def test_a_hidden_value_looks_like_a_missing_one(tenant_admin, analyst, firms, queries):
    complete_version(firms.current_version_id)
    save_grant(tenant_admin, firms, analyst, row_filters=[{"table": "firms", "sql": "area = 'North'"}])
    workspace = workspace_of(analyst, firms)
    assert found(workspace, "north", "zephyr") == {"north": [("SAME", "North")], "zephyr": [("SHORT", RARE[0][0])]}
    work = []
    for phrase in ("Zoltan Works", "Zultan Werks", "South"):
        queries.clear()
        assert found(workspace, phrase) == {phrase: []}
        work.append(len(queries))
    assert work == [1, 1, 1]
    assert builtin.complete("firms called Zol", workspace.context) == []
    assert builtin.complete("firms in Nor", workspace.context) == ["firms in North"]
    assert rows(Chat.start(analyst, firms, "builtin").ask("How many firms are in North?")) == [[2_103]]


def test_a_masked_column_gives_no_values(tenant_admin, analyst, firms):
    complete_version(firms.current_version_id)
    teach(tenant_admin, firms, "tables: {firms: {columns: {name: {mask: true}}}}")
    assert found(workspace_of(analyst, firms), "zoltan", "south") == {"zoltan": [], "south": [("SAME", "South")]}


def test_values_are_found_on_a_live_source(tenant_admin, analyst, database):
    names, areas = zip(*FIRMS, strict=True)
    source = connect_source(tenant_admin, database.load({"firms": pa.table({"name": names, "area": areas})}), "live")
    database.run("INSERT INTO firms VALUES ('Latecomer', 'East')")
    expected = EXPECTED | {"latecomer": [("SAME", "Latecomer")], "east": [("SAME", "East")]}
    assert found(workspace_of(analyst, source), *expected) == expected


def test_a_column_that_is_too_slow_does_not_leave_its_values_to_another_table(tenant_admin, analyst, monkeypatch):
    shops = "shop,area,label\n1,South,Zoltan Works\n2,West,Corner\n"
    workspace = workspace_of(analyst, make_source(tenant_admin, {"firms.csv": CSV, "shops.csv": shops}))
    monkeypatch.setattr("analytics.engines.value_search.TOTAL_SECONDS", 0)
    search = workspace.find_values(["firms", "Zoltan Works"])
    assert search.unsearched == {ColumnRef("firms", "name")}
    assert [(match.closeness.name, match.table) for match in search["Zoltan Works"]] == [("PREFIX", "shops")]
    assert found(workspace, "Zoltan Works") == {"Zoltan Works": [("SAME", "Zoltan Works")]}

    source = make_source(tenant_admin, {"firms.csv": CSV, "shops.csv": shops.replace("label", "name")})
    search = workspace_of(analyst, source).find_values(["zoltan works"], [ColumnRef("firms", "name")])
    assert search["zoltan works"] == [ValueMatch(Closeness.SAME, "firms", "name", "Zoltan Works")]


def test_cards_and_searches_name_nobody_whose_rows_are_for_totals_only(tenant_admin, analyst):
    people = (f"Name{n},user{n}@x.org,{'probation' if n == 17 else 'settled'}\n" for n in range(10, 40))
    source = make_source(tenant_admin, {"staff.csv": "person,email,standing\n" + "".join(people)})
    assert "Name17" in repr(workspace_of(analyst, source).dictionary)
    rule = "{name: hr, kind: aggregate_only, table: staff, sql: standing = 'probation', protects: [person]}"
    teach(tenant_admin, source, f"rules: [{rule}]")
    workspace = workspace_of(analyst, source)
    assert [value in repr(workspace.dictionary) for value in ("Name17", "user17", "settled")] == [False, False, True]
    assert found(workspace, "name17", "name18") == {"name17": [], "name18": [("SAME", "Name18")]}
