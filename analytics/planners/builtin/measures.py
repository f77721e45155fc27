"""Fills the holes of measures: which one is meant, how it is summed up, and what a number means beside it."""

from dataclasses import replace
from typing import Any

from analytics.plan import algebra as a
from analytics.planners.builtin.costs import CLOSE, LIKELY, REMOTE, UNLIKELY
from analytics.planners.builtin.draft import Draft
from analytics.planners.builtin.forms import is_derived, settled
from analytics.planners.builtin.fragments import (
    Amount,
    Count,
    Expr,
    Loose,
    Narrowed,
    Noun,
    Part,
    Rank,
    Row,
    Some,
    Summary,
    TheTime,
    Things,
    Unfit,
    holds,
    is_period,
)
from analytics.planners.builtin.schema import Schema
from knowledge.dictionary import Role, UnitKind
from knowledge.language.periods import SECONDS_IN

MOST_OPTIONS = 4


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
            return Count(Things(things.noun or _rows(draft, things)))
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


def _of_a_kind(draft: Draft, scale: str) -> Expr:
    schema = draft.schema
    if scale == "count":
        return next((each for each in under_discussion(draft) if _counts_events(schema, each)), None) or named(
            draft, Count(Things(marks=frozenset({"event"})))
        )
    if scale == "time":
        return Loose(TheTime())
    if draft.request.rank and "MANY" in draft.hints and not scale and draft.request.asked and draft.says("DO", "HAVE"):
        shown = under_discussion(draft)
        if shown and not schema.adds_up(shown[0]):  # "Reported most" is not a rate.
            return draft.pick((named(draft, Count(Things(marks=frozenset({"event"})))), LIKELY), (shown[0], CLOSE))
    hints = [word.value for word in draft.words if word.kind in ("DO", "HOW_MUCH") and word.value]
    if scale in ("", "size", "how many"):
        scale = next(iter(hints), scale)
        scale = (
            scale
            if scale != "trade"
            else "sold"
            if draft.uses("HOW_MANY")
            else "money"
            if draft.uses("HOW_MUCH")
            else "trade"
        )
    scales = {"trade": ("sold", "money"), "size": ("money",), "": (), "how many": ()}.get(scale, (scale,))
    current = [each for each in under_discussion(draft) if not scales or _fits(schema, each, scales, scale)]
    if current and draft.request.rank and draft.says("DO") and "MANY" in draft.hints and not draft.says("CHANGED"):
        draft.doubt()  # "Produced the most" may name another measure by its verb.
        others = [each for each in schema.quantities(draft.tables()[0]) if schema.adds_up(each)]
        return draft.pick(
            (current[0], LIKELY), (named(draft, Count()), CLOSE), *((each, CLOSE) for each in others[-3:])
        )
    if current and (scale != "how many" or schema.adds_up(current[0]) or draft.says("CHANGED")):
        return draft.pick(*((each, LIKELY) for each in current))
    tables = draft.tables()
    if scale == "how many" and not draft.uses("CLASSIFIER", "MANY") and (amount := directed_amount(draft)):
        return amount
    if scale == "how many":
        totals = [
            each for each in schema.quantities(tables[0]) if schema.adds_up(each) and schema.time_unit(each) is None
        ]
        is_vague = (
            draft.request.rank
            and draft.says("DO")
            and not draft.says("ACT")
            and all(is_period(each.test) for each in draft.request.conditions)
        )
        # With no noun and no counting word, 多少 may ask for money, and "how many lamps" for a quantity.
        names = [noun.names for noun in schema.things(tables[0])]
        is_goods = any((said.test.of,) in names for said in draft.request.conditions if isinstance(said.test, a.Among))
        fitting = [
            each
            for each in totals
            if (
                schema.is_on_scale(each, "sold")
                if is_goods
                else schema.is_money(each) and "HOW_MUCH_HINT" in draft.hints
            )
        ]
        is_vague = is_vague and not draft.uses("OWNS")
        return draft.pick(
            (named(draft, Count()), LIKELY), *((each, CLOSE) for each in (totals[:3] if is_vague else fitting[:2]))
        )
    root = schema.links.root(tables) or tables[0]
    for near in ([tables[0]], schema.links.above(root), schema.links.below(root)):
        found = [each for table in near for each in schema.quantities(table)]
        outlays = [each for each in found if _is_real_money(schema, each) and schema.has_trait(each, "outlay")]
        if outlays and "OUTFLOW" in draft.hints and "money" in scales:
            others = [each for each in found if schema.is_on_scale(each, "money")]
            return _one_of(draft, [*outlays, *others], is_sure=not others)
        if fitting := [each for each in found if any(schema.is_on_scale(each, kind) for kind in scales or ("money",))]:
            is_vague = scale == "trade" or (
                scale == "size" and draft.uses("SOME", "AVERAGE_OF") and not draft.uses("NOUN")
            )
            return _one_of(draft, fitting, is_sure=bool(scales) and not is_vague)
        if "money" in (scales or ("money",)) and (money := [each for each in found if _is_real_money(schema, each)]):
            return _one_of(draft, money, is_sure=scale == "money" and not schema.has_trait(money[0], "pay"))
    if scale == "age" and draft.request.rank:  # The oldest has the earliest date.
        times = [a.Column(tables[0], time.name) for time in schema.tables[tables[0]].time_fields]
        draft.request.rank = replace(
            draft.request.rank, direction="asc" if draft.request.rank.direction == "desc" else "desc"
        )
        return Loose(next((time for time in times if schema.has_trait(time, "birth")), TheTime()))
    found = [each for table in (root, *schema.links.below(root)) for each in schema.quantities(table)]
    found = [each for each in found if not schema.has_trait(each, "benchmark")]
    return _one_of(
        draft, [*found[: MOST_OPTIONS - 1], named(draft, Count())] if scale in ("", "trade") else found, is_sure=False
    )


