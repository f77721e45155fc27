"""A source's findings and shared templates, as each process keeps them for searching."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from uuid import UUID

from django.utils.translation import gettext as _

from analytics.findings.models import Finding
from analytics.reports.models import Template
from analytics.results.provenance import Provenance
from knowledge.passages import Passages
from portal.catalog.models import DataSource
from portal.tenancy.models import Membership


@dataclass(frozen=True)
class SharedItem:
    id: str
    is_template: bool
    name: str
    text: str
    questions: str
    author: str
    day: str
    data_version: int
    provenance: Provenance

    @property
    def passage(self) -> str:
        return f"{self.name}: {self.text} {self.questions}"

    @property
    def citation(self) -> str:
        """It holds none of the content, so it can stand in a turn that others read."""
        return _("Shared by %(author)s on %(day)s, from data version %(data_version)s.") % vars(self)


@dataclass(frozen=True)
class Index:
    entries: dict[str, SharedItem]

    @cached_property
    def passages(self) -> Passages:
        return Passages({entry.id: entry.passage for entry in self.entries.values()})


def index_of(source: DataSource) -> Index:
    """It costs no query while nothing new is shared, and none at all for a source with nothing shared."""
    return _index(source.id, source.findings_stamp) if source.findings_stamp else Index({})


def finding_entry(finding: Finding) -> SharedItem:
    evidence = finding.evidence
    return _entry(finding, finding.author, finding.name, finding.text, evidence.result.question, evidence.provenance)


def _template_entry(template: Template) -> SharedItem:
    # Its questions are open to all; the figures are not part of the text.
    questions = " ".join(step.own_words for step in template.recipe.steps if not step.shared)
    return _entry(template, template.owner, template.title, "", questions, Provenance())


def _entry(
    row: Finding | Template, author: Membership, name: str, text: str, asked: str, origin: Provenance
) -> SharedItem:
    day = row.created_at.astimezone(author.tenant.zone).date().isoformat()
    return SharedItem(
        str(row.id), isinstance(row, Template), name, text, asked, str(author), day, row.data_version, origin
    )


@lru_cache(maxsize=64)
def _index(source_id: UUID, _stamp: UUID) -> Index:
    findings = Finding.objects.filter(source=source_id).select_related("author__user", "author__tenant").defer("ipc")
    templates = Template.objects.filter(source=source_id, shared=True).select_related("owner__user", "owner__tenant")
    entries = [*map(finding_entry, findings), *map(_template_entry, templates.defer("shared_rows"))]
    return Index({entry.id: entry for entry in entries})
