"""What the columns of a result are to a reader: quantities, points in time or labels, each with a name and a unit."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto

import pyarrow as pa
from django.utils import timezone

from analytics.plan import Heading, PlanContext, headings_of, plan_of
from analytics.plan.algebra import Aggregate, Column, Expr, Metric, Plan, Shifted, Table, find, walk
from analytics.plan.joins import joins_of
from analytics.plan.reading.labels import Labels
from knowledge.dictionary import Role, Unit
from knowledge.permissions import dictionary_for
from portal.catalog.models import DataSource
from portal.tenancy.models import Membership
from sessions_store.results import ResultColumn, ResultInfo
from sessions_store.rows import StoredRows

TELLING_ROWS = 20  # Enough to see what a column of text holds.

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
    is_earlier: bool = False  # Another measure's value in the period that it is compared with.


@dataclass(frozen=True)
class Labelled:
    """A result with its columns as the reader knows them. Its table, chart and exports all follow `sort`."""

    result: ResultInfo
    rows: StoredRows
    plan: Plan | None
    columns: list[ShownColumn]
    sort: int = 0  # Counts columns from 1, is negative for descending, and 0 for the query's own order.


def context_for(member: Membership, source: DataSource) -> PlanContext:
    """What labels a result that no session holds."""
    return PlanContext(dictionary_for(member, source), timezone.localtime(timezone=member.tenant.zone))


def labelled(result: ResultInfo, rows: StoredRows, context: PlanContext, sort: int = 0) -> Labelled:
    """In the active language. Whoever typed their own SQL keeps the names that they gave."""
    plan = plan_of(result, context)
    columns = labelled_columns(rows.slice(0, TELLING_ROWS), result.columns, plan, context)
    uses = Counter(column.label for column in columns)
    is_typed = not (result.question or result.plan)
    named = [replace(each, label=each.name) if is_typed or uses[each.label] > 1 else each for each in columns]
    return Labelled(result, rows, plan, named, usable_sort(sort, rows.schema))


def usable_sort(sort: int, schema: pa.Schema) -> int:
    return sort if 0 < abs(sort) <= len(schema) and is_sortable(schema.types[abs(sort) - 1]) else 0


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
        described = zip(plain, headings_of(plan, context), plan.columns, strict=True)
        return [
            _with_heading(
                shown, replace(heading, adds_up=heading.adds_up and _splits(value, plan, context)), value, context
            )
            for shown, heading, value in described
        ]
    return [_as_in_source(shown, column, context) for shown, column in zip(plain, columns, strict=True)]


def _splits(value: Expr, plan: Plan, context: PlanContext) -> bool:
    """Whether the groups share out the measure. An order can count under several products, and stock on every day."""
    labels, joins = Labels(context), joins_of(context.dictionary)
    grouped = {column for group in plan.groups for column in find(group, Column)}
    over_time = any(
        labels.table(each.table).time_with(each.name) or labels.table(each.table).time(each.name) for each in grouped
    )
    for measure in (node for node in walk(value) if isinstance(node, Aggregate | Metric)):
        read = list(find(measure.of, Column)) if isinstance(measure, Aggregate) and measure.of else []
        owner = context.rule(measure.name) if isinstance(measure, Metric) else measure
        table = (owner and owner.table) or next((column.table for column in read), None)
        if table and any(column.table not in joins.above(table) for column in grouped):
            return False
        if over_time and any(labels.card(column).role is Role.BALANCE for column in read):
            return False
    return True


def _as_in_source(shown: ShownColumn, column: ResultColumn, context: PlanContext) -> ShownColumn:
    if column.origin is None:
        return shown
    copied = Column(column.origin.table, column.origin.column)
    [heading] = headings_of(Plan(Table(copied.table), show=(copied,)), context)
    labelled = _with_heading(shown, heading, copied, context)
    return replace(labelled, adds_up=False, label=labelled.label if shown.name == copied.name else shown.name)


def _with_heading(shown: ShownColumn, heading: Heading, value: Expr, context: PlanContext) -> ShownColumn:
    use = {"time": Use.TIME, "group": Use.LABEL}.get(heading.role, shown.use)
    if heading.role == "measure" and is_number(shown.type):
        use = Use.MEASURE
    elif heading.format == "code" and use is Use.MEASURE:
        use = Use.LABEL
    words = Labels(context).words(value) if isinstance(value, Column) else {}
    told = (heading.label, heading.format, heading.unit, heading.adds_up)
    return ShownColumn(shown.name, shown.type, use, *told, words, is_earlier=isinstance(value, Shifted))


def is_number(kind: pa.DataType) -> bool:
    return pa.types.is_integer(kind) or pa.types.is_floating(kind) or pa.types.is_decimal(kind)


def is_moment(kind: pa.DataType) -> bool:
    return pa.types.is_date(kind) or pa.types.is_timestamp(kind)


def is_sortable(kind: pa.DataType) -> bool:
    simple = pa.types.is_string(kind) or pa.types.is_boolean(kind) or pa.types.is_time(kind)
    return simple or is_number(kind) or is_moment(kind) or pa.types.is_dictionary(kind)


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
    first = values.slice(0, TELLING_ROWS).drop_null().to_pylist() if pa.types.is_string(kind) else []
    return Use.TIME if first and all(map(_PERIOD_TEXT.fullmatch, first)) else Use.LABEL
