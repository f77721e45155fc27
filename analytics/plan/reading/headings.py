"""The columns that a plan gives: what each is called, its role, and the format and unit of its values."""

from dataclasses import dataclass, replace
from typing import Literal

from django.utils.text import capfirst

from analytics.plan import algebra as a
from analytics.plan.lifting import lift_fragment
from analytics.plan.naming import names
from analytics.plan.reading.wording import Wording
from knowledge.dictionary import Role, Unit, UnitKind

_PERCENT = Unit(UnitKind.PERCENT, "%")
_UNIT_FORMATS = {UnitKind.CURRENCY: "money", UnitKind.PERCENT: "percent", UnitKind.DURATION: "duration"}


@dataclass(frozen=True)
class Heading:
    """`format` is text, code, boolean, integer, number, money, percent, duration, date, datetime, or a grain."""

    name: str
    label: str
    role: Literal["group", "time", "measure", "column"]
    format: str
    unit: Unit | None = None  # A value times the unit's scale is in its symbol.
    adds_up: bool = False  # Whether a total of the column means anything.


def is_measure(value: a.Expr, wording: Wording) -> bool:
    kinds = (a.Aggregate, a.Metric, a.Window, a.Overall)
    is_summed_sql = isinstance(value, a.Sql) and (wording.plan.by or not wording.plan.source)
    return bool(is_summed_sql) or any(isinstance(node, kinds) for node in a.walk(value, a.Plan))


def column_headings(wording: Wording) -> tuple[Heading, ...]:
    plan, headings = wording.plan, []
    for name, item in zip(names(plan), (*plan.by, *plan.show), strict=True):
        value = a.bare(item)
        label = wording.heading(item)
        kind = _kind(value, wording)
        role: Literal["group", "time", "measure", "column"] = "measure" if is_measure(value, wording) else "column"
        if item in plan.by:
            role = "time" if wording.is_time(value) else "group"
        headings.append(Heading(name, capfirst(label), role, kind.format, kind.unit, kind.adds_up and role != "group"))
    return tuple(headings)


@dataclass(frozen=True)
class Kind:
    format: str = "number"
    unit: Unit | None = None
    adds_up: bool = False


def _measured_in(unit: Unit | None, adds_up: bool = False, plain: str = "number") -> Kind:
    return Kind(_UNIT_FORMATS.get(unit.kind, plain) if unit else plain, unit, adds_up)


def _kind(node: a.Expr, wording: Wording) -> Kind:
    match node:
        case a.Column():
            return _column_kind(node, wording)
        case a.Output():
            inner = wording.output(node)
            return _kind(a.bare(inner[1]), inner[0]) if inner else _stored_kind(node, wording)
        case a.Value():
            return Kind("text" if isinstance(node.value, str) else "number")
        case a.Now():
            return Kind("datetime")
        case a.Bucket():
            return Kind(node.grain)
        case a.Bin():
            return Kind("text") if node.edges else _kind(node.of, wording)
        case a.Elapsed():
            return _measured_in(Unit(UnitKind.DURATION, node.unit), adds_up=True)
        case a.Percent():
            return _measured_in(_PERCENT, isinstance(node.whole, a.Overall) and _kind(node.part, wording).adds_up)
        case a.Arithmetic():
            return _arithmetic_kind(node, wording)
        case a.Call() if node.function in ("abs", "round", "coalesce", "lower", "upper", "trim") and node.arguments:
            return _kind(node.arguments[0], wording)
        case a.Case() if node.cases:
            return _kind(node.cases[0].then, wording)
        case a.Lookup() if node.plan.show:
            return replace(_kind(node.plan.columns[-1], wording.inside(node.plan)), adds_up=False)
        case a.Sql() if lifted := lift_fragment(node, wording.context, is_test=False):
            return _kind(lifted, wording)
    return _measure_kind(node, wording)


def _measure_kind(node: a.Expr, wording: Wording) -> Kind:
    match node:
        case a.Aggregate("count" | "distinct") | a.Window("count" | "rank" | "dense_rank" | "row_number"):
            return Kind("integer", adds_up=isinstance(node, a.Aggregate) and node.function == "count")
        case a.Aggregate(function, of) | a.Window(function, of) if of and function != "variance":
            inner = _kind(of, wording)
            keeps_format = function in ("sum", "min", "max", "previous", "next")
            kind = inner if keeps_format else _measured_in(inner.unit)
            return replace(kind, adds_up=isinstance(node, a.Aggregate) and function == "sum")
        case a.Shifted():
            return _kind(node.of, wording)
        case a.Overall():
            return replace(_kind(node.of, wording), adds_up=False)
        case a.Metric() if rule := wording.context.rule(node.name):
            kind = _kind(a.Sql(rule.table, rule.sql), wording)
            unit = _PERCENT if rule.unit == "%" else Unit(UnitKind.OTHER, rule.unit)
            return (
                _measured_in(unit, kind.adds_up, "integer" if kind.format == "integer" else "number")
                if rule.unit
                else kind
            )
    return Kind()


def _column_kind(node: a.Column, wording: Wording) -> Kind:
    table, card = wording.labels.table(node.table), wording.labels.card(node)
    if not card.type:
        span = next((each for each in table.durations if each.name == node.name), None)
        return _measured_in(Unit(UnitKind.DURATION, span.unit)) if span else Kind("date")
    if card.is_moment:
        return Kind("date" if card.type == "DATE" else "datetime")
    if not card.is_number:
        return Kind("boolean" if card.type == "BOOLEAN" else "text")
    role = table.role_of(card.name)
    if role in (Role.IDENTIFIER, Role.TIME):
        return Kind("code")
    adds_up = role == Role.AMOUNT and not table.repeated_for(card.name)
    return _measured_in(card.unit, adds_up, "integer" if card.is_whole else "number")


def _stored_kind(node: a.Output, wording: Wording) -> Kind:
    source = wording.plan.source
    result = wording.context.results.get(source.name) if isinstance(source, a.Result) else None
    column = next((column for column in result.columns if column.name == node.name), None) if result else None
    if column and column.origin:
        return _column_kind(a.Column(column.origin.table, column.origin.column), wording)
    formats = {"VARCHAR": "text", "DATE": "date", "TIMESTAMP": "datetime", "BOOLEAN": "boolean"}
    return Kind(formats.get(column.type.split()[0], "number") if column else "number")


def _arithmetic_kind(node: a.Arithmetic, wording: Wording) -> Kind:
    left, right = _kind(node.left, wording), _kind(node.right, wording)
    if node.operator in "+-":
        return replace(left, adds_up=left.adds_up and right.adds_up) if left.unit == right.unit else Kind()
    if isinstance(node.left, a.Value) or isinstance(node.right, a.Value):
        return Kind()  # The factor may change the unit, as from seconds to hours.
    if node.operator == "/":
        return _measured_in(None if right.unit else left.unit)
    # A price times a discount is money, but only a fraction stored as one leaves its size alone.
    units = [unit for unit in (left.unit, right.unit) if unit and (unit.kind, unit.scale) != (UnitKind.PERCENT, 100)]
    return _measured_in(units[0] if len(units) == 1 else None)
