import html
import re
import uuid

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from analytics.conversation.sessions import change_session, start_session
from analytics.findings.sharing import share_finding
from analytics.web.sessions import pages, thread
from knowledge.models import Feedback
from sessions_store.lease import hold
from sessions_store.models import Budget, Session
from tests.fixtures.fleet import as_csv, teach, trips
from tests.fixtures.members import new_member
from tests.fixtures.model import Scripted
from tests.fixtures.sources import make_version

BY_SLOT = "SELECT slot, SUM(km) AS km FROM trips GROUP BY slot ORDER BY slot"
READS = [
    "",
    "turns/",
    "memory/",
    "turns/1/sql/",
    "turns/1/prompt/",
    *(f"results/ctx_table_1/{tail}" for tail in ("", "rows/", "export/")),
]
CHANGES = [
    "rename/", "settings/", "replay/", "anchor/", "ask/", "cancel/", "complete/", "locks/", "restore/",
    "turns/1/feedback/", "results/ctx_table_1/chart/", "results/ctx_table_1/name/", "undo/",
    "editor/", "edit/", "results/ctx_table_1/point/follow/", "delete/",
]  # fmt: skip


class Page:
    """What the page of one session sends, as one member."""

    def __init__(self, member, session):
        self.session, self.path, self.client = session, f"/sessions/{session.id}/", Client()
        self.client.force_login(member.user)

    def get(self, tail=""):
        return self.client.get(self.path + tail)

    def text(self, tail=""):
        response = self.get(tail)
        assert response.status_code == 200
        return html.unescape(response.text)

    def post(self, tail, **data):
        return self.client.post(self.path + tail, data, headers={"HX-Request": "true"})

    def follow(self, tail, **data):
        return html.unescape(self.client.get(self.post(tail, **data)["HX-Redirect"]).text)

    def ask(self, text, **data):
        self.session.refresh_from_db()
        response = self.post("ask/", **{"text": text, "key": uuid.uuid4().hex, "seen": self.session.version} | data)
        assert response.status_code == 200, response.text
        return html.unescape(response.text)

    def sql(self, text, **data):
        return self.ask(text, is_sql="on", **data)


@pytest.fixture
def own(session):
    return Page(session.owner, session)


def share(session):
    Session.objects.filter(id=session.id).update(shared=True)


def test_only_the_owner_reads_a_session_until_it_is_shared(own, session, viewer, tenant_admin, outsider):
    own.sql(BY_SLOT)
    colleague, admin, stranger = (Page(member, session) for member in (viewer, tenant_admin, outsider))

    def statuses(page):
        return {page.get(tail).status_code for tail in READS}

    assert [statuses(page) for page in (own, colleague, admin, stranger)] == [{200}, {404}, {404}, {404}]
    share(session)
    assert [statuses(page) for page in (colleague, stranger)] == [{200}, {404}]


def test_a_shared_session_is_read_only(own, session, viewer, tenant_admin):
    own.sql(BY_SLOT)
    own.sql("SELECT 'taken back'")
    own.post("undo/")
    share(session)
    colleague, admin = Page(viewer, session), Page(tenant_admin, session)
    assert {admin.post(tail).status_code for tail in CHANGES} == {404}
    assert 'id="composer"' not in colleague.text()
    assert "taken back" in own.text("memory/?tab=timeline")
    assert "taken back" not in admin.text("memory/?tab=timeline") + admin.text("memory/?tab=drift") + admin.text()
    assert colleague.post("fork/").status_code == 403
    assert 'id="composer"' in admin.follow("fork/")
    assert 404 not in {own.post(tail).status_code for tail in CHANGES}


def test_a_stricter_policy_withholds_an_answer_everywhere(own, tenant_admin, fleet):
    own.sql("SELECT MAX(verdict) AS worst FROM trips WHERE verdict > 'm'")
    assert "punctual" in own.text("results/ctx_table_1/")
    teach(tenant_admin, fleet, "tables: {trips: {columns: {verdict: {mask: true}}}}")
    assert "withheld" in own.text()
    assert "verdict" not in own.text("memory/") + own.text("turns/1/sql/")
    assert {own.get(tail).status_code for tail in READS if "results" in tail} == {403}


def test_a_repeated_request_runs_once(own, session):
    assert "ctx_table_1" in own.sql(BY_SLOT, key="k", seen=0)
    assert "ctx_table_2" not in own.sql(BY_SLOT, key="k", seen=0)
    assert "ctx_table_2" in own.sql("SELECT 1", key="k", seen=0)
    assert session.turns.count() == 2


