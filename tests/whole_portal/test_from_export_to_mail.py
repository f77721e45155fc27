"""The whole way, in a browser: an export, questions, an edit by hand and "why", to a dashboard that a viewer gets."""

from datetime import date, timedelta

from django.utils import timezone
from playwright.sync_api import expect

from analytics.curation.grants import save_grant
from analytics.reports import tasks
from analytics.reports.models import Report
from portal.catalog.models import DataSource
from tests.analytics.web.sessions.test_browser import ask
from tests.fixtures.mail import give_addresses

REGIONS, PRODUCTS = ("East", "West", "North", "South"), ("Chairs", "Desks", "Lamps")


def export():
    """Half a year of orders. In June the West sells far less."""
    lines = ["Order Date,Region,Product,Sales"]
    for n in range(181 * 12):
        day, region, product = date(2026, 1, 1) + timedelta(days=n // 12), n % 4, n % 3
        sales = (60 + 25 * product + 15 * region + n * 37 % 41) * (0.4 if (day.month, region) == (6, 1) else 1)
        lines.append(f"{day},{REGIONS[region]},{PRODUCTS[product]},${sales:.2f}")
    return {"name": "orders.csv", "mimeType": "text/csv", "buffer": "\n".join(lines).encode()}


def test_an_export_becomes_a_dashboard_that_a_viewer_opens_and_is_mailed(
    page, log_in, inline_tasks, inbox, tenant_admin, viewer
):
    give_addresses(viewer)
    log_in(tenant_admin.user)
    page.goto("/team/sending/")
    page.get_by_label("carry a report’s figures").check()
    page.get_by_role("button", name="Save").click()
    page.goto("/sources/new/")
    page.get_by_label("Files").set_input_files(export())
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_text("2,172 rows").first).to_be_visible(timeout=20_000)
    save_grant(None, DataSource.objects.get(), viewer, row_filters=[{"table": "orders", "sql": "Region <> 'South'"}])

    page.goto("/sessions/")
    page.get_by_role("button", name="Start a session").click()
    expect(page.locator(".starters button").first).to_be_visible()
    ask(page, "Total sales").get_by_role("link", name="Pin").click()
    page.get_by_label("Title of the new dashboard").fill("Sales")
    page.get_by_role("button", name="Pin", exact=True).click()
    expect(page.locator("#ctx_table_1 .numbers")).to_be_visible()
    ask(page, "Total sales by month")
    ask(page, "Total sales by product").get_by_role("button", name="By Product", exact=True).click()
    page.select_option("#part-by", label="Region")
    page.get_by_role("button", name="Show the answer").click()
    expect(page.locator("#ctx_table_4 tbody")).to_contain_text("South")
    expect(ask(page, "Why did sales drop in June?").locator(".headline")).to_contain_text("West")
    ask(page, "Put these on the Sales dashboard")
    asked = ask(page, f"Email this to {viewer} every Monday")
    asked.get_by_role("button", name="Yes, set it up").click()
    expect(page.locator(".thread .turn").last).to_contain_text("will go to")
    page.get_by_role("link", name="Open the report").last.click()
    expect(page.locator(".tile")).to_have_count(5)

    page.get_by_role("button", name="Arrange").click()
    page.locator("#ctx_table_4 .grip").focus()
    for key in ("ArrowLeft", "Shift+ArrowLeft"):
        with page.expect_response("**/place/"):
            page.keyboard.press(key)
    with page.expect_response("**/place/"):
        page.locator("#ctx_table_2 .grip").drag_to(page.locator("#ctx_table_1 header"))
    placed = [(tile.step[-1], tile.width) for tile in Report.objects.get().board.tiles]
    assert placed == [("2", 6), ("1", 3), ("4", 4), ("3", 6), ("5", 6)]

    log_in(viewer.user)
    page.goto("/reports/")
    page.get_by_role("link", name="Sales").click()
    expect(page.locator("#ctx_table_4 .barlayer .point")).to_have_count(3)
    expect(page.locator("#ctx_table_5 .tile-headline")).to_contain_text("West")
    page.locator(".filters .field", has_text="Region").locator("summary").press("Enter")
    page.get_by_label("East").check()
    page.get_by_role("button", name="Run now").click()
    expect(page.locator("#ctx_table_1 header")).to_contain_text("East")

    Report.objects.update(next_run_at=timezone.now())
    tasks.start_due_reports()
    [mail] = inbox.to(viewer, "html")
    assert ("North" in mail, "South" in mail, "total_Sales" in mail) == (True, False, False)
