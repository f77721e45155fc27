"""One connection to a tenant's server: checked, read-only, watched, and used for one piece of work."""

import os
import socket
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from importlib import import_module
from typing import Any, Protocol

from django.utils.translation import gettext as _

from analytics.engines.interface import EngineError, never, timed_out, was_cancelled
from analytics.engines.live.address import Address
from analytics.engines.live.failures import no_answer
from analytics.engines.slots import POLL_SECONDS
from analytics.engines.worker.messages import Limits
from portal.tenancy.targets import checked_address

APPLICATION = "stateful-analytics"
CONNECT_SECONDS = 10
CANCEL_SECONDS = 2
LOCK_SECONDS = 20
# The oldest versions from which to extract, and on which to run queries.
OLDEST = {"PostgreSQL": ((11,), (12,)), "MySQL": ((5, 7), (8,)), "MariaDB": ((10, 2), (10, 6))}


@dataclass(frozen=True)
class Column:
    name: str
    type: str  # DuckDB's name for it; a bare DECIMAL takes its size from the values.
    to_text: Callable[[Any], str | None] | None = None  # If the driver's values are not text that DuckDB reads.
    collation: str = ""


@dataclass(frozen=True)
class Stream:
    columns: Sequence[Column]
    rows: Iterator[Sequence[Any]]
    csv_blocks: Iterator[bytearray] | None = None  # Whole lines, in place of `rows`. NULL is empty and unquoted.


@dataclass(frozen=True)
class Terms:
    seconds: float  # For the whole of the work.
    now: datetime = datetime.fromtimestamp(0, UTC)  # In the time zone that the server is to use.
    cancelled: Callable[[], bool] = never
    words: frozenset[str] = frozenset()  # Of SQL that is not the portal's own, in lower case.
    needs_citext: bool = False
    is_survey: bool = False  # Of a live source, whose server must be fit for queries too.

    @property
    def is_confined(self) -> bool:
        """Such SQL gets only the server's built-in functions."""
        return bool(self.words)

    @property
    def zone(self) -> str:
        return getattr(self.now.tzinfo, "key", "UTC")


def require_version(server: str, version: tuple[int, ...], terms: Terms) -> None:
    for_extracts, for_queries = OLDEST[server]
    oldest = for_queries if terms.is_confined or terms.is_survey else for_extracts
    if version < oldest:
        found, needed = (".".join(map(str, numbers)) for numbers in (version, oldest))
        message = _("The server says that it is %(server)s %(found)s, and this needs %(needed)s or newer.")
        raise EngineError("server_too_old", message % {"server": server, "found": found, "needed": needed})


class Connection(Protocol):
    """Drivers raise only EngineError."""

    knows_zone: bool  # The server converts instants by the time zone's own rules.

    def open(self, ip: str) -> None:
        """Log in, refuse an account that is too powerful, and begin a read-only transaction on one snapshot."""

    def stream(self, sql: str, parameters: Sequence[Any] = (), *, bulk: bool = False) -> Stream:
        """Run one statement. `bulk` reads ahead, which is faster and holds many rows of unknown size at once."""

    def abort(self) -> None:
        """From another thread: wake the reader, and stop the server's work."""

    def close(self) -> None: ...


@contextmanager
def connect(address: Address, terms: Terms) -> Iterator[Connection]:
    ip = checked_address(address.host)
    # Imported here, so that a process loads only the drivers that it uses.
    connection = import_module(f"analytics.engines.live.drivers.{address.dialect}").Driver(address, terms)
    deadline, finished, cancelled = time.monotonic() + terms.seconds, threading.Event(), threading.Event()
    is_open = False

    def watch() -> None:
        """The server has a limit of its own, but one that has stopped answering would not apply it."""
        while not finished.wait(POLL_SECONDS):
            if terms.cancelled():
                cancelled.set()
            if cancelled.is_set() or time.monotonic() > deadline:
                connection.abort()

    threading.Thread(target=watch, daemon=True).start()
    try:
        connection.open(ip)
        is_open = True
        yield connection
    except EngineError:
        if cancelled.is_set():
            raise was_cancelled() from None
        if time.monotonic() > deadline:
            raise (timed_out(Limits(terms.seconds)) if is_open else no_answer()) from None
        raise
    finally:
        finished.set()
        connection.close()


def fetch(connection: Connection, sql: str) -> list[Sequence[Any]]:
    return list(connection.stream(sql, bulk=True).rows)


class Line:
    """A second handle on a driver's socket, by which another thread can end a wait for the server."""

    def __init__(self, descriptor: int) -> None:
        self._socket = socket.socket(fileno=os.dup(descriptor))

    def cut(self) -> None:
        with suppress(OSError), self._socket:
            self._socket.shutdown(socket.SHUT_RDWR)
