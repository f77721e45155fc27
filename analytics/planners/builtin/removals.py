"""Takes out of the last question what a follow-up drops, replaces or widens."""

from dataclasses import replace
from typing import Any

from analytics.plan import algebra as a
from analytics.plan.edits import Add, Remove
from analytics.planners.builtin.draft import Draft, Said
from analytics.planners.builtin.forms import is_derived, is_time
from analytics.planners.builtin.fragments import (
    Change,
    Count,
    Lacking,
    Noun,
    Things,
    Unfit,
    is_period,
    negated,
)
from analytics.planners.builtin.measures import topic
from analytics.planners.builtin.roles import is_whole
from analytics.planners.builtin.timing import timed


def drop_what_is_named(draft: Draft) -> None:
    schema = draft.schema
    if draft.take("EVER"):
        draft.edit(*(Remove("where", test) for test in draft.plan.where if is_period(test)))
    for things in (*draft.request.mentioned, *draft.request.asked, *draft.request.groups):
        if (
            things in draft.request.groups
            and "each" in things.marks
            and draft.says("ALSO")
            and _is_filtered_on(draft, things.noun)
            and draft.whether("every one lifts a condition")
        ):
            draft.request.groups.remove(things)  # "Include every status".
            _widen(draft, things.noun)
        elif "all" in things.marks and things.noun and not things.pointer and not draft.says("SHARE"):
            _widen(draft, things.noun)
    pointed = [each.noun.keys for each in draft.request.mentioned if each.pointer and each.noun]
    kept = [t for t in draft.plan.where if isinstance(t, a.Among | a.In) and topic(schema, t) not in pointed]
    if kept and draft.says("WHOLE") and is_whole(draft) and draft.whether("overall lifts the conditions"):
        draft.edit(*(Remove("where", test) for test in kept))
    is_new = is_whole(draft) or bool(pointed and draft.request.measures)  # What it lets go may be gone already.
    for part in draft.take("DROPPED", "REPLACED"):
        before, said = draft.plan, len(draft.request.conditions)
        if isinstance(part, Things) and part.noun:
            _drop_noun(draft, part.noun)
        elif isinstance(part, str | tuple | Change):
            draft.set(show=tuple(item for item in before.show if not is_derived(item)))
        elif isinstance(part, a.Node):
            _drop_part(draft, part)
        draft.spent += (
            part.noun.keys if isinstance(part, Things) and part.noun else [part] if isinstance(part, a.Node) else []
        )
        if (
            draft.plan == before
            and len(draft.request.conditions) == said
            and not (is_new and draft.uses("RELEASE", "RELEASE_AFTER", "INSTEAD_OF", "SWAP"))
        ):
            is_locked = any(not draft.scene.locked.isdisjoint(schema.columns_in(node)) for node in draft.spent)
            raise Unfit("locked" if is_locked else "not_in_force")


def _is_filtered_on(draft: Draft, noun: Noun | None) -> bool:
    return bool(noun) and any(
        topic(draft.schema, test) == draft.schema.identity(noun.keys[0]) for test in draft.plan.where
    )


def _widen(draft: Draft, noun: Any) -> None:
    """ "All regions" lifts the conditions on region, and "all orders" those that pick among orders."""
    schema, plan = draft.schema, draft.plan
    about = [test for test in plan.where if topic(schema, test) == schema.identity(noun.keys[0])]
    if is_time(noun.keys[0]):
        about = [test for test in plan.where if is_period(test)]
    others = [
        t
        for t in plan.where
        if noun.is_thing and not is_period(t) and schema.determines(noun, t) and not isinstance(t, a.In)
    ]
    if not about and others and draft.whether("all lifts their conditions"):
        about = others
    draft.edit(*(Remove("where", test) for test in about))
    if not about and not is_whole(draft) and not draft.request.groups and set(noun.keys) <= set(plan.groups):
        draft.set(limit=None, having=()) if plan.limit or plan.having else _drop_noun(draft, noun)


def _drop_noun(draft: Draft, noun: Noun) -> None:
    schema, key = draft.schema, timed(draft, noun.keys[0])
    tests = [t for t in draft.plan.where if topic(schema, t) == schema.identity(key) or (is_time(key) and is_period(t))]
    groups = [
        g
        for g in draft.plan.groups
        if schema.identity(g) == schema.identity(key)
        or (is_time(g) and getattr(g, "grain", 0) == getattr(key, "grain", 1))
    ]
    if tests and groups:
        is_a_filter = draft.whether(
            "drops a condition", draft.uses("FILTER_WORD") or not (is_time(key) or draft.uses("BY"))
        )
        tests, groups = (tests, []) if is_a_filter else ([], groups)
    heirs = [each.noun for each in draft.request.groups if each.noun and draft.says("REPLACED")]
    if groups and heirs and (limit := draft.plan.limit) and set(groups) <= set(limit.within):  # The ranking stays.
        by, within = ([each for each in held if each not in groups] for held in (draft.plan.by, limit.within))
        draft.set(by=(*heirs[0].columns, *by), limit=replace(limit, within=(*heirs[0].columns, *within)))
    draft.edit(*(Remove("where", test) for test in tests), *(Remove("by", group) for group in groups))
    if Count(Things(noun)) in draft.plan.show and not (tests or groups):
        draft.hints = draft.hints | {"SAME_VIEW"}
        draft.edit(Remove("show", Count(Things(noun))))


def _drop_part(draft: Draft, part: Any) -> None:
    schema, plan = draft.schema, draft.plan
    columns = schema.columns_in(part)
    if not isinstance(part, a.Among | a.Meets | a.Not | a.Blank | a.During | a.Compare | a.And | Lacking):
        shown = [item for item in plan.show if columns and schema.columns_in(item) == columns]
        if shown and draft.says("REPLACED"):  # What takes its place takes over its ranking too.
            draft.hints = draft.hints | {"SAME_VIEW"}
            return None
        tested = [test for test in plan.where if columns and schema.columns_in(test) == columns]
        draft.edit(*(Remove("show", item) for item in shown), *(Remove("where", test) for test in tested if not shown))
        return None
    is_release = draft.uses("FILTER_WORD", "SWAP", "INSTEAD_OF", "RELEASE", "RELEASE_AFTER")
    part = timed(draft, part)
    draft.spent.append(part)
    for test in plan.where:
        is_listed = isinstance(test, a.Among) and isinstance(part, a.Among) and test.of == part.of
        if is_listed and (rest := tuple(value for value in test.values if value not in part.values)):
            return draft.edit(Remove("where", test), Add("where", replace(test, values=rest)))
        if (
            (test == negated(part) and is_release)
            or test == part
            or (is_period(part) and is_period(test))
            or (is_release and topic(schema, test) == topic(schema, part))
        ):
            return draft.edit(Remove("where", test))
    if not is_release:
        draft.request.conditions.append(Said(negated(part)))
    return None
