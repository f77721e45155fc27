"""How words join into fragments: things, measures, conditions, groups and rankings.

No rule knows the conversation or spans a sentence, and one grammar serves both languages: where they differ in
word order, a rule has a pattern for each.
"""

from dataclasses import replace
from decimal import Decimal
from typing import Any

from analytics.plan import algebra as a
from analytics.planners.builtin import costs
from analytics.planners.builtin.fragments import (
    ANY,
    Amount,
    Beside,
    Change,
    Count,
    Expr,
    Filter,
    Happened,
    Lacking,
    Loose,
    Narrowed,
    Norm,
    Noun,
    Of,
    Part,
    Rank,
    Some,
    Streak,
    Summary,
    ThatFigure,
    TheTime,
    Things,
    Within,
    all_of,
    during,
    holds,
    is_period,
    negated,
)
from analytics.planners.builtin.schema import Schema
from knowledge.dictionary import Role
from knowledge.language.chart import Costed, Grammar
from knowledge.language.periods import SECONDS_IN, Period

grammar = Grammar()
rule, same = grammar.rule, grammar.same
LONGEST_LIST = 1000
MOST_MODIFIERS = 4
FEW_VALUES = 40  # A number with no more is something to group by.
_EDGES: dict[str, a.Comparison] = {"since": ">=", "after": ">", "before": "<", "until": "<="}


def _number(value: Decimal) -> int | float:
    return int(value) if value == int(value) else float(value)


def _count(value: Decimal | None) -> int | None:
    return int(value) if value and value == int(value) and 0 < value <= LONGEST_LIST else None


def _marked(things: Things, *marks: str) -> Things:
    return replace(things, marks=things.marks.union(marks))


def _bucket(grain: Any, time: Expr | None = None) -> Things:
    return Things(Noun("", (a.Bucket(time or TheTime(), grain),)))


def _column(things: Things) -> a.Column | None:
    """The one column that a bare noun stands for."""
    noun = things.noun
    is_bare = noun and not (things.where or things.pointer or things.count) and len(noun.keys) == 1
    return noun.keys[0] if noun and is_bare and isinstance(noun.keys[0], a.Column) else None


for kind in ("SHARE", "HOW_MANY", "HOW_MUCH"):
    same(kind, f"BY WHAT? it:{kind}")  # By how much.
for kind in ("NUMBER", "HOW_MANY", "WHICH", "EACH", "PER", "THESE", "ORDINAL"):
    same(kind, f"it:{kind} CLASSIFIER")


# Things.

same("THINGS", "it:DESCRIBED NOUN?", "it:NOUN", "DISTINCT OWNS? it:THINGS")


@rule("NOUN", "grain:GRAIN", "grains:GRAINS", "grain:GRAIN OF time:TIME", "time:TIME|STAGE|EVENT grain:GRAIN")
def time_bucket(_: Schema, grain: str = "", grains: str = "", time: a.Column | None = None) -> Things:
    return _marked(_bucket(grain or grains, time), *(["plural"] if grains else []))


@rule("NOUN", "time:TIME", cost=costs.CLOSE)
def time_column(schema: Schema, time: a.Column) -> Things:
    field = schema.tables[time.table].time(time.name)
    return _marked(_bucket("day" if not field or field.resolves("day") else str(field.grain), time), "time")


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
    return _marked(replace(owner, noun=None), "rows", "plural") if owner.noun and schema.is_event(owner.noun) else None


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
        Costed(replace(things, count=_count(count)), costs.REMOTE * is_a_length)
        if _count(count) and not things.count
        else None
    )


@rule("THINGS", "ALL OWNS? things:THINGS", cost=-costs.MARGIN)
def all_things(_: Schema, things: Things) -> Things:
    return _marked(things, "all")


@rule("MEASURE", "NEW HOW_MANY things:THINGS")
def how_many_new(_: Schema, things: Things) -> Count:
    return Count(_marked(things, "new"))


