"""Sets a plan's groups: which of the earlier ones stay, and what becomes of a ranking over them."""

from dataclasses import replace
from typing import Any

from analytics.plan import algebra as a
from analytics.plan.edits import Add, Remove
from analytics.planners.builtin.costs import CLOSE, REMOTE, UNLIKELY
from analytics.planners.builtin.draft import Draft
from analytics.planners.builtin.forms import is_time
from analytics.planners.builtin.fragments import (
    Expr,
    Filter,
    Noun,
    Some,
    Summary,
    TheTime,
    Things,
    Unfit,
    is_period,
)
from analytics.planners.builtin.measures import topic, under_discussion
from analytics.planners.builtin.nouns import noun_for
from analytics.planners.builtin.pointers import says_nothing_of_one
from analytics.planners.builtin.roles import is_continuing, is_whole
from analytics.planners.builtin.timing import FITTING, bucket, timed
from knowledge.language import periods
from knowledge.language.tokens import is_han


def average_over_groups(draft: Draft) -> None:
    """ "Average sales per day" is one figure, and "average rating per hotel" is one for each hotel."""
    request, schema = draft.request, draft.schema
    for function, things in draft.take("AVERAGED"):
        request.groups.append(
            replace(things, noun=things.noun or noun_for(draft, things, draft.base), marks=things.marks | {"over"})
        )
        request.measures = [Summary(function, each) for each in request.measures or [Some()]]
    for things in [each for each in request.groups if (each.noun and "each" in each.marks) or "over" in each.marks]:
        summaries = [
            each for each in request.measures if isinstance(each, Summary) and each.function != "sum" and not each.per
        ]
        ranked = request.rank.measure if request.rank else None
        summaries += [ranked] if isinstance(ranked, Summary) and not ranked.per else []
        if not summaries and _says_per(draft) and things.noun.is_thing and (request.measures or ranked):
            has_others = len(request.groups) > 1 or request.asked or (draft.plan.by and not is_whole(draft))
            is_ratio = draft.whether("per divides", has_others or schema.is_event(things.noun), UNLIKELY)
            summaries = [*request.measures, *filter(None, [ranked])] if is_ratio else []
        if summaries and _is_taken_over(draft, things, summaries[0]):
            keys = tuple(
                bucket(draft, key) if "hour" not in repr(key) else timed(draft, key) for key in things.noun.keys
            )
            over: dict[Expr, Expr] = {
                each: replace(each if isinstance(each, Summary) else Summary("avg", each), per=keys)
                for each in summaries
            }
            request.groups.remove(things)
            draft.spent += keys
            request.measures = [over.get(each, each) for each in request.measures]
            request.rank = request.rank and replace(request.rank, measure=over.get(ranked, ranked))


def _says_per(draft: Draft) -> bool:
    """每 is only "each", while "per" may divide."""
    return any(word.kind == "PER" and not is_han(word.text) for word in draft.words)


def _is_taken_over(draft: Draft, things: Things, summary: Any) -> bool:
    schema, noun, request = draft.schema, things.noun, draft.request
    of = summary.of if isinstance(summary, Summary) else summary
    if isinstance(of, Some):
        of = next(iter(under_discussion(draft)), of)
    if not isinstance(summary, Summary) or schema.is_tally(of):
        return True
    if schema.is_event(noun):
        return draft.whether("taken over events", otherwise=REMOTE)
    if not (schema.adds_up(of) or isinstance(of, Some)) or "kept" in things.marks:
        return False
    is_extent = schema.time_unit(of) is not None or summary.function in ("min", "max")
    is_per = _says_per(draft) and (is_time(noun.keys[0]) or noun.is_thing or len(request.groups) > 1)
    return draft.whether("taken over groups", ("over" in things.marks or is_per) and not is_extent, UNLIKELY)


