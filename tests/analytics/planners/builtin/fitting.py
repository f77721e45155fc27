"""Fits the planner's weights.json to labelled conversations: `make weights`.

Each conversation is played along its right readings. The weights are those under which the right reading of each
question is likeliest among all that the search found, and "none of them" is where it found no right one. They are
pulled towards zero, so that an observation needs many questions behind it to count for much.
"""

import json
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from scipy import optimize, sparse

from analytics.plan import PlanError
from analytics.planners import builtin
from analytics.planners.builtin import answering, weighing
from analytics.planners.builtin.draft import Scene
from knowledge.language.tokens import clean
from tests.analytics.planners.builtin import scoring, written

LEAST_QUESTIONS = 10  # In which something was observed, for it to get a weight.
PULL = 4
PULL_ON_PAIRS = 16
LEAST_WEIGHT = 0.04


@dataclass
class Lesson:
    evidence: list[dict[str, float]]  # Of each reading.
    right: int | None
    emphasis: float = 1


def fit(folders):
    """To the conversations in these folders, and to those that were written with the planner in view."""
    with ProcessPoolExecutor(mp_context=get_context("fork")) as pool:
        sets = [*pool.map(_written_lessons, written.SOURCES)]
        sets += pool.map(partial(scoring.score, player=lessons), folders)
    _write(fitted([lesson for each in sets for lesson in each]))


def _written_lessons(name):
    with TemporaryDirectory() as folder:
        source = written.source(name, Path(folder))
        chains = written.chains(name, source.db)
        return [each for chain in chains for each in lessons(chain, source.dictionary, source.db)]


def lessons(chain, dictionary, db):
    context = scoring.opening(chain, dictionary)
    for case in chain["turns"]:
        if rule := builtin.read_definition(case["question"], context):
            context = scoring.remembering(context, [rule])
            continue
        scene = Scene(context)
        outcome = answering.read(clean(case["question"]), scene)
        right = [each for each in outcome.readings if _is_right(each, scene, case, db)]
        # Of several that give the rows, the one to prefer shows nothing more, needs no guess, and is cheapest.
        plain = [each for each in right if not any(o is not each and each.made.holds(o.made) for o in right)]
        best = min(plain or right, key=lambda each: not answering.may_be_answered(each), default=None)
        if outcome.readings and "rows" in case:
            evidence = [weighing.evidence(each, outcome) for each in outcome.readings]
            yield Lesson(evidence, best and outcome.readings.index(best), chain.get("emphasis", 1))
        if best:
            context, _ = scoring.run(answering.planned(best, scene), context, db)
            context = scoring.remembering(context, list(answering.lessons_of(best, [best])))
        elif case.get("rows") is not None:
            return


def _is_right(reading, scene, case, db):
    try:
        _, rows = scoring.run(answering.planned(reading, scene), scene.context, db)
    except PlanError:
        return False
    return "rows" not in case or (case["rows"] is not None and scoring.is_right(rows, case))


def fitted(taught):
    """Fitted twice: the second time without the observations that came to weigh next to nothing."""
    seen = Counter(name for each in taught for name in {name for evidence in each.evidence for name in evidence})
    weights = _likeliest(taught, sorted(name for name, count in seen.items() if count >= LEAST_QUESTIONS))
    return _likeliest(taught, [name for name, weight in weights.items() if abs(weight) >= LEAST_WEIGHT])


def _likeliest(taught, names):
    places = {name: at for at, name in enumerate(names)}
    readings = [evidence for each in taught for evidence in each.evidence]
    cells = [(size, row, places[n]) for row, each in enumerate(readings) for n, size in each.items() if n in places]
    sizes, rows, columns = zip(*cells, strict=True)
    table = sparse.csr_array((np.array(sizes, float), (rows, columns)), shape=(len(readings), len(names)))
    question = np.repeat(np.arange(len(taught)), [len(each.evidence) for each in taught])
    is_right = np.array([at == each.right for each in taught for at in range(len(each.evidence))])
    emphasis = np.array([each.emphasis for each in taught])
    pull = np.array([0.02 if n in weighing.MEASURED else PULL_ON_PAIRS if " & " in n else PULL for n in names])
    scale = 1 / np.sqrt(pull + 0.05 * table.power(2).sum(axis=0))  # Only so that the search converges sooner.

    def loss(scaled):
        weights = scaled * scale
        scores = np.clip(table @ weights, -40, 40)
        totals = 1 + np.bincount(question, np.exp(scores))
        surprise = emphasis @ np.log(totals) - (emphasis[question] * is_right) @ scores
        slope = table.T @ ((np.exp(scores) / totals[question] - is_right) * emphasis[question])
        return surprise + pull @ weights**2 / 2, (slope + pull * weights) * scale

    found = optimize.minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B", options={"maxiter": 150})
    return dict(zip(names, found.x * scale, strict=True))


def _write(weights):
    rounded = {name: round(weight, 2) for name, weight in weights.items()}
    weighing.WEIGHTS.write_text(json.dumps(rounded, ensure_ascii=False, indent=0) + "\n", encoding="utf-8")
