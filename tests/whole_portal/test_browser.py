"""The operator's and the viewer's main paths. The analyst's and the tenant admin's lie beside their pages' tests."""

from django.contrib.auth.models import User
from playwright.sync_api import expect

from portal.tenancy.models import Tenant
from tests.analytics.reports.calls import make_report, send
from tests.fixtures.fleet import Chat

PASSWORD = "correct horse battery"


def save(page, address, **fields):
    page.goto(address)
    for name, value in fields.items():
        field = page.locator(f"[name={name}]")
        if name in ("user", "role"):
            field.select_option(label=value, force=True)
        else:
            field.fill(value)
    page.locator("[name=_save]").click()
    expect(page.get_by_text("was added successfully")).to_be_visible()


def test_the_operator_sets_up_a_tenant_for_its_first_admin_and_deletes_it(page, browser, log_in, admin_user):
    log_in(admin_user)
    save(page, "/admin/auth/user/add/", username="first", password1=PASSWORD, password2=PASSWORD)
    save(page, "/admin/tenancy/tenant/add/", slug="north", name="North plant")
    page.locator("input.action-select").check()
    page.locator("select[name=action]").select_option("enter")
    page.locator("button[name=index]").click()
    expect(page.get_by_role("link", name="Audit events").first).to_be_visible()
    save(page, "/admin/tenancy/membership/add/", user="first", role="Admin")

    with browser.new_context() as elsewhere:
        first = elsewhere.new_page()
        first.goto(page.url.split("/admin/")[0] + "/team/audit/")
        first.get_by_label("Login").fill("first")
        first.get_by_label("Password").fill(PASSWORD)
        first.get_by_role("button", name="Log in").click()
        expect(first.get_by_role("cell", name="operator.entered")).to_be_visible()

        page.goto(f"/admin/tenancy/tenant/{Tenant.objects.get().id}/delete/")
        expect(page.get_by_text("North plant, with all its members")).to_be_visible()
        page.get_by_role("button", name="Yes, I’m sure").click()
        expect(page.get_by_text("was deleted successfully")).to_be_visible()
        first.reload()
        expect(first.get_by_role("button", name="Log in")).to_be_visible()
    assert list(User.objects.all()) == [admin_user]


def test_a_viewer_reads_a_shared_session_and_runs_a_shared_report(page, log_in, celery_worker, fleet, analyst, viewer):
    chat = Chat.start(analyst, fleet, "builtin")
    chat.ask("total km by slot")
    chat.post("share")
    report = make_report(chat)
    send(chat.client, f"reports/{report['id']}", "patch", shared=True, title="Distance")

    log_in(viewer.user)
    page.goto("/")
    page.get_by_role("link", name="total km by slot").click()
    expect(page.get_by_role("cell", name="night")).to_be_visible()
    expect(page.locator("textarea")).to_have_count(0)

    page.get_by_role("link", name="Reports").click()
    page.get_by_role("link", name="Distance").click()
    page.get_by_role("button", name="Run").click()
    expect(page.get_by_text("day has the highest total km")).to_be_visible(timeout=20_000)
