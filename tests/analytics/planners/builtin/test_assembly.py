import pytest

from analytics.planners.builtin.assembly import assemble
from analytics.planners.builtin.assembly.continuity import understand
from analytics.planners.builtin.grammar import parse
from analytics.planners.builtin.lexing.vocabulary import language
from analytics.planners.builtin.plans import Among, Bound, Compare, Field, InResult, Measure, Order, Plan, Threshold
from analytics.planners.builtin.situation import Situation

HOTEL, NIGHTS = Field("hotels", "hotel_id"), Field("stays", "nights")
TOTAL_NIGHTS = Measure("sum", NIGHTS)


def plan_of(text, talk):
    situation = Situation(talk.context, language("en"))
    return assemble(understand(parse(text, situation), situation))


def test_clauses_become_a_typed_plan(talk):
    assert plan_of("top 2 hotels by nights for web", talk) == Plan(
        groups=(HOTEL,),
        measures=(TOTAL_NIGHTS,),
        filters=(Among(Field("stays", "channel"), ("web",)),),
        order=Order(TOTAL_NIGHTS, descending=True, limit=2),
    )


def test_a_comparison_tests_the_rows_or_the_groups_that_are_asked_for(talk):
    assert plan_of("stays with over 5 nights", talk).filters == (Compare(NIGHTS, Bound(">", 5)),)
    assert plan_of("hotels with over 5 nights", talk).thresholds == (Threshold(TOTAL_NIGHTS, Bound(">", 5)),)


def test_those_are_the_keys_of_the_stored_result(talk):
    plan = plan_of("their complaints", talk.ask("top 2 hotels by nights"))
    assert (plan.filters, plan.order) == ((InResult(HOTEL, "ctx_table_1", "hotel_id"),), None)


@pytest.mark.parametrize(
    ("question", "follows"),
    [("by channel", "ctx_table_1"), ("How many complaints?", "ctx_table_1"), ("Complaints in May", None)],
)
def test_a_question_follows_the_last_unless_it_is_whole(talk, question, follows):
    assert talk.ask("Revenue in Spain last year").plan(question).follows == follows
