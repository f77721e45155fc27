"""How likely each reading is to be the one that was meant, by the weights of what was observed of it."""

import json
import math
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from analytics.planners.builtin.evidence import observations
from analytics.planners.builtin.search import Outcome, Reading

WEIGHTS = Path(__file__).with_name("weights.json")  # What each observation adds to the log odds. See `make weights`.
# The evidence that is a size, where all else is a count of what was observed.
MEASURED = (
    "any reading",
    "fragments",
    "cost of its words",
    "cost of its steps",
    "extra cost",
    "extra cost of its words",
)


@cache
def weights() -> dict[str, float]:
    return json.loads(WEIGHTS.read_bytes())


def evidence(reading: Reading, outcome: Outcome) -> dict[str, float]:
    """What was observed of the reading, and how its cost compares with those of the others."""
    draft, cheapest = reading.draft, outcome.readings[0].cost
    seen: dict[str, float] = dict(observations(draft, _standing(reading, outcome)))
    failed = min(outcome.failures, key=lambda each: each[0], default=None)
    if failed and failed[0] < reading.cost:
        seen[f"a cheaper reading failed: {failed[1].reason}"] = 1
        seen["cost above one that failed"] = min(reading.cost - failed[0], 4)
    words = reading.cost - draft.cost
    wordier = words - min(each.cost - each.draft.cost for each in outcome.readings)
    seen[f"place {min(outcome.readings.index(reading), 4)} by cost"] = 1
    seen[f"cost about {min(round(2 * (reading.cost - cheapest)), 6) / 2} above the cheapest"] = 1
    seen[f"words cost about {min(round(2 * wordier), 6) / 2} above the cheapest"] = 1
    fragments = sum(not draft.is_link(each) for each in draft.cover)
    cover = sum(each.cost for each in draft.cover) - reading.padding
    sizes = 1, fragments, min(cover, 8), draft.cost, reading.cost - cheapest, wordier
    return seen | dict(zip(MEASURED, sizes, strict=True))


def _standing(reading: Reading, outcome: Outcome) -> str:
    if not (clear := outcome.clear):
        return "no reading is clear"
    return f"{'it' if reading is clear else 'another'} is {'plain' if clear.is_plain else 'clear'}"


def chances(found: Sequence[Mapping[str, float]]) -> list[float]:
    """They add up to less than one. The rest is the chance that no reading is right."""
    table = weights()
    odds = [math.exp(min(sum(table.get(name, 0) * size for name, size in seen.items()), 50)) for seen in found]
    return [each / (1 + sum(odds)) for each in odds]
