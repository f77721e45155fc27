"""Asking for an analysis in words, on the demo's plant."""

from datetime import datetime
from importlib.resources import files

import pytest

from analytics.curation.teaching import import_file
from analytics.planners.analyses import cue_in
from analytics.sources.demo.simulation import write_cycles
from tests.fixtures.fleet import Chat, rows
from tests.fixtures.sources import make_source


@pytest.mark.parametrize(
    ("question", "kind"),
    [
        ("But why?", "drivers"),
        ("What drove the increase in returns last month?", "drivers"),
        ("6月销售额下降的原因是什么", "drivers"),
        ("Does discount affect profit?", "relation"),
        ("折扣对利润有影响吗？", "relation"),
        ("Is the difference significant?", "significance"),
        ("Show me a histogram of order value by region", "distribution"),
        ("When did it start?", "onset"),
        ("上周有什么异常？", "outliers"),
        ("Retention by signup month", "cohorts"),
        ("New against returning customers", "new_and_returning"),
        ("How are we doing this month?", "status"),
        ("这份数据里有什么", "profile"),
        ("Top 5 distribution centres by volume", None),
        ("Orders by reason for return", None),
        ("When did order 10248 ship?", None),
        ("Tickets related to billing", None),
        ("异常周期有多少个", None),
        ("这些设备分布在哪些工位", None),
    ],
)
def test_cues(question, kind):
    assert getattr(cue_in(question), "kind", None) == kind


def test_the_plants_story_is_told_in_both_languages(tenant_admin, tmp_path, model):
    write_cycles(path := tmp_path / "cycles.csv", 30_000, datetime(2026, 7, 1))
    plant = make_source(tenant_admin, {"works_cycles.csv": path.read_text()})
    import_file(None, plant, (files("analytics.sources.demo") / "knowledge.yaml").read_text())
    chat = Chat.start(tenant_admin, plant, "builtin", as_of="2026-07-01T00:00:00Z")

    def segments(question):
        drivers = chat.ask(question)["analysis"]["drivers"]
        return {value for driver in drivers for value in driver["segment"].values()}

    chat.ask("Which devices had an average cycle time more than 20% over target in the last 30 days?")
    chat.ask("Which stations are these devices concentrated in?")
    chat.ask("这些工位的常见故障码是什么？")
    assert (
        "Yes, it goes with shift. Where shift is night"
        in chat.ask("Are these fault codes related to shift?")["headline"]
    )
    chat.post("undo")
    assert "与班次相关。班次为夜班时" in chat.ask("故障码的累计出现次数，是否与班次时段相关？")["headline"]
    assert segments("New question: why did the defect rate rise in the last 30 days?") >= {"B02", "C05"}
    assert chat.ask("When did it start?")["analysis"]["shifts"][0]["at"] > "2026-05-20"
    assert segments("新问题：为什么夜班故障多？") >= {"B02", "C05"}

    chat.ask("New question: defect rate by station")
    assert segments("Why?") == {"D036", "D037", "D039", "D040"}
    assert chat.ask("Is the difference significant?")["headline"].startswith("Yes")
    assert len(rows(chat.ask("New question: which devices are unusual?"))) == 9
    assert chat.ask("New question: distribution of cycle time")["analysis"]["count"] == 30_000
    assert chat.ask("What's the fault code distribution?")["analysis"] is None
    offered = chat.ask("What's in here?")["choices"]
    assert chat.ask(offered[0])["status"] == "answered"
    assert "sky" in chat.ask("Why is the sky blue?")["message"]

    with_model = Chat.start(tenant_admin, plant, "auto", as_of="2026-07-01T00:00:00Z")
    model.will_say("SELECT station_id, AVG(defect_count) FROM works_cycles GROUP BY 1 ORDER BY 2 DESC")
    with_model.ask("Where are the most rejects?")
    turn = with_model.ask("why?")
    assert (turn["usage"]["model_calls"], "where station is B02" in turn["headline"]) == (0, True)
