"""Real faults in a whole running portal. No answered turn may be lost or doubled."""

from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest
from redis import Redis

from portal.home import Home
from portal.launcher.processes import wait_for

SLOW = "SELECT COUNT(*) FROM range(30000) a, range(30000) b WHERE a.range + b.range = 7"
ENDLESS = "SELECT COUNT(*) FROM range(3000000) a, range(3000000) b WHERE a.range + b.range = 7"


class Outside:
    def __init__(self, api, source):
        self.api = api
        self.path = f"sessions/{api.post('sessions/', json={'source': source}).json()['id']}/"

    def send(self, sql, key):
        try:
            return self.api.post(f"{self.path}turns/", json={"sql": sql}, headers={"Idempotency-Key": key})
        except httpx2.TransportError:
            return None

    def insist(self, sql, key):
        """Retry as a client would, with the same key."""
        replies = []
        wait_for(lambda: replies.append(self.send(sql, key)) or getattr(replies[-1], "status_code", 0) == 200, 90)
        return replies[-1].json()

    def wait_until_busy(self):
        wait_for(lambda: self.api.post(f"{self.path}restore/", json={"version": 999}).status_code == 409, 30)

    def answers(self):
        return [turn["result"]["rows"] for turn in self.api.get(f"{self.path}turns/").json()["results"]]


@pytest.fixture(scope="module")
def account(portal_up):
    api = portal_up.api("faults")
    source = api.post("sources/", data={"name": "n"}, files={"files": ("t.csv", "n\n1\n2\n3\n")}).json()["id"]
    wait_for(lambda: api.get(f"sources/{source}/").json()["status"] == "ready", 90)
    return api, source


@pytest.fixture
def outside(portal_up, account):
    portal_up.wait_until_healthy()
    outside = Outside(*account)
    outside.api.post(f"{outside.path}locks/", json={"table": "t", "sql": "n > 1"})
    assert outside.insist("SELECT SUM(n) FROM t", "first")["result"]["rows"] == [[5]]
    yield outside
    portal_up.wait_until_healthy()


@pytest.mark.parametrize("fault", ["flush", "redis", "postgres"])
def test_the_session_is_whole_after(portal_up, outside, fault):
    if fault == "flush":
        Redis.from_url(Home(portal_up.home).redis_url()).flushall()
    else:
        portal_up.kill(fault)
    outside.insist("SELECT SUM(n) FROM t", "first")
    outside.insist("SELECT COUNT(*) FROM t, ctx_table_1", "second")
    assert outside.answers() == [[[5]], [[2]]]


def test_a_turn_whose_web_process_is_killed_runs_once_when_retried(portal_up, outside):
    with ThreadPoolExecutor() as pool:
        lost = pool.submit(outside.insist, SLOW, "second")
        outside.wait_until_busy()
        portal_up.kill("web")
        assert lost.result()["result"]["name"] == "ctx_table_2"
    assert outside.answers() == [[[5]], [[8]]]


def test_a_runaway_query_can_be_cancelled_while_others_go_on(outside, account):
    with ThreadPoolExecutor() as pool:
        running = pool.submit(outside.insist, ENDLESS, "second")
        outside.wait_until_busy()
        assert Outside(*account).insist("SELECT 1", "other")["status"] == "answered"
        outside.api.post(f"{outside.path}cancel/")
        assert "cancelled" in running.result()["message"]


def test_racing_turns_are_each_stored_once(outside):
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda n: outside.insist(f"SELECT {n % 6}", f"key {n % 6}"), range(12)))
    assert sorted(outside.answers()[1:]) == [[[n]] for n in range(6)]
