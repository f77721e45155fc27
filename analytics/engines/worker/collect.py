"""Turns a stream of rows, from any engine, into a stored result, or a preview and a summary of one."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

import pyarrow as pa
import pyarrow.compute as pc

from analytics.engines.worker.messages import Limits
from sessions_store.ipc import TINY_BYTES, ipc_writer, small_batches, to_ipc

BATCH_ROWS = 32_768
SUMMARY_ABOVE_ROWS = 5_000
PREVIEW_ROWS = 1_000
PREVIEW_BYTES = 4 << 20
MAX_EXPANSION = 8  # A later query unpacks a result whole, so what compresses very well is limited too.
MAX_COLUMNS = 40
MAX_DISTINCT = 1_000
COMMON_VALUES = 3
MAX_VALUE_LENGTH = 40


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
    first = list(islice(reader, 2))
    batches = (batch.rename_columns(names) for batch in chain(first, reader))
    is_tiny = len(first) < 2 and sum(batch.nbytes for batch in first) <= TINY_BYTES
    kept, ipc = _store(schema, batches, limits, is_tiny)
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
    schema: pa.Schema, batches: Iterator[pa.RecordBatch], limits: Limits, is_tiny: bool
) -> tuple[list[pa.RecordBatch], bytes | None]:
    """The batches read, and their stored form unless they passed a limit."""
    kept, rows, size = [], 0, 0
    sink = pa.BufferOutputStream()
    with ipc_writer(sink, schema, is_tiny=is_tiny) as writer:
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


class Summary:
    """Aggregates that stand in for the rows of a large result, gathered a batch at a time."""

    def __init__(self, schema: pa.Schema) -> None:
        self.row_count = 0
        self.columns = [_Column(field) for field in list(schema)[:MAX_COLUMNS]]
        self.left_out = len(schema) - len(self.columns)

    def add(self, batch: pa.RecordBatch) -> None:
        self.row_count += batch.num_rows
        for column, values in zip(self.columns, batch.columns, strict=False):
            column.add(values)

    def text(self) -> str:
        lines = [column.text(self.row_count) for column in self.columns]
        return "\n".join(lines + [f"and {self.left_out} more columns"] * bool(self.left_out))


class _Column:
    def __init__(self, field: pa.Field) -> None:
        kind = field.type
        self.name = field.name
        self.numeric = pa.types.is_integer(kind) or pa.types.is_floating(kind) or pa.types.is_decimal(kind)
        self.ordered = self.numeric or pa.types.is_timestamp(kind) or pa.types.is_date(kind)
        self.categorical = pa.types.is_string(kind) or pa.types.is_large_string(kind) or pa.types.is_boolean(kind)
        self.nulls = 0
        self.total = 0.0
        self.extremes: list[pa.Scalar] = []
        self.counts: Counter[str] = Counter()
        self.too_varied = False

    def add(self, values: pa.Array) -> None:
        self.nulls += values.null_count
        if self.ordered and values.null_count < len(values):
            self.extremes += pc.min_max(values).values()
            self.extremes = list(pc.min_max(pa.array(self.extremes, values.type)).values())
        if self.numeric:
            self.total += pc.sum(values.cast(pa.float64(), safe=False), min_count=0).as_py()
        if self.categorical and not self.too_varied:
            counts = pc.value_counts(values.drop_null())[: MAX_DISTINCT + 1]
            self.counts.update({str(entry["values"]): entry["counts"] for entry in counts.to_pylist()})
            self.too_varied = len(self.counts) > MAX_DISTINCT

    def text(self, row_count: int) -> str:
        facts = []
        if self.extremes:
            facts.append(
                " to ".join(value.cast(pa.string()).as_py().removesuffix(".000000") for value in self.extremes)
            )
        if self.numeric and row_count > self.nulls:
            facts.append(f"mean {self.total / (row_count - self.nulls):.6g}")
        if self.too_varied:
            facts.append(f"over {MAX_DISTINCT} distinct")
        elif self.counts:
            common = self.counts.most_common(COMMON_VALUES)
            shown = ", ".join(f"{value[:MAX_VALUE_LENGTH]!r} ({count})" for value, count in common)
            facts.append(f"{len(self.counts)} distinct, most often {shown}")
        return f"{self.name}: " + "; ".join([*facts, f"{self.nulls} null"] if self.nulls or not facts else facts)
