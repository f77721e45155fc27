import pytest

from tests.fixtures.fleet import Chat, notices, rows, teach
from tests.fixtures.sources import make_source

VANS_SEEN = "SELECT DISTINCT van_id FROM trips ORDER BY 1"
SOUTH = "SELECT COUNT(*) FROM vans WHERE depot = 'S01'"


@pytest.mark.parametrize(
    "words", ["From now on only depot N01.", "Only look at depot N01", "只看 N01 车场", "接下来都只看N01车场"]
)
def test_a_lock_from_words_holds_against_a_model_that_ignores_it(chat, model, words):
    assert chat.ask(words)["status"] == "noted"
    model.will_say(VANS_SEEN)
    assert rows(chat.ask("New question: which vans made trips?")) == [["V1"], ["V2"]]


SOUTH_OR_NOT = {
    "depot = 'S01'": [
        "Keep the analysis limited to depot S01",
        "All my questions are about depot S01",
        "Remember: only depot S01",
        "We're only interested in depot S01",
        "Assume depot S01 for everything I ask",
        "记住，只看S01车场",
        "范围限定在S01车场",
        "在接下来的分析中，只考虑S01车场",
    ],
    "depot <> 'S01'": [
        "Never include depot S01",
        "Ignore depot S01 in all further analysis",
        "从现在起忽略S01车场",
        "以后不要统计S01车场的数据",
    ],
}


def test_a_standing_scope_has_many_wordings(plain_chat):
    for condition, wordings in SOUTH_OR_NOT.items():
        for words in wordings:
            plain_chat.ask(words)
            assert plain_chat.locks() == [condition], words
            plain_chat.ask("Undo")


def test_asking_for_all_of_a_locked_column_again_lifts_that_lock_alone(plain_chat):
    plain_chat.lock("vans", "depot = 'N01'")
    plain_chat.lock("trips", "slot = 'night'")
    for words in ["Go back to all depots", "All depots from now on", "Stop looking only at N01", "不限车场了"]:
        plain_chat.ask(words)
        assert plain_chat.locks() == ["slot = 'night'"], words
        plain_chat.ask("Undo")
    for words in ["Show all depots", "Show all trips again", "Show all vans by depot again"]:
        plain_chat.ask(words)
        assert len(plain_chat.locks()) == 2, words


def test_a_bare_scope_after_an_answer_is_carried_and_not_locked(plain_chat):
    plain_chat.ask("How many trips are there?")
    assert rows(plain_chat.ask("Only night")) == [[24]]
    assert plain_chat.locks() == []


def test_one_message_can_lock_and_ask_and_another_lift_and_ask_again(plain_chat):
    assert rows(plain_chat.ask("From now on only depot N01. How many trips are there?")) == [[20]]
    assert rows(plain_chat.ask("Lift the depot restriction and run that again")) == [[60]]
    assert [event["kind"] for event in plain_chat.get("drift-log")["results"]] == ["lock_added", "lock_lifted"]


def test_a_session_is_named_after_its_first_question_and_not_its_lock(plain_chat):
    plain_chat.ask("From now on only depot N01")
    plain_chat.ask("How many trips are there?")
    assert plain_chat.get()["title"] == "How many trips are there?"


def test_lifting_one_lock_leaves_the_other(chat):
    chat.lock("vans", "depot = 'N01'")
    chat.lock("trips", "slot = 'night'")
    which = chat.ask("Unlock")
    assert (which["status"], len(chat.locks())) == ("clarify", 2)
    chat.ask("取消夜间的限制")
    assert chat.locks() == ["depot = 'N01'"]
    chat.ask(which["choices"][0])
    assert chat.locks() == []


def test_a_prefix_offers_its_family(plain_chat):
    offer = plain_chat.ask("只看 N 车场")
    assert (offer["status"], plain_chat.locks()) == ("clarify", [])
    assert "N01" in offer["message"]
    plain_chat.ask("是的")
    assert rows(plain_chat.sql(VANS_SEEN)) == [["V1"], ["V2"], ["V3"]]


