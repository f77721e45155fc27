"""What someone made under a looser policy shows a row-filtered member nothing of the rows that are hidden from them."""

import json
import re

import pytest

from analytics.curation.grants import save_grant
from analytics.plan import algebra as a
from analytics.plan import to_document
from tests.fixtures.fleet import Chat, notices, rows, teach
from tests.fixtures.members import api_client
from tests.fixtures.sources import make_source

HIDDEN = "V6"  # A van of the depot S02.
COUNT = "SELECT COUNT(*) FROM trips"
OF_HIDDEN = f"{COUNT} WHERE van_id = '{HIDDEN}'"


@pytest.fixture
def northerner(tenant_admin, analyst, fleet):
    grant = {"member": str(analyst.id), "row_filters": [{"table": "vans", "sql": "depot = 'N01'"}]}
    assert api_client(tenant_admin).post(f"/api/v1/sources/{fleet.id}/grants/", grant, format="json").status_code < 300
    return analyst


@pytest.fixture
def owner(tenant_admin, fleet, model):
    chat = Chat.start(tenant_admin, fleet)
    chat.sql("SELECT van_id FROM vans ORDER BY 1")
    return chat


def everything_seen(member, owner, model):
    owner.post("share")
    shared = Chat(api_client(member), owner.id)
    fork = Chat(shared.client, shared.post("fork")["id"])
    seen = [shared.get(), shared.get("locks"), shared.turns(), fork.get("memory")]
    seen += [shared.get(f"turns/{turn['number']}/prompt") for turn in shared.turns()]
    shared.client.force_login(member.user)
    pages = [shared.client.get(path) for path in (f"/sessions/{owner.id}/", f"/sessions/{fork.id}/memory/")]
    assert [page.status_code for page in pages] == [200, 200]
    seen += [re.sub(r"[\w-]{32,}", "", page.content.decode()) for page in pages]  # Without their random tokens.
    model.will_say(COUNT)
    seen += [fork.ask("yes"), fork.ask("And how many of those?"), fork.sql("SELECT * FROM ctx_table_2"), model.prompts]
    fork.client.patch(fork.path, {"planner": "builtin"}, format="json")
    seen += [fork.ask("Result 2 by slot"), *(fork.get(part) for part in ("checkpoints", "drift-log", "results"))]
    return fork, json.dumps([*seen, fork.post("template")])


@pytest.mark.parametrize(
    ("question", "reply", "then"),
    [
        ("Look at the last one", f"SELECT nosuch FROM trips WHERE van_id = '{HIDDEN}'", None),
        ("Look at the last one", json.dumps({"sql": OF_HIDDEN, "confidence": 0.2}), None),
        ("Look at the last one", json.dumps({"clarify": f"Do you mean {HIDDEN}?"}), None),
        ("Name the last one", f"SELECT '{HIDDEN}' AS van", None),
        ("Count the trips", f"SELECT COUNT(*) AS trips_with_{HIDDEN} FROM trips", None),
        ("Look at the last one", OF_HIDDEN, "From now on keep these filters"),
        ("From now on only the flashy one", f"SELECT * FROM trips WHERE van_id = '{HIDDEN}'", "yes"),
    ],
)
def test_a_models_words_stay_behind_a_row_filter(owner, northerner, model, question, reply, then):
    model.will_say(reply)
    owner.ask(question)
    if then:
        owner.ask(then)
    assert HIDDEN in json.dumps(owner.turns()[1:])
    assert HIDDEN not in everything_seen(northerner, owner, model)[1]


def test_a_typed_lock_still_holds_and_a_copied_one_is_said_not_to(owner, northerner, model):
    owner.lock("trips", "slot = 'night'")
    model.will_say(OF_HIDDEN)
    owner.ask("Look at the last one")
    owner.lock("trips", f"van_id = '{HIDDEN}'")  # The padlock on the carried filter.
    fork, seen = everything_seen(northerner, owner, model)
    assert (HIDDEN in seen, fork.locks(), len(owner.locks())) == (False, ["slot = 'night'"], 2)
    assert any("scope_withheld" in notices(turn) for turn in fork.turns())


def test_a_template_withholds_a_lock_that_a_model_proposed(owner, northerner, model):
    model.will_say(f"SELECT * FROM trips WHERE van_id = '{HIDDEN}'")
    owner.ask("From now on only the flashy one")
    owner.ask("yes")
    owner.sql(COUNT)
    path = f"/api/v1/templates/{owner.post('template')['id']}/"
    assert HIDDEN in str(owner.client.patch(path, {"shared": True}, format="json").json())
    assert HIDDEN not in str(api_client(northerner).get(path).json())


def test_a_new_mask_leaves_a_models_unrelated_answer_readable(chat, model, tenant_admin, fleet):
    model.will_say(f"{COUNT} WHERE slot = 'night'")
    chat.ask("How many night trips?")
    teach(tenant_admin, fleet, "tables: {vans: {columns: {depot: {mask: true}}}}")
    assert rows(chat.turns()[0]) == [[24]]


def approve(admin, chat, turn, sql):
    given = chat.post(f"turns/{turn['number']}/feedback", sql=sql)
    path = f"/api/v1/sources/{chat.get()['source']}/feedback/{given['id']}/approve/"
    assert api_client(admin).post(path).status_code == 200


