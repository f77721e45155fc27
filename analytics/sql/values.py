"""What goes into the check of a query, and what comes out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from knowledge.dictionary import Condition, Dictionary
from knowledge.policy import Policy
from portal.errors import PortalError
from sessions_store.results import Lineage, ResultColumn, ResultInfo


class Refusal(PortalError):
    """The query may not run. The message is written for the analyst, and for a model to repair from."""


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
class CheckedQuery:
    """The only thing that an engine runs."""

    sql: str  # As written.
    runnable: str  # With the clock frozen; engines bind its tables to the filtered views.
    scope: Scope
    lineage: Lineage
    filters: tuple[Condition, ...] = ()  # Its own row conditions, for follow-ups to carry.
    contradicted_locks: tuple[Condition, ...] = ()  # Locks that exclude rows which it asks for by name.
    unreached: tuple[str, ...] = ()  # Tables and results that it reads and that some lock does not filter.
    rows_withheld: tuple[str, ...] = ()  # Names of the aggregate-only rules whose rows are left out.
    reads_clock: bool = False
    outputs: tuple[ResultColumn, ...] = ()  # Origins by position; the engine supplies names and types.
