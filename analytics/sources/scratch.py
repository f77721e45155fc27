"""A scratch folder and a DuckDB connection with bounded memory, shared by the steps of one import."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import uuid4

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq

MEMORY_LIMIT = "600MB"  # DuckDB spills to the folder beyond this.
MAX_THREADS = 4  # Each thread buffers a row group.
ROW_GROUP_ROWS = 122_880  # DuckDB's default.
ROW_GROUP_CELLS = 4_000_000  # A wide table gets shorter groups, which still fit in memory.


@dataclass(frozen=True)
class ScratchSpace:
    folder: Path
    db: duckdb.DuckDBPyConnection

    def new_path(self, suffix: str = ".parquet") -> Path:
        return self.folder / f"{uuid4().hex}{suffix}"

    def rows(self, query: str) -> list[tuple[Any, ...]]:
        return self.db.execute(query).fetchall()

    def row(self, query: str) -> tuple[Any, ...]:
        return self.rows(query)[0]

    def types(self, relation: str) -> dict[str, str]:
        return {name: kind for name, kind, *_rest in self.rows(f"DESCRIBE FROM {relation}")}

    def write(self, query: str, columns: int = 1) -> Path:
        """DuckDB writes every stored file, so each has the row groups and statistics that it reads best."""
        path = self.new_path()
        group_rows = min(ROW_GROUP_ROWS, ROW_GROUP_CELLS // columns)
        try:
            self.db.execute(f"COPY ({query}) TO {literal(path)} (FORMAT parquet, ROW_GROUP_SIZE {group_rows})")
        except duckdb.Error:
            path.unlink(missing_ok=True)
            raise
        return path

    def stage(self, schema: pa.Schema, batches: Iterable[Sequence[Sequence[Any]]]) -> str:
        """Store batches of Python rows where SQL can read them more than once."""
        path = self.new_path()
        with pq.ParquetWriter(path, schema, write_statistics=False) as writer:
            for batch in batches:
                columns = zip(zip(*batch, strict=True), schema.types, strict=True)
                writer.write_batch(pa.record_batch([pa.array(*column) for column in columns], schema=schema))
        return parquet([path])


@contextmanager
def open_scratch(parent: Path | None = None) -> Iterator[ScratchSpace]:
    with TemporaryDirectory(dir=parent) as folder:
        config: dict[str, Any] = {
            "memory_limit": MEMORY_LIMIT,
            "threads": min(os.cpu_count() or 1, MAX_THREADS),
            "temp_directory": f"{folder}/spill",
            "autoinstall_known_extensions": False,
            "autoload_known_extensions": False,
            "enable_external_file_cache": False,
            "disabled_optimizers": "common_subexpressions",  # It takes seconds over a wide table, and finds nothing.
        }
        with duckdb.connect(config=config) as db:
            db.execute("SET TimeZone = 'UTC'; SET enable_progress_bar = false; SET parquet_metadata_cache = true")
            yield ScratchSpace(Path(folder), db)


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def literal(value: object) -> str:
    return "'" + str(value).replace("'", "''") + "'"


def parquet(files: Iterable[Path]) -> str:
    return f"read_parquet([{', '.join(map(literal, files))}], hive_partitioning = false)"
