"""Rows as a compressed Arrow stream, in batches that can be unpacked one at a time. It imports no Django."""

from collections.abc import Iterator
from dataclasses import dataclass

import pyarrow as pa

BATCH_BYTES = 1 << 20  # Unpacked. Reading one row costs this much, unless the row itself is larger.
TINY_BYTES = 4096  # Packing so little saves nothing, and each reader would pay to unpack it.
END = b"\xff\xff\xff\xff\0\0\0\0"


@dataclass(frozen=True)
class Part:
    """One batch of a stream. After the stream's heading, it is a stream of its own."""

    packed: bytes
    rows: int
    unpacked_bytes: int


def open_ipc(ipc: bytes | pa.NativeFile, columns: list[int] | None = None) -> pa.RecordBatchStreamReader:
    return pa.ipc.open_stream(ipc, options=pa.ipc.IpcReadOptions(use_threads=False, included_fields=columns))


def ipc_writer(sink: pa.BufferOutputStream, schema: pa.Schema, *, is_tiny: bool = False) -> pa.RecordBatchStreamWriter:
    options = pa.ipc.IpcWriteOptions(compression=None if is_tiny else "zstd", use_threads=False)
    return pa.ipc.new_stream(sink, schema, options=options)


def to_ipc(rows: pa.Table | pa.RecordBatch) -> bytes:
    sink = pa.BufferOutputStream()
    with ipc_writer(sink, rows.schema) as writer:
        writer.write(rows)
    return sink.getvalue().to_pybytes()


def small_batches(batch: pa.RecordBatch) -> Iterator[pa.RecordBatch]:
    if _is_small(batch):
        yield batch
    else:
        yield from small_batches(batch.slice(0, batch.num_rows // 2))
        yield from small_batches(batch.slice(batch.num_rows // 2))


def split(ipc: bytes) -> tuple[bytes, Iterator[Part]]:
    """The stream's heading, and its parts. Only a batch that is too large is packed again."""
    source = pa.BufferReader(ipc)
    reader = open_ipc(source)
    heading = ipc[: source.tell()]

    def parts() -> Iterator[Part]:
        start = len(heading)
        for batch in reader:
            packed, start = ipc[start : source.tell()], source.tell()
            # A list of enums has a dictionary, which a stream holds only once and each part needs.
            if _is_small(batch) and not any("dictionary<" in str(kind) for kind in batch.schema.types):
                yield Part(packed, batch.num_rows, batch.nbytes)
                continue
            for small in small_batches(batch):
                stream = to_ipc(small)
                yield Part(stream[_heading_length(stream) : -len(END)], small.num_rows, small.nbytes)

    return heading, parts()


def _is_small(batch: pa.RecordBatch) -> bool:
    return batch.num_rows < 2 or batch.nbytes <= BATCH_BYTES


def _heading_length(ipc: bytes) -> int:
    source = pa.BufferReader(ipc)
    open_ipc(source)
    return source.tell()
