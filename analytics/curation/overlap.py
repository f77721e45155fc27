"""Finds conditions that put thresholds on the same quantity, and that one row can meet together."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from decimal import Decimal

import sqlglot
from sqlglot import exp

from analytics.sql.satisfiability import can_hold_together
from analytics.sql.syntax import conjuncts
from knowledge.dictionary import Dictionary, Rule, RuleKind

INEQUALITIES = (exp.GT, exp.GTE, exp.LT, exp.LTE)
MIRRORED: dict[type[exp.Expr], type[exp.Expr]] = {exp.GT: exp.LT, exp.GTE: exp.LTE, exp.LT: exp.GT, exp.LTE: exp.GTE}
MOST_COMPARED = 50

# A product of columns, each with its power: `a > 1.5 * b` and `a / b > 1.5` both bound a¹·b⁻¹.
Quantity = tuple[tuple[str, int], ...]
Bounds = dict[Quantity, list[exp.Expr]]


def overlaps(changed: Sequence[Rule], dictionary: Dictionary) -> Iterator[tuple[Rule, Rule]]:
    """Scales are taken to be positive, as targets and totals are."""
    tables = {rule.table for rule in changed if rule.kind is RuleKind.CONDITION}
    names = {rule.name for rule in changed}
    alike: dict[object, list[tuple[Rule, Bounds]]] = defaultdict(list)
    for rule in dictionary.rules:
        if rule.kind is RuleKind.CONDITION and rule.table in tables:
            bounds, others = _split(sqlglot.parse_one(rule.sql, dialect=dictionary.dialect))
            rivals = alike[rule.table, frozenset(bounds), others] if bounds else []
            for rival, its_bounds in rivals[-MOST_COMPARED:]:
                if names & {rule.name, rival.name} and _meet(bounds, its_bounds):
                    yield rival, rule
            rivals.append((rule, bounds))


def _meet(first: Bounds, second: Bounds) -> bool:
    return all(can_hold_together(first[quantity] + second[quantity], lambda _column: True) for quantity in first)


def _split(condition: exp.Expr) -> tuple[Bounds, frozenset[str]]:
    """The thresholds, each as a test of one stand-in column, and the rest as text."""
    bounds: Bounds = defaultdict(list)
    others = set()
    for test in _inequalities(condition):
        if isinstance(test, INEQUALITIES) and (found := _threshold(test)):
            bounds[found[0]].append(found[1])
        else:
            others.add(test.sql(normalize=True))
    return bounds, frozenset(others)


def _inequalities(condition: exp.Expr) -> Iterator[exp.Expr]:
    for test in conjuncts(condition):
        if isinstance(test, exp.Between):
            yield exp.GTE(this=test.this.copy(), expression=test.args["low"].copy())
            yield exp.LTE(this=test.this.copy(), expression=test.args["high"].copy())
        else:
            yield test


def _threshold(test: exp.Expr) -> tuple[Quantity, exp.Expr] | None:
    factors = [*_factors(test.this, 1), *_factors(test.expression, -1)]
    quantity = sorted((node.sql(normalize=True), power) for node, power in factors if not node.is_number)
    numbers = [(Decimal(str(node.to_py())), power) for node, power in factors if node.is_number]
    if not quantity or (not numbers and len(quantity) < 2):
        return None
    comparison, side = (type(test), 1) if quantity[0][1] > 0 else (MIRRORED[type(test)], -1)
    with suppress(ArithmeticError):
        limit = Decimal(1)
        for number, power in numbers:
            limit *= number ** (-power * side)
        bound = comparison(this=exp.column("quantity"), expression=exp.Literal.number(limit))
        return tuple((name, power * side) for name, power in quantity), bound
    return None


def _factors(node: exp.Expr, power: int) -> Iterator[tuple[exp.Expr, int]]:
    node = node.unnest()
    if isinstance(node, exp.Mul | exp.Div):
        yield from _factors(node.this, power)
        yield from _factors(node.expression, -power if isinstance(node, exp.Div) else power)
    else:
        yield node, power
