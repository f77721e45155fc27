"""Delivers committed actions at least once, and tells a tenant's admins of those that were stopped or not delivered.

Every attempt carries the same idempotency key: the action's id.
"""

from datetime import timedelta
from functools import partial
from uuid import UUID

from django.conf import settings
from django.core.mail import EmailMessage
from django.db import transaction
from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from analytics.actions import calls
from analytics.actions.models import Action, Alert, Delivery
from analytics.actions.records import CallReply
from portal.jobs import Jobs
from portal.tenancy.audit import audit
from portal.tenancy.mail import send_quietly
from portal.tenancy.members import active_members, require_role
from portal.tenancy.models import Membership, Role

WAITS_SECONDS = (5, 15, 45, 120, 600, 1800, 3600, 4 * 3600, 12 * 3600)
STALLED_AFTER = timedelta(seconds=6 * calls.TIMEOUT_SECONDS)
DELIVERIES = Jobs(Delivery, Q(state=Delivery.State.WAITING), STALLED_AFTER, "next_attempt_at", clock_is_due_time=True)


def alert_admins(member: Membership, action: Action, reason: Alert.Reason) -> None:
    """Once, until an admin has seen it. The audit log has every occurrence."""
    if not action.alerts.filter(reason=reason, seen=False).exists():
        alert = Alert.objects.create(action=action, member=member, reason=reason)
        if settings.PORTAL_SENDS_MAIL:  # Its link has a worker import every view.
            transaction.on_commit(partial(_mail, alert))


def unseen_alerts(member: Membership) -> QuerySet[Alert]:
    alerts = Alert.objects.filter(seen=False) if member.is_admin else Alert.objects.none()
    return alerts.select_related("member__user").order_by("-created_at")


@transaction.atomic
def mark_seen(member: Membership, alert: Alert) -> None:
    require_role(member, Role.ADMIN)
    alert.seen = True
    alert.save(update_fields=["seen"])
    audit(member, "alert.seen", alert)


def _mail(alert: Alert) -> None:
    """Mail is not encrypted, so it holds a link and no value."""
    admins = active_members().filter(tenant=alert.tenant_id, role=Role.ADMIN).exclude(user__email="")
    subject = settings.ACCOUNT_EMAIL_SUBJECT_PREFIX + _("An action needs an admin's attention")
    body = f"{alert.get_reason_display()}\n\n{settings.PORTAL_URL}{reverse('actions:index')}"
    send_quietly(EmailMessage(subject, body, to=list(admins.values_list("user__email", flat=True))))


def attempt(delivery_id: UUID | str) -> None:
    if DELIVERIES.claim(delivery_id):
        delivery = Delivery.objects.select_related("action__type", "action__confirmer").get(id=delivery_id)
        _record(delivery, _send(delivery.action))


def _send(action: Action) -> CallReply:
    url, secret = action.type.url, action.type.secret
    request = calls.signed(secret, str(action.id), action.payload)
    return calls.receive(secret, request) if url == calls.ADDRESS else calls.post(url, request)


@transaction.atomic
def _record(delivery: Delivery, reply: CallReply) -> None:
    same, action = Delivery.objects.filter(id=delivery.id).exclude(state=Delivery.State.DELIVERED), delivery.action
    if reply.is_success:
        if same.update(state=Delivery.State.DELIVERED, reply=reply):
            audit(None, "action.delivered", action, attempts=delivery.attempts)
        return
    still_ours = DELIVERIES.still_held(delivery)
    if reply.may_pass and delivery.attempts <= len(WAITS_SECONDS):
        wait = timedelta(seconds=WAITS_SECONDS[delivery.attempts - 1])
        still_ours.update(next_attempt_at=timezone.now() + wait, reply=reply)
    elif still_ours.update(state=Delivery.State.FAILED, reply=reply):
        assert action.confirmer
        audit(None, "action.undelivered", action, attempts=delivery.attempts, status=reply.status)
        alert_admins(action.confirmer, action, Alert.Reason.DELIVERY)
