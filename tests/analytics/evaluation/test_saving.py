import json

from portal.catalog.models import SourceGrant
from tests.analytics.evaluation.conftest import verdicts
from tests.fixtures.fleet import rows
from tests.fixtures.members import api_client


def saved(chat):
    response = chat.client.get(f"{chat.path}chain/")
    assert response.status_code == 200, response.json()
    return json.loads(response.content)


def test_a_saved_session_plays_back_right(plain_chat, run):
    chat = plain_chat
    chat.ask("From now on only night trips.")
    chat.ask("How many flurbs are there?")
    rows(chat.ask("Total km by slot"))
    chat.post("undo")
    rows(chat.ask("Which vans had late trips?"))
    chat.lock("trips", "km > 12")
    rows(chat.sql("SELECT COUNT(*) FROM ctx_table_2"))
    assert chat.ask("How many day trips?")["status"] == "clarify"
    rows(chat.ask("Only this once"))
    chain = saved(chat)
    assert [turn["question"] for turn in chain["turns"]] == [
        "From now on only night trips.",
        "Which vans had late trips?",
        "SELECT COUNT(*) FROM ctx_table_1",
        "How many day trips?",
    ]
    assert [len(turn.get("padlock", ())) for turn in chain["turns"]] == [0, 0, 2, 0]
    assert chain["turns"][-1]["replies"] == ["Only this once"]
    assert chain["turns"][-1]["constraints"] == [{"table": "trips", "sql": "km > 12"}]
    assert verdicts(run(chain)) == ["unscored", "right", "unscored", "right"]


def test_sql_is_saved_only_where_it_stands_alone(chat, model):
    model.will_say("SELECT van_id FROM vans", "SELECT COUNT(*) FROM ctx_table_1")
    chat.ask("Vans")
    chat.ask("How many of those?")
    assert [turn.get("sql") for turn in saved(chat)["turns"]] == ["SELECT van_id FROM vans", None]


def test_only_the_owner_saves_and_only_what_their_policy_allows_today(plain_chat, analyst, tenant_admin, fleet):
    path = f"{plain_chat.path}chain/"
    assert plain_chat.client.get(path).status_code == 409
    plain_chat.ask("How many trips are there?")
    assert [api_client(member).get(path).status_code for member in (analyst, tenant_admin)] == [200, 404]
    SourceGrant.objects.create(source=fleet, member=analyst, row_filters=[{"table": "trips", "sql": "km > 12"}])
    assert plain_chat.client.get(path).status_code == 403


def test_the_sessions_menu_downloads_the_same(plain_chat, analyst, client):
    plain_chat.ask("How many trips are there?")
    client.force_login(analyst.user)
    address = f"/sessions/{plain_chat.id}/chain/"
    assert address in client.get(f"/sessions/{plain_chat.id}/").text
    assert json.loads(client.get(address).content) == saved(plain_chat)
