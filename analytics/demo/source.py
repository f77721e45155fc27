"""Adds the demo to a tenant, and keeps it recent so that "the last 30 days" always has an answer."""

from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from django.db import transaction
from django.utils import timezone

from analytics.curation.teaching import import_file
from analytics.ingest.documents import ImportRequest
from analytics.ingest.importing import run_import
from analytics.ingest.sources import start_import
from portal.catalog.models import DataSource, DataVersion
from portal.errors import Conflict, PortalError
from portal.tenancy.audit import audit
from portal.tenancy.models import Membership

NAME = "Production line (simulated)"
KNOWLEDGE = Path(__file__).with_name("knowledge.yaml")
FRESH_FOR = timedelta(days=1)


def add_demo(owner: Membership, rows: int) -> DataSource:
    """Imports in this process, and returns when the demo is ready. A tenant that has it gets new data."""
    with transaction.atomic():
        source = DataSource.objects.filter(mode=DataSource.Mode.SIMULATED).first()
        if source is None:
            source = DataSource.objects.create(name=NAME, mode=DataSource.Mode.SIMULATED, owner=owner)
            audit(owner, "source.created", source, mode=source.mode)
        version = start_import(source, ImportRequest(simulated_rows=rows), enqueue=False)
    run_import(version.id)
    version.refresh_from_db()
    if version.status != DataVersion.Status.READY:
        raise PortalError("demo_failed", version.error)
    source.refresh_from_db()
    if not source.knowledge_version:  # Later edits of its dictionary are the tenant's own.
        import_file(owner, source, KNOWLEDGE.read_bytes())
    return source


def refresh_aged_demos() -> None:
    recent = DataVersion.objects.filter(created_at__gt=timezone.now() - FRESH_FOR)
    for source in DataSource.objects.filter(mode=DataSource.Mode.SIMULATED).exclude(versions__in=recent):
        with suppress(Conflict):
            start_import(source, ImportRequest())
