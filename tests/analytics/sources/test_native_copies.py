from pathlib import Path

import pytest

from analytics.curation.grants import save_grant
from analytics.engines import never
from analytics.engines.pool import shared_pool
from analytics.sources import native_copies
from analytics.sources.cleanup import remove_unused_files
from portal.catalog.models import DataVersion
from portal.launcher.processes import wait_for
from portal.operations.backup import _link_data_files
from tests.fixtures.fleet import Chat, rows
from tests.fixtures.sources import make_source, make_version

FILES = {"sales.csv": "area,amount\nNorth,1.5\nSouth,2\nNorth,4\n", "few.csv": "n\n1\n"}
TOTAL = "SELECT SUM(amount) FROM sales"


@pytest.fixture
def source(tenant_admin, monkeypatch):
    monkeypatch.setattr(native_copies, "FROM_ROWS", 3)
    return make_source(tenant_admin, FILES)


@pytest.fixture
def native(source):
    [native] = source.folder.rglob("*.duckdb")
    return native


def test_a_large_table_is_read_from_its_copy_under_the_same_policy(tenant_admin, analyst, source, native):
    native.with_suffix(".parquet").unlink()
    save_grant(tenant_admin, source, analyst, row_filters=[{"table": "sales", "sql": "area = 'North'"}])
    assert rows(Chat.start(tenant_admin, source).sql(TOTAL)) == [[7.5]]
    assert rows(Chat.start(analyst, source).sql(TOTAL)) == [[5.5]]


@pytest.mark.parametrize("intact_bytes", [0, 3 * 4096, -(256 << 10)])
def test_a_damaged_copy_gives_way_to_the_parquet_file(analyst, source, native, intact_bytes):
    content = native.read_bytes()
    native.write_bytes(content[:intact_bytes].ljust(len(content), b"?"))
    assert rows(Chat.start(analyst, source).sql(TOTAL)) == [[7.5]]
    assert not native.exists()


def test_a_copy_is_in_no_backup_and_goes_with_its_version_even_from_a_worker(analyst, source, native, tmp_path):
    _link_data_files(tmp_path)
    assert {path.suffix for path in tmp_path.rglob(f"{native.stem}*")} == {".parquet"}
    first, chat = source.current_version_id, Chat.start(analyst, source)
    chat.sql(TOTAL)
    with shared_pool().worker(str(source.tenant_id), 5, never) as worker:
        descriptors = Path(f"/proc/{worker.process.pid}/fd")

    def is_open():
        return any(native.name in str(link.resolve()) for link in descriptors.iterdir())

    remove_unused_files()
    assert is_open()
    assert native.exists()
    make_version(source, {"sales.csv": "area,amount\nEast,1\n"})
    DataVersion.objects.filter(id=first).update(table_files={})
    remove_unused_files()
    wait_for(lambda: not is_open(), 10)
    assert not is_open()
    assert not native.exists()
