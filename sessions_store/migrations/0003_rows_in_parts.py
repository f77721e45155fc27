from functools import partial

from django.db import migrations

from sessions_store.rows import RowsField, store_in_parts


class Migration(migrations.Migration):
    atomic = False  # Each row is its own step, which can be repeated.

    dependencies = [("sessions_store", "0002_no_reworded_summary")]

    operations = [
        migrations.AlterField("result", "ipc", RowsField()),
        migrations.RunPython(partial(store_in_parts, "sessions_store.result")),
    ]
