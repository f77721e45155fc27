"""Counts words for a source without storing them in clear text."""

from collections.abc import Iterable
from uuid import uuid4

from knowledge.digests import digest_of
from knowledge.models import Topic, UnplacedWord
from portal.catalog.models import DataSource
from portal.queries import write
from portal.tenancy.keys import seal

LONGEST_PHRASE = 60
PHRASES_AT_ONCE = 12


def note_unplaced(source: DataSource, words: Iterable[str]) -> None:
    phrases = (" ".join(phrase.casefold().split()) for phrase in words)
    tally(UnplacedWord, source, (phrase for phrase in phrases if 0 < len(phrase) <= LONGEST_PHRASE))


def tally(model: type[Topic | UnplacedWord], source: DataSource, phrases: Iterable[str]) -> None:
    """One statement, which takes its rows in a fixed order so that two turns cannot deadlock."""
    by_digest = {digest_of(phrase): phrase for phrase in list(phrases)[:PHRASES_AT_ONCE]}
    if not by_digest:
        return
    rows = [(uuid4(), source.tenant_id, source.id, key, seal(by_digest[key].encode())) for key in sorted(by_digest)]
    write(
        f"INSERT INTO {model._meta.db_table} AS tally (id, tenant_id, source_id, digest, words, count, created_at) "
        f"VALUES {', '.join(['(%s, %s, %s, %s, %s, 1, now())'] * len(rows))} "
        "ON CONFLICT (tenant_id, source_id, digest) DO UPDATE SET count = tally.count + 1",
        [value for row in rows for value in row],
    )
