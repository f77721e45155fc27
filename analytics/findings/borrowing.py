"""Copies a shared result into a session, where questions can use it by its name."""

import re
from dataclasses import replace

from django.utils.translation import gettext as _
from sqlglot import exp

from analytics.conversation import vocabulary as words
from analytics.conversation.commit import commit
from analytics.conversation.copies import copied_answer
from analytics.conversation.intents import NameResult, Undo, read_command
from analytics.conversation.workspace import Workspace, open_workspace
from analytics.findings.access import readable_findings
from analytics.findings.index import Entry, finding_entry, index_of
from analytics.findings.models import Finding
from analytics.planners import builtin
from analytics.planners.builtin.values import Declined
from analytics.sql.syntax import parse_rendered
from knowledge.language.tokens import name_words
from portal.errors import Conflict, PortalError
from portal.tenancy.members import require_role
from portal.tenancy.models import Membership, Role
from sessions_store.lease import hold
from sessions_store.messages import Used, UserQuery
from sessions_store.models import Session, Turn

MAX_IDLE_WORDS = 3  # Or Chinese characters.

_SAYS_SHARED = re.compile(r"\b(?:shared|finding)\b|共享|分享|团队的?结论", re.IGNORECASE)
_ASKS_TO_SEE = re.compile(
    rf"{_SAYS_SHARED.pattern}|\b(?:show|use|open|me|the|result)\b|使?用|显示|打开|查?看|一下|的|结果"
)


def borrow(member: Membership, session: Session, finding: Finding, digest: str = "") -> Turn:
    """It is a turn of its own, so it is cited in the thread and can be undone."""
    require_role(member, Role.ANALYST)
    if finding.source_id != session.source_id:
        raise PortalError("other_source", _("This finding is about another source than this session."))
    with hold(session) as lease:
        workspace = open_workspace(member, session, lease)
        if _has_label(workspace, finding.name):
            message = _("This session already has a result called “%(name)s”.")
            raise Conflict("name_taken", message % {"name": finding.name})
        result = replace(finding.evidence.result, citation=finding_entry(finding).citation)
        outcome = copied_answer(workspace, result, finding.ipc, finding.name)
        query = UserQuery(_("Use the shared result “%(name)s”") % {"name": finding.name})
        return commit(lease, workspace, query, replace(outcome, used=Used(findings=(str(finding.id),))), digest)


def borrow_named(member: Membership, session: Session, query: UserQuery, digest: str) -> Turn | None:
    """Copies in what a question names. If it asks for no more than that, the copy is its answer."""
    entries = () if query.is_sql else index_of(session.source).entries.values()
    named = [entry for entry in entries if not entry.is_template and _mentions(query.text, entry.name)]
    if not named or isinstance(read_command(query.text), Undo | NameResult):
        return None
    workspace = open_workspace(member, session)
    meant = [entry for entry in named if _is_meant(workspace, query.text, entry, named)]
    for finding in readable_findings(member, Finding.objects.filter(id__in=[entry.id for entry in meant])):
        if words.is_empty(_ASKS_TO_SEE.sub("", query.text.casefold().replace(finding.name.casefold(), ""))):
            return borrow(member, session, finding, digest)
        borrow(member, session, finding)
    return None


def _mentions(text: str, name: str) -> bool:
    return name.casefold() in text.casefold() and f" {' '.join(name_words(name))} " in f" {' '.join(name_words(text))} "


def _is_meant(workspace: Workspace, text: str, entry: Entry, named: list[Entry]) -> bool:
    """A name such as "late orders" also has its everyday meaning, which a teammate's list must not take over."""
    is_part_of_another = any(other is not entry and _mentions(other.name, entry.name) for other in named)
    if is_part_of_another or _has_label(workspace, entry.name):
        return False
    if _SAYS_SHARED.search(text) or re.search(f"[@\"“‘「']{re.escape(entry.name)}", text, re.IGNORECASE):
        return True
    return not _has_everyday_meaning(workspace, entry.name, text)


def _has_everyday_meaning(workspace: Workspace, name: str, question: str) -> bool:
    context, dictionary, key = replace(workspace.context, focus=None), workspace.dictionary, name_words(name)
    reading = builtin.plan(name, context)
    if isinstance(reading, Declined):
        # "Top orders" is no question by itself, but may be part of one.
        return not (reading.unplaced or reading.undefined_term or _stumbles_on(name, question, workspace))
    terms = [term for table in dictionary.tables for term in (table.name, *table.synonyms)]
    terms += [term for table in dictionary.tables for card in table.columns for term in (card.name, *card.synonyms)]
    if key in map(name_words, terms) or parse_rendered(reading.sql, dictionary.dialect).find(exp.AggFunc):
        return True
    # The planner passes over a word such as "my", and would take "my stations" for all of them.
    endings = (builtin.plan(" ".join(key[at:]), context) for at in range(1, min(len(key), MAX_IDLE_WORDS + 1)))
    return not any(not isinstance(ending, Declined) and ending.sql == reading.sql for ending in endings)


def _stumbles_on(name: str, question: str, workspace: Workspace) -> bool:
    whole = builtin.plan(question, workspace.context)
    return isinstance(whole, Declined) and any(word.casefold() in name.casefold() for word in whole.unplaced)


def _has_label(workspace: Workspace, name: str) -> bool:
    return name.casefold() in map(str.casefold, workspace.memory.labels)
