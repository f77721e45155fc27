"""MySQL and MariaDB through PyMySQL. Values stay in the text that the server writes."""

import re
import socket
import ssl
import struct
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any

import pymysql
from django.utils.translation import gettext as _
from pymysql.constants import FIELD_TYPE, FLAG
from pymysql.converters import encoders
from pymysql.cursors import SSCursor

from analytics.engines.interface import EngineError
from analytics.engines.live import failures
from analytics.engines.live.address import Address, Tls
from analytics.engines.live.casts import decimal_type
from analytics.engines.live.connection import (
    APPLICATION,
    CANCEL_SECONDS,
    CONNECT_SECONDS,
    LOCK_SECONDS,
    Column,
    Line,
    Stream,
    Terms,
    require_version,
)
from analytics.sql.syntax import quoted

BINARY_CHARSET = 63
WHOLE = {
    FIELD_TYPE.TINY: "TINYINT",
    FIELD_TYPE.SHORT: "SMALLINT",
    FIELD_TYPE.INT24: "INTEGER",
    FIELD_TYPE.LONG: "INTEGER",
    FIELD_TYPE.LONGLONG: "BIGINT",
}
TYPES = {
    FIELD_TYPE.YEAR: "SMALLINT",
    FIELD_TYPE.FLOAT: "FLOAT",
    FIELD_TYPE.DOUBLE: "DOUBLE",
    FIELD_TYPE.TIME: "TIME",
    FIELD_TYPE.DATE: "DATE",
    FIELD_TYPE.DATETIME: "TIMESTAMP",
    FIELD_TYPE.TIMESTAMP: "TIMESTAMP WITH TIME ZONE",
    FIELD_TYPE.JSON: "JSON",
    FIELD_TYPE.NULL: "VARCHAR",
}
SETTINGS = (
    # Under other modes, the server and the guard would disagree on quotes and backslashes.
    "sql_mode = 'ONLY_FULL_GROUP_BY'",
    # The defaults cut a quotient at 4 places, and GROUP_CONCAT at 1,024 bytes.
    "div_precision_increment = 30",
    "group_concat_max_len = 33554432",
    "sql_select_limit = 18446744073709551615",
    "net_write_timeout = 600",
    f"lock_wait_timeout = {LOCK_SECONDS}",
)
POWERS = re.compile(r"GRANT [^`]*\b(ALL PRIVILEGES|SUPER|FILE|CREATE USER|SHUTDOWN)\b[^`]* ON \*\.\* TO ")
READER = """\
CREATE USER 'analytics_reader'@'%' IDENTIFIED BY 'choose one';
GRANT SELECT ON {database}.* TO 'analytics_reader'@'%';"""
CAUSES = {
    **dict.fromkeys((1045, 1129, 1130, 1698, 1820, 1862, 3118, 4151), failures.login_refused),
    **dict.fromkeys((1044, 1049), failures.unknown_database),
    **dict.fromkeys((1037, 1038, 1040, 1203, 1226), failures.overloaded),
    **dict.fromkeys((1142, 1143, 1146, 1356), failures.table_gone),
    **dict.fromkeys((1317, 1969, 3024), failures.stopped),
    **dict.fromkeys((1053, 1927, 4031), failures.connection_lost),
    **dict.fromkeys((2026, 3159), failures.tls_failed),
    1205: failures.table_locked,
}
UNKNOWN_COLUMN = 1054
UNKNOWN_FUNCTION = (1044, 1305, 1370)
ACCOUNT = re.compile(r"'[^']*'@'[^']*'")
CLIENT_ERRORS = range(2000, 3000)


