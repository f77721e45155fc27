"""Rewrites that give a rule, a date in quotes, or a column whose values have an order, one meaning on every engine."""

import operator
import re
from collections.abc import Callable

from django.utils.translation import gettext as _
from sqlglot import exp

from analytics.sql.frames import field_of
from analytics.sql.guard import is_aggregate
from analytics.sql.interface import Refusal
from analytics.sql.syntax import function_name
from knowledge.dictionary import Dictionary

# Times this, a whole number divides to a fraction. A cast would refuse a span of time, and PostgreSQL
# rounds to so many places only what is not a double.
FRACTIONAL_ONE = {"postgres": "1.0", "trino": "1e0"}
DIVISIONS = (exp.Div, exp.IntDiv, exp.Mod)
MAY_DIFFER = re.compile(r"[/%]|avg", re.IGNORECASE)  # Spares most rules from being parsed.
DATE_TEXT = re.compile(r"\d{4}-\d\d-\d\d(?P<time> \d\d:\d\d(:\d\d)?)?")
ORDER_TESTS: dict[type[exp.Expr], Callable[..., bool]] = {
    exp.GT: operator.gt,
    exp.GTE: operator.ge,
    exp.LT: operator.lt,
    exp.LTE: operator.le,
    exp.Between: lambda value, low, high: low <= value <= high,
}


def as_rule(tree: exp.Expr, dialect: str) -> exp.Expr:
    """Changes the tree in place, so that 7 / 2 is 3.5 and 7 / 0 is NULL, as they are on MySQL."""
    if dialect == "mysql":
        return tree
    for node in list(tree.walk()):
        if isinstance(node, DIVISIONS) and _may_be_zero(node.expression):
            guarded = exp.Anonymous(this="NULLIF", expressions=[node.expression, exp.Literal.number(0)])
            node.set("expression", guarded)
        if isinstance(node, exp.Div) and dialect in FRACTIONAL_ONE:
            node.set("typed", True)  # Or sqlglot would add a cast of its own.
            node.set("this", _fractional(node.this, dialect))
        elif dialect == "trino" and function_name(node) == "avg":  # It rounds to the scale of its decimals.
            node.set("expressions", [_fractional(value, dialect) for value in node.expressions])
    return tree


def differs_by_engine(node: exp.Expr, dialect: str) -> bool:
    """Whether `as_rule` has work in this node or, since factors come in any order, in this product."""
    if isinstance(node, exp.Mul):
        return any(differs_by_engine(factor.unnest(), dialect) for factor in node.iter_expressions())
    return isinstance(node, DIVISIONS) or (dialect == "trino" and function_name(node) == "avg")


def _may_be_zero(divisor: exp.Expr) -> bool:
    if isinstance(divisor, exp.Nullif) or function_name(divisor) == "nullif":
        return [part.name for part in divisor.iter_expressions()][-1] != "0"
    return not divisor.is_number or divisor.to_py() == 0


def _fractional(value: exp.Expr, dialect: str) -> exp.Expr:
    one = exp.Literal(this=FRACTIONAL_ONE[dialect], is_string=False)
    if isinstance(value, exp.Distinct):
        return exp.Distinct(expressions=[_fractional(each, dialect) for each in value.expressions])
    if isinstance(value, exp.Mul) and value.expression == one:
        return value
    return exp.Mul(this=exp.Paren(this=value) if isinstance(value, exp.Binary) else value, expression=one)


def type_dates(tree: exp.Expr, dialect: str) -> None:
    """Other engines read '2026-06-01' as a date where it is compared with one. Trino refuses it."""
    for test in list(tree.find_all(exp.Predicate)) if dialect == "trino" else ():
        operands = list(test.iter_expressions())
        if any(field and field.type.startswith(("DATE", "TIMESTAMP")) for field in map(field_of, operands)):
            for text in operands:
                if text.is_string and (found := DATE_TEXT.fullmatch(text.name)):
                    text.replace(exp.cast(text, "TIMESTAMP" if found["time"] else "DATE"))


def follow_value_order(tree: exp.Expr, dictionary: Dictionary) -> None:
    """An enum is read as text. Below the root, compare and sort it by its values' places in their order."""
    nodes = [node for node in tree.walk() if isinstance(node, (exp.Ordered, *ORDER_TESTS)) or _is_extreme(node)]
    # Settled first, since a rewritten part no longer shows which column it came from.
    for node, order in reversed([(node, _order_at(node, dictionary)) for node in nodes]):
        if not order:
            continue
        if isinstance(node, exp.Ordered):
            _sort_by_place(node, order)
        elif type(node) in ORDER_TESTS:
            _compare_by_place(node, order)
        else:
            _extreme_by_place(node, order)


