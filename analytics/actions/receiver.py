"""A stand-in for another system, for the demo and for trying a type. It is called in process, so it opens no port."""

from http import HTTPStatus

from standardwebhooks import Webhook

from analytics.actions.calls import Signed
from analytics.actions.models import Receipt
from analytics.actions.records import Reply
from analytics.actions.schemas import as_json

ADDRESS = "portal:receiver"


def receive(secret: str, request: Signed) -> Reply:
    """Does what a real receiver should: verifies the signature, and takes each key once."""
    Webhook(secret).verify(request.body, request.headers)
    arrived = {"headers": request.headers, "body": request.body.decode()}
    receipt, is_new = Receipt.objects.get_or_create(action_id=request.headers["Idempotency-Key"], defaults=arrived)
    return Reply(HTTPStatus.CREATED if is_new else HTTPStatus.OK, as_json({"receipt": str(receipt.id)}).decode())
