"""What every page shares: login, membership, role, and mistakes shown as messages."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.paginator import Page, Paginator
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.cache import add_never_cache_headers
from django.utils.http import url_has_allowed_host_and_scheme
from django.views import defaults
from django_htmx.http import HttpResponseClientRedirect, reselect, reswap, retarget

from portal.errors import Forbidden, PortalError
from portal.operations.health import outage_behind
from portal.tenancy.members import require_role
from portal.tenancy.models import Role

View = Callable[..., HttpResponseBase]
PROGRAM_PATHS = ("/api/", "/mcp")
PAGE_ITEMS = 30


def page(role: Role = Role.VIEWER) -> Callable[[View], View]:
    """Opens a view to members with at least this role. It receives a `MemberRequest`."""

    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
            if not request.user.is_authenticated:
                return _to_login(request)
            member = getattr(request, "member", None)
            if member is None:
                return render(request, "ui/no_team.html", status=403)
            try:
                require_role(member, role)
                response = view(request, *args, **kwargs)
            except PortalError as error:
                response = _show(request, error)
            # Pages hold a tenant's data, which must not outlive the login in a browser's cache.
            add_never_cache_headers(response)
            return response

        return guarded

    return decorate


def go_to(request: HttpRequest, to: str, *args: Any) -> HttpResponse:
    """Like `redirect`, but an htmx request loads the whole page too."""
    response = redirect(to, *args)
    return HttpResponseClientRedirect(response.url) if _is_htmx(request) else response


def page_of(request: HttpRequest, items: Any, size: int = PAGE_ITEMS) -> Page:
    """The page of a list that the address asks for."""
    return Paginator(items, size).get_page(request.GET.get("page"))


def cleaned(form_class: type[forms.Form], data: QueryDict) -> dict[str, Any]:
    """For the small forms that have no page of their own on which to show an error."""
    form = form_class(data)
    if not form.is_valid():
        faults = (f"{field.label}: {error}" for field in form for error in field.errors)
        raise PortalError("invalid", " ".join(faults))
    return form.cleaned_data


def form_again(request: HttpRequest, form: forms.Form, heading: str, back: str) -> HttpResponse:
    """For a dialog's form that could not be saved: a page with its errors, and with what was typed."""
    return render(request, "ui/edit.html", {"form": form, "heading": heading, "back": back})


def _is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def _to_login(request: HttpRequest) -> HttpResponse:
    reloadable = request.method == "GET" and not _is_htmx(request)
    return go_to(request, redirect_to_login(request.get_full_path() if reloadable else _came_from(request) or "/").url)


def _came_from(request: HttpRequest) -> str:
    address = request.headers.get("Referer", "")
    return address if url_has_allowed_host_and_scheme(address, {request.get_host()}) else ""


def _show(request: HttpRequest, error: PortalError) -> HttpResponse:
    if request.method == "POST" and _came_from(request) and not _is_htmx(request) and not isinstance(error, Forbidden):
        messages.error(request, error.message)
        return redirect(_came_from(request))
    return refusal(request, error)


def refusal(request: HttpRequest, error: PortalError, *, with_account: bool = True) -> HttpResponse:
    """The error in the form that its sender reads: JSON, a message on the open page, or a page of its own."""
    if request.path.startswith(PROGRAM_PATHS):
        return JsonResponse({"code": error.code, "message": error.message}, status=error.status)
    if "HX-Request" in request.headers:
        toast = render(None, "ui/toast.html", {"text": error.message, "level": "error"}, status=error.status)
        # The sender's own `hx-select` would find nothing in it.
        return reselect(reswap(retarget(toast, "#toasts"), "innerHTML"), ".toast")
    return render(request if with_account else None, "ui/error.html", {"message": error.message}, status=error.status)


def server_error(request: HttpRequest) -> HttpResponse:
    """Django calls this while it handles the exception, wherever that arose."""
    outage = outage_behind(sys.exception())
    return refusal(request, outage, with_account=False) if outage else defaults.server_error(request)
