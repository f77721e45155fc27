"""Each edit's rows are checked against the trips themselves."""

import csv
import html
import io
import re
from collections import Counter
from datetime import datetime

import pytest
from django.http import QueryDict

from analytics.conversation.picker import Picker
from analytics.conversation.workspace import open_workspace
from analytics.curation.grants import save_grant
from analytics.engines.rows import json_rows
from analytics.plan import algebra as a
from analytics.plan import describe, plan_of
from analytics.web.sessions.part_forms import FORMS, key_of
from sessions_store.models import Session, Turn
from tests.fixtures.fleet import trips

KM, SLOT, LEFT_AT = (a.Column("trips", name) for name in ("km", "slot", "left_at"))
VAN = a.Column("trips", "van_id")


class Hand:
    """The analyst at the page, always working on the latest answer."""

    def __init__(self, client, session):
        self.client, self.session, self.base = client, session, f"/sessions/{session.id}/"
        client.force_login(session.owner.user)

    @property
    def latest(self):
        self.session.refresh_from_db()
        return f"ctx_table_{self.session.result_count}"

    @property
    def record(self):
        return Turn.objects.latest("number").record

    def post(self, tail, **sent):
        sent = {name: key_of(value) if isinstance(value, a.Node) else value for name, value in sent.items()}
        token = {"key": self.latest, "seen": self.session.version}
        return self.client.post(self.base + tail, token | sent, headers={"HX-Request": "true"})

    def get(self, tail):
        return html.unescape(self.client.get(self.base + tail.format(self.latest)).getvalue().decode("utf-8-sig"))

    def rows_after(self, tail, **sent):
        response = self.post(tail, **sent)
        assert response.status_code == 200, response.content
        name = self.latest
        assert self.record.result.name == name, self.record.message
        return json_rows(open_workspace(self.session.owner, self.session).results.rows(name).slice())

    def build(self, by=""):
        return self.rows_after("edit/", role="question", of=KM, function="sum", by=by)

    def edit(self, **sent):
        return self.rows_after("edit/", result=self.latest, **sent)

    def follow(self, row, **sent):
        return self.rows_after(f"results/{self.latest}/point/follow/", row=row, column=1, **sent)

    def chips(self):
        return re.findall(r"</svg><span>(.*?)</span></button>", self.get("results/{}/"))


@pytest.fixture
def hand(client, session):
    return Hand(client, session)


def km_by(column, keep=lambda trip: True):
    totals = Counter()
    for trip in filter(keep, trips()):
        totals[trip[column]] += trip["km"]
    return dict(totals)


def test_a_question_is_built_from_nothing_and_edited_part_by_part(hand):
    assert dict(hand.build(by=VAN)) == km_by("van_id")
    nights = hand.edit(role="filter", on=SLOT, test="among", search="", values=["night"])
    assert dict(nights) == km_by("van_id", lambda trip: trip["slot"] == "night")
    assert hand.chips() == ["Total km", "By van", "Slot is night", "Highest total km first"]

    days = hand.edit(part=2, on=SLOT, test="not among", search="", values=["night"])
    assert dict(days) == km_by("van_id", lambda trip: trip["slot"] == "day")
    assert hand.record.notices[-1].message == "Replaced: slot is night → slot is not night."

    hand.edit(role="period", on=LEFT_AT, period="dates", first="2026-02-01", last="2026-02-10")
    early = km_by("van_id", lambda trip: datetime(2026, 2, 1) <= trip["left_at"] < datetime(2026, 2, 11))
    assert dict(hand.edit(part=2, remove="on")) == early
    assert re.fullmatch(
        r"Kept: from 2026-02-01 to 2026-02-10 .* Dropped: slot is not night\.", hand.record.notices[-1].message
    )

    assert [km for _van, km in hand.edit(role="limit", count=2)] == sorted(early.values())[:-3:-1]
    assert [km for _van, km in hand.edit(part=3, by=a.Aggregate("sum", KM), direction="up")] == sorted(early.values())[
        :2
    ]


def test_a_threshold_tests_groups_and_a_column_tests_rows(hand):
    totals = dict(hand.build(by=VAN))
    over = hand.edit(role="filter", on=a.Aggregate("sum", KM), test=">", number=min(totals.values()))
    assert dict(over) == {van: km for van, km in totals.items() if km > min(totals.values())}
    hand.build(by=VAN)
    assert dict(hand.edit(role="filter", on=KM, test=">=", number=20)) == km_by("van_id", lambda trip: trip["km"] >= 20)


def test_a_mistake_is_shown_in_the_form_and_takes_no_turn(hand):
    hand.build()
    mistakes = {
        "Tick at least one value": {"role": "filter", "on": SLOT, "test": "among", "search": "x"},
        "must end after": {
            "role": "period",
            "on": LEFT_AT,
            "period": "dates",
            "first": "2026-02-02",
            "last": "2026-02-01",
        },
        "valid choice": {"role": "group", "by": a.Column("trips", "secret")},
    }
    for message, sent in mistakes.items():
        response = hand.post("edit/", result=hand.latest, **sent)
        assert (response.status_code, message in response.content.decode()) == (400, True)
    assert Turn.objects.count() == 1


