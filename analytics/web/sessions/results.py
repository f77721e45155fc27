"""One stored result: its chart, its rows and its exports. None of these runs a query."""

from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from analytics.conversation import edits
from analytics.conversation.history import export_sheet, read_labelled
from analytics.conversation.workspace import Workspace
from analytics.plan import sentence_of, title_of
from analytics.results.charts import KINDS, chart_of_result
from analytics.results.exports import Sheet
from analytics.results.grids import grid_of
from analytics.web.results import RowsForm, page_of_rows, sort_in
from analytics.web.sessions import thread
from analytics.web.sessions.editor import parts_of
from analytics.web.sessions.forms import LabelForm
from portal.pages import cleaned, page
from portal.tenancy.middleware import MemberRequest
from portal.tenancy.models import Role
from sessions_store.access import access_session

ROWS_UNDER_A_CHART = 5
ROWS_ALONE = 15


@page()
@require_safe
def show(request: MemberRequest, session_id: UUID, name: str) -> HttpResponse:
    context = _card(thread.reader_of(request, session_id), name, request.GET.get("kind", ""), sort_in(request))
    return render(request, "sessions/result.html", context)


@page()
@require_safe
def rows(request: MemberRequest, session_id: UUID, name: str) -> HttpResponse:
    workspace = thread.reader_of(request, session_id)
    kind = request.GET.get("kind") or workspace.memory.charts.get(name, "")
    return page_of_rows(request, read_labelled(workspace, name, sort_in(request)), kind)


@page(Role.ANALYST)
@require_POST
def choose_chart(request: MemberRequest, session_id: UUID, name: str) -> HttpResponse:
    session = access_session(request.member, session_id)
    edits.set_chart(request.member, session, name, request.POST.get("kind", ""))
    sort = cleaned(RowsForm, request.POST)["sort"] or 0
    return thread.changed(request, _card(thread.reader_of(request, session_id), name, sort=sort))


@page(Role.ANALYST)
@require_POST
def give_name(request: MemberRequest, session_id: UUID, name: str) -> HttpResponse:
    session = access_session(request.member, session_id)
    edits.name_result(request.member, session, name, **cleaned(LabelForm, request.POST))
    return thread.changed(request, _card(thread.reader_of(request, session_id), name))


@page()
@require_safe
def export(request: MemberRequest, session_id: UUID, name: str) -> HttpResponseBase:
    workspace = thread.reader_of(request, session_id)
    shown = read_labelled(workspace, name, sort_in(request))
    return export_sheet(
        workspace, shown.result, Sheet.of(shown), title_of(name, workspace.plan_context), request.GET.get("as", "csv")
    )


def _card(workspace: Workspace, name: str, kind: str = "", sort: int = 0) -> dict[str, Any]:
    shown = read_labelled(workspace, name, sort)
    chart = chart_of_result(shown, kind or workspace.memory.charts.get(name, ""))
    size = ROWS_UNDER_A_CHART if chart.panels else ROWS_ALONE
    result, plan, context = shown.result, shown.plan, workspace.plan_context
    is_editable = plan is not None and thread.can_change(workspace)
    card = {
        "result": result,
        "title": title_of(name, context),
        "label": workspace.memory.label_of(name),
        "reading": sentence_of(plan, context) if plan and not result.analysis else result.question,
        "locks": workspace.in_words(result.lineage.locks),
        "is_editable": is_editable,
        "chart": chart,
        "chart_name": KINDS[chart.kind],
        "kinds": [(each, KINDS[each]) for each in chart.kinds],
        "grid": grid_of(shown.rows, shown.columns, sort=shown.sort, size=size),
        "url": reverse("sessions:rows", args=[workspace.session.id, name]),
    }
    parts = parts_of(workspace, plan) if plan and is_editable and not result.analysis else {}
    return thread.context_of(workspace) | card | parts
