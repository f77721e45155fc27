"""A real worker in a process of its own, killed while its transaction is half done."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import psycopg
import pytest
from django.conf import settings
from django.db import connection
from django.utils import timezone

from analytics.reports import scheduling, tasks
from analytics.reports.models import Report, Run, Template
from portal.home import Home
from portal.launcher.processes import wait_for
from sessions_store.models import Session
from tests.analytics.reports.calls import get, last_rows, make_report
from tests.analytics.reports.test_sweeping import age, expired_chat

pytestmark = pytest.mark.django_db(transaction=True)


@contextmanager
def worker():
    command = [sys.executable, "-m", "celery", "--app=portal.celery", "worker", "--pool=solo", "--without-mingle"]
    process = subprocess.Popen(command, start_new_session=True, stdout=subprocess.DEVNULL)
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def is_waiting_for(table):
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM pg_locks WHERE NOT granted AND relation = %s::regclass", [table])
        return bool(cursor.fetchone())


def kill_when_it_writes(table, task):
    with psycopg.connect(Home(settings.PORTAL_HOME).database_url()) as blocker:
        blocker.execute(f"LOCK TABLE {table} IN SHARE MODE")
        with worker() as process:
            task.delay()
            wait_for(lambda: process.poll() is not None or is_waiting_for(table), 120)
            assert is_waiting_for(table)


def test_a_sweep_that_is_killed_loses_nothing_and_the_next_one_finishes(analyst, fleet, plain_chat):
    chats = [expired_chat(analyst, fleet) for _ in range(3)]
    age(plain_chat, hours=1)
    kill_when_it_writes("sessions_store_result", tasks.sweep)  # By then it has written a template.
    assert (Session.objects.filter(status="archived").count(), Template.objects.count()) == (4, 0)
    assert chats[0].get("results/ctx_table_1")["rows"] == [[60]]

    with worker():
        tasks.sweep.delay()
        tasks.sweep.delay()
        assert wait_for(lambda: Session.objects.count() == 1, 120)
    assert sorted(map(str, Template.objects.values_list("session", flat=True))) == sorted(chat.id for chat in chats)


def test_a_scheduled_run_that_is_killed_is_run_again_once(plain_chat):
    plain_chat.sql("SELECT COUNT(*) FROM trips")
    report = make_report(plain_chat, every="day")
    Report.objects.update(next_run_at=timezone.now())
    kill_when_it_writes("reports_runrows", tasks.start_due_reports)
    assert list(Run.objects.values_list("status", "attempts")) == [("waiting", 1)]

    Run.objects.update(claimed_at=timezone.now() - scheduling.RUNS.stalled_after)
    with worker():
        tasks.start_due_reports.delay()
        tasks.start_due_reports.delay()
        assert wait_for(Run.objects.filter(status="done").exists, 120)
    run = Run.objects.get()
    assert last_rows(get(plain_chat.client, f"reports/{report['id']}/runs/{run.id}")) == [[60]]
