"""A turn gives its plan, and a plan is a turn."""

from datetime import datetime

import jsonschema
import pytest

from analytics.plan import algebra as a
from analytics.plan import to_document
from knowledge.language.periods import dated, rolling
from portal.errors import PortalError
from tests.analytics.plan.generated import Generator
from tests.analytics.reports.calls import distil, last_rows, limit_to_depot, make_report, ok, run, send
from tests.fixtures.fleet import KNOWLEDGE, VANS, Chat, notices, rows, teach, trips

KM, SLOT, LEFT_AT = (a.Column("trips", name) for name in ("km", "slot", "left_at"))
TRIPS, NIGHT = a.count_rows("trips"), a.Among(SLOT, ("night",))
BY_DEPOT = a.Plan(by=(a.Column("vans", "depot"),), show=(a.Aggregate("sum", KM),))


def sent(chat, plan):
    return chat.post("turns", plan=to_document(plan))


def counted(*where):
    return a.Plan(where=where, show=(TRIPS,))


def km_of(depot):
    return sum(trip["km"] for trip in trips() if VANS[trip["van_id"]] == depot)


def test_any_planner_s_plan_can_be_sent_back(analyst, fleet, chat, model):
    model.will_say("SELECT slot, AVG(km) AS usual FROM trips WHERE km > 12 GROUP BY slot ORDER BY slot")
    built = Chat.start(analyst, fleet, "builtin").ask("Top 2 depots by km in the last 30 days")
    by_model = chat.ask("How far do the longer trips go?")
    typed = chat.sql("SELECT depot, COUNT(*) FROM trips JOIN vans USING (van_id) GROUP BY 1 ORDER BY 1")
    assert by_model["message"].startswith("Average km by slot; where km > 12.")
    for first in (built, by_model, typed):
        again = Chat.start(analyst, fleet).post("turns", plan=first["plan"])
        assert (rows(again), again["result"]["columns"]) == (rows(first), first["result"]["columns"])
        assert (again["planner"], again["plan"], again["usage"]["model_calls"]) == ("plan", first["plan"], 0)
    assert chat.sql("SELECT 1 UNION SELECT 2")["plan"] is None


def test_a_sent_plan_is_known_by_its_reading(plain_chat):
    turn = sent(plain_chat, counted(NIGHT))
    assert turn["question"] == turn["message"] == "Number of trips; where slot is night."
    assert plain_chat.turns() == [turn]


def test_it_obeys_locks_and_resumes_after_a_conflict(plain_chat):
    plain_chat.lock("trips", "slot = 'day'")
    assert rows(sent(plain_chat, counted())) == [[36]]
    assert sent(plain_chat, counted(NIGHT))["status"] == "clarify"
    resumed = plain_chat.ask("Just this once")
    assert (rows(resumed), resumed["plan"]) == ([[24]], to_document(counted(NIGHT)))


def test_it_obeys_the_member_s_policy(analyst, fleet):
    assert len(rows(sent(Chat.start(analyst, fleet), BY_DEPOT))) == 4
    limit_to_depot(analyst, fleet, "N01")
    assert rows(sent(Chat.start(analyst, fleet), BY_DEPOT)) == [["N01", km_of("N01")]]


@pytest.mark.parametrize("sql", ["read_text('notes.txt') IS NULL", "km > 0) OR (1 = 1", "km > (SELECT 1 FROM nowhere)"])
def test_sql_within_it_passes_the_check(plain_chat, sql):
    assert rows(sent(plain_chat, counted(a.Sql("trips", "km > 0")))) == [[60]]
    assert sent(plain_chat, counted(a.Sql("trips", sql)))["status"] == "refused"


def test_each_problem_has_a_code_and_names_its_part(plain_chat):
    turn = sent(
        plain_chat, a.Plan(where=(a.Meets("early"),), show=(TRIPS, a.Aggregate("sum", a.Column("trips", "kms"))))
    )
    assert turn["status"] == "refused"
    assert [(each["code"], each["message"]) for each in turn["notices"]] == [
        ("unknown_rule", "where[0]: There is no named condition called early."),
        ("unknown_column", "show[1]: There is no column called kms. Did you mean km?"),
    ]


