"""Each test opens a form, lets someone else save, and then sends the form as a browser would."""

from html.parser import HTMLParser

import pytest

from analytics.curation import teaching
from analytics.curation.grants import save_grant
from knowledge.models import RuleRevision
from knowledge.versions import current_dictionary
from portal.tenancy import team
from tests.fixtures.knowledge import teach

OSLO, LIMA = ({"table": "patients", "sql": f"city = '{city}'"} for city in ("Oslo", "Lima"))


class Tab(HTMLParser):
    """The form on a page that has a field of this name."""

    def __init__(self, client, address, field, html=None):
        super().__init__()
        self.client, self.address, self.field, self.forms, self.open = client, address, field, [], None
        self.html = html or client.get(address).text
        self.feed(self.html)
        self.action, self.values = next(form for form in self.forms if field in form[1])

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self.forms.append((given.get("action") or self.address, {}))
        elif tag == "input" and "name" in given and "disabled" not in given and self.forms:
            if given.get("type") != "checkbox" or "checked" in given:
                self.forms[-1][1][given["name"]] = given.get("value") or ("on" if "checked" in given else "")
        elif tag in ("select", "textarea"):
            self.open = (tag, given.get("name"))
        elif tag == "option" and "selected" in given:
            self.forms[-1][1][self.open[1]] = given["value"]

    def handle_data(self, text):
        if self.open and self.open[0] == "textarea":
            self.forms[-1][1][self.open[1]] = text.removeprefix("\n").replace("\n", "\r\n")

    def handle_endtag(self, tag):
        self.open = None if tag in ("select", "textarea") else self.open

    def save(self, **typed):
        """None once it is saved, or else the form as it comes back."""
        response = self.client.post(self.action, self.values | typed)
        return None if response.status_code == 302 else Tab(self.client, self.action, self.field, response.text)


@pytest.fixture
def tab(client, tenant_admin):
    client.force_login(tenant_admin.user)
    return lambda address, field: Tab(client, address, field)


def today(source):
    source.refresh_from_db()
    return current_dictionary(source)


def test_an_older_card_form_keeps_a_mask_and_labels_set_since(tab, clinic):
    older = tab(f"/catalog/{clinic.id}/edit/visits/?column=diagnosis", "description")
    teach(clinic, tables={"visits": {"columns": {"diagnosis": {"mask": True, "values": {"cold": "感冒"}}}}})
    assert older.save(description="What was found") is None
    column = today(clinic).table("visits").column("diagnosis")
    assert (column.description, column.masked, set(column.labels)) == ("What was found", True, {"flu", "cold"})
    assert tab(older.address, "description").save(mask="") is None
    assert not today(clinic).table("visits").column("diagnosis").masked


@pytest.fixture(params=["page", "admin"])
def rule_tab(request, tab, clinic):
    revision = RuleRevision.objects.get(name="long_wait")
    admin = f"/admin/knowledge/rulerevision/{revision.id}/change/"
    return tab(admin if request.param == "admin" else f"/catalog/{clinic.id}/rules/long_wait/", "sql")


def test_two_changes_to_one_rule_are_shown_and_neither_is_lost(rule_tab, clinic):
    teach(clinic, rules=[{"name": "long_wait", "sql": "wait_minutes > 45", "synonyms": ["slow"]}])
    again = rule_tab.save(sql="wait_minutes > 20")
    assert ("wait_minutes &gt; 45" in again.html, again.values["sql"]) == (True, "wait_minutes > 20")
    assert today(clinic).rule("long_wait").sql == "wait_minutes > 45"
    assert again.save() is None
    rule = today(clinic).rule("long_wait")
    assert (rule.sql, rule.synonyms) == ("wait_minutes > 20", ("slow",))


def test_an_older_tab_does_not_bring_a_removed_rule_back(rule_tab, clinic):
    teaching.remove_rule(None, clinic, "long_wait")
    again = rule_tab.save(sql="wait_minutes > 20")
    assert ("Someone removed" in again.html, again.values["sql"]) == (True, "wait_minutes > 20")
    assert today(clinic).rule("long_wait") is None


def test_a_new_grant_never_replaces_one(tab, clinic):
    page, admin = tab(f"/catalog/{clinic.id}/access/", "group"), tab("/admin/catalog/sourcegrant/add/", "group")
    grant = save_grant(None, clinic, group="north", row_filters=[OSLO])
    assert "already has a grant" in page.save(group="north").html
    assert "already has a grant" in admin.save(source=clinic.id, group="north").html
    grant.refresh_from_db()
    assert len(grant.row_filters) == 1
    assert page.save(group="south") is None


def test_an_older_grant_form_does_not_lift_a_filter(tab, clinic):
    grant = save_grant(None, clinic, group="north", row_filters=[OSLO])
    older = tab(f"/catalog/{clinic.id}/access/{grant.id}/", "form-0-sql")
    save_grant(None, clinic, group="north", row_filters=[OSLO, {"table": "visits", "sql": "fee < 35"}])
    again = older.save(**{"form-0-sql": LIMA["sql"]})
    assert ("fee &lt; 35" in again.html, again.values["form-0-sql"]) == (True, LIMA["sql"])
    grant.refresh_from_db()
    assert len(grant.row_filters) == 2
    assert again.save() is None


@pytest.mark.parametrize("address", ["/sources/{}/settings/", "/admin/catalog/datasource/{}/change/"])
def test_renaming_a_source_does_not_open_it(tab, clinic, address):
    older = tab(address.format(clinic.id), "name")
    clinic.restricted = True
    clinic.save()
    assert older.save(name="Surgery") is None
    clinic.refresh_from_db()
    assert (clinic.name, clinic.restricted) == ("Surgery", True)


def test_older_team_forms_keep_a_role_and_a_limit(tab, tenant_admin, analyst):
    members, limits = tab("/team/", "groups"), tab("/team/usage/", "monthly_token_cap")
    members.action, members.values = next(form for form in members.forms if form[0].endswith(f"{analyst.id}/"))
    team.change_member(tenant_admin, analyst, role="viewer")
    team.change_settings(tenant_admin, send_values_to_model=False)
    assert (members.save(groups="north"), limits.save(monthly_token_cap=9)) == (None, None)
    analyst.refresh_from_db()
    analyst.tenant.refresh_from_db()
    assert (analyst.role, analyst.groups) == ("viewer", ["north"])
    assert (analyst.tenant.send_values_to_model, analyst.tenant.monthly_token_cap) == (False, 9)
    assert members.save(groups="south").values["groups"] == "south"
