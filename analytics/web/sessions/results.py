"""One stored result: its chart, its rows and its exports. None of these runs a query."""

from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from analytics.conversation import edits
from analytics.conversation.reading import export_result, read_result
from analytics.conversation.workspace import Workspace
from analytics.results.charts import chart_of_result
from analytics.results.grids import grid_of
from analytics.web.sessions import thread
from analytics.web.sessions.forms import LabelForm, PageForm
from portal.pages import cleaned, page
from portal.tenancy.middleware import MemberRequest
from portal.tenancy.models import Role
from sessions_store.access import access_session

CHART_NAMES = {
    "number": _("Single number"),
    "line": _("Line chart"),
    "bar": _("Bar chart"),
    "pie": _("Pie chart"),
    "scatter": _("Scatter chart"),
    "table": _("Table only"),
}
ROWS_UNDER_A_CHART = 5
ROWS_ALONE = 15


@page()
@require_safe
def show(request: MemberRequest, session_id: UUID, name: str) -> HttpResponse:
    context = _card(thread.reader_of(request, session_id), name, request.GET.get("kind", ""))
    return render(request, "sessions/result.html", context)


@page()
@require_safe
def rows(request: MemberRequest, session_id: UUID, name: str) -> HttpResponse:
    result, table = read_result(thread.reader_of(request, session_id), name)
    sent = cleaned(PageForm, request.GET)
    grid = grid_of(
        table, result.columns, **{option: sent[option] for option in ("sort", "page", "size") if sent[option]}
    )
    return render(request, "results/grid.html", {"grid": grid, "url": request.path, "id": name})


@page(Role.ANALYST)
@require_POST
def choose_chart(request: MemberRequest, session_id: UUID, name: str) -> HttpResponse:
    session = access_session(request.member, session_id)
    edits.set_chart(request.member, session, name, request.POST.get("kind", ""))
    return thread.changed(request, _card(thread.reader_of(request, session_id), name))


@page(Role.ANALYST)
@require_POST
def give_name(request: MemberRequest, session_id: UUID, name: str) -> HttpResponse:
    session = access_session(request.member, session_id)
    edits.name_result(request.member, session, name, **cleaned(LabelForm, request.POST))
    return thread.changed(request, _card(thread.reader_of(request, session_id), name))


@page()
@require_safe
def export(request: MemberRequest, session_id: UUID, name: str) -> HttpResponseBase:
    return export_result(thread.reader_of(request, session_id), name, request.GET.get("as", "csv"))


def _card(workspace: Workspace, name: str, kind: str = "") -> dict[str, Any]:
    result, table = read_result(workspace, name)
    chart = chart_of_result(result, table, kind or workspace.memory.charts.get(name, ""))
    return thread.context_of(workspace) | {
        "result": result,
        "label": thread.label_of(workspace, name),
        "chart": chart,
        "kinds": [(each, CHART_NAMES[each]) for each in chart.kinds],
        "grid": grid_of(table, result.columns, size=ROWS_UNDER_A_CHART if chart.panels else ROWS_ALONE),
        "url": reverse("sessions:rows", args=[workspace.session.id, name]),
    }
