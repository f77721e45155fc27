"""Things: those that are named, described, pointed at, asked for and grouped by."""

from dataclasses import replace
from decimal import Decimal
from typing import Any

from analytics.plan import algebra as a
from analytics.planners.builtin import costs
from analytics.planners.builtin.fragments import (
    ANY,
    Amount,
    Count,
    Expr,
    Filter,
    Loose,
    Rank,
    Some,
    Things,
    holds,
)
from analytics.planners.builtin.grammar.rules import (
    FEW_VALUES,
    MOST_MODIFIERS,
    as_count,
    marked,
    presence,
    rule,
    same,
    time_things,
)
from analytics.planners.builtin.schema import Schema
from knowledge.language.chart import Costed

for kind in ("SHARE", "HOW_MANY", "HOW_MUCH"):
    same(kind, f"BY WHAT? it:{kind}")  # By how much.
for kind in ("NUMBER", "HOW_MANY", "WHICH", "EACH", "PER", "THESE", "ORDINAL"):
    same(kind, f"it:{kind} CLASSIFIER")


same("THINGS", "it:DESCRIBED NOUN?", "it:NOUN", "DISTINCT OWNS? it:THINGS")


@rule("NOUN", "grain:GRAIN", "grains:GRAINS", "grain:GRAIN OF time:TIME", "time:TIME|STAGE|EVENT grain:GRAIN")
def time_bucket(_: Schema, grain: str = "", grains: str = "", time: a.Column | None = None) -> Things:
    return marked(time_things(grain or grains, time), *(["plural"] if grains else []))


@rule("NOUN", "time:TIME", cost=costs.CLOSE)
def time_column(schema: Schema, time: a.Column) -> Things:
    field = schema.tables[time.table].time(time.name)
    return marked(time_things("day" if not field or field.resolves("day") else str(field.grain), time), "time")


@rule("NOUN", "owner:NOUN OWNS? part:NOUN", "part:NOUN OF owner:NOUN")
def column_of_a_thing(schema: Schema, owner: Things, part: Things) -> Things | None:
    """In "destination city" and "customer name", the first noun says whose the second is."""
    if not (owner.noun and part.noun and owner.noun.is_thing) or "plural" in owner.marks or owner.where:
        return None
    if part.noun.is_thing and part.noun != owner.noun:
        return None
    ways = {getattr(noun.keys[0], "via", ()) for noun in (owner.noun, part.noun)}
    is_own = owner.noun.table == part.noun.table and len(ways) == 1
    return part if is_own and schema.determines(owner.noun, part.noun.keys[0]) else None


@rule("THINGS", "ROWS", "owner:THINGS ROWS")
def rows(schema: Schema, owner: Things | None = None) -> Things | None:
    if owner is None:
        return Things(marks=frozenset({"rows", "plural"}))
    return marked(replace(owner, noun=None), "rows", "plural") if owner.noun and schema.is_event(owner.noun) else None


@rule("THINGS", "EVENTS", cost=costs.UNLIKELY)
def events(_: Schema) -> Things:
    return Things(marks=frozenset({"event"}))


@rule("THINGS", "GOODS", cost=costs.CLOSE)
@rule("ASKED", "DO WHAT", cost=costs.CLOSE)
def goods(_: Schema) -> Things:
    return Things(marks=frozenset({"goods", "plural"}))


@rule("THINGS", "PEOPLE", cost=costs.CLOSE)
def people(_: Schema) -> Things:
    return Things(marks=frozenset({"person", "plural"}))


@rule("THINGS", "test:COND link:OWNS? things:THINGS", "test:COND ONES")
def described_things(_: Schema, test: Filter, things: Things = ANY, link: str | None = None) -> Things | None:
    if link is None and holds(test, Amount) and things.noun and not things.noun.is_thing:
        return None  # "Over 3 minutes" describes no minutes.
    if link is None and isinstance(test, a.Compare) and test.left == Some():
        return None  # "Over 5 orders" counts them.
    return replace(things, where=(test, *things.where)) if len(things.where) < MOST_MODIFIERS else None


@rule("THINGS", "ONES", cost=costs.CLOSE)
def the_ones(_: Schema) -> Things:
    return Things()


@rule("THINGS", "measure:MEASURE OWNS? things:NOUN", cost=costs.CLOSE)
def things_with_some(schema: Schema, measure: Expr, things: Things) -> Things | None:
    """退款的订单, "discounted lines"."""
    test = presence(schema, measure) if things.noun and schema.is_event(things.noun) else None
    return replace(things, where=(test,)) if test else None