def test_a_point_leads_to_itself_the_rest_its_parts_its_rows_and_its_causes(hand):
    february = [trip for trip in trips() if trip["left_at"].month == 2]
    months = hand.build(by=a.Bucket(LEFT_AT, "month"))
    first, row = f"results/{hand.latest}/point/follow/", {"row": len(months) - 1, "column": 1}
    assert "Feb 2026" in hand.get("results/{}/point/?row=2&column=1")
    assert hand.rows_after(first, **row, way="only") == months[-1:]
    assert hand.rows_after(first, **row, way="exclude") == months[:-1]
    assert dict(hand.rows_after(first, **row, split=SLOT)) == km_by("slot", february.__contains__)
    assert len(hand.follow(1, way="rows")) == sum(trip["slot"] == "night" for trip in february)
    hand.rows_after(first, **row, way="why")
    assert hand.record.analysis["kind"] == "drivers"
    assert f"{months[-1][1]}" in hand.record.headline


def test_the_page_s_export_has_labels_and_follows_the_sort(hand, settings):
    totals = dict(hand.build(by=SLOT))
    hand.client.cookies[settings.LANGUAGE_COOKIE_NAME] = "zh-hans"
    rows = list(csv.reader(io.StringIO(hand.get("results/{}/export/?sort=2"))))
    assert rows == [["时段", "里程合计 (km)"], ["夜间", str(totals["night"])], ["白天", str(totals["day"])]]


def test_groups_that_share_a_row_are_not_totalled(hand):
    """A van has trips by day and by night, so it counts under both."""
    for measure, adds_up in ((a.count_rows("trips"), True), (a.count_rows("vans"), False)):
        hand.rows_after("edit/", role="question", of=measure, by=SLOT)
        assert ('value="waterfall"' in hand.get("results/{}/")) is adds_up


def test_the_memory_panel_speaks_in_words(hand):
    hand.rows_after("ask/", text="SELECT van_id FROM vans WHERE depot = 'N01'", is_sql="on")
    hand.post("locks/", table="trips", sql="van_id IN (SELECT van_id FROM ctx_table_1)")
    hand.rows_after("ask/", text="SELECT SUM(km) FROM trips WHERE left_at >= CAST('2026-02-01' AS DATE)", is_sql="on")
    seen = re.sub(r"<code>.*?</code>|<input .*|<[^>]*>", " ", hand.get("memory/"))
    assert "Van is in “list of vans” (result 1)" in seen
    assert not re.search("ctx_table|CAST|left_at", seen)


def test_the_picker_offers_only_what_the_member_may_see(hand, tenant_admin, analyst, fleet):
    def offered(search):
        form = hand.post("editor/", result=hand.latest, role="filter", on=VAN, search=search).text
        return re.findall(r'name="values" value="(\w+)"', form)

    hand.build()
    assert offered("") == offered("V") == ["V1", "V2", "V3", "V4", "V5", "V6"]
    save_grant(tenant_admin, fleet, member=analyst, row_filters=[{"table": "trips", "sql": "van_id = 'V2'"}])
    hand.build()
    assert (offered(""), offered("V1"), offered("V2")) == ([], [], ["V2"])


QUERIES = [
    "SELECT depot, AVG(km) FROM trips JOIN vans USING (van_id) WHERE slot = 'day' AND km > 11 GROUP BY 1 "
    "HAVING AVG(km) >= 1.5 ORDER BY 2 DESC LIMIT 3",
    "SELECT trip_id, slot FROM trips WHERE slot ILIKE '%g%' AND minutes IS NOT NULL AND trip_id < 9 ORDER BY 1",
    "SELECT slot, COUNT(*) FROM ctx_table_2 WHERE trip_id = 2 AND slot = 'night' GROUP BY 1",
    "SELECT COUNT(*) FILTER (slot = 'day') FROM trips WHERE left_at >= '2026-02-01' AND left_at < '2026-02-09'",
    "SELECT DATE_TRUNC('week', left_at), km > 15, SUM(km) FROM trips WHERE van_id IN ('V1', 'V2') GROUP BY 1, 2",
]


def test_a_part_that_is_opened_and_left_alone_keeps_its_meaning(hand, session):
    for query in QUERIES:
        hand.rows_after("ask/", text=query, is_sql="on")
        workspace = open_workspace(session.owner, session)
        plan = plan_of(workspace.results[hand.latest], workspace.plan_context)
        for part in (each for each in describe(plan, workspace.plan_context).parts if each.role in FORMS):
            opened, sent = (
                FORMS[part.role](Picker(workspace, plan), part, QueryDict(), is_submitted=False),
                QueryDict(mutable=True),
            )
            for field in opened:
                value = field.value()
                sent.setlist(field.name, value if isinstance(value, list) else ["" if value is None else str(value)])
            form = FORMS[part.role](Picker(workspace, plan), part, sent, is_submitted=True)
            assert form.is_valid(), (part.text, form.errors)
            after = describe(form.edited(), workspace.plan_context).parts
            assert part.text in [each.text for each in after]


def test_a_length_of_time_is_written_out_on_the_page_and_in_its_export(hand):
    hand.rows_after("ask/", text="SELECT INTERVAL 131 SECOND AS took", is_sql="on")
    assert "2 min 11 s" in hand.get("results/{}/")
    assert hand.get("results/{}/export/").split("\r\n")[1] == "2 min 11 s"


def test_a_value_that_was_clicked_is_withheld_with_its_answer(hand, client, session, viewer, tenant_admin, fleet):
    vans = hand.build(by=VAN)
    hand.follow([van for van, _km in vans].index("V5"), way="only")
    Session.objects.update(shared=True)
    client.force_login(viewer.user)
    assert "van is V5" in hand.get("turns/")
    save_grant(tenant_admin, fleet, member=viewer, row_filters=[{"table": "trips", "sql": "van_id = 'V2'"}])
    assert "V5" not in hand.get("turns/") + hand.get("memory/")
