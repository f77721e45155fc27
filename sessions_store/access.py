"""The one way in to a session. Another member's and a missing one look the same."""

from uuid import UUID

from django.db.models import Q, QuerySet, UUIDField
from django.http import Http404
from django.shortcuts import get_object_or_404

from portal.catalog.access import visible_sources
from portal.queries import Given, per_member
from portal.tenancy.models import Membership
from sessions_store.models import Session


def own_sessions(member: Membership) -> QuerySet[Session]:
    return _on_visible_sources(member).filter(owner=member)


def readable_sessions(member: Membership) -> QuerySet[Session]:
    return _on_visible_sources(member).filter(Q(owner=member) | Q(shared=True))


def access_session(member: Membership, session_id: UUID | str) -> Session:
    """A session that the member may change."""
    for session in _own_session(member)(session_id):
        return session
    raise Http404


def read_session(member: Membership, session_id: UUID | str) -> Session:
    return get_object_or_404(readable_sessions(member), id=session_id)


@per_member
def _own_session(member: Membership) -> QuerySet[Session]:
    return own_sessions(member).filter(id=Given(UUIDField()))


def _on_visible_sources(member: Membership) -> QuerySet[Session]:
    # Losing a source closes its sessions too. Naming the tenant lets PostgreSQL plan for one partition.
    sessions = Session.objects.filter(tenant_id=member.tenant_id, is_evaluation=False).select_related("source")
    return sessions if member.is_admin else sessions.filter(source__in=visible_sources(member))
