"""The router. A turn takes the session's lease, is classified once, goes to one handler, and is committed.

Classifying only reads, and a handler only returns an `Outcome`. Until `commit` nothing is written, and no
transaction is open. A new kind of turn is a type in `Message`, a line in `classify` and a case in `dispatch`.
"""

import hashlib
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace

from django.utils import translation
from django.utils.translation import gettext as _

from analytics import analysis
from analytics.actions.dialogue import ActionMessage, read_action
from analytics.conversation.analyses import analyse
from analytics.conversation.answers import TYPED, Proposal, answer, answer_plan
from analytics.conversation.clarifications import Reply, follow_reply, read_reply
from analytics.conversation.commands import Command, find_command, hold_scope_said, run_command
from analytics.conversation.commit import commit
from analytics.conversation.outcome import Outcome
from analytics.conversation.questions import answer_question
from analytics.conversation.workspace import Workspace, open_workspace
from analytics.curation.definitions import KeepTerm, keep_term, read_keep_term, with_offers
from analytics.findings.borrowing import NamedFindings, borrow_and_respond, read_finding_names
from analytics.findings.recall import cite_findings, recall_findings
from analytics.plan import from_document
from analytics.plan.algebra import Plan
from analytics.planners import builtin
from analytics.reports.dialogue import ReportMessage, follow_report_message, read_report_message
from portal.errors import PortalError
from portal.tenancy.members import require_role
from portal.tenancy.models import Membership, Role
from sessions_store.lease import hold
from sessions_store.messages import UserQuery
from sessions_store.models import Session, Turn

MAX_QUESTION_CHARACTERS = 4_000
MAX_SQL_CHARACTERS = 200_000


@dataclass(frozen=True)
class Question:
    text: str


Message = (
    Plan
    | analysis.Request
    | Proposal
    | NamedFindings
    | KeepTerm
    | Reply
    | ReportMessage
    | ActionMessage
    | Command
    | Question
)
Responder = Callable[[Workspace, UserQuery], Outcome]


def take_turn(
    member: Membership,
    session: Session,
    query: UserQuery,
    idempotency_key: str = "",
    responder: Responder | None = None,
) -> Turn:
    """`portal eval` passes a `responder`, to try other ways of remembering."""
    require_role(member, Role.ANALYST)
    _require_usable(query)
    digest = idempotency_key and hashlib.sha256(idempotency_key.encode()).hexdigest()
    with _in_language_of(query), hold(session) as lease:
        if digest and (repeated := session.turns.filter(idempotency_digest=digest).first()):
            return repeated
        workspace, findings = recall_findings(open_workspace(member, session, lease), query)
        try:
            outcome = cite_findings((responder or respond)(workspace, query), findings)
        except PortalError as error:
            outcome = Outcome(Turn.Status.REFUSED, error.message)
        if query.plan is not None or query.analysis is not None:
            query = replace(query, text=_asked_without_words(query, outcome))
        return commit(lease, workspace, query, outcome, digest, outcome.earlier)


def respond(workspace: Workspace, query: UserQuery) -> Outcome:
    message = classify(workspace, query)
    workspace = workspace.remembering(pending=None)  # A question back waits for one message only.
    return with_offers(workspace, hold_scope_said(workspace, query, dispatch(workspace, message)))


def classify(workspace: Workspace, query: UserQuery) -> Message:
    """The first reading that fits. What code cannot be certain of is a question, and goes to a planner."""
    if query.plan is not None:
        return from_document(query.plan)
    if query.analysis is not None:
        return analysis.from_json(query.analysis)
    if query.is_sql:
        return Proposal(query.text, TYPED)
    return (
        read_keep_term(workspace, query.text)
        or read_report_message(workspace, query.text)
        or read_finding_names(workspace, query.text)
        or read_reply(workspace, query.text)
        or read_action(workspace, query.text)
        or find_command(workspace, query.text)
        or Question(query.text)
    )


def dispatch(workspace: Workspace, message: Message) -> Outcome:
    match message:
        case Question(text):
            return answer_question(workspace, text)
        case Plan():
            return answer_plan(workspace, message)
        case analysis.Scoped():
            return analyse(workspace, message)
        case Proposal():
            return answer(workspace, message)
        case NamedFindings():
            return borrow_and_respond(workspace, message, respond)
        case KeepTerm(rule):
            return keep_term(workspace, rule)
        case Reply():
            return follow_reply(workspace, message)
        case ReportMessage():
            return follow_report_message(workspace, message)
        case ActionMessage():
            return message.carry_out()
        case _:
            return run_command(workspace, message)


def _require_usable(query: UserQuery) -> None:
    if query.plan is not None:
        from_document(query.plan)  # What is no plan at all is invalid input, and takes no turn.
        return
    if query.analysis is not None:
        analysis.from_json(query.analysis)
        return
    limit = MAX_SQL_CHARACTERS if query.is_sql else MAX_QUESTION_CHARACTERS
    if not query.text.strip():
        raise PortalError("empty_question", _("Type a question."))
    if len(query.text) > limit:
        raise PortalError("too_long", _("That is longer than the limit of %(count)s characters.") % {"count": limit})


def _asked_without_words(query: UserQuery, outcome: Outcome) -> str:
    pending = outcome.state and outcome.state.memory.pending
    asked = outcome.result or pending
    if asked and asked.question:
        return asked.question
    if query.analysis is None:
        return _("A question built from parts")
    return {
        "drivers": _("Why?"),
        "relation": _("Are these related?"),
        "distribution": _("How are the values spread?"),
        "outliers": _("What is unusual?"),
        "cohorts": _("Who comes back?"),
        "profile": _("What is in this data?"),
    }[query.analysis["kind"]]


def _in_language_of(query: UserQuery) -> AbstractContextManager[object]:
    is_chinese = not query.is_sql and builtin.language_of(query.text) == "zh"
    return translation.override("zh-hans") if is_chinese else nullcontext()