def directed_amount(draft: Draft) -> Loose | None:
    """The amount whose direction the sentence names, as "expenses" does."""
    schema = draft.schema
    tested = {column for said in draft.request.conditions for column in schema.columns_in(said.test)}
    for table in draft.tables():
        for amount in schema.columns(table):
            if (direction := schema.card(amount).direction) and a.Column(table, direction.column) in tested:
                return Loose(amount)
    return None


def _is_real_money(schema: Schema, measure: Expr) -> bool:
    return schema.is_money(measure) and not schema.has_trait(measure, "benchmark")


def _counts_events(schema: Schema, measure: Expr) -> bool:
    return schema.is_event(measure.things.noun) if isinstance(measure, Count) else schema.is_tally(measure)


def _fits(schema: Schema, measure: Expr, scales: tuple[str, ...], scale: str) -> bool:
    if getattr(measure, "function", "") == "count":
        return False  # How many scores there are is no score.
    is_size = scale in ("size", "length") and not schema.is_tally(measure)
    return (
        is_size
        or ("money" in scales and schema.is_money(measure))
        or any(schema.is_on_scale(measure, each) for each in scales)
    )


def _one_of(draft: Draft, measures: list[Expr], is_sure: bool) -> Expr:
    if not measures:
        raise Unfit("no_measure")
    if not is_sure:
        draft.doubt("no_measure")
    metrics = [each for each in measures if isinstance(each, a.Metric) and draft.schema.adds_up(each)]
    metrics = metrics or [each for each in measures if not holds(each, a.Elapsed)]
    return draft.pick(
        *((each, LIKELY if each in metrics or not metrics else UNLIKELY) for each in measures[:MOST_OPTIONS])
    )


