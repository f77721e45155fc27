"""What a question takes over from the conversation. Nothing else reads the earlier plans.

The rule: a follow-up keeps the earlier conditions and period until it replaces them, removes them or changes the
topic. It also keeps the measure and the groups, unless it is a whole question with a measure or a subject of its own.
"""

from dataclasses import replace
from typing import Any

from analytics.plan import algebra as a
from analytics.plan.edits import Add, Base, Continue, Fresh, Remove, SameScope, These, apply
from analytics.planners.builtin.costs import CLOSE, LIKELY, UNLIKELY
from analytics.planners.builtin.draft import Draft, Earlier, Said
from analytics.planners.builtin.forms import is_derived, is_picking, is_time
from analytics.planners.builtin.fragments import (
    Change,
    Count,
    Expr,
    Filter,
    Lacking,
    Loose,
    Noun,
    Part,
    Row,
    Some,
    Summary,
    Things,
    Unfit,
    all_of,
    holds,
    is_period,
    negated,
)
from analytics.planners.builtin.measures import is_descending, resolved, topic
from analytics.planners.builtin.timing import timed

_CONTINUING = ("INSTEAD", "ALSO", "AGAIN", "ONLY", "REPLACED", "DROPPED")
_ASKING = ("WHAT", "HOW_MANY", "HOW_MUCH", "WHICH", "WHO", "LIST")


def choose_base(draft: Draft) -> None:
    request = draft.request
    focus = None if draft.take("NEW_TOPIC") else draft.scene.focus
    if not (focus or request.measures or request.asked or request.groups) and request.conditions:  # "Show order 7".
        named = [draft.schema.noun(said.test.of) for said in request.conditions if isinstance(said.test, a.Among)]
        request.asked += [Things(noun) for noun in named if noun.is_thing][:1]
    _name_the_nameless(draft, focus)
    pointers = [each for each in (*request.asked, *request.groups, *request.mentioned) if _points_outside(draft, each)]
    if len(pointers) > 1 and not pointers[0].noun and pointers[0] in request.mentioned and pointers[1].noun:
        request.mentioned.remove(pointers.pop(0))  # 其中这些设备.
    pointers.sort(
        key=lambda each: (
            each.pointer != "original",
            bool(focus and each.noun and not _listed_as(draft, focus, each.noun)),
        )
    )
    if pointers and pointers[0].pointer == "original":  # Whatever else points, points at that list.
        for role in (request.asked, request.groups, request.mentioned):
            role[:] = [each for each in role if each is pointers[0] or each not in pointers or each.noun]
    pointers = [
        each
        for at, each in enumerate(pointers)
        if not at or each.noun or each.rank or each.pointer not in ("these", "their", "that")
    ]
    if (
        not pointers
        and focus
        and draft.says("EACH")
        and _has_things(focus)
        and (
            not request.groups
            or (
                focus.selects
                and not {each.noun for each in request.groups} & {*focus.nouns}
                and draft.whether(LIKELY, CLOSE)
            )
        )
    ):
        pointers = [Things(pointer="these", marks=frozenset({"each"}))]
        request.groups += pointers
    if not pointers and focus and focus.is_single and _goes_on_about_it(draft, focus):
        pointers = [Things(pointer="that")]
    if not pointers and focus and focus.selects and not focus.is_single and is_whole(draft):
        again = [each for each in request.groups if each.noun in focus.nouns and "all" not in each.marks]
        if again and draft.whether(CLOSE, LIKELY):
            pointers = [replace(again[0], pointer="these")]
            request.groups[request.groups.index(again[0])] = pointers[0]
    draft.base = focus
    for at, things in enumerate(pointers):
        _follow_pointer(draft, things, is_first=not at)
    if not pointers:
        draft.plan = apply(_base(draft, focus))
    if not draft.plan.where and not draft.plan.by and not draft.plan.show and not pointers and is_whole(draft):
        draft.base = None
    if (
        "GO_BACK" in draft.hints
        and not any(each.pointer == "original" or each.count for each in pointers)
        and not draft.says("EVER")
    ):
        draft.doubt()  # How far back is not said.
    if draft.base and draft.base.is_foreign and not pointers and not is_whole(draft):
        raise Unfit("foreign")
    _drop_what_is_named(draft)


