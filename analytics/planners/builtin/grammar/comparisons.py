"""Comparisons with a number, an average or another measure. A bound is one whose left side is still open."""

from dataclasses import replace
from decimal import Decimal
from typing import Any

from analytics.plan import algebra as a
from analytics.planners.builtin import costs
from analytics.planners.builtin.fragments import (
    Amount,
    Count,
    Expr,
    Filter,
    Lacking,
    Loose,
    Norm,
    Part,
    Some,
    Summary,
    ThatFigure,
    Things,
    holds,
)
from analytics.planners.builtin.grammar.measures import averaged_over
from analytics.planners.builtin.grammar.rules import marked, plain_number, rule, same
from analytics.planners.builtin.schema import Schema
from knowledge.language.chart import Costed
from knowledge.language.periods import SECONDS_IN


@rule("AMOUNT", "number:NUMBER", "number:NUMBER unit:UNIT|MEASURE_UNIT", "length:LENGTH")
def amount(_: Schema, number: Decimal = Decimal(0), unit: str = "", length: Any = None) -> Amount:
    return Amount(*length) if length else Amount(plain_number(number), unit)


for unit, patterns in {
    "money": ("CURRENCY number:NUMBER", "number:NUMBER CURRENCY"),
    "second": ("number:NUMBER SECONDS",),
    "%": ("number:PERCENT",),
}.items():

    @rule("AMOUNT", *patterns)
    def amount_in_a_unit(_: Schema, number: Decimal, unit: str = unit) -> Amount:
        return Amount(plain_number(number), unit)


def _open(amount: Expr, scale: str = "") -> Some | Count:
    unit = getattr(amount, "unit", "")
    if unit == "times":
        return Count()
    return Some(scale or ("duration" if unit in SECONDS_IN else "age" if unit == "year" else unit.strip("%")))


@rule("OPERATOR", "more:MORE THAN")
def more_than(_: Schema, more: str) -> str:
    return more


same("STANDARD", "it:AMOUNT", "it:NORM")
same("STANDARD", "it:MEASURE", cost=costs.CLOSE)


@rule("AVERAGED", "function:FUNCTION count:NUMBER things:THINGS?", "function:FUNCTION PER", cost=-costs.CLOSE)
def averaged_over_one(schema: Schema, function: Any, count: Decimal = Decimal(1), things: Things | None = None) -> Any:
    """平均一单, and 平均每笔 with its noun left out."""
    things = things or Things(marks=frozenset({"event"}))
    return averaged_over(schema, function, marked(things, "each")) if count == 1 and not things.where else None


@rule("NORM", "WHOLE? OWNS? function:FUNCTION", "WHOLE ONES?", "WHOLE? OWNS? measure:MEASURE", cost=-costs.CLOSE)
def norm(_: Schema, function: str = "avg", measure: Expr | None = None) -> Norm | None:
    is_average = function == "avg" and (measure is None or (isinstance(measure, Summary) and measure.function == "avg"))
    return Norm(measure and measure.of) if is_average else None


@rule(
    "NORM",
    "WHOLE? function:FUNCTION THINGS",
    "GROUP OWNS? function:FUNCTION",
    "AVERAGE_PER FUNCTION? measure:MEASURE?",
    cost=costs.AGREEMENT,
)
def norm_of_the_groups(schema: Schema, function: str = "avg", measure: Expr | None = None) -> Norm | None:
    return Norm(measure) if function == "avg" else None


same("NORM", "SAME_PERIOD|WHOLE OWNS? it:NORM", cost=-costs.LINK)
# These words only repeat what is in force. If they do not, the plan lacks them and is rejected.
same("NORM", "THAT|IT? DATES|VALUE OWNS? it:NORM", "THAT|THESE LENGTH|UNIT OWNS? it:NORM", cost=costs.CLOSE)
same("WHOLE", "OUTFIT it:WIDE", "it:ENTIRE OUTFIT", "it:OUTFIT TOGETHER")
same("WHOLE", "it:OUTFIT", cost=costs.UNLIKELY)


@rule("NORM", "WHOLE OWNS? measure:MEASURE", cost=-costs.CLOSE)
def overall_measure(_: Schema, measure: Expr) -> Norm:
    return Norm(measure)


