import pytest

from analytics.evaluation.measures import Share
from tests.analytics.evaluation.conftest import chain, verdicts
from tests.fixtures.model import Scripted

COUNT = {"question": "How many trips are there?", "rows": [[60]]}
NIGHT = {"table": "trips", "sql": "slot = 'night'"}
NIGHT_VANS = "SELECT DISTINCT van_id FROM trips WHERE slot = 'night' AND km > 21"


def test_each_verdict_is_counted_by_category_and_language(run):
    nonsense = {"question": "How many flurbs are there?", "rows": [[1]]}
    report = run(
        chain(COUNT, {"question": "And by slot?", "sql": "SELECT slot, COUNT(*) FROM trips GROUP BY 1"}, language="en"),
        chain({"question": "一共有多少行程？", "rows": [[59]]}, nonsense, id="c2", language="zh", category="odd"),
        chain(nonsense, nonsense | {"follows": False}, id="c3", language="en", category="odd"),
    )
    assert verdicts(report) == ["right", "right", "wrong", "derailed", "declined", "declined"]
    figures = report.strategies["stateful"]
    assert (figures.overall.right, figures.overall.chains_right) == (Share(2, 6), Share(1, 3))
    assert (figures.overall.continuity, figures.overall.turns_needed) == (Share(1, 2), 3)
    assert (figures.by_category["odd"].declined, figures.by_language["zh"].wrong) == (Share(2, 4), Share(1, 2))
    assert (report.chains[1].turns[0].got, report.chains[1].turns[0].expected) == ([[60]], [[59]])


def test_reference_sql_reads_the_chains_clock(run):
    week = {"question": "How many trips in the last 7 days?"}
    sql = "SELECT COUNT(*) FROM trips WHERE left_at >= current_date - 7 AND left_at < current_date"
    early = {"as_of": "2026-01-03T00:00:00"}
    report = run(chain(week | {"sql": sql}, **early), chain(week | {"rows": [[3]]}, id="c2", **early))
    assert verdicts(report) == ["right", "right"]


def test_a_reply_is_sent_only_if_asked_for_and_counts_as_a_turn(run, model):
    asked = COUNT | {"replies": ["All of them", "Never sent"]}
    model.will_say('{"clarify": "Which trips?"}', Scripted("SELECT COUNT(*) FROM trips", usage={"prompt_tokens": 7}))
    overall = run(chain(asked), planner="model").strategies["stateful"].overall
    assert (overall.right, overall.turns_needed, overall.model_calls) == (Share(1, 1), 2, 2)
    assert overall.prompt_tokens > 100


def test_sql_that_the_guard_refuses_is_a_failure(run, model):
    model.will_say("SELECT * FROM read_csv('trips.csv')")
    assert verdicts(run(chain(COUNT), planner="model")) == ["failed"]


@pytest.mark.parametrize(
    ("sql", "continues"),
    [
        ("SELECT COUNT(*) FROM ctx_table_1", True),
        ("SELECT COUNT(*) FROM trips WHERE slot = 'night' AND km > 21", True),
        ("SELECT COUNT(*) FROM trips WHERE van_id IN ('V1', 'V2', 'V3', 'V4', 'V5', 'V6')", True),
        ("SELECT COUNT(*) FROM trips", False),
    ],
)
def test_a_wrong_answer_can_still_continue_the_chain(run, model, sql, continues):
    model.will_say(NIGHT_VANS, sql)
    steps = {"question": "Vans?", "sql": NIGHT_VANS}, {"question": "How many?", "rows": [[-1]]}
    last = run(chain(*steps), planner="model").chains[0].turns[-1]
    assert (last.verdict, last.kept.continuity) == ("wrong", continues)


@pytest.mark.parametrize(("speed", "is_kept"), [("60.0 * SUM(km) / SUM(minutes)", True), ("AVG(km / minutes)", False)])
def test_a_rule_that_the_question_names_must_be_computed_as_defined(run, model, speed, is_kept):
    model.will_say(f"SELECT {speed} FROM trips")
    report = run(chain({"question": "What is the speed?", "rows": [[-1]]}), planner="model")
    assert report.strategies["stateful"].overall.definitions == Share(is_kept, 1)


@pytest.mark.parametrize(
    ("where", "is_kept"),
    [("slot = 'night'", True), ("slot IN ('night')", True), ("slot <> 'x'", False), ("true", False)],
)
def test_a_constraint_is_kept_by_any_condition_that_implies_it(run, model, where, is_kept):
    model.will_say(f"SELECT COUNT(*) FROM trips WHERE {where}")
    report = run(chain({"question": "Count", "rows": [[-1]], "constraints": [NIGHT]}), planner="model")
    assert report.strategies["stateful"].overall.constraints == Share(is_kept, 1)


def test_a_right_choice_is_scored_apart_and_the_chain_goes_on_from_it(run, model):
    asked = {"clarify": "Which trips?", "choices": ["At night", "All of them"]}
    model.will_say(asked, "SELECT 24", "SELECT COUNT(*) FROM trips", "SELECT * FROM ctx_table_2", asked, "SELECT 0")
    report = run(chain(COUNT, {"question": "Again?", "rows": [[60]]}, COUNT), planner="model")
    assert verdicts(report) == ["offered", "right", "declined"]
    assert report.strategies["stateful"].overall.offered == Share(1, 3)


def test_an_investigation_is_scored_on_its_steps_and_on_what_it_states(run, model):
    steps = {"step": "SELECT slot, COUNT(*) FROM trips GROUP BY 1"}, {"step": "SELECT 1"}
    model.will_say(*(*steps, {"answer": "Nights had 40% of trips [ctx_table_1]."}) * 2)
    why = {"question": "Why so few?", "rows": [["night", 24], ["day", 36]], "mentions": ["night", 0.4]}
    report = run(chain(why), chain(why | {"mentions": ["V3"]}, id="c2"), planner="model")
    assert (verdicts(report), report.strategies["stateful"].overall.investigations) == (["right", "wrong"], Share(1, 2))