def _has_things(earlier: Earlier) -> bool:
    return bool(earlier.nouns or any(a.find(earlier.plan, a.In)))


def is_whole(draft: Draft) -> bool:
    """Whether the sentence could open a conversation."""
    request = draft.request
    ranked = [request.rank.measure] if request.rank and request.rank.measure else []
    is_measured = any(not _is_open(each) for each in (*request.measures, *ranked))
    tests = any(holds(each.test, Count, a.Metric) or not holds(each.test, Some) for each in request.conditions)
    lists = any(each.noun for each in request.asked) and not draft.says("CHANGED", "SHARE")
    needs_a_measure = (request.rank and request.rank.scale in ("", "size")) or (request.conditions and not tests)
    return is_measured or bool(lists and not needs_a_measure)


def _is_open(measure: Expr) -> bool:
    unnamed = (Some(), Some("how many"), Some("size"))
    return any(each in unnamed or (isinstance(each, Count) and not each.things.noun) for each in a.walk(measure))


def is_continuing(draft: Draft) -> bool:
    opening = next((each.kind for each in draft.cover if each.kind not in ("OPENING", "STOP", "COMMA")), "")
    return opening == "AND" or draft.says(*_CONTINUING) or "SAME_VIEW" in draft.hints


def _base(draft: Draft, focus: Earlier | None) -> Base:
    request = draft.request
    if focus is None:
        return Fresh()
    whole, scope = Continue(focus.result.name, focus.plan), SameScope(focus.result.name, focus.plan)
    if not is_whole(draft):
        return whole
    if focus.is_foreign or not _can_share_scope(draft, focus):
        return Fresh()
    has_subject = request.asked or request.groups or draft.says("TREND")
    if draft.says("ALSO", "REPLACED", "DROPPED") and not request.asked:
        return whole
    if draft.says("INSTEAD") and request.asked and all(each.noun in focus.nouns for each in request.asked):
        return whole
    is_only_now = (
        draft.says("AGAIN") and not draft.says("INSTEAD", "ONLY") and draft.uses(*_ASKING) and request.conditions
    )
    if not has_subject and is_only_now and focus.plan.by and draft.whether(CLOSE, LIKELY):
        return scope
    if not has_subject and (is_continuing(draft) or request.rank or draft.says("WHICH") or "ALSO" in draft.hints):
        return whole
    options: list[tuple[Base, float]] = [(scope, LIKELY)]
    if not has_subject and focus.plan.by and not draft.says("TOGETHER", "WHOLE"):
        is_asking = draft.uses(*_ASKING) or bool(request.conditions)
        options = [(scope, LIKELY if is_asking else UNLIKELY), (whole, UNLIKELY if is_asking else LIKELY)]
    if focus.plan.where and not is_continuing(draft) and "IT" not in draft.hints:
        options.append((Fresh(), _cost_of_starting_afresh(draft, focus)))
    return draft.pick(*options)


def _can_share_scope(draft: Draft, focus: Earlier) -> bool:
    """Conditions on rows that have nothing to do with this question's are not carried."""
    tables = draft.tables()
    return all(draft.schema.links.root([tables[0], *draft.schema.tables_in(test)]) for test in focus.plan.where)


def _cost_of_starting_afresh(draft: Draft, focus: Earlier) -> float:
    """Someone who repeats one condition, or says "overall", may not expect the others to be kept."""
    said = [each.test for each in draft.request.conditions]
    repeats = any(test in said for test in focus.plan.where)
    is_sweeping = draft.says("WHOLE") or any("all" in each.marks for each in draft.request.mentioned)
    return CLOSE if repeats or is_sweeping else UNLIKELY


def _goes_on_about_it(draft: Draft, focus: Earlier) -> bool:
    """After one thing was picked out, a question with no subject, or a finer one, is about that thing."""
    request = draft.request
    named = [each.noun for each in (*request.asked, *request.groups)]
    if focus.nouns[-1] in named or draft.says("WHOLE", "NUMBER", "DROPPED") or (request.rank and not named):
        return False
    if not (request.measures or named or draft.says("TREND", "SHARE", "DETAILS")):
        return False
    if request.groups and focus.nouns[-1].is_row and draft.schema.is_event(focus.nouns[-1]):
        draft.doubt()  # One row has nothing to divide.
    if "IT" in draft.hints or draft.says("SPLIT"):
        return True
    is_swap = draft.says("INSTEAD") or (named and request.rank and is_continuing(draft))
    return draft.whether(CLOSE if is_swap or (named and request.rank) else LIKELY, LIKELY if is_swap else CLOSE)


