import json

import pytest

from analytics.reports.wording import is_supported
from tests.analytics.reports.calls import ask, distil, get, last_rows, limit_to_depot, make_report, ok, run, send
from tests.fixtures.fleet import as_csv, teach, trips
from tests.fixtures.members import api_client
from tests.fixtures.sources import make_version

FILTERED = """
    SELECT trip_id FROM trips WHERE slot = 'night' AND van_id IN ('V1', 'V2') AND 0 - km < -11
    AND left_at >= DATE '2026-01-01' ORDER BY 1 LIMIT 50
"""


def test_values_are_bound_as_typed_literals_and_bad_ones_are_named(plain_chat):
    plain_chat.sql(FILTERED)
    template, client = distil(plain_chat), plain_chat.client
    defaults = {each["name"]: each["default"] for each in template["parameters"]}
    assert defaults == {"slot": "night", "van_id": ["V1", "V2"], "km": -11, "left_at_from": "2026-01-01", "top": 50}

    given = {"slot": "day", "van_id": ["V3", "V4", "V5"], "km": -12.5, "left_at_from": "2026-02-20", "top": 2}
    assert last_rows(run(client, template, parameters=given)) == [[4], [5]]
    for text in ("night' OR '1' = '1", "night\\' --", "parameter('top')"):
        assert last_rows(run(client, template, parameters={"slot": text})) == []

    bad = [("km", "1 OR TRUE"), ("km", "NaN"), ("km", "1e999"), ("km", True), ("top", -1), ("top", 1.5), ("slot", None)]
    bad += [("left_at_from", "soon"), ("van_id", []), ("slot", ["day", "night"]), ("slot", "\0"), ("colour", "red")]
    for name, value in bad:
        response = send(client, f"templates/{template['id']}/run", parameters={name: value})
        assert (response.status_code, name in response.json()["message"]) == (400, True), (name, value)


def test_a_changed_schema_names_the_broken_step_and_the_others_still_run(chat, fleet, model):
    ask(chat, model, "Long trips?", "SELECT trip_id FROM trips WHERE km > 20")
    ask(chat, model, "How many are they?", "SELECT COUNT(*) FROM ctx_table_1")
    ask(chat, model, "How many vans?", "SELECT COUNT(*) FROM vans")
    template = distil(chat)
    make_version(fleet, {"trips.csv": as_csv(trips()).replace(",km,", ",miles,")})
    done = run(chat.client, template)
    assert done["status"] == "broken"
    assert done["message"].startswith("Step 1, “Long trips?”, does not run. There is no column called km.")
    assert [step["error"] and step["error"]["code"] for step in done["steps"]] == ["unknown_column", "skipped", None]
    assert done["steps"][2]["result"]["rows"] == [[6]]


def test_a_lock_that_no_longer_reaches_its_table_breaks_the_step(plain_chat, fleet):
    plain_chat.lock("vans", "depot = 'N01'")
    plain_chat.sql("SELECT COUNT(*) FROM trips")
    template = distil(plain_chat)
    make_version(fleet, {"trips.csv": as_csv(trips()).replace(",van_id,", ",driver,").replace(",V", ",D")})
    assert run(plain_chat.client, template)["steps"][0]["error"]["code"] == "bad_lock"


def test_a_template_is_its_owners_until_shared(plain_chat, viewer, tenant_admin, outsider):
    assert plain_chat.send("template").status_code == 409
    plain_chat.sql("SELECT COUNT(*) FROM trips")
    path, clients = f"templates/{distil(plain_chat)['id']}", list(map(api_client, (viewer, tenant_admin, outsider)))
    assert [send(client, f"{path}/run").status_code for client in clients] == [404, 404, 404]
    ok(send(plain_chat.client, path, "patch", shared=True))
    assert [send(client, f"{path}/run").status_code for client in clients] == [200, 200, 404]
    assert [send(client, path, "patch", title="Trips").status_code for client in clients] == [403, 200, 404]
    assert send(plain_chat.client, path, "delete").status_code == 204
    assert get(clients[0], "templates")["results"] == []


def test_a_reader_sees_neither_figures_nor_quoted_values_that_their_policy_hides(chat, fleet, model, viewer):
    ask(chat, model, "All the vans?", "SELECT van_id FROM vans ORDER BY 1")
    ask(chat, model, "Trips of the odd ones?", "SELECT COUNT(*) FROM trips WHERE van_id IN ('V3', 'V5')")
    path, reader = f"templates/{distil(chat)['id']}", api_client(viewer)
    ok(send(chat.client, path, "patch", shared=True))
    assert "V3" in str(get(reader, path))

    limit_to_depot(viewer, fleet, "S02")
    template = get(reader, path)
    done = run(reader, template)
    assert done["steps"][0]["result"]["rows"] == [["V6"]]
    assert done["steps"][1]["error"]["code"] == "policy"
    assert not any(van in str([template, done]) for van in ("V1", "V3", "V5"))


def test_values_that_a_model_took_from_the_cards_are_withheld_too(chat, fleet, model, viewer):
    ask(chat, model, "Night trips?", "SELECT COUNT(*) FROM trips WHERE slot = 'night'")
    ask(chat, model, "Vans in the north?", "SELECT COUNT(*) FROM vans WHERE depot IN ('N01', 'N02')")
    report, reader = make_report(chat, shared=True), api_client(viewer)
    assert [each["name"] for each in report["parameters"]] == ["slot", "depot"]
    limit_to_depot(viewer, fleet, "S02")
    done = ok(send(reader, f"reports/{report['id']}/runs"))
    assert [step["result"] and step["result"]["rows"] for step in done["steps"]] == [[[4]], None]
    assert "N01" not in str([done, get(reader, "reports"), get(reader, f"reports/{report['id']}")])


def test_a_mask_withholds_old_figures_even_after_its_column_is_renamed(plain_chat, fleet, tenant_admin):
    plain_chat.sql("SELECT MIN(depot) AS first FROM vans")
    path = f"templates/{distil(plain_chat)['id']}"
    make_version(fleet, {"vans.csv": "van_id,base\nV1,N01\n"})
    assert "N01" in str(get(plain_chat.client, path))
    teach(tenant_admin, fleet, "tables: {vans: {columns: {base: {mask: true}}}}")
    assert "N01" not in str(get(plain_chat.client, path))


def test_a_model_words_the_template_only_with_figures_that_are_in_it(
    chat, model, inline_tasks, django_capture_on_commit_callbacks
):
    ask(chat, model, "How many trips are there?", "SELECT COUNT(*) AS trips FROM trips")

    def worded(*texts):
        model.will_say(*(json.dumps({"text": text}) for text in texts))
        with django_capture_on_commit_callbacks(execute=True):
            template = distil(chat)
        template = get(chat.client, f"templates/{template['id']}")
        return template["title"], template["summary"]

    assert worded("Trip count", "There were 60 trips.") == ("Trip count", "There were 60 trips.")
    assert "60" not in model.prompts[0]
    assert worded("60 trips", "There were 61 trips.") == ("How many trips are there?", "")


@pytest.mark.parametrize(
    ("text", "is_true"),
    [
        ("D07 ran 1,234.6 minutes, 18% of all, on 2026-02-01.", True),
        ("D07 运行了 1235 分钟。", True),
        ("D07 ran 1234.5 minutes.", False),
        ("D08 ran longest.", False),
        ("It was on 2026-02-02.", False),
        ("It changed by -18%.", False),
    ],
)
def test_figures_may_be_rounded_but_not_changed(text, is_true):
    assert is_supported(text, "D07 · minutes: 1234.57; share: 0.1832; day: 2026-02-01") is is_true
