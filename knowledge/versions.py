"""Knowledge versions. None ever changes, so each process keeps those that it has loaded."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from knowledge.cards import overlay
from knowledge.curated import Curated, CuratedCard
from knowledge.dictionary import Dictionary, Relationship, Rule, TableCard
from knowledge.models import REVISION_FORMAT, CardRevision, KnowledgeVersion, RuleRevision, content_of
from portal.catalog.models import DataSource, DataVersion
from portal.documents import Document, from_plain, to_plain
from portal.errors import Conflict

Content = TypeVar("Content", Rule, CuratedCard)
Revisions = type[CardRevision] | type[RuleRevision]


@dataclass(frozen=True)
class Cards(Document):
    """What one import found in the data."""

    tables: tuple[TableCard, ...] = ()
    relationships: tuple[Relationship, ...] = ()
    format: int = 1


def cards_of(version: DataVersion) -> Cards:
    return from_plain(Cards, version.cards)


@lru_cache(maxsize=128)
def load_dictionary(data_version_id: UUID, knowledge_version: int) -> Dictionary:
    source_id, imported = load_imported(data_version_id)
    return overlay(imported, load_curated(source_id, knowledge_version))


def current_dictionary(source: DataSource) -> Dictionary:
    return load_dictionary(ready_version_id(source), source.knowledge_version)


def ready_version_id(source: DataSource) -> UUID:
    if source.current_version_id is None:
        raise Conflict("source_not_ready", _("This source has no data yet. Wait until an import has finished."))
    return source.current_version_id


@lru_cache(maxsize=64)
def load_imported(data_version_id: UUID) -> tuple[UUID, Dictionary]:
    """The source's id, and its cards as they were found in the data."""
    version = DataVersion.objects.only("source_id", "cards", "dialect").get(id=data_version_id)
    cards = cards_of(version)
    return version.source_id, Dictionary(cards.tables, cards.relationships, dialect=version.dialect)


@lru_cache(maxsize=256)
def load_curated(source_id: UUID, number: int) -> Curated:
    if number == 0:
        return Curated()
    return Curated(_read(CardRevision, CuratedCard, source_id, number), _read(RuleRevision, Rule, source_id, number))


def rule_history(source: DataSource, name: str) -> QuerySet[RuleRevision]:
    """Newest first. It outlives the rule."""
    return RuleRevision.objects.filter(source=source, name=name).order_by("-since")


def add_version(source: DataSource, before: Curated, after: Curated, author: str) -> KnowledgeVersion | None:
    """None if nothing has changed. The caller holds the lock on the source's row."""
    cards, rules = _changed(before.cards, after.cards), _changed(before.rules, after.rules)
    if not cards and not rules:
        return None
    number = source.knowledge_version + 1
    version = KnowledgeVersion.objects.create(source=source, number=number, author=author, cards=cards, rules=rules)
    _write(CardRevision, version, {name: after.cards.get(name) for name in cards})
    _write(RuleRevision, version, {name: after.rules.get(name) for name in rules})
    source.knowledge_version = number
    source.save(update_fields=["knowledge_version"])
    return version


def _changed(before: Mapping[str, Content], after: Mapping[str, Content]) -> list[str]:
    return [name for name in {**before, **after} if before.get(name) != after.get(name)]


def _read(model: Revisions, kind: type[Content], source_id: UUID, number: int) -> dict[str, Content]:
    rows = model.objects.filter(Q(until=None) | Q(until__gt=number), source_id=source_id, since__lte=number)
    documents = rows.order_by("name").values_list("name", "document")
    return {name: content_of(kind, document) for name, document in documents}


def _write(model: Revisions, version: KnowledgeVersion, contents: Mapping[str, object | None]) -> None:
    model.objects.filter(source=version.source, name__in=contents, until=None).update(until=version.number)
    common = {"source": version.source, "since": version.number, "author": version.author}
    rows: list = [
        model(name=name, document={"format": REVISION_FORMAT, "content": to_plain(content)}, **common)
        for name, content in contents.items()
        if content is not None
    ]
    model.objects.bulk_create(rows, batch_size=500)
