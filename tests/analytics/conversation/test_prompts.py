import pytest
from django.utils import translation

from analytics.conversation.summary import facts_text, with_exchange
from analytics.llm.text import estimate_tokens
from analytics.planners.model import schema
from analytics.planners.model.prompt import rule_text
from knowledge.dictionary import ColumnCard, Dictionary, Rule, RuleKind, TableCard
from sessions_store.memory import Exchange, State
from tests.fixtures.fleet import Chat, rows

WIDE = "SELECT {}, van_id FROM trips WHERE km > 11".format(", ".join(f"km + {n} AS distance_{n}" for n in range(70)))


@pytest.mark.parametrize("budget", [4096, 8192, 16384])
def test_the_prompt_keeps_within_its_tier_and_never_loses_locks_or_filters(analyst, fleet, model, budget):
    chat = Chat.start(analyst, fleet, budget=budget)
    chat.lock("vans", "depot = 'N01'")
    model.will_say(WIDE)
    for n in range(7):
        rows(chat.ask(f"再看第{n}次，" + "很长的问题" * 60))
    assert max(map(estimate_tokens, model.prompts)) <= budget
    assert "vans: depot = 'N01'" in model.prompts[-1]
    assert "trips: km > 11" in model.prompts[-1]
    assert len({request["messages"][0]["content"] for request in model.requests}) == 1


def test_a_larger_tier_keeps_more_and_can_be_chosen_in_mid_session(analyst, fleet, model):
    chat = Chat.start(analyst, fleet, budget=4096)
    model.will_say("SELECT trip_id FROM trips")
    for n in range(7):
        chat.ask(f"List {n}")
    for budget in (8192, 16384):
        chat.client.patch(chat.path, {"budget": budget}, format="json")
        turn = chat.ask("List again")
    assert [prompt.count("SQL: SELECT trip_id") for prompt in model.prompts[-3:]] == [1, 3, 6]
    assert turn["context_changes"] == ["budget: 4096 → 16384"]


def test_what_must_survive_and_cannot_fit_is_a_clear_error(analyst, fleet, model):
    turn = Chat.start(analyst, fleet, budget=4096).ask("长" * 3000)
    assert (turn["status"], model.prompts) == ("failed", [])


def test_a_large_result_is_summarised(chat, model):
    chat.sql("SELECT a.trip_id * 100000 + b.km AS big FROM trips a, trips b, vans")
    model.will_say("SELECT COUNT(*) FROM ctx_table_1")
    assert rows(chat.ask("How many of those?")) == [[21600]]
    assert "21600 rows. Summary" in model.prompts[0]


def test_the_summary_stays_small_and_keeps_dates_names_and_decisions():
    state = with_exchange(State(), Exchange(1, "Trips of van V7 since 2026-01-15", "ctx_table_1"))
    state = with_exchange(state, Exchange(2, "", note="Locked: depot N01."))
    for turn in range(3, 300):
        state = with_exchange(state, Exchange(turn, f"Trips over {turn} km", f"ctx_table_{turn}"))
    facts = facts_text(state.summary)
    assert all(fact in facts for fact in ("V7", "2026-01-15", "Locked: depot N01.", "over 3 km"))
    assert len(facts) <= 360
    assert len(state.summary.lines) <= 7


def test_the_warm_up_goes_with_the_first_question_only(chat, model):
    model.will_say("SELECT 1")
    chat.ask("One")
    chat.ask("Two")
    assert ["trips (60 rows, 2025-12-31 to 2026-02-28)" in prompt for prompt in model.prompts] == [True, False]


def test_the_warm_up_holds_no_dates_where_values_are_not_sent(tenant, chat, model):
    tenant.send_values_to_model = False
    tenant.save()
    model.will_say("SELECT 1")
    chat.ask("One")
    assert "trips (60 rows)" in model.prompts[0]
    assert "2026-02-28" not in model.prompts[0]


def test_what_is_described_in_two_languages_is_sent_in_one():
    table = TableCard("t", (ColumnCard("km", "BIGINT", "Distance // 里程"),), description="Half // a day")
    assert schema.in_full(Dictionary((table,)), "t", False) == "t -- Half // a day\n km BIGINT: Distance"
    with translation.override("zh-hans"):
        assert rule_text(Rule("far", RuleKind.NOTE, "Over 100 km // 超过100公里")) == "far: 超过100公里"
