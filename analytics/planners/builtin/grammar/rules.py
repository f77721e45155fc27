"""The one set of rules, and what its parts share."""

from dataclasses import replace
from decimal import Decimal
from typing import Any

from analytics.plan import algebra as a
from analytics.planners.builtin.fragments import (
    Expr,
    Filter,
    Loose,
    Noun,
    TheTime,
    Things,
)
from analytics.planners.builtin.schema import Schema
from knowledge.dictionary import Role
from knowledge.language.chart import Grammar

grammar = Grammar()
rule, same = grammar.rule, grammar.same
LONGEST_LIST = 1000
MOST_MODIFIERS = 4
FEW_VALUES = 40  # A number with no more is something to group by.


def plain_number(value: Decimal) -> int | float:
    return int(value) if value == int(value) else float(value)


def as_count(value: Decimal | None) -> int | None:
    return int(value) if value and value == int(value) and 0 < value <= LONGEST_LIST else None


def marked(things: Things, *marks: str) -> Things:
    return replace(things, marks=things.marks.union(marks))


def time_things(grain: Any, time: Expr | None = None) -> Things:
    return Things(Noun("", (a.Bucket(time or TheTime(), grain),)))


def column_of(things: Things) -> a.Column | None:
    """The one column that a bare noun stands for."""
    noun = things.noun
    is_bare = noun and not (things.where or things.pointer or things.count) and len(noun.keys) == 1
    return noun.keys[0] if noun and is_bare and isinstance(noun.keys[0], a.Column) else None


def time_of(things: Things) -> a.Column | None:
    time = getattr(things.noun.keys[0], "of", None) if things.noun and "time" in things.marks else None
    return time if isinstance(time, a.Column) else None


def presence(schema: Schema, measure: Expr | None) -> Filter | None:
    """That a row has any of a quantity that many lack, such as a refund."""
    column = schema.inside(measure) if isinstance(measure, a.Metric) else getattr(measure, "of", None)
    card = schema.card(column)
    if not isinstance(measure, Loose | a.Metric) or not isinstance(column, a.Column):
        return None
    if card.is_number and (card.minimum is None or float(card.minimum) == 0) and schema.role(column) != Role.ORDINAL:
        return a.Compare(column, ">", a.Value(0))
    return a.Not(a.Blank(column)) if card.null_share else None
