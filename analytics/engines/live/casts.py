"""From a server's text to exact types. DuckDB does the reading, so values arrive as they do from its own engine."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from operator import length_hint
from typing import Any

import pyarrow as pa
import pyarrow.csv
from django.utils.translation import gettext as _

from analytics.engines.interface import EngineError
from analytics.engines.live.connection import Column, Stream
from analytics.engines.worker.collect import BATCH_ROWS

MAX_DIGITS = 38
FAST_DIGITS = 18  # Decimals up to this size are held in 64 bits.
DOUBLE_DIGITS = 15  # A double keeps any number of this many digits.
BATCH_CHARACTERS = 16 << 20
MAX_ROW_CHARACTERS = 32 << 20
ALWAYS_FIT = {"VARCHAR", "BOOLEAN", "SMALLINT", "INTEGER", "BIGINT", "UUID"}


@dataclass(frozen=True)
class Cast:
    type: str
    sql: str  # Over the columns of `text_schema`.
    blanked: int = 0  # How many of MySQL's dates without a month or day it reads as NULL.


def decimal_type(precision: int | None, scale: int | None) -> str:
    """A long fraction is often a quotient's, or a default that no value fills, so the values settle its size."""
    scale = scale or 0
    if precision and precision <= MAX_DIGITS and 0 <= scale <= min(precision, DOUBLE_DIGITS):
        return f"DECIMAL({precision},{scale})"
    return "DECIMAL"


def text_schema(columns: Sequence[Column]) -> pa.Schema:
    return pa.schema((f"c{n}", pa.string()) for n in range(len(columns)))


def text_batches(stream: Stream) -> Iterator[pa.RecordBatch]:
    """Batches of bounded size, however wide the rows are."""
    for block in stream.csv_blocks or ():
        _require_fit(len(block))  # All but its last line is little.
        yield _csv_batch(block, stream.columns)
    rows, size = [], 0
    for row in stream.rows:
        rows.append(row)
        size += (width := sum(map(length_hint, row)))
        _require_fit(width)
        if len(rows) == BATCH_ROWS or size > BATCH_CHARACTERS:
            yield _batch(rows, stream.columns)
            rows, size = [], 0
    if rows:
        yield _batch(rows, stream.columns)


def _require_fit(row_characters: int) -> None:
    if row_characters > MAX_ROW_CHARACTERS:
        message = _("A row is larger than the limit of %(mb)s MB. Leave out its longest column.")
        raise EngineError("row_too_large", message % {"mb": MAX_ROW_CHARACTERS >> 20})


def _batch(rows: list[Sequence[Any]], columns: Sequence[Column]) -> pa.RecordBatch:
    return pa.record_batch(list(map(_texts, zip(*rows, strict=True), columns)), schema=text_schema(columns))


def _csv_batch(lines: bytearray, columns: Sequence[Column]) -> pa.RecordBatch:
    schema, content = text_schema(columns), b"\n" + lines  # A first byte order mark would be dropped.
    table = pyarrow.csv.read_csv(
        pa.py_buffer(content),
        pyarrow.csv.ReadOptions(column_names=schema.names, skip_rows=1, use_threads=False, block_size=len(content) + 1),
        pyarrow.csv.ParseOptions(newlines_in_values=True, ignore_empty_lines=False),
        pyarrow.csv.ConvertOptions(
            column_types=schema, null_values=[""], strings_can_be_null=True, quoted_strings_can_be_null=False
        ),
    )
    read = zip(table.columns, columns, strict=True)
    arrays = [_texts(texts.to_pylist(), column) if column.to_text else texts.combine_chunks() for texts, column in read]
    return pa.record_batch(arrays, schema=schema)


def _texts(values: Sequence[Any], column: Column) -> pa.Array:
    to_text = column.to_text
    return pa.array([None if value is None else to_text(value) for value in values] if to_text else values, pa.string())