@rule("THINGS", "NEW OWNS? things:THINGS")
def new_things(_: Schema, things: Things) -> Things | None:
    return _marked(things, "new") if things.noun and things.noun.is_thing else None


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
        return Things(pointer=pointer, count=_count(count))


@rule("THINGS", "THAT CLASSIFIER|ONES", "THAT count:NUMBER", cost=-costs.CLOSE)
def that_one(_: Schema, count: Decimal = Decimal(1)) -> Things:
    return Things(pointer="that") if count == 1 else Things(pointer="these", count=_count(count))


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
    return replace(things, pointer="that", rank=Rank("desc", place=_count(place), form="top")) if is_listed else None


@rule("ASKED", "many:WHICH OF? things:THINGS", "WHAT things:THINGS", "LIST things:THINGS")
@rule("ASKED", "things:THINGS BE|HAVE many:WHICH", cost=costs.ALONE)
def asked_things(_: Schema, things: Things, many: str = "") -> Things:
    return _marked(things, "plural") if many else things


@rule("THINGS", "ALL|OF|IN count:NUMBER", cost=costs.CLOSE)
def so_many_of_them(_: Schema, count: Decimal) -> Things | None:
    return Things(pointer="these", count=_count(count)) if _count(count) and count < 20 else None


@rule("ASKED", "many:WHICH DO IN things:NOUN")
def asked_after_a_verb(schema: Schema, many: str, things: Things) -> Things:
    """哪些集中在工位 asks for the stations."""
    return asked_things(schema, things, many)


@rule("ASKED", "WHICH count:NUMBER", cost=costs.CLOSE)
def which_few(_: Schema, count: Decimal) -> Things | None:
    return Things(count=_count(count)) if _count(count) else None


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
    return _bucket(grain) if grain else _marked(_bucket("day"), "time")


@rule("GROUP", "BY|RELATED THEIR? things:THINGS", "things:THINGS BY_AFTER")
def by_things(_: Schema, things: Things) -> Things:
    return things


@rule("GROUP", "BY? EACH OF? things:THINGS", "BY? PER things:THINGS")
def each_of_things(_: Schema, things: Things) -> Things:
    return (
        _marked(things, "each")
        if things.noun
        else _marked(replace(things, pointer=things.pointer or ("" if things.marks else "these")), "each")
    )


@rule("GROUP", "BY? EACH OF? THEIR|ITS things:NOUN", cost=-costs.CLOSE)
def each_of_its_things(schema: Schema, things: Things) -> Things:
    return _marked(each_of_things(schema, things), "owned")


@rule("ASKED", "LIST|WHICH OF? THEIR|ITS things:NOUN", cost=-costs.CLOSE)
def its_things(_: Schema, things: Things) -> Things:
    return _marked(things, "owned")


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
    return _marked(Things(schema.noun(measure.of)), "each") if values and values <= FEW_VALUES else None


@rule("GROUP", "PER CLASSIFIER", cost=costs.UNLIKELY)
def each_one(schema: Schema) -> Things:
    return each_of_things(schema, Things())


@rule("GROUP", "grain:REGULARLY")
def regularly(_: Schema, grain: str) -> Things:
    return _marked(_bucket(grain), "each")


@rule("GROUPS", "first:GROUP|GROUPS AND|COMMA things:THINGS", cost=costs.LINK)
def several_groups(schema: Schema, first: Any, things: Things) -> tuple[Things, ...] | None:
    groups = first if isinstance(first, tuple) else (first,)
    is_group = things.noun and not things.where and not ("plural" in things.marks and things.noun.is_thing)
    return (*groups, replace(things, marks=things.marks | groups[0].marks)) if is_group else None


# Measures.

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
    return Count(_marked(things, "asked") if asks else things)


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
    column = _column(things)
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
    return measure or a.Value(_number(number))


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


