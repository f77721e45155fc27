"""Stored rows, and their values as JSON can carry them unchanged."""

import math
from contextlib import suppress
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any

import pyarrow as pa

from sessions_store.ipc import open_ipc

MAX_EXACT_INTEGER = 2**53
INFINITE_DAYS = 2**31 - 1
INFINITE_TICKS = 2**63 - 1


def read_ipc(ipc: bytes, limit: int | None = None) -> pa.Table:
    """With a limit, only so many rows are unpacked. A stored result is read through StoredRows."""
    reader, batches, count = open_ipc(ipc), [], 0
    for batch in reader:
        batches.append(batch)
        count += batch.num_rows
        if limit is not None and count >= limit:
            break
    return pa.Table.from_batches(batches, reader.schema).slice(0, limit)


def json_rows(table: pa.Table | pa.RecordBatch) -> list[list[Any]]:
    """Numbers that a double would change become strings; dates, times and spans become ISO 8601."""
    return [list(row) for row in zip(*map(json_column, table.columns), strict=True)]


def json_column(column: pa.ChunkedArray | pa.Array) -> list[Any]:
    kind = column.type
    if pa.types.is_string(kind) or pa.types.is_boolean(kind):
        return column.to_pylist()
    if pa.types.is_integer(kind) or pa.types.is_float64(kind) or pa.types.is_decimal(kind):
        # Nearly every number is its own JSON, and that is quick to see.
        return [
            n if type(n) in (int, float) and abs(n) <= MAX_EXACT_INTEGER else _json_value(n) for n in column.to_pylist()
        ]
    if pa.types.is_date32(kind) or (pa.types.is_timestamp(kind) and kind.unit != "ns"):
        with suppress(OverflowError, ValueError):  # Python cannot hold one of them.
            return [moment and moment.isoformat() for moment in column.to_pylist()]
    return [_json_scalar(scalar) for scalar in column]


def _json_scalar(scalar: pa.Scalar) -> Any:
    kind = scalar.type
    if not scalar.is_valid:
        return None
    if pa.types.is_map(kind):
        return {str(_json_scalar(entry[0])): _json_scalar(entry[1]) for entry in scalar.values}
    if pa.types.is_struct(kind):
        values = [_json_scalar(scalar[n]) for n in range(kind.num_fields)]
        names = [field.name for field in kind]
        return dict(zip(names, values, strict=True)) if all(names) else values
    if isinstance(scalar, pa.ListScalar):
        return [_json_scalar(item) for item in scalar.values]
    if pa.types.is_float32(kind):
        return _json_value(float(scalar.cast(pa.string()).as_py()))  # 0.1, and not 0.10000000149.
    if pa.types.is_timestamp(kind) or pa.types.is_date(kind) or pa.types.is_time(kind):
        return _moment(scalar)
    return _json_value(scalar.as_py())


def _moment(scalar: pa.Scalar) -> str:
    """Python cannot hold infinity, years past 9999, 24:00 or nanoseconds."""
    if abs(scalar.value) >= (INFINITE_DAYS if pa.types.is_date32(scalar.type) else INFINITE_TICKS):
        return "infinity" if scalar.value > 0 else "-infinity"
    if pa.types.is_time(scalar.type) and scalar.value == 86_400_000_000 and scalar.type.unit == "us":
        return "24:00:00"
    try:
        return scalar.as_py().isoformat()
    except (OverflowError, ValueError):
        return scalar.cast(pa.string()).as_py().replace(" ", "T")


def _json_value(value: Any) -> Any:
    if isinstance(value, int):
        return value if abs(value) <= MAX_EXACT_INTEGER else str(value)
    if isinstance(value, float):
        return value if math.isfinite(value) else str(Decimal(value))
    if isinstance(value, Decimal):
        if value.as_tuple().exponent == 0:
            return _json_value(int(value))
        return float(value) if Decimal(repr(float(value))) == value else format(value, "f")
    if isinstance(value, pa.MonthDayNano):
        return _duration(value.months, value.days, value.nanoseconds)
    if isinstance(value, timedelta):
        return _duration(0, 0, value // timedelta(microseconds=1) * 1000)
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, bytes):
        return "\\x" + value.hex()
    return value if value is None else str(value)


def _duration(months: int, days: int, nanoseconds: int) -> str:
    # Decimal's divmod keeps the sign on both parts.
    years, rest = divmod(Decimal(months), 12)
    minutes, seconds = divmod(Decimal(nanoseconds).scaleb(-9), 60)
    hours, minutes = divmod(minutes, 60)

    def parts(*counts: tuple[Decimal, str]) -> str:
        return "".join(f"{count.normalize():f}{unit}" for count, unit in counts if count)

    calendar = parts((years, "Y"), (rest, "M"), (Decimal(days), "D"))
    clock = parts((hours, "H"), (minutes, "M"), (seconds, "S"))
    return f"P{calendar}T{clock}" if clock else f"P{calendar or 'T0S'}"
