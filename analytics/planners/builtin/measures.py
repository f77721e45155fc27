"""Fills the holes of measures: which one is meant, how it is summed up, and what a number means beside it."""

from dataclasses import replace
from typing import Any

from analytics.plan import algebra as a
from analytics.planners.builtin.costs import CLOSE, LIKELY, REMOTE, UNLIKELY
from analytics.planners.builtin.draft import MOST_OPTIONS, Draft
from analytics.planners.builtin.forms import MOSTLY_BLANK, is_derived, settled
from analytics.planners.builtin.fragments import (
    Amount,
    Count,
    Expr,
    Loose,
    Narrowed,
    Part,
    Rank,
    Row,
    Some,
    Summary,
    TheTime,
    Things,
    Unfit,
    holds,
)
from analytics.planners.builtin.nouns import rows_meant
from analytics.planners.builtin.schema import Schema, mentions
from knowledge.dictionary import Role, UnitKind
from knowledge.language.periods import SECONDS_IN

# Where a measure is not named, the kinds that it may be, the likeliest first.
_KINDS = {
    "": ("money", "count", "sold"),
    "size": ("money", "sold"),
    "trade": ("money", "sold", "count"),
    "units": ("sold", "count", "money"),
    "how many": ("count", "money", "sold"),
    "number": ("count", "sold"),
}
_NEXT_KIND = 0.9
_MAGNITUDES = {"thousands": 1e3, "millions": 1e6}


def topic(schema: Schema, test: a.Node) -> Any:
    """What a condition is about. A new condition replaces one with the same topic."""
    match test:
        case a.Not(of):
            return topic(schema, of)
        case a.During(of):
            return "period", of
        case a.Among(of) | a.Contains(of) | a.Blank(of):
            return schema.identity(of)
        case a.Compare(of) | a.Between(of):
            return (of,)
        case a.In(keys, a.Plan(having=(threshold,))):
            return keys, topic(schema, threshold)
        case a.In(keys):
            return schema.identity(keys[0]) if len(keys) == 1 else keys
        case a.Exists(_, (only,)):
            return topic(schema, only)
        case a.Exists(table):
            return "exists", table
        case a.Meets(name) if (rule := schema.rules.get(name)) and rule.stored_as:
            return (a.Column(rule.table, rule.stored_as.column),)
    return tuple(sorted(schema.columns_in(test), key=repr))


def resolved(draft: Draft, measure: Expr) -> Expr:
    """The measure with no hole left but its time."""
    return _settled(draft, named(draft, measure))


def named(draft: Draft, node: Any) -> Any:
    """With every measure named, but quantities still loose."""
    match node:
        case Some(scale):
            return _of_a_kind(draft, scale)
        case Count(things):
            return _counted(draft, things)
        case Loose(TheTime()):
            return node
        case Summary(function, of, fraction, per):
            return _summed_up(
                draft, Summary(function, named(draft, of), fraction, per), is_new=not isinstance(of, Some)
            )
    return a.map_children(node, lambda child: named(draft, child))


def under_discussion(draft: Draft) -> list[Expr]:
    """The measures that an unnamed one may be, the likeliest first."""
    plan = draft.plan if draft.plan.show or not draft.base else draft.base.plan
    is_plain = draft.says("CHANGED", "SHARE", "RUNNING", "MOVING", "FUNCTION", "AVERAGED")
    ordered = [sort.by for sort in plan.order if sort.by in plan.show]
    shares = [
        item for item in plan.show if isinstance(item, Part) or (holds(item, a.Overall) and not holds(item, a.Shifted))
    ]
    plain = [item for item in plan.show if not is_derived(item)]
    tested = [test.left for test in plan.having if isinstance(test, a.Compare)]
    return (plain if is_plain else ordered[:1] or tested[-1:] or shares[-1:] or plain) or plain


