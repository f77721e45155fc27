"""What the catalog's pages share: their frame, their search, and telling what a change taught."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core.paginator import Page
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from analytics.curation import teaching
from analytics.curation.checks import problems_of
from analytics.curation.forms import ColumnForm, FieldForm, RuleForm, TableForm
from knowledge.embedding.jobs import is_embedded
from portal.catalog.access import can_manage
from portal.catalog.models import DataSource
from portal.errors import PortalError
from portal.pages import page_of
from portal.tenancy.middleware import MemberRequest

PAGE_SIZE = 50


def show(request: MemberRequest, source: DataSource, template: str, **context: Any) -> HttpResponse:
    manages = can_manage(request.member, source)
    frame = {"source": source, "tab": template, "manages": manages, "embedded": is_embedded(source)}
    frame["problems"] = problems_of(source) if manages else ()
    return render(request, f"knowledge/{template}.html", frame | context)


def searched(request: MemberRequest, items_by_text: dict[str, Any], size: int = PAGE_SIZE) -> Page:
    wanted = request.GET.get("q", "").strip().casefold()
    found = [item for text, item in items_by_text.items() if wanted in text.casefold()]
    return page_of(request, found, size)


def taught_by(request: MemberRequest, source: DataSource, form: RuleForm | TableForm | ColumnForm | FieldForm) -> bool:
    """A fault goes on the form, so that nothing typed is lost."""
    try:
        if form.is_valid():
            report(request, teaching.teach(request.member, source, form.as_edit()))
    except PortalError as error:
        form.add_error(None, forms.ValidationError(error.message))
    return form.is_valid()


def report(request: MemberRequest, learned: teaching.Learned) -> None:
    if learned.changed:
        messages.success(request, _("Saved as knowledge version %(number)d.") % {"number": learned.version})
    else:
        messages.info(request, _("Nothing has changed."))
    for warning in learned.warnings:
        messages.warning(request, warning)
