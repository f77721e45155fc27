"""Conditions on values: listed, excepted, denied, blank or matched as text."""

from dataclasses import replace
from decimal import Decimal
from typing import Any

from analytics.plan import algebra as a
from analytics.planners.builtin import costs
from analytics.planners.builtin.fragments import (
    ANY,
    Expr,
    Filter,
    Happened,
    Lacking,
    Loose,
    Noun,
    Rank,
    Streak,
    Things,
    Within,
    all_of,
    is_period,
    negated,
)
from analytics.planners.builtin.grammar.rules import as_count, column_of, plain_number, presence, rule, same, time_of
from analytics.planners.builtin.schema import Schema
from knowledge.language.chart import Costed

same("COND", "it:VALUE", "it:BOUND")
same("COND", "OPEN it:COND CLOSE")
same("COND", "it:WEAK_VALUE", cost=costs.REMOTE)
same("COND", "BY it:VALUE", "it:VALUE CLASSIFIER", cost=costs.CLOSE)


@rule("VALUE", "first:VALUE COMMA? AND|OR? other:VALUE", "first:VALUE COMMA|AND|OR other:WEAK_VALUE")
def several_values(_: Schema, first: a.Among, other: a.Among) -> a.Among | None:
    if first.of != other.of or len(other.values) > 3:
        return None
    return a.Among(first.of, tuple(dict.fromkeys((*first.values, *other.values))))


@rule("VALUE", "things:NOUN BE? value:VALUE|WEAK_VALUE", "value:VALUE|WEAK_VALUE things:NOUN", cost=-costs.CLOSE)
def value_beside_its_column(schema: Schema, things: Things, value: a.Among) -> a.Among | None:
    noun = things.noun
    return value if noun and not things.where and schema.identity(value.of) == schema.identity(noun.keys[0]) else None


@rule("COND", "things:NOUN BE? number:NUMBER", "things:NOUN BE? COUNT number:NUMBER", "number:NUMBER things:NOUN")
@rule("COND", "things:NOUN BE? number:NUMBER OR other:NUMBER")
def numbered(schema: Schema, things: Things, number: Decimal, other: Decimal | None = None) -> Costed | None:
    column = column_of(things)
    card = schema.card(column)
    if not (column and card.is_number) or "plural" in things.marks:
        return None
    return Costed(
        a.Among(column, tuple(plain_number(each) for each in (number, other) if each is not None)), costs.CLOSE
    )


for kind, end, other in (("FROM", "origin", "destination"), ("TO", "destination", "origin")):

    @rule("COND", f"{kind} value:VALUE", *(["IN? value:VALUE SETTING_OUT"] if kind == "FROM" else []))
    def end_of_a_journey(schema: Schema, value: a.Among, end: str = end, other: str = other) -> Costed | None:
        if schema.has_trait(value.of, end):
            return Costed(value, costs.AGREEMENT * 2)
        return None if schema.has_trait(value.of, other) else Costed(value, costs.AGREEMENT)


@rule("COND", "first:COND OR IN|BE|HAVE? second:COND", cost=costs.LINK)
def either(_: Schema, first: Filter, second: Filter) -> Filter | None:
    is_listed = isinstance(first, a.Among) and isinstance(second, a.Among) and first.of == second.of
    return None if is_listed or is_period(first) or is_period(second) else a.Or((first, second))


same("CLAUSE", "BE|HAVE? DO|ACT? IN|OF|FROM|TO? it:COND")


@rule("COND", "EXCEPT test:CLAUSE OWNS? OUTSIDE?", "LEAVE test:COND OUT", "test:COND OWNS? EXCEPT_AFTER")
def excepting(_: Schema, test: Filter) -> Filter:
    return negated(test)


@rule("COND", "DROP things:THINGS", "things:THINGS DROP")
def dropping_things(_: Schema, things: Things) -> Filter | None:
    return a.Not(Within(things)) if things.pointer else None


@rule(
    "COND", "EXCEPT things:THINGS OUTSIDE?", "LEAVE things:THINGS OUT", "things:THINGS EXCEPT_AFTER", cost=-costs.MARGIN
)
def excepting_things(_: Schema, things: Things) -> Filter | None:
    if things.pointer:
        return a.Not(Within(things))
    return negated(all_of(things.where)) if things.where else None


