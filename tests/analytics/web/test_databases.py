from datetime import datetime

import pyarrow.parquet as pq
from playwright.sync_api import expect

from analytics.sources.demo.simulation import TABLE, write_cycles
from analytics.sources.demo.source import KNOWLEDGE
from portal.catalog.models import DataSource
from tests.analytics.web.sessions.test_browser import CHAIN, ask
from tests.fixtures.databases import PASSWORD, connect_source
from tests.fixtures.fleet import teach


def test_an_admin_connects_postgres_and_asks_the_root_cause_chain(
    page, log_in, tenant_admin, postgres, inline_tasks, tmp_path
):
    write_cycles(cycles := tmp_path / "cycles.parquet", 6_000, datetime.now())
    postgres.load({TABLE: pq.read_table(cycles)}).run("CREATE TABLE payroll (n int); ANALYZE")
    log_in(tenant_admin.user)
    page.goto("/sources/")
    page.get_by_role("link", name="Connect a database").click()

    page.get_by_label("URL").fill(postgres.owner_url)
    page.get_by_role("button", name="Test and list tables").click()
    expect(page.locator("#reader-statements")).to_contain_text("CREATE ROLE analytics_reader")

    page.get_by_label("URL").fill(postgres.url.replace(f":{PASSWORD}", ""))
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_label("Live:").check()
    page.get_by_role("checkbox", name=TABLE).check()
    expect(page.locator("#reader-statements")).to_have_count(0)
    page.get_by_label(f"Watermark of {TABLE}").select_option("cycle_id")
    page.get_by_label("Name").fill("MES")
    page.get_by_role("button", name="Connect", exact=True).click()
    expect(page.get_by_text("with one table")).to_be_visible(timeout=30_000)

    source = DataSource.objects.get()
    assert (source.mode, source.selection["watermarks"]) == ("live", {TABLE: "cycle_id"})
    teach(tenant_admin, source, KNOWLEDGE.read_text())
    page.locator("main").get_by_role("link", name="Ask", exact=True).click()
    page.get_by_role("button", name="Start a session").click()
    for question, shown in zip(CHAIN, ["D036", "B02", "F017", "night"], strict=True):
        expect(ask(page, question)).to_contain_text(shown, timeout=30_000)


def test_an_admin_mends_a_changed_password(page, log_in, tenant_admin, postgres):
    postgres.run("CREATE TABLE runs (id int); CREATE TABLE sites (id int)")
    source = connect_source(tenant_admin, postgres, "live", tables=["runs"], watermarks={"runs": "id"})
    postgres.run(f"ALTER ROLE {postgres.name} PASSWORD 'new/one'")
    log_in(tenant_admin.user)
    page.goto(f"/sources/{source.id}/")
    page.get_by_role("link", name="Connection").click()
    expect(page.get_by_role("alert")).to_contain_text("refused the login")
    page.get_by_label("Password").fill("new/one")
    page.get_by_role("button", name="Test and list tables").click()
    expect(page.get_by_role("checkbox", name="runs")).to_be_checked()
    assert PASSWORD not in page.content()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("The connection was saved.")).to_be_visible()
    saved = DataSource.objects.get()
    assert ("new%2Fone" in saved.url, saved.selection, saved.versions.count()) == (True, source.selection, 1)


def test_the_pages_are_for_admins(client, tenant_admin, analyst, postgres):
    postgres.run("CREATE TABLE runs (id int)")
    paths = ["/sources/connect/", f"/sources/{connect_source(tenant_admin, postgres, 'live').id}/connection/"]
    for member, status in ((tenant_admin, 200), (analyst, 403)):
        client.force_login(member.user)
        assert {send(path).status_code for path in paths for send in (client.get, client.post)} == {status}
