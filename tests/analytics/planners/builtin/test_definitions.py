import pytest

from analytics.planners import builtin

STREAKS = """SELECT DISTINCT device_id FROM (
    SELECT device_id, slow AND lag(slow) OVER w AND lag(slow, 2) OVER w AS streak
    FROM (SELECT *, runtime_seconds > 1.2 * target_seconds AS slow FROM works_cycles)
    WINDOW w AS (PARTITION BY device_id ORDER BY started_at)) WHERE streak"""


@pytest.mark.parametrize(
    ("question", "term", "definition"),
    [
        ("找出所有连续3个周期超标的设备", "超标", "超标指超过标准值20%"),
        ("找出所有连续3个周期超标的设备", "超标", "超过标准值20%"),
        ("Which devices had 3 sluggish cycles in a row?", "sluggish", "sluggish means more than 20% over target"),
    ],
)
def test_an_unknown_condition_is_asked_about_and_then_used(demo, question, term, definition):
    talk = demo.talk()
    declined = talk.plan(question)
    assert (declined.undefined_term, set(declined.candidate_rules)) == (term, {"abnormal_cycle", "warning_cycle"})
    rule = builtin.read_definition(definition, talk.context, question)
    talk.given(definitions=(rule,)).ask(question).assert_rows(STREAKS)


def test_a_definition_outranks_the_dictionary(talk):
    rule = builtin.read_definition("extended means at least 2 nights", talk.context)
    talk.given(definitions=(rule,)).ask("How many extended stays?").assert_rows(
        "SELECT count(*) FROM stays WHERE nights > 1"
    )


@pytest.mark.parametrize("text", ["posh means very fancy", "posh means the top 3 hotels", "revenue by hotel"])
def test_only_conditions_and_metrics_define_a_term(talk, text):
    assert builtin.read_definition(text, talk.context) is None


def test_a_word_that_no_condition_could_stand_for_is_not_asked_about(talk):
    assert talk.plan("Revenue by landlord").undefined_term is None
