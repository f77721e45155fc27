"""Who runs a home's embedded servers: `portal up`, or else one command for as long as it needs them."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from portal.errors import PortalError
from portal.home import Home
from portal.launcher import servers
from portal.launcher.locks import POLL_SECONDS, try_lock
from portal.launcher.processes import stop_recorded
from portal.launcher.supervisor import Supervisor


def address_file(home: Home) -> Path:
    """Holds the portal's address from when `portal up` is ready until it stops."""
    return home.run / "address"


@contextmanager
def claim(home: Home) -> Iterator[Supervisor | None]:
    """Become the home's owner, or get None if a `portal up` is. Waits for any other owner to finish."""
    home.create()
    with (home.run / "owner.lock").open("w") as lock:
        announced = False
        while not try_lock(lock):
            if address_file(home).exists():
                yield None
                return
            if not announced:
                print(f"Waiting for another portal command in {home.path}", file=sys.stderr)
                announced = True
            time.sleep(POLL_SECONDS)
        address_file(home).unlink(missing_ok=True)
        stop_recorded(list(home.run.glob("*.pid")))
        supervisor = Supervisor(home)
        try:
            yield supervisor
        finally:
            address_file(home).unlink(missing_ok=True)
            supervisor.stop()


def start_servers(supervisor: Supervisor) -> None:
    """Those that the environment does not replace."""
    home = supervisor.home
    servers.assign_ports(home)
    embedded = {"DATABASE_URL": servers.postgres, "REDIS_URL": servers.redis}
    supervisor.start([server(home) for setting, server in embedded.items() if not os.environ.get(setting)])


@contextmanager
def servers_available(home: Home) -> Iterator[None]:
    """For a management command, with or without a portal running."""
    if os.environ.get("DATABASE_URL") and os.environ.get("REDIS_URL"):
        home.create()
        yield
        return
    with claim(home) as supervisor:
        if supervisor:
            start_servers(supervisor)
            prepare("--no-login")
        yield


def prepare(*options: str) -> None:
    """In a process of its own, so that the launcher never carries Django's apps."""
    command = [sys.executable, "-P", "-m", "django", "prepare", *options]
    if subprocess.run(command, check=False).returncode:
        raise PortalError("prepare_failed", "The database could not be prepared, for the reason above.")
