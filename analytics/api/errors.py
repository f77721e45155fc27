"""Every error leaves the API as {"code", "message"}."""

from collections.abc import Iterator
from http import HTTPStatus
from typing import Any

from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.core.exceptions import ValidationError as DjangoValidationError
from django.http import Http404, HttpRequest, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from rest_framework import exceptions, serializers
from rest_framework.response import Response
from rest_framework.views import exception_handler

from portal.errors import PortalError
from portal.operations.health import outage_behind


def render_error(error: Exception, context: dict[str, Any]) -> Response | None:
    error = outage_behind(error) or error
    if isinstance(error, PortalError):
        return Response({"code": error.code, "message": error.message}, error.status)
    if isinstance(error, DjangoValidationError):
        error = exceptions.ValidationError(serializers.as_serializer_error(error))
    if isinstance(error, Http404):
        error = exceptions.NotFound()
    if isinstance(error, RequestDataTooBig | TooManyFieldsSent | TooManyFilesSent):
        error = exceptions.ParseError(_("The request is too large: it has too many bytes, fields or files."))
    if isinstance(error, RecursionError):
        error = exceptions.ParseError(_("The request is nested too deeply."))
    response = exception_handler(error, context)
    if response is not None and isinstance(error, exceptions.APIException):
        response.data = {"code": error.default_code, "message": " ".join(_sentences(error.detail))}
    return response


@csrf_exempt
def no_such_address(request: HttpRequest) -> JsonResponse:
    message = _("Nothing is at this address. Addresses end in a slash, and ids are UUIDs.")
    return JsonResponse({"code": "not_found", "message": message}, status=HTTPStatus.NOT_FOUND)


def _sentences(detail: Any, field: str = "") -> Iterator[str]:
    if isinstance(detail, dict):
        for name, inner in detail.items():
            yield from _sentences(inner, field if name == "non_field_errors" else f"{field}.{name}".lstrip("."))
    elif isinstance(detail, list):
        for inner in detail:
            yield from _sentences(inner, field)
    else:
        yield f"{field}: {detail}" if field else str(detail)
