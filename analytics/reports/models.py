import copy
from dataclasses import replace
from datetime import time
from typing import Self

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.dates import WEEKDAYS
from django.utils.translation import gettext_lazy as _

from analytics.reports.boards import Board, Tile
from analytics.reports.fields import BoardField, RecipeField, RunRecordField
from analytics.reports.recipes import Values
from analytics.reports.results import RunRecord
from analytics.results.provenance import Reader
from portal.catalog.models import DataSource, DataVersion
from portal.tenancy.fields import EncryptedJSONField, EncryptedTextField
from portal.tenancy.models import Membership, Role, TenantOwned
from sessions_store.rows import RowsField


class Analysis(TenantOwned):
    """A recipe with an owner. It needs nothing else in order to run, so it outlives what it was made from."""

    owner = models.ForeignKey(Membership, models.PROTECT, related_name="+", verbose_name=_("owner"))
    source = models.ForeignKey(DataSource, models.PROTECT, related_name="+", verbose_name=_("source"))
    title = EncryptedTextField(_("title"))
    recipe = RecipeField()
    shared_rows = EncryptedJSONField(default=dict)  # For each step that is a teammate's result: Arrow IPC, in Base64.
    shared = models.BooleanField(_("shared"), default=False)

    class Meta:
        abstract = True

    @property
    def defaults(self) -> Values:
        return {parameter.name: parameter.default for parameter in self.recipe.parameters}

    def seen_by(self, reader: Reader) -> Self:
        """Not to be saved whole, since it may lack what the reader's policy withholds."""
        return self if reader.may_see(self.source, self.recipe.provenance) else self._withheld()

    def _withheld(self) -> Self:
        seen = copy.copy(self)
        seen.recipe = self.recipe.withheld()
        return seen


class Template(Analysis):
    session = models.UUIDField(_("session"))  # Not a foreign key, as the session is soon gone.
    session_version = models.PositiveIntegerField(null=True)  # None if only some of its answers were kept.
    data_version = models.PositiveIntegerField(_("data version"))  # The number of the one that its figures come from.

    class Meta:
        verbose_name = _("template")
        verbose_name_plural = _("templates")
        indexes = [models.Index(fields=["tenant_id", "session"], name="templates_by_session")]


class Report(Analysis):
    class Every(models.TextChoices):
        NEVER = "never", _("Only by hand")
        HOUR = "hour", _("Every hour")
        DAY = "day", _("Every day")
        WEEK = "week", _("Every week")
        MONTH = "month", _("Every month")

    values = EncryptedJSONField(default=dict)  # Of the parameters, unless a run is given others.
    every = models.CharField(_("run"), max_length=8, choices=Every, default=Every.NEVER)
    at = models.TimeField(_("at"), default=time(8))  # In the tenant's zone.
    weekday = models.PositiveSmallIntegerField(_("day of the week"), choices=WEEKDAYS, default=0)
    day = models.PositiveSmallIntegerField(
        _("day of the month"), default=1, validators=[MinValueValidator(1), MaxValueValidator(31)]
    )
    next_run_at = models.DateTimeField(_("next run"), null=True, editable=False)
    board = BoardField(default=Board, null=True)
    recipients = models.JSONField(default=list, editable=False)  # The ids of members, besides the owner.
    mails_owner = models.BooleanField(_("mail the owner"), default=True)
    channels = models.JSONField(default=list, editable=False)  # Their ids.
    language = models.CharField(max_length=16, blank=True, editable=False)  # Of its scheduled runs.

    class Meta:
        verbose_name = _("report")
        verbose_name_plural = _("reports")

    @property
    def defaults(self) -> Values:
        return {name: tuple(self.values.get(name, default)) for name, default in super().defaults.items()}

    @property
    def layout(self) -> Board:
        """The board, with its tiles spelled out."""
        if self.board.tiles is not None:
            return self.board
        return replace(self.board, tiles=tuple(map(Tile.of, self.recipe.steps)))

    @property
    def is_resting(self) -> bool:
        """A schedule runs only while its owner may ask questions."""
        return not (self.owner.is_active and self.owner.user.is_active and self.owner.has_role(Role.ANALYST))

    def _withheld(self) -> Self:
        seen = super()._withheld()
        seen.board = self.layout.withheld()
        return seen


