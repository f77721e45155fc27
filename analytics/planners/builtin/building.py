"""From one cover of a sentence to a plan, step by step, and the invariants that the plan must then meet."""

from dataclasses import replace
from typing import Any

from analytics.plan import algebra as a
from analytics.plan.edits import Add, Remove
from analytics.planners.builtin import views
from analytics.planners.builtin.conditions import (
    add_conditions,
    add_streak,
    add_threshold,
    filled,
    is_threshold,
    lists_in_force,
    thresholds_in,
)
from analytics.planners.builtin.costs import CLOSE, REMOTE, UNLIKELY
from analytics.planners.builtin.draft import Draft
from analytics.planners.builtin.following import choose_base, is_continuing, is_whole, says_nothing_of_one
from analytics.planners.builtin.forms import is_derived, is_time
from analytics.planners.builtin.fragments import (
    Amount,
    Count,
    Expr,
    Filter,
    Loose,
    Narrowed,
    Noun,
    Part,
    Rank,
    Some,
    Summary,
    TheTime,
    Things,
    Unfit,
    holds,
    is_period,
)
from analytics.planners.builtin.grammar import presence
from analytics.planners.builtin.invariants import check
from analytics.planners.builtin.measures import is_descending, stored, topic, under_discussion
from analytics.planners.builtin.nouns import noun_for
from analytics.planners.builtin.roles import assign_roles
from analytics.planners.builtin.timing import FITTING, bucket, current_period, timed
from knowledge.dictionary import Role
from knowledge.language import periods
from knowledge.language.periods import SECONDS_IN
from knowledge.language.tokens import is_han


def build(draft: Draft) -> a.Plan:
    """The plan in its open form. Raises `Unfit` if the cover has none."""
    if words := draft.take("BEYOND", "NO_SUCH_DATE"):
        raise Unfit(
            "beyond" if isinstance(words[0], str) else "bad_date", draft.misplaced("BEYOND", "NO_SUCH_DATE").words
        )
    assign_roles(draft)
    choose_base(draft)
    _average_over_groups(draft)
    _set_groups(draft)
    _set_measures(draft)
    _list_rows_or_values(draft)
    claims = views.take_claims(draft)
    conditions = add_streak(draft, draft.request.conditions)
    add_conditions(draft, [said for said in conditions if not is_threshold(said.test)])
    _require_what_is_mentioned(draft)
    _count_the_rows_behind_a_total(draft)
    views.set_side_by_side(draft)
    views.show_share(draft, claims)
    change = views.show_change(draft)
    for said in conditions:
        if is_threshold(said.test):
            add_threshold(draft, said)
    if change:
        views.judge_change(draft, change)
    views.show_running(draft)
    _change_a_number(draft)
    _rank(draft)
    _keep_the_period_of_an_absence(draft)
    _show_in_a_unit(draft)
    _mind_directions(draft)
    views.keep_views_true(draft)
    draft.plan = timed(draft, draft.plan)
    check(draft)
    return draft.plan


# Groups.


def _average_over_groups(draft: Draft) -> None:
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


def _set_groups(draft: Draft) -> None:
    request, schema, old = draft.request, draft.schema, draft.nouns
    said = [_on_the_clock(draft, each) for each in (*request.groups, *request.asked)]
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


def _list_rows_or_values(draft: Draft) -> None:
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
        return _pool(draft)
    if plan.by and draft.says("TOGETHER", "WHOLE", "TOTAL", "FUNCTION", "HOW_MANY", "HOW_MUCH"):
        values = [each for said in request.conditions for each in a.find(said.test, a.Among)]
        is_of_values = any(len(each.values) > 1 and each.of not in plan.groups for each in values)
        is_together = draft.says("TOGETHER") and not (is_of_values or draft.says("ALSO"))
        is_overall = draft.says("WHOLE") and not request.conditions
        if not request.rank and draft.whether("pools the groups", is_together or is_overall, UNLIKELY):
            return _pool(draft)
    if draft.says("WHOLE") and not (is_whole(draft) or request.conditions or request.rank):
        draft.edit(*(Remove("where", test) for test in plan.where if not is_period(test)))
    return None


