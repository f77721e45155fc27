"""The Trino client against a scripted server, for the faults of gateways and access control."""

import json
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from analytics.engines.live.address import parse_url
from tests.analytics.engines.live.test_connection import ask, failure
from tests.fixtures.databases import HOST

STARTED = (200, {"stats": {}}, {"X-Trino-Started-Transaction-Id": "t1"})
QUEUED = (200, {"stats": {}, "nextUri": "http://elsewhere.invalid/next"}, {})
ROWS = (200, {"stats": {}, "columns": [{"name": "n", "type": "bigint"}], "data": [[7]]}, {})


def error(name, message=""):
    return 200, {"stats": {}, "error": {"errorName": name, "errorType": "USER_ERROR", "message": message}}, {}


class Scripted(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.heard.append(self.headers)
        reply = self.server.script.pop(0) if self.server.script else ROWS
        if reply:  # Otherwise the connection drops.
            status, body, headers = reply
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode() if body else b"")

    do_GET = do_DELETE = do_POST


@pytest.fixture
def server(loopback_allowed):
    with HTTPServer((HOST, 0), Scripted) as server:
        server.script, server.heard = [], []
        server.address = parse_url(f"trino://corp%5Cann@{HOST}:{server.server_port}/hive")
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def test_a_page_is_asked_for_until_it_comes(server):
    server.script = [STARTED, (503, None, {}), QUEUED, None, (200, None, {}), (502, None, {}), ROWS]
    assert ask(server.address) == [[7]]


def test_a_wait_that_is_longer_than_the_portals_patience_is_not_begun(server):
    server.script = [(429, None, {"Retry-After": "600"})]
    assert (failure(server.address).code, len(server.heard)) == ("source_unreachable", 1)


def test_what_a_gateway_or_access_control_will_not_take_is_left_out(server):
    denied = error("PERMISSION_DENIED", "Access Denied: Cannot set system session property query_max_run_time")
    server.script = [denied, STARTED, error("UNKNOWN_TRANSACTION"), ROWS]
    assert ask(server.address) == [[7]]
    assert [server.heard[-1][name] for name in ("X-Trino-Session", "X-Trino-Transaction-Id")] == [None, None]


def test_a_refusal_gives_trinos_reason_without_the_account(server):
    server.script = [error("PERMISSION_DENIED", "Access Denied: corp\\ann cannot execute query")]
    assert failure(server.address).message.endswith("Access Denied: … cannot execute query")


@pytest.mark.parametrize(
    ("login", "user", "authorization"),
    [
        ({}, "corp\\ann", None),
        ({"password": "pw"}, None, "Basic Y29ycFxhbm46cHc="),
        ({"password": "jwt", "password_is_token": True}, None, "Bearer jwt"),
    ],
)
def test_the_account_is_named_once(server, login, user, authorization):
    ask(replace(server.address, **login))
    assert (server.heard[0]["X-Trino-User"], server.heard[0]["Authorization"]) == (user, authorization)