def test_a_page_that_missed_a_change_is_redrawn(own):
    own.sql(BY_SLOT)
    assert 'id="turn-1"' not in own.sql("SELECT 1")
    assert 'id="turn-1"' in own.sql("SELECT 2", seen=0)


def test_a_page_loaded_during_a_turn_waits_for_it(own, session):
    with hold(session):
        assert "every 2s" in own.text()
        assert own.get("wait/").status_code == 204
    assert own.get("wait/").url == own.path


@pytest.mark.parametrize(
    ("tail", "data", "message"),
    [
        ("ask/", {"text": " ", "key": "k", "seen": 0}, "Type a question"),
        ("ask/", {"text": "a\0b", "key": "k", "seen": 0}, "Null characters"),
        ("locks/", {"table": "trips", "sql": "colour = 1"}, "colour"),
        ("restore/", {"version": 10**30}, "no version"),
        ("replay/", {"as_of": "soon"}, "As of"),
        ("rename/", {"title": "x" * 201}, "at most 200"),
        ("undo/", {}, "nothing to undo"),
    ],
)
def test_a_mistake_is_named(own, tail, data, message):
    response = own.post(tail, **data)
    assert response["HX-Retarget"] == "#toasts"
    assert message in response.text


def test_a_session_starts_with_the_chosen_settings(client, analyst, viewer, fleet):
    analyst.tenant.time_zone = "Asia/Shanghai"
    analyst.tenant.save()
    sent = {"source": fleet.id, "planner": "builtin", "budget": 4096, "as_of": "2026-02-01T08:00"}
    client.force_login(viewer.user)
    assert client.post("/sessions/", sent).status_code == 403
    client.force_login(analyst.user)
    assert "2026-02-01 08:00" in client.get(client.post("/sessions/", sent).url + "memory/").text
    started = analyst.sessions.get()
    assert (started.planner, started.budget, started.as_of.isoformat()) == (
        "builtin",
        4096,
        "2026-02-01T00:00:00+00:00",
    )


def test_sessions_are_searched_renamed_and_deleted(own, session, monkeypatch):
    monkeypatch.setattr(pages, "PAGE_SESSIONS", 2)
    own.post("rename/", title="Night Vans 夜间")
    for title in ("Day vans", "Depots"):
        change_session(session.owner, start_session(session.owner, session.source), title=title)

    def found(**data):
        return re.findall('title="(.+?)"', own.client.post("/sessions/list/", data).text)

    assert found() == ["Depots", "Day vans"]
    assert found(page=2) == ["Depots", "Day vans", "Night Vans 夜间"]
    assert found(words="VANS 夜") == ["Night Vans 夜间"]
    own.post("delete/")
    assert found(words="vans") == ["Day vans"]


def test_pages_take_no_more_queries_as_they_grow(own, session, monkeypatch):
    monkeypatch.setattr(thread, "PAGE_TURNS", 4)

    def queries(tail):
        own.text(tail)
        with CaptureQueriesContext(connection) as captured:
            own.text(tail)
        return len(captured)

    tails = ("", "memory/", "memory/?tab=timeline", "memory/?tab=drift")
    own.sql(BY_SLOT)
    before = list(map(queries, tails))
    for number in range(3):
        own.sql(f"SELECT km + {number} FROM ctx_table_1")
        share(start_session(new_member(session.owner.tenant, "analyst"), session.source))
    assert list(map(queries, tails)) == before
    own.sql("SELECT 5")
    assert re.findall(r'<article id="turn-(\d+)', own.text()) == ["2", "3", "4", "5"]
    assert re.findall(r'<article id="turn-(\d+)', own.text("turns/?before=2")) == ["1"]


def test_a_stale_session_continues_on_the_new_data(own, fleet):
    own.sql("SELECT trip_id FROM trips")
    assert "Continue on the new data" not in own.text()
    make_version(fleet, {"trips.csv": as_csv(trips(70))})
    assert "Continue on the new data" in own.text()
    assert "Continue on the new data" in own.sql("SELECT 1")
    continued = own.follow("replay/")
    assert "60 before, 70 now" in continued
    assert "Continue on the new data" not in continued


def test_a_window_past_the_data_can_be_anchored_at_its_end(analyst, session):
    today = Page(analyst, start_session(analyst, session.source))
    assert "Count from the data's end" in today.sql("SELECT * FROM trips WHERE left_at > now() - INTERVAL 7 DAY")
    assert "0 before, 7 now" in today.follow("anchor/")


