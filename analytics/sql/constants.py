"""Works out the plain values in a condition, such as a date less 30 days."""

import calendar
import re
from collections.abc import Callable
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any

from sqlglot import exp

from analytics.sql.syntax import function_name

UNKNOWN = object()
ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
PARTS = ("year", "month")
MONTHS_IN = {"month": 1, "quarter": 3, "year": 12}


def evaluate(node: exp.Expr, column_value: Callable[[exp.Column], Any]) -> Any:
    """Text, a Decimal, a datetime, a bool, None for NULL, or UNKNOWN."""
    try:
        return _evaluate(node, column_value)
    except (ArithmeticError, AttributeError, TypeError, ValueError):
        return UNKNOWN


def _evaluate(node: exp.Expr, column_value: Callable[[exp.Column], Any]) -> Any:
    if isinstance(node, exp.Literal):
        if node.is_string and ISO_DATE.match(node.name):
            return datetime.fromisoformat(node.name).replace(tzinfo=None)
        return node.name if node.is_string else Decimal(node.name)
    if isinstance(node, exp.Column):
        return column_value(node)
    if isinstance(node, exp.Boolean | exp.Null):
        return node.to_py()
    if isinstance(node, exp.Paren):
        return _evaluate(node.this, column_value)
    if isinstance(node, exp.Neg):
        return -_evaluate(node.this, column_value)
    if isinstance(node, exp.Add | exp.Sub):
        return _shifted(_evaluate(node.this, column_value), node.expression, -1 if isinstance(node, exp.Sub) else 1)
    name = function_name(node)
    if isinstance(node, exp.Cast) and node.to.is_type(*exp.DataType.TEMPORAL_TYPES):
        value = _evaluate(node.this, column_value)
        return value and _truncated(value, "day" if node.to.is_type("date") else "microsecond")
    if name == "date":
        [value] = (_evaluate(argument, column_value) for argument in node.expressions)
        return value and _truncated(value, "day")
    if name == "date_trunc":
        unit, value = (_evaluate(argument, column_value) for argument in node.expressions)
        return value and _truncated(value, unit.lower())
    if isinstance(node, exp.Extract) and node.name.lower() in PARTS:
        value = _evaluate(node.expression, column_value)
        return value and Decimal(getattr(value, node.name.lower()))
    if name in PARTS:
        [value] = (_evaluate(argument, column_value) for argument in node.expressions)
        return value and Decimal(getattr(value, name))
    if name in ("lower", "upper"):
        [value] = (_evaluate(argument, column_value) for argument in node.expressions)
        return value and (value.lower() if name == "lower" else value.upper())
    return UNKNOWN


def _shifted(moment: Any, span: exp.Expr, sign: int) -> Any:
    if not isinstance(moment, datetime):
        return UNKNOWN
    if not isinstance(span, exp.Interval):
        return moment + timedelta(days=sign * int(span.name))
    count, unit = sign * int(span.this.unnest().name), span.text("unit").lower().removesuffix("s")
    if unit not in MONTHS_IN:
        return moment + timedelta(**{f"{unit}s": count})
    year, month = divmod(moment.year * 12 + moment.month - 1 + count * MONTHS_IN[unit], 12)
    return moment.replace(year, month + 1, min(moment.day, calendar.monthrange(year, month + 1)[1]))


def _truncated(moment: datetime, unit: str) -> Any:
    day = datetime(moment.year, moment.month, moment.day)
    if unit in MONTHS_IN:
        return day.replace(month=day.month - (day.month - 1) % MONTHS_IN[unit], day=1)
    return {"microsecond": moment, "day": day, "week": day - timedelta(day.weekday())}.get(unit, UNKNOWN)
