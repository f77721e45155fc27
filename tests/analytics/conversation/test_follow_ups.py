import pytest

from tests.fixtures.fleet import notices, rows

NIGHT = "SELECT COUNT(*) FROM trips WHERE slot = 'night'"
LONG = "SELECT COUNT(*) FROM trips WHERE km > 15"


@pytest.fixture
def night(chat, model):
    model.will_say(NIGHT)
    chat.ask("How many night trips?")
    return chat


def test_a_lost_filter_is_challenged_and_the_repair_is_used(night, model):
    model.will_say(LONG, f"{NIGHT} AND km > 15")
    turn = night.ask("Of those, how many were over 15 km?")
    assert (turn["used"]["filters"], notices(turn)) == (["slot = 'night'", "km > 15"], set())
    assert "slot = 'night'" in model.prompts[0].partition("Carried filters")[2]


def test_a_model_that_insists_is_obeyed_and_the_loss_is_shown(night, model):
    model.will_say(LONG)
    turn = night.ask("其中有多少超过15公里？")
    assert (turn["usage"]["model_calls"], notices(turn)) == (2, {"filter_dropped"})
    assert [condition["sql"] for condition in night.get("memory")["carried"]] == ["km > 15"]


@pytest.mark.parametrize(
    ("question", "sql"),
    [
        ("And by day?", "SELECT COUNT(*) FROM trips WHERE slot = 'day'"),
        ("And overall?", "SELECT COUNT(*) FROM trips"),
        ("How many trips were over 15 km?", LONG),
        ("New question: night trips over 15 km", f"{NIGHT} AND km > 15"),
    ],
)
def test_what_the_analyst_asked_for_is_not_challenged(night, model, question, sql):
    model.will_say(sql)
    assert night.ask(question)["usage"]["model_calls"] == 1


def test_a_filter_wrongly_kept_is_challenged(night, model):
    model.will_say(f"{NIGHT} AND km > 15")
    turn = night.ask("New question: how many trips were over 15 km?")
    assert (turn["usage"]["model_calls"], notices(turn)) == (2, {"filter_kept"})
    assert "Carried filters" not in model.prompts[0]


def test_a_filter_that_repeats_a_lock_is_neither_challenged_nor_carried(chat, model):
    chat.ask("From now on only night trips")
    model.will_say(NIGHT, f"{NIGHT} AND km > 15")
    chat.ask("How many trips?")
    turn = chat.ask("New question: how many trips were over 15 km?")
    assert (turn["usage"]["model_calls"], notices(turn)) == (1, set())
    assert [condition["sql"] for condition in chat.get("memory")["carried"]] == ["km > 15"]


@pytest.mark.parametrize(
    ("sql", "carried"),
    [
        ("SELECT COUNT(*) FROM ctx_table_1", ["km > 21"]),
        ("SELECT COUNT(*) FROM trips WHERE van_id IN (SELECT van_id FROM ctx_table_1)", []),
    ],
)
def test_a_results_filters_pass_on_with_its_rows_and_not_with_its_keys(chat, model, sql, carried):
    chat.sql("SELECT van_id FROM trips WHERE km > 21")
    model.will_say(sql)
    chat.ask("Count those")
    assert [each["sql"] for each in chat.get("memory")["carried"] if "ctx_table_1" not in each["sql"]] == carried


def test_a_bare_scope_is_carried_even_if_the_model_leaves_it_out(chat, model):
    chat.sql(LONG)
    model.will_say(LONG)
    assert notices(chat.ask("只看夜间")) == {"filter_dropped"}


@pytest.mark.parametrize("words", ["the first list", "第一个清单", "result 1", "the northerners"])
def test_a_result_is_found_by_its_words_long_after(chat, model, words):
    chat.sql("SELECT van_id FROM vans WHERE depot = 'N01' ORDER BY 1")
    chat.ask("Call this list northerners")
    for n in range(20):
        chat.sql(f"SELECT {n} AS n")
    model.will_say("SELECT COUNT(*) FROM ctx_table_1")
    assert rows(chat.ask(f"Count {words}")) == [[2]]
    assert "= ctx_table_1" in model.prompts[0]
    assert '[["V1"],["V2"]]' in model.prompts[0]


def test_these_with_a_noun_skips_results_that_list_no_such_thing(chat, model):
    chat.sql("SELECT depot FROM vans")
    chat.sql(LONG)
    model.will_say("SELECT * FROM ctx_table_1")
    chat.ask("Sort these depots")
    assert '"these depots" = ctx_table_1' in model.prompts[0]


def test_a_chart_changes_with_no_query(night, model):
    turn = night.ask("Make it a bar chart")
    assert (turn["status"], turn["sql"], len(model.prompts)) == ("noted", None, 1)
    assert night.get("memory")["charts"] == {"ctx_table_1": "bar"}
