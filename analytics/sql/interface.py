"""What goes into the check of a query, and what comes out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime

from sqlglot import exp

from knowledge.dictionary import Condition, Dictionary
from knowledge.policy import ColumnRef, Policy
from portal.errors import PortalError
from sessions_store.results import Lineage, ResultColumn, ResultInfo


class Refusal(PortalError):
    """The query may not run. The message is written for the analyst, and for a model to repair from."""


class AmbiguousLock(Refusal):
    """A lock reaches a table by several paths. Each choice is the same lock, bound to one of them."""

    def __init__(self, message: str, lock: Condition, choices: tuple[Condition, ...]) -> None:
        super().__init__("ambiguous_lock", message)
        self.lock = lock
        self.choices = choices


@dataclass(frozen=True)
class Scope:
    """All that a query may read, and the clock that it reads."""

    dictionary: Dictionary
    as_of: datetime  # In the session's time zone, a ZoneInfo.
    policy: Policy = Policy()
    locks: tuple[Condition, ...] = ()
    # Loaded on access, so look names up and never iterate over the values.
    results: Mapping[str, ResultInfo] = field(default_factory=dict)
    watermarks: tuple[Condition, ...] = ()  # What pins a live source's append-only tables.


@dataclass(frozen=True)
class RefersTo:
    """The test that a row's foreign key names one of the parent's rows."""

    columns: tuple[str, ...]
    parent_columns: tuple[str, ...]
    parent: "Rows"
    negated: bool = False


@dataclass(frozen=True)
class Rows:
    """The rows of a source table that pass some tests. A test in text is SQL in the source's dialect."""

    table: str
    policy_tests: tuple[str | RefersTo, ...] = ()  # No other expression may see a row that fails these.
    tests: tuple[str | RefersTo, ...] = ()
    computed: tuple[str, ...] = ()  # Each `… AS name`. They are there for `tests`, and not for `policy_tests`.


@dataclass(frozen=True)
class View:
    """What a query sees in place of a source table."""

    name: str
    columns: str  # The select list, with masks.
    rows: Rows


@dataclass(frozen=True)
class Multiplied:
    """An aggregate over rows of `table`, which a join repeats because `columns` are no key of `other`."""

    aggregate: str
    table: str
    other: str
    columns: tuple[str, ...]


@dataclass(frozen=True)
class CheckedQuery:
    """The only thing that an engine runs."""

    sql: str  # As written.
    runnable: str  # With the clock frozen. The only relations that it names are `views` and `results`.
    scope: Scope
    lineage: Lineage
    # The tree of `sql`, with its names resolved. It is made on first use and shared, so copy what you change.
    written: Callable[[], exp.Expr] = field(compare=False, repr=False)
    filters: tuple[Condition, ...] = ()  # Its own row conditions, for follow-ups to carry.
    contradicted_locks: tuple[Condition, ...] = ()  # Locks that exclude rows which it asks for by name.
    unreached: tuple[str, ...] = ()  # Tables and results that it reads and that some lock does not filter.
    rows_withheld: tuple[str, ...] = ()  # Names of the aggregate-only rules whose rows are left out.
    reads_clock: bool = False
    outputs: tuple[ResultColumn, ...] = ()  # Origins by position; the engine supplies names and types.
    views: tuple[View, ...] = ()
    results: tuple[str, ...] = ()  # The earlier results to bind: those that it or a lock names.
    tested: tuple[ColumnRef, ...] = ()  # Columns on which it sets some condition, anywhere.
    masks_computed_on: tuple[str, ...] = ()  # Masked columns that it or a lock tests, adds up, ranks or groups by.
    multiplied: tuple[Multiplied, ...] = ()
