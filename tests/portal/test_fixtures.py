import threading

from celery import shared_task
from django.core.cache import cache
from django.db import connection

ran = threading.Event()


@shared_task
def note_run():
    ran.set()


def test_the_portals_role_cannot_pass_row_level_security(db):
    with connection.cursor() as cursor:
        cursor.execute("SELECT rolsuper, rolbypassrls, '[1,2]'::vector <-> '[1,5]' FROM pg_roles WHERE rolname = user")
        assert cursor.fetchone() == (False, False, 3)


def test_a_worker_takes_tasks_from_redis(celery_worker):
    ran.clear()
    note_run.delay()
    assert ran.wait(20)


def test_inline(inline_tasks):
    ran.clear()
    note_run.delay()
    assert ran.is_set()


def test_down(db, redis_down):
    with redis_down():
        assert note_run.delay() is None
        cache.set("a", 1)
        assert cache.get("a") == 1
    assert note_run.delay()


def test_page(page, log_in, admin_user):
    log_in(admin_user)
    page.goto("/admin/")
    assert "Stateful" in page.title()
