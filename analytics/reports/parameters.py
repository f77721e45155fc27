"""Checks the values given for parameters, and puts them into a plan, or into a query's tree as typed literals."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime
from decimal import Decimal
from typing import Any

from django.utils.text import capfirst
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
from knowledge.language.numbers import read_numbers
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
    return {
        name: checked_value(recipe, each, given[name]) if name in given else each.default
        for name, each in known.items()
    }


def checked_value(recipe: Recipe, parameter: Parameter, given: Any) -> tuple[str, ...]:
    values = given if isinstance(given, list | tuple) else [given]
    most = MAX_VALUES if parameter.many else 1
    if not 1 <= len(values) <= most:
        message = _("%(name)s takes 1 to %(count)s values.") if parameter.many else _("%(name)s takes one value.")
        raise PortalError("invalid_parameter", message % {"name": parameter.name, "count": most})
    try:
        return tuple(canonical(parameter.type, _without_percent(recipe, parameter, value)) for value in values)
    except (ArithmeticError, ValueError):
        message = _("%(name)s must be %(expected)s.") % {"name": parameter.name, "expected": _expected(parameter.type)}
        raise PortalError("invalid_parameter", message) from None


@dataclass(frozen=True)
class Percentage:
    """How a parameter's number is said as a percentage: 20% is `zero` plus 20 times `step`."""

    zero: Decimal
    step: Decimal

    def written(self, value: str) -> str:
        return f"{((Decimal(value) - self.zero) / self.step + 0).normalize():f}%"


def percentage_of(recipe: Recipe, parameter: Parameter) -> Percentage | None:
    """Whether 20% is 20, 0.2, 1.2 or 0.8 is told by how the question's own percentage was stored."""
    if parameter.type is not ValueType.NUMBER or parameter.many:
        return None
    default, hundredth = Decimal(parameter.default[0]), Decimal("0.01")
    if parameter.label.endswith("×"):
        return Percentage(Decimal(1), hundredth if default >= 1 else -hundredth)
    questions = " ".join(step.question for step in recipe.steps if parameter.name in step.parameters)
    said = [number.value for number in read_numbers(questions) if number.kind == "PERCENT"]
    steps = (step for step in (Decimal(1), hundredth) if default and abs(default) / step in map(abs, said))
    return next((Percentage(Decimal(0), step) for step in steps), None)


def _without_percent(recipe: Recipe, parameter: Parameter, value: Any) -> Any:
    if parameter.type is not ValueType.NUMBER or not str(value).rstrip().endswith(("%", "％")):
        return value
    if (scale := percentage_of(recipe, parameter)) is None:
        message = _("%(name)s was not asked for as a percentage. Give a plain number, such as %(value)s.")
        raise PortalError("invalid_parameter", message % {"name": parameter.name, "value": parameter.default[0]})
    return f"{(scale.zero + Decimal(value.rstrip()[:-1]) * scale.step).normalize():f}"


def plain_label(parameter: Parameter) -> str:
    """The label with its sign in words: "Amount above" for "amount >"."""
    subject, _space, sign = parameter.label.rpartition(" ")
    is_time = parameter.type in (ValueType.DATE, ValueType.TIMESTAMP)
    is_raised = sign == "×" and Decimal(parameter.default[0]) >= 1
    wordings = {
        "=": "%(subject)s",
        "IN": "%(subject)s",
        "≠": _("%(subject)s other than"),
        ">": _("%(subject)s after") if is_time else _("%(subject)s above"),
        "≥": _("%(subject)s from") if is_time else _("%(subject)s at least"),
        "<": _("%(subject)s before") if is_time else _("%(subject)s below"),
        "≤": _("%(subject)s up to") if is_time else _("%(subject)s at most"),
        "×": _("Above %(subject)s by") if is_raised else _("Below %(subject)s by"),
    }
    return capfirst(wordings[sign] % {"subject": subject.replace("_", " ")} if sign in wordings else parameter.label)


def written(recipe: Recipe, parameter: Parameter, values: tuple[str, ...]) -> list[str]:
    """As a page shows the values, and takes them back."""
    scale = percentage_of(recipe, parameter)
    return [scale.written(value) if scale else value for value in values]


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
    sql = _bound(step.sql, recipe, values) if step.parameters and step.sql else step.sql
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
