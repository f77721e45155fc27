"""Copies a database's tables into a version, all from one snapshot."""

import time
from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from analytics.engines.interface import EngineError
from analytics.engines.live.address import parse_url
from analytics.engines.live.connection import Connection, Stream, Terms, connect, fetch
from analytics.engines.live.drivers import postgres
from analytics.sources.assemble import READING_SHARE, Contents, Progress, assemble
from analytics.sources.databases.catalog import SourceTable, read_catalog
from analytics.sources.databases.copying import Staged, reading, stage, write_typed
from analytics.sources.databases.selection import chosen_tables, declared, selection_of
from analytics.sources.options import Options
from analytics.sources.scratch import ScratchSpace
from analytics.sources.tables import ReadTable, TableReport
from portal.catalog.models import DataSource, DataVersion
from portal.errors import PortalError

MAX_SECONDS = 12 * 3600
SILENCE_SECONDS = 600
COPYING_SHARE = 0.55


def read_extract(version: DataVersion, space: ScratchSpace, progress: Progress) -> Contents:
    # The snapshot ends before any typing begins, since it keeps the server from tidying its tables.
    tables, copies = _Copier(space, progress).copy(version.source)
    read = []
    for done, (table, staged) in enumerate(zip(tables, copies, strict=True)):
        share = COPYING_SHARE + (READING_SHARE - COPYING_SHARE) * done / len(tables)
        progress(share, _("Storing %(name)s") % {"name": table.name})
        path, notes = write_typed(space, staged)
        notes += table.notes
        if not table.in_snapshot:
            notes.append(_("The server keeps no snapshot of this table, so it may be newer than the others."))
        read.append(ReadTable(table.name, path, declared(table, tables), TableReport(".".join(table.key), notes=notes)))
    contents = assemble(space, read, Contents(), Options(), progress)
    cards = (table.completed(card) for table, card in zip(tables, contents.tables, strict=True))
    return replace(contents, tables=tuple(cards))


class _Copier:
    def __init__(self, space: ScratchSpace, progress: Progress) -> None:
        self.space, self.progress = space, progress
        self.heard = time.monotonic()

    def copy(self, source: DataSource) -> tuple[list[SourceTable], list[Staged]]:
        address, selection = parse_url(source.url), selection_of(source)
        terms = Terms(MAX_SECONDS, cancelled=lambda: time.monotonic() - self.heard > SILENCE_SECONDS)
        try:
            with connect(address, terms) as connection:
                tables = chosen_tables(read_catalog(connection, address, selection.schema, selection.tables), selection)
                for table in tables:  # Locks each against TRUNCATE, which would empty it even within the snapshot.
                    with reading(table):
                        fetch(connection, f"{table.select} LIMIT 0")
                return tables, [self._table(connection, tables, done) for done in range(len(tables))]
        except EngineError as error:
            if error.code != "cancelled":
                raise
            message = _("The database sent no rows for %(seconds)s seconds, so the extract was stopped.")
            raise PortalError("source_silent", message % {"seconds": SILENCE_SECONDS}) from None

    def _table(self, connection: Connection, tables: Sequence[SourceTable], done: int) -> Staged:
        table = tables[done]

        def report(rows: int, size: int) -> bool:
            self.heard = time.monotonic()
            part = min(rows / table.estimated_rows, 1) if table.estimated_rows else 0
            step = _("Copying %(name)s (%(rows)s rows)") % {"name": table.name, "rows": f"{rows:,}"}
            self.progress(COPYING_SHARE * (done + part) / len(tables), step)
            return True

        report(0, 0)
        with reading(table):
            return stage(self.space, _exact_stream(connection, table), report)


def _exact_stream(connection: Connection, table: SourceTable) -> Stream:
    """MySQL writes a FLOAT with only six digits, and a DOUBLE with all of them."""
    floats = {column.name for column in table.columns if column.type == "float"}
    widened = (replace(c, value=f"{c.value} + 0e0") if c.name in floats else c for c in table.columns)
    stream = _fastest_stream(connection, replace(table, columns=tuple(widened)).select)
    named = zip(stream.columns, table.columns, strict=True)
    columns = [replace(c, name=own.name, type="FLOAT" if own.name in floats else c.type) for c, own in named]
    return replace(stream, columns=columns)


def _fastest_stream(connection: Connection, sql: str) -> Stream:
    if isinstance(connection, postgres.Driver):
        columns = connection.stream(f"{sql} LIMIT 0").columns
        if not any(column.type.endswith("[]") for column in columns):  # Only its rows come with arrays read.
            return connection.copy(sql, columns)
    return connection.stream(sql, bulk=True)
