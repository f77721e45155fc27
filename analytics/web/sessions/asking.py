"""The question box."""

import secrets
from uuid import UUID

from django.http import HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.views.decorators.http import require_POST, require_safe

from analytics import sql
from analytics.conversation.history import turn_at
from analytics.conversation.workspace import Workspace, open_workspace
from analytics.planners import builtin
from analytics.turns import Responder, take_turn
from analytics.web.sessions import thread
from analytics.web.sessions.forms import PageStateForm, QuestionForm
from portal.pages import cleaned, go_to, page
from portal.tenancy.middleware import MemberRequest
from portal.tenancy.models import Role
from sessions_store.access import access_session
from sessions_store.lease import request_cancel, steps_so_far
from sessions_store.messages import UserQuery
from sessions_store.models import Session

MAX_COMPLETED_CHARACTERS = 300


@page(Role.ANALYST)
@require_POST
def ask(request: MemberRequest, session_id: UUID) -> HttpResponse:
    session, sent = access_session(request.member, session_id), cleaned(QuestionForm, request.POST)
    if sent["retry"] is None:
        return answered(request, session, UserQuery(sent["text"].replace("\r\n", "\n"), sent["is_sql"]))
    return answered(request, session, turn_at(open_workspace(request.member, session), sent["retry"]).record.query)


def answered(
    request: MemberRequest, session: Session, query: UserQuery, responder: Responder | None = None
) -> HttpResponse:
    """Takes the turn, and brings the page up to date."""
    sent, turns_before = cleaned(PageStateForm, request.POST), session.turn_count
    is_page_current = sent["seen"] == session.version
    turn = take_turn(request.member, session, query, f"{sent['key']} {query}", responder)
    if turn.step is None:  # An undo in words, which takes turns away.
        return thread.redrawn(request, session.id, toast=turn.record.message)
    changes_earlier = any(action.kind in ("chart", "result_named") for action in turn.record.actions)
    is_only_new_turn = turn.number == turns_before + 1  # A finding that it names is copied in as a turn too.
    if changes_earlier or not (is_page_current and is_only_new_turn):
        return thread.redrawn(request, session.id)
    workspace = open_workspace(request.member, session)
    added = {"added": thread.shown(workspace, turn), "key": secrets.token_urlsafe()}
    return thread.changed(request, thread.context_of(workspace) | added)


@page(Role.ANALYST)
@require_safe
def wait(request: MemberRequest, session_id: UUID) -> HttpResponse:
    """Polled while a turn runs: for its steps so far and, by a page that was loaded meanwhile, for its end."""
    if "steps" in request.GET:
        session = access_session(request.member, session_id)
        return render(request, "sessions/steps_so_far.html", {"steps": steps_so_far(session)})
    if thread.is_busy(own_workspace(request, session_id)):
        return HttpResponse(status=204)
    return go_to(request, "sessions:session", session_id)


@page(Role.ANALYST)
@require_POST
def cancel(request: MemberRequest, session_id: UUID) -> HttpResponse:
    request_cancel(access_session(request.member, session_id))
    return HttpResponse(status=204)


@page(Role.ANALYST)
@require_POST
def complete(request: MemberRequest, session_id: UUID) -> HttpResponse:
    workspace, text = own_workspace(request, session_id), request.POST.get("text", "")
    is_worth_it = text.strip() and len(text) <= MAX_COMPLETED_CHARACTERS
    completions = builtin.complete(text, workspace.context) if is_worth_it else []
    return JsonResponse({"completions": completions})


@page(Role.ANALYST)
@require_safe
def suggestions(request: MemberRequest, session_id: UUID) -> HttpResponse:
    """Questions that the built-in planner answers, in the language in which the analyst last asked."""
    workspace = own_workspace(request, session_id)
    memory = workspace.memory
    asked = next(filter(None, reversed(memory.thread)), "")
    language = builtin.language_of(asked) if asked else str(get_language())[:2]
    questions: list[str] = []
    if memory.focus is None:
        questions = builtin.starters(workspace.context, language)
    elif not sql.is_withheld(workspace.results[memory.focus].lineage, workspace.policy):
        questions = builtin.follow_ups(workspace.context, language)
    context = {"questions": [] if memory.pending else questions, "are_starters": not workspace.session.turn_count}
    return render(request, "sessions/suggestions.html", thread.context_of(workspace) | context)


def own_workspace(request: MemberRequest, session_id: UUID) -> Workspace:
    return open_workspace(request.member, access_session(request.member, session_id))
