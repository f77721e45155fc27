"""With Redis down the portal still logs people in and answers; with PostgreSQL restarted it carries on."""

import threading

from celery import shared_task
from django.db import connection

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
