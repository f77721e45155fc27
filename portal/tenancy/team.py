"""What a tenant's admins do to the tenant and its members."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from portal.errors import Conflict
from portal.tenancy.audit import audit
from portal.tenancy.members import active_members, require_role
from portal.tenancy.models import AuditEvent, Membership, Role, Tenant, TokenUse

SETTINGS = (
    "name",
    "time_zone",
    "week_start",
    "fiscal_year_start",
    "archive_after_seconds",
    "retain_seconds",
    "send_values_to_model",
    "send_report_content",
    "monthly_token_cap",
    "default_planner",
)


def colleagues(member: Membership) -> QuerySet[Membership]:
    return active_members().filter(tenant=member.tenant_id).order_by("user__username")


def access_colleague(member: Membership, colleague_id: UUID | str) -> Membership:
    return get_object_or_404(colleagues(member), id=colleague_id)


@transaction.atomic
def change_member(
    admin: Membership, member: Membership, role: str | None = None, groups: Sequence[str] | None = None
) -> None:
    require_role(admin, Role.ADMIN)
    changes: dict[str, Any] = {}
    if role is not None:
        changes["role"] = role
        if role != Role.ADMIN:
            _step_down(member)
    if groups is not None:
        changes["groups"] = sorted(set(groups))
    _save(member, changes)
    audit(admin, "member.changed", member, user=str(member), **changes)


@transaction.atomic
def remove_member(admin: Membership, member: Membership) -> None:
    """Access ends with their next request. What they made stays."""
    require_role(admin, Role.ADMIN)
    _step_down(member)
    member.tokens.all().delete()
    _save(member, {"is_active": False, "groups": []})
    audit(admin, "member.removed", member, user=str(member))


@transaction.atomic
def change_settings(admin: Membership, **settings: Any) -> Tenant:
    require_role(admin, Role.ADMIN)
    tenant = Tenant.objects.get(id=admin.tenant_id)
    if changes := {
        name: settings[name] for name in SETTINGS if name in settings and settings[name] != getattr(tenant, name)
    }:
        _save(tenant, changes)
        audit(admin, "tenant.changed", tenant, **changes)
    return tenant


def token_use(admin: Membership) -> QuerySet[TokenUse]:
    require_role(admin, Role.ADMIN)
    return TokenUse.objects.order_by("-month")


def audit_log(admin: Membership, actor: str = "", action: str = "", object_id: str = "") -> QuerySet[AuditEvent]:
    require_role(admin, Role.ADMIN)
    wanted = {"actor__iexact": actor, "action__startswith": action, "object_id": object_id}
    filters = {lookup: value for lookup, value in wanted.items() if value}
    return AuditEvent.objects.filter(**filters).order_by("-created_at", "id")


def _step_down(member: Membership) -> None:
    # Locked, or two admins could demote each other at once.
    Tenant.objects.select_for_update(no_key=True).get(id=member.tenant_id)
    if list(colleagues(member).filter(role=Role.ADMIN)[:2]) == [member]:
        raise Conflict("last_admin", _("A team needs an admin. Make someone else an admin first."))
    # They know these links, and could come back through one.
    member.invitations.all().delete()


def _save(row: Membership | Tenant, changes: dict[str, Any]) -> None:
    for name, value in changes.items():
        setattr(row, name, value)
    row.full_clean()
    row.save(update_fields=changes)