def _counted(draft: Draft, things: Things) -> Expr:
    """ "How many lamps did we sell" counts no products, and "how many people live there" no rows."""
    schema = draft.schema
    people = _on_scale(draft, "people") if "person" in things.marks and not things.noun else []
    if people and draft.whether(
        "people are a quantity", not any(map(schema.is_person, schema.things(draft.tables()[0])))
    ):
        return people[0]
    if "goods" in things.marks:
        return _of_a_kind(draft, "units")
    noun = things.noun or rows_meant(draft, things)
    is_a_code = things.noun and not noun.is_thing and (schema.card(noun.keys[0]).null_share or 0) > MOSTLY_BLANK
    if is_a_code and not draft.uses("DISTINCT") and draft.whether("counts the rows with a code"):
        return a.Aggregate("count", noun.keys[0])
    is_traded = draft.means("DO", "trade") and noun.table and not (schema.is_event(noun) or schema.is_person(noun))
    units = _on_scale(draft, "sold") if is_traded else []
    return units[0] if units and draft.whether("counts units", usually=False) else Count(Things(noun))


def _of_a_kind(draft: Draft, scale: str) -> Expr:
    """The measure under discussion if it is of this kind, or else the source's likeliest."""
    if scale == "time":
        return Loose(TheTime())
    schema, scale = draft.schema, _scale_meant(draft, scale)
    kinds = {"the same": [each for each in under_discussion(draft) if _fits(draft, each, scale)]}
    for kind in _KINDS.get(scale, (scale,)):
        kinds[kind] = _amounts(draft) if kind == "money" else [Count()] if kind == "count" else _on_scale(draft, kind)
    if not any(kinds.values()) and scale == "age" and draft.request.rank:
        return _birth(draft, draft.request.rank)
    if not any(kinds.values()) and (
        scale in ("speed", "height") or (draft.request.rank and scale == "duration" and _on_scale(draft, "speed"))
    ):
        raise Unfit("no_measure")  # The word has another sense, which may fit.
    if not any(kinds.values()) or scale in ("", "size") or (scale == "how many" and draft.request.rank):
        own = [each for table in _tables_near(draft) for each in schema.quantities(table)]
        kinds["any"] = [each for each in own if not schema.has_trait(each, "benchmark")]
    options = {
        f"{kind} {at}": (measure, min(place, 2) * _NEXT_KIND + bool(at) * CLOSE)
        for place, (kind, measures) in enumerate((kind, found) for kind, found in kinds.items() if found)
        for at, measure in enumerate(measures[: MOST_OPTIONS if not place else 2])
    }
    if not options:
        raise Unfit("no_measure")
    measure = draft.pick(f"a measure of {scale or 'any kind'}", options)
    kind = next(kind for kind, measures in kinds.items() if measure in measures)
    is_one_of_a_kind = kind != "money" or len({_obscurity(draft, each)[:-1] for each in kinds[kind][:2]}) == len(
        kinds[kind][:2]
    )
    if kind == "any" or not is_one_of_a_kind:
        draft.doubt("no_measure")
    events = Things(marks=frozenset({"event"} if scale == "count" else ()))
    return Count(Things(rows_meant(draft, events))) if measure == Count() else measure


def _scale_meant(draft: Draft, scale: str) -> str:
    """A verb or a question word may say more than the measure did: "how much did we sell"."""
    hints = [word.value for word in draft.words if word.kind in ("DO", "HOW_MUCH") and word.value]
    if scale == "how many" and not hints and draft.means("CLASSIFIER", "units"):
        return "units"
    if scale not in ("", "size", "how many", "number") or not hints:
        return scale
    if hints[-1] != "trade":
        return hints[-1] if scale != "number" or hints[-1] == "units" else scale
    return "units" if scale == "number" or draft.uses("HOW_MANY") else "size" if draft.uses("HOW_MUCH") else "trade"


def _fits(draft: Draft, measure: Expr, scale: str) -> bool:
    schema = draft.schema
    if scale == "count":
        return schema.is_event(measure.things.noun) if isinstance(measure, Count) else schema.is_tally(measure)
    if scale == "number":
        return schema.is_tally(measure) or schema.is_on_scale(measure, "sold")
    if scale in ("", "how many"):
        return not scale or schema.adds_up(measure) or draft.says("CHANGED")
    if schema.is_tally(measure):
        return False  # How many scores there are is no score.
    kinds = _KINDS.get(scale, (scale,))[:2]
    is_money = "money" in kinds and schema.is_money(measure)
    return scale in ("size", "length") or is_money or any(schema.is_on_scale(measure, kind) for kind in kinds)


