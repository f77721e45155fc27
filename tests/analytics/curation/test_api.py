import pytest
from django.db import connection

from analytics.conversation.history import read_result
from analytics.conversation.sessions import start_session
from analytics.conversation.workspace import open_workspace
from analytics.turns import take_turn
from knowledge.tallies import note_unplaced
from knowledge.versions import current_dictionary
from portal.errors import Forbidden
from sessions_store.access import access_session
from sessions_store.messages import UserQuery
from tests.fixtures.fleet import Chat, notices
from tests.fixtures.knowledge import CLINIC, VISITS_TO_PATIENTS, teach
from tests.fixtures.members import api_client
from tests.fixtures.sources import make_source, make_version, uploads

OSLO = [{"table": "patients", "sql": "city = 'Oslo'"}]


class Api:
    def __init__(self, member, source):
        self.client, self.source = api_client(member), source

    def __call__(self, method, path, body=None):
        path = path if path.startswith("/") else f"/api/v1/sources/{self.source.id}/{path}"
        response = getattr(self.client, method)(path, body, **({} if method == "get" else {"format": "json"}))
        self.source.refresh_from_db()
        return response

    def list(self, path):
        return self("get", path).json()["results"]


@pytest.fixture
def api(clinic, tenant_admin):
    return Api(tenant_admin, clinic)


def ask(member, session, text, is_sql=True):
    """The turn, and its rows if it has any."""
    session = access_session(member, session.id)
    turn = take_turn(member, session, UserQuery(text, is_sql))
    if not turn.record.result:
        return turn, None
    _info, table = read_result(open_workspace(member, session), turn.record.result.name)
    return turn, [list(row.values()) for row in table.slice(0, table.num_rows).to_pylist()]


@pytest.mark.parametrize(
    ("method", "path", "body", "is_open"),
    [
        ("get", "cards/", None, True),
        ("get", "cards/visits/", None, True),
        ("get", "rules/", None, True),
        ("get", "rules/takings/", None, True),
        ("get", "relationships/", None, True),
        ("post", "recall/", {"question": "takings"}, True),
        ("get", "knowledge/", None, False),
        ("get", "knowledge/versions/", None, False),
        ("get", "rule-history/takings/", None, False),
        ("get", "grants/", None, False),
        ("get", "feedback/", None, False),
        ("get", "unplaced-words/", None, False),
        ("patch", "cards/visits/", {"description": "New."}, False),
        ("post", "relationships/", VISITS_TO_PATIENTS, False),
        ("post", "rules/", {"text": "A note."}, False),
        ("delete", "rules/takings/", None, False),
        ("post", "grants/", {"group": "nurses", "row_filters": []}, False),
    ],
)
def test_who_may_call(api, clinic, analyst, outsider, method, path, body, is_open):
    assert Api(outsider, clinic)(method, path, body).status_code == 404
    assert Api(analyst, clinic)(method, path, body).status_code == (200 if is_open else 403)
    assert api(method, path, body).status_code in (200, 201, 204)


def test_an_analyst_teaches_only_their_own_source(clinic, analyst):
    def post(source):
        (file,) = uploads({"k.yaml": "tables: {rooms: {description: Ours.}}"})
        return api_client(analyst).post(f"/api/v1/sources/{source.id}/knowledge/", {"file": file})

    assert post(clinic).status_code == 403
    learned = {"version": 1, "cards": ["rooms"], "rules": [], "warnings": [], "left_out": [], "embedded": True}
    assert post(make_source(analyst, CLINIC)).json() == learned


