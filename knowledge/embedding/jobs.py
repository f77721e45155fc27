"""Keeps each source's vectors up with its knowledge."""

import time
from uuid import UUID

from celery import shared_task
from django.core.cache import cache
from django.db.models import F

from knowledge.embedding import client, vectors
from knowledge.models import Embedding, KnowledgeVersion
from knowledge.passages import texts_to_embed
from knowledge.versions import current_dictionary, load_dictionary
from portal.catalog.models import DataSource
from portal.connections import release_connection
from portal.tenancy.members import all_tenants
from portal.tenancy.scope import current_tenant_id, tenant_scope

DOWNLOAD_WAIT_SECONDS = 240
QUEUE_AGAIN_SECONDS = 30


def embed_now(source: DataSource, knowledge_version: int, wait_seconds: float = 0) -> bool:
    """False if the embedder could not be used. The knowledge is safe all the same, and beat tries again."""
    name = client.embedder_name()
    if not name or source.current_version_id is None:
        return True
    texts = texts_to_embed(load_dictionary(source.current_version_id, knowledge_version))
    deadline = time.monotonic() + wait_seconds
    while True:
        try:
            vectors.store(source.id, texts)
            break
        except client.EmbedderUnavailable as error:
            if not error.preparing:
                client.log_failure(error)
            if not error.preparing or time.monotonic() >= deadline:
                return False
            release_connection()
            time.sleep(0.5)
    if KnowledgeVersion.objects.filter(source=source, number=knowledge_version).update(embedded_with=name):
        Embedding.objects.filter(source=source).exclude(embedder=name).delete()
    return True


def embed_later(source_id: UUID, knowledge_version: int) -> None:
    if not client.embedder_name():
        return
    tenant_id = str(current_tenant_id())
    if cache.add(f"embed:{tenant_id}:{source_id}:{knowledge_version}", 1, QUEUE_AGAIN_SECONDS):
        embed_version.delay_on_commit(tenant_id, str(source_id), knowledge_version)


def is_embedded(source: DataSource) -> bool:
    """Whether recall is by meaning as well as by words. If it should be and is not, the work is queued."""
    if not client.embedder_name() or not vectors.missing(source.id, texts_to_embed(current_dictionary(source))):
        return True
    embed_later(source.id, source.knowledge_version)
    return False


@shared_task
def embed_version(tenant_id: str, source_id: str, knowledge_version: int) -> None:
    with tenant_scope(tenant_id):
        if source := DataSource.objects.filter(id=source_id).first():
            embed_now(source, knowledge_version)


@shared_task
def embed_pending() -> None:
    """Picks up after a download, an outage or a change of embedder."""
    for tenant in all_tenants() if client.embedder_name() else ():
        with tenant_scope(tenant.id):
            newest = KnowledgeVersion.objects.filter(number=F("source__knowledge_version"))
            for version in newest.exclude(embedded_with=client.embedder_name()):
                embed_later(version.source_id, version.number)
