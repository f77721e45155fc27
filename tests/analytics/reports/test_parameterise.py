from datetime import date, datetime, timedelta

import pytest

from tests.analytics.reports.calls import ask, distil, last_rows, run
from tests.fixtures.fleet import VANS, Chat, as_csv, rows, teach, trips
from tests.fixtures.sources import make_version

THEN, LATER = "2026-02-11T15:30:00Z", "2026-01-20T10:00:00Z"


def count_between(start, end):
    return [[sum(datetime.fromisoformat(start) <= trip["left_at"] < datetime.fromisoformat(end) for trip in trips())]]


# Asked on Wednesday 11 February at 15:30; run as of Tuesday 20 January at 10:00. Trips leave at 09:00.
DATES = [
    ("Trips in the last 7 days?", "left_at >= '2026-02-04' AND left_at < '2026-02-11'", "2026-01-13", "2026-01-20"),
    ("Trips yesterday?", "CAST(left_at AS DATE) = DATE '2026-02-10'", "2026-01-19", "2026-01-20"),
    ("昨天有几趟行程", "strftime(left_at, '%Y-%m-%d') = '2026-02-10'", "2026-01-19", "2026-01-20"),
    ("Trips last month?", "left_at >= '2026-01-01' AND left_at < '2026-02-01'", "2025-12-01", "2026-01-01"),
    ("上个月的行程", "left_at BETWEEN '2026-01-01' AND '2026-01-31 23:59:59.999'", "2025-12-01", "2026-01-01"),
    ("Trips last month?", "year(left_at) = 2026 AND month(left_at) = 1", "2025-12-01", "2026-01-01"),
    ("Trips this month?", "strftime(left_at, '%Y-%m') = '2026-02'", "2026-01-01", "2026-02-01"),
    ("Trips this month?", "left_at::DATE BETWEEN '2026-02-01' AND '2026-02-11'", "2026-01-01", "2026-01-21"),
    ("Trips last week?", "left_at >= '2026-02-02' AND left_at < '2026-02-09'", "2026-01-12", "2026-01-19"),
    ("最近两周的行程", "left_at BETWEEN '2026-01-28 15:30:00' AND '2026-02-11 15:30:00'", "2026-01-07", "2026-01-21"),
    ("In the past 3 hours?", "left_at BETWEEN '2026-02-11 12:30' AND '2026-02-11 15:30'", "2026-01-20", "2026-01-21"),
    ("Past 5 days?", "left_at::DATE > DATE '2026-02-11' - 5 AND left_at < now()", "2026-01-16", "2026-01-21"),
    ("Trips in January 2026?", "left_at >= '2026-01-01' AND left_at < '2026-02-01'", "2026-01-01", "2026-02-01"),
    ("2026年2月的行程", "left_at >= '2026-02-01' AND left_at < '2026-03-01'", "2026-02-01", "2026-03-01"),
    ("So far in 2026?", "left_at >= '2026-01-01' AND left_at < '2026-02-12'", "2026-01-01", "2026-01-21"),
    ("From January 5 until today?", "left_at::DATE BETWEEN '2026-01-05' AND '2026-02-11'", "2026-01-05", "2026-01-21"),
]


def test_dates_move_with_the_run_only_if_they_were_asked_relatively(analyst, fleet, model):
    for question, condition, start, end in DATES:
        chat = Chat.start(analyst, fleet, as_of=THEN)
        asked = ask(chat, model, question, f"SELECT COUNT(*) FROM trips WHERE {condition}")
        template = distil(chat)
        assert last_rows(run(chat.client, template, as_of=THEN)) == asked, template["steps"]
        assert last_rows(run(chat.client, template, as_of=LATER)) == count_between(start, end), template["steps"]


@pytest.mark.parametrize(
    ("first", "start"),
    [("Trips last month?", "2025-12-01"), ("Trips in January?", "2026-01-01")],
    ids=["moves", "fixed"],
)
def test_a_follow_up_counts_its_dates_as_the_question_before_it_did(analyst, fleet, model, first, start):
    chat, january = Chat.start(analyst, fleet, as_of=THEN), "left_at >= '2026-01-01' AND left_at < '2026-02-01'"
    ask(chat, model, first, f"SELECT COUNT(*) FROM trips WHERE {january}")
    ask(chat, model, "And their first day?", f"SELECT MIN(left_at)::DATE FROM trips WHERE {january}")
    expected = max(date.fromisoformat(start), date(2026, 2, 28) - timedelta(59))
    assert last_rows(run(chat.client, distil(chat), as_of=LATER)) == [[expected.isoformat()]]


def test_the_built_in_planners_chain_follows_the_clock_and_its_parameters(plain_chat):
    rows(plain_chat.ask("How many trips with km over 15 in the last 10 days?"))
    template = distil(plain_chat)
    assert [(each["name"], each["default"]) for each in template["parameters"]] == [("km", 15)]
    done = run(plain_chat.client, template, as_of=LATER, parameters={"km": 12})
    window = (datetime(2026, 1, 10, 10), datetime(2026, 1, 20, 10))
    assert last_rows(done) == [[sum(t["km"] > 12 and window[0] <= t["left_at"] < window[1] for t in trips())]]
    assert done["steps"][0]["question"] == "How many trips with km over 12 in the last 10 days?"


