import io

import numpy as np
import pyarrow.csv
import pytest

from analytics.conversation.history import read_labelled
from analytics.conversation.replay import continue_on_new_data
from analytics.conversation.workspace import open_workspace
from analytics.curation.feedback import give_feedback
from analytics.curation.grants import save_grant
from analytics.results.formats import cells_of
from portal.errors import PortalError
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


def test_an_analysis_that_is_declined_still_has_a_question(chat):
    sent(chat, measure="MAX(amount)")
    assert Session.objects.get(id=chat.id).turns.get().record.query.text == "Why?"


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


def test_a_follow_up_keeps_what_was_asked_and_not_the_segments_that_were_found(chat):
    by_line = rows(chat.ask("Total amount by line in June"))
    why = chat.ask("New question: why did total amount fall in June?")
    assert segments(why) == [{"region": "West", "channel": "web"}]
    carried = open_workspace(Session.objects.get().owner, Session.objects.get()).memory.carried
    assert not any("West" in each.sql for each in carried)
    assert rows(chat.ask("Total amount by line")) == by_line


def test_a_follow_up_can_point_at_the_segments(chat):
    in_the_west = rows(chat.ask("Total amount by line in June where region is West"))
    chat.ask("New question: why did total amount fall in June?")
    assert rows(chat.ask("Total amount by line for these regions")) == in_the_west


def test_a_total_that_is_compared_as_an_average_says_so(chat):
    turn = sent(chat, focus="line = 'Tents'", baseline=None)
    assert "compares averages" in turn["headline"]
    assert ("Searched" in turn["message"], "Searched" in str(turn["notices"])) == (False, True)


def test_an_analysis_cannot_be_marked_as_a_right_query(chat, analyst):
    number = sent(chat)["number"]
    with pytest.raises(PortalError, match="more than one query"):
        give_feedback(analyst, Session.objects.get(), number)


def test_weeks_are_counted_in_whole_numbers_and_leave_no_filter(chat, analyst):
    chat.send("turns", analysis={"kind": "cohorts", "key": "customer", "grain": "week"})
    workspace = open_workspace(analyst, Session.objects.get())
    shown = read_labelled(workspace, "ctx_table_1")
    column = shown.columns[1]
    assert shown.result.figure.rows[:2] == ("2026-04-27", "2026-05-04")
    assert ([cell.text for cell in cells_of([0.0, 1.0], column)], workspace.memory.carried) == (["0", "1"], ())
