"""A source's cards, as each member may see them, and editing for whoever manages it."""

from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from analytics.curation import teaching
from analytics.curation.forms import ColumnForm, FieldForm, TableForm
from analytics.web.knowledge.showing import PAGE_SIZE, report, searched, show, taught_by
from knowledge.dictionary import Dictionary, TableCard
from knowledge.edits import invalid, read_edit
from knowledge.permissions import dictionary_for
from knowledge.versions import current_dictionary, load_curated
from knowledge.yaml_file import MAX_BYTES
from portal.catalog.access import access_source, access_source_to_manage, visible_sources
from portal.errors import Conflict
from portal.pages import page
from portal.tenancy.middleware import MemberRequest


@page()
def index(request: MemberRequest) -> HttpResponse:
    sources = list(visible_sources(request.member).exclude(current_version=None).order_by("name"))
    if len(sources) == 1:
        return redirect("knowledge:source", sources[0].id)
    return render(request, "knowledge/index.html", {"sources": sources})


@page()
def tables(request: MemberRequest, source_id: UUID) -> HttpResponse:
    source = access_source(request.member, source_id)
    dictionary = dictionary_for(request.member, source)
    found = searched(request, {_words_of(table): table for table in dictionary.tables})
    suggested = [link for link in dictionary.relationships if not link.confirmed][:PAGE_SIZE]
    return show(request, source, "tables", page=found, links=suggested)


@page()
def table(request: MemberRequest, source_id: UUID, name: str) -> HttpResponse:
    source = access_source(request.member, source_id)
    dictionary = dictionary_for(request.member, source)
    card = _card(dictionary, name)
    links = [link for link in dictionary.relationships if card.name in (link.table, link.parent_table)]
    keys = [f"{each.name}.{each.primary_key[0]}" for each in dictionary.tables if len(each.primary_key) == 1]
    return show(request, source, "table", tab="tables", table=card, links=links, keys=keys)


@page()
def edit_card(request: MemberRequest, source_id: UUID, name: str) -> HttpResponse:
    """The table's own facts or, with `?column=`, one column's. With `?field=`, a computed field's SQL."""
    source = access_source_to_manage(request.member, source_id)
    card = _card(current_dictionary(source), name)
    form: TableForm | ColumnForm | FieldForm
    if (field := request.GET.get("field")) is not None:
        written = load_curated(source.id, source.knowledge_version).column_edit(card.name, field).sql
        form = FieldForm(request.POST or None, card, field, written)
        heading = _("A computed field of %(table)s") % {"table": card.name}
    elif column := card.column(request.GET.get("column", "")):
        form, heading = ColumnForm(request.POST or None, card, column), f"{card.name}.{column.name}"
    else:
        form, heading = TableForm(request.POST or None, card), card.name
    back = reverse("knowledge:table", args=[source.id, card.name])
    if taught_by(request, source, form):
        return redirect(back)
    return show(request, source, "edit", tab="tables", form=form, heading=heading, back=back)


@page()
@require_POST
def edit_relationship(request: MemberRequest, source_id: UUID, name: str) -> HttpResponse:
    source = access_source_to_manage(request.member, source_id)
    link = {key: request.POST.get(key) for key in ("from", "to", "remove")}
    report(request, teaching.teach(request.member, source, read_edit({"relationships": [link]})))
    if request.POST.get("stay"):
        return redirect("knowledge:source", source.id)
    return redirect("knowledge:table", source.id, name)


@page()
@require_POST
def settle_mask(request: MemberRequest, source_id: UUID, name: str) -> HttpResponse:
    source = access_source_to_manage(request.member, source_id)
    edit, curated = {"mask": request.POST.get("mask")}, load_curated(source.id, source.knowledge_version)
    if curated.column_edit(name, request.POST.get("column", "")).mask is not None:
        raise Conflict("already_settled", _("Someone has already decided this. Change it on the column's card."))
    change = read_edit({"tables": {name: {"columns": {request.POST.get("column"): edit}}}})
    report(request, teaching.teach(request.member, source, change))
    return redirect("knowledge:source", source.id)


@page()
def knowledge_file(request: MemberRequest, source_id: UUID) -> HttpResponse:
    source = access_source_to_manage(request.member, source_id)
    if request.method != "POST" and "ossie" in request.GET:
        content, left_out = teaching.export_ossie(source)
        if left_out and request.GET["ossie"] != "download":
            return show(request, source, "left_out", left_out=left_out, is_export=True)
        headers = {"Content-Disposition": content_disposition_header(True, "model.ossie.yaml")}
        return HttpResponse(content, "application/yaml; charset=utf-8", headers=headers)
    if request.method != "POST":
        headers = {"Content-Disposition": content_disposition_header(True, "knowledge.yaml")}
        return HttpResponse(teaching.export_file(source), "application/yaml; charset=utf-8", headers=headers)
    file = request.FILES.get("file")
    if file is None:
        raise invalid(_("Choose a knowledge file."))
    learned = teaching.import_file(request.member, source, file.read(MAX_BYTES + 1))
    report(request, learned)
    if learned.left_out:
        return show(request, source, "left_out", left_out=learned.left_out)
    return redirect("knowledge:source", source.id)


def _card(dictionary: Dictionary, name: str) -> TableCard:
    if card := dictionary.table(name):
        return card
    raise Http404


def _words_of(table: TableCard) -> str:
    columns = (word for column in table.columns for word in (column.name, *column.synonyms))
    return " ".join((table.name, table.description, *table.synonyms, *columns))
