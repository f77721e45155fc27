"""What holds even for SQL that the guard would have refused, and for servers that misbehave."""

import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace

import pytest
from django.conf import settings as portal_settings

from analytics import engines
from analytics.engines.live import engine
from analytics.engines.live.address import Tls, parse_url
from analytics.engines.live.connection import OLDEST, Terms, connect, fetch
from analytics.sources.databases.connections import create_database_source
from portal.errors import PortalError
from portal.launcher.processes import wait_for
from portal.launcher.servers import free_port
from tests.analytics.engines.test_conformance import ENDLESS
from tests.fixtures.databases import HOST, PASSWORD, connect_source
from tests.fixtures.sources import finish_import

DIALECTS = ["postgres", "mysql", "trino"]
RUNNING = {
    "postgres": "SELECT 1 FROM pg_stat_activity WHERE state = 'active' AND query LIKE 'WITH%items%'",
    "mysql": "SELECT 1 FROM information_schema.processlist WHERE info LIKE 'WITH%items%'",
}


def ask(address, sql="SELECT 1", seconds=20):
    with connect(address, Terms(seconds)) as connection:
        return fetch(connection, sql)


def failure(address, *args, **options):
    with pytest.raises(PortalError) as caught:
        ask(address, *args, **options)
    return caught.value


@contextmanager
def listener(greeting=None):
    """A port that takes connections, and says nothing or only `greeting`."""
    with socket.create_server((HOST, 0)) as server:

        def greet():
            with server.accept()[0] as client:
                client.sendall(greeting)

        if greeting:
            threading.Thread(target=greet, daemon=True).start()
        yield server.getsockname()[1]


@pytest.mark.parametrize("sql", ["INSERT INTO t VALUES (1)", "SELECT 1; COMMIT; INSERT INTO t VALUES (1)"])
def test_an_account_that_may_write_does_not(database, sql):
    database.run(f"CREATE TABLE t (n int); GRANT INSERT ON t TO {database.name}")
    assert failure(parse_url(database.url), sql).code == "source_rejected"
    assert database.run("SELECT COUNT(*) FROM t") == [(0,)]


def test_a_superuser_is_given_statements_that_make_a_working_account(database):
    database.run("CREATE TABLE t (n int); INSERT INTO t VALUES (7)")
    error = failure(parse_url(database.owner_url))
    assert error.code == "superuser_account"
    database.run(error.message.partition("\n")[2])
    reader = replace(parse_url(database.url), user="analytics_reader", password="choose one")
    assert ask(reader, "SELECT n FROM t") == [("7",)]


def test_an_account_that_later_may_read_files_is_refused(database):
    address = parse_url(database.url)
    assert ask(address) == [("1",)]
    power = {"postgres": "pg_read_server_files", "mysql": "FILE ON *.*"}[database.dialect]
    database.run(f"GRANT {power} TO {database.name}")
    assert failure(address).code == "superuser_account"


def test_the_portals_own_database_is_no_source(db, loopback_allowed):
    own = portal_settings.DATABASES["default"]
    url = f"postgresql://{own['USER']}:{own['PASSWORD']}@{HOST}:{own['PORT']}/{own['NAME']}"
    assert failure(parse_url(url)).code == "own_database"


def test_the_operators_password_is_not_offered(postgres, monkeypatch, tmp_path):
    (passwords := tmp_path / "pgpass").write_text(f"*:*:*:*:{PASSWORD}\n")
    passwords.chmod(0o600)
    monkeypatch.setenv("PGPASSFILE", str(passwords))
    monkeypatch.setenv("PGPASSWORD", PASSWORD)
    assert failure(replace(parse_url(postgres.url), password="")).code == "source_login_refused"


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"password": "wrong-guess"}, "source_login_refused"),
        ({"database": "elsewhere"}, "unknown_database"),
        ({"tls": Tls.VERIFY}, "source_tls_failed"),
    ],
)
def test_a_failed_login_names_the_cause_and_no_credentials(database, change, code):
    address = replace(parse_url(database.url), **change)
    error = failure(address)
    assert error.code == code
    assert address.user not in error.message
    assert address.password not in error.message


