"""A result's rows in an encrypted column, laid out so that reading a page costs a page.

Rows that fit one part are sealed whole. Larger ones are a mark, the length of an index, the sealed index, and
then each part, sealed on its own. The index holds each part's place and the stream's heading.
"""

import json
import struct
import threading
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, chain, islice
from typing import Any, NamedTuple, Self

import pyarrow as pa
import pyarrow.compute as pc
from django.db.models import BinaryField, F, Func, QuerySet, Value
from django.db.models.functions import Length

from portal.tenancy import keys
from portal.tenancy.fields import EncryptedField
from portal.tenancy.scope import current_tenant_id, tenant_scope
from sessions_store.ipc import END, Part, open_ipc, split

IN_PARTS = b"P"  # What is sealed whole begins with the number of its format.
PREAMBLE = struct.Struct(">cI")
FIRST_READ_BYTES = 256 << 10  # Holds most results whole, and the index of nearly all others.
ONE_PART_BELOW_BYTES = 2048  # However well they were compressed, or near enough.

SORT_KEY_BYTES = 32 << 20  # Of text held at once. More is sorted in several passes.
SORTED_TEXT_BYTES = 512  # Those passes read this much of each text.
_sorting = threading.Lock()


class BatchEntry(NamedTuple):
    rows: int
    unpacked_bytes: int
    length: int  # Of the sealed part.


class RowsField(EncryptedField):
    """Compressed Arrow IPC. The field gives all of it, and `StoredRows.in_row` a part at a time."""

    def seal(self, plain: bytes) -> bytes:
        heading, parts = split(plain)
        first = list(islice(parts, 2))
        if len(first) < 2:
            return keys.seal(plain)
        sealed, entries = [], []
        for part in chain(first, parts):
            sealed.append(keys.seal(part.packed))
            entries.append(BatchEntry(part.rows, part.unpacked_bytes, len(sealed[-1])))
        index = keys.seal(json.dumps(entries).encode() + b"\n" + heading)
        return b"".join([PREAMBLE.pack(IN_PARTS, len(index)), index, *sealed])

    def unseal(self, sealed: bytes) -> bytes:
        if not sealed.startswith(IN_PARTS):
            return keys.unseal(sealed)
        heading, entries, read_part = _open(lambda start, length: sealed[start : start + length])
        return b"".join([heading, *map(read_part, range(len(entries))), END])


def _open(read: Callable[[int, int], bytes]) -> tuple[bytes, list[BatchEntry], Callable[[int], bytes]]:
    """`read` gives so many bytes, from such a place, of a value that is in parts."""
    _mark, length = PREAMBLE.unpack(read(0, PREAMBLE.size))
    listed, _newline, heading = keys.unseal(read(PREAMBLE.size, length)).partition(b"\n")
    entries = [BatchEntry(*entry) for entry in json.loads(listed)]
    starts = list(accumulate((entry.length for entry in entries), initial=PREAMBLE.size + length))
    tenant_id = current_tenant_id()

    def read_part(number: int) -> bytes:
        with tenant_scope(tenant_id):  # A download is written after its request's scope has ended.
            return keys.unseal(read(starts[number], entries[number].length))

    return heading, entries, read_part


