"""Finds where a query asks for rows that a lock excludes, so that no answer is silently empty or partial."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from decimal import Decimal
from functools import partial

from sqlglot import exp

from analytics.sql.frames import Field, field_of
from analytics.sql.restrictions import Lock
from analytics.sql.satisfiability import IsSubject, can_hold_together, is_worked_out, values_left_out
from analytics.sql.syntax import conjuncts, own_columns, parse_expression
from analytics.sql.values import Scope
from knowledge.dictionary import Condition
from knowledge.policy import ColumnRef
from sessions_store.results import ResultInfo

MAX_ITEMS = 50  # Of an IN list, tried one by one.
RANGE_TESTS = (exp.EQ, exp.GT, exp.GTE, exp.LT, exp.LTE, exp.Between)
OPENS_WITH_YEAR = re.compile(r"(19|20)\d\d")


def conflicts(a: Condition, b: Condition, dialect: str) -> bool:
    """True if no row can meet both conditions."""
    if a.table.casefold() != b.table.casefold():
        return False
    tests = [parse_expression(condition.sql, dialect) for condition in (a, b)]
    names = [{column.name.casefold() for column in own_columns(test)} for test in tests]
    return not all(can_hold_together(tests, partial(_is_called, name)) for name in names[0] & names[1])


def _is_called(name: str, column: exp.Column) -> bool:
    return column.name.casefold() == name


def contradicted_locks(tree: exp.Expr, locks: Sequence[Lock], scope: Scope) -> tuple[Condition, ...]:
    """The locks that leave out all or part of a period, a range or a set of values that the query asks for."""
    requests = list(_requests(_with_lists_spelled_out(tree, scope.results))) if locks else []
    tests = ((lock, _with_lists_spelled_out(lock.test, scope.results)) for lock in locks)
    return tuple(lock.condition for lock, test in tests if any(_excludes(lock, test, each, scope) for each in requests))


def _with_lists_spelled_out(tree: exp.Expr, results: Mapping[str, ResultInfo]) -> exp.Expr:
    """`IN (SELECT key FROM ctx_table_1)` as a list of values, where the result's sample holds them all."""
    if not any(_stored_values(test, results) for test in tree.find_all(exp.In)):
        return tree
    tree = tree.copy()
    for test in list(tree.find_all(exp.In)):
        if values := _stored_values(test, results):
            test.set("query", None)
            test.set("expressions", [exp.convert(value) for value in values])
    return tree


def _stored_values(test: exp.In, results: Mapping[str, ResultInfo]) -> list[object]:
    select = test.args["query"].unnest() if test.args.get("query") else None
    if select is None or {name for name, part in select.args.items() if part} != {"expressions", "from_"}:
        return []
    table, column = select.args["from_"].this, select.expressions[0]
    result = results.get(table.name.lower()) if "result" in table.meta else None
    if result is None or not isinstance(column, exp.Column) or result.row_count > len(result.sample):
        return []
    places = [at for at, each in enumerate(result.columns) if each.name.casefold() == column.name.casefold()]
    return [row[at] for at in places[:1] for row in result.sample if isinstance(row[at], str | int)]


def _requests(tree: exp.Expr) -> Iterator[exp.Expr]:
    """Each WHERE and each other run of ANDs as a whole, and each value that is asked for by name anywhere."""
    for node in tree.walk():
        if isinstance(node, exp.Where):
            yield node.this
        elif isinstance(node, exp.And) and not isinstance(node.parent, exp.And | exp.Where) and not _is_negated(node):
            yield node
        elif isinstance(node, exp.Case) and node.this:
            yield from (exp.EQ(this=node.this.copy(), expression=b.this.copy()) for b in node.args["ifs"])
        elif isinstance(node, exp.EQ | exp.In | exp.Like | exp.Between) and not _is_negated(node):
            items = node.expressions if isinstance(node, exp.In) else []
            yield from (exp.EQ(this=node.this.copy(), expression=item.copy()) for item in items[:MAX_ITEMS])
            if not items:
                yield node


def _is_negated(node: exp.Expr) -> bool:
    negated = bool(node.args.get("negate"))
    while isinstance(node.parent, exp.Not | exp.Paren | exp.And | exp.Or):
        node = node.parent
        negated ^= isinstance(node, exp.Not)
    return negated


def _excludes(lock: Lock, test: exp.Expr, request: exp.Expr, scope: Scope) -> bool:
    fields = {id(field): field for field in map(field_of, own_columns(request)) if field}
    for asked in fields.values():
        if not asked.origin or not asked.scan or asked.scan.meta.get("table") not in lock.reached:
            continue
        key = lock.links.ancestry(asked.origin)[-1]
        locked = [
            column for column in own_columns(test) if lock.links.ancestry(ColumnRef(lock.table, column.name))[-1] == key
        ]
        subjects = {id(column) for column in (*locked, *(c for c in own_columns(request) if field_of(c) is asked))}
        if locked and _clash(test, request, subjects, asked, scope):
            return True
    return False


def _clash(lock: exp.Expr, request: exp.Expr, subjects: set[int], field: Field, scope: Scope) -> bool:
    def on_subject(test: exp.Expr) -> list[exp.Expr]:
        return [part for part in conjuncts(test) if any(id(c) in subjects for c in own_columns(part))]

    def is_subject(column: exp.Column) -> bool:
        return id(column) in subjects

    asked, allowed = on_subject(request), on_subject(lock)
    if not can_hold_together(allowed + asked, is_subject):
        return can_hold_together(asked, is_subject)  # A request that nothing could meet is not the lock's doing.
    if field.type.startswith(("DATE", "TIMESTAMP")) and _cannot_be_compared(asked, allowed, is_subject):
        return True
    ranges = (test for part in asked for test in part.find_all(*RANGE_TESTS) if on_subject(test))
    if all(map(_is_negated, ranges)):  # An exception asks for nothing by name.
        return False
    whole = field.type == "DATE" or field.type.endswith(("INT", "INTEGER"))
    return any(_may_occur(value, field, scope) for value in values_left_out(asked, allowed, is_subject, whole=whole))


def _cannot_be_compared(asked: list[exp.Expr], allowed: list[exp.Expr], is_subject: IsSubject) -> bool:
    """Two different periods, of which one is written in a way that cannot be worked out, count as a clash."""

    def dates_in(tests: list[exp.Expr]) -> set[str]:
        return {each.name for test in tests for each in test.find_all(exp.Literal) if OPENS_WITH_YEAR.match(each.name)}

    tests = [test for part in (*asked, *allowed) for test in part.find_all(exp.Predicate) if dates_in([test])]
    literals = [{each.name for test in side for each in test.find_all(exp.Literal)} for side in (asked, allowed)]
    if not dates_in(asked) or not dates_in(allowed) or literals[0] <= literals[1]:
        return False
    return not all(is_worked_out(test, is_subject) for test in tests if any(map(is_subject, own_columns(test))))


def _may_occur(value: Decimal | datetime, field: Field, scope: Scope) -> bool:
    """The rest of today lies outside "the last 7 days", but has no rows unless the column runs into the future."""
    now = scope.as_of.replace(tzinfo=None)
    if isinstance(value, Decimal) or value < now or field.origin is None:
        return True
    table = scope.dictionary.table(field.origin.table)
    card = table.column(field.origin.column) if table else None
    return value > now and card is not None and (card.maximum or "") > now.isoformat(" ")