@rule("MEASURE", "test:COND RATE")
def rate(_: Schema, test: Filter) -> Costed | None:
    is_presence = isinstance(test, a.Compare) and test.right == a.Value(0)  # "Have a defect rate".
    return None if is_period(test) else Costed(Part(Count(), (test,)), 0 if is_presence else costs.AGREEMENT)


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
        return function, Things(marks=frozenset({grain})) if grain in ("person", "event") else _bucket(grain)
    return (function, group) if function != "sum" and "each" in group.marks else None


# Conditions.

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
def numbered(schema: Schema, things: Things, number: Decimal) -> Costed | None:
    column = _column(things)
    card = schema.card(column)
    if not (column and card.is_number) or "plural" in things.marks:
        return None
    return Costed(a.Among(column, (_number(number),)), costs.CLOSE)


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


@rule("COND", "NONE_AT_ALL DO|HAVE?", "NO|NOT HAVE|DO|IN? things:THINGS", "NO|NOT BE|HAVE? DO", "NO|NOT BE|HAVE? noun:ACT")
def none_of(_: Schema, things: Things | None = None, noun: Noun | None = None) -> Costed | None:
    lacking = Lacking(Within(things or Things(noun)))
    return None if things and things.pointer else Costed(lacking, 0 if things or noun else costs.CLOSE)


@rule("COND", "HAVE measure:MEASURE", "HAVE|DO things:NOUN", "things:NOUN BE? FILLED", cost=-costs.CLOSE)
def has_some(schema: Schema, measure: Expr | None = None, things: Things | None = None) -> Filter | None:
    """Only where rows can lack it, so that "with their revenue" stays a measure."""
    if things is None:
        return presence(schema, measure)
    column = _column(things) or _time_of(things)
    can_lack = column and schema.card(column).null_share != 0 and not (things.noun and things.noun.is_thing)
    return a.Not(a.Blank(column)) if column and can_lack else None


def _time_of(things: Things) -> a.Column | None:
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


@rule("COND", "NO|NOT HAVE|DO? measure:MEASURE")
def has_none(schema: Schema, measure: Expr) -> Lacking | None:
    return Lacking(test) if (test := presence(schema, measure)) else None


@rule("COND", "things:NOUN BE? EMPTY", "EMPTY things:NOUN", "measure:MEASURE BE? EMPTY", "EMPTY measure:MEASURE")
def blank(_: Schema, things: Things | None = None, measure: Expr | None = None) -> a.Blank | None:
    column = (_column(things) or _time_of(things)) if things else measure.of if isinstance(measure, Loose) else None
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
    return Streak(int(count)) if _count(count) else None


@rule("THINGS", "things:THINGS IN_A_ROW")
def things_in_a_row(_: Schema, things: Things) -> Things | None:
    return replace(things, count=None, where=(*things.where, Streak(things.count))) if things.count else None


# Comparisons. A bound is one whose left side is still open.


@rule("AMOUNT", "number:NUMBER", "number:NUMBER unit:UNIT|MEASURE_UNIT", "length:LENGTH")
def amount(_: Schema, number: Decimal = Decimal(0), unit: str = "", length: Any = None) -> Amount:
    return Amount(*length) if length else Amount(_number(number), unit)


for unit, patterns in {
    "money": ("CURRENCY number:NUMBER", "number:NUMBER CURRENCY"),
    "second": ("number:NUMBER SECONDS",),
    "%": ("number:PERCENT",),
}.items():

    @rule("AMOUNT", *patterns)
    def amount_in_a_unit(_: Schema, number: Decimal, unit: str = unit) -> Amount:
        return Amount(_number(number), unit)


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
    return averaged_over(schema, function, _marked(things, "each")) if count == 1 and not things.where else None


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
    return a.Arithmetic(of, "*", a.Value(_number(Decimal(factor))))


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
    return comparison_around(schema, amount, operator, measure) if isinstance(measure, Loose) else None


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
    return so_many(schema, a.Compare(Some(), operator, Amount(_number(count))), things)


