"""What the session menu offers: ending, keeping, sharing, handing over and distilling."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from analytics.conversation import history
from analytics.conversation.workspace import open_workspace
from analytics.findings import sharing
from analytics.reports.library import make_template
from analytics.web.sessions.forms import DistilForm
from knowledge.language.tokens import clip
from portal.catalog.access import who_can_open
from portal.pages import page
from portal.tenancy.middleware import MemberRequest
from portal.tenancy.models import Role
from sessions_store import archive
from sessions_store.access import access_session


@page(Role.ANALYST)
@require_POST
def end(request: MemberRequest, session_id: UUID) -> HttpResponse:
    archive.end_session(request.member, access_session(request.member, session_id))
    messages.success(request, _("The session is archived. Ask in it again to resume it."))
    return redirect("sessions:new")


@page(Role.ANALYST)
@require_POST
def keep(request: MemberRequest, session_id: UUID) -> HttpResponse:
    is_kept = "on" in request.POST
    archive.set_keep(request.member, access_session(request.member, session_id), is_kept)
    messages.success(request, _("This session will not expire.") if is_kept else _("This session will expire."))
    return redirect("sessions:session", session_id)


@page(Role.ANALYST)
@require_POST
def share(request: MemberRequest, session_id: UUID) -> HttpResponse:
    is_shared = "on" in request.POST
    session = access_session(request.member, session_id)
    sharing.share_session(request.member, session, is_shared)
    messages.success(request, who_can_open(session.source) if is_shared else _("This session is private again."))
    return redirect("sessions:session", session_id)


@page(Role.ANALYST)
def hand_over(request: MemberRequest, session_id: UUID) -> HttpResponse:
    session = sharing.session_to_hand_over(request.member, session_id)
    if request.method != "POST":
        context = {"session": session, "members": sharing.possible_heirs(session)}
        return render(request, "sessions/hand_over.html", context)
    sharing.hand_over(request.member, session, request.POST.get("to", ""))
    messages.success(request, _("The session now belongs to %(name)s.") % {"name": session.owner})
    return redirect("sessions:new")


@page(Role.ANALYST)
def distil(request: MemberRequest, session_id: UUID) -> HttpResponse:
    session = access_session(request.member, session_id)
    results = history.visible_results(open_workspace(request.member, session))
    answers = {result.name: clip(result.question or result.sql, 200) for result in results}
    form = DistilForm(answers, request.POST or None, initial={"title": session.title, "results": list(answers)})
    if not form.is_valid():
        return render(request, "sessions/distil.html", {"session": session, "form": form, "answers": answers})
    title = form.cleaned_data["title"] if "title" in form.changed_data else ""
    chosen = form.cleaned_data["results"] if "results" in form.changed_data else ()
    return redirect("reports:template", make_template(request.member, session, chosen, title).id)
