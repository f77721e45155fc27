"""`portal up`."""

import signal
from contextlib import suppress

from portal.errors import PortalError
from portal.home import Home
from portal.launcher.ownership import address_file, claim, prepare, start_servers
from portal.launcher.servers import is_free
from portal.launcher.services import background_services, web_service
from portal.launcher.supervisor import Supervisor


def up(home: Home, host: str, port: int, *, demo: bool) -> None:
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # A closed terminal, unless under nohup.
        signal.signal(signal.SIGHUP, signal.default_int_handler)
    with suppress(KeyboardInterrupt), claim(home) as supervisor:
        if supervisor is None:
            address = address_file(home).read_text()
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
    supervisor.start(background_services(home))
    prepare(*(["--demo"] if demo else []))
    address_file(home).write_text(address)
    supervisor.start([web_service(home, host, port)])
    print(f"\nStateful Analytics is ready at {address}  (Ctrl-C stops it)", flush=True)
