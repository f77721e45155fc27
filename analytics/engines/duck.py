"""DuckDB over immutable Parquet files, or their native copies, in a confined worker process."""

import logging
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _

from analytics.engines.interface import (
    DEFAULT_LIMITS,
    EngineError,
    Output,
    invalid_sql,
    never,
    nothing,
    timed_out,
    was_cancelled,
)
from analytics.engines.pool import Worker, shared_pool
from analytics.engines.slots import POLL_SECONDS
from analytics.engines.worker.collect import Collected
from analytics.engines.worker.messages import Fault, Limits, Request, native_name, receive, send
from analytics.sql.interface import CheckedQuery
from analytics.sql.syntax import quoted
from analytics.sql.views import definitions
from portal.catalog.models import NATIVE_SUFFIX
from portal.home import LEAST_FREE_BYTES, Home

logger = logging.getLogger(__name__)
MAX_REASON_LENGTH = 600
FAULTS_BEFORE_ROWS = ("Binder Error", "Catalog Error", "Parser Error")
SPILL_SHARES = 4
Reply = tuple[dict[str, Any], list[bytes]]


@dataclass(frozen=True)
class _Caller:
    results: list[bytes]
    cancelled: Callable[[], bool]
    meanwhile: Callable[[], object]


class DuckDBEngine:
    def __init__(self, files: Mapping[str, Sequence[Path]]) -> None:
        self.files = files

    def run(
        self,
        query: CheckedQuery,
        load_result: Callable[[str], bytes],
        *,
        tenant_id: object,
        cancelled: Callable[[], bool] = never,
        limits: Limits = DEFAULT_LIMITS,
        meanwhile: Callable[[], object] = nothing,
    ) -> Output:
        request = self._request(query, str(tenant_id), limits, self._natives)
        caller = _Caller([load_result(name) for name in query.results], cancelled, meanwhile)
        reply, attachments = self._attempt(request, caller)
        if reply.get("fault") == Fault.FILES and request.natives:
            logger.error("One of %s could not be read. They are removed, and the Parquet files serve.", request.natives)
            for path in request.natives:
                Path(path).unlink(missing_ok=True)
            request = self._request(query, request.tenant, limits, lambda _table: [])
            reply, attachments = self._attempt(request, caller)
        if "fault" in reply:
            raise _error(reply, query, request)
        return Output.of(query, Collected(ipc=attachments[0], **reply))

    def _attempt(self, request: Request, caller: _Caller) -> Reply:
        seconds = request.limits.timeout_seconds
        with shared_pool().worker(request.tenant, seconds, caller.cancelled) as worker:
            deadline = time.monotonic() + seconds
            reply, attachments = self._ask(worker, request, caller, deadline)
        if reply.get("fault") == Fault.MEMORY and (spilling := _with_room_to_spill(request)):
            with shared_pool().spilling_worker(request.tenant, spilling.limits, caller.cancelled) as worker:
                return self._ask(worker, spilling, caller, deadline)
        return reply, attachments

    def _request(
        self, query: CheckedQuery, tenant: str, limits: Limits, natives_of: Callable[[str], list[str]]
    ) -> Request:
        paths: list[str] = []
        natives: list[str] = []

        def relation(table: str) -> str:
            card = query.scope.dictionary.table(table)
            names = [quoted(column.name, "duckdb") for column in (card.columns if card else ()) if column.ignores_case]
            collated = ", ".join(f"{name} COLLATE NOCASE AS {name}" for name in names)
            return f"(SELECT * REPLACE ({collated}) FROM {stored(table)})" if names else stored(table)

        def stored(table: str) -> str:
            own = self._paths(table)
            if not own:
                raise _files_unavailable()
            paths.extend(own)
            if native := natives_of(table):
                natives.extend(native)
                return f"{native_name(native[0])}.rows"
            listed = ", ".join("'" + path.replace("'", "''") + "'" for path in own)
            return f"read_parquet([{listed}], hive_partitioning = false, union_by_name = {len(own) > 1})"

        views = definitions(query, relation)
        zone = getattr(query.scope.as_of.tzinfo, "key", "UTC")
        results = {name: [column.type for column in query.scope.results[name].columns] for name in query.results}
        return Request(query.runnable, views, results, paths, tenant, zone, limits, natives)

    def _paths(self, table: str) -> list[str]:
        return [str(Path(path).absolute()) for path in self.files.get(table, ())]

    def _natives(self, table: str) -> list[str]:
        """The table's native copy, if it has one yet."""
        own = self._paths(table)
        native = Path(own[0]).with_suffix(NATIVE_SUFFIX) if len(own) == 1 else None
        return [str(native)] if native and native.exists() else []

    def _ask(self, worker: Worker, request: Request, caller: _Caller, deadline: float) -> Reply:
        worker.busy = True
        try:
            reply, attachments = self._exchange(worker, request, caller, deadline)
        except (EOFError, OSError):
            reply, attachments = {"fault": Fault.CRASH, "type": f"exit {worker.process.poll()}"}, []
        worker.busy = reply.pop("worn", True)
        return reply, attachments

    def _exchange(self, worker: Worker, request: Request, caller: _Caller, deadline: float) -> Reply:
        send(worker.connection, request, caller.results)
        caller.meanwhile()
        while True:
            while not worker.connection.poll(POLL_SECONDS):
                if caller.cancelled():
                    raise was_cancelled()
                if time.monotonic() > deadline:
                    raise timed_out(request.limits)
            reply, attachments = receive(worker.connection)
            if "needs_paths" not in reply:
                return reply, attachments
            paths = [path for table in self.files for path in self._paths(table)]
            natives = {*request.natives, *(path for table in self.files for path in self._natives(table))}
            send(worker.connection, {"paths": paths, "natives": sorted(natives)})


def _with_room_to_spill(request: Request) -> Request | None:
    """A share of the free disk, since other queries may spill at the same time."""
    home = Home(settings.PORTAL_HOME)
    megabytes = min(request.limits.spill_mb, (home.free_bytes() - LEAST_FREE_BYTES) // SPILL_SHARES >> 20)
    limits = replace(request.limits, spill_mb=megabytes)
    return replace(request, limits=limits, spill_folder=str(home.run)) if megabytes > 0 else None


def _error(reply: dict[str, Any], query: CheckedQuery, request: Request) -> EngineError:
    if reply["fault"] == Fault.MEMORY:
        message = _("The query was stopped at the memory limit of %(mb)s MB. Narrow it, or aggregate first.")
        return EngineError("out_of_memory", message % {"mb": request.limits.memory_mb})
    if reply["fault"] == Fault.CRASH:
        logger.error("A query worker failed: %s", reply["type"])
        return EngineError("engine_failed", _("The query stopped the engine, most likely for lack of memory."))
    if reply["fault"] == Fault.FILES or any(path in reply["text"] for path in request.paths):
        logger.error("A query worker could not read one of %s: %s", request.paths, reply["type"])
        return _files_unavailable()
    # What follows LINE quotes the rewritten query or a view, which the analyst never wrote.
    reason = reply["text"].partition("\nLINE ")[0].strip()[:MAX_REASON_LENGTH]
    return invalid_sql(query, reason, from_rows=not reason.startswith(FAULTS_BEFORE_ROWS))


def _files_unavailable() -> EngineError:
    message = _("This version's data files cannot be read. Ask an admin to import the data again.")
    return EngineError("data_unavailable", message)
