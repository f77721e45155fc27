"""The one way in to a source. A hidden source and a missing one look the same."""

from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet, UUIDField
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from portal.catalog.models import DataSource, SourceGrant
from portal.errors import Forbidden
from portal.queries import Given, per_member
from portal.tenancy.models import Membership, Role


def grants_of(member: Membership) -> QuerySet[SourceGrant]:
    return SourceGrant.objects.filter(Q(member=member) | Q(group__in=member.groups))


def grants_on(member: Membership, source: DataSource) -> list[SourceGrant]:
    return _grants_on_one(member)(source.id)


@per_member
def _grants_on_one(member: Membership) -> QuerySet[SourceGrant]:
    return grants_of(member).filter(source_id=Given(UUIDField()))


def visible_sources(member: Membership) -> QuerySet[DataSource]:
    if member.is_admin:
        return DataSource.objects.all()
    granted = Exists(grants_of(member).filter(source=OuterRef("pk")))
    return DataSource.objects.filter(Q(restricted=False) | Q(owner=member) | granted)


def can_open(member: Membership, source: DataSource) -> bool:
    return not source.restricted or visible_sources(member).filter(id=source.id).exists()


def who_can_open(source: DataSource) -> str:
    """What to say of something on this source that has been shared."""
    if not source.restricted:
        return _("Shared with your team, each within their own access.")
    message = _(
        "Shared, but %(source)s is private: only admins and those who were given access to it can open this. "
        "The source's manager can open it to others."
    )
    return message % {"source": source.name}


def access_source(member: Membership, source_id: UUID | str) -> DataSource:
    return get_object_or_404(visible_sources(member), id=source_id)


def can_manage(member: Membership, source: DataSource) -> bool:
    return member.is_admin or (source.owner_id == member.id and member.has_role(Role.ANALYST))


def has_row_filters(source: DataSource) -> bool:
    return source.grants.exclude(row_filters=[]).exists()


def access_source_to_manage(member: Membership, source_id: UUID | str) -> DataSource:
    source = access_source(member, source_id)
    if not can_manage(member, source):
        raise Forbidden("role_too_low", _("Only an admin, or the analyst who uploaded it, can manage a source."))
    return source
