import sys

import pytest

from portal.errors import PortalError
from portal.home import Home
from portal.launcher import processes
from portal.launcher.processes import Process, Service, stop_recorded

WAITS = [sys.executable, "-c", "import time; time.sleep(60)"]
IGNORES_SIGTERM = ["sh", "-c", "trap '' TERM; echo ready; sleep 60"]


@pytest.fixture
def start(tmp_path):
    home, started = Home(tmp_path), []
    home.create()

    def start(service):
        started.append(Process(home, service))
        started[-1].start()
        return started[-1]

    yield start
    processes.stop_all(started)


def test_a_start_fails_with_the_log_of_the_service_that_stopped(start):
    worker = start(Service("worker", [sys.executable, "-c", "raise SystemExit('no broker')"]))
    web = start(Service("web", WAITS, is_ready=lambda: False))
    with pytest.raises(PortalError, match=r"(?s)worker stopped as it started.*no broker"):
        web.wait_until_ready(needs=[worker])


def test_a_service_that_will_not_stop_is_killed(start, monkeypatch):
    monkeypatch.setattr(processes, "STOP_SECONDS", 0.5)
    stubborn = start(Service("stubborn", IGNORES_SIGTERM, is_ready=lambda: "ready" in stubborn.log.read_text()))
    stubborn.wait_until_ready()
    stubborn.stop()
    assert not stubborn.is_running


def test_a_record_whose_process_id_has_been_reused_harms_nobody(start, tmp_path):
    bystander, stale = start(Service("bystander", WAITS)), tmp_path / "run/web.pid"
    stale.write_text(bystander.record.read_text())
    stop_recorded([stale])
    assert (bystander.is_running, stale.exists()) == (True, False)
