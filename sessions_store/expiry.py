"""When a session is archived, and when its archive is deleted."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import Case, DateTimeField, Exists, F, OuterRef, Q, QuerySet, When
from django.db.models.functions import Coalesce
from django.utils import timezone

from portal.tenancy.models import Tenant
from sessions_store.drafts import OPEN_STAGES
from sessions_store.models import Session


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
