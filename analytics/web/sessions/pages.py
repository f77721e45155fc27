"""Listing, starting, opening and managing sessions."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import islice
from typing import Any
from uuid import UUID
from zoneinfo import ZoneInfo

from django.contrib import messages
from django.db.models import F
from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from analytics.conversation import sessions
from analytics.conversation.replay import continue_on_new_data, data_end
from analytics.conversation.sessions import fork_session
from analytics.conversation.workspace import open_workspace
from analytics.evaluation.saving import download_chain
from analytics.reports.access import readable
from analytics.reports.models import Template
from analytics.web.sessions import forms
from analytics.web.sessions.forms import PageForm
from analytics.web.sessions.thread import is_busy, reader_of, thread_of
from portal.catalog.access import visible_sources
from portal.catalog.models import title_of_source
from portal.errors import PortalError
from portal.pages import cleaned, form_again, go_to, page
from portal.tenancy.members import require_role
from portal.tenancy.middleware import MemberRequest
from portal.tenancy.models import Membership, Role
from sessions_store.access import access_session, read_session, readable_sessions
from sessions_store.archive import with_expiry
from sessions_store.models import Session

PAGE_SESSIONS = 40
EXPIRY_WARNING = timedelta(days=2)
_FIELDS = ("id", "title", "source__name", "last_active_at", "shared", "owner_id", "owner__user__username")


@dataclass(frozen=True)
class ListedSession:
    id: UUID
    title: str
    source: str
    last_active_at: datetime
    shared: bool
    owner_id: UUID
    owner: str
    expires_at: datetime | None

    @property
    def source_title(self) -> str:
        return title_of_source(self.source)

    @property
    def period(self) -> str:
        age = timezone.localdate() - timezone.localdate(self.last_active_at)
        return _("Today") if not age else _("Past week") if age <= timedelta(days=7) else _("Earlier")

    @property
    def expires_soon(self) -> bool:
        return self.expires_at is not None and self.expires_at - timezone.now() < EXPIRY_WARNING

    def matches(self, words: str) -> bool:
        text = f"{self.title} {self.source_title} {self.owner}".casefold()
        return all(word in text for word in words.casefold().split())


def session_list(member: Membership, words: str = "", pages: int = 1) -> dict[str, Any]:
    """Titles are encrypted, so a search reads them in turn until it has a page of matches."""
    count = pages * PAGE_SESSIONS
    sessions = with_expiry(readable_sessions(member), member.tenant)
    rows = sessions.order_by("-last_active_at").values_list(*_FIELDS, "expires_at")
    entries = (ListedSession(*row) for row in (rows.iterator() if words else rows[: count + 1]))
    found = list(islice((entry for entry in entries if entry.matches(words)), count + 1))
    return {"entries": found[:count], "next_page": pages + 1 if len(found) > count else None, "words": words}


# Sent by POST, as the words of a search do not belong in an address, which proxies log.
@page()
@require_POST
def search(request: MemberRequest) -> HttpResponse:
    listed = session_list(request.member, request.POST.get("words", ""), cleaned(PageForm, request.POST)["page"] or 1)
    return render(request, "sessions/session_list.html", listed | {"current": request.POST.get("current")})


@page()
def new(request: MemberRequest) -> HttpResponse:
    member = request.member
    sources = visible_sources(member).filter(current_version__isnull=False).order_by("-created_at")
    form = forms.NewSessionForm(request.POST if request.method == "POST" else None, sources)
    form.initial["planner"] = member.tenant.default_planner
    if form.is_bound:
        require_role(member, Role.ANALYST)
    if form.is_valid():
        return redirect("sessions:session", sessions.start_session(member, **form.cleaned_data).id)
    listed = list(sources.annotate(updated_at=F("current_version__created_at")))
    wanted = form["source"].value() or request.GET.get("source")
    chosen = next((source for source in listed if str(source.id) == wanted), listed[0] if listed else None)
    context = {"form": form, "sources": listed, "chosen": chosen, "can_ask": member.has_role(Role.ANALYST)}
    return render(request, "sessions/new.html", context | session_list(member))


@page()
@require_safe
def show(request: MemberRequest, session_id: UUID) -> HttpResponse:
    try:
        workspace = reader_of(request, session_id)
    except Http404:
        return _to_template_of(request, session_id)
    session = workspace.session
    context = {
        "current": str(session.id),
        "can_ask": request.member.has_role(Role.ANALYST),
        "busy": is_busy(workspace),
        "tables": [table.name for table in workspace.dictionary.tables],
        "settings_form": _settings_form(session),
        "as_of_form": forms.AsOfForm(initial={"as_of": session.local_as_of.replace(tzinfo=None)}),
    }
    return render(request, "sessions/session.html", context | thread_of(workspace) | session_list(request.member))


def _settings_form(session: Session, data: QueryDict | None = None) -> forms.ChangeSettingsForm:
    return forms.ChangeSettingsForm(data, initial={"planner": session.planner, "budget": session.budget})


def _to_template_of(request: MemberRequest, session_id: UUID) -> HttpResponse:
    left = readable(Template, request.member).filter(session=session_id).values_list("id", flat=True).first()
    if left is None or Session.objects.filter(id=session_id).exists():
        raise Http404
    messages.info(request, _("That session is gone. This template has its steps, and runs them on the newest data."))
    return redirect("reports:template", left)


@page(Role.ANALYST)
@require_POST
def rename(request: MemberRequest, session_id: UUID) -> HttpResponse:
    session = access_session(request.member, session_id)
    sessions.change_session(request.member, session, **cleaned(forms.TitleForm, request.POST))
    return go_to(request, "sessions:session", session.id)


@page(Role.ANALYST)
@require_POST
def change_settings(request: MemberRequest, session_id: UUID) -> HttpResponse:
    session = access_session(request.member, session_id)
    form = _settings_form(session, request.POST)
    if not form.is_valid():
        return form_again(request, form, _("Planner and budget"), reverse("sessions:session", args=[session.id]))
    sessions.change_session(request.member, session, **form.cleaned_data)
    messages.success(request, _("Saved. It applies from the next question."))
    return go_to(request, "sessions:session", session.id)


@page()
@require_POST
def delete(request: MemberRequest, session_id: UUID) -> HttpResponse:
    sessions.delete_session(request.member, access_session(request.member, session_id))
    messages.success(request, _("The session is deleted."))
    return go_to(request, "sessions:new")


@page(Role.ANALYST)
@require_POST
def fork(request: MemberRequest, session_id: UUID) -> HttpResponse:
    session = read_session(request.member, session_id)
    version = cleaned(forms.VersionForm, request.POST)["version"] if "version" in request.POST else None
    copy = fork_session(request.member, session, version)
    messages.success(request, _("You are now in a copy. The original stays as it was."))
    return go_to(request, "sessions:session", copy.id)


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
    return go_to(request, "sessions:session", replayed.session.id)
