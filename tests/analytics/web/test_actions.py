from playwright.sync_api import expect

from analytics.actions.models import Action, Alert
from analytics.sources.demo.simulation import WORN_DEVICES
from analytics.sources.demo.source import add_demo
from tests.analytics.web.sessions.test_browser import CHAIN, ask
from tests.fixtures.actions import COMPLETE, Booking


def test_from_a_chain_to_a_confirmed_work_order(page, log_in, tenant_admin, analyst, celery_worker):
    add_demo(tenant_admin, 20_000)
    log_in(analyst.user)
    page.goto("/")
    page.get_by_role("button", name="Start a session").click()
    for question in CHAIN[:3]:
        ask(page, question)
    ask(page, "The budget must not exceed 20k")
    expect(page.locator("#bounds")).to_contain_text("Budget ≤ 20000")
    ask(page, "Open an urgent work order for these devices")
    card = page.locator("#actions .action")
    expect(card).to_contain_text("Collecting")

    card.get_by_role("button", name="Fill in the form").click()
    card.get_by_label("Task", exact=True).fill("Replace the <spindle> bearings")
    card.get_by_label("Budget (CNY)").fill("25000")
    card.get_by_role("button", name="Save").click()
    expect(page.locator("#toasts")).to_contain_text("Budget ≤ 20000")
    card.get_by_label("Budget (CNY)").fill("18000")
    card.get_by_role("button", name="Save").click()
    expect(card).to_contain_text("Ready to commit")
    card.get_by_role("button", name="Confirm and send").click()
    expect(card).to_contain_text("Delivered", timeout=30_000)

    card.get_by_role("link", name="See what arrived").click()
    expect(page.locator("pre")).to_contain_text('"task": "Replace the <spindle> bearings", "priority": "urgent"')
    assert sorted(Action.objects.get().payload["slots"]["devices"]) == [f"D{n:03}" for n in sorted(WORN_DEVICES)]


def test_a_card_that_has_fallen_behind_sends_nothing_and_admins_see_why(
    client, service, plain_chat, analyst, tenant_admin
):
    booking = Booking(plain_chat, **COMPLETE)
    client.force_login(analyst.user)
    stopped = client.post(f"/actions/{booking.id}/confirm/", {"slots": '{"cost": 1}'}).text
    assert 'toast error" role="alert"><p>Stopped, and nothing was sent' in stopped
    assert str(Alert.Reason.PAYLOAD.label) not in client.get("/actions/").text
    client.force_login(tenant_admin.user)
    assert str(Alert.Reason.PAYLOAD.label) in client.get("/actions/").text
    assert client.get(f"/actions/{booking.id}/").status_code == 404
    booking.confirm()
    assert "Northgate" in client.get(f"/actions/{booking.id}/").text
    assert "garage = Northgate" in client.get(f"/admin/actions/action/{booking.id}/change/").text
