"""A tenant's settings, model and audit log."""

from django.conf import settings
from django.contrib import messages
from django.forms import model_to_dict
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from analytics.curation.teaching import change_team_settings
from analytics.llm.diagnosis import try_model
from analytics.web.team.forms import AuditFilterForm, EndpointForm, ModelLimitsForm, SettingsForm
from portal.errors import PortalError
from portal.pages import page, page_of
from portal.tenancy import endpoints, team
from portal.tenancy.middleware import MemberRequest
from portal.tenancy.models import Role
from portal.tenancy.usage import cap_reached


@page(Role.ADMIN)
def team_settings(request: MemberRequest) -> HttpResponse:
    form = SettingsForm(request.POST or None, request.member.tenant)
    if form.is_valid():
        change_team_settings(request.member, **form.changes())
        return _saved(request, "team:settings")
    return render(request, "team/settings.html", {"form": form})


@page(Role.ADMIN)
def model(request: MemberRequest) -> HttpResponse:
    endpoint = endpoints.own_endpoint(request.member)
    initial = model_to_dict(endpoint, ["base_url", "model", "parameters"]) if endpoint else {}
    form = EndpointForm(request.POST or None, initial=initial)
    if form.is_valid():
        values = form.cleaned_data
        try:
            key, parameters = values["api_key"] or None, values["parameters"] or {}
            endpoints.set_endpoint(request.member, values["model"], values["base_url"], key, parameters)
            return _saved(request, "team:model")
        except PortalError as error:  # Shown in the form, so that what was typed stays.
            form.add_error(None, error.message)
    context = {"form": form, "endpoint": endpoint, "operators_model": settings.PORTAL_MODEL}
    return render(request, "team/model.html", context)


@page(Role.ADMIN)
@require_POST
def test_model(request: MemberRequest) -> HttpResponse:
    return render(request, "ui/toast.html", {"text": try_model(request.member), "level": "success"})


@page(Role.ADMIN)
@require_POST
def clear_model(request: MemberRequest) -> HttpResponse:
    endpoints.clear_endpoint(request.member)
    return _saved(request, "team:model")


@page(Role.ADMIN)
def usage(request: MemberRequest) -> HttpResponse:
    tenant = request.member.tenant
    form = ModelLimitsForm(request.POST or None, initial=model_to_dict(tenant))
    if form.is_valid():
        team.change_settings(request.member, **form.cleaned_data)
        return _saved(request, "team:usage")
    context = {"form": form, "months": team.token_use(request.member)[:24], "cap_reached": cap_reached(tenant)}
    return render(request, "team/usage.html", context)


@page(Role.ADMIN)
def audit_log(request: MemberRequest) -> HttpResponse:
    form = AuditFilterForm(request.GET)
    events = team.audit_log(request.member, **(form.cleaned_data if form.is_valid() else {}))
    context = {"form": form, "page": page_of(request, events, 50)}
    return render(request, "team/audit.html", context)


def _saved(request: MemberRequest, page_name: str) -> HttpResponse:
    messages.success(request, _("Saved."))
    return redirect(page_name)
