"""Parquet files keep their types. They are written again, so that all stored files are laid out alike."""

from dataclasses import replace
from pathlib import Path

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
from django.utils.translation import gettext as _

from analytics.ingest import limits, names
from analytics.ingest.files.column import Column
from analytics.ingest.files.convert import TextTable, convert
from analytics.ingest.options import Options
from analytics.ingest.tables import Declared, ReadTable, Report
from analytics.ingest.workspace import Workspace, parquet
from portal.errors import PortalError

_COMMENT_KEYS = (b"comment", b"description")


def read_parquet(space: Workspace, path: Path, name: str, options: Options) -> list[ReadTable]:
    table = names.table_name(Path(name).stem)
    try:
        schema = pq.read_schema(path)
        limits.require_columns(len(schema), table)
        columns = [
            Column(column, f"#{position}", formats=(), keeps_padding=True)
            for position, column in enumerate(names.column_names(schema.names), 1)
        ]
        read = convert(space, TextTable(table, parquet([path]), columns, Report(name)), options.for_table(table))
    except duckdb.OutOfMemoryException:
        raise
    except (pa.ArrowException, OSError, duckdb.Error):
        message = _("%(file)s is not a Parquet file, or is damaged.")
        raise PortalError("unreadable_file", message % {"file": name}) from None
    comments = {column.name: text for column, field in zip(columns, schema, strict=True) if (text := _comment(field))}
    return [replace(read, declared=Declared(_comment(schema), comments))]


def _comment(part: pa.Schema | pa.Field) -> str:
    metadata = part.metadata or {}
    return next((metadata[key].decode(errors="replace") for key in _COMMENT_KEYS if key in metadata), "")
