"""The filtered views that stand in for source tables: row filters, then computed fields, then masks, then locks."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from sqlglot import exp

from analytics.sql.conditions import computed_sql, frozen_condition
from analytics.sql.interface import CheckedQuery, RefersTo, Rows, Scope, View
from analytics.sql.mentions import view_name
from analytics.sql.restrictions import Lock, Restriction, Route, blank, masked
from analytics.sql.syntax import quoted, render
from knowledge.dictionary import ColumnCard, TableCard
from knowledge.policy import ColumnRef

# Planners do not move a query's expressions below these, where an error could quote a hidden row.
BARRIERS = {
    "duckdb": "OFFSET 0",
    "postgres": "OFFSET 0",
    "mysql": "LIMIT 18446744073709551615",
    "trino": "LIMIT 9223372036854775807",
}


@dataclass(frozen=True)
class ViewBuilder:
    scope: Scope
    row_filters: list[Restriction]
    locks: list[Lock]
    masks: frozenset[ColumnRef]
    withheld: Mapping[str, tuple[str | RefersTo, ...]]  # By table, the tests that leave out aggregate-only rows.
    blanked: frozenset[ColumnRef]
    read: Collection[ColumnRef]

    def view(self, card: TableCard) -> View:
        columns = ", ".join(self._column(card.name, column) for column in card.columns)
        routes = filter(None, (lock.route(card.name) for lock in self.locks))
        rows = self._permitted(card.name)
        tests = tuple(test for route in routes for test in self._tests(route, self._permitted))
        return View(view_name(card.name), columns, replace(rows, tests=rows.tests + tests))

    def _column(self, table: str, column: ColumnCard) -> str:
        dialect, reference = self.scope.dictionary.dialect, ColumnRef(table, column.name)
        name = quoted(column.name, dialect)
        if column.sql and reference not in self.read:
            return f"NULL AS {name}"  # So that a field which fails does not take other questions with it.
        if reference not in self.masks and reference not in self.blanked:
            return name
        node = exp.column(column.name, quoted=True)
        return f"{render(masked(node, column.type) if reference in self.masks else blank(node), dialect)} AS {name}"

    def _permitted(self, table: str) -> Rows:
        routes = filter(None, (row_filter.route(table) for row_filter in self.row_filters))
        tests = tuple(test for route in routes for test in self._tests(route, Rows))
        marks = [frozen_condition(mark, self.scope) for mark in self.scope.watermarks if mark.table == table]
        pins = tuple(render(mark.expression, self.scope.dictionary.dialect) for mark in marks)
        return Rows(table, tests + self.withheld.get(table, ()), pins, tuple(self._computed(table)))

    def _computed(self, table: str) -> Iterator[str]:
        dictionary = self.scope.dictionary
        card = dictionary.table(table)
        for column in card.columns if card else ():
            if column.sql and ColumnRef(table, column.name) in self.read:
                yield f"{computed_sql(dictionary, table, column.sql)} AS {quoted(column.name, dictionary.dialect)}"

    def _tests(self, route: Route, rows_of: Callable[[str], Rows]) -> Iterator[str | RefersTo]:
        yield from route.tests
        for link, parent in route.parents:
            rows = rows_of(parent.table)
            rows = replace(rows, tests=(*rows.tests, *self._tests(parent, rows_of)))
            yield RefersTo(link.columns, link.parent_columns, rows)


def definitions(query: CheckedQuery, relation: Callable[[str], str]) -> dict[str, str]:
    """Each view's SELECT, by the view's name. `relation` gives the engine's SQL for a source table."""
    dialect = query.scope.dictionary.dialect
    return {view.name: _select(view.columns, view.rows, relation, dialect) for view in query.views}


def with_ctes(query: CheckedQuery, ctes: Iterable[str]) -> str:
    """The query as one statement, after CTEs that are each written as `name AS (…)`."""
    prefix = ", ".join(ctes)
    if not prefix:
        return query.runnable
    for keyword in ("WITH RECURSIVE ", "WITH "):
        if query.runnable.startswith(keyword):
            return f"{keyword}{prefix}, {query.runnable.removeprefix(keyword)}"
    return f"WITH {prefix} {query.runnable}"


def _select(columns: str, rows: Rows, relation: Callable[[str], str], dialect: str) -> str:
    def where(tests: tuple[str | RefersTo, ...]) -> str:
        return " WHERE " + " AND ".join(_test(test, relation, dialect) for test in tests) if tests else ""

    source = f"{relation(rows.table)} AS {_alias(rows)}"
    if rows.policy_tests:
        source = f"(SELECT * FROM {source}{where(rows.policy_tests)} {BARRIERS[dialect]}) AS {_alias(rows)}"
    if rows.computed:
        source = f"(SELECT *, {', '.join(rows.computed)} FROM {source}) AS {_alias(rows)}"
    return f"SELECT {columns} FROM {source}{where(rows.tests)}"


def _test(test: str | RefersTo, relation: Callable[[str], str], dialect: str) -> str:
    if isinstance(test, str):
        return f"({test})"
    own = ", ".join(quoted(name, dialect) for name in test.columns)
    # Qualified, so that a key which the parent lacks is an error, and never the child's own column.
    keys = ", ".join(f"{_alias(test.parent)}.{quoted(name, dialect)}" for name in test.parent_columns)
    refers = f"({own}) IN ({_select(keys, test.parent, relation, dialect)})"
    return f"NOT COALESCE({refers}, FALSE)" if test.negated else refers


def _alias(rows: Rows) -> str:
    return f"_rows{view_name(rows.table)}"