@rule("THINGS", "count:NUMBER things:THINGS")
def so_many_things(_: Schema, count: Decimal, things: Things) -> Costed | None:
    is_a_length = bool(things.noun and not things.noun.table)  # "30 days" is more often one.
    return (
        Costed(replace(things, count=as_count(count)), costs.REMOTE * is_a_length)
        if as_count(count) and not things.count
        else None
    )


@rule("THINGS", "ALL OWNS? things:THINGS", cost=-costs.MARGIN)
def all_things(_: Schema, things: Things) -> Things:
    return marked(things, "all")


@rule("MEASURE", "NEW HOW_MANY things:THINGS")
def how_many_new(_: Schema, things: Things) -> Count:
    return Count(marked(things, "new"))


@rule("THINGS", "NEW OWNS? things:THINGS")
def new_things(_: Schema, things: Things) -> Things | None:
    return marked(things, "new") if things.noun and things.noun.is_thing else None


@rule("THINGS", "REPEAT OWNS? things:THINGS")
def repeat_things(_: Schema, things: Things) -> Things:
    return replace(things, where=(*things.where, a.Compare(Count(), ">", Amount(1))))


for kind, pointer in {"THESE|SAME": "these", "THAT": "that", "REST": "rest", "ORIGINAL": "original"}.items():

    @rule("THINGS", f"word:{kind} OWNS|CLASSIFIER? things:THINGS", cost=-costs.MARGIN)
    def things_pointed_at(_: Schema, word: str, things: Things, pointer: str = pointer) -> Things | None:
        is_a_pronoun = word == "alone" or (pointer == "that" and "plural" in things.marks)
        return None if is_a_pronoun or things.pointer == "rest" else replace(things, pointer=pointer)


for kind, pointer in {
    "THESE|THEY": "these",
    "THEIR": "their",
    "ITS|THERE": "that",
    "REST": "rest",
    "ORIGINAL": "original",
}.items():

    @rule("THINGS", f"{kind} count:NUMBER? ONES?")
    def pronoun(_: Schema, count: Decimal | None = None, pointer: str = pointer) -> Things:
        return Things(pointer=pointer, count=as_count(count))


@rule("THINGS", "THAT CLASSIFIER|ONES", "THAT count:NUMBER", cost=-costs.CLOSE)
def that_one(_: Schema, count: Decimal = Decimal(1)) -> Things:
    return Things(pointer="that") if count == 1 else Things(pointer="these", count=as_count(count))


@rule("THINGS", "BOTH OF? THEY|THESE?", cost=costs.CLOSE)
def both_of_them(_: Schema) -> Things:
    return Things(pointer="these", count=2)


@rule("THINGS", "name:RESULT things:NOUN?", "things:NOUN IN|OF|FROM name:RESULT")
def named_result(_: Schema, name: str, things: Things = ANY) -> Things:
    return replace(things, pointer=name)


@rule("THINGS", "rank:RANK OWNS things:THINGS", cost=-costs.CLOSE)
def ranked_things(schema: Schema, rank: Rank, things: Things) -> Things | None:
    return replace(things, rank=rank) if things.pointer == "that" and rank.direction and not things.rank else None


@rule("THINGS", "rank:RANK ONES", "rank:RANK THAT CLASSIFIER", cost=-costs.CLOSE)
def ranked_one(schema: Schema, rank: Rank) -> Things | None:
    return ranked_things(schema, rank, Things(pointer="that"))


@rule("THINGS", "place:ORDINAL ONES|CLASSIFIER?", "place:ORDINAL things:NOUN", cost=costs.CLOSE)
def one_of_the_list(schema: Schema, place: Decimal, things: Things = ANY) -> Things | None:
    """ "The second one" is that row of the last answer."""
    is_listed = not things.noun or (things.noun.table and not schema.is_event(things.noun))
    return replace(things, pointer="that", rank=Rank("desc", place=as_count(place), form="top")) if is_listed else None


@rule("ASKED", "many:WHICH OF? things:THINGS", "WHAT things:THINGS", "LIST things:THINGS")
@rule("ASKED", "things:THINGS BE|HAVE many:WHICH", cost=costs.ALONE)
def asked_things(_: Schema, things: Things, many: str = "") -> Things:
    return marked(things, "plural") if many else things


