import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from analytics.actions.models import Delivery
from analytics.curation.grants import save_grant
from tests.fixtures.actions import COMPLETE, Booking, define, latest_action
from tests.fixtures.fleet import Chat, notices, rows

pytestmark = pytest.mark.usefixtures("service")


def slots(chat):
    return latest_action(chat)["slots"]


def test_slots_fill_from_a_result_a_lock_words_and_a_bare_reply(plain_chat):
    chat = plain_chat
    chat.ask("From now on only depot N01")
    chat.sql("SELECT van_id FROM vans ORDER BY 1")
    chat.sql("SELECT slot, COUNT(*) FROM trips GROUP BY 1")
    assert chat.ask("Open a service booking for these vans")["choices"] == ["garage: Northgate", "garage: Riverside"]
    assert slots(chat) == {"vans": ["V1", "V2"], "depot": "N01"}
    chat.ask("riverside")
    assert rows(chat.ask("How many trips are there?")) == [[20]]
    assert "Still needed: cost" in chat.ask("what is missing?")["message"]
    assert "over the maximum of 9000" in chat.ask("10k")["message"]
    assert "vans: V1, V2; garage: Riverside; cost: 450; depot: N01" in chat.ask("450 euros")["message"]
    assert "Commit exactly this?" in chat.ask("ok")["message"]
    assert not Delivery.objects.exists()
    chat.ask("Commit it")
    assert latest_action(chat)["stage"] == "COMMITTED"


def test_what_is_stated_before_the_action_binds_it_and_locks_no_data(plain_chat):
    chat = plain_chat
    assert chat.ask("Use depot S01, and the cost must not exceed 500")["status"] == "noted"
    assert chat.locks() == []
    assert rows(chat.ask("How many vans are there?")) == [[6]]
    booking = Booking(chat, garage="Northgate")
    assert booking.get()["slots"] == {"garage": "Northgate", "depot": "S01"}
    for wanted in ({"cost": 501}, {"depot": "N01"}, {"depot": None}):
        assert booking.patch(slots=wanted).json()["code"] == "slot_locked"
    assert chat.ask("the cost is 600")["status"] == "clarify"
    chat.ask("Change it")
    assert slots(chat)["cost"] == 600
    assert booking.patch(slots={"depot": "N01"}, overrule=["depot"]).json()["slots"]["depot"] == "N01"


def test_locks_and_follow_ups_are_not_taken_for_slots(plain_chat):
    chat = plain_chat
    chat.ask("限定 N01 车场")
    assert chat.locks() == ["depot = 'N01'"]
    chat.ask("Open a service booking")
    assert "Lift the lock first" in chat.ask("set the depot to S01")["message"]
    chat.ask("remove the depot restriction")
    assert chat.locks() == []
    assert rows(chat.ask("How many vans are there?")) == [[6]]
    assert rows(chat.ask("only depot S01")) == [[2]]


def test_a_confirmed_value_changes_only_after_a_question(plain_chat):
    chat = plain_chat
    chat.ask("Open a service booking at Northgate")
    for reply, expected in (("Keep it", "Northgate"), ("How many vans are there?", "Northgate"), ("yes", "Riverside")):
        assert chat.ask("change the garage to Riverside")["status"] == "clarify"
        chat.ask(reply)
        assert slots(chat)["garage"] == expected


def test_the_question_about_a_change_names_the_limit_that_it_would_lift(plain_chat):
    plain_chat.ask("Open a service booking, cost 400. The cost must not exceed 500")
    assert "cost = 400; cost ≤ 500, but this asks for cost = 600" in plain_chat.ask("the cost is 600")["message"]
    plain_chat.ask("确认修改")
    assert slots(plain_chat) == {"cost": 600}


def test_a_message_can_state_a_limit_and_ask_a_question(plain_chat):
    turn = plain_chat.ask("The cost must not exceed 300. How many vans are there?")
    assert rows(turn) == [[6]]
    assert "cost ≤ 300" in turn["message"]
    assert "Lifted" in plain_chat.ask("remove the cost limit")["message"]
    assert Booking(plain_chat, cost=400).get()["slots"] == {"cost": 400}


def test_them_is_never_taken_for_another_result_than_was_meant(plain_chat):
    plain_chat.sql("SELECT van_id FROM vans")
    turn = plain_chat.ask("Which vans are in depot S01? Open a service booking for them.")
    assert (len(rows(turn)), notices(turn), plain_chat.get("actions")["results"]) == (2, {"not_answered"}, [])
    assert "” has 2 values" in plain_chat.ask("Open a service booking for those 3 vans")["message"]
    assert "was not understood" in plain_chat.ask("Open a service booking for the 2 vans")["message"]
    assert slots(plain_chat) == {}
    plain_chat.ask("use these two vans")
    assert "V1 is not among vans" in plain_chat.ask("remove V1")["message"]
    assert plain_chat.ask("remove V4 from the service booking")["message"].startswith("Removed from vans: V4.")
    assert slots(plain_chat) == {"vans": ["V5"]}


