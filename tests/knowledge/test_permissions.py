import pytest

from analytics.curation.checks import problems_of
from analytics.curation.grants import delete_grant, save_grant
from knowledge.dictionary import Condition
from knowledge.permissions import dictionary_for, policy_for
from knowledge.policy import Policy
from knowledge.versions import current_dictionary
from knowledge.visibility import visible_dictionary
from knowledge.warmup import note_topics, profile
from portal.catalog.models import SourceGrant
from portal.errors import Forbidden
from tests.fixtures.knowledge import VISITS_TO_PATIENTS, teach
from tests.fixtures.sources import make_version

OSLO = {"table": "patients", "sql": "city = 'Oslo'"}
LIMA = {"table": "patients", "sql": "city = 'Lima'"}
CHEAP = {"table": "visits", "sql": "fee < 35"}
RARE = {
    "name": "rare",
    "kind": "aggregate_only",
    "table": "visits",
    "sql": "diagnosis = 'rare'",
    "protects": "patient_id",
}


def mask(source, column, on=True):
    teach(source, tables={"patients": {"columns": {column: {"mask": on}}}})


def masked(member, source, dictionary=None):
    return {each.column for each in policy_for(member, source, dictionary).masks}


def test_a_mask_reaches_pinned_cards_and_lifts_from_them(clinic, tenant_admin):
    before = current_dictionary(clinic)
    mask(clinic, "PHONE")
    during = current_dictionary(clinic)
    phone = visible_dictionary(before, policy_for(tenant_admin, clinic, before)).table("patients").column("phone")
    assert (phone.masked, phone.values, phone.distinct_count) == (True, (), None)
    mask(clinic, "phone", False)
    assert not visible_dictionary(during, policy_for(tenant_admin, clinic)).table("patients").column("phone").masked


def test_a_masked_key_is_masked_where_it_is_referred_to(clinic, analyst):
    mask(clinic, "patient_id")
    assert [each.table for each in policy_for(analyst, clinic).masks] == ["patients", "visits"]
    assert dictionary_for(analyst, clinic).table("visits").column("patient_id").maximum is None
    teach(clinic, relationships=[VISITS_TO_PATIENTS | {"remove": True}])
    assert [each.table for each in policy_for(analyst, clinic).masks] == ["patients"]


def test_a_renamed_masked_column_stays_masked_until_someone_decides(clinic, analyst):
    mask(clinic, "phone")
    old = current_dictionary(clinic)
    make_version(clinic, {"patients.csv": "patient_id,name,mobile,city,age\n1,Ann,555-01,Oslo,40\n"})
    assert masked(analyst, clinic) == {"mobile", "age"}
    assert [problem.mask.column for problem in problems_of(clinic)] == ["mobile", "age"]
    mask(clinic, "phone")  # As when the old knowledge file is imported again.
    assert masked(analyst, clinic) == {"mobile", "age"}

    mask(clinic, "mobile")
    mask(clinic, "age", False)
    assert masked(analyst, clinic) == {"mobile"}
    assert masked(analyst, clinic, old) == {"phone"}
    assert problems_of(clinic) == ()


def test_a_broken_aggregate_only_rule_masks_its_table(clinic, analyst):
    teach(clinic, rules=[RARE])
    assert [rule.name for rule in policy_for(analyst, clinic).aggregate_only] == ["rare"]
    make_version(clinic, {"visits.csv": "patient_id,wait_minutes,fee,finding\n1,2,3,rare\n"})
    assert masked(analyst, clinic) == {"patient_id", "wait_minutes", "fee", "finding"}
    assert [problem.rule for problem in problems_of(clinic)] == ["rare"]


