"""Sets a plan's order and limit, and changes a number that is in force."""

from dataclasses import replace

from analytics.plan import algebra as a
from analytics.plan.edits import Add, Remove
from analytics.planners.builtin.conditions import (
    filled,
    lists_in_force,
    thresholds_in,
)
from analytics.planners.builtin.draft import Draft
from analytics.planners.builtin.forms import is_time
from analytics.planners.builtin.fragments import (
    Amount,
    Expr,
    Loose,
    Part,
    Rank,
    Some,
    Things,
    Unfit,
    holds,
    is_period,
)
from analytics.planners.builtin.grouping import on_the_clock
from analytics.planners.builtin.measures import is_descending, stored, under_discussion
from analytics.planners.builtin.roles import is_whole
from analytics.planners.builtin.timing import current_period, timed
from knowledge.language import periods


def change_a_number(draft: Draft) -> None:
    """ "Make it 10" changes the one number that is in force: the limit, a threshold or the length of the period."""
    request = draft.request
    asked = [each.noun for each in request.asked]
    named = (*request.asked, *request.groups, *(each for each in request.mentioned if each.noun in asked))
    counts = [each.count for each in named if each.count and "kept" not in each.marks and not _is_all(draft, each)]
    if request.rank and not request.rank.count and counts:
        request.rank = replace(request.rank, count=counts[0])
    elif counts and not request.rank:
        if not (draft.plan.limit or draft.plan.order):
            draft.doubt("a number that limits nothing")
        request.rank = Rank(count=counts[0], form="top") if draft.plan.limit or draft.plan.order else None
    for amount in draft.take("AMOUNT"):
        is_count = not amount.unit and amount.value == int(amount.value) > 0
        if request.rank and not request.rank.count and is_count:
            request.rank = replace(request.rank, count=int(amount.value))
        elif not is_whole(draft) and (edited := _with_the_number(draft, amount, is_count)):
            draft.plan = draft.one_of("which number", edited)
        else:
            raise draft.misplaced("NUMBER", "PERCENT", "LENGTH")


def _is_all(draft: Draft, things: Things) -> bool:
    """ "The four regions", where there are four."""
    values = draft.schema.card(things.noun.keys[0]).distinct_count if things.noun else None
    return things.count == values and not (draft.request.rank or draft.request.asked)


def _with_the_number(draft: Draft, amount: Amount, is_count: bool) -> list[a.Plan]:
    plan, found = draft.plan, []
    if plan.limit and is_count:
        found.append(replace(plan, limit=replace(plan.limit, count=int(amount.value), ties=False)))
    period = current_period(draft)
    if period and period.end == periods.NOW and not period.unit and amount.unit in periods.UNITS:
        rolled = (periods.rolling(int(amount.value), amount.unit),)
        return [
            replace(
                plan, where=tuple(replace(each, periods=rolled) if is_period(each) else each for each in plan.where)
            )
        ]
    for test in thresholds_in(plan):
        if isinstance(test, a.Compare) and isinstance(test.right, a.Value) and not holds(test, a.Window):
            found.append(a.substitute(plan, test, replace(test, right=stored(draft, amount, test.left))))
    return found


def set_ranking(draft: Draft) -> None:
    request, plan = draft.request, draft.plan
    if draft.take("SKIP_BLANK"):
        draft.edit(*(Add("where", a.Not(a.Blank(noun.keys[0]))) for noun in draft.nouns))
    if draft.take("SKIP_EMPTY") and draft.measures:
        draft.edit(Add("having", a.Compare(draft.measures[0], ">", a.Value(0))))
    if not (rank := request.rank):
        return
    if not plan.by:
        if plan.show and not rank.count:
            raise Unfit("no_subject")
        draft.doubt("what is ranked is not said")
        table = draft.tables()[0]
        things = [noun for noun in reversed(draft.schema.groupings(table)) if noun.is_thing] or draft.schema.groupings(
            table
        )[-2:]
        goods = [
            noun
            for noun in things
            if rank.scale == "sold" and noun.names and draft.schema.has_trait(noun.names[0], "goods")
        ]
        draft.set(by=draft.one_of("what is ranked", [*goods, *draft.schema.events(table)[:1], *things]).columns)
    measure = _ranked_by(draft, rank)
    was = plan.order[0] if plan.order and (plan.order[0].by == measure or not rank.direction) else None
    descending = (
        is_descending(draft, rank, measure) if rank.direction else was.descending if was else rank.scale != "label"
    )
    if (
        rank.form == "top"
        and was
        and plan.limit
        and not rank.measure
        and not was.descending
        and rank.direction == "desc"
    ):
        descending = draft.whether("the top of a rising list is its end", usually=False)
    if was and plan.limit and isinstance(measure, a.Aggregate) and measure.function == ("max", "min")[descending]:
        other_end = replace(measure, function="max" if descending else "min")  # "And the highest?"
        if was.descending != descending and draft.whether("the other extreme"):
            draft.plan, measure = a.substitute(draft.plan, measure, other_end), other_end
    if rank.scale != "label" and not isinstance(measure, a.Call | a.Bucket):
        draft.edit(Add("show", measure))
    limit = _limit(draft, rank)
    for listed, earlier in lists_in_force(draft):  # One thing cannot be ranked against itself.
        draft.edit(*[Remove("where", listed)] * (earlier.is_single and {*draft.nouns[-1].keys} == {*listed.keys}))
    if limit and _is_only_a_scope(draft):
        _narrow_to_the_ranked(draft, a.Sort(measure, descending), limit)
    else:
        draft.set(order=(a.Sort(measure, descending),), limit=limit)