def choose_casts(
    columns: Sequence[Column],
    measure: Callable[[str], Sequence[Any]],
    *,
    is_quotient: Callable[[int], bool] = lambda position: False,
    for_parquet: bool = False,
) -> list[Cast]:
    """For each column, the first type that holds every value unchanged; text if none does.

    `measure` gives the one row of a select list of aggregates over the text.
    """
    probes = [_probe(f"c{n}", column.type, for_parquet) for n, column in enumerate(columns)]
    casts = []
    for n, (column, found) in enumerate(zip(columns, measure(", ".join([*probes, "count(*)"]))[:-1], strict=True)):
        if column.type.startswith("DECIMAL"):
            kind = _decimal(column.type, found, partial(is_quotient, n))
            casts.append(Cast(kind, _cast(f"c{n}", kind)))
        else:
            blanked, *misfits = found
            fitting = (kind for kind, count in zip(_candidates(column.type), misfits, strict=True) if not count)
            kind = next(fitting, "VARCHAR")
            casts.append(Cast(kind, _cast(f"c{n}", kind), blanked if kind != "VARCHAR" else 0))
    return casts


def _candidates(kind: str) -> list[str]:
    return [kind, "INTERVAL"] if kind == "TIME" else [kind]  # MySQL's TIME is also a span of up to 838 hours.


def _probe(text: str, kind: str, for_parquet: bool) -> str:
    if kind in ALWAYS_FIT:
        return "[0, 0]"
    if kind.startswith("DECIMAL"):
        fraction, whole = f"split_part({text}, '.', 2)", f"ltrim(split_part({text}, '.', 1), '-0')"
        sizes = [f"length({whole})", f"length({fraction})", f"length(rtrim({fraction}, '0'))"]
        counts = [*(f"max({size})" for size in sizes), f"count_if(right({text}, 1) > '9')"]  # NaN and Infinity.
    else:
        zeros = f"regexp_matches({text}, '^....-(..-)?00')" if _is_moment(kind) else "false"
        tests = (_misfit(text, candidate, for_parquet) for candidate in _candidates(kind))
        counts = [f"count_if({zeros})", *(f"count_if({test} AND NOT {zeros})" for test in tests)]
    return f"[{', '.join(f'coalesce({count}, 0)::BIGINT' for count in counts)}]"


def _misfit(text: str, kind: str, for_parquet: bool) -> str:
    test = f"{_cast(text, kind)} IS NULL"
    if kind.endswith("[]"):
        test = f"list_count({_cast(text, kind)}) < list_count({_cast(text, 'VARCHAR[]')})"
    elif kind == "INTERVAL" and for_parquet:  # Parquet's spans are positive, and end at milliseconds.
        test += rf" OR regexp_matches({text}, '-|\.\d\d\d0*[1-9]')"
    elif kind.startswith("TIME"):
        test += rf" OR regexp_matches({text}, '\.\d{{{9 if kind == 'TIMESTAMP_NS' else 6}}}0*[1-9]')"
    return f"({text} IS NOT NULL AND ({test}))"


def _decimal(declared: str, measured: Sequence[int], is_quotient: Callable[[], bool]) -> str:
    whole, written, needed, special = measured
    if declared != "DECIMAL" and not special:
        return declared
    if written and whole + written > DOUBLE_DIGITS and is_quotient():
        return "DOUBLE"  # The server has already rounded it, and DuckDB would give a double too.
    if special:
        return "DOUBLE" if whole + needed <= DOUBLE_DIGITS else "VARCHAR"
    scale = written if written <= DOUBLE_DIGITS else needed
    if whole + scale > MAX_DIGITS:
        return "VARCHAR"
    return f"DECIMAL({FAST_DIGITS if whole + scale <= FAST_DIGITS else MAX_DIGITS},{scale})"


def _cast(text: str, kind: str) -> str:
    if kind == "BLOB":
        return f"unhex({text})"
    if kind.endswith("[]"):
        text = f"""from_json({text}, '["VARCHAR"]')"""
    elif _is_moment(kind):
        text = rf"if(ends_with({text}, 'BC'), regexp_replace({text}, '(\S+)(.*) BC', '\1 (BC)\2'), {text})"
    return f"TRY_CAST({text} AS {kind})"


def _is_moment(kind: str) -> bool:
    return kind.startswith(("DATE", "TIMESTAMP")) and not kind.endswith("[]")
