from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from analytics.curation.checks import problems_of
from analytics.curation.grants import save_grant
from analytics.curation.teaching import export_file, import_file
from knowledge.dictionary import Relationship
from knowledge.versions import current_dictionary, load_dictionary, rule_history
from portal.catalog.models import DataSource
from portal.errors import PortalError
from portal.tenancy.scope import tenant_scope
from tests.fixtures.knowledge import CLINIC, CLINIC_KNOWLEDGE, VISITS_TO_PATIENTS, teach
from tests.fixtures.sources import make_source, make_version


def condition(name, sql, **more):
    return {"name": name, "kind": "condition", "table": "visits", "sql": sql} | more


def test_a_change_makes_a_version_and_leaves_the_old_one_alone(clinic):
    learned = teach(
        clinic, rules=[{"name": "Long_Wait", "sql": "wait_minutes > 20"}, {"name": "takings", "remove": True}]
    )
    assert (learned.version, set(learned.rules)) == (2, {"long_wait", "takings"})
    assert "text did not" in learned.warnings[0]
    load_dictionary.cache_clear()
    old, new = (load_dictionary(clinic.current_version_id, number) for number in (1, 2))
    assert [rule.sql for rule in old.rules] == ["wait_minutes > 30", "SUM(fee)"]
    assert [(rule.sql, rule.text) for rule in new.rules] == [("wait_minutes > 20", old.rules[0].text)]
    assert [(each.since, each.until) for each in rule_history(clinic, "long_wait")] == [(2, None), (1, 2)]


def test_teaching_the_same_again_makes_no_version(clinic):
    assert import_file(None, clinic, CLINIC_KNOWLEDGE).version == 1
    assert [teach(clinic, rules=[{"text": "A note with no name."}]).version for _ in range(2)] == [2, 2]


def test_cards_merge_by_name_and_outlive_their_data(clinic):
    teach(clinic, tables={"VISITS": {"columns": {"Diagnosis": {"values": {"COLD": "感冒"}}}}})
    make_version(clinic, {"visits.csv": "fee,diagnosis\n1,flu\n2,cold\n"})
    visits = current_dictionary(clinic).table("visits")
    assert (visits.synonyms, visits.row_count) == (("appointment", "就诊"), 2)
    assert visits.column("diagnosis").labels == {"flu": ("influenza", "流感"), "cold": ("感冒",)}
    assert [problem.rule for problem in problems_of(clinic)] == ["long_wait"]

    make_version(clinic, {"visits.csv": CLINIC["visits.csv"]})
    assert "waiting time" in current_dictionary(clinic).table("visits").column("wait_minutes").synonyms
    assert problems_of(clinic) == ()


def test_suggested_relationships_are_confirmed_or_rejected(clinic):
    link = ("visits", "patient_id", "patients", "patient_id")
    assert current_dictionary(clinic).relationships == (Relationship(*link, confirmed=False),)
    teach(clinic, relationships=[VISITS_TO_PATIENTS])
    assert current_dictionary(clinic).relationships == (Relationship(*link),)
    teach(clinic, relationships=[VISITS_TO_PATIENTS | {"remove": True}])
    assert current_dictionary(clinic).relationships == ()


def test_everyday_names_have_default_synonyms_until_the_word_is_taken(clinic):
    assert current_dictionary(clinic).table("patients").column("city").synonyms == ("城市",)
    teach(clinic, tables={"rooms": {"synonyms": "城市"}})
    assert current_dictionary(clinic).table("patients").column("city").synonyms == ()


