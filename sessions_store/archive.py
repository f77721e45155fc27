"""Archiving, keeping and expiring sessions. An archive is the same rows, out of Redis; any write wakes it.

Sweeps take no lease, so they never make an analyst wait. Each changes a row only if it is still at rest.
"""

from collections.abc import Callable

from django.db import transaction
from django.utils import timezone

from portal.tenancy.audit import audit
from portal.tenancy.models import Membership, Tenant
from sessions_store import hot
from sessions_store.expiry import expired_sessions, idle_sessions
from sessions_store.lease import hold
from sessions_store.models import Session

BATCH_SIZE = 200


def archive_idle(tenant: Tenant) -> int:
    """Returns how many sessions were archived."""
    total = 0
    while count := _archive_batch(tenant):
        total += count
    return total


def end_session(member: Membership, session: Session) -> None:
    with hold(session), transaction.atomic():
        if session.status == Session.Status.ACTIVE:
            _archive(member, session)
    hot.drop(session)


def set_keep(member: Membership, session: Session, keep: bool) -> None:
    with hold(session), transaction.atomic():
        session.refresh_from_db(fields=["keep", "archived_at"])
        if session.keep == keep:
            return
        # The period starts again, or a session that was kept for long would be gone within a minute.
        session.keep, session.archived_at = keep, session.archived_at and timezone.now()
        session.save(update_fields=["keep", "archived_at"])
        audit(member, "session.kept" if keep else "session.released", session)


@transaction.atomic
def delete_expired(tenant: Tenant, session: Session, leave_behind: Callable[[], object]) -> bool:
    """Both or neither. False if the session has been resumed, changed or deleted since it was read."""
    unchanged = expired_sessions(tenant).filter(id=session.id, version=session.version, owner=session.owner_id)
    # A turn that arrives from here on waits for this row, and then finds no session.
    if not unchanged.select_for_update(skip_locked=True).values_list("id"):
        return False
    leave_behind()
    audit(None, "session.expired", session)
    Session.objects.filter(id=session.id).delete()
    return True


@transaction.atomic
def _archive_batch(tenant: Tenant) -> int:
    batch = idle_sessions(tenant).select_for_update(skip_locked=True, no_key=True).only("tenant_id", "owner")
    sessions = list(batch[:BATCH_SIZE])
    for session in sessions:
        _archive(None, session)
    if sessions:
        hot.drop(*sessions)
    return len(sessions)


def _archive(actor: Membership | None, session: Session) -> None:
    session.status, session.archived_at = Session.Status.ARCHIVED, timezone.now()
    session.save(update_fields=["status", "archived_at"])
    audit(actor, "session.archived", session)
