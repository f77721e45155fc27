"""What the settings apply to every request: its token, its rate, its parser and the size of its pages."""

import json
import time
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework import exceptions
from rest_framework.authentication import BaseAuthentication, get_authorization_header
from rest_framework.exceptions import ParseError
from rest_framework.pagination import LimitOffsetPagination
from rest_framework.parsers import JSONParser
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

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


class MemberThrottle(BaseThrottle):
    """A counter for each minute. DRF's own throttles rewrite a list of every recent request each time."""

    def allow_request(self, request: Request, view: object) -> bool:
        if not isinstance(request.auth, Membership):
            return True
        key = f"requests:{request.auth.id}:{int(time.time() // 60)}"
        try:
            count = cache.incr(key)
        except ValueError:  # The first request of this minute.
            cache.set(key, count := 1, timeout=60)
        return count <= settings.PORTAL_REQUESTS_PER_MINUTE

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
