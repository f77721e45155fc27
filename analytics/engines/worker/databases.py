"""Locked-down DuckDB instances, each for one tenant's data version, kept between queries."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import duckdb

from analytics.engines.worker.collect import BATCH_ROWS, Collected, collect, unique_names
from analytics.engines.worker.messages import Request, native_name
from sessions_store.ipc import open_ipc

MAX_DATABASES = 12
NATIVE_KEPT_SECONDS = 300
SETTINGS: dict[str, str | bool | int | float | list[str]] = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "allow_community_extensions": False,
    "allow_persistent_secrets": False,
    "python_enable_replacements": False,
    "enable_external_file_cache": False,  # The system already caches local files.
    "temp_directory": "",  # Its own files would hold rows in clear text.
}
# Arrow would lose part of these, or give bytes that only DuckDB can read.
AS_TEXT = {"BIGNUM", "BIT", "GEOMETRY", "TIME WITH TIME ZONE", "UHUGEINT", "VARIANT"}
# Arrow gives these back as other types. A sum of whole numbers would return as a decimal, which // does not round.
RESTORED = {"HUGEINT", "HUGEINT[]", "JSON", "UUID"}


class Database:
    def __init__(self, request: Request, paths: Sequence[str], natives: Sequence[str]) -> None:
        self.key = _key(request)
        self.paths = frozenset(paths)
        self.natives: set[str] = set()
        self.used_at = time.monotonic()
        self.views: dict[str, str] = {}
        self.connection = duckdb.connect(config=SETTINGS | {"memory_limit": f"{request.limits.memory_mb}MiB"})
        if request.spill_folder:
            from analytics.engines.worker import spill  # Few workers need its libraries.

            self.connection.register_filesystem(spill.SpillFileSystem(request.spill_folder))
            self.connection.execute("SET GLOBAL temp_directory = ?", [spill.FOLDER])
            self.connection.execute("SET GLOBAL max_temp_directory_size = ?", [f"{request.limits.spill_mb}MiB"])
        for path in natives:
            with suppress(duckdb.Error):  # Only a query that needs this one fails.
                quoted = path.replace("'", "''")
                self.connection.execute(f"ATTACH '{quoted}' AS {native_name(path)} (TYPE duckdb, READ_ONLY)")
                self.natives.add(path)
        self.connection.execute("SET GLOBAL TimeZone = ?", [request.time_zone])
        self.connection.execute("SET GLOBAL allowed_paths = ?", [list(paths)])
        self.connection.execute(
            "SET GLOBAL parquet_metadata_cache = true; SET GLOBAL enable_external_access = false; "
            "SET GLOBAL lock_configuration = true"
        )

    def fits(self, request: Request) -> bool:
        has_files = self.paths.issuperset(request.paths) and self.natives.issuperset(request.natives)
        return has_files and self.key == _key(request)

    def is_stale(self) -> bool:
        """A native copy stays open, with its rows in memory, which must not outlast the file or the need for it."""
        is_idle = time.monotonic() - self.used_at > NATIVE_KEPT_SECONDS
        return any(is_idle or not Path(path).exists() for path in self.natives)

    def run(self, request: Request, results: Sequence[bytes]) -> Collected:
        self.used_at = time.monotonic()
        if not self.fits(request):
            raise duckdb.IOException("A native copy could not be opened.")
        for name, select in request.views.items():
            if self.views.get(name) != select and not request.results:
                self.connection.execute(f"CREATE OR REPLACE VIEW {name} AS {select}")
                self.views[name] = select
        # Earlier results, and whatever else is temporary, end with the cursor.
        with self.connection.cursor() as cursor:
            for (name, types), ipc in zip(request.results.items(), results, strict=True):
                stored, casts = open_ipc(ipc).read_all(), [kind if kind in RESTORED else "" for kind in types]
                cursor.register(name, _cast(cursor.from_arrow(stored), casts) if any(casts) else stored)
            for name, select in request.views.items():
                if self.views.get(name) != select:
                    cursor.execute(f"CREATE TEMP VIEW {name} AS {select}")
            rows = _exportable(cursor.sql(request.sql))
            return collect(rows.to_arrow_reader(BATCH_ROWS), list(map(str, rows.types)), request.limits)


class Databases:
    def __init__(self) -> None:
        self.recent: list[Database] = []

    def serving(self, request: Request, source_files: Callable[[], dict[str, list[str]]]) -> Database:
        """Opening one costs more than most queries, so it is allowed all of its source's files at once."""
        database = next((each for each in self.recent if each.fits(request)), None)
        database = database or Database(request, **source_files())
        self.recent = [database, *(other for other in self.recent if other is not database)]
        while len(self.recent) > MAX_DATABASES:
            self.recent.pop().connection.close()
        return database

    def close_stale(self) -> None:
        for database in [each for each in self.recent if each.is_stale()]:
            self.recent.remove(database)
            database.connection.close()


def _key(request: Request) -> tuple[str, str, int]:
    return request.tenant, request.time_zone, request.limits.memory_mb


def _exportable(rows: duckdb.DuckDBPyRelation) -> duckdb.DuckDBPyRelation:
    return _cast(rows, ["VARCHAR" if str(kind) in AS_TEXT or kind.id == "enum" else "" for kind in rows.types])


def _cast(rows: duckdb.DuckDBPyRelation, types: Sequence[str]) -> duckdb.DuckDBPyRelation:
    """A column whose type is given as empty keeps its own."""
    if not any(types):
        return rows
    names = (name.replace('"', '""') for name in unique_names(rows.columns))
    columns = enumerate(zip(names, types, strict=True), 1)
    return rows.project(", ".join(f'#{n}{kind and "::" + kind} AS "{name}"' for n, (name, kind) in columns))