def set_groups(draft: Draft) -> None:
    request, schema, old = draft.request, draft.schema, draft.nouns
    said = [on_the_clock(draft, each) for each in (*request.groups, *request.asked)]
    if draft.take("TREND") and not any(is_time(noun.keys[0]) for noun in said):
        said += [noun for noun in old if is_time(noun.keys[0])] or [
            Noun("", (bucket(draft, a.Bucket(TheTime(), FITTING)),))
        ]
    if draft.says("DETAILS"):
        things = [noun for noun in (*said, *old) if noun.is_thing] or schema.events(draft.tables()[0])[-1:]
        said = [things[0], *said]
        said += [
            Noun(said[0].table, (each,))
            for each in schema.columns(said[0].table)
            if said[0].is_thing and schema.determines(said[0], each)
        ]
    if sum(is_time(noun.keys[0]) for noun in dict.fromkeys(said)) > 1:
        raise Unfit("two_steps")
    if not said:
        return _pool_if_asked(draft)
    kept = _kept_groups(draft, old, said)
    groups = tuple(dict.fromkeys(column for noun in (*kept, *said) for column in noun.columns))
    is_same_rows = all(any(schema.determines(noun, each.keys[0]) for noun in old) for each in said) and (
        all(any(schema.determines(noun, each.keys[0]) for noun in (*kept, *said)) for each in old)
    )
    if not is_same_rows and set(groups) != set(draft.plan.groups) and (draft.plan.limit or draft.plan.having):
        _keep_selection(draft, swaps=len(old) == len(kept) + len(said), is_divided=bool(kept))
    is_every = any(each.marks & {"each", "all"} and not each.marks & {"kept"} for each in request.groups)
    if (
        set(groups) == set(draft.plan.groups)
        and is_every
        and not request.rank
        and (draft.plan.limit or draft.plan.having)
    ):
        draft.set(**{"limit": None, "having": ()} if draft.whether("every one ends the selection") else {})
    if set(groups) != set(draft.plan.groups):
        draft.set(by=groups, order=draft.plan.order if draft.plan.limit or is_same_rows else ())
    for noun in said:
        _lift_condition_on(draft, noun)
    return None


def list_rows_or_values(draft: Draft) -> None:
    """ "List the ages" gives each value once, or one for each row."""
    schema, plan = draft.schema, draft.plan
    if plan.show or not draft.request.asked or any(noun.is_thing for noun in draft.nouns) or draft.uses("DISTINCT"):
        return
    tests = (*(said.test for said in draft.request.conditions), *plan.where)
    named = [schema.noun(schema.identity(test.of)[0]) for test in tests if isinstance(test, a.Among)]
    owners = [noun for noun in named if noun.is_row and all(schema.determines(noun, each) for each in plan.by)]
    if owners:  # The facts of one thing are shown with it, so that "it" is that thing.
        draft.set(by=tuple(dict.fromkeys((*owners[0].columns, *plan.by))))
    elif (table := schema.links.root(schema.tables_in(*plan.by))) and draft.whether("lists rows", False, UNLIKELY):
        draft.set(by=tuple(dict.fromkeys((*plan.by, *schema.row(table).columns))))


def _pool_if_asked(draft: Draft) -> None:
    request, plan = draft.request, draft.plan
    if says_nothing_of_one(draft, draft.nouns) and not (request.rank or draft.uses("HOW_MANY", "COUNT")):
        return pool_groups(draft)
    if plan.by and draft.says("TOGETHER", "WHOLE", "TOTAL", "FUNCTION", "HOW_MANY", "HOW_MUCH"):
        values = [each for said in request.conditions for each in a.find(said.test, a.Among)]
        is_of_values = any(len(each.values) > 1 and each.of not in plan.groups for each in values)
        is_together = draft.says("TOGETHER") and not (is_of_values or draft.says("ALSO"))
        is_overall = draft.says("WHOLE") and not request.conditions
        if not request.rank and draft.whether("pools the groups", is_together or is_overall, UNLIKELY):
            return pool_groups(draft)
    if draft.says("WHOLE") and not (is_whole(draft) or request.conditions or request.rank):
        draft.edit(*(Remove("where", test) for test in plan.where if not is_period(test)))
    return None


def on_the_clock(draft: Draft, things: Things) -> Noun:
    noun = things.noun
    if noun is None:
        raise Unfit("no_subject")
    if "time" in things.marks and things in draft.request.asked and not (draft.request.rank or draft.request.measures):
        return Noun(noun.table, (timed(draft, noun.keys[0]).of,))
    same = (
        each
        for each in (draft.base.nouns if draft.base else ())
        if isinstance(noun.keys[0], a.Bucket)
        and getattr(each.keys[0], "grain", "")
        in (noun.keys[0].grain, f"{noun.keys[0].grain}_of_day", "week" + noun.keys[0].grain)
    )
    is_unsaid = TheTime() in a.walk(noun.keys[0]) and things in draft.request.asked
    return (next(same, None) if is_unsaid else None) or replace(
        noun, keys=tuple(bucket(draft, key) for key in noun.keys)
    )


