"""What is added to a source once it is ready: native copies, indexes of values, and its meaning if it came without."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from uuid import UUID

import duckdb
from django.db import transaction

from analytics.engines.value_index import index_path, write_index
from analytics.sources.importing import SCRATCH
from analytics.sources.meaning import understand
from analytics.sources.meaning.links import find_links
from analytics.sources.native_copies import lacking_a_copy, write_copy
from analytics.sources.scratch import ScratchSpace, open_scratch, parquet
from knowledge.dictionary import Dictionary, TableCard, Unit, UnitKind
from knowledge.embedding.jobs import embed_later
from knowledge.models import Understanding
from knowledge.versions import Cards, add_understanding, cards_of
from portal.catalog.models import DataSource, DataVersion

logger = logging.getLogger(__name__)
_complete: set[UUID] = set()  # Versions that this process need not look at again.


def complete_sources() -> None:
    """Those of the current tenant."""
    for version_id in DataSource.objects.exclude(current_version=None).values_list("current_version", flat=True):
        try:
            if version_id not in _complete:
                complete_version(version_id)
        except duckdb.Error:  # Its files are damaged or missing, which must not hold up the other sources.
            logger.exception("Version %s could not be completed", version_id)
            _complete.add(version_id)


def complete_version(version_id: UUID | str) -> None:
    version = (
        DataVersion.objects.select_related("source").filter(id=version_id, status=DataVersion.Status.READY).first()
    )
    if version is None:
        return
    cards = cards_of(version)
    # A live source has no files to work from. It is read again instead, as on any refresh.
    if (
        version.table_files
        and not cards.are_understood
        and not Understanding.objects.filter(data_version=version).exists()
    ):
        _understand_again(version, cards)
    # Files that no version needs may be cleared away meanwhile. The next round tries again.
    with suppress(FileNotFoundError):
        _index_values(version, cards)
        _copy_large_tables(version, cards)
        _complete.add(version.id)


def _understand_again(version: DataVersion, cards: Cards) -> None:
    relations = {name: parquet(files) for name, files in version.files().items()}
    with _workspace(version) as space:
        tables = tuple(
            table if table.things else understand(space, relations[table.name], table, _units_noted(table))
            for table in cards.tables
        )
        declared = [link for link in cards.relationships if link.confirmed]
        links = find_links(space, Dictionary(tables), relations, declared)
    # An earlier suggestion may already carry a row filter, so it stays.
    linked = {(link.table, column) for link in links for column in link.columns}
    links += tuple(link for link in cards.relationships if (link.table, link.column) not in linked)
    with transaction.atomic():
        source = DataSource.objects.select_for_update(no_key=True).filter(id=version.source_id).first()
        if source and not Understanding.objects.filter(data_version=version).exists():
            added = add_understanding(source, version, replace(cards, tables=tables, relationships=links))
            embed_later(source.id, added.number)


def _units_noted(table: TableCard) -> dict[str, Unit]:
    """Release 0.1 stored 20% as 20, and said so only in the column's description."""
    return {c.name: Unit(UnitKind.PERCENT, "%") for c in table.columns if c.is_number and c.description.endswith("%")}


def _copy_large_tables(version: DataVersion, cards: Cards) -> None:
    """An import makes the copies. They are missing after an upgrade or a restore, or if the disk lacked room."""
    if files := lacking_a_copy(cards.tables, version.files()):
        with _workspace(version) as space:
            for file in files:
                write_copy(space, file)


def _index_values(version: DataVersion, cards: Cards) -> None:
    """Until a column has its index, a search of its values scans it."""
    if missing := list(_unindexed(version, cards)):
        with _workspace(version) as space:
            for file, column in missing:
                write_index(space.db, file, column)


def _unindexed(version: DataVersion, cards: Cards) -> Iterator[tuple[Path, str]]:
    files = version.files()
    for table in cards.tables:
        for column in (c.name for c in table.columns if c.is_text and c.distinct_count and not c.values_complete):
            yield from ((file, column) for file in files.get(table.name, ()) if not index_path(file, column).exists())


@contextmanager
def _workspace(version: DataVersion) -> Iterator[ScratchSpace]:
    scratch = version.source.folder / SCRATCH
    scratch.mkdir(exist_ok=True)
    with open_scratch(scratch) as space:
        yield space
