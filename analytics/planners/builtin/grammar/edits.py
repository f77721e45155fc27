"""What is said of an answer as a whole: how to rank it, and what to drop from it."""

from dataclasses import replace
from decimal import Decimal
from typing import Any

from analytics.planners.builtin import costs
from analytics.planners.builtin.fragments import (
    Count,
    Expr,
    Loose,
    Rank,
    Things,
    all_of,
)
from analytics.planners.builtin.grammar.rules import as_count, rule, same, time_of
from analytics.planners.builtin.schema import Schema
from knowledge.dictionary import Role
from knowledge.language.chart import Costed


@rule("RANK", "count:NUMBER? most:MOST", "place:ORDINAL most:MOST", "most:MOST OWNS count:NUMBER")
def most(_: Schema, most: str, count: Decimal | None = None, place: Decimal | None = None) -> Rank | None:
    direction, _space, scale = most.partition(" ")
    return (
        None
        if count and not as_count(count)
        else Rank(direction, None, scale, as_count(count), as_count(place), "most")
    )


same("RANK", "BY it:RANK", cost=costs.CLOSE)


@rule("RANK", "SORT place:ORDINAL")
def in_a_place(_: Schema, place: Decimal) -> Rank:
    return Rank("desc", place=as_count(place), form="most")


@rule("RANK", "place:ORDINAL more:MORE")
def nth_highest(_: Schema, place: Decimal, more: str) -> Rank:
    return Rank("desc" if more[0] == ">" else "asc", None, more[2:], place=as_count(place), form="most")


@rule("RANK", "direction:TOP count:NUMBER?", "direction:FIRST count:NUMBER")
def top(_: Schema, direction: str, count: Decimal | None = None) -> Costed | None:
    if count and not as_count(count):
        return None
    return Costed(Rank(direction, count=as_count(count), form="top"), 0 if count else costs.ALONE)


@rule("RANK", "sort:SORT")
def sort(_: Schema, sort: str) -> Rank:
    direction, _space, scale = sort.partition(" ")
    return Rank(direction, None, scale, form="sort")


@rule("RANK", "FROM? rank:RANK TO MOST|MANY", "rank:RANK ONES? FIRST|ON_TOP", cost=-costs.CLOSE)
def sorted_from_one_end(_: Schema, rank: Rank) -> Rank | None:
    """ "Youngest to oldest" and "cheapest first" pick no winner."""
    return replace(rank, form="sort") if rank.form == "most" and not (rank.count or rank.place) else None


same("RANK", "FROM it:RANK", cost=costs.CLOSE)


@rule(
    "RANK",
    "rank:RANK OWNS? measure:MEASURE",
    "measure:MEASURE rank:RANK",
    "rank:RANK measure:BASIS",
    "measure:BASIS rank:RANK",
)
def ranked_by(schema: Schema, rank: Rank, measure: Expr) -> Rank | None:
    if rank.scale == "time" and isinstance(measure, Loose) and schema.role(measure.of) in (Role.AMOUNT, Role.RATE):
        return None  # "The latest price" is not the highest.
    return None if rank.measure else replace(rank, measure=measure, scale=rank.scale.replace("label", ""))


@rule("RANK", "rank:RANK group:GROUP", "group:GROUP rank:RANK")
def sorted_by_a_column(schema: Schema, rank: Rank, group: Things) -> Rank | None:
    if rank.form != "sort" or rank.measure or not group.noun or "each" in group.marks or schema.is_event(group.noun):
        return None
    return sorted_by(rank, group)


def sorted_by(rank: Rank, things: Things) -> Rank:
    return replace(rank, measure=Loose(time_of(things) or things.noun.columns[-1]), scale="label")


@rule("RANK", "word:MANY things:THINGS", "things:THINGS word:MANY")
def most_things(_: Schema, word: str, things: Things) -> Rank | None:
    return Rank(word, Count(things), form="most") if not (things.pointer or things.count) else None


@rule(
    "DROPPED",
    "DROP|RELEASE BY? part:THINGS|MEASURE|COND|RUNNING|SHARE|MOVING|FUNCTION FILTER_WORD?",
    "DROP|RELEASE part:CLAUSE|CHANGED",
    "NOT|EXCEPT part:RUNNING|MOVING|FUNCTION",
    "part:THINGS|COND OWNS? FILTER_WORD? DROP|RELEASE_AFTER|UNSPLIT",
)
def dropped(_: Schema, part: Any) -> Any:
    if isinstance(part, Things) and part.where:
        return all_of(part.where)
    return None if isinstance(part, Things) and part.pointer else part


same("DROPPED", "OPEN NOUN? IN|AMONG? OWNS? it:DROPPED CLOSE", cost=costs.AGREEMENT)
same("INSTEAD", "it:INSTEAD_OF FUNCTION|MOST")
same(
    "REPLACED",
    "INSTEAD_OF it:THINGS|MEASURE|COND|GROUP",
    "SWAP it:THINGS|MEASURE|COND OF|HAVE",
    "it:THINGS|MEASURE|COND SWAP",
    cost=-costs.CLOSE,
)