def _kept_groups(draft: Draft, old: list[Noun], said: list[Noun]) -> list[Noun]:
    request, schema = draft.request, draft.schema
    others = [
        noun for noun in old if schema.identity(noun.keys[0]) not in [schema.identity(each.keys[0]) for each in said]
    ]
    if any(is_time(noun.keys[0]) for noun in said) and any(is_time(noun.keys[0]) for noun in others):
        others = [noun for noun in others if not is_time(noun.keys[0])]
        return others if draft.whether("keeps the groups beside a time", not request.asked) else []
    facts = [noun for noun in others if any(each.is_thing and schema.determines(each, noun.keys[0]) for each in said)]
    shows_more = all(any(schema.determines(noun, each.keys[0]) for noun in others) for each in said)
    is_within = draft.plan.limit and draft.plan.limit.within
    is_picked = any(
        isinstance(test, a.Among | a.In) and topic(schema, test) == schema.identity(noun.keys[0])
        for test in draft.plan.where
        for noun in others[:1]
    )
    if draft.says("ALSO", "EACH", "REPLACED") or (is_within and set(said) <= set(old)):
        usual = "all"
    elif draft.says("INSTEAD") or (request.asked and draft.says("ONLY")):
        usual, facts = "facts", facts if request.asked else []
    elif request.asked:
        usual = "all" if shows_more and not request.rank else "facts"
    else:
        usual = "all" if draft.says("SPLIT") or is_picked else "facts"
    options = {"all": others, "facts": facts, "outer": others[:-1]}
    other = UNLIKELY if request.asked or draft.says("ALSO", "INSTEAD") else CLOSE
    return draft.pick("keeps groups", {name: (kept, other * (name != usual)) for name, kept in options.items()})


def _picked(draft: Draft) -> Filter:
    """The groups that the plan's threshold or limit keeps, as a condition on rows."""
    keys = tuple(key for noun in draft.nouns for key in noun.keys)
    plan = draft.plan
    return a.In(keys, a.Plan(by=keys, having=plan.having, order=plan.order if plan.limit else (), limit=plan.limit))


def pool_groups(draft: Draft) -> None:
    if (draft.plan.limit or draft.plan.having) and not draft.says("WHOLE"):
        draft.edit(Add("where", _picked(draft)))
    draft.set(by=(), having=(), order=(), limit=None)


def _keep_selection(draft: Draft, swaps: bool, is_divided: bool) -> None:
    """New groups divide the things that were picked, or take over the threshold and the limit, or end them."""
    usual = "divides"
    if swaps and is_continuing(draft) and not draft.says("TREND"):
        usual = "takes over"
    elif draft.request.asked and not is_divided:
        usual = "ends"
    match draft.choose("the selection", usual, "divides", "takes over", "ends"):
        case "divides":
            draft.edit(Add("where", _picked(draft)))
            draft.set(having=(), order=(), limit=None)
        case "ends":
            draft.set(having=(), limit=None)


def _lift_condition_on(draft: Draft, noun: Noun) -> None:
    """One value that was kept from before would leave one group."""
    schema, key = draft.schema, noun.keys[0]
    conditions = draft.request.conditions
    said = {topic(schema, each.test) for each in conditions}
    regrouped = [each.noun for each in draft.request.groups if not each.pointer and "kept" not in each.marks]
    pointed = [each.noun for each in draft.request.mentioned if each.pointer]
    for test in draft.base.plan.where if draft.base and noun not in pointed else ():
        is_about_it = topic(schema, test) == schema.identity(key) and topic(schema, test) not in said
        if isinstance(test, a.In) and isinstance(test.source, a.Result) and is_about_it and noun in regrouped:
            is_one = (earlier := draft.scene.earlier(test.source.name)) and earlier.result.row_count == 1
            lifts = is_one or draft.whether("a group lifts a list of its own", usually=False, otherwise=UNLIKELY)
        elif is_period(test) and isinstance(key, a.Bucket) and not any(is_period(each.test) for each in conditions):
            units = [each.unit for each in test.periods]
            is_too_short = units[0] and is_time(key) and periods.UNITS.index(units[0]) <= periods.UNITS.index(key.grain)
            lifts = units[0] and draft.whether("a time lifts the period", is_too_short and len(units) == 1, REMOTE)
        else:
            lifts = isinstance(test, a.Among) and len(test.values) == 1 and is_about_it
        draft.edit(*([Remove("where", test)] if lifts else []))
