from collections.abc import Mapping
from pathlib import Path

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from portal.tenancy.fields import EncryptedJSONField, EncryptedTextField
from portal.tenancy.models import Membership, TenantOwned


class DataSource(TenantOwned):
    class Mode(models.TextChoices):
        FILES = "files", _("Files")
        EXTRACT = "extract", _("Extract")
        LIVE = "live", _("Live")

    name = models.CharField(_("name"), max_length=200)
    mode = models.CharField(max_length=16, choices=Mode, default=Mode.FILES)
    url = EncryptedTextField(blank=True, default="", editable=False)
    owner = models.ForeignKey(Membership, models.PROTECT, related_name="sources")
    restricted = models.BooleanField(default=False)  # Open only to its owner, admins and its grants.
    current_version = models.ForeignKey(
        "DataVersion", models.SET_NULL, null=True, blank=True, editable=False, related_name="+"
    )
    # The number of the newest knowledge version; 0 before there is one.
    knowledge_version = models.PositiveIntegerField(default=0, editable=False)

    def __str__(self) -> str:
        return self.name


class DataVersion(TenantOwned):
    """One import. Once ready it never changes."""

    class Status(models.TextChoices):
        IMPORTING = "importing", _("Importing")
        READY = "ready", _("Ready")
        FAILED = "failed", _("Failed")

    source = models.ForeignKey(DataSource, models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField()
    status = models.CharField(max_length=16, choices=Status, default=Status.IMPORTING)
    error = models.TextField(blank=True)
    dialect = models.CharField(max_length=16, default="duckdb")
    # {"format": 1, "tables": [TableCard], "relationships": [Relationship]}, as found in the data.
    cards = EncryptedJSONField(default=dict, editable=False)
    table_files = models.JSONField(default=dict, editable=False)  # Paths under DATA_DIR.

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tenant_id", "source", "number"], name="one_data_version_per_number")
        ]

    def __str__(self) -> str:
        return f"{self.source} v{self.number}"

    def files(self) -> Mapping[str, list[Path]]:
        return {table: [settings.DATA_DIR / path for path in paths] for table, paths in self.table_files.items()}


class SourceGrant(TenantOwned):
    """Opens a source to a member or a group, perhaps to only some of its rows."""

    source = models.ForeignKey(DataSource, models.CASCADE, related_name="grants")
    member = models.ForeignKey(Membership, models.CASCADE, null=True, blank=True, related_name="grants")
    group = models.CharField(_("group"), max_length=100, blank=True)
    row_filters = models.JSONField(_("row filters"), default=list, blank=True)  # [{"table", "sql"}]

    def __str__(self) -> str:
        return f"{self.source}: {self.member or self.group}"