def _points_outside(draft: Draft, things: Things) -> bool:
    """In "hotels and their cities", the pronoun points inside the sentence."""
    if things.pointer not in ("their", "that", "these") or things.noun or things.count:
        return bool(things.pointer)
    first = next(
        (word.start for word in draft.words if word.kind in ("THEIR", "ITS", "THEY", "THESE", "THAT", "THERE", "ONES")),
        0,
    )
    named = [word for word in draft.words if word.kind in ("NOUN", "VALUE") and word.end <= first]
    if named and (draft.scene.focus is None or draft.says("NEW_TOPIC")):
        return False
    return not (named and draft.uses("THEIR", "ITS") and (draft.request.asked or draft.request.groups))


def _name_the_nameless(draft: Draft, focus: Earlier | None) -> None:
    """Finds the nouns of "who", "where", "people" and "rows"."""
    request = draft.request

    def named(things: Things) -> Things:
        if things.noun or things.pointer:
            return things
        return replace(things, noun=noun_for(draft, things, focus))

    request.asked, request.groups = list(map(named, request.asked)), list(map(named, request.groups))


def noun_for(draft: Draft, things: Things, focus: Earlier | None) -> Noun:
    schema = draft.schema
    tables = schema.tables_in(focus.plan) if focus and not draft.request.measures else []
    root = schema.links.root([*draft.tables(), *tables]) or draft.tables()[0]
    if "person" in things.marks and not (focus or draft.request.conditions):
        root = schema.main_tables[0] if root in schema.links.above(schema.main_tables[0]) else root
    near = [noun for table in schema.links.above(root) for noun in schema.things(table)] + schema.groupings(root)
    if "person" in things.marks:
        shown = focus.nouns if focus and (draft.request.rank or draft.request.conditions) else []
        said = [
            each.noun for each in (*draft.request.asked, *draft.request.mentioned) if each.noun and each.noun.is_thing
        ]
        people = [noun for noun in (*said, *near) if schema.is_person(noun)]
        if (
            found := [n for n in said if n in people]
            or [n for n in shown if schema.is_person(n) or not people]
            or people
        ):
            return draft.pick(*((noun, LIKELY) for noun in found[:4]))
    elif "place" in things.marks:
        if places := [
            noun
            for noun in near
            if schema.has_trait(noun.keys[0], "place") or schema.has_trait(noun.keys[0], "destination")
        ]:
            return draft.pick(*((noun, LIKELY) for noun in places[:4]))
        raise Unfit("no_subject")
    elif "event" in things.marks:
        return schema.events(root)[0]
    elif "rows" not in things.marks and focus and (focus.nouns or focus.counted):
        return focus.counted if focus.counted and not focus.selects else focus.nouns[-1]
    if "person" in things.marks and (len(schema.tables) > 1 or schema.is_event(schema.row(root))):
        draft.doubt()
        return draft.pick(*((noun, LIKELY) for noun in (*schema.groupings(root)[:-4:-1], schema.row(root))))
    return schema.row(root)


# Pointers.


