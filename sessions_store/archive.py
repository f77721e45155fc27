"""Archiving, keeping and expiring sessions. An archive is the same rows, out of Redis; any write wakes it.

Sweeps take no lease, so they never make an analyst wait. Each changes a row only if it is still at rest.
"""

from collections.abc import Callable
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Case, DateTimeField, Exists, F, OuterRef, Q, QuerySet, When
from django.db.models.functions import Coalesce
from django.utils import timezone

from portal.tenancy.audit import audit
from portal.tenancy.models import Membership, Tenant
from sessions_store import cache
from sessions_store.drafts import OPEN_STAGES
from sessions_store.lease import hold
from sessions_store.models import Session

BATCH_SIZE = 200


def idle_period(tenant: Tenant) -> timedelta:
    own = tenant.archive_after_seconds
    return timedelta(seconds=settings.PORTAL_ARCHIVE_AFTER_SECONDS if own is None else own)


def retention(tenant: Tenant) -> timedelta:
    return timedelta(seconds=settings.PORTAL_RETAIN_SECONDS if tenant.retain_seconds is None else tenant.retain_seconds)


def with_expiry(sessions: QuerySet[Session], tenant: Tenant) -> QuerySet[Session]:
    """Adds `expires_at`: when each goes if nothing more is asked, or None if it is exempt."""
    return sessions.annotate(expires_at=_expiry(tenant))


def expires_at(session: Session, tenant: Tenant) -> datetime | None:
    if hasattr(session, "expires_at"):
        return session.expires_at
    same = Session.objects.filter(tenant_id=tenant.id, id=session.id)
    return same.values_list(_expiry(tenant), flat=True).first()


def idle_sessions(tenant: Tenant) -> QuerySet[Session]:
    cutoff = timezone.now() - idle_period(tenant)
    return _at_rest(tenant).filter(status=Session.Status.ACTIVE, last_active_at__lte=cutoff)


def expired_sessions(tenant: Tenant) -> QuerySet[Session]:
    return _at_rest(tenant).filter(~_is_exempt(), archived_at__lte=timezone.now() - retention(tenant))


def _expiry(tenant: Tenant) -> Case:
    archived_at = Coalesce("archived_at", F("last_active_at") + idle_period(tenant), output_field=DateTimeField())
    return Case(When(~_is_exempt(), then=archived_at + retention(tenant)))


def _is_exempt() -> Q:
    with_open_action = Session.objects.filter(
        tenant_id=OuterRef("tenant_id"), id=OuterRef("id"), actions__stage__in=OPEN_STAGES
    )
    return Q(keep=True) | Q(Exists(with_open_action))


def _at_rest(tenant: Tenant) -> QuerySet[Session]:
    return Session.objects.filter(Q(lease_until=None) | Q(lease_until__lt=timezone.now()), tenant_id=tenant.id)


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
    cache.drop(session)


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
        cache.drop(*sessions)
    return len(sessions)


def _archive(actor: Membership | None, session: Session) -> None:
    session.status, session.archived_at = Session.Status.ARCHIVED, timezone.now()
    session.save(update_fields=["status", "archived_at"])
    audit(actor, "session.archived", session)
