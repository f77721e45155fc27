"""Pinning an answer, and editing a dashboard's tiles."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from analytics.conversation.history import read_result
from analytics.conversation.workspace import open_workspace
from analytics.reports import runs, showing, tiles
from analytics.reports.access import access, changeable
from analytics.reports.boards import Tile
from analytics.reports.models import Report
from analytics.results.charts import chart_of_result
from analytics.web.reports.forms import PinForm, PlaceForm, TileForm
from portal.pages import cleaned, page
from portal.tenancy.middleware import MemberRequest
from portal.tenancy.models import Role
from sessions_store.access import access_session


@page(Role.ANALYST)
def pin(request: MemberRequest, session_id: UUID, name: str) -> HttpResponse:
    member, session = request.member, access_session(request.member, session_id)
    workspace = open_workspace(member, session)
    result, _rows = read_result(workspace, name)
    known = {str(report.id): report for report in changeable(member, session.source)}
    form = PinForm(known, request.POST or None, session.title)
    if not form.is_valid():
        return render(request, "reports/pin.html", {"form": form, "session": session, "result": result})
    given = form.cleaned_data
    report = tiles.pin(workspace, [name], known.get(given["report"]), given["title"], given["new_id"])
    messages.success(request, _("Pinned to “%(title)s”.") % {"title": report.title})
    return redirect("reports:report", report.id) if "open" in request.POST else redirect("sessions:session", session.id)


@page(Role.ANALYST)
def add_text(request: MemberRequest, report_id: UUID) -> HttpResponse:
    report = access(Report, request.member, report_id)
    form = TileForm(Tile(width=12), len(report.layout.tiles or ()) + 1, (), request.POST or None)
    if not form.is_valid():
        return _editor(request, report, form, _("Add text"))
    tiles.add_text(request.member, report, **form.cleaned_data)
    return redirect("reports:report", report.id)


@page(Role.ANALYST)
def edit(request: MemberRequest, report_id: UUID, tile_id: str) -> HttpResponse:
    report = access(Report, request.member, report_id)
    tile = report.layout.tile(tile_id)
    position = (report.layout.tiles or ()).index(tile) + 1
    form = TileForm(tile, position, _kinds_that_fit(request, report, tile), request.POST or None)
    if not form.is_valid():
        return _editor(request, report, form, _("Edit the tile"))
    changes = {name: value for name, value in form.cleaned_data.items() if name != "id"}
    tiles.change_tile(request.member, report, tile.id, **changes)
    return redirect("reports:report", report.id)


@page(Role.ANALYST)
@require_POST
def place(request: MemberRequest, report_id: UUID, tile_id: str) -> HttpResponse:
    """The page has moved or resized the tile already."""
    report = access(Report, request.member, report_id)
    tiles.change_tile(request.member, report, tile_id, **cleaned(PlaceForm, request.POST))
    return HttpResponse(status=204)


@page(Role.ANALYST)
@require_POST
def remove(request: MemberRequest, report_id: UUID, tile_id: str) -> HttpResponse:
    tiles.remove_tile(request.member, access(Report, request.member, report_id), tile_id)
    return redirect("reports:report", report_id)


def _kinds_that_fit(request: MemberRequest, report: Report, tile: Tile) -> tuple[str, ...]:
    if not tile.step:
        return ()
    run = runs.run_to_open(request.member, report)
    shown = showing.shown_tiles(report, run, showing.context_of(request.member, run))
    return next((chart_of_result(each.result).kinds for each in shown if each.tile == tile and each.result), ())


def _editor(request: MemberRequest, report: Report, form: TileForm, heading: str) -> HttpResponse:
    context = {"form": form, "heading": heading, "back": reverse("reports:report", args=[report.id])}
    return render(request, "ui/edit.html", context)
