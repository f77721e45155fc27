import json

import pytest

from portal.tenancy.models import ModelEndpoint, TokenUse
from tests.fixtures.fleet import Chat, notices, rows, teach
from tests.fixtures.members import api_client
from tests.fixtures.model import Scripted

COUNT = "SELECT COUNT(*) FROM trips"


def test_a_follow_up_joins_the_earlier_result(chat, model):
    model.will_say("SELECT van_id FROM vans WHERE depot = 'N01'")
    assert chat.ask("Which vans are at N01?")["result"]["name"] == "ctx_table_1"
    model.will_say(f"{COUNT} WHERE van_id IN (SELECT van_id FROM ctx_table_1)")
    turn = chat.ask("How many trips did these vans make?")
    assert rows(turn) == [[20]]
    assert turn["used"]["results"] == ["ctx_table_1"]
    assert [message["type"] for message in turn["messages"]] == ["user_query", "generated_sql", "query_result"]
    assert chat.get("turns/2/prompt")["prompt"] == model.prompts[0]


@pytest.mark.parametrize(
    ("faulty", "told"),
    [("SELECT kms FROM trips", "kms"), ("SELECT CAST(slot AS INT) FROM trips", "INT"), ("No idea.", "no SQL")],
)
def test_a_fault_goes_back_to_the_model(chat, model, faulty, told):
    model.will_say(faulty, COUNT)
    turn = chat.ask("How many trips?")
    assert rows(turn) == [[60]]
    assert turn["usage"]["model_calls"] == 2
    assert told in model.prompts[1].partition("had a fault")[2]
    assert [event["kind"] for event in chat.get("drift-log")["results"]] == ["repair"]


@pytest.mark.parametrize(
    ("reply", "status", "said", "calls"),
    [
        (Scripted("DELETE FROM trips"), "refused", "", 3),
        (Scripted("<think>SELECT 1</think>"), "failed", "no SQL", 3),
        (Scripted("SELECT * FROM trips WHERE km > 1", finish_reason="length"), "failed", "cut off", 1),
        (Scripted("slow down", status=429), "failed", "rate limit", 0),
        (Scripted("bad key sk-secret", status=401), "failed", "API key", 0),
        (Scripted("maximum context length is 2048", status=400), "failed", "context", 0),
        (Scripted("oops", status=503), "failed", "503", 0),
    ],
)
def test_a_turn_that_fails_says_why_and_changes_nothing(chat, model, reply, status, said, calls):
    chat.sql("SELECT 1 AS n")
    before = chat.get()["version"], chat.get("memory")
    model.will_say(reply)
    turn = chat.ask("How many trips?")
    assert (turn["status"], turn["usage"]["model_calls"], turn["result"]) == (status, calls, None)
    assert said in turn["message"]
    assert "sk-secret" not in turn["message"]
    assert (chat.get()["version"], chat.get("memory")) == before
    assert chat.sql("SELECT 2 AS n")["result"]["name"] == "ctx_table_2"


def test_a_slow_model_times_out(chat, model, settings):
    settings.PORTAL_MODEL_TIMEOUT_SECONDS = 0.05
    model.will_say(Scripted(COUNT, delay_seconds=2))
    assert "did not answer within" in chat.ask("How many trips?")["message"]


def test_an_unsure_model_runs_nothing_until_told_to(chat, model):
    model.will_say(json.dumps({"sql": COUNT, "confidence": 0.3}))
    turn = chat.ask("How busy are we?")
    assert (turn["status"], turn["result"]) == ("clarify", None)
    assert rows(chat.ask(turn["choices"][0])) == [[60]]
    assert len(model.prompts) == 1


def test_a_reply_to_the_models_question_is_remembered(chat, model):
    model.will_say(json.dumps({"clarify": "By trips or by distance?"}), COUNT)
    assert chat.ask("How busy are we?")["message"] == "By trips or by distance?"
    assert rows(chat.ask("By trips")) == [[60]]
    for n in range(12):
        chat.ask(f"Count {n}")
    assert "the analyst explained: By trips" in model.prompts[-1]


def test_a_connected_model_goes_first_unless_the_team_defaults_to_built_in(analyst, fleet, model, tenant):
    model.will_say("SELECT 42")
    assert rows(Chat.start(analyst, fleet, "auto").ask("How many trips are there?")) == [[42]]
    tenant.default_planner = "builtin"
    tenant.save()
    client = api_client(analyst)
    thrifty = Chat(client, client.post("/api/v1/sessions/", {"source": fleet.id}, format="json").json()["id"])
    assert rows(thrifty.ask("How many trips are there?")) == [[60]]


