"""Measures: counts, functions of quantities, arithmetic and lengths of time."""

from dataclasses import replace
from decimal import Decimal
from typing import Any

from analytics.plan import algebra as a
from analytics.planners.builtin import costs
from analytics.planners.builtin.fragments import (
    ANY,
    Count,
    Expr,
    Filter,
    Lacking,
    Loose,
    Narrowed,
    Of,
    Part,
    Some,
    Streak,
    Summary,
    Things,
    holds,
    is_period,
)
from analytics.planners.builtin.grammar.rules import (
    MOST_MODIFIERS,
    column_of,
    marked,
    plain_number,
    rule,
    same,
    time_things,
)
from analytics.planners.builtin.grammar.things import people
from analytics.planners.builtin.schema import Schema
from knowledge.language.chart import Costed
from knowledge.language.periods import SECONDS_IN

same("MEASURE", "OPEN it:MEASURE CLOSE")
same("BASIS", "BY THEIR|ITS? it:MEASURE")


@rule("MEASURE", "scale:SOME", "HOW_MANY scale:MEASURE_UNIT")
def measure_of_a_kind(_: Schema, scale: str) -> Some:
    return Some(scale or "size")


@rule("MEASURE", "measure:MEASURE scale:SOME", "scale:SOME OF measure:MEASURE", cost=-costs.BY_KIND)
def measure_with_its_kind(schema: Schema, measure: Expr, scale: str) -> Expr | None:
    """The "time" of "first response time" adds nothing to a column that is a duration."""
    is_of_the_kind = not scale or schema.is_on_scale(measure, scale) or (scale == "money" and schema.is_money(measure))
    return measure if isinstance(measure, Loose) and is_of_the_kind else None


@rule("BASIS", "IN CURRENCY")
def in_money(_: Schema) -> Some:
    return Some("money")


@rule("MEASURE", "measure:MEASURE UNIT")
def measure_with_its_unit(schema: Schema, measure: Expr) -> Expr | None:
    return measure if isinstance(measure, Loose) and schema.is_on_scale(measure, "duration") else None


@rule("MEASURE", "test:COND OWNS? OFTEN|COUNT", cost=costs.CLOSE)
def occasions_of_a_kind(_: Schema, test: Filter) -> Count | None:
    """迟到次数."""
    is_a_kind = isinstance(test, a.Among | a.Meets)
    return Count(Things(where=(test,), marks=frozenset({"event"}))) if is_a_kind else None


@rule("MEASURE", "asks:HOW_MANY OF? things:THINGS", "things:THINGS OWNS? COUNT", "things:THINGS OWNS? HAVE|DO COUNT")
def number_of_things(_: Schema, things: Things, asks: str = "") -> Count | None:
    if things.pointer == "their" and not things.noun:
        return None  # In "count their cycles" it is the cycles that are counted.
    if "time" in things.marks:
        return None  # "How many booked" counts no dates.
    return Count(marked(things, "asked") if asks else things)


@rule("MEASURE", "HEADCOUNT", cost=costs.CLOSE)
def headcount(schema: Schema) -> Count:
    return Count(people(schema))


@rule("MEASURE", "OFTEN", cost=costs.CLOSE)
def how_often(_: Schema) -> Count:
    return Count(Things(marks=frozenset({"event"})))


@rule("MEASURE", "HOW_MANY? things:THINGS OWNS? RUNNING? OFTEN", "OFTEN OF? things:THINGS", "OF things:THINGS OFTEN")
def occurrences(schema: Schema, things: Things) -> Count | None:
    """Those of a code are the rows that have one."""
    if things.noun and schema.is_event(things.noun):
        return Count(things)
    column = column_of(things)
    return (
        Count(Things(where=(a.Not(a.Blank(column)),), marks=frozenset({"event"})))
        if column and schema.card(column).null_share
        else None
    )


same("MEASURE", "it:MEASURE BE HOW_MANY")


@rule("MEASURE", "things:THINGS BE|HAVE|COMMA|STOP HOW_MANY")
def things_counted(schema: Schema, things: Things) -> Count | None:
    return number_of_things(schema, things, "asks") if things.noun and schema.is_event(things.noun) else None


@rule("MEASURE", "HOW_MANY|OFTEN measure:MEASURE", "measure:MEASURE OWNS? COUNT|OFTEN")
def number_of_units(schema: Schema, measure: Expr) -> Expr | None:
    """ "How many nights" asks for their total."""
    if isinstance(measure, Loose) and schema.is_money(measure) and not schema.card(measure.of).null_share:
        return Costed(measure, costs.REMOTE)  # "How many bills" is not what was billed.
    if isinstance(measure, Loose) and not schema.adds_up(measure):
        return Costed(a.Aggregate("count", measure.of), costs.CLOSE) if schema.card(measure.of).null_share else None
    names_what_to_count = any("plural" in each.things.marks for each in a.find(measure, Of))
    return None if isinstance(measure, Count) or names_what_to_count else measure


