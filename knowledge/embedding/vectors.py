"""Vectors in pgvector, found by a digest of their text."""

import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from uuid import UUID

from django.core.cache import cache
from django.db import connection

from knowledge.digests import digest_of
from knowledge.embedding import client
from knowledge.models import Embedding
from portal.tenancy.scope import current_tenant_id

NEAREST = 50

_NEAREST = f"""
    SELECT digest, 1 - distance, count(*) OVER () FROM (
        SELECT digest, vector <=> %s::vector AS distance FROM {Embedding._meta.db_table}
        WHERE source_id = %s AND embedder = %s AND digest = ANY(%s::bigint[]) OFFSET 0
    ) AS scored ORDER BY distance LIMIT {NEAREST}
"""


class Digests:
    """The texts that one search ranges over."""

    def __init__(self, named_texts: Iterable[tuple[str, str]]) -> None:
        self.names: dict[int, list[str]] = defaultdict(list)
        for name, text in named_texts:
            self.names[digest_of(text)].append(name)
        self.array = "{" + ",".join(map(str, self.names)) + "}"


def missing(source_id: UUID, texts: Iterable[str]) -> dict[int, str]:
    wanted = {digest_of(text): text for text in texts}
    stored = Embedding.objects.filter(source_id=source_id, embedder=client.embedder_name(), digest__in=wanted)
    known = set(stored.values_list("digest", flat=True))
    return {digest: text for digest, text in wanted.items() if digest not in known}


def store(source_id: UUID, texts: Iterable[str]) -> None:
    """Embed those that have no vector yet. Each batch is kept, so an interrupted run loses little."""
    wanted = sorted(missing(source_id, texts).values(), key=len)
    for start in range(0, len(wanted), client.BATCH_SIZE):
        with _one_at_a_time(source_id):
            if batch := missing(source_id, wanted[start : start + client.BATCH_SIZE]):
                _store_batch(source_id, batch)


def _store_batch(source_id: UUID, batch: Mapping[int, str]) -> None:
    rows = [
        Embedding(source_id=source_id, embedder=client.embedder_name(), digest=digest, vector=vector)
        for digest, vector in zip(batch, client.embed(list(batch.values())), strict=True)
    ]
    Embedding.objects.bulk_create(rows, ignore_conflicts=True)


@contextmanager
def _one_at_a_time(source_id: UUID) -> Iterator[None]:
    """A request and a task often want the same texts. This only saves work, so losing the cache does no harm."""
    key = f"embedding:{current_tenant_id()}:{source_id}"
    while not cache.add(key, 1, client.BATCH_SECONDS):
        time.sleep(0.1)
    try:
        yield
    finally:
        cache.delete(key)


def nearest(source_id: UUID, digests: Digests, vector: Sequence[float]) -> dict[str, float] | None:
    """Each name's best similarity. None while any text lacks its vector, as the rest would have an unfair lead."""
    with connection.cursor() as cursor:
        cursor.execute(_NEAREST, [str(list(vector)), source_id, client.embedder_name(), digests.array])
        rows = cursor.fetchall()
    if not rows or rows[0][2] < len(digests.names):
        return None
    return {name: similarity for digest, similarity, _total in reversed(rows) for name in digests.names[digest]}
