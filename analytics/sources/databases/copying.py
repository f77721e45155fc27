"""A server's rows into Parquet, in bounded memory: first as text, then in the types that all of them fit."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pyarrow.parquet as pq
from django.utils.translation import gettext as _

from analytics.engines.interface import EngineError
from analytics.engines.live.casts import choose_casts, text_batches, text_schema
from analytics.engines.live.connection import Column, Stream
from analytics.sources.databases.catalog import SourceTable
from analytics.sources.scratch import ScratchSpace, identifier, parquet
from analytics.sources.tables import quote


@dataclass(frozen=True)
class Staged:
    path: Path
    columns: Sequence[Column]
    row_count: int
    is_whole: bool = True


def stage(space: ScratchSpace, stream: Stream, go_on: Callable[[int, int], bool] = lambda rows, size: True) -> Staged:
    """After each batch, `go_on` is told the rows and bytes so far."""
    path, rows, size = space.new_path(), 0, 0
    with pq.ParquetWriter(path, text_schema(stream.columns), write_statistics=False, use_dictionary=False) as writer:
        for batch in text_batches(stream):
            writer.write_batch(batch)
            rows, size = rows + batch.num_rows, size + batch.nbytes
            if not go_on(rows, size):
                return Staged(path, stream.columns, rows, is_whole=False)
    return Staged(path, stream.columns, rows)


def write_typed(space: ScratchSpace, staged: Staged) -> tuple[Path, list[str]]:
    """The typed file, and a note on each column that could not arrive as it was."""
    text = parquet([staged.path])
    casts = choose_casts(staged.columns, lambda probes: space.row(f"SELECT {probes} FROM {text}"), for_parquet=True)
    outputs, notes = [], []
    for column, cast in zip(staged.columns, casts, strict=True):
        outputs.append(f"{cast.sql} AS {identifier(column.name)}")
        if cast.type == "VARCHAR" != column.type:
            message = _("“%(column)s” is kept as text, because %(type)s could not hold all of its values exactly.")
            notes.append(message % {"column": column.name, "type": column.type})
        if cast.blanked:
            message = _("In “%(column)s”, dates such as 0000-00-00 are read as empty (%(count)s).")
            notes.append(message % {"column": column.name, "count": cast.blanked})
    path = space.write(f"SELECT {', '.join(outputs)} FROM {text}")
    staged.path.unlink()
    return path, notes


@contextmanager
def reading(table: SourceTable) -> Iterator[None]:
    """Names the table in whatever goes wrong."""
    try:
        yield
    except EngineError as error:
        details = {"table": table.id, "reason": quote(error.message)}
        raise EngineError(error.code, _("%(table)s could not be read. %(reason)s") % details) from None
