"""What happens around every request: probes, metrics, a full disk, and the content security policy."""

import logging
import re
import threading
import time
from collections.abc import Callable
from http import HTTPMethod

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.crypto import constant_time_compare
from django.utils.deprecation import MiddlewareMixin
from prometheus_client import CONTENT_TYPE_LATEST

from portal.home import Home
from portal.operations.health import all_health, database_health, disk_full
from portal.operations.metrics import REQUEST_SECONDS, exposition
from portal.pages import refusal

Handler = Callable[[HttpRequest], HttpResponse]
REQUESTS_AT_ONCE = 200  # In each process. Most of them wait for a model or a query.
# What changes nothing, frees space, or lets someone log in to read.
METHODS_WITHOUT_ROOM = ("GET", "HEAD", "OPTIONS", "DELETE")
VIEWS_WITHOUT_ROOM = re.compile(r"account_log(in|out)|openid_connect_.*|set_language|(.*_)?delete(_.*)?")
logger = logging.getLogger("portal.requests")
# Charts set inline styles. `form-action` is left out, as browsers apply it to the redirect to a login provider.
POLICY = (
    "default-src 'self'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; frame-ancestors 'none'"
)
# The admin's theme is built on Alpine, which evaluates its attributes.
ADMIN_POLICY = POLICY.replace("script-src 'self'", "script-src 'self' 'unsafe-eval'")


def answer_probes(get_response: Handler) -> Handler:
    """Before all else: probes come by plain HTTP to a machine's own address, which the site would refuse."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path == "/healthz":
            return _health(all_health())
        if request.path == "/livez":
            return _health(database_health())
        if request.path == "/metrics" and _carries_metrics_token(request):
            return HttpResponse(exposition(), content_type=CONTENT_TYPE_LATEST)
        return get_response(request)

    return middleware


def limit_requests(get_response: Handler) -> Handler:
    """The rest wait here, behind the probes, and not in the server's queue, where a probe would wait too."""
    running = threading.Semaphore(REQUESTS_AT_ONCE)

    def middleware(request: HttpRequest) -> HttpResponse:
        with running:
            return get_response(request)

    return middleware


def record_requests(get_response: Handler) -> Handler:
    """By the view's name, since an address can hold a search or a reset link's secret."""

    def middleware(request: HttpRequest) -> HttpResponse:
        started = time.perf_counter()
        response = get_response(request)
        seconds = time.perf_counter() - started
        view = request.resolver_match.view_name if request.resolver_match else "none"
        method = request.method if request.method in HTTPMethod.__members__ else "other"
        REQUEST_SECONDS.labels(view, method, response.status_code).observe(seconds)
        member = getattr(request, "member", None)
        fields = {"view": view, "method": method, "status": response.status_code, "ms": round(seconds * 1000)}
        if member:
            fields |= {"tenant": member.tenant_id, "member": member.id}
        logger.info("request", extra={"fields": fields})
        return response

    return middleware


class RefuseChangesWithoutRoom(MiddlewareMixin):
    """Before the check for forgery, which would write a form's files to the disk."""

    def process_view(self, request: HttpRequest, *_: object) -> HttpResponse | None:
        view = (request.resolver_match and request.resolver_match.url_name) or ""
        if request.method in METHODS_WITHOUT_ROOM or VIEWS_WITHOUT_ROOM.fullmatch(view):
            return None
        length = request.headers.get("Content-Length", "")
        if Home(settings.PORTAL_HOME).has_room(int(length) if length.isdecimal() else 0):
            return None
        while request.read(1 << 20):
            pass  # A browser reads no answer until it has sent everything.
        return refusal(request, disk_full())


def _health(parts: dict[str, bool]) -> HttpResponse:
    return JsonResponse(parts, status=200 if all(parts.values()) else 503)


def _carries_metrics_token(request: HttpRequest) -> bool:
    token = settings.PORTAL_METRICS_TOKEN
    return bool(token) and constant_time_compare(request.headers.get("Authorization", ""), f"Bearer {token}")


def content_security_policy(get_response: Handler) -> Handler:
    """Whatever text reaches a page, the browser runs only the portal's files."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        policy = ADMIN_POLICY if request.path.startswith("/admin/") else POLICY
        response.headers.setdefault("Content-Security-Policy", policy)
        return response

    return middleware