class StoredRows:
    """The part of an Arrow table's interface that needs no more than a few rows in memory."""

    def __init__(self, heading: bytes, parts: Sequence[BatchEntry | Part], read_part: Callable[[int], bytes]) -> None:
        self._heading, self._read_part = heading, read_part
        self._first_rows = list(accumulate((part.rows for part in parts), initial=0))
        self.schema: pa.Schema = open_ipc(heading).schema
        self.num_rows, self.num_columns = self._first_rows[-1], len(self.schema)
        self.nbytes = sum(part.unpacked_bytes for part in parts)
        self._last_order: tuple[tuple[int, bool], pa.Array] | None = None
        packed = sum(len(part.packed) for part in parts if isinstance(part, Part))
        self.held_bytes = len(heading) + packed + 4 * self.num_rows  # With room for one order.

    @classmethod
    def of(cls, ipc: bytes) -> Self:
        heading, pending = split(ipc)
        parts = list(pending)
        return cls(heading, parts, lambda number: parts[number].packed)

    @classmethod
    def in_row(cls, row: QuerySet[Any]) -> Self:
        """`row` finds one row of a model whose `ipc` is a RowsField."""

        def fetch(start: int, length: int) -> bytes:
            piece = Func(F("ipc"), Value(start + 1), Value(length), function="substr", output_field=BinaryField())
            return bytes(row.values_list(piece, flat=True).get())

        first = fetch(0, FIRST_READ_BYTES)
        if not first.startswith(IN_PARTS):
            return cls.of(keys.unseal(first) if len(first) < FIRST_READ_BYTES else row.values_list("ipc").get()[0])
        first = first[: PREAMBLE.size + PREAMBLE.unpack_from(first)[1]]
        return cls(*_open(lambda at, size: first[at : at + size] if at + size <= len(first) else fetch(at, size)))

    def slice(self, start: int = 0, length: int | None = None) -> pa.Table:
        stop = self.num_rows if length is None else min(start + length, self.num_rows)
        numbers = range(self._part_at(start), self._part_at(stop - 1) + 1) if start < stop else ()
        table = pa.Table.from_batches(map(self._batch, numbers), self.schema)
        return table.slice(start - self._first_rows[numbers[0]], stop - start) if numbers else table

    def take(self, positions: Sequence[int]) -> pa.Table:
        by_part: dict[int, list[int]] = {}
        for place, position in enumerate(positions):
            by_part.setdefault(self._part_at(position), []).append(place)
        batches = (
            self._batch(number).take([positions[place] - self._first_rows[number] for place in places])
            for number, places in by_part.items()
        )
        taken = pa.array(chain.from_iterable(by_part.values()), pa.int64())
        return pa.Table.from_batches(batches, self.schema).take(pc.sort_indices(taken))

    def to_batches(self) -> Iterator[pa.RecordBatch]:
        return map(self._batch, range(len(self._first_rows) - 1))

    def column(self, name: str) -> pa.ChunkedArray:
        number = self.schema.names.index(name)
        return pa.chunked_array(list(self._chunks(number)), self.schema.types[number])

    def order(self, column: int, descending: bool) -> pa.Array:
        """The rows' positions when sorted by a column, blanks last. Later pages find it ready."""
        known = self._last_order
        if not known or known[0] != (column, descending):
            positions = None
            with _sorting:
                for values in self._sort_keys(column):  # Each pass keeps the order of its ties.
                    values = values if positions is None else values.take(positions)
                    found = pc.array_sort_indices(values, order="descending" if descending else "ascending")
                    positions = (found if positions is None else positions.take(found)).cast(pa.uint32())
            known = self._last_order = (column, descending), positions
        return known[1]

    def _sort_keys(self, column: int) -> Iterator[pa.ChunkedArray]:
        """The column or, if it holds too much text, pieces of its texts, the last piece first."""
        kind = self.schema.types[column]
        if pa.types.is_string(kind) and sum(chunk.nbytes for chunk in self._chunks(column)) > SORT_KEY_BYTES:
            width = min(max(SORT_KEY_BYTES // self.num_rows, 64), SORTED_TEXT_BYTES)
            longest = max(pc.max(pc.binary_length(chunk)).as_py() or 0 for chunk in self._chunks(column))
            for start in reversed(range(0, min(longest + 1, SORTED_TEXT_BYTES), width)):
                texts = (chunk.cast(pa.binary()) for chunk in self._chunks(column))
                yield pa.chunked_array([pc.binary_slice(text, start, start + width) for text in texts])
        else:
            values = pa.chunked_array(list(self._chunks(column)), kind)
            yield values.cast(kind.value_type) if pa.types.is_dictionary(kind) else values

    def _chunks(self, column: int) -> Iterator[pa.Array]:
        return (self._batch(number, [column]).column(0) for number in range(len(self._first_rows) - 1))

    def _part_at(self, position: int) -> int:
        return bisect_right(self._first_rows, position) - 1

    def _batch(self, number: int, columns: list[int] | None = None) -> pa.RecordBatch:
        return open_ipc(self._heading + self._read_part(number), columns).read_next_batch()


def store_in_parts(label: str, apps: Any, _editor: Any) -> None:
    """A migration's step: lays out again, one at a time, the rows of a model that were sealed whole."""
    model = apps.get_model(label)
    for tenant in apps.get_model("tenancy.Tenant").objects.values_list("id", flat=True):
        with tenant_scope(tenant):
            large = model.objects.alias(size=Length("ipc")).filter(size__gte=ONE_PART_BELOW_BYTES)
            for row_id in list(large.values_list("id", flat=True)):
                row = model.objects.filter(id=row_id)
                row.update(ipc=row.values_list("ipc", flat=True).get())
