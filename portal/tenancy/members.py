"""Tenants, their members, and what a member's role allows."""

from collections.abc import Iterator

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from portal.errors import Forbidden
from portal.tenancy.keys import new_wrapped_key
from portal.tenancy.models import Membership, Role, Tenant, TenantKey
from portal.tenancy.scope import tenant_scope


@transaction.atomic
def create_tenant(slug: str, name: str = "") -> Tenant:
    tenant = Tenant(slug=slug, name=name or slug)
    tenant.full_clean()
    tenant.save()
    give_first_key(tenant)
    return tenant


def give_first_key(tenant: Tenant) -> None:
    with tenant_scope(tenant.id):
        TenantKey.objects.create(version=tenant.key_version, wrapped=new_wrapped_key(tenant.id))


def add_member(tenant: Tenant, user: User, role: str) -> Membership:
    member, _created = Membership.objects.update_or_create(
        tenant=tenant, user=user, defaults={"role": role, "is_active": True}
    )
    return member


def active_members() -> QuerySet[Membership]:
    return Membership.objects.filter(is_active=True, user__is_active=True).select_related("tenant", "user")


def possible_owners() -> QuerySet[Membership]:
    """Those who may ask questions, and so can own a session or a report."""
    return active_members().exclude(role=Role.VIEWER)


def require_role(member: Membership, role: Role) -> None:
    if not member.has_role(role):
        message = _("This needs the %(role)s role. Ask an admin of your team.") % {"role": role.label}
        raise Forbidden("role_too_low", message)


def all_tenants() -> Iterator[Tenant]:
    """For sweeps, which enter each tenant's scope in turn: no role sees across tenants."""
    return iter(Tenant.objects.order_by("created_at"))
