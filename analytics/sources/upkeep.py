"""What is added to a source once it is ready: the indexes of its values."""

from contextlib import suppress
from pathlib import Path

from analytics.engines.value_index import index_path, write_index
from analytics.sources.importing import SCRATCH
from analytics.sources.workspace import open_workspace
from knowledge.versions import load_imported
from portal.catalog.models import DataVersion


def index_values(version: DataVersion) -> None:
    """Until a column has its index, a search of its values scans it."""
    if missing := _unindexed(version):
        scratch = version.source.folder / SCRATCH
        scratch.mkdir(exist_ok=True)
        # Files that no version needs may be cleared away meanwhile. The next round tries again.
        with suppress(FileNotFoundError), open_workspace(scratch) as space:
            for file, column in missing:
                write_index(space.db, file, column)


def _unindexed(version: DataVersion) -> list[tuple[Path, str]]:
    files = version.files()
    tables = load_imported(version.id)[1].tables if files else ()
    return [
        (file, column.name)
        for table in tables
        for column in table.columns
        if column.is_text and column.distinct_count and not column.values_complete
        for file in files[table.name]
        if not index_path(file, column.name).exists()
    ]
