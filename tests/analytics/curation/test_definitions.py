import pytest
from playwright.sync_api import expect
from rest_framework.test import APIClient

from analytics.conversation.edits import editing, with_definition
from analytics.curation import teaching
from knowledge.dictionary import Rule, RuleKind
from knowledge.versions import current_dictionary
from portal.tenancy.tokens import issue_token
from sessions_store.models import Session
from tests.fixtures.fleet import Chat, notices, rows, teach, trips
from tests.fixtures.members import api_client

PACE = "pace means km / minutes"
KEEP_PACE = "Keep “pace” for the team"


@pytest.fixture
def managers_chat(tenant_admin, fleet):
    return Chat.start(tenant_admin, fleet, "builtin")


def known(source):
    source.refresh_from_db()
    return current_dictionary(source)


def settle(member, chat, rule):
    with editing(member, Session.objects.get(id=chat.id)) as edit:
        edit.apply(*with_definition(edit.workspace, rule))


def test_kept_terms_answer_a_colleagues_questions(managers_chat, analyst, fleet):
    for definition in (PACE, "mileage means km", "长途是指里程大于20", "slack means minutes - km"):
        [offer] = managers_chat.ask(definition)["choices"]
        assert managers_chat.ask(offer)["status"] == "noted"

    dictionary = known(fleet)
    assert [dictionary.rule(name).kind for name in ("pace", "长途", "slack")] == ["metric", "condition", "note"]
    assert "mileage" in dictionary.table("trips").column("km").synonyms
    km, minutes = (sum(trip[column] for trip in trips()) for column in ("km", "minutes"))
    for question, expected in {
        "What is the pace?": km / minutes,
        "Total mileage": km,
        "Total slack": minutes - km,
        "长途行程有多少？": sum(trip["km"] > 20 for trip in trips()),
    }.items():
        assert rows(Chat.start(analyst, fleet, "builtin").ask(question)) == [[pytest.approx(expected)]]


def test_a_chosen_reading_is_offered_with_its_answer(managers_chat, fleet):
    readings = managers_chat.ask("Total footage by slot")["choices"]
    answered = managers_chat.ask(next(reading for reading in readings if "km" in reading))
    assert (answered["status"], answered["choices"]) == ("answered", ["Keep “footage” for the team"])
    managers_chat.ask("Yes, keep it for the team please")
    assert "footage" in known(fleet).table("trips").column("km").synonyms


def test_the_offer_holds_nothing_up_and_can_be_taken_later(managers_chat, fleet):
    managers_chat.ask("crawling means minutes over 55")
    assert managers_chat.get("memory")["pending"] is None
    answered = managers_chat.ask("How many trips?")
    assert (rows(answered), answered["choices"]) == ([[60]], [])

    managers_chat.ask("Save this for the team")  # By now, "this" is the answer.
    assert not known(fleet).rule("crawling")
    assert notices(managers_chat.ask("Save crawling for the team")) == {"rule_warning"}  # It overlaps "late".
    assert known(fleet).rule("crawling").sql == "minutes > 55"
    assert "already has this definition" in managers_chat.ask("Save crawling for the team")["message"]


def test_a_name_that_is_taken_changes_nothing(managers_chat, tenant_admin, fleet):
    assert managers_chat.ask("late means minutes over 40")["choices"] == []
    assert "already means the rule “late”" in managers_chat.ask("Keep it for the team")["message"]

    assert managers_chat.ask(PACE)["choices"] == [KEEP_PACE]
    teach(tenant_admin, fleet, "tables: {trips: {columns: {minutes: {synonyms: [Pace]}}}}")
    assert "already means trips.minutes" in managers_chat.ask(KEEP_PACE)["message"]
    assert (known(fleet).rule("late").sql, known(fleet).rule("pace")) == ("minutes > 50", None)


