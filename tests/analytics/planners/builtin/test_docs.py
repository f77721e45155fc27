"""The examples in the manual are asked of the demo."""

import re

import pytest
from django.utils import timezone

from analytics.planners import builtin
from analytics.sources.demo.source import add_demo
from tests.analytics.planners.builtin.written import ANSWERED, DECLINED, MANUAL, ROOT, examples
from tests.fixtures.fleet import Chat, rows


@pytest.mark.parametrize("chain", examples(ANSWERED), ids=" → ".join)
def test_examples_give_their_rows(demo, chain):
    talk = demo.talk()
    for asked, question in enumerate(chain, 1):
        talk = talk.ask(question)
        talk.assert_rows(MANUAL[" → ".join(chain[:asked])])


@pytest.mark.parametrize("question", [question for [question] in examples(DECLINED)])
def test_examples_of_declined_questions_are_declined(demo, question):
    assert isinstance(demo.talk().plan(question), builtin.Declined)


def test_the_readme_conversation_is_answered(tenant_admin):
    questions = re.findall(r"^\d\. (.+[?？])$", (ROOT / "README.md").read_text(), re.MULTILINE)
    chat = Chat.start(tenant_admin, add_demo(tenant_admin, 30_000), "builtin", as_of=timezone.now())
    assert [bool(rows(chat.ask(question))) for question in questions] == [True] * 5


@pytest.mark.parametrize(
    ("definition", "question"), re.findall(r"^\| A \w+ \| ([^`|]+) \| ([^`|]+) \|$", ANSWERED, re.MULTILINE)
)
def test_examples_of_definitions_are_used(demo, definition, question):
    rule = builtin.read_definition(definition, demo.talk().context)
    assert isinstance(demo.talk().plan(question), builtin.Declined)
    assert demo.talk().given(definitions=(rule,)).ask(question).rows


def test_the_root_cause_chain_needs_no_choice_in_chinese(demo):
    talk = demo.talk().ask("找出最近30天平均循环时间超过标准值20%的设备").ask("在这些设备中，哪些集中在某个特定工位？")
    assert talk.ask("这些工位的常见故障码是什么？").rows
