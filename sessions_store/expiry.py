"""When a session is archived, and when its archive is deleted."""

from datetime import datetime, timedelta

from django.conf import settings

from portal.tenancy.models import Tenant
from sessions_store.models import Session


def retention(tenant: Tenant) -> timedelta:
    return timedelta(seconds=settings.PORTAL_RETAIN_SECONDS if tenant.retain_seconds is None else tenant.retain_seconds)


def expires_at(session: Session, tenant: Tenant) -> datetime | None:
    return session.archived_at + retention(tenant) if session.archived_at and not session.keep else None
