import uuid
from typing import Any, Self
from zoneinfo import ZoneInfo, available_timezones

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone
from django.utils.dates import MONTHS, WEEKDAYS
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from portal.tenancy.backend.markers import HashPartitioned, RowSecured
from portal.tenancy.fields import EncryptedTextField
from portal.tenancy.keys import note_key_version
from portal.tenancy.scope import current_tenant_id


def validate_time_zone(name: str) -> None:
    if name not in available_timezones():
        raise ValidationError(_("%(name)s is not a time zone. Use a name such as Asia/Shanghai.") % {"name": name})


class DefaultPlanner(models.TextChoices):
    AUTO = "auto", _("Automatic")
    BUILTIN = "builtin", _("Built-in")


class Tenant(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    slug = models.SlugField(_("slug"), unique=True)
    name = models.CharField(_("name"), max_length=200)
    time_zone = models.CharField(_("time zone"), max_length=64, default="UTC", validators=[validate_time_zone])
    week_start = models.PositiveSmallIntegerField(_("first day of the week"), choices=WEEKDAYS, default=0)
    fiscal_year_start = models.PositiveSmallIntegerField(_("first month of the fiscal year"), choices=MONTHS, default=1)
    # Empty: the portal's default.
    archive_after_seconds = models.PositiveIntegerField(_("idle seconds before archiving"), null=True, blank=True)
    retain_seconds = models.PositiveIntegerField(_("seconds for which an archive is kept"), null=True, blank=True)
    monthly_token_cap = models.PositiveBigIntegerField(_("monthly token cap"), null=True, blank=True)
    send_values_to_model = models.BooleanField(_("let the model see values"), default=True)
    send_report_content = models.BooleanField(_("let mail and chat messages carry figures"), default=False)
    default_planner = models.CharField(
        _("planner of new sessions"), max_length=16, choices=DefaultPlanner, default=DefaultPlanner.AUTO
    )
    key_version = models.PositiveIntegerField(default=1, editable=False)
    actions_stamp = models.UUIDField(null=True, editable=False)  # Changes with its action types, which are cached.
    created_at = models.DateTimeField(_("created"), auto_now_add=True)

    class Meta:
        verbose_name = _("tenant")
        verbose_name_plural = _("tenants")

    def __str__(self) -> str:
        return self.name

    @classmethod
    def from_db(cls, *args: Any, **options: Any) -> Self:
        tenant = super().from_db(*args, **options)
        if "key_version" not in tenant.get_deferred_fields():
            note_key_version(tenant.id, tenant.key_version)
        return tenant

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)


class Role(models.TextChoices):
    """Each role can do all that those before it can."""

    VIEWER = "viewer", _("Viewer")
    ANALYST = "analyst", _("Analyst")
    ADMIN = "admin", _("Admin")


class Membership(models.Model):
    """Removing a member deactivates this row, so that what they made keeps its author."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    tenant = models.ForeignKey(Tenant, models.CASCADE, related_name="members")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, related_name="memberships", verbose_name=_("user")
    )
    role = models.CharField(_("role"), max_length=16, choices=Role)
    groups = models.JSONField(_("groups"), default=list, blank=True)  # Names that a source's grants can use.
    is_active = models.BooleanField(_("active"), default=True)
    created_at = models.DateTimeField(auto_now_add=True)

    may_commit_actions = True  # False for the length of a request from an assistant or with a read-only token.

    class Meta:
        verbose_name = _("member")
        verbose_name_plural = _("members")
        constraints = [models.UniqueConstraint(fields=["tenant", "user"], name="one_membership")]

    def __str__(self) -> str:
        return self.user.get_username()

    def has_role(self, role: Role) -> bool:
        return Role.values.index(self.role) >= Role.values.index(role)

    @property
    def is_admin(self) -> bool:
        return self.role == Role.ADMIN

    @property
    def standing(self) -> tuple[object, ...]:
        """All that decides what is theirs to open, as a key for the queries that are compiled for them."""
        return self.id, self.role, *self.groups


class ApiToken(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    member = models.ForeignKey(Membership, models.CASCADE, related_name="tokens", verbose_name=_("member"))
    name = models.CharField(_("name"), max_length=100)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    read_only = models.BooleanField(_("read-only"), default=False)
    expires_at = models.DateTimeField(_("expires"), null=True, blank=True)
    last_used_at = models.DateTimeField(_("last used"), null=True, editable=False)
    created_at = models.DateTimeField(_("created"), auto_now_add=True)

    class Meta:
        verbose_name = _("API token")
        verbose_name_plural = _("API tokens")

    def __str__(self) -> str:
        return self.name


class InvitationQuerySet(models.QuerySet["Invitation"]):
    def open(self) -> Self:
        return self.filter(expires_at__gt=timezone.now(), invited_by__user__is_active=True)


class Invitation(models.Model):
    """Deleted once it is used."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    tenant = models.ForeignKey(Tenant, models.CASCADE, related_name="invitations")
    invited_by = models.ForeignKey(Membership, models.CASCADE, related_name="invitations", verbose_name=_("invited by"))
    role = models.CharField(_("role"), max_length=16, choices=Role)
    email = models.EmailField(_("email"), blank=True)  # Where the link went. It proves nothing.
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)
    expires_at = models.DateTimeField(_("expires"))

    objects = InvitationQuerySet.as_manager()

    class Meta:
        verbose_name = _("invitation")
        verbose_name_plural = _("invitations")

    def __str__(self) -> str:
        return self.email or self.get_role_display()


