from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from analytics.reports import library
from analytics.reports.access import access, can_change, read, readable
from analytics.reports.execution import workspace_on
from analytics.reports.models import Template
from analytics.reports.parameters import bound_steps
from analytics.web.reports.forms import ParametersForm, SharingForm
from analytics.web.results import PAGE_ITEMS, context_for, shown_step
from analytics.web.sessions.forms import AsOfForm
from portal.catalog.access import who_can_open
from portal.pages import form_again, page
from portal.tenancy.middleware import MemberRequest
from portal.tenancy.models import Role
from sessions_store.rows import StoredRows

TRIAL_ROWS = 20


@page()
def index(request: MemberRequest) -> HttpResponse:
    listed = Paginator(readable(Template, request.member), PAGE_ITEMS).get_page(request.GET.get("page"))
    return render(request, "reports/templates.html", {"page": listed})


@page()
def show(request: MemberRequest, template_id: UUID) -> HttpResponse:
    """A POST tries it on the newest data, and stores nothing."""
    member = request.member
    template, data = read(Template, member, template_id), request.POST if request.method == "POST" else None
    values, clock = (
        ParametersForm(template, template.defaults, workspace_on(member, template.source), data),
        AsOfForm(data),
    )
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
        rows = {name: StoredRows.of(ipc) for name, ipc in trial.rows.items()}
        labels = context_for(member, template.source)
        results = [shown_step(done, rows.get(done.step.name), labels, size=TRIAL_ROWS) for done in trial.record.steps]
        context |= {"record": trial.record, "results": results}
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
