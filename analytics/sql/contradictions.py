"""Finds where a query asks for rows that a lock excludes, so that the answer is never silently empty."""

from collections.abc import Iterator, Sequence
from functools import partial

from sqlglot import exp

from analytics.sql.frames import field_of
from analytics.sql.restrictions import Lock
from analytics.sql.satisfiability import can_hold_together
from analytics.sql.syntax import conjuncts, own_columns, parse_expression
from knowledge.dictionary import Condition
from knowledge.policy import ColumnRef

MAX_ITEMS = 50  # Of an IN list, tried one by one.


def conflicts(a: Condition, b: Condition, dialect: str) -> bool:
    """True if no row can meet both conditions."""
    if a.table.casefold() != b.table.casefold():
        return False
    tests = [parse_expression(condition.sql, dialect) for condition in (a, b)]
    names = [{column.name.casefold() for column in own_columns(test)} for test in tests]
    return not all(can_hold_together(tests, partial(_is_called, name)) for name in names[0] & names[1])


def _is_called(name: str, column: exp.Column) -> bool:
    return column.name.casefold() == name


def contradicted_locks(tree: exp.Expr, locks: Sequence[Lock]) -> tuple[Condition, ...]:
    requests = list(_requests(tree)) if locks else []
    return tuple(lock.condition for lock in locks if any(_excludes(lock, request) for request in requests))


def _requests(tree: exp.Expr) -> Iterator[exp.Expr]:
    """Each WHERE as a whole, and each value that is asked for by name anywhere."""
    for node in tree.walk():
        if isinstance(node, exp.Where):
            yield node.this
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


def _excludes(lock: Lock, request: exp.Expr) -> bool:
    fields = {id(field): field for field in map(field_of, own_columns(request)) if field}
    for asked in fields.values():
        if not asked.origin or not asked.scan or asked.scan.meta.get("table") not in lock.reached:
            continue
        key = lock.links.ancestry(asked.origin)[-1]
        locked = [
            column
            for column in own_columns(lock.test)
            if lock.links.ancestry(ColumnRef(lock.table, column.name))[-1] == key
        ]
        subjects = {id(column) for column in (*locked, *(c for c in own_columns(request) if field_of(c) is asked))}
        if locked and _clash(lock.test, request, subjects):
            return True
    return False


def _clash(lock: exp.Expr, request: exp.Expr, subjects: set[int]) -> bool:
    def on_subject(test: exp.Expr) -> list[exp.Expr]:
        return [part for part in conjuncts(test) if any(id(c) in subjects for c in own_columns(part))]

    def is_subject(column: exp.Column) -> bool:
        return id(column) in subjects

    asked = on_subject(request)
    # A request that nothing could meet is not the lock's doing.
    return not can_hold_together(on_subject(lock) + asked, is_subject) and can_hold_together(asked, is_subject)
