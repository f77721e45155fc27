from datetime import time

import pytest

from analytics.reports.boards import Alert
from analytics.reports.messages import Audience, Directory, Pin, Schedule, Summarise, Watch, read_wish

ME = Audience(("ana",))


def read(text):
    return read_wish(text, lambda: Directory("ana", ["ana", "bo.li", "王芳"], ["Ops", "销售"]))


def times(every, at=time(8), weekday=0, day=1):
    return {"every": every, "at": at, "weekday": weekday, "day": day}


@pytest.mark.parametrize(
    ("text", "wish"),
    [
        ("Put these on a dashboard", Pin("these", is_new=True)),
        ("please add this chart to the Depots dashboard.", Pin("this", "Depots")),
        ('put them on a new dashboard called "Q3"', Pin("these", "Q3", is_new=True)),
        ("pin this", Pin("this")),
        ("把这些放到仪表盘上", Pin("these")),
        ("把这个加到销售看板", Pin("this", "销售")),
        ("Summarise what we found", Summarise()),
        ("can you summarize our findings so far?", Summarise()),
        ("总结一下我们的发现", Summarise()),
        ("Email me this every Monday", Schedule("this", times("week"), ME)),
        ("email me this on Fridays at 5:30 pm", Schedule("this", times("week", time(17, 30), 4), ME)),
        (
            "send these to me and bo.li every morning at 7",
            Schedule("these", times("day", time(7)), Audience(("ana", "bo.li"))),
        ),
        (
            "post the dashboard to Ops on the 15th of every month",
            Schedule("report", times("month", day=15), Audience((), ("Ops",))),
        ),
        (
            "send this to eve@example.com daily",
            Schedule("this", times("day"), Audience(("ana",), (), "eve@example.com")),
        ),
        (
            "email me this every Monday and Thursday",
            Schedule("this", times("week"), Audience(("ana",), (), "Thursday")),
        ),
        ("email me this every other week", None),
        ("email me this every day at 25", Schedule("this", times("day"), Audience(("ana",), (), "25"))),
        ("每周一把这个发给我", Schedule("this", times("week"), ME)),
        ("每周五下午3点半把这个结果发给王芳", Schedule("this", times("week", time(15, 30), 4), Audience(("王芳",)))),
        ("每月1号把看板推送到销售群", Schedule("report", times("month"), Audience((), ("销售",)))),
        ("alert me if weekly sales drop by 20%", Watch("weekly sales", Alert("", "falls", 20, True), ME)),
        (
            "notify bo.li when km rises by more than 50 week over week",
            Watch("km by week", Alert("", "rises", 50), Audience(("bo.li",))),
        ),
        ("let me know if it drops below 1,000", Watch("", Alert("", "below", 1000), ME)),
        ("warn me if the defect rate goes above 2.5%", Watch("the defect rate", Alert("", "above", 2.5, True), ME)),
        ("如果每周销售额下降20%就提醒我", Watch("每周销售额", Alert("", "falls", 20, True), ME)),
        ("不良率超过2%时通知王芳", Watch("不良率", Alert("", "above", 2, True), Audience(("王芳",)))),
        # Questions about the data.
        ("summarise sales by region", None),
        ("pin these vans", None),
        ("add region to the report", None),
        ("how many emails did we send every week this year", None),
        ("email volume every month this year", None),
        ("这些客户每月发货多少", None),
        ("这个门店每天发的邮件数", None),
        ("超过5次通知的客户", None),
        ("tell me if any order is over 500", None),
    ],
)
def test_what_a_message_asks_for(text, wish):
    assert read(text) == wish
