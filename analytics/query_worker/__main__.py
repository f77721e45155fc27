"""Serves one query at a time over an inherited socket: `python -m analytics.query_worker FD PARENT_PID`."""

import os
import resource
import signal
import sys
import threading
import time
from contextlib import suppress
from dataclasses import asdict
from multiprocessing.connection import Connection

import duckdb
import pyarrow as pa

from analytics.query_worker.databases import Databases
from analytics.query_worker.messages import Fault, Limits, Request, receive, send

# Room for the interpreter, its threads' stacks and the result, beyond DuckDB's own limit.
OVERHEAD_MB = 1024
FAULTS: tuple[tuple[tuple[type[BaseException], ...], Fault], ...] = (
    ((MemoryError, duckdb.OutOfMemoryException), Fault.MEMORY),
    ((duckdb.IOException, duckdb.PermissionException), Fault.FILES),
    ((duckdb.InternalException, duckdb.FatalException), Fault.CRASH),
    ((duckdb.Error, pa.ArrowException, OSError), Fault.SQL),
)


def main() -> None:
    connection = Connection(int(sys.argv[1]))
    _confine(parent=int(sys.argv[2]))
    databases = Databases()
    with suppress(EOFError, ConnectionError):
        while True:
            _serve(connection, databases)


def _confine(parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group; the parent decides.
    sys.dont_write_bytecode = True
    # No core dump, spill or error text can put a query or its rows on a disk.
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())
    threading.Thread(target=_die_with, args=(parent,), daemon=True).start()


def _die_with(parent: int) -> None:
    # Not PR_SET_PDEATHSIG, which fires when the thread that started us ends.
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(0)


def _limit_memory(megabytes: int) -> None:
    """DuckDB's own limit does not cover what its functions allocate."""
    _, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
    wanted = (megabytes + OVERHEAD_MB + 16 * (os.cpu_count() or 1)) << 20
    allowed = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
    resource.setrlimit(resource.RLIMIT_DATA, (allowed, ceiling))


def _serve(connection: Connection, databases: Databases) -> None:
    header, attachments = receive(connection)
    request = Request(**header | {"limits": Limits(**header["limits"])})
    _limit_memory(request.limits.memory_mb)

    def source_paths() -> list[str]:
        send(connection, {"needs_paths": True})
        return receive(connection)[0]["paths"]

    try:
        collected = databases.serving(request, source_paths).run(request, attachments)
    except Exception as error:
        fault = next((fault for kinds, fault in FAULTS if isinstance(error, kinds)), Fault.CRASH)
        # Errors that arise while rows stream reach us through Arrow, with only their text to go by.
        if fault == Fault.SQL and str(error).startswith(("Out of Memory", "std::bad_alloc")):
            fault = Fault.MEMORY
        send(connection, {"fault": fault, "type": type(error).__name__, "text": str(error)[:2000]})
    else:
        reply = asdict(collected)
        send(connection, reply, [reply.pop("ipc")])


if __name__ == "__main__":
    main()
