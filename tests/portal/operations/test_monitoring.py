from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from django.db import connection

from portal.home import Home
from portal.launcher.processes import wait_for
from portal.operations.doctor import examine
from tests.fixtures.members import api_client


def faults():
    return {finding.subject: finding.text for finding in examine() if not finding.ok}


def test_the_portal_is_healthy_only_once_workers_are_up(client, transactional_db, settings):
    assert client.get("/healthz").json() == {
        "database": True,
        "disk": True,
        "redis": True,
        "default_worker": False,
        "imports_worker": False,
    }
    assert "default worker, imports worker" in faults()["Queues"]


def test_probes_need_no_known_host_name(client, db):
    statuses = [client.get(path, headers={"Host": "web-3:8000"}).status_code for path in ("/livez", "/admin/")]
    assert statuses == [200, 400]


def test_the_doctor_finds_a_table_without_its_policy(tenant):
    assert "Isolation" not in faults()
    connection.cursor().execute("ALTER TABLE tenancy_tokenuse NO FORCE ROW LEVEL SECURITY")
    assert faults()["Isolation"].endswith("on: tenancy_tokenuse")


def test_the_doctor_finds_the_wrong_keys(tenant, settings):
    home = Home(settings.PORTAL_HOME)
    right = home.keys()
    home.save_keys(replace(right, master_keys=["00" * 32]))
    try:
        assert "No master key" in faults()["Keys"]
    finally:
        home.save_keys(right)


@pytest.mark.parametrize(("token", "sent"), [("", "Bearer "), ("right", "Bearer wrong"), ("right", "")])
def test_metrics_are_not_public(client, db, settings, token, sent):
    settings.PORTAL_METRICS_TOKEN = token
    assert client.get("/metrics", headers={"Authorization": sent}).status_code == 404


def test_metrics_count_requests_by_view(client, settings, analyst):
    settings.PORTAL_METRICS_TOKEN = "right"
    api_client(analyst).get("/api/v1/members/me/")
    text = client.get("/metrics", headers={"Authorization": "Bearer right"}).text
    assert 'portal_request_seconds_count{method="GET",status="200",view="api:member-me"}' in text
    assert 'portal_part_up{part="database"} 1.0' in text
    assert 'portal_tasks_waiting{queue="imports"} 0.0' in text


def test_the_deployment_check_is_clean_behind_a_proxy(new_portal, settings):
    portal = new_portal(PORTAL_HOME=str(settings.PORTAL_HOME), PORTAL_URL="https://analytics.example.com")
    assert "no issues" in portal.run("check", "--deploy", "--fail-level=WARNING")


def test_a_probe_waits_neither_for_other_requests_nor_for_the_pool(client, transactional_db, monkeypatch):
    monkeypatch.setattr("portal.middleware.REQUESTS_AT_ONCE", 0)
    connection.close()
    pool = connection.pool
    taken = [pool.getconn() for _ in range(pool.max_size)]
    with ThreadPoolExecutor(1) as threads:
        waiting = threads.submit(pool.getconn)
        assert wait_for(lambda: pool.get_stats().get("requests_waiting"), 5)
        status, is_still_waiting = client.get("/livez").status_code, not waiting.done()
        for each in taken:
            pool.putconn(each)
    pool.putconn(waiting.result())
    assert (status, is_still_waiting) == (200, True)
