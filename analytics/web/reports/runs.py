"""A report as a dashboard of one of its runs."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from analytics.reports import operations, runs, showing
from analytics.reports.access import access, can_change, read, read_run, readable_runs
from analytics.reports.boards import HEADLINE, Tile
from analytics.reports.continuing import continue_from
from analytics.reports.execution import workspace_on
from analytics.reports.models import Report, Run
from analytics.results.columns import labelled
from analytics.web.reports.forms import ParametersForm, SelectionForm
from analytics.web.results import page_of_rows, shown_result, sort_in
from analytics.web.sessions.forms import AsOfForm
from portal.errors import Forbidden
from portal.pages import page, page_of
from portal.tenancy.middleware import MemberRequest
from portal.tenancy.models import Role

PAGE_RUNS = 10
PRINTED_ROWS = 500
ROWS_BY_HEIGHT = {1: 6, 2: 12, 3: 25}


@page()
def show(request: MemberRequest, report_id: UUID, run_id: UUID | None = None) -> HttpResponse:
    """A POST runs it with other filters or parameters. A run that is withheld gives way to the reader's own."""
    member, data = request.member, request.POST if request.method == "POST" else None
    report = read(Report, member, report_id)
    run, withheld = read_run(member, report_id, run_id) if run_id else runs.run_to_open(member, report), False
    try:
        record = runs.read_record(member, run)
    except Forbidden:
        run, withheld = runs.run_to_open(member, report), True
        record = runs.read_record(member, run)
    workspace = workspace_on(member, report.source)
    values = ParametersForm(report, report.defaults | record.values, workspace, data)
    selection, clock = SelectionForm(report, record.selection, workspace, data), AsOfForm(data)
    if values.is_valid() and selection.is_valid() and clock.is_valid():
        if "save" in request.POST:
            changes = {"parameters": values.cleaned_data, **selection.chosen()}
            report = operations.change_report(member, access(Report, member, report_id), **changes)
            messages.success(request, _("The report now opens, and is sent, with these choices."))
        run = runs.run_report(
            member, read(Report, member, report_id), values.cleaned_data, **clock.cleaned_data, **selection.chosen()
        )
        return redirect("reports:run", report.id, run.id)
    context = {
        "history": page_of(request, readable_runs(member, report).defer("record"), PAGE_RUNS),
        "can_change": can_change(member, report),
        "can_ask": member.has_role(Role.ANALYST),
        "withheld": withheld,
        "is_as_saved": (record.values, record.selection) == (report.defaults, report.board.selection),
        "schedule": showing.schedule_in_words(report),
        "filter_forms": [selection, values],
        "clock": clock,
    }
    return render(request, "reports/report.html", context | _contents(request, report, run))


@page()
def printable(request: MemberRequest, report_id: UUID, run_id: UUID) -> HttpResponse:
    report, run = read(Report, request.member, report_id), read_run(request.member, report_id, run_id)
    return render(request, "reports/print.html", _contents(request, report, run, printed=True))


@page()
def rows(request: MemberRequest, report_id: UUID, run_id: UUID, number: int) -> HttpResponse:
    run = read_run(request.member, report_id, run_id)
    done = runs.read_step(request.member, run, number)
    assert done.result
    shown = labelled(done.result, showing.rows_of(run, done), showing.context_of(request.member, run), sort_in(request))
    tile = next((tile for tile in run.report.layout.tiles or () if tile.step == done.step.name), Tile())
    return page_of_rows(request, shown, tile.chart or done.step.chart)


@page()
def export(request: MemberRequest, report_id: UUID, run_id: UUID) -> HttpResponseBase:
    run = read_run(request.member, report_id, run_id)
    return runs.export_run(request.member, run, request.GET.get("as", "xlsx"), with_labels=True)


@page(Role.ANALYST)
@require_POST
def continue_here(request: MemberRequest, report_id: UUID, run_id: UUID) -> HttpResponse:
    return redirect("sessions:session", continue_from(request.member, read_run(request.member, report_id, run_id)).id)


def _contents(request: MemberRequest, report: Report, run: Run, *, printed: bool = False) -> dict[str, Any]:
    record, context = runs.read_record(request.member, run), showing.context_of(request.member, run)
    tiles = showing.shown_tiles(report, run, context)
    board = report.board
    return {
        "report": report,
        "run": run,
        "record": record,
        "tiles": [_drawn(run, shown, printed) for shown in tiles],
        "settings": showing.settings_of(report, run, context),
        "alert": showing.alert_in_words(report, tiles),
        "written_for": board.written_for if board.written_for != str(run.id) else "",
        "is_whole": len(tiles) == len(report.layout.tiles or ()),
    }


def _drawn(run: Run, shown: showing.ShownTile, printed: bool) -> dict[str, Any]:
    tile, done = shown.tile, shown.done
    if not (done and shown.result) or tile.chart == HEADLINE:
        return vars(shown)
    url = "" if printed else reverse("reports:rows", args=[run.report_id, run.id, done.number])
    size = PRINTED_ROWS if printed else ROWS_BY_HEIGHT[tile.height]
    return vars(shown) | shown_result(shown.result, tile.chart or done.step.chart, size) | {"url": url}
