"""The typed plan: what a question asks, with no words and no SQL left to interpret."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, is_dataclass, replace
from typing import Any, Literal, TypeVar

from analytics.planners.builtin.periods import Period


@dataclass(frozen=True)
class Field:
    table: str
    column: str  # Empty for a whole row of a table that has no key.
    grain: str | None = None  # A time bucket, or "weekday" or "hour_of_day".


def bucket(grain: str | None) -> Field:
    """The time column, at this grain, of whichever table the question turns out to be about."""
    return Field("", "", grain)


@dataclass(frozen=True)
class Bound:
    operator: str  # One of = <> < <= > >= between.
    number: int | float  # A factor, when the bound is set against something.
    upper: int | float | None = None

    @staticmethod
    def by_margin(operator: str, percent: float) -> Bound:
        """So many percent above or below something."""
        return Bound(operator, round(1 + percent / (100 if operator[0] == ">" else -100), 12))

    def scaled(self, factor: float) -> Bound:
        return Bound(self.operator, round(self.number * factor, 12), self.upper and round(self.upper * factor, 12))


@dataclass(frozen=True)
class Among:
    field: Field
    values: tuple[str, ...]
    negated: bool = False
    kind: Literal["among"] = "among"


@dataclass(frozen=True)
class Compare:
    field: Field
    bound: Bound
    against: Measure | None = None  # Another column of the row, or an aggregate over the same rows.
    negated: bool = False
    kind: Literal["compare"] = "compare"


@dataclass(frozen=True)
class Present:
    """The column is not empty or, for a whole row, there is such a row."""

    field: Field
    negated: bool = False
    kind: Literal["present"] = "present"


@dataclass(frozen=True)
class Contains:
    field: Field
    text: str
    place: str  # "start", "end" or "anywhere".
    negated: bool = False
    kind: Literal["contains"] = "contains"


@dataclass(frozen=True)
class During:
    field: Field
    periods: tuple[Period, ...]
    negated: bool = False
    kind: Literal["during"] = "during"


@dataclass(frozen=True)
class Written:
    """A condition that is already SQL: a rule's, or one carried from a query that others wrote."""

    field: Field  # The first column that it tests.
    sql: str
    rule: str = ""
    negated: bool = False
    kind: Literal["written"] = "written"


@dataclass(frozen=True)
class Pick:
    """One row of an earlier result, by its place in an order."""

    column: str
    descending: bool
    place: int = 1


@dataclass(frozen=True)
class InResult:
    field: Field
    result: str
    column: str
    pick: Pick | None = None
    negated: bool = False
    kind: Literal["in_result"] = "in_result"


@dataclass(frozen=True)
class InPlan:
    """The field is one of those that an inner plan groups by."""

    field: Field
    plan: Plan
    negated: bool = False
    kind: Literal["in_plan"] = "in_plan"


@dataclass(frozen=True)
class Either:
    field: Field
    options: tuple[Filter, ...]
    negated: bool = False
    kind: Literal["either"] = "either"


Filter = Among | Compare | Present | Contains | During | Written | InResult | InPlan | Either


def opposite(found: Filter) -> Filter:
    return replace(found, negated=not found.negated)


@dataclass(frozen=True)
class Measure:
    function: str  # value (not aggregated), count, distinct, sum, avg, median, min, max or rule.
    field: Field
    rule: str = ""
    sql: str = ""
    minus: Field | None = None  # Subtracted from the field, row by row.
    unit: str = ""  # Of the time between two dates, or the one that a duration is converted to.
    per: Field | None = None  # Divided by the number of these, or by their total if they are an amount.
    share: bool = False  # As a percentage: of the total over all groups, or of what `part` leaves out too.
    part: tuple[Filter, ...] = ()

    def same_as(self, other: Measure) -> bool:
        """Whether both are of one column or rule, however they aggregate it."""
        return (self.field, self.rule) == (other.field, other.rule)


def count_rows(table: str) -> Measure:
    return Measure("count", Field(table, ""))


@dataclass(frozen=True)
class Threshold:
    measure: Measure
    bound: Bound
    against: Measure | None = None
    overall: bool = False  # `against` is taken over all groups together.
    beyond_list: bool = False  # ... even those that a filter on the groups leaves out.
    percent_change: bool = False


@dataclass(frozen=True)
class Order:
    measure: Measure | None  # None orders by the groups themselves.
    descending: bool
    limit: int | None = None
    within: tuple[Field, ...] = ()  # The limit holds in each of these.
    percent_change: bool = False
    last_only: bool = False  # Only the one in the limit's own place, as in "the second highest".


@dataclass(frozen=True)
class Run:
    """So many rows in succession, in time order, that all pass the filters."""

    length: int
    filters: tuple[Filter, ...]
    time: Field


@dataclass(frozen=True)
class Plan:
    """Lists rows if it has `columns`; otherwise gives one row for each value of its `groups`."""

    table: str = ""  # The rows that it lists.
    columns: tuple[Field, ...] = ()
    groups: tuple[Field, ...] = ()
    attributes: tuple[Field, ...] = ()  # Shown beside the groups, which determine them.
    measures: tuple[Measure, ...] = ()
    filters: tuple[Filter, ...] = ()
    window: During | None = None
    baseline: Period | None = None  # Measures are compared with this period; thresholds test the change.
    thresholds: tuple[Threshold, ...] = ()
    order: Order | None = None
    run: Run | None = None
    lacks: tuple[Filter, ...] | None = None  # Keeps the things that have no such rows in the window.
    outer: tuple[Measure, ...] = ()  # If given, the result is these measures over the groups that it keeps.
    cumulative: bool = False
    stepwise: bool = False  # Each time bucket is compared with the one before.

    @property
    def limit(self) -> int | None:
        return self.order.limit if self.order else None

    @property
    def selects(self) -> bool:
        """Whether it keeps only some of the groups or rows that pass its filters."""
        return bool(self.thresholds or self.limit or self.run) or self.lacks is not None

    @property
    def row_filters(self) -> tuple[Filter, ...]:
        return (*self.filters, self.window) if self.window else self.filters

    @property
    def tables(self) -> tuple[str, ...]:
        parts = [*self.measures, *(part for m in self.measures for part in m.part), *self.row_filters]
        fields = [*(part.field for part in parts), *self.groups, *self.columns]
        return tuple(name for name in dict.fromkeys([self.table, *(f.table for f in fields)]) if name)

    def unselected(self) -> Plan:
        order = None if self.selects else self.order
        return replace(self, thresholds=(), order=order, run=None, lacks=None, outer=())

    def with_filters(self, filters: Iterable[Filter]) -> Plan:
        return replace(self, filters=tuple(dict.fromkeys((*self.filters, *filters))))

    def without_filters(self, filters: Collection[Filter]) -> Plan:
        return replace(self, filters=tuple(found for found in self.filters if found not in filters))

    def with_measure(self, old: Measure, new: Measure) -> Plan:
        return _rebuilt(self, Measure, lambda measure: new if measure == old else measure)


Part = TypeVar("Part")


def each_field(plan: Plan, change: Callable[[Field], Field]) -> Plan:
    return _rebuilt(plan, Field, change)


def _rebuilt(value: Any, kind: type[Part], change: Callable[[Part], Part]) -> Any:
    if isinstance(value, kind):
        return change(value)
    if isinstance(value, tuple):
        return tuple(_rebuilt(item, kind, change) for item in value)
    if is_dataclass(value) and not isinstance(value, Period | type):
        return replace(value, **{name: _rebuilt(part, kind, change) for name, part in vars(value).items() if part})
    return value
