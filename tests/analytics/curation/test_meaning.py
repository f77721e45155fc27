"""Confirming and correcting what a source means: by file, on the page, and for data that came without it."""

import html
import json
import re
from dataclasses import replace

import pytest

from analytics.curation.drafts import draft_for
from analytics.curation.grants import save_grant
from analytics.curation.statements import account_of
from analytics.curation.teaching import change_team_settings, export_file, import_file, rehearse
from analytics.sources.upkeep import complete_sources
from knowledge.dictionary import Relationship, Unit
from knowledge.edits import read_edit
from knowledge.language.periods import Calendar
from knowledge.versions import cards_of, current_dictionary, load_dictionary
from portal.catalog.models import DataVersion
from portal.documents import to_plain
from portal.errors import PortalError
from portal.tenancy import team
from tests.fixtures.knowledge import teach
from tests.fixtures.members import api_client
from tests.fixtures.sources import make_source, make_version

HEAD = "order_id,site,year,month,order_date,paid_at,kind,priority,amount,freight,discount,batch\n"
LINES = "".join(
    f"{n // 2 + 1},S{n // 2 % 2},2026,{n // 4 + 1},2026-0{n // 4 + 1}-05,{'2026-06-07' if n // 2 % 3 else ''},"
    f"{('Income', 'Expense')[n % 2]},{('Low', 'High')[n % 2]},{n * n + 0.5},{n // 2 + 3},0.{n % 3},1770000{n:03}\n"
    for n in range(12)
)
TARGETS = "site,year,month,target\n" + "".join(f"S{s},2026,{m},9\n" for s in (0, 1) for m in (3, 1, 2, 7))
FILES = {"orders.csv": HEAD + LINES, "targets.csv": TARGETS}


@pytest.fixture
def source(tenant_admin):
    return make_source(tenant_admin, FILES)


def orders(source):
    return current_dictionary(source).table("orders")


def correct(source, **facts):
    teach(source, tables={"orders": facts})
    return orders(source)


def test_corrections_outlive_the_data_and_leave_earlier_versions_alone(source):
    before = current_dictionary(source)
    correct(
        source,
        row={"name": "parcel"},
        things={"order": {"attributes": ["order_date"]}, "depot": {"key": "site"}},
        times={"packed": {"columns": "batch", "form": "epoch_seconds"}},
        time_column="month",
        columns={
            "amount": {"unit": {"symbol": "EUR"}, "direction": {"remove": True}},
            "discount": {"role": "identifier"},
            "paid_at": {"flag": {"opposites": ["owing"]}},
        },
    )
    make_version(source, {"orders.csv": HEAD + LINES + LINES}, action="replace")
    table = orders(source)
    amount, discount, paid = map(table.column, ("amount", "discount", "paid_at"))
    assert (table.row.name, table.row.count, table.thing("depot").key) == ("parcel", 24, ("site",))
    assert (table.thing("order").count, table.repeated_for("freight")) == (6, None)
    assert (table.time().columns, table.role_of("batch"), table.time("packed").grain) == (
        ("year", "month"),
        "time",
        "second",
    )
    assert (amount.unit, amount.direction) == (Unit("currency", "EUR", confirmed=True), None)
    assert (discount.role, discount.unit, paid.flag.words, paid.flag.opposites) == (
        "identifier",
        None,
        ("paid",),
        ("owing",),
    )
    assert before.table("orders").repeated_for("freight").name == "order"


def test_a_fact_whose_column_has_gone_is_left_out(source):
    correct(source, things={"depot": {"key": "site"}}, times={"period": {}}, time_column="period")
    make_version(source, {"orders.csv": "order_id,amount\n1,2\n"}, action="replace")
    assert (orders(source).thing("depot"), orders(source).time_fields, orders(source).time_column) == (None, (), None)


