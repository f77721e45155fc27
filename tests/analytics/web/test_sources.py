import pytest
from django.test import Client
from django.urls import reverse
from playwright.sync_api import expect

from portal.catalog.models import DataSource
from tests.fixtures.members import new_member, new_tenant
from tests.fixtures.sources import finish_import, make_source, make_version, stored_rows, uploads

MARCH = "Orders of the week;;\n;;\norder_id;shipped;amount\n1;03/04/2026;1.234,50\n2;05/04/2026;n/a\nTotal;;1.234,50\n"
APRIL = "Order ID,Shipped,Amount\n2,2026-04-05,20\n3,2026-04-20,7\n"
SALES = {"sales.csv": "id,amount\n1,2.5\n2,about 4\n3,1\n"}


def client_of(member):
    client = Client()
    client.force_login(member.user)
    return client


def test_upload_answer_append_and_delete(page, log_in, celery_worker):
    def upload(name, text):
        page.get_by_label("Files").set_input_files({"name": name, "mimeType": "text/csv", "buffer": text.encode()})
        page.get_by_role("button", name="Import").click()

    def answer(label):
        page.get_by_label(label).check()
        page.get_by_role("button", name="Continue the import").click()

    log_in(new_member(new_tenant(), "admin").user)
    page.goto("/sources/")
    page.get_by_role("link", name="Upload files").click()
    upload("orders.csv", MARCH)
    answer("Date: day, month, year")
    expect(page.get_by_role("cell", name="2026-04-03")).to_be_visible(timeout=20_000)
    expect(page.get_by_text("3 rows set aside")).to_be_visible()
    page.goto("/sources/")
    page.get_by_role("link", name="orders").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("orders")

    page.get_by_role("link", name="Add or update data").click()
    upload("export (2).csv", APRIL)
    answer("Append to orders")
    answer("Let the new rows replace them")
    expect(page.get_by_role("cell", name="2026-04-20")).to_be_visible(timeout=20_000)
    expect(page.get_by_text("3 rows", exact=True)).to_be_visible()

    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Use again").click()
    expect(page.get_by_text("2 rows", exact=True)).to_be_visible(timeout=20_000)

    page.get_by_role("link", name="Settings").click()
    page.get_by_role("button", name="Delete the source").click()
    expect(page.get_by_text("No sources yet")).to_be_visible()


def test_a_column_is_read_again_in_another_way(tenant_admin, inline_tasks, django_capture_on_commit_callbacks):
    source = make_source(tenant_admin, SALES)
    url = reverse("sources:reading", args=[source.id]) + "?table=sales"
    for reading, amounts in (("decimal_point", [2.5, None, 1]), ("", ["2.5", "about 4", "1"])):
        with django_capture_on_commit_callbacks(execute=True):
            client_of(tenant_admin).post(url, {"column_1": reading})
        source.refresh_from_db()
        assert [amount for _id, amount in stored_rows(source.current_version, "sales")] == amounts


def test_an_appended_file_is_read_again_by_its_own_columns(tenant_admin):
    source = make_source(tenant_admin, {"t.csv": "note,id,day\nx,1,2026-01-02\n"})
    make_version(source, {"new.csv": "Day,id\n03/04/2026,2\n"}, action="append", into="t", date_order="day_first")
    client_of(tenant_admin).post(reverse("sources:reading", args=[source.id]) + "?table=t", {"column_0": "month_first"})
    assert [str(row[2]) for row in stored_rows(finish_import(source), "t")] == ["2026-01-02", "2026-03-04"]


def test_answers_to_an_earlier_imports_questions_are_refused(tenant_admin):
    source = make_source(tenant_admin, SALES)
    make_version(source, {"t.csv": "shipped\n03/04/2026\n"})
    url, client = reverse("sources:answer", args=[source.id]), client_of(tenant_admin)
    assert client.post(url, {"import": "1", "question_0": "0"}).status_code == 400
    assert client.post(url, {"import": "2", "question_0": "0"}).status_code == 302


def test_an_analysts_upload_is_private_and_named_after_its_file(analyst):
    client_of(analyst).post(reverse("sources:new"), {"uploads": uploads(SALES)})
    assert DataSource.objects.values_list("name", "restricted").get() == ("sales", True)


@pytest.mark.parametrize("name", ["settings", "add_files", "reading", "delete", "answer", "next_version", "cancel"])
def test_only_those_who_manage_a_source_may(tenant_admin, analyst, outsider, name):
    url = reverse(f"sources:{name}", args=[make_source(tenant_admin, SALES).id])
    codes = [client_of(member).post(url).status_code for member in (outsider, analyst, tenant_admin)]
    assert codes[:2] == [404, 403]
    assert codes[2] not in (403, 404)


def test_a_viewer_sees_columns_but_no_rows(tenant_admin, viewer):
    source, client = make_source(tenant_admin, SALES), client_of(viewer)
    shown = client.get(reverse("sources:detail", args=[source.id])).text
    assert ("amount" in shown, "about 4" in shown) == (True, False)
    assert client.get(reverse("sources:preview", args=[source.id]), {"table": "sales"}).status_code == 403


@pytest.mark.parametrize("model", ["datasource", "dataversion"])
def test_the_admin_shows_the_catalog(tenant_admin, model):
    source, client = make_source(tenant_admin, SALES), client_of(tenant_admin)
    row = source if model == "datasource" else source.current_version
    assert "Test data" in client.get(reverse(f"admin:catalog_{model}_changelist")).text
    assert "Test data" in client.get(reverse(f"admin:catalog_{model}_change", args=[row.id])).text


def test_deleting_in_the_admin_removes_the_files(tenant_admin, django_capture_on_commit_callbacks):
    source = make_source(tenant_admin, SALES)
    with django_capture_on_commit_callbacks(execute=True):
        client_of(tenant_admin).post(reverse("admin:catalog_datasource_delete", args=[source.id]), {"post": "yes"})
    assert (DataSource.objects.count(), source.folder.exists()) == (0, False)


def test_a_refused_upload_says_why(page, log_in, settings):
    def refusal(*names):
        files = [{"name": name, "mimeType": "text/csv", "buffer": b"a\n1\n"} for name in names]
        page.get_by_label("Files").set_input_files(files)
        page.get_by_role("button", name="Import").click()
        return page.get_by_role("alert")

    log_in(new_member(new_tenant(), "admin").user)
    page.goto(reverse("sources:new"))
    expect(refusal(*(f"{number}.csv" for number in range(201)))).to_contain_text("files")
    settings.DATA_UPLOAD_MAX_NUMBER_FILES = 1
    expect(refusal("a.csv", "b.csv")).to_contain_text("could not read that request")
    page.route("**" + reverse("sources:new"), lambda route: route.fulfill(status=413, body="<h1>nginx</h1>"))
    expect(refusal("a.csv")).to_contain_text("more than the server accepts")
