import json

import pytest

from knowledge.models import RuleRevision
from knowledge.versions import current_dictionary

RULES = "/admin/knowledge/rulerevision/"
GRANTS = "/admin/catalog/sourcegrant/"


@pytest.fixture
def admin(client, tenant_admin):
    client.force_login(tenant_admin.user)
    return client


def test_a_rule_is_checked_saved_changed_and_removed_with_its_history(admin, clinic):
    rule = {"source": clinic.id, "name": "dear", "kind": "condition", "table": "visits"}
    assert "price" in admin.post(f"{RULES}add/", rule | {"sql": "price > 1"}).context["errors"].as_text()
    taken = admin.post(f"{RULES}add/", rule | {"name": "takings", "sql": "fee > 1"})
    assert "already a rule" in taken.context["errors"].as_text()

    added = admin.post(f"{RULES}add/", rule | {"sql": "fee > 30", "_continue": "1"})
    assert "fee &gt; 30" in admin.get(added.url).text
    changed = admin.post(added.url, rule | {"sql": "wait_minutes > 60"}, follow=True)
    assert "overlap" in changed.text

    current = RuleRevision.objects.get(name="dear", until=None)
    history = admin.get(f"{RULES}{current.id}/history/").text
    assert history.index("wait_minutes &gt; 60") < history.index("fee &gt; 30")
    admin.post(f"{RULES}{current.id}/delete/", {"post": "yes"})
    clinic.refresh_from_db()
    assert (clinic.knowledge_version, current_dictionary(clinic).rule("dear")) == (4, None)


def test_a_question_is_tried(admin, clinic):
    page = admin.post(f"{RULES}try/", {"source": clinic.id, "question": "排队时间和诊费"}).text
    assert "visits.wait_minutes" in page
    assert "SUM(fee)" in page


def test_another_tenant_and_an_analyst_see_nothing(client, clinic, outsider, analyst):
    revision = RuleRevision.objects.get(name="takings")
    for member in (outsider, analyst):
        client.force_login(member.user)
        assert client.get(f"{RULES}{revision.id}/history/").status_code in (302, 404)
        assert "SUM(fee)" not in client.post(f"{RULES}try/", {"source": clinic.id, "question": "takings"}).text


def test_a_grant_is_checked_and_lists_open_tables(admin, clinic):
    def filters(sql):
        return {"row_filters": json.dumps([{"table": "rooms", "sql": sql}])}

    grant = {"source": clinic.id, "group": "nurses"}
    assert "level" in admin.post(f"{GRANTS}add/", grant | filters("level = 1")).context["errors"].as_text()
    assert "stay open in full" in admin.post(f"{GRANTS}add/", grant | filters("floor = 1"), follow=True).text
    admin.post(f"{GRANTS}{clinic.grants.get().id}/change/", filters("floor = 3"))
    assert clinic.grants.get().row_filters[0]["sql"] == "floor = 3"
