"""The parts of the conversation that are fetched when the reader asks for them."""

from contextlib import suppress
from uuid import UUID

import sqlglot
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST, require_safe
from sqlglot.errors import SqlglotError

from analytics.conversation import reading
from analytics.conversation.workspace import Workspace
from analytics.curation.feedback import give_feedback
from analytics.web.workspace.forms import FeedbackForm, PageForm
from analytics.web.workspace.thread import context_of, reader_of, thread_of
from portal.pages import cleaned, page
from portal.tenancy.middleware import MemberRequest
from portal.tenancy.models import Role
from sessions_store.access import access_session
from sessions_store.checkpoints import branch_turns
from sessions_store.models import Turn


@page()
@require_safe
def earlier(request: MemberRequest, session_id: UUID) -> HttpResponse:
    context = thread_of(reader_of(request, session_id), cleaned(PageForm, request.GET)["before"])
    return render(request, "workspace/thread.html", context)


@page()
@require_safe
def show_sql(request: MemberRequest, session_id: UUID, number: int) -> HttpResponse:
    workspace = reader_of(request, session_id)
    turn = _turn(workspace, number)
    context = {
        "turn": turn,
        "sql": _laid_out(turn, workspace.dictionary.dialect),
        "correcting": "correct" in request.GET,
    }
    return render(request, "workspace/sql.html", context_of(workspace) | context)


@page()
@require_safe
def show_prompt(request: MemberRequest, session_id: UUID, number: int) -> HttpResponse:
    return render(request, "workspace/prompt.html", {"turn": _turn(reader_of(request, session_id), number)})


@page(Role.ANALYST)
@require_POST
def feedback(request: MemberRequest, session_id: UUID, number: int) -> HttpResponse:
    session = access_session(request.member, session_id)
    give_feedback(request.member, session, number, **cleaned(FeedbackForm, request.POST))
    return render(request, "workspace/feedback_given.html")


def _turn(workspace: Workspace, number: int) -> Turn:
    turn = get_object_or_404(branch_turns(workspace.session, workspace.state), number=number)
    return reading.as_seen(workspace, turn)


def _laid_out(turn: Turn, dialect: str) -> str:
    """SQL that ran is broken into lines, unless its author did that. Other SQL is shown as it came."""
    text = turn.record.sql.sql if turn.record.sql else ""
    if turn.record.result and not turn.record.query.is_sql and "\n" not in text:
        with suppress(SqlglotError):
            return sqlglot.parse_one(text, dialect=dialect).sql(dialect, pretty=True)
    return text