def _follow_pointer(draft: Draft, things: Things, is_first: bool) -> None:
    earlier, noun = referent(draft, things)
    if earlier is None:
        if is_first:
            _keep_scope(draft, things, noun)
        else:
            draft.spent += noun.keys if noun else ()
        return
    draft.base = earlier if is_first else draft.base
    draft.spent += noun.keys if noun else ()
    nouns = [noun] if noun else _picked_nouns(earlier)
    if is_first and _only_narrows(draft, earlier, things):
        draft.plan = earlier.plan
        _in_place_of(draft, things, nouns, is_listed=True)
        return
    if is_first and "all" in things.marks and earlier.plan.limit and not (is_whole(draft) or draft.request.conditions):
        draft.plan = replace(earlier.plan, limit=None)
        draft.doubt()
        _in_place_of(draft, things, nouns, is_listed=True)
        return
    if things.count and draft.uses("ALL") and any(each != things for each in draft.request.asked):
        draft.doubt()  # "Who had all three" wants each of them at once.
    if _is_an_odd_referent(draft, things, earlier):
        draft.doubt()
    test = within(draft, things, earlier, nouns)
    if is_first:
        scope = replace(earlier.plan, where=_kept_conditions(draft, earlier, nouns, things))
        draft.plan = apply(SameScope(earlier.result.name, scope))
        if not is_whole(draft) and not earlier.is_foreign:
            draft.set(
                show=tuple(item for item in earlier.plan.show if not is_derived(item) or not draft.request.groups)
            )
    draft.edit(Add("where", test))
    is_each = not draft.says("TOGETHER") and things.pointer != "rest" and _is_about_each(draft, things, earlier)
    asks_others = (
        draft.request.asked and things not in draft.request.asked and not (draft.request.measures or draft.request.rank)
    )
    if (
        asks_others
        and not is_each
        and earlier.result.row_count > 1
        and len(nouns) == 1
        and not draft.request.conditions
    ):
        is_one_each = not any("plural" in each.marks for each in draft.request.asked)
        is_each = is_one_each and draft.whether(LIKELY, CLOSE)
        if not is_each:  # Where these things are, with how many are in each.
            draft.request.measures.append(Count(Things(nouns[0])))
    _in_place_of(
        draft,
        things,
        nouns,
        is_each
        or bool(things.pointer == "rest" and not draft.says("TOGETHER", "HOW_MUCH") and draft.whether(CLOSE, LIKELY)),
    )


def _is_an_odd_referent(draft: Draft, things: Things, earlier: Earlier) -> bool:
    """Nobody counts a list of one. And "the second" of an older list may keep that question, or the last."""
    is_counted = any(each.things.pointer for item in draft.request.measures for each in a.find(item, Count))
    if is_counted and earlier.result.row_count == 1:
        return True
    return bool(things.rank and earlier is not draft.scene.focus and not is_whole(draft))


def referent(draft: Draft, things: Things) -> tuple[Earlier | None, Noun | None]:
    """The answer that lists the things. With none, the conditions in force already say which are meant."""
    scene, noun = draft.scene, things.noun
    if things.pointer not in ("these", "their", "that", "rest", "original"):
        if (earlier := scene.earlier(things.pointer)) and (not noun or _listed_as(draft, earlier, noun)):
            return earlier, _listed_as(draft, earlier, noun)
        raise Unfit("no_referent", things.pointer)
    if things.pointer == "original":
        lists = [each for each in scene.thread() if each.selects and things.count in (None, each.result.row_count)]
        wanted = noun or (lists[-1].nouns[-1] if lists else None)
        if lists := [each for each in lists if _listed_as(draft, each, wanted)]:
            return lists[-1], _listed_as(draft, lists[-1], wanted)
    sized = [
        each
        for each in scene.thread()
        if each.selects and each.result.row_count == things.count and (not noun or _listed_as(draft, each, noun))
    ]
    said = [each.test for each in draft.request.conditions]
    sized.sort(key=lambda each: not any(test in each.plan.where for test in said))
    if sized and not things.rank:
        return sized[0], _listed_as(draft, sized[0], noun)
    for at, earlier in enumerate(scene.thread()):
        listed = _listed_as(draft, earlier, noun)
        if listed or (noun is None and earlier.nouns):
            is_told = bool(earlier.selects or things.rank or earlier.result.row_count == 1)
            if things.pointer == "that" and earlier.result.row_count > 1 and not things.rank:
                if noun is None or _is_narrowed_to(draft, earlier, noun):
                    return None, noun
                continue
            is_told = is_told or bool(listed) or earlier.result.lineage.locks != scene.context.locks
            return (earlier, listed) if is_told or at else (None, listed)
        if not at and (noun is None or _is_narrowed_to(draft, earlier, noun)):
            return None, noun
    if noun and things.pointer == "that" and draft.request.conditions:  # "That exam in May".
        return None, noun
    if noun and not scene.locked.isdisjoint(noun.columns):
        return None, noun
    raise draft_has_no_referent(draft)