@rule("COND", "bound:BOUND PEOPLE")
def so_many_people(_: Schema, bound: Filter) -> Filter:
    return about(bound, Some("people"))


@rule("BOUND", "count:OCCASIONS")
def exactly_so_often(_: Schema, count: str) -> Filter:
    return a.Compare(Count(), "=", Amount(int(count)))


@rule("AMOUNT", "count:OCCASIONS", "count:NUMBER TIMES", cost=costs.AGREEMENT)
def occasions(_: Schema, count: Any) -> Amount:
    return Amount(_number(Decimal(count)), "times")


# Time.


@rule("DATES", "period:PERIOD|BESIDE", "first:DATES COMMA? AND|OR IN? period:PERIOD", "first:DATES COMMA period:PERIOD")
def periods(_: Schema, period: Any, first: tuple[Period, ...] = ()) -> Costed | None:
    return Costed((*first, period), costs.LINK * bool(first)) if len(first) < 12 else None


@rule("COND", "periods:DATES", "time:EVENT|TIME BE? IN|FROM? periods:DATES")
def in_periods(_: Schema, periods: tuple[Period, ...], time: a.Column | None = None) -> a.During:
    return during(*periods, of=time)


@rule("COND", "periods:DATES time:EVENT", cost=costs.CLOSE)
def happened_in_periods(_: Schema, periods: tuple[Period, ...], time: a.Column) -> a.During:
    return during(*periods, of=time)


@rule("COND", "left:MOMENT BE? edge:EDGE THEIR|ITS? right:TIME|EVENT", "left:MOMENT BE? right:TIME edge:EDGE_AFTER")
def one_time_against_another(_: Schema, left: a.Column, edge: str, right: a.Column) -> a.Compare | None:
    return a.Compare(left, _EDGES[edge], right) if left != right else None


@rule("COND", "measure:MEASURE BE? edge:EDGE year:NUMBER", "things:NOUN BE? edge:EDGE year:NUMBER")
def year_held_as_a_number(schema: Schema, edge: str, year: Decimal, measure: Any = None, things: Any = None) -> Any:
    column = _column(things) if things else getattr(measure, "of", None)
    is_a_year = column and schema.card(column).is_whole and year > 1000 and schema.spans(column, year)
    return a.Compare(column, _EDGES[edge], a.Value(_number(year))) if is_a_year else None


@rule("COND", "left:MOMENT bound:BOUND edge:EDGE BE? right:MOMENT", cost=costs.AGREEMENT)
def so_long_after(schema: Schema, left: a.Column, bound: Filter, edge: str, right: a.Column) -> Filter | None:
    """ "Shipped more than 7 days after the order"."""
    span = elapsed(schema, *((right, left) if edge in ("after", "since") else (left, right)))
    return about(bound, span) if span and all(each.unit for each in a.find(bound, Amount)) else None


for sign, before, after in ((1, "EARLIER", "EARLIER_AFTER"), (-1, "LATER", "LATER_AFTER")):

    @rule("BESIDE", f"{before} length:LENGTH", f"{before} unit:UNIT", f"{before} PERIOD_WORD")
    @rule("BESIDE", f"length:LENGTH {after}", f"unit:UNIT {after}", f"PERIOD_WORD {after}")
    def beside(_: Schema, length: Any = None, unit: Any = None, sign: int = sign) -> Beside:
        count, unit = length or (1, unit)
        return Beside(sign * count, unit)


@rule("BESIDE", "SAME_PERIOD IN|OF? shift:BESIDE|PERIOD", "shift:BESIDE|PERIOD SAME_PERIOD", "SAME_PERIOD")
def same_period(_: Schema, shift: Any = None) -> Beside | None:
    if isinstance(shift, Period):
        back = shift.start.back if shift.start and shift.is_relative else ()
        return Beside(*back[0], is_moved=True) if len(back) == 1 else None
    return replace(shift, is_moved=True) if shift else Beside(0, "day", is_moved=True)


