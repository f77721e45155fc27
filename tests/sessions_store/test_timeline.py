import random
from dataclasses import dataclass, field, replace

import pytest

from portal.tenancy.keys import HEADER
from sessions_store import cache
from sessions_store.models import Session
from tests.fixtures.fleet import Chat, rows, trips


@dataclass(frozen=True)
class Expected:
    """The reference model of a session's state: what was locked and answered, and the state before."""

    floors: tuple = ()
    answers: tuple = ()
    before: "Expected | None" = None


@dataclass
class Mirror:
    chat: Chat
    versions: dict = field(default_factory=lambda: {0: Expected()})
    now: Expected = Expected()
    names_used: set = field(default_factory=set)

    def ask(self, chance):
        turn = self.chat.sql("SELECT COUNT(*) FROM trips")
        name = turn["result"]["name"]
        assert name not in self.names_used
        self.names_used.add(name)
        count = sum(all(trip["km"] > floor for floor in self.now.floors) for trip in trips())
        self.now = replace(self.now, answers=(*self.now.answers, (name, count)), before=self.now)

    def fail(self, chance):
        assert self.chat.sql("SELECT nothing FROM nowhere")["status"] == "refused"

    def lock(self, chance):
        floor = chance.choice([n for n in range(22) if n not in self.now.floors])
        is_wider = any(floor < held for held in self.now.floors)
        assert self.chat.send("locks", table="trips", sql=f"km > {floor}").status_code == (409 if is_wider else 201)
        if not is_wider:
            self.now = replace(self.now, floors=(*self.now.floors, floor), before=self.now)

    def undo(self, chance):
        assert self.chat.send("undo").status_code == (200 if self.now.before else 409)
        self.now = self.now.before or self.now

    def restore(self, chance):
        version = chance.choice(list(self.versions))
        self.chat.post("restore", version=version)
        self.now = self.versions[version]

    def fork(self, chance):
        version, origin = chance.choice(list(self.versions)), self.chat
        self.chat = Chat(origin.client, origin.post("fork", version=version)["id"])
        self.now, self.versions = self.versions[version], {0: Expected()}
        assert origin.client.delete(origin.path).status_code == 204

    def check(self):
        session = self.chat.get()
        assert self.versions.setdefault(session["version"], self.now) == self.now
        assert session["version"] == max(self.versions)
        assert [lock["sql"] for lock in session["locks"]] == [f"km > {floor}" for floor in self.now.floors]
        answered = [turn for turn in self.chat.turns() if turn["status"] == "answered"]
        assert [(turn["result"]["name"], rows(turn)[0][0]) for turn in answered] == list(self.now.answers)
        assert [result["name"] for result in self.chat.get("results")["results"]] == list(dict(self.now.answers))


@pytest.mark.parametrize("seed", range(4))
def test_any_sequence_agrees_with_the_reference_model(plain_chat, seed):
    chance, mirror = random.Random(seed), Mirror(plain_chat)
    for step in chance.choices(["ask", "lock", "undo", "restore", "fork", "fail"], [5, 2, 3, 2, 1, 1], k=30):
        getattr(mirror, step)(chance)
        mirror.check()


def test_undo_in_words_goes_back_one_named_step_at_a_time(plain_chat):
    for n in range(3):
        plain_chat.sql(f"SELECT {n} AS n")
    assert "SELECT 2" in plain_chat.ask("撤销刚才的操作，退回到上一步")["message"]
    assert "SELECT 1" in plain_chat.ask("undo")["message"]
    assert [turn["sql"] for turn in plain_chat.turns()] == ["SELECT 0 AS n"]
    assert plain_chat.client.get(f"{plain_chat.path}results/ctx_table_2/").status_code == 404


def test_an_unknown_version_is_named(plain_chat):
    response = plain_chat.send("restore", version=9)
    assert (response.status_code, response.json()["code"]) == (400, "unknown_version")


def test_the_hot_head_is_encrypted_and_an_old_one_is_not_believed(plain_chat):
    plain_chat.lock("vans", "depot = 'N01'")
    key = cache.key(Session.objects.get())
    old_head = cache.client().get(key)
    assert b"N01" not in old_head
    assert 0 < cache.client().ttl(key) <= 7200
    plain_chat.post("undo")
    cache.client().set(key, old_head)
    assert plain_chat.locks() == []


@pytest.mark.parametrize(
    "entry", [b"x", HEADER.pack(1, 1) + bytes(40), HEADER.pack(1, 9) + bytes(40)], ids=["cut", "other key", "lost key"]
)
def test_a_hot_head_that_cannot_be_opened_is_passed_over(plain_chat, entry):
    plain_chat.lock("vans", "depot = 'N01'")
    cache.client().set(cache.key(Session.objects.get()), entry)
    assert plain_chat.locks() == ["depot = 'N01'"]