def draft_has_no_referent(draft: Draft) -> Unfit:
    said = [
        word.text
        for word in draft.words
        if word.kind in ("THESE", "THEY", "THEIR", "THAT", "ITS", "THERE", "REST", "ORIGINAL")
    ]
    return Unfit("no_referent", said[0] if said else "")


def _listed_as(draft: Draft, earlier: Earlier, noun: Noun | None) -> Noun | None:
    identity = draft.schema.identity

    def is_same(listed: Noun) -> bool:
        if noun and isinstance(noun.keys[0], a.Bucket):
            return getattr(listed.keys[0], "grain", "").startswith(noun.keys[0].grain)
        return bool(noun) and identity(listed.keys[0]) == identity(noun.keys[0])

    return next(filter(is_same, earlier.nouns), None)


def _is_narrowed_to(draft: Draft, earlier: Earlier, noun: Noun) -> bool:
    schema, key = draft.schema, noun.keys[0]
    if isinstance(key, a.Bucket):
        return any(is_period(test) or holds(test, a.Bucket) for test in earlier.plan.where)
    is_about = any(topic(schema, test) == schema.identity(key) for test in earlier.plan.where)
    return is_about or schema.is_event(noun) or noun == earlier.counted


def _picked_nouns(earlier: Earlier) -> list[Noun]:
    things = [noun for noun in earlier.nouns if noun.is_thing]
    if earlier.plan.limit and earlier.plan.limit.within:
        return earlier.nouns
    return things[:1] or earlier.nouns


def within(draft: Draft, things: Things, earlier: Earlier, nouns: list[Noun]) -> Filter:
    """That a row belongs to the things that an earlier answer lists."""
    keys = tuple(key for noun in nouns for key in noun.keys)
    if not keys or any(key not in earlier.columns for key in keys):
        raise Unfit("no_key")
    names, result = tuple(earlier.columns[key] for key in keys), a.Result(earlier.result.name)
    if rank := things.rank:
        if rank.place and rank.form == "top":
            return _in_its_place(earlier, keys, names, rank.place)
        shown = [sort.by for sort in earlier.plan.order] or list(earlier.plan.show)
        measure = resolved(draft, rank.measure) if rank.measure else next(iter(shown), None)
        if measure not in earlier.columns:
            raise draft_has_no_referent(draft)
        is_first = rank.form == "top" and earlier.plan.order
        descending = (
            earlier.plan.order[0].descending == (rank.direction == "desc")
            if is_first
            else is_descending(draft, rank, measure)
        )
        order = a.Sort(a.Output(earlier.columns[measure]), descending)
        limit = a.Limit(rank.count or 1, skip=(rank.place or 1) - 1)
        return a.In(keys, a.Plan(result, show=tuple(map(a.Output, names)), order=(order,), limit=limit))
    listed = a.Plan(by=tuple(map(a.Named, names, keys)))
    [test] = apply(These(earlier.result.name, listed, keys)).where
    return negated(test) if things.pointer == "rest" else test


def _in_its_place(earlier: Earlier, keys: tuple[Expr, ...], names: tuple[str, ...], place: int) -> Filter:
    """The values of one row, as it was shown."""
    rows, columns = earlier.result.sample, [each.name for each in earlier.result.columns]
    if place > len(rows):
        raise Unfit("no_referent", str(place))
    values = [rows[place - 1][columns.index(name)] for name in names]
    return all_of(
        tuple(
            a.Blank(key) if value is None else a.Among(key, (value,)) for key, value in zip(keys, values, strict=True)
        )
    )


def _only_narrows(draft: Draft, earlier: Earlier, things: Things) -> bool:
    """Rows with no key cannot be pointed at, but the conditions that found them find them again."""
    is_keyless = any(isinstance(key, Row) for noun in earlier.nouns for key in noun.keys)
    if is_keyless and earlier.plan.limit and (is_whole(draft) or draft.request.conditions or things.rank):
        raise Unfit("no_key")
    return is_keyless and not is_whole(draft)


