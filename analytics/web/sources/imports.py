"""The pages that start, repeat and cancel imports."""

from pathlib import Path
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from analytics.sources import operations
from analytics.sources.documents import request_of
from analytics.sources.overview import overview
from analytics.web.sources.forms import AddFilesForm, AnswersForm, NewSourceForm, ReadingForm, RestoreForm
from portal.catalog.access import access_source_to_manage
from portal.errors import PortalError
from portal.pages import go_to, page
from portal.tenancy.middleware import MemberRequest
from portal.tenancy.models import Role


@page(Role.ANALYST)
def new_source(request: MemberRequest) -> HttpResponse:
    form = NewSourceForm(request.POST, request.FILES) if request.method == "POST" else NewSourceForm()
    if not request.member.is_admin:
        del form.fields["restricted"]
    if form.is_valid():
        files, restricted = form.cleaned_data["uploads"], form.cleaned_data.get("restricted", False)
        name = form.cleaned_data["name"] or Path(files[0].name).stem[:200]
        source = operations.create_file_source(request.member, name, files, {}, restricted=restricted)
        return go_to(request, "sources:detail", source.id)
    return render(request, "sources/upload.html", {"form": form})


@page(Role.ANALYST)
def add_files(request: MemberRequest, source_id: UUID) -> HttpResponse:
    source = access_source_to_manage(request.member, source_id)
    tables = [table.name for table in overview(request.member, source).tables]
    form = AddFilesForm(tables, request.POST, request.FILES) if request.method == "POST" else AddFilesForm(tables)
    if form.is_valid():
        operations.add_version(request.member, source, form.cleaned_data["uploads"], form.options())
        return go_to(request, "sources:detail", source.id)
    return render(request, "sources/upload.html", {"form": form, "source": source})


@page(Role.ANALYST)
@require_POST
def answer_questions(request: MemberRequest, source_id: UUID) -> HttpResponse:
    source = access_source_to_manage(request.member, source_id)
    shown = overview(request.member, source)
    form = AnswersForm(shown.questions, request.POST)
    # Answers are numbered, so they must not be applied to the questions of a later import.
    if not (request.POST.get("import") == str(shown.import_number) and form.is_valid() and form.options()):
        raise PortalError("unanswered", _("Answer each of the questions that the page now shows."))
    operations.import_again(request.member, source, form.options())
    return redirect("sources:detail", source.id)


@page(Role.ANALYST)
def read_again(request: MemberRequest, source_id: UUID) -> HttpResponse:
    source = access_source_to_manage(request.member, source_id)
    shown, latest = overview(request.member, source), source.latest_import()
    report = next((report for report in shown.reports if report.table == request.GET.get("table")), None)
    tables = [table for table in shown.tables if report and table.name == report.table]
    # After an append, the table may spell its columns differently from the file, and have more of them.
    columns = (report and report.columns) or [column["name"] for table in tables for column in table.columns]
    earlier = request_of(latest).options if latest else {}
    form = ReadingForm(report.name if report else "", columns, earlier, request.POST or None)
    if form.is_valid():
        operations.import_again(request.member, source, form.options())
        return redirect("sources:detail", source.id)
    return render(request, "sources/reading.html", {"form": form, "source": source, "report": report})


@page(Role.ANALYST)
@require_POST
def next_version(request: MemberRequest, source_id: UUID) -> HttpResponse:
    """Reads a database again or, for files, leaves out the tables named."""
    source = access_source_to_manage(request.member, source_id)
    removed = request.POST.getlist("remove")
    operations.add_version(request.member, source, [], {"remove": removed} if removed else {})
    return redirect("sources:detail", source.id)


@page(Role.ANALYST)
@require_POST
def cancel_import(request: MemberRequest, source_id: UUID) -> HttpResponse:
    operations.cancel_import(request.member, access_source_to_manage(request.member, source_id))
    return redirect("sources:detail", source_id)


@page(Role.ANALYST)
@require_POST
def dismiss_import(request: MemberRequest, source_id: UUID) -> HttpResponse:
    operations.dismiss_import(request.member, access_source_to_manage(request.member, source_id))
    return redirect("sources:detail", source_id)


@page(Role.ANALYST)
@require_POST
def restore_version(request: MemberRequest, source_id: UUID) -> HttpResponse:
    source, form = access_source_to_manage(request.member, source_id), RestoreForm(request.POST)
    operations.restore_version(request.member, source, form.cleaned_data["version"] if form.is_valid() else 0)
    return redirect("sources:detail", source_id)