def test_undone_and_failed_steps_are_left_out_and_conclusions_bring_what_they_need(plain_chat):
    plain_chat.sql("SELECT van_id FROM vans WHERE depot = 'N01'")
    plain_chat.sql("SELECT 'undone'")
    plain_chat.post("undo")
    plain_chat.sql("SELECT nothing FROM vans")
    plain_chat.sql("SELECT COUNT(*) FROM vans")
    plain_chat.sql("SELECT COUNT(*) AS n FROM trips JOIN ctx_table_1 USING (van_id)")
    assert [step["name"] for step in distil(plain_chat)["steps"]] == ["ctx_table_1", "ctx_table_3", "ctx_table_4"]
    first, last = distil(plain_chat, results=["ctx_table_4"])["steps"]
    assert (last["needs"], last["figures"]) == ([first["name"]], [{"name": "n", "value": "20"}])
    assert plain_chat.send("template", results=["ctx_table_2"]).json()["code"] == "unknown_result"


def test_each_step_keeps_the_locks_of_its_time_and_one_value_is_one_parameter(plain_chat):
    lock = plain_chat.lock("vans", "depot = 'N01'")
    plain_chat.sql("SELECT DISTINCT van_id FROM trips ORDER BY 1")
    plain_chat.client.delete(f"{plain_chat.path}locks/{lock['id']}/")
    plain_chat.sql("SELECT COUNT(*) FROM trips WHERE van_id NOT IN (FROM ctx_table_1)")
    plain_chat.sql("SELECT COUNT(*) FROM vans WHERE depot = 'N01'")
    steps = run(plain_chat.client, distil(plain_chat), parameters={"depot": "N02"})["steps"]
    assert [step["result"]["rows"] for step in steps] == [[["V3"]], [[50]], [[1]]]


COPIED = [
    ("Their trips?", "van_id IN ('V1', 'V2')", ["V3", "V6"]),
    ("Their trips?", "van_id = 'V2' OR van_id = 'V1'", ["V3", "V6"]),
    ("Trips of the others?", "van_id NOT IN ('V1', 'V2')", ["V1", "V2", "V4", "V5"]),
    ("Trips of the first one?", "van_id = 'V1'", ["V3"]),
    ("Trips of the first one?", "lower(van_id) <> lower('V1')", ["V1", "V2", "V4", "V5", "V6"]),
    ("", "van_id IN ('V1', 'V2')", ["V3", "V6"]),
    ("Trips of V1?", "van_id = 'V1'", ["V1"]),
]


def test_ids_copied_from_an_earlier_result_are_derived_again(analyst, fleet, model):
    templates = []
    for question, condition, _vans in COPIED:
        chat = Chat.start(analyst, fleet)
        ask(chat, model, "Vans of depot N01?", "SELECT van_id FROM vans WHERE depot = 'N01' ORDER BY 1")
        ask(chat, model, question, f"SELECT DISTINCT van_id FROM trips WHERE {condition} ORDER BY 1")
        templates.append(distil(chat))
    moved = ({"van_id": van, "depot": "N01" if van in ("V3", "V6") else "S01"} for van in VANS)
    make_version(fleet, {"vans.csv": as_csv(moved)})
    for template, (_question, _condition, vans) in zip(templates, COPIED, strict=True):
        assert last_rows(run(chat.client, template)) == [[van] for van in vans], template["steps"]


def test_a_figure_copied_from_an_earlier_result_is_derived_again(chat, fleet, model):
    [[mean]] = ask(chat, model, "Mean minutes?", "SELECT AVG(minutes) FROM trips")
    ask(chat, model, "How many are above it?", f"SELECT COUNT(*) FROM trips WHERE minutes > {mean:.2f}")
    template = distil(chat)
    doubled = [trip | {"minutes": 2 * trip["minutes"]} for trip in trips()]
    make_version(fleet, {"trips.csv": as_csv(doubled)})
    assert last_rows(run(chat.client, template)) == [[sum(trip["minutes"] > 2 * mean for trip in doubled)]]


def test_the_largest_of_an_unsorted_result_is_picked_again(chat, fleet, model):
    ask(chat, model, "Distance by van?", "SELECT van_id, SUM(km) FROM trips GROUP BY 1 ORDER BY 1")
    ask(chat, model, "The depot of the busiest?", "SELECT depot FROM vans WHERE van_id = 'V1'")
    template = distil(chat)
    make_version(fleet, {"trips.csv": as_csv(t | {"km": t["km"] + 9 * (t["van_id"] == "V6")} for t in trips())})
    assert last_rows(run(chat.client, template)) == [["S02"]]


def test_values_that_cannot_be_derived_again_are_said_to_be_fixed(chat, model):
    ask(chat, model, "The first trips?", "SELECT trip_id FROM trips ORDER BY 1 LIMIT 9")
    ask(chat, model, "Odd ones at night?", "SELECT trip_id FROM trips WHERE trip_id IN (3, 7) AND slot = 'night'")
    done = run(chat.client, distil(chat), parameters={"slot": "day"})
    assert last_rows(done) == [[3]]
    assert [notice["code"] for notice in done["steps"][1]["notices"]] == ["picked_values"]


def test_a_rules_threshold_is_no_parameter_and_a_change_of_it_is_flagged(plain_chat, tenant_admin, fleet):
    late = rows(plain_chat.ask("How many late trips?"))
    template = distil(plain_chat)
    assert (template["parameters"], template["steps"][0]["rules"]) == ([], ["late"])
    teach(tenant_admin, fleet, "rules: [{name: late, kind: condition, table: trips, sql: minutes > 30, text: Late.}]")
    done = run(plain_chat.client, template)
    assert last_rows(done) == late
    assert [notice["code"] for notice in done["steps"][0]["notices"]] == ["rule_changed"]


def test_an_unnamed_column_keeps_its_name_for_later_steps(plain_chat):
    [column] = plain_chat.sql("SELECT COUNT(*) FILTER (WHERE km > 15) FROM trips")["result"]["columns"]
    plain_chat.sql(f'SELECT "{column["name"]}" FROM ctx_table_1')
    assert last_rows(run(plain_chat.client, distil(plain_chat), parameters={"km": 0})) == [[60]]
