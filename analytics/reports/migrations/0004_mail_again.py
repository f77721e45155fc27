from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("catalog", "0002_dismissed_imports"),
        ("reports", "0003_dashboards"),
        ("tenancy", "0005_report_content"),
    ]

    operations = [
        migrations.AddField(
            model_name="run",
            name="mail_again_at",
            field=models.DateTimeField(editable=False, null=True),
        ),
        migrations.AddIndex(
            model_name="run",
            index=models.Index(
                condition=models.Q(("mail_again_at__isnull", False)), fields=["tenant_id"], name="unmailed_runs"
            ),
        ),
    ]
