"""Delivers committed actions at least once. Every attempt carries the same idempotency key: the action's id."""

from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from analytics.actions import calls, receiver
from analytics.actions.alerts import alert_admins
from analytics.actions.models import Action, Alert, Delivery
from analytics.actions.records import Reply
from portal.tenancy.audit import audit

WAITS_SECONDS = (5, 15, 45, 120, 600, 1800, 3600, 4 * 3600, 12 * 3600)
STALLED_AFTER = timedelta(seconds=6 * calls.TIMEOUT_SECONDS)


def due_deliveries() -> QuerySet[Delivery]:
    return Delivery.objects.filter(state=Delivery.State.WAITING, next_attempt_at__lte=timezone.now())


def attempt(delivery_id: UUID | str) -> None:
    # Moving the next attempt claims the row. If this worker dies, that time comes, and another takes over.
    claim = {"next_attempt_at": timezone.now() + STALLED_AFTER, "attempts": F("attempts") + 1}
    if due_deliveries().filter(id=delivery_id).update(**claim):
        delivery = Delivery.objects.select_related("action__type", "action__confirmer").get(id=delivery_id)
        _record(delivery, _send(delivery.action))


def _send(action: Action) -> Reply:
    url, secret = action.type.url, action.type.secret
    request = calls.signed(secret, str(action.id), action.payload)
    return receiver.receive(secret, request) if url == receiver.ADDRESS else calls.post(url, request)


@transaction.atomic
def _record(delivery: Delivery, reply: Reply) -> None:
    same, action = Delivery.objects.filter(id=delivery.id).exclude(state=Delivery.State.DELIVERED), delivery.action
    if reply.is_success:
        if same.update(state=Delivery.State.DELIVERED, reply=reply):
            audit(None, "action.delivered", action, attempts=delivery.attempts)
        return
    still_ours = same.filter(attempts=delivery.attempts)
    if reply.may_pass and delivery.attempts <= len(WAITS_SECONDS):
        wait = timedelta(seconds=WAITS_SECONDS[delivery.attempts - 1])
        still_ours.update(next_attempt_at=timezone.now() + wait, reply=reply)
    elif still_ours.update(state=Delivery.State.FAILED, reply=reply):
        assert action.confirmer
        audit(None, "action.undelivered", action, attempts=delivery.attempts, status=reply.status)
        alert_admins(action.confirmer, action, Alert.Reason.DELIVERY)
