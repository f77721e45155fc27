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
    assert declined.unplaced == (term,)
    assert {f"{term} = abnormal_cycle", f"{term} = warning_cycle"} <= {o.lessons[0].text for o in declined.offers}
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


@pytest.mark.parametrize(
    ("definition", "question", "query"),
    [
        ("yield means amount / nights", "Yield in 2024", "SELECT sum(amount) / sum(nights) FROM wide WHERE y = 2024"),
        (
            "overrun = cleaning time minus target",
            "Average overrun",
            "SELECT avg(cleaning_minutes - target_minutes) FROM wide",
        ),
        ("call a stay silent if rating is empty", "Silent rate", "SELECT 100 * avg((rating IS NULL)::INT) FROM wide"),
        ("金额超过900的算大单", "大单有多少", "SELECT count(*) FROM wide WHERE amount > 900"),
    ],
)
def test_ratios_quantities_and_conditions_are_defined_in_words(talk, definition, question, query):
    rule = builtin.read_definition(definition, talk.context)
    talk.given(definitions=(rule,)).ask(question).assert_rows(query)


def test_a_new_question_is_not_taken_for_the_meaning_of_an_unknown_word(talk):
    assert builtin.read_definition("revenue", talk.context, "Revenue by landlord") is None
