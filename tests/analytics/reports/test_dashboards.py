"""Pinning, tiles, shared filters and write-ups, through the API and the pages."""

import io
import re

import pytest
from python_calamine import CalamineWorkbook

from analytics.reports.models import Report
from portal.tenancy.models import Invitation
from portal.tenancy.team import change_settings, remove_member
from sessions_store.models import Session
from tests.analytics.reports.calls import distil, get, limit_to_depot, make_report, ok, send
from tests.fixtures.fleet import AS_OF, VANS, Chat, rows, trips
from tests.fixtures.members import api_client, new_member


def pin(chat, **body):
    return ok(send(chat.client, "reports/pin", session=chat.id, **body))


def run(client, report, **body):
    done = ok(send(client, f"reports/{report['id']}/runs", as_of=AS_OF, **body))
    assert done["status"] == "done", done["message"]
    return done["steps"]


def km(keep=lambda trip: True):
    return sum(trip["km"] for trip in trips() if keep(trip))


def test_answers_of_two_sessions_share_a_dashboard_and_keep_their_own_results(plain_chat, analyst, fleet):
    plain_chat.sql("SELECT SUM(km) AS km FROM trips WHERE slot = 'day'")
    report = pin(plain_chat, title="Fleet")
    other = Chat.start(analyst, fleet, "builtin")
    other.sql("SELECT van_id, km FROM trips WHERE slot = 'night'")
    other.sql("SELECT SUM(ctx_table_1.km) AS km FROM ctx_table_1")
    for _twice in range(2):
        report = pin(other, report=report["id"], results=["ctx_table_2"])
    assert [tile["step"] for tile in report["tiles"]] == ["ctx_table_1", "ctx_table_3"]
    assert [(each["name"], each["default"]) for each in report["parameters"]] == [("slot", "day"), ("slot_2", "night")]
    first, _needed, last = (step["result"]["rows"] for step in run(other.client, report))
    assert (first, last) == ([[km(lambda t: t["slot"] == "day")]], [[km(lambda t: t["slot"] == "night")]])

    path = f"reports/{report['id']}"
    text = ok(send(other.client, f"{path}/tiles", text="Read this first.", position=1))
    ok(send(other.client, f"{path}/tiles/{report['tiles'][1]['id']}", "patch", title="Nights", width=8, position=2))
    assert [(tile["title"], tile["width"]) for tile in get(other.client, path)["tiles"]] == [
        ("", 12),
        ("Nights", 8),
        ("", 3),
    ]
    for tile in (text, report["tiles"][1]):
        assert send(other.client, f"{path}/tiles/{tile['id']}", "delete").status_code == 204
    left = get(other.client, path)
    assert (len(left["steps"]), len(left["parameters"])) == (1, 1)
    assert pin(other, report=report["id"], results=["ctx_table_1"])["tiles"][-1]["step"] == "ctx_table_4"


def test_filters_and_a_period_reach_every_tile_or_say_that_they_do_not(plain_chat):
    rows(plain_chat.ask("total km in January"))
    plain_chat.sql("SELECT slot, SUM(km) AS km FROM trips GROUP BY 1")
    plain_chat.sql("SELECT SUM(km) AS km FROM ctx_table_2")
    plain_chat.sql("SELECT SUM(km) FROM (SELECT km FROM trips UNION ALL SELECT 0) AS t")
    report = pin(plain_chat)
    steps = run(plain_chat.client, report, filters={"vans.depot": ["N01"]}, period="last 7 days")
    wanted = km(lambda trip: VANS[trip["van_id"]] == "N01" and trip["trip_id"] <= 7)
    assert [sum(row[-1] for row in step["result"]["rows"]) for step in steps] == [wanted, wanted, wanted, km()]
    told = [[each["message"] for each in step["notices"] if each["code"] == "not_narrowed"] for step in steps]
    assert told == [[], [], [], ["Not narrowed by: Depot, last 7 days."]]
    for bad, code in (
        ({"period": "last 7 days of rain"}, "invalid_period"),
        ({"filters": {"vans.x": ["a"]}}, "invalid_filter"),
    ):
        assert send(plain_chat.client, f"reports/{report['id']}/runs", **bad).json()["code"] == code


