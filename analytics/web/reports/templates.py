from collections.abc import Iterator
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from analytics.plan import PlanContext
from analytics.reports import library
from analytics.reports.access import access, can_change, read, readable
from analytics.reports.execution import Execution, workspace_on
from analytics.reports.models import Template
from analytics.reports.parameters import bound_steps
from analytics.results.columns import context_for, labelled
from analytics.web.reports.forms import ParametersForm, SharingForm
from analytics.web.results import shown_result
from analytics.web.sessions.forms import AsOfForm
from portal.catalog.access import who_can_open
from portal.pages import form_again, page, page_of
from portal.tenancy.middleware import MemberRequest
from portal.tenancy.models import Role
from sessions_store.rows import StoredRows

TRIAL_ROWS = 20


@page()
def index(request: MemberRequest) -> HttpResponse:
    listed = page_of(request, readable(Template, request.member))
    return render(request, "reports/templates.html", {"page": listed})


@page()
def show(request: MemberRequest, template_id: UUID) -> HttpResponse:
    """A POST tries it on the newest data, and stores nothing."""
    member = request.member
    template, data = read(Template, member, template_id), request.POST if request.method == "POST" else None
    values = ParametersForm(template, template.defaults, workspace_on(member, template.source), data)
    clock = AsOfForm(data)
    context = {
        "template": template,
        "summary": template.recipe.summary,
        "steps": bound_steps(template.recipe, template.defaults),
        "run_forms": [values, clock],
        "settings_form": _settings_form(template),
        "can_change": can_change(member, template),
        "can_report": member.has_role(Role.ANALYST),
    }
    if values.is_valid() and clock.is_valid():
        trial = library.run_template(member, template, values.cleaned_data, **clock.cleaned_data)
        context |= {"record": trial.record, "results": list(_shown_steps(trial, context_for(member, template.source)))}
    return render(request, "reports/template.html", context)


@page()
@require_POST
def change(request: MemberRequest, template_id: UUID) -> HttpResponse:
    template = access(Template, request.member, template_id)
    form = _settings_form(template, request.POST)
    if not form.is_valid():
        return form_again(request, form, template.title, reverse("reports:template", args=[template.id]))
    library.change_template(request.member, template, **form.cleaned_data)
    is_newly_shared = template.shared and "shared" in form.changed_data
    messages.success(request, who_can_open(template.source) if is_newly_shared else _("Saved."))
    return redirect("reports:template", template.id)


@page()
@require_POST
def delete(request: MemberRequest, template_id: UUID) -> HttpResponse:
    library.delete_template(request.member, access(Template, request.member, template_id))
    messages.success(request, _("The template is deleted."))
    return redirect("reports:templates")


def _settings_form(template: Template, data: QueryDict | None = None) -> SharingForm:
    return SharingForm(data, initial={"title": template.title, "shared": template.shared})


def _shown_steps(trial: Execution, context: PlanContext) -> Iterator[dict[str, Any]]:
    for done in trial.record.steps:
        shown = done.result and labelled(done.result, StoredRows.of(trial.rows[done.step.name]), context)
        yield {"done": done, "url": ""} | (shown_result(shown, done.step.chart, TRIAL_ROWS) if shown else {})
