"""Made-up sales in which a cause can be planted, and a runner that checks and runs plans on any tables."""

from dataclasses import replace
from datetime import UTC, datetime
from itertools import count

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from analytics import analysis, sql
from analytics.engines.rows import read_ipc
from analytics.plan import PlanContext, compile_plan
from knowledge.dictionary import Dictionary, Role
from tests.analytics.sql.shop import card_of, parquet_engine

NOW = datetime(2026, 7, 1, tzinfo=UTC)
SIDES = {"focus": "day >= '2026-06-01'", "baseline": "day < '2026-06-01'"}
VALUES = {
    "region": ["North", "South", "East", "West", "Centre"],
    "channel": ["web", "shop", "phone"],
    "line": ["Bikes", "Tents", "Boots", "Packs"],
    "depot": [f"D{number}" for number in range(1, 11)],
    "member": ["yes", "no"],
}
_folders = count()


class Sales:
    """Thirty days of May and thirty of June, as arrays that a test changes before it asks."""

    def __init__(self, seed, rows=20_000):
        self.chance = chance = np.random.default_rng(seed)
        self.columns = {name: chance.choice(values, rows) for name, values in VALUES.items()}
        self.day = self.columns["day"] = np.datetime64("2026-05-02") + chance.integers(0, 60, rows)
        self.amount = self.columns["amount"] = chance.lognormal(3.5, 0.7, rows).round(2)
        self.cost = self.columns["cost"] = (self.amount * chance.uniform(0.5, 1.3, rows)).round(2)
        self.late = self.columns["late"] = (chance.random(rows) < 0.05).astype(int)
        self.kept = np.ones(rows, dtype=bool)
        self.in_june = self.day >= np.datetime64("2026-06-01")

    def where(self, **segment):
        return np.logical_and.reduce([self.columns[name] == value for name, value in segment.items()])

    def some(self, rows, share):
        return rows & (self.chance.random(len(rows)) < share)

    def lose(self, rows, share):
        self.kept &= ~self.some(rows, share)

    @property
    def table(self):
        return pa.table({name: values[self.kept] for name, values in self.columns.items()})


def measured(name, table):
    card = card_of(name, table)
    columns = []
    for column in card.columns:
        values = table[column.name]
        distinct = pc.count_distinct(values).as_py()
        role = Role.FLAG if column.is_whole and distinct == 2 else None
        facts = {"distinct_count": distinct, "null_share": values.null_count / len(values), "role": role}
        columns.append(replace(column, unique=distinct == len(values), **facts))
    time = next((column.name for column in columns if column.is_moment), None)
    return replace(card, columns=tuple(columns), row_count=len(table), time_column=time)


class Runner:
    sees_cards = True

    def __init__(self, engine, dictionary, now=NOW):
        self.engine, self.context = engine, PlanContext(dictionary, now)

    @classmethod
    def over(cls, folder, links=(), **tables):
        own = folder / str(next(_folders))
        own.mkdir()
        cards = tuple(measured(name, table) for name, table in tables.items())
        return cls(parquet_engine(own, tables), Dictionary(cards, tuple(links)))

    def rows(self, plan):
        query = sql.check(compile_plan(plan, self.context).sql, sql.Scope(self.context.dictionary, self.context.now))
        return read_ipc(self.engine.run(query, {}.get, tenant_id="sales").ipc)

    def ask(self, kind, **fields):
        """The conclusion's facts, with its words and the rows of its plan."""
        found = analysis.conclude(analysis.from_json({"kind": kind, **fields}), self)
        words = " ".join(filter(None, found.sentences))
        return found.facts | {"words": words, "table": self.rows(found.plan).to_pylist()}
