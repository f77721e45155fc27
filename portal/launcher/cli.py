"""The `portal` command: its own verbs first, then any of Django's."""

import argparse
import os
import runpy
import signal
import sys
from contextlib import nullcontext
from importlib.metadata import version
from pathlib import Path

import django

from portal.errors import PortalError
from portal.home import APPLICATION, Home
from portal.launcher.binaries import cache_folder
from portal.launcher.up import PROGRAMS, claim, prepare, servers_available, start_servers, up

# These start no server and create no home.
OFFLINE = {"check", "doctor", "eval compare", "eval generate", "help", "makemessages", "makemigrations", "spectacular"}
OTHER_COMMANDS = """\
other commands (each takes --help):
    adduser         create a user and print an API token
    backup          write the database, data files and keys to one file
    changepassword  set a user's password
    deletetenant    delete a tenant and all that it owns
    demo            add the simulated demo data to a tenant
    doctor          say what is wrong, and what to do about it
    eval            measure answers against known ones
    rotatekeys      replace the master key or tenants' keys
    sweep           archive, distil and expire sessions now
    help            list every management command
"""


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "portal.settings")
    # So that servers are stopped on the way out, as they are for Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        _dispatch(Home.from_environment(), sys.argv[1:] or ["--help"])
    except PortalError as error:
        sys.exit(f"portal: {error}")
    except (PermissionError, FileExistsError, NotADirectoryError) as error:
        sys.exit(f"portal: {error.filename}: {error.strerror}. Check the path, or PORTAL_HOME.")
    except KeyboardInterrupt:
        sys.exit(130)


def _dispatch(home: Home, arguments: list[str]) -> None:
    # Reports a bad setting before anything starts. Not an import, which would fix the servers' addresses too soon.
    runpy.run_module("portal.settings")
    # Services run in another folder, where a relative path would mean something else.
    os.environ |= {"PORTAL_HOME": str(home.path), "PORTAL_CACHE": str(cache_folder())}
    if arguments[0] not in ("up", "serve", "restore", "-h", "--help", "--version"):
        return _manage(home, arguments)
    options = _parser().parse_args(arguments)
    if options.command == "up":
        return up(home, options.host, options.port, demo=not options.no_demo)
    if options.command == "serve":
        return _serve(home, options.program, options.arguments)
    return _restore(home, options.file)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "portal", epilog=OTHER_COMMANDS, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--version", action="version", version=version(APPLICATION))
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    start = commands.add_parser("up", help="start the portal and every server that it needs")
    start.add_argument("--port", type=int, default=8000)
    start.add_argument("--host", default="127.0.0.1", help="the address to listen on (see PORTAL_URL)")
    start.add_argument("--no-demo", action="store_true", help="leave the demo data out of a first run")
    serve = commands.add_parser("serve", help="run one program, under a process manager of your own")
    serve.add_argument("program", choices=PROGRAMS)
    serve.add_argument("arguments", nargs=argparse.REMAINDER, help="passed on to the program")
    restore = commands.add_parser("restore", help="restore a backup into an empty home")
    restore.add_argument("file", type=Path)
    return parser


def _serve(home: Home, program: str, arguments: list[str]) -> None:
    if not (os.environ.get("DATABASE_URL") and os.environ.get("REDIS_URL")):
        raise PortalError("no_servers", "`serve` needs DATABASE_URL and REDIS_URL. Without them, use `up`.")
    home.create()
    os.chdir(home.run)
    os.execv(sys.executable, [sys.executable, *PROGRAMS[program], *arguments])


def _restore(home: Home, file: Path) -> None:
    with claim(home) as supervisor:
        if supervisor is None:
            raise PortalError("already_running", f"A portal is running in {home.path}. Restore into a new home.")
        start_servers(supervisor)
        django.setup()  # Only now are the servers' addresses known.
        from portal.operations.backup import restore

        manifest = restore(file)
        prepare("--no-login")
    print(f"Restored and verified {manifest.contents}. `portal up` starts the portal.")


def _manage(home: Home, arguments: list[str]) -> None:
    from django.core.management import execute_from_command_line
    from django.db import OperationalError

    offline = OFFLINE & {arguments[0], " ".join(arguments[:2])} or not {"-h", "--help"}.isdisjoint(arguments)
    with nullcontext() if offline else servers_available(home):
        try:
            execute_from_command_line(["portal", *arguments])
        except OperationalError as error:
            raise PortalError("no_database", f"PostgreSQL: {error}\nRun `portal doctor`.") from error
