"""Follow-ups to SQL that the analyst or a model wrote."""

import pytest

from analytics.planners import builtin

JOINED = """SELECT hotel_id, name, sum(amount) / rooms AS yield FROM stays JOIN hotels USING (hotel_id)
    GROUP BY 1, 2, rooms ORDER BY yield DESC LIMIT 2"""


def test_a_simple_summary_is_edited_like_a_plan(talk):
    typed = talk.run("SELECT channel, avg(nights) FROM stays WHERE status = 'completed' AND rating > 2 GROUP BY 1")
    typed.ask("By country instead").assert_rows(
        "SELECT country, avg(nights) FROM wide WHERE status = 'completed' AND rating > 2 GROUP BY 1"
    )
    typed.ask("What about cancelled?").assert_rows(
        "SELECT channel, avg(nights) FROM stays WHERE status = 'cancelled' AND rating > 2 GROUP BY 1"
    )


def test_any_result_supplies_its_keys(talk):
    talk.run(JOINED).ask("Complaints for each of these hotels").assert_rows(
        f"SELECT hotel, count(complaint_code) FROM wide WHERE hotel_id IN (SELECT hotel_id FROM ({JOINED})) GROUP BY 1"
    )


@pytest.mark.parametrize("question", ["By channel instead", "Only Spain", "And last month?"])
def test_a_query_that_is_not_understood_is_not_edited(talk, question):
    declined = talk.run(JOINED).plan(question)
    assert isinstance(declined, builtin.Declined)
    assert "not mine" in declined.message


def test_a_whole_question_starts_afresh(talk):
    talk.run(JOINED).ask("Revenue by channel in 2024").assert_rows(
        "SELECT channel, sum(amount) FROM wide WHERE y = 2024 GROUP BY 1"
    )