@rule("FUNCTION", "number:ORDINAL|NUMBER|PERCENT PERCENTILE")
def percentile(_: Schema, number: Decimal) -> float | None:
    return float(number / 100) if 0 < number < 100 else None


@rule("MEASURE", "function:FUNCTION OF|OWNS? measure:MEASURE", "measure:MEASURE OWNS? function:FUNCTION")
def function_of_a_measure(_: Schema, function: Any, measure: Expr) -> Summary:
    return summary(function, measure)


def summary(function: Any, measure: Expr) -> Summary:
    return Summary("percentile", measure, function) if isinstance(function, float) else Summary(function, measure)


@rule("MEASURE", "scale:AVERAGE_OF")
def average_of_a_kind(_: Schema, scale: str) -> Summary:
    return Summary("avg", Some(scale))


@rule("MEASURE", "things:NOUN TOTAL", cost=costs.CLOSE)
def total_of_a_thing(schema: Schema, things: Things) -> Of | None:
    return Of(Some("size"), things) if schema.is_event(things.noun) and "plural" not in things.marks else None


@rule("MEASURE", "function:FUNCTION things:THINGS")
def function_of_things(schema: Schema, function: Any, things: Things) -> list[Costed]:
    """ "Average orders" is of their number, and "the average order" of their size."""
    if not (things.noun and things.noun.is_thing):
        return []
    sized = [Costed(summary(function, Of(Some("size"), things)), costs.CLOSE * ("plural" in things.marks))]
    counted = Costed(summary(function, Count(things)), costs.CLOSE * ("plural" not in things.marks))
    return [counted, *sized * schema.is_event(things.noun)]


@rule("MEASURE", "test:COND OWNS? measure:MEASURE")
def described_measure(_: Schema, test: Filter, measure: Expr) -> Costed | None:
    inner = measure if isinstance(measure, Narrowed) else Narrowed(measure, ())
    is_plain = not holds(test, Loose, Some, Count, a.Metric, Lacking, Streak) and len(inner.where) < MOST_MODIFIERS
    if not is_plain or isinstance(measure, Count):
        return None
    return Costed(replace(inner, where=(test, *inner.where)), costs.REMOTE * isinstance(measure, a.Arithmetic))


@rule("MEASURE", "things:THINGS OWNS? measure:MEASURE")
def measure_of_things(schema: Schema, things: Things, measure: Expr) -> Of | None:
    if not (things.noun and isinstance(measure, Loose | Some | a.Metric)) or things.count or things.pointer:
        return None
    is_own = things.noun.is_thing and "plural" not in things.marks and schema.determines(things.noun, measure)
    return Of(measure, things) if schema.is_event(things.noun) or (is_own and isinstance(measure, Loose)) else None


@rule("OPERAND", "measure:MEASURE", "things:THINGS", "number:NUMBER")
def operand(schema: Schema, measure: Any = None, things: Any = None, number: Any = None) -> Expr | None:
    if things:
        return Count(things) if things.noun and things.noun.is_thing else None
    return measure or a.Value(plain_number(number))


@rule("OPERAND", "value:VALUE")
def money_one_way(schema: Schema, value: a.Among) -> Narrowed | None:
    """ "Income minus expenses", where those are the two directions of one amount."""
    amounts = (column for table in schema.tables_in(value) for column in schema.columns(table))
    directed = (
        column
        for column in amounts
        if getattr(schema.card(column).direction, "column", None) == getattr(value.of, "name", "")
    )
    return next((Narrowed(Loose(column), (value,)) for column in directed), None)


@rule("MEASURE", "left:OPERAND sign:SIGN right:OPERAND")
def arithmetic(_: Schema, left: Expr, sign: Any, right: Expr) -> Expr | Costed | None:
    """Sums and products are worked out for each row. A quotient is one of totals."""
    if isinstance(left, a.Value) and (isinstance(right, a.Value) or (sign == "-" and left.value != 1)):
        return None
    sides = [side.of if isinstance(side, Loose) else side for side in (left, right)]
    inner = [getattr(side, "operator", "") for side in sides]
    # Brackets leave no trace, so a reading against the usual precedence stays, for when it is the only one.
    is_unusual = (
        (sign in "*/" and inner[0] in ("+", "-")) or inner[1] in ("+", "-") or (sign in "*/" and inner[1] != "")
    )
    by_row = all(isinstance(side, Loose | a.Value) for side in (left, right)) and (
        sign != "/" or isinstance(right, a.Value)
    )
    is_unusual |= sign in "+-" and isinstance(left, Summary) and left.function != "sum" and isinstance(right, Loose)
    made = Loose(a.Arithmetic(sides[0], sign, sides[1])) if by_row else a.Arithmetic(left, sign, right)
    return Costed(made, costs.UNLIKELY * is_unusual)