@pytest.mark.parametrize("planner", ["auto", "builtin", "model"])
def test_a_corrected_question_is_answered_as_verified_under_locks_and_policies(
    tenant_admin, northerner, fleet, model, planner
):
    chat = Chat.start(tenant_admin, fleet, "builtin")
    declined = chat.ask("How goes the graveyard?")
    assert declined["status"] == "clarify"
    approve(tenant_admin, chat, declined, COUNT)
    approve(tenant_admin, chat, chat.ask("How goes the graveyard"), f"{COUNT} WHERE slot = 'night'")
    filtered = Chat.start(northerner, fleet, planner)
    turn = filtered.ask("how goes the  graveyard")
    assert (rows(turn), turn["planner"], notices(turn), model.prompts) == ([[8]], "verified", {"verified"}, [])
    filtered.lock("vans", "van_id = 'V1'")
    assert rows(filtered.ask("How goes the graveyard?")) == [[4]]


def test_an_example_keeps_a_hidden_value_from_its_reader(tenant_admin, northerner, fleet, model):
    chat = Chat.start(tenant_admin, fleet, "builtin")
    approve(tenant_admin, chat, chat.ask("How goes the flashy one?"), OF_HIDDEN)
    filtered, path = Chat.start(northerner, fleet), f"/api/v1/sources/{fleet.id}/rules/"
    model.will_say(COUNT)
    seen = [filtered.ask("How goes the flashy one?"), model.prompts, filtered.client.get(path).json()]
    assert HIDDEN not in json.dumps(seen)
    assert HIDDEN in str(chat.client.get(path).json())


def test_a_follow_up_is_not_verified_under_its_bare_words(tenant_admin, fleet):
    chat = Chat.start(tenant_admin, fleet, "builtin")
    chat.ask("How many night trips?")
    given = chat.post(f"turns/{chat.ask('By van')['number']}/feedback")
    assert given["question"] == "How many night trips? → By van"


@pytest.mark.parametrize(
    ("selected", "is_shown"),
    [("COUNT(*) AS trip_count", True), ("COUNT(*) AS trips_of_S02", False), ("COUNT(*), 4711 AS km", False)],
)
def test_a_later_mask_hides_what_a_model_copied_into_a_name_or_a_number(
    tenant_admin, fleet, chat, model, selected, is_shown
):
    model.will_say(f"SELECT {selected} FROM trips")
    chat.ask("How many trips?")
    teach(tenant_admin, fleet, "tables: {vans: {columns: {depot: {mask: true}}}}")
    assert (selected in json.dumps(chat.turns())) is is_shown


@pytest.mark.parametrize("then", [None, "From now on keep these filters", "replay"])
def test_a_value_that_was_clicked_is_not_the_analysts_own_word(tenant_admin, northerner, fleet, model, then):
    owner = Chat.start(tenant_admin, fleet)
    clicked = a.Plan(where=(a.Among(a.Column("trips", "van_id"), (HIDDEN,)),), show=(a.count_rows("trips"),))
    assert HIDDEN in owner.post("turns", plan=to_document(clicked))["question"]
    if then == "replay":
        owner = Chat(owner.client, owner.post("replay")["session"]["id"])
    elif then:
        owner.ask(then)
    assert HIDDEN not in everything_seen(northerner, owner, model)[1]


def test_a_later_mask_on_any_table_withholds_a_finding_that_may_quote_it(tenant_admin, fleet, chat, model):
    model.will_say("SELECT COUNT(*), 'S02' AS last_depot FROM trips")
    chat.ask("How many trips?")
    finding = {"session": chat.id, "result": "ctx_table_1", "name": "tally sheet", "text": "A count."}
    path = f"/api/v1/findings/{chat.client.post('/api/v1/findings/', finding, format='json').json()['id']}/result/"
    assert "S02" in chat.client.get(path).content.decode()
    teach(tenant_admin, fleet, "tables: {vans: {columns: {depot: {mask: true}}}}")
    assert chat.client.get(path).status_code in (403, 404)


def test_a_row_filter_does_not_let_sensitive_rows_be_listed_by_their_notes(tenant_admin, analyst):
    visits = (f"P{n % 7},{'ab'[n % 2]},{'bad' if n < 4 else 'ok'},Seen at desk number {n // 2}\n" for n in range(60))
    source = make_source(tenant_admin, {"visits.csv": "person,ward,outcome,note\n" + "".join(visits)})
    rule = "{name: private, kind: aggregate_only, table: visits, sql: outcome = 'bad', protects: [person]}"
    teach(tenant_admin, source, f"rules: [{rule}]\ntables: {{visits: {{columns: {{note: {{role: text}}}}}}}}")
    save_grant(tenant_admin, source, analyst, row_filters=[{"table": "visits", "sql": "ward = 'a'"}])
    chat, by = (
        Chat.start(analyst, source, "builtin"),
        "SELECT {}, COUNT(*) FROM visits WHERE outcome = 'bad' GROUP BY 1",
    )
    assert (rows(chat.sql(by.format("ward"))), rows(chat.sql(by.format("note")))) == ([["a", 2]], [])
