"""What a question takes over from the conversation.

The rule: a follow-up keeps the earlier conditions and period until it replaces them, removes them or changes the
topic. It also keeps the measure and the groups, unless it is a whole question with a measure or a subject of its own.
"""

from dataclasses import replace
from itertools import pairwise

from analytics.plan import algebra as a
from analytics.planners.builtin.costs import CLOSE, LIKELY, REMOTE, UNLIKELY
from analytics.planners.builtin.draft import Draft, Earlier
from analytics.planners.builtin.fragments import (
    Count,
    Some,
    Summary,
    Things,
    Unfit,
    holds,
    is_period,
)
from analytics.planners.builtin.nouns import noun_for
from analytics.planners.builtin.pointers import follow_pointer, listed_as
from analytics.planners.builtin.removals import drop_what_is_named
from analytics.planners.builtin.roles import is_continuing, is_whole

_ASKING = ("WHAT", "HOW_MANY", "HOW_MUCH", "WHICH", "WHO", "LIST")


def choose_base(draft: Draft) -> None:
    request, focus = draft.request, draft.focus
    if not (request.asked or request.groups or request.rank):
        request.asked += _unsaid_subject(draft)
    _name_the_nameless(draft, focus)
    pointers = _pointers(draft) or (_unsaid_pointers(draft, focus) if focus else [])
    draft.base = focus
    for at, things in enumerate(pointers):
        follow_pointer(draft, things, is_first=not at)
    if focus and not pointers:
        draft.plan = _carried_over(draft, focus)
    if draft.plan == a.Plan() and not pointers and is_whole(draft):
        draft.base = None
    if "GO_BACK" in draft.hints and not any(each.pointer == "original" or each.count for each in pointers):
        draft.doubt("how far back is not said")
    if draft.base and draft.base.is_foreign and not pointers and not is_whole(draft):
        raise Unfit("foreign")
    drop_what_is_named(draft)


def _unsaid_subject(draft: Draft) -> list[Things]:
    """What is listed when no noun says: "show order 7", "list the cakes", "what did they buy?", "which have none?"."""
    request, schema = draft.request, draft.schema
    if any(holds(each, Count, Summary, Some, a.Metric) for each in request.measures) or draft.says("SHARE", "CHANGED"):
        return []
    if draft.says("WHAT") and draft.means("DO", "trade") and not request.measures:
        return [Things(marks=frozenset({"goods", "plural"}))] if draft.whether("asks for goods") else []
    is_listing = draft.says("LIST") or "NAMES" in draft.hints
    if (draft.says("WHICH") or is_listing) and draft.focus and not request.conditions and not request.mentioned:
        return [Things()] if draft.focus.counted or draft.focus.nouns else []
    if draft.says("WHICH") and draft.focus and not any(each.noun for each in request.mentioned):
        return [Things()] if draft.whether("which is of the last noun") else []
    tests = [said.test for said in request.conditions]
    named = [schema.noun(schema.identity(test.of)[0]) for test in tests if isinstance(test, a.Among)]
    named = [noun for noun in named if noun.is_thing and not (draft.focus or request.measures)]
    if tests and (is_listing or named or not draft.focus) and draft.whether("lists what passes", is_listing or named):
        return [Things(named[0]) if named else Things(marks=frozenset({"rows", "plural"}))]
    return []


def _pointers(draft: Draft) -> list[Things]:
    """The words that point at earlier answers. The first says which answer is continued."""
    request, focus = draft.request, draft.focus
    roles = (request.asked, request.groups, request.mentioned)
    found = [each for role in roles for each in role if _points_outside(draft, each)]
    if (
        len(found) > 1
        and not found[0].noun
        and found[0] in request.mentioned
        and found[1].noun
        and _adjoin(draft, *found[:2])
    ):
        request.mentioned.remove(found.pop(0))  # 其中这些设备.

    def is_further_back(things: Things) -> bool:
        return bool(focus and things.noun and not listed_as(draft, focus, things.noun))

    found.sort(key=lambda each: (each.pointer != "original", is_further_back(each)))
    echoes = [each for each in found[1:] if not (each.noun or each.rank) and each.pointer in ("these", "their", "that")]
    for role in roles if found and found[0].pointer == "original" else ():
        role[:] = [each for each in role if each not in echoes]
    return found[:1] + [each for each in found[1:] if each not in echoes]


def _adjoin(draft: Draft, pronoun: Things, named: Things) -> bool:
    return any(each.value == pronoun and after.value == named for each, after in pairwise(draft.cover))


