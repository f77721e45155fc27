"""Trino through its client REST API, over the transport that checks the target of every request."""

import base64
import json
import re
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from itertools import chain, islice
from typing import Any
from urllib.parse import quote

import httpx2
from django.utils.translation import gettext as _

from analytics.engines.interface import EngineError
from analytics.engines.live import failures
from analytics.engines.live.address import Address, Tls
from analytics.engines.live.casts import decimal_type
from analytics.engines.live.connection import APPLICATION, CANCEL_SECONDS, CONNECT_SECONDS, Column, Stream, Terms
from portal.errors import PortalError
from portal.tenancy.targets import CheckedTransport

MAX_PAGE_BYTES = 256 << 20
MAX_ROLLBACK_PAGES = 10
RETRY_STATUSES = (429, 502, 503, 504)  # The protocol asks for these to be tried again.
RETRY_SECONDS = 30  # For one request.
FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 0.05, 2.0
TRANSACTION, SESSION = "X-Trino-Transaction-Id", "X-Trino-Session"
SAME_NAME = {"bigint", "boolean", "date", "double", "integer", "json", "smallint", "time", "tinyint", "uuid"}
TYPES = {name: name.upper() for name in SAME_NAME} | {
    "real": "FLOAT",
    "timestamp": "TIMESTAMP",
    "timestamp with time zone": "TIMESTAMP WITH TIME ZONE",
    "varbinary": "BLOB",
    "interval day to second": "INTERVAL",
    "interval year to month": "INTERVAL",
}
LIST_ELEMENTS = {"bigint", "boolean", "date", "double", "integer", "real", "smallint", "tinyint", "uuid"}
TO_TEXT = {
    "char": lambda text: text.rstrip(" "),
    "varbinary": lambda text: base64.b64decode(text).hex(),
    "timestamp with time zone": lambda text: re.sub(r" (?=[+-])", "", text),
    "interval day to second": lambda text: re.sub(r"(-?)(\d+) ", r"\1\2 days \1", text),
    "interval year to month": lambda text: re.sub(r"(-?)(\d+)-(\d+)", r"\1\2 years \1\3 months", text),
}
CAUSES = {
    "CATALOG_NOT_FOUND": failures.unknown_database,
    "SCHEMA_NOT_FOUND": failures.table_gone,
    "TABLE_NOT_FOUND": failures.table_gone,
    "EXCEEDED_TIME_LIMIT": failures.stopped,
    "ADMINISTRATIVELY_KILLED": failures.stopped,
    "SERVER_STARTING_UP": failures.unreachable,
    "INSUFFICIENT_RESOURCES": failures.overloaded,
}


def column_of(name: str, declared: str) -> Column:
    declared = declared.lower()
    if size := re.fullmatch(r"decimal\((\d+), ?(\d+)\)", declared):
        return Column(name, decimal_type(int(size[1]), int(size[2])))
    if re.fullmatch(r"timestamp\((7|8|9)\)", declared):
        return Column(name, "TIMESTAMP_NS")
    kind = re.sub(r"\(\d+\)", "", declared)
    if element := re.fullmatch(r"array\((\w+)\)", kind):
        return Column(name, (TYPES[element[1]] if element[1] in LIST_ELEMENTS else "VARCHAR") + "[]", _text)
    if kind.startswith(("array", "map", "row")):
        return Column(name, "JSON", _text)
    return Column(name, TYPES.get(kind, "VARCHAR"), TO_TEXT.get(kind, _text))


def _text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, separators=(",", ":"))


class _Unwanted(EngineError):
    """The server will not take a header that the portal can do without."""

    def __init__(self, header: str) -> None:
        lost = failures.connection_lost()
        super().__init__(lost.code, lost.message)
        self.header = header


