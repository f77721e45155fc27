import pytest
from django.db import IntegrityError, connection, transaction
from django.db.models import CharField

from portal.queries import Compiled, Given, insert, per_member
from portal.tenancy.models import AuditEvent, Membership
from portal.tenancy.scope import tenant_scope


def actions():
    return set(AuditEvent.objects.filter(action__startswith="100%").values_list("action", flat=True))


def test_a_compiled_query_reads_afresh_and_only_the_current_tenants_rows(analyst, outsider):
    events = Compiled(AuditEvent.objects.filter(action=Given(CharField())))
    assert events("it's") == []
    insert(AuditEvent(action="it's", details={"n": 1}))
    assert [event.details for event in events("it's")] == [{"n": 1}]
    with tenant_scope(outsider.tenant_id):
        assert events("it's") == []


def test_a_compiled_query_brings_related_rows(analyst, django_assert_num_queries):
    members = Compiled(Membership.objects.select_related("tenant").filter(role=Given(CharField())))
    with django_assert_num_queries(1):
        assert [(member, member.tenant) for member in members("analyst")] == [(analyst, analyst.tenant)]


def test_a_members_query_follows_their_groups(analyst):
    events = per_member(lambda member: AuditEvent.objects.filter(action__in=[*member.groups, "none"]))
    insert(AuditEvent(action="north"))
    assert events(analyst)() == []
    analyst.groups = ["north"]
    assert len(events(analyst)()) == 1


def test_a_held_write_shares_the_fate_of_its_savepoint(tenant):
    with transaction.atomic():
        insert(AuditEvent(action="100% kept"))
    with transaction.atomic():
        insert(AuditEvent(action="100% undone"))
        transaction.set_rollback(True)
    assert actions() == {"100% kept"}


def test_a_held_write_keeps_the_tenant_that_made_it(tenant, outsider):
    with tenant_scope(outsider.tenant_id):
        insert(AuditEvent(action="100% theirs"))
    assert actions() == set()
    with tenant_scope(outsider.tenant_id):
        assert actions() == {"100% theirs"}


@pytest.mark.django_db(transaction=True)
def test_a_held_write_is_committed_or_dropped_with_its_transaction(tenant):
    with transaction.atomic():
        kept = insert(AuditEvent(action="100% kept"))
    with transaction.atomic():
        insert(AuditEvent(action="100% undone"))
        transaction.set_rollback(True)
    with pytest.raises(IntegrityError), transaction.atomic():
        insert(AuditEvent(id=kept.id, action="100% twice"))
    connection.close()
    assert actions() == {"100% kept"}
