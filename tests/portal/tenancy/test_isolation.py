import pytest
from django.apps import apps
from django.db import IntegrityError, ProgrammingError, connection, transaction

from portal.catalog.models import DataSource, DataVersion
from portal.tenancy.audit import audit
from portal.tenancy.models import AuditEvent
from portal.tenancy.scope import tenant_scope

OUR_PACKAGES = ("portal", "knowledge", "sessions_store", "analytics")
EXEMPT = {"tenancy.Tenant", "tenancy.Membership", "tenancy.ApiToken", "tenancy.Invitation"}
PARTITIONED = ["Session", "Turn", "Checkpoint", "Result"]


def fetch(sql, *params):
    with connection.cursor() as cursor:
        cursor.execute(sql, params)
        return cursor.fetchall()


def test_every_tenant_owned_table_and_partition_has_a_forced_policy(db):
    tables = {
        model._meta.db_table
        for model in apps.get_models(include_auto_created=True)
        if model._meta.app_config.name.startswith(OUR_PACKAGES) and model._meta.label not in EXEMPT
    }
    partitions = {name for (name,) in fetch("SELECT relname FROM pg_class WHERE relispartition AND relkind = 'r'")}
    secured = fetch(
        """SELECT relname FROM pg_class JOIN pg_policy ON polrelid = pg_class.oid
           WHERE relrowsecurity AND relforcerowsecurity"""
    )
    assert tables
    assert (tables | partitions) - {name for (name,) in secured} == set()


@pytest.mark.parametrize("name", PARTITIONED)
def test_session_tables_are_hash_partitioned(db, name):
    table = apps.get_model("sessions_store", name)._meta.db_table
    assert fetch("SELECT pg_get_partkeydef(%s::regclass)", table) == [("HASH (tenant_id)",)]


def test_the_application_role_cannot_bypass_policies(db):
    assert fetch("SELECT rolsuper, rolbypassrls FROM pg_roles WHERE rolname = current_user") == [(False, False)]


def test_rows_are_seen_only_in_their_tenants_scope(tenant, outsider):
    audit(None, "something")
    for other in (outsider.tenant_id, None):
        with tenant_scope(other):
            assert AuditEvent.objects.count() == 0
    assert AuditEvent.objects.count() == 1


def test_a_row_cannot_be_written_for_another_tenant(tenant, outsider):
    with pytest.raises(ProgrammingError, match="row-level security"), transaction.atomic():
        AuditEvent.objects.create(tenant_id=outsider.tenant_id, action="forged")
    assert AuditEvent.objects.count() == 0


def test_a_row_cannot_refer_to_another_tenants(tenant_admin, outsider):
    source = DataSource.objects.create(name="ours", owner=tenant_admin)
    with tenant_scope(outsider.tenant_id):
        DataVersion.objects.create(source_id=source.id, number=1)
        with pytest.raises(IntegrityError), transaction.atomic():
            connection.check_constraints()
        DataVersion.objects.all().delete()