class TenantOwned(RowSecured, models.Model):
    """The base of every table that holds a tenant's rows. Unique constraints must include `tenant_id`."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    # Not a foreign key, which a migration might add only after the table, too late for its primary key.
    tenant_id = models.UUIDField(default=current_tenant_id, editable=False)
    created_at = models.DateTimeField(_("created"), auto_now_add=True)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{capfirst(self._meta.verbose_name)} {self.id}"


class TenantPartitioned(HashPartitioned, TenantOwned):
    class Meta:
        abstract = True


class TenantKey(TenantOwned):
    version = models.PositiveIntegerField(_("version"))
    wrapped = models.BinaryField()

    class Meta:
        verbose_name = _("encryption key")
        verbose_name_plural = _("encryption keys")
        constraints = [models.UniqueConstraint(fields=["tenant_id", "version"], name="one_key_per_version")]

    def __str__(self) -> str:
        return f"{capfirst(self._meta.verbose_name)} {self.version}"


class ModelEndpoint(TenantOwned):
    """A tenant's own chat model, in place of the operator's."""

    model = models.CharField(_("model"), max_length=200)
    # Not a URLField, which refuses a container's one-word host name.
    base_url = models.CharField(_("base URL"), max_length=500)
    api_key = EncryptedTextField(_("API key"), blank=True, default="")
    parameters = models.JSONField(_("request parameters"), default=dict, blank=True)  # Added to each request's body.

    class Meta:
        verbose_name = _("model endpoint")
        verbose_name_plural = _("model endpoints")
        constraints = [models.UniqueConstraint(fields=["tenant_id"], name="one_model_endpoint")]

    def __str__(self) -> str:
        return self.model

    @property
    def has_key(self) -> bool:
        return bool(self.api_key)


class TokenUse(TenantOwned):
    month = models.DateField(_("month"))
    model_calls = models.PositiveBigIntegerField(_("model calls"), default=0)
    prompt_tokens = models.PositiveBigIntegerField(_("prompt tokens"), default=0)
    completion_tokens = models.PositiveBigIntegerField(_("reply tokens"), default=0)

    class Meta:
        verbose_name = _("token use")
        verbose_name_plural = _("token use")
        constraints = [models.UniqueConstraint(fields=["tenant_id", "month"], name="one_use_per_month")]

    def __str__(self) -> str:
        return f"{self.month:%Y-%m}"

    @property
    def tokens(self) -> int:
        return self.prompt_tokens + self.completion_tokens


class AuditEvent(TenantOwned):
    """Who did what to which object. It outlives the object, and holds none of its content."""

    actor = models.CharField(_("who"), max_length=150, blank=True)  # Empty for the portal's own tasks.
    action = models.CharField(_("event"), max_length=64)
    object_type = models.CharField(_("object type"), max_length=64, blank=True)
    object_id = models.CharField(_("object ID"), max_length=64, blank=True)
    details = models.JSONField(_("details"), default=dict, blank=True)

    class Meta:
        verbose_name = _("audit event")
        verbose_name_plural = _("audit events")
        indexes = [models.Index(fields=["tenant_id", "-created_at"], name="audit_by_time")]

    def __str__(self) -> str:
        return self.action
