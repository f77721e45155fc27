"""The filters that follow-ups carry."""

from collections.abc import Iterable, Sequence

from sqlglot import exp

from analytics import sql
from analytics.sql.interface import CheckedQuery
from analytics.sql.syntax import conjuncts, parse_expression, render
from knowledge.dictionary import Condition
from knowledge.policy import ColumnRef


def carried_after(carried: Sequence[Condition], query: CheckedQuery) -> tuple[Condition, ...]:
    """The query's own filters, and the thread's too if all its rows come from earlier results.

    A list of keys stands in for the conditions that picked them, so those do not pass on to a source table.
    """
    if query.views or not query.lineage.results:
        return _without_compared(own_filters(query), query)
    dropped = sql.dropped_filters(carried, query)
    inherited = [condition for condition in carried if condition not in dropped]
    return replacing(inherited, own_filters(query), query.scope.dictionary.dialect)


def _without_compared(filters: tuple[Condition, ...], query: CheckedQuery) -> tuple[Condition, ...]:
    """Nights, with the days' figure beside them from a subquery, are half of a comparison and not its scope."""
    if not filters or query.sql.upper().count("SELECT") < 2:
        return filters
    dialect = query.scope.dictionary.dialect
    clauses = (where for output in query.written().expressions for where in output.find_all(exp.Where))
    tests = [test.copy() for where in clauses for test in conjuncts(where.this)]
    for column in (column for test in tests for column in test.find_all(exp.Column)):
        column.set("table", None)
    others = [render(test, dialect) for test in tests if not test.find(exp.Select)]
    return tuple(
        each
        for each in filters
        if not any(sql.conflicts(each, Condition(each.table, text), dialect) for text in others)
    )


def replacing(old: Sequence[Condition], new: Sequence[Condition], dialect: str) -> tuple[Condition, ...]:
    """`new`, after those of `old` that test other columns."""
    return (*on_other_columns(old, new, dialect), *new)


def on_other_columns(
    conditions: Iterable[Condition], others: Iterable[Condition], dialect: str
) -> tuple[Condition, ...]:
    taken = columns_of(others, dialect)
    return tuple(each for each in conditions if taken.isdisjoint(columns_of([each], dialect)))


def share_a_column(one: Condition, other: Condition, dialect: str) -> bool:
    return not on_other_columns([one], [other], dialect)


def columns_of(conditions: Iterable[Condition], dialect: str) -> frozenset[ColumnRef]:
    return frozenset(
        ColumnRef(each.table, name) for each in conditions for name in sql.condition_columns(each, dialect)
    )


def joined_by_column(conditions: Iterable[Condition], dialect: str) -> list[Condition]:
    """One condition for each column, so that the two ends of a period stay together."""
    groups: dict[frozenset[ColumnRef], list[Condition]] = {}
    for condition in conditions:
        groups.setdefault(columns_of([condition], dialect), []).append(condition)
    return [_all_of(group, dialect) for group in groups.values()]


def parts_of(conditions: Iterable[Condition], dialect: str) -> set[Condition]:
    """Split at each AND, as a query's filters are."""
    return {
        Condition(each.table, render(part, dialect))
        for each in conditions
        for part in conjuncts(parse_expression(each.sql, dialect))
    }


def _all_of(conditions: list[Condition], dialect: str) -> Condition:
    if len(conditions) == 1:
        return conditions[0]
    test = exp.and_(*(parse_expression(each.sql, dialect) for each in conditions), copy=False)
    return Condition(conditions[0].table, render(test, dialect))


def own_filters(query: CheckedQuery) -> tuple[Condition, ...]:
    """A filter that repeats a lock is the lock's, and ends with it."""
    locked = parts_of(query.scope.locks, query.scope.dictionary.dialect) if query.filters else set()
    return tuple(condition for condition in query.filters if condition not in locked)
