"""The conversation as a page shows it. Only the latest turns are read, and rows only as they come into view."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from uuid import UUID

import sqlglot
from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import trigger_client_event
from sqlglot.errors import SqlglotError

from analytics.conversation import history
from analytics.conversation.sessions import staleness
from analytics.conversation.workspace import Workspace, open_workspace
from analytics.curation.feedback import give_feedback
from analytics.plan import title_of
from analytics.plan.reading.labels import Labels
from analytics.results.provenance import Reader
from analytics.web.sessions.forms import FeedbackForm, PageForm
from knowledge import warmup
from knowledge.dictionary import Rule
from portal.pages import cleaned, page
from portal.tenancy.middleware import MemberRequest
from portal.tenancy.models import Role
from sessions_store.access import access_session, read_session
from sessions_store.checkpoints import branch_turns
from sessions_store.messages import Notice
from sessions_store.models import Turn

PAGE_TURNS = 20
# Every other notice is shown as a warning.
PLAIN_NOTICES = ("as_of", "live", "replayed", "filter_kept", "verified", "assumed", "edited", "counting", "method")
SHOWN_APART = ("stale", "finding")  # Once for the whole page; with the finding's own text.


@dataclass(frozen=True)
class Shown:
    turn: Turn
    locks: list[str]
    results: list[tuple[str, str]]  # The earlier ones that it reads, each with its title.
    rules: list[tuple[str, Rule]]  # With what the reader calls each.
    notices: list[tuple[Notice, bool]]  # With whether each is a warning.

    @property
    def offers_term(self) -> bool:
        """Its choices only offer to keep what it defined, so the suggested questions stay beside them."""
        is_settled = self.turn.status != Turn.Status.CLARIFY
        return is_settled and any(action.kind == "term_defined" for action in self.turn.record.actions)


def reader_of(request: MemberRequest, session_id: UUID) -> Workspace:
    return open_workspace(request.member, read_session(request.member, session_id))


def can_change(workspace: Workspace) -> bool:
    return workspace.session.owner_id == workspace.member.id and workspace.member.has_role(Role.ANALYST)


def context_of(workspace: Workspace) -> dict[str, Any]:
    """What every part of a session's page may use."""
    return {
        "session": workspace.session,
        "memory": workspace.memory,
        "reader": Reader(workspace.member),
        "can_change": can_change(workspace),
        "staleness": staleness(workspace.session),
    }


def rules_named(workspace: Workspace, names: Sequence[str]) -> list[tuple[str, Rule]]:
    context = workspace.plan_context
    return [(Labels(context).rule(name), rule) for name in names if (rule := context.rule(name))]


def shown(workspace: Workspace, turn: Turn) -> Shown:
    turn = history.as_seen(workspace, turn)
    notices = [
        each for each in turn.record.notices if each.code not in SHOWN_APART and each.message != turn.record.message
    ]
    toned = [(notice, notice.code not in PLAIN_NOTICES) for notice in notices]
    results = [(name, title_of(name, workspace.plan_context)) for name in turn.record.used.results]
    held = {str(lock): lock.condition for lock in workspace.memory.locks}  # These can be said in the reader's language.
    locks = [workspace.in_words([held[said]]) if said in held else said for said in turn.record.used.locks]
    return Shown(turn, locks, results, rules_named(workspace, turn.record.used.rules), toned)


def thread_of(workspace: Workspace, before: int | None = None) -> dict[str, Any]:
    session = workspace.session
    turns = branch_turns(session, workspace.state).filter(number__lt=before or session.turn_count + 1)
    latest = list(turns.reverse()[: PAGE_TURNS + 1])
    has_earlier = len(latest) > PAGE_TURNS
    return context_of(workspace) | {
        "turns": [shown(workspace, turn) for turn in reversed(latest[:PAGE_TURNS])],
        "has_earlier": has_earlier,
        "profile": "" if has_earlier else warmup.profile(workspace.dictionary, session.source),
        "key": secrets.token_urlsafe(),
    }


def is_busy(workspace: Workspace) -> bool:
    until = workspace.session.lease_until
    return until is not None and until > timezone.now()


def changed(request: MemberRequest, context: dict[str, Any]) -> HttpResponse:
    """Updates the parts that `context` names. The side panels listen for the event, and reload themselves."""
    return trigger_client_event(render(request, "sessions/update.html", context), "session-changed", after="swap")


def redrawn(request: MemberRequest, session_id: UUID, toast: str = "") -> HttpResponse:
    return changed(request, thread_of(reader_of(request, session_id)) | {"redraw": True, "toast": toast})


@page()
@require_safe
def earlier(request: MemberRequest, session_id: UUID) -> HttpResponse:
    context = thread_of(reader_of(request, session_id), cleaned(PageForm, request.GET)["before"])
    return render(request, "sessions/thread.html", context)


@page()
@require_safe
def show_sql(request: MemberRequest, session_id: UUID, number: int) -> HttpResponse:
    workspace = reader_of(request, session_id)
    turn = history.turn_at(workspace, number)
    context = {
        "turn": turn,
        "sql": _laid_out(turn, workspace.dictionary.dialect),
        "correcting": "correct" in request.GET,
    }
    return render(request, "sessions/sql.html", context_of(workspace) | context)


@page()
@require_safe
def show_prompt(request: MemberRequest, session_id: UUID, number: int) -> HttpResponse:
    return render(request, "sessions/prompt.html", {"turn": history.turn_at(reader_of(request, session_id), number)})


@page(Role.ANALYST)
@require_POST
def feedback(request: MemberRequest, session_id: UUID, number: int) -> HttpResponse:
    session = access_session(request.member, session_id)
    give_feedback(request.member, session, number, **cleaned(FeedbackForm, request.POST))
    return render(request, "sessions/feedback_given.html")


def _laid_out(turn: Turn, dialect: str) -> str:
    """SQL that ran is broken into lines, unless its author did that. Other SQL is shown as it came."""
    text = turn.record.sql.sql if turn.record.sql else ""
    if turn.record.result and not turn.record.query.is_sql and "\n" not in text:
        with suppress(SqlglotError):
            return sqlglot.parse_one(text, dialect=dialect).sql(dialect, pretty=True)
    return text
