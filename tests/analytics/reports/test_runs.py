import io
from datetime import datetime, time

import pytest
from django.utils import timezone
from python_calamine import CalamineWorkbook

from analytics.reports import runs, scheduling, tasks
from analytics.reports.models import Report, Run
from analytics.reports.operations import occurrences
from portal.catalog.models import DataSource
from tests.analytics.reports.calls import get, last_rows, limit_to_depot, make_report, ok, send
from tests.fixtures.fleet import Chat, as_csv, notices, rows, trips
from tests.fixtures.members import api_client
from tests.fixtures.sources import make_version


@pytest.fixture
def report(plain_chat):
    plain_chat.lock("trips", "slot = 'night'")
    plain_chat.sql("SELECT van_id FROM vans WHERE depot = 'N01' ORDER BY 1")
    plain_chat.sql("SELECT COUNT(*) AS n FROM trips JOIN ctx_table_1 USING (van_id)")
    return f"reports/{make_report(plain_chat, title='Nights', every='day', shared=True)['id']}"


@pytest.fixture
def come_due(inline_tasks, django_capture_on_commit_callbacks):
    def come_due():
        Report.objects.update(next_run_at=timezone.now())
        with django_capture_on_commit_callbacks(execute=True):
            tasks.start_due_reports()
            tasks.start_due_reports()
        return Run.objects.latest("created_at")

    return come_due


def test_runs_are_kept_paged_and_exported(plain_chat, report, fleet, monkeypatch):
    client = plain_chat.client
    first = ok(send(client, f"{report}/runs"))
    make_version(fleet, {"trips.csv": as_csv(trips(120))})
    ok(send(client, report, "patch", parameters={"slot": "day"}))
    assert last_rows(ok(send(client, f"{report}/runs"))) == [[24]]
    assert last_rows(get(client, f"{report}/runs/{first['id']}")) == [[8]]

    page = ok(client.get(f"/api/v1/{report}/runs/{first['id']}/steps/1/?limit=1"))
    assert page["rows"] + ok(client.get(page["next"]))["rows"] == [["V1"], ["V2"]]
    export = client.get(f"/api/v1/{report}/runs/{first['id']}/export/")
    book = CalamineWorkbook.from_filelike(io.BytesIO(export.content))
    sheets = [book.get_sheet_by_index(n, load_merged_cells=False).to_python() for n in (0, 1)]
    assert sheets == [[["van_id"], ["V1"], ["V2"]], [["n"], [8]]]

    monkeypatch.setattr(runs, "RUNS_KEPT", 2)
    ok(send(client, f"{report}/runs"))
    assert [run["data_version"] for run in get(client, f"{report}/runs")["results"]] == [2, 2]


def test_a_scheduled_run_notifies_its_owner_and_flags_unchanged_data(
    plain_chat, analyst, report, fleet, come_due, settings, mailoutbox
):
    settings.PORTAL_SENDS_MAIL, analyst.user.email = True, "analyst@example.com"
    analyst.user.save()
    first, second = come_due(), come_due()
    make_version(fleet, {"trips.csv": as_csv(trips())})
    third = come_due()
    make_version(fleet, {"trips.csv": as_csv(trips(120))})
    last = come_due()
    assert [run.unchanged for run in (first, second, third, last)] == ["", "data", "results", ""]
    assert ["no new data" in mail.body for mail in mailoutbox] == [False, True, False, False]
    assert str(last.id) in mailoutbox[-1].body
    assert "Nights" not in str(mailoutbox[-1].message())
    assert (last.as_of.time(), Report.objects.get().next_run_at > timezone.now()) == (time(8), True)

    assert Run.objects.filter(unread=True).count() == 4
    assert last_rows(get(plain_chat.client, f"{report}/runs/{last.id}")) == [[16]]
    assert not Run.objects.filter(unread=True).exists()


def test_a_run_that_keeps_being_interrupted_ends_as_broken(report, analyst, come_due):
    Report.objects.get().runs.create(
        member=analyst, scheduled=True, as_of=timezone.now(), attempts=scheduling.MAX_ATTEMPTS
    )
    run = come_due()
    assert (run.status, run.unread, run.record.message) == ("broken", True, "The run was interrupted 3 times.")


def test_a_schedule_stops_serving_an_owner_who_lost_the_source(report, come_due):
    DataSource.objects.update(restricted=True)
    run = come_due()
    assert (run.status, run.rows.count()) == ("broken", 0)


def test_each_reader_gets_only_what_their_own_policy_allows(plain_chat, report, fleet, viewer, outsider, come_due):
    scheduled, reader = f"{report}/runs/{come_due().id}", api_client(viewer)
    by_hand = f"{report}/runs/{ok(send(plain_chat.client, f'{report}/runs'))['id']}"
    paths = [f"/api/v1/{scheduled}/{tail}" for tail in ("", "steps/1/", "export/")]
    assert [reader.get(path).status_code for path in paths] == [200] * 3
    assert [api_client(outsider).get(path).status_code for path in paths] == [404] * 3
    assert reader.get(f"/api/v1/{by_hand}/").status_code == 200
    assert [send(reader, f"{scheduled}/continue").status_code, send(reader, report, "delete").status_code] == [403] * 2

    limit_to_depot(viewer, fleet, "S02")
    assert [reader.get(path).status_code for path in paths] == [403] * 3
    assert reader.get(f"/api/v1/{by_hand}/").status_code == 403
    assert last_rows(ok(send(reader, f"{report}/runs"))) == [[0]]
    assert last_rows(ok(send(reader, f"{report}/runs", parameters={"depot": "S02"}))) == [[4]]


def test_continuing_opens_a_session_with_the_runs_results_locks_and_data(plain_chat, report, fleet):
    client = plain_chat.client
    run = ok(send(client, f"{report}/runs", parameters={"depot": "N02", "slot": "day"}))
    make_version(fleet, {"trips.csv": as_csv(trips(120))})
    chat = Chat(client, ok(send(client, f"{report}/runs/{run['id']}/continue"))["id"])
    assert [rows(turn) for turn in chat.turns()] == [[["V3"]], [[6]]]
    assert chat.locks() == ["slot = 'day'"]
    turn = chat.sql("SELECT COUNT(*) FROM trips WHERE van_id IN (FROM ctx_table_1)")
    assert (rows(turn), turn["result"]["name"], notices(turn) & {"stale"}) == ([[6]], "ctx_table_3", {"stale"})


@pytest.mark.parametrize(
    ("schedule", "now", "due"),
    [
        ({"every": "hour"}, "2026-03-02T10:31+01:00", "2026-03-02T11:30+01:00"),
        ({"every": "day"}, "2026-03-28T09:00+01:00", "2026-03-29T08:30+02:00"),
        ({"every": "week", "weekday": 4}, "2026-03-02T00:00+01:00", "2026-03-06T08:30+01:00"),
        ({"every": "month", "day": 31}, "2026-02-01T00:00+01:00", "2026-02-28T08:30+01:00"),
        ({"every": "month", "day": 5}, "2026-02-06T00:00+01:00", "2026-03-05T08:30+01:00"),
    ],
)
def test_schedules_keep_to_the_tenants_wall_clock(analyst, schedule, now, due):
    analyst.tenant.time_zone, now = "Europe/Berlin", datetime.fromisoformat(now)
    report = Report(owner=analyst, at=time(8, 30), **schedule)
    assert occurrences(report, now).after(now) == datetime.fromisoformat(due)