def _on_the_clock(draft: Draft, things: Things) -> Noun:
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
        usual = "facts"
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


def _pool(draft: Draft) -> None:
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


# Measures.


def _set_measures(draft: Draft) -> None:
    said = _measures_said(draft)
    parts = [topic(draft.schema, test) for item in said if isinstance(item, Part) for test in item.where]
    draft.edit(*(Remove("where", test) for test in draft.plan.where if topic(draft.schema, test) in parts))
    counted = [each.things.noun for each in said if isinstance(each, Count)]
    is_listed = any(set(noun.keys) <= set(draft.plan.groups) for noun in counted)
    if is_listed and not (draft.request.asked or draft.request.groups):  # "How many are there?"
        _pool(draft)
        draft.set(show=())
    old = draft.measures
    if not said or (said == old[: len(said)] and not draft.says("ONLY")):
        return
    is_selected = (draft.plan.limit or draft.plan.having) and not draft.request.rank
    adds = draft.says("ALSO") or (is_selected and not draft.says("INSTEAD", "REPLACED"))
    if not old or draft.whether("adds a measure", adds, CLOSE if is_selected else UNLIKELY):
        changes = [
            item for item in draft.plan.show if old and holds(item, a.Shifted) and not any(map(is_derived, said))
        ]
        viewed = (each for new in said for each in (new, *(a.substitute(item, old[0], new) for item in changes)))
        draft.edit(*(Add("show", each) for each in viewed))
    else:
        _replace_measure(draft, old[0], said)


def _measures_said(draft: Draft) -> list[Expr]:
    request, focus = draft.request, draft.focus
    is_counted = all(isinstance(each, Count) for each in request.measures)
    is_costed = draft.means("DO", "money") or draft.says("TOGETHER", "ACT")
    asks_the_cost = draft.says("WHAT") and is_costed and not (request.asked or request.measures)
    if (asks_the_cost or (draft.says("HOW_MUCH") and is_counted)) and not draft.says("CHANGED", "SHARE", "RANK"):
        request.measures.append(Some("size"))
    is_timed = any(draft.schema.time_unit(each) is not None for each in draft.plan.show)
    is_tested = any(is_threshold(each.test) for each in request.conditions)
    if draft.says("IN_UNIT") and not (request.measures or request.rank or is_timed or is_tested):
        request.measures.append(Some("duration"))
    shown = focus.plan.show if focus and not focus.nouns else ()
    extremes = [each for each in shown if getattr(each, "function", "") in ("min", "max")]
    if extremes and request.asked and not (request.measures or request.rank or request.conditions):  # "Who was that?"
        request.rank = Rank("desc" if extremes[0].function == "max" else "asc", extremes[0], form="most")
    said = [filled(draft, each) for each in request.measures]
    if (rank := request.rank) and not said and rank.scale != "label" and (rank.measure or rank.scale):
        measure = filled(draft, rank.measure or Some(rank.scale))
        request.rank = replace(request.rank, measure=measure)
        keeps = draft.plan.show and (measure in draft.plan.show or rank.form == "sort" or rank.scale == "time")
        said = [] if keeps else [measure]
    if not said and not draft.plan.show and _needs_a_measure(draft):
        said = [filled(draft, _default_measure(draft))]
    return list(
        dict.fromkeys(each for item in said for each in ((item.of, item) if isinstance(item, Part) else (item,)))
    )


def _replace_measure(draft: Draft, old: Expr, said: list[Expr]) -> None:
    """The new measures take over the views of the old one, and its place in the order and the thresholds."""
    plan = draft.plan
    shown = [item for item in plan.show if (is_derived(item) or isinstance(item, Narrowed)) and old in a.walk(item)]
    if not all(map(draft.schema.adds_up, said)):
        shown = [item for item in shown if not holds(item, Part, a.Overall)]
    is_continued = is_continuing(draft) or not is_whole(draft)
    if shown and (any(map(is_derived, said)) or not draft.whether("keeps the view", is_continued)):
        shown = []
    is_split = any(isinstance(item, Narrowed) for item in shown) and len(plan.show) > 1
    show = [each for new in said for each in (*[new] * (not is_split), *(a.substitute(v, old, new) for v in shown))]
    changed = a.substitute(replace(plan, where=(), show=()), old, said[-1])
    moves_test = isinstance(said[0], type(old)) and not draft.request.rank
    draft.plan = replace(changed, where=plan.where, show=tuple(show), having=(changed if moves_test else plan).having)


