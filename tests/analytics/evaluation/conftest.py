import json

import pytest

from analytics.evaluation.chains import Chain, Suite
from analytics.evaluation.running import Setup, evaluate
from tests.fixtures.fleet import AS_OF


def chain(*turns, **fields):
    return {"id": "c1", "as_of": AS_OF, "turns": list(turns)} | fields


@pytest.fixture
def run(analyst, fleet):
    def run(*chains, folder=None, progress=None, **setup):
        suite = Suite("fleet", tuple(map(Chain.model_validate, chains)))
        return evaluate(analyst, fleet, suite, Setup(**setup), folder, progress)

    return run


@pytest.fixture
def chain_file(tmp_path):
    def write(*lines):
        path = tmp_path / "chains.jsonl"
        path.write_text("\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines))
        return path

    return write


def verdicts(report):
    return [turn.verdict for mark in report.chains for turn in mark.turns]
