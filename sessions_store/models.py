from datetime import datetime
from zoneinfo import ZoneInfo

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from portal.catalog.models import DataSource, DataVersion
from portal.tenancy.fields import EncryptedTextField
from portal.tenancy.models import Membership, TenantPartitioned
from sessions_store.fields import ResultInfoField, StateField, TurnRecordField
from sessions_store.memory import State
from sessions_store.results import RESULT_PREFIX
from sessions_store.rows import RowsField


class Planner(models.TextChoices):
    AUTO = "auto", _("Automatic")
    BUILTIN = "builtin", _("Built-in")
    MODEL = "model", _("Model")


class Budget(models.IntegerChoices):
    SMALL = 4096, "4K"
    DEFAULT = 8192, "8K"
    LARGE = 16384, "16K"


class Session(TenantPartitioned):
    class Status(models.TextChoices):
        ACTIVE = "active", _("Active")
        ARCHIVED = "archived", _("Archived")

    owner = models.ForeignKey(Membership, models.PROTECT, related_name="sessions", verbose_name=_("owner"))
    source = models.ForeignKey(DataSource, models.PROTECT, related_name="sessions", verbose_name=_("source"))
    title = EncryptedTextField(_("title"), blank=True, default="")
    planner = models.CharField(_("planner"), max_length=16, choices=Planner, default=Planner.AUTO)
    budget = models.PositiveIntegerField(_("budget"), choices=Budget, default=Budget.DEFAULT)

    # The context version. Data, knowledge and clock stay pinned; the rest is as it was at the start.
    data_version = models.ForeignKey(
        DataVersion, models.PROTECT, related_name="sessions", verbose_name=_("data version")
    )
    knowledge_version = models.PositiveIntegerField(_("knowledge version"))
    as_of = models.DateTimeField(_("as of"))
    as_of_given = models.BooleanField(_("as-of time was given"), default=False)
    time_zone = models.CharField(_("time zone"), max_length=64)
    # Model, prompt version, budget and portal version.
    started_with = models.JSONField(_("started with"), default=dict)

    # Counters only rise, so no version, turn number or result name is used twice.
    version = models.PositiveIntegerField(_("version"), default=0)
    turn_count = models.PositiveIntegerField(_("number of turns"), default=0)
    result_count = models.PositiveIntegerField(_("number of results"), default=0)

    status = models.CharField(_("status"), max_length=16, choices=Status, default=Status.ACTIVE)
    last_active_at = models.DateTimeField(_("last active"), default=timezone.now)
    archived_at = models.DateTimeField(_("archived"), null=True, blank=True)
    keep = models.BooleanField(_("kept"), default=False)
    shared = models.BooleanField(_("shared"), default=False)
    is_evaluation = models.BooleanField(default=False, editable=False)  # Nobody sees it, and it leaves nothing behind.

    lease_holder = models.UUIDField(null=True, blank=True, editable=False)
    lease_until = models.DateTimeField(null=True, blank=True, editable=False)
    cancel_requested = models.BooleanField(default=False, editable=False)

    last_written: tuple[int, State] | None = None  # The version and state that were committed through this object.

    class Meta:
        verbose_name = _("session")
        verbose_name_plural = _("sessions")

    @property
    def data_version_number(self) -> int:
        """The version's whole row holds its cards, which can be megabytes."""
        return DataVersion.objects.values_list("number", flat=True).get(id=self.data_version_id)

    @property
    def local_as_of(self) -> datetime:
        return self.as_of.astimezone(ZoneInfo(self.time_zone))


class Checkpoint(TenantPartitioned):
    class Kind(models.TextChoices):
        START = "start", _("Start")
        TURN = "turn", _("Turn")
        EDIT = "edit", _("Change of memory")
        UNDO = "undo", _("Undo")
        RESTORE = "restore", _("Restore")
        FORK = "fork", _("Fork")

    session = models.ForeignKey(
        Session, models.CASCADE, related_name="checkpoints", db_index=False, verbose_name=_("session")
    )
    version = models.PositiveIntegerField(_("version"))
    parent = models.PositiveIntegerField(_("parent version"), null=True)  # The version whose state this one continues.
    kind = models.CharField(_("kind"), max_length=16, choices=Kind)
    label = EncryptedTextField(_("label"), blank=True, default="")
    state = StateField()

    class Meta:
        verbose_name = _("checkpoint")
        verbose_name_plural = _("checkpoints")
        constraints = [
            models.UniqueConstraint(fields=["tenant_id", "session", "version"], name="one_checkpoint_per_version")
        ]

    def __str__(self) -> str:
        return f"{_('Version')} {self.version}"


class Turn(TenantPartitioned):
    class Status(models.TextChoices):
        ANSWERED = "answered", _("Answered")
        NOTED = "noted", _("Noted")
        CLARIFY = "clarify", _("Needs a reply")
        REFUSED = "refused", _("Refused")
        FAILED = "failed", _("Failed")

    session = models.ForeignKey(
        Session, models.CASCADE, related_name="turns", db_index=False, verbose_name=_("session")
    )
    number = models.PositiveIntegerField(_("number"))
    version = models.PositiveIntegerField(_("version"))  # The session's, after this turn.
    # The step of a branch that it belongs to. A turn that changed nothing joins the step before it,
    # and an undo in words belongs to none.
    step = models.PositiveIntegerField(null=True)
    status = models.CharField(_("status"), max_length=16, choices=Status)
    planner = models.CharField(_("planner"), max_length=16, blank=True)
    idempotency_digest = models.CharField(max_length=64, blank=True)
    record = TurnRecordField()
    prompt = EncryptedTextField(blank=True, default="")

    class Meta:
        verbose_name = _("turn")
        verbose_name_plural = _("turns")
        constraints = [
            models.UniqueConstraint(fields=["tenant_id", "session", "number"], name="one_turn_per_number"),
            models.UniqueConstraint(
                fields=["tenant_id", "session", "idempotency_digest"],
                condition=~models.Q(idempotency_digest=""),
                name="one_turn_per_idempotency_key",
            ),
        ]

    def __str__(self) -> str:
        return f"{_('Turn')} {self.number}"


class Result(TenantPartitioned):
    session = models.ForeignKey(
        Session, models.CASCADE, related_name="results", db_index=False, verbose_name=_("session")
    )
    number = models.PositiveIntegerField(_("number"))
    info = ResultInfoField()
    ipc = RowsField()

    class Meta:
        verbose_name = _("result")
        verbose_name_plural = _("results")
        constraints = [models.UniqueConstraint(fields=["tenant_id", "session", "number"], name="one_result_per_number")]

    def __str__(self) -> str:
        return f"{RESULT_PREFIX}{self.number}"


class DriftEvent(TenantPartitioned):
    """One change, conflict or repair. Undo does not remove it."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="drift_events", verbose_name=_("session"))
    turn = models.PositiveIntegerField(_("turn"))  # The turn in which, or after which, it happened.
    kind = models.CharField(_("kind"), max_length=32)
    text = EncryptedTextField(_("text"))

    class Meta:
        verbose_name = _("drift event")
        verbose_name_plural = _("drift events")

    def __str__(self) -> str:
        return self.kind
