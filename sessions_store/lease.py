"""One writer at a time for each session, with no transaction held open.

A lease is short and a thread renews it, so a killed process blocks its session for seconds only.
"""

import json
import logging
import threading
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from django.core.cache import cache
from django.db import DatabaseError, connection
from django.http import Http404
from django.utils import timezone
from django.utils.translation import gettext as _

from portal.errors import Conflict
from portal.queries import NO_FLUSH
from portal.tenancy.keys import seal, unseal
from portal.tenancy.scope import tenant_scope
from sessions_store.models import Session

LEASE_SECONDS = 10
RENEW_EVERY_SECONDS = 1.0
PROGRESS_SECONDS = 15 * 60

_TABLE = Session._meta.db_table
_UNTIL = f"clock_timestamp() + interval '{LEASE_SECONDS} seconds'"
_THIS_SESSION = "tenant_id = %(tenant)s AND id = %(session)s"
# A lease need not survive a crash of the server, so it does not wait for the disk.
_TAKE = f"""
    UPDATE {_TABLE} SET lease_holder = %(holder)s, lease_until = {_UNTIL}, cancel_requested = false
    WHERE {_THIS_SESSION} AND (lease_until IS NULL OR lease_until < clock_timestamp())
    RETURNING version, turn_count, result_count, status, owner_id, {NO_FLUSH}
"""
_RENEW = f"""
    UPDATE {_TABLE} SET lease_until = {_UNTIL} WHERE tenant_id = %(tenant)s AND id IN (
        SELECT id FROM {_TABLE} WHERE tenant_id = %(tenant)s AND id = ANY(%(sessions)s)
        AND lease_holder = ANY(%(holders)s) FOR NO KEY UPDATE SKIP LOCKED
    ) RETURNING lease_holder, cancel_requested, {NO_FLUSH}
"""
_ADVANCE = f"""
    UPDATE {_TABLE} SET lease_holder = NULL, lease_until = NULL, version = %(version)s, turn_count = %(turn_count)s,
        result_count = %(result_count)s, status = %(status)s, archived_at = NULL, last_active_at = %(last_active_at)s
    WHERE {_THIS_SESSION} AND lease_holder = %(holder)s RETURNING true
"""
_RELEASE = f"""
    UPDATE {_TABLE} SET lease_holder = NULL, lease_until = NULL
    WHERE {_THIS_SESSION} AND lease_holder = %(holder)s
"""

logger = logging.getLogger(__name__)


class SessionBusy(Conflict):
    def __init__(self) -> None:
        super().__init__("session_busy", _("This session is still working on something. Try again in a moment."))


@dataclass(eq=False)
class Lease:
    session: Session
    holder: uuid.UUID = field(default_factory=uuid.uuid4)
    taken_at: float = field(default_factory=time.monotonic)
    cancelled: threading.Event = field(default_factory=threading.Event)
    released: bool = False  # A commit lets go in its own transaction, and says so here.

    def report(self, steps: list[str]) -> None:
        """Tells whoever is waiting what the turn has done so far."""
        cache.set(f"steps:{self.holder}", seal(json.dumps(steps).encode()), PROGRESS_SECONDS)

    def advance(self) -> None:
        """Store the session's counters, wake it, and let go. Raises SessionBusy if the lease was lost."""
        session = self.session
        session.status, session.archived_at, session.last_active_at = Session.Status.ACTIVE, None, timezone.now()
        changed = ("version", "turn_count", "result_count", "status", "last_active_at")
        if not self.execute(_ADVANCE, **{name: getattr(session, name) for name in changed}):
            raise SessionBusy

    def execute(self, sql: str, **values: Any) -> tuple | None:
        names = {"tenant": self.session.tenant_id, "session": self.session.id, "holder": self.holder, **values}
        with connection.cursor() as cursor:
            cursor.execute(sql, names)
            return cursor.fetchone() if cursor.description else None


@contextmanager
def hold(session: Session) -> Iterator[Lease]:
    """Take the session's lease, or raise SessionBusy. Brings the session's counters and status up to date."""
    lease = Lease(session)
    row = lease.execute(_TAKE)
    if row is None:
        raise SessionBusy if Session.objects.filter(id=session.id).exists() else Http404
    session.version, session.turn_count, session.result_count, session.status, owner_id, _flush = row
    _keeper.watch(lease)
    try:
        if owner_id != session.owner_id:  # Handed over since it was read.
            raise SessionBusy
        yield lease
    finally:
        _keeper.forget(lease)
        if not lease.released:
            with suppress(DatabaseError):  # It then runs out by itself.
                lease.execute(_RELEASE)


def steps_so_far(session: Session) -> list[str]:
    """Of the turn that is running, if any."""
    sealed = cache.get(f"steps:{session.lease_holder}") if session.lease_holder else None
    return json.loads(unseal(sealed)) if sealed else []


def request_cancel(session: Session) -> bool:
    """Ask whichever process holds the lease to stop. False if nothing is running."""
    running = Session.objects.filter(id=session.id, lease_holder__isnull=False)
    return running.update(cancel_requested=True) > 0


class _Keeper:
    """Renews this process's leases, and passes on requests to cancel."""

    def __init__(self) -> None:
        self._leases: set[Lease] = set()
        self._guard = threading.Lock()
        self._thread: threading.Thread | None = None

    def watch(self, lease: Lease) -> None:
        with self._guard:
            self._leases.add(lease)
            if self._thread is None or not self._thread.is_alive():  # Threads do not survive a fork.
                self._thread = threading.Thread(target=self._run, name="lease-keeper", daemon=True)
                self._thread.start()

    def forget(self, lease: Lease) -> None:
        with self._guard:
            self._leases.discard(lease)

    def _run(self) -> None:
        while True:
            time.sleep(RENEW_EVERY_SECONDS)
            with self._guard:
                due = [each for each in self._leases if time.monotonic() - each.taken_at > RENEW_EVERY_SECONDS]
            for tenant_id in {lease.session.tenant_id for lease in due}:
                self._renew(tenant_id, {each.holder: each for each in due if each.session.tenant_id == tenant_id})
            if due:
                connection.close()

    def _renew(self, tenant_id: uuid.UUID, leases: dict[uuid.UUID, Lease]) -> None:
        """A row that is being written is left for the next round, so that it cannot hold up the others."""
        sessions = [lease.session.id for lease in leases.values()]
        try:
            with tenant_scope(tenant_id), connection.cursor() as cursor:
                cursor.execute(_RENEW, {"tenant": tenant_id, "sessions": sessions, "holders": list(leases)})
                cancelled = [holder for holder, is_cancelled, _flush in cursor.fetchall() if is_cancelled]
        except DatabaseError:
            logger.warning("Sessions' leases could not be renewed.")
            return
        for holder in cancelled:
            leases[holder].cancelled.set()


_keeper = _Keeper()