@pytest.mark.parametrize(
    ("facts", "cause"),
    [
        ({"columns": {"kind": {"role": "amount"}}}, "cannot be added up"),
        ({"columns": {"batch": {"unit": {"symbol": "kg"}}}}, "needs “kind”"),
        ({"columns": {"amount": {"unit": {"scale": 0}}}}, "scale"),
        ({"columns": {"amount": {"direction": {"column": "way"}}}}, "no column “way”"),
        ({"things": {"depot": {}}}, "needs “key”"),
        ({"times": {"kind": {"form": "epoch_seconds"}}}, "cannot be read as a time"),
        ({"times": {"batch": {"form": "digits"}}}, "cannot be read as a time"),
        ({"durations": {"wait": {"start": "order_date", "end": "amount"}}}, "not dates or times"),
    ],
)
def test_a_correction_that_cannot_hold_names_its_fault(source, facts, cause):
    with pytest.raises(PortalError, match=cause):
        correct(source, **facts)


def test_every_sentence_can_be_confirmed_and_every_correction_changes_it(source):
    def statements(dictionary):
        return account_of(dictionary, dictionary.table("orders")).statements

    said = statements(current_dictionary(source))
    assert "“site”, “year”, “month” refers to" in " ".join(statement.text for statement in said)
    for statement in said:
        confirmed = statements(rehearse(source, read_edit(statement.confirmation))[1])
        assert [each.confirmed for each in confirmed if each.text == statement.text] == [True], statement.text
        for label, edit in statement.corrections:
            after = statements(rehearse(source, read_edit(edit))[1])
            assert statement.text not in [each.text for each in after], (statement.text, label)


def test_the_file_carries_guesses_only_when_asked(source, tenant_admin):
    assert "things" not in export_file(source)
    other = make_source(tenant_admin, FILES, name="Other")
    import_file(None, other, export_file(source, with_guesses=True))
    mine, theirs = (account_of(current_dictionary(each), orders(each)) for each in (source, other))
    assert [each.text for each in theirs.statements] == [each.text for each in mine.statements]
    assert (len(mine.guesses), theirs.guesses) == (len(mine.statements), [])
    assert import_file(None, other, export_file(other)).changed is False


def test_the_api_shows_and_edits_meaning(source, tenant_admin):
    client, path = api_client(tenant_admin), f"/api/v1/sources/{source.id}/"
    (link,) = client.get(f"{path}relationships/").json()["results"]
    assert (link["from"], link["match_share"], link["confirmed"]) == ("orders.site+year+month", 1, False)
    client.post(f"{path}relationships/", {"from": link["from"], "to": link["to"]}, format="json")
    client.patch(f"{path}cards/orders/", {"columns": {"amount": {"role": "balance"}}}, format="json")
    assert client.get(f"{path}relationships/").json()["results"] == [link | {"confirmed": True}]
    card = client.get(f"{path}cards/orders/").json()
    assert (card["columns"][8]["role"], card["things"][1]["count"]) == ("balance", 6)


def offered(page, label):
    return [html.unescape(edit) for edit in re.findall(rf'value="([^"]*)">{label}</button>', page.content.decode())]


def test_the_page_rules_out_restores_and_confirms(source, tenant_admin, analyst, client):
    client.force_login(tenant_admin.user)
    path = f"/catalog/{source.id}/meaning/"

    def click(page, label):
        return client.post(f"{path}correct/", {"edit": offered(page, label)[0]}, follow=True)

    page = click(client.get(path), "They are not related")
    source.refresh_from_db()
    assert current_dictionary(source).relationships == ()
    page = click(click(page, "Restore"), "Confirm all")
    source.refresh_from_db()
    assert (len(current_dictionary(source).relationships), offered(page, "Restore")) == (1, [])
    assert account_of(current_dictionary(source), orders(source)).guesses == []
    assert client.post(f"{path}correct/", {"edit": "[1"}).status_code == 400

    save_grant(None, source, analyst, row_filters=[{"table": "orders", "sql": "site = 'S0'"}])
    client.force_login(analyst.user)
    assert "2026-03-05" in page.content.decode()
    seen = client.get(path).content.decode()
    assert ("Rows are dated by" in seen, "2026-03-05" in seen, 'name="edit"' in seen) == (True, False, False)


