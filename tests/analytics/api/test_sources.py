import json
import time

import pytest
from django.utils import timezone

from analytics.curation.teaching import import_file
from analytics.sources import limits
from knowledge.versions import current_dictionary
from portal.catalog.models import DataSource, SourceGrant
from portal.tenancy.models import AuditEvent
from sessions_store.models import Session
from tests.fixtures.members import api_client, new_member, new_tenant
from tests.fixtures.sources import finish_import, make_source, make_version, stored_rows, uploads

SOURCES = "/api/v1/sources/"
SALES = {"sales.csv": "id,amount\n1,2.5\n2,4\n"}
AMBIGUOUS = {"t.csv": "shipped,n\n03/04/2026,1\n05/06/2026,2\n"}


def upload(client, files, url=SOURCES, **options):
    return client.post(url, {"name": "Sales", "files": uploads(files), "options": json.dumps(options)})


def settled(client, response):
    assert (response.status_code, response.json()["status"]) == (202, "importing"), response.json()
    finish_import(DataSource.objects.get(id=response.json()["id"]))
    return client.get(f"{SOURCES}{response.json()['id']}/").json()


def test_a_worker_imports_an_upload(celery_worker):
    client = api_client(new_member(new_tenant(), "admin"))
    source = upload(client, SALES).json()
    for _ in range(600):
        if (source := client.get(f"{SOURCES}{source['id']}/").json())["status"] != "importing":
            break
        time.sleep(0.05)
    assert (source["status"], source["error"], source["version"]) == ("ready", None, 1)
    columns = [{"name": "id", "type": "BIGINT"}, {"name": "amount", "type": "DECIMAL(18,2)"}]
    assert source["tables"] == [{"name": "sales", "row_count": 2, "columns": columns}]


def test_a_question_is_settled_with_one_of_its_choices(tenant_admin):
    client = api_client(tenant_admin)
    source = settled(client, upload(client, AMBIGUOUS))
    (question,) = source["questions"]
    assert (source["status"], source["version"], question["column"]) == ("failed", None, "shipped")
    url = f"{SOURCES}{source['id']}/"
    source = settled(client, client.post(f"{url}reimport/", {"options": question["choices"][0]["options"]}, "json"))
    assert (source["status"], source["questions"]) == ("ready", [])
    assert client.get(f"{url}preview/?table=t").json() == {"rows": [["2026-04-03", 1], ["2026-06-05", 2]]}
    assert [version["status"] for version in client.get(f"{url}versions/").json()["results"]] == ["ready", "failed"]


def test_a_failed_import_leaves_the_last_version_in_use(tenant_admin):
    client, source = api_client(tenant_admin), make_source(tenant_admin, SALES)
    shown = settled(client, upload(client, {"sales.xlsx": "not a workbook"}, f"{SOURCES}{source.id}/versions/"))
    assert (shown["status"], shown["version"], len(shown["tables"])) == ("failed", 1, 1)
    assert "sales.xlsx" in shown["error"]
    source.refresh_from_db()
    assert stored_rows(source.current_version, "sales") == [(1, 2.5), (2, 4)]


def test_a_failure_is_shown_only_to_managers_until_it_is_dismissed(tenant_admin, analyst):
    client, source = api_client(tenant_admin), make_source(tenant_admin, SALES)
    url = f"{SOURCES}{source.id}/"
    for _ in range(2):
        make_version(source, AMBIGUOUS)
    assert [api_client(member).get(url).json()["status"] for member in (tenant_admin, analyst)] == ["failed", "ready"]
    shown = client.post(f"{url}dismiss/").json()
    assert (shown["status"], shown["error"], shown["questions"]) == ("ready", None, [])
    again = settled(client, client.post(f"{url}reimport/", {"options": {"columns": {"id": "text"}}}, "json"))
    assert (again["version"], again["tables"][0]["columns"][0]["type"]) == (4, "VARCHAR")


def test_an_optional_question_can_be_dismissed(tenant_admin):
    client = api_client(tenant_admin)
    source = settled(client, upload(client, {"t.csv": "k,2025,2026\na,1,2\n"}))
    assert (source["status"], source["questions"][0]["optional"]) == ("ready", True)
    assert client.post(f"{SOURCES}{source['id']}/dismiss/").json()["questions"] == []


def test_an_earlier_version_becomes_current_again(tenant_admin):
    client, source = api_client(tenant_admin), make_source(tenant_admin, SALES)
    url = f"{SOURCES}{source.id}/"
    make_version(source, {"more.csv": "id,amount\n3,1\n"}, action="append")
    assert client.post(f"{url}restore/", {"version": 9}, "json").status_code == 400
    assert settled(client, client.post(f"{url}restore/", {"version": 1}, "json"))["tables"][0]["row_count"] == 2
    versions = client.get(f"{url}versions/").json()["results"]
    assert [(each["files"], each["row_count"], each["author"], each["restores"]) for each in versions] == [
        ([], 2, str(tenant_admin), 1),
        (["more.csv"], 3, "", None),
        (["sales.csv"], 2, str(tenant_admin), None),
    ]