@rule("COND", "EXCEPT|DROP things:THINGS test:CLAUSE", "EXCEPT|DROP WHO test:CLAUSE")
def excepting_things_with(_: Schema, test: Filter, things: Things = ANY) -> Filter | None:
    is_plain = not things.where and things.pointer in ("", "these") and (not things.noun or things.noun.is_thing)
    return negated(test) if is_plain else None


@rule("COND", "EXCEPT|DROP rank:RANK OWNS? things:THINGS", "rank:RANK OWNS things:THINGS EXCEPT_AFTER|DROP")
def excepting_the_ranked(_: Schema, rank: Rank, things: Things) -> Filter | None:
    rank = replace(rank, count=rank.count or things.count)
    return a.Not(Within(replace(things, pointer="that", rank=rank))) if rank.direction and not things.rank else None


@rule("COND", "NOT|NO test:CLAUSE")
def denial(_: Schema, test: Filter) -> Lacking | None:
    return None if isinstance(test, Lacking) else Lacking(test)


@rule(
    "COND", "NONE_AT_ALL DO|HAVE?", "NO|NOT HAVE|DO|IN? things:THINGS", "NO|NOT BE|HAVE? DO", "NO|NOT BE|HAVE? noun:ACT"
)
def none_of(_: Schema, things: Things | None = None, noun: Noun | None = None) -> Costed | None:
    lacking = Lacking(Within(things or Things(noun)))
    return None if things and things.pointer else Costed(lacking, 0 if things or noun else costs.CLOSE)


@rule("COND", "HAVE measure:MEASURE", "HAVE|DO things:NOUN", "things:NOUN BE? FILLED", cost=-costs.CLOSE)
def has_some(schema: Schema, measure: Expr | None = None, things: Things | None = None) -> Filter | None:
    """Only where rows can lack it, so that "with their revenue" stays a measure."""
    if things is None:
        return presence(schema, measure)
    column = column_of(things) or time_of(things)
    can_lack = column and schema.card(column).null_share != 0 and not (things.noun and things.noun.is_thing)
    return a.Not(a.Blank(column)) if column and can_lack else None


@rule("COND", "NO|NOT HAVE|DO? measure:MEASURE", "SHORT_OF measure:MEASURE")
def has_none(schema: Schema, measure: Expr) -> Lacking | None:
    return Lacking(test) if (test := presence(schema, measure)) else None


@rule("COND", "things:NOUN BE? EMPTY", "EMPTY things:NOUN", "measure:MEASURE BE? EMPTY", "EMPTY measure:MEASURE")
def blank(_: Schema, things: Things | None = None, measure: Expr | None = None) -> a.Blank | None:
    column = (column_of(things) or time_of(things)) if things else measure.of if isinstance(measure, Loose) else None
    return a.Blank(column) if column else None


@rule("COND", "things:NOUN BE? NOT BE? EMPTY", "measure:MEASURE BE? NOT BE? EMPTY")
def not_blank(schema: Schema, things: Things | None = None, measure: Expr | None = None) -> a.Not | None:
    return a.Not(test) if (test := blank(schema, things, measure)) else None


@rule("COND", "things:NOUN BE? NOT BE? value:VALUE|WEAK_VALUE")
def other_value(schema: Schema, things: Things, value: a.Among) -> a.Not | None:
    return a.Not(value) if value_beside_its_column(schema, things, value) else None


@rule("COND", "things:NOUN AMONG? place:CONTAINS text:TEXT", "things:NOUN BY? text:TEXT place:CONTAINS_AFTER")
@rule("COND", "CONTAINS? text:TEXT IN THEIR|ITS? things:NOUN", cost=costs.AGREEMENT)
def contains(schema: Schema, things: Things, text: str, place: Any = "anywhere") -> a.Contains | None:
    column = things.noun.columns[-1] if things.noun else None
    return a.Contains(column, text, place) if column and schema.card(column).is_text else None


@rule("COND", "time:EVENT", cost=costs.UNLIKELY)
def happened(_: Schema, time: a.Column) -> Happened:
    return Happened(time)


@rule("COND", "IN_A_ROW count:NUMBER TIMES|THINGS?", "count:NUMBER IN_A_ROW")
def streak(_: Schema, count: Decimal) -> Streak | None:
    return Streak(int(count)) if as_count(count) else None


@rule("THINGS", "things:THINGS IN_A_ROW")
def things_in_a_row(_: Schema, things: Things) -> Things | None:
    return replace(things, count=None, where=(*things.where, Streak(things.count))) if things.count else None
