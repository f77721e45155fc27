"""What every engine takes, gives and raises."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol

from django.utils.translation import gettext as _

from analytics.engines.worker.collect import Collected
from analytics.engines.worker.messages import Limits
from analytics.sql.interface import CheckedQuery
from portal.error_codes import ErrorCode
from portal.errors import PortalError
from sessions_store.messages import Notice
from sessions_store.results import ResultColumn

DEFAULT_LIMITS = Limits()


class EngineError(PortalError):
    """A query did not finish. It is repairable if the SQL was at fault, and not a limit or an outage."""

    def __init__(self, code: ErrorCode, message: str, *, repairable: bool = False) -> None:
        super().__init__(code, message)
        self.repairable = repairable


@dataclass(frozen=True)
class Output:
    ipc: bytes  # Compressed Arrow IPC; only a preview unless `complete`.
    columns: tuple[ResultColumn, ...]
    row_count: int
    complete: bool = True
    summary: str = ""
    notices: tuple[Notice, ...] = ()  # What the analyst should know of where the rows came from.

    @classmethod
    def of(cls, query: CheckedQuery, collected: Collected) -> "Output":
        traced = query.outputs
        if len(traced) != len(collected.names):
            traced = (ResultColumn("", "", derives_from=query.lineage.columns),) * len(collected.names)
        described = zip(traced, collected.names, collected.types, strict=True)
        columns = tuple(replace(column, name=name, type=kind) for column, name, kind in described)
        return cls(collected.ipc, columns, collected.row_count, collected.complete, collected.summary, _notices(query))


def _notices(query: CheckedQuery) -> tuple[Notice, ...]:
    cards = filter(None, map(query.scope.dictionary.table, query.lineage.tables))
    if not (limited := [card.name for card in cards if card.row_security]):
        return ()
    message = _("The database's row-level security may hide rows of %(tables)s from the portal, or all of them.")
    return (Notice("row_security", message % {"tables": ", ".join(limited)}),)


def never() -> bool:
    return False


def nothing() -> None:
    """To do meanwhile."""


class Engine(Protocol):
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
        """`load_result` gives an earlier result's rows, as compressed Arrow IPC, by its name.

        `meanwhile` is work that can be done ahead. An engine that would only wait for its query may call it.
        """


def timed_out(limits: Limits) -> EngineError:
    message = _("The query was stopped at the time limit of %(seconds)g seconds. Narrow it, or aggregate first.")
    return EngineError("timeout", message % {"seconds": limits.timeout_seconds})


def was_cancelled() -> EngineError:
    return EngineError("cancelled", _("The query was cancelled."))


def invalid_sql(query: CheckedQuery, reason: str, *, from_rows: bool = False) -> EngineError:
    """`reason` is the engine's own message; `from_rows` says that it arose from a value, and may quote it."""
    if from_rows and (query.scope.policy.row_filters or query.scope.policy.aggregate_only):
        # The query never meets a hidden row, but the policy's own test does, and may be what failed.
        reason = _("a value could not be converted or computed. Check each cast, or use TRY_CAST.")
    for view in query.views:
        reason = reason.replace(view.name, view.rows.table)
    return EngineError("invalid_sql", _("The query failed: %(reason)s") % {"reason": reason}, repairable=True)
