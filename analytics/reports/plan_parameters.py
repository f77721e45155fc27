"""The values in a plan that a template offers as parameters, and the plan with other values in their place."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime, time
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _

from analytics.plan import PlanContext, describe_part
from analytics.plan import algebra as a
from analytics.plan.naming import name_of
from analytics.reports.recipes import Parameter, Values, ValueType, parameter_name
from knowledge.language.periods import Moment, Period

_SIGNS = {">=": "≥", "<=": "≤", "<>": "≠"}


@dataclass(frozen=True)
class Opening:
    """A value of one node. Its parameter has no label yet, and no number in its name."""

    parameter: Parameter
    subject: a.Expr | None
    sign: str
    fill: Callable[[Any, tuple[str, ...]], a.Node]  # Gives the node with other values.

    def label(self, context: PlanContext, plan: a.Plan) -> str:
        return f"{describe_part(self.subject, context, plan)} {self.sign}" if self.subject else self.sign


def openings(plan: a.Plan) -> Iterator[Opening]:
    return (opening for node in a.walk(plan) for opening in _openings_of(node))


def with_values(plan: a.Plan, parameters: list[Parameter], values: Values) -> a.Plan:
    """A value is changed wherever it stands, so that a measure and the order by it stay the same thing."""

    def filled(node: a.Node) -> a.Node:
        for opening in list(_openings_of(node)):
            parameter = next((each for each in parameters if each.stands_for(opening.parameter)), None)
            if parameter and values[parameter.name] != parameter.default:
                node = opening.fill(node, values[parameter.name])
        return node

    return a.rewrite(plan, filled)


def _openings_of(node: a.Node) -> Iterator[Opening]:
    match node:
        case a.Among(of, listed) if not any(isinstance(value, bool) for value in listed):
            kind = ValueType.TEXT if all(isinstance(value, str) for value in listed) else ValueType.NUMBER
            parameter = Parameter(_name(of), "", kind, tuple(map(_text, listed)), many=len(listed) > 1)
            yield Opening(parameter, of, "IN" if parameter.many else "=", lambda n, texts: replace(n, values=texts))
        case a.Contains(of, text):
            parameter = Parameter(_name(of), "", ValueType.TEXT, (text,))
            yield Opening(parameter, of, _("contains"), lambda n, texts: replace(n, text=texts[0]))
        case a.Compare(left, sign, a.Value(int() | float() as number)) if not isinstance(left, a.Window):
            yield _number(_name(left), number, left, _SIGNS.get(sign, sign), "right")
        case (
            a.Compare(right=a.Arithmetic(a.Value(int() | float() as factor), "*", other))
            | a.Compare(right=a.Arithmetic(other, "*", a.Value(int() | float() as factor)))
        ):
            yield Opening(Parameter("factor", "", ValueType.NUMBER, (_text(factor),)), other, "×", _with_factor)
        case a.Between(of, a.Value(int() | float() as low), a.Value(int() | float() as high)):
            yield _number(f"{_name(of)}_from", low, of, "≥", "low")
            yield _number(f"{_name(of)}_to", high, of, "≤", "high")
        case a.During():
            yield from _dates(node)
        case a.Limit(count) if count not in (None, 1):  # One row is "the worst", and not a number that was asked for.
            parameter = Parameter("top", "", ValueType.COUNT, (str(count),))
            yield Opening(parameter, None, _("Top"), lambda n, texts: replace(n, count=int(texts[0])))


def _number(name: str, number: float, subject: a.Expr, sign: str, field: str) -> Opening:
    parameter = Parameter(name, "", ValueType.NUMBER, (_text(number),))
    return Opening(parameter, subject, sign, lambda node, texts: replace(node, **{field: _value(texts[0])}))


def _with_factor(node: Any, texts: tuple[str, ...]) -> a.Node:
    side = "left" if isinstance(node.right.left, a.Value) else "right"
    return replace(node, right=replace(node.right, **{side: _value(texts[0])}))


def _dates(test: a.During) -> Iterator[Opening]:
    """The ends that are fixed. The others move with the clock."""
    for at, period in enumerate(test.periods):
        for field, suffix, sign in (("start", "from", "≥"), ("end", "to", "<")):
            moment: Moment | None = getattr(period, field)
            if moment and moment.fixed and moment == Moment(moment.fixed) and not period.yearless:
                is_day = moment.fixed.time() == time()
                kind, text = (ValueType.DATE, moment.fixed.date()) if is_day else (ValueType.TIMESTAMP, moment.fixed)
                parameter = Parameter(f"{_name(test.of)}_{suffix}", "", kind, (str(text),))
                yield Opening(parameter, test.of, sign, _moving(at, field))


def _moving(at: int, field: str) -> Callable[[a.During, tuple[str, ...]], a.Node]:
    def fill(test: a.During, texts: tuple[str, ...]) -> a.Node:
        ends = {"start": test.periods[at].start, "end": test.periods[at].end}
        ends[field] = Moment(datetime.fromisoformat(texts[0]))
        return replace(test, periods=(*test.periods[:at], Period(ends["start"], ends["end"]), *test.periods[at + 1 :]))

    return fill


def _name(subject: a.Expr) -> str:
    columns = {node for node in a.walk(subject, a.Plan) if isinstance(node, a.Column | a.Output)}
    name = name_of(columns.pop() if len(columns) == 1 else subject, a.Plan())
    return parameter_name("threshold" if columns else name)


def _text(value: a.Scalar) -> str:
    return value if isinstance(value, str) else format(Decimal(str(value)).normalize(), "f")


def _value(text: str) -> a.Value:
    """A number that a double would change stays text, which the plan reads exactly."""
    number = float(text) if "." in text else int(text)
    return a.Value(number if Decimal(repr(number)) == Decimal(text) else text)
