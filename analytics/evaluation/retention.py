"""Whether an answer held on to the turn before it, to the rules and to standing constraints.

Right rows settle all three, since SQL can say the same in ways that no comparison of trees would know. Only an
answer with other rows has its SQL looked at, to tell what it lost.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from analytics import sql
from analytics.evaluation.chains import Rows
from analytics.evaluation.expectations import Expectation
from analytics.evaluation.marks import Kept
from knowledge.dictionary import Condition
from sessions_store.results import ResultInfo


@dataclass(frozen=True)
class Answer:
    result: ResultInfo
    rows: Rows
    scope: sql.Scope
    is_right: bool


def kept_by(answer: Answer | None, expected: Expectation, previous: Answer | None, *, follows: bool) -> Kept:
    if answer is None:
        return Kept(continuity=False if follows else None)
    query = None if answer.is_right else sql.check(answer.result.sql, answer.scope)
    continues = not query or bool(previous and _continues(query, previous))
    defines = not query or set(sql.followed_rules(query, expected.rules)) == set(expected.rules)
    meets = not query or all(_meets(answer, constraint) for constraint in expected.constraints)
    return Kept(
        continuity=continues if follows else None,
        definitions=defines if expected.rules else None,
        constraints=meets if expected.constraints else None,
    )


def _continues(query: sql.CheckedQuery, previous: Answer) -> bool:
    before = previous.result
    reads_result = any(name in query.lineage.results for name in (before.name, *before.lineage.results))
    keeps_conditions = bool(before.filters) and not sql.dropped_filters(before.filters, query)
    columns = zip(*previous.rows, strict=True)
    quotes_values = any(all(f"'{value}'" in query.sql for value in column) for column in columns)
    return reads_result or keeps_conditions or quotes_values


def _meets(answer: Answer, constraint: Condition) -> bool:
    opposite = Condition(constraint.table, f"NOT ({constraint.sql})")
    return any(
        (condition.table, condition.sql) == (constraint.table, constraint.sql)
        or sql.conflicts(condition, opposite, answer.scope.dictionary.dialect)
        for condition in _conditions_behind(answer.result, answer.scope)
    )


def _conditions_behind(result: ResultInfo, scope: sql.Scope) -> Iterator[Condition]:
    yield from (*result.lineage.locks, *result.filters)
    for name in result.lineage.results:
        yield from _conditions_behind(scope.results[name], scope)
