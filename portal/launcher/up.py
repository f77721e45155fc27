"""The portal's programs, and who runs a home's servers: `portal up`, or one command while it needs them."""

import gc
import http.client
import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from importlib import import_module

import django
from django.conf import settings

from portal.errors import PortalError
from portal.home import Home
from portal.launcher import servers
from portal.launcher.processes import POLL_SECONDS, Service, Supervisor, stop_recorded, try_lock
from portal.launcher.servers import is_free

_WORKER = ("-m", "celery", "--quiet", "--app=portal.celery", "worker", "--without-mingle", "--without-gossip")
# Arguments to Python, which runs in the home's `run` folder.
PROGRAMS: dict[str, tuple[str, ...]] = {
    "worker": (*_WORKER, "--queues=default", "--hostname=default@%h", "--pool=threads", "--concurrency=8"),
    # A process for each import gives its memory back, and keeps a crash to that import.
    "imports": (*_WORKER, "--queues=imports", "--hostname=imports@%h", "-c2", "--max-tasks-per-child=1"),
    # This scheduler keeps no file, which a full disk would stop.
    "beat": ("-m", "celery", "--quiet", "--app=portal.launcher.beat", "beat", "--scheduler=celery.beat.Scheduler"),
    "embedder": ("-m", "knowledge.embedding.server"),
    "web": ("-m", "gunicorn", "--config=python:portal.launcher.gunicorn"),
}
# The embedder needs none of Django, and macOS does not allow much in a process that has forked.
FORKED = {"worker", "imports", "beat", "web"} if sys.platform == "linux" else set()
# What several of those would otherwise each load for themselves.
SHARED_LIBRARIES = ("celery.bin.celery", "celery.apps.worker", "celery.apps.beat", "kombu.transport.redis")


def background_services(home: Home) -> list[Service]:
    return [
        Service(name, [sys.executable, *arguments], popen_options={"cwd": home.run}, is_forked=name in FORKED)
        for name, arguments in PROGRAMS.items()
        if name != "web"
    ]


def web_service(home: Home, host: str, port: int) -> Service:
    command = [sys.executable, *PROGRAMS["web"], f"--bind={host}:{port}"]
    is_healthy = partial(_is_healthy, host, port)
    return Service("web", command, is_healthy, popen_options={"cwd": home.run}, is_forked="web" in FORKED)


def _load_shared_code() -> None:
    """Once, here, for all the services that are forked."""
    django.setup()  # Only now are the servers' addresses known.
    for module in (settings.ROOT_URLCONF, *settings.CELERY_IMPORTS, *SHARED_LIBRARIES):
        import_module(module)
    gc.freeze()  # A child's garbage collector would otherwise touch, and so copy, every page that it inherits.


def _is_healthy(host: str, port: int) -> bool:
    connection = http.client.HTTPConnection(host, port, timeout=5)
    try:
        connection.request("GET", "/healthz")
        return connection.getresponse().status == 200
    except (OSError, http.client.HTTPException):
        return False
    finally:
        connection.close()


@contextmanager
def claim(home: Home) -> Iterator[Supervisor | None]:
    """Become the home's owner, or get None if a `portal up` is. Waits for any other owner to finish."""
    home.create()
    with (home.run / "owner.lock").open("w") as lock:
        os.register_at_fork(after_in_child=lock.close)  # A service must not keep the home claimed.
        announced = False
        while not try_lock(lock):
            if home.address_file.exists():
                yield None
                return
            if not announced:
                print(f"Waiting for another portal command in {home.path}", file=sys.stderr)
                announced = True
            time.sleep(POLL_SECONDS)
        home.address_file.unlink(missing_ok=True)
        stop_recorded(list(home.run.glob("*.pid")))
        supervisor = Supervisor(home)
        try:
            yield supervisor
        finally:
            home.address_file.unlink(missing_ok=True)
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
    """In a process of its own, so that no service inherits its connections."""
    command = [sys.executable, "-P", "-m", "django", "prepare", *options]
    if subprocess.run(command, check=False).returncode:
        raise PortalError("prepare_failed", "The database could not be prepared, for the reason above.")


def up(home: Home, host: str, port: int, *, demo: bool) -> None:
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # A closed terminal, unless under nohup.
        signal.signal(signal.SIGHUP, signal.default_int_handler)
    with suppress(KeyboardInterrupt), claim(home) as supervisor:
        if supervisor is None:
            address = home.address_file.read_text()
            message = f"A portal is already running in {home.path}, at {address}"
            raise PortalError("already_running", f"{message}. For a second one, set PORTAL_HOME.")
        _start(supervisor, host, port, demo)
        supervisor.watch()


def _start(supervisor: Supervisor, host: str, port: int, demo: bool) -> None:
    home, address = supervisor.home, f"http://{host}:{port}"
    if not (0 < port < 65536 and is_free(port, host)):
        message = f"Cannot listen on {host}:{port}: the port is in use or not allowed. Choose another with --port."
        raise PortalError("port_in_use", message)
    print(f"Starting PostgreSQL and Redis in {home.path}", flush=True)
    start_servers(supervisor)
    print("Starting the workers and preparing the database", flush=True)
    if FORKED:
        _load_shared_code()
    supervisor.start(background_services(home))
    prepare(*(["--demo"] if demo else []))
    home.address_file.write_text(address)
    supervisor.start([web_service(home, host, port)])
    print(f"\nStateful Analytics is ready at {address}  (Ctrl-C stops it)", flush=True)