class Driver:
    def __init__(self, address: Address, terms: Terms) -> None:
        self.knows_zone = True
        self._address, self._terms = address, terms
        self._line: Line | None = None
        self._cursor: SSCursor | None = None  # While a statement runs.
        self._ending = threading.Lock()

    def open(self, ip: str) -> None:
        self._ip, self._server = ip, self._unconnected(CONNECT_SECONDS)
        with _translated(logging_in=True):
            plain = socket.create_connection((ip, self._address.port), min(CONNECT_SECONDS, self._terms.seconds))
            plain.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._line = Line(plain.fileno())
            self._server.connect(plain)
        self._server._read_timeout = None  # From here on, the time limit of the work applies.
        described = self._server.get_server_info().removeprefix("5.5.5-")  # MariaDB's disguise for old clients.
        is_mariadb = "MariaDB" in described
        version = tuple(map(int, re.findall(r"\d+", described)[:2]))
        require_version("MariaDB" if is_mariadb else "MySQL", version, self._terms)
        # Servers that speak MySQL's protocol list grants in other shapes.
        if any(POWERS.match(cell or "") for row in list(self.stream("SHOW GRANTS").rows) for cell in row):
            raise failures.superuser(READER.format(database=quoted(self._address.database, "mysql")))
        seconds = self._terms.seconds + 0.001
        limit = f"max_statement_time = {seconds:.3f}" if is_mariadb else f"max_execution_time = {seconds * 1000:.0f}"
        self._command(f"SET {', '.join(SETTINGS)}, {limit}")
        self._set_zone()
        self._command("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        self._command("START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY")

    def _unconnected(self, seconds: float) -> pymysql.Connection:
        address = self._address
        server = pymysql.Connection(
            host=address.host,
            user=address.user,
            password=address.password.encode(),
            # The guard allows functions by name, and a stored function of the database could have that name.
            database="information_schema" if self._terms.is_confined else address.database,
            charset="utf8mb4",
            conv=encoders,
            ssl=_tls_context(address.tls) if address.tls in (Tls.REQUIRE, Tls.VERIFY) else None,
            ssl_disabled=address.tls in (Tls.DISABLE, Tls.PREFER),
            autocommit=None,
            read_timeout=seconds,
            program_name=APPLICATION,
            defer_connect=True,
        )
        if address.tls == Tls.PREFER:  # Left to itself, PyMySQL would load every trusted certificate each time.
            server.ssl, server.ctx = True, _tls_context(address.tls)
        return server

    def _set_zone(self) -> None:
        """Many servers lack the tables of named zones. An offset does as well where clocks never change."""
        now = self._terms.now
        try:
            self._command("SET time_zone = %s", self._terms.zone)
        except failures.Rejected:
            offset = now.strftime("%z")
            self._command("SET time_zone = %s", f"{offset[:3]}:{offset[3:5]}")
            self.knows_zone = len({now.replace(month=month, day=1).utcoffset() for month in range(1, 13)}) == 1

    def _command(self, sql: str, *parameters: str) -> None:
        with _translated(), self._server.cursor() as cursor:
            cursor.execute(sql, parameters or None)

    def stream(self, sql: str, parameters: Sequence[Any] = (), *, bulk: bool = False) -> Stream:
        # The connection does not ask for multiple statements, so the server takes only one.
        cursor = self._cursor = self._server.cursor(SSCursor)
        with self._reading():
            cursor.execute(sql)
        return Stream([_column_of(field) for field in cursor._result.fields], self._rows(cursor))

    def _rows(self, cursor: SSCursor) -> Iterator[Sequence[Any]]:
        with self._reading():
            yield from cursor.fetchall_unbuffered()
        self._cursor = None

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            with _translated():
                yield
        except failures.Rejected:
            self._cursor = None
            raise

    def abort(self) -> None:
        with self._ending:
            if self._line:
                self._line.cut()

    def close(self) -> None:
        with self._ending:
            line, self._line = self._line, None
        if line:
            if self._cursor:
                self._kill()
            if self._server._result:
                self._server._result.unbuffered_active = False  # Or PyMySQL would read the remaining rows.
            with suppress(pymysql.Error):
                self._server.close()
            line.cut()

    def _kill(self) -> None:
        """MySQL goes on with a query whose client has left."""
        with suppress(pymysql.Error, OSError), self._unconnected(CANCEL_SECONDS) as other:
            other.connect(socket.create_connection((self._ip, self._address.port), CANCEL_SECONDS))
            other.query(f"KILL {self._server.thread_id():d}")


def _column_of(field: Any) -> Column:
    kind, unsigned = field.type_code, bool(field.flags & FLAG.UNSIGNED)
    if kind in WHOLE:
        return Column(field.name, "U" * unsigned + WHOLE[kind])
    if kind in (FIELD_TYPE.DECIMAL, FIELD_TYPE.NEWDECIMAL):
        digits = field.length - bool(field.scale) - (not unsigned)  # The length counts a point and a sign.
        return Column(field.name, decimal_type(digits, field.scale))
    if kind in TYPES:
        return Column(field.name, TYPES[kind])
    return Column(field.name, "BLOB", bytes.hex) if field.charsetnr == BINARY_CHARSET else Column(field.name, "VARCHAR")


@cache
def _tls_context(mode: Tls) -> ssl.SSLContext:
    context = ssl.create_default_context()
    if mode != Tls.VERIFY:
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context


@contextmanager
def _translated(*, logging_in: bool = False) -> Iterator[None]:
    broken = failures.unreachable if logging_in else failures.connection_lost
    try:
        yield
    except pymysql.Error as error:
        code = error.args[0] if error.args and isinstance(error.args[0], int) else CLIENT_ERRORS[0]
        if isinstance(getattr(error, "original_exception", None), ssl.SSLError):
            raise failures.tls_failed() from None
        if logging_in or code in CLIENT_ERRORS:
            raise CAUSES.get(code, broken)() from None
        raise _failure(code, str(error.args[-1]), error.sqlstate or "") from None
    except (OSError, ValueError, IndexError, struct.error):  # PyMySQL trips over a server of another kind.
        raise broken() from None


def _failure(code: int, reason: str, state: str) -> EngineError:
    if code in UNKNOWN_FUNCTION and "information_schema" in reason:
        reason = _("it calls a function that this database does not have built in.")
    elif code in CAUSES:
        return CAUSES[code]()
    reason = ACCOUNT.sub("…", reason)
    return failures.Rejected(reason, names_missing=code == UNKNOWN_COLUMN, from_rows=not state.startswith("42"))
