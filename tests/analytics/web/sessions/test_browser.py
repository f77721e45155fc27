"""The `page` fixture fails each of these on a script error or a breach of the content security policy."""

import csv
import json

from playwright.sync_api import expect

from analytics.sources.demo.source import add_demo
from tests.fixtures.model import Scripted

CHAIN = [
    "找出最近30天平均循环时间超过标准值20%的设备",
    "在这些设备中，哪些集中在某个特定工位？",
    "这些工位的常见故障码是什么？",
    "故障码的累计出现次数，是否与班次时段相关？",
]
HOSTILE = ['<img src=x onerror="document.title=1">', '<a href="/x">link</a>', "<b>%{y}</b>&lt;"]


def ask(page, text):
    page.wait_for_selector("#question")
    page.wait_for_load_state()  # The box is there before the script that gives it its keys.
    page.fill("#question", text)
    with page.expect_response("**/ask/"):
        page.press("#question", "Control+Enter")
    expect(page.locator("#progress")).to_be_hidden()
    return page.locator(".thread .turn").last


def test_an_analyst_logs_in_and_runs_a_chain_on_the_demo_with_no_model(page, tenant_admin, analyst):
    add_demo(tenant_admin, 20_000)
    analyst.user.set_password("a long enough phrase")
    analyst.user.save()
    page.goto("/")
    page.fill("[name=login]", analyst.user.username)
    page.fill("[name=password]", "a long enough phrase")
    page.press("[name=password]", "Enter")
    page.get_by_role("button", name="Start a session").click()
    expect(page.locator(".starters button").first).to_be_visible()
    assert not page.evaluate("'Plotly' in window")

    for number, question in enumerate(CHAIN, 1):
        expect(ask(page, question).locator(f"#ctx_table_{number} .barlayer").first).to_be_visible()
    expect(page.locator("#ctx_table_2 tbody")).to_contain_text("B02")
    expect(page.locator("#ctx_table_3 tbody")).to_contain_text("F017")
    expect(page.locator("#results a[href$=ctx_table_3]")).to_contain_text("by station")
    page.locator(".follow-ups button").first.click()
    expect(page.locator("#ctx_table_5 > header")).to_be_visible()
    expect(page.locator("#session-list [aria-current]")).to_contain_text(CHAIN[0])


def test_a_carried_filter_is_removed_with_its_button(opened):
    expect(ask(opened, "How many night trips?").locator(".numbers dd")).to_have_text("24")
    opened.get_by_label("Remove this filter").click()
    expect(opened.locator("#carried")).to_have_count(0)
    expect(ask(opened, "Only depot N01").locator(".numbers dd")).to_have_text("20")


def test_locks_are_set_questioned_lifted_and_restored(opened):
    page, locks = opened, opened.locator("#locks .locked")
    expect(ask(page, "How many night trips?").locator(".numbers dd")).to_have_text("24")
    page.get_by_label("Lock this filter").click()
    expect(locks).to_contain_text("Slot is night")
    page.check("#sql-mode", force=True)
    expect(ask(page, "SELECT COUNT(*) FROM trips").locator(".numbers dd")).to_have_text("24")

    ask(page, "SELECT COUNT(*) FROM trips WHERE slot = 'day'").locator(".choices button").last.click()
    expect(page.locator("#ctx_table_3 .numbers dd")).to_have_text("36")
    locks.get_by_text("Lift").click()
    expect(locks).to_have_count(0)
    page.get_by_role("button", name="Undo").click()
    expect(locks).to_have_count(1)

    page.get_by_role("button", name="Add a lock").click()
    page.select_option("#lock-table", "vans")
    page.fill("#lock-sql", "colour = 'red'")
    page.press("#lock-sql", "Enter")
    expect(page.locator("dialog[open] [role=alert]")).to_contain_text("colour")
    page.fill("#lock-sql", "depot = 'N01'")
    page.press("#lock-sql", "Enter")
    expect(locks).to_have_count(2)

    page.get_by_text("Timeline").click()
    page.get_by_label("Restore version 1").click()
    expect(page.locator(".thread .turn")).to_have_count(1)


def test_a_result_is_sorted_paged_edited_and_exported(opened):
    page, first_cell = opened, opened.locator("#ctx_table_1 td").first
    page.check("#sql-mode", force=True)
    turn = ask(page, "SELECT trip_id, slot FROM trips ORDER BY trip_id DESC")
    turn.get_by_role("button", name="trip_id").click()
    expect(first_cell).to_have_text("1")
    turn.get_by_label("Next").click()
    expect(first_cell).to_have_text("16")
    expect(turn.get_by_label("Next")).to_be_focused()

    turn.get_by_label("Export").click()
    with page.expect_download() as download:
        turn.get_by_text("CSV").click()
    assert len(list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines()))) == 61

    turn.get_by_role("button", name="SQL").click()
    turn.locator("textarea").fill("SELECT slot, COUNT(*) AS n FROM ctx_table_1 GROUP BY slot")
    turn.get_by_text("Run as a new step").dblclick()
    page.locator("#ctx_table_2-chart").click()
    page.get_by_role("button", name="Pie chart").click()
    expect(page.locator("#ctx_table_2 .slice")).to_have_count(2)
    expect(page.locator(".thread .turn")).to_have_count(2)


