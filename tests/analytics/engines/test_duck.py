import os
import random
import signal
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pyarrow as pa
import pytest

from analytics import engines
from analytics.engines.pool import shared_pool
from analytics.engines.worker.spill import SpillFile
from knowledge.dictionary import Dictionary
from tests.analytics.sql.shop import TABLES, Analysis, card_of, parquet_engine


def failure(analysis, text, **options):
    with pytest.raises(engines.EngineError) as caught:
        analysis.run(text, **options)
    return caught.value


def warm_worker(analysis):
    analysis.run("SELECT 1")
    with shared_pool().worker(analysis.tenant, 5, engines.never) as worker:
        return worker.process


def test_a_function_that_ignores_duckdbs_memory_limit_is_stopped(shop):
    error = failure(shop, "SELECT length(repeat('x', 3_000_000_000))", limits=engines.Limits(memory_mb=128))
    assert (error.code, error.repairable) == ("out_of_memory", False)
    assert shop.rows("SELECT count(*) FROM orders") == [[60]]


def test_a_query_that_outgrows_its_memory_spills_up_to_a_cap(shop):
    text = "SELECT count(*), max(v) FROM (SELECT DISTINCT 'row ' || range AS v FROM range(2_000_000))"
    assert shop.rows(text, limits=engines.Limits(memory_mb=64)) == [[2_000_000, "row 999999"]]
    assert failure(shop, text, limits=engines.Limits(memory_mb=64, spill_mb=1)).code == "out_of_memory"


def test_spilled_rows_have_no_file_name_and_no_clear_text(tmp_path):
    spilled, expected, draw = SpillFile(str(tmp_path)), bytearray(), random.Random(1)
    for _ in range(30):
        start, content = draw.randint(0, len(expected)), b"secret%d" % draw.randrange(9) * draw.randrange(12_000)
        spilled.write(start, content)
        expected[start : start + len(content)] = content
        assert spilled.read(start // 2, 100_000) == expected[start // 2 :][:100_000]
    assert not list(tmp_path.iterdir())
    assert b"secret" not in spilled._file.read()


@pytest.mark.parametrize("statement", ["FROM read_csv('{file}')", "COPY (SELECT 2) TO '{file}'", "SET threads = 9"])
def test_the_worker_holds_even_without_the_guard(shop, tmp_path, statement):
    file = tmp_path / "other.csv"
    file.write_text("a\n1\n")
    unchecked = replace(shop.check("SELECT 1"), runnable=statement.format(file=file))
    with pytest.raises(engines.EngineError):
        shop.engine.run(unchecked, shop.stored.get, tenant_id="shop")
    assert file.read_text() == "a\n1\n"


def test_a_result_ends_with_its_query(shop):
    shop.run("SELECT 1 AS n")
    shop.run("SELECT * FROM ctx_table_1")
    with pytest.raises(engines.EngineError, match="ctx_table_1"):
        shop.engine.run(replace(shop.query, results=()), shop.stored.get, tenant_id="shop")


def test_versions_with_the_same_table_do_not_mix(tmp_path):
    versions = []
    for count in (2, 3):
        folder = tmp_path / f"it's status=v{count}"
        folder.mkdir()
        table = pa.table({'a "b"': range(count), "status": ["kept"] * count})
        versions.append(Analysis(parquet_engine(folder, {"t.csv": table}), Dictionary((card_of("t.csv", table),))))
    text = 'SELECT count("a ""b"""), min(status) FROM "t.csv"'
    assert [version.rows(text) for version in versions * 2] == [[[2, "kept"]], [[3, "kept"]]] * 2


@pytest.mark.parametrize("damage", [Path.unlink, lambda path: path.write_bytes(b"not parquet at all")])
def test_an_unreadable_file_is_not_named(tmp_path, damage):
    analysis = Analysis(parquet_engine(tmp_path, TABLES))
    damage(analysis.engine.files["orders"][0])
    error = failure(analysis, "SELECT * FROM orders")
    assert (error.code, error.repairable, tmp_path.name in error.message) == ("data_unavailable", False, False)


def test_a_worker_that_died_is_replaced(shop):
    process = warm_worker(shop)
    process.kill()
    process.wait()
    assert shop.rows("SELECT 2") == [[2]]


def test_a_worker_that_dies_in_mid_query_gives_a_clear_error(shop):
    process = warm_worker(shop)
    text = "SELECT max(hash(range)) FROM range(1_000_000_000_000)"
    assert failure(shop, text, cancelled=lambda: bool(process.kill())).code == "engine_failed"


def test_a_worker_has_neither_django_nor_the_portals_environment(shop):
    assert b"DJANGO" not in Path(f"/proc/{warm_worker(shop).pid}/environ").read_bytes()
    script = "import sys, analytics.engines.worker.__main__; sys.exit('django' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


def test_a_busy_worker_dies_with_its_parent():
    script = """
import django; django.setup()
from dataclasses import asdict
from analytics.engines.pool import Worker
from analytics.engines.worker.messages import Limits, Request, receive, send
worker = Worker()
text = "SELECT max(hash(range)) FROM range(1_000_000_000_000)"
send(worker.connection, asdict(Request(text, {}, [], [], "t", "UTC", Limits(), [])))
receive(worker.connection)
send(worker.connection, {"paths": [], "natives": []})
print(worker.process.pid, flush=True)
worker.process.wait()
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        pid = int(parent.stdout.readline())
        parent.kill()
    deadline = time.monotonic() + 20
    while is_running(pid) and time.monotonic() < deadline:
        time.sleep(0.05)
    if is_running(pid):
        os.kill(pid, signal.SIGKILL)
        pytest.fail("The worker outlived its parent.")


def test_a_stored_result_keeps_its_types(shop):
    first = shop.run("""SELECT sum(7) AS units, '{"a": 1}'::JSON AS j, md5('')::UUID AS id""")
    assert [c.type for c in shop.run("FROM ctx_table_1").columns] == [c.type for c in first.columns]
    assert shop.rows("SELECT units // 2 FROM ctx_table_1") == [[3]]
