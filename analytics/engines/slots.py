"""Shares a limited number of running queries fairly among tenants."""

import hashlib
import socket
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field

from django.conf import settings
from django.utils.translation import gettext as _

from analytics.engines.interface import EngineError, was_cancelled
from portal.home import Home
from portal.launcher.processes import try_lock

POLL_SECONDS = 0.1
OTHER_PROCESS_POLL_SECONDS = 0.02


@dataclass(eq=False)
class _Ticket:
    tenant: str
    granted: threading.Event = field(default_factory=threading.Event)


class Slots:
    """A freed slot goes to the waiting tenant that holds fewest. A tenant's cap holds over all processes here."""

    def __init__(self, total: int, per_tenant: int) -> None:
        self.total = total
        self.per_tenant = per_tenant
        self._lock = threading.Lock()
        self._held: Counter[str] = Counter()
        self._waiting: list[_Ticket] = []

    @contextmanager
    def hold(self, tenant: str, wait_seconds: float, cancelled: Callable[[], bool]) -> Iterator[None]:
        ticket = _Ticket(tenant)
        deadline = time.monotonic() + wait_seconds
        with self._lock:
            self._waiting.append(ticket)
            self._grant()
        try:
            while not ticket.granted.wait(POLL_SECONDS):
                _require_patience(deadline, cancelled)
            with ExitStack() as held:
                while not self._lock_a_file(tenant, held):
                    _require_patience(deadline, cancelled)
                    time.sleep(OTHER_PROCESS_POLL_SECONDS)
                yield
        finally:
            with self._lock:
                if ticket.granted.is_set():
                    self._held -= Counter([tenant])
                else:
                    self._waiting.remove(ticket)
                self._grant()

    def _lock_a_file(self, tenant: str, held: ExitStack) -> bool:
        """The tenant has a file for each query of its cap. The kernel frees those of a process that dies."""
        name = hashlib.sha256(f"{socket.gethostname()} {tenant}".encode()).hexdigest()[:24]
        for number in range(self.per_tenant):
            try:
                file = (Home(settings.PORTAL_HOME).run / f"slot-{name}-{number}").open("a")
            except OSError:  # A full disk must not stop queries, and this process's own cap still holds.
                return True
            if try_lock(file):
                held.enter_context(file)
                return True
            file.close()
        return False

    def _grant(self) -> None:
        while self._waiting and self._held.total() < self.total:
            ticket = min(self._waiting, key=lambda waiting: self._held[waiting.tenant])
            if self._held[ticket.tenant] >= self.per_tenant:
                return
            self._waiting.remove(ticket)
            self._held[ticket.tenant] += 1
            ticket.granted.set()


def _require_patience(deadline: float, cancelled: Callable[[], bool]) -> None:
    if cancelled():
        raise was_cancelled()
    if time.monotonic() > deadline:
        raise EngineError("busy", _("Too many queries are running just now. Try again shortly."))
