"""Shares a limited number of running queries fairly among tenants."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from analytics.engines.interface import EngineError, was_cancelled

POLL_SECONDS = 0.1


@dataclass(eq=False)
class _Ticket:
    tenant: str
    granted: threading.Event = field(default_factory=threading.Event)


class Slots:
    """No tenant holds more than its cap, and a freed slot goes to the waiting tenant that holds fewest."""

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
                if cancelled():
                    raise was_cancelled()
                if time.monotonic() > deadline:
                    raise EngineError("busy", _("Too many queries are running just now. Try again shortly."))
            yield
        finally:
            with self._lock:
                if ticket.granted.is_set():
                    self._held -= Counter([tenant])
                else:
                    self._waiting.remove(ticket)
                self._grant()

    def _grant(self) -> None:
        while self._waiting and self._held.total() < self.total:
            ticket = min(self._waiting, key=lambda waiting: self._held[waiting.tenant])
            if self._held[ticket.tenant] >= self.per_tenant:
                return
            self._waiting.remove(ticket)
            self._held[ticket.tenant] += 1
            ticket.granted.set()
