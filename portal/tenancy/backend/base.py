"""Django's PostgreSQL backend, telling the server the tenant with every statement."""

import select
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Self
from weakref import WeakKeyDictionary

from django.db.backends.postgresql import base, features
from psycopg import ClientCursor, OperationalError
from psycopg.pq import TransactionStatus

from portal.tenancy.backend.markers import TENANT_SETTING
from portal.tenancy.backend.schema import TenantSchemaEditor
from portal.tenancy.scope import active_tenant_id

if TYPE_CHECKING:  # The stubs leave out what Django's cursor inherits.
    Cursor = ClientCursor[Any]
else:
    Cursor = base.Cursor

TRUSTED_SECONDS = 1.0
_returned_at: WeakKeyDictionary[Any, float] = WeakKeyDictionary()


Statement = tuple[str, Sequence[Any]]


class TenantCursor(Cursor):
    held: list[Statement] = []  # Its Django connection's. The pool's own cursors have none.

    def execute(self, query: Any, params: Any = None, **options: Any) -> Self:
        is_in_transaction = self.connection.pgconn.transaction_status == TransactionStatus.INTRANS
        if active_tenant_id() is None and not (is_in_transaction or self.held):
            return super().execute(query, params, **options)
        if not isinstance(query, str):
            query = query.as_string(self.connection)
        held = self.held.copy()
        self.held.clear()
        if query.startswith("ROLLBACK"):  # A failed transaction accepts nothing else.
            return super().execute(query, params, **options)
        query = _for_tenant(query)
        if held:
            query = "; ".join([*(sql for sql, _params in held), self.mogrify(query, params).replace("%", "%%")])
            params = [value for _sql, values in held for value in values]
        super().execute(query, params, **options)
        return self.set_result(-1)


def _for_tenant(sql: str) -> str:
    """One message is one transaction, so this costs no round trip and leaves nothing on a pooled connection."""
    return f"SET LOCAL {TENANT_SETTING} = '{active_tenant_id() or ''}'; {sql}"


class DatabaseFeatures(features.DatabaseFeatures):
    # The real primary key is (id, tenant_id), so the id alone does not determine the other columns.
    allows_group_by_selected_pks = False


class DatabaseWrapper(base.DatabaseWrapper):
    SchemaEditorClass = TenantSchemaEditor
    features_class = DatabaseFeatures

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._held: list[Statement] = []

    def hold(self, sql: str, params: Sequence[Any]) -> None:
        """Within a transaction: send this write in one message with the next statement."""
        self.validate_no_broken_transaction()
        self._held.append((_for_tenant(sql), params))

    def create_cursor(self, name: Any = None) -> Any:
        cursor: Any = super().create_cursor(name)
        cursor.held = self._held
        return cursor

    def commit(self) -> None:
        if self._held:
            with self.cursor() as cursor:
                cursor.execute("SELECT")
        super().commit()

    def rollback(self) -> None:
        self._held.clear()
        super().rollback()

    def get_connection_params(self) -> dict[str, Any]:
        return super().get_connection_params() | {"cursor_factory": TenantCursor}

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        connection = super().get_new_connection(conn_params)
        try:
            if self.pool and not _was_just_in_use(connection):
                self.pool.check_connection(connection)
        except OperationalError:
            # The server has restarted. The pool's own check would back off after each dead connection.
            self.pool.putconn(connection)
            self.pool.drain()
            return super().get_new_connection(conn_params)
        return connection

    def close(self) -> None:
        self._held.clear()
        if self.connection is not None and not self.errors_occurred:
            _returned_at[self.connection] = time.monotonic()
        super().close()


def _was_just_in_use(connection: Any) -> bool:
    """Spares a turn three round trips. A server that has hung up since leaves the socket readable."""
    socket = select.poll()
    socket.register(connection.fileno(), select.POLLIN)
    return time.monotonic() - _returned_at.get(connection, 0) < TRUSTED_SECONDS and not socket.poll(0)
