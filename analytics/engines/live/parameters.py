"""Earlier results, sent along with a query as typed rows. Nothing is ever written to the server."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import pyarrow as pa

from analytics.engines.live.connection import Column
from analytics.engines.rows import json_rows
from analytics.sql.syntax import quoted
from analytics.sql.views import BARRIERS

ZONED = "TIMESTAMP WITH TIME ZONE"
CITEXT = "citext"
# The types that a server spells in another way than DuckDB.
POSTGRES = {"VARCHAR": "text", "FLOAT": "real", "DOUBLE": "float8", "BLOB": "bytea", "JSON": "jsonb"}
MYSQL = {
    **{f"U{kind}": f"{kind} UNSIGNED" for kind in ("TINYINT", "SMALLINT", "INTEGER", "BIGINT")},
    "TIMESTAMP": "DATETIME(6)",
    ZONED: "TIMESTAMP(6)",
    **dict.fromkeys(("TIME", "INTERVAL"), "TIME(6)"),
    **dict.fromkeys(("VARCHAR", "BLOB", "JSON"), "LONGTEXT"),
}
TRINO = {
    "FLOAT": "real",
    "TIME": "time(6)",
    "TIMESTAMP": "timestamp(6)",
    "TIMESTAMP_NS": "timestamp(9)",
    ZONED: "timestamp(6) with time zone",
}
MYSQL_INDEXABLE_CHARACTERS = 700


@dataclass(frozen=True)
class BoundQuery:
    select: str
    parameters: Sequence[Any] = ()


def bind(dialect: str, columns: Sequence[Column], table: pa.Table, first_number: int) -> BoundQuery:
    """A SELECT of the table's rows. Its placeholders, if it has any, count from `first_number`."""
    rows = [[_text(value) for value in row] for row in json_rows(table)]
    values = [[row[n] for row in rows] for n in range(len(columns))]
    if dialect == "postgres":
        return _postgres(columns, values, first_number)
    return BoundQuery(_mysql(columns, values, table) if dialect == "mysql" else _trino(columns, values, table))


def _text(value: Any) -> str | None:
    return value if value is None or isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _postgres(columns: Sequence[Column], values: list[list[Any]], first_number: int) -> BoundQuery:
    arrays, outputs = [], []
    for n, column in enumerate(columns):
        element = column.type.removesuffix("[]")
        kind, value = POSTGRES.get(element, element), f"c{n}"
        if element == "VARCHAR" and column.collation == CITEXT:
            kind = CITEXT
        if element != column.type:  # unnest would flatten a list, so it travels as JSON.
            value = f"CASE WHEN c{n} IS NOT NULL THEN ARRAY(SELECT jsonb_array_elements_text(c{n}))::{kind}[] END"
        arrays.append(f"${first_number + n}::{kind if element == column.type else 'jsonb'}[]")
        outputs.append(f"{value} AS {quoted(column.name, 'postgres')}")
    names = ", ".join(f"c{n}" for n in range(len(columns)))
    return BoundQuery(f"SELECT {', '.join(outputs)} FROM unnest({', '.join(arrays)}) AS _sent({names})", values)


def _mysql(columns: Sequence[Column], values: list[list[Any]], table: pa.Table) -> str:
    declared, outputs = [], []
    for n, column in enumerate(columns):
        kind, value = MYSQL.get(column.type, column.type), f"c{n}"
        if column.type == "VARCHAR":
            width = max(map(len, filter(None, values[n])), default=1)
            kind = f"VARCHAR({width})" if width <= MYSQL_INDEXABLE_CHARACTERS else kind
            kind += _mysql_collation(column.collation)
        elif column.type == "BLOB":
            value = f"UNHEX(SUBSTRING(c{n}, 3))"
        elif column.type == ZONED:  # Already in the session's zone.
            values[n] = [text and text[:-6] for text in values[n]]
        elif column.type == "INTERVAL":
            values[n] = [span and _clock(span.nanoseconds) for span in table.column(n).to_pylist()]
        declared.append(f"c{n} {kind} PATH '$[{n}]' ERROR ON ERROR")
        outputs.append(f"{value} AS {quoted(column.name, 'mysql')}")
    # As hexadecimal, no value can be read as SQL under any mode or character set.
    document = f"CONVERT(X'{_document(values).encode().hex()}' USING utf8mb4)"
    rows = f"JSON_TABLE({document}, '$[*]' COLUMNS ({', '.join(declared)})) AS _sent"
    return f"SELECT {', '.join(outputs)} FROM {rows} {BARRIERS['mysql']}"  # So that it is stored once, and indexed.


def _mysql_collation(collation: str) -> str:
    """Text must compare as it did in the column that it came from, whatever that column's character set."""
    return (
        f" CHARACTER SET {collation.partition('_')[0]} COLLATE {collation}" if collation else " CHARACTER SET utf8mb4"
    )


def _clock(nanoseconds: int) -> str:
    seconds, micros = divmod(abs(nanoseconds) // 1000, 1_000_000)
    return f"{'-' * (nanoseconds < 0)}{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}.{micros:06}"


def _trino(columns: Sequence[Column], values: list[list[Any]], table: pa.Table) -> str:
    outputs = []
    for n, column in enumerate(columns):
        element, text = column.type.removesuffix("[]"), f"c[{n + 1}]"
        kind = TRINO.get(element, element)
        value = f"CAST({text} AS {kind})"
        if element != column.type:
            value = f"CAST(CAST(json_parse({text}) AS array(varchar)) AS array({kind}))"
        elif element == "JSON":
            value = f"json_parse({text})"
        elif element == "BLOB":
            value = f"from_hex(substr({text}, 3))"
        elif element.startswith("TIMESTAMP"):
            value = f"CAST(replace({text}, 'T', ' ') AS {kind})"
        elif element == "INTERVAL":
            values[n], unit = _spans(table.column(n).to_pylist())
            value = f"CAST({text} AS bigint) * INTERVAL {unit}"
        outputs.append(f"{value} AS {quoted(column.name, 'trino')}")
    document = _document(values).replace("'", "''")
    return f"SELECT {', '.join(outputs)} FROM UNNEST(CAST(JSON '{document}' AS array(array(varchar)))) AS _sent(c)"


def _spans(spans: list[pa.MonthDayNano | None]) -> tuple[list[str | None], str]:
    """Trino has one type for spans of months, and another for spans of milliseconds."""
    if any(span and span.months for span in spans):
        return [span and str(span.months) for span in spans], "'1' MONTH"
    return [span and str(span.days * 86_400_000 + span.nanoseconds // 1_000_000) for span in spans], "'0.001' SECOND"


def _document(values: list[list[Any]]) -> str:
    return json.dumps(list(zip(*values, strict=True)), ensure_ascii=False, separators=(",", ":"))
