"""The typed plan: what a question asks, with no words left to interpret.

Each operation is a node, and nodes compose. Revenue per room by city, for web stays:

    Plan(
        where=(Among(Column("stays", "channel"), ("web",)),),
        by=(Column("hotels", "city"),),
        show=(Arithmetic(Metric("revenue"), "/", Aggregate("sum", Column("hotels", "rooms"))),),
    )

Columns name their table and the compiler finds the joins. The docstrings here are also the API's schema.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from operator import is_not
from typing import Annotated, Any, Literal, TypeVar, get_args

from pydantic import ConfigDict, Discriminator
from typing_extensions import TypeAliasType

from knowledge.language.periods import Period, Unit

Scalar = bool | int | float | str  # A date or a time is ISO 8601 text.
TimePart = Literal["hour_of_day", "weekday", "day_of_month", "month_of_year", "quarter_of_year"]
Comparison = Literal["=", "<>", "<", "<=", ">", ">="]
AggregateFunction = Literal[
    "count", "distinct", "sum", "avg", "min", "max", "median", "percentile", "stddev", "variance"
]
WindowFunction = Literal["rank", "dense_rank", "row_number", "previous", "next", "count", "sum", "avg", "min", "max"]
Function = Literal["abs", "round", "floor", "ceil", "sqrt", "ln", "coalesce", "lower", "upper", "trim", "length"]


class Node:
    __pydantic_config__ = ConfigDict(extra="forbid", allow_inf_nan=False)
    __slots__ = ("_walks",)  # A node never changes, so what is inside it is listed once.

    def __getstate__(self) -> dict[str, Any]:
        return vars(self)


# Sources


@dataclass(frozen=True)
class Table(Node):
    name: str
    kind: Literal["table"] = "table"


@dataclass(frozen=True)
class Result(Node):
    """The stored rows of an earlier answer."""

    name: str
    kind: Literal["result"] = "result"


# Values of one row


@dataclass(frozen=True)
class Column(Node):
    """Where two links lead to the table, `via` names the one to take, as in ["flights.dest"]."""

    table: str
    name: str
    via: tuple[str, ...] = ()
    kind: Literal["column"] = "column"


@dataclass(frozen=True)
class Output(Node):
    """A column of the result or the plan that is this plan's source."""

    name: str
    kind: Literal["output"] = "output"


@dataclass(frozen=True)
class Value(Node):
    """A constant. Text takes the type of what it is compared with."""

    value: Scalar | None
    kind: Literal["value"] = "value"


@dataclass(frozen=True)
class Now(Node):
    """The session's clock."""

    kind: Literal["now"] = "now"


@dataclass(frozen=True)
class Bucket(Node):
    """The start of a time's day, month and so on, or a part of it such as its weekday (Monday is 1).

    Weeks and fiscal units follow the team's calendar. As a group, `fill` adds the buckets that have no rows.
    """

    of: Expr
    grain: Unit | TimePart
    fill: bool = False
    kind: Literal["bucket"] = "bucket"


@dataclass(frozen=True)
class Bin(Node):
    """The range that a number lies in, lower end included.

    With `width` it is that lower end. With `edges` it is text such as "< 18", "18–65" or "≥ 65", sorted as numbers.
    """

    of: Expr
    width: int | float | None = None
    edges: tuple[int | float, ...] = ()
    kind: Literal["bin"] = "bin"


@dataclass(frozen=True)
class Elapsed(Node):
    """The time between two moments. Up to weeks it has fractions; months, quarters and years are calendar steps."""

    start: Expr
    end: Expr
    unit: Literal["second", "minute", "hour", "day", "week", "month", "quarter", "year"]
    kind: Literal["elapsed"] = "elapsed"


@dataclass(frozen=True)
class Lookup(Node):
    """The one thing that another plan shows, for the group that matches `on`: a customer's first order date, say.

    `on` defaults to that plan's own groups. With no groups the value is the same everywhere.
    """

    plan: Plan
    on: tuple[Expr, ...] = ()
    kind: Literal["lookup"] = "lookup"


