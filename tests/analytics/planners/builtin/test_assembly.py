import pytest

from analytics.planners.builtin.assembly import assemble
from analytics.planners.builtin.assembly.continuity import understand
from analytics.planners.builtin.grammar import parse
from analytics.planners.builtin.lexing.vocabulary import language
from analytics.planners.builtin.plans import Among, Bound, Compare, Field, InResult, Measure, Order, Plan, Threshold
from analytics.planners.builtin.situation import Situation
from knowledge.dictionary import Condition
from tests.analytics.planners.builtin.sources import Source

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


def test_a_condition_that_a_lock_holds_is_not_dropped_in_silence(hotels):
    talk = hotels.talk().given(locks=(Condition("stays", "channel = 'web'"),)).ask("Revenue by hotel")
    assert "Remove the lock first" in talk.plan("Regardless of channel, what is the revenue?").message


ERRANDS = """
    CREATE TABLE jobs AS
    SELECT n AS job_id, n % 3 AS van_id, DATE '2025-01-01' + n::INTEGER AS job_date FROM range(90) t(n);
    CREATE TABLE vans AS SELECT n AS van_id FROM range(3) t(n);
    CREATE TABLE parts AS
    SELECT n AS part_id, n AS job_id, CASE WHEN n % 2 = 0 THEN DATE '2025-02-01' END AS fitted_on FROM range(90) t(n);
    CREATE TABLE repairs AS
    SELECT n AS repair_id, n % 3 AS van_id, DATE '2025-01-25' + n::INTEGER AS repair_date FROM range(20) t(n);
"""
ERRAND_LINKS = """
relationships:
  - {from: jobs.van_id, to: vans.van_id}
  - {from: parts.job_id, to: jobs.job_id}
  - {from: repairs.van_id, to: vans.van_id}
tables:
  jobs: {time_column: job_date}
"""


@pytest.mark.parametrize(("curated", "parts"), [("", 28), ("  parts: {time_column: fitted_on}", 45)])
def test_a_date_that_many_rows_lack_dates_them_only_if_a_person_says_so(tmp_path, curated, parts):
    talk = Source(tmp_path, ERRANDS, ERRAND_LINKS + curated).talk()
    assert talk.ask("How many parts in February 2025?").rows == [[parts]]


def test_a_period_carries_over_to_other_events_by_their_own_date(tmp_path):
    talk = Source(tmp_path, ERRANDS, ERRAND_LINKS).talk().ask("How many jobs in January 2025?")
    assert talk.ask("How many repairs in the same period?").rows == [[7]]
