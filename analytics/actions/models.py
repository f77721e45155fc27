import base64
import secrets
from typing import Any

from django.db import models
from django.db.models.deletion import Collector
from django.utils import timezone
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from analytics.actions.fields import for_reader
from analytics.actions.records import RecordField, ReplyField
from portal.catalog.models import DataSource
from portal.tenancy.fields import EncryptedJSONField, EncryptedTextField
from portal.tenancy.models import Membership, TenantOwned
from sessions_store.drafts import OPEN_STAGES, Stage
from sessions_store.models import Session


def new_secret() -> str:
    return "whsec_" + base64.b64encode(secrets.token_bytes(32)).decode()


def outlive_if_committed(collector: Collector, field: Any, actions: Any, using: str) -> None:
    models.SET_NULL(collector, field, actions.filter(stage=Stage.COMMITTED), using)
    models.CASCADE(collector, field, actions.exclude(stage=Stage.COMMITTED), using)


def switch_off(collector: Collector, field: Any, types: Any, using: str) -> None:
    """A type whose source is deleted must not become a type for every source."""
    collector.add_field_update(field.model._meta.get_field("enabled"), False, list(types))
    collector.add_field_update(field, None, list(types))


class ActionType(TenantOwned):
    name = models.CharField(_("name"), max_length=64)
    schema = EncryptedJSONField(_("schema"), help_text=_("A JSON Schema of the slots."))
    checks = EncryptedJSONField(_("checks"), default=list, blank=True)
    url = EncryptedTextField(_("webhook"))
    secret = EncryptedTextField(_("signing secret"), default=new_secret, editable=False)
    source = models.ForeignKey(
        DataSource,
        switch_off,
        null=True,
        blank=True,
        related_name="+",
        help_text=_("Empty: every source."),
        verbose_name=_("source"),
    )
    enabled = models.BooleanField(_("enabled"), default=True)

    class Meta:
        verbose_name = _("action type")
        verbose_name_plural = _("action types")
        constraints = [models.UniqueConstraint(fields=["tenant_id", "name"], name="one_action_type_per_name")]

    def __str__(self) -> str:
        return self.name

    @property
    def title(self) -> str:
        title = self.schema.get("title") or capfirst(self.name.replace("_", " "))
        return for_reader(title, self.schema.get("x-synonyms", ()))


class Action(TenantOwned):
    """While it is open, a copy of the draft in its session's working memory. Once committed, it never changes."""

    type = models.ForeignKey(ActionType, models.PROTECT, related_name="actions", verbose_name=_("action type"))
    session = models.ForeignKey(
        Session, outlive_if_committed, null=True, related_name="actions", verbose_name=_("session")
    )
    source = models.ForeignKey(DataSource, models.SET_NULL, null=True, related_name="+", verbose_name=_("source"))
    stage = models.CharField(_("stage"), max_length=16, choices=Stage, default=Stage.COLLECTING)
    record = RecordField()
    confirmer = models.ForeignKey(
        Membership, models.PROTECT, null=True, related_name="+", verbose_name=_("confirmed by")
    )
    committed_at = models.DateTimeField(_("committed"), null=True)

    class Meta:
        verbose_name = _("action")
        verbose_name_plural = _("actions")

    @property
    def is_open(self) -> bool:
        return self.stage in OPEN_STAGES

    @property
    def payload(self) -> dict[str, Any]:
        return {"id": str(self.id), "type": self.type.name, "slots": self.record.draft.values}

    @property
    def delivery(self) -> "Delivery | None":
        return next(iter(self.deliveries.all()), None)


class Delivery(TenantOwned):
    """The outbox. A row is written with the commit, so a lost message or a killed worker only delays it."""

    class State(models.TextChoices):
        WAITING = "waiting", _("Sending")
        DELIVERED = "delivered", _("Delivered")
        FAILED = "failed", _("Not delivered")

    action = models.ForeignKey(
        Action, models.CASCADE, related_name="deliveries", db_index=False, verbose_name=_("action")
    )
    state = models.CharField(_("status"), max_length=16, choices=State, default=State.WAITING)
    attempts = models.PositiveIntegerField(_("attempts"), default=0)
    next_attempt_at = models.DateTimeField(_("next attempt"), default=timezone.now)
    reply = ReplyField(null=True)

    class Meta:
        verbose_name = _("delivery")
        verbose_name_plural = _("deliveries")
        constraints = [models.UniqueConstraint(fields=["tenant_id", "action"], name="one_delivery_per_action")]
        indexes = [models.Index(fields=["next_attempt_at"], condition=models.Q(state="waiting"), name="due_deliveries")]


class Alert(TenantOwned):
    """For the tenant's admins. It holds no content, and outlives a session that is deleted."""

    class Reason(models.TextChoices):
        PAYLOAD = "payload", _("What was confirmed differed from working memory.")
        BOUND = "bound", _("A value no longer agreed with the session's locks, limits or action type.")
        CHECK = "check", _("A check that had passed failed on confirmation.")
        DELIVERY = "delivery", _("A committed action could not be delivered.")

    action = models.ForeignKey(Action, models.SET_NULL, null=True, related_name="alerts", verbose_name=_("action"))
    member = models.ForeignKey(Membership, models.PROTECT, related_name="+", verbose_name=_("member"))
    reason = models.CharField(_("reason"), max_length=16, choices=Reason)
    seen = models.BooleanField(_("seen"), default=False)

    class Meta:
        verbose_name = _("alert")
        verbose_name_plural = _("alerts")


class Receipt(TenantOwned):
    """What arrived at the built-in receiver."""

    action = models.ForeignKey(
        Action, models.CASCADE, related_name="receipts", db_index=False, verbose_name=_("action")
    )
    headers = EncryptedJSONField()
    body = EncryptedTextField()

    class Meta:
        verbose_name = _("receipt")
        verbose_name_plural = _("receipts")
        constraints = [models.UniqueConstraint(fields=["tenant_id", "action"], name="one_receipt_per_action")]
