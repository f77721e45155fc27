"""Generated plans give, on every engine, the rows that plain Python works out for them."""

from datetime import date

import pytest

from analytics.plan import from_document, to_document, validate
from tests.analytics.plan.evaluation import evaluate
from tests.analytics.plan.generated import Generator

SEEDS = range(60)


def plain(value):
    return value.isoformat() if isinstance(value, date) else value


def test_generated_plans_give_the_rows_that_python_gives(run_anywhere):
    compared = 0
    for seed in SEEDS:
        plan = Generator(seed).plan()
        assert from_document(to_document(plan)) == plan
        if problems := validate(plan, run_anywhere.context):
            assert {problem.code for problem in problems} == {"double_count"}, f"seed {seed}"
            continue
        expected = [pytest.approx(list(map(plain, row)), abs=1e-9) for row in evaluate(plan)]
        assert run_anywhere(plan) == expected, f"seed {seed}: {to_document(plan)}"
        compared += bool(expected)
    assert compared > len(SEEDS) * 0.7


def test_a_scrambled_plan_has_a_problem_or_else_runs(run):
    plans = [Generator(seed).scrambled() for seed in range(60)]
    sound = [plan for plan in plans if not validate(plan, run.context)]
    assert 10 < len(sound) < 50
    for plan in sound:
        assert all(len(row) == len(plan.columns) for row in run(plan))
