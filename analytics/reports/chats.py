"""Group chats. Apprise knows each service's message and reply, and the portal's checked transport does the sending.

Apprise is never given an address of its own kind, which could name any host or a file on this machine.
"""

from contextvars import ContextVar
from functools import cache
from importlib import import_module
from io import BytesIO
from typing import Any
from uuid import UUID

import httpx2
from django.db import IntegrityError, transaction
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from analytics.reports.models import Channel
from portal.connections import release_connection
from portal.errors import Conflict, PortalError
from portal.tenancy.audit import audit
from portal.tenancy.members import require_role
from portal.tenancy.models import Membership, Role
from portal.tenancy.targets import CheckedTransport, check_url

TIMEOUT_SECONDS = 10
MAX_REPLY_BYTES = 64 << 10
_UNUSED = "unused"  # A plugin wants the parts of a webhook's address, but the address is called as it was given.
_PLUGINS: dict[str, tuple[str, str, dict[str, Any]]] = {
    "slack": ("slack", "NotifySlack", {"token_a": _UNUSED, "token_b": _UNUSED, "token_c": _UNUSED}),
    "teams": ("workflows", "NotifyWorkflows", {"workflow": _UNUSED, "signature": _UNUSED}),
    "feishu": ("feishu", "NotifyFeishu", {"token": _UNUSED}),
    "dingtalk": ("dingtalk", "NotifyDingTalk", {"token": _UNUSED}),
    "wecom": ("wecombot", "NotifyWeComBot", {"key": _UNUSED}),
}
_posting_to: ContextVar[Channel] = ContextVar("posting_to")


def add_channel(admin: Membership, name: str, service: str, url: str, secret: str = "") -> Channel:
    require_role(admin, Role.ADMIN)
    check_url(url)
    if secret and service != Channel.Service.DINGTALK:
        raise PortalError("invalid", _("Only DingTalk takes a signing secret."))
    if secret and not (secret.isascii() and secret.isalnum()):
        raise PortalError("invalid", _("A signing secret has only letters and digits."))
    try:
        with transaction.atomic():
            channel = Channel.objects.create(name=name, service=service, url=url, secret=secret)
            audit(admin, "channel.added", channel, service=service)
    except IntegrityError:
        raise Conflict("name_taken", _("There is a chat channel of this name already.")) from None
    return channel


def access_channel(admin: Membership, channel_id: UUID | str) -> Channel:
    require_role(admin, Role.ADMIN)
    return get_object_or_404(Channel, id=channel_id)


@transaction.atomic
def remove_channel(admin: Membership, channel: Channel) -> None:
    audit(admin, "channel.removed", channel)
    channel.delete()


def try_channel(channel: Channel) -> None:
    check_url(channel.url)
    if not post(channel, "Stateful Analytics", _("This is a test. Reports can be posted here.")):
        message = _("%(service)s did not take the message. Check the address, and the robot's security settings.")
        raise PortalError("not_delivered", message % {"service": channel.get_service_display()})


def post(channel: Channel, title: str, text: str) -> bool:
    """Whether the service took it."""
    module, kind, tokens = _PLUGINS[channel.service]
    secret = {"secret": channel.secret} if channel.secret else {}
    plugin = getattr(_plugin_module(module), kind)(
        **tokens, **secret, asset=_asset(), include_image=False, overflow="truncate"
    )
    release_connection()
    posting = _posting_to.set(channel)
    try:
        # Markup in a value of the data could call on everyone in the chat.
        title, text = (each.replace("<", "‹") for each in (title, text))
        is_sent = bool(plugin.notify(title=title, body=text, body_format="text"))
    finally:
        _posting_to.reset(posting)
    Channel.objects.filter(id=channel.id).update(failed_at=None if is_sent else timezone.now())
    return is_sent


class _CheckedRequests:
    """Stands for `requests` in a plugin, which would follow redirects and connect without a check."""

    def __init__(self) -> None:
        self._requests = import_module("requests")
        self.codes, self.RequestException = self._requests.codes, self._requests.RequestException

    def post(self, url: str, **options: Any) -> Any:
        return self.request("POST", url, **options)

    def request(self, _method: str, _url: str, data: Any, headers: Any, params: Any = None, **_others: Any) -> Any:
        channel, reply = _posting_to.get(), self._requests.Response()
        signature = params if channel.secret else {}
        try:
            address = httpx2.URL(channel.url).copy_merge_params(signature) if signature else channel.url
            with (
                httpx2.Client(transport=CheckedTransport(), timeout=TIMEOUT_SECONDS) as client,
                client.stream("POST", address, content=data, headers=headers) as response,
            ):
                body = next(response.iter_bytes(MAX_REPLY_BYTES), b"")
        except (httpx2.HTTPError, httpx2.InvalidURL, PortalError):
            raise self.RequestException from None
        reply.status_code, reply.raw = response.status_code, BytesIO(body)
        return reply


@cache
def _plugin_module(name: str) -> Any:
    module: Any = import_module(f"apprise.plugins.{name}")
    module.requests = _CheckedRequests()
    return module


@cache
def _asset() -> Any:
    return import_module("apprise").AppriseAsset(app_id="Stateful Analytics", app_desc="Stateful Analytics")
