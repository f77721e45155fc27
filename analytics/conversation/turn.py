"""One turn, step by step.

1. Classify: a reply to a pending question, a command, or a question (`replies`, `commands`, `references`).
2. Normalise and 3. recall (`briefing` for a model; the built-in planner matches the same dictionary itself).
4. Plan (`questions`), 5. check and 6. run (`answers`), with faults sent back to a model (`model_dialogue`).
7. Commit (`commit`). Until then nothing is written, and no transaction is open.
"""

import hashlib
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

from django.utils import translation
from django.utils.translation import gettext as _

from analytics.actions.dialogue import act
from analytics.actions.messages import ACTION_QUESTIONS
from analytics.conversation.answers import TYPED, Proposal, answer
from analytics.conversation.commands import obey
from analytics.conversation.commit import commit
from analytics.conversation.outcome import Outcome
from analytics.conversation.questions import answer_question
from analytics.conversation.replies import take_reply
from analytics.conversation.workspace import Workspace, open_workspace
from analytics.findings.borrowing import borrow_named
from analytics.findings.recall import with_findings
from analytics.planners import builtin
from portal.errors import PortalError
from portal.tenancy.members import require_role
from portal.tenancy.models import Membership, Role
from sessions_store.lease import hold
from sessions_store.messages import UserQuery
from sessions_store.models import Session, Turn

MAX_QUESTION_CHARACTERS = 4_000
MAX_SQL_CHARACTERS = 200_000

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
    with _in_language_of(query):
        return borrow_named(member, session, query, digest) or _take_turn(
            member, session, query, digest, responder or respond
        )


def _take_turn(member: Membership, session: Session, query: UserQuery, digest: str, responder: Responder) -> Turn:
    with hold(session) as lease:
        if digest and (earlier := session.turns.filter(idempotency_digest=digest).first()):
            return earlier
        workspace = open_workspace(member, session, lease)
        try:
            outcome = with_findings(workspace, query, responder)
        except PortalError as error:
            outcome = Outcome(Turn.Status.REFUSED, error.message)
        return commit(lease, workspace, query, outcome, digest)


def respond(workspace: Workspace, query: UserQuery) -> Outcome:
    pending, workspace = workspace.memory.pending, workspace.remembering(pending=None)
    if query.is_sql:
        return answer(workspace, Proposal(query.text, TYPED))
    asked = pending if pending and pending.kind in ACTION_QUESTIONS else None
    reply = take_reply(workspace, pending, query.text) if pending and not asked else None
    return (
        reply
        or act(workspace, asked, query.text)
        or obey(workspace, query.text)
        or answer_question(workspace, query.text)
    )


def _require_usable(query: UserQuery) -> None:
    limit = MAX_SQL_CHARACTERS if query.is_sql else MAX_QUESTION_CHARACTERS
    if not query.text.strip():
        raise PortalError("empty_question", _("Type a question."))
    if len(query.text) > limit:
        raise PortalError("too_long", _("That is longer than the limit of %(count)s characters.") % {"count": limit})


def _in_language_of(query: UserQuery) -> AbstractContextManager[object]:
    is_chinese = not query.is_sql and builtin.language_of(query.text) == "zh"
    return translation.override("zh-hans") if is_chinese else nullcontext()
