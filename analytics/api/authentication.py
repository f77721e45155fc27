from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework import exceptions
from rest_framework.authentication import BaseAuthentication, get_authorization_header
from rest_framework.request import Request

from portal.tenancy.models import Membership
from portal.tenancy.scope import enter_tenant
from portal.tenancy.tokens import member_for_token


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Any, Membership] | None:
        scheme, _space, token = get_authorization_header(request).decode("latin-1").partition(" ")
        if scheme.lower() != "bearer":
            return None
        member = member_for_token(token.strip())
        if member is None:
            raise exceptions.AuthenticationFailed(_("This API token is not valid."))
        enter_tenant(member.tenant_id)
        timezone.activate(member.tenant.zone)  # Until the request ends, like the tenant.
        return member.user, member

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class BearerScheme(OpenApiAuthenticationExtension):
    target_class = BearerAuthentication
    name = "bearer"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}
