"""The pages of findings: what teammates have shared, and sharing a result."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from analytics.conversation import history
from analytics.conversation.sessions import start_session
from analytics.conversation.workspace import open_workspace
from analytics.findings import sharing
from analytics.findings.access import can_remove, read_finding, readable_findings
from analytics.findings.borrowing import borrow
from analytics.findings.models import Finding
from analytics.plan import PlanContext, describe_condition
from analytics.reports.access import readable
from analytics.reports.models import Template
from analytics.results.columns import Labelled, context_for, labelled
from analytics.web.results import page_of_rows, shown_result, sort_in
from portal.catalog.access import who_can_open
from portal.errors import PortalError
from portal.pages import PAGE_ITEMS, page, page_of
from portal.tenancy.middleware import MemberRequest
from portal.tenancy.models import Role
from sessions_store.access import access_session, readable_sessions


class FindingForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("Name"), help_text=gettext_lazy("Teammates can use the result by this name in a question.")
    )
    text = forms.CharField(
        label=gettext_lazy("What you found"), max_length=sharing.MAX_TEXT_CHARACTERS, widget=forms.Textarea({"rows": 4})
    )


@page()
def index(request: MemberRequest) -> HttpResponse:
    member = request.member
    sessions = readable_sessions(member).filter(shared=True).select_related("owner__user").order_by("-last_active_at")
    context = {
        "page": page_of(request, readable_findings(member)),
        "templates": readable(Template, member).filter(shared=True).defer("recipe")[:PAGE_ITEMS],
        "sessions": sessions[:PAGE_ITEMS],
    }
    return render(request, "findings/index.html", context)


@page(Role.ANALYST)
def new(request: MemberRequest, session_id: UUID, name: str) -> HttpResponse:
    session = access_session(request.member, session_id)
    workspace = open_workspace(request.member, session)
    evidence = history.read_labelled(workspace, name)
    form = FindingForm(request.POST or None, initial={"name": workspace.memory.label_of(name)})
    if form.is_valid():
        try:
            finding = sharing.share_finding(request.member, session, name, **form.cleaned_data)
        except PortalError as error:  # Shown in the form, so that the text is not lost.
            form.add_error("name", error.message)
        else:
            messages.success(request, who_can_open(session.source))
            return redirect("findings:finding", finding.id)
    shown = _shown(evidence, workspace.plan_context, workspace.memory.charts.get(name, ""))
    return render(request, "findings/new.html", {"form": form, "session": session, "result": evidence.result} | shown)


@page()
def show(request: MemberRequest, finding_id: UUID) -> HttpResponse:
    finding = read_finding(request.member, finding_id)
    context = {
        "finding": finding,
        "result": finding.evidence.result,
        "can_remove": can_remove(request.member, finding),
        "can_ask": request.member.has_role(Role.ANALYST),
    }
    shown = _shown(_evidence(request, finding), context_for(request.member, finding.source), finding.evidence.chart)
    return render(request, "findings/finding.html", context | shown)


@page()
def rows(request: MemberRequest, finding_id: UUID) -> HttpResponse:
    finding = read_finding(request.member, finding_id)
    return page_of_rows(request, _evidence(request, finding), finding.evidence.chart)


def _shown(evidence: Labelled, context: PlanContext, chart: str) -> dict[str, Any]:
    locks = [describe_condition(lock, context) for lock in evidence.result.lineage.locks]
    return shown_result(evidence, chart) | {"locks": locks}


def _evidence(request: MemberRequest, finding: Finding) -> Labelled:
    context = context_for(request.member, finding.source)
    return labelled(finding.evidence.result, finding.rows, context, sort_in(request))


@page(Role.ANALYST)
@require_POST
def use(request: MemberRequest, finding_id: UUID) -> HttpResponse:
    finding = read_finding(request.member, finding_id)
    session = start_session(request.member, finding.source)
    borrow(request.member, session, finding)
    return redirect("sessions:session", session.id)


@page(Role.ANALYST)
@require_POST
def remove(request: MemberRequest, finding_id: UUID) -> HttpResponse:
    sharing.remove_finding(request.member, read_finding(request.member, finding_id))
    messages.success(request, _("The finding is removed."))
    return redirect("findings:index")


app_name = "findings"
urlpatterns = [
    path("", index, name="index"),
    path("<uuid:finding_id>/", show, name="finding"),
    path("<uuid:finding_id>/rows/", rows, name="rows"),
    path("<uuid:finding_id>/use/", use, name="use"),
    path("<uuid:finding_id>/remove/", remove, name="remove"),
]
