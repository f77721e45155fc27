import io

import numpy as np
import pyarrow.csv
import pytest

from analytics.conversation.replay import continue_on_new_data
from analytics.curation.grants import save_grant
from sessions_store.models import Session
from tests.analytics.analysis.sales import SIDES, Sales
from tests.fixtures.fleet import Chat, rows
from tests.fixtures.knowledge import teach
from tests.fixtures.sources import make_source, make_version

WHY = {"kind": "drivers", "table": "sales", "measure": "SUM(amount)", **SIDES}


def fallen(**segment):
    sales, text = Sales(1, 6_000), io.BytesIO()
    sales.lose(sales.in_june & sales.where(**segment), 0.85)
    sales.late[sales.some(sales.where(depot="D7"), 0.3)] = 1
    sales.columns["customer"] = np.char.add("C", sales.chance.integers(0, 2_500, 6_000).astype(str))
    pyarrow.csv.write_csv(sales.table, text)
    return {"sales.csv": text.getvalue().decode()}


@pytest.fixture
def sales(tenant_admin):
    return make_source(tenant_admin, fallen(region="West", channel="web"))


@pytest.fixture
def chat(analyst, sales):
    return Chat.start(analyst, sales, "builtin", as_of="2026-07-01T00:00:00Z")


def sent(chat, **request):
    return chat.send("turns", analysis=WHY | request).json()


def segments(turn):
    return [driver["segment"] for driver in turn["analysis"]["drivers"]]


def test_an_analysis_is_a_turn_and_is_done_again_on_new_data(chat, sales, analyst):
    turn = sent(chat)
    assert (turn["analysis"]["kind"], segments(turn)) == ("drivers", [{"region": "West", "channel": "web"}])
    assert "region is West and channel is web" in turn["headline"]
    assert rows(chat.sql("SELECT region, channel FROM ctx_table_1")) == [["West", "web"]]
    assert rows(chat.send("turns", plan=turn["plan"]).json())[0] == pytest.approx(rows(turn)[0])
    make_version(sales, fallen(line="Tents"))
    replayed = continue_on_new_data(analyst, Session.objects.get(id=chat.id)).session
    assert segments(Chat(chat.client, replayed.id).turns()[0]) == [{"line": "Tents"}]


def test_bad_requests_name_their_fault(chat):
    response = chat.send("turns", analysis={"kind": "drivers"})
    assert (response.status_code, "analysis.measure" in response.json()["message"]) == (400, True)
    for request, status, word in [
        ({"measure": "SUM(price)"}, "refused", "price"),
        ({"focus": "1; DROP TABLE sales"}, "refused", "one statement"),
        ({"dimensions": ["regoin"]}, "refused", "region"),
        ({"measure": "MAX(amount)"}, "clarify", "cannot be split"),
    ]:
        turn = sent(chat, **request)
        assert (turn["status"], word in turn["message"], turn["analysis"]) == (status, True, None), turn["message"]


def test_locks_filters_and_masks_hold(chat, sales, analyst):
    first = sent(chat)
    chat.lock("sales", "channel <> 'web'")
    assert segments(sent(chat)) == []
    asked = sent(chat, where="channel = 'web'")
    assert asked["status"] == "clarify"
    assert segments(chat.ask("Just this once")) == [{"region": "West"}]

    teach(sales, tables={"sales": {"columns": {"depot": {"mask": True}}}})
    assert ("depot" in first["analysis"]["dimensions"], chat.turns()[0]["analysis"]) == (True, None)
    assert "depot" not in sent(chat)["analysis"]["dimensions"]
    assert "masked" in sent(chat, dimensions=["depot"])["message"]
    save_grant(None, sales, analyst, row_filters=[{"table": "sales", "sql": "region <> 'West'"}])
    assert "West" not in str(sent(Chat.start(analyst, sales, "builtin")))


def test_rows_for_totals_only_are_tied_to_nothing(chat, sales):
    rule = {"name": "late_sales", "kind": "aggregate_only", "table": "sales", "sql": "late = 1", "protects": ["depot"]}
    teach(sales, rules=[rule])
    by_depot, by_line = (
        chat.send("turns", analysis={"kind": "relation", "outcome": "late", "factor": factor}).json()
        for factor in ("depot", "line")
    )
    assert (by_depot["status"], "totals only" in by_depot["message"]) == ("clarify", True)
    assert all(row[1] > 0 for row in rows(by_line))
