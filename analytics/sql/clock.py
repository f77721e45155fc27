"""Every way of reading the clock becomes the session's as-of time."""

import re
from datetime import UTC, datetime, timedelta

from sqlglot import exp

from analytics.sql.frames import field_of
from analytics.sql.functions import CLOCK
from analytics.sql.syntax import function_name

NODES: dict[type[exp.Expr], str] = {
    exp.CurrentDate: "current_date",
    exp.CurrentTime: "current_time",
    exp.CurrentTimestamp: "current_timestamp",
    exp.Localtime: "localtime",
    exp.Localtimestamp: "localtimestamp",
}
DATES = {"curdate", "current_date", "today", "utc_date"}
TIMES = {"current_localtime", "current_time", "curtime", "get_current_time", "localtime", "utc_time"}
LOCAL_MOMENTS = {"current_localtimestamp", "localtimestamp"}
# PostgreSQL reads these words as moments wherever it expects a date.
DAYS_FROM_TODAY = {"yesterday": -1, "today": 0, "tomorrow": 1}
MOMENT_WORD = re.compile(r"\s*(now|yesterday|today|tomorrow)\b([\s\d:.]*)", re.IGNORECASE)


def clock_readers(tree: exp.Expr, dialect: str) -> list[exp.Expr]:
    """Innermost first, so that each can be replaced in turn."""
    return [node for node in tree.walk() if _reads_clock(node, dialect)][::-1]


def freeze_clock(tree: exp.Expr, as_of: datetime, dialect: str) -> bool:
    """Replace the readers of the clock below the root, and say whether there were any."""
    readers = clock_readers(tree, dialect)
    for node in readers:
        node.replace(_frozen(node, as_of, dialect))
    return bool(readers)


def _reads_clock(node: exp.Expr, dialect: str) -> bool:
    if isinstance(node, exp.Anonymous):
        name, count = function_name(node), len(node.expressions)
        return name in CLOCK or (name, count) in (("age", 1), ("unix_timestamp", 0))
    if dialect == "postgres" and isinstance(node, exp.Literal):
        return bool(MOMENT_WORD.fullmatch(node.name)) and _stands_for_a_moment(node)
    return type(node) in NODES


def _stands_for_a_moment(word: exp.Expr) -> bool:
    parent = word.parent
    if isinstance(parent, exp.Cast):
        return parent.to.is_type(*exp.DataType.TEMPORAL_TYPES) or _stands_for_a_moment(parent)
    if parent is None or function_name(parent) in ("age", "date", "timestamp"):
        return parent is not None
    if isinstance(parent, exp.Predicate | exp.Sub) or function_name(parent) in ("coalesce", "greatest", "least"):
        fields = map(field_of, parent.find_all(exp.Column))
        return any(field and field.type.startswith(("DATE", "TIME")) for field in fields)
    return False


def _frozen(node: exp.Expr, as_of: datetime, dialect: str) -> exp.Expr:
    if isinstance(node, exp.Literal):
        return exp.Literal.string(_moment_named(node.name, as_of))
    name = NODES.get(type(node)) or function_name(node)
    moment = as_of.astimezone(UTC) if name.startswith("utc_") else as_of
    if name in DATES:
        return _typed(moment.date().isoformat(), "DATE")
    if name in TIMES and (dialect, name) != ("mysql", "localtime"):
        return _typed(moment.time().isoformat(), "TIME")
    if name == "age":
        midnight = _typed(moment.date().isoformat(), "TIMESTAMP")
        return exp.Anonymous(this="age", expressions=[midnight, *node.expressions])
    if name == "unix_timestamp":
        return exp.Literal.number(int(moment.timestamp()))
    if dialect == "mysql" or name in LOCAL_MOMENTS:
        return _typed(moment.replace(tzinfo=None).isoformat(" "), "DATETIME")
    now = _typed(moment.isoformat(" "), "TIMESTAMPTZ")
    if name == "ago" and node.expressions:
        span = exp.Cast(this=node.expressions[0], to=exp.DataType.build("INTERVAL"))
        return exp.Paren(this=exp.Sub(this=now, expression=span))
    return now


def _moment_named(text: str, as_of: datetime) -> str:
    word, time_of_day = MOMENT_WORD.findall(text)[0]
    if word.lower() == "now":
        return as_of.isoformat(" ")
    return f"{as_of.date() + timedelta(DAYS_FROM_TODAY[word.lower()])}{time_of_day}"


def _typed(text: str, type_name: str) -> exp.Expr:
    return exp.Cast(this=exp.Literal.string(text), to=exp.DataType(this=exp.DataType.Type[type_name]))