@rule(
    "STANDARD",
    "factor:NUMBER FOLD of:NORM|MEASURE",
    "factor:FACTOR of:NORM|MEASURE",
    "of:NORM|MEASURE OWNS? factor:NUMBER FOLD",
)
def multiple(_: Schema, factor: Any, of: Expr) -> a.Arithmetic:
    return a.Arithmetic(of, "*", a.Value(plain_number(Decimal(factor))))


@rule(
    "BOUND",
    "operator:OPERATOR standard:STANDARD",
    "standard:AMOUNT operator:OR_MORE",
    "THAN standard:NORM|MEASURE operator:MORE",
)
def bound(_: Schema, operator: Any, standard: Expr) -> a.Compare | Costed | None:
    operator, _space, scale = operator.partition(" ")
    if operator == "=":  # "Only 2024" and "just revenue" are not comparisons.
        return (
            Costed(a.Compare(_open(standard), "=", standard), costs.UNLIKELY) if isinstance(standard, Amount) else None
        )
    return a.Compare(_open(standard, scale), operator, standard)


@rule("BOUND", "sign:SIGNED")
def signed(_: Schema, sign: Any) -> a.Compare:
    return a.Compare(Some(), sign, Amount(0))


@rule(
    "BOUND",
    "OPERATOR? percent:PERCENT OR_MORE? operator:OPERATOR of:NORM|MEASURE",
    "operator:OPERATOR of:NORM|MEASURE percent:PERCENT OR_MORE?",
    "THAN of:NORM|MEASURE operator:MORE percent:PERCENT OR_MORE?",
)
def bound_by_a_margin(_: Schema, percent: Decimal, operator: Any, of: Expr) -> list[Costed]:
    """低于计划九成 is more likely below 90% of the plan than 90% below it."""
    factors = [1 + percent / 100] if operator[0] == ">" else sorted({percent / 100, 1 - percent / 100}, reverse=True)
    bounds = (a.Compare(Some(), operator[0], a.Arithmetic(of, "*", a.Value(float(each)))) for each in factors)
    return [Costed(each, costs.UNLIKELY * at) for at, each in enumerate(bounds)]


@rule("STANDARD", "percent:PERCENT OF of:NORM|MEASURE", "of:NORM|MEASURE OWNS percent:PERCENT")
def percentage_of_a_standard(schema: Schema, percent: Decimal, of: Expr) -> a.Arithmetic:
    return multiple(schema, percent / 100, of)


@rule("BOUND", "BETWEEN|FROM low:AMOUNT AND|TO high:AMOUNT BETWEEN_AFTER?", "low:AMOUNT TO high:AMOUNT BETWEEN_AFTER?")
def between(_: Schema, low: Amount, high: Amount) -> a.Between | None:
    return a.Between(_open(high), replace(low, unit=low.unit or high.unit), high) if low.value < high.value else None


@rule("BOUND", "first:AMOUNT OR second:AMOUNT", cost=costs.CLOSE)
def one_of_two(schema: Schema, first: Amount, second: Amount) -> a.Between | None:
    return between(schema, first, second) if second.value - first.value == 1 else None


def about(bound: Filter, measure: Expr) -> Filter:
    return replace(bound, **{"left" if isinstance(bound, a.Compare) else "of": measure})


@rule("COND", "measure:MEASURE BE|OF|IN|DO? bound:BOUND", "bound:BOUND IN|OF? measure:MEASURE", cost=-costs.LINK)
def comparison(schema: Schema, measure: Expr, bound: Filter) -> Filter | None:
    scale = getattr(a.children(bound)[0], "scale", "")
    if scale in ("duration", "speed") and schema.is_on_scale(measure, "speed") != (scale == "speed"):
        return None  # "Faster" is less of a time, and more of a speed.
    is_asked = isinstance(measure, Count) and "asked" in measure.things.marks  # How many took over an hour.
    return None if is_asked else about(bound, measure)


@rule("COND", "left:MEASURE BE right:MEASURE", cost=costs.CLOSE)
def equal_quantities(_: Schema, left: Expr, right: Expr) -> Filter | None:
    return (
        a.Compare(left, "=", right) if isinstance(left, Loose) and isinstance(right, Loose) and left != right else None
    )


@rule("COND", "start:MEASURE bound:BOUND end:MEASURE", cost=costs.AGREEMENT * 2)
def comparison_inside_a_name(_: Schema, start: Expr, bound: Filter, end: Expr) -> Filter | None:
    """In "arrived over 15 minutes late", both ends are parts of "arrival delay"."""
    return about(bound, end) if start == end and isinstance(end, Loose) else None


