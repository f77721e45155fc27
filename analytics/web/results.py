"""A result as every page shows it: a chart and a table, with labels, units and formats in the reader's language."""

from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import render

from analytics.results.charts import chart_of_result
from analytics.results.columns import Labelled
from analytics.results.grids import PAGE_ROWS, grid_of
from portal.pages import cleaned
from portal.tenancy.middleware import MemberRequest


class RowsForm(forms.Form):
    page = forms.IntegerField(required=False, min_value=1, max_value=10**9)
    size = forms.IntegerField(required=False, min_value=1, max_value=100)
    sort = forms.IntegerField(required=False)


def sort_in(request: MemberRequest) -> int:
    return cleaned(RowsForm, request.GET)["sort"] or 0


def shown_result(shown: Labelled, chart: str = "", size: int = PAGE_ROWS) -> dict[str, Any]:
    """What results/result.html takes."""
    return {
        "chart": chart_of_result(shown, chart),
        "grid": grid_of(shown.rows, shown.columns, sort=shown.sort, size=size),
    }


def page_of_rows(request: MemberRequest, shown: Labelled, chart: str = "") -> HttpResponse:
    """A page of the table. After a change of its sort, the chart comes too."""
    sent = cleaned(RowsForm, request.GET)
    place = {name: sent[name] for name in ("page", "size") if sent[name]}
    context = {"grid": grid_of(shown.rows, shown.columns, sort=shown.sort, **place), "url": request.path}
    context["id"] = shown.result.name
    if sent["page"]:
        return render(request, "results/grid.html", context)
    return render(request, "results/result.html", context | {"chart": chart_of_result(shown, chart)})
