"""Tasks that start a new version when one is due: of a database on its schedule, and of the demo as it ages."""

from contextlib import suppress
from datetime import timedelta

from celery import shared_task
from django.db.models import Q
from django.utils import timezone, translation

from analytics.sources.demo.source import refresh_aged_demos
from analytics.sources.documents import request_of
from analytics.sources.operations import add_version
from knowledge.versions import current_imported
from portal.catalog.models import DataSource, DataVersion
from portal.errors import Conflict
from portal.tenancy.members import all_tenants
from portal.tenancy.scope import tenant_scope

SLACK = timedelta(seconds=30)  # Or each refresh would fall one beat later than the last.


@shared_task(name="analytics.ingest.databases.tasks.refresh_due_sources")
def refresh_due_sources() -> None:
    """A refresh is due one interval after the last began, however that one ended."""
    for tenant in all_tenants():
        with tenant_scope(tenant.id):
            for source in DataSource.objects.filter(Q(refresh_minutes__isnull=False) | Q(mode=DataSource.Mode.LIVE)):
                if (latest := source.latest_version()) and _is_due(source, latest):
                    with suppress(Conflict, DataSource.DoesNotExist), translation.override(request_of(latest).language):
                        add_version(None, source, [], {})


def _is_due(source: DataSource, latest: DataVersion) -> bool:
    """A live source that was read before imports worked out meaning is read once more."""
    if source.refresh_minutes is not None:
        return latest.created_at + timedelta(minutes=source.refresh_minutes) - SLACK <= timezone.now()
    return latest.id == source.current_version_id and not all(table.things for table in current_imported(source).tables)


@shared_task(name="analytics.demo.tasks.refresh_demos")
def refresh_demos() -> None:
    for tenant in all_tenants():
        with tenant_scope(tenant.id):
            refresh_aged_demos()
