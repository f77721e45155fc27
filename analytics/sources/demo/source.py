"""Adds the demo to a tenant, and keeps it recent so that "the last 30 days" always has an answer."""

from contextlib import suppress
from datetime import timedelta
from pathlib import Path

import yaml
from django.db import transaction
from django.utils import timezone

from analytics.actions.models import ActionType
from analytics.actions.types import save_type
from analytics.curation.teaching import import_file
from analytics.sources.documents import ImportRequest
from analytics.sources.importing import run_import
from analytics.sources.operations import start_import
from portal.catalog.models import DEMO_NAME, DataSource, DataVersion
from portal.errors import Conflict, PortalError
from portal.tenancy.audit import audit
from portal.tenancy.models import Membership

KNOWLEDGE = Path(__file__).with_name("knowledge.yaml")
WORK_ORDER = Path(__file__).with_name("work_order.yaml")
FRESH_FOR = timedelta(days=1)


def add_demo(owner: Membership, rows: int) -> DataSource:
    """Imports in this process, and returns when the demo is ready. A tenant that has it gets new data."""
    with transaction.atomic():
        source = DataSource.objects.filter(mode=DataSource.Mode.SIMULATED).first()
        if source is None:
            source = DataSource.objects.create(name=DEMO_NAME, mode=DataSource.Mode.SIMULATED, owner=owner)
            audit(owner, "source.created", source, mode=source.mode)
        version = start_import(source, ImportRequest(simulated_rows=rows), enqueue=False)
    run_import(version.id)
    version.refresh_from_db()
    if version.status != DataVersion.Status.READY:
        raise PortalError("demo_failed", version.error)
    source.refresh_from_db()
    if not source.knowledge_version:  # Later edits of its dictionary are the tenant's own.
        import_file(owner, source, KNOWLEDGE.read_bytes())
        _add_work_order(owner, source)
    return source


def _add_work_order(owner: Membership, source: DataSource) -> None:
    written = yaml.safe_load(WORK_ORDER.read_bytes())
    work_order = ActionType.objects.filter(name=written["name"]).first() or ActionType(enabled=False, **written)
    if work_order.source_id is None and not work_order.enabled:  # New, or left by a demo that was deleted.
        work_order.source, work_order.enabled = source, True
        save_type(owner, work_order)


def refresh_aged_demos() -> None:
    recent = DataVersion.objects.filter(created_at__gt=timezone.now() - FRESH_FOR)
    for source in DataSource.objects.filter(mode=DataSource.Mode.SIMULATED).exclude(versions__in=recent):
        with suppress(Conflict):
            start_import(source, ImportRequest())
