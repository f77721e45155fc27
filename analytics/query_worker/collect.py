"""Turns a stream of rows, from any engine, into a stored result or a preview of one."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

import pyarrow as pa

from analytics.query_worker.messages import Limits
from analytics.query_worker.summary import Summary
from sessions_store.ipc import ipc_writer, small_batches, to_ipc

BATCH_ROWS = 32_768
SUMMARY_ABOVE_ROWS = 5_000
PREVIEW_ROWS = 1_000
PREVIEW_BYTES = 4 << 20
MAX_EXPANSION = 8  # A later query unpacks a result whole, so what compresses very well is limited too.


@dataclass(frozen=True)
class Collected:
    ipc: bytes
    names: list[str]
    types: list[str]
    row_count: int
    complete: bool
    summary: str


def collect(reader: pa.RecordBatchReader, types: Sequence[str], limits: Limits) -> Collected:
    """`types` are DuckDB's names for the reader's columns."""
    names = unique_names(reader.schema.names)
    schema = pa.schema(field.with_name(name) for field, name in zip(reader.schema, names, strict=True))
    batches = (batch.rename_columns(names) for batch in reader)
    kept, ipc = _store(schema, batches, limits)
    row_count = sum(batch.num_rows for batch in kept)
    if ipc is not None and row_count <= SUMMARY_ABOVE_ROWS:
        return Collected(ipc, names, list(types), row_count, True, "")
    summary = Summary(schema)
    for batch in chain(kept, batches):
        summary.add(batch)
    stored = _preview(pa.Table.from_batches(kept, schema), limits) if ipc is None else ipc
    return Collected(stored, names, list(types), summary.row_count, ipc is not None, summary.text())


def unique_names(names: Iterable[str]) -> list[str]:
    """With two columns of one name, a later query would silently read the first."""
    names = [name or "column" for name in names]
    written = {name.casefold() for name in names}
    unique: dict[str, str] = {}
    for name in names:
        candidate, number = name, 1
        while candidate.casefold() in unique or (number > 1 and candidate.casefold() in written):
            number += 1
            candidate = f"{name}_{number}"
        unique[candidate.casefold()] = candidate
    return list(unique.values())


def _store(
    schema: pa.Schema, batches: Iterator[pa.RecordBatch], limits: Limits
) -> tuple[list[pa.RecordBatch], bytes | None]:
    """The batches read, and their stored form unless they passed a limit."""
    kept, rows, size = [], 0, 0
    sink = pa.BufferOutputStream()
    with ipc_writer(sink, schema) as writer:
        for batch in batches:
            kept.append(batch)
            rows, size = rows + batch.num_rows, size + batch.nbytes
            if rows > limits.max_rows or size > MAX_EXPANSION * limits.max_bytes:
                return kept, None
            for small in small_batches(batch):
                writer.write_batch(small)
            if sink.tell() > limits.max_bytes:
                return kept, None
    return kept, sink.getvalue().to_pybytes()


def _preview(table: pa.Table, limits: Limits) -> bytes:
    head = table.slice(0, min(PREVIEW_ROWS, limits.max_rows))
    while head.num_rows and head.nbytes > min(PREVIEW_BYTES, limits.max_bytes):
        head = head.slice(0, head.num_rows // 2)
    return to_ipc(head)
