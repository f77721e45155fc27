"""Checks the values given for parameters, and puts them into a plan, or into a query's tree as typed literals."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import date, datetime
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _
from sqlglot import exp

from analytics.plan import from_document, to_document
from analytics.plan.naming import names
from analytics.plan.stored import with_names
from analytics.reports.plan_parameters import with_values
from analytics.reports.recipes import Parameter, Recipe, Step, Values, ValueType
from analytics.sql.syntax import function_name, parse_rendered, render
from analytics.sql.tokens import UNWRITABLE
from knowledge.dictionary import Condition
from portal.errors import PortalError, did_you_mean

MARKER = "parameter"  # The guard allows no such function, so neither can an analyst write one nor can one slip by.
MAX_VALUES = 1_000
MAX_CHARACTERS = 1_000
MAX_DIGITS = 38


def marker(name: str) -> exp.Expr:
    return exp.Anonymous(this=MARKER, expressions=[exp.Literal.string(name)])


def markers(tree: exp.Expr) -> list[tuple[str, exp.Expr]]:
    return [(node.expressions[0].name, node) for node in tree.walk() if function_name(node) == MARKER]


def checked_values(recipe: Recipe, given: Mapping[str, Any]) -> Values:
    """A value for every parameter: as given, or else its default."""
    known = {parameter.name: parameter for parameter in recipe.parameters}
    for name in given.keys() - known.keys():
        message = _("There is no parameter called “%(name)s”.") % {"name": name[:100]}
        raise PortalError("unknown_parameter", message + did_you_mean(name, known))
    return {name: checked_value(each, given[name]) if name in given else each.default for name, each in known.items()}


def checked_value(parameter: Parameter, given: Any) -> tuple[str, ...]:
    values = given if isinstance(given, list | tuple) else [given]
    most = MAX_VALUES if parameter.many else 1
    if not 1 <= len(values) <= most:
        message = _("%(name)s takes 1 to %(count)s values.") if parameter.many else _("%(name)s takes one value.")
        raise PortalError("invalid_parameter", message % {"name": parameter.name, "count": most})
    try:
        return tuple(canonical(parameter.type, value) for value in values)
    except (ArithmeticError, ValueError):
        message = _("%(name)s must be %(expected)s.") % {"name": parameter.name, "expected": _expected(parameter.type)}
        raise PortalError("invalid_parameter", message) from None


def canonical(kind: ValueType, value: Any) -> str:
    """The one way in which a value is written. Raises ValueError or ArithmeticError."""
    text = str(value)
    if type(value) not in (str, int, float) or len(text) > MAX_CHARACTERS or UNWRITABLE.search(text):
        raise ValueError
    if kind is ValueType.TEXT:
        return text
    if kind is ValueType.DATE:
        return date.fromisoformat(text.strip()).isoformat()
    if kind is ValueType.TIMESTAMP:
        moment = datetime.fromisoformat(text.strip())
        if moment.tzinfo:
            raise ValueError
        return moment.isoformat(" ")
    number = Decimal(text)
    if not number.is_finite() or abs(number.adjusted()) >= MAX_DIGITS:
        raise ValueError
    if kind is ValueType.COUNT and (number < 0 or number != int(number)):
        raise ValueError
    return str(int(number)) if kind is ValueType.COUNT else format(number, "f")


def as_json(parameter: Parameter, values: tuple[str, ...]) -> Any:
    """Numbers that a double would change stay strings."""

    def one(text: str) -> Any:
        if parameter.type not in (ValueType.NUMBER, ValueType.COUNT) or Decimal(repr(float(text))) != Decimal(text):
            return text
        return float(text) if "." in text else int(text)

    return list(map(one, values)) if parameter.many else one(values[0])


def bound_steps(recipe: Recipe, values: Values) -> list[Step]:
    return [bound_step(recipe, step, values) for step in recipe.steps]


def bound_step(recipe: Recipe, step: Step, values: Values) -> Step:
    """The step with its parameters filled in, and its question saying what it now asks."""
    changed = [each for each in recipe.parameters if each.name in step.parameters and values[each.name] != each.default]
    question = step.question
    for parameter in changed:
        question = question and _reworded(question, parameter, values[parameter.name])
    step = replace(step, question=question, locks=bound_locks(recipe, step.locks, values))
    if step.is_planned:
        return replace(step, plan=_bound_plan(recipe, step, changed, values)) if changed else step
    sql = _bound(step.sql, recipe, values) if step.parameters else step.sql
    return replace(step, sql=sql, plan=None if changed else step.plan)


def _bound_plan(recipe: Recipe, step: Step, changed: list[Parameter], values: Values) -> dict[str, Any]:
    """A column can be named after a value. If a later step reads this one, its columns keep their names."""
    plan = from_document(step.plan)
    bound = with_values(plan, changed, values)
    is_read = any(step.name in later.needs for later in recipe.steps)
    return to_document(with_names(bound, list(names(plan))) if is_read else bound)


def bound_locks(recipe: Recipe, locks: tuple[Condition, ...], values: Values) -> tuple[Condition, ...]:
    return tuple(replace(lock, sql=_bound(lock.sql, recipe, values)) for lock in locks)


def _bound(text: str, recipe: Recipe, values: Values) -> str:
    tree = parse_rendered(text, recipe.dialect)
    parameters = {parameter.name: parameter for parameter in recipe.parameters}
    for name, node in markers(tree):
        literals = [_literal(parameters[name].type, value) for value in values[name]]
        node.replace(literals if parameters[name].many else literals[0])
    return render(tree, recipe.dialect, copy=False)


def _literal(kind: ValueType, value: str) -> exp.Expr:
    if kind in (ValueType.NUMBER, ValueType.COUNT):
        digits = exp.Literal(this=value.removeprefix("-"), is_string=False)
        return exp.Paren(this=exp.Neg(this=digits)) if value.startswith("-") else digits
    if kind is ValueType.TEXT:
        return exp.Literal.string(value)
    moment = exp.DataType.Type.DATE if kind is ValueType.DATE else exp.DataType.Type.DATETIME
    return exp.Cast(this=exp.Literal.string(value), to=exp.DataType(this=moment))


def _reworded(question: str, parameter: Parameter, values: tuple[str, ...]) -> str:
    old = re.compile(rf"(?<![\w.-]){re.escape(parameter.default[0])}(?![\w-]|\.\d)", re.ASCII | re.IGNORECASE)
    new = ", ".join(values)
    if not parameter.many and len(old.findall(question)) == 1:
        return old.sub(lambda _found: new, question)
    return f"{question} ({parameter.label} {new})"


def _expected(kind: ValueType) -> str:
    return {
        ValueType.TEXT: _("text of at most %(count)s characters") % {"count": MAX_CHARACTERS},
        ValueType.NUMBER: _("a number"),
        ValueType.COUNT: _("a whole number, 0 or more"),
        ValueType.DATE: _("a date, such as 2026-01-31"),
        ValueType.TIMESTAMP: _("a local date and time, such as 2026-01-31 08:00"),
    }[kind]
