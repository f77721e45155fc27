"""Two runs side by side. A change in the figures has a known cause only if just one thing differed."""

from dataclasses import dataclass

from analytics.evaluation.context import Difference, differences
from analytics.evaluation.marks import Verdict
from analytics.evaluation.report import Report, Table, table
from analytics.evaluation.strategies import Strategy


@dataclass(frozen=True)
class Comparison:
    differences: list[Difference]
    tables: list[Table]
    changed_turns: list[Difference]

    @property
    def is_confounded(self) -> bool:
        return len(self.differences) > 1


def compare(before: Report, after: Report) -> Comparison:
    differing = differences(before.context, after.context)
    pairs = [(strategy, strategy) for strategy in before.strategies if strategy in after.strategies]
    if not pairs:
        pairs = [(next(iter(before.strategies)), next(iter(after.strategies)))]
        differing.append(Difference("strategy", *map(str, pairs[0])))
    tables, changed = [], []
    for old, new in pairs:
        title = str(old) if old is new else f"{old} → {new}"
        tables.append(table(title, {"before": before.strategies[old].overall, "after": after.strategies[new].overall}))
        was, now = _verdicts(before, old), _verdicts(after, new)
        changed += [
            Difference(f"{key[0]}, turn {key[1]} ({title})", str(verdict), str(now[key]))
            for key, verdict in was.items()
            if now.get(key, verdict) is not verdict
        ]
    return Comparison(differing, tables, changed)


def _verdicts(report: Report, strategy: Strategy) -> dict[tuple[str, int, str], Verdict]:
    chains = (chain for chain in report.chains if chain.strategy is strategy)
    return {(chain.id, turn.number, turn.question): turn.verdict for chain in chains for turn in chain.scored}
