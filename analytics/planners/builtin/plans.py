"""The typed plan: what a question asks, with no words and no SQL left to interpret."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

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


@dataclass(frozen=True)
class Measure:
    function: str  # value (not aggregated), count, distinct, sum, avg, median, min, max or rule.
    field: Field
    rule: str = ""
    sql: str = ""
    minus: Field | None = None  # Subtracted from the field, row by row.
    per: Field | None = None  # Divided by the number of these.
    share: bool = False  # As a percentage: of the total over all groups, or of what `part` leaves out too.
    part: tuple[Filter, ...] = ()


def count_rows(table: str) -> Measure:
    return Measure("count", Field(table, ""))


@dataclass(frozen=True)
class Threshold:
    measure: Measure
    bound: Bound
    against: Measure | None = None
    overall: bool = False  # `against` is taken over all groups together.
    percent_change: bool = False


@dataclass(frozen=True)
class Order:
    measure: Measure | None  # None orders by the groups themselves.
    descending: bool
    limit: int | None = None
    within: tuple[Field, ...] = ()  # The limit holds in each of these.
    percent_change: bool = False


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
    cumulative: bool = False
    stepwise: bool = False  # Each time bucket is compared with the one before.

    @property
    def limit(self) -> int | None:
        return self.order.limit if self.order else None

    @property
    def selects(self) -> bool:
        """Whether it keeps only some of the groups or rows that pass its filters."""
        return bool(self.thresholds or self.limit or self.run)

    @property
    def row_filters(self) -> tuple[Filter, ...]:
        return (*self.filters, self.window) if self.window else self.filters

    @property
    def tables(self) -> tuple[str, ...]:
        parts = [*self.measures, *(part for m in self.measures for part in m.part), *self.row_filters]
        fields = [*(part.field for part in parts), *self.groups, *self.columns]
        return tuple(name for name in dict.fromkeys([self.table, *(f.table for f in fields)]) if name)
