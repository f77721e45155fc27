from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from portal.pages import page
from portal.tenancy import middleware
from portal.tenancy.middleware import MemberRequest


@page()
def home(request: MemberRequest) -> HttpResponse:
    return redirect("sessions:new")


@login_required
@require_POST
def switch_tenant(request: HttpRequest, tenant_id: UUID) -> HttpResponse:
    middleware.switch_tenant(request, tenant_id)
    return redirect("home")
