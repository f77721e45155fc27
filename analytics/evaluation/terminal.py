"""Runs and comparisons as terminal text. It holds ids and figures only, so it is safe in a log."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import IO

from rich import box
from rich.console import Console
from rich.table import Column
from rich.table import Table as RichTable

from analytics.evaluation.chains import Chain
from analytics.evaluation.marks import ChainMark, Verdict
from analytics.evaluation.report import GENERATED_NOTE, Comparison, EvaluationReport, Table, tables_of

CHANGES_SHOWN = 30
CHECKS_A_LINE = 25
WIDTH_IN_A_FILE = 160


class Terminal:
    def __init__(self, output: IO[str]) -> None:
        width = None if output.isatty() else WIDTH_IN_A_FILE
        self.console = Console(file=output, width=width, markup=False, emoji=False, highlight=False)
        self.first_finished_at, self.finished = 0.0, 0

    def checking(self, chains: Sequence[Chain]) -> Iterator[Chain]:
        self.console.print("Checking the chains, and running their reference queries.")
        for done, chain in enumerate(chains, 1):
            yield chain
            if done % CHECKS_A_LINE == 0:
                self.console.print(f"[{done}/{len(chains)}] checked")

    def show_progress(self, mark: ChainMark, left: int) -> None:
        self.first_finished_at = self.first_finished_at or time.monotonic()
        self.finished += 1
        right = sum(turn.verdict is Verdict.RIGHT for turn in mark.turns)
        line = f"[{self.finished}/{self.finished + left}] {mark.id}, {mark.strategy}: {right}/{len(mark.scored)} right"
        if left and self.finished > 1:
            seconds = left * (time.monotonic() - self.first_finished_at) / (self.finished - 1)
            line += f", about {seconds / 60:.0f} min left" if seconds >= 60 else ""
        self.console.print(line)

    def show_report(self, report: EvaluationReport) -> None:
        self.console.print(report.suite, style="bold")
        self.console.print(", ".join(f"{name}={value!r}" for name, value in asdict(report.context).items()))
        if report.generated:
            self.console.print(GENERATED_NOTE)
        for table in tables_of(report):
            self._show_table(table)

    def show_comparison(self, comparison: Comparison) -> None:
        self.console.print("What differed:" if comparison.differences else "Both runs had the same context version.")
        for difference in comparison.differences:
            self.console.print(f"  {difference}")
        if comparison.is_confounded:
            count = len(comparison.differences)
            warning = f"Warning: {count} things differed, so no change in the figures can be put down to one of them."
            self.console.print(warning, style="bold yellow")
        for table in comparison.tables:
            self._show_table(table)
        self.console.print(f"Turns with another verdict: {len(comparison.changed_turns)}")
        for change in comparison.changed_turns[:CHANGES_SHOWN]:
            self.console.print(f"  {change}")
        if len(comparison.changed_turns) > CHANGES_SHOWN:
            self.console.print("  …")

    def _show_table(self, table: Table) -> None:
        columns = (Column(name, justify="right", overflow="fold") for name in table.columns)
        drawn = RichTable(Column(table.title, overflow="fold"), *columns, box=box.SIMPLE_HEAD)
        for label, figures in table.rows.items():
            drawn.add_row(label, *figures)
        self.console.print(drawn)
