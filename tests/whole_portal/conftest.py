import socket
from dataclasses import replace
from urllib.parse import urlsplit

import psycopg
import pytest

from portal.tenancy.endpoints import set_endpoint
from tests.fixtures.databases import connect_source
from tests.fixtures.servers import HOME
from tests.whole_portal.furnishing import MARK, furnish


@pytest.fixture
def furnished(tenant, postgres, hook):
    """With a database source and a model, both on this run's own servers."""
    made = furnish(tenant)
    postgres.run("CREATE TABLE depots AS SELECT 'N01' AS depot")
    database = connect_source(made.admin, postgres, "live")
    set_endpoint(made.admin, MARK, hook.url, "key")
    return replace(made, ids=made.ids | {"database": str(database.id)})


@pytest.fixture
def fence(monkeypatch):
    """Once called, nothing can be looked up or reached but the portal's own PostgreSQL and Redis."""
    own = {(url.hostname, url.port) for url in map(urlsplit, (HOME.database_url(), HOME.redis_url()))}

    def guard(owner, name, target_of=lambda *arguments, **options: None):
        real = getattr(owner, name)

        def guarded(*arguments, **options):
            if target_of(*arguments, **options) not in own:
                raise OSError("This test allows no connection or look-up.")
            return real(*arguments, **options)

        monkeypatch.setattr(owner, name, guarded)

    def close():
        guard(socket, "getaddrinfo", lambda host, port, *rest, **options: (host, port))
        for name in ("gethostbyname", "gethostbyname_ex", "gethostbyaddr", "getnameinfo"):
            guard(socket, name)
        for name in ("connect", "connect_ex", "sendto"):
            guard(socket.socket, name, lambda *arguments: arguments[-1])
        guard(psycopg, "connect")  # libpq opens its own sockets. The portal's pool does not use this function.

    return close
