"""What a live version stores besides its cards."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from analytics.engines.interface import never
from analytics.engines.live.address import Address
from analytics.engines.live.connection import Terms, connect, fetch
from knowledge.dictionary import Condition
from portal.errors import PortalError

FINGERPRINT_SECONDS = 5


@dataclass(frozen=True)
class Fingerprint:
    """Tells whether the rows below a watermark are still what they were."""

    sql: str
    value: str


@dataclass(frozen=True)
class LiveTable:
    select: str  # Reads the table with the columns, names and types on its card.
    collations: Mapping[str, str] = field(default_factory=dict)  # Of MySQL's text columns, and `citext`.
    fingerprint: Fingerprint | None = None


@dataclass(frozen=True)
class Binding:
    tables: Mapping[str, LiveTable] = field(default_factory=dict)
    watermarks: tuple[Condition, ...] = ()
    format: int = 1


def read_fingerprint(address: Address, sql: str, cancelled: Callable[[], bool] = never) -> str:
    """Empty if it cannot be had. On a connection of its own, since instants are written in its time zone."""
    try:
        with connect(address, Terms(FINGERPRINT_SECONDS, cancelled=cancelled)) as connection:
            return " ".join(map(str, fetch(connection, sql)[0]))
    except PortalError:
        return ""
