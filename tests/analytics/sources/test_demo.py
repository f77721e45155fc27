from datetime import datetime, timedelta

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from analytics.planners import builtin
from analytics.planners.builtin.values import Context
from analytics.sources.demo.simulation import DEFAULT_ROWS, WORN_DEVICES, cycles_query
from analytics.sources.demo.source import add_demo
from analytics.sources.refreshing import refresh_demos
from knowledge.versions import cards_of, current_dictionary
from portal.catalog.models import DataSource, DataVersion
from tests.fixtures.fleet import Chat, rows
from tests.fixtures.sources import finish_import

UNTIL = datetime(2030, 3, 10, 15, 30)
WORN = {f"D{number:03}" for number in WORN_DEVICES}
RECENT = f"started_at >= TIMESTAMP '{UNTIL}' - INTERVAL 30 DAY"


@pytest.fixture(scope="module")
def ask(space):
    path = space.write(cycles_query(DEFAULT_ROWS, UNTIL))
    return lambda query: space.rows(f"WITH cycles AS (FROM '{path}') {query}")


def test_the_plant_has_its_stated_size(ask):
    counts = ", ".join(f"count(DISTINCT {name})" for name in ("device_id", "station_id", "shift", "fault_code"))
    assert ask(f"SELECT {counts}, max(ended_at) < '{UNTIL}' FROM cycles") == [(120, 24, 4, 87, True)]


@pytest.mark.parametrize("test", ["avg(runtime_seconds) > 1.2 * avg(target_seconds)", "'abnormal' = min(cycle_status)"])
def test_screening_finds_exactly_the_worn_devices(ask, test):
    assert {
        device for (device,) in ask(f"SELECT device_id FROM cycles WHERE {RECENT} GROUP BY 1 HAVING {test}")
    } == WORN


def test_their_stations_fault_mostly_at_night(ask):
    stations = "FROM cycles WHERE station_id IN ('B02', 'C05') AND fault_code IS NOT NULL"
    assert ask(f"SELECT fault_code {stations} GROUP BY 1 ORDER BY count(*) DESC LIMIT 3") == [
        ("F017",),
        ("F023",),
        ("F041",),
    ]
    assert ask(f"SELECT avg((shift = 'night')::INTEGER) > 0.6 {stations}") == [(True,)]


def test_the_story_can_be_found_by_asking(tenant_admin):
    chat = Chat.start(tenant_admin, add_demo(tenant_admin, 30_000), "builtin", as_of=timezone.now())
    assert {row[0] for row in rows(chat.ask("找出最近30天平均循环时间超过标准值20%的设备"))} == WORN
    assert [row[0] for row in rows(chat.ask("在这些设备中，哪些集中在某个特定工位？"))[:2]] == ["B02", "C05"]
    assert rows(chat.ask("这些工位的常见故障码是什么？"))[0][0] == "F017"
    by_shift = rows(chat.ask("故障码的累计出现次数，是否与班次时段相关？"))
    assert max(by_shift, key=lambda row: row[1])[0] == "night"


def test_its_suggested_questions_have_answers(tenant_admin):
    source, now = add_demo(tenant_admin, 30_000), timezone.now()
    context = Context(current_dictionary(source), now)
    questions = [question for language in ("en", "zh") for question in builtin.starters(context, language)]
    assert len(questions) > 5
    for question in questions:
        assert rows(Chat.start(tenant_admin, source, "builtin", as_of=now).ask(question)), question


def test_an_aged_demo_is_generated_again_at_its_size(tenant, tenant_admin):
    call_command("demo", "--tenant", tenant.slug, "--rows", "3000")
    source = DataSource.objects.get()
    assert (source.knowledge_version, source.restricted, "simulated" in source.name) == (1, False, True)
    refresh_demos()
    assert source.versions.count() == 1
    DataVersion.objects.update(created_at=timezone.now() - timedelta(days=100))
    refresh_demos()
    version = finish_import(source)
    assert (version.number, cards_of(version).tables[0].row_count) == (2, 3000)


def test_the_demo_needs_an_admin_to_own_it(tenant, analyst):
    with pytest.raises(CommandError, match="no admin"):
        call_command("demo", "--tenant", tenant.slug)
