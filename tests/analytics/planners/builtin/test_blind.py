"""Invented sources, with conversations that a model wrote and labelled without sight of the planner."""

from collections import Counter

import pytest
import yaml

from tests.analytics.planners.builtin import fitting
from tests.analytics.planners.builtin.scoring import HELD_OUT, LEARNED, score, tally

BLIND = LEARNED[0].parent
SCORES = yaml.safe_load((BLIND / "scores.yaml").read_text())  # Of a few sets of each style. All would take too long.


def test_few_unseen_questions_are_misread():
    """It names no question, so that a failure teaches nothing about these sets."""
    count = sum((tally(score(folder)) for folder in HELD_OUT), Counter())
    assert count["asked"] > 300
    assert count["wrong"] <= 0.02 * count["asked"]
    assert count["everyday reached"] >= 0.8 * count["everyday"]


@pytest.mark.parametrize("name", SCORES)
def test_no_set_gets_worse(name):
    played = score(BLIND / name)
    count, recorded = tally(played), SCORES[name]
    wrong = [f"{each.case['question']} → {each.reply.reading}" for each in played if each.outcome == "wrong"]
    assert len(wrong) <= recorded["wrong"], wrong
    assert count["right"] >= recorded["right"]
    assert count["right"] + count["offered"] >= recorded["right"] + recorded["offered"]


def test_a_fit_favours_what_right_readings_have():
    taught = [fitting.Lesson([{"sound": 1, "usual": 1}, {"unsound": 1, "usual": 1}], right=0)] * 20
    weights = fitting.fitted([*taught, fitting.Lesson([{"rare": 1}], right=0)])
    assert weights["sound"] > 0 > weights["unsound"]
    assert "rare" not in weights