def test_what_is_no_plan_takes_no_turn(plain_chat):
    deep = {"kind": "blank", "of": {"kind": "now"}}
    for _ in range(30):
        deep = {"kind": "not", "of": deep}
    for plan, code, words in [
        ([], "malformed_plan", "JSON object"),
        ({"format": 7}, "malformed_plan", '"format": 2'),
        ({"show": [{"kind": "column", "table": "trips"}]}, "malformed_plan", "plan.show[0].name"),
        ({"show": [{"kind": "now", "colour": 1}]}, "malformed_plan", "plan.show[0].colour"),
        ({"where": [deep]}, "plan_too_deep", "24"),
        ({"show": [{"kind": "now"}] * 500}, "plan_too_large", "400"),
    ]:
        response = plain_chat.send("turns", plan=plan)
        assert (response.status_code, response.json()["code"]) == (400, code)
        assert words in response.json()["message"]
    assert plain_chat.turns() == []


def test_the_openapi_document_has_its_schema(plain_chat):
    document = plain_chat.client.get("/api/v1/schema/?format=json").json()
    schema = jsonschema.Draft202012Validator(
        {"$ref": "#/components/schemas/Plan", "components": document["components"]}
    )
    assert schema.is_valid(to_document(BY_DEPOT))
    assert schema.is_valid(to_document(Generator(3).listing()))
    assert not schema.is_valid({"by": [{"table": "vans", "name": "depot"}]})


def test_a_replay_compiles_the_stored_plan_under_today_s_rules(tenant_admin, fleet, plain_chat):
    sent(plain_chat, counted(a.Meets("late"), a.During(LEFT_AT, (rolling(10, "day"),))))
    teach(tenant_admin, fleet, KNOWLEDGE.replace("minutes > 50", "minutes > 30"))
    replayed = plain_chat.post("replay", as_of="2026-02-01T00:00:00Z")
    [turn] = Chat(plain_chat.client, replayed["session"]["id"]).turns()
    days = (datetime(2026, 1, 22), datetime(2026, 2, 1))
    assert rows(turn) == [[sum(t["minutes"] > 30 and days[0] <= t["left_at"] < days[1] for t in trips())]]


def test_a_template_puts_its_parameters_into_the_plan(tenant_admin, fleet, plain_chat):
    february = a.During(LEFT_AT, (dated(datetime(2026, 2, 1), 1, "month"),))
    sent(plain_chat, counted(NIGHT, february, a.Meets("late"), a.Compare(KM, ">", a.Value(11))))
    template = distil(plain_chat)
    defaults = {each["name"]: each["default"] for each in template["parameters"]}
    assert defaults == {"slot": "night", "left_at_from": "2026-02-01", "left_at_to": "2026-03-01", "km": 11}
    teach(tenant_admin, fleet, KNOWLEDGE.replace("minutes > 50", "minutes > 30"))
    done = run(plain_chat.client, template, parameters={"slot": "day", "left_at_from": "2026-01-10", "km": 12.5})
    kept = [t for t in trips() if t["slot"] == "day" and t["left_at"] > datetime(2026, 1, 10) and t["km"] > 12.5]
    assert last_rows(done) == [[sum(trip["minutes"] > 50 for trip in kept)]]
    assert notices(done["steps"][0]) == {"rule_changed"}


def test_a_run_with_other_parameters_is_continued_with_their_plan(plain_chat):
    sent(plain_chat, counted(NIGHT))
    client, report = plain_chat.client, make_report(plain_chat)
    done = ok(send(client, f"reports/{report['id']}/runs", parameters={"slot": "day"}))
    session = ok(send(client, f"reports/{report['id']}/runs/{done['id']}/continue"))
    [turn] = Chat(client, session["id"]).turns()
    assert (rows(turn), turn["plan"]) == ([[36]], to_document(counted(a.Among(SLOT, ("day",)))))
    assert turn["message"] == "Number of trips; where slot is day."


def test_a_metric_can_be_made_of_metrics(tenant_admin, analyst, fleet):
    rules = """
  - {name: km, kind: metric, table: trips, sql: SUM(km) + 0}
  - {name: outings, kind: metric, table: trips, sql: COUNT(*)}
  - {name: reach, kind: metric, table: trips, sql: "ROUND(km / outings, 2)"}
"""
    teach(tenant_admin, fleet, KNOWLEDGE + rules)
    reach = round(sum(trip["km"] for trip in trips()) / 60, 2)
    assert rows(sent(Chat.start(analyst, fleet), a.Plan(show=(a.Metric("reach"),)))) == [[reach]]
    with pytest.raises(PortalError, match="outings"):
        teach(tenant_admin, fleet, "rules: [{name: outings, kind: metric, table: trips, sql: reach + 1}]")
