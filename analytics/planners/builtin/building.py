"""From one cover of a sentence to a plan, step by step, and the invariants that the plan must then meet."""

from dataclasses import replace

from analytics.plan import algebra as a
from analytics.plan.edits import Add, Remove
from analytics.planners.builtin import views
from analytics.planners.builtin.conditions import (
    add_conditions,
    add_streak,
    add_threshold,
    filled,
    is_threshold,
)
from analytics.planners.builtin.costs import CLOSE, UNLIKELY
from analytics.planners.builtin.draft import Draft
from analytics.planners.builtin.following import choose_base
from analytics.planners.builtin.forms import is_derived
from analytics.planners.builtin.fragments import (
    Count,
    Expr,
    Loose,
    Narrowed,
    Part,
    Rank,
    Some,
    TheTime,
    Unfit,
    holds,
    is_period,
)
from analytics.planners.builtin.grammar import presence
from analytics.planners.builtin.grouping import average_over_groups, list_rows_or_values, pool_groups, set_groups
from analytics.planners.builtin.invariants import check
from analytics.planners.builtin.measures import topic
from analytics.planners.builtin.ranking import change_a_number, set_ranking
from analytics.planners.builtin.roles import assign_roles, is_continuing, is_whole
from analytics.planners.builtin.timing import timed
from knowledge.dictionary import Role
from knowledge.language.periods import SECONDS_IN


def build(draft: Draft) -> a.Plan:
    """The plan in its open form. Raises `Unfit` if the cover has none."""
    if words := draft.take("BEYOND", "NO_SUCH_DATE"):
        raise Unfit(
            "beyond" if isinstance(words[0], str) else "bad_date", draft.misplaced("BEYOND", "NO_SUCH_DATE").words
        )
    assign_roles(draft)
    choose_base(draft)
    average_over_groups(draft)
    set_groups(draft)
    _set_measures(draft)
    list_rows_or_values(draft)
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
    change_a_number(draft)
    set_ranking(draft)
    _keep_the_period_of_an_absence(draft)
    _show_in_a_unit(draft)
    _mind_directions(draft)
    views.keep_views_true(draft)
    draft.plan = timed(draft, draft.plan)
    check(draft)
    return draft.plan


def _set_measures(draft: Draft) -> None:
    said = _measures_said(draft)
    parts = [topic(draft.schema, test) for item in said if isinstance(item, Part) for test in item.where]
    draft.edit(*(Remove("where", test) for test in draft.plan.where if topic(draft.schema, test) in parts))
    rates = (each for each in said if isinstance(each, a.Metric) and not draft.schema.adds_up(each))
    given = [a.Not(a.Blank(column)) for each in rates for column in draft.schema.columns_in(each)]
    draft.edit(*(Remove("where", test) for test in given))  # Among faulty rows, the fault rate says nothing.
    counted = [each.things.noun for each in said if isinstance(each, Count)]
    is_listed = any(set(noun.keys) <= set(draft.plan.groups) for noun in counted)
    if is_listed and not (draft.request.asked or draft.request.groups):  # "How many are there?"
        pool_groups(draft)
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
    request, is_hinted = draft.request, draft.means("DO", "money", "trade", "units")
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
