"""Parquet files keep their types. They are written again, so that all stored files are laid out alike."""

from dataclasses import replace
from pathlib import Path

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
from django.utils.translation import gettext as _

from analytics.sources import limits, names
from analytics.sources.files.column import Column, TextTable
from analytics.sources.files.convert import convert
from analytics.sources.files.formats import unit_of
from analytics.sources.options import Options
from analytics.sources.scratch import ScratchSpace, parquet
from analytics.sources.tables import Declared, ReadTable, TableReport
from portal.errors import PortalError

_COMMENT_KEYS = (b"comment", b"description")
_PER_SECOND = {"s": 1, "ms": 10**3, "us": 10**6, "ns": 10**9}


def read_parquet(space: ScratchSpace, path: Path, name: str, options: Options) -> list[ReadTable]:
    table = names.table_name(Path(name).stem)
    try:
        schema = pq.read_schema(path)
        limits.require_columns(len(schema), table)
        columns = [
            Column(column, _value(f"#{position}", schema.types[position - 1]), formats=(), keeps_padding=True)
            for position, column in enumerate(names.column_names(schema.names), 1)
        ]
        read = convert(space, TextTable(table, parquet([path]), columns, TableReport(name)), options.for_table(table))
    except duckdb.OutOfMemoryException:
        raise
    except (pa.ArrowException, OSError, duckdb.Error):
        message = _("%(file)s is not a Parquet file, or is damaged.")
        raise PortalError("unreadable_file", message % {"file": name}) from None
    comments = {column.name: text for column, field in zip(columns, schema, strict=True) if (text := _comment(field))}
    durations = [c.name for c, kind in zip(columns, schema.types, strict=True) if pa.types.is_duration(kind)]
    comments = {
        **read.declared.column_descriptions,
        **dict.fromkeys(durations, _("In %(unit)s") % {"unit": "s"}),
        **comments,
    }
    units = {**read.declared.units, **dict.fromkeys(durations, unit_of("s"))}
    return [replace(read, declared=Declared(_comment(schema), comments, units=units))]


def _value(column: str, kind: pa.DataType) -> str:
    """Parquet holds a duration as a bare count, whose unit only the Arrow schema knows."""
    if pa.types.is_duration(kind):
        return f"{column} / {_PER_SECOND[kind.unit]}"
    return f"{column}::VARCHAR" if pa.types.is_null(kind) else column


def _comment(part: pa.Schema | pa.Field) -> str:
    metadata = part.metadata or {}
    return next((metadata[key].decode(errors="replace") for key in _COMMENT_KEYS if key in metadata), "")
