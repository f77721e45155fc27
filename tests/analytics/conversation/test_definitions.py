import pytest

from tests.fixtures.fleet import Chat, rows, teach, trips

BY_VERDICT = "SELECT verdict, COUNT(*) FROM trips GROUP BY 1 ORDER BY 1"


def over(minutes):
    return sum(trip["minutes"] > minutes for trip in trips())


def test_rules_that_disagree_are_asked_about_once(tenant_admin, fleet):
    rule = "{name: very_late, kind: condition, table: trips, sql: minutes > 60, synonyms: [late]}"
    teach(tenant_admin, fleet, f"rules: [{rule}]")
    chat = Chat.start(tenant_admin, fleet, "builtin")
    asked = chat.ask("How many late trips are there?")
    [choice] = [label for label in asked["choices"] if "very_late" in label]
    assert rows(chat.ask(choice)) == [[over(60)]]
    assert rows(chat.ask("New question: how many late trips are there?")) == [[over(60)]]


def test_an_unknown_condition_takes_the_analysts_definition(plain_chat):
    assert plain_chat.ask("How many sluggish trips are there?")["status"] == "clarify"
    assert rows(plain_chat.ask("sluggish means minutes over 40")) == [[over(40)]]


@pytest.mark.parametrize("planner", ["builtin", "model"])
@pytest.mark.parametrize(("reply", "threshold"), [("Use the stored values", 50), ("按规则重新计算", 30)])
def test_stored_values_that_disagree_with_a_rule_are_asked_about(tenant_admin, fleet, model, planner, reply, threshold):
    teach(tenant_admin, fleet, "rules: [{name: late, kind: condition, table: trips, sql: minutes > 30}]")
    chat = Chat.start(tenant_admin, fleet, planner)
    model.will_say(BY_VERDICT)
    asked = chat.ask("Number of trips by verdict")
    assert asked["status"] == "clarify"
    assert f"late {over(50)}" in asked["message"]
    assert f"late {over(30)}" in asked["message"]
    expected = [["late", over(threshold)], ["punctual", 60 - over(threshold)]]
    assert sorted(rows(chat.ask(reply))) == expected
    assert sorted(rows(chat.ask("New question: number of trips by verdict"))) == expected


def test_stored_values_that_agree_are_not_until_the_rule_changes(tenant_admin, fleet, plain_chat):
    assert len(rows(plain_chat.ask("Number of trips by verdict"))) == 2
    teach(tenant_admin, fleet, "rules: [{name: late, kind: condition, table: trips, sql: minutes > 30}]")
    assert Chat.start(tenant_admin, fleet, "builtin").ask("Number of trips by verdict")["status"] == "clarify"


@pytest.mark.parametrize(
    ("said", "meaning"),
    [
        ("sluggish means slot is night and minutes over 40", "slot is night and minutes > 40"),
        ("haul means total km", "total km"),
    ],
)
def test_a_definition_is_confirmed_in_words(plain_chat, said, meaning):
    assert plain_chat.ask(said)["message"].endswith(f"means {meaning}.")
