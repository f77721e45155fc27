"""The demo's questions, planned for each engine, give the rows that they give on files."""

from datetime import datetime

import pyarrow.parquet as pq
import pytest

from analytics.sources.demo.simulation import TABLE, write_cycles
from analytics.sources.demo.source import KNOWLEDGE
from tests.analytics.web.sessions.test_browser import CHAIN
from tests.fixtures.databases import connect_source
from tests.fixtures.fleet import AS_OF, Chat, rows, teach
from tests.fixtures.sources import make_source

TREND_UNDER_A_LOCK = [
    "From now on only station B02. Which devices had abnormal cycles in the last 30 days?",
    "What is the daily defect rate of these devices in the last 7 days?",
    "Average runtime by shift",
]


@pytest.fixture(scope="module")
def cycles(tmp_path_factory):
    path = tmp_path_factory.mktemp("demo") / f"{TABLE}.parquet"
    write_cycles(path, 6_000, datetime.fromisoformat(AS_OF))
    return path


def answers(member, source):
    teach(member, source, KNOWLEDGE.read_text())
    chats = [(Chat.start(member, source, "builtin"), chain) for chain in (CHAIN, TREND_UNDER_A_LOCK)]
    return [rows(chat.ask(question)) for chat, chain in chats for question in chain]


@pytest.mark.parametrize("dialect", ["postgres", "mysql", pytest.param("trino", marks=pytest.mark.trino)])
def test_chains_give_the_same_rows_live(request, tenant_admin, cycles, dialect):
    database = request.getfixturevalue(dialect).load({TABLE: pq.read_table(cycles)})
    expected = answers(tenant_admin, make_source(tenant_admin, {cycles.name: cycles}))
    assert all(expected)
    found = answers(tenant_admin, connect_source(tenant_admin, database, "live"))
    assert found == [[pytest.approx(row) for row in answer] for answer in expected]