def test_an_export_teaches_another_source_the_same(clinic, tenant_admin):
    teach(
        clinic,
        tables={"patients": {"name_column": "", "columns": {"phone": {"mask": True}, "city": {"synonyms": []}}}},
        relationships=[VISITS_TO_PATIENTS],
        rules=[
            condition("flu", "fee > 1", stored_as={"column": "diagnosis", "value": "flu"}),
            condition("rare", "diagnosis = 'rare'", kind="aggregate_only", protects=["patient_id"]),
            {"name": "no", "kind": "example", "text": "How many rooms?", "sql": "SELECT COUNT(*) FROM rooms"},
        ],
    )
    copy = make_source(tenant_admin, CLINIC)
    import_file(None, copy, export_file(clinic))
    for part in ("tables", "relationships", "rules"):
        assert getattr(current_dictionary(copy), part) == getattr(current_dictionary(clinic), part)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"tables": {"visit": {}}}, "Did you mean “visits”"),
        ({"tables": {"patients": {"columns": {"fone": {"mask": True}}}}}, "Did you mean “phone”"),
        ({"tables": {"visits": {"time_column": "fee"}}}, "not dates or times"),
        ({"relationships": [{"from": "visits", "to": "rooms.room_id"}]}, "table.column"),
        ({"relationships": [{"from": "visits.room", "to": "rooms.room_id"}]}, "no column “room”"),
        ({"rules": [condition("bad", "no_such > 1")]}, "Rule bad: .*no_such"),
        ({"rules": [condition("bad", "SUM(fee) > 1")]}, "Rule bad: "),
        ({"rules": [condition("bad", "fee", kind="metric")]}, "aggregate"),
        ({"rules": [condition("bad", "fee > 1", kind="aggregate_only")]}, "needs “protects”"),
        ({"rules": [condition("bad", "fee > 1", protects=["fee"])]}, "takes no “protects”"),
        ({"rules": [condition("bad", "SUM(diagnosis)", kind="metric")]}, "Rule bad: .*VARCHAR"),
        ({"rules": [condition("bad", "diagnosis > 5")]}, "Rule bad: .*VARCHAR"),
        ({"rules": [condition("bad", "seen_on > '2026-13-45' -- typo")]}, "Rule bad: .*2026-13-45"),
        ({"rules": [{"kind": "example", "text": "By fee", "sql": "SELECT fee, count(*) FROM visits"}]}, "GROUP BY"),
        ({"rules": [{"name": "bad", "sql": "SUM(fee)"}]}, "Give its kind"),
        ({"rules": [{"kind": "example", "text": "Tidy up", "sql": "DELETE FROM visits"}]}, "Rule example_"),
        ({"rules": [condition("twice", "fee > 1"), condition("Twice", "fee > 2")]}, "more than once"),
    ],
)
def test_a_fault_is_named_and_nothing_is_saved(clinic, change, cause):
    with pytest.raises(PortalError, match=cause):
        teach(clinic, **{"tables": {"rooms": {"description": "Fine."}}} | change)
    clinic.refresh_from_db()
    assert clinic.knowledge_version == 1


@pytest.mark.parametrize(
    ("first", "second", "overlap"),
    [
        ("fee > 1.2 * visit_id AND fee <= 1.5 * visit_id", "fee > 1.5 * visit_id", False),
        ("fee > 1.2 * visit_id AND fee <= 1.5 * visit_id", "fee > 1.35 * visit_id", True),
        ("fee / visit_id BETWEEN 1.2 AND 1.5", "visit_id * 1.35 < fee", True),
        ("fee / visit_id BETWEEN 1.2 AND 1.5", "visit_id * 1.6 < fee", False),
        ("fee < 10", "10 <= fee", False),
        ("fee <= 10", "10 <= fee", True),
        ("fee > 0", "fee < 0", False),
        ("fee > 10", "visit_id > 10", False),
        ("fee > 10 AND diagnosis = 'flu'", "fee > 20 AND diagnosis = 'cold'", False),
    ],
)
def test_overlapping_thresholds_warn(clinic, first, second, overlap):
    teach(clinic, rules=[condition("first", first)])
    warnings = teach(clinic, rules=[condition("second", second)]).warnings
    assert warnings == (("The thresholds of first and second overlap: a row can meet both.",) if overlap else ())


@pytest.mark.parametrize(
    ("change", "warning"),
    [
        ({"rules": [condition("dear", "fee > 9", synonyms=["long waits"])]}, "several definitions"),
        ({"tables": {"visits": {"columns": {"diagnosis": {"values": {"colds": "感冒"}}}}}}, "Did you mean “cold”"),
        ({"relationships": [{"from": "patients.patient_id", "to": "visits.patient_id"}]}, "swapped"),
    ],
)
def test_likely_mistakes_warn(clinic, change, warning):
    (found,) = teach(clinic, **change).warnings
    assert warning in found


def test_changes_at_the_same_moment_are_all_kept(transactional_db, clinic):
    def add_note(number):
        with tenant_scope(clinic.tenant_id):
            learned = teach(DataSource.objects.get(id=clinic.id), rules=[{"text": f"Note {number}."}])
        connection.close()
        return learned.version

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(add_note, range(4))) == [2, 3, 4, 5]
    clinic.refresh_from_db()
    assert len(current_dictionary(clinic).rules) == 6


def test_a_relationship_between_text_and_numbers_warns(clinic):
    (warning,) = teach(clinic, relationships=[{"from": "visits.fee", "to": "patients.name"}]).warnings
    assert "visits.fee holds BIGINT" in warning


def test_a_row_filter_that_cannot_run_is_not_saved(clinic, analyst):
    with pytest.raises(PortalError, match="cheap"):
        save_grant(None, clinic, analyst, row_filters=[{"table": "visits", "sql": "fee < 'cheap'"}])
    assert not clinic.grants.exists()
