import pytest

from analytics.planners import builtin
from knowledge.dictionary import Condition


@pytest.mark.parametrize(
    ("words", "table", "condition"),
    [
        ("only Spain and Japan", "hotels", "country IN ('Spain', 'Japan')"),
        ("只看官网订单", "stays", "channel = 'web'"),
        ("exclude cancelled", "stays", "status <> 'cancelled'"),
        ("only extended stays", "stays", "nights >= 6"),
        ("guests with age over 30", "guests", "age > 30"),
    ],
)
def test_conditions_can_be_locked(talk, words, table, condition):
    scope = builtin.read_scope(words, talk.context)
    assert (scope.conditions, scope.needs_confirmation) == ((Condition(table, condition),), False)


def test_a_prefix_stands_for_its_family_once_confirmed(demo):
    scope = builtin.read_scope("只看 A 工位", demo.talk().context)
    assert scope.needs_confirmation
    assert scope.conditions[0].sql == "station_id IN ('A01', 'A02', 'A03', 'A04', 'A05', 'A06')"


@pytest.mark.parametrize("words", ["only revenue by hotel", "only the top 3", "only"])
def test_a_question_is_no_scope(talk, words):
    assert isinstance(builtin.read_scope(words, talk.context), builtin.Declined)


def test_a_plan_leaves_a_lock_to_the_engine(talk):
    locked = talk.given(locks=(Condition("hotels", "city = 'Bergen'"),))
    assert "Bergen" not in locked.plan("Revenue in this city").sql
    locked.ask("Revenue in this city").assert_rows("SELECT sum(amount) FROM wide WHERE city = 'Bergen'")
