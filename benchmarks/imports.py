"""Importing a large CSV file, against DuckDB's own copy to Parquet: `python -m benchmarks.imports [ROWS]`.

Each step runs in a new process, so that its peak memory is its own. An import here is all that a worker does
between finding the upload and publishing the version: reading, typing, writing and profiling.
"""

import os
import resource
import statistics
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from datetime import datetime
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import django
import duckdb

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from analytics.sources.assemble import Contents, assemble  # noqa: E402
from analytics.sources.demo.simulation import FULL_ROWS, write_cycles  # noqa: E402
from analytics.sources.files import read_file  # noqa: E402
from analytics.sources.native_copies import lacking_a_copy, write_copy  # noqa: E402
from analytics.sources.options import Options  # noqa: E402
from analytics.sources.scratch import open_scratch  # noqa: E402

UNTIL = datetime(2026, 7, 1)
SMALL_FILES = 90
QUERY = """SELECT device_id, avg(runtime_seconds), count(fault_code) FROM read_parquet(?)
    WHERE started_at >= TIMESTAMP '2026-06-01' GROUP BY 1"""


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    peak_mb: float

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s, {self.cpu_seconds:.1f} s of CPU, {self.peak_mb:.0f} MB"


def import_files(*paths: Path) -> None:
    with open_scratch(paths[0].parent) as space:
        tables = [table for path in paths for table in read_file(space, path, path.name, Options())]
        contents = assemble(space, tables, Contents(), Options(), lambda share, step: None)
        for file in lacking_a_copy(contents.tables, contents.files):
            write_copy(space, file)
        tables[0].path.rename(paths[0].with_suffix(".imported"))


def copy_with_duckdb(path: Path) -> None:
    duckdb.execute("SET enable_progress_bar = false")
    duckdb.read_csv(str(path)).write_parquet(str(path.with_suffix(".copied")))


def _timed(work: Callable[..., None], *arguments: object) -> Cost:
    start, cpu_start = time.perf_counter(), time.process_time()
    work(*arguments)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024)
    return Cost(time.perf_counter() - start, time.process_time() - cpu_start, peak)


def measure(work: Callable[..., None], *arguments: object) -> Cost:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_timed, work, *arguments).result()


def query_ratio(path: Path) -> float:
    def seconds(suffix: str) -> float:
        start = time.perf_counter()
        duckdb.execute(QUERY, [str(path.with_suffix(suffix))]).fetchall()
        return time.perf_counter() - start

    return statistics.median(seconds(".imported") / seconds(".copied") for _ in range(21))


def main(rows: int = FULL_ROWS) -> None:
    with TemporaryDirectory() as folder:
        full, tenth, small = (Path(folder, f"{name}.csv") for name in ("full", "tenth", "small"))
        for path, count in ((full, rows), (tenth, rows // 10), (small, 200)):
            measure(write_cycles, path, count, UNTIL)
        copies = [Path(folder, f"small_{number}.csv") for number in range(SMALL_FILES)]
        for copy in copies:
            copy.hardlink_to(small)
        own, ours, less = measure(copy_with_duckdb, full), measure(import_files, full), measure(import_files, tenth)
        print(f"DuckDB's copy of {rows:,} rows ({full.stat().st_size / 1e6:.0f} MB): {own}")
        print(f"Import of {rows:,} rows: {ours}")
        print(f"Import of {rows // 10:,} rows: {less}")
        print(f"Import of {SMALL_FILES} files of 200 rows: {measure(import_files, *copies)}")
        print(f"Import / copy: {ours.seconds / own.seconds:.2f} (CPU {ours.cpu_seconds / own.cpu_seconds:.2f})")
        print(
            f"Ten times the rows: time × {ours.seconds / less.seconds:.1f}, memory × {ours.peak_mb / less.peak_mb:.2f}"
        )
        print(f"Query on the import / on the copy: {query_ratio(full):.2f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
