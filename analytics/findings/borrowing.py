"""Copies a shared result into a session, where questions can use it by its name."""

import re
from dataclasses import replace

from django.utils.translation import gettext as _

from analytics.conversation.commit import commit
from analytics.conversation.copies import copied_answer
from analytics.conversation.intents import NameResult, Undo, read_command
from analytics.conversation.workspace import Workspace, open_workspace
from analytics.findings.access import readable_findings
from analytics.findings.index import Entry, finding_entry, index_of
from analytics.findings.models import Finding
from analytics.planners import builtin
from analytics.planners.builtin.values import Planned
from knowledge.words import key_of
from portal.errors import Conflict, PortalError
from portal.tenancy.members import require_role
from portal.tenancy.models import Membership, Role
from sessions_store.lease import hold
from sessions_store.messages import Used, UserQuery
from sessions_store.models import Session
from sessions_store.results import ResultInfo

_SAYS_SHARED = re.compile(r"\b(?:shared|finding)\b|共享|分享|团队的?结论", re.IGNORECASE)


def borrow(member: Membership, session: Session, finding: Finding) -> ResultInfo | None:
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
        commit(lease, workspace, query, replace(outcome, used=Used(findings=(str(finding.id),))), "")
    return outcome.result


def borrow_named(member: Membership, session: Session, query: UserQuery) -> None:
    """Before a question that calls a shared result by its name."""
    entries = () if query.is_sql else index_of(session.source).entries.values()
    named = [entry for entry in entries if not entry.is_template and _mentions(query.text, entry.name)]
    if not named or isinstance(read_command(query.text), Undo | NameResult):
        return
    workspace = open_workspace(member, session)
    meant = [entry for entry in named if _is_meant(workspace, query.text, entry, named)]
    for finding in readable_findings(member, Finding.objects.filter(id__in=[entry.id for entry in meant])):
        borrow(member, session, finding)


def _mentions(text: str, name: str) -> bool:
    return name.casefold() in text.casefold() and f" {' '.join(key_of(name))} " in f" {' '.join(key_of(text))} "


def _is_meant(workspace: Workspace, text: str, entry: Entry, named: list[Entry]) -> bool:
    """A name such as "late orders" also has its everyday meaning, which a teammate's list must not take over."""
    is_part_of_another = any(other is not entry and _mentions(other.name, entry.name) for other in named)
    if is_part_of_another or _has_label(workspace, entry.name):
        return False
    is_marked = _SAYS_SHARED.search(text) or re.search(f"[@\"“‘「']{re.escape(entry.name)}", text, re.IGNORECASE)
    return bool(is_marked) or not isinstance(builtin.plan(entry.name, replace(workspace.context, focus=None)), Planned)


def _has_label(workspace: Workspace, name: str) -> bool:
    return name.casefold() in map(str.casefold, workspace.memory.labels)
