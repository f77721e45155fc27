import re
from collections import Counter
from dataclasses import replace
from datetime import datetime

import pytest

from analytics.evaluation.generated import LONG_CATEGORY, generate_suite
from analytics.evaluation.running import Setup, evaluate
from analytics.sources.demo.simulation import DEFAULT_ROWS, cycles_query
from analytics.sources.demo.source import add_demo
from tests.analytics.evaluation.conftest import verdicts

TODAY = datetime(2030, 3, 13)


@pytest.fixture(scope="module")
def suite():
    return generate_suite()


def test_it_has_its_stated_shape(suite):
    short, long = suite.chains[:200], suite.chains[200:]
    assert list(Counter((chain.category, chain.language) for chain in short).values()) == [25] * 8
    assert Counter(len(chain.turns) for chain in short) == {3: 100, 4: 60, 5: 40}
    assert all(step.follows for chain in short for step in chain.turns[1:])
    assert Counter((chain.category, chain.language) for chain in long) == {
        (LONG_CATEGORY, "en"): 50,
        (LONG_CATEGORY, "zh"): 50,
    }
    assert {len(chain.turns) for chain in long} == set(range(18, 26))
    assert all(chain.turns[-1].constraints == chain.turns[5].constraints != () for chain in long)
    assert all(chain.generated for chain in suite.chains)


def test_the_wording_is_varied_and_complete(suite):
    assert len({step.question for chain in suite.chains[:200] for step in chain.turns}) > 450
    assert not [step for chain in suite.chains for step in chain.turns if re.search(r"[][{}|]", step.question)]


def test_a_seed_always_gives_the_same_suite(suite):
    assert generate_suite().digest == suite.digest != generate_suite(2).digest


def test_the_reference_queries_find_rows(suite, space):
    """An empty answer is too easy to get right."""
    path = space.write(cycles_query(DEFAULT_ROWS, TODAY))
    queries = {step.sql for chain in suite.chains[:200:3] for step in chain.turns}
    frozen = (re.sub("localtimestamp|current_date", f"TIMESTAMP '{TODAY}'", query) for query in queries)
    found = [bool(space.rows(f"WITH works_cycles AS (FROM '{path}') {query}")) for query in frozen]
    assert sum(found) >= 0.97 * len(found)


def test_the_built_in_planner_gives_no_wrong_answer_to_a_sample(suite, tenant_admin):
    sample = replace(suite, chains=(*suite.chains[:8], *suite.chains[200:202]))
    report = evaluate(tenant_admin, add_demo(tenant_admin, 30_000), sample, Setup("builtin"))
    turns = [turn for chain in report.chains for turn in chain.turns]
    assert [(turn.question, turn.message) for turn in turns if turn.verdict in ("wrong", "failed")] == []
    assert verdicts(report).count("right") > 40
