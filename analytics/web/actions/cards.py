"""The actions of one session, under its conversation."""

from typing import Any
from uuid import UUID

from django import forms
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from analytics.actions import access, operations
from analytics.actions.bounds import described
from analytics.actions.definitions import definition_named
from analytics.actions.operations import Changes
from analytics.conversation.history import visible_results
from analytics.conversation.workspace import open_workspace
from analytics.web.actions.forms import SlotsForm
from analytics.web.actions.pages import Card
from analytics.web.sessions import thread
from portal.errors import PortalError
from portal.pages import cleaned, page
from portal.tenancy.middleware import MemberRequest
from portal.tenancy.models import Role
from sessions_store.access import access_session
from sessions_store.drafts import OPEN_STAGES, Stage

SHOWN_COMMITTED = 3


class ConfirmationForm(forms.Form):
    slots = forms.JSONField(required=False)


@page(Role.ANALYST)
@require_safe
def cards(request: MemberRequest, session_id: UUID) -> HttpResponse:
    workspace = open_workspace(request.member, access_session(request.member, session_id))
    actions = access.readable_actions(request.member).filter(session=workspace.session)
    listed = [*actions.filter(stage__in=OPEN_STAGES), *actions.filter(stage=Stage.COMMITTED)[:SHOWN_COMMITTED]]
    context = {
        "session": workspace.session,
        "cards": [Card(seen) for seen in access.as_seen(request.member, reversed(listed))],
        "bounds": [(bound, described(bound)) for bound in workspace.memory.bounds],
    }
    return render(request, "actions/cards.html", context)


@page(Role.ANALYST)
@require_POST
def open_action(request: MemberRequest, session_id: UUID) -> HttpResponse:
    session = access_session(request.member, session_id)
    operations.open_action(request.member, session, request.POST.get("type", ""), Changes())
    return _changed(request, session_id)


@page(Role.ANALYST)
@require_POST
def lift_bound(request: MemberRequest, session_id: UUID) -> HttpResponse:
    session = access_session(request.member, session_id)
    operations.lift_bound(request.member, session, request.POST.get("slot", ""), request.POST.get("operator", ""))
    return _changed(request, session_id)


@page(Role.ANALYST)
def edit(request: MemberRequest, action_id: UUID) -> HttpResponse:
    seen = access.seen_action(request.member, action_id)
    form = _form(request, seen)
    if not form.is_valid():
        return render(request, "actions/form.html", {"form": form, "action": seen.action})
    operations.change_action(request.member, seen.action, form.changes())
    return _changed(request, seen.action.session_id)


@page(Role.ANALYST)
@require_POST
def change(request: MemberRequest, action_id: UUID) -> HttpResponse:
    """Locks the slots named, or with none runs the checks again."""
    action = access.access_action(request.member, action_id)
    operations.change_action(request.member, action, Changes(lock=tuple(request.POST.getlist("lock"))))
    return _changed(request, action.session_id)


@page(Role.ANALYST)
@require_POST
def confirm(request: MemberRequest, action_id: UUID) -> HttpResponse:
    action = access.access_action(request.member, action_id)
    try:
        operations.confirm_action(request.member, action, cleaned(ConfirmationForm, request.POST)["slots"] or {})
    except PortalError as error:
        if action.session_id is None:
            raise
        return _changed(request, action.session_id, error.message)  # The card has fallen behind, so it is drawn anew.
    return _changed(request, action.session_id)


@page(Role.ANALYST)
@require_POST
def cancel(request: MemberRequest, action_id: UUID) -> HttpResponse:
    action = access.access_action(request.member, action_id)
    operations.cancel_action(request.member, action)
    return _changed(request, action.session_id)


def _form(request: MemberRequest, seen: access.Seen) -> SlotsForm:
    member, action = request.member, seen.action
    workspace = open_workspace(member, operations.session_of(member, action))
    definition = definition_named(member.tenant, workspace.session.source_id, action.type.name)
    data = request.POST if request.method == "POST" else None
    return SlotsForm(workspace, definition, seen.draft, visible_results(workspace), data)


def _changed(request: MemberRequest, session_id: Any, warning: str = "") -> HttpResponse:
    context = thread.context_of(thread.reader_of(request, session_id))
    return thread.changed(request, context | {"toast": warning, "toast_level": "error"})
