"""What the analyst said about scope is what later answers cover."""

import pytest

from tests.analytics.reports.calls import limit_to_depot
from tests.fixtures.fleet import Chat, notices, rows, teach, trips

BY_VAN = "SELECT van_id, SUM(km) AS km FROM trips GROUP BY 1"


def km(**wanted):
    """The total of the trips whose columns have one of these values each."""
    return sum(trip["km"] for trip in trips() if all(trip[name] in values for name, values in wanted.items()))


def total(turn):
    return sum(row[-1] for row in rows(turn))


def carried(chat):
    return [each["sql"] for each in chat.get("memory")["carried"]]


def test_a_value_that_a_lock_overruled_is_not_carried_on(plain_chat):
    plain_chat.ask("From now on only night trips")
    for asked, reply, answer, follow_up in [
        ("Total km in the day slot", "Just this once", km(slot=["day"]), "By van instead"),
        ("Total km in the day slot", "Keep the lock", None, "Total km by van"),
        ("白天的总里程", "仅此一次", km(slot=["day"]), "按车辆呢？"),
    ]:
        assert plain_chat.ask(asked)["status"] == "clarify"
        assert rows(plain_chat.ask(reply)) == [[answer]]
        assert carried(plain_chat) == []
        assert total(plain_chat.ask(follow_up)) == km(slot=["night"])
    plain_chat.ask("Drop the slot filter")
    assert total(plain_chat.ask("By depot instead")) == km()


def test_a_new_lock_takes_the_place_of_a_carried_filter(plain_chat):
    plain_chat.ask("Total km in the day slot")
    assert "no longer carry" in plain_chat.ask("From now on only night trips")["message"]
    assert total(plain_chat.ask("By van")) == km(slot=["night"])
    plain_chat.ask("Only depot N01")
    plain_chat.lock("vans", "depot = 'N01'")
    plain_chat.ask("Unlock everything")
    assert total(plain_chat.ask("By slot instead")) == km()


def test_dropping_a_filter_leaves_a_lock_on_its_column(plain_chat):
    plain_chat.ask("From now on only depots N01 and S01")
    plain_chat.ask("Total km at depot N01")
    assert total(plain_chat.ask("Drop the depot filter")) == km(van_id=["V1", "V2", "V4", "V5"])
    plain_chat.ask("Only night")
    plain_chat.ask("Remove all filters")
    assert (plain_chat.locks(), carried(plain_chat)) == ([], [])


def test_a_carried_filter_can_be_removed_and_stays_so_in_a_replay(plain_chat):
    plain_chat.ask("Total km of night trips in the last 10 days")
    slot, start, _end = plain_chat.get("memory")["carried"]
    assert plain_chat.send("carried/remove", **start).status_code == 204
    assert carried(plain_chat) == [slot["sql"]]
    assert plain_chat.send("carried/remove", **start).json()["code"] == "not_carried"
    assert total(plain_chat.ask("By van")) == km(slot=["night"])
    assert [change["message"] for change in plain_chat.post("replay")["changes"]] == ["Unchanged."] * 2


def test_a_model_that_copies_a_removed_filter_is_shown_up(chat, model):
    model.will_say("SELECT SUM(km) FROM trips WHERE slot = 'night'")
    chat.ask("Night km?")
    chat.send("carried/remove", table="trips", sql="slot = 'night'")
    assert "filter_kept" in notices(chat.ask("And again?"))


def test_a_lock_that_covers_part_of_a_question_asks(analyst, fleet):
    plain_chat = Chat.start(analyst, fleet, "builtin", as_of="2026-03-01T06:00:00Z")
    plain_chat.ask("From now on only the last 7 days")
    for question in ("Total km last month", "上个月的总里程", "Total km since February 10"):
        plain_chat.ask(question)
        assert "lock_kept" in notices(plain_chat.ask("keep")), question
    for question in ("Total km yesterday", "Total km in the last 3 days"):
        rows(plain_chat.ask(question))
    plain_chat.ask("Total km last month")
    assert total(plain_chat.ask("Change the lock")) == km(trip_id=range(1, 29))
    assert (len(plain_chat.locks()), carried(plain_chat)) == (1, [])
    plain_chat.ask("Lift the date restriction")
    assert plain_chat.locks() == []


@pytest.mark.parametrize(
    ("held", "wider", "count"),
    [
        ("From now on only depot N01", "From now on only depots N01 and S01", 40),
        ("接下来只看N01车场", "接下来只看N01和S01车场", 40),
        ("From now on only the last 7 days", "From now on only the last 30 days", 30),
    ],
)
def test_a_wider_lock_asks_and_a_narrower_one_does_not(plain_chat, held, wider, count):
    plain_chat.ask(held)
    [narrow] = plain_chat.get()["locks"]
    assert plain_chat.ask(wider)["status"] == "clarify"
    plain_chat.ask("change")
    assert rows(plain_chat.sql("SELECT COUNT(*) FROM trips")) == [[count]]
    [wide] = plain_chat.get()["locks"]
    assert plain_chat.ask(held)["status"] == "noted"
    plain_chat.client.delete(f"{plain_chat.path}locks/{wide['id']}/")
    assert plain_chat.locks() == [narrow["sql"]]
    assert plain_chat.send("locks", table=wide["table"], sql=wide["sql"]).status_code == 409


