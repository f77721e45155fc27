import pytest
from django.db import connection

from portal.catalog.models import DataSource
from portal.launcher.processes import wait_for
from portal.tenancy.models import AuditEvent
from tests.fixtures.databases import PASSWORD, connect_source
from tests.fixtures.fleet import Chat, rows
from tests.fixtures.members import api_client
from tests.fixtures.sources import finish_import

SOURCES = "/api/v1/sources/"


@pytest.fixture
def plant(postgres):
    postgres.run("CREATE TABLE runs AS SELECT 1 AS id, 'a'::text AS site; CREATE TABLE sites (name text)")
    return postgres


def create(member, database, **body):
    return api_client(member).post(SOURCES, {"name": "MES", "url": database.url, "mode": "live"} | body, format="json")


def change(member, source, **body):
    return api_client(member).patch(f"{SOURCES}{source.id}/connection/", body, format="json")


def test_an_extract_is_made_and_refreshed_by_a_worker(celery_worker, tenant_admin, plant):
    client, created = api_client(tenant_admin), create(tenant_admin, plant, mode="extract", tables=["runs"])
    assert (created.status_code, created.json()["status"]) == (202, "importing")
    path = f"{SOURCES}{created.json()['id']}/"

    def counts():
        assert wait_for(lambda: client.get(path).json()["status"] == "ready", 60)
        return {table["name"]: table["row_count"] for table in client.get(path).json()["tables"]}

    assert counts() == {"runs": 1}
    plant.run("INSERT INTO runs VALUES (2, 'b')")
    assert client.post(f"{path}versions/").status_code == 202
    assert counts() == {"runs": 2}


def test_inspecting_lists_tables_and_stores_nothing(tenant_admin, plant):
    found = api_client(tenant_admin).post(f"{SOURCES}inspect/", {"url": plant.url}, format="json").json()
    assert (found["schema"], [table["id"] for table in found["tables"]]) == ("public", ["runs", "sites"])
    assert [column["can_be_watermark"] for column in found["tables"][0]["columns"]] == [True, False]
    assert not DataSource.objects.exists()


def test_only_admins_connect_databases(tenant_admin, analyst, outsider, plant):
    path = f"{SOURCES}{connect_source(tenant_admin, plant, 'live').id}/connection/"
    assert [api_client(member).get(path).status_code for member in (tenant_admin, analyst, outsider)] == [200, 403, 404]
    assert [api_client(member).patch(path).status_code for member in (tenant_admin, analyst, outsider)] == [
        200,
        403,
        404,
    ]
    assert create(analyst, plant).status_code == 403
    assert api_client(analyst).post(f"{SOURCES}inspect/", {"url": plant.url}).status_code == 403


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"mode": "files"}, "mode"),
        ({"url": "nonsense"}, "must start with"),
        ({"url": "trino://ann@db.test/hive", "mode": "extract"}, "live mode"),
        ({"tables": ["runs", "rusn"]}, "rusn"),
        ({"schema": "nowhere"}, "nowhere"),
        ({"watermarks": {"runs": "site"}}, "site"),
        ({"watermarks": {"runs": "id"}, "tables": ["sites"]}, "not among"),
        ({"watermarks": {"runs": "id"}, "mode": "extract"}, "live sources"),
        ({"refresh_minutes": 0}, "refresh_minutes"),
    ],
)
def test_bad_input_names_its_cause_and_leaves_no_source(tenant_admin, plant, body, cause):
    response = create(tenant_admin, plant, **body)
    assert (response.status_code, cause in response.json()["message"]) == (400, True), response.json()
    assert not DataSource.objects.exists()


def test_a_private_host_needs_the_operators_leave(tenant_admin, plant, settings):
    settings.PORTAL_ALLOWED_TARGETS = []
    assert create(tenant_admin, plant).json()["code"] == "private_target"


def test_credentials_are_never_shown_or_stored_in_clear(tenant_admin, plant, caplog):
    created = create(tenant_admin, plant)
    source = DataSource.objects.get()
    finish_import(source)
    shown = [api_client(tenant_admin).get(f"{SOURCES}{source.id}/{tail}") for tail in ("", "connection/", "versions/")]
    with connection.cursor() as cursor:
        cursor.execute("SELECT s::text || encode(url, 'escape') FROM catalog_datasource s")
        seen = [*cursor.fetchone(), caplog.text, str(AuditEvent.objects.values()), *(r.text for r in [created, *shown])]
    assert not [text for text in seen if PASSWORD in text]


def test_a_new_password_reaches_open_sessions(tenant_admin, plant):
    source = connect_source(tenant_admin, plant, "live")
    chat = Chat.start(tenant_admin, source, "builtin")
    plant.run(f"ALTER ROLE {plant.name} PASSWORD 'n/ew #密'")
    assert "refused the login" in chat.sql("SELECT id FROM runs")["message"]
    assert change(tenant_admin, source, refresh_minutes=60).json()["refresh_minutes"] == 60
    assert change(tenant_admin, source, password="mistyped").json()["code"] == "source_login_refused"
    assert change(tenant_admin, source, password="n/ew #密").status_code == 200
    assert rows(chat.sql("SELECT id FROM runs")) == [[1]]
    assert source.versions.count() == 1


def test_a_new_choice_of_tables_starts_a_refresh(tenant_admin, plant):
    source = connect_source(tenant_admin, plant, "live")
    assert change(tenant_admin, source, url="mysql://ann@db.test/mes").json()["code"] == "other_dialect"
    shown = change(tenant_admin, source, tables=["runs"], watermarks={"runs": "id"}).json()
    assert (shown["tables"], shown["watermarks"]) == (["runs"], {"runs": "id"})
    assert [table["name"] for table in finish_import(source).cards["tables"]] == ["runs"]
