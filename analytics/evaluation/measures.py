"""The figures for any group of chains, and how each is named and written."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from analytics.evaluation.marks import ChainMark, Verdict


@dataclass(frozen=True)
class Share:
    count: int
    of: int

    @property
    def percent(self) -> float | None:
        return 100 * self.count / self.of if self.of else None


@dataclass(frozen=True)
class Measures:
    right: Share
    wrong: Share
    declined: Share
    failed: Share
    derailed: Share
    chains_right: Share
    continuity: Share
    definitions: Share
    constraints: Share
    turns_needed: float | None
    model_calls: float
    prompt_tokens: float
    completion_tokens: float
    median_ms: float
    p95_ms: float
    offered: Share = Share(0, 0)
    investigations: Share = Share(0, 0)


TITLES = {
    "right": "Right by execution",
    "offered": "Right after a choice",
    "wrong": "Wrong",
    "declined": "Declined",
    "failed": "Failed",
    "derailed": "Derailed by an earlier miss",
    "chains_right": "Whole chains right",
    "investigations": "Investigations right",
    "continuity": "Chain continuity",
    "definitions": "Definition consistency",
    "constraints": "Constraints kept",
    "turns_needed": "Turns per right answer",
    "model_calls": "Model calls per turn",
    "prompt_tokens": "Prompt tokens per turn",
    "completion_tokens": "Reply tokens per turn",
    "median_ms": "Median latency, ms",
    "p95_ms": "95th percentile, ms",
}


def measure(chains: Sequence[ChainMark]) -> Measures:
    turns = [turn for chain in chains for turn in chain.scored]
    costs = [turn.usage for chain in chains for turn in chain.turns]  # An instruction can cost a call too.
    verdicts = {verdict: _share(turn.verdict is verdict for turn in turns) for verdict in Verdict}
    right = verdicts[Verdict.RIGHT]
    reached = right.count + verdicts[Verdict.OFFERED].count
    times = sorted(turn.milliseconds for turn in turns)
    return Measures(
        right=right,
        offered=verdicts[Verdict.OFFERED],
        investigations=_share(not turn.is_miss for turn in turns if turn.is_investigation),
        wrong=verdicts[Verdict.WRONG],
        declined=verdicts[Verdict.DECLINED],
        failed=verdicts[Verdict.FAILED],
        derailed=verdicts[Verdict.DERAILED],
        chains_right=_share(not any(turn.is_miss for turn in chain.turns) for chain in chains),
        continuity=_share(turn.kept.continuity for turn in turns),
        definitions=_share(turn.kept.definitions for turn in turns),
        constraints=_share(turn.kept.constraints for turn in turns),
        turns_needed=sum(turn.messages_sent for turn in turns) / reached if reached else None,
        model_calls=sum(usage.model_calls for usage in costs) / len(turns),
        prompt_tokens=sum(usage.prompt_tokens for usage in costs) / len(turns),
        completion_tokens=sum(usage.completion_tokens for usage in costs) / len(turns),
        median_ms=times[math.ceil(0.5 * len(times)) - 1],
        p95_ms=times[math.ceil(0.95 * len(times)) - 1],
    )


def prompt_tokens_by_turn(chains: Sequence[ChainMark]) -> list[float | None]:
    """The mean at the first turn, the second, and so on. None where no chain has a scored turn."""
    tokens: list[list[int]] = [[] for _ in range(max(len(chain.turns) for chain in chains))]
    for turn in (turn for chain in chains for turn in chain.scored):
        tokens[turn.number - 1].append(turn.usage.prompt_tokens)
    return [fmean(counts) if counts else None for counts in tokens]


def written(figure: Share | float | None) -> str:
    if isinstance(figure, Share):
        return f"{figure.percent:.1f}% ({figure.count}/{figure.of})" if figure.of else "-"
    return "-" if figure is None else f"{figure:,.0f}" if figure >= 10 or not figure else f"{figure:.2f}"


def _share(outcomes: Iterable[bool | None]) -> Share:
    known = [outcome for outcome in outcomes if outcome is not None]
    return Share(sum(known), len(known))
