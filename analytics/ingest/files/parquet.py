"""Parquet files keep their types. They are written again, so that all stored files are laid out alike."""

from pathlib import Path

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
from django.utils.translation import gettext as _

from analytics.ingest import limits, names
from analytics.ingest.options import Options
from analytics.ingest.tables import Declared, ReadTable, Report
from analytics.ingest.workspace import Workspace, identifier, parquet
from portal.errors import PortalError

_COMMENT_KEYS = (b"comment", b"description")


def read_parquet(space: Workspace, path: Path, name: str, _options: Options) -> list[ReadTable]:
    try:
        schema = pq.read_schema(path)
        limits.require_columns(len(schema), name)
        columns = names.column_names(schema.names)
        selected = ", ".join(f"#{at} AS {identifier(column)}" for at, column in enumerate(columns, 1))
        written = space.write(f"SELECT {selected} FROM {parquet([path])}")
    except (pa.ArrowException, OSError, duckdb.InvalidInputException, duckdb.ParserException):
        message = _("%(file)s is not a Parquet file, or is damaged.")
        raise PortalError("unreadable_file", message % {"file": name}) from None
    comments = {column: _comment(field) for column, field in zip(columns, schema, strict=True)}
    declared = Declared(_comment(schema), {column: text for column, text in comments.items() if text})
    return [ReadTable(names.table_name(Path(name).stem), written, declared, Report(name))]


def _comment(part: pa.Schema | pa.Field) -> str:
    metadata = part.metadata or {}
    return next((metadata[key].decode(errors="replace") for key in _COMMENT_KEYS if key in metadata), "")