same("DATES", "it:DATES WHOLE_YEAR")


@rule("BESIDE", "WHOLE_YEAR")
def whole_year(_: Schema) -> Beside:
    return Beside(0, "year")


@rule("VALUE", "days:DAYS|WEEKDAY")
def days_of_the_week(_: Schema, days: str) -> a.Among:
    return a.Among(a.Bucket(TheTime(), "weekday"), tuple(map(int, days.split())))


@rule("VALUE", "FROM? first:WEEKDAY TO last:WEEKDAY", cost=costs.AGREEMENT * 2)
def from_one_weekday_to_another(schema: Schema, first: str, last: str) -> a.Among | None:
    return days_of_the_week(schema, " ".join(map(str, range(int(first), int(last) + 1)))) if first < last else None


@rule("CLOCK", "half:HALF_DAY? hour:NUMBER mark:O_CLOCK")
def o_clock(_: Schema, hour: Decimal, mark: str, half: str = "0") -> int | None:
    afternoon = int(mark) or int(half)
    return (int(hour) % 12 + 12 if afternoon else int(hour)) if hour in range(25) else None


@rule("COND", "edge:EDGE hour:CLOCK", "hour:CLOCK edge:EDGE_AFTER")
def before_or_after_an_hour(_: Schema, edge: str, hour: Any) -> a.Compare:
    return a.Compare(
        a.Bucket(TheTime(), "hour_of_day"), ">=" if edge in ("after", "since") else "<", a.Value(int(hour))
    )


@rule("COND", "BETWEEN|FROM? first:CLOCK TO|AND last:CLOCK BETWEEN_AFTER?")
def between_hours(_: Schema, first: Any, last: Any) -> list[Costed]:
    """It ends as the last hour begins, unless hours are being counted off."""
    start, end = int(first) % 24, int(last)
    end += 12 if end <= 12 <= start < end + 12 else 0  # 晚上8点到12点.
    hours = (*range(start, end),) if start < end else (*range(start, 24), *range(end))
    options = {hours: costs.LIKELY, (*hours, end): costs.CLOSE} if end < 24 else {hours: costs.LIKELY}
    return [Costed(a.Among(a.Bucket(TheTime(), "hour_of_day"), each), cost) for each, cost in options.items()]


@rule("GOING_BY", "BY time:TIME")
def going_by(_: Schema, time: a.Column) -> Costed:
    return Costed(time, costs.UNLIKELY)


@rule(
    "MOVING",
    "length:LENGTH OWNS? MOVING",
    "MOVING IN|OF|OVER length:LENGTH",
    "ROLLING length:LENGTH FUNCTION",
    cost=costs.AGREEMENT,
)
def moving_average(_: Schema, length: Any) -> Any:
    return length


# Comparing, and change.


@rule(
    "AGAINST",
    "VERSUS IN? test:COND",
    "THAN IN? test:COND",
    "AND|COMPARE test:COND COMPARE",
    "COMPARE AND|HAVE|TO test:COND",
    "test:COND VERSUS THEY|IT",
)
def against(_: Schema, test: Filter) -> Filter | None:
    return None if holds(test, Some, Amount) else test


same("THAN_NORM", "THAN it:NORM")


@rule("AGAINST", "STEP test:COND", cost=-costs.CLOSE)
def against_a_named_step(_: Schema, test: Filter) -> Filter | None:
    return test if is_period(test) and getattr(test.periods[0], "unit", None) != "year" else None


@rule("AGAINST", "VERSUS things:THINGS", "AND things:THINGS WHOLE? COMPARE")
def against_things(_: Schema, things: Things) -> Filter | None:
    return Within(things) if things.pointer == "rest" else all_of(things.where) if things.where else None


