import uuid

from django.db import migrations, models

import analytics.reports.boards
import analytics.reports.fields
import portal.tenancy.backend.markers
import portal.tenancy.fields
import portal.tenancy.scope


class Migration(migrations.Migration):
    dependencies = [
        ("reports", "0002_rows_in_parts"),
    ]

    operations = [
        # A default can be encrypted only for one tenant, so the reports that exist are left without one.
        migrations.AddField(model_name="report", name="board", field=analytics.reports.fields.BoardField(null=True)),
        migrations.AlterField(
            model_name="report",
            name="board",
            field=analytics.reports.fields.BoardField(default=analytics.reports.boards.Board, null=True),
        ),
        migrations.AddField(
            model_name="report",
            name="channels",
            field=models.JSONField(default=list, editable=False),
        ),
        migrations.AddField(
            model_name="report",
            name="language",
            field=models.CharField(blank=True, editable=False, max_length=16),
        ),
        migrations.AddField(
            model_name="report",
            name="mails_owner",
            field=models.BooleanField(default=True, verbose_name="mail the owner"),
        ),
        migrations.AddField(
            model_name="report",
            name="recipients",
            field=models.JSONField(default=list, editable=False),
        ),
        migrations.CreateModel(
            name="Channel",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("tenant_id", models.UUIDField(default=portal.tenancy.scope.current_tenant_id, editable=False)),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="created")),
                ("name", models.CharField(max_length=100, verbose_name="name")),
                (
                    "service",
                    models.CharField(
                        choices=[
                            ("slack", "Slack"),
                            ("teams", "Microsoft Teams"),
                            ("feishu", "Feishu"),
                            ("dingtalk", "DingTalk"),
                            ("wecom", "WeCom"),
                        ],
                        max_length=16,
                        verbose_name="service",
                    ),
                ),
                ("url", portal.tenancy.fields.EncryptedTextField(verbose_name="webhook address")),
                (
                    "secret",
                    portal.tenancy.fields.EncryptedTextField(blank=True, default="", verbose_name="signing secret"),
                ),
                ("failed_at", models.DateTimeField(editable=False, null=True, verbose_name="last failed")),
            ],
            options={
                "verbose_name": "chat channel",
                "verbose_name_plural": "chat channels",
                "constraints": [models.UniqueConstraint(fields=("tenant_id", "name"), name="one_channel_per_name")],
            },
            bases=(portal.tenancy.backend.markers.RowSecured, models.Model),
        ),
    ]
