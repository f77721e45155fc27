"""Serves one query at a time over an inherited socket. Its arguments: FD PARENT_PID FILE_BYTES."""

import os
import resource
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

import duckdb
import pyarrow as pa

from analytics.engines.worker.databases import Databases
from analytics.engines.worker.messages import Fault, Limits, Request, receive, send

OVERHEAD_MB = 1024  # Room for the result, beyond DuckDB's own limit.
MAX_IDLE_MB = 768
TIDY_SECONDS = 2
STATM = Path("/proc/self/statm")
FAULTS: tuple[tuple[tuple[type[BaseException], ...], Fault], ...] = (
    ((MemoryError, duckdb.OutOfMemoryException), Fault.MEMORY),
    ((duckdb.IOException, duckdb.PermissionException), Fault.FILES),
    ((duckdb.InternalException, duckdb.FatalException), Fault.CRASH),
    ((duckdb.Error, pa.ArrowException, OSError), Fault.SQL),
)


class Memory(NamedTuple):
    resident: int
    mapped: int


def main() -> None:
    connection = Connection(int(sys.argv[1]))
    _confine(parent=int(sys.argv[2]), file_bytes=int(sys.argv[3]))
    databases = Databases()
    with suppress(EOFError, ConnectionError):
        while True:
            if connection.poll(TIDY_SECONDS):
                _serve(connection, databases)
            databases.close_stale()


def _confine(parent: int, file_bytes: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group; the parent decides.
    sys.dont_write_bytecode = True
    # No core dump or error text can put a query or its rows on a disk, and most workers can write no file at all.
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (file_bytes, file_bytes))
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())
    threading.Thread(target=_die_with, args=(parent,), daemon=True).start()


def _die_with(parent: int) -> None:
    # Not PR_SET_PDEATHSIG, which fires when the thread that started us ends.
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(0)


@contextmanager
def _memory_limit(megabytes: int) -> Iterator[None]:
    """DuckDB's own limit does not cover what its functions allocate."""
    limit, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
    # On top of what is mapped already, which is mostly the untouched stacks of idle threads.
    wanted = _memory().mapped + ((megabytes + OVERHEAD_MB) << 20)
    allowed = wanted if limit == resource.RLIM_INFINITY else min(wanted, limit)
    resource.setrlimit(resource.RLIMIT_DATA, (allowed, ceiling))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, (limit, ceiling))


def _memory() -> Memory:
    """Only Linux reports this, and only Linux enforces the limit."""
    pages = STATM.read_text().split() if sys.platform == "linux" else ["0"] * 6
    return Memory(resident=int(pages[1]) * resource.getpagesize(), mapped=int(pages[5]) * resource.getpagesize())


def _serve(connection: Connection, databases: Databases) -> None:
    header, attachments = receive(connection)
    limits = Limits(**header.pop("limits"))
    request = Request(limits=limits, **header)

    def source_files() -> dict[str, list[str]]:
        send(connection, {"needs_paths": True})
        return receive(connection)[0]

    try:
        database = databases.serving(request, source_files)
        with _memory_limit(limits.memory_mb):
            reply = dict(vars(database.run(request, attachments)))
        rows = [reply.pop("ipc")]
    except Exception as error:
        reply, rows = {"fault": _fault(error), "type": type(error).__name__, "text": str(error)[:2000]}, []
    # Only the end of a process gives all of its memory back.
    worn = reply.get("fault") in (Fault.MEMORY, Fault.CRASH) or _memory().resident > MAX_IDLE_MB << 20
    send(connection, reply | {"worn": worn}, rows)


def _fault(error: Exception) -> Fault:
    # Errors that arise while rows stream reach us through Arrow, with only their text to go by.
    if str(error).startswith(("Out of Memory", "std::bad_alloc")):
        return Fault.MEMORY
    if str(error).startswith(("IO Error", "Corrupt database file")):
        return Fault.FILES
    return next((fault for kinds, fault in FAULTS if isinstance(error, kinds)), Fault.CRASH)


if __name__ == "__main__":
    main()
