"""API tokens. Only a digest is stored; they are random enough to need no salt or slow hash."""

import hashlib
import secrets

from portal.tenancy.members import active_members
from portal.tenancy.models import ApiToken, Membership


def issue_token(member: Membership, name: str) -> str:
    token = f"sa_{secrets.token_urlsafe(32)}"
    ApiToken.objects.create(member=member, name=name, digest=_digest(token))
    return token


def member_for_token(token: str) -> Membership | None:
    return active_members().filter(tokens__digest=_digest(token)).first()


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
