"""What the settings apply to every request: its token, its rate, its parser and the size of its pages."""

import json
import time
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework import exceptions
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import ParseError
from rest_framework.pagination import LimitOffsetPagination
from rest_framework.parsers import JSONParser
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from portal.connections import count_event
from portal.tenancy.models import ApiToken
from portal.tenancy.scope import enter_tenant
from portal.tenancy.tokens import use_token

ASSISTANT_TOKEN = "portal.assistant_token"  # Where an MCP request keeps its token in `META`. No header can set it.


def bearer_token(request: HttpRequest | Request) -> str | None:
    scheme, _space, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Any, ApiToken] | None:
        if (secret := bearer_token(request)) is None:
            return None
        token = request.META.get(ASSISTANT_TOKEN) or use_token(secret)
        if token is None:
            raise exceptions.AuthenticationFailed(_("This API token is not valid."))
        member = request._request.member = token.member  # type: ignore[attr-defined]
        member.may_commit_actions = not token.read_only and ASSISTANT_TOKEN not in request.META
        enter_tenant(member.tenant_id)
        timezone.activate(member.tenant.zone)  # Until the request ends, like the tenant.
        return member.user, token

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class BearerScheme(OpenApiAuthenticationExtension):
    target_class = BearerAuthentication
    name = "bearer"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


class MemberThrottle(BaseThrottle):
    """A counter for each minute. DRF's own throttles rewrite a list of every recent request each time."""

    def allow_request(self, request: Request, view: object) -> bool:
        if not isinstance(request.auth, ApiToken):
            return True
        key = f"requests:{request.auth.member_id}:{int(time.time() // 60)}"
        return count_event(key, 60) <= settings.PORTAL_REQUESTS_PER_MINUTE

    def wait(self) -> float:
        return 60 - time.time() % 60


class UnicodeJSONParser(JSONParser):
    """JSON can spell half of a surrogate pair, which can be neither stored nor quoted in an error."""

    def parse(self, stream: Any, media_type: str | None = None, parser_context: Any = None) -> Any:
        data = super().parse(stream, media_type, parser_context)
        try:
            json.dumps(data, ensure_ascii=False).encode()
        except UnicodeEncodeError as error:
            raise ParseError(_("The request holds half of a surrogate pair, which is not text.")) from error
        return data


class Pages(LimitOffsetPagination):
    default_limit = 100
    max_limit = 1000
