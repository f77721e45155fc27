"""API tokens. Only a digest is stored; they are random enough to need no salt or slow hash."""

import hashlib
import secrets
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from portal.tenancy.audit import audit
from portal.tenancy.members import active_members
from portal.tenancy.models import ApiToken, Membership


def issue_token(member: Membership, name: str) -> str:
    token = f"sa_{secrets.token_urlsafe(32)}"
    ApiToken.objects.create(member=member, name=name, digest=digest(token))
    return token


@transaction.atomic
def create_token(member: Membership, name: str) -> tuple[ApiToken, str]:
    """At the member's own request."""
    token = issue_token(member, name)
    row = member.tokens.get(digest=digest(token))
    audit(member, "token.created", row)
    return row, token


def visible_tokens(member: Membership) -> QuerySet[ApiToken]:
    tokens = ApiToken.objects.filter(member__tenant=member.tenant_id) if member.is_admin else member.tokens.all()
    return tokens.select_related("member__user").order_by("-created_at")


@transaction.atomic
def revoke_token(member: Membership, token_id: UUID | str) -> None:
    row = get_object_or_404(visible_tokens(member), id=token_id)
    audit(member, "token.revoked", row, user=str(row.member))
    row.delete()


def member_for_token(token: str) -> Membership | None:
    return active_members().filter(tokens__digest=digest(token)).first()


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