def _needs_a_measure(draft: Draft) -> bool:
    request = draft.request
    is_viewed = draft.says("SHARE", "RUNNING", "MOVING", "CHANGED", "COMPARE", "AGAINST", "FROM_TO")
    is_ranked = (
        request.rank
        and request.rank.scale != "label"
        and not any(is_threshold(each.test) for each in request.conditions)
    )
    is_kept = draft.base and draft.plan.by and not request.groups
    if is_viewed or is_ranked or not (request.asked or is_kept or draft.says("DETAILS")):
        return True
    has_figures = draft.base and draft.base.plan.show and request.asked
    return bool(has_figures) and draft.whether("a list keeps the measure", usually=False, otherwise=UNLIKELY)


def _default_measure(draft: Draft) -> Expr:
    request, is_hinted = draft.request, draft.means("DO", "money", "trade")
    if request.rank and not is_hinted and ("MANY" in draft.hints or draft.says("ACT")):
        return Some("how many")
    if request.rank or is_hinted or (draft.base and draft.base.plan.show):
        return Some()
    if not (request.conditions or request.groups or request.mentioned):
        raise Unfit("no_subject")
    if not draft.says("SHARE", "SPLIT"):
        draft.doubt("no_measure")
    return Some("how many")


def _require_what_is_mentioned(draft: Draft) -> None:
    """In "customers with orders", the orders must exist."""
    schema = draft.schema
    acts = [each.value for each in draft.cover if each.kind == "ACT"]
    for noun in (*acts, *(each.noun for each in draft.request.mentioned if each.noun and not each.pointer)):
        tables = schema.tables_in(draft.plan, *(said.test for said in draft.request.conditions))
        draft.spent += noun.keys
        is_apart = tables and noun.is_thing and not any(noun.table in schema.links.above(table) for table in tables)
        if is_apart and draft.whether("what is mentioned must exist", noun in acts or draft.says("HAVE", "DO", "BE")):
            draft.edit(Add("where", a.Exists(noun.table)))
    subjects = [*(each.noun for each in draft.request.asked), *(each.things.noun for each in a.find(draft.plan, Count))]
    if not (draft.says("DO") and subjects and subjects[0].is_row) or draft.request.groups or draft.request.conditions:
        return
    # "Which carriers did we use" may mean only those that have rows.
    table = subjects[0].table
    is_idle = not schema.is_event(subjects[0]) and set(schema.tables_in(draft.plan)) <= set(schema.links.above(table))
    if is_idle and schema.links.below(table) and draft.whether("a verb needs rows"):
        draft.edit(Add("where", a.Exists(schema.links.below(table)[0])))


def _count_the_rows_behind_a_total(draft: Draft) -> None:
    """After a total of refunds, "on how many orders" means those that have one."""
    focus, kinds = draft.scene.focus, [each.kind for each in draft.cover if each.kind not in ("OPENING", "AND")]
    if not (focus and draft.uses("HOW_MANY") and kinds[0] in ("IN", "FROM", "OF", "OVER")):
        return
    totals = [each for each in focus.plan.show if isinstance(each, a.Aggregate) and each.function == "sum"]
    if totals and not draft.request.conditions and (test := presence(draft.schema, Loose(totals[0].of))):
        draft.edit(*([Add("where", test)] if draft.whether("counts the rows behind a total") else []))


def _keep_the_period_of_an_absence(draft: Draft) -> None:
    """What is first measured of those that had no faults last week is measured for last week."""
    base = draft.base.plan if draft.base else a.Plan()
    inside = [each for test in base.where if holds(test, a.Exists) for each in a.find(test, a.During)]
    is_undated = not (any(map(is_period, draft.plan.where)) or draft.says("EVER") or draft.uses("PERIOD"))
    if inside and is_undated and draft.plan.show and not base.show:
        is_a_date = any(
            holds(item, TheTime) or draft.schema.role(getattr(item, "of", None)) == Role.TIME
            for item in draft.plan.show
        )
        draft.edit(*[Add("where", inside[0])] * draft.whether("keeps the period of an absence", not is_a_date))