def test_a_change_of_topic_holds_when_its_question_is_declined(plain_chat):
    for declined, expected in [
        ("New question: what will the weather be?", km()),
        ("换个话题，明天天气怎么样？", km()),
        ("Show the weather separately", km(slot=["night"])),
    ]:
        plain_chat.ask("Total km of night trips")
        assert plain_chat.ask(declined)["status"] == "clarify"
        assert total(plain_chat.ask("Total km by van")) == expected


def test_a_filter_said_with_a_declined_question_holds_or_is_said_not_to(plain_chat):
    plain_chat.ask("Total km of night trips")
    assert notices(plain_chat.ask("Only depot N01. What is the weather?")) == {"scope_not_applied"}
    assert plain_chat.ask("Drop the slot filter and tell me the weather")["status"] == "clarify"
    assert total(plain_chat.ask("By van")) == km()


def test_scope_holds_when_the_question_sent_with_it_fails(chat, model):
    model.will_say("no query here")
    turn = chat.ask("From now on only night trips. How far did they go?")
    assert (turn["status"], turn["message"].startswith("Locked"), len(chat.locks())) == ("failed", True, 1)
    chat.sql("SELECT * FROM trips WHERE km > 15")
    assert (chat.ask("New question: how far?")["status"], carried(chat)) == ("failed", [])
    assert (chat.ask("Lift the slot lock and show how far they went")["status"], chat.locks()) == ("failed", [])


def test_a_result_says_that_its_lock_has_ended_whoever_reads_it(chat, model):
    chat.ask("From now on only depot N01")
    chat.sql(BY_VAN)
    assert "lock_ended" not in notices(chat.sql("SELECT van_id FROM ctx_table_1"))
    chat.ask("Unlock")
    model.will_say("SELECT * FROM ctx_table_1 ORDER BY km DESC")
    assert "lock_ended" in notices(chat.ask("Now rank these"))
    assert "lock_ended" in notices(chat.sql("SELECT van_id FROM ctx_table_2"))
    chat.client.patch(chat.path, {"planner": "builtin"}, format="json")
    turn = chat.ask("Total km of these vans")
    assert (total(turn), "lock_ended" in notices(turn)) == (km(van_id=["V1", "V2"]), True)


@pytest.mark.parametrize("is_lifted", [True, False])
def test_a_result_made_under_other_locks_does_not_stand_for_the_tables(chat, model, is_lifted):
    lock, reused = "From now on only depot N01", "SELECT * FROM ctx_table_1 ORDER BY km DESC"
    if is_lifted:
        chat.ask(lock)
    chat.sql(BY_VAN)
    chat.ask("Unlock" if is_lifted else lock)
    for insisting in (reused, {"answer": "V1 leads [ctx_table_1]."}):
        model.will_say(insisting)
        assert (chat.ask("Rank the fleet")["status"], "other locks" in model.prompts[1]) == ("clarify", True)
    model.will_say(reused, BY_VAN)
    assert total(chat.ask("Rank the fleet")) == (km() if is_lifted else km(van_id=["V1", "V2"]))


@pytest.mark.parametrize(
    "lock",
    [
        "trip_id IN (SELECT trip_id FROM ctx_table_1)",
        "trip_id NOT IN (SELECT trip_id FROM ctx_table_2)",
        f"trip_id IN {tuple(range(31, 400))}",
    ],
    ids=["on a result", "off a result", "written out"],
)
def test_a_lock_on_a_long_list_asks_about_a_value_outside_it(plain_chat, lock):
    plain_chat.sql("SELECT trip_id FROM trips WHERE trip_id > 30 ORDER BY 1")
    plain_chat.sql("SELECT trip_id FROM trips WHERE trip_id <= 30 ORDER BY 1")
    plain_chat.lock("trips", lock)
    count = "SELECT COUNT(*) FROM trips WHERE trip_id"
    assert rows(plain_chat.sql(f"{count} = 59")) == [[1]]
    assert rows(plain_chat.sql(f"{count} <> 29")) == [[30]]
    for outside in ("= 29", "IN (29, 59)", "IN (SELECT trip_id FROM ctx_table_2)"):
        assert plain_chat.sql(f"{count} {outside}")["status"] == "clarify"
    assert rows(plain_chat.ask("Just this once")) == [[30]]


def test_these_things_are_held_however_many_they_are(plain_chat):
    plain_chat.sql("SELECT trip_id FROM trips WHERE trip_id > 30")
    assert plain_chat.ask("From now on only these trips")["status"] == "noted"
    assert plain_chat.sql("SELECT km FROM trips WHERE trip_id = 29")["status"] == "clarify"


def test_sorting_by_the_order_of_values_asks_for_none_of_them(tenant_admin, analyst, fleet):
    teach(tenant_admin, fleet, "tables: {trips: {columns: {slot: {order: [night, day]}}}}")
    chat = Chat.start(analyst, fleet, "builtin")
    chat.lock("trips", "slot IN ('night')")
    assert total(chat.ask("Total km by slot")) == km(slot=["night"])
    assert rows(chat.sql("SELECT slot FROM trips ORDER BY slot = 'day' LIMIT 1")) == [["night"]]