def test_words_that_were_not_understood_are_offered_as_the_missing_text(plain_chat, tenant_admin):
    schema = {"required": ["task", "cost"], "properties": {"task": {}, "cost": {"type": "number"}}}
    define(tenant_admin, name="repair_job", schema=schema)
    [offer] = plain_chat.ask("Open a repair job to replace the belts")["choices"]
    assert "nothing was sent" in plain_chat.ask("commit")["message"]
    plain_chat.ask("cost roughly as before")
    assert slots(plain_chat) == {}
    plain_chat.ask(offer)
    assert slots(plain_chat) == {"task": "replace the belts"}


def test_a_remark_is_not_taken_for_a_value_that_the_data_would_list(plain_chat, tenant_admin):
    define(tenant_admin, name="audit_visit", schema={"required": ["depot"]})
    plain_chat.ask("Open an audit visit")
    [offer] = plain_chat.ask("Harbour yard")["choices"]
    assert slots(plain_chat) == {}
    plain_chat.ask(offer)
    assert slots(plain_chat) == {"depot": "Harbour yard"}


def test_a_reader_of_chinese_gets_the_chinese_names(plain_chat):
    assert "车辆、修理厂、费用" in plain_chat.ask("创建保养预约")["message"]
    plain_chat.ask("费用不得超过500")
    assert plain_chat.ask("The cost must not exceed 500")["status"] == "noted"


def test_commit_in_words_needs_the_very_payload_to_have_been_shown(plain_chat):
    booking = Booking(plain_chat, **COMPLETE)
    assert "cost: 400" in plain_chat.ask("commit")["message"]
    booking.patch(slots={"cost": 900})
    assert "cost: 900" in plain_chat.ask("commit")["message"]
    assert not Delivery.objects.exists()
    plain_chat.ask("commit")
    assert "Delivery: Sending" in plain_chat.ask("did it go through?")["message"]
    plain_chat.ask("undo")
    assert "cannot be recalled" in plain_chat.ask("undo")["message"]
    assert "cannot be recalled" in plain_chat.ask("cancel the service booking")["message"]
    plain_chat.ask("commit")
    assert (booking.get()["stage"], Delivery.objects.count()) == ("COMMITTED", 1)


def test_a_second_commit_tells_of_the_delivery_and_asks_nothing_again(plain_chat):
    plain_chat.ask("How many trips?")
    Booking(plain_chat, **COMPLETE)
    turns = [plain_chat.ask("确认提交") for _time in range(3)]
    assert ([turn["result"] for turn in turns], Delivery.objects.count()) == ([None] * 3, 1)


def test_a_question_that_the_form_has_answered_is_no_longer_waiting(plain_chat):
    plain_chat.ask("Open a service booking")
    assert plain_chat.get("memory")["pending"]
    Booking(plain_chat).patch(slots=COMPLETE)
    assert not plain_chat.get("memory")["pending"]


def test_a_models_proposals_are_validated_shown_and_overwrite_nothing(chat, model):
    model.will_say('Sure: {"vans": ["V3"], "garage": "Riverside", "cost": 99999, "url": "x"}')
    turn = chat.ask("Open a service booking at Northgate, the third one needs a look")
    action = latest_action(chat)
    assert action["slots"] == {"vans": ["V3"], "garage": "Northgate"}
    assert action["details"]["vans"] == {"origin": "model", "locked": False, "result": ""}
    assert "proposal was refused" in turn["message"]
    assert turn["usage"]["model_calls"] == 1
    assert "V3 (Proposed by the model)" in chat.ask("cost 20")["message"]


def test_values_from_a_result_are_withheld_with_it(plain_chat, analyst, fleet):
    plain_chat.sql("SELECT van_id FROM vans WHERE depot = 'S01'")
    plain_chat.ask("Open a service booking for them at Northgate, cost 20")
    booking = Booking(plain_chat)
    seen = booking.get()["slots"]
    assert sorted(seen["vans"]) == ["V4", "V5"]
    save_grant(None, fleet, analyst, row_filters=[{"table": "vans", "sql": "depot = 'N01'"}])
    assert (booking.get()["slots"], booking.confirm(seen).status_code) == ({}, 403)
    assert "V4" not in str([plain_chat.ask("review"), plain_chat.turns()])


def test_an_ordinary_turn_is_not_read_for_actions_and_makes_no_query_about_them(
    analyst, fleet, tenant_admin, monkeypatch
):
    monkeypatch.delattr("analytics.actions.dialogue.read_message")
    define(tenant_admin, name="second")
    chat = Chat.start(analyst, fleet, "auto")
    chat.ask("How many vans are there?")
    with CaptureQueriesContext(connection) as queries:
        assert rows(chat.ask("How many trips are there?")) == [[60]]
    assert queries
    assert not [query for query in queries if "actions_action" in query["sql"]]