@rule("CHANGED", "direction:CHANGE", "percent:CHANGE_RATE", cost=costs.LINK)
def changed(_: Schema, direction: str = "", percent: str | None = None) -> Change:
    return Change(percent or direction, percent is not None)


@rule("CHANGED", "direction:CHANGE RATE", "SHARE direction:CHANGE")
def changed_in_percent(_: Schema, direction: str) -> Change:
    return Change(direction, is_percent=True)


@rule("CHANGED", "direction:MORE", cost=costs.ALONE)
def more_or_less(_: Schema, direction: str) -> Change:
    return Change(direction[0])


@rule("CHANGED", "step:STEP")
def from_step_to_step(_: Schema, step: str) -> Change:
    return Change(step=step)


@rule("CHANGED", "change:CHANGED IN|FROM|OVER|THAN|VERSUS back:BESIDE|PERIOD", "THAN back:BESIDE|PERIOD change:CHANGED")
def changed_on_the_one_before(schema: Schema, change: Change, back: Any) -> Costed | None:
    """ "Growth on the previous month" is each month's, where the answer has months."""
    step = same_period(schema, back)
    return Costed(replace(change, step=step.unit), costs.CLOSE) if step and step.count == 1 and step.unit else None


@rule("CHANGED", "change:CHANGED BY|DO? bound:BOUND", "bound:BOUND change:CHANGED", cost=costs.AGREEMENT)
def changed_by(_: Schema, change: Change, bound: Filter) -> Change | None:
    return replace(change, bound=bound) if holds(bound, Amount) and not change.bound else None


# Ranking.


@rule("RANK", "count:NUMBER? most:MOST", "place:ORDINAL most:MOST", "most:MOST OWNS count:NUMBER")
def most(_: Schema, most: str, count: Decimal | None = None, place: Decimal | None = None) -> Rank | None:
    direction, _space, scale = most.partition(" ")
    return None if count and not _count(count) else Rank(direction, None, scale, _count(count), _count(place), "most")


same("RANK", "BY it:RANK", cost=costs.CLOSE)


@rule("RANK", "SORT place:ORDINAL")
def in_a_place(_: Schema, place: Decimal) -> Rank:
    return Rank("desc", place=_count(place), form="most")


@rule("RANK", "place:ORDINAL more:MORE")
def nth_highest(_: Schema, place: Decimal, more: str) -> Rank:
    return Rank("desc" if more[0] == ">" else "asc", None, more[2:], place=_count(place), form="most")


@rule("RANK", "direction:TOP count:NUMBER?", "direction:FIRST count:NUMBER")
def top(_: Schema, direction: str, count: Decimal | None = None) -> Costed | None:
    if count and not _count(count):
        return None
    return Costed(Rank(direction, count=_count(count), form="top"), 0 if count else costs.ALONE)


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
    return replace(rank, measure=Loose(_time_of(things) or things.noun.columns[-1]), scale="label")


@rule("RANK", "word:MANY things:THINGS", "things:THINGS word:MANY")
def most_things(_: Schema, word: str, things: Things) -> Rank | None:
    return Rank(word, Count(things), form="most") if not (things.pointer or things.count) else None


# Edits.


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


same("INSTEAD", "it:INSTEAD_OF FUNCTION|MOST")
same(
    "REPLACED",
    "INSTEAD_OF it:THINGS|MEASURE|COND|GROUP",
    "SWAP it:THINGS|MEASURE|COND OF|HAVE",
    "it:THINGS|MEASURE|COND SWAP",
    cost=-costs.CLOSE,
)


@rule(
    "FROM_TO",
    "FROM? first:PERIOD TO last:PERIOD",
    "BETWEEN first:PERIOD AND last:PERIOD",
    cost=costs.AGREEMENT - 2 * costs.BROKEN_WORD,
)
def from_one_period_to_another(_: Schema, first: Period, last: Period) -> tuple[Period, Period]:
    """The two ends of a change. Where the sentence tells of none, the same words are read as one long period."""
    return first, last