def test_a_scope_that_was_not_understood_shows_until_it_is_lifted(own):
    own.ask("From now on only purple wombats")
    assert "purple wombats" in own.text("memory/")
    own.post("locks/unresolved/lift/")
    assert "purple wombats" not in own.text("memory/")


def test_a_chart_changes_without_a_query_and_stays_changed(own, session):
    own.sql(BY_SLOT)
    assert '"kind": "bar"' in own.text("results/ctx_table_1/")
    own.ask("make it a pie chart")
    assert '"kind": "pie"' in own.text("results/ctx_table_1/")
    own.post("results/ctx_table_1/chart/", kind="table")
    assert "result-chart" not in own.text("results/ctx_table_1/")
    assert session.results.count() == 1


def test_results_are_listed_by_name_and_origin(own):
    own.sql(BY_SLOT)
    own.sql("SELECT MAX(km) FROM ctx_table_1")
    assert "slot totals" in own.post("results/ctx_table_1/name/", label="slot totals").text
    listed = re.findall("(?:from )?slot totals|from trips", own.text("memory/"))
    assert listed == ["from slot totals", "slot totals", "from trips"]


def test_a_finding_that_a_question_copies_in_is_shown_at_once(own, session, tenant, fleet):
    own.sql("SELECT van_id FROM vans WHERE depot = 'N01'")
    session.refresh_from_db()
    share_finding(session.owner, session, "ctx_table_1", "watch list", "These wear fast.")
    colleague = new_member(tenant, "analyst")
    shown = Page(colleague, start_session(colleague, fleet)).ask("Total km of the watch list?")
    assert re.findall(r'<article id="turn-(\d)"', shown) == ["1", "2"]


def test_the_settings_dialog_keeps_a_change_made_since_it_was_opened(own, session):
    opened = {"initial-planner": session.planner, "initial-budget": session.budget}
    assert all(f'name="{name}"' in own.text() for name in opened)
    change_session(session.owner, session, planner="builtin")
    own.post("settings/", planner=opened["initial-planner"], budget=max(Budget.values), **opened)
    assert Session.objects.values_list("planner", "budget").get() == ("builtin", max(Budget.values))
    assert "someone changed" in own.post("settings/", planner="model", budget=session.budget, **opened).text
    assert "valid choice" in own.post("settings/", planner="auto", budget=5).text


def test_a_copy_is_told_from_its_original_by_its_title(own, session):
    own.ask("How many trips?")
    own.post("fork/")
    assert {each.title for each in Session.objects.all()} == {"How many trips?", "Copy of How many trips?"}


def test_an_answer_shows_its_rule_and_can_be_marked_or_corrected(own):
    assert "Speed is km an hour." in own.ask("speed by slot")
    own.post("turns/1/feedback/")
    assert not Feedback.objects.get().corrected
    own.post("turns/1/feedback/", corrected_sql=BY_SLOT)
    assert Feedback.objects.get().sql == BY_SLOT


def test_the_page_shows_what_the_model_saw_and_what_it_cost(own, model):
    model.will_say(Scripted(BY_SLOT, usage={"prompt_tokens": 1200, "completion_tokens": 34, "total_tokens": 1234}))
    assert "What the model saw" in own.ask("Is it quieter after dark?")
    assert "Is it quieter after dark?" in own.text("turns/1/prompt/")
    assert "1,234" in own.text("memory/")


def test_any_type_of_value_is_shown_sorted_and_exported(own):
    values = (
        "NULL", "'nan'::DOUBLE", "1e308", "170141183460469231731687303715884105727::HUGEINT", "0.1::FLOAT",
        "'infinity'::DATE", "'0001-01-01'::TIMESTAMP", "now()", "'24:00'::TIME", "INTERVAL 1 MONTH",
        "'00000000-0000-0000-0000-000000000001'::UUID",
        "[1, NULL]", "{'a': 1}", "'\\xff'::BLOB", "true",
    )  # fmt: skip
    for number, value in enumerate(values, 1):
        own.sql(f"SELECT n, CASE WHEN n < 3 THEN {value} END AS v, n * 1.5 AS m FROM (VALUES (1), (2), (3)) AS t(n)")
        for tail in ("", "?kind=line", "rows/?sort=2", "export/?as=xlsx"):
            assert own.get(f"results/ctx_table_{number}/{tail}").status_code == 200, (value, tail)
        assert own.get(f"results/ctx_table_{number}/export/").getvalue().count(b"\n") == 4


def test_the_chart_library_is_served_from_its_package(own):
    [address] = re.findall('name="plotly-script" content="(.+?)"', own.text())
    assert b"plotly.js v" in next(own.client.get(address).streaming_content)
