"""The built-in planner's time against that of the queries it writes, on the demo's 8.6M rows."""

# ruff: noqa: E402 (Django must be set up before its models are imported)
import os
import statistics
from datetime import UTC
from pathlib import Path
from tempfile import TemporaryDirectory

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from analytics.planners.builtin.values import Planned
from analytics.sources.demo.simulation import FULL_ROWS, TABLE, write_cycles
from analytics.sources.scratch import literal
from benchmarks.chain import CHAIN
from benchmarks.stage import AS_OF, DEMO_KNOWLEDGE, seconds
from tests.analytics.planners.builtin.sources import Source

ROUNDS = 9
ALL_TIME = (
    "What is the defect rate by station?",
    "What is the total output by shift?",
    "What is the total output by week?",
)


def main() -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        write_cycles(cycles := folder / "generated.parquet", FULL_ROWS, AS_OF)
        source = Source(folder, f"CREATE VIEW {TABLE} AS FROM {literal(cycles)}", DEMO_KNOWLEDGE.read_text())
        start = source.talk().given(as_of=AS_OF.replace(tzinfo=UTC))
        for title, questions in {"The last 30 days": CHAIN, "All rows": ALL_TIME}.items():
            talk, planning, running = start, 0.0, 0.0
            for question in questions:
                planned = talk.plan(question)
                assert isinstance(planned, Planned), (question, planned)
                planning += statistics.median(seconds(talk.plan, question) for _ in range(ROUNDS))
                running += statistics.median(seconds(talk.run, planned.sql) for _ in range(ROUNDS))
                talk = talk.ask(question) if questions is CHAIN else start
            each = 1000 / len(questions)
            print(
                f"{title}: planning {planning * each:.1f} ms, query {running * each:.0f} ms, {planning / running:.3f}"
            )


if __name__ == "__main__":
    main()
