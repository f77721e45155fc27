"""The member and tenant of a request: choosing them, switching them, and whether they may upload."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.core.files.uploadhandler import FileUploadHandler, SkipFile
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone

from portal.tenancy.audit import audit
from portal.tenancy.members import active_members
from portal.tenancy.models import Membership, Role, Tenant
from portal.tenancy.scope import tenant_scope

CHOSEN_TENANT = "tenant"  # A key of the login session.


class MemberRequest(HttpRequest):
    member: Membership


class TenantMiddleware:
    """Runs a logged-in user's request in the scope of their chosen tenant, and sets `request.member`."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        member = request.member = _chosen_member(request)  # type: ignore[attr-defined]
        tenant = request.tenant = member.tenant if member else _operators_tenant(request)  # type: ignore[attr-defined]
        with tenant_scope(tenant.id if tenant else None), timezone.override(tenant.zone if tenant else None):
            return self.get_response(request)


def _chosen_member(request: HttpRequest) -> Membership | None:
    if not request.user.is_authenticated:
        return None
    members = list(active_members().filter(user=request.user).order_by("created_at"))
    chosen = request.session.get(CHOSEN_TENANT)
    for member in members:
        if str(member.tenant_id) == chosen:
            return member
    # The operator may have picked a tenant that they are no member of.
    return members[0] if members and not (chosen and request.user.is_superuser) else None


def _operators_tenant(request: HttpRequest) -> Tenant | None:
    chosen = request.session.get(CHOSEN_TENANT) if request.user.is_superuser else None
    return Tenant.objects.filter(id=chosen).first() if chosen else None


def is_tenant_admin(request: HttpRequest) -> bool:
    member = getattr(request, "member", None)
    return member is not None and member.has_role(Role.ADMIN)


def switch_tenant(request: HttpRequest, tenant_id: UUID) -> Tenant:
    """The operator may enter any tenant, which that tenant's audit log then shows."""
    tenant = get_object_or_404(Tenant, id=tenant_id)
    if not active_members().filter(user=request.user.pk, tenant=tenant).exists():
        if not request.user.is_superuser:
            raise Http404
        with tenant_scope(tenant.id):
            audit(request.user, "operator.entered", tenant)
    request.session[CHOSEN_TENANT] = str(tenant.id)
    return tenant


class UploadGate(FileUploadHandler):
    """Drops the files of anyone who may not upload.

    Django writes a form's files to disk before any view can refuse them, even for the login page.
    """

    def new_file(self, *args: Any, **options: Any) -> None:
        member = getattr(self.request, "member", None)
        if member is None or not member.has_role(Role.ANALYST):
            raise SkipFile

    def receive_data_chunk(self, raw_data: bytes, start: int) -> bytes:
        return raw_data

    def file_complete(self, file_size: int) -> None:
        """The handlers after this one make the file."""
