import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from playwright.sync_api import expect

from portal.tenancy.invitations import invite
from portal.tenancy.models import Invitation, Tenant
from portal.tenancy.tokens import create_token
from tests.fixtures.members import new_member

PASSWORD = "correct horse battery"


def test_an_admin_invites_promotes_and_removes_a_colleague(page, browser, log_in, tenant_admin):
    page.on("dialog", lambda dialog: dialog.accept())
    log_in(tenant_admin.user)
    page.goto("/team/")
    page.get_by_role("button", name="Create invitation").click()

    with browser.new_context() as elsewhere:
        guest = elsewhere.new_page()
        guest.goto(page.get_by_label("Invitation link").input_value())
        guest.get_by_role("link", name="Create an account").click()
        for name, value in {"username": "newcomer", "password1": PASSWORD, "password2": PASSWORD}.items():
            guest.locator(f"[name={name}]").fill(value)
        guest.get_by_role("button", name="Sign Up").click()
        expect(guest.get_by_role("link", name="Sessions").first).to_be_visible()

        page.goto("/team/")
        row = page.get_by_role("row", name="newcomer")
        row.get_by_role("button", name="Edit").click()
        dialog = page.get_by_role("dialog")
        dialog.get_by_label("Role").select_option("admin")
        dialog.get_by_label("Groups").fill("night shift，<b>north</b>")
        dialog.get_by_role("button", name="Save").click()
        expect(row).to_contain_text("Admin")
        expect(row.locator(".badge")).to_have_text(["<b>north</b>", "night shift"])

        row.get_by_role("button", name="Remove").click()
        expect(row).to_have_count(0)
        guest.reload()
        expect(guest.get_by_text("You are not in a team")).to_be_visible()


def test_an_admin_sets_and_tests_a_model_and_finds_it_in_the_log(page, log_in, tenant_admin, model, settings):
    log_in(tenant_admin.user)
    page.goto("/team/model/")
    page.get_by_label("Address").fill(model.url)
    page.get_by_label("Model name").fill("our-model")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("alert")).to_contain_text("private address")
    settings.PORTAL_ALLOWED_TARGETS = ["127.0.0.1"]
    page.get_by_role("button", name="Save").click()
    page.get_by_role("button", name="Test").click()
    expect(page.get_by_text("our-model answered")).to_be_visible()

    page.get_by_role("link", name="Use and limits").click()
    page.get_by_label("Monthly token cap").fill("1")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("cap is used up")).to_be_visible()
    page.get_by_role("link", name="Audit log").click()
    expect(page.locator("td.mono")).to_have_text(["tenant.changed", "model.set"])


def test_a_new_token_works_in_the_api_browser(page, log_in, viewer):
    log_in(viewer.user)
    page.goto("/team/tokens/")
    page.get_by_label("What is it for?").fill("Trying the API")
    page.get_by_role("button", name="Create token").click()
    token = page.get_by_label("New token").input_value()
    page.get_by_role("link", name="Browse the API").click()
    expect(page.get_by_text("/api/v1/action-types/").first).to_be_visible(timeout=30_000)
    assert page.request.get("/api/v1/members/me/", headers={"Authorization": f"Bearer {token}"}).ok


def test_the_admin_runs_under_its_security_policy(page, log_in, admin_user, tenant):
    log_in(admin_user)
    assert "script-src 'self';" in page.goto("/team/join/none/").headers["content-security-policy"]
    page.goto("/admin/tenancy/tenant/")
    page.locator("input.action-select").check()
    page.locator("select[name=action]").select_option("enter")
    page.locator("button[name=index]").click()
    page.get_by_role("link", name="Audit events").first.click()
    expect(page.get_by_role("cell", name="operator.entered")).to_be_visible()


def test_saving_settings_leaves_an_untouched_period_exact(client, tenant, tenant_admin):
    Tenant.objects.update(archive_after_seconds=100)
    client.force_login(tenant_admin.user)
    form = {"name": "North", "time_zone": "Asia/Shanghai", "archive_after_seconds": 2, "retain_seconds": 30}
    client.post("/team/settings/", form | {"team": tenant.id})
    tenant.refresh_from_db()
    assert (tenant.name, tenant.archive_after_seconds, tenant.retain_seconds) == ("North", 100, 30 * 86400)


def test_a_form_opened_in_another_team_is_not_applied(client, tenant_admin, outsider):
    client.force_login(tenant_admin.user)
    assert "switched teams" in client.post("/team/", {"role": "admin", "team": outsider.tenant_id}).text
    assert not Invitation.objects.exists()


@pytest.mark.parametrize("tab", ["", "model/", "usage/", "settings/", "audit/"])
def test_the_team_pages_are_for_admins(client, tenant_admin, analyst, tab):
    for member, status in ((tenant_admin, 200), (analyst, 403)):
        client.force_login(member.user)
        assert client.get(f"/team/{tab}").status_code == status


@pytest.mark.parametrize("tab", ["", "tokens/", "audit/"])
def test_a_longer_list_takes_no_more_queries(client, tenant, tenant_admin, tab):
    client.force_login(tenant_admin.user)
    counts = set()
    for _ in range(3):
        admin = new_member(tenant, "admin")
        create_token(admin, "script")
        invite(admin, "viewer", "", "")
        with CaptureQueriesContext(connection) as queries:
            client.get(f"/team/{tab}")
        counts.add(len(queries))
    assert len(counts) == 1
