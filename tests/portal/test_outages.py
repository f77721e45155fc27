"""What still works while Redis is down, PostgreSQL restarts, or the disk is full."""

import errno
import shutil
import threading
from types import SimpleNamespace

import pytest
from celery import shared_task
from django.db import connection

from portal.home import LEAST_FREE_BYTES, RESERVE_BYTES, Home
from portal.tenancy.models import Tenant
from tests.fixtures.members import api_client

ran = threading.Event()


@shared_task
def note_run():
    ran.set()


def test_a_task_is_dropped_quietly_while_redis_is_down_and_runs_after(celery_worker, redis_down):
    with redis_down():
        assert note_run.delay() is None
    assert not ran.is_set()
    note_run.delay()
    assert ran.wait(30)


def test_login_its_rate_limit_and_the_api_work_without_redis(client, analyst, viewer, redis_down):
    for member in (analyst, viewer):
        member.user.set_password("correct horse")
        member.user.save()

    def log_in(member, password):
        client.logout()
        return client.post("/accounts/login/", {"login": str(member), "password": password}).status_code == 302

    with redis_down():
        assert log_in(analyst, "correct horse")
        assert not any(log_in(viewer, "wrong") for _ in range(5))
        assert not log_in(viewer, "correct horse")
        assert api_client(analyst).get("/api/v1/members/me/").json()["role"] == "analyst"
        assert [client.get(probe).status_code for probe in ("/livez", "/healthz")] == [200, 503]


def test_the_first_query_after_a_database_restart_succeeds(transactional_db, postgres_server):
    connection.close()
    for idle in [connection.pool.getconn() for _ in range(8)]:
        connection.pool.putconn(idle)
    postgres_server.start()
    postgres_server.wait_until_ready()
    assert Tenant.objects.count() == 0


@pytest.fixture
def leave_free(monkeypatch):
    return lambda count: monkeypatch.setattr(shutil, "disk_usage", lambda _path: SimpleNamespace(free=count))


def test_on_a_full_disk_reads_work_and_changes_are_refused(client, analyst, plain_chat, leave_free):
    plain_chat.sql("SELECT 7")
    analyst.user.set_password("correct horse")
    analyst.user.save()
    leave_free(RESERVE_BYTES)
    refused = plain_chat.send("turns", sql="SELECT 8")
    assert (refused.status_code, refused.json()["code"]) == (503, "disk_full")
    assert plain_chat.get("results/ctx_table_1")["rows"] == [[7]]
    assert (client.get("/healthz").json()["disk"], client.get("/livez").status_code) == (False, 200)
    assert client.post("/accounts/login/", {"login": str(analyst), "password": "correct horse"}).status_code == 302
    page = client.post("/sources/new/")
    assert (page.status_code, "disk is full" in page.text) == (503, True)
    assert plain_chat.client.delete(plain_chat.path).status_code == 204


def test_a_write_that_finds_no_room_is_a_clear_503(client, analyst, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("portal.tenancy.middleware._chosen_member", fail)
    client.raise_request_exception = False
    page = client.get("/sources/")
    assert (page.status_code, "disk is full" in page.text) == (503, True)


def test_the_reserve_is_given_up_only_when_the_disk_is_nearly_gone(tmp_path, leave_free):
    (home := Home(tmp_path)).create()
    kept = []
    for free in (10 * LEAST_FREE_BYTES, LEAST_FREE_BYTES // 2, 0, LEAST_FREE_BYTES):
        leave_free(free)
        home.tend_reserve()
        kept.append((home.run / "reserve").exists())
    assert kept == [True, True, False, False]