def _mind_directions(draft: Draft) -> None:
    """Money in and money out are not added up unasked. A word such as "spent" says which is meant."""
    schema = draft.schema
    for amount in (column for table in schema.tables_in(*draft.plan.show) for column in schema.columns(table)):
        direction = schema.card(amount).direction
        if not direction or (side := a.Column(amount.table, direction.column)) in schema.columns_in(draft.plan):
            continue
        named = (str(value) for column in schema.columns_in(draft.plan) for value in schema.card(column).values[:20])
        if any(way in value for value in named for way in (*direction.outflow, *direction.inflow) if len(way) > 1):
            continue  # A finer column says the way too: 采购入库.
        sides = {"OUTFLOW": a.Among(side, direction.outflow), "INFLOW": a.Among(side, direction.inflow)}
        if len(hinted := sides.keys() & draft.hints) == 1:
            draft.edit(Add("where", sides[hinted.pop()]))
        elif any(amount in schema.columns_in(item) for item in draft.plan.show):
            draft.doubt("direction", direction.column)
            edits = [*(Add("where", test) for test in sides.values()), Add("by", side)]
            draft.edit(*draft.one_of("which way", [*([edit] for edit in edits), []]))


def _show_in_a_unit(draft: Draft) -> None:
    for unit in draft.take("IN_UNIT"):
        timed_ones = [item for item in draft.measures if draft.schema.time_unit(item) in SECONDS_IN]
        if not timed_ones and not any(draft.schema.is_on_scale(each, "duration") for each in draft.measures):
            raise draft.misplaced("UNIT", "SECONDS")
        for item in timed_ones:
            own, wanted = SECONDS_IN[draft.schema.time_unit(item) or unit], SECONDS_IN[unit]
            if holds(item, a.Elapsed):
                span = next(a.find(item, a.Elapsed))
                new = a.substitute(item, span, replace(span, unit=unit))
            else:
                new = (
                    item
                    if own == wanted
                    else a.Arithmetic(item, "/", a.Value(wanted // own))
                    if wanted > own
                    else a.Arithmetic(item, "*", a.Value(own // wanted))
                )
            draft.plan = replace(
                a.substitute(replace(draft.plan, where=(), having=()), item, new),
                where=draft.plan.where,
                having=draft.plan.having,
            )


# Order.


def _change_a_number(draft: Draft) -> None:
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


def _rank(draft: Draft) -> None:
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
    if rank.measure or (rank.scale and not draft.request.measures):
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
    within = tuple(column for things in each for column in _on_the_clock(draft, things).columns)
    if request.asked and not each and draft.says("EACH"):
        asked = {column for things in request.asked for column in _on_the_clock(draft, things).columns}
        within = tuple(group for group in draft.plan.groups if group not in asked)
    within = within or (held.within if held and set(held.within) < set(draft.plan.groups) else ())
    if rank.count or rank.place:
        return a.Limit(rank.count or 1, within, ties=bool(rank.place), skip=(rank.place or 1) - 1)
    if held and (rank.form in ("sort", "") or not (request.asked or draft.says("WHICH"))):
        is_extreme = rank.form == "most" and held.count != 1 and not draft.says("INSTEAD", "AND")
        return a.Limit(1, within, ties=True) if is_extreme and draft.whether("only the first", False) else held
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
    asked = _on_the_clock(draft, draft.request.asked[0])
    picked = a.In(asked.keys, a.Plan(by=asked.keys, order=(order,), limit=replace(limit, within=())))
    is_apart = bool(draft.request.groups) and limit.count != 1 and draft.whether("the ranked are shown apart")
    groups = tuple(group for group in draft.plan.groups if is_apart or group not in asked.columns)
    if draft.says("SHARE") and not groups:
        draft.set(by=(), show=(*draft.measures[:1], Part(draft.measures[0], (picked,))), order=(), limit=None)
    else:
        draft.set(where=(*draft.plan.where, picked), by=groups, order=(), limit=None)