def _kept_conditions(draft: Draft, earlier: Earlier, nouns: list[Noun], things: Things) -> tuple[Filter, ...]:
    """A list stands in for the conditions that picked it, so that what is asked next covers all their rows."""
    schema = draft.schema
    if earlier.is_foreign:
        return tuple(
            test for test in earlier.plan.where if any(schema.role(c) == "time" for c in schema.columns_in(test))
        )
    keys = {schema.identity(noun.keys[0]) for noun in nouns}
    kept = [test for test in earlier.plan.where if topic(schema, test) not in keys and not is_picking(test)]
    if any(is_time(noun.keys[0]) for noun in nouns) and things.pointer != "rest":
        return tuple(kept)
    for test in [each for each in kept if holds(each, a.Exists) and not earlier.plan.show]:
        kept.remove(test)
        kept += [each for each in a.find(test, a.During) if not any(map(is_period, kept))]
    picking = [
        test for test in kept if not is_period(test) and not any(schema.determines(noun, test) for noun in nouns)
    ]
    lists = [test for test in picking if isinstance(test, a.In)]
    if lists and is_whole(draft) and things.noun and not earlier.selects and draft.whether(LIKELY, UNLIKELY):
        return tuple(test for test in kept if test not in lists)
    if not picking or not is_whole(draft):
        return tuple(kept)
    is_state = any(holds(test, a.Meets, a.Exists, a.Blank, a.Compare) for test in picking)
    if earlier.plan.show and not (is_state and earlier.counted):
        return tuple(kept)
    is_same_rows = any(each.noun and schema.is_event(each.noun) and each.pointer for each in draft.request.mentioned)
    if any("all" in each.marks and draft.schema.is_event(each.noun) for each in draft.request.mentioned):
        return tuple(test for test in kept if test not in picking)
    keeps = draft.whether(
        LIKELY if is_same_rows else UNLIKELY if is_state and not earlier.plan.show else CLOSE,
        UNLIKELY if is_same_rows else LIKELY,
    )
    return tuple(test for test in kept if keeps or test not in picking)


def _is_about_each(draft: Draft, things: Things, earlier: Earlier) -> bool:
    request = draft.request
    if things not in (*request.groups, *request.asked) and _says_nothing_of_one(draft, things, earlier):
        return False
    if things in (*request.groups, *request.asked) or draft.says("EACH", "COMPARE"):
        return True
    if any(isinstance(each, Count) and each.things.pointer for measure in request.measures for each in a.walk(measure)):
        return False
    others = [each for each in (*request.asked, *request.groups) if not each.pointer]
    if others or draft.says("TREND"):
        shows_theirs = not request.measures and not request.rank and things.pointer != "these"
        is_divided = request.groups and not any(is_time(each.noun.keys[0]) for each in others if each.noun)
        if things.pointer == "their" and is_divided and request.measures:
            return draft.whether(UNLIKELY if draft.uses("HOW_MANY", "COUNT") else CLOSE, LIKELY)
        return things.pointer == "their" or shows_theirs or any("time" in each.marks for each in others)
    if things.pointer not in ("these", "their", "that", "original"):
        return draft.whether(*((UNLIKELY, LIKELY) if _says_total(draft) else (LIKELY, UNLIKELY)))
    if draft.uses("OWNS") and not draft.uses("FUNCTION", "HOW_MANY", "HOW_MUCH", "SHARE"):
        return True
    if _says_total(draft) and things.noun and not draft.says("SHARE"):
        return draft.whether(UNLIKELY, LIKELY)
    if draft.says("SHARE") or (
        draft.uses("FUNCTION")
        and earlier.result.row_count > 1
        and (not earlier.plan.show or things.noun or _says_total(draft))
    ):
        return draft.whether(CLOSE, LIKELY)
    if request.measures and earlier.result.row_count > 1 and things.pointer != "their":
        return draft.whether(
            LIKELY, UNLIKELY if draft.uses("OWNS") and not draft.uses("HOW_MANY", "HOW_MUCH") else CLOSE
        )
    return True


def _says_nothing_of_one(draft: Draft, things: Things, earlier: Earlier) -> bool:
    """One thing has no count of itself, and no average of its own price."""
    nouns = [things.noun] if things.noun else _picked_nouns(earlier)

    def needs_several(measure: Expr) -> bool:
        if isinstance(measure, Count):
            return measure.things.noun in nouns
        is_plain = isinstance(measure, Summary) and isinstance(measure.of, Loose)
        return is_plain and any(noun.is_row and draft.schema.determines(noun, measure.of) for noun in nouns)

    return any(map(needs_several, draft.request.measures))


