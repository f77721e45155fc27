import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from analytics.findings import tasks
from knowledge.models import Embedding
from portal.catalog.models import DataSource
from tests.analytics.reports.calls import ask, distil, get, last_rows, limit_to_depot, ok, run, send
from tests.fixtures.fleet import Chat, notices, rows, trips
from tests.fixtures.members import api_client, new_member

TEXT = "Northern vans drive the longest night trips: 22 km."
QUESTION = "Which vans drive the longest night trips?"
COUNT = "SELECT COUNT(*) FROM trips"


def share(chat, name="watch list", text=TEXT):
    result = chat.sql("SELECT van_id FROM vans WHERE depot = 'N01' ORDER BY 1")["result"]["name"]
    return send(chat.client, "findings", session=chat.id, result=result, name=name, text=text)


@pytest.fixture
def finding(plain_chat):
    return ok(share(plain_chat))


@pytest.fixture
def colleague(tenant):
    return new_member(tenant, "analyst")


def test_a_finding_is_recalled_and_cited_once_and_only_where_it_bears(finding, analyst, colleague, fleet, model):
    chat = Chat.start(colleague, fleet)
    model.will_say(COUNT)
    assert not chat.ask("How many depots are there?")["used"]["findings"]
    assert TEXT not in model.prompts[-1]

    turn = chat.ask(QUESTION)
    assert TEXT in model.prompts[-1]
    assert turn["used"]["findings"] == [finding["id"]]
    [cited] = [notice["message"] for notice in turn["notices"] if notice["code"] == "finding"]
    assert cited.endswith(f"Shared by {analyst} on {timezone.now().date()}, from data version 1.")
    assert "finding" not in notices(chat.ask(QUESTION))

    assert send(chat.client, f"findings/{finding['id']}", "delete").status_code == 403
    assert send(api_client(analyst), f"findings/{finding['id']}", "delete").status_code == 204
    chat.ask(QUESTION)
    assert TEXT not in model.prompts[-1]


def test_a_shared_template_is_recalled_until_it_is_withdrawn(chat, colleague, fleet, model):
    ask(chat, model, QUESTION, COUNT)
    template = distil(chat)
    for shared in (True, False):
        ok(send(chat.client, f"templates/{template['id']}", "patch", shared=shared))
        assert Chat.start(colleague, fleet).ask(QUESTION)["used"]["findings"] == [template["id"]] * shared


def test_a_source_with_nothing_shared_costs_a_turn_no_query(plain_chat):
    with CaptureQueriesContext(connection) as queries:
        rows(plain_chat.ask("How many trips?"))
    assert not [query for query in queries if "findings_finding" in query["sql"] or "reports_" in query["sql"]]


def test_a_question_uses_a_shared_result_by_name_after_its_session_is_gone(finding, plain_chat, colleague, fleet):
    plain_chat.client.delete(plain_chat.path)
    chat = Chat.start(colleague, fleet, "builtin")
    assert rows(chat.ask("Total km of the watch list?")) == [[321]]
    copy, _answer = chat.turns()
    assert (rows(copy), "Shared by" in copy["message"]) == ([["V1"], ["V2"]], True)
    assert send(chat.client, f"findings/{finding['id']}/use", session=chat.id).status_code == 409

    send(plain_chat.client, f"findings/{finding['id']}", "delete")
    assert last_rows(run(chat.client, distil(chat))) == [[321]]
    assert [change["message"] for change in chat.post("replay")["changes"]] == ["Unchanged."] * 2


def test_a_name_with_an_everyday_meaning_is_asked_about(plain_chat, colleague, fleet):
    ok(share(plain_chat, "late trips"))
    assert share(plain_chat, "Late Trips").json()["code"] == "name_taken"
    chat = Chat.start(colleague, fleet, "builtin")
    assert chat.ask("How many late trips?")["choices"] == ["The shared result", "The words as they stand"]
    late = [[sum(trip["minutes"] > 50 for trip in trips())]]
    assert rows(chat.ask("The words as they stand")) == rows(chat.ask("How many late trips?")) == late
    assert chat.get("memory")["labels"] == {}
    assert rows(chat.ask("Show the shared late trips")) == [["V1"], ["V2"]]
    assert chat.get("memory")["labels"] == {"late trips": "ctx_table_3"}

    chat = Chat.start(colleague, fleet, "builtin")
    chat.ask("Total km of late trips")
    assert rows(chat.ask("The shared result")) == [[321]]


def test_a_finding_cannot_take_a_word_of_the_source(plain_chat):
    assert share(plain_chat, "night").json()["code"] == "invalid_name"


def test_these_means_a_finding_that_was_shown_last(finding, colleague, fleet):
    chat = Chat.start(colleague, fleet, "builtin")
    for show in (
        lambda: chat.ask("Show the watch list"),
        lambda: send(chat.client, f"findings/{finding['id']}/use", session=chat.id),
    ):
        chat.sql("SELECT van_id FROM vans WHERE depot = 'S02'")
        show()
        assert sum(row[-1] for row in rows(chat.ask("Total km of these vans"))) == 321
        chat.post("restore", version=0)


