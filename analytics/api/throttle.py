import time

from django.conf import settings
from django.core.cache import cache
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from portal.tenancy.models import Membership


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