def test_a_scope_that_is_not_understood_stays_pending_until_lifted(plain_chat):
    assert plain_chat.ask("From now on only the shiny ones")["status"] == "clarify"
    assert "scope_pending" in notices(plain_chat.sql(VANS_SEEN))
    plain_chat.ask("Unlock")
    assert "scope_pending" not in notices(plain_chat.sql(VANS_SEEN))


def test_a_model_may_propose_a_lock_but_only_the_analyst_sets_it(chat, model):
    model.will_say("SELECT * FROM trips WHERE km > 20")
    assert "km > 20" in chat.ask("From now on only the epic journeys")["message"]
    assert chat.locks() == []
    chat.ask("yes")
    assert (chat.locks(), chat.get("memory")["unresolved_scope"]) == (["km > 20"], "")


def test_a_proposed_lock_on_an_unknown_column_is_not_offered(chat, model):
    model.will_say("SELECT * FROM trips WHERE epic")
    turn = chat.ask("From now on only the epic journeys")
    assert (turn["status"], turn["choices"]) == ("clarify", [])


@pytest.mark.parametrize(
    ("reply", "count", "locked"),
    [
        ("Keep the lock", 0, "N01"),
        ("保持不变", 0, "N01"),
        ("change it", 2, "S01"),
        ("2", 2, "S01"),
        ("just this once", 2, "N01"),
        ("仅此一次", 2, "N01"),
        ("No, keep N01", 0, "N01"),
        ("Yes, change it to depot S01", 2, "S01"),
        ("Set it aside for now", 2, "N01"),
        ("这次先看S01车场", 2, "N01"),
    ],
)
def test_a_contradiction_asks_and_the_reply_resumes_the_question(chat, model, reply, count, locked):
    chat.lock("vans", "depot = 'N01'")
    model.will_say(SOUTH)
    asked = chat.ask("How many vans at S01?")
    assert (asked["status"], len(asked["choices"])) == ("clarify", 3)
    turn = chat.ask(reply)
    assert rows(turn) == [[count]]
    assert ("lock_kept" in notices(turn)) == (count == 0)
    assert chat.locks() == [f"depot = '{locked}'"]
    assert len(model.prompts) == 1


@pytest.mark.parametrize("reply", ["Change to S02", "Keep S01"])
def test_a_reply_that_names_another_value_settles_nothing(plain_chat, reply):
    plain_chat.lock("vans", "depot = 'N01'")
    plain_chat.ask("How many vans are at depot S01?")
    assert plain_chat.ask(reply)["status"] == "clarify"
    assert plain_chat.locks() == ["depot = 'N01'"]


def test_a_second_scope_on_the_same_column_asks(plain_chat):
    plain_chat.ask("From now on only depot N01")
    assert plain_chat.ask("From now on only depot S02. How many trips are there?")["status"] == "clarify"
    assert rows(plain_chat.ask("once")) == [[10]]
    assert plain_chat.locks() == ["depot = 'N01'"]
    assert plain_chat.send("locks", table="vans", sql="depot = 'S02'").status_code == 409


@pytest.mark.parametrize(
    ("table", "sql"),
    [("vans", "colour = 'red'"), ("lorries", "1 = 1"), ("vans", "1; SELECT 2"), ("trips", "km > 'far'")],
)
def test_a_lock_that_cannot_apply_is_not_accepted(chat, table, sql):
    assert chat.send("locks", table=table, sql=sql).status_code == 400
    assert chat.get()["version"] == 0


def test_with_two_paths_it_asks_which(tenant_admin):
    files = {"ports.csv": "port,coast\nA,east\nB,west\n", "legs.csv": "start,finish\nA,B\nA,B\nB,A\n"}
    source = make_source(tenant_admin, files)
    links = "[{from: legs.start, to: ports.port}, {from: legs.finish, to: ports.port}]"
    teach(tenant_admin, source, f"relationships: {links}")
    chat = Chat.start(tenant_admin, source)
    chat.lock("ports", "coast = 'east'")
    assert chat.sql("SELECT COUNT(*) FROM legs")["status"] == "clarify"
    assert rows(chat.ask("start")) == [[2]]