def test_a_teams_calendar_reaches_its_sources_but_not_their_open_sessions(source, tenant_admin):
    own = make_source(tenant_admin, FILES, name="Own")
    teach(own, calendar={"week_start": "saturday"})
    change_team_settings(tenant_admin, week_start=6, fiscal_year_start=4)
    later = make_source(tenant_admin, FILES, name="Later")
    for each in (source, own):
        each.refresh_from_db()
    calendars = [current_dictionary(each).calendar for each in (source, own, later)]
    assert calendars == [Calendar(6, 4), Calendar(5, 1), Calendar(6, 4)]
    assert load_dictionary(source.current_version_id, 0).calendar == Calendar()


def test_a_source_imported_without_meaning_gains_it_and_keeps_its_edits(source):
    cards = cards_of(source.current_version)
    bare = [
        replace(t, things=(), times=(), columns=tuple(replace(c, role=None, unit=None) for c in t.columns))
        for t in cards.tables
    ]
    earlier = Relationship("orders", "batch", "targets", "target", confirmed=False)
    stored = to_plain(replace(cards, tables=tuple(bare), relationships=(earlier,)))
    DataVersion.objects.filter(id=source.current_version_id).update(cards=stored)
    correct(source, description="Mine")
    complete_sources()
    complete_sources()
    source.refresh_from_db()
    assert (source.knowledge_version, orders(source).description, orders(source).thing("order").count) == (2, "Mine", 6)
    assert [link.column for link in current_dictionary(source).relationships] == ["site", "batch"]
    assert load_dictionary(source.current_version_id, 1).table("orders").things == ()


REPLY = {
    "description": "Lines of orders.",
    "columns": {"freight": {"synonyms": ["carriage", "amount"]}, "nosuch": {"description": "x"}},
    "metrics": [{"name": "freight_share", "sql": "SUM(freight) / SUM(amount)"}, {"name": "bad", "sql": "SUM(nosuch)"}],
}


def test_drafts_are_checked_and_saved_only_when_approved(source, tenant_admin, model, client):
    model.will_say(f"Here you are: {json.dumps(REPLY)}")
    client.force_login(tenant_admin.user)
    page = client.post(f"/catalog/{source.id}/meaning/drafts/orders/").content.decode()
    edits = [html.unescape(edit) for edit in re.findall(r'name="edit" value="([^"]*)"', page)]
    assert (len(edits), orders(source).description) == (3, "")
    client.post(f"/catalog/{source.id}/meaning/correct/", {"edit": edits[1:]})
    source.refresh_from_db()
    assert (orders(source).description, orders(source).column("freight").synonyms) == ("", ("carriage",))
    assert [rule.name for rule in current_dictionary(source).rules] == ["freight_share"]


def test_drafting_sends_values_only_where_the_team_allows(source, tenant_admin, model):
    model.will_say(REPLY)
    correct(source, columns={"priority": {"mask": True}})
    draft_for(tenant_admin, source, "orders")
    tenant_admin.tenant = team.change_settings(tenant_admin, send_values_to_model=False)
    draft_for(tenant_admin, source, "orders")
    assert [("Expense" in prompt, "High" in prompt, "2026" in prompt) for prompt in model.prompts] == [
        (True, False, True),
        (False, False, False),
    ]
    model.will_say("I cannot.")
    with pytest.raises(PortalError, match="no drafts"):
        draft_for(tenant_admin, source, "orders")


def test_a_correction_redraws_its_table_in_place(source, tenant_admin, page, log_in):
    log_in(tenant_admin.user)
    page.goto(f"/catalog/{source.id}/meaning/")
    line = page.locator("li", has_text="“discount” is averaged")
    line.get_by_text("Change").click()
    line.get_by_role("button", name="It adds up").click()
    page.locator("li", has_text="“discount” adds up").wait_for()
    page.get_by_text("Saved as knowledge version 1").wait_for()
    assert page.locator("#knowledge-version").inner_text() == "Knowledge version 1"
