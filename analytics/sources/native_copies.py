"""A large table's copy in DuckDB's own format, which it scans faster than Parquet. Without one, the Parquet serves."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from django.conf import settings

from analytics.sources.scratch import ScratchSpace, literal, parquet
from knowledge.dictionary import TableCard
from portal.catalog.models import NATIVE_SUFFIX
from portal.home import Home

FROM_ROWS = 1_000_000  # A smaller table is scanned too quickly to gain.
UP_TO_BYTES = 400 << 20  # Of Parquet. The gain is in rows that a worker keeps in memory, and more would not fit.
GROWTH = 4  # A copy is at most about this many times its Parquet file.


def lacking_a_copy(tables: Iterable[TableCard], files: Mapping[str, Sequence[Path]]) -> list[Path]:
    large = (files.get(table.name, ()) for table in tables if (table.row_count or 0) >= FROM_ROWS)
    single = (own[0] for own in large if len(own) == 1 and not own[0].with_suffix(NATIVE_SUFFIX).exists())
    return [file for file in single if file.stat().st_size <= UP_TO_BYTES]


def write_copy(space: ScratchSpace, file: Path) -> None:
    if not Home(settings.PORTAL_HOME).has_room(GROWTH * file.stat().st_size):
        return
    draft = space.new_path(NATIVE_SUFFIX)
    space.db.execute(f"ATTACH {literal(draft)} AS copy; CREATE TABLE copy.rows AS FROM {parquet([file])}")
    space.db.execute("CHECKPOINT copy; DETACH copy")
    with draft.open("rb") as written:
        os.fsync(written.fileno())
    draft.rename(file.with_suffix(NATIVE_SUFFIX))
