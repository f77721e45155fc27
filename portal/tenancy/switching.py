"""One user, several tenants."""

from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from portal.tenancy.audit import audit
from portal.tenancy.members import active_members
from portal.tenancy.middleware import CHOSEN_TENANT
from portal.tenancy.models import Tenant
from portal.tenancy.scope import tenant_scope


def own_tenants(request: HttpRequest) -> QuerySet[Tenant]:
    return Tenant.objects.filter(members__in=active_members().filter(user=request.user.pk)).order_by("name")


def switch_tenant(request: HttpRequest, tenant_id: UUID) -> Tenant:
    """The operator may enter any tenant, which that tenant's audit log then shows."""
    tenant = own_tenants(request).filter(id=tenant_id).first()
    if tenant is None:
        tenant = get_object_or_404(
            Tenant.objects.all() if request.user.is_superuser else own_tenants(request), id=tenant_id
        )
        with tenant_scope(tenant.id):
            audit(request.user, "operator.entered", tenant)
    request.session[CHOSEN_TENANT] = str(tenant.id)
    return tenant
