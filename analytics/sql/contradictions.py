"""Finds where a query asks for rows that a lock excludes, so that no answer is silently empty or partial."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from decimal import Decimal
from functools import partial

from sqlglot import exp

from analytics.sql.frames import Field, field_of
from analytics.sql.interface import Scope
from analytics.sql.restrictions import Lock
from analytics.sql.satisfiability import IsSubject, can_hold_together, is_worked_out, values_left_out
from analytics.sql.syntax import conjuncts, own_columns, parse_expression
from knowledge.dictionary import Condition
from knowledge.policy import ColumnRef
from sessions_store.ipc import open_ipc
from sessions_store.results import ResultInfo
from sessions_store.session_results import SessionResults

MAX_ITEMS = 50  # Of an IN list, tried one by one.
RANGE_TESTS = (exp.EQ, exp.GT, exp.GTE, exp.LT, exp.LTE, exp.Between)
WHOLE_COLUMN = {"expressions", "from_"}  # The parts of a SELECT that leaves out no row.
KEY_TYPES = ("VARCHAR", "INT", "INTEGER")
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
    return tuple(
        lock.condition
        for lock, test in tests
        if any(_excludes(lock, test, each, scope) for each in requests) or _leaves_off_a_list(lock, tree, scope.results)
    )


def _leaves_off_a_list(lock: Lock, tree: exp.Expr, results: Mapping[str, ResultInfo]) -> bool:
    """Whether the query names a value that a list in the lock rules out. It is looked up, so any length will do."""
    for part in conjuncts(lock.test):
        listing = part.this.unnest() if isinstance(part, exp.Not) else part
        if not (isinstance(listing, exp.In) and isinstance(listing.this, exp.Column)):
            continue
        key = lock.links.ancestry(ColumnRef(lock.table, listing.this.name))[-1]
        named = {
            value
            for test in _outside_sorting(tree)
            if isinstance(test, exp.EQ | exp.In) and not _is_negated(test) and _key_tested(lock, test.this) == key
            for value in _values_in(test, results)
        }
        listed = _values_in(listing, results) if named else set()
        ruled_out = named & listed if _is_negated(listing) else named - listed
        if listed and ruled_out:
            return True
    return False


def _key_tested(lock: Lock, node: exp.Expr) -> ColumnRef | None:
    """The key whose values the node holds, if the lock filters its table."""
    field = field_of(node)
    if not field or not field.type.endswith(KEY_TYPES):
        return None
    if field.origin and field.scan and field.scan.meta.get("table") in lock.reached:
        return lock.links.ancestry(field.origin)[-1]
    return None


def _values_in(test: exp.Expr, results: Mapping[str, ResultInfo]) -> set[str]:
    """The texts and whole numbers that an IN or = lists. Empty unless all of them are known."""
    if stored := _stored_column(test, results):
        result, place = stored
        if not isinstance(results, SessionResults) or not result.columns[place].type.endswith(KEY_TYPES):
            return set()
        values = open_ipc(results.ipc(result.name), [place]).read_all().column(0).drop_null()
        return set(map(str, values.unique().to_pylist()))
    items = test.expressions if isinstance(test, exp.In) else [test.expression]
    is_plain = all(isinstance(item, exp.Literal) and (item.is_string or item.is_int) for item in items)
    return {item.name for item in items} if is_plain else set()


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
    result, place = _stored_column(test, results) or (None, 0)
    if result is None or result.row_count > len(result.sample):
        return []
    return [row[place] for row in result.sample if isinstance(row[place], str | int)]


def _stored_column(test: exp.Expr, results: Mapping[str, ResultInfo]) -> tuple[ResultInfo, int] | None:
    """The result, and the place of its column, that `IN (SELECT key FROM ctx_table_1)` reads whole."""
    select = test.args["query"].unnest() if test.args.get("query") else None
    if select is None or {name for name, part in select.args.items() if part} - {"distinct"} != WHOLE_COLUMN:
        return None
    table, column = select.args["from_"].this, select.expressions[0]
    result = results.get(table.name.lower()) if "result" in table.meta else None
    if result is None or not isinstance(column, exp.Column):
        return None
    places = [at for at, each in enumerate(result.columns) if each.name.casefold() == column.name.casefold()]
    return (result, places[0]) if places else None


def _requests(tree: exp.Expr) -> Iterator[exp.Expr]:
    """Each WHERE and each other run of ANDs as a whole, and each value that is asked for by name anywhere."""
    for node in _outside_sorting(tree):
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


def _outside_sorting(tree: exp.Expr) -> Iterator[exp.Expr]:
    """A sort may name every value of a column, and asks for none."""
    return tree.walk(prune=lambda node: isinstance(node, exp.Order))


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
