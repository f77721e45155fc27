"""A backup into an empty home, whole or not at all."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.backends.utils import CursorWrapper
from django.db.migrations.executor import MigrationExecutor

from portal.errors import PortalError
from portal.home import Home
from portal.operations.archive import FORMAT, Manifest, unpack
from portal.operations.database import check_database
from portal.operations.files import scratch_folder
from portal.tenancy.models import Tenant
from portal.tenancy.tables import all_tables


def restore(file: Path) -> Manifest:
    home = Home(settings.PORTAL_HOME)
    check_database()
    if Tenant._meta.db_table in connection.introspection.table_names() and Tenant.objects.exists():
        raise PortalError("not_empty", f"The portal in {home.path} has data. Set PORTAL_HOME to a new folder.")
    with scratch_folder() as folder:
        unpacked = Home(folder)
        manifest = unpack(file, unpacked.path)
        _create_tables(manifest)
        with transaction.atomic(), connection.cursor() as cursor:
            _load_rows(cursor, manifest, unpacked.path)
            _adopt_files_and_keys(home, unpacked)
    return manifest


def _create_tables(manifest: Manifest) -> None:
    """As they were when the backup was made. Later migrations run once the rows are in."""
    executor = MigrationExecutor(connection)
    graph = executor.loader.graph
    if manifest.format > FORMAT or not all(migration in graph for migration in manifest.migrations):
        raise PortalError("newer_backup", "A newer portal made this backup. Upgrade, then restore it.")
    executor.migrate(list({app: (app, name) for app, name in sorted(manifest.migrations)}.values()))


def _load_rows(cursor: CursorWrapper, manifest: Manifest, folder: Path) -> None:
    expected: Counter[str] = Counter()
    # COPY refuses row-level security. Nobody else sees it lifted, as it is back before the commit.
    secured = [table.name for table in all_tables() if table.tenant_owned]
    for table in secured:
        cursor.execute(f"ALTER TABLE {table} NO FORCE ROW LEVEL SECURITY")
    cursor.execute(f"TRUNCATE {', '.join({dump.table for dump in manifest.dumps})} CASCADE")
    for dump in manifest.dumps:
        expected[dump.table] += dump.rows
        statement = f"COPY {dump.table} ({dump.columns}) FROM STDIN (FORMAT binary)"
        with (folder / dump.file).open("rb") as source, cursor.copy(statement) as copy:
            while block := source.read(1 << 20):
                copy.write(block)
    cursor.execute("SET CONSTRAINTS ALL IMMEDIATE")
    _verify_counts(cursor, expected)
    for table in secured:
        cursor.execute(f"ALTER TABLE {table} FORCE ROW LEVEL SECURITY")
    loaded = [model for model in apps.get_models(include_auto_created=True) if model._meta.db_table in expected]
    for statement in connection.ops.sequence_reset_sql(no_style(), loaded):
        cursor.execute(statement)


def _verify_counts(cursor: CursorWrapper, expected: Counter[str]) -> None:
    for table, rows in expected.items():
        cursor.execute(f"SELECT count(*) FROM {table}")
        if (found := cursor.fetchone()[0]) != rows:
            raise PortalError("damaged_backup", f"{table} has {found} rows, not {rows}. Nothing was restored.")


def _adopt_files_and_keys(home: Home, unpacked: Home) -> None:
    for file in [path for path in unpacked.data.rglob("*") if path.is_file()]:
        target = home.data / file.relative_to(unpacked.data)
        target.parent.mkdir(parents=True, exist_ok=True)
        file.replace(target)
    # The servers' passwords stay this home's own.
    keys = unpacked.keys()
    home.save_keys(replace(home.keys(), secret_key=keys.secret_key, master_keys=keys.master_keys))
