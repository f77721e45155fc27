from dataclasses import dataclass
from pathlib import Path

import pytest

from analytics.sources.files import read_file
from analytics.sources.options import parse_options
from analytics.sources.scratch import parquet
from analytics.sources.tables import Declared, TableReport


@dataclass
class Imported:
    name: str
    path: Path
    types: dict
    rows: list
    report: TableReport
    declared: Declared
    offers: tuple


@pytest.fixture
def read_all(space, tmp_path):
    """The tables in a file, given as text, bytes or a path. Values come back as DuckDB spells them."""

    def read_all(content, name="t.csv", **options):
        path = content if isinstance(content, Path) else tmp_path / "upload"
        if not isinstance(content, Path):
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        tables = []
        for table in read_file(space, path, name, parse_options(options)):
            relation = parquet([table.path])
            rows = space.rows(f"SELECT COLUMNS(*)::VARCHAR FROM {relation}")
            types = space.types(relation)
            tables.append(Imported(table.name, table.path, types, rows, table.report, table.declared, table.offers))
        return tables

    return read_all


@pytest.fixture
def read(read_all):
    def read(*args, **options):
        (table,) = read_all(*args, **options)
        return table

    return read
