"""The filters that follow-ups carry, and the ways in which SQL can stray from what the session remembers."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import sqlglot
from django.utils.translation import gettext as _
from sqlglot import exp

from analytics import sql
from analytics.sql.syntax import conjuncts, parse_expression, render
from analytics.sql.values import CheckedQuery
from knowledge.conflicts import DEFINING_KINDS
from knowledge.dictionary import Condition, Rule
from knowledge.policy import ColumnRef
from sessions_store.messages import Notice


@dataclass(frozen=True)
class Drift:
    """The model is challenged once. If it insists, the query runs and the analyst is told."""

    challenge: str
    notice: Notice


def dropped_filters(carried: Sequence[Condition], query: CheckedQuery) -> Iterator[Drift]:
    if dropped := _listed(sql.dropped_filters(carried, query)):
        yield Drift(
            f"The query drops the carried filter {dropped}. Keep it, unless the question removes it.",
            Notice("filter_dropped", _("This answer no longer applies: %(filters)s.") % {"filters": dropped}),
        )


def kept_filters(carried: Sequence[Condition], query: CheckedQuery, mentioned: str) -> Iterator[Drift]:
    """Filters of the last topic in the query for a new one, although nothing that was `mentioned` asks for them."""
    dialect = query.scope.dictionary.dialect
    repeated = [each for each in own_filters(query) if each in carried and not _is_asked_for(each, mentioned, dialect)]
    if kept := _listed(repeated):
        yield Drift(
            f"The topic has changed, but the query keeps the earlier filter {kept}. Remove it, unless it is asked for.",
            Notice("filter_kept", _("This answer still applies: %(filters)s.") % {"filters": kept}),
        )


def redefined_rules(named: Sequence[Rule], followed: Sequence[Rule]) -> Iterator[Drift]:
    for rule in named:
        if rule.kind in DEFINING_KINDS and rule not in followed:
            message = _("This answer does not compute %(rule)s as it is defined: %(sql)s.")
            yield Drift(
                f"The question names {rule.name}, which must be computed exactly as: {rule.sql}",
                Notice("definition_differs", message % {"rule": rule.name, "sql": rule.sql}),
            )


def carried_after(carried: Sequence[Condition], query: CheckedQuery) -> tuple[Condition, ...]:
    """The query's own filters, and the thread's too if all its rows come from earlier results.

    A list of keys stands in for the conditions that picked them, so those do not pass on to a source table.
    """
    if query.views or not query.lineage.results:
        return own_filters(query)
    dropped = sql.dropped_filters(carried, query)
    inherited = [condition for condition in carried if condition not in dropped]
    return replacing(inherited, own_filters(query), query.scope.dictionary.dialect)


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


def literals(condition: Condition, dialect: str) -> list[str]:
    return [literal.name for literal in sqlglot.parse_one(condition.sql, dialect=dialect).find_all(exp.Literal)]


def own_filters(query: CheckedQuery) -> tuple[Condition, ...]:
    """A filter that repeats a lock is the lock's, and ends with it."""
    locked = parts_of(query.scope.locks, query.scope.dictionary.dialect) if query.filters else set()
    return tuple(condition for condition in query.filters if condition not in locked)


def _is_asked_for(condition: Condition, mentioned: str, dialect: str) -> bool:
    return all(value.casefold() in mentioned.casefold() for value in literals(condition, dialect))


def _listed(conditions: Sequence[Condition]) -> str:
    return "; ".join(condition.sql for condition in conditions)