@rule("COND", "bound:BOUND OF THEIR|ITS? things:THINGS BE|HAVE|DO test:COND", cost=costs.AGREEMENT)
def so_large_a_part(_: Schema, bound: Filter, things: Things, test: Filter) -> Filter | None:
    """ "More than 10% of cycles were slow"."""
    is_a_share = [each.unit for each in a.find(bound, Amount)] == ["%"] and not holds(test, Some, Loose)
    return about(bound, Part(Count(things), (test,))) if is_a_share else None


@rule("COND", "operator:OPERATOR measure:MEASURE OF? amount:AMOUNT")
def comparison_with_its_measure_inside(schema: Schema, operator: str, measure: Expr, amount: Amount) -> Filter | None:
    """ "Under age 30"."""
    is_a_margin = amount.unit == "%" and not schema.percent_scale(measure)  # 超过标准值20%.
    return (
        comparison_around(schema, amount, operator, measure) if isinstance(measure, Loose) and not is_a_margin else None
    )


@rule("STANDARD", "IT", "THAT ONES|SOME", cost=costs.CLOSE)
def that_figure(_: Schema) -> ThatFigure:
    return ThatFigure()


@rule("ENDS", "way:INCLUDING|EXCEPT first:AMOUNT", "way:INCLUDING|EXCEPT first:AMOUNT AND|COMMA second:AMOUNT")
def ends_of_a_bound(_: Schema, way: str, first: Amount, second: Amount | None = None) -> tuple[bool, frozenset[float]]:
    """Whether these numbers themselves pass the sentence's bounds: 不含50."""
    return bool(way), frozenset(each.value for each in (first, second) if each)


@rule("COND", "measure:MEASURE BE? NOT bound:BOUND")
def failed_comparison(_: Schema, measure: Expr, bound: Filter) -> Filter:
    return Lacking(about(bound, measure))


@rule("COND", "measure:MEASURE BE|OF amount:AMOUNT", "amount:AMOUNT measure:MEASURE", cost=costs.CLOSE)
@rule("COND", "measure:MEASURE amount:AMOUNT", cost=costs.UNLIKELY)
def equality(schema: Schema, measure: Expr, amount: Amount) -> a.Compare | None:
    return a.Compare(measure, "=", amount) if isinstance(measure, Loose) or schema.is_tally(measure) else None


@rule(
    "COND",
    "amount:AMOUNT operator:OR_MORE measure:MEASURE",
    "amount:AMOUNT measure:MEASURE operator:OR_MORE",
    "operator:MORE measure:MEASURE THAN amount:MEASURE",
)
def comparison_around(_: Schema, amount: Expr, operator: Any, measure: Expr) -> a.Compare:
    return a.Compare(measure, operator.split()[0], amount)


@rule("COND", "bound:BOUND OWNS? things:THINGS", "things:THINGS BE? bound:BOUND TIMES?")
def so_many(schema: Schema, bound: Filter, things: Things) -> Costed | None:
    """In "more than 5 orders" the number counts them. In "orders over 5" it more likely measures them."""
    amounts = list(a.find(bound, Amount))
    is_named = things.noun.table if things.noun else "event" in things.marks
    if not (is_named and amounts) or any(each.unit for each in amounts) or things.pointer:
        return None
    is_countable = "plural" in things.marks or not things.noun or things.noun.is_thing or amounts[0].value == 1
    return Costed(about(bound, Count(things)), costs.CLOSE * (not is_countable))


@rule("COND", "HAVE|DO|ONLY count:NUMBER things:NOUN", "count:NUMBER things:THINGS operator:OR_MORE", cost=costs.CLOSE)
def exactly_so_many(schema: Schema, count: Decimal, things: Things, operator: Any = "=") -> Costed | None:
    return so_many(schema, a.Compare(Some(), operator, Amount(plain_number(count))), things)


@rule("COND", "bound:BOUND PEOPLE")
def so_many_people(_: Schema, bound: Filter) -> Filter:
    return about(bound, Some("people"))


@rule("BOUND", "count:OCCASIONS")
def exactly_so_often(_: Schema, count: str) -> Filter:
    return a.Compare(Count(), "=", Amount(int(count)))


@rule("AMOUNT", "count:OCCASIONS", "count:NUMBER TIMES", cost=costs.AGREEMENT)
def occasions(_: Schema, count: Any) -> Amount:
    return Amount(plain_number(Decimal(count)), "times")
