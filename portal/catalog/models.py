import uuid
from collections.abc import Mapping
from pathlib import Path

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop

from portal.tenancy.fields import EncryptedJSONField, EncryptedTextField
from portal.tenancy.models import Membership, TenantOwned

DEMO_NAME = gettext_noop("Production line (simulated)")
# Beside a large table's Parquet file: the same rows in DuckDB's own format. It can be made again at any time.
NATIVE_SUFFIX = ".duckdb"


def title_of_source(name: str) -> str:
    """The demo's name is the portal's own text, and is translated."""
    return str(_(DEMO_NAME)) if name == DEMO_NAME else name


class DataSource(TenantOwned):
    class Mode(models.TextChoices):
        FILES = "files", _("Files")
        EXTRACT = "extract", _("Extract")
        LIVE = "live", _("Live")
        SIMULATED = "simulated", _("Simulated")

    name = models.CharField(_("name"), max_length=200)
    mode = models.CharField(_("mode"), max_length=16, choices=Mode, default=Mode.FILES)
    url = EncryptedTextField(blank=True, default="", editable=False)
    selection = models.JSONField(default=dict, editable=False)  # A database's schema, tables and watermark columns.
    # None: only by hand.
    refresh_minutes = models.PositiveIntegerField(_("minutes between refreshes"), null=True, editable=False)
    owner = models.ForeignKey(Membership, models.PROTECT, related_name="sources", verbose_name=_("owner"))
    restricted = models.BooleanField(_("restricted"), default=False)  # Open only to its owner, admins and its grants.
    current_version = models.ForeignKey(
        "DataVersion",
        models.SET_NULL,
        null=True,
        blank=True,
        editable=False,
        related_name="+",
        verbose_name=_("current version"),
    )
    # The number of the newest knowledge version; 0 before there is one.
    knowledge_version = models.PositiveIntegerField(_("knowledge version"), default=0, editable=False)
    # Changes with what the team has shared about it, so that a turn needs no query to find out. None: nothing ever.
    findings_stamp = models.UUIDField(null=True, editable=False)

    class Meta:
        verbose_name = _("source")
        verbose_name_plural = _("sources")

    def __str__(self) -> str:
        return self.name

    @property
    def title(self) -> str:
        return title_of_source(self.name)

    @property
    def folder(self) -> Path:
        return settings.DATA_DIR / str(self.tenant_id) / str(self.id)

    def note_findings_changed(self) -> None:
        self.findings_stamp = uuid.uuid4()
        self.save(update_fields=["findings_stamp"])

    def latest_version(self) -> "DataVersion | None":
        """The newest import, which may still be running or have failed."""
        return self.versions.defer("cards").order_by("-number").first()

    def latest_import(self) -> "DataVersion | None":
        """The same, passing over the failures that were dismissed."""
        return self.versions.exclude(DataVersion.DISMISSED_FAILURE).defer("cards").order_by("-number").first()


class DataVersion(TenantOwned):
    """One import. Once ready it never changes."""

    class Status(models.TextChoices):
        IMPORTING = "importing", _("Importing")
        READY = "ready", _("Ready")
        FAILED = "failed", _("Failed")

    DISMISSED_FAILURE = models.Q(status=Status.FAILED, dismissed=True)

    source = models.ForeignKey(DataSource, models.CASCADE, related_name="versions", verbose_name=_("source"))
    number = models.PositiveIntegerField(_("number"))
    status = models.CharField(_("status"), max_length=16, choices=Status, default=Status.IMPORTING)
    error = EncryptedTextField(_("error"), blank=True, default="", editable=False)  # It may quote a value.
    dialect = models.CharField(_("dialect"), max_length=16, default="duckdb")
    # {"format": 1, "tables": [TableCard], "relationships": [Relationship]}, as found in the data.
    cards = EncryptedJSONField(default=dict, editable=False)
    table_files = models.JSONField(default=dict, editable=False)  # Paths under DATA_DIR.
    binding = EncryptedJSONField(default=dict, editable=False)  # Where live tables lie, and their watermarks.
    request = EncryptedJSONField(default=dict, editable=False)  # What was asked for: uploads and options.
    report = EncryptedJSONField(default=dict, editable=False)  # What was set aside, and open questions.

    progress = models.PositiveSmallIntegerField(_("progress"), default=0)  # Per cent.
    step = models.CharField(_("step"), max_length=300, blank=True)
    attempts = models.PositiveSmallIntegerField(_("attempts"), default=0)
    dismissed = models.BooleanField(default=False, editable=False)  # Its failure or its questions are no longer shown.
    heartbeat_at = models.DateTimeField(null=True, blank=True)  # Renewed by the worker that is importing it.
    superseded_at = models.DateTimeField(_("superseded"), null=True, blank=True)  # When a later version became ready.

    class Meta:
        verbose_name = _("data version")
        verbose_name_plural = _("data versions")
        constraints = [
            models.UniqueConstraint(fields=["tenant_id", "source", "number"], name="one_data_version_per_number")
        ]

    def __str__(self) -> str:
        return f"{self.source} v{self.number}"

    def files(self) -> Mapping[str, list[Path]]:
        return {table: [settings.DATA_DIR / path for path in paths] for table, paths in self.table_files.items()}


class SourceGrant(TenantOwned):
    """Opens a source to a member or a group, perhaps to only some of its rows."""

    source = models.ForeignKey(DataSource, models.CASCADE, related_name="grants", verbose_name=_("source"))
    member = models.ForeignKey(
        Membership, models.CASCADE, null=True, blank=True, related_name="grants", verbose_name=_("member")
    )
    group = models.CharField(_("group"), max_length=100, blank=True)
    row_filters = models.JSONField(_("row filters"), default=list, blank=True)  # [{"table", "sql"}]

    class Meta:
        verbose_name = _("grant")
        verbose_name_plural = _("grants")

    def __str__(self) -> str:
        return f"{self.source}: {self.member or self.group}"
