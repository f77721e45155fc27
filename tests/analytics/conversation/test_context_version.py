from datetime import timedelta

from django.utils import timezone

from sessions_store.models import Session
from tests.fixtures.fleet import Chat, as_csv, notices, rows, teach, trips
from tests.fixtures.sources import make_version

LAST_WEEK = "SELECT COUNT(*) FROM trips WHERE left_at >= now() - INTERVAL 7 DAY"


def test_the_clock_is_the_as_of_time_in_the_tenants_zone(tenant, analyst, fleet):
    tenant.time_zone = "Asia/Shanghai"
    tenant.save()
    chat = Chat.start(analyst, fleet, as_of="2026-03-01T00:00:00")
    turn = chat.sql("SELECT current_date, localtimestamp")
    assert rows(turn) == [["2026-03-01", "2026-03-01T00:00:00"]]
    assert "as_of" in notices(turn)


def test_a_window_past_the_end_of_the_data_says_so(analyst, fleet):
    chat = Chat.start(analyst, fleet, as_of="2026-09-01T00:00:00Z")
    assert "past_data_end" in notices(chat.sql(LAST_WEEK))
    moved = Chat(chat.client, chat.post("replay", as_of="2026-03-01T00:00:00Z")["session"]["id"])
    assert rows(moved.turns()[0]) == [[7]]


def test_a_new_day_is_stale_only_without_a_given_as_of(analyst, fleet):
    floating, given = Chat.start(analyst, fleet, as_of=None), Chat.start(analyst, fleet)
    assert not floating.get()["stale"]
    Session.objects.update(as_of=timezone.now() - timedelta(days=1))
    assert (floating.get()["stale"], given.get()["stale"]) == (True, False)


def test_a_stale_session_keeps_its_data_and_replays_on_the_new(plain_chat, fleet):
    plain_chat.sql("SELECT 0 AS undone")
    plain_chat.post("undo")
    plain_chat.lock("vans", "depot = 'N01'")
    plain_chat.sql("SELECT DISTINCT van_id FROM trips")
    total = "SELECT COUNT(*) FROM trips JOIN ctx_table_2 USING (van_id)"
    plain_chat.sql(total)
    make_version(fleet, {"trips.csv": as_csv(trips(120))})
    old = plain_chat.sql(total)
    assert (rows(old), notices(old)) == ([[20]], {"stale"})

    replay = plain_chat.post("replay")
    new = Chat(plain_chat.client, replay["session"]["id"])
    assert [change["message"] == "Unchanged." for change in replay["changes"]] == [True, False, False]
    assert (rows(new.turns()[-1]), new.locks(), new.get()["stale"]) == ([[40]], ["depot = 'N01'"], False)


def test_a_replay_uses_the_new_rule(plain_chat, tenant_admin, fleet):
    plain_chat.ask("How many late trips are there?")
    teach(tenant_admin, fleet, "rules: [{name: late, kind: condition, table: trips, sql: minutes > 0}]")
    new = Chat(plain_chat.client, plain_chat.post("replay")["session"]["id"])
    assert rows(new.turns()[0]) == [[60]]
