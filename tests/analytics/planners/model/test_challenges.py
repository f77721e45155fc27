"""What a model's query is challenged on, and what it is not."""

import pytest

from tests.fixtures.fleet import Chat, notices, teach

COUNT = "SELECT COUNT(*) FROM trips"
LATE_SHARE = "AVG(CASE WHEN minutes > 50 THEN 1.0 ELSE 0 END)"
RULES = f"""rules:
  - {{name: late_share, kind: metric, table: trips, sql: "{LATE_SHARE}", synonyms: [tardiness]}}
  - {{name: verdict_count, kind: metric, table: trips, sql: COUNT(verdict), synonyms: [ruling]}}
"""
FAN_OUT = "SELECT SUM(a.km) FROM trips a JOIN trips b ON a.van_id = b.van_id"


@pytest.fixture
def fleet(fleet, tenant_admin):
    teach(tenant_admin, fleet, RULES)
    return fleet


def outcomes(chat, model, cases):
    for question, reply in cases:
        model.will_say(reply)
        turn = chat.ask(f"New question: {question}")
        assert turn["status"] == "answered", turn["message"]
        yield turn["usage"]["model_calls"], notices(turn)


def test_what_is_likely_wrong_is_challenged_and_then_told(chat, model):
    cases = {
        ("distance?", FAN_OUT): "rows_repeated",
        ("dark trips?", f"{COUNT} WHERE slot = 'Night'"): "value_not_found",
        ("dark trips?", "SELECT SUM(CASE WHEN slot IN ('day', 'nocturnal') THEN 1 END) FROM trips"): "value_not_found",
        ("long trips?", f"{COUNT} WHERE km > 20000"): "filter_empty",
        ("tardiness?", "SELECT AVG(CASE WHEN minutes > 40 THEN 1.0 ELSE 0 END) FROM trips"): "definition_differs",
        ("late trips?", f"{COUNT} WHERE minutes > 60"): "definition_differs",
    }
    assert list(outcomes(chat, model, cases)) == [(2, {code}) for code in cases.values()]


def test_another_tables_kind_of_a_metric_is_not_challenged(tenant_admin, analyst, fleet, model):
    teach(tenant_admin, fleet, "rules: [{name: van speed, kind: metric, table: vans, sql: 10 * COUNT(van_id)}]")
    cases = [("speed by depot?", f"SELECT depot, {n} * COUNT(van_id) FROM vans GROUP BY 1") for n in (10, 11)]
    assert list(outcomes(Chat.start(analyst, fleet), model, cases)) == [(1, set()), (2, {"definition_differs"})]


def test_the_challenge_names_the_value_that_the_column_has(chat, model):
    model.will_say(f"{COUNT} WHERE slot = 'Night'", f"{COUNT} WHERE slot = 'night'")
    assert (chat.ask("Night trips?")["result"]["rows"], "It has 'night'" in model.prompts[1]) == ([[24]], True)


def test_what_the_analyst_asked_for_is_not_challenged(chat, model):
    cases = [("trips at dusk?", f"{COUNT} WHERE slot = 'dusk'"), ("trips over 20,000 km?", f"{COUNT} WHERE km > 20000")]
    assert list(outcomes(chat, model, cases)) == [(1, {"value_not_found"}), (1, set())]


def test_another_spelling_of_a_rule_or_an_everyday_use_of_its_word_is_not_challenged(chat, model):
    by_van = (
        "SELECT van_id, ROUND(100.0 * COUNT(*) FILTER (WHERE minutes > 50) / COUNT(*), 1) AS p FROM trips t GROUP BY 1"
    )
    cases = [
        ("tardiness by van?", by_van),
        ("worst tardiness?", f"WITH each AS ({by_van}) SELECT MAX(p) FROM each"),
        ("late trips?", "SELECT SUM(CASE WHEN t.minutes >= 51 THEN 1 ELSE 0 END) FROM trips t"),
        ("trips that were not late?", f"{COUNT} WHERE minutes <= 50"),
        ("the commonest ruling?", "SELECT verdict, COUNT(*) FROM trips GROUP BY 1"),
        ("list each ruling", "SELECT trip_id, verdict FROM trips"),
        ("vans with a ruling?", "SELECT COUNT(DISTINCT van_id) FROM trips WHERE verdict IS NOT NULL"),
        ("distance by depot?", "SELECT depot, SUM(km) FROM trips JOIN vans USING (van_id) GROUP BY 1"),
    ]
    assert list(outcomes(chat, model, cases)) == [(1, set())] * len(cases)


@pytest.mark.parametrize(
    ("question", "declared", "calls", "told"),
    [
        ("And those for every slot", {"drops": ["trips.slot"]}, 1, {"filter_dropped"}),
        ("And in all?", {"base": "new"}, 1, {"filter_dropped"}),
        ("In February?", {"base": "follow"}, 2, {"filter_dropped"}),
        ("How many vans finished their trips?", {}, 1, set()),
    ],
)
def test_the_model_declares_its_base_and_its_drops(chat, model, question, declared, calls, told):
    model.will_say(f"{COUNT} WHERE slot = 'night'", {"sql": COUNT} | declared)
    chat.ask("Night trips?")
    turn = chat.ask(question)
    assert (turn["usage"]["model_calls"], notices(turn)) == (calls, told)


def test_half_of_a_comparison_is_not_carried(chat):
    chat.sql(
        f"SELECT COUNT(*), ({COUNT} d WHERE d.slot = 'day' AND km > 11) FROM trips WHERE slot = 'night' AND km > 11"
    )
    assert [each["sql"] for each in chat.get("memory")["carried"]] == ["km > 11"]
