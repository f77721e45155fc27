"""Which earlier answer "these", "their" and "the rest" point at, and what they bring of it."""

from dataclasses import replace
from typing import Any

from analytics.plan import algebra as a
from analytics.plan.edits import Add, Remove, These, apply
from analytics.planners.builtin.costs import CLOSE, REMOTE, UNLIKELY
from analytics.planners.builtin.draft import Draft, Earlier
from analytics.planners.builtin.forms import is_derived, is_picking, is_time
from analytics.planners.builtin.fragments import (
    Count,
    Expr,
    Filter,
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
from analytics.planners.builtin.nouns import picked_nouns
from analytics.planners.builtin.roles import is_whole
from analytics.planners.builtin.timing import timed


def follow_pointer(draft: Draft, things: Things, is_first: bool) -> None:
    earlier, noun = referent(draft, things)
    if earlier is None:
        if is_first:
            _keep_scope(draft, things, noun)
        else:
            draft.spent += noun.keys if noun else ()
        return
    if things.count and things.pointer == "these" and earlier.result.row_count < things.count:
        draft.doubt("no_referent", str(things.count))
    draft.base = earlier if is_first else draft.base
    draft.spent += noun.keys if noun else ()
    nouns = [noun] if noun else _nouns_pointed_at(draft, earlier)
    request, test = draft.request, None
    is_shared = (things.count and draft.uses("ALL")) or ("EVERY_ONE" in draft.hints and _describes_the_asked(draft))
    if is_shared and any(each != things for each in request.asked):
        draft.doubt("all_at_once")
    keeps_question = is_first and not earlier.is_foreign and _keeps_the_question(draft, earlier)
    if keeps_question and _means_all_such(draft, things, earlier):
        draft.plan = replace(earlier.plan, limit=None) if "all" in things.marks else earlier.plan
    else:
        test = within(draft, things, earlier, nouns)
    if test and is_first:
        draft.plan = a.Plan(where=_kept_conditions(draft, earlier, nouns, things, keeps_question))
    if test:
        draft.edit(Add("where", test))
    is_each = _is_about_each(draft, things, earlier, nouns)
    if test and keeps_question:
        shown = (item for item in earlier.plan.show if not is_derived(item) or request.groups in ([], [things]))
        is_as_listed = is_each and not (things.rank and request.groups)
        draft.set(show=tuple(shown), by=earlier.plan.by if is_as_listed and earlier.selects else ())
    asks_others = request.asked and things not in request.asked and not (request.measures or request.rank)
    if asks_others and not (is_each or request.conditions or draft.plan.show) and earlier.result.row_count > 1:
        request.measures.append(Count(Things(nouns[0])))  # Where these things are, with how many are in each.
    _in_place_of(draft, things, nouns, is_each)


def _describes_the_asked(draft: Draft) -> bool:
    """他们都住过的酒店 are those that they have in common."""
    return any(each.kind == "ASKED" and draft.beside(each, -1) == "OWNS" for each in draft.cover)


def _nouns_pointed_at(draft: Draft, earlier: Earlier) -> list[Noun]:
    return draft.one_of("they", [picked_nouns(draft, earlier), *([noun] for noun in earlier.nouns)], UNLIKELY)


def _keeps_the_question(draft: Draft, earlier: Earlier) -> bool:
    """Whether the earlier measures and columns stay, as well as the things."""
    is_an_edit = not is_whole(draft) or draft.says("ALSO") or (draft.request.rank and not earlier.plan.show)
    return draft.whether("these keep their question", is_an_edit, UNLIKELY)


def _means_all_such(draft: Draft, things: Things, earlier: Earlier) -> bool:
    """Whether the earlier plan is edited, so that its list may grow: "what about those opened later?"

    Rows with no key cannot be pointed at, but the conditions that found them find them again."""
    request, plan = draft.request, earlier.plan
    if any(isinstance(key, Row) for noun in earlier.nouns for key in noun.keys):
        return not (plan.limit and (request.conditions or things.rank or request.rank))
    if things.rank or things.pointer == "rest":
        return False
    if "all" in things.marks and plan.limit and not request.conditions:
        return draft.whether("all of them lifts the limit")
    is_shown_more = draft.says("ALSO") or not plan.show or (request.rank and request.rank.form == "sort")
    is_as_it_was = earlier.result.lineage.locks == draft.scene.context.locks and earlier is draft.focus
    is_shown_more = is_shown_more and (draft.says("ALSO") or all(isinstance(m, Loose) for m in request.measures))
    if is_shown_more and is_as_it_was and not (request.conditions or request.groups or draft.says("CHANGED", "SHARE")):
        return not (request.rank and plan.limit) and all(_is_a_fact(draft, earlier, each) for each in request.asked)
    said = {topic(draft.schema, timed(draft, each.test)) for each in request.conditions}
    is_a_bound = any(holds(each.test, Some) for each in request.conditions) and any(a.find(plan, a.Compare))
    said |= {(each.of,) for test in request.conditions for each in a.find(test.test, Loose)}
    replaces = said & {topic(draft.schema, t) for t in plan.where} or is_a_bound or (plan.having and request.conditions)
    return bool(request.conditions) and draft.whether(
        "the list may grow", replaces and draft.says("INSTEAD", "ALSO"), UNLIKELY if replaces else REMOTE
    )


def _is_a_fact(draft: Draft, earlier: Earlier, things: Things) -> bool:
    noun = things.noun
    return not noun or any(draft.schema.determines(each, noun.keys[0]) for each in earlier.nouns)


def referent(draft: Draft, things: Things) -> tuple[Earlier | None, Noun | None]:
    """The answer that lists the things. With none, the conditions in force already say which are meant."""
    scene, noun = draft.scene, things.noun
    if things.pointer not in ("these", "their", "that", "rest", "original"):
        if (earlier := scene.earlier(things.pointer)) and (not noun or listed_as(draft, earlier, noun)):
            return earlier, listed_as(draft, earlier, noun)
        raise Unfit("no_referent", things.pointer)
    if things.pointer == "rest" and draft.says("ALSO") and scene.focus:  # "Add the other shifts".
        return None, noun
    if things.pointer == "original":
        lists = [each for each in scene.thread() if each.selects and things.count in (None, each.result.row_count)]
        wanted = noun or (lists[-1].nouns[-1] if lists else None)
        if lists := [each for each in reversed(lists) if listed_as(draft, each, wanted)]:
            lists.sort(key=lambda each: -len(things.clues & _traces_of(draft, each)))
            earlier = draft.one_of("which earlier list", lists, UNLIKELY)
            return earlier, listed_as(draft, earlier, wanted)
    sized = [
        each
        for each in scene.thread()
        if each.selects and each.result.row_count == things.count and (not noun or listed_as(draft, each, noun))
    ]
    said = [each.test for each in draft.request.conditions]
    sized.sort(key=lambda each: not any(test in each.plan.where for test in said))
    if sized and not things.rank:
        return sized[0], listed_as(draft, sized[0], noun)
    for at, earlier in enumerate(scene.thread()):
        listed = listed_as(draft, earlier, noun)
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
    raise _no_referent(draft)


def _traces_of(draft: Draft, earlier: Earlier) -> set[Any]:
    """What someone might remember a list by."""
    plan = earlier.plan
    nodes = [node for part in (*plan.where, *plan.having, *plan.order) for node in a.walk(part)]
    values = (value for node in nodes for value in getattr(node, "values", (getattr(node, "value", None),)))
    return {
        earlier.result.row_count,
        *nodes,
        *values,
        *(each for node in nodes for each in getattr(node, "periods", ())),
    }


def _no_referent(draft: Draft) -> Unfit:
    said = [
        word.text
        for word in draft.words
        if word.kind in ("THESE", "THEY", "THEIR", "THAT", "ITS", "THERE", "REST", "ORIGINAL")
    ]
    return Unfit("no_referent", said[0] if said else "")


def listed_as(draft: Draft, earlier: Earlier, noun: Noun | None) -> Noun | None:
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
            raise _no_referent(draft)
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


def _kept_conditions(
    draft: Draft, earlier: Earlier, nouns: list[Noun], things: Things, keeps_question: bool
) -> tuple[Filter, ...]:
    """A list stands in for the conditions that picked it, so that what is asked next covers all their rows."""
    schema, plan = draft.schema, earlier.plan
    if earlier.is_foreign:
        return tuple(test for test in plan.where if any(schema.role(c) == "time" for c in schema.columns_in(test)))
    keys = {schema.identity(noun.keys[0]) for noun in nouns}
    kept = [test for test in plan.where if topic(schema, test) not in keys and not is_picking(test)]
    kept = [test for test in kept if plan.show or not holds(test, a.Exists)]
    own = [test for test in kept if any(schema.determines(noun, test) for noun in nouns)]
    picking = [test for test in kept if not is_period(test) and test not in own]
    is_their_own = [test for test in own if not (is_period(test) and any(map(schema.is_event, nouns)))]
    if not any(is_time(noun.keys[0]) for noun in nouns):  # The list says as much, and "the rest" must not.
        kept = [test for test in kept if test not in is_their_own or (things.pointer == "rest" and plan.show)]
    if not picking or any(is_time(noun.keys[0]) for noun in nouns):
        return tuple(kept)
    is_state = any(holds(test, a.Meets, a.Exists, a.Blank, a.Compare, a.In) for test in picking)
    rows = [each for each in draft.request.mentioned if schema.is_event(each.noun)]
    is_scope = (
        keeps_question or any(each.pointer for each in rows) or (plan.show and not (is_state and earlier.counted))
    )
    usually = is_scope and not any("all" in each.marks for each in rows)
    keeps = draft.whether("keeps what picked them", usually, UNLIKELY if keeps_question else CLOSE)
    return tuple(test for test in kept if keeps or test not in picking)


def _is_about_each(draft: Draft, things: Things, earlier: Earlier, nouns: list[Noun]) -> bool:
    """Whether the answer has a row for each of these things, or takes them together."""
    request = draft.request
    if things in (*request.groups, *request.asked):
        return True
    is_counted = any(each.things.pointer for measure in request.measures for each in a.find(measure, Count))
    if is_counted or says_nothing_of_one(draft, nouns):
        return False
    others = [each for each in (*request.asked, *request.groups) if not each.pointer and "kept" not in each.marks]
    if draft.says("EACH", "COMPARE"):  # "Each" may be said of the other groups.
        is_summed = draft.uses("TOGETHER") or draft.means("FUNCTION", "sum")
        return not (request.groups and others) or draft.whether("each is said of these", not is_summed)
    is_listing = not (request.measures or request.rank or request.groups)
    if others or draft.says("TREND"):
        is_several = any("plural" in each.marks for each in request.asked) and things.pointer == "these"
        usually = (is_listing and not is_several) or (things.pointer == "their" and not request.groups)
    else:
        usually = (
            things.pointer != "rest" and not draft.says("TOGETHER", "SHARE") and not draft.means("FUNCTION", "sum")
        )
    return draft.whether("each of these", usually, UNLIKELY if earlier.result.row_count == 1 else CLOSE)


def says_nothing_of_one(draft: Draft, nouns: list[Noun]) -> bool:
    """One thing has no count of itself, and no average of its own price."""

    def needs_several(measure: Expr) -> bool:
        if isinstance(measure, Count):
            return measure.things.noun in nouns
        of = measure.of if isinstance(measure, Summary) and not measure.per else None
        if draft.base and isinstance(of, Some):
            of = next((Loose(each.of) for each in draft.base.plan.show if isinstance(each, a.Aggregate)), None)
        return isinstance(of, Loose) and any(noun.is_row and draft.schema.determines(noun, of) for noun in nouns)

    return any(map(needs_several, draft.request.measures))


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
        raise _no_referent(draft)
    if focus is None:
        draft.spent += noun.keys if noun else ()
        return _in_place_of(draft, things, [], is_listed=False)
    if focus.is_foreign and not focus.nouns and focus.result.row_count > 1:
        raise Unfit("foreign")
    is_of_totals = focus.plan.by and not (noun or request.groups or says_nothing_of_one(draft, focus.nouns))
    if is_of_totals and draft.uses("FUNCTION") and not draft.uses("MEASURE"):
        draft.doubt("may be of the figures shown, or of their rows")
    is_role = things in (*request.asked, *request.groups) or draft.says("EACH")
    parts = [test for item in focus.plan.show if isinstance(item, Part) for test in item.where]
    if (
        parts
        and (is_role or is_whole(draft))
        and things.pointer != "rest"
        and (is_role or draft.whether("these are the part"))
    ):
        focus = replace(
            focus,
            plan=replace(
                focus.plan,
                where=(*focus.plan.where, *parts),
                show=tuple(filter(lambda item: not is_derived(item), focus.plan.show)),
            ),
        )
    if things.count:
        focus = _with_the_values_before(draft, focus, things)
    narrowed = [
        draft.schema.noun(t.of if isinstance(t, a.Among) else t.keys[0])
        for t in focus.plan.where
        if isinstance(t, a.Among | a.In)
    ]
    rows = [focus.counted] if focus.counted else draft.schema.events(draft.tables()[0])[:1] if is_role else []
    listed = [*focus.nouns[-1:], *narrowed[-1:]]
    meant = [noun] if noun else [*listed, *rows] if not focus.counted or (is_role and focus.nouns) else [*rows, *listed]
    nouns = [draft.one_of("they are", meant, UNLIKELY)] if meant else []
    draft.spent += [key for each in nouns for key in each.keys]
    counts_them = any(each.things.pointer for measure in request.measures for each in a.find(measure, Count))
    is_grouped = nouns and nouns[0] in focus.nouns and not (counts_them or says_nothing_of_one(draft, nouns))
    is_alone = not (request.groups or request.asked or draft.says("TOGETHER"))
    is_listed = is_role or bool(is_grouped and draft.whether("each of these groups", is_alone))
    lists_rows = things in request.asked and nouns and nouns[0] not in focus.nouns and not request.rank
    is_an_edit = draft.says("ALSO", "INSTEAD") or not (is_whole(draft) or lists_rows)
    keeps = draft.whether("those keep their question", is_an_edit, UNLIKELY)
    draft.plan = focus.plan if keeps else a.Plan(where=focus.plan.where)
    if things.pointer == "rest":
        if draft.says("ALSO"):  # "Add the others".
            draft.edit(Remove("where", last_condition(draft, noun)))
            return _in_place_of(draft, things, nouns, is_listed=nouns[0] in focus.nouns) if nouns else None
        if not draft.plan.where:
            raise _no_referent(draft)
        last = last_condition(draft, noun)
        draft.set(where=tuple(negated(test) if test == last else test for test in draft.plan.where))
        is_listed = False
    _in_place_of(draft, things, nouns, is_listed)
    if nouns and nouns[0] == focus.counted and things.pointer != "rest":
        _freeze(draft, nouns[0])
    return None


def _with_the_values_before(draft: Draft, focus: Earlier, things: Things) -> Earlier:
    """After "sales in Kent" and "and Devon?", "those two" are both."""
    schema = draft.schema
    for test in reversed(focus.plan.where):
        if isinstance(test, a.Among) and (not things.noun or schema.identity(test.of) == things.noun.keys):
            asked = (t for each in draft.scene.thread() for t in each.plan.where if isinstance(t, a.Among))
            values = list(dict.fromkeys(value for each in asked if each.of == test.of for value in each.values))
            if things.count and len(test.values) < things.count <= len(values):
                return replace(
                    focus, plan=a.substitute(focus.plan, test, replace(test, values=(*values[: things.count],)))
                )
    return focus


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
    cohorts = [t for t in added if isinstance(t, a.In) and isinstance(t.source, a.Plan) and not is_picking(t)]
    if cohorts and not about:  # Of those who came in April, the part is those who came back in May.
        about = [test for test in added if test not in cohorts]
    if not where:
        raise Unfit("which_share")
    said = [each.test for each in draft.request.conditions]
    ranked = [*reversed(where)]
    ranked.sort(key=lambda test: (test not in about, is_period(test), test in said, test not in added))
    is_plain = len(ranked) > 1 and (ranked[0] in about or is_period(ranked[1]) or ranked[1] not in added)
    return draft.one_of("turns on a condition", ranked, UNLIKELY if is_plain else CLOSE)
