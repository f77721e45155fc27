"""Sources profiled as an import profiles them, and conversations that are planned, checked and run on them."""

from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from itertools import product

import duckdb
import pytest

from analytics import engines, sql
from analytics.engines.rows import json_rows, read_ipc
from analytics.planners import builtin
from analytics.sources.profile import profile_table
from analytics.sources.scratch import open_scratch, parquet
from analytics.sources.tables import Declared
from knowledge import yaml_file
from knowledge.cards import overlay
from knowledge.curated import Curated, apply_edit
from knowledge.dictionary import Dictionary
from knowledge.edits import read_edit
from sessions_store.results import ResultInfo

AS_OF = datetime(2025, 9, 17, tzinfo=UTC)  # A Wednesday.


class Source:
    def __init__(self, folder, script, knowledge):
        self.db = duckdb.connect(config={"threads": 1})
        self.db.execute(script)
        files = {name: [folder / f"{name}.parquet"] for (name,) in self.db.sql("SHOW TABLES").fetchall()}
        for name, [path] in files.items():
            self.db.table(name).write_parquet(str(path))
        with open_scratch() as space:
            imported = Dictionary(tuple(profile_table(space, name, parquet(files[name]), Declared()) for name in files))
        self.dictionary = overlay(imported, apply_edit(Curated(), read_edit(yaml_file.load(knowledge)), imported))
        self.engine = engines.DuckDBEngine(files)

    def rows(self, query):
        """Straight from DuckDB, past the planner, the guard and the engine."""
        return json_rows(self.db.sql(query).to_arrow_table())

    def talk(self):
        return Talk(self, builtin.Context(self.dictionary, AS_OF))


@dataclass(frozen=True)
class Talk:
    """A conversation so far. Asking gives the next one, so several questions can follow the same answer."""

    source: Source
    context: builtin.Context
    stored: dict = field(default_factory=dict)
    reading: str = ""

    @property
    def rows(self):
        return json_rows(read_ipc(self.stored[self.context.focus]))

    def plan(self, question):
        return builtin.plan(question, self.context)

    def ask(self, question):
        planned = self.plan(question)
        assert isinstance(planned, builtin.Planned), f"{question}: {planned.message}"
        return replace(self.run(planned.sql, planned.plan), reading=planned.reading)

    def choose(self, question, query):
        """The answer or, if readings are offered, the one that gives the query's rows."""
        planned = self.plan(question)
        if isinstance(planned, builtin.Planned):
            return self.ask(question).assert_rows(query)
        for offer in planned.offers:
            taught = self.given(definitions=(*self.context.definitions, *offer.lessons))
            if (after := taught.run(offer.planned.sql, offer.planned.plan)).has_rows(query):
                return after
        return pytest.fail(f"{question}: {planned.message} {[offer.label for offer in planned.offers]}")

    def run(self, text, plan=None):
        context = self.context
        query = sql.check(
            text, sql.Scope(context.dictionary, context.as_of, locks=context.locks, results=context.results)
        )
        output = self.source.engine.run(query, self.stored.get, tenant_id="planner", cancelled=engines.never)
        name = f"ctx_table_{len(self.stored) + 1}"
        result = ResultInfo(
            name, "", text, output.columns, output.row_count, lineage=query.lineage, filters=query.filters, plan=plan
        )
        result = replace(result, sample=tuple(json_rows(read_ipc(output.ipc))[:20]))
        context = replace(context, results={**context.results, name: result}, focus=name)
        return Talk(self.source, context, self.stored | {name: output.ipc})

    def given(self, **context):
        return replace(self, context=replace(self.context, **context))

    def has_rows(self, query):
        """The query's columns are among the answer's, with the same rows, and in the same order if it sorts."""
        arrange = list if "ORDER BY" in query.rpartition(")")[2] else lambda rows: sorted(rows, key=repr)
        expected, got = _rounded(self.source.rows(query)), _rounded(self.rows)
        assert expected, f"No rows, so nothing is tested: {query}"
        columns = list(zip(*got, strict=True))
        alike = [[c for c in columns if set(c) == set(wanted)] for wanted in zip(*expected, strict=True)]
        return any(arrange(zip(*choice, strict=True)) == arrange(expected) for choice in product(*alike))

    def assert_rows(self, query):
        assert self.has_rows(query), f"{self.reading}\ngave {self.rows[:5]}\nnot  {self.source.rows(query)[:5]}"
        return self


def _rounded(rows):
    def plain(value):
        if isinstance(value, str):
            return value.removesuffix("T00:00:00")
        return None if value is None else round(float(value), 6)

    return [tuple(map(plain, row)) for row in rows]
