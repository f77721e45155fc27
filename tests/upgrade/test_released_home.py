"""What the first release stored opens whole, and work goes on from it."""

import json
from pathlib import Path

import duckdb
import pytest

from tests.fixtures.portal_up import Portal
from tests.upgrade.stored import AS_OF, SALES, SHOPS, Api, read_back

FOLDER = Path(__file__).with_name("format_1")
RECORDED = json.loads((FOLDER / "recorded.json").read_text())
PATHS, SESSIONS = RECORDED["paths"], RECORDED["paths"]["sessions"]
JOINED = "sales JOIN shops USING (shop_id)"


@pytest.fixture(scope="module")
def portal(tmp_path_factory):
    # However old the backup grows, its archived session must not expire.
    portal = Portal(tmp_path_factory.mktemp("released") / "home", PORTAL_RETAIN_SECONDS=str(50 * 365 * 86400))
    portal.run("restore", FOLDER / "backup.tar.gz")
    try:
        portal.start()
        yield portal
    finally:
        portal.stop()


@pytest.fixture(scope="module")
def admin(portal):
    return Api(portal.client(RECORDED["tokens"]["admin"]))


@pytest.fixture(scope="module")
def analyst(portal):
    return Api(portal.client(RECORDED["tokens"]["analyst"]))


@pytest.fixture(scope="module")
def truth(tmp_path_factory):
    database, folder = duckdb.connect(), tmp_path_factory.mktemp("data")
    for name, text in {"sales": SALES, "shops": SHOPS}.items():
        (folder / name).write_text(text)
        database.execute(f"CREATE TABLE {name} AS FROM read_csv(?)", [str(folder / name)])
    return lambda sql: sorted(map(list, database.execute(sql).fetchall()))


def fork(member, session):
    return "sessions/" + member.post(f"{session}/fork")["id"]


def rows(turn):
    assert turn["status"] == "answered", turn
    return sorted(turn["result"]["rows"])


def test_everything_reads_as_it_did(admin, analyst):
    assert read_back(admin, analyst, PATHS) == RECORDED["said"]


def test_a_follow_up_keeps_the_stored_lock_list_and_period(admin, truth):
    leaders = "SELECT shop_id FROM sales WHERE channel = 'web' GROUP BY 1 ORDER BY SUM(amount) DESC LIMIT 2"
    scope = f"channel = 'web' AND month(sold_on) = 6 AND shop_id IN ({leaders})"
    turn = admin.post(f"{fork(admin, SESSIONS['locked'])}/turns", question="By city instead")
    assert rows(turn) == truth(f"SELECT city, SUM(units) FROM {JOINED} WHERE {scope} GROUP BY 1")


def test_a_stored_question_back_can_be_answered(admin, truth):
    turn = admin.post(f"{fork(admin, SESSIONS['asking'])}/turns", question="Just this once")
    assert [row[-1:] for row in rows(turn)] == truth("SELECT SUM(amount) FROM sales WHERE channel = 'phone'")


def test_a_stored_definition_still_holds(admin, truth):
    turn = admin.post(f"{fork(admin, SESSIONS['acting'])}/turns", question="New question: units of large sales")
    assert rows(turn) == truth("SELECT SUM(units) FROM sales WHERE amount > 60")


@pytest.mark.parametrize("name", [name for name in SESSIONS if name not in ("asking", "acting")])
def test_a_stored_session_replays_to_the_same_rows(admin, name):
    def answers(session):
        return [rows(turn) for turn in admin.get(f"{session}/turns")["results"] if turn["result"]]

    replayed = admin.post(f"{SESSIONS[name]}/replay", as_of=AS_OF)["session"]
    assert answers(f"sessions/{replayed['id']}") == answers(SESSIONS[name]) != []


def test_stored_policies_still_bind(analyst):
    turn = analyst.post(f"{fork(analyst, PATHS['filtered'])}/turns", sql="SELECT DISTINCT city, phone FROM shops")
    assert rows(turn) == [["Bergen", "***"]]


def test_a_stored_run_can_be_continued_and_an_open_action_completed(admin, truth):
    session = admin.post(f"{PATHS['run']}/continue")["id"]
    turn = admin.post(f"sessions/{session}/turns", sql="SELECT COUNT(*) FROM sales")
    assert rows(turn) == truth("SELECT COUNT(*) FROM sales WHERE channel = 'web'")
    action = admin.client.patch(f"{PATHS['action']}/", json={"slots": {"budget": 40}}).json()
    assert (action["slots"], action["missing"]) == ({"shop": "Quay", "budget": 40}, [])


def test_a_stored_source_gains_its_meaning(portal, admin):
    portal.run("shell", "--command", "from analytics.sources.tasks import complete_sources; complete_sources()")
    sales = admin.get(f"{PATHS['source']}/cards/sales")
    roles = {column["name"]: column["role"] for column in sales["columns"]}
    assert (sales["things"][0]["name"], roles["amount"], roles["shop_id"]) == ("sale", "amount", "identifier")


def test_a_stored_report_is_a_dashboard_that_can_be_arranged(admin):
    path = PATHS["run"].partition("/runs")[0]
    report = admin.get(path)
    steps = [step["name"] for step in report["steps"]]
    assert [tile["step"] for tile in report["tiles"]] == steps != []
    admin.post(f"{path}/tiles", text="A note.", position=1)
    assert [tile["step"] for tile in admin.get(path)["tiles"]] == ["", *steps]
