"""What a run came to, alone or beside another. Its JSON form is documented, and read by other programs."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from analytics.evaluation.chains import Suite
from analytics.evaluation.context import Difference, RunContext, differences
from analytics.evaluation.marks import ChainMark, Verdict
from analytics.evaluation.measures import TITLES, Measures, measure, prompt_tokens_by_turn, written
from analytics.evaluation.strategies import Strategy
from portal.documents import from_json
from portal.errors import PortalError

JSON_NAME, PAGE_NAME = "report.json", "report.html"
GENERATED_NOTE = "Generated chains: their wording comes from templates, and is more regular than an analyst's."


@dataclass(frozen=True)
class Figures:
    overall: Measures
    by_category: dict[str, Measures]
    by_language: dict[str, Measures]
    prompt_tokens_by_turn: list[float | None]


@dataclass(frozen=True)
class EvaluationReport:
    format: Literal[1]
    suite: str
    generated: bool
    context: RunContext
    strategies: dict[Strategy, Figures]
    chains: tuple[ChainMark, ...]


@dataclass(frozen=True)
class Table:
    """Measures down the side, written out, for the terminal and the page alike."""

    title: str
    columns: tuple[str, ...]
    rows: Mapping[str, Sequence[str]]


def report_of(suite: Suite, context: RunContext, marks: Sequence[ChainMark]) -> EvaluationReport:
    strategies = {
        Strategy(name): Figures(
            overall=measure(chains),
            by_category={key: measure(group) for key, group in _grouped(chains, attrgetter("category")).items()},
            by_language={key: measure(group) for key, group in _grouped(chains, attrgetter("language")).items()},
            prompt_tokens_by_turn=prompt_tokens_by_turn(chains),
        )
        for name, chains in _grouped(marks, attrgetter("strategy")).items()
    }
    return EvaluationReport(
        1, suite.name, any(chain.generated for chain in suite.chains), context, strategies, tuple(marks)
    )


def read_report(path: Path) -> EvaluationReport:
    """From a run's folder, or its JSON file."""
    path = path / JSON_NAME if path.is_dir() else path
    try:
        return from_json(EvaluationReport, path.read_bytes())
    except ValidationError as error:
        raise PortalError("bad_report", f"{path} is not a report of `portal eval` in format 1.") from error


def tables_of(report: EvaluationReport) -> Iterator[Table]:
    yield table("All chains", {str(name): figures.overall for name, figures in report.strategies.items()})
    for name, figures in report.strategies.items():
        for grouping, groups in (("category", figures.by_category), ("language", figures.by_language)):
            if len(groups) > 1:
                yield table(f"By {grouping}: {name}", groups)


def table(title: str, columns: Mapping[str, Measures]) -> Table:
    rows = {label: [written(getattr(each, name)) for each in columns.values()] for name, label in TITLES.items()}
    return Table(title, tuple(columns), rows)


def _grouped(marks: Sequence[ChainMark], key: Callable[[ChainMark], str]) -> dict[str, list[ChainMark]]:
    groups = defaultdict(list)
    for mark in marks:
        groups[key(mark)].append(mark)
    return groups


@dataclass(frozen=True)
class Comparison:
    """A change in the figures has a known cause only if just one thing differed."""

    differences: list[Difference]
    tables: list[Table]
    changed_turns: list[Difference]

    @property
    def is_confounded(self) -> bool:
        return len(self.differences) > 1


def compare(before: EvaluationReport, after: EvaluationReport) -> Comparison:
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


def _verdicts(report: EvaluationReport, strategy: Strategy) -> dict[tuple[str, int, str], Verdict]:
    chains = (chain for chain in report.chains if chain.strategy is strategy)
    return {(chain.id, turn.number, turn.question): turn.verdict for chain in chains for turn in chain.scored}
