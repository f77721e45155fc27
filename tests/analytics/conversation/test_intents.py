import pytest

from analytics.conversation.intents import ChangeChart, LiftScope, NameResult, SetScope, Undo, read_command


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("Undo", Undo()),
        ("Oops, undo that last step please.", Undo()),
        ("go back one step", Undo()),
        ("撤销刚才的操作，退回到上一步", Undo()),
        ("再退一步", Undo()),
        ("Undo the last two steps", Undo(several=True)),
        ("撤销两步", Undo(several=True)),
        ("Make it a bar chart", ChangeChart("bar")),
        ("Show it as a stacked bar chart", ChangeChart("stacked")),
        ("stack the bars", ChangeChart("stacked")),
        ("as a heat map", ChangeChart("heatmap")),
        ("make it a pivot table with totals", ChangeChart("pivot")),
        ("put them on two axes", ChangeChart("two_axes")),
        ("show this year over last", ChangeChart("overlay")),
        ("换成堆叠柱状图", ChangeChart("stacked")),
        ("改成透视表", ChangeChart("pivot")),
        ("用双轴图显示", ChangeChart("two_axes")),
        ("换成饼图", ChangeChart("pie")),
        ('Call this list "slow vans"', NameResult("slow vans")),
        ("Remember that list as slow vans", NameResult("slow vans")),
        ("把这份清单命名为慢车", NameResult("慢车")),
        ("From now on only depot North.", SetScope("only depot North", standing=True)),
        ("Going forward, only vans. How many trips?", SetScope("only vans", True, question="How many trips?")),
        ("Stick to loads over 1.5 from here on", SetScope("Stick to loads over 1.5", standing=True)),
        ("From now on only North, South and East", SetScope("only North, South and East", standing=True)),
        ("From now on only South instead", SetScope("only South", standing=True, replaces=True)),
        ("从现在起只看北区，每月有多少趟？", SetScope("只看北区", True, question="每月有多少趟？")),
        ("接下来都只看夜间", SetScope("只看夜间", standing=True)),
        ("只看北区车辆", SetScope("只看北区车辆", standing=False)),
        ("Unlock", LiftScope("", says_lock=True)),
        ("Remove all locks", LiftScope("", everything=True, says_lock=True)),
        ("Now drop the depot limit and try again", LiftScope("depot", question="try again")),
        ("Lift the lock on North. Trips by van?", LiftScope("North", says_lock=True, question="Trips by van?")),
        ("解除北区的锁定，再算一遍", LiftScope("北区", says_lock=True, question="再算一遍")),
    ],
)
def test_commands(text, command):
    assert read_command(text) == command


@pytest.mark.parametrize(
    "text",
    [
        "Which trips are due from now on?",
        "Which vans are always late?",
        "Go back to the first list and sort it",
        "Show a bar chart of trips by depot",
        "Scores for each question",
        "Just show the night trips",
        "Never serviced vans",
        "Name those with the most trips",
        "接下来看看每个车场的里程",
        "6月1日之后都有哪些行程？",
        "被撤销的订单有多少",
        "How many orders were cancelled over the limit?",
    ],
)
def test_questions_are_not_commands(text):
    assert read_command(text) is None