# Values of one row, or of one group


@dataclass(frozen=True)
class Arithmetic(Node):
    """Division keeps fractions, and is blank where the divisor is zero."""

    left: Expr
    operator: Literal["+", "-", "*", "/"]
    right: Expr
    kind: Literal["arithmetic"] = "arithmetic"


@dataclass(frozen=True)
class Percent(Node):
    """100 times `part` divided by `whole`."""

    part: Expr
    whole: Expr
    kind: Literal["percent"] = "percent"


@dataclass(frozen=True)
class Call(Node):
    function: Function
    arguments: tuple[Expr, ...]
    kind: Literal["call"] = "call"


@dataclass(frozen=True)
class When(Node):
    test: Filter
    then: Expr


@dataclass(frozen=True)
class Case(Node):
    """The value of the first test that passes. As a group, it sets some rows against the rest."""

    cases: tuple[When, ...]
    otherwise: Expr | None = None
    kind: Literal["case"] = "case"


@dataclass(frozen=True)
class Sql(Node):
    """A value, a measure or a condition that no other node can say, over one table's unqualified columns."""

    table: str
    sql: str
    kind: Literal["sql"] = "sql"


# Measures


@dataclass(frozen=True)
class Aggregate(Node):
    """Takes each row once, whatever is joined to it. `where` narrows this measure alone.

    The rows are those of the table, or of the thing within it, that `of` belongs to; `table` names other ones.
    "count" without `of` counts rows, "distinct" counts values, and "percentile" takes a `fraction` such as 0.9.
    """

    function: AggregateFunction
    of: Expr | None = None
    where: tuple[Filter, ...] = ()
    table: str | None = None
    fraction: float | None = None
    kind: Literal["aggregate"] = "aggregate"


@dataclass(frozen=True)
class Metric(Node):
    """A metric of the source or the session, as it is defined when the plan runs."""

    name: str
    where: tuple[Filter, ...] = ()
    kind: Literal["metric"] = "metric"


@dataclass(frozen=True)
class Overall(Node):
    """A measure over all groups together, or over those that share `within`, before `having` and `limit` drop any.

    In `where`, it is taken over the rows that pass the other conditions.
    """

    of: Expr
    within: tuple[Expr, ...] = ()
    kind: Literal["overall"] = "overall"


@dataclass(frozen=True)
class Shifted(Node):
    """A measure so many units earlier. The plan's periods and buckets of `time` move back with it."""

    of: Expr
    time: Expr
    unit: Unit
    count: int = 1
    kind: Literal["shifted"] = "shifted"


@dataclass(frozen=True)
class Window(Node):
    """A value worked out from the neighbouring rows or groups, before `having` and `limit` drop any.

    With `order`, a sum or the like is a running one. `last` makes it a moving one, over so many buckets if
    the order is a time bucket, and otherwise over so many rows.
    """

    function: WindowFunction
    of: Expr | None = None
    order: tuple[Sort, ...] = ()
    within: tuple[Expr, ...] = ()
    last: int | None = None
    kind: Literal["window"] = "window"


# Conditions


@dataclass(frozen=True)
class Compare(Node):
    """Fails where either side is blank."""

    left: Expr
    operator: Comparison
    right: Expr
    kind: Literal["compare"] = "compare"


@dataclass(frozen=True)
class Between(Node):
    """Both ends are included."""

    of: Expr
    low: Expr
    high: Expr
    kind: Literal["between"] = "between"


@dataclass(frozen=True)
class Among(Node):
    of: Expr
    values: tuple[Scalar, ...]
    kind: Literal["among"] = "among"


@dataclass(frozen=True)
class Blank(Node):
    of: Expr
    kind: Literal["blank"] = "blank"


