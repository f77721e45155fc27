"""Knowledge versions. None ever changes, so each process keeps those that it has loaded.

Unlike functools' cache, this one lets a single thread load a version while others that want it wait.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar
from uuid import UUID

from cachetools.func import lru_cache
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from knowledge.cards import overlay
from knowledge.curated import Curated, CuratedCard
from knowledge.dictionary import Dictionary, Relationship, Rule, TableCard
from knowledge.language.periods import Calendar
from knowledge.models import REVISION_FORMAT, CardRevision, KnowledgeVersion, RuleRevision, Understanding, content_of
from portal.catalog.models import DataSource, DataVersion
from portal.documents import Document, from_plain, to_plain
from portal.errors import Conflict
from portal.tenancy.models import Tenant

Content = TypeVar("Content", Rule, CuratedCard)
Revisions = type[CardRevision] | type[RuleRevision]


@dataclass(frozen=True)
class Cards(Document):
    """What one import found in the data."""

    tables: tuple[TableCard, ...] = ()
    relationships: tuple[Relationship, ...] = ()
    calendar: Calendar = Calendar()  # The team's, at the time.
    format: int = 1

    @property
    def are_understood(self) -> bool:
        """Release 0.1 measured its tables, and did not work out what they mean."""
        return all(table.things for table in self.tables)


def team_calendar(tenant: Tenant) -> Calendar:
    return Calendar(tenant.week_start, tenant.fiscal_year_start)


def cards_of(version: DataVersion) -> Cards:
    return from_plain(Cards, version.cards)


@lru_cache(maxsize=128)
def load_dictionary(data_version_id: UUID, knowledge_version: int) -> Dictionary:
    source_id, imported = load_imported(data_version_id, knowledge_version)
    return overlay(imported, load_curated(source_id, knowledge_version))


def current_dictionary(source: DataSource) -> Dictionary:
    return load_dictionary(ready_version_id(source), source.knowledge_version)


def ready_version_id(source: DataSource) -> UUID:
    if source.current_version_id is None:
        raise Conflict("source_not_ready", _("This source has no data yet. Wait until an import has finished."))
    return source.current_version_id


def current_imported(source: DataSource) -> Dictionary:
    return load_imported(ready_version_id(source), source.knowledge_version)[1]


@lru_cache(maxsize=128)
def load_imported(data_version_id: UUID, knowledge_version: int) -> tuple[UUID, Dictionary]:
    """The source's id, and its cards as they were found in the data."""
    source_id, dialect, cards = _stored_cards(data_version_id)
    if not cards.are_understood:
        later = Understanding.objects.filter(data_version_id=data_version_id, since__lte=knowledge_version).first()
        cards = from_plain(Cards, later.cards) if later else cards
    return source_id, Dictionary(cards.tables, cards.relationships, dialect=dialect, calendar=cards.calendar)


@lru_cache(maxsize=64)
def _stored_cards(data_version_id: UUID) -> tuple[UUID, str, Cards]:
    version = DataVersion.objects.only("source_id", "cards", "dialect").get(id=data_version_id)
    return version.source_id, version.dialect, cards_of(version)


@lru_cache(maxsize=256)
def load_curated(source_id: UUID, number: int) -> Curated:
    if number == 0:
        return Curated()
    versions = KnowledgeVersion.objects.filter(source_id=source_id, number__lte=number, calendar__isnull=False)
    calendar = versions.order_by("-number").values_list("calendar", flat=True).first()
    cards, rules = _read(CardRevision, CuratedCard, source_id, number), _read(RuleRevision, Rule, source_id, number)
    return Curated(cards, rules, from_plain(Calendar, calendar) if calendar else None)


def rule_history(source: DataSource, name: str) -> QuerySet[RuleRevision]:
    """Newest first. It outlives the rule."""
    return RuleRevision.objects.filter(source=source, name=name).order_by("-since")


def add_version(source: DataSource, before: Curated, after: Curated, author: str) -> KnowledgeVersion | None:
    """None if nothing has changed. The caller holds the lock on the source's row."""
    cards, rules = _changed(before.cards, after.cards), _changed(before.rules, after.rules)
    calendar = to_plain(after.calendar) if after.calendar != before.calendar else None
    if not (cards or rules or calendar):
        return None
    version = _next_version(source, author=author, cards=cards, rules=rules, calendar=calendar)
    _write(CardRevision, version, {name: after.cards.get(name) for name in cards})
    _write(RuleRevision, version, {name: after.rules.get(name) for name in rules})
    return version


def add_understanding(source: DataSource, data_version: DataVersion, cards: Cards) -> KnowledgeVersion:
    """New sessions get these cards for that data. The caller holds the lock on the source's row."""
    version = _next_version(source, cards=[table.name.casefold() for table in cards.tables])
    Understanding.objects.create(data_version=data_version, since=version.number, cards=to_plain(cards))
    return version


def _next_version(source: DataSource, **fields: object) -> KnowledgeVersion:
    source.knowledge_version += 1
    source.save(update_fields=["knowledge_version"])
    return KnowledgeVersion.objects.create(source=source, number=source.knowledge_version, **fields)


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
