"""Brings what the team has shared to bear on a question, and cites it."""

from contextlib import suppress
from dataclasses import replace

from django.utils.translation import gettext as _

from analytics.conversation.outcome import Outcome
from analytics.conversation.workspace import Workspace
from analytics.findings.index import Index, SharedItem, index_of
from analytics.results.provenance import Reader
from knowledge.embedding import client
from knowledge.keywords import keywords
from knowledge.passages import fused
from portal.catalog.models import DataSource
from portal.connections import release_connection
from portal.tenancy.models import Membership
from sessions_store.messages import Notice, UserQuery
from sessions_store.models import Turn

TOP_FINDINGS = 2
# Unlike a rule, a finding is shown to the analyst, so it is better to miss one than to cite a stray one.
MIN_SIMILARITY = 0.55
MIN_SHARED_WORDS, MIN_SHARE_OF_WORDS = 2, 0.5
EMBEDDING_SECONDS = 1.0  # A finding is not worth a wait.


def recall_findings(workspace: Workspace, query: UserQuery) -> tuple[Workspace, list[SharedItem]]:
    """The workspace with the findings at hand for a model, and those of them that this branch has yet to cite."""
    entries = [] if query.is_sql or not query.text else recall(workspace.member, workspace.session.source, query.text)
    notes = tuple(f"{entry.passage} ({entry.citation})" for entry in entries)
    return replace(workspace, findings=notes), [entry for entry in entries if entry.id not in workspace.memory.cited]


def cite_findings(outcome: Outcome, entries: list[SharedItem]) -> Outcome:
    new = [entry for entry in entries if entry.id not in outcome.used.findings]
    if not new or outcome.state is None or outcome.status not in (Turn.Status.ANSWERED, Turn.Status.CLARIFY):
        return outcome
    ids = tuple(entry.id for entry in new)
    state = outcome.state.remembering(cited=(*outcome.state.memory.cited, *ids))
    used = replace(outcome.used, findings=(*outcome.used.findings, *ids))
    return replace(outcome, state=state, used=used).noting(*map(_notice, new))


def recall(member: Membership, source: DataSource, question: str) -> list[SharedItem]:
    index = index_of(source)
    if not index.entries:
        return []
    by_keywords, by_meaning = index.passages.by_keywords(question), _by_meaning(index, source, question)
    asked, reader, found = set(keywords(question)), Reader(member), []
    for entry_id, _score in fused(by_keywords, by_meaning).most_common():
        entry = index.entries[entry_id]
        shared = len(asked.intersection(keywords(entry.passage)))
        is_close = shared >= max(MIN_SHARED_WORDS, MIN_SHARE_OF_WORDS * len(asked))
        if (is_close or by_meaning.get(entry_id, 0) >= MIN_SIMILARITY) and reader.may_see(source, entry.provenance):
            found.append(entry)
            if len(found) == TOP_FINDINGS:
                break
    return found


def _by_meaning(index: Index, source: DataSource, question: str) -> dict[str, float]:
    if client.embedder_name():
        release_connection()
        with suppress(client.EmbedderUnavailable):
            return index.passages.by_meaning(source.id, client.embed([question], EMBEDDING_SECONDS)[0]) or {}
    return {}


def _notice(entry: SharedItem) -> Notice:
    found = _("Your team has a template about this.") if entry.is_template else _("Your team has a finding about this.")
    return Notice("finding", f"{found} {entry.citation}")
