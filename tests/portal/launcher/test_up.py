"""The `portal` command, from outside."""

import re
import signal
import socket

import httpx2
import psycopg
import pytest

from portal.celery import app
from portal.home import Home
from portal.launcher.processes import wait_for
from portal.launcher.servers import is_free

SERVICES = ("postgres", "redis", "worker", "imports", "beat", "web")


def imports_a_file(api):
    source = api.post("sources/", data={"name": "lines"}, files={"files": ("t.csv", b"n\n1\n2\n")}).json()
    return wait_for(lambda: api.get(f"sources/{source['id']}/").json()["status"] == "ready", 90)


def test_the_printed_login_opens_the_admin(portal_up):
    wait_for(lambda: portal_up.url in portal_up.output.read_text(), 30)  # It is printed once the portal answers.
    output = portal_up.output.read_text()
    name, password = re.search(r"Username: (\S+)\s+Password: (\S+)", output).groups()
    with httpx2.Client(base_url=portal_up.url, follow_redirects=True, trust_env=False) as browser:
        form = browser.get("/admin/")
        login = {"login": name, "password": password, "csrfmiddlewaretoken": browser.cookies["csrftoken"]}
        assert browser.post(form.url, data=login | {"next": "/admin/"}).url.path == "/admin/"
    assert portal_up.url in output


def test_commands_work_beside_a_running_portal(portal_up):
    assert imports_a_file(portal_up.api())
    assert "FAULT" not in portal_up.run("doctor")


def test_the_database_asks_for_a_password(portal_up):
    port = Home(portal_up.home).ports()["postgres"]
    with pytest.raises(psycopg.OperationalError, match="password"):
        psycopg.connect(host="127.0.0.1", port=port, user="postgres", password="guess")


def test_a_second_launcher_names_the_first(portal_up):
    second = portal_up.attempt("up")
    assert second.returncode == 1
    assert f"already running in {portal_up.home}, at {portal_up.url}" in second.stderr


def test_a_busy_port_says_what_to_do(new_portal):
    with socket.create_server(("127.0.0.1", 0)) as other:
        attempt = new_portal().attempt("up", f"--port={other.getsockname()[1]}")
    assert (attempt.returncode, "Choose another with --port" in attempt.stderr) == (1, True)


def test_a_failed_download_says_what_to_do(new_portal, tmp_path):
    empty_mirror = {"PORTAL_CACHE": str(tmp_path / "cache"), "PORTAL_CONDA_CHANNEL": (tmp_path / "none").as_uri()}
    portal = new_portal(**empty_mirror)
    attempt = portal.attempt("up", f"--port={portal.port}")
    assert "set DATABASE_URL and REDIS_URL" in attempt.stderr
    assert "Traceback" not in attempt.stderr


def test_offline_commands_create_nothing(new_portal):
    portal = new_portal()
    assert "adduser" in portal.run("--help")
    assert "There is no portal in" in portal.attempt("doctor").stdout
    assert not portal.home.exists()


def test_a_role_that_passes_row_level_security_is_refused(new_portal, postgres_superuser_url, settings, redis_server):
    portal = new_portal(DATABASE_URL=postgres_superuser_url, REDIS_URL=settings.REDIS_URL)
    attempt = portal.attempt("up", f"--port={portal.port}")
    assert (attempt.returncode, "without SUPERUSER or BYPASSRLS" in attempt.stderr) == (1, True)


def test_every_service_comes_back_after_being_killed(portal_up):
    api, before = portal_up.api("restarts"), {name: portal_up.pid(name) for name in SERVICES}
    for name in SERVICES:
        portal_up.kill(name)
    assert wait_for(lambda: all(f"{name} stopped" in portal_up.output.read_text() for name in SERVICES), 60)
    portal_up.wait_until_healthy()
    assert imports_a_file(api)
    assert all(portal_up.pid(name) != pid for name, pid in before.items())


def test_two_first_runs_then_a_killed_launcher_then_a_clean_stop(new_portal):
    rivals = [new_portal(), new_portal()]
    for portal in rivals:
        portal.launch("--no-demo")
    assert wait_for(lambda: any(portal.process.poll() is not None for portal in rivals), 180)
    [winner] = [portal for portal in rivals if portal.process.poll() is None]
    winner.wait_until_healthy()
    token = winner.run("adduser", "first", "--tenant", "plant").split()[-1]

    winner.stop(signal.SIGKILL)
    assert winner.is_healthy()
    successor = new_portal()
    successor.start()
    assert is_free(winner.port)
    assert successor.client(token).get("members/me/").json()["username"] == "first"
    assert successor.output.read_text().count("Password:") == 1

    successor.stop(signal.SIGINT)
    assert successor.process.returncode == 0
    assert all(map(is_free, [successor.port, *Home(successor.home).ports().values()]))


def test_every_scheduled_task_exists(settings):
    app.loader.import_default_modules()
    assert {entry["task"] for entry in settings.CELERY_BEAT_SCHEDULE.values()} <= set(app.tasks)
