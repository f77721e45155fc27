"""A result as the pages of reports and findings show it."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import render

from analytics.reports.results import StepResult
from analytics.results.charts import chart_of_result
from analytics.results.grids import PAGE_ROWS, grid_of
from analytics.web.sessions.forms import PageForm
from portal.pages import cleaned
from portal.tenancy.middleware import MemberRequest
from sessions_store.results import ResultInfo
from sessions_store.rows import StoredRows

PAGE_ITEMS = 30


def shown_result(result: ResultInfo, rows: StoredRows, chart: str, size: int = PAGE_ROWS) -> dict[str, Any]:
    return {"chart": chart_of_result(result, rows, chart), "grid": grid_of(rows, result.columns, size=size)}


def shown_step(done: StepResult, rows: StoredRows | None, url: str = "", size: int = PAGE_ROWS) -> dict[str, Any]:
    shown = shown_result(done.result, rows, done.step.chart, size) if done.result and rows else {}
    return {"done": done, "url": url, **shown}


def page_of_rows(request: MemberRequest, result: ResultInfo, rows: StoredRows) -> HttpResponse:
    place = cleaned(PageForm, request.GET)
    grid = grid_of(rows, result.columns, sort=place["sort"] or 0, page=place["page"] or 1)
    return render(request, "results/grid.html", {"grid": grid, "url": request.path, "id": result.name})
