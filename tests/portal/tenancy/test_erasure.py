import psycopg
import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from portal.connections import broker
from portal.tenancy.members import add_member
from portal.tenancy.models import Tenant
from portal.tenancy.tables import all_tables
from tests.fixtures.members import api_client


def traces(tenant, superuser_url, settings):
    with psycopg.connect(superuser_url) as database:
        tables = {
            table.name
            for table in all_tables()
            if database.execute(f"SELECT FROM {table.name} t WHERE t::text LIKE %s", [f"%{tenant.id}%"]).rowcount
        }
    return tables, list(settings.DATA_DIR.glob(f"{tenant.id}/*")), broker().keys(f"*{tenant.id}*")


def analyse(member):
    api, file = api_client(member), SimpleUploadedFile("t.csv", b"n\n1\n")
    source = api.post("/api/v1/sources/", {"name": "lines", "files": [file]}).json()["id"]
    session = api.post("/api/v1/sessions/", {"source": source}, format="json").json()["id"]
    turn = api.post(f"/api/v1/sessions/{session}/turns/", {"sql": "SELECT n FROM t"}, format="json")
    assert turn.json()["status"] == "answered"


def test_nothing_of_a_deleted_tenant_remains_and_all_of_another_does(
    transactional_db, inline_tasks, tenant, tenant_admin, analyst, outsider, postgres_superuser_url, settings
):
    add_member(outsider.tenant, analyst.user, "viewer")
    for member in (tenant_admin, outsider):
        analyse(member)
    assert all(traces(tenant, postgres_superuser_url, settings))
    others = traces(outsider.tenant, postgres_superuser_url, settings)

    call_command("deletetenant", tenant.slug, "--yes")

    assert traces(tenant, postgres_superuser_url, settings) == (set(), [], [])
    assert traces(outsider.tenant, postgres_superuser_url, settings) == others
    assert set(User.objects.all()) == {analyst.user, outsider.user}


def test_deleting_needs_a_confirmation(tenant):
    with pytest.raises(CommandError, match="Nothing was deleted"):
        call_command("deletetenant", tenant.slug)
    assert Tenant.objects.filter(id=tenant.id).exists()
