"""From a chain of questions to a scheduled report and a shared finding, in a browser."""

from dataclasses import replace

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from analytics.conversation.workspace import Workspace
from analytics.reports import tasks
from analytics.reports.models import Report, Run
from analytics.sources.demo.source import add_demo
from portal.launcher.processes import wait_for
from sessions_store.models import Session
from tests.analytics.reports.calls import make_report, ok, send
from tests.analytics.web.sessions.test_browser import CHAIN, ask
from tests.fixtures.members import new_member


def start(page):
    page.goto("/sessions/")
    page.get_by_role("button", name="Start a session").click()


def choose(page, entry):
    page.get_by_label("Session menu").click()
    page.locator(".session-bar").get_by_text(entry).click()


def test_a_chain_becomes_a_scheduled_report_that_can_be_continued(page, log_in, celery_worker, tenant_admin, analyst):
    add_demo(tenant_admin, 20_000)
    log_in(analyst.user)
    start(page)
    for number, question in enumerate(CHAIN, 1):
        expect(ask(page, question).locator(f"#ctx_table_{number} tbody")).to_be_visible()
    choose(page, "Save as a template")
    page.get_by_label("Title").fill("Slow <b>devices</b>")
    page.get_by_role("button", name="Save the template").click()
    expect(page.locator(".step")).to_have_count(4)
    page.get_by_role("button", name="Try it").click()
    expect(page.locator(".step").nth(2)).to_contain_text("F017")

    page.get_by_role("link", name="Make a report").click()
    page.get_by_label("Run", exact=True).select_option("week")
    page.get_by_label("Day of the week").select_option("Friday")
    page.get_by_role("button", name="Save and run").click()
    expect(page.locator("h1")).to_have_text("Slow <b>devices</b>")
    assert Report.objects.get().next_run_at.weekday() == 4

    Report.objects.update(next_run_at=timezone.now())
    tasks.start_due_reports.delay()
    assert wait_for(Run.objects.filter(scheduled=True, status="done").exists, 60)
    page.goto("/findings/")
    page.get_by_role("link", name="New run").click()
    page.get_by_role("link", name="Slow").click()
    expect(page.locator(".history a")).to_have_count(2)
    expect(page.get_by_text("New run")).to_have_count(0)
    page.get_by_label("Above").fill("30%")
    page.get_by_role("button", name="Run now").click()
    expect(page.locator(".tile header").first).to_contain_text("1.3")
    expect(page.locator(".tile .barlayer").first).to_be_visible()
    page.get_by_label("Report menu").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Excel").click()
    assert download.value.suggested_filename.endswith(".xlsx")

    page.get_by_label("Report menu").click()
    page.get_by_role("link", name="Print").click()
    expect(page.locator(".tile").last.locator(".barlayer").first).to_be_attached()
    page.emulate_media(media="print")
    expect(page.locator(".topbar")).to_be_hidden()
    page.emulate_media(media="screen")
    page.go_back()
    page.get_by_label("Report menu").click()
    page.get_by_role("button", name="Continue from here").click()
    expect(page.locator(".thread .turn")).to_have_count(4)
    expect(ask(page, "只看夜班").locator("#ctx_table_5 > header")).to_be_visible()


def test_a_finding_is_cited_to_a_colleague_and_a_session_is_handed_over(page, log_in, fleet, tenant, analyst):
    colleague = new_member(tenant, "analyst")
    log_in(analyst.user)
    start(page)
    ask(page, "Total km by van").get_by_role("link", name="Share").click()
    page.get_by_label("Name").fill("watch list")
    page.get_by_label("What you found").fill("Total km differ <i>little</i> from van to van.")
    page.get_by_role("button", name="Share with the team").click()
    first = f"/sessions/{Session.objects.get().id}/"
    for entry in ("Share with the team", "Keep from expiring", "End the session"):
        page.goto(first)
        choose(page, entry)
    assert list(Session.objects.values_list("shared", "keep", "status")) == [(True, True, "archived")]
    page.goto(first)
    choose(page, "Hand over")
    page.get_by_label("New owner").select_option(str(colleague))
    page.get_by_role("button", name="Hand over").click()
    expect(page.locator("#toasts")).to_contain_text(f"now belongs to {colleague}")

    log_in(colleague.user)
    start(page)
    expect(ask(page, "Total km by depot")).to_contain_text("differ <i>little</i>")
    page.get_by_label("Session menu").click()
    page.get_by_role("link", name="Findings").click()
    page.get_by_role("link", name="watch list").click()
    page.get_by_role("button", name="Use in a new session").click()
    expect(page.locator("#ctx_table_1 tbody")).to_contain_text("V6")


@pytest.mark.parametrize("is_whole", [True, False])
def test_the_preview_of_a_larger_result_is_never_charted(client, plain_chat, analyst, monkeypatch, is_whole):
    if not is_whole:
        run = Workspace.run
        monkeypatch.setattr(Workspace, "run", lambda *given: replace(run(*given), complete=False, row_count=10**7))
    name = plain_chat.sql("SELECT van_id, SUM(km) AS km FROM trips GROUP BY 1")["result"]["name"]
    finding = ok(send(plain_chat.client, "findings", session=plain_chat.id, result=name, name="far", text="Far."))
    report = make_report(plain_chat)
    ok(send(plain_chat.client, f"reports/{report['id']}/runs"))
    client.force_login(analyst.user)
    paths = [f"/sessions/{plain_chat.id}/results/{name}/", f"/reports/{report['id']}/", f"/findings/{finding['id']}/"]
    pages = [client.get(path).text for path in paths]
    assert ["x_type" in page for page in pages] == [is_whole] * 3
    assert ["Only a preview" in page for page in pages[1:]] == [not is_whole] * 2