@rule("MEASURE", "sign:SIGN EACH|THEIR|ITS? OWNS? right:MEASURE", cost=costs.UNLIKELY)
def arithmetic_on_the_last_measure(_: Schema, sign: Any, right: Expr) -> a.Arithmetic | None:
    return a.Arithmetic(Some(), sign, right) if sign in "/*" else None


@rule("MEASURE", "left:OPERAND PER right:MEASURE", "RATIO_OF left:OPERAND TO|AND right:OPERAND")
@rule("MEASURE", "left:MEASURE OVER|THAN right:MEASURE", cost=costs.ALONE)
def ratio(_: Schema, left: Expr, right: Expr) -> a.Arithmetic:
    return a.Arithmetic(left, "/", right)


@rule("MEASURE", "GAP_OF left:MEASURE AND right:MEASURE", "left:MEASURE AND right:MEASURE OWNS? GAP_AFTER")
def gap(schema: Schema, left: Expr, right: Expr) -> Expr | Costed | None:
    return arithmetic(schema, left, "-", right)


@rule("MEASURE", "part:MEASURE SHARE OF whole:MEASURE", "part:MEASURE SHARE whole:MEASURE OWNS SHARE")
def percentage_of(_: Schema, part: Expr, whole: Expr) -> a.Percent | None:
    cores = [{each for each in a.walk(side) if isinstance(each, Loose | a.Metric)} for side in (part, whole)]
    return a.Percent(part, whole) if all(cores) and cores[0] != cores[1] else None


@rule("MEASURE", "test:COND things:NOUN? RATE")
def rate(schema: Schema, test: Filter, things: Things | None = None) -> Costed | None:
    if things and not (things.noun and schema.is_event(things.noun)):
        return None
    is_presence = isinstance(test, a.Compare) and test.right == a.Value(0)  # "Have a defect rate".
    return (
        None if is_period(test) else Costed(Part(Count(things or ANY), (test,)), 0 if is_presence else costs.AGREEMENT)
    )


@rule("MOMENT", "time:TIME|EVENT|STAGE", "things:NOUN")
def moment(schema: Schema, time: a.Column | None = None, things: Any = None) -> a.Column | None:
    return time or (schema.own_clock(things.noun.table) if things.noun.is_thing else None)


@rule(
    "ELAPSED",
    "FROM? start:MOMENT TO end:MOMENT",
    "BETWEEN start:MOMENT AND end:MOMENT",
    "end:TIME sign:SIGN start:TIME",
)
def elapsed(schema: Schema, start: a.Column, end: a.Column, sign: str = "-") -> Loose | None:
    known = (
        each.unit for each in schema.tables[end.table].durations if (each.start, each.end) == (start.name, end.name)
    )
    unit: Any = next(known, "day")
    return Loose(a.Elapsed(start, end, unit)) if start != end and sign == "-" else None


same("MEASURE", "it:ELAPSED", "SOME it:ELAPSED", "it:ELAPSED OWNS? SOME", cost=-costs.CLOSE)


@rule("MEASURE", "HOW_MANY? unit:UNIT span:ELAPSED", "span:ELAPSED OWNS? unit:UNIT COUNT?", cost=costs.AGREEMENT)
def elapsed_in_a_unit(_: Schema, unit: Any, span: Loose) -> Loose:
    return Loose(replace(span.of, unit=unit))


@rule("IN_UNIT", "IN|HOW_MANY unit:UNIT", "IN|HOW_MANY SECONDS")
def in_a_unit(_: Schema, unit: str = "second") -> str | None:
    return unit if unit in SECONDS_IN else None


@rule("AVERAGED", "function:FUNCTION group:GROUP", "group:GROUP function:FUNCTION", "grain:AVERAGE_PER")
def averaged_over(schema: Schema, function: Any = "avg", group: Things | None = None, grain: str = "") -> Any:
    """ "Average monthly", 平均每天 and 人均: the group is what the function is taken over."""
    if group is None:
        return function, Things(marks=frozenset({grain})) if grain in ("person", "event") else time_things(grain)
    return (function, group) if function != "sum" and "each" in group.marks else None
