import pytest
from playwright.sync_api import expect

from analytics.curation.grants import save_grant
from knowledge.models import Feedback
from knowledge.tallies import note_unplaced
from knowledge.versions import current_dictionary
from tests.fixtures.knowledge import teach
from tests.fixtures.sources import make_version


def test_an_admin_teaches_a_source(page, log_in, clinic, tenant_admin, analyst):
    note_unplaced(clinic, ["taking-ins"])
    Feedback.objects.create(source=clinic, author=analyst, turn=clinic.id, question="Rooms?", sql="FROM rooms")
    log_in(tenant_admin.user)
    page.goto("/catalog/")
    page.get_by_role("button", name="Confirm").click()
    page.get_by_role("link", name="patients").click()
    page.get_by_role("link", name="Edit phone").click()
    page.get_by_label("Synonyms").fill("<b>tel</b>，手机")
    page.get_by_label("Mask this column").check()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("row", name="phone").locator(".badge")).to_have_text(["<b>tel</b>", "手机", "Masked"])
    expect(page.locator("main")).not_to_contain_text("555-01")

    page.get_by_role("link", name="Rules").click()
    page.get_by_role("link", name="long_wait").click()
    page.get_by_label("SQL").fill("wait > 20")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("main").get_by_role("alert")).to_contain_text("wait")
    page.get_by_label("SQL").fill("wait_minutes > 20")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("row", name="long_wait")).to_contain_text("wait_minutes > 20")

    page.get_by_role("link", name="Review").click()
    page.get_by_role("button", name="Make it a synonym").click()
    page.get_by_role("button", name="Approve").click()
    page.get_by_role("link", name="Try a question").click()
    page.get_by_label("Question").fill("taking-ins for rooms")
    page.get_by_role("button", name="Try it").click()
    expect(page.locator("main")).to_contain_text("taking-ins → takings")
    expect(page.get_by_role("row", name="example_")).to_contain_text("FROM rooms")

    page.get_by_role("link", name="Access").click()
    page.get_by_label("Member").select_option(label=str(analyst))
    page.get_by_label("Table").select_option("patients")
    page.get_by_label("Only rows where").fill("city = 'Oslo'")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("row", name=str(analyst))).to_contain_text("stay open in full: rooms.")

    page.get_by_role("button", name="Import").click()
    file = {"name": "k.yaml", "mimeType": "text/yaml", "buffer": b"tables: {rooms: {description: Where we meet.}}"}
    page.get_by_label("Knowledge file or").set_input_files(file)
    page.get_by_role("dialog").get_by_role("button", name="Import").click()
    expect(page.get_by_role("row", name="rooms")).to_contain_text("Where we meet.")


@pytest.mark.parametrize(
    ("path", "is_open"),
    [
        ("", True),
        ("tables/visits/", True),
        ("rules/", True),
        ("try/", True),
        ("file/", False),
        ("edit/visits/", False),
        ("rules/takings/", False),
        ("new-rule/", False),
        ("review/", False),
        ("access/", False),
    ],
)
def test_who_may_open(client, clinic, tenant_admin, analyst, outsider, path, is_open):
    for member, status in ((tenant_admin, 200), (analyst, 200 if is_open else 403), (outsider, 404)):
        client.force_login(member.user)
        assert client.get(f"/catalog/{clinic.id}/{path}").status_code == status


def test_a_card_shows_nothing_of_rows_that_the_reader_cannot_see(client, clinic, analyst):
    client.force_login(analyst.user)
    assert "Lima" in client.get(f"/catalog/{clinic.id}/tables/patients/").text
    save_grant(None, clinic, analyst, row_filters=[{"table": "patients", "sql": "city = 'Oslo'"}])
    assert "Lima" not in client.get(f"/catalog/{clinic.id}/tables/patients/").text


def test_forms_teach_only_what_was_changed(client, clinic, tenant_admin):
    client.force_login(tenant_admin.user)
    address = f"/catalog/{clinic.id}/edit/visits/"
    client.post(address, {"description": "New.", "synonyms": "appointment, 就诊", "time_column": "seen_on"})
    client.post(f"{address}?column=diagnosis", {"values": "cold = 感冒, chill"})
    assert "time_column" not in client.get(f"/catalog/{clinic.id}/file/").text
    clinic.refresh_from_db()
    visits = current_dictionary(clinic).table("visits")
    assert (visits.description, visits.column("diagnosis").labels) == ("New.", {"cold": ("感冒", "chill")})


def test_a_column_masked_on_suspicion_can_be_unmasked(client, clinic, tenant_admin):
    teach(clinic, tables={"patients": {"columns": {"phone": {"mask": True}}}})
    make_version(clinic, {"patients.csv": "patient_id,age\n1,40\n"})
    client.force_login(tenant_admin.user)
    assert "has left the data" in client.get(f"/catalog/{clinic.id}/").text
    lifted = client.post(f"/catalog/{clinic.id}/mask/patients/", {"column": "age", "mask": "false"}, follow=True)
    assert "has left the data" not in lifted.text


def test_the_page_says_while_only_words_are_matched(client, clinic, analyst, settings):
    teach(clinic, rules=[{"text": f"Note {number}."} for number in range(17)])
    client.force_login(analyst.user)
    assert "words alone" not in client.get(f"/catalog/{clinic.id}/").text
    settings.PORTAL_EMBEDDING_MODEL = ""
    assert "words alone" in client.get(f"/catalog/{clinic.id}/").text
