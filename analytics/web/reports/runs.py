from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from analytics.plan import PlanContext
from analytics.reports import runs
from analytics.reports.access import can_change, read, read_run, readable_runs
from analytics.reports.continuing import continue_from
from analytics.reports.models import Report, Run
from analytics.results.columns import labelled
from analytics.results.grids import PAGE_ROWS
from analytics.web.reports.forms import ParametersForm
from analytics.web.results import context_for, page_of_rows, shown_step, sort_in
from analytics.web.sessions.forms import AsOfForm
from portal.errors import Forbidden
from portal.pages import page
from portal.tenancy.middleware import MemberRequest
from portal.tenancy.models import Role

PAGE_RUNS = 10
PRINTED_ROWS = 500


@page()
def show(request: MemberRequest, report_id: UUID, run_id: UUID | None = None) -> HttpResponse:
    """A report with one of its runs, by default the latest. A POST runs it."""
    member, data = request.member, request.POST if request.method == "POST" else None
    report = read(Report, member, report_id)
    history = readable_runs(member, report)
    values, clock = ParametersForm(report.recipe, report.defaults, data), AsOfForm(data)
    if values.is_valid() and clock.is_valid():
        run = runs.run_report(member, report, values.cleaned_data, **clock.cleaned_data)
        return redirect("reports:run", report.id, run.id)
    shown = read_run(member, report_id, run_id) if run_id else history.first()
    context = {
        "report": report,
        "history": Paginator(history.defer("record"), PAGE_RUNS).get_page(request.GET.get("page")),
        "can_change": can_change(member, report),
        "can_ask": member.has_role(Role.ANALYST),
    }
    try:
        context |= _contents(request, shown) if shown else {}
    except Forbidden as error:
        context["withheld"] = error.message
    else:
        if shown and not data:
            values = ParametersForm(report.recipe, report.defaults | shown.record.values)
    return render(request, "reports/report.html", context | {"run_forms": [values, clock]})


@page()
def printable(request: MemberRequest, report_id: UUID, run_id: UUID) -> HttpResponse:
    run = read_run(request.member, report_id, run_id)
    return render(request, "reports/print.html", {"report": run.report} | _contents(request, run, printed=True))


@page()
def rows(request: MemberRequest, report_id: UUID, run_id: UUID, number: int) -> HttpResponse:
    run = read_run(request.member, report_id, run_id)
    done = runs.read_step(request.member, run, number)
    assert done.result
    shown = labelled(done.result, runs.rows_of(run, done), _context(request, run), sort_in(request))
    return page_of_rows(request, shown, done.step.chart)


@page()
def export(request: MemberRequest, report_id: UUID, run_id: UUID) -> HttpResponseBase:
    run = read_run(request.member, report_id, run_id)
    return runs.export_run(request.member, run, request.GET.get("as", "xlsx"), _context(request, run))


@page(Role.ANALYST)
@require_POST
def continue_here(request: MemberRequest, report_id: UUID, run_id: UUID) -> HttpResponse:
    return redirect("sessions:session", continue_from(request.member, read_run(request.member, report_id, run_id)).id)


def _context(request: MemberRequest, run: Run) -> PlanContext:
    return context_for(request.member, run.report.source, run.as_of)


def _contents(request: MemberRequest, run: Run, *, printed: bool = False) -> dict[str, Any]:
    record, results = runs.read_record(request.member, run), []
    context = _context(request, run)
    for done in record.steps:
        url = "" if printed else reverse("reports:rows", args=[run.report_id, run.id, done.number])
        table = runs.rows_of(run, done) if done.result else None
        results.append(shown_step(done, table, context, url, PRINTED_ROWS if printed else PAGE_ROWS))
    parameters = (each for each in run.report.recipe.parameters if each.name in record.values)
    values = [f"{each.label} {', '.join(record.values[each.name])}" for each in parameters]
    return {"run": run, "record": record, "results": results, "values": values}
