"""The built-in planner's choices, through the API."""

from tests.fixtures.fleet import rows


def test_a_choice_resumes_the_question_and_is_remembered(plain_chat):
    asked = plain_chat.ask("Total kilometrage by depot")
    assert (asked["status"], asked["result"]) == ("clarify", None)
    assert "kilometrage" in asked["message"]
    choice = next(each for each in asked["choices"] if "km" in each.lower())
    assert rows(plain_chat.ask(choice)) == rows(plain_chat.ask("New question: total km by depot"))
    total = rows(plain_chat.ask("New question: total kilometrage"))
    assert total == rows(plain_chat.sql("SELECT SUM(km) FROM trips"))


def test_a_definition_resumes_the_question_that_waited_for_it(plain_chat):
    assert plain_chat.ask("How many epic trips?")["status"] == "clarify"
    answered = plain_chat.ask("epic means km over 20")
    assert rows(answered) == rows(plain_chat.sql("SELECT COUNT(*) FROM trips WHERE km > 20"))


def test_a_follow_up_says_what_it_kept_and_replaced(plain_chat):
    plain_chat.ask("Total km of night trips by depot")
    message = plain_chat.ask("By van instead")["message"]
    assert "Kept: slot is night." in message
    assert "Replaced: depot → van" in message


def test_a_period_outside_the_data_offers_the_nearest_with_rows(plain_chat):
    asked = plain_chat.ask("How many trips in June 2026?")
    assert "outside the data" in asked["message"]
    assert rows(plain_chat.ask(asked["choices"][0])) == [[28]]
