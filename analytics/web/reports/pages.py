from collections.abc import Callable
from functools import partial
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.db.models import Exists, OuterRef, Subquery
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from analytics.reports import operations
from analytics.reports.access import access, read, readable, readable_runs
from analytics.reports.execution import workspace_on
from analytics.reports.models import Report, Run, Template
from analytics.web.reports.forms import DefaultsForm, ReportForm
from portal.catalog.access import who_can_open
from portal.errors import PortalError
from portal.pages import page, page_of
from portal.tenancy.middleware import MemberRequest
from portal.tenancy.models import Role


@page()
def index(request: MemberRequest) -> HttpResponse:
    runs = readable_runs(request.member).filter(report=OuterRef("pk"))
    listed = (
        readable(Report, request.member)
        .defer("recipe")
        .annotate(
            last_run_at=Subquery(runs.values("created_at")[:1]),
            last_status=Subquery(runs.values("status")[:1]),
            unread=Exists(Run.objects.filter(report=OuterRef("pk"), member=request.member, unread=True)),
        )
    )
    shown = page_of(request, listed.order_by("-unread", "-created_at"))
    return render(request, "reports/reports.html", {"page": shown})


@page(Role.ANALYST)
def new(request: MemberRequest, template_id: UUID) -> HttpResponse:
    template = read(Template, request.member, template_id)
    draft = Report(owner=request.member, source=template.source, title=template.title, recipe=template.recipe)
    return _edit(request, draft, partial(operations.make_report, request.member, template))


@page(Role.ANALYST)
def change(request: MemberRequest, report_id: UUID) -> HttpResponse:
    report = access(Report, request.member, report_id)

    def save(report_id: UUID | None, **settings: Any) -> Report:
        return operations.change_report(request.member, report, **settings)

    return _edit(request, report, save)


@page(Role.ANALYST)
@require_POST
def delete(request: MemberRequest, report_id: UUID) -> HttpResponse:
    operations.delete_report(request.member, access(Report, request.member, report_id))
    messages.success(request, _("The report is deleted."))
    return redirect("reports:index")


def _edit(request: MemberRequest, report: Report, save: Callable[..., Report]) -> HttpResponse:
    data, workspace = request.POST or None, workspace_on(request.member, report.source)
    form, values = ReportForm(report, workspace, data), DefaultsForm(report, report.defaults, workspace, data)
    if form.is_valid() and values.is_valid():
        try:
            saved = save(parameters=values.cleaned_data, **form.settings())
        except PortalError as error:  # Shown in the form, so that what was typed stays.
            form.add_error(None, error.message)
        else:
            if saved.shared and not report.shared:
                messages.success(request, who_can_open(saved.source))
            is_still_open = readable(Report, request.member).filter(id=saved.id).exists()
            return redirect("reports:report", saved.id) if is_still_open else redirect("reports:index")
    return render(request, "reports/settings.html", {"report": report, "form": form, "values": values})
