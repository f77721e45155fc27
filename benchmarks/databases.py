"""PostgreSQL as a source, against its own client: `python -m benchmarks.databases [ROWS]`.

An extract is all that a worker does: copying, typing, writing and profiling. It runs in a new process, so that its
peak memory is its own. The server shares this machine.
"""

import os
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

import django
import psycopg

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.conf import settings  # noqa: E402

from analytics.sources.databases.extract import read_extract  # noqa: E402
from analytics.sources.demo.simulation import FULL_ROWS, write_cycles  # noqa: E402
from analytics.sources.scratch import open_scratch  # noqa: E402
from benchmarks.imports import UNTIL, measure  # noqa: E402
from knowledge.dictionary import ColumnCard, Dictionary, TableCard  # noqa: E402
from portal.catalog.models import DataSource, DataVersion  # noqa: E402
from portal.launcher import servers  # noqa: E402
from tests.fixtures.databases import HOST, Database, live_analysis, new_database  # noqa: E402
from tests.fixtures.servers import HOME, running  # noqa: E402

settings.PORTAL_ALLOWED_TARGETS = [HOST]
COLUMNS = """cycle_id bigint, device_id text, station_id text, shift text, started_at timestamp, ended_at timestamp,
    runtime_seconds int, target_seconds int, output_count int, defect_count int, fault_code text, cycle_status text"""
CARD = TableCard("cycles", (ColumnCard("device_id", "VARCHAR"), ColumnCard("runtime_seconds", "INTEGER")))
QUERY = "SELECT device_id, AVG(runtime_seconds) FROM cycles GROUP BY 1"


def filled(server: Database, rows: int) -> Database:
    database = new_database(server)
    with TemporaryDirectory() as folder, psycopg.connect(database.owner_url, autocommit=True) as connection:
        measure(write_cycles, path := Path(folder, "cycles.csv"), rows, UNTIL)
        connection.execute(f"CREATE UNLOGGED TABLE cycles ({COLUMNS})")
        with path.open("rb") as file, connection.cursor().copy("COPY cycles FROM STDIN (FORMAT csv, HEADER)") as copy:
            while block := file.read(1 << 20):
                copy.write(block)
        connection.execute("VACUUM ANALYZE cycles")
    return database


def extract(url: str) -> None:
    tenant = uuid4()
    with open_scratch() as space:
        read_extract(
            DataVersion(tenant_id=tenant, source=DataSource(tenant_id=tenant, url=url)), space, lambda *_: None
        )


def copy_out(url: str) -> None:
    with psycopg.connect(url) as connection, connection.cursor().copy("COPY cycles TO STDOUT") as copy:
        for _row in copy:
            pass


def median_ms(work: Callable[[], object], times: int) -> float:
    def once() -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    return 1000 * statistics.median(once() for _ in range(times))


def compare_live(database: Database) -> None:
    analysis = live_analysis(database, Dictionary((CARD,)))
    with psycopg.connect(database.url) as connection:
        own = median_ms(lambda: connection.execute(QUERY).fetchall(), 7)
    ours, least = median_ms(lambda: analysis.run(QUERY), 7), median_ms(lambda: analysis.run("SELECT 1"), 31)
    print(f"Live query: {ours:.0f} ms; on a kept connection {own:.0f} ms; ratio {ours / own:.2f}")
    print(f"Live SELECT 1, with its check, login and typing: {least:.0f} ms")


def main(rows: int = FULL_ROWS) -> None:
    with running(servers.postgres(HOME, durable=False)):
        server = Database("postgres", "", "", HOME.database_url(superuser=True))
        full, tenth = filled(server, rows), filled(server, rows // 10)
        own, ours, less = measure(copy_out, full.url), measure(extract, full.url), measure(extract, tenth.url)
        print(f"COPY of {rows:,} rows to a client that discards them: {own}")
        print(f"Extract of {rows:,} rows: {ours}")
        print(f"Extract of {rows // 10:,} rows: {less}")
        print(f"Extract / COPY: {ours.seconds / own.seconds:.2f} (CPU {ours.cpu_seconds / own.cpu_seconds:.2f})")
        print(
            f"Ten times the rows: time × {ours.seconds / less.seconds:.1f}, memory × {ours.peak_mb / less.peak_mb:.2f}"
        )
        compare_live(full)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
