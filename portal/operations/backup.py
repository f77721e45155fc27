"""A consistent copy of a running portal, and its return into an empty home, whole or not at all.

A backup reads each tenant's rows in that tenant's scope, all from one snapshot. `pg_dump` would need a role
that passes row-level security, and the portal has none.
"""

import fcntl
import os
import shutil
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.backends.utils import CursorWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from portal.catalog.models import NATIVE_SUFFIX, DataVersion
from portal.errors import PortalError
from portal.home import Home
from portal.operations.backup_file import FORMAT, Dump, Manifest, is_backup, pack, unpack
from portal.operations.database import check_database
from portal.tenancy.members import all_tenants
from portal.tenancy.models import Tenant
from portal.tenancy.scope import tenant_scope
from portal.tenancy.tables import Table, all_tables

# Any folder of this name in DATA_DIR holds work in progress, which no backup needs.
SCRATCH = "scratch"


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """For one backup or restore at a time. It lies beside the data files, so that they can be linked."""
    folder = settings.DATA_DIR / SCRATCH
    with (Home(settings.PORTAL_HOME).run / "backup.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        shutil.rmtree(folder, ignore_errors=True)  # Left by one that was killed.
        folder.mkdir(mode=0o700)
        try:
            yield folder
        finally:
            shutil.rmtree(folder)


def missing_files(folder: Path) -> list[Path]:
    """The data files that ready versions name and that `folder`, DATA_DIR or a copy of it, lacks."""
    named: list[Path] = []
    for tenant in all_tenants():
        with tenant_scope(tenant.id):
            for version in DataVersion.objects.filter(status=DataVersion.Status.READY).defer("cards"):
                named += [file for files in version.files().values() for file in files]
    return [file for file in named if not (folder / file.relative_to(settings.DATA_DIR)).is_file()]


def back_up(target: Path) -> Manifest:
    if not target.parent.is_dir() or target.is_dir():
        raise PortalError("bad_path", f"Name a file in a folder that exists, which {target} is not.")
    if target.exists() and target.stat().st_size and not is_backup(target):
        raise PortalError("file_exists", f"{target} is not an earlier backup, so it was left as it is.")
    draft = target.with_name(f".{target.name}.partial")
    with scratch_folder() as folder:
        try:
            draft.unlink(missing_ok=True)
            draft.touch(mode=0o600, exist_ok=False)
            manifest = _gather(folder)
            pack(folder, manifest, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    return manifest


def _gather(folder: Path) -> Manifest:
    data = folder / "data"
    data.mkdir()
    # Before the snapshot and after it, for files that are deleted, and added, meanwhile.
    _link_data_files(data)
    with transaction.atomic(durable=True):
        connection.connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        migrations = tuple(MigrationRecorder(connection).applied_migrations())
        _link_data_files(data)
        shutil.copy(Home(settings.PORTAL_HOME).keys_file, folder)
        if missing := missing_files(data):
            raise PortalError("files_missing", f"No backup was written: {missing[0]} is missing. Run `portal doctor`.")
        dumps = tuple(dump for dump in _dump_tables(folder) if dump.rows)
    return Manifest(timezone.now(), migrations, dumps, files=sum(path.is_file() for path in data.rglob("*")))


def _link_data_files(target: Path) -> None:
    for parent, folders, names in os.walk(settings.DATA_DIR):
        folders[:] = [name for name in folders if name != SCRATCH]
        for file in (Path(parent, name) for name in names if not name.endswith(NATIVE_SUFFIX)):
            link = target / file.relative_to(settings.DATA_DIR)
            link.parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileExistsError, FileNotFoundError):
                link.hardlink_to(file)


def _dump_tables(folder: Path) -> Iterator[Dump]:
    tables = [table for table in all_tables() if table.name != MigrationRecorder.Migration._meta.db_table]
    yield from (_dump(table, folder, "shared") for table in tables if not table.tenant_owned)
    for tenant in all_tenants():
        with tenant_scope(tenant.id):
            yield from (_dump(table, folder, str(tenant.id)) for table in tables if table.tenant_owned)


def _dump(table: Table, folder: Path, owner: str) -> Dump:
    file = f"tables/{owner}/{table.name}"
    (folder / file).parent.mkdir(parents=True, exist_ok=True)
    with connection.cursor() as cursor, (folder / file).open("wb") as output:
        cursor.execute(f"SELECT count(*) FROM {table.name}")  # This also sets the tenant for the COPY.
        [rows] = cursor.fetchone()
        with cursor.copy(f"COPY (SELECT {table.columns} FROM {table.name}) TO STDOUT (FORMAT binary)") as copy:
            output.writelines(copy)
    return Dump(file, table.name, table.columns, rows)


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
