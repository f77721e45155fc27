import random

import pyarrow as pa
import pytest
from django.apps import apps
from django.db import connection

from analytics.engines.rows import read_ipc
from portal.tenancy import keys
from portal.tenancy.rotation import rotate_tenant_key
from sessions_store import ipc, rows
from sessions_store.models import Result
from sessions_store.rows import StoredRows, store_in_parts

WIDE = "SELECT range AS n, repeat(md5(range::VARCHAR), 100) AS text FROM range(6000) ORDER BY 1"  # 19 MB.


@pytest.fixture
def unpacked(monkeypatch):
    """The size of each batch that a stored result is asked for."""
    sizes, read = [], StoredRows._batch

    def counted(*arguments):
        sizes.append((batch := read(*arguments)).nbytes)
        return batch

    monkeypatch.setattr(StoredRows, "_batch", counted)
    return sizes


def test_a_page_unpacks_only_its_own_part(plain_chat, unpacked):
    plain_chat.sql(WIDE)
    unpacked.clear()
    page = plain_chat.client.get(f"{plain_chat.path}results/ctx_table_1/?offset=5000&limit=1").json()
    assert (page["rows"][0][0], page["row_count"]) == (5000, 6000)
    assert 0 < sum(unpacked) <= ipc.BATCH_BYTES
    export = plain_chat.client.get(f"{plain_chat.path}results/ctx_table_1/export/")
    assert sum(chunk.count(b"\n") for chunk in export) == 6001
    assert max(unpacked) <= ipc.BATCH_BYTES


def test_rows_that_were_sealed_whole_are_laid_out_again_and_survive_a_new_key(plain_chat, tenant):
    plain_chat.sql(WIDE)
    stored = Result.objects.all()
    table = read_ipc(stored.get().ipc).combine_chunks()
    with connection.cursor() as cursor:
        cursor.execute(f"UPDATE {Result._meta.db_table} SET ipc = %s", [keys.seal(ipc.to_ipc(table))])
    assert StoredRows.in_row(stored).slice(4321, 900) == table.slice(4321, 900)
    store_in_parts("sessions_store.result", apps, None)
    in_parts = StoredRows.in_row(stored)
    rotate_tenant_key(tenant)
    assert in_parts.held_bytes < 30_000
    assert in_parts.slice(4321, 900) == table.slice(4321, 900)
    assert read_ipc(stored.get().ipc) == table


@pytest.mark.parametrize("descending", [False, True])
def test_slices_and_orders_are_those_of_the_whole_table(monkeypatch, descending):
    monkeypatch.setattr(ipc, "BATCH_BYTES", 2000)
    monkeypatch.setattr(rows, "SORT_KEY_BYTES", 100)
    draw = random.Random(3)
    texts = [draw.choice([None, "夜" * draw.randrange(50) + draw.choice(["", "a", "b"])]) for _ in range(200)]
    moods = pa.array([[draw.choice("xyz")] for _ in texts]).cast(pa.list_(pa.dictionary(pa.int8(), pa.string())))
    table = pa.table({"text": texts, "n": range(200), "moods": moods})
    stored = StoredRows.of(ipc.to_ipc(table))
    for start, length in [(0, 0), (0, 1), (13, 90), (199, 5), (200, 5), (900, 1)]:
        assert stored.slice(start, length).to_pylist() == table.slice(start, length).to_pylist()
    expected = table.sort_by([("text", "descending" if descending else "ascending")])
    assert stored.take(stored.order(0, descending).to_pylist()).to_pylist() == expected.to_pylist()
