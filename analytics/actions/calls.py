"""Calls on other systems, signed as Standard Webhooks. The target is checked each time; no redirect is followed."""

import time
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

import httpx2
from django.utils import timezone
from django.utils.translation import gettext as _
from standardwebhooks import Webhook

from analytics.actions.models import Receipt
from analytics.actions.records import CallReply
from analytics.actions.schemas import as_json
from portal.connections import release_connection
from portal.errors import PortalError
from portal.tenancy.targets import CheckedTransport

TIMEOUT_SECONDS = 10
MAX_REPLY_BYTES = 16_000
ADDRESS = "portal:receiver"


@dataclass(frozen=True)
class Signed:
    body: bytes
    headers: dict[str, str]


def signed(secret: str, key: str, document: Any) -> Signed:
    body, now = as_json(document), timezone.now()
    headers = {
        "Content-Type": "application/json",
        "Idempotency-Key": key,
        "Webhook-Id": key,
        "Webhook-Timestamp": str(int(now.timestamp())),
        "Webhook-Signature": Webhook(secret).sign(key, now, body.decode()),
    }
    return Signed(body, headers)


def post(url: str, request: Signed) -> CallReply:
    release_connection()
    # Uncompressed, since a small compressed reply can be a huge one.
    headers = request.headers | {"Accept-Encoding": "identity"}
    try:
        with (
            httpx2.Client(transport=CheckedTransport(), timeout=TIMEOUT_SECONDS, follow_redirects=False) as client,
            client.stream("POST", url, content=request.body, headers=headers) as response,
        ):
            return CallReply(response.status_code, _beginning(response))
    except PortalError as error:
        return CallReply(None, error.message)
    except httpx2.TimeoutException:
        return CallReply(
            None, _("The address did not answer within %(seconds)s seconds.") % {"seconds": TIMEOUT_SECONDS}
        )
    except (httpx2.HTTPError, httpx2.InvalidURL):
        return CallReply(None, _("The address could not be reached."))


def _beginning(response: httpx2.Response) -> str:
    body, deadline = b"", time.monotonic() + TIMEOUT_SECONDS
    for chunk in response.iter_raw():
        body += chunk
        if len(body) > MAX_REPLY_BYTES or time.monotonic() > deadline:
            return body[:MAX_REPLY_BYTES].decode(errors="replace") + "…"
    return body.decode(errors="replace")


def receive(secret: str, request: Signed) -> CallReply:
    """Stands in for another system, for the demo and for trying a type. It is called in process, and opens no port.

    It does what a real receiver should: verifies the signature, and takes each key once.
    """
    Webhook(secret).verify(request.body, request.headers)
    arrived = {"headers": request.headers, "body": request.body.decode()}
    receipt, is_new = Receipt.objects.get_or_create(action_id=request.headers["Idempotency-Key"], defaults=arrived)
    return CallReply(HTTPStatus.CREATED if is_new else HTTPStatus.OK, as_json({"receipt": str(receipt.id)}).decode())