@dataclass(frozen=True)
class Contains(Node):
    """In upper or lower case."""

    of: Expr
    text: str
    place: Literal["anywhere", "start", "end"] = "anywhere"
    kind: Literal["contains"] = "contains"


@dataclass(frozen=True)
class During(Node):
    """In any of the periods, which are worked out from the clock each time that the plan runs."""

    of: Expr
    periods: tuple[Period, ...]
    kind: Literal["during"] = "during"


@dataclass(frozen=True)
class Meets(Node):
    """A named condition of the source or the session, as it is defined when the plan runs."""

    rule: str
    via: tuple[str, ...] = ()
    kind: Literal["meets"] = "meets"


@dataclass(frozen=True)
class Exists(Node):
    """There is a row of `table` that passes `where` and has the `same` values: a customer's key, say.

    Without `same`, the rows are matched by the link between the tables.
    """

    table: str
    where: tuple[Filter, ...] = ()
    same: tuple[Expr, ...] = ()
    kind: Literal["exists"] = "exists"


@dataclass(frozen=True)
class In(Node):
    """The keys are in a row of a result or of another plan: in its `columns`, or else in its first ones."""

    keys: tuple[Expr, ...]
    source: Annotated[Result | Plan, Discriminator("kind")]
    columns: tuple[str, ...] = ()
    kind: Literal["in"] = "in"


@dataclass(frozen=True)
class And(Node):
    of: tuple[Filter, ...]
    kind: Literal["and"] = "and"


@dataclass(frozen=True)
class Or(Node):
    of: tuple[Filter, ...]
    kind: Literal["or"] = "or"


@dataclass(frozen=True)
class Not(Node):
    """Keeps all that the condition leaves out, blanks too."""

    of: Filter
    kind: Literal["not"] = "not"


# The plan


@dataclass(frozen=True)
class Named(Node):
    """Gives a column its name, and perhaps the label that people see. `cast` gives a date as its midnight."""

    name: str
    of: Expr
    label: str = ""
    cast: Literal["timestamp", "timestamptz"] | None = None
    kind: Literal["named"] = "named"


@dataclass(frozen=True)
class Sort(Node):
    """Blanks come last in either direction. Ranges, cases and values such as low and high have their own order."""

    by: Expr
    descending: bool = False
    blanks_first: bool = False


@dataclass(frozen=True)
class Limit(Node):
    """The first `count` after `skip`, in each of `within`.

    `ties` also keeps whatever equals the last one; `skip` then counts distinct places, as in "the second highest".
    """

    count: int | None
    within: tuple[Expr, ...] = ()
    ties: bool = False
    skip: int = 0


@dataclass(frozen=True)
class Plan(Node):
    """One row for each value of `by`, blank included, with the measures in `show`. With neither, it lists rows.

    `where` narrows every table that is read; a condition on a table's children keeps the rows that have such
    a child. `having` tests the finished rows. Groups come in their own order unless `order` gives another.

    The columns say which tables are read, so `source` is needed only to read a result or another plan, to say
    whose rows are listed, or to keep those of a table's groups that have nothing to measure.
    """

    source: Source | None = None
    where: tuple[Filter, ...] = ()
    by: tuple[Item, ...] = ()
    show: tuple[Item, ...] = ()
    having: tuple[Filter, ...] = ()
    order: tuple[Sort, ...] = ()
    limit: Limit | None = None
    kind: Literal["plan"] = "plan"

    @property
    def groups(self) -> tuple[Expr, ...]:
        return tuple(map(bare, self.by))

    @property
    def columns(self) -> tuple[Expr, ...]:
        """What each column of the answer holds."""
        return tuple(map(bare, (*self.by, *self.show)))


_RowValue = Column | Output | Value | Now | Bucket | Bin | Elapsed | Lookup
_Expr = _RowValue | Arithmetic | Percent | Call | Case | Sql | Aggregate | Metric | Overall | Shifted | Window
_Filter = Compare | Between | Among | Blank | Contains | During | Meets | Exists | In | And | Or | Not | Sql

