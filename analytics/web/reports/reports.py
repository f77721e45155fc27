from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef, Subquery
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from analytics.reports import reports
from analytics.reports.access import access, read, readable, readable_runs
from analytics.reports.models import Report, Run, Template
from analytics.reports.runs import run_report
from analytics.web.reports.forms import DefaultsForm, ReportForm
from analytics.web.results import PAGE_ITEMS
from portal.pages import page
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
    shown = Paginator(listed.order_by("-unread", "-created_at"), PAGE_ITEMS).get_page(request.GET.get("page"))
    return render(request, "reports/reports.html", {"page": shown})


@page(Role.ANALYST)
def new(request: MemberRequest, template_id: UUID) -> HttpResponse:
    template = read(Template, request.member, template_id)

    def save(**settings: Any) -> Report:
        report = reports.make_report(request.member, template, **settings)
        run_report(request.member, report, {})
        return report

    return _edit(request, Report(title=template.title, recipe=template.recipe), save)


@page(Role.ANALYST)
def change(request: MemberRequest, report_id: UUID) -> HttpResponse:
    report = access(Report, request.member, report_id)

    def save(**settings: Any) -> Report:
        reports.change_report(request.member, report, **settings)
        return report

    return _edit(request, report, save)


@page(Role.ANALYST)
@require_POST
def delete(request: MemberRequest, report_id: UUID) -> HttpResponse:
    reports.delete_report(request.member, access(Report, request.member, report_id))
    messages.success(request, _("The report is deleted."))
    return redirect("reports:index")


def _edit(request: MemberRequest, report: Report, save: Callable[..., Report]) -> HttpResponse:
    data = request.POST or None
    form = ReportForm(data, initial={name: getattr(report, name) for name in ReportForm.base_fields})
    values = DefaultsForm(report.recipe, report.defaults, data)
    if form.is_valid() and values.is_valid():
        return redirect("reports:report", save(parameters=values.cleaned_data, **form.cleaned_data).id)
    return render(request, "reports/settings.html", {"report": report, "form": form, "values": values})
