"""Keeps tenants from pointing a source, model or webhook at the portal's own network."""

import ipaddress
import socket
from typing import Any
from urllib.parse import urlsplit

import httpx2
from django.conf import settings
from django.utils.translation import gettext as _

from portal.errors import PortalError


def checked_address(host: str) -> str:
    """The address to connect to. Use it in place of the name, which could resolve elsewhere next time."""
    try:
        found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError) as error:
        raise PortalError("unknown_host", _("The host %(host)s was not found.") % {"host": host}) from error
    addresses = sorted({str(entry[4][0]) for entry in found}, key=lambda address: ":" in address)
    allowed = {target.casefold() for target in settings.PORTAL_ALLOWED_TARGETS}
    if host.casefold() not in allowed and not all(a in allowed or _is_public(a) for a in addresses):
        message = _("%(host)s is a private address. The operator can allow it in PORTAL_ALLOWED_TARGETS.")
        raise PortalError("private_target", message % {"host": host})
    return addresses[0]


def check_url(url: str) -> None:
    try:
        parts = urlsplit(url)
        host = parts.hostname if parts.scheme in ("http", "https") and parts.port != 0 else None
    except ValueError:
        host = None
    if not host:
        raise PortalError("invalid_url", _("Give an address that starts with http:// or https://."))
    checked_address(host)


class CheckedTransport(httpx2.HTTPTransport):
    """Checks the target again on every request, and connects to the very address that it checked.

    With the operator's proxy, a public target is checked all the same, and the proxy then connects to it by name.
    """

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        proxy = settings.PORTAL_OUTBOUND_PROXY
        self._through_proxy = httpx2.HTTPTransport(proxy=proxy, **options) if proxy else None

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        host = request.url.host
        address = checked_address(host)
        if self._through_proxy and _is_public(address):
            return self._through_proxy.handle_request(request)
        extensions: dict[str, Any] = {**request.extensions, "sni_hostname": host}
        request.url, request.extensions = request.url.copy_with(host=address), extensions
        return super().handle_request(request)

    def close(self) -> None:
        super().close()
        if self._through_proxy:
            self._through_proxy.close()

    def __exit__(self, *_raised: object) -> None:
        self.close()


def _is_public(address: str) -> bool:
    parsed = ipaddress.ip_address(address)
    parsed = getattr(parsed, "ipv4_mapped", None) or parsed
    return parsed.is_global and not parsed.is_multicast
