"""The nodes that a plan is left with once its names are looked up, and what can be told from them."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from enum import Enum, auto
from typing import TYPE_CHECKING, Any

from analytics.plan import algebra as a
from analytics.plan.joins import Place
from knowledge.dictionary import ColumnCard, TimeField

# The nodes of this module stand inside those of the algebra, whose annotations are the API's and leave them out.
Resolved = Any
if TYPE_CHECKING:
    _Node = Any
else:
    _Node = a.Node


class Type(Enum):
    NUMBER = auto()
    TEXT = auto()
    DATE = auto()
    TIMESTAMP = auto()
    BOOLEAN = auto()
    UNKNOWN = auto()

    @staticmethod
    def named(name: str) -> "Type":
        """From DuckDB's name for a type."""
        card = ColumnCard("", name)
        if card.is_moment:
            return Type.DATE if name == "DATE" else Type.TIMESTAMP
        return (
            Type.NUMBER if card.is_number else {"VARCHAR": Type.TEXT, "BOOLEAN": Type.BOOLEAN}.get(name, Type.UNKNOWN)
        )

    @property
    def is_time(self) -> bool:
        return self in (Type.DATE, Type.TIMESTAMP)

    def fits(self, other: "Type") -> bool:
        return self == other or Type.UNKNOWN in (self, other) or (self.is_time and other.is_time)


@dataclass(frozen=True)
class Field(_Node):
    """A column of a table, or of the result or plan that is read."""

    place: Place
    name: str
    type: Type
    nullable: bool = True


@dataclass(frozen=True)
class Constant(_Node):
    value: str | Decimal | date | datetime | bool | None
    type: Type  # Also keeps TRUE from equalling 1.


@dataclass(frozen=True)
class Formula(_Node):
    """SQL text, with a part between each two of its pieces."""

    pieces: tuple[str, ...]
    parts: tuple[Resolved, ...]
    type: Type = Type.UNKNOWN
    is_loose: bool = False  # It needs brackets to be part of something larger.
    place: Place | None = None  # Of the rule that it came from, which may name no column.
    time: TimeField | None = None  # Set if it makes a date of a time that is stored in some other form.


@dataclass(frozen=True)
class Shift(_Node):
    time: Resolved
    count: int
    unit: Any


@dataclass(frozen=True)
class Moved(_Node):
    """A time so many units later, which puts a row in the bucket that is compared with its own."""

    of: Resolved
    count: int
    unit: Any


@dataclass(frozen=True)
class Measure(_Node):
    """An aggregate over the rows of `root`. If those repeat what it measures, `once` is the key to take it once for.

    The function "own" is one that only the source's engine knows: `of` is the whole call.
    """

    function: str
    of: Resolved | None
    root: str
    where: tuple[Resolved, ...] = ()
    once: tuple[Field, ...] = ()
    shifts: tuple[Shift, ...] = ()
    fraction: float | None = None

    @property
    def adds_up(self) -> bool:
        """Whether its value over several groups is the sum of theirs."""
        return self.function in ("count", "sum") and not (self.once or self.shifts)


@dataclass(frozen=True)
class Total(a.Lookup):
    """A measure over wider groups. Unlike any other lookup, it matches a blank group too."""


@dataclass(frozen=True)
class Position(a.Window):
    """Where a row stands for the limit. It is worked out last, among the rows that pass `having`."""


@dataclass(frozen=True)
class Query(a.Plan):
    """A resolved plan. Its `order` is complete, down to what breaks ties."""

    names: tuple[str, ...] = ()
    casts: tuple[str | None, ...] = ()
    filled: a.Bucket | None = None
    position: Position | None = None  # Set where the limit is more than SQL's LIMIT can say.

    @property
    def parts(self) -> tuple[Resolved, ...]:
        """All that is worked out for a row of the answer."""
        return (*self.by, *self.show, *self.having, *self.order)

    @property
    def measures(self) -> list[Measure]:
        found = (node for part in self.parts for node in outside(part, Measure) if isinstance(node, Measure))
        return list(dict.fromkeys(found))


def outside(node: Resolved, *kinds: type) -> Iterator[Resolved]:
    """The node and all inside it, without entering these kinds of node or any other plan."""
    return a.walk(node, (a.Plan, *kinds))


def has(node: Resolved, kind: type | tuple[type, ...]) -> bool:
    return any(isinstance(found, kind) for found in outside(node))


def places(*nodes: Resolved) -> list[Place]:
    found = (part for node in nodes for part in outside(node) if isinstance(part, Field | Formula))
    return list(dict.fromkeys(part.place for part in found if part.place))


def type_of(node: Resolved) -> Type:
    match node:
        case Field() | Constant() | Formula():
            return node.type
        case a.Bucket(grain="minute" | "hour"):
            return Type.TIMESTAMP
        case a.Bucket():
            return Type.NUMBER if is_part(node) else Type.DATE
        case Moved() | Measure("min" | "max") | a.Window("min" | "max" | "previous" | "next"):
            return type_of(node.of)
        case Measure("own"):
            return Type.UNKNOWN
        case a.Call("lower" | "upper" | "trim"):
            return Type.TEXT
        case a.Call("coalesce"):
            return _first_known(node.arguments)
        case a.Case():
            return _first_known((*(case.then for case in node.cases), *filter(None, [node.otherwise])))
        case a.Lookup():
            return type_of(node.plan.columns[-1])
    return Type.NUMBER


def _first_known(values: tuple[Resolved, ...]) -> Type:
    return next((kind for kind in map(type_of, values) if kind != Type.UNKNOWN), Type.UNKNOWN)


def is_part(bucket: a.Bucket) -> bool:
    """Whether it gives a number that comes round again, such as a weekday, and not a moment."""
    return bucket.grain == "weekday" or "_of_" in bucket.grain


def is_zero_for_none(node: Resolved) -> bool:
    """Whether the measure is 0, and not blank, where there is nothing to measure."""
    return isinstance(node, Measure) and node.function in ("count", "distinct", "sum")
