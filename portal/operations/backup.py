"""A consistent copy of a running portal.

It reads each tenant's rows in that tenant's scope, all from one snapshot. `pg_dump` would need a role that
passes row-level security, and the portal has none.
"""

import os
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.db import connection, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from portal.errors import PortalError
from portal.home import Home
from portal.operations.archive import Dump, Manifest, is_backup, pack
from portal.operations.files import SCRATCH, missing_files, scratch_folder
from portal.tenancy.members import all_tenants
from portal.tenancy.scope import tenant_scope
from portal.tenancy.tables import Table, all_tables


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
        for file in (Path(parent, name) for name in names):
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
