"""PostgreSQL through psycopg. Values stay in the text that the server writes."""

import json
import os
import select
import ssl
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import Any

import psycopg
from django.utils.translation import gettext as _
from psycopg.adapt import AdaptersMap
from psycopg.pq.abc import PGresult
from psycopg.types.string import TextLoader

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
from portal.catalog.models import DataVersion

BULK_ROWS = 500
COPY_BLOCK_BYTES = 2 << 20
TYPES = {
    "bool": "BOOLEAN",
    "bytea": "BLOB",
    "date": "DATE",
    "float4": "FLOAT",
    "float8": "DOUBLE",
    "int2": "SMALLINT",
    "int4": "INTEGER",
    "int8": "BIGINT",
    "interval": "INTERVAL",
    "json": "JSON",
    "jsonb": "JSON",
    "time": "TIME",
    "timestamp": "TIMESTAMP",
    "timestamptz": "TIMESTAMP WITH TIME ZONE",
    "uuid": "UUID",
}
LIST_ELEMENTS = {"bool", "date", "float4", "float8", "int2", "int4", "int8", "timestamp", "timestamptz", "uuid"}
TO_TEXT = {
    "bpchar": lambda text: text.rstrip(" "),  # PostgreSQL itself ignores the padding.
    "bytea": lambda text: text.removeprefix("\\x"),
    "interval": lambda text: text.replace("+", ""),
}
# Left alone, libpq would offer a tenant's server the operator's password file, certificate and Kerberos ticket.
NO_FILE = f"{os.devnull}/none"
ISOLATED = {
    "passfile": NO_FILE,
    "sslcertmode": "disable",
    "gssencmode": "disable",
    "require_auth": "none,password,md5,scram-sha-256",
    "options": "",
    "keepalives_idle": "30",
    "target_session_attrs": "any",
}
SETTINGS = {
    "standard_conforming_strings": "on",  # Or the server and the guard would disagree on where a string ends.
    "DateStyle": "ISO",
    "IntervalStyle": "postgres",
    "bytea_output": "hex",
    "extra_float_digits": "3",
    "idle_in_transaction_session_timeout": "10min",
    "lock_timeout": f"{LOCK_SECONDS}s",
}
PREPARE = """
SELECT EXISTS (
         SELECT FROM pg_catalog.pg_roles WHERE pg_catalog.pg_has_role(oid, 'MEMBER') AND (rolsuper OR rolname IN
           ('pg_read_server_files', 'pg_write_server_files', 'pg_execute_server_program'))),
       EXISTS (SELECT FROM pg_catalog.pg_class WHERE relname = $1 AND relforcerowsecurity),
       (SELECT count(pg_catalog.set_config(key, value, true)) FROM pg_catalog.json_each_text($2::json))
"""
# Without its schema on the path, citext compares as plain text. That schema may also hold someone's own
# function or operator, which could stand in for a built-in one.
CITEXT_SCHEMA = """
SELECT pg_catalog.quote_ident(n.nspname), EXISTS (
         SELECT FROM (
           SELECT tableoid, oid FROM pg_catalog.pg_operator WHERE oprnamespace = n.oid UNION ALL
           SELECT tableoid, oid FROM pg_catalog.pg_proc WHERE pronamespace = n.oid AND proname = ANY($1::name[])
         ) o WHERE NOT EXISTS (
           SELECT FROM pg_catalog.pg_depend d WHERE d.classid = o.tableoid AND d.objid = o.oid AND d.deptype = 'e'))
FROM pg_catalog.pg_extension e JOIN pg_catalog.pg_namespace n ON n.oid = e.extnamespace
WHERE e.extname = 'citext' AND pg_catalog.has_schema_privilege(n.oid, 'USAGE')
"""
READER = """\
CREATE ROLE analytics_reader LOGIN PASSWORD 'choose one';
GRANT CONNECT ON DATABASE {database} TO analytics_reader;
GRANT USAGE ON SCHEMA {schema} TO analytics_reader;
GRANT SELECT ON ALL TABLES IN SCHEMA {schema} TO analytics_reader;
ALTER DEFAULT PRIVILEGES IN SCHEMA {schema} GRANT SELECT ON TABLES TO analytics_reader;"""