class Driver:
    knows_zone = True

    def __init__(self, address: Address, terms: Terms) -> None:
        self._next: str | None = None  # Where the running statement's next page is.
        self._aborted = threading.Event()
        self._patience: float = RETRY_SECONDS
        self._user = address.user
        self._http = httpx2.Client(
            base_url=httpx2.URL(
                scheme="http" if address.tls == Tls.DISABLE else "https", host=address.host, port=address.port
            ),
            transport=CheckedTransport(verify=address.tls == Tls.VERIFY),
            timeout=min(CONNECT_SECONDS, terms.seconds + CANCEL_SECONDS),
            trust_env=False,
            headers={
                **_identity(address),
                "X-Trino-Catalog": quote(address.database),
                "X-Trino-Source": APPLICATION,
                "X-Trino-Time-Zone": terms.zone,
                "X-Trino-Client-Capabilities": "PARAMETRIC_DATETIME",
                SESSION: f"query_max_run_time={terms.seconds + 1:.0f}s",
                TRANSACTION: "NONE",
            },
        )

    def open(self, ip: str) -> None:
        list(self.stream("START TRANSACTION READ ONLY").rows)

    def stream(self, sql: str, parameters: Sequence[Any] = (), *, bulk: bool = False) -> Stream:
        pages = self._pages(sql)
        try:
            first: dict[str, Any] = next((page for page in pages if "columns" in page), {"columns": []})
        except _Unwanted as unwanted:
            del self._http.headers[unwanted.header]
            return self.stream(sql)
        rows = chain.from_iterable(page.get("data", ()) for page in chain([first], pages))
        return Stream([column_of(column["name"], column["type"]) for column in first["columns"]], rows)

    def _pages(self, sql: str) -> Iterator[dict[str, Any]]:
        page = self._page("POST", "/v1/statement", sql.encode())
        while True:
            # Only the path is followed, so that the account's password goes to no other host.
            self._next = httpx2.URL(page["nextUri"]).raw_path.decode() if "nextUri" in page else None
            if "error" in page:
                header = _header_at_fault(page["error"])
                raise _Unwanted(header) if header in self._http.headers else _failure(page["error"], self._user)
            yield page
            if not self._next:
                return
            page = self._page("GET", self._next)

    def _page(self, method: str, path: str, content: bytes | None = None) -> dict[str, Any]:
        """A page can be asked for again after any fault, but a statement only if the server turned it away."""
        pause, deadline = FIRST_PAUSE_SECONDS, time.monotonic() + self._patience
        while True:
            asked = ""
            try:
                with self._http.stream(method, path, content=content) as response:
                    if response.status_code not in RETRY_STATUSES:
                        return self._read(response)
                    asked = response.headers.get("Retry-After", "")
            except (httpx2.HTTPError, ValueError) as error:
                if "SSL" in str(error):
                    raise failures.tls_failed() from None
                if method != "GET" or isinstance(error, httpx2.HTTPStatusError):
                    break
            pause = float(asked) if asked.isdecimal() and int(asked) else min(2 * pause, LONGEST_PAUSE_SECONDS)
            if time.monotonic() + pause > deadline or self._aborted.wait(pause):
                break
        raise failures.connection_lost() if self._next else failures.unreachable()

    def _read(self, response: httpx2.Response) -> dict[str, Any]:
        if response.status_code in (401, 403):
            raise failures.login_refused()
        if transaction := response.raise_for_status().headers.get("X-Trino-Started-Transaction-Id"):
            self._http.headers[TRANSACTION] = transaction
        body = bytearray()
        for chunk in response.iter_bytes():
            body += chunk
            if self._aborted.is_set() or len(body) > MAX_PAGE_BYTES:
                raise failures.connection_lost()
        page = json.loads(body)
        if not isinstance(page, dict) or "stats" not in page:
            raise failures.unreachable()
        return page

    def abort(self) -> None:
        self._aborted.set()  # Trino answers each request within about a second, rows or no rows.

    def close(self) -> None:
        self._aborted, self._patience = threading.Event(), 0
        self._http.timeout = httpx2.Timeout(CANCEL_SECONDS)
        with closing(self._http), suppress(httpx2.HTTPError, PortalError):
            if self._next:
                self._http.delete(self._next)
            if self._http.headers.get(TRANSACTION, "NONE") != "NONE":
                list(islice(self._pages("ROLLBACK"), MAX_ROLLBACK_PAGES))


def _identity(address: Address) -> dict[str, Any]:
    """Beside a password, Trino would take a name that differs from the one it maps for impersonation."""
    if not address.password:
        return {"X-Trino-User": address.user.encode()}
    if address.password_is_token:
        return {"Authorization": f"Bearer {address.password}".encode()}
    return {"Authorization": b"Basic " + base64.b64encode(f"{address.user}:{address.password}".encode())}


def _header_at_fault(error: dict[str, Any]) -> str:
    if error.get("errorName") == "UNKNOWN_TRANSACTION":  # A gateway sends each statement to any of its clusters.
        return TRANSACTION
    # Without its time limit there, the portal's own still stops the query.
    is_denied = error.get("errorName") == "PERMISSION_DENIED" and "session property" in error.get("message", "")
    return SESSION if is_denied else ""


def _failure(error: dict[str, Any], user: str) -> EngineError:
    name = error.get("errorName", "")
    if name == "PERMISSION_DENIED":
        reason = error.get("message", name).replace(user, "…")[: failures.MAX_REASON_LENGTH]
        return EngineError("data_unavailable", _("Trino refused the account: %(reason)s") % {"reason": reason})
    if cause := CAUSES.get(name) or CAUSES.get(error.get("errorType", "")):
        return cause()
    if name == "QUERY_TEXT_TOO_LARGE":
        message = _("The earlier result is too large to send to Trino. Narrow it, or query the source tables.")
        return EngineError("result_too_large", message)
    if error.get("errorType") != "USER_ERROR":  # Its text may describe the systems behind Trino.
        return EngineError(
            "engine_failed", _("Trino failed with %(name)s. Its own log has the details.") % {"name": name}
        )
    reason = re.sub(r"^line \d+:\d+: ", "", error.get("message", name))
    return failures.Rejected(reason, names_missing=name == "COLUMN_NOT_FOUND", from_rows="errorLocation" not in error)
