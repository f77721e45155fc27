import json
import random
import stat
import tarfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.utils import timezone

from portal.catalog.models import DataSource, DataVersion
from portal.errors import PortalError
from portal.launcher.processes import wait_for
from portal.operations import backup
from portal.operations.backup_file import MANIFEST, Manifest, pack, unpack
from portal.tenancy.models import AuditEvent
from portal.tenancy.scope import tenant_scope


def test_a_running_portal_is_restored_elsewhere_with_its_tokens_keys_and_files(portal_up, new_portal, tmp_path):
    tokens = {t: portal_up.run("adduser", t, "--tenant", t, "--role", "admin").split()[-1] for t in ("north", "south")}
    north = portal_up.client(tokens["north"])
    source = north.post("sources/", data={"name": "lines"}, files={"files": ("t.csv", b"n\n4\n5\n")}).json()["id"]
    assert wait_for(lambda: north.get(f"sources/{source}/").json()["status"] == "ready", 90)
    session = north.post("sessions/", json={"source": source}).json()["id"]
    north.post(f"sessions/{session}/turns/", json={"sql": "SELECT max(n) AS top FROM t"})
    portal_up.run("rotatekeys")
    portal_up.run("backup", tmp_path / "backup")

    copy = new_portal()
    assert "Restored and verified" in copy.run("restore", tmp_path / "backup")
    assert "has data" in copy.attempt("restore", tmp_path / "backup").stderr
    copy.start()
    turn = {"sql": "SELECT sum(n) + max(top) FROM t, ctx_table_1"}
    answers = {t: copy.client(token).post(f"sessions/{session}/turns/", json=turn) for t, token in tokens.items()}
    assert answers["north"].json()["result"]["rows"] == [[14]]
    assert answers["south"].status_code == 404
    assert copy.api("north").get("members/").json()["count"] == 2
    assert "FAULT" not in copy.run("doctor")
    assert "is running" in copy.attempt("restore", tmp_path / "backup").stderr


def test_rows_written_during_a_backup_are_left_out(transactional_db, tenant, tmp_path, monkeypatch):
    AuditEvent.objects.create(action="before")
    tables = backup.all_tables

    def write_then_list():
        with ThreadPoolExecutor() as elsewhere:
            elsewhere.submit(write).result()
        return tables()

    def write():
        with tenant_scope(tenant.id):
            AuditEvent.objects.create(action="during")
        connection.close()

    monkeypatch.setattr(backup, "all_tables", write_then_list)
    manifest = backup.back_up(tmp_path / "backup")
    assert AuditEvent.objects.count() == 2
    assert [dump.rows for dump in manifest.dumps if dump.table == AuditEvent._meta.db_table] == [1]
    assert stat.S_IMODE((tmp_path / "backup").stat().st_mode) == 0o600
    with tarfile.open(tmp_path / "backup") as archive:
        assert json.load(archive.extractfile(MANIFEST))["format"] == 1


def test_no_backup_is_written_while_a_data_file_is_missing(transactional_db, tenant_admin, tmp_path):
    source = DataSource.objects.create(name="lines", owner=tenant_admin)
    DataVersion.objects.create(source=source, number=1, status="ready", table_files={"t": ["gone.parquet"]})
    with pytest.raises(PortalError, match=r"gone\.parquet is missing"):
        backup.back_up(tmp_path / "backup")
    assert not list(tmp_path.iterdir())


def test_only_an_earlier_backup_is_overwritten(transactional_db, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("keep")
    with pytest.raises(PortalError, match="not an earlier backup"):
        backup.back_up(notes)
    assert notes.read_text() == "keep"
    first, second = (backup.back_up(tmp_path / "nightly") for _ in range(2))
    assert unpack(tmp_path / "nightly", tmp_path / "out") == second != first


@pytest.mark.parametrize("damage", [lambda raw: raw[:-5], lambda raw: raw[:60_000] + b"\0\0\0" + raw[60_003:]])
def test_a_damaged_backup_is_refused(tmp_path, damage):
    folder, file = tmp_path / "in", tmp_path / "backup"
    folder.mkdir()
    (folder / "rows").write_bytes(random.Random(1).randbytes(100_000))
    pack(folder, Manifest(timezone.now(), (), (), 0), file)
    file.write_bytes(damage(file.read_bytes()))
    with pytest.raises(PortalError, match="damaged or incomplete"):
        unpack(file, tmp_path / "out")
