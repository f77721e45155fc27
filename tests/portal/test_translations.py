import re
from pathlib import Path

import pytest
from django.conf import settings
from django.utils import translation

from tests.fixtures.actions import latest_action
from tests.fixtures.fleet import rows

CATALOGUE = Path(settings.LOCALE_PATHS[0], "zh_Hans", "LC_MESSAGES", "django.po")
PLACEHOLDER = re.compile(r"%\(\w+\)[.\d]*[a-z]")


def entries():
    """Each entry's keywords with their text, but not the header."""
    joined = CATALOGUE.read_text(encoding="utf-8").replace('"\n"', "")
    return [dict(re.findall(r'^(msg\S+) "(.*)"$', block, re.MULTILINE)) for block in joined.split("\n\n")[1:]]


def chinese(message):
    with translation.override("zh-hans"):
        return translation.gettext(message)


def advised(message):
    """The wording that a hint gives in quotes."""
    return re.search("“(.+?)”", chinese(message))[1]


def test_every_entry_is_translated_with_the_same_placeholders():
    assert "#, fuzzy" not in CATALOGUE.read_text(encoding="utf-8")
    assert entries()
    for entry in entries():
        english, translated = entry.get("msgid_plural", entry["msgid"]), entry.get("msgstr[0]") or entry.get("msgstr")
        assert translated, english
        assert set(PLACEHOLDER.findall(translated)) == set(PLACEHOLDER.findall(english)), english


def test_a_page_is_in_the_browsers_language(client, analyst):
    client.force_login(analyst.user)
    assert "数据目录" in client.get("/", headers={"Accept-Language": "zh-CN"}, follow=True).text
    assert "数据目录" not in client.get("/", headers={"Accept-Language": "en"}, follow=True).text


def test_a_turn_is_in_the_language_of_its_question(plain_chat):
    assert plain_chat.ask("撤销")["message"] == "没有可撤销的步骤。"
    assert plain_chat.ask("undo")["message"] == "There is nothing to undo."


def test_the_wording_offered_for_locks_is_understood(plain_chat):
    chat = plain_chat
    hint = advised("Say “From now on only …” to hold a filter through every question.")
    chat.ask(hint.replace("……", " N01 车场"))
    for label, locked in (("Keep the lock", "N01"), ("Just this once", "N01"), ("Change the lock", "S01")):
        assert chat.ask("How many vans are at depot S01?")["status"] == "clarify"
        assert chat.ask(chinese(label))["status"] != "clarify"
        assert chat.locks() == [f"depot = '{locked}'"]
    chat.lock("trips", "km > 10")
    unlock_depot, _unlock_km, unlock_everything = chat.ask("解除锁定")["choices"]
    chat.ask(unlock_depot)
    assert chat.locks() == ["km > 10"]
    chat.ask(chinese("Undo"))
    assert len(chat.locks()) == 2
    chat.ask(unlock_everything)
    assert chat.locks() == []


@pytest.mark.usefixtures("service")
def test_the_wording_offered_for_actions_is_understood(plain_chat):
    chat = plain_chat
    chat.ask("Open a service booking at Northgate, cost 400")
    assert rows(chat.sql("SELECT van_id FROM vans WHERE van_id = 'V1'")) == [["V1"]]
    hint = advised("To take them from the data, ask for them first, then say “use these %(slot)s”.")
    assert "= 结果 1" in chat.ask(hint % {"slot": "车辆"})["message"]
    assert latest_action(chat)["slots"]["vans"] == ["V1"]
    for label, garage in (("Keep it", "Northgate"), ("Change it", "Riverside")):
        chat.ask("change the garage to Riverside")
        assert chat.ask(chinese(label))["status"] == "noted"
        assert latest_action(chat)["slots"]["garage"] == garage
    checked = chat.ask(advised("Change a value, or say “check again”."))
    assert (checked["status"], checked["choices"]) == ("noted", [chinese("Commit it"), chinese("Not yet")])
    assert chat.ask(chinese("Not yet"))["message"] == chinese("Nothing was changed, and nothing was sent.")
    chat.ask(advised("Name a slot and its value, or say “commit it”."))
    chat.ask(chinese("Commit it"))
    assert latest_action(chat)["stage"] == "COMMITTED"
