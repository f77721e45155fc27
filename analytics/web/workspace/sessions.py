"""Starting, opening and managing sessions."""

from datetime import datetime
from uuid import UUID
from zoneinfo import ZoneInfo

from django.contrib import messages
from django.db.models import F
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from analytics.conversation import sessions
from analytics.conversation.replay import continue_on_new_data, data_end
from analytics.conversation.sessions import fork_session
from analytics.conversation.workspace import open_workspace
from analytics.evaluation.saving import download_chain
from analytics.web.workspace import forms
from analytics.web.workspace.listing import session_list
from analytics.web.workspace.thread import is_busy, reader_of, thread_of
from portal.catalog.access import visible_sources
from portal.errors import PortalError
from portal.pages import cleaned, go_to, page
from portal.tenancy.members import require_role
from portal.tenancy.middleware import MemberRequest
from portal.tenancy.models import Role
from sessions_store.access import access_session, read_session
from sessions_store.models import Session


@page()
def new(request: MemberRequest) -> HttpResponse:
    member = request.member
    sources = visible_sources(member).filter(current_version__isnull=False).order_by("-created_at")
    form = forms.NewSessionForm(request.POST if request.method == "POST" else None, sources)
    form.initial["planner"] = member.tenant.default_planner
    if form.is_bound:
        require_role(member, Role.ANALYST)
    if form.is_valid():
        return redirect("workspace:session", sessions.start_session(member, **form.cleaned_data).id)
    listed = list(sources.annotate(updated_at=F("current_version__created_at")))
    wanted = form["source"].value() or request.GET.get("source")
    chosen = next((source for source in listed if str(source.id) == wanted), listed[0] if listed else None)
    context = {"form": form, "sources": listed, "chosen": chosen, "can_ask": member.has_role(Role.ANALYST)}
    return render(request, "workspace/new.html", context | session_list(member))


@page()
@require_safe
def show(request: MemberRequest, session_id: UUID) -> HttpResponse:
    workspace = reader_of(request, session_id)
    session = workspace.session
    context = {
        "current": str(session.id),
        "can_ask": request.member.has_role(Role.ANALYST),
        "busy": is_busy(workspace),
        "tables": [table.name for table in workspace.dictionary.tables],
        "settings_form": forms.SettingsForm(initial={"planner": session.planner, "budget": session.budget}),
        "as_of_form": forms.AsOfForm(initial={"as_of": session.local_as_of.replace(tzinfo=None)}),
    }
    return render(request, "workspace/session.html", context | thread_of(workspace) | session_list(request.member))


@page(Role.ANALYST)
@require_POST
def rename(request: MemberRequest, session_id: UUID) -> HttpResponse:
    session = access_session(request.member, session_id)
    sessions.change_session(request.member, session, **cleaned(forms.TitleForm, request.POST))
    return go_to(request, "workspace:session", session.id)


@page(Role.ANALYST)
@require_POST
def change_settings(request: MemberRequest, session_id: UUID) -> HttpResponse:
    session = access_session(request.member, session_id)
    sessions.change_session(request.member, session, **cleaned(forms.SettingsForm, request.POST))
    messages.success(request, _("Saved. It applies from the next question."))
    return go_to(request, "workspace:session", session.id)


@page()
@require_POST
def delete(request: MemberRequest, session_id: UUID) -> HttpResponse:
    sessions.delete_session(request.member, access_session(request.member, session_id))
    messages.success(request, _("The session is deleted."))
    return go_to(request, "workspace:new")


@page(Role.ANALYST)
@require_POST
def fork(request: MemberRequest, session_id: UUID) -> HttpResponse:
    session = read_session(request.member, session_id)
    version = cleaned(forms.VersionForm, request.POST)["version"] if "version" in request.POST else None
    copy = fork_session(request.member, session, version)
    messages.success(request, _("You are now in a copy. The original stays as it was."))
    return go_to(request, "workspace:session", copy.id)


@page(Role.ANALYST)
@require_safe
def save_as_chain(request: MemberRequest, session_id: UUID) -> HttpResponse:
    return download_chain(request.member, access_session(request.member, session_id))


@page(Role.ANALYST)
@require_POST
def replay(request: MemberRequest, session_id: UUID) -> HttpResponse:
    session = access_session(request.member, session_id)
    with timezone.override(ZoneInfo(session.time_zone)):
        as_of = cleaned(forms.AsOfForm, request.POST)["as_of"]
    return _continue(request, session, as_of)


@page(Role.ANALYST)
@require_POST
def anchor(request: MemberRequest, session_id: UUID) -> HttpResponse:
    session = access_session(request.member, session_id)
    end = data_end(open_workspace(request.member, session))
    if end is None:
        raise PortalError("no_time_column", _("This data has no dates to count from."))
    return _continue(request, session, end)


def _continue(request: MemberRequest, session: Session, as_of: datetime | None) -> HttpResponse:
    replayed = continue_on_new_data(request.member, session, as_of)
    if any(change.rows_after is None for change in replayed.changes):
        messages.warning(request, _("This is a new session. Some steps no longer run, and each of them says why."))
    else:
        messages.success(request, _("This is a new session with the same steps. Each answer says what changed."))
    return go_to(request, "workspace:session", replayed.session.id)