# Named, so that the schema has each choice once. Tools cannot walk one in which every node lists every other.
Expr = TypeAliasType("Expr", Annotated[_Expr, Discriminator("kind")])
Filter = TypeAliasType("Filter", Annotated[_Filter, Discriminator("kind")])
Item = Annotated[Expr | Named, Discriminator("kind")]
Source = Annotated[Table | Result | Plan, Discriminator("kind")]

TESTS = get_args(_Filter)

N = TypeVar("N", bound=Node)


def bare(item: Item) -> Expr:
    return item.of if isinstance(item, Named) else item


def children(node: Node) -> list[Node]:
    found: list[Node] = []
    for value in vars(node).values():
        if isinstance(value, Node):
            found.append(value)
        elif type(value) is tuple and value:
            found += [item for item in value if isinstance(item, Node)]
    return found


def walk(node: Node, stop_at: type | tuple[type, ...] = ()) -> Iterator[Node]:
    """The node and all inside it, outermost first. Nodes of the types `stop_at` are given but not entered."""
    return chain((node,), _inside(node, stop_at))


def _inside(node: Node, stop_at: type | tuple[type, ...]) -> list[Node]:
    if (walks := getattr(node, "_walks", None)) is None:
        object.__setattr__(node, "_walks", walks := {})
    if (found := walks.get(stop_at)) is None:
        found = []
        for child in () if isinstance(node, stop_at) else children(node):
            found += (child, *_inside(child, stop_at))
        walks[stop_at] = found
    return found


def find(node: Node, kind: type[N]) -> Iterator[N]:
    return (found for found in walk(node) if isinstance(found, kind))


def map_children(node: N, change: Callable[[Any], Any]) -> N:
    """With each node that is directly inside it changed."""
    changed: dict[str, Any] = {}
    for name, value in vars(node).items():
        if isinstance(value, Node):
            if (new := change(value)) is not value:
                changed[name] = new
        elif type(value) is tuple and value and isinstance(value[0], Node):
            items = tuple(map(change, value))
            if any(map(is_not, items, value)):
                changed[name] = items
    return type(node)(**(vars(node) | changed)) if changed else node


def rewrite(node: N, change: Callable[[Any], Any]) -> N:
    """A copy in which `change` has had each node, innermost first."""
    return change(map_children(node, lambda child: rewrite(child, change)))


def substitute(node: N, old: Node, new: Node) -> N:
    return new if node == old else map_children(node, lambda child: substitute(child, old, new))  # type: ignore[return-value]


def reads_clock(node: Node) -> bool:
    periods = (period for test in find(node, During) for period in test.periods)
    return any(period.is_relative for period in periods) or any(find(node, Now))


def count_rows(table: str) -> Aggregate:
    return Aggregate("count", table=table)


def only(measure: Expr, *where: Filter) -> Expr:
    """The measure over the rows that also pass these conditions."""
    if isinstance(measure, Aggregate | Metric):
        return replace(measure, where=(*measure.where, *where))
    if isinstance(measure, Lookup):
        return measure
    return map_children(measure, lambda child: only(child, *where))


def share(measure: Expr, within: tuple[Expr, ...] = ()) -> Percent:
    """Each group's part of the total."""
    return Percent(measure, Overall(measure, within))


def change(new: Expr, old: Expr) -> Arithmetic:
    return Arithmetic(new, "-", old)


def all_of(tests: Iterable[Filter]) -> Filter:
    tests = tuple(tests)
    return tests[0] if len(tests) == 1 else And(tests)


def any_of(tests: Iterable[Filter]) -> Filter:
    tests = tuple(tests)
    return tests[0] if len(tests) == 1 else Or(tests)


def percent_change(new: Expr, old: Expr) -> Percent:
    """Against the size of the old value, so that a loss that shrinks is a rise."""
    return Percent(change(new, old), Call("abs", (old,)))