def _unsaid_pointers(draft: Draft, focus: Earlier) -> list[Things]:
    """A question may be about the things just listed without saying "these"."""
    request = draft.request
    named = [each.noun for each in (*request.asked, *request.groups)]
    is_another_group = focus.selects and not {*named} & {*focus.nouns}
    is_each = draft.says("EACH") and _has_things(focus)
    if is_each and (not request.groups or (is_another_group and draft.whether("each is of the last list"))):
        request.groups.append(Things(pointer="these", marks=frozenset({"each"})))
        return request.groups[-1:]
    if not focus.selects or draft.says("WHOLE", "DROPPED") or (request.rank and not named):
        return []
    counted = [each.things.noun for each in request.measures if isinstance(each, Count)]
    is_just_that = "IT" in draft.hints and draft.says("BE") and not (request.conditions or request.rank)
    if is_just_that and {*named, *counted} & {*focus.nouns} and draft.whether("that is the list", otherwise=UNLIKELY):
        return [Things(pointer="these")]  # "How many shops is that?"
    if focus.is_single:
        asks = request.measures or named or draft.says("TREND", "SHARE", "DETAILS", "HOW_MUCH")
        is_swap = draft.says("INSTEAD") or (named and request.rank and is_continuing(draft))
        is_one_event = request.groups and any(n.is_row and draft.schema.is_event(n) for n in focus.nouns)
        is_about_it = (
            asks and is_another_group and draft.whether("goes on about the one", not (is_swap or is_one_event))
        )
        return [Things(pointer="that")] if is_about_it else []
    if not is_whole(draft) or not draft.whether("goes on about the list", usually=False, otherwise=UNLIKELY):
        return []
    for role in (request.groups, request.asked):
        for at, things in enumerate(role):
            if things.noun in focus.nouns:
                role[at] = replace(things, pointer="these")
                return [role[at]]
    return [Things(pointer="these")]


def _has_things(earlier: Earlier) -> bool:
    return bool(earlier.nouns or any(a.find(earlier.plan, a.In)))


def _carried_over(draft: Draft, focus: Earlier) -> a.Plan:
    """All of the last question, or its conditions, or only its period, or nothing."""
    request, plan, schema = draft.request, focus.plan, draft.schema
    if not is_whole(draft):
        costs = {"question": LIKELY, "conditions": UNLIKELY, "nothing": REMOTE}
    elif focus.is_foreign:
        return a.Plan()
    else:
        has_subject = request.asked or request.groups or draft.says("TREND")
        is_asking = draft.uses(*_ASKING, "TOGETHER", "WHOLE") or request.conditions
        is_an_edit = draft.says("ALSO", "REPLACED", "DROPPED") or (
            all(each.noun in focus.nouns for each in request.asked) and draft.says("INSTEAD", "ONLY")
            if has_subject
            else is_continuing(draft) or request.rank or draft.says("WHICH") or not is_asking
        )
        repeats = any(said.test in plan.where for said in request.conditions)
        costs = {
            "question": LIKELY if is_an_edit else UNLIKELY,
            "conditions": UNLIKELY if is_an_edit else LIKELY,
            "period": REMOTE if is_an_edit else UNLIKELY,
            "nothing": REMOTE if is_an_edit else CLOSE if repeats or draft.says("WHOLE") else UNLIKELY,
        }
    # Conditions on rows that have nothing to do with this question's cannot be carried.
    table = draft.tables()[0]
    where = tuple(test for test in plan.where if schema.links.root([table, *schema.tables_in(test)]))
    plans = {
        "question": plan,
        "conditions": a.Plan(where=where),
        "nothing": a.Plan(),
        "period": a.Plan(where=tuple(filter(is_period, where))),
    }
    return draft.pick("carries over", {name: (plans[name], costs[name]) for name in plans if name in costs})


def _points_outside(draft: Draft, things: Things) -> bool:
    """In "hotels and their cities", the pronoun points inside the sentence."""
    if things.pointer not in ("their", "that", "these") or things.noun or things.count:
        return bool(things.pointer)
    first = next(
        (word.start for word in draft.words if word.kind in ("THEIR", "ITS", "THEY", "THESE", "THAT", "THERE", "ONES")),
        0,
    )
    named = [word for word in draft.words if word.kind in ("NOUN", "VALUE") and word.end <= first]
    if not named or draft.focus is None:
        return not named
    is_owned = draft.uses("THEIR", "ITS") and (draft.request.asked or draft.request.groups)
    return draft.whether("a pronoun points at an earlier answer", not is_owned, UNLIKELY)


def _name_the_nameless(draft: Draft, focus: Earlier | None) -> None:
    """Finds the nouns of "who", "where", "people" and "rows"."""
    request = draft.request

    def named(things: Things) -> Things:
        if things.noun or things.pointer:
            return things
        return replace(things, noun=noun_for(draft, things, focus))

    request.asked, request.groups = list(map(named, request.asked)), list(map(named, request.groups))
