import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import portal.tenancy.backend.markers
import portal.tenancy.fields
import portal.tenancy.models
import portal.tenancy.scope


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Tenant",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("slug", models.SlugField(unique=True, verbose_name="slug")),
                ("name", models.CharField(max_length=200, verbose_name="name")),
                (
                    "time_zone",
                    models.CharField(
                        default="UTC",
                        max_length=64,
                        validators=[portal.tenancy.models.validate_time_zone],
                        verbose_name="time zone",
                    ),
                ),
                (
                    "archive_after_seconds",
                    models.PositiveIntegerField(blank=True, null=True, verbose_name="idle seconds before archiving"),
                ),
                (
                    "retain_seconds",
                    models.PositiveIntegerField(
                        blank=True, null=True, verbose_name="seconds for which an archive is kept"
                    ),
                ),
                (
                    "monthly_token_cap",
                    models.PositiveBigIntegerField(blank=True, null=True, verbose_name="monthly token cap"),
                ),
                ("send_values_to_model", models.BooleanField(default=True, verbose_name="let the model see values")),
                ("key_version", models.PositiveIntegerField(default=1, editable=False)),
                ("actions_stamp", models.UUIDField(editable=False, null=True)),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="created")),
            ],
            options={
                "verbose_name": "tenant",
                "verbose_name_plural": "tenants",
            },
        ),
        migrations.CreateModel(
            name="AuditEvent",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("tenant_id", models.UUIDField(default=portal.tenancy.scope.current_tenant_id, editable=False)),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="created")),
                ("actor", models.CharField(blank=True, max_length=150, verbose_name="who")),
                ("action", models.CharField(max_length=64, verbose_name="event")),
                ("object_type", models.CharField(blank=True, max_length=64, verbose_name="object type")),
                ("object_id", models.CharField(blank=True, max_length=64, verbose_name="object ID")),
                ("details", models.JSONField(blank=True, default=dict, verbose_name="details")),
            ],
            options={
                "verbose_name": "audit event",
                "verbose_name_plural": "audit events",
                "indexes": [models.Index(fields=["tenant_id", "-created_at"], name="audit_by_time")],
            },
            bases=(portal.tenancy.backend.markers.RowSecured, models.Model),
        ),
        migrations.CreateModel(
            name="Membership",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                (
                    "role",
                    models.CharField(
                        choices=[("viewer", "Viewer"), ("analyst", "Analyst"), ("admin", "Admin")],
                        max_length=16,
                        verbose_name="role",
                    ),
                ),
                ("groups", models.JSONField(blank=True, default=list, verbose_name="groups")),
                ("is_active", models.BooleanField(default=True, verbose_name="active")),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="memberships",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="user",
                    ),
                ),
                (
                    "tenant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="members", to="tenancy.tenant"
                    ),
                ),
            ],
            options={
                "verbose_name": "member",
                "verbose_name_plural": "members",
            },
        ),
        migrations.CreateModel(
            name="ApiToken",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=100, verbose_name="name")),
                ("digest", models.CharField(editable=False, max_length=64, unique=True)),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="created")),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tokens",
                        to="tenancy.membership",
                        verbose_name="member",
                    ),
                ),
            ],
            options={"verbose_name": "API token", "verbose_name_plural": "API tokens"},
        ),
        migrations.CreateModel(
            name="ModelEndpoint",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("tenant_id", models.UUIDField(default=portal.tenancy.scope.current_tenant_id, editable=False)),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="created")),
                ("model", models.CharField(max_length=200, verbose_name="model")),
                ("base_url", models.CharField(max_length=500, verbose_name="base URL")),
                ("api_key", portal.tenancy.fields.EncryptedTextField(blank=True, default="", verbose_name="API key")),
            ],
            options={
                "verbose_name": "model endpoint",
                "verbose_name_plural": "model endpoints",
                "constraints": [models.UniqueConstraint(fields=("tenant_id",), name="one_model_endpoint")],
            },
            bases=(portal.tenancy.backend.markers.RowSecured, models.Model),
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                (
                    "role",
                    models.CharField(
                        choices=[("viewer", "Viewer"), ("analyst", "Analyst"), ("admin", "Admin")],
                        max_length=16,
                        verbose_name="role",
                    ),
                ),
                ("email", models.EmailField(blank=True, max_length=254, verbose_name="email")),
                ("digest", models.CharField(editable=False, max_length=64, unique=True)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("expires_at", models.DateTimeField(verbose_name="expires")),
                (
                    "invited_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="invitations",
                        to="tenancy.membership",
                        verbose_name="invited by",
                    ),
                ),
                (
                    "tenant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="invitations", to="tenancy.tenant"
                    ),
                ),
            ],
            options={
                "verbose_name": "invitation",
                "verbose_name_plural": "invitations",
            },
        ),
        migrations.CreateModel(
            name="TenantKey",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("tenant_id", models.UUIDField(default=portal.tenancy.scope.current_tenant_id, editable=False)),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="created")),
                ("version", models.PositiveIntegerField(verbose_name="version")),
                ("wrapped", models.BinaryField()),
            ],
            options={
                "verbose_name": "encryption key",
                "verbose_name_plural": "encryption keys",
                "constraints": [models.UniqueConstraint(fields=("tenant_id", "version"), name="one_key_per_version")],
            },
            bases=(portal.tenancy.backend.markers.RowSecured, models.Model),
        ),
        migrations.CreateModel(
            name="TokenUse",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("tenant_id", models.UUIDField(default=portal.tenancy.scope.current_tenant_id, editable=False)),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="created")),
                ("month", models.DateField(verbose_name="month")),
                ("model_calls", models.PositiveBigIntegerField(default=0, verbose_name="model calls")),
                ("prompt_tokens", models.PositiveBigIntegerField(default=0, verbose_name="prompt tokens")),
                ("completion_tokens", models.PositiveBigIntegerField(default=0, verbose_name="reply tokens")),
            ],
            options={
                "verbose_name": "token use",
                "verbose_name_plural": "token use",
                "constraints": [models.UniqueConstraint(fields=("tenant_id", "month"), name="one_use_per_month")],
            },
            bases=(portal.tenancy.backend.markers.RowSecured, models.Model),
        ),
        migrations.AddConstraint(
            model_name="membership",
            constraint=models.UniqueConstraint(fields=("tenant", "user"), name="one_membership"),
        ),
    ]
