"""The one way to change what a source knows. Files, forms, the admin and the API all come through here."""

import json
import textwrap
from dataclasses import dataclass, replace
from typing import Any

from django.db import transaction
from django.http import Http404
from django.utils.translation import gettext as _

from analytics import sql
from analytics.curation.checks import try_rule, with_types
from analytics.curation.ossie import reading, writing
from analytics.curation.ossie.format import is_ossie
from analytics.curation.warnings import warnings_for
from knowledge import yaml_file
from knowledge.cards import overlay
from knowledge.corrections import as_confirmed
from knowledge.curated import Curated, apply_edit, rule_fault
from knowledge.dictionary import Dictionary, Rule
from knowledge.edits import CalendarEdit, KnowledgeEdit, LinkEdit, RuleEdit, read_edit
from knowledge.embedding.jobs import DOWNLOAD_WAIT_SECONDS, embed_later, embed_now
from knowledge.versions import add_version, current_dictionary, current_imported, load_curated, team_calendar
from portal.catalog.models import DataSource
from portal.errors import Conflict, PortalError
from portal.tenancy import team
from portal.tenancy.audit import Actor, audit
from portal.tenancy.models import Membership, Tenant


@dataclass(frozen=True)
class Learned:
    version: int
    cards: tuple[str, ...] = ()  # The names of those that changed.
    rules: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    left_out: tuple[str, ...] = ()  # What an Ossie model has, and could not be carried over.
    embedded: bool = False
    changed: bool = False


@transaction.atomic
def import_file(actor: Actor, source: DataSource, content: bytes | str) -> Learned:
    """A knowledge file, or an Ossie model."""
    document = yaml_file.load(content)
    if not is_ossie(document):
        return teach(actor, source, read_edit(document))
    lock_knowledge(source)  # What a model may change depends on the policies in force.
    change, left_out = reading.read(source, document)
    return replace(teach(actor, source, change), left_out=tuple(left_out))


def lock_knowledge(source: DataSource) -> None:
    newest = DataSource.objects.select_for_update(no_key=True).only("knowledge_version", "current_version")
    source.refresh_from_db(fields=["knowledge_version", "current_version"], from_queryset=newest)


@transaction.atomic
def teach(actor: Actor, source: DataSource, change: KnowledgeEdit) -> Learned:
    """All or nothing. New sessions use it at once, and its embeddings follow in the background."""
    lock_knowledge(source)
    before = load_curated(source.id, source.knowledge_version)
    after, dictionary = rehearse(source, change)
    version = add_version(source, before, after, str(actor or ""))
    if version is None:
        return Learned(source.knowledge_version)
    audit(actor, "knowledge.changed", source, version=version.number)
    embed_later(source.id, version.number)
    warnings = tuple(warnings_for(change, after.rules_changed_since(before), before, dictionary))
    return Learned(version.number, tuple(version.cards), tuple(version.rules), warnings, changed=True)


def rehearse(source: DataSource, change: KnowledgeEdit) -> tuple[Curated, Dictionary]:
    """What the edit would make of the source, with nothing saved. Raises its first fault."""
    imported = current_imported(source)
    before = load_curated(source.id, source.knowledge_version)
    after = apply_edit(before, with_types(source, change, before, imported), imported)
    dictionary = overlay(imported, after)
    for changed in after.rules_changed_since(before):
        rule = dictionary.rule(changed.name) or changed  # With any other metrics that it names spelled out.
        try:
            sql.check_rule(rule, dictionary)
            try_rule(source, dictionary, rule)
        except PortalError as refusal:
            raise rule_fault(rule.name, refusal) from refusal
    return after, dictionary


def require_new_name(source: DataSource, name: str) -> None:
    """Edits merge by name, which someone who means to add a rule does not expect."""
    if name.casefold() in map(str.casefold, load_curated(source.id, source.knowledge_version).rules):
        raise Conflict("rule_exists", _("There is already a rule called %(name)s.") % {"name": name})


def require_not_removed(source: DataSource, name: str) -> None:
    if name not in load_curated(source.id, source.knowledge_version).rules:
        message = _("Someone removed this rule while the form was open. To bring it back, copy this into a new rule.")
        raise Conflict("rule_removed", message)


def access_rule(source: DataSource, name: str) -> Rule:
    """As it was taught, even if it no longer fits the data."""
    if rule := load_curated(source.id, source.knowledge_version).rules.get(name):
        return rule
    raise Http404


def remove_rule(actor: Actor, source: DataSource, name: str) -> Learned:
    return teach(actor, source, KnowledgeEdit(rules=(RuleEdit(name=name, remove=True),)))


def once_embedded(source: DataSource, learned: Learned) -> Learned:
    """Waits, even for the embedder's first download, so call it outside any transaction."""
    return replace(learned, embedded=embed_now(source, learned.version, DOWNLOAD_WAIT_SECONDS))


@transaction.atomic
def change_team_settings(admin: Membership, **settings: Any) -> Tenant:
    """A new calendar reaches each source that was keeping the old one, as a version of its knowledge."""
    before = team_calendar(Tenant.objects.get(id=admin.tenant_id))
    tenant = team.change_settings(admin, **settings)
    if (after := team_calendar(tenant)) != before:
        for source in DataSource.objects.exclude(current_version=None).order_by("id"):
            if current_dictionary(source).calendar == before:
                teach(admin, source, KnowledgeEdit().updated(calendar=CalendarEdit.of(after)))
    return tenant


def export_file(source: DataSource, *, with_guesses: bool = False) -> str:
    return yaml_file.dump(yaml_file.document(_taught(source, with_guesses), current_imported(source)))


def export_ossie(source: DataSource, *, with_guesses: bool = False, as_json: bool = False) -> tuple[str, list[str]]:
    """The model, and what other tools will not find in it. The YAML opens with that list."""
    curated = _taught(source, with_guesses)
    document, left_out = writing.write(source.name, overlay(current_imported(source), curated), curated)
    if as_json:
        return json.dumps(document, ensure_ascii=False, indent=2), left_out
    lines = (line for text in left_out for line in textwrap.wrap(" ".join(text.split()), 118))
    return "".join(f"# {line}\n" for line in lines) + yaml_file.dump(document), left_out


def _taught(source: DataSource, with_guesses: bool) -> Curated:
    imported, curated = current_imported(source), load_curated(source.id, source.knowledge_version)
    if with_guesses:
        known = current_dictionary(source)
        tables = {table.name: as_confirmed(table) for table in known.tables}
        links = tuple(LinkEdit.model_validate(yaml_file.link_entry(link)) for link in known.relationships)
        everything = KnowledgeEdit().updated(
            calendar=CalendarEdit.of(known.calendar), tables=tables, relationships=links
        )
        curated = apply_edit(curated, everything, imported)
    return curated
