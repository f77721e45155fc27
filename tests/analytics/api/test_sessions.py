import pytest

from tests.analytics.reports.calls import ask, limit_to_depot
from tests.fixtures.fleet import rows
from tests.fixtures.members import api_client, new_member


@pytest.mark.parametrize("tail", ["", "turns/", "results/", "results/ctx_table_1/", "results/ctx_table_1/export/"])
def test_only_the_owner_reads_a_session(plain_chat, tenant, outsider, tail):
    plain_chat.sql("SELECT 1")
    clients = [plain_chat.client, api_client(new_member(tenant, "admin")), api_client(outsider)]
    assert [client.get(plain_chat.path + tail).status_code for client in clients] == [200, 404, 404]


def test_pages_of_a_result_give_every_row_once(plain_chat):
    page = plain_chat.sql("SELECT * FROM range(450)")["result"]
    seen = page["rows"]
    while page["next"]:
        page = plain_chat.client.get(page["next"]).json()
        seen += page["rows"]
    assert seen == [[n] for n in range(450)]


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ("{}", "exactly one of: question, sql"),
        ('{"question": "a", "sql": "b"}', "exactly one of: question, sql"),
        ('{"question": " "}', "question"),
        ('{"question": "a\\u0000"}', "question"),
        ('{"question": "%s"}' % ("a" * 4001), "4000"),
        ('{"question": "%s"}' % ("a" * 3_000_000), "too large"),
        ("[" * 100_000, "nested"),
        ("[]", "dictionary"),
    ],
    ids=range(8),
)
def test_bad_input_names_its_cause(plain_chat, body, named):
    response = plain_chat.client.post(f"{plain_chat.path}turns/", body, content_type="application/json")
    assert response.status_code == 400
    assert named in response.json()["message"]
    assert rows(plain_chat.sql("SELECT 1")) == [[1]]


def test_an_unknown_address_is_json_too(analyst):
    response = api_client(analyst).post("/api/v1/sessions/7/turns/")
    assert (response.status_code, response.json()["code"]) == (404, "not_found")


def test_a_member_is_throttled_alone(analyst, viewer, settings, monkeypatch):
    settings.PORTAL_REQUESTS_PER_MINUTE = 2
    monkeypatch.setattr("analytics.api.defaults.time", type("Clock", (), {"time": staticmethod(lambda: 30.0)}))
    client = api_client(analyst)
    responses = [client.get("/api/v1/sessions/") for _ in range(3)]
    assert [response.status_code for response in responses] == [200, 200, 429]
    assert responses[-1]["Retry-After"] == "30"
    assert api_client(viewer).get("/api/v1/sessions/").status_code == 200


def test_memory_withholds_a_filter_that_came_from_a_withheld_answer(client, chat, model, analyst, fleet):
    ask(chat, model, "Trips of the busiest van", "SELECT COUNT(*) FROM trips WHERE van_id = 'V6'")
    client.force_login(analyst.user)

    def shows_it():
        panel = client.get(f"/sessions/{chat.id}/memory/").text
        return ["V6" in str(said) for said in (chat.get("memory"), panel, chat.ask("What filters are applied?"))]

    assert shows_it() == [True] * 3
    limit_to_depot(analyst, fleet, "N01")
    assert shows_it() == [False] * 3
    assert "V6" not in str(chat.turns())
    ask(chat, model, "And at night?", "SELECT COUNT(*) FROM trips WHERE slot = 'night'")
    assert "V6" not in model.prompts[-1]


@pytest.mark.usefixtures("service")
def test_memory_withholds_an_open_question_that_quotes_a_withheld_answer(plain_chat, analyst, fleet):
    plain_chat.sql("SELECT van_id FROM vans WHERE depot = 'S02'")
    plain_chat.ask("Open a service booking for these vans at Northgate, cost 400")
    assert "V6" in plain_chat.get("memory")["pending"]
    limit_to_depot(analyst, fleet, "N01")
    assert "withheld" in plain_chat.get("memory")["pending"]