def test_the_built_in_reading_is_offered_when_the_model_cannot_be_reached(analyst, fleet, model):
    chat = Chat.start(analyst, fleet, "auto")
    model.will_say(Scripted("down", status=503))
    assert chat.ask("Forecast the weather")["status"] == "failed"
    offer = chat.ask("How many trips are there?")
    assert (offer["status"], offer["result"]) == ("clarify", None)
    assert "503" in offer["message"]
    turn = chat.ask(offer["choices"][0])
    assert (rows(turn), turn["planner"]) == ([[60]], "builtin")


def test_a_confirmed_guess_is_not_replaced_by_the_built_in_reading(analyst, fleet, model):
    chat = Chat.start(analyst, fleet, "auto")
    model.will_say(json.dumps({"sql": f"{COUNT} WHERE slot = 'night'", "confidence": 0.3}))
    chat.ask("How many trips are there?")
    assert rows(chat.ask("yes")) == [[24]]


def test_a_tenants_endpoint_never_gets_the_operators_key(chat, model, settings):
    settings.PORTAL_ALLOWED_TARGETS = ["127.0.0.1"]
    ModelEndpoint.objects.create(model="own", base_url=model.url)
    model.will_say(COUNT)
    turn = chat.ask("How many trips?")
    assert [headers["Authorization"] for headers in model.headers] == ["Bearer none"]
    assert turn["context_changes"] == ["model: scripted → own"]


def test_a_tenants_endpoint_cannot_be_private_unless_allowed(chat, model):
    ModelEndpoint.objects.create(model="own", base_url=model.url)
    turn = chat.ask("How many trips?")
    assert turn["status"] == "failed"
    assert "PORTAL_ALLOWED_TARGETS" in turn["message"]
    assert model.prompts == []


def test_tokens_are_counted_and_capped(chat, model, tenant):
    tenant.monthly_token_cap = 100
    tenant.save()
    model.will_say(Scripted(COUNT, usage={"prompt_tokens": 90, "completion_tokens": 10}))
    assert chat.ask("How many trips?")["usage"] == {"model_calls": 1, "prompt_tokens": 90, "completion_tokens": 10}
    assert TokenUse.objects.get().prompt_tokens == 90
    assert "cap" in chat.ask("And again?")["message"]


def test_a_tenant_can_keep_all_values_from_the_model(chat, model, tenant):
    tenant.send_values_to_model = False
    tenant.save()
    chat.sql("SELECT depot, van_id FROM vans")
    model.will_say("SELECT CAST(depot AS INT) FROM vans", COUNT)
    chat.ask("Which depot and slot has the most distance?")
    assert len(model.prompts) == 2
    assert not any(value in prompt for prompt in model.prompts for value in ("N01", "S02", "V1", "night", "2026-02"))


def test_a_metric_computed_another_way_is_repaired_or_flagged(chat, model):
    other_way, as_defined = (
        "SELECT AVG(60.0 * km / minutes) FROM trips",
        "SELECT 60.0 * SUM(km) / SUM(minutes) FROM trips",
    )
    model.will_say(other_way, as_defined)
    repaired = chat.ask("What is our speed?")
    assert (repaired["sql"], repaired["used"]["rules"], notices(repaired)) == (as_defined, ["speed"], set())
    model.will_say(other_way)
    assert "definition_differs" in notices(chat.ask("What is our speed?"))


def test_a_new_mask_withholds_old_answers_and_keeps_them_from_prompts(chat, model, tenant_admin, fleet):
    model.will_say("SELECT DISTINCT depot FROM vans")
    chat.ask("Which depots are there?")
    teach(tenant_admin, fleet, "tables: {vans: {columns: {depot: {mask: true}}}}")
    [turn] = chat.turns()
    assert (turn["result"], notices(turn), chat.get("turns/1/prompt")["prompt"]) == (None, {"rows_withheld"}, "")
    assert chat.client.get(f"{chat.path}results/ctx_table_1/").status_code == 403
    assert chat.sql("SELECT * FROM ctx_table_1")["status"] == "refused"
    model.will_say(COUNT)
    chat.ask("How many trips do those depots have?")
    assert "N01" not in model.prompts[0]