def _says_total(draft: Draft) -> bool:
    return any(word.kind == "FUNCTION" and word.value == "sum" for word in draft.words)


def _in_place_of(draft: Draft, things: Things, nouns: list[Noun], is_listed: bool) -> None:
    """Puts the nouns that a pronoun stands for into the request."""
    request = draft.request
    named = [replace(things, noun=noun, pointer="", rank=None, where=()) for noun in nouns]
    if things.pointer != "rest":
        named = [replace(each, count=None) for each in named]
    role = request.asked if things in request.asked else request.groups
    for each in (request.asked, request.groups):
        each[:] = [other for other in each if other != things]
    request.mentioned.append(replace(things, count=None, noun=nouns[-1] if nouns else None))
    if is_listed:
        is_subject = role is request.asked or not (
            request.asked or request.groups or "each" in things.marks or draft.says("EACH")
        )
        is_ranked = request.rank and not request.asked and not request.groups
        if is_subject or is_ranked:
            request.asked[:0] = named
        else:
            request.groups[:0] = [replace(each, marks=each.marks | {"each", "kept"}) for each in named]

    def counted(node: Any) -> Any:
        return Count(Things(nouns[-1])) if isinstance(node, Count) and node.things.pointer and nouns else node

    request.measures = [a.rewrite(each, counted) for each in request.measures]


def _keep_scope(draft: Draft, things: Things, noun: Noun | None) -> None:
    """The pronoun means the rows of the last answer, or the groups that it divides them into."""
    focus, request = draft.base, draft.request
    if things.rank:
        raise draft_has_no_referent(draft)
    if focus is None:
        draft.spent += noun.keys if noun else ()
        return _in_place_of(draft, things, [], is_listed=False)
    if focus.is_foreign and not focus.nouns and focus.result.row_count > 1:
        raise Unfit("foreign")
    if focus.plan.by and not noun and not request.groups and draft.uses("FUNCTION") and not draft.uses("MEASURE"):
        draft.doubt()  # "The average of those" may be of the figures shown, or of the rows under them.
    is_role = things in (*request.asked, *request.groups) or draft.says("EACH")
    parts = [test for item in focus.plan.show if isinstance(item, Part) for test in item.where]
    if (
        parts
        and (is_role or is_whole(draft))
        and things.pointer != "rest"
        and (is_role or draft.whether(LIKELY, CLOSE))
    ):
        focus = replace(
            focus,
            plan=replace(
                focus.plan,
                where=(*focus.plan.where, *parts),
                show=tuple(filter(lambda item: not is_derived(item), focus.plan.show)),
            ),
        )
    narrowed = [
        draft.schema.noun(t.of if isinstance(t, a.Among) else t.keys[0])
        for t in focus.plan.where
        if isinstance(t, a.Among | a.In)
    ]
    rows = [focus.counted] if focus.counted and not (is_role and focus.nouns) else []
    nouns = (
        [noun]
        if noun
        else rows
        or focus.nouns[-1:]
        or narrowed[-1:]
        or (draft.schema.events(draft.tables()[0])[:1] if is_role else [])
    )
    draft.spent += [key for each in nouns for key in each.keys]
    is_grouped = bool(nouns) and nouns[0] in focus.nouns and not draft.says("TOGETHER")
    counts_them = any(each.things.pointer for measure in request.measures for each in a.find(measure, Count))
    is_grouped = is_grouped and not _says_nothing_of_one(draft, things, focus)
    is_listed = is_role or (is_grouped and not counts_them and not request.groups and not request.asked)
    lists_rows = things in request.asked and nouns and nouns[0] not in focus.nouns and not request.rank
    draft.plan = apply(SameScope("", focus.plan)) if is_whole(draft) or lists_rows else focus.plan
    if things.pointer == "rest":
        if draft.says("ALSO"):  # "Add the others".
            draft.edit(Remove("where", last_condition(draft, noun)))
            return _in_place_of(draft, things, nouns, is_listed=nouns[0] in focus.nouns) if nouns else None
        if not draft.plan.where:
            raise draft_has_no_referent(draft)
        last = last_condition(draft, noun)
        draft.set(where=tuple(negated(test) if test == last else test for test in draft.plan.where))
        is_listed = False
    _in_place_of(draft, things, nouns, is_listed)
    if nouns and nouns[0] == focus.counted and things.pointer != "rest":
        _freeze(draft, nouns[0])
    return None