def _is_extreme(node: exp.Expr) -> bool:
    is_call = isinstance(node, exp.Max | exp.Min) or function_name(node) in ("max", "min")
    return is_call and len(list(node.iter_expressions())) == 1


def _order_at(node: exp.Expr, dictionary: Dictionary) -> tuple[str, ...]:
    operands = [_sort_key(node)] if isinstance(node, exp.Ordered) else node.iter_expressions()
    return next(filter(None, (_order_of(operand, dictionary) for operand in operands)), ())


def _order_of(node: exp.Expr, dictionary: Dictionary) -> tuple[str, ...]:
    if isinstance(node, exp.Paren | exp.Filter | exp.Window):
        return _order_of(node.this, dictionary)
    if _is_extreme(node):
        return _order_at(node, dictionary)
    field = field_of(node)
    if field and field.origin:
        card = dictionary.table(field.origin.table)
        column = card.column(field.origin.column) if card else None
        return column.order if column and column.is_enum else ()
    return _order_of(field.formula, dictionary) if field and field.formula else ()


def _compare_by_place(test: exp.Expr, order: tuple[str, ...]) -> None:
    operands = list(test.iter_expressions())
    if unknown := next((each.name for each in operands if each.is_string and each.name not in order), None):
        message = _("“%(value)s” is not one of the column's values, so it has no place in their order.")
        raise Refusal("not_allowed", message % {"value": unknown[:80]})
    subject, *others = [operand for operand in operands if not operand.is_string]
    holds = ORDER_TESTS[type(test)]
    passing = [
        exp.Literal.string(text)
        for place, text in enumerate(order)
        if holds(*(order.index(each.name) if each.is_string else place for each in operands))
    ]
    if passing and not others:  # As a list of values, it can be seen to contradict a lock.
        test.replace(exp.In(this=subject, expressions=passing))
        return
    for operand in operands:
        operand.replace(_place(operand.copy(), order))


def _sorted_select(key: exp.Ordered) -> exp.Select | None:
    query = key.parent.parent if key.parent else None
    return query if isinstance(query, exp.Select) else None


def _sort_key(key: exp.Ordered) -> exp.Expr:
    """The output that the key names by its number or label, since neither can stand in an expression."""
    select, named = _sorted_select(key), key.this
    for number, output in enumerate(select.selects if select else (), 1):
        by_label = (
            isinstance(named, exp.Column) and not named.table and named.name.casefold() == output.alias.casefold()
        )
        if by_label or (named.is_int and named.to_py() == number):
            return output.unalias()
    return named


def _sort_by_place(key: exp.Ordered, order: tuple[str, ...]) -> None:
    select = _sorted_select(key)
    if select and select.args.get("distinct"):  # It may be sorted only by its own outputs, unlike a grouping.
        summarises = any(is_aggregate(node) or isinstance(node, exp.Window) for node in select.walk())
        if summarises or select.is_star or select.args.get("group") or select.args["distinct"].args.get("on"):
            raise _cannot_sort()
        select.set("distinct", None)
        select.set("group", exp.Group(expressions=[exp.Literal.number(n + 1) for n in range(len(select.selects))]))
    elif key.parent and isinstance(key.parent.parent, exp.SetOperation):
        raise _cannot_sort()
    key.set("this", _place(_sort_key(key).copy(), order))


def _cannot_sort() -> Refusal:
    message = _("To sort these rows by a column whose values have an order, select them from a subquery.")
    return Refusal("not_allowed", message)


def _extreme_by_place(call: exp.Expr, order: tuple[str, ...]) -> None:
    [value] = call.iter_expressions()
    value.replace(_place(value.copy(), order))
    while isinstance(call.parent, exp.Filter | exp.Window) and call.arg_key == "this":
        call = call.parent
    values = [exp.If(this=exp.Literal.number(n), true=exp.Literal.string(text)) for n, text in enumerate(order)]
    call.replace(exp.Case(this=call.copy(), ifs=values))


def _place(value: exp.Expr, order: tuple[str, ...]) -> exp.Expr:
    places = [exp.If(this=exp.Literal.string(text), true=exp.Literal.number(n)) for n, text in enumerate(order)]
    return exp.Case(this=value, ifs=places)