def test_a_name_that_is_taken_during_the_turn_is_not_overwritten(managers_chat, tenant_admin, fleet, monkeypatch):
    managers_chat.ask(PACE)
    rehearse = teaching.rehearse

    def overtaken(source, change):
        monkeypatch.undo()
        teach(tenant_admin, fleet, "rules: [{name: pace, kind: metric, table: trips, sql: AVG(km)}]")
        return rehearse(source, change)

    monkeypatch.setattr(teaching, "rehearse", overtaken)
    assert managers_chat.send("turns", question=KEEP_PACE).json()["code"] == "name_taken"
    assert known(fleet).rule("pace").sql == "AVG(km)"


def test_a_term_waits_for_the_one_that_it_builds_on(managers_chat, fleet):
    managers_chat.ask("mileage means km")
    assert managers_chat.ask("slack means minutes - mileage")["choices"] == []
    assert "“mileage”. Keep that first" in managers_chat.ask("Keep slack for the team")["message"]
    managers_chat.ask("Keep mileage for the team")
    managers_chat.ask("Keep slack for the team")
    assert known(fleet).rule("slack").text == "slack = minutes - mileage"


def test_only_a_manager_in_person_keeps_a_term(plain_chat, managers_chat, tenant_admin, fleet):
    token = issue_token(tenant_admin, "reader", read_only=True)
    read_only = Chat(APIClient(headers={"Authorization": f"Bearer {token}"}), managers_chat.id)
    for chat, reason in ((plain_chat, "Only an admin"), (read_only, "Do that in the portal")):
        assert chat.ask(PACE)["choices"] == []
        assert reason in chat.ask(KEEP_PACE)["message"]
    assert not known(fleet).rule("pace")
    managers_chat.ask(KEEP_PACE)
    assert known(fleet).rule("pace")


def test_a_value_is_not_published_past_a_row_filter(managers_chat, tenant_admin, analyst, fleet):
    settle(tenant_admin, managers_chat, Rule("harbour", RuleKind.NOTE, 'harbour = vans.depot "S02"'))
    managers_chat.ask("Keep harbour for the team")
    assert known(fleet).table("vans").column("depot").labels == {"S02": ("harbour",)}

    grant = {"member": analyst.id, "row_filters": [{"table": "vans", "sql": "depot = 'N01'"}]}
    assert api_client(tenant_admin).post(f"/api/v1/sources/{fleet.id}/grants/", grant, format="json").status_code == 201
    assert managers_chat.ask("flagship means depot is S01")["choices"] == []
    settle(tenant_admin, managers_chat, Rule("hub", RuleKind.NOTE, 'hub = vans.depot "S01"'))
    settle(tenant_admin, managers_chat, Rule("far", RuleKind.CONDITION, "As at S01.", table="trips", sql="km > 20"))
    for term in ("flagship", "hub"):
        assert "a row filter may hide" in managers_chat.ask(f"Keep {term} for the team")["message"]
    assert managers_chat.ask("Keep far for the team")["status"] == "noted"
    assert known(fleet).rule("far")
    assert "S01" not in teaching.export_file(fleet)


def test_one_click_keeps_a_term_in_the_thread_or_the_panel(page, log_in, managers_chat, tenant_admin, fleet):
    managers_chat.ask("mileage means km")
    managers_chat.ask(PACE)
    log_in(tenant_admin.user)
    page.goto(f"/sessions/{managers_chat.id}/")
    page.locator("summary", has_text="Mileage").click()
    page.get_by_role("button", name="Keep for the team").click()
    expect(page.locator("#turn-3")).to_contain_text("“mileage” is now in the catalog")
    managers_chat.ask("slack means minutes - km")
    page.reload()
    expect(page.locator("#suggestions button").first).to_be_visible()
    page.get_by_role("button", name="Keep “slack” for the team").click()
    expect(page.locator("#turn-5")).to_contain_text("“slack” is now in the catalog")
    assert known(fleet).rule("slack")