@rule("THINGS", "ALL|OF|IN count:NUMBER", cost=costs.CLOSE)
def so_many_of_them(_: Schema, count: Decimal) -> Things | None:
    return Things(pointer="these", count=as_count(count)) if as_count(count) and count < 20 else None


@rule("ASKED", "many:WHICH DO IN things:NOUN")
def asked_after_a_verb(schema: Schema, many: str, things: Things) -> Things:
    """哪些集中在工位 asks for the stations."""
    return asked_things(schema, things, many)


@rule("ASKED", "WHICH count:NUMBER", cost=costs.CLOSE)
def which_few(_: Schema, count: Decimal) -> Things | None:
    return Things(count=as_count(count)) if as_count(count) else None


@rule("ASKED", "many:WHICH value:VALUE", cost=costs.CLOSE)
def which_of_a_kind(schema: Schema, many: str, value: a.Among) -> Things | None:
    """ "Which beverages" are the things that have that value."""
    owners = (
        noun
        for table in schema.tables_in(value)
        for noun in schema.things(table)
        if noun.names and schema.determines(noun, value)
    )
    return next((Things(noun, (value,), marks=frozenset({"plural"} if many else ())) for noun in owners), None)


@rule("ASKED", "WHO", cost=-costs.FRAGMENT)
def who(_: Schema) -> Things:
    return Things(marks=frozenset({"person"}))


@rule("ASKED", "WHERE", cost=costs.CLOSE)
def where(_: Schema) -> Things:
    return Things(marks=frozenset({"place"}))


@rule("ASKED", "WHEN", "grain:ASKS_GRAIN", cost=-costs.FRAGMENT)
def when(_: Schema, grain: str = "") -> Things:
    return time_things(grain) if grain else marked(time_things("day"), "time")


@rule("GROUP", "BY|RELATED THEIR? things:THINGS", "things:THINGS BY_AFTER")
def by_things(_: Schema, things: Things) -> Things:
    return things


@rule("GROUP", "BY? EACH OF? things:THINGS", "BY? PER things:THINGS")
def each_of_things(_: Schema, things: Things) -> Things:
    return (
        marked(things, "each")
        if things.noun
        else marked(replace(things, pointer=things.pointer or ("" if things.marks else "these")), "each")
    )


@rule("GROUP", "BY? EACH OF? THEIR|ITS things:NOUN", cost=-costs.CLOSE)
def each_of_its_things(schema: Schema, things: Things) -> Things:
    return marked(each_of_things(schema, things), "owned")


@rule("ASKED", "LIST|WHICH OF? THEIR|ITS things:NOUN", cost=-costs.CLOSE)
def its_things(_: Schema, things: Things) -> Things:
    return marked(things, "owned")


@rule("GROUP", "things:NOUN BY again:NOUN", cost=-costs.CLOSE)
def one_by_one(schema: Schema, things: Things, again: Things) -> Things | None:
    return each_of_things(schema, things) if things.noun == again.noun else None


@rule("GROUP", "things:THINGS EACH")
def things_each(schema: Schema, things: Things) -> Things | None:
    return (
        None if things.noun and schema.is_event(things.noun) and not things.pointer else each_of_things(schema, things)
    )


@rule("GROUP", "EACH measure:MEASURE")
def each_value(schema: Schema, measure: Expr) -> Things | None:
    values = schema.card(measure.of).distinct_count if isinstance(measure, Loose) else None
    return marked(Things(schema.noun(measure.of)), "each") if values and values <= FEW_VALUES else None


@rule("GROUP", "PER CLASSIFIER", cost=costs.UNLIKELY)
def each_one(schema: Schema) -> Things:
    return each_of_things(schema, Things())


@rule("GROUP", "grain:REGULARLY")
def regularly(_: Schema, grain: str) -> Things:
    return marked(time_things(grain), "each")


@rule("GROUPS", "first:GROUP|GROUPS AND|COMMA things:THINGS", cost=costs.LINK)
def several_groups(schema: Schema, first: Any, things: Things) -> tuple[Things, ...] | None:
    groups = first if isinstance(first, tuple) else (first,)
    is_group = things.noun and not things.where and not ("plural" in things.marks and things.noun.is_thing)
    return (*groups, replace(things, marks=things.marks | groups[0].marks)) if is_group else None