def test_text_in_cells_names_and_questions_stays_text(opened):
    page = opened
    page.check("#sql-mode", force=True)
    rows = ", ".join(f"('{text}', {number})" for number, text in enumerate(HOSTILE, 1))
    turn = ask(page, f'SELECT * FROM (VALUES {rows}) AS t("<b>name</b>", "<b>n</b>")')
    expect(turn.locator("td:first-child")).to_have_text(HOSTILE)
    expect(turn.locator("result-chart")).to_contain_text(HOSTILE[2])
    turn.get_by_title("Change the chart").click()
    turn.get_by_role("button", name="Pie chart").click()
    expect(turn.locator(".legendtext")).to_have_text(HOSTILE)
    expect(page.locator(".columns").locator("img, b, result-chart a")).to_have_count(0)


def test_the_keyboard_alone_completes_and_asks_on_a_phone_sized_screen(opened):
    page, keys = opened, opened.keyboard
    page.set_viewport_size({"width": 375, "height": 700})
    expect(page.locator("#question")).to_be_focused()
    keys.type("total dist")
    expect(page.get_by_role("option").first).to_have_text("total distance")
    for key in ("ArrowDown", "Enter", "Enter"):
        keys.press(key)
    expect(page.locator(".numbers dd")).to_be_visible()
    assert page.evaluate("[document.body, conversation].every((box) => box.scrollWidth <= 375)")

    page.get_by_role("button", name="What the portal remembers").press("Enter")
    keys.press("ArrowRight")
    expect(page.locator(".events .head")).to_contain_text("total distance")
    keys.press("Escape")
    expect(page.locator("#remembered")).to_be_hidden()
    keys.press("/")
    expect(page.locator("#question")).to_be_focused()


def test_a_turn_can_be_cancelled_and_a_lost_question_comes_back(opened, model):
    page = opened
    page.route("**/ask/", lambda route: route.abort(), times=1)
    page.fill("#question", "Is it quieter after dark?")
    page.press("#question", "Enter")
    expect(page.get_by_role("alert")).to_contain_text("did not answer")
    expect(page.locator("#question")).to_have_value("Is it quieter after dark?")

    model.will_say(Scripted("SELECT 1", delay_seconds=15))
    page.press("#question", "Enter")
    expect(page.locator("#progress .elapsed")).not_to_be_empty()
    expect(page.locator("#toasts")).to_be_empty()
    page.reload()
    expect(page.locator("#progress .question")).to_have_text("Is it quieter after dark?")
    page.locator("#progress").get_by_text("Cancel").click()
    expect(page.locator(".turn.failed")).to_contain_text("cancelled")


def test_an_investigations_steps_appear_as_they_happen_and_its_citations_open_them(page, log_in, session, model):
    by_slot = {"step": "SELECT slot, COUNT(*) AS trips FROM trips GROUP BY 1", "title": "Trips by slot"}
    total = {"step": "SELECT SUM(km) AS km FROM trips", "title": "All the distance"}
    found = json.dumps({"answer": "Nights had 24 trips [ctx_table_1], of 940 km in all [ctx_table_2]."})
    model.will_say(by_slot, total, Scripted(found, delay_seconds=3))
    log_in(session.owner.user)
    page.goto(f"/sessions/{session.id}/")
    page.get_by_label("Question", exact=True).fill("Look into the trips")
    page.keyboard.press("Enter")
    expect(page.locator("#progress li")).to_have_text(["Trips by slot", "All the distance"])
    page.locator(".citation").first.click()
    expect(page.locator("#ctx_table_1")).to_contain_text("night")


def test_an_answer_is_built_edited_followed_and_saved_as_a_picture(opened):
    page, turns = opened, opened.locator(".thread .turn")
    ask(page, "Which flurbs are glorpy?").get_by_role("button", name="Build a question").click()
    page.select_option("#part-of", label="Km")
    expect(page.locator("#part-function")).to_have_value("sum")
    page.select_option("#part-by", label="Slot")
    page.get_by_role("button", name="Show the answer").click()
    expect(page.locator("#ctx_table_1 tbody")).to_contain_text("561 km")

    page.locator("#ctx_table_1 .barlayer .point").last.click(force=True)
    page.get_by_role("button", name="Exclude").click()
    page.get_by_role("button", name="Slot is not night", exact=True).press("Enter")
    page.get_by_label("Find a value").fill("白")
    page.get_by_label("day", exact=True).check()
    page.get_by_label("night", exact=True).uncheck()
    page.get_by_role("button", name="Show the answer").press("Enter")
    expect(turns.last).to_contain_text("Replaced: slot is not night → slot is not day")

    page.locator("#ctx_table_1 td").first.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Only this")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#ctx_table_4 .parts")).to_contain_text("Slot is night")

    page.locator("#ctx_table_1").get_by_label("Export").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Chart as an image").click()
    assert download.value.suggested_filename == "Total km by slot.png"
    assert download.value.path().read_bytes().startswith(b"\x89PNG")


def test_unsent_text_outlasts_a_reload_and_a_failed_turn_is_tried_again(opened):
    page = opened
    page.check("#sql-mode", force=True)
    turn = ask(page, "SELECT CAST(slot AS INTEGER) FROM trips")
    turn.get_by_role("button", name="SQL").click()
    turn.locator("textarea").fill("SELECT 2")
    page.fill("#question", "SELECT 1")
    page.reload()
    expect(page.locator("#question")).to_have_value("SELECT 1")
    expect(page.locator("#sql-mode")).to_be_checked()
    turn.get_by_role("button", name="SQL").click()
    expect(turn.locator("textarea")).to_have_value("SELECT 2")
    turn.get_by_role("button", name="Try again").click()
    expect(page.locator(".turn.failed .question")).to_have_text(["SELECT CAST(slot AS INTEGER) FROM trips"] * 2)