def _ranked_by(draft: Draft, rank: Rank) -> Expr:
    if rank.scale == "label":
        column = timed(draft, rank.measure.of) if isinstance(rank.measure, Loose) else draft.nouns[0].columns[-1]
        same = [group for group in draft.plan.groups if column in a.walk(group)]
        draft.set(by=draft.plan.by if same else (*draft.plan.by, column))
        return same[0] if same else column
    if rank.scale == "time" and rank.measure and (series := [group for group in draft.plan.groups if is_time(group)]):
        draft.edit(*[Remove("show", rank.measure)] * (len(draft.plan.show) > 1))
        return series[0]
    if rank.scale == "final":
        return rank.measure
    is_shared = draft.says("SHARE") and [item for item in draft.plan.show if isinstance(item, Part)]
    if is_shared:
        return is_shared[0]
    if rank.measure or rank.scale == "time" or (rank.scale and not draft.request.measures):
        return filled(draft, rank.measure or Some(rank.scale))
    if draft.base and draft.base.plan.show and not draft.request.measures and draft.says("DO", "HAVE", "ACT"):
        return filled(draft, Some())
    said = [item for item in draft.plan.show if isinstance(item, Part)] or draft.measures
    options = said[:1] if draft.request.measures else under_discussion(draft)
    if not options:
        raise Unfit("no_measure")
    return draft.one_of("ranked by", options)


def _limit(draft: Draft, rank: Rank) -> a.Limit | None:
    request, held = draft.request, draft.plan.limit
    each = [
        things
        for things in request.groups
        if request.asked or (len(request.groups) > 1 and "each" in things.marks and things is not request.groups[-1])
    ]
    within = tuple(column for things in each for column in on_the_clock(draft, things).columns)
    if request.asked and not each and draft.says("EACH"):
        asked = {column for things in request.asked for column in on_the_clock(draft, things).columns}
        within = tuple(group for group in draft.plan.groups if group not in asked)
    within = within or (held.within if held and set(held.within) < set(draft.plan.groups) else ())
    if rank.count or rank.place:
        return a.Limit(rank.count or 1, within, ties=bool(rank.place), skip=(rank.place or 1) - 1)
    if held and (rank.form in ("sort", "") or not (request.asked or draft.says("WHICH"))):
        is_extreme = rank.form == "most" and held.count != 1 and not draft.says("INSTEAD", "AND")
        is_one = "JUST_ONE" in draft.hints or (is_extreme and draft.whether("only the first", False))
        return a.Limit(1, within, ties=True) if is_one else held
    if rank.form in ("sort", ""):
        return None
    is_plural = any("plural" in things.marks for things in request.asked) or "many" in draft.take("WHICH")
    is_open = is_plural or (rank.form == "top" and not request.asked and not draft.uses("ONES"))
    return a.Limit(1, within, ties=True) if not is_open or draft.whether("only the first", False) else None


def _is_only_a_scope(draft: Draft) -> bool:
    """In "total sales of the top 3 states", the ranking picks the rows, and the answer is not a ranking."""
    rank = next((each for each in draft.cover if each.kind == "RANK"), None)
    is_inside = (
        rank
        and draft.beside(rank, -1) in ("OF", "IN", "FROM", "SPLIT")
        and bool(draft.request.measures or draft.request.groups)
    )
    is_summed = any(word.kind == "FUNCTION" and word.value == "sum" for word in draft.words) and draft.request.measures
    is_pooled = draft.says("TOGETHER") and (draft.request.rank.count or 0) > 1
    usually = is_pooled or (is_inside and (is_summed or draft.request.groups or draft.says("SHARE")))
    return bool(draft.request.asked and (is_pooled or is_inside)) and draft.whether("a ranking is the scope", usually)


def _narrow_to_the_ranked(draft: Draft, order: a.Sort, limit: a.Limit) -> None:
    asked = on_the_clock(draft, draft.request.asked[0])
    picked = a.In(asked.keys, a.Plan(by=asked.keys, order=(order,), limit=replace(limit, within=())))
    is_apart = bool(draft.request.groups) and limit.count != 1 and draft.whether("the ranked are shown apart")
    groups = tuple(group for group in draft.plan.groups if is_apart or group not in asked.columns)
    if draft.says("SHARE") and not groups:
        draft.set(by=(), show=(*draft.measures[:1], Part(draft.measures[0], (picked,))), order=(), limit=None)
    else:
        draft.set(where=(*draft.plan.where, picked), by=groups, order=(), limit=None)
