"""The embedded PostgreSQL and Redis: on loopback, behind passwords, and never as root."""

import os
import pwd
import random
import shutil
import signal
import socket
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from portal.errors import PortalError
from portal.home import Home, is_root
from portal.launcher.binaries import program
from portal.launcher.processes import Service

# Below the range from which the system numbers outgoing connections, which could take a port in a restart.
PORTS = range(20000, 32000)
POSTGRES_SETTINGS = (
    "listen_addresses=127.0.0.1",
    "unix_socket_directories=",
    "max_connections=300",
    "jit=off",
    # Errors quote values and statements. In this setting's order, `log` ranks above `error`.
    "log_min_messages=log",
    "log_min_error_statement=panic",
    "log_error_verbosity=terse",
    "log_checkpoints=off",
)
# The portal's role owns its database and has no other privilege, so row-level security binds it.
BOOTSTRAP_SQL = """\
ALTER ROLE postgres PASSWORD '{keys.superuser_password}'
CREATE ROLE portal LOGIN PASSWORD '{keys.database_password}'
CREATE EXTENSION vector
CREATE DATABASE portal OWNER portal STRATEGY file_copy
"""


def is_free(port: int, host: str = "127.0.0.1") -> bool:
    try:
        socket.create_server((host, port)).close()
    except OSError:
        return False
    return True


def free_port() -> int:
    return next(port for port in random.SystemRandom().sample(PORTS, 200) if is_free(port))


def assign_ports(home: Home) -> None:
    """Keep the last run's ports, unless something else has taken them since."""
    kept = {name: port for name, port in home.ports().items() if is_free(port)}
    home.save_ports({name: kept.get(name) or free_port() for name in ("postgres", "redis")})


def postgres(home: Home, *, durable: bool = True) -> Service:
    """The database server, whose cluster the first call creates."""
    if not home.postgres.exists():
        _create_cluster(home, durable)
    port = home.ports()["postgres"]
    settings = (*POSTGRES_SETTINGS, f"port={port}", f"fsync={durable}")
    probe = [str(program("pg_isready")), "--quiet", "--host=127.0.0.1", f"--port={port}", "--username=portal"]
    return Service(
        "postgres",
        [program("postgres"), "-D", _as_seen_from_inside(home.postgres), *(f"--{s}" for s in settings)],
        is_ready=lambda: subprocess.run(probe, check=False).returncode == 0,
        stop_signal=signal.SIGINT,  # SIGTERM would wait for every client to leave.
        popen_options=_unprivileged(home.postgres),
    )


def redis(home: Home) -> Service:
    """Cache and broker. It writes nothing to disk: PostgreSQL is the record."""
    port = home.ports()["redis"]
    settings = (
        "bind 127.0.0.1",
        f"port {port}",
        f"requirepass {home.keys().redis_password}",
        'save ""',
        "maxmemory 256mb",
        "maxmemory-policy volatile-lru",  # Queues have no expiry, so only cached entries are evicted.
        "crash-log-enabled no",
    )
    return Service(
        "redis",
        [program("redis-server"), "-"],
        is_ready=lambda: not is_free(port),
        stdin="\n".join(settings),
        popen_options=_unprivileged(Path("/")),
    )


def _create_cluster(home: Home, durable: bool) -> None:
    """Built aside and renamed, so that an interrupted first run leaves no half-made database."""
    draft = home.postgres.with_suffix(".new")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(mode=0o700)
    if is_root():
        account = pwd.getpwnam("nobody")
        os.chown(draft, account.pw_uid, account.pw_gid)
    locale = ("--encoding=UTF8", "--locale=C", "--locale-provider=builtin", "--builtin-locale=C.UTF-8")
    _run_tool(draft, "initdb", ["--username=postgres", "--auth=reject", "--no-sync", *locale])
    single_user = ["--single", "-F", "--exit_on_error=on", "--log_min_error_statement=panic"]
    _run_tool(draft, "postgres", [*single_user, "template1"], BOOTSTRAP_SQL.format(keys=home.keys()))
    (draft / "pg_hba.conf").write_text("host all all 127.0.0.1/32 scram-sha-256\n")
    if durable:
        _run_tool(draft, "initdb", ["--sync-only"])
    draft.rename(home.postgres)


def _run_tool(cluster: Path, name: str, arguments: Sequence[str], stdin: str = "") -> None:
    options = _unprivileged(cluster)
    options["env"]["PGDATA"] = _as_seen_from_inside(cluster)
    tool = program(name)
    try:
        subprocess.run([tool, *arguments], input=stdin, text=True, capture_output=True, check=True, **options)
    except PermissionError as error:
        message = f"The database's account cannot run {tool}. Set PORTAL_CACHE to a folder that all can read."
        raise PortalError("cache_unreachable", message) from error
    except subprocess.CalledProcessError as error:
        raise PortalError("start_failed", f"The database could not be created:\n{error.stderr}") from error


def _unprivileged(folder: Path) -> dict[str, Any]:
    options: dict[str, Any] = {"cwd": folder, "env": {"LC_ALL": "C", "PATH": os.defpath}}
    if is_root():
        account = pwd.getpwnam("nobody")
        options |= {"user": account.pw_uid, "group": account.pw_gid, "extra_groups": []}
    return options


def _as_seen_from_inside(folder: Path) -> str:
    """A child enters its folder before it drops root, so the folders above can stay closed to it."""
    return "/proc/self/cwd" if is_root() else str(folder)