def _tables_near(draft: Draft) -> list[str]:
    links, tables = draft.schema.links, draft.tables()
    root = links.root(tables) or tables[0]
    return list(dict.fromkeys((tables[0], *links.above(root), *links.below(root))))


def _on_scale(draft: Draft, scale: str) -> list[Expr]:
    """Metrics first, and what is worked out from two times last."""
    schema = draft.schema
    found = [each for table in _tables_near(draft) for each in schema.quantities(table)]
    found = [each for each in found if schema.is_on_scale(each, scale)]
    return sorted(found, key=lambda each: (not isinstance(each, a.Metric), holds(each, a.Elapsed)))


def _amounts(draft: Draft) -> list[Expr]:
    """The sums of money, the likeliest to be meant first."""
    schema, tables = draft.schema, _tables_near(draft)
    if amount := directed_amount(draft):
        return [amount]
    found = [each for table in tables for each in schema.quantities(table)]
    found = [each for each in found if schema.is_on_scale(each, "money") or schema.is_money(each)]
    found = [each for each in found if not schema.has_trait(each, "benchmark")]
    is_spent = "OUTFLOW" in draft.hints and not any(schema.is_on_scale(each, "money") for each in found)
    return sorted(
        found, key=lambda each: (not (is_spent and schema.has_trait(each, "outlay")), _obscurity(draft, each))
    )


def _obscurity(draft: Draft, amount: Expr) -> tuple[bool, ...]:
    """What was paid in the end comes before a fare, and a fare before a tip or a tax."""
    schema = draft.schema
    return (
        not schema.adds_up(amount),
        schema.is_an_aside(amount),
        not isinstance(amount, a.Metric),
        schema.tables_in(amount)[:1] != draft.tables()[:1],
        not schema.is_on_scale(amount, "money"),
        not schema.has_trait(amount, "final"),
    )


def _birth(draft: Draft, rank: Rank) -> Expr:
    """The oldest has the earliest date."""
    table = draft.tables()[0]
    draft.request.rank = replace(rank, direction="asc" if rank.direction == "desc" else "desc")
    times = [a.Column(table, time.name) for time in draft.schema.tables[table].time_fields]
    return Loose(next((time for time in times if draft.schema.has_trait(time, "birth")), TheTime()))


def directed_amount(draft: Draft) -> Loose | None:
    """The amount whose direction the sentence names, as "expenses" does."""
    schema = draft.schema
    tested = {column for said in draft.request.conditions for column in schema.columns_in(said.test)}
    for table in draft.tables():
        for amount in schema.columns(table):
            if (direction := schema.card(amount).direction) and a.Column(table, direction.column) in tested:
                return Loose(amount)
    return None


