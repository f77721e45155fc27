"""The examples in the manual are asked of the demo."""

import re
from pathlib import Path

import pytest
from django.utils import timezone

from analytics.planners import builtin
from analytics.sources.demo.source import add_demo
from tests.fixtures.fleet import Chat, rows

ROOT = Path(__file__).parents[4]
ANSWERED, _, DECLINED = (ROOT / "docs/asking.md").read_text().partition("## What is declined")


def examples(text):
    """Each table row's examples. Those joined by an arrow are one conversation."""
    cells = (line.split("|")[2] for line in text.splitlines() if line.startswith("| "))
    return [re.findall("`(.+?)`", chain) for cell in cells for chain in cell.split("<br>") if "`" in chain]


@pytest.mark.parametrize("chain", examples(ANSWERED), ids=" → ".join)
def test_examples_are_answered(demo, chain):
    talk = demo.talk()
    for question in chain:
        talk = talk.ask(question)
        assert talk.rows, question


@pytest.mark.parametrize("question", [question for [question] in examples(DECLINED)])
def test_examples_of_declined_questions_are_declined(demo, question):
    assert isinstance(demo.talk().plan(question), builtin.Declined)


def test_the_readme_conversation_is_answered(tenant_admin):
    questions = re.findall(r"^\d\. (.+[?？])$", (ROOT / "README.md").read_text(), re.MULTILINE)
    chat = Chat.start(tenant_admin, add_demo(tenant_admin, 30_000), "builtin", as_of=timezone.now())
    assert [bool(rows(chat.ask(question))) for question in questions] == [True] * 4
