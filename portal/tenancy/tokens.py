"""API tokens. Only a digest is stored; they are random enough to need no salt or slow hash."""

import hashlib
import secrets
from contextlib import suppress
from datetime import datetime, timedelta
from uuid import UUID

from django.db import DatabaseError, transaction
from django.db.models import CharField, QuerySet
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from portal.errors import PortalError
from portal.queries import Compiled, Given
from portal.tenancy.audit import audit
from portal.tenancy.models import ApiToken, Membership

USE_NOTED_EVERY = timedelta(minutes=5)  # So that a request seldom pays for a write.
_by_digest = Compiled(
    ApiToken.objects.select_related("member__tenant", "member__user").filter(digest=Given(CharField())).order_by()
)


def issue_token(member: Membership, name: str, *, read_only: bool = False, expires_at: datetime | None = None) -> str:
    token = f"sa_{secrets.token_urlsafe(32)}"
    ApiToken.objects.create(member=member, name=name, digest=digest(token), read_only=read_only, expires_at=expires_at)
    return token


@transaction.atomic
def create_token(
    member: Membership, name: str, *, read_only: bool = False, expires_at: datetime | None = None
) -> tuple[ApiToken, str]:
    """At the member's own request."""
    if expires_at and expires_at <= timezone.now():
        raise PortalError("invalid", _("A token must expire in the future."))
    token = issue_token(member, name, read_only=read_only, expires_at=expires_at)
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


def use_token(secret: str) -> ApiToken | None:
    """The token with its member, unless it has expired or they have left."""
    now, token = timezone.now(), next(iter(_by_digest(digest(secret))), None)
    if token is None or (token.expires_at and token.expires_at <= now):
        return None
    if not (token.member.is_active and token.member.user.is_active):
        return None
    if token.last_used_at is None or token.last_used_at < now - USE_NOTED_EVERY:
        with suppress(DatabaseError):  # Reading goes on when the disk is full.
            ApiToken.objects.filter(id=token.id).update(last_used_at=now)
    return token


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
