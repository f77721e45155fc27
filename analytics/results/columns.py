"""What the columns of a result are to a reader: quantities, points in time, or labels."""

import re
from collections.abc import Sequence
from enum import Enum, auto

import pyarrow as pa

from sessions_store.results import ResultColumn

_PERIOD_NAME = re.compile(r"((^|[\W_])(year|quarter|month|week|day|hour)|年份?|季度|月份?|^周|^小时)$", re.IGNORECASE)
_PER_PERIOD_NAME = re.compile(r"(^|[\W_])(per|last|this|previous|next)[\W_]|每", re.IGNORECASE)
_CODE_NAME = re.compile(r"(?i:(^|[\W_])(id|no|key|code|zip|rank))$|[a-z](Id|ID)$|(编号|编码|代码|序号|排名)$")
_PERIOD_TEXT = re.compile(r"\d{4}[- ](\d\d(-\d\d)?|Q[1-4]|W\d\d)")


class Use(Enum):
    MEASURE = auto()
    TIME = auto()
    LABEL = auto()


def is_number(kind: pa.DataType) -> bool:
    return pa.types.is_integer(kind) or pa.types.is_floating(kind) or pa.types.is_decimal(kind)


def is_moment(kind: pa.DataType) -> bool:
    return pa.types.is_date(kind) or pa.types.is_timestamp(kind)


def uses_of(rows: pa.Table, columns: Sequence[ResultColumn] = ()) -> list[Use]:
    """One for each column. `columns` tells which numbers were computed, and which were grouped by."""
    uses = [_use_of(name, values) for name, values in zip(rows.column_names, rows.columns, strict=True)]
    # A whole number copied from the source, standing before a computed one, is what that was grouped by.
    computed = [n for n, column in enumerate(columns) if uses[n] is Use.MEASURE and column.origin is None]
    if computed and uses[0] is Use.MEASURE and columns[0].origin and pa.types.is_integer(rows.column(0).type):
        uses[0] = Use.LABEL
    return uses


def _use_of(name: str, values: pa.ChunkedArray) -> Use:
    kind = values.type
    if is_moment(kind):
        return Use.TIME
    if pa.types.is_integer(kind) and _PERIOD_NAME.search(name) and not _PER_PERIOD_NAME.search(name):
        return Use.TIME
    if is_number(kind):
        return Use.LABEL if _CODE_NAME.search(name) else Use.MEASURE
    first = values.slice(0, 20).drop_null().to_pylist() if pa.types.is_string(kind) else []
    return Use.TIME if first and all(map(_PERIOD_TEXT.fullmatch, first)) else Use.LABEL