def _summed_up(draft: Draft, summary: Summary, is_new: bool) -> Expr:
    schema, function, of = draft.schema, summary.function, summary.of
    if isinstance(of, Narrowed):
        return replace(of, of=_summed_up(draft, replace(summary, of=of.of), is_new))
    if per := _averaged_over(of):
        summary = replace(summary, of=per[0], per=summary.per or per[1])
        return summary.of if function == "sum" else _over_groups(draft, summary)
    if summary.per:
        return _over_groups(draft, summary)
    if isinstance(of, Loose | a.Aggregate):
        is_total = isinstance(of, a.Aggregate) and of.function == "sum" and function != "sum"
        if (
            is_total
            and draft.base
            and draft.base.nouns
            and not is_new
            and draft.whether("a function of the totals", usually=False)
        ):
            draft.set(by=(), order=(), limit=None)
            return _over_groups(draft, replace(summary, per=draft.base.nouns[-1].keys))
        return a.Aggregate(function, of.of, fraction=summary.fraction)
    if isinstance(of, a.Arithmetic | a.Percent) and not holds(of, Count, a.Metric, a.Aggregate) and function != "sum":
        by_row = a.rewrite(of, lambda node: node.of if isinstance(node, Loose) else node)
        is_by_row = function != "avg" or draft.whether("a ratio is averaged by row")
        return a.Aggregate(function, by_row, fraction=summary.fraction) if is_by_row else of
    if function == "sum" or (function == "avg" and not schema.adds_up(of)):
        return of
    rows = schema.events((schema.tables_in(of) or draft.tables())[0])
    if isinstance(of, a.Metric) and not schema.is_tally(of) and (inside := schema.inside(of)):
        per_row = a.Aggregate(function, inside, fraction=summary.fraction)
        per_event = [_over_groups(draft, replace(summary, per=each.keys)) for each in rows[:-1]]
        return draft.one_of("a metric is taken over", [*per_event, per_row], CLOSE)
    earlier = draft.base.nouns[-1:] if draft.base else []
    if not earlier or draft.request.groups:
        raise Unfit("per_what")
    draft.doubt("taken over the last groups")
    draft.set(by=(), order=(), limit=None)
    return _over_groups(draft, replace(summary, per=earlier[0].keys))


def _averaged_over(measure: Expr) -> tuple[Expr, tuple[Expr, ...]] | None:
    """The total and the keys of a measure that is taken over groups."""
    return (measure.of, measure.per) if isinstance(measure, Summary) else None


def _over_groups(draft: Draft, summary: Summary) -> Expr:
    """A function of each group's total. Where the groups are the rows themselves, it is one of the plain values."""
    schema, of = draft.schema, summary.of
    noun = schema.nouns(summary.per)[0]
    value = (
        of.of
        if isinstance(of, Loose | a.Aggregate)
        else schema.inside(of)
        if isinstance(of, a.Metric) and not schema.is_tally(of)
        else None
    )
    if (
        value
        and (schema.determines(noun, value) or not schema.adds_up(of if isinstance(of, a.Metric) else value))
        and (noun.is_thing or not isinstance(of, a.Metric))
    ):
        return a.Aggregate(summary.function, value, fraction=summary.fraction)
    if isinstance(noun.keys[0], Row):
        return a.Arithmetic(_settled(draft, of), "/", Count(Things(noun)))
    return replace(
        summary, of=a.Aggregate("sum", value) if value and not isinstance(of, a.Metric) else _settled(draft, of)
    )


def _settled(draft: Draft, node: Any, is_ratio: bool = False) -> Any:
    """A loose quantity takes the function that it had before, or else the one that suits it."""
    if not isinstance(node, Loose):
        is_ratio = is_ratio or isinstance(node, a.Arithmetic | a.Percent)
        return a.map_children(node, lambda child: _settled(draft, child, is_ratio))
    schema, usual = draft.schema, settled(draft.schema, node.of)
    if isinstance(node.of, TheTime) or schema.role(node.of) == Role.TIME:
        rank = draft.request.rank
        return a.Aggregate("min" if rank and rank.direction == "asc" else "max", node.of)
    if is_ratio:
        return usual
    earlier = [each for item in (draft.base.plan.show if draft.base else ()) for each in a.find(item, a.Aggregate)]
    earlier = [each for each in earlier if each.function != "count"]
    if same := [each for each in earlier if each.of == node.of]:
        return same[0] if same[0] == usual or draft.whether("keeps its function", otherwise=UNLIKELY) else usual
    is_a_balance = schema.role(node.of) == Role.BALANCE and schema.is_event(schema.row(node.of.table))
    if is_a_balance and schema.own_clock(node.of.table):
        draft.doubt("balance")
        return draft.one_of("a balance", [a.Aggregate("avg", node.of), a.Aggregate("sum", node.of)], CLOSE)
    if any(noun.is_row and schema.determines(noun, node) for noun in draft.nouns):
        return usual  # Each row has just the one value.
    rank = draft.request.rank
    costs: dict[Any, float] = {"sum": UNLIKELY if schema.has_trait(node, "price") else REMOTE, "avg": REMOTE}
    if schema.time_unit(node.of) is not None and not draft.uses("HOW_MANY", "TOGETHER"):
        costs |= {"avg": CLOSE, "sum": CLOSE}
    if usual.function == "avg" and rank and rank.form == "most":
        costs["min" if rank.direction == "asc" else "max"] = CLOSE
    is_a_standard = isinstance(node.of, a.Column) and schema.time_unit(node.of) and schema.has_trait(node, "benchmark")
    costs |= {"sum": REMOTE, "avg": LIKELY} if is_a_standard else {usual.function: LIKELY}
    if draft.says("TOGETHER") and schema.time_unit(node.of) is not None:
        costs |= {"sum": LIKELY, "avg": UNLIKELY}
    if draft.plan.show and earlier and earlier[0].function in ("avg", "median", "min", "max"):
        costs[earlier[0].function] = CLOSE * (earlier[0].function != usual.function)
    step = f"a bare {'duration' if schema.time_unit(node.of) is not None else usual.function}"
    return draft.pick(step, {name: (replace(usual, function=name), cost) for name, cost in costs.items()})


