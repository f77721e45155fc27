from contextlib import suppress

from celery import shared_task

from analytics.findings.index import index_of
from knowledge.embedding import client, vectors
from portal.catalog.models import DataSource
from portal.tenancy.members import all_tenants
from portal.tenancy.scope import tenant_scope


@shared_task
def embed_findings() -> None:
    """Until this has reached something newly shared, its source's findings are recalled by their words."""
    for tenant in all_tenants() if client.embedder_name() else ():
        with tenant_scope(tenant.id), suppress(client.EmbedderUnavailable):
            for source in DataSource.objects.exclude(findings_stamp=None):
                vectors.store(source.id, index_of(source).passages.texts.values())
