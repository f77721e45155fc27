"""Aggregates that stand in for the rows of a large result, gathered a batch at a time."""

from collections import Counter

import pyarrow as pa
import pyarrow.compute as pc

MAX_COLUMNS = 40
MAX_DISTINCT = 1_000
COMMON_VALUES = 3
MAX_VALUE_LENGTH = 40


class Summary:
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