def test_an_answer_that_a_lock_emptied_says_so(plain_chat):
    plain_chat.ask("From now on only depot N01")
    assert "Within the lock" in plain_chat.ask("How many trips of van V6?")["headline"]


def test_a_built_in_follow_up_is_computed_again_once_the_lock_has_ended(plain_chat):
    plain_chat.ask("From now on only depot N01")
    plain_chat.ask("Total km by van")
    plain_chat.ask("Unlock")
    assert rows(plain_chat.ask("Top 3 by km")) == [["V1", 162], ["V6", 160], ["V2", 159]]


def test_these_things_stay_the_same_once_their_lock_is_lifted(plain_chat):
    plain_chat.ask("From now on only depot N01")
    plain_chat.ask("Total km by van")
    plain_chat.ask("Unlock")
    assert total(plain_chat.ask("Total km of these vans")) == km(van_id=["V1", "V2"])


def test_a_follow_up_to_a_withheld_answer_says_that_nothing_is_carried(analyst, fleet, model):
    chat = Chat.start(analyst, fleet)
    chat.sql("SELECT SUM(km) FROM trips WHERE slot = 'night'")
    limit_to_depot(analyst, fleet, "S02")
    model.will_say(BY_VAN)
    assert "filter_dropped" in notices(chat.ask("And by van?"))
    assert "filter_dropped" not in notices(chat.ask("And again?"))


@pytest.fixture
def northern(plain_chat):
    """A session whose first result lists V1 and V2."""
    plain_chat.sql("SELECT van_id FROM vans WHERE depot = 'N01'")
    return plain_chat


def test_a_name_is_matched_before_any_other_word(northern):
    for name, question in [
        ("worn", "New question: how many trips did worn have?"),
        ("worn", 'How many trips did "worn" make?'),
        ("watch list", "How many trips of the watch list?"),
        ("关注名单", "关注名单有多少行程？"),
        ("关注名单", "“关注名单”的行程数量"),
        ("late vans", "How many trips did late vans make?"),
        ("late vans", "New question: how many trips did ctx_table_1 have?"),
    ]:
        assert northern.ask(f'Call this list "{name}"')["status"] == "noted"
        assert total(northern.ask(question)) == 20, question
        northern.post("undo")


def test_a_name_that_plays_no_part_is_never_silent(chat, model):
    chat.sql("SELECT 1 AS one")
    chat.ask("Call this worn")
    model.will_say(BY_VAN)
    assert (chat.ask("Km of worn")["status"], '"worn" is ctx_table_1' in model.prompts[1]) == ("clarify", True)
    assert "result_not_used" in notices(chat.ask("Run its guess"))
    model.will_say({"step": BY_VAN}, {"answer": "They differ."})
    assert chat.ask("Look into worn")["status"] == "clarify"
    model.will_say({"step": BY_VAN}, {"step": "SELECT * FROM ctx_table_1"}, BY_VAN)
    turn = chat.ask("Compare worn with the fleet")
    assert (total(turn), "result_not_used" in notices(turn)) == (km(), False)
    assert "result_not_used" not in notices(chat.ask("Km of sworn drivers"))
    chat.client.patch(chat.path, {"planner": "builtin"}, format="json")
    assert chat.ask("How many trips did worn have?")["status"] == "clarify"


def test_a_name_that_is_taken_or_means_something_is_refused(northern):
    northern.ask("Call this list worn")
    northern.sql(BY_VAN)
    for name in ("Worn", "night", "夜间", "depots", "speed", "total", "last week", "ctx_table_1", "result 1"):
        assert northern.ask(f'Call this list "{name}"')["status"] == "refused", name
    assert northern.client.patch(f"{northern.path}results/ctx_table_2/", {"label": "worn"}).status_code == 409
    assert northern.get("memory")["labels"] == {"worn": "ctx_table_1"}


def test_these_means_the_list_shown_last(plain_chat):
    listed = [row[0] for row in rows(plain_chat.ask("Top 2 vans by km"))]
    plain_chat.ask("New question: total km by depot")
    assert total(plain_chat.ask("Total km of these vans")) == km(van_id=listed)


def test_the_things_of_a_list_can_be_locked(northern):
    northern.ask("Call this list worn")
    for words, count in [
        ("From now on only these vans", 20),
        ("接下来只看这些车辆", 20),
        ("From now on only worn", 20),
        ("From now on only these vans at night", 8),
        ("From now on exclude these vans", 40),
    ]:
        assert northern.ask(words)["status"] == "noted", words
        assert rows(northern.sql("SELECT COUNT(*) FROM trips")) == [[count]], words
        northern.post("undo")
        northern.post("undo")
    northern.ask("From now on only these vans")
    assert northern.ask("How many trips for van V5?")["status"] == "clarify"
    assert rows(northern.ask("How many trips for van V1?")) == [[10]]
    northern.ask("Lift the worn lock")
    assert northern.locks() == []
