"""What was understood of a source, in sentences that whoever manages it confirms or corrects."""

import json
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from analytics.curation import teaching
from analytics.curation.drafts import draft_for
from analytics.curation.forms import CalendarForm
from analytics.curation.statements import Edit, account_of, first_guesses, merged
from analytics.llm.client import current_endpoint
from analytics.web.knowledge.showing import report, searched, show
from knowledge.edits import invalid, read_edit
from knowledge.permissions import dictionary_for
from portal.catalog.access import access_source, access_source_to_manage, can_manage
from portal.pages import cleaned, page
from portal.tenancy.middleware import MemberRequest

TABLES_PER_PAGE = 8


@page()
def meaning(request: MemberRequest, source_id: UUID) -> HttpResponse:
    source = access_source(request.member, source_id)
    dictionary, manages = dictionary_for(request.member, source), can_manage(request.member, source)
    guessed = first_guesses(request.member, source) if manages else None
    # The tables with most to say come first: those of events, before the lists that they refer to.
    tables = sorted(dictionary.tables, key=lambda table: -len(table.columns))
    found = searched(request, {table.name: table for table in tables}, TABLES_PER_PAGE)
    return show(
        request,
        source,
        "meaning",
        page=found,
        accounts=[account_of(dictionary, table, guessed) for table in found],
        calendar=CalendarForm.of(dictionary.calendar),
        can_draft=manages and current_endpoint() is not None,
    )


@page()
@require_POST
def correct(request: MemberRequest, source_id: UUID) -> HttpResponse:
    """Each `edit` is a piece of a knowledge file, as the page offered it."""
    source = access_source_to_manage(request.member, source_id)
    edits = list(map(_offered, request.POST.getlist("edit")))
    if "noun" in request.POST:
        edits.append(
            {"tables": {request.POST.get("table", ""): {"row": {"name": request.POST["noun"], "synonyms": []}}}}
        )
    if "week_start" in request.POST:
        edits.append({"calendar": cleaned(CalendarForm, request.POST)})
    report(request, teaching.teach(request.member, source, read_edit(merged(edits))))
    return redirect(f"{reverse('knowledge:meaning', args=[source.id])}?{request.GET.urlencode()}")


@page()
@require_POST
def drafts(request: MemberRequest, source_id: UUID, name: str) -> HttpResponse:
    source = access_source_to_manage(request.member, source_id)
    return show(request, source, "drafts", tab="meaning", name=name, drafts=draft_for(request.member, source, name))


def _offered(text: str) -> Edit:
    try:
        edit = json.loads(text)
    except (ValueError, RecursionError):
        edit = None
    if not isinstance(edit, dict):
        raise invalid(_("Expected keys with values."))
    read_edit(edit)
    return edit