def test_tls_is_used_where_the_server_offers_it(mysql):
    address, cipher = parse_url(mysql.url), "SHOW STATUS LIKE 'Ssl_cipher'"
    used = {
        mode: bool(ask(replace(address, tls=mode), cipher)[0][1]) for mode in (Tls.PREFER, Tls.REQUIRE, Tls.DISABLE)
    }
    assert used == {Tls.PREFER: True, Tls.REQUIRE: True, Tls.DISABLE: False}


def test_every_query_checks_the_target(postgres_shop, settings):
    assert postgres_shop.rows("SELECT 1") == [[1]]
    settings.PORTAL_ALLOWED_TARGETS = []
    with pytest.raises(engines.EngineError, match="PORTAL_ALLOWED_TARGETS"):
        postgres_shop.run("SELECT 1")


@pytest.mark.parametrize("dialect", DIALECTS)
def test_a_dead_or_foreign_server_is_unreachable(dialect, loopback_allowed):
    assert failure(parse_url(f"{dialect}://ann@{HOST}:{free_port()}/shop")).code == "source_unreachable"
    with listener(b"220 mail, not a database\r\n") as port:
        error = failure(parse_url(f"{dialect}://ann@{HOST}:{port}/shop"))
    assert (error.code, "mail" in error.message) == ("source_unreachable", False)


@pytest.mark.parametrize("dialect", DIALECTS)
def test_a_silent_server_meets_the_time_limit(dialect, loopback_allowed):
    with listener() as port:
        assert failure(parse_url(f"{dialect}://ann@{HOST}:{port}/shop"), seconds=0.3).code == "timeout"


def test_a_source_that_hangs_holds_up_no_other(mysql_shop, postgres_shop):
    done = threading.Event()
    with listener() as port, ThreadPoolExecutor(12) as threads:
        mysql_shop.engine = replace(mysql_shop.engine, address=replace(mysql_shop.engine.address, port=port))
        hung = [threads.submit(mysql_shop.run, "SELECT 1", cancelled=done.is_set) for _ in range(12)]
        assert wait_for(lambda: engine.SLOTS._waiting, 10)
        assert postgres_shop.rows("SELECT COUNT(*) FROM orders") == [[60]]
        assert not any(query.done() for query in hung)
        done.set()
    assert {query.exception().code for query in hung} == {"cancelled"}


@pytest.mark.parametrize("dialect", RUNNING)
def test_a_cancelled_query_stops_on_the_server_too(request, dialect):
    analysis, server = request.getfixturevalue(f"{dialect}_shop"), request.getfixturevalue(f"{dialect}_host")
    started = time.monotonic()
    with pytest.raises(engines.EngineError, match="cancelled"):
        analysis.run(ENDLESS, cancelled=lambda: time.monotonic() > started + 0.3 and server.run(RUNNING[dialect]))
    assert wait_for(lambda: not server.run(RUNNING[dialect]), 10)


def test_a_huge_row_is_refused(postgres_shop):
    with pytest.raises(engines.EngineError, match="row is larger"):
        postgres_shop.run("SELECT REPEAT('x', 40000000) FROM orders")


def test_a_server_too_old_for_queries_is_refused_live_but_can_be_extracted(tenant_admin, database, monkeypatch):
    database.run("CREATE TABLE t (n int)")
    for server in ("PostgreSQL", "MySQL"):
        monkeypatch.setitem(OLDEST, server, ((1,), (99,)))
    connect_source(tenant_admin, database, "extract")
    live = create_database_source(tenant_admin, "Live", database.url, "live")
    assert "needs 99 or newer" in finish_import(live).error