@pytest.mark.parametrize(
    ("question", "sql", "title", "value"),
    [
        ("trips 20% longer in minutes than km", "SELECT * FROM trips WHERE minutes > 1.2 * km", "Above km by", 1.35),
        ("trips with a ratio over 20%", "SELECT * FROM trips WHERE km / minutes > 0.2", "Km / minutes above", 0.35),
        ("trips over 20 km", "SELECT * FROM trips WHERE km > 20", "Km above", None),
    ],
)
def test_a_parameter_takes_a_percentage_where_it_was_asked_as_one(chat, model, question, sql, title, value):
    model.will_say(sql)
    rows(chat.ask(question))
    report = pin(chat)
    [parameter] = report["parameters"]
    done = send(chat.client, f"reports/{report['id']}/runs", parameters={parameter["name"]: "35%"}).json()
    assert parameter["title"] == title
    assert done["parameters"] == {parameter["name"]: value} if value else done["code"] == "invalid_parameter"


def test_a_viewer_opens_a_shared_report_and_any_run_within_their_own_access(client, plain_chat, viewer, fleet):
    rows(plain_chat.ask("total km by depot"))
    report = make_report(plain_chat, shared=True)
    theirs = ok(send(plain_chat.client, f"reports/{report['id']}/runs"))["id"]
    client.force_login(viewer.user)
    paths = [f"/reports/{report['id']}/", f"/reports/{report['id']}/runs/{theirs}/"]
    assert all("S02" in client.get(path).text for path in paths)
    limit_to_depot(viewer, fleet, "N01")
    assert [("N01" in page, "S02" in page) for page in (client.get(path).text for path in paths)] == [(True, False)] * 2


def test_a_saved_parameter_is_what_opens_runs_exports_and_continues(client, plain_chat, analyst):
    plain_chat.lock("vans", "depot <> 'S02'")
    rows(plain_chat.ask("total km by van for night trips"))
    report = pin(plain_chat)
    path = f"reports/{report['id']}"
    client.force_login(analyst.user)
    assert 'value="night"' in client.get(f"/{path}/").text
    ok(send(plain_chat.client, path, "patch", parameters={"slot": "day"}))
    assert re.search(r'name="value-slot" value="day".*<option value="night">', client.get(f"/{path}/").text)

    latest = f"{path}/runs/{get(plain_chat.client, f'{path}/runs')['results'][0]['id']}"
    book = CalamineWorkbook.from_filelike(io.BytesIO(client.get(f"/{latest}/export/").content))
    about = book.get_sheet_by_index(1, load_merged_cells=False).to_python()
    assert ["Slot", "day"] in about
    assert any(name == "As of" for name, _value in about)
    assert any("S02" in value for _name, value in about)
    continued = Chat(plain_chat.client, ok(send(plain_chat.client, f"{latest}/continue"))["id"])
    assert rows(continued.ask("only V1")) == [["V1", km(lambda t: (t["van_id"], t["slot"]) == ("V1", "day"))]]


def test_a_schedule_follows_the_time_zone_and_can_outlive_its_owner(client, plain_chat, analyst, tenant, tenant_admin):
    plain_chat.sql("SELECT COUNT(*) FROM trips")
    path, admin = f"reports/{make_report(plain_chat, every='day')['id']}", api_client(tenant_admin)
    change_settings(tenant_admin, time_zone="Asia/Shanghai")
    assert Report.objects.get().next_run_at.hour == 0
    assert send(admin, path, "get").status_code == 404
    remove_member(tenant_admin, analyst)
    client.force_login(tenant_admin.user)
    page = client.get(f"/{path}/").text
    assert ("has stopped" in page, "next at" in page, get(admin, path)["next_run_at"]) == (True, False, None)
    assert send(admin, path, "patch", owner=str(new_member(tenant, "viewer"))).status_code == 400
    heir = new_member(tenant, "analyst")
    assert ok(send(admin, path, "patch", owner=str(heir)))["next_run_at"]
    assert get(api_client(heir), path)["recipients"] == [str(heir)]


