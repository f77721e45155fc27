import pytest

from tests.fixtures.fleet import rows


@pytest.mark.parametrize("words", ["What does speed mean?", "How is the speed calculated?", "speed的口径是什么？"])
def test_a_rule_is_explained_with_no_query_and_no_model(chat, model, words):
    turn = chat.ask(words)
    assert (turn["status"], model.prompts) == ("noted", [])
    assert "60.0 * SUM(km) / SUM(minutes)" in turn["message"]


def test_the_sessions_own_definition_is_the_one_explained(plain_chat):
    plain_chat.ask("late means minutes over 30")
    message = plain_chat.ask("What does late mean?")["message"]
    assert "> 30" in message
    assert "50" not in message


def test_an_explanation_is_no_step_and_leaves_a_question_pending(plain_chat):
    plain_chat.ask("From now on only depot N01")
    asked = plain_chat.ask("How many vans are at depot S01?")
    told = plain_chat.ask("Which locks are active?")
    assert "N01" in told["message"]
    assert told["version"] == asked["version"]
    assert rows(plain_chat.ask("once")) == [[2]]


def test_help_offers_questions_that_work(plain_chat):
    turn = plain_chat.ask("help")
    assert "trips" in turn["message"]
    assert rows(plain_chat.ask(turn["choices"][0]))


def test_starting_over_drops_carried_filters_and_keeps_locks(plain_chat):
    plain_chat.ask("From now on only depot N01")
    plain_chat.ask("How many night trips are there?")
    assert plain_chat.ask("Start over")["status"] == "noted"
    assert rows(plain_chat.ask("How many trips are there?")) == [[20]]
