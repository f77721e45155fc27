"""The only way in, besides the operator: a link that works once. Only its digest is stored."""

import secrets
from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.contrib.auth.models import User
from django.core.mail import EmailMessage
from django.db import transaction
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from portal.errors import Conflict
from portal.tenancy.audit import audit
from portal.tenancy.mail import send_quietly
from portal.tenancy.members import active_members, add_member, require_role
from portal.tenancy.models import AuditEvent, Invitation, Membership, Role
from portal.tenancy.scope import tenant_scope
from portal.tenancy.tokens import digest

LIFETIME = timedelta(days=7)


def invite(admin: Membership, role: str, email: str, origin: str, form_key: str = "") -> tuple[Invitation, str, bool]:
    """Returns the invitation, its link, and whether that was mailed just now.

    A form that is sent again has the same `form_key`, which is stored nowhere, and gets the same invitation.
    """
    require_role(admin, Role.ADMIN)
    asked = f"{admin.id} {role} {email} {form_key or secrets.token_hex(32)}"
    secret = salted_hmac("invitation", asked, algorithm="sha256").hexdigest()
    link = (settings.PORTAL_URL or origin.rstrip("/")) + reverse("team:join", args=[secret])
    invitation_id = UUID(digest(secret)[:32])
    with transaction.atomic():
        Membership.objects.select_for_update(no_key=True).get(id=admin.id)
        if same := open_invitations(admin).filter(id=invitation_id).first():
            return same, link, False
        if form_key and AuditEvent.objects.filter(action="invitation.created", object_id=invitation_id).exists():
            raise Conflict("invitation_used", _("That invitation has been used or withdrawn. Make a new one."))
        invitation = Invitation.objects.create(
            id=invitation_id,
            tenant=admin.tenant,
            invited_by=admin,
            role=role,
            email=email,
            digest=digest(secret),
            expires_at=timezone.now() + LIFETIME,
        )
        audit(admin, "invitation.created", invitation, role=role)
    return invitation, link, bool(email) and _mail(invitation, link)


def open_invitations(admin: Membership) -> QuerySet[Invitation]:
    require_role(admin, Role.ADMIN)
    return (
        Invitation.objects.open()
        .filter(tenant=admin.tenant_id)
        .select_related("invited_by__user")
        .order_by("-created_at")
    )


@transaction.atomic
def revoke_invitation(admin: Membership, invitation_id: UUID | str) -> None:
    invitation = get_object_or_404(open_invitations(admin), id=invitation_id)
    audit(admin, "invitation.revoked", invitation)
    invitation.delete()


def find_invitation(secret: str) -> Invitation | None:
    return Invitation.objects.open().filter(digest=digest(secret)).select_related("tenant").first()


@transaction.atomic
def accept(invitation: Invitation, user: User) -> Membership:
    """Someone who is a member already keeps their role, and the link stays open for whom it was meant."""
    if member := active_members().filter(tenant=invitation.tenant, user=user).first():
        return member
    deleted, _by_model = Invitation.objects.open().filter(id=invitation.id).delete()
    if not deleted:
        raise Conflict("invitation_used", _("This invitation has just been used. Ask for a new one."))
    member = add_member(invitation.tenant, user, invitation.role)
    with tenant_scope(member.tenant_id):
        audit(member, "member.joined", member, role=member.role, invitation=str(invitation.id))
    return member


def _mail(invitation: Invitation, link: str) -> bool:
    body = _("%(admin)s invites you to join %(team)s. This link works once, within 7 days:") % {
        "admin": invitation.invited_by,
        "team": invitation.tenant,
    }
    subject = _("An invitation to Stateful Analytics")
    return send_quietly(EmailMessage(subject, f"{body}\n\n{link}\n", to=[invitation.email]))
