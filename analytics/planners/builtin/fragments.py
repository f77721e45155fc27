"""What phrases mean before the conversation is consulted: parts of a plan, with holes for what was left unsaid."""

from dataclasses import dataclass
from itertools import repeat
from pathlib import Path
from typing import Any, TypeAlias

from analytics.plan import algebra as a
from analytics.planners.builtin.costs import INFLECTED, LINK
from knowledge.language.chart import Phrase
from knowledge.language.periods import Period, Unit
from knowledge.language.word_files import WordFiles

WORDS = WordFiles(Path(__file__).with_name("words"))
# The small words that may stand between fragments.
LINKS = {
    "OPENING",
    "OF",
    "IN",
    "AMONG",
    "BE",
    "HAVE",
    "OWNS",
    "AND",
    "COMMA",
    "STOP",
    "OPEN",
    "CLOSE",
    "WHAT",
    "SHOW",
    "DO",
    "ACT",
    "IT",
    "CLASSIFIER",
}
# Until a plan is finished, a hole may stand wherever a node will, which the algebra's own types do not allow.
OpenPlan: TypeAlias = Any
Expr: TypeAlias = Any
Filter: TypeAlias = Any


@dataclass(slots=True, eq=False)
class Word(Phrase):
    """A phrase that comes straight from the text."""

    text: str = ""
    table: str = ""  # Set for a term of the source.
    meaning: str = ""  # Words that name this sense and no other, by which a choice of it is remembered.
    is_guess: bool = False
    is_part: bool = False  # The guess is that it is part of a name or a value, and not that it says nothing.
    is_outmatched: bool = False  # Another term matches the same words better.
    is_taught: bool = False  # Someone has described its column.

    @property
    def own_cost(self) -> float:
        """Without that of the fillers that it took in."""
        return self.cost - sum(each.cost + LINK for each in self.parts)

    @property
    def is_exact(self) -> bool:
        return self.own_cost < INFLECTED - LINK


class Unfit(Exception):
    """A reading breaks an invariant. `reason` names a message in `messages.py`."""

    def __init__(self, reason: str, words: str = "") -> None:
        super().__init__(reason, words)
        self.reason, self.words = reason, words


@dataclass(frozen=True)
class Noun:
    """What can be grouped by, listed and counted: a table's rows, a thing within them, a column, a time bucket."""

    table: str
    keys: tuple[Expr, ...]
    names: tuple[Expr, ...] = ()
    is_thing: bool = False
    is_row: bool = False

    @property
    def columns(self) -> tuple[Expr, ...]:
        return (*self.keys, *self.names)


@dataclass(frozen=True)
class Rank:
    """An order, and perhaps how many to keep. Each phrase gives what it knows, and they are merged."""

    direction: str = ""  # "desc", "asc", "best" or "worst".
    measure: Expr | None = None
    scale: str = ""
    count: int | None = None
    place: int | None = None  # The second highest.
    form: str = ""  # "most", "top" or "sort".


@dataclass(frozen=True)
class Things:
    """A noun phrase. With no noun it stands for what the conversation is about: "them", "the late ones"."""

    noun: Noun | None = None
    where: tuple[Filter, ...] = ()
    pointer: str = ""  # "these", "their", "that", "it", "rest", "original", or the name of a result.
    count: int | None = None
    rank: Rank | None = None  # "The worst one".
    clues: frozenset[Any] = frozenset()  # By which an earlier list is recalled: its values, numbers and measures.
    marks: frozenset[str] = frozenset()  # "plural", "all", "each", "per", "new", "rows".


ANY = Things()


@dataclass(frozen=True)
class Change:
    direction: str = ""  # ">", "<", "best" or "worst".
    is_percent: bool = False
    step: str | None = None  # The unit of "month over month"; empty for "the period before".
    bound: Filter | None = None  # By more than 10%.


class Unsaid(a.Node):
    """A part of a plan that the conversation or the source has yet to fill in."""


Hole: Any = Unsaid


@dataclass(frozen=True)
class Row(Hole):
    """The key of a table that has none."""

    table: str


@dataclass(frozen=True)
class TheTime(Hole):
    """The column that dates the rows."""


@dataclass(frozen=True)
class Some(Hole):
    """A measure that is not named: the one under discussion, or one of a kind such as "money"."""

    scale: str = ""


@dataclass(frozen=True)
class Loose(Hole):
    """A value of each row, which may yet be added up, averaged or tested row by row."""

    of: Expr


@dataclass(frozen=True)
class Count(Hole):
    things: Things = Things()


@dataclass(frozen=True)
class Summary(Hole):
    """A function of a measure. With `per` it is taken over groups: the median of each order's total."""

    function: a.AggregateFunction
    of: Expr
    fraction: float | None = None
    per: tuple[Expr, ...] = ()


@dataclass(frozen=True)
class Narrowed(Hole):
    """A measure with conditions said as part of it, which may be its own or the whole question's."""

    of: Expr
    where: tuple[Filter, ...]


@dataclass(frozen=True)
class Of(Hole):
    """A measure named with its owner, as in "order value"."""

    of: Expr
    things: Things


@dataclass(frozen=True)
class Part(Hole):
    """The percentage of a measure that passes the conditions."""

    of: Expr
    where: tuple[Filter, ...]


@dataclass(frozen=True)
class Amount(Hole):
    """A number as it was said, in "%", a unit of time, a kind such as "money", or none.

    What it is compared with decides how it is stored."""

    value: float
    unit: str = ""


@dataclass(frozen=True)
class Norm(Hole):
    """The average of whatever is compared with it, which may be named again."""

    of: Expr | None = None


@dataclass(frozen=True)
class ThatFigure(Hole):
    """The one figure of the last answer: "more than that"."""


@dataclass(frozen=True)
class Beside(Hole):
    """A period so many units before the one under discussion; with no unit, by its own length."""

    count: int = 1
    unit: Unit | None = None
    is_moved: bool = False  # "The same month last year", and not "the year before".


@dataclass(frozen=True)
class Lacking(Hole):
    """No row passes the condition: said of a row, or of all the rows that belong to a thing."""

    test: Filter


@dataclass(frozen=True)
class Within(Hole):
    """The row belongs to one of these things, or has one."""

    things: Things


@dataclass(frozen=True)
class Happened(Hole):
    """The row has this date, which is then the one that periods go by."""

    time: a.Column


@dataclass(frozen=True)
class Streak(Hole):
    length: int


def during(*periods: Period | Beside, of: Expr | None = None) -> a.During:
    return a.During(of or TheTime(), periods)


def is_period(test: a.Node) -> bool:
    return isinstance(test, a.During)


def all_of(tests: tuple[Filter, ...]) -> Filter:
    return tests[0] if len(tests) == 1 else a.And(tests)


def negated(test: Filter) -> Filter:
    return test.of if isinstance(test, a.Not) else a.Not(test)


def holds(node: a.Node, *kinds: type) -> bool:
    """Whether such a node is in it, outside any inner plan."""
    return any(map(isinstance, a.walk(node, (a.Plan, a.Exists)), repeat(kinds)))
