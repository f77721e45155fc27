from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tenancy", "0004_calendar"),
    ]

    operations = [
        migrations.AddField(
            model_name="tenant",
            name="send_report_content",
            field=models.BooleanField(default=False, verbose_name="let mail and chat messages carry figures"),
        ),
    ]
