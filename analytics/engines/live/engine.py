"""Runs a checked query on the source's own server, as one statement."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import pyarrow as pa
from django.utils.translation import gettext as _

from analytics.engines.interface import DEFAULT_LIMITS, EngineError, Output, invalid_sql, never, nothing
from analytics.engines.live import failures
from analytics.engines.live.address import Address
from analytics.engines.live.binding import Binding, read_fingerprint
from analytics.engines.live.connection import Column, Connection, Terms, connect, fetch
from analytics.engines.live.parameters import CITEXT, ZONED, bind
from analytics.engines.live.results import collect_stream, is_quotient
from analytics.engines.slots import Slots
from analytics.engines.worker.messages import Limits
from analytics.sql.interface import CheckedQuery
from analytics.sql.syntax import quoted
from analytics.sql.views import definitions, with_ctes
from knowledge.dictionary import ColumnCard
from portal.errors import PortalError
from sessions_store.messages import Notice
from sessions_store.results import ResultColumn
from sessions_store.rows import StoredRows

QUEUE_SECONDS = 15
MAX_SENT_BYTES = 64 << 20  # Of an earlier result, unpacked.
# Counted for each database, so that one which hangs holds up only its own queries.
SLOTS = Slots(total=256, per_tenant=8)


@dataclass(frozen=True)
class LiveEngine:
    address: Address
    binding: Binding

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
        statement, parameters = self._statement(query, load_result)
        terms = Terms(limits.timeout_seconds, query.scope.as_of, cancelled, _words(query), self._reads_citext(query))
        slot = SLOTS.hold(f"{tenant_id} {self.address}", min(QUEUE_SECONDS, limits.timeout_seconds), cancelled)
        try:
            with slot:
                with connect(self.address, terms) as connection:
                    _require_zone(connection, query, terms.zone)
                    stream = connection.stream(statement, parameters)
                    rounded = partial(is_quotient, query, [column.name for column in stream.columns])
                    output = Output.of(query, collect_stream(stream, terms.zone, rounded, limits))
                return replace(output, notices=(*output.notices, *self._changes(query, cancelled)))
        except failures.Rejected as error:
            if error.names_missing and self._has_changed(query, terms):
                raise failures.table_gone() from None
            raise invalid_sql(query, error.message, from_rows=error.from_rows) from None
        except EngineError:
            raise
        except PortalError as error:  # The host is unknown, or no longer allowed.
            raise EngineError(error.code, error.message) from None

    def _changes(self, query: CheckedQuery, cancelled: Callable[[], bool]) -> Iterator[Notice]:
        """A watermark hides new rows, but no change to old ones. Asked after the query, so none slips between."""
        changed, unchecked = [], []
        for table in (mark.table for mark in query.scope.watermarks if mark.table in query.lineage.tables):
            then = self.binding.tables[table].fingerprint
            now = then and read_fingerprint(self.address, then.sql, cancelled)
            if not then or not now:
                unchecked.append(table)
            elif now != then.value:
                changed.append(table)
        if changed:
            message = _(
                "Earlier rows of %(tables)s have changed in the database since the last refresh, "
                "so this answer may not agree with earlier ones."
            )
            yield Notice("live", message % {"tables": ", ".join(changed)})
        if unchecked:
            message = _("This is live data (%(tables)s): new rows are left out, but a change to an old row would show.")
            yield Notice("live", message % {"tables": ", ".join(unchecked)})

    def _reads_citext(self, query: CheckedQuery) -> bool:
        tables = self.binding.tables
        return any(
            c.table in tables and tables[c.table].collations.get(c.column) == CITEXT for c in query.lineage.columns
        )

    def _statement(self, query: CheckedQuery, load_result: Callable[[str], bytes]) -> tuple[str, list[Any]]:
        ctes: list[str] = []
        parameters: list[Any] = []
        for name in query.results:
            columns = [self._column(column) for column in query.scope.results[name].columns]
            bound = bind(self.address.dialect, columns, _rows_to_send(load_result(name)), len(parameters) + 1)
            ctes.append(self._cte(name, columns, bound.select))
            parameters += bound.parameters
        selects = definitions(query, lambda table: f"({self.binding.tables[table].select})")
        for view in query.views:
            card = query.scope.dictionary.table(view.rows.table)
            ctes.append(self._cte(view.name, card.columns if card else (), selects[view.name]))
        return with_ctes(query, ctes), parameters

    def _cte(self, name: str, columns: Sequence[Column | ColumnCard], select: str) -> str:
        if self.address.dialect == "trino":  # Under WITH RECURSIVE, every CTE must list its columns.
            return f"{name} ({', '.join(quoted(column.name, 'trino') for column in columns)}) AS ({select})"
        # Read twice, a view would otherwise be copied whole before any filter applied.
        return f"{name} AS {'NOT MATERIALIZED ' * (self.address.dialect == 'postgres')}({select})"

    def _column(self, column: ResultColumn) -> Column:
        origins = [column.origin] if column.origin else sorted(column.derives_from)
        tables = self.binding.tables
        collations = (tables[o.table].collations.get(o.column) for o in origins if o.table in tables)
        return Column(column.name, column.type, collation=next(filter(None, collations), ""))

    def _has_changed(self, query: CheckedQuery, terms: Terms) -> bool:
        """Tells a column that was dropped from one that the query misspells."""
        try:
            with connect(self.address, terms) as connection:
                for view in query.views:
                    fetch(connection, f"{self.binding.tables[view.rows.table].select} LIMIT 0")
        except PortalError as error:
            return isinstance(error, failures.Rejected)
        return False


def _rows_to_send(ipc: bytes) -> pa.Table:
    rows = StoredRows.of(ipc)
    if rows.nbytes > MAX_SENT_BYTES:
        message = _("The earlier result is too large to send to the database. Narrow it, or query the source tables.")
        raise EngineError("result_too_large", message)
    return rows.slice()


def _require_zone(connection: Connection, query: CheckedQuery, zone: str) -> None:
    """By a fixed offset, the instants of half the year would be an hour out."""
    if connection.knows_zone:
        return
    for read in query.lineage.columns:
        card = query.scope.dictionary.table(read.table)
        if card and (column := card.column(read.column)) and column.type == ZONED:
            message = _(
                "The database does not know the time zone %(zone)s, which it needs to read %(column)s. "
                "Its administrator can load time zones with mysql_tzinfo_to_sql."
            )
            raise EngineError("unknown_time_zone", message % {"zone": zone, "column": column.name})


def _words(query: CheckedQuery) -> frozenset[str]:
    """Among them is the name of every function that the query or its views call."""
    texts = (query.runnable, *definitions(query, lambda table: "").values())
    return frozenset(re.findall(r"\w+", " ".join(texts).lower()))
