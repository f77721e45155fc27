"""What the columns of a result are to a reader: quantities, points in time or labels, each with a name and a unit."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto

import pyarrow as pa

from analytics.plan import Heading, PlanContext, describe
from analytics.plan.algebra import Column, Expr, Plan, Table
from analytics.plan.reading.labels import Labels
from knowledge.dictionary import Unit
from sessions_store.results import ResultColumn

_PERIOD_NAME = re.compile(r"((^|[\W_])(year|quarter|month|week|day|hour)|年份?|季度|月份?|^周|^小时)$", re.IGNORECASE)
_PER_PERIOD_NAME = re.compile(r"(^|[\W_])(per|last|this|previous|next)[\W_]|每", re.IGNORECASE)
_CODE_NAME = re.compile(r"(?i:(^|[\W_])(id|no|key|code|zip|rank))$|[a-z](Id|ID)$|(编号|编码|代码|序号|排名)$")
_PERIOD_TEXT = re.compile(r"\d{4}[- ](\d\d(-\d\d)?|Q[1-4]|W\d\d)")


class Use(Enum):
    MEASURE = auto()
    TIME = auto()
    LABEL = auto()


@dataclass(frozen=True)
class ShownColumn:
    name: str
    type: pa.DataType
    use: Use
    label: str
    format: str = ""  # That of a plan's `Heading`, where one is known.
    unit: Unit | None = None
    adds_up: bool = False
    words: Mapping[str, str] = field(default_factory=dict)  # A stored value, to what the reader calls it.


def plain_columns(rows: pa.Table, columns: Sequence[ResultColumn] = ()) -> list[ShownColumn]:
    """As far as their names and first rows tell."""
    found = zip(rows.schema, _uses_of(rows, columns), strict=True)
    return [ShownColumn(each.name, each.type, use, each.name) for each, use in found]


def labelled_columns(
    rows: pa.Table, columns: Sequence[ResultColumn], plan: Plan | None, context: PlanContext
) -> list[ShownColumn]:
    """In the active language. Without a plan, only the columns that were copied from the source are known."""
    plain = plain_columns(rows, columns)
    if plan and len(plan.columns) == len(plain):
        described = zip(plain, describe(plan, context).columns, plan.columns, strict=True)
        return [_with_heading(*each, context) for each in described]
    return [_as_in_source(shown, column, context) for shown, column in zip(plain, columns, strict=True)]


def _as_in_source(shown: ShownColumn, column: ResultColumn, context: PlanContext) -> ShownColumn:
    if column.origin is None:
        return shown
    copied = Column(column.origin.table, column.origin.column)
    [heading] = describe(Plan(Table(copied.table), show=(copied,)), context).columns
    labelled = _with_heading(shown, heading, copied, context)
    return replace(labelled, adds_up=False, label=labelled.label if shown.name == copied.name else shown.name)


def _with_heading(shown: ShownColumn, heading: Heading, value: Expr, context: PlanContext) -> ShownColumn:
    use = {"time": Use.TIME, "group": Use.LABEL}.get(heading.role, shown.use)
    if heading.role == "measure" and is_number(shown.type):
        use = Use.MEASURE
    elif heading.format == "code" and use is Use.MEASURE:
        use = Use.LABEL
    labels = Labels(context)
    stored = labels.card(value).labels if isinstance(value, Column) else ()
    words = {each: labels.value(each, value) for each in stored}
    return ShownColumn(shown.name, shown.type, use, heading.label, heading.format, heading.unit, heading.adds_up, words)


def is_number(kind: pa.DataType) -> bool:
    return pa.types.is_integer(kind) or pa.types.is_floating(kind) or pa.types.is_decimal(kind)


def is_moment(kind: pa.DataType) -> bool:
    return pa.types.is_date(kind) or pa.types.is_timestamp(kind)


def _uses_of(rows: pa.Table, columns: Sequence[ResultColumn]) -> list[Use]:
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
