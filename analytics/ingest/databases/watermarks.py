"""Pins an append-only live table to the rows that it has now."""

from analytics.engines.live.connection import Connection, fetch
from analytics.ingest.databases.catalog import SourceColumn, SourceTable
from analytics.sql.syntax import quoted
from knowledge.dictionary import Condition


def read_watermark(connection: Connection, table: SourceTable, column: SourceColumn) -> Condition:
    """A row with no value in the column cannot be placed before or after the mark, and is never hidden."""
    name = quoted(column.name, table.dialect)
    top, pattern = _notation(table.dialect, column.type)
    [(mark,)] = fetch(connection, f"SELECT {top.format(f'max({name})')} FROM ({table.select}) AS _rows")
    tests = [] if mark is None else [f"{name} <= {pattern.format(mark)}"]
    if column.nullable or not tests:
        tests.append(f"{name} IS NULL")
    return Condition(table.name, " OR ".join(tests))


def _notation(dialect: str, kind: str) -> tuple[str, str]:
    """How to read the mark as text, and how to write that so that it means the same in every time zone."""
    if dialect == "trino":
        return "CAST({} AS varchar)", f"CAST('{{}}' AS {kind})"
    if (dialect, kind) == ("mysql", "timestamp"):
        return "UNIX_TIMESTAMP({})", "FROM_UNIXTIME({})"
    return "{}", "'{}'" if dialect == "postgres" or kind.startswith("date") else "{}"
