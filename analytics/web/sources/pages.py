"""The pages that list sources and show one."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from analytics.results.grids import grid_of
from analytics.sources import operations
from analytics.sources.overview import overview, overviews, preview, step_for, version_overview
from analytics.web.sources.forms import AnswersForm, SourceSettingsForm
from knowledge.permissions import dictionary_for
from portal.catalog.access import access_source, access_source_to_manage, visible_sources
from portal.catalog.models import DataVersion
from portal.errors import PortalError
from portal.pages import page, page_of
from portal.tenancy.middleware import MemberRequest
from portal.tenancy.models import Role

SOURCES_PER_PAGE = 25
VERSIONS_PER_PAGE = 10


@page()
def source_list(request: MemberRequest) -> HttpResponse:
    shown = page_of(request, visible_sources(request.member).order_by("-created_at"), SOURCES_PER_PAGE)
    context = {"page": shown, "sources": overviews(request.member, list(shown))}
    return render(request, "sources/list.html", context | {"can_ask": request.member.has_role(Role.ANALYST)})


@page()
def source_detail(request: MemberRequest, source_id: UUID) -> HttpResponse:
    source = access_source(request.member, source_id)
    shown = overview(request.member, source)
    tables = {table.name: table for table in shown.tables}
    history = source.versions.defer("cards").order_by("-number")
    versions = page_of(request, history, VERSIONS_PER_PAGE) if shown.can_manage else None
    just_read = [report.table for report in shown.reports]
    table = next((tables[name] for name in (request.GET.get("table"), *just_read, *tables) if name in tables), None)
    context = {
        "source": shown,
        "table": table,
        "was_just_read": table and table.name in just_read,
        "answers": AnswersForm(shown.questions),
        "reports": [report for report in shown.reports if report.set_aside_count or report.notes],
        "page": versions,
        "versions": [version_overview(source, version) for version in versions or ()],
        "can_ask": request.member.has_role(Role.ANALYST),
    }
    return render(request, "sources/detail.html", context)


@page()
def import_progress(request: MemberRequest, source_id: UUID) -> HttpResponse:
    source = access_source(request.member, source_id)
    latest = source.latest_version()
    if latest is None or latest.status != DataVersion.Status.IMPORTING:
        return HttpResponseClientRefresh()
    progress = {"progress": latest.progress, "step": step_for(request.member, source, latest)}
    return render(request, "sources/progress.html", {"progress": progress})


@page(Role.ANALYST)
@require_safe
def table_preview(request: MemberRequest, source_id: UUID) -> HttpResponse:
    source, name = access_source(request.member, source_id), request.GET.get("table", "")
    try:
        grid = grid_of(preview(request.member, source, name))
    except PortalError as error:
        return render(request, "sources/preview.html", {"refusal": error.message})
    card = dictionary_for(request.member, source).table(name)
    assert card is not None
    headings = list(zip(grid.headings, card.columns, strict=True))
    return render(request, "sources/preview.html", {"grid": grid, "headings": headings, "checks": card.checks})


@page(Role.ANALYST)
def source_settings(request: MemberRequest, source_id: UUID) -> HttpResponse:
    source = access_source_to_manage(request.member, source_id)
    form = SourceSettingsForm(request.POST or None, initial={"name": source.name, "restricted": source.restricted})
    form.fields["restricted"].disabled = not request.member.is_admin
    if form.is_valid():
        operations.update_source(request.member, source, **form.cleaned_data)
        return redirect("sources:detail", source.id)
    return render(
        request, "sources/settings.html", {"source": source, "form": form, "uses": operations.uses_of(source)}
    )


@page(Role.ANALYST)
@require_POST
def delete_source(request: MemberRequest, source_id: UUID) -> HttpResponse:
    source = access_source_to_manage(request.member, source_id)
    operations.delete_source(request.member, source, with_dependents="with_dependents" in request.POST)
    messages.success(request, _("“%(name)s” was deleted.") % {"name": source.name})
    return redirect("sources:list")
