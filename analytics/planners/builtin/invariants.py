"""What every reading must meet."""

from collections.abc import Iterator
from typing import Any

from analytics.plan import algebra as a
from analytics.planners.builtin.draft import Draft
from analytics.planners.builtin.fragments import (
    Count,
    Filter,
    Summary,
    Unfit,
    Word,
    is_period,
)
from analytics.planners.builtin.roles import is_whole

# Fragments that some step must take. Any other kind is a cue, which steps only consult.
CONTENT = {
    "SHARE",
    "RUNNING",
    "MOVING",
    "CHANGED",
    "AGAINST",
    "FROM_TO",
    "TREND",
    "AVERAGED",
    "NUMBER",
    "AMOUNT",
    "THAN_NORM",
    "ENDS",
    "BOTH",
    "GOING_BY",
    "IN_UNIT",
}


def check(draft: Draft) -> None:
    """Raises `Unfit` for a plan that breaks an invariant."""
    if left := [each for each in draft.left if each.kind in CONTENT]:
        raise Unfit("misplaced", next((word.text for word in left[0].walk() if isinstance(word, Word)), ""))
    _check_it_asks_something(draft)
    check_every_term_is_used(draft)
    _check_it_can_be_met(draft)
    for idle in _idle_words(draft):
        draft.doubt(f"{idle} plays no part")


def _check_it_asks_something(draft: Draft) -> None:
    plan = draft.plan
    said = [each for each in draft.cover if not draft.is_link(each)]
    only_points = all(each.kind == "THINGS" and each.value.pointer and not each.value.rank for each in said)
    only_points &= "NAMES" not in draft.hints
    if not (plan.by or plan.show) or (only_points and not draft.uses("SHOW", "WHAT", "AND", "REST")):
        raise Unfit("no_subject")
    if draft.says("COUNT", "HOW_MANY", "HOW_MUCH") and not plan.show:
        raise draft.misplaced("COUNT", "HOW_MANY", "HOW_MUCH")
    is_repeated = (is_whole(draft) or draft.says("AGAIN", "SHARE", "CHANGED")) and not (
        draft.says("ALSO") and draft.request.measures
    )
    if draft.base and plan == draft.base.plan and not is_repeated:
        raise Unfit("no_change")
    # Each of these would give the same figure in every row, or only repeat the question.
    counted = [each.things.noun for each in draft.measures if isinstance(each, Count)]
    if any(noun and set(noun.keys) <= set(plan.by) for noun in counted):
        raise Unfit("no_measure")
    if any(each.per and set(each.per) <= set(plan.by) for item in plan.show for each in a.find(item, Summary)):
        raise Unfit("per_what")
    if plan.limit and plan.by and set(plan.limit.within) >= set(plan.by):
        raise Unfit("no_subject")


def _check_it_can_be_met(draft: Draft) -> None:
    where = draft.plan.where
    if any(_contradict(test, other) for at, test in enumerate(where) for other in where[:at]):
        raise Unfit("contradiction")


def check_every_term_is_used(draft: Draft) -> None:
    """Each word of the source owns a node of the plan, unless it named something to remove or to point at."""
    schema = draft.schema
    nodes = [node for part in (draft.plan, *draft.spent) for node in a.walk(part)]
    nodes += [key for node in nodes if isinstance(node, Count) and node.things.noun for key in node.things.noun.keys]
    leaves = (node for node in nodes if isinstance(node, a.Column | a.Metric | a.Meets | a.Sql))
    columns = {column for node in leaves for column in schema.columns_in(node)}
    columns |= {schema.canonical(column) for column in columns}
    values = {(node.of, value) for node in nodes if isinstance(node, a.Among) for value in node.values}
    for word in draft.words:
        if word.kind == "PERIOD":
            is_used = any(isinstance(node, a.During) for node in nodes)
        elif word.kind in ("VALUE", "WEAK_VALUE"):
            is_used = all((word.value.of, value) in values for value in word.value.values)
        else:
            is_used = word.kind not in ("MEASURE", "COND", "TIME") or schema.columns_in(word.value) <= columns
        if not is_used:
            raise Unfit("misplaced", word.text)


def _contradict(test: Filter, other: Filter) -> bool:
    if isinstance(test, a.Among) and isinstance(other, a.Among):
        return test.of == other.of and set(test.values).isdisjoint(other.values)
    if isinstance(test, a.Compare) and isinstance(other, a.Compare) and test.left == other.left:
        low, high = sorted((test, other), key=lambda each: each.operator[0] == "<")
        bounds: list[Any] = [getattr(each.right, "value", None) for each in (low, high)]
        is_range = (low.operator[0], high.operator[0]) == (">", "<") and all(
            isinstance(each, int | float) for each in bounds
        )
        return is_range and bounds[0] > bounds[1]
    return test == a.Not(other) or other == a.Not(test)


def _idle_words(draft: Draft) -> Iterator[str]:
    """What was said and left no mark on the plan. That speaks against a reading, but people also repeat themselves."""
    request, plan, schema = draft.request, draft.plan, draft.schema
    parts = [part for part in (*plan.where, *plan.by, *plan.show) if not is_period(part)]
    named = [each.noun for each in request.mentioned if each.noun and not each.pointer and "all" not in each.marks]
    is_costed = draft.means("DO", "money") or (draft.says("HOW_MUCH") and not draft.says("CHANGED", "SHARE"))
    is_divided = any("kept" not in each.marks for each in request.groups) or any(e.count for e in request.mentioned)
    idle = {
        "a noun": any(
            not (schema.is_event(noun) or any(schema.determines(noun, part) for part in parts)) for noun in named
        ),
        "which": draft.says("WHICH") and not (request.asked or request.rank or plan.having),
        "each": draft.says("SPLIT", "EACH") and not plan.by and len(plan.show) < 2,
        "every": request.asked and is_divided and not (plan.show or request.rank),  # "Who stayed in every month".
        "a verb of money": is_costed and all(map(schema.is_tally, draft.measures)),
        "a test for blanks": any(schema.card(each.of).null_share == 0 for each in a.find(plan, a.Blank)),
        "the rest": draft.uses("REST") and not any(a.find(plan, a.Not)) and not draft.says("ALSO"),
        "a comparison": draft.says("COMPARE") and not plan.by and len(plan.show) < 2,
    }
    return (name for name, is_idle in idle.items() if is_idle)
