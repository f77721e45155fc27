"""Copies a shared result into a session, where questions can use it by its name."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from analytics.conversation import vocabulary as words
from analytics.conversation.clarifications import chosen_in
from analytics.conversation.commit import commit
from analytics.conversation.copies import copied_answer
from analytics.conversation.edits import name_taken, with_new_topic
from analytics.conversation.intents import NameResult, Undo, read_command
from analytics.conversation.names import result_called, results_named_in
from analytics.conversation.notices import about_ended_locks
from analytics.conversation.outcome import Outcome, ask_back
from analytics.conversation.workspace import Workspace, open_workspace
from analytics.findings.access import readable_findings
from analytics.findings.index import finding_entry, index_of
from analytics.findings.models import Finding
from analytics.planners import builtin
from knowledge.language.tokens import mentions
from portal.errors import PortalError
from portal.tenancy.members import require_role
from portal.tenancy.models import Membership, Role
from sessions_store.lease import hold
from sessions_store.memory import Choice, Pending, PendingKind
from sessions_store.messages import Used, UserQuery
from sessions_store.models import Session, Turn


@dataclass(frozen=True)
class NamedFindings:
    """A message with the names of findings that the session does not hold yet."""

    text: str
    meant: tuple[Finding, ...] = ()
    in_doubt: Finding | None = None  # Its name also has an everyday meaning.
    not_meant: tuple[str, ...] = ()  # Ids, once the analyst has chosen that meaning.
    pending: Pending | None = None  # The message may also be the reply to this.


def borrow(member: Membership, session: Session, finding: Finding) -> Turn:
    """It is a turn of its own, so it is cited in the thread and can be undone."""
    require_role(member, Role.ANALYST)
    if finding.source_id != session.source_id:
        raise PortalError("other_source", _("This finding is about another source than this session."))
    with hold(session) as lease:
        workspace = open_workspace(member, session, lease)
        return commit(lease, workspace, _request_for(finding), _shown(workspace, finding), "")


def read_finding_names(workspace: Workspace, text: str) -> NamedFindings | None:
    pending = workspace.memory.pending
    if pending and pending.kind is PendingKind.CHOOSE_NAME and (choice := chosen_in(pending, text)):
        if choice.key == "shared":
            return NamedFindings(pending.question, _readable(workspace, [pending.term]))
        return NamedFindings(pending.question, not_meant=(pending.term,))
    findings = _readable(workspace, _ids_named(workspace, text))
    if not findings or isinstance(read_command(text), Undo | NameResult):
        return None
    doubts = (
        each
        for each in findings
        if not _is_marked(text, each.name) and builtin.known_words(each.name, workspace.context)
    )
    return NamedFindings(text, findings, next(doubts, None), pending=pending)


def borrow_and_respond(
    workspace: Workspace, named: NamedFindings, respond: Callable[[Workspace, UserQuery], Outcome]
) -> Outcome:
    """Each copy is a turn before the response. If the message asks for no more, the copy is its answer."""
    if named.in_doubt:
        return _ask_which_is_meant(workspace, named.text, named.in_doubt)
    if len(named.meant) == 1 and _only_asks_to_see(named.text, named.meant[0].name):
        return _shown(workspace, named.meant[0])
    copies = []
    for finding in named.meant:
        copy = _copied(workspace, finding)
        if copy.result is None or copy.state is None:
            return copy
        copies.append((_request_for(finding), copy))
        workspace = replace(workspace, state=copy.state, unsaved=(*workspace.unsaved, (copy.result, copy.ipc)))
    everyday = (*workspace.memory.everyday_names, *named.not_meant)
    outcome = respond(workspace.remembering(everyday_names=everyday, pending=named.pending), UserQuery(named.text))
    return replace(outcome, earlier=(*copies, *outcome.earlier))


def _ids_named(workspace: Workspace, text: str) -> list[str]:
    entries = index_of(workspace.session.source).entries.values()
    ids = {entry.name: entry.id for entry in entries if not entry.is_template and mentions(text, entry.name)}
    found = results_named_in(text, {**workspace.memory.labels, **ids}) if ids else {}
    return [ids[name] for name in found if name in ids and _may_mean_finding(workspace, text, name, ids[name])]


def _may_mean_finding(workspace: Workspace, text: str, name: str, finding_id: str) -> bool:
    if own := result_called(workspace, name):
        return words.has("shared", text) and not workspace.results[own].citation
    return _is_marked(text, name) or finding_id not in workspace.memory.everyday_names


def _readable(workspace: Workspace, ids: list[str]) -> tuple[Finding, ...]:
    return tuple(readable_findings(workspace.member, Finding.objects.filter(id__in=ids))) if ids else ()


def _is_marked(text: str, name: str) -> bool:
    return words.has("shared", text) or bool(re.search(f"[@\"“‘「']{re.escape(name)}", text, re.IGNORECASE))


def _only_asks_to_see(text: str, name: str) -> bool:
    rest = text.casefold().replace(name.casefold(), " ")
    return words.is_empty(words.without("asks_to_see", words.without("shared", rest)))


def _ask_which_is_meant(workspace: Workspace, text: str, finding: Finding) -> Outcome:
    message = _("Your team has shared a result called “%(name)s”. Do you mean that, or the words as they stand?")
    choices = (Choice("shared", _("The shared result")), Choice("everyday", _("The words as they stand")))
    pending = Pending(PendingKind.CHOOSE_NAME, message % {"name": finding.name}, text, choices, term=str(finding.id))
    return ask_back(workspace, pending)


def _request_for(finding: Finding) -> UserQuery:
    return UserQuery(_("Use the shared result “%(name)s”") % {"name": finding.name})


def _copied(workspace: Workspace, finding: Finding) -> Outcome:
    if result_called(workspace, finding.name):
        raise name_taken(finding.name)
    result = replace(finding.evidence.result, citation=finding_entry(finding).citation)
    return replace(copied_answer(workspace, result, finding.ipc, finding.name), used=Used(findings=(str(finding.id),)))


def _shown(workspace: Workspace, finding: Finding) -> Outcome:
    """The copy becomes the last answer, so "these devices" are its devices."""
    workspace, _actions = with_new_topic(workspace)
    copy = _copied(workspace.remembering(focus=workspace.next_result_name), finding)
    return copy.noting(*about_ended_locks(workspace, copy.result)) if copy.result else copy
