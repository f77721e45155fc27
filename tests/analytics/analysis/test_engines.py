from dataclasses import replace

import pytest

from analytics import analysis
from analytics.engines.rows import read_ipc
from analytics.plan import PlanContext, compile_plan
from tests.analytics.sql.shop import AS_OF

REQUESTS = [
    {
        "kind": "drivers",
        "measure": "total",
        "focus": "placed_at >= '2026-06-01'",
        "baseline": "placed_at < '2026-06-01'",
    },
    {"kind": "drivers", "measure": "AVG(total)", "focus": "status = 'paid'"},
    {"kind": "relation", "outcome": "total", "factor": "customers.age"},
    {"kind": "relation", "outcome": "status", "factor": "customers.country"},
    {"kind": "distribution", "of": "total", "by": "status"},
    {"kind": "outliers", "measure": "total", "time": "placed_at"},
    {"kind": "outliers", "of": "total"},
    {"kind": "cohorts", "key": "customer_id", "time": "placed_at", "grain": "week"},
    {"kind": "profile"},
]


class OnEngine:
    sees_cards = False

    def __init__(self, shop):
        tables = tuple(replace(card, primary_key=(card.columns[0].name,)) for card in shop.dictionary.tables[:2])
        shop.dictionary = replace(shop.dictionary, tables=(*tables, *shop.dictionary.tables[2:]))
        self.shop, self.context = shop, PlanContext(shop.dictionary, AS_OF)

    def rows(self, plan):
        return read_ipc(self.shop.run(compile_plan(plan, self.context).sql).ipc)

    def verdict(self, request):
        found = analysis.conclude(analysis.from_json({"table": "orders"} | request), self)
        return found.sentences, self.rows(found.plan).num_rows


@pytest.mark.parametrize("engine", ["postgres_shop", "mysql_shop", pytest.param("trino_shop", marks=pytest.mark.trino)])
def test_a_live_source_gives_the_same_verdicts(request, shop, engine):
    live, own = OnEngine(request.getfixturevalue(engine)), OnEngine(shop)
    for each in REQUESTS:
        assert live.verdict(each) == own.verdict(each), each