AS_TEXT = AdaptersMap(psycopg.adapters)
for _known in AS_TEXT.types:
    AS_TEXT.register_loader(_known.oid, TextLoader)


def column_of(name: str, oid: int, modifier: int) -> Column:
    known = AS_TEXT.types.get(oid)
    if known is None:
        return Column(name, "VARCHAR")
    if oid != known.oid:
        element = TYPES[known.name] if known.name in LIST_ELEMENTS else "VARCHAR"
        return Column(name, f"{element}[]", lambda items: json.dumps(items, ensure_ascii=False))
    if known.name == "numeric":
        return Column(name, decimal_type(known.get_precision(modifier), known.get_scale(modifier)))
    return Column(name, TYPES.get(known.name, "VARCHAR"), TO_TEXT.get(known.name))


class Driver:
    knows_zone = True

    def __init__(self, address: Address, terms: Terms) -> None:
        self._address, self._terms = address, terms
        self._line: Line | None = None
        self._working = False
        self._ending = threading.Lock()

    def open(self, ip: str) -> None:
        address = self._address
        try:
            self._server = psycopg.connect(
                host=address.host,
                hostaddr=ip,
                port=address.port,
                dbname=address.database,
                user=address.user,
                password=address.password,
                sslmode=address.tls.value,
                sslrootcert=(ssl.get_default_verify_paths().cafile or "system")
                if address.tls == Tls.VERIFY
                else NO_FILE,
                connect_timeout=int(min(CONNECT_SECONDS, self._terms.seconds + 1)),
                client_encoding="utf8",
                application_name=APPLICATION,
                context=AS_TEXT,
                cursor_factory=psycopg.RawCursor,
                prepare_threshold=None,
                **ISOLATED,  # type: ignore[arg-type]
            )
        except psycopg.Error as error:
            raise _not_connected(str(error)) from None
        self._line = Line(self._server.fileno())
        require_version("PostgreSQL", (self._server.info.server_version // 10_000,), self._terms)
        self._server.read_only, self._server.isolation_level = True, psycopg.IsolationLevel.REPEATABLE_READ
        self._prepare()

    def _prepare(self) -> None:
        limit = int(self._terms.seconds * 1000) + 1
        settings = SETTINGS | {"TimeZone": self._terms.zone, "statement_timeout": str(limit)}
        if self._terms.is_confined:  # The guard allows functions by name, and anyone's could have that name.
            settings["search_path"] = "pg_catalog"
        [(is_powerful, is_portal, _count)] = self.stream(
            PREPARE, [DataVersion._meta.db_table, json.dumps(settings)]
        ).rows
        if is_portal == "t":
            raise EngineError("own_database", _("This is the portal's own database, which can never be a source."))
        if is_powerful == "t":
            database, schema = self._address.database, self._address.schema or "public"
            names = {"database": quoted(database, "postgres"), "schema": quoted(schema, "postgres")}
            raise failures.superuser(READER.format(**names))
        if self._terms.is_confined:
            self._admit_citext()

    def _admit_citext(self) -> None:
        found = list(self.stream(CITEXT_SCHEMA, [sorted(self._terms.words)]).rows)
        if found and found[0][1] == "f":
            list(self.stream("SELECT set_config('search_path', $1, true)", [f"pg_catalog, {found[0][0]}"]).rows)
        elif self._terms.needs_citext:
            message = _(
                "A citext column cannot be compared safely here. The account must be able to use the extension's "
                "schema, and that must hold no operator, nor function of a name in this query, of the database's own."
            )
            raise EngineError("citext_unavailable", message)

    def stream(self, sql: str, parameters: Sequence[Any] = (), *, bulk: bool = False) -> Stream:
        cursor = self._server.cursor()
        # `stream` uses the extended protocol, which takes one statement only. Unlike a named cursor, it
        # leaves the server free to plan in parallel.
        rows = self._read(cursor.stream(sql.encode(), parameters or None, size=BULK_ROWS if bulk else 1))
        first = list(islice(rows, 1))
        shape = cursor.pgresult if first and cursor.pgresult else self._describe()
        names = ((shape.fname(n) or b"").decode() for n in range(shape.nfields))
        columns = [column_of(name, shape.ftype(n), shape.fmod(n)) for n, name in enumerate(names)]
        return Stream(columns, chain(first, rows))

    def copy(self, sql: str, columns: Sequence[Column]) -> Stream:
        """For the portal's own SELECT, whose columns are known."""
        return Stream(columns, iter(()), self._read(self._csv_blocks(sql)))

    def _csv_blocks(self, sql: str) -> Iterator[bytearray]:
        """Straight from libpq, since psycopg's own loop costs more for each row than the server does."""
        libpq, block, arrivals = self._server.pgconn, bytearray(), select.poll()
        arrivals.register(libpq.socket, select.POLLIN)
        outcome: PGresult | None = libpq.exec_(f"COPY ({sql}) TO STDOUT (FORMAT csv)".encode())
        if outcome and outcome.status == psycopg.pq.ExecStatus.COPY_OUT:
            while (line := libpq.get_copy_data(1))[0] >= 0:
                block += line[1]
                if not line[0]:
                    arrivals.poll()
                    libpq.consume_input()
                elif len(block) > COPY_BLOCK_BYTES:
                    yield block
                    block = bytearray()
            outcome, _end = libpq.get_result(), libpq.get_result()
        if outcome and outcome.status != psycopg.pq.ExecStatus.COMMAND_OK:
            raise psycopg.errors.error_from_result(outcome)
        if block:
            yield block

    def _read(self, rows: Iterator[Any]) -> Iterator[Any]:
        self._working = True
        try:
            yield from rows
        except psycopg.Error as error:
            self._working = error.sqlstate is None
            raise _failure(error) from None
        self._working = False

    def _describe(self) -> PGresult:
        """A statement that gave no rows has not told its columns."""
        shape = self._server.pgconn.describe_prepared(b"")
        if shape.status != psycopg.pq.ExecStatus.COMMAND_OK:
            raise failures.connection_lost()
        return shape

    def abort(self) -> None:
        with self._ending:
            if self._line:
                self._cancel()
                self._line.cut()

    def close(self) -> None:
        with self._ending:
            if line := self._line:
                self._cancel()
                self._line = None
                self._server.close()
                line.cut()

    def _cancel(self) -> None:
        if self._working:
            self._working = False
            with suppress(psycopg.Error):
                self._server.cancel_safe(timeout=CANCEL_SECONDS)


def _not_connected(text: str) -> EngineError:
    """libpq gives no code before a login has succeeded."""
    causes = {
        "too many": failures.overloaded,
        "connection slots": failures.overloaded,
        "permission denied for database": failures.unknown_database,
        "FATAL:  database ": failures.unknown_database,
        "FATAL": failures.login_refused,
        "password": failures.login_refused,
        "authentication": failures.login_refused,
        "SSL": failures.tls_failed,
        "certificate": failures.tls_failed,
    }
    if "the database system is" in text or "SSL negotiation" in text:  # Starting, stopping, or not PostgreSQL.
        return failures.unreachable()
    return next((cause for words, cause in causes.items() if words in text), failures.unreachable)()


def _failure(error: psycopg.Error) -> EngineError:
    code = error.sqlstate or "08"
    causes = {
        "57014": failures.stopped,
        "55P03": failures.table_locked,
        "42501": failures.table_gone,
        "3F000": failures.table_gone,
        "53": failures.overloaded,
        "08": failures.connection_lost,
        "57": failures.connection_lost,
    }
    if cause := causes.get(code) or causes.get(code[:2]):
        return cause()
    reason = " ".join(filter(None, [f"{error.diag.message_primary}.", error.diag.message_hint]))
    return failures.Rejected(reason, names_missing=code in ("42P01", "42703"), from_rows=not code.startswith("42"))