def test_a_finding_can_be_locked_and_says_which_lock_it_was_made_under(plain_chat, colleague, fleet):
    plain_chat.lock("vans", "van_id <> 'V2'")
    ok(share(plain_chat))
    assert "lock_ended" in notices(Chat.start(colleague, fleet, "builtin").ask("Show the watch list"))
    chat = Chat.start(colleague, fleet, "builtin")
    assert rows(chat.ask("From now on only the watch list. How many trips?")) == [[10]]


def test_a_repeated_request_copies_a_finding_once(finding, colleague, fleet):
    chat, body = Chat.start(colleague, fleet, "builtin"), {"question": "Total km of the watch list"}
    first, again = (chat.client.post(f"{chat.path}turns/", body, headers={"Idempotency-Key": "k"}).json() for _ in "12")
    assert (first, len(chat.turns())) == (again, 2)
    chat.post("undo")
    assert len(chat.turns()) == 1


@pytest.mark.parametrize(("name", "question"), [("my vans", "Total km of my vans"), ("问题车辆", "问题车辆的总里程")])
def test_a_name_whose_first_word_the_planner_passes_over_means_the_finding(
    plain_chat, colleague, fleet, name, question
):
    ok(share(plain_chat, name))
    total = sum(trip["km"] for trip in trips() if trip["van_id"] in ("V1", "V2"))
    assert sum(row[-1] for row in rows(Chat.start(colleague, fleet, "builtin").ask(question))) == total


@pytest.mark.parametrize("limit", ["rows", "source"])
def test_a_finding_does_not_exist_for_a_reader_whose_policy_hides_its_data(
    finding, colleague, outsider, fleet, model, limit
):
    chat, path = Chat.start(colleague, fleet), f"/api/v1/findings/{finding['id']}/"
    assert get(chat.client, f"findings/{finding['id']}/result")["rows"] == [["V1"], ["V2"]]
    assert api_client(outsider).get(path).status_code == 404
    if limit == "source":
        DataSource.objects.update(restricted=True)
    else:
        limit_to_depot(colleague, fleet, "S02")
        ask(chat, model, f"{QUESTION} And the watch list?", COUNT)
        assert "Northern" not in model.prompts[-1]
        assert [turn["used"]["findings"] for turn in chat.turns()] == [[]]
    assert get(chat.client, "findings")["results"] == []
    assert [chat.client.get(path + tail).status_code for tail in ("", "result/")] == [404, 404]
    assert send(chat.client, f"findings/{finding['id']}/use", session=chat.id).status_code == 404


def test_a_shared_session_is_read_only_and_can_be_forked(plain_chat, colleague, viewer, fleet):
    plain_chat.sql(COUNT)
    reader = Chat(api_client(colleague), plain_chat.id)
    assert reader.send("fork").status_code == 404
    plain_chat.post("share")
    assert rows(Chat(api_client(viewer), plain_chat.id).turns()[0]) == [[60]]
    assert {reader.send(tail, sql=COUNT).status_code for tail in ("turns", "end", "keep", "share", "template")} == {404}

    limit_to_depot(colleague, fleet, "S02")
    fork = Chat(reader.client, reader.post("fork")["id"])
    assert [turn["result"] for turn in reader.turns() + fork.turns()] == [None, None]
    assert distil(fork)["steps"][0]["figures"] == []
    plain_chat.post("share", shared=False)
    assert reader.client.get(reader.path).status_code == 404


def test_an_owner_or_an_admin_hands_a_session_over(plain_chat, analyst, colleague, viewer, tenant_admin, outsider):
    plain_chat.lock("vans", "depot = 'N01'")
    plain_chat.sql("SELECT van_id FROM vans")
    heir, admin, other = (Chat(api_client(member), plain_chat.id) for member in (colleague, tenant_admin, outsider))
    assert [chat.send("hand-over", to=str(colleague)).status_code for chat in (heir, other)] == [404, 404]
    assert [plain_chat.send("hand-over", to=str(member)).status_code for member in (viewer, outsider)] == [400, 400]

    assert plain_chat.send("hand-over", to=str(colleague)).status_code == 204
    assert plain_chat.client.get(plain_chat.path).status_code == 404
    assert rows(heir.sql("SELECT COUNT(*), (SELECT COUNT(*) FROM trips) FROM ctx_table_1")) == [[2, 20]]
    assert admin.send("hand-over", to=str(analyst)).status_code == 204
    assert len(plain_chat.turns()) == 2


def test_a_finding_is_recalled_by_meaning_once_embedded(plain_chat, chat, model, embedder):
    finding = ok(share(plain_chat, text="These are closed in winter."))
    model.will_say(COUNT)
    assert not chat.ask("什么时候放假？")["used"]["findings"]
    before = Embedding.objects.count()
    tasks.embed_findings()
    tasks.embed_findings()
    assert Embedding.objects.count() == before + 1
    assert not chat.ask("Any refund?")["used"]["findings"]
    assert chat.ask("什么时候放假？")["used"]["findings"] == [finding["id"]]
    send(plain_chat.client, f"findings/{finding['id']}", "delete")
    assert Embedding.objects.count() == before
