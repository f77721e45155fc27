"""Tells a tenant's admins that an action was stopped or not delivered."""

from functools import partial

from django.conf import settings
from django.core.mail import EmailMessage
from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _

from analytics.actions.models import Action, Alert
from portal.tenancy.audit import audit
from portal.tenancy.mail import send_quietly
from portal.tenancy.members import active_members, require_role
from portal.tenancy.models import Membership, Role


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