class Channel(TenantOwned):
    """A group chat to which an admin lets reports be posted."""

    class Service(models.TextChoices):
        SLACK = "slack", "Slack"
        TEAMS = "teams", "Microsoft Teams"
        FEISHU = "feishu", _("Feishu")
        DINGTALK = "dingtalk", _("DingTalk")
        WECOM = "wecom", _("WeCom")

    name = models.CharField(_("name"), max_length=100)
    service = models.CharField(_("service"), max_length=16, choices=Service)
    url = EncryptedTextField(_("webhook address"))  # Whoever has it can post there.
    secret = EncryptedTextField(_("signing secret"), blank=True, default="")
    failed_at = models.DateTimeField(_("last failed"), null=True, editable=False)  # None once a post succeeds.

    class Meta:
        verbose_name = _("chat channel")
        verbose_name_plural = _("chat channels")
        constraints = [models.UniqueConstraint(fields=["tenant_id", "name"], name="one_channel_per_name")]

    def __str__(self) -> str:
        return self.name


class Run(TenantOwned):
    class Status(models.TextChoices):
        WAITING = "waiting", _("Waiting")
        DONE = "done", _("Done")
        BROKEN = "broken", _("Broken")

    class Unchanged(models.TextChoices):
        DATA = "data", _("The source has no new data since the run before.")
        RESULTS = "results", _("The results are the same as in the run before.")

    report = models.ForeignKey(Report, models.CASCADE, related_name="runs", verbose_name=_("report"))
    # Whose policy it ran under.
    member = models.ForeignKey(Membership, models.PROTECT, related_name="+", verbose_name=_("member"))
    scheduled = models.BooleanField(_("scheduled"), default=False)
    status = models.CharField(_("status"), max_length=8, choices=Status, default=Status.WAITING)
    as_of = models.DateTimeField(_("as of"))
    # It pins no data.
    data_version = models.ForeignKey(
        DataVersion, models.SET_NULL, null=True, related_name="+", verbose_name=_("data version")
    )
    data_version_number = models.PositiveIntegerField(_("data version number"), null=True)
    knowledge_version = models.PositiveIntegerField(_("knowledge version"), default=0)
    unchanged = models.CharField(_("unchanged"), max_length=8, choices=Unchanged, blank=True)
    unread = models.BooleanField(_("unread"), default=False)
    record = RunRecordField(default=RunRecord)

    attempts = models.PositiveSmallIntegerField(_("attempts"), default=0)
    claimed_at = models.DateTimeField(_("started"), null=True)
    mail_again_at = models.DateTimeField(null=True, editable=False)  # Set while the mail server has refused its mail.

    class Meta:
        verbose_name = _("report run")
        verbose_name_plural = _("report runs")
        indexes = [
            models.Index(fields=["tenant_id", "member"], condition=models.Q(unread=True), name="unread_runs"),
            models.Index(fields=["tenant_id"], condition=models.Q(status="waiting"), name="waiting_runs"),
            models.Index(fields=["tenant_id"], condition=models.Q(mail_again_at__isnull=False), name="unmailed_runs"),
        ]


class RunRows(TenantOwned):
    run = models.ForeignKey(Run, models.CASCADE, related_name="rows", verbose_name=_("report run"))
    name = models.CharField(_("name"), max_length=32)
    ipc = RowsField()

    class Meta:
        verbose_name = _("stored result")
        verbose_name_plural = _("stored results")

    def __str__(self) -> str:
        return self.name