def _rows(draft: Draft, things: Things) -> Noun:
    """What is counted when the sentence does not say."""
    from analytics.planners.builtin.following import noun_for

    if things.marks & {"person", "rows"}:
        return noun_for(draft, things, draft.base)
    schema, request = draft.schema, draft.request
    subjects = [*draft.nouns, *(each.noun for each in (*request.asked, *request.groups))]
    subjects += [said.subject for said in request.conditions if holds(said.test, Count)]
    said = [each.value for each in draft.cover if each.kind == "ACT"] + [
        each.noun for each in request.mentioned if each.noun and each.noun.is_thing
    ]
    earlier = [
        each.things.noun
        for item in (*draft.plan.show, *(draft.base.plan.show if draft.base else ()))
        for each in a.find(item, Count)
    ]
    wants_events = (
        "event" in things.marks or draft.request.rank or any(holds(each.test, Count) for each in request.conditions)
    )
    if known := [
        noun
        for noun in (*said, *earlier)
        if noun and noun not in subjects and (schema.is_event(noun) or not wants_events)
    ]:
        return known[0]
    root = schema.links.root(draft.tables()) or draft.tables()[0]
    events = [noun for noun in schema.events(root) if noun not in subjects]
    events = events or [schema.events(table)[0] for table in schema.links.below(root)[:2]] or [schema.row(root)]
    other = UNLIKELY if events[0].table == events[-1].table else CLOSE  # Orders before their lines.
    return draft.pick(*((noun, other if at else LIKELY) for at, noun in enumerate(events[:2])))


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
        if is_total and draft.base and draft.base.nouns and not is_new and draft.whether(CLOSE, LIKELY):
            draft.set(by=(), order=(), limit=None)
            return _over_groups(draft, replace(summary, per=draft.base.nouns[-1].keys))
        return a.Aggregate(function, of.of, fraction=summary.fraction)
    if isinstance(of, a.Arithmetic | a.Percent) and not holds(of, Count, a.Metric, a.Aggregate) and function != "sum":
        by_row = a.rewrite(of, lambda node: node.of if isinstance(node, Loose) else node)
        return draft.pick(
            (a.Aggregate(function, by_row, fraction=summary.fraction), LIKELY),
            *([(of, CLOSE)] if function == "avg" else []),
        )
    if function == "sum" or (function == "avg" and not schema.adds_up(of)):
        return of
    rows = schema.events((schema.tables_in(of) or draft.tables())[0])
    if isinstance(of, a.Metric) and not schema.is_tally(of) and (inside := schema.inside(of)):
        per_row = a.Aggregate(function, inside, fraction=summary.fraction)
        return draft.pick(
            (per_row, CLOSE * (len(rows) > 1)),
            *((_over_groups(draft, replace(summary, per=each.keys)), LIKELY) for each in rows[:-1]),
        )
    earlier = draft.base.nouns[-1:] if draft.base else []
    if not earlier or draft.request.groups:
        raise Unfit("per_what")
    draft.doubt()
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
        and (schema.determines(noun, value) or not schema.adds_up(value))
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
        return draft.pick((same[0], LIKELY), (usual, UNLIKELY))
    if draft.uses("HOW_MANY", "TOGETHER") and usual.function == "sum":
        return usual
    if draft.plan.show and earlier and earlier[0].function not in ("sum", usual.function) and not draft.says("ALSO"):
        return draft.pick((replace(earlier[0], of=node.of), LIKELY), (usual, CLOSE))
    if (
        schema.role(node.of) == Role.BALANCE
        and schema.is_event(schema.row(node.of.table))
        and schema.own_clock(node.of.table)
    ):
        draft.doubt("balance")
        return draft.pick((replace(usual, function="avg"), LIKELY), (usual, CLOSE))
    if (
        schema.time_unit(node.of) is not None
        and usual.function == "sum"
        and schema.card(node.of).minimum not in ("0", "0.0")
    ):
        return draft.pick((replace(usual, function="avg"), LIKELY), (usual, CLOSE))
    if (
        usual.function == "avg"
        and draft.request.rank
        and draft.request.rank.form == "most"
        and not schema.percent_scale(node)
    ):
        extreme: Any = "min" if draft.request.rank.direction == "asc" else "max"
        return draft.pick((usual, LIKELY), (replace(usual, function=extreme), CLOSE))
    return usual


def is_descending(draft: Draft, rank: Rank, measure: Expr) -> bool:
    if rank.direction not in ("best", "worst"):
        return rank.direction != "asc"
    is_bad, is_good = draft.schema.has_trait(measure, "bad"), draft.schema.has_trait(measure, "good")
    if not (is_bad or is_good):
        is_bad = draft.schema.time_unit(measure) is not None
        is_good = draft.schema.is_money(measure) or draft.schema.is_on_scale(measure, "sold")
    if is_bad == is_good:
        return draft.whether(LIKELY, CLOSE) == (rank.direction == "best")
    return is_good == (rank.direction == "best")


def stored(draft: Draft, amount: Amount, measure: Expr) -> a.Value:
    """A number in the measure's own unit."""
    schema, value = draft.schema, amount.value
    if amount.unit == "%":
        if not (scale := schema.percent_scale(measure)):
            draft.doubt()
        return _value(value * (scale or 100) / 100)
    if amount.unit in SECONDS_IN:
        if unit := schema.time_unit(measure):
            return _value(value * SECONDS_IN[amount.unit] / SECONDS_IN.get(unit, SECONDS_IN[amount.unit]))
        finer = {"minute": (60, UNLIKELY), "hour": (60, CLOSE)}.get(amount.unit, (1, REMOTE))
        return _value(value * draft.pick((1, LIKELY), finer))
    units = [schema.card(column).unit for column in schema.columns_in(measure)]
    if len(units) == 1 and units[0] and units[0].kind == UnitKind.CURRENCY and amount.unit == "money":
        return _value(value / units[0].scale)
    if schema.percent_scale(measure) == 1 and value > 1 and isinstance(measure, Loose | a.Aggregate):
        return _value(draft.pick((value / 100, LIKELY), (value, CLOSE)))
    return _value(value)


def _value(number: float) -> a.Value:
    number = round(number, 10)
    return a.Value(int(number) if number == int(number) else number)
