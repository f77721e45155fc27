"""Invented sources in blind/, with conversations that a model wrote and labelled without sight of the planner.

Each was scored once before anyone read it, and most have since been learned from. scores.yaml holds how each does
now, so that no change makes one worse unnoticed. `python -m benchmarks.reading FOLDER` scores a new one.
"""

from pathlib import Path

import pytest
import yaml

from tests.analytics.planners.builtin.scoring import score, tally

BLIND = Path(__file__).with_name("blind")
SCORES = yaml.safe_load((BLIND / "scores.yaml").read_text())


@pytest.mark.parametrize("name", sorted(path.name for path in BLIND.iterdir() if path.is_dir()))
def test_no_set_gets_worse(name):
    played = score(BLIND / name)
    count, recorded = tally(played), SCORES[name]
    wrong = [f"{each.case['question']} → {each.reply.reading}" for each in played if each.outcome == "wrong"]
    assert len(wrong) <= recorded["wrong"], wrong
    assert count["right"] >= recorded["right"]
    assert count["right"] + count["offered"] >= recorded["right"] + recorded["offered"]
