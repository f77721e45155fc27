"""The one way in to a source. A hidden source and a missing one look the same."""

from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.shortcuts import get_object_or_404

from portal.catalog.models import DataSource, SourceGrant
from portal.tenancy.models import Membership


def grants_of(member: Membership) -> QuerySet[SourceGrant]:
    return SourceGrant.objects.filter(Q(member=member) | Q(group__in=member.groups))


def visible_sources(member: Membership) -> QuerySet[DataSource]:
    if member.is_admin:
        return DataSource.objects.all()
    granted = Exists(grants_of(member).filter(source=OuterRef("pk")))
    return DataSource.objects.filter(Q(restricted=False) | Q(owner=member) | granted)


def access_source(member: Membership, source_id: UUID | str) -> DataSource:
    return get_object_or_404(visible_sources(member), id=source_id)
