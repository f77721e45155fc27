import logging
import time
from collections.abc import Callable
from http import HTTPMethod

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.crypto import constant_time_compare
from prometheus_client import CONTENT_TYPE_LATEST

from portal.operations.health import database_health, queue_health
from portal.operations.metrics import REQUEST_SECONDS, exposition

Handler = Callable[[HttpRequest], HttpResponse]
logger = logging.getLogger("portal.requests")


def answer_probes(get_response: Handler) -> Handler:
    """Before all else: probes come by plain HTTP to a machine's own address, which the site would refuse."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path == "/healthz":
            return _health(database_health() | queue_health())
        if request.path == "/livez":
            return _health(database_health())
        if request.path == "/metrics" and _carries_metrics_token(request):
            return HttpResponse(exposition(), content_type=CONTENT_TYPE_LATEST)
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
        member = getattr(request, "auth", None) or getattr(request, "member", None)
        fields = {"view": view, "method": method, "status": response.status_code, "ms": round(seconds * 1000)}
        if member:
            fields |= {"tenant": member.tenant_id, "member": member.id}
        logger.info("request", extra={"fields": fields})
        return response

    return middleware


def _health(parts: dict[str, bool]) -> HttpResponse:
    return JsonResponse(parts, status=200 if all(parts.values()) else 503)


def _carries_metrics_token(request: HttpRequest) -> bool:
    token = settings.PORTAL_METRICS_TOKEN
    return bool(token) and constant_time_compare(request.headers.get("Authorization", ""), f"Bearer {token}")
