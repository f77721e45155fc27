"""Vectors in pgvector, found by a digest of their text."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from uuid import UUID

from django.db import connection

from knowledge.digests import digest_of
from knowledge.embedding import client
from knowledge.models import Embedding

BATCH_SIZE = 16  # Small, so that questions get their turn during a large import.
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
    stored = Embedding.objects.filter(source_id=source_id, embedder=client.embedder_name())
    known = set(stored.values_list("digest", flat=True))
    return {digest: text for text in texts if (digest := digest_of(text)) not in known}


def store(source_id: UUID, texts: Iterable[str]) -> None:
    """Embed those that have no vector yet. Each batch is kept, so an interrupted run loses little."""
    wanted = sorted(missing(source_id, texts).items(), key=lambda item: len(item[1]))
    for start in range(0, len(wanted), BATCH_SIZE):
        batch = dict(wanted[start : start + BATCH_SIZE])
        rows = [
            Embedding(source_id=source_id, embedder=client.embedder_name(), digest=digest, vector=vector)
            for digest, vector in zip(batch, client.embed(list(batch.values())), strict=True)
        ]
        Embedding.objects.bulk_create(rows, ignore_conflicts=True)


def nearest(source_id: UUID, digests: Digests, vector: Sequence[float]) -> dict[str, float] | None:
    """Each name's best similarity. None while any text lacks its vector, as the rest would have an unfair lead."""
    with connection.cursor() as cursor:
        cursor.execute(_NEAREST, [str(list(vector)), source_id, client.embedder_name(), digests.array])
        rows = cursor.fetchall()
    if not rows or rows[0][2] < len(digests.names):
        return None
    return {name: similarity for digest, similarity, _total in reversed(rows) for name in digests.names[digest]}
