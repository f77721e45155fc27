"""Understanding 300 linked tables against 30, and finding one name among a million against a bare ILIKE scan."""

# ruff: noqa: E402 (Django must be set up before its models are imported)
import os
import statistics
import time
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial

import django
import duckdb

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from analytics.engines import DuckDBEngine
from analytics.engines.value_index import write_index
from analytics.engines.value_search import ValueSearch
from analytics.sources.assemble import Contents, assemble
from analytics.sources.options import Options
from analytics.sources.scratch import ScratchSpace, open_scratch, parquet
from analytics.sources.tables import ReadTable
from analytics.sql import Scope
from knowledge.dictionary import Dictionary

NAMES = 1_000_000
ROUNDS = 9
SYLLABLES = ["ka", "lor", "mi", "zen", "tu", "bra", "vos", "el", "dan", "ri", "sho", "pel", "un", "gar", "fi", "os"]


def timed(work: Callable[[], object]) -> tuple[float, float]:
    """Seconds on the clock, and of processor time."""
    start, cpu_start = time.perf_counter(), time.process_time()
    work()
    return time.perf_counter() - start, time.process_time() - cpu_start


def understood(space: ScratchSpace, tables: list[ReadTable]) -> Contents:
    return assemble(space, tables, Contents(), Options(), lambda share, step: None)


def noun(number: int) -> str:
    return "".join(SYLLABLES[number // 16**place % 16] for place in range(3)) + "or"


def linked_tables(space: ScratchSpace, count: int) -> list[ReadTable]:
    """Each refers to one earlier table by name, and to another only by its codes. All share some column names."""

    def table(n: int) -> ReadTable:
        columns = (
            f"'{noun(n).upper()}-' || i AS {noun(n)}_id, "
            f"'{noun(n // 2).upper()}-' || i % 90 AS main_{noun(n // 2)}_id, "
            f"'{noun(n // 3).upper()}-' || i % 70 AS origin, 'Name {n} ' || i AS name, 2020 + i % 6 AS year, "
            "i % 12 + 1 AS month, ['open', 'closed'][i % 2 + 1] AS status, i * 1.5 AS amount, i % 9 AS quantity"
        )
        return ReadTable(f"{noun(n)}s", space.write(f"SELECT {columns} FROM range(2500) r(i)"))

    return [table(n) for n in range(count)]


def many_tables(space: ScratchSpace) -> None:
    tables = linked_tables(space, 300)
    understood(space, tables[:3])  # Loads the word files.
    # The small source is timed on both sides of the large one, so that a drift in the machine's speed cancels out.
    counts = (30, 30, 30, 300, 30, 30, 30)
    times = [timed(partial(understood, space, tables[:count]))[1] for count in counts]
    many = times.pop(counts.index(300))
    few = statistics.mean(times)
    print(f"30 tables: {few:.2f} s of CPU; 300 tables: {many:.2f} s; ratio {many / few:.1f}")


def one_name(space: ScratchSpace) -> None:
    syllables = [f"{SYLLABLES}[n // {16**place} % 16 + 1]" for place in range(8)]
    spelled = f"upper(concat({', '.join(syllables[:4])})) || ' ' || concat({', '.join(syllables[4:])})"
    scattered = f"SELECT i, i * 2654435761 % {16**8} AS n FROM range({NAMES}) r(i)"
    file = space.write(f"SELECT i AS id, {spelled} AS name FROM ({scattered})")
    contents = understood(space, [ReadTable("people", file)])
    indexing = timed(partial(write_index, space.db, file, "name"))[1]
    print(f"Indexing {NAMES:,} names, after the import: {indexing:.1f} s of CPU")
    search = ValueSearch(Scope(Dictionary(contents.tables), datetime.now(UTC)), DuckDBEngine({"people": [file]}), "")
    (name,) = space.row(f"SELECT name FROM {parquet([file])} WHERE id = {NAMES * 3 // 4}")

    def median(work: Callable[[], object]) -> float:
        return statistics.median(timed(work)[0] for _ in range(ROUNDS))

    scan = median(
        lambda: duckdb.execute(f"SELECT name FROM {parquet([file])} WHERE name ILIKE ?", [name.lower()]).fetchall()
    )
    phrases = {"in lower case": name.lower(), "by its start": name[:-2], "misspelled": name[:2] + name[3:]}
    for way, phrase in phrases.items():
        if name not in [match.value for match in search([phrase])[phrase]]:
            raise SystemExit(f"The name was not found {way}.")
        ours = median(partial(search, [phrase]))
        print(f"One name {way}: {ours * 1000:.1f} ms, ILIKE {scan * 1000:.0f} ms, ratio {ours / scan:.3f}")


def main() -> None:
    with open_scratch() as space:
        many_tables(space)
        one_name(space)


if __name__ == "__main__":
    main()