def test_a_rule_is_added_changed_tried_and_removed(api):
    rule = {"name": "fee/minute", "kind": "metric", "table": "visits", "sql": "SUM(fee) / SUM(wait_minutes)"}
    api("post", "rules/", rule)
    api("post", "rules/", {"name": "fee/minute", "synonyms": ["每分钟费用"]})
    assert api("get", "rules/fee/minute/").json()["sql"] == rule["sql"]
    tried = api("post", "recall/", {"question": "流感的每分钟费用"}).json()
    assert [term["value"] or term["rule"] for term in tried["terms"]] == ["flu", "fee/minute"]
    assert api("delete", "rules/fee/minute/").status_code == 204
    assert api("get", "rules/fee/minute/").status_code == 404
    assert [(each["since"], each["until"]) for each in api.list("rule-history/fee/minute/")] == [(3, 4), (2, 3)]


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("rules/", ["a"], "Expected keys"),
        ("rules/", {"name": {"a": 1}}, "Expected text"),
        ("grants/", {"group": "a", "row_filter": OSLO}, "row_filters"),
        ("grants/", {"row_filters": []}, "either a member or a group"),
        ("grants/", {"group": "a", "row_filters": [{"table": "patients", "sql": "town = 'Oslo'"}]}, "town"),
    ],
)
def test_bad_input_names_its_cause(api, path, body, cause):
    response = api("post", path, body)
    assert response.status_code == 400
    assert cause in response.json()["message"]


def test_a_grant_lists_open_tables_and_binds_a_session_that_began_before_it(api, clinic, analyst):
    session = start_session(analyst, clinic)
    grant = api("post", "grants/", {"member": str(analyst.id), "row_filters": OSLO}).json()
    assert grant["open_tables"] == ["rooms"]
    assert any("visits is filtered through a suggested" in warning for warning in grant["warnings"])
    assert ask(analyst, session, "SELECT SUM(fee) FROM visits")[1] == [[90]]
    assert "Lima" not in Api(analyst, clinic)("get", "cards/").content.decode()

    api("delete", f"grants/{grant['id']}/")
    assert ask(analyst, session, "SELECT SUM(fee) FROM visits")[1] == [[140]]


def test_a_question_on_a_masked_number_says_so(clinic, analyst):
    teach(clinic, tables={"visits": {"columns": {"fee": {"mask": True}}}})
    chat = Chat.start(analyst, clinic, "builtin")
    turn = chat.ask("How many visits have fee over 25?")
    assert (turn["status"], "fee is masked" in turn["message"]) == ("refused", True)
    assert notices(chat.sql("SELECT COUNT(*) FROM visits WHERE fee > 25")) == {"masked"}


def test_a_key_that_repeats_is_noticed_in_a_joined_sum(clinic, analyst):
    total = "SELECT city, SUM(fee) FROM visits JOIN patients USING (patient_id) GROUP BY 1"
    assert notices(Chat.start(analyst, clinic, "builtin").sql(total)) == set()
    make_version(clinic, {"patients.csv": CLINIC["patients.csv"] + "1,Ann,555-09,Oslo\n"})
    assert notices(Chat.start(analyst, clinic, "builtin").sql(total)) == {"rows_repeated"}


def test_a_renamed_foreign_key_does_not_open_a_filtered_table(api, clinic, analyst):
    api("post", "relationships/", VISITS_TO_PATIENTS)
    api("post", "grants/", {"member": str(analyst.id), "row_filters": OSLO})
    make_version(clinic, {"visits.csv": "person,fee\n1,20\n2,50\n"}, new_data="open")
    with pytest.raises(Forbidden, match="row filter"):
        ask(analyst, start_session(analyst, clinic), "SELECT SUM(fee) FROM visits")
    assert "is broken" in api.list("grants/")[0]["warnings"][0]


def test_an_old_session_keeps_its_rule_but_not_its_access(clinic, analyst):
    old = start_session(analyst, clinic, "builtin")
    make_version(clinic, {"patients.csv": "patient_id,mobile\n1,555-01\n"})
    teach(
        clinic,
        rules=[{"name": "takings", "sql": "SUM(fee) * 2"}],
        tables={"patients": {"columns": {"mobile": {"mask": True}}}},
    )
    assert ask(analyst, old, "What are the takings?", False)[1] == [[140]]
    assert ask(analyst, start_session(analyst, clinic), "What are the takings?", False)[1] == [[280]]
    assert ask(analyst, old, "SELECT DISTINCT phone FROM patients")[1] == [["***"]]