def is_descending(draft: Draft, rank: Rank, measure: Expr) -> bool:
    if rank.direction not in ("best", "worst"):
        return rank.direction != "asc"
    counted = draft.plan.where if draft.schema.is_tally(measure) else ()
    is_bad = any(draft.schema.has_trait(each, "bad") for each in (measure, *counted))
    is_good = draft.schema.has_trait(measure, "good")
    if not (is_bad or is_good):
        is_bad = draft.schema.time_unit(measure) is not None
        is_good = draft.schema.is_money(measure) or draft.schema.is_on_scale(measure, "sold")
    if is_bad == is_good:
        return draft.whether("more is better") == (rank.direction == "best")
    return is_good == (rank.direction == "best")


def stored(draft: Draft, amount: Amount, measure: Expr) -> a.Value:
    """A number in the measure's own unit."""
    schema, value = draft.schema, amount.value
    if amount.unit == "%":
        if not (scale := schema.percent_scale(measure)):
            draft.doubt("a percentage of what is none")
        return _value(value * (scale or 100) / 100)
    if amount.unit in SECONDS_IN:
        if own := schema.time_unit(measure):
            return _value(value * SECONDS_IN[amount.unit] / SECONDS_IN.get(own, SECONDS_IN[amount.unit]))
        draft.doubt(f"the column is not known to hold {amount.unit}s")
        return _value(
            value * draft.one_of("in a finer unit", {"minute": [1, 60], "hour": [60, 1]}.get(amount.unit, [1]), CLOSE)
        )
    if amount.unit in ("weight", "distance", "money") and schema.is_tally(measure):
        raise Unfit("no_measure")
    is_in_tonnes = any(word.kind == "MEASURE_UNIT" and mentions(word.text, "tonnes") for word in draft.words)
    if amount.unit == "weight" and is_in_tonnes and schema.has_trait(measure, "kilos"):
        return _value(value * 1000)
    columns = list(schema.columns_in(measure))
    unit = schema.card(columns[0]).unit if len(columns) == 1 else None
    by_name = (size for name, size in _MAGNITUDES.items() if len(columns) == 1 and schema.has_trait(columns[0], name))
    size = next(by_name, unit.scale if unit and unit.kind != UnitKind.PERCENT else 1)
    if size > 1:  # The column holds thousands, and 200万 does not.
        is_in_ones = amount.unit == "money" or not schema.spans(columns[0], value)
        return _value(value / size if draft.whether("said in ones", is_in_ones, UNLIKELY) else value)
    if schema.percent_scale(measure) == 1 and value > 1 and isinstance(measure, Loose | a.Aggregate):
        return _value(value / 100 if draft.whether("a number is a percentage") else value)
    return _value(value)


def _value(number: float) -> a.Value:
    number = round(number, 10)
    return a.Value(int(number) if number == int(number) else number)