def test_the_card_has_the_unit_that_the_file_showed(tenant_admin):
    source = make_source(tenant_admin, {"t.csv": "a,b,length\n$1.50,2%,1:30:00\n"})
    make_version(source, {"t.csv": "a,b,length\n$2,3%,0:00:09\n"}, action="append")
    units = [(column.unit.kind, column.unit.scale) for column in current_dictionary(source).tables[0].columns]
    assert units == [("currency", 1), ("percent", 1), ("duration", 1)]


def test_one_import_runs_at_a_time_until_it_is_cancelled(tenant_admin):
    client = api_client(tenant_admin)
    url = f"{SOURCES}{upload(client, SALES).json()['id']}/"
    assert upload(client, SALES, f"{url}versions/").status_code == 409
    assert client.post(f"{url}cancel/").json()["status"] == "failed"
    assert settled(client, upload(client, SALES, f"{url}versions/"))["status"] == "ready"


@pytest.mark.parametrize(
    ("files", "options", "cause"),
    [
        ({}, {}, "one or more files"),
        ({"a.pdf": "x"}, {}, "a.pdf"),
        ({"a.csv": ""}, {}, "empty"),
        (SALES, {"encoding": "rot13"}, "options.encoding"),
        (SALES, {"tables": {"sales": {"colour": 1}}}, "options.tables.sales.colour"),
        ({f"{n}.csv": "a" for n in range(limits.MAX_FILES + 1)}, {}, "limit of 200"),
        ({f"{n}.csv": "a" for n in range(600)}, {}, "files"),
    ],
)
def test_a_bad_upload_names_the_cause_and_leaves_nothing(tenant_admin, files, options, cause):
    response = upload(api_client(tenant_admin), files, **options)
    assert response.status_code == 400
    assert cause in response.json()["message"]
    assert not DataSource.objects.exists()


def test_an_oversized_upload_is_refused_before_it_is_read(tenant_admin):
    response = api_client(tenant_admin).post(SOURCES, {}, CONTENT_LENGTH=str(limits.MAX_UPLOAD_BYTES + 1))
    assert (response.status_code, response.json()["code"]) == (400, "too_large")


def test_an_analysts_source_is_private_and_only_an_admin_opens_it(tenant, tenant_admin, analyst, viewer):
    url = f"{SOURCES}{make_source(analyst, SALES).id}/"
    colleague = api_client(new_member(tenant, "analyst"))
    assert (colleague.get(url).status_code, colleague.get(SOURCES).json()["results"]) == (404, [])
    assert api_client(analyst).patch(url, {"name": "Mine"}, "json").json()["name"] == "Mine"
    assert api_client(analyst).patch(url, {"restricted": False}, "json").status_code == 403
    assert api_client(tenant_admin).patch(url, {"restricted": False}, "json").status_code == 200
    assert colleague.get(url).json()["name"] == "Mine"
    assert upload(api_client(viewer), SALES).status_code == 403


@pytest.mark.parametrize(
    ("method", "tail"),
    [("get", "versions/"), ("post", "reimport/"), ("patch", ""), ("delete", "")],
)
def test_only_those_who_manage_a_source_may(tenant_admin, analyst, outsider, method, tail):
    url = f"{SOURCES}{make_source(tenant_admin, SALES).id}/{tail}"
    codes = [getattr(api_client(member), method)(url).status_code for member in (outsider, analyst, tenant_admin)]
    assert codes[:2] == [404, 403]
    assert codes[2] < 300


def test_others_see_neither_quoted_values_nor_counts_beyond_their_rows(tenant_admin, analyst):
    source = make_source(tenant_admin, SALES)
    make_version(source, AMBIGUOUS)
    SourceGrant.objects.create(source=source, member=analyst, row_filters=[{"table": "sales", "sql": "id = 1"}])
    response = api_client(analyst).get(f"{SOURCES}{source.id}/")
    assert "03/04/2026" not in response.text
    assert response.json()["tables"][0]["row_count"] is None


def test_a_preview_obeys_masks_and_row_filters(tenant_admin, analyst, viewer):
    source = make_source(tenant_admin, {"t.csv": "id,name\n1,Ann\n2,Bo\n"})
    import_file(None, source, "tables: {t: {columns: {name: {mask: true}}}}")
    SourceGrant.objects.create(source=source, member=analyst, row_filters=[{"table": "t", "sql": "id = 2"}])
    url = f"{SOURCES}{source.id}/preview/?table=t"
    assert api_client(analyst).get(url).json() == {"rows": [[2, "***"]]}
    assert api_client(viewer).get(url).status_code == 403


def test_deleting_a_source_in_use_needs_confirming(tenant_admin, django_capture_on_commit_callbacks):
    client, source = api_client(tenant_admin), make_source(tenant_admin, SALES)
    pinned = {"data_version": source.current_version, "knowledge_version": 0, "as_of": timezone.now()}
    Session.objects.create(owner=tenant_admin, source=source, **pinned)
    refused = client.delete(f"{SOURCES}{source.id}/")
    assert (refused.status_code, source.folder.exists()) == (409, True)
    assert "sessions: 1" in refused.json()["message"]
    with django_capture_on_commit_callbacks(execute=True):
        assert client.delete(f"{SOURCES}{source.id}/?with_dependents=true").status_code == 204
    assert (Session.objects.count(), DataSource.objects.count(), source.folder.exists()) == (0, 0, False)
    assert AuditEvent.objects.filter(action="source.deleted").count() == 1
