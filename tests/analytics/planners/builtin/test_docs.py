"""The examples in the manual are asked of the demo."""

import re
from pathlib import Path

import pytest
import yaml
from django.utils import timezone

from analytics.planners import builtin
from analytics.sources.demo.source import add_demo
from tests.fixtures.fleet import Chat, rows

ROOT = Path(__file__).parents[4]
ANSWERED, _, DECLINED = (ROOT / "docs/asking.md").read_text().partition("## What is declined")
EXPECTED = yaml.safe_load(Path(__file__).with_name("manual.yaml").read_bytes())
SHORTHANDS = """
    CREATE OR REPLACE VIEW c AS SELECT *, started_at::DATE AS day FROM works_cycles;
    CREATE OR REPLACE VIEW top_5 AS SELECT device_id FROM c GROUP BY 1 ORDER BY count(fault_code) DESC, 1 LIMIT 5;
    CREATE OR REPLACE MACRO rate(part, whole) AS round(100.0 * sum(part) / sum(whole), 1)
"""


def examples(text):
    """Each table row's examples. Those joined by an arrow are one conversation."""
    cells = (line.split("|")[2] for line in text.splitlines() if line.startswith("| "))
    return [re.findall("`(.+?)`", chain) for cell in cells for chain in cell.split("<br>") if "`" in chain]


@pytest.mark.parametrize("chain", examples(ANSWERED), ids=" → ".join)
def test_examples_give_their_rows(demo, chain):
    demo.db.execute(SHORTHANDS)
    talk = demo.talk()
    for asked, question in enumerate(chain, 1):
        talk = talk.ask(question)
        talk.assert_rows(EXPECTED[" → ".join(chain[:asked])])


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
