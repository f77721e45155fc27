import pytest
from django.urls import reverse

from analytics.curation.checks import problems_of
from analytics.curation.grants import save_grant
from knowledge.permissions import dictionary_for
from knowledge.versions import current_dictionary
from portal.errors import PortalError
from tests.fixtures.databases import connect_source
from tests.fixtures.fleet import Chat, rows
from tests.fixtures.knowledge import CLINIC, VISITS_TO_PATIENTS, teach
from tests.fixtures.sources import make_version

FIELDS = {
    "net": {"sql": "fee - 5"},
    "per_minute": {"sql": "net / wait_minutes"},
    "band": {"sql": "CASE WHEN net > 30 THEN 'high' ELSE 'low' END"},
}


def compute(source, table="visits", **fields):
    return teach(source, tables={table: {"columns": fields}})


@pytest.fixture
def clinic(clinic):
    compute(clinic, **FIELDS)
    compute(clinic, "patients", contact={"sql": "name || ' ' || phone"})
    teach(clinic, relationships=[VISITS_TO_PATIENTS])
    return clinic


def test_a_field_is_totalled_grouped_filtered_and_locked_like_a_column(clinic, analyst):
    visits = current_dictionary(clinic).table("visits")
    assert [(visits.column(name).type, visits.role_of(name)) for name in FIELDS] == [
        ("BIGINT", "amount"),
        ("DOUBLE", "rate"),
        ("VARCHAR", "category"),
    ]
    chat = Chat.start(analyst, clinic, "builtin")
    assert sorted(rows(chat.ask("Total net by band"))) == [["high", 80], ["low", 40]]
    assert rows(chat.sql("SELECT * FROM visits WHERE visit_id = 1"))[0][-3:] == [15, 1.5, "low"]
    chat.lock("patients", "contact LIKE 'Ann%'")
    chat.lock("visits", "net > 20")
    assert rows(chat.sql("SELECT sum(fee) FROM visits")) == [[30]]


def test_policies_on_the_columns_beneath_hold(clinic, analyst):
    chat = Chat.start(analyst, clinic, "builtin")
    earlier = chat.sql("SELECT contact FROM patients ORDER BY patient_id")
    assert rows(earlier)[0] == ["Ann 555-01"]
    teach(clinic, tables={"patients": {"columns": {"phone": {"mask": True}}}})
    assert dictionary_for(analyst, clinic).table("patients").column("contact").masked
    assert rows(chat.sql("SELECT contact FROM patients")) == [["***"]] * 3
    assert "555" not in str(chat.turns())

    secret = {"name": "rare", "kind": "aggregate_only", "table": "visits", "sql": "diagnosis = 'rare'"}
    teach(clinic, rules=[secret | {"protects": ["patient_id"]}])
    compute(clinic, is_ann={"sql": "CASE WHEN patient_id = 1 THEN 1 END"})
    chat = Chat.start(analyst, clinic, "builtin")
    assert rows(chat.sql("SELECT sum(net) FROM visits")) == [[120]]
    assert rows(chat.sql("SELECT count(is_ann) FROM visits")) == [[1]]

    save_grant(None, clinic, analyst, row_filters=[{"table": "patients", "sql": "city = 'Lima'"}])
    assert rows(chat.sql("SELECT sum(net) FROM visits")) == [[45]]
    with pytest.raises(PortalError, match="cannot test the computed field net"):
        save_grant(None, clinic, analyst, row_filters=[{"table": "visits", "sql": "net > 1"}])
    with pytest.raises(PortalError, match="cannot test the computed field net"):
        teach(clinic, rules=[{"name": "rare", "sql": "net > 1"}])


def test_a_field_that_cannot_work_names_its_fault(clinic):
    faults = {
        "no column “fees”": {"x": {"sql": "fees * 2"}},
        "one value for a row": {"x": {"sql": "sum(fee)"}},
        "from that row alone": {"x": {"sql": "(SELECT 1)"}},
        "clock": {"x": {"sql": "current_date - seen_on"}},
        "made of itself": {"net": {"sql": "per_minute * 2"}},
        "already has a column": {"fee": {"sql": "wait_minutes * 2"}},
        "Computed field visits.x": {"x": {"sql": "diagnosis * 2"}},
        "no column “net”": {"net": {"sql": ""}},
        "Mask the columns": {"net": {"mask": True}},
    }
    for cause, fields in faults.items():
        with pytest.raises(PortalError, match=cause):
            compute(clinic, **fields)


def test_a_field_that_new_data_breaks_is_listed_and_can_be_removed(clinic, analyst):
    make_version(clinic, {"patients.csv": CLINIC["patients.csv"].replace("phone", "tel")}, action="replace")
    assert [problem.field.column for problem in problems_of(clinic)] == ["contact"]
    assert rows(Chat.start(analyst, clinic, "builtin").sql("SELECT count(*) FROM patients")) == [[3]]
    compute(clinic, "patients", contact={"sql": ""})
    assert problems_of(clinic) == ()


def test_a_field_is_added_on_the_page(clinic, tenant_admin, client):
    client.force_login(tenant_admin.user)
    address = reverse("knowledge:edit_card", args=[clinic.id, "visits"]) + "?field="
    assert "no column “fees”" in client.post(address, {"name": "twice", "sql": "fees * 2"}).text
    assert "= fee * 2" in client.post(address, {"name": "twice", "sql": "fee * 2"}, follow=True).text


def test_a_field_means_the_same_on_a_live_source(tenant_admin, database):
    database.run("CREATE TABLE t (id int, a int, b int); INSERT INTO t VALUES (1, 7, 2), (2, 1, 0), (3, 1, 4)")
    source = connect_source(tenant_admin, database, "live")
    compute(source, "t", Share={"sql": "a / b"})
    chat = Chat.start(tenant_admin, source, "builtin")
    assert rows(chat.sql("SELECT share FROM t ORDER BY id")) == [[3.5], [None], [0.25]]
    chat.lock("t", "share > 1")
    assert rows(chat.sql("SELECT id FROM t")) == [[1]]
