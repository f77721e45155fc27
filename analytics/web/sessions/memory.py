"""The panel of what the portal remembers, with its locks, timeline and drift log."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from analytics.conversation import edits, history, locks
from analytics.conversation.answers import TYPED
from analytics.conversation.drift import joined_by_column
from analytics.conversation.notices import ended_locks
from analytics.conversation.questions import model_of
from analytics.conversation.workspace import Workspace
from analytics.curation.definitions import offers
from analytics.plan import title_of
from analytics.plan.reading.labels import Labels
from analytics.web.sessions import thread
from analytics.web.sessions.forms import LockForm, PageForm, VersionForm
from knowledge.dictionary import Condition
from knowledge.embedding.jobs import is_embedded
from portal.pages import cleaned, page
from portal.tenancy.middleware import MemberRequest
from portal.tenancy.models import Role
from sessions_store import timeline
from sessions_store.access import access_session
from sessions_store.messages import Usage
from sessions_store.models import Planner
from sessions_store.results import ResultInfo

PAGE_ITEMS = 25


@page()
@require_safe
def panel(request: MemberRequest, session_id: UUID) -> HttpResponse:
    workspace = thread.reader_of(request, session_id)
    pages = cleaned(PageForm, request.GET)["page"] or 1
    # The timeline and the drift log hold undone steps, which are not shared.
    tab = request.GET.get("tab", "") if thread.can_change(workspace) else ""
    tab = tab if tab in _TABS else "memory"
    context = _TABS[tab](workspace, pages * PAGE_ITEMS) | {"next_page": pages + 1}
    return render(request, f"sessions/{tab}.html", thread.context_of(workspace) | context)


def _timeline(workspace: Workspace, count: int) -> dict[str, Any]:
    latest = list(workspace.session.checkpoints.defer("state").order_by("-version")[: count + 1])
    return {
        "events": history.logged(workspace, latest[:count]),
        "has_more": len(latest) > count,
        "steps": workspace.state.steps,
    }


def _drift_log(workspace: Workspace, count: int) -> dict[str, Any]:
    latest = list(workspace.session.drift_events.order_by("-created_at")[: count + 1])
    return {"events": history.logged(workspace, latest[:count]), "has_more": len(latest) > count}


def _remembered(workspace: Workspace, count: int) -> dict[str, Any]:
    session, memory, state = workspace.session, workspace.memory, workspace.state
    results = history.visible_results(replace(workspace, state=replace(state, results=state.results[-count:])))
    carried = joined_by_column(memory.carried, workspace.dictionary.dialect)
    endpoint, context = model_of(workspace), workspace.plan_context
    records = session.turns.exclude(planner__in=(Planner.BUILTIN, TYPED)).values_list("record", flat=True)
    rule_names = dict.fromkeys([*memory.rules, *(rule.name for rule in memory.definitions)])
    offered = offers(workspace) if thread.can_change(workspace) else {}
    return {
        "locks": [(lock, workspace.in_words([lock.condition])) for lock in memory.locks],
        "carried": [(each, workspace.in_words([each])) for each in carried],
        "results": [
            (result, title_of(result.name, context), _origins(workspace, result), ended_locks(workspace, result))
            for result in reversed(results)
        ],
        "has_more": len(state.results) > count,
        "rules": [
            (title, rule, offered.get(rule.name)) for title, rule in thread.rules_named(workspace, list(rule_names))
        ],
        "row_filters": [workspace.in_words([each]) for each in workspace.policy.row_filters],
        "data_version": session.source.versions.values_list("number", flat=True).get(id=session.data_version_id),
        "model": endpoint and endpoint.model,
        "matches_terms_only": endpoint and not is_embedded(session.source),
        "usage": sum((record.usage for record in records), Usage()),
    }


def _origins(workspace: Workspace, result: ResultInfo) -> list[str]:
    context, lineage = workspace.plan_context, result.lineage
    return [title_of(name, context) for name in lineage.results] or list(map(Labels(context).rows, lineage.tables))


_TABS = {"memory": _remembered, "timeline": _timeline, "drift": _drift_log}


@page(Role.ANALYST)
@require_POST
def add_lock(request: MemberRequest, session_id: UUID) -> HttpResponse:
    session = access_session(request.member, session_id)
    locks.add_lock(request.member, session, Condition(**cleaned(LockForm, request.POST)))
    return _edited(request, session_id)


@page(Role.ANALYST)
@require_POST
def lift_lock(request: MemberRequest, session_id: UUID, lock_id: str) -> HttpResponse:
    locks.lift_lock(request.member, access_session(request.member, session_id), lock_id)
    return _edited(request, session_id)


@page(Role.ANALYST)
@require_POST
def lift_unresolved(request: MemberRequest, session_id: UUID) -> HttpResponse:
    with edits.editing(request.member, access_session(request.member, session_id)) as edit:
        if not edit.workspace.memory.unresolved_scope:
            raise Http404
        edit.apply(*locks.without_unresolved_scope(edit.workspace))
    return _edited(request, session_id)


@page(Role.ANALYST)
@require_POST
def remove_filter(request: MemberRequest, session_id: UUID) -> HttpResponse:
    session = access_session(request.member, session_id)
    edits.remove_filter(request.member, session, Condition(**cleaned(LockForm, request.POST)))
    return _edited(request, session_id)


@page(Role.ANALYST)
@require_POST
def undo(request: MemberRequest, session_id: UUID) -> HttpResponse:
    return thread.redrawn(request, session_id, timeline.undo(access_session(request.member, session_id)))


@page(Role.ANALYST)
@require_POST
def restore(request: MemberRequest, session_id: UUID) -> HttpResponse:
    session, version = access_session(request.member, session_id), cleaned(VersionForm, request.POST)["version"]
    timeline.restore(session, version)
    return thread.redrawn(request, session_id, _("Back at version %(version)s.") % {"version": version})


def _edited(request: MemberRequest, session_id: UUID) -> HttpResponse:
    return thread.changed(request, thread.context_of(thread.reader_of(request, session_id)))