def test_a_follow_up_marked_right_becomes_an_example_that_stands_alone(api, clinic, analyst, model):
    session = start_session(analyst, clinic, "model")
    model.will_say(
        "SELECT patient_id, COUNT(*) FROM visits WHERE fee > 25 GROUP BY 1",
        "WITH p AS (SELECT * FROM patients) SELECT name FROM p JOIN ctx_table_1 USING (patient_id) ORDER BY 1",
    )
    ask(analyst, session, "Who paid a lot?", False)
    turn, rows = ask(analyst, session, "What are their names?", False)
    path = f"/api/v1/sessions/{session.id}/turns/{turn.number}/feedback/"
    assert api("post", path, {}).status_code == 404
    assert [Api(analyst, clinic)("post", path, {}).status_code for _ in range(2)] == [201, 201]

    (pending,) = api.list("feedback/")
    assert pending["question"] == "Who paid a lot? → What are their names?"
    (name,) = api("post", f"feedback/{pending['id']}/approve/", {"question": "Name big payers"}).json()["rules"]
    assert api("post", f"feedback/{pending['id']}/reject/").status_code == 409
    example, fresh = current_dictionary(clinic).rule(name), start_session(analyst, clinic, "model")
    assert ask(analyst, fresh, example.sql)[1] == rows == [["Ann"], ["Bo"], ["Cy"]]
    ask(analyst, fresh, "Which payers are big?", False)
    assert example.sql in model.prompts[-1]


def test_a_correction_is_checked_before_it_is_kept(api, clinic, analyst, model):
    session = start_session(analyst, clinic, "model")
    model.will_say("SELECT 1")
    turn, _rows = ask(analyst, session, "How many rooms?", False)
    path, as_analyst = f"/api/v1/sessions/{session.id}/turns/{turn.number}/feedback/", Api(analyst, clinic)
    assert "suites" in as_analyst("post", path, {"sql": "SELECT COUNT(*) FROM suites"}).json()["message"]
    given = as_analyst("post", path, {"sql": "SELECT COUNT(*) FROM rooms"}).json()
    assert given["corrected"]
    assert api("post", f"feedback/{given['id']}/reject/").status_code == 204
    assert (api.list("feedback/"), clinic.knowledge_version) == ([], 1)


@pytest.mark.parametrize(
    ("target", "meaning"),
    [
        ("visits", {"table": "visits", "column": ""}),
        ("visits.wait_minutes", {"column": "wait_minutes", "value": ""}),
        ("visits.diagnosis=flu", {"column": "diagnosis", "value": "flu"}),
        ("rule:takings", {"rule": "takings"}),
    ],
)
def test_an_unplaced_word_becomes_a_synonym(api, clinic, target, meaning):
    note_unplaced(clinic, ["seldom", "Zorbs"])
    note_unplaced(clinic, ["zorbs ", "x" * 500])
    words = api.list("unplaced-words/")
    assert [(word["words"], word["count"]) for word in words] == [("zorbs", 2), ("seldom", 1)]
    api("post", f"unplaced-words/{words[0]['id']}/synonym/", {"target": target})
    terms = api("post", "recall/", {"question": "zorbs, 就诊, 等候时长, 流感, 诊费"}).json()["terms"]
    assert len(terms) == 5
    assert meaning.items() <= terms[0].items()
    assert [word["words"] for word in api.list("unplaced-words/")] == ["seldom"]


def test_words_and_rules_are_stored_encrypted(clinic):
    note_unplaced(clinic, ["zorbs"])
    with connection.cursor() as cursor:
        cursor.execute("SELECT words FROM knowledge_unplacedword UNION ALL SELECT document FROM knowledge_rulerevision")
        stored = [bytes(value) for (value,) in cursor.fetchall()]
    assert len(stored) == 3
    assert not any(b"zorbs" in value or b"SUM(fee)" in value for value in stored)