def test_row_filters_hide_what_cards_measured_in_the_tables_that_they_reach(clinic, analyst, tenant_admin):
    teach(
        clinic,
        relationships=[VISITS_TO_PATIENTS],
        tables={"patients": {"columns": {"city": {"values": {"Lima": "利马"}}}}},
    )
    save_grant(None, clinic, analyst, row_filters=[OSLO])
    seen = dictionary_for(analyst, clinic)
    assert [seen.table(name).row_count for name in ("patients", "visits", "rooms")] == [None, None, 2]
    assert "Lima" not in repr(seen)
    assert seen.table("visits").column("fee").maximum is None
    assert "2025" not in profile(seen, clinic)
    assert dictionary_for(analyst, clinic) is seen
    assert dictionary_for(tenant_admin, clinic) is current_dictionary(clinic)


def test_a_filter_on_a_foreign_key_hides_its_parent_too(clinic, analyst):
    teach(clinic, relationships=[VISITS_TO_PATIENTS])
    save_grant(None, clinic, analyst, row_filters=[{"table": "visits", "sql": "patient_id = 1"}])
    assert dictionary_for(analyst, clinic).table("patients").column("name").values == ()


@pytest.mark.parametrize(
    ("groups", "own", "expected"),
    [
        ({"a": [OSLO], "b": [LIMA]}, None, ["(city = 'Oslo') OR (city = 'Lima')"]),
        ({"a": [OSLO], "b": []}, None, ["city = 'Oslo'"]),
        ({"a": [OSLO], "b": [CHEAP]}, None, ["city = 'Oslo'", "fee < 35"]),
        ({"a": [OSLO], "elsewhere": [LIMA]}, None, ["city = 'Oslo'"]),
        ({"a": [OSLO]}, [LIMA], ["city = 'Lima'"]),
        ({"a": [OSLO]}, [], []),
    ],
)
def test_several_grants(clinic, analyst, groups, own, expected):
    analyst.groups = ["a", "b"]
    for group, filters in groups.items():
        save_grant(None, clinic, group=group, row_filters=filters)
    if own is not None:
        save_grant(None, clinic, analyst, row_filters=own)
    assert [each.sql for each in policy_for(analyst, clinic).row_filters] == expected


def test_removing_a_relationship_does_not_open_a_table(clinic, analyst):
    teach(clinic, relationships=[VISITS_TO_PATIENTS])
    save_grant(None, clinic, analyst, row_filters=[OSLO])
    teach(clinic, relationships=[VISITS_TO_PATIENTS | {"remove": True}])
    policy = policy_for(analyst, clinic)
    assert policy.row_filters == (Condition("patients", "city = 'Oslo'"),)
    assert [link.table for link in policy.relationships] == ["visits"]


def test_a_filter_on_a_table_that_has_gone_closes_the_source(clinic, analyst):
    SourceGrant.objects.create(source=clinic, member=analyst, row_filters=[OSLO | {"table": "people"}])
    with pytest.raises(Forbidden, match="row filter"):
        policy_for(analyst, clinic)


def test_losing_a_grant_closes_a_restricted_source(clinic, analyst):
    clinic.restricted = True
    grant = save_grant(None, clinic, analyst)
    assert policy_for(analyst, clinic) == Policy()
    delete_grant(None, grant)
    with pytest.raises(Forbidden):
        policy_for(analyst, clinic)


def test_a_turn_pays_one_query_for_its_policy(clinic, analyst, django_assert_num_queries):
    dictionary_for(analyst, clinic)
    with django_assert_num_queries(1):
        dictionary_for(analyst, clinic)


def test_the_warm_up_names_the_data_and_frequent_topics(clinic):
    note_topics(clinic, ["rooms", "visits"], ["a private definition"])
    note_topics(clinic, ["visits"], ["long_wait"])
    note_topics(clinic, ["visits"], ["long_wait"])
    assert profile(current_dictionary(clinic), clinic).splitlines() == [
        "Clinic has 3 tables: visits (4 rows, 2025-01-03 to 2025-03-01); patients (3 rows); rooms (2 rows)",
        "Your team often asks about: visits, long wait, rooms",
    ]
