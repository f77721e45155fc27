"""Small pieces of SQL, as trees. Text from a question only ever becomes a literal."""

import re
from datetime import datetime, time

from sqlglot import exp
from sqlglot.dialects import DuckDB, MySQL

from analytics.planners.builtin.periods import Moment
from analytics.planners.builtin.plans import Bound
from analytics.planners.builtin.schema import parsed

_RESERVED = {
    *(word.lower() for word in (*DuckDB.Tokenizer.KEYWORDS, *MySQL.Tokenizer.KEYWORDS)),
    *DuckDB().generator().RESERVED_KEYWORDS,
    *MySQL().generator().RESERVED_KEYWORDS,
    "user",
}
_OPERATORS = {"=": exp.EQ, "<>": exp.NEQ, "<": exp.LT, "<=": exp.LTE, ">": exp.GT, ">=": exp.GTE}
# Monday is 1. The dialects share no function for it.
_WEEKDAY = {"mysql": "WEEKDAY(x) + 1", "trino": "DAY_OF_WEEK(x)", "postgres": "EXTRACT(ISODOW FROM x)"}
_SECONDS_BETWEEN = {
    "mysql": "TIMESTAMPDIFF(SECOND, x, y)",
    "postgres": "EXTRACT(EPOCH FROM CAST(y AS TIMESTAMP) - CAST(x AS TIMESTAMP))",
}


def name(text: str) -> exp.Identifier:
    return exp.Identifier(this=text, quoted=text in _RESERVED or not re.fullmatch(r"[a-z_][a-z0-9_]*", text))


def column(text: str, table: str | None = None) -> exp.Column:
    return exp.Column(this=name(text), table=name(table) if table else None)


def table(text: str, alias: str | None = None) -> exp.Table:
    return exp.Table(this=name(text), alias=exp.TableAlias(this=name(alias)) if alias else None)


def named(expression: exp.Expr, alias: str) -> exp.Expr:
    if isinstance(expression, exp.Column) and expression.name == alias:
        return expression
    return exp.Alias(this=expression, alias=name(alias))


def number(value: float) -> exp.Expr:
    return exp.Literal.number(int(value) if value == int(value) else value)


def wrapped(expression: exp.Expr) -> exp.Expr:
    return exp.Paren(this=expression) if isinstance(expression, exp.Binary) else expression


def all_of(conditions: list[exp.Expr]) -> exp.Expr:
    first, *others = [exp.Paren(this=c) if isinstance(c, exp.Or) and len(conditions) > 1 else c for c in conditions]
    for other in others:
        first = exp.And(this=first, expression=other)
    return first


def is_null(expression: exp.Expr) -> exp.Expr:
    return exp.Is(this=expression, expression=exp.Null())


def when(condition: exp.Expr, value: exp.Expr) -> exp.Expr:
    return exp.Case(ifs=[exp.If(this=condition, true=value)])


def divided(top: exp.Expr, bottom: exp.Expr) -> exp.Expr:
    return exp.Div(this=wrapped(top), expression=exp.Nullif(this=bottom, expression=number(0)))


def percentage(part: exp.Expr, whole: exp.Expr) -> exp.Expr:
    return divided(exp.Mul(this=exp.Literal.number("100.0"), expression=wrapped(part)), whole)


def minus(left: exp.Expr, right: exp.Expr) -> exp.Expr:
    return exp.Sub(this=left, expression=wrapped(right))


def bounded(value: exp.Expr, bound: Bound, against: exp.Expr | None = None) -> exp.Expr:
    if bound.upper is not None:
        return exp.Between(this=value, low=number(bound.number), high=number(bound.upper))
    limit = number(bound.number)
    if against is not None:
        limit = against if bound.number == 1 else exp.Mul(this=limit, expression=wrapped(against))
    return _OPERATORS[bound.operator](this=value, expression=limit)


def ordered(expression: exp.Expr, descending: bool = False) -> exp.Ordered:
    return exp.Ordered(this=expression, desc=descending or None, nulls_first=False)


def ordered_key(key: exp.Expr, dialect: str, descending: bool = False) -> exp.Ordered:
    """A group's key is never empty, so nulls stay where the dialect has them: MySQL refuses to test a bucket."""
    return exp.Ordered(this=key, desc=descending or None, nulls_first=dialect == "mysql" and not descending)


def over(function: exp.Expr, partition: list[exp.Expr], order: exp.Ordered) -> exp.Window:
    return exp.Window(this=function, partition_by=partition, order=exp.Order(expressions=[order]))


def truncated(value: exp.Expr, grain: str, dialect: str) -> exp.Expr:
    if grain == "weekday":
        template = parsed(_WEEKDAY.get(dialect, "ISODOW(x)"), dialect)
        return wrapped(template.transform(lambda node: value if isinstance(node, exp.Column) else node))
    if grain == "hour_of_day":
        return exp.Extract(this=exp.var("HOUR"), expression=value)
    if grain in ("minute", "hour"):
        return exp.TimestampTrunc(this=value, unit=exp.var(grain.upper()))
    day = exp.Cast(this=value, to=exp.DataType.build("DATE"))
    if grain == "day":
        return day
    if dialect != "mysql":
        return exp.Cast(this=exp.TimestampTrunc(this=value, unit=exp.var(grain.upper())), to=day.to.copy())
    if grain == "week":
        days = exp.Anonymous(this="WEEKDAY", expressions=[value.copy()])
        return exp.Paren(this=exp.Sub(this=day, expression=exp.Interval(this=days, unit=exp.var("DAY"))))
    return exp.DateTrunc(this=value, unit=exp.Literal.string(grain.upper()))


def earlier(value: exp.Expr, count: int, unit: str) -> exp.Expr:
    # Not every dialect has intervals of weeks and quarters.
    size, unit = {"week": (7, "day"), "quarter": (3, "month")}.get(unit, (1, unit))
    interval = exp.Interval(this=exp.Literal.string(abs(count) * size), unit=exp.var(unit.upper()))
    return (exp.Sub if count > 0 else exp.Add)(this=value, expression=interval)


def elapsed(start: exp.Expr, end: exp.Expr, unit_seconds: int, dialect: str) -> exp.Expr:
    ends = {"x": start, "y": end}
    template = parsed(_SECONDS_BETWEEN.get(dialect, "DATE_DIFF('second', x, y)"), dialect)
    seconds = template.transform(lambda node: ends[node.name] if isinstance(node, exp.Column) else node)
    return exp.Div(this=seconds, expression=number(unit_seconds))


def moment(point: Moment, dialect: str) -> exp.Expr:
    if point.fixed:
        return _literal_time(point.fixed)
    value: exp.Expr = exp.Localtimestamp()
    if point.floor:
        value = truncated(value, point.floor, dialect)
    for count, unit in point.back:
        value = earlier(value, count, unit)
    return value


def _literal_time(value: datetime) -> exp.Expr:
    text, kind = (value.date().isoformat(), "DATE") if value.time() == time() else (str(value), "TIMESTAMP")
    return exp.Cast(this=exp.Literal.string(text), to=exp.DataType.build(kind))