def hidden(page):
    return dict(re.findall(r'<input type="hidden" name="([\w-]+)" value="([^"]*)"', page.text))


def test_a_form_that_is_sent_twice_makes_one_report_or_invitation(client, tenant_admin, fleet):
    chat = Chat.start(tenant_admin, fleet, "builtin")
    chat.sql("SELECT COUNT(*) FROM trips")
    client.force_login(tenant_admin.user)
    schedule = {"title": "Once", "every": "never", "at": "08:00", "weekday": 0, "day": 1}
    for path in (f"/reports/templates/{distil(chat)['id']}/report/", f"/sessions/{chat.id}/results/ctx_table_1/pin/"):
        form = hidden(client.get(path)) | schedule
        assert len({client.post(path, form).url for _twice in range(2)}) == 1
    assert Report.objects.count() == 2
    form = hidden(client.get("/team/")) | {"role": "viewer"}
    links = {re.search(r"/team/join/\w+", client.post("/team/", form).text)[0] for _twice in range(2)}
    assert len(links) == Invitation.objects.count() == 1
    client.post(f"/team/invitations/{Invitation.objects.get().id}/revoke/")
    assert (client.post("/team/", form).status_code, Invitation.objects.count()) == (409, 0)


def test_sharing_on_a_private_source_says_so_and_a_lost_session_leads_to_its_template(client, tenant_admin, fleet):
    chat = Chat.start(tenant_admin, fleet, "builtin")
    chat.sql("SELECT COUNT(*) FROM trips")
    client.force_login(tenant_admin.user)
    for is_private in (False, True):
        type(fleet).objects.update(restricted=is_private)
        said = client.post(f"/sessions/{chat.id}/share/", {"on": ""}, follow=True).text
        assert ("Shared with your team" in said, "is private" in said) == (not is_private, is_private)
    template = distil(chat)
    Session.objects.all().delete()
    assert client.get(f"/sessions/{chat.id}/").url == f"/reports/templates/{template['id']}/"


def test_a_write_up_cites_the_answers_and_is_withheld_from_those_who_may_not_see_them(
    client, plain_chat, viewer, fleet
):
    found = [plain_chat.ask(question)["headline"] for question in ("total km by depot", "only night trips")]
    turn = plain_chat.ask("Summarise what we found")
    assert all(headline in turn["message"] for headline in found)
    assert turn["message"].endswith("night) [ctx_table_2]")
    path = f"reports/{turn['used']['reports'][0]}"
    ok(send(plain_chat.client, path, "patch", shared=True))
    client.force_login(viewer.user)
    page = client.get(f"/{path}/").text
    assert ('href="#ctx_table_2"' in page, 'id="ctx_table_2"' in page, "S02" in page) == (True, True, True)
    assert "tiles now show another run" not in page
    limit_to_depot(viewer, fleet, "N02")
    assert not re.search("[NS]01|S02", client.get(f"/{path}/").text + str(get(api_client(viewer), path)))


def test_a_model_words_a_write_up_but_cannot_add_a_figure(chat, model):
    chat.sql("SELECT slot, SUM(km) AS km FROM trips GROUP BY 1")
    nights, days = km(lambda t: t["slot"] == "night"), km(lambda t: t["slot"] == "day")
    true = f"Night trips made {nights} km [ctx_table_1]."
    model.will_say(f"{true} Costs rose by 83% [ctx_table_1]. Night trips made {days} km [ctx_table_1].")
    turn = chat.ask("summarise what we found")
    assert (turn["message"], turn["notices"][0]["code"]) == (true, "unsupported_figures")
    assert Report.objects.get().board.tiles[0].text == true