def _freeze(draft: Draft, noun: Noun) -> None:
    """ "How many of those customers bought in May" is not about the rows that made them those customers."""
    schema, where = draft.schema, draft.plan.where
    said = [each.test for each in draft.request.conditions]
    if noun.is_row and not schema.links.below(noun.table):
        return
    is_own = schema.is_event(noun)
    of_rows = [
        [t for t in tests if not (schema.determines(noun, t) or (is_own and is_period(t)))] for tests in (where, said)
    ]
    if all(of_rows) or (of_rows[0] and any(map(is_period, where)) and any(map(is_period, said))):
        kept = [test for test in where if test not in of_rows[0] or (is_period(test) and not any(map(is_period, said)))]
        draft.set(where=(*kept, a.In(noun.keys, a.Plan(where=where, by=noun.keys))))


def last_condition(draft: Draft, noun: Noun | None = None) -> Filter:
    """The one that "the rest" and "what percentage is that" turn on: the latest to be added."""
    where, schema = draft.plan.where, draft.schema
    about = [test for test in where if noun and topic(schema, test) == schema.identity(noun.keys[0])]
    before = next((each for each in draft.scene.thread() if each is not draft.base), None)
    is_narrowing = before and draft.base and before.plan.show[:1] == draft.base.plan.show[:1]
    added = [test for test in where if not (before and is_narrowing and test in before.plan.where)]
    if any(
        isinstance(test, a.In) and before and getattr(test.source, "where", None) == before.plan.where for test in added
    ):
        about = about or added[-1:]
    tests = (
        about
        or [test for test in added if not is_period(test)]
        or [test for test in where if not is_period(test)]
        or list(where)
    )
    if not tests:
        raise Unfit("which_share")
    return draft.pick(*((test, LIKELY if test == tests[-1] else CLOSE) for test in tests))


# Removals.


def _drop_what_is_named(draft: Draft) -> None:
    schema = draft.schema
    if draft.take("EVER"):
        draft.edit(*(Remove("where", test) for test in draft.plan.where if is_period(test)))
    for things in (*draft.request.mentioned, *draft.request.asked, *draft.request.groups):
        if (
            things in draft.request.groups
            and "each" in things.marks
            and draft.says("ALSO")
            and _is_filtered_on(draft, things.noun)
            and draft.whether(LIKELY, CLOSE)
        ):
            draft.request.groups.remove(things)  # "Include every status".
            _widen(draft, things.noun)
        elif "all" in things.marks and things.noun and not things.pointer and not draft.says("SHARE"):
            _widen(draft, things.noun)
    kept = [test for test in draft.plan.where if isinstance(test, a.Among | a.In)]
    if kept and draft.says("WHOLE") and is_whole(draft) and draft.whether(LIKELY, CLOSE):
        draft.edit(*(Remove("where", test) for test in kept))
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
            and not (is_whole(draft) and draft.uses("RELEASE", "RELEASE_AFTER"))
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
    if (
        not about
        and others
        and draft.whether(LIKELY, UNLIKELY if is_whole(draft) and draft.request.conditions else CLOSE)
    ):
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
        is_a_filter = draft.uses("FILTER_WORD") or (
            not is_time(key) and not draft.uses("BY") and draft.whether(LIKELY, CLOSE)
        )
        tests, groups = (tests, []) if is_a_filter else ([], groups)
    draft.edit(*(Remove("where", test) for test in tests), *(Remove("by", group) for group in groups))
    if Count(Things(noun)) in draft.plan.show and not (tests or groups):
        draft.hints = draft.hints | {"SAME_VIEW"}
        draft.edit(Remove("show", Count(Things(noun))))


def _drop_part(draft: Draft, part: Any) -> None:
    schema, plan = draft.schema, draft.plan
    columns = schema.columns_in(part)
    if not isinstance(part, a.Among | a.Meets | a.Not | a.Blank | a.During | a.Compare | a.And | Lacking):
        shown = [item for item in plan.show if columns and schema.columns_in(item) == columns]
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
