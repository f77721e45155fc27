"""A server's rows, typed and stored as a result."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import chain

import duckdb
import pyarrow as pa

from analytics.engines.live.casts import choose_casts, text_batches, text_schema
from analytics.engines.live.connection import Stream
from analytics.query_worker.collect import Collected, collect
from analytics.query_worker.databases import SETTINGS
from analytics.query_worker.messages import Limits

MAX_TEXT_EXPANSION = 4  # The text is held in the web process until its types are settled.


def collect_stream(stream: Stream, zone: str, is_quotient: Callable[[int], bool], limits: Limits) -> Collected:
    """Types are chosen over all the rows that can be stored. Later rows only feed the summary."""
    batches, schema = text_batches(stream), text_schema(stream.columns)
    held, is_whole = _hold(batches, limits)
    if not is_whole:
        limits = replace(limits, max_rows=min(limits.max_rows, sum(map(len, held)) - 1))
    with _caster().cursor() as db:
        db.execute("SET TimeZone = ?", [zone])

        def select(outputs: str, text: list[pa.RecordBatch]) -> duckdb.DuckDBPyRelation:
            return db.register("text", pa.Table.from_batches(text, schema)).sql(f"SELECT {outputs} FROM text")

        casts = choose_casts(stream.columns, lambda probes: select(probes, held).fetchall()[0], is_quotient=is_quotient)
        outputs, names = ", ".join(cast.sql for cast in casts), [column.name for column in stream.columns]
        tables = (
            select(outputs, text).to_arrow_table().rename_columns(names)
            for text in chain([held[:1]], ([batch] for batch in chain(held[1:], batches)))
        )
        first = next(tables)
        typed = chain.from_iterable(table.to_batches() for table in chain([first], tables))
        return collect(pa.RecordBatchReader.from_batches(first.schema, typed), [cast.type for cast in casts], limits)


def _hold(batches: Iterator[pa.RecordBatch], limits: Limits) -> tuple[list[pa.RecordBatch], bool]:
    held, rows, size = [], 0, 0
    for batch in batches:
        held.append(batch)
        rows, size = rows + batch.num_rows, size + batch.nbytes
        if rows > limits.max_rows or size > MAX_TEXT_EXPANSION * limits.max_bytes:
            return held, False
    return held, True


@cache
def _caster() -> duckdb.DuckDBPyConnection:
    """It runs only our own casts, never an analyst's SQL."""
    return duckdb.connect(config=SETTINGS | {"threads": 1, "enable_external_access": False})
