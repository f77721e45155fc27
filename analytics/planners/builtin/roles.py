"""Gives each fragment its role: measured, grouped by, asked for, tested, or only mentioned."""

from collections.abc import Iterator
from dataclasses import fields, replace
from typing import Any

from analytics.plan import algebra as a
from analytics.planners.builtin.costs import CLOSE, REMOTE, UNLIKELY
from analytics.planners.builtin.draft import Draft, Said
from analytics.planners.builtin.forms import is_time, kind_of
from analytics.planners.builtin.fragments import (
    Amount,
    Count,
    Expr,
    Loose,
    Narrowed,
    Noun,
    Of,
    Rank,
    Some,
    Streak,
    Summary,
    Things,
    Unfit,
    holds,
    is_period,
)
from analytics.planners.builtin.grammar import FEW_VALUES, presence, sorted_by, summary
from analytics.planners.builtin.measures import is_descending
from knowledge.dictionary import Role
from knowledge.language.chart import Phrase

_CONTINUING = ("INSTEAD", "ALSO", "AGAIN", "ONLY", "REPLACED", "DROPPED")
_JOINED = ("AND", "COMMA")
_VIEWS = ("SHARE", "TREND", "CHANGED", "COMPARE", "AGAINST", "AVERAGED", "FUNCTION", "RUNNING", "TOTAL", "REPLACED")


def assign_roles(draft: Draft, is_question: bool = True) -> None:
    """Outside a question, a noun on its own only says whose rows are meant."""
    request = draft.request
    for phrase in draft.cover:
        _gather(draft, phrase)
    draft.take("MEASURE", "ASKED", "GROUP", "GROUPS", "COND")
    if any("owned" in each.marks for each in (*request.asked, *request.groups)):
        request.mentioned.append(Things(pointer="their" if draft.uses("THEIR") else "that"))
    if draft.says("THAN_NORM") and (changes := draft.take("CHANGED")) and changes[0].direction in ("<", ">"):
        request.conditions.append(Said(a.Compare(Some(), changes[0].direction, draft.take("THAN_NORM")[0])))
        draft.forget("CHANGED")
    ranks = draft.take("RANK")
    for basis in draft.take("BASIS"):
        _place_basis(draft, basis, ranks)
    bare = [phrase for phrase in draft.cover if phrase.kind == "THINGS"]
    draft.take("THINGS")
    _merge_ranks(draft, ranks, bare)
    if is_question:
        _place_bare_things(draft, bare)
    else:
        request.mentioned += [each.value for each in bare]
    _rank_by_a_group(draft)
    _use_groups_that_divide_nothing(draft)
    _apply_functions(draft)
    request.measures = [_unwrapped(draft, measure) for measure in request.measures]
    if request.rank and request.rank.measure:
        request.rank = replace(request.rank, measure=_unwrapped(draft, request.rank.measure))
    for said in list(request.conditions):
        said.test = _unwrapped(draft, said.test, said)
    _hoist_conditions(draft)
    for things in (*request.asked, *request.groups, *request.mentioned):
        request.conditions += [Said(_unwrapped(draft, test), things.noun) for test in things.where]
    _hoist_conditions(draft)
    _mind_ends(draft)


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
    unnamed = (Some(), Some("how many"), Some("number"), Some("size"))
    return any(each in unnamed or (isinstance(each, Count) and not each.things.noun) for each in a.walk(measure))


def is_continuing(draft: Draft) -> bool:
    opening = next((each.kind for each in draft.cover if each.kind not in ("OPENING", "STOP", "COMMA")), "")
    return opening == "AND" or draft.says(*_CONTINUING) or "SAME_VIEW" in draft.hints


def _mind_ends(draft: Draft) -> None:
    """A remark such as 含100 says whether a bound's own number passes it."""
    for is_included, numbers in [each.value for each in draft.left if each.kind == "ENDS"]:
        for said in draft.request.conditions:
            test = said.test
            if not numbers <= {each.value for each in a.find(test, Amount)}:
                continue
            if isinstance(test, a.Compare) and test.operator != "=":
                said.test = replace(test, operator=test.operator[0] + "=" * is_included)
            if is_included or isinstance(test, a.Compare):
                draft.take("ENDS")


def _gather(draft: Draft, phrase: Phrase) -> None:
    request = draft.request
    match phrase.kind:
        case "MEASURE":
            _gather_measure(draft, phrase)
        case "ASKED":
            request.asked.append(phrase.value)
        case "GROUP" if _is_said_of_the_last_group(draft, phrase):
            request.mentioned.append(phrase.value)
        case "GROUP" if _may_be_a_doer(draft, phrase) and draft.whether("by names the doer", usually=False):
            request.mentioned.append(phrase.value)
        case "GROUP" | "GROUPS":
            request.groups += phrase.value if isinstance(phrase.value, tuple) else [phrase.value]
        case "COND":
            before, after = draft.beside(phrase, -1), draft.beside(phrase, 1)
            is_scene = before in ("IN", "OF", "FROM") or after == "AMONG"
            claim = 2 if before in ("BE", "HAVE", "DO") or _follows_a_verb(draft, phrase) else 0 if is_scene else 1
            request.conditions.append(Said(phrase.value, _described_by(draft, phrase), claim))


def _is_said_of_the_last_group(draft: Draft, phrase: Phrase) -> bool:
    """In 各等级的客人分别…, 分别 repeats 各."""
    is_owned = (draft.beside(phrase, -2), draft.beside(phrase, -1)) == ("GROUP", "OWNS")
    return is_owned and phrase.parts[-1].kind == "EACH"


def _may_be_a_doer(draft: Draft, phrase: Phrase) -> bool:
    """ "Calls by ships over 100 tons", "not sold by any shop"."""
    things = phrase.value
    is_described = things.where or draft.beside(phrase, 1) == "COND" or draft.beside(phrase, -1) in ("DO", "COND")
    return bool(is_described and things.noun and things.noun.is_thing and "each" not in things.marks)


def _follows_a_verb(draft: Draft, phrase: Phrase) -> bool:
    return [each.kind for each in draft.cover[: draft.cover.index(phrase)]][-2:-1] in (["BE"], ["DO"])


def _gather_measure(draft: Draft, phrase: Phrase) -> None:
    """A quantity that many rows lack may only describe the rows: "orders refunded"."""
    is_counting = any(each.kind == "MEASURE" and isinstance(each.value, Count) for each in draft.cover)
    is_joined = {draft.beside(phrase, -1), draft.beside(phrase, 1)} & {*_JOINED, "ALSO"}
    test = presence(draft.schema, phrase.value)
    if test and (is_counting or draft.says("THINGS", "HOW_MANY", "ONLY", "ASKED")):
        is_had = draft.says("SHARE", "HOW_MANY") and draft.beside(phrase, -1) in ("DO", "HAVE", "BE")
        if draft.whether("a quantity describes the rows", is_had or (is_counting and not is_joined), UNLIKELY):
            draft.request.conditions.append(Said(test, _described_by(draft, phrase), claim=2))
            return
    column = phrase.value.of if isinstance(phrase.value, Loose) else None
    is_divided = draft.says("SPLIT", "EACH") and not draft.says("GROUP", "GROUPS", "THINGS")
    if (
        is_divided
        and _has_few_values(draft, column)
        and draft.whether("a quantity is divided by value", draft.says("SPLIT"))
    ):
        draft.request.groups.append(Things(draft.schema.noun(column)))
    else:
        draft.request.measures.append(phrase.value)


def _has_few_values(draft: Draft, column: Expr | None) -> bool:
    return 0 < (draft.schema.card(column).distinct_count or 0) <= FEW_VALUES


def _described_by(draft: Draft, phrase: Phrase) -> Noun | None:
    """The things last named before a condition."""
    for before in reversed(draft.cover[: draft.cover.index(phrase)]):
        things = before.value.things if isinstance(before.value, Count) else before.value
        if isinstance(things, Things) and things.noun and (before.kind != "GROUP" or things.pointer):
            return things.noun
    return None


def _place_basis(draft: Draft, measure: Expr, ranks: list[Rank]) -> None:
    """ "By" with a quantity ranks by it, groups by it, or measures in it."""
    request, focus = draft.request, draft.focus
    if ranks and not any(rank.measure for rank in ranks):
        ranks.append(Rank(measure=measure))
        return
    column = measure.of if isinstance(measure, Loose) else None
    is_sorted = request.measures or draft.says("THINGS", "ASKED") or (focus and focus.plan.limit)
    usual = "group" if _has_few_values(draft, column) else "order" if is_sorted else "measure"
    match draft.choose("by a quantity", usual, "order", "measure"):
        case "group":
            request.groups.append(Things(draft.schema.noun(column)))
        case "order":
            ranks.append(Rank(measure=measure, form="sort"))
        case "measure":
            request.measures.append(measure)
            draft.hints = draft.hints | {"SAME_VIEW"}


def _merge_ranks(draft: Draft, ranks: list[Rank], bare: list[Phrase]) -> None:
    request = draft.request
    if _are_extremes(draft, ranks, bare):
        said = next((rank.measure for rank in reversed(ranks) if rank.measure), None)
        if said is None and request.measures:
            is_listed = len(ranks) > 1 and isinstance(request.measures[-1], Summary)
            said = request.measures[-1].of if is_listed else request.measures.pop()
        for rank in ranks:
            measure = rank.measure or said or Some(rank.scale)
            request.measures.append(Summary("max" if is_descending(draft, rank, measure) else "min", measure))
        return
    if any(rank.count for rank in ranks):  # 按客户排，前三名 ranks the customers.
        for rank in [
            each
            for each in ranks
            if each.scale == "label" and each.measure and draft.schema.role(each.measure.of) != Role.TIME
        ]:
            ranks.remove(rank)
            request.asked.append(Things(draft.schema.noun(draft.schema.identity(rank.measure.of)[0])))
    for rank in ranks:
        held = request.rank or Rank()
        if any(
            getattr(held, name) and getattr(rank, name) not in (getattr(held, name), None, "")
            for name in ("direction", "measure", "count")
        ):
            raise Unfit("two_steps")
        merged: dict[str, Any] = {
            each.name: getattr(held, each.name) or getattr(rank, each.name) for each in fields(Rank)
        }
        request.rank = replace(Rank(**merged), form=rank.form if held.form in ("", "sort") and rank.form else held.form)


def _are_extremes(draft: Draft, ranks: list[Rank], bare: list[Phrase]) -> bool:
    """Whether "highest" asks for the highest value, and not for who has it."""
    request, focus = draft.request, draft.focus
    groups = [each for each in request.groups if each.noun]
    if not ranks or any(r.form != "most" or r.count or r.place or not r.direction or r.scale == "count" for r in ranks):
        return False
    if request.asked and all("time" in each.marks for each in request.asked) and all(r.scale == "time" for r in ranks):
        time = getattr(request.asked.pop().noun.keys[0], "of", None)
        ranks[:] = [replace(rank, measure=Loose(time)) for rank in ranks]
        return True
    times = [each for each in bare if "time" in each.value.marks]
    if times and not request.asked and all(rank.scale == "time" for rank in ranks):
        bare.remove(times[0])
        ranks[:] = [replace(rank, measure=Loose(times[0].value.noun.keys[0].of)) for rank in ranks]
    subjects = [each for each in bare if draft.beside(each, -1) not in ("OF", "IN") and not each.value.pointer]
    if len(ranks) > 1 and not any(rank.measure for rank in ranks[:-1]) and not request.asked:
        return True
    if request.asked or draft.says("CHANGED"):
        return False
    said = ranks[-1].measure or (request.measures[-1] if request.measures else None)
    while isinstance(said, Narrowed | Of):
        said = said.of
    if ranks[0].scale == "time" and isinstance(said, Loose) and draft.schema.role(said.of) in (Role.AMOUNT, Role.RATE):
        return False  # The latest price is not the highest.
    if subjects or draft.says("WHICH") or (ranks[0].direction in ("best", "worst") and not said):
        usually = False
    elif said is None or isinstance(said, Some):
        is_a_column = said or draft.says("INSTEAD", "EACH", "ALSO")
        usually = not (focus and focus.plan.by) or (is_a_column and not focus.plan.limit)
    else:
        usually = isinstance(said, Loose | a.Metric) and not any(is_time(each.noun.keys[0]) for each in groups)
    return draft.whether("highest is a value", usually, UNLIKELY)


def _place_bare_things(draft: Draft, bare: list[Phrase]) -> None:
    request = draft.request
    for before, phrase, after in zip(draft.cover, draft.cover[1:], draft.cover[2:], strict=False):
        is_a_column = phrase in bare and phrase.value.noun and draft.schema.card(phrase.value.noun.keys[0]).is_text
        if (
            before.kind == "HAVE"
            and is_a_column
            and not _is_thing(phrase.value)
            and after.kind == "COND"
            and holds(after.value, Some)
        ):
            raise Unfit("not_a_number", phrase.value.noun.keys[0].name)
    bare = _count_what_is_meant(draft, bare)
    named = [
        each for each in bare if each.value.noun and each.value.noun.names and draft.beside(each, -1) in ("RANK", "BE")
    ]
    named += [
        each for each in bare if draft.beside(each, -1) == "ASKED" and each.value.noun and not _is_thing(each.value)
    ]
    if named and [each.marks for each in request.asked] == [
        {"person"}
    ]:  # "Who are the top accounts?", "who sponsors it?"
        request.asked.clear()
    needs_a_subject = not request.asked and bare and _needs_a_subject(draft, bare)
    subject = min(bare, key=lambda each: _unfitness_as_a_subject(draft, each)) if needs_a_subject else None
    for phrase in sorted(bare, key=lambda each: (each is not subject, _is_thing(each.value))):
        things, usual = phrase.value, "asked" if phrase is subject else _usual_role(draft, phrase)
        role = draft.choose(f"role of {kind_of(draft.schema, things)}", usual, *_possible_roles(draft, things))
        draft.placed.append((phrase, role))
        match role:
            case "counted":
                request.measures.append(Count(things))
            case "totalled":  # "Refunds by month" may be their amount.
                request.measures.append(Of(Some("size"), things))
            case "ranked by":
                request.rank = replace(request.rank or Rank(), measure=Count(things))
            case "sorted by":
                request.rank = sorted_by(request.rank or Rank(), things)
            case "given":
                request.conditions.append(Said(a.Not(a.Blank(things.noun.keys[0])), _described_by(draft, phrase)))
            case _:
                getattr(request, role).append(things)


def _count_what_is_meant(draft: Draft, bare: list[Phrase]) -> list[Phrase]:
    """A "how many" that stands alone counts the nearest things, or else leaves it open. Gives the other things."""
    request = draft.request
    cue = next((each for each in draft.cover if each.kind in ("HOW_MANY", "COUNT")), None)
    if not cue or draft.says("CHANGED") or (request.rank and request.rank.measure):
        return bare
    if request.measures and not draft.whether(
        "a count beside the measure", {draft.beside(cue, -1), draft.beside(cue, 1)} & {*_JOINED}, REMOTE
    ):
        return bare
    several = [each for each in bare if each.value.pointer != "that" and not (cue.kind == "COUNT" and request.rank)]
    nearest = min(several, key=lambda each: (not _is_thing(each.value), abs(each.start - cue.start)), default=None)
    if nearest and draft.whether("counts the nearest noun", _is_thing(nearest.value) or nearest.value.pointer):
        request.measures.append(Count(nearest.value))
        return [each for each in bare if each is not nearest]
    request.measures.append(Some("number" if cue.kind == "COUNT" or cue.rule or request.measures else "how many"))
    return bare


def _is_thing(things: Things) -> bool:
    return things.noun.is_thing if things.noun else not things.pointer


def _needs_a_subject(draft: Draft, bare: list[Phrase]) -> bool:
    request = draft.request
    if request.rank and (request.rank.form != "sort" or not request.groups):
        return any(each.value.noun or not request.groups for each in bare)
    tests = [each.test for each in request.conditions] + [test for each in bare for test in each.value.where]
    is_tested = any(holds(test, Count, Summary, a.Metric, Streak) for test in tests)
    return is_tested and not request.measures and not request.groups


def _unfitness_as_a_subject(draft: Draft, phrase: Phrase) -> tuple[bool, ...]:
    things = phrase.value
    follows_the_rank = "RANK" in (
        draft.beside(phrase, -1),
        *(e.kind for e in draft.cover[: draft.cover.index(phrase)][-2:]),
    )
    return (
        not things.count,
        bool(things.pointer),
        not follows_the_rank,
        not things.noun or draft.schema.is_event(things.noun),
    )


def _possible_roles(draft: Draft, things: Things) -> Iterator[str]:
    request, noun = draft.request, things.noun
    yield "asked"
    yield "mentioned"
    if things.pointer and not noun:
        return
    is_event = noun is None or draft.schema.is_event(noun)
    if request.rank and not request.rank.measure:
        is_countable = request.rank.scale != "label" and (
            _is_thing(things) or draft.schema.card(noun.keys[0]).null_share
        )
        yield from ["ranked by"] if is_countable else []
        yield from ["sorted by"] if noun and not is_event and request.rank.form == "sort" else []
    elif "plural" in things.marks or is_event or not draft.uses("BE", "WHAT"):
        yield "counted"
    yield "groups" if not is_event else "totalled" if noun and not request.measures else "mentioned"
    if noun and draft.schema.card(noun.keys[0]).null_share and not things.pointer:
        yield "given"


def _usual_role(draft: Draft, phrase: Phrase) -> str:
    request, schema, things = draft.request, draft.schema, phrase.value
    noun, focus = things.noun, draft.focus
    is_measured = bool(request.measures or (request.rank and request.rank.measure))
    is_listing = draft.says("DETAILS", "LIST", "WHICH") or "NAMES" in draft.hints
    if things.pointer:
        is_alone = sum(each.kind == "THINGS" for each in draft.cover) == 1
        return "asked" if is_listing and is_alone and not (request.asked or is_measured) else "mentioned"
    if "listed" in things.marks:
        return "asked"
    if noun and not noun.is_thing:
        return _usual_role_of_a_column(draft, phrase)
    is_event = noun is None or schema.is_event(noun)
    across = {draft.beside(phrase, 2 * step) for step in (-1, 1) if draft.beside(phrase, step) in _JOINED}
    is_joined = draft.beside(phrase, -1) not in ("OF", "IN") and across & {"MEASURE", "THINGS"} and not things.where
    if is_joined and not request.asked and (is_event or "plural" in things.marks) and (is_measured or request.groups):
        return "counted"
    if (
        request.rank
        and request.rank.scale != "label"
        and not is_measured
        and (request.asked or (focus and focus.nouns))
        and is_event
    ):
        return "ranked by"
    shown = [*(each.noun.keys[0] for each in request.asked if each.noun), *request.measures]
    is_plain = not any(holds(each, Summary, Count, Some, a.Metric) for each in shown)
    if noun and shown and is_plain and all(schema.determines(noun, each) for each in shown):  # "Ages of the guests".
        is_pooled = draft.uses("FUNCTION", "TOGETHER", "HOW_MUCH", "HOW_MANY", "DISTINCT", "WHICH", "SHARE")
        return "mentioned" if is_pooled or request.groups or (is_event and is_measured) else "asked"
    if draft.says("REPLACED") and is_event and not is_measured:
        return "counted"
    if is_measured or request.asked:
        return "asked" if is_joined and not is_measured else "mentioned"
    if is_listing:
        return "asked"
    is_narrowing = request.conditions or things.where or "all" in things.marks or draft.says("SHARE", "ONLY")
    if focus and focus.plan.show and is_narrowing and not draft.says("WHAT"):
        return "mentioned"
    if request.groups or draft.says(*_VIEWS):
        return "counted"
    return "counted" if is_event and not draft.says("SHOW", "WHAT") else "asked"


def _usual_role_of_a_column(draft: Draft, phrase: Phrase) -> str:
    request, schema, things, focus = draft.request, draft.schema, phrase.value, draft.focus
    tests = (each for said in request.conditions for each in a.find(said.test, a.Among))
    if any(schema.identity(each.of) == schema.identity(things.noun.keys[0]) for each in tests):
        return "mentioned"
    if request.rank and request.rank.form == "sort" and not request.rank.measure and draft.beside(phrase, -1) == "OF":
        return "sorted by"
    if "all" in things.marks and (request.measures or (focus and focus.plan.show)) and not draft.says("EACH", "LIST"):
        return "mentioned"
    is_an_edit = focus and focus.plan.show and not (request.asked or request.groups or request.rank or focus.selects)
    if (is_an_edit and not draft.says("WHAT", "WHICH")) or (draft.says("SPLIT", "SHARE") and not request.groups):
        return "groups"
    return "groups" if request.measures and not request.asked else "asked"


def _rank_by_a_group(draft: Draft) -> None:
    """In "top customers by orders", what follows "by" is counted."""
    request = draft.request
    if (
        not request.rank
        or request.rank.measure
        or request.rank.scale == "label"
        or request.measures
        or not request.asked
    ):
        return
    for things in request.groups:
        is_counted = (
            things.noun
            and "each" not in things.marks
            and ("plural" in things.marks or draft.schema.is_event(things.noun))
        )
        if is_counted and draft.whether("ranks by a count", otherwise=UNLIKELY if _is_thing(things) else CLOSE):
            request.groups.remove(things)
            request.rank = replace(request.rank, measure=Count(things))
            return


def _use_groups_that_divide_nothing(draft: Draft) -> None:
    """With nothing to measure, "every shop" lists the shops, and "sort them by town" only sorts."""
    request, focus = draft.request, draft.focus
    groups = [each for each in request.groups if each.noun and not each.pointer]
    if not groups or draft.says("SPLIT", *_VIEWS) or any(not isinstance(each, Loose) for each in request.measures):
        return
    is_after_a_list = not focus or any(noun.is_row for noun in focus.nouns) or not focus.plan.show
    if (rank := request.rank) and rank.form == "sort" and not (rank.measure or request.measures):
        if "each" not in groups[-1].marks and draft.whether("sorts by the group", is_after_a_list, UNLIKELY):
            request.groups.remove(groups[-1])
            request.rank = sorted_by(rank, groups[-1])
    elif not (rank or request.measures) and all("each" in each.marks for each in groups):
        is_listing = is_after_a_list and (request.asked or draft.uses("LIST", "SHOW"))
        if (is_listing or is_after_a_list) and draft.whether("each is listed", is_listing, UNLIKELY):
            request.asked += [replace(each, marks=frozenset({"plural"})) for each in groups]
            request.groups = [each for each in request.groups if each not in groups]


def _apply_functions(draft: Draft) -> None:
    """A function that stands apart is of the sentence's measure, or else of the one under discussion."""
    request = draft.request
    for function in draft.take("FUNCTION"):
        plain = [each for each in request.measures if not isinstance(each, Summary)]
        bounds = [
            s for s in request.conditions if isinstance(s.test, a.Compare) and isinstance(s.test.left, Loose | Some)
        ]
        if (
            bounds
            and not (request.measures or request.rank)
            and draft.whether("a function of what is tested", request.asked)
        ):
            bounds[-1].test = replace(bounds[-1].test, left=summary(function, bounds[-1].test.left))
        elif request.rank and request.rank.measure and not request.measures:
            request.rank = replace(request.rank, measure=summary(function, request.rank.measure))
        elif plain:
            request.measures = [summary(function, each) if each in plain else each for each in request.measures]
        else:
            request.measures.insert(0, summary(function, request.measures[-1].of if request.measures else Some()))
    for at, measure in enumerate(request.measures[1:], 1):
        before = request.measures[at - 1]
        if isinstance(before, Summary) and isinstance(measure, Loose) and draft.schema.role(measure.of) != Role.TIME:
            is_usual = before.function == ("sum" if draft.schema.adds_up(measure) else "avg")
            if is_usual or draft.whether("a function covers the next measure too"):
                request.measures[at] = replace(before, of=measure)


def _unwrapped(draft: Draft, node: Any, said: Said | None = None) -> Any:
    """Takes out of a measure the things that it names, and leaves their conditions on it."""

    def unwrap(part: Any) -> Any:
        if isinstance(part, Summary) and part.function != "sum" and (owner := _owner(part.of)):
            inner = unwrap(part.of)
            is_per_row = draft.schema.determines(owner, inner) and not holds(inner, Some, a.Metric)
            return replace(part, of=inner, per=() if is_per_row else owner.keys)
        if not isinstance(part, Count | Of):
            return a.map_children(part, unwrap)
        things = replace(part.things, where=())
        if things.pointer or things.count or things.marks - {"plural", "asked"} or isinstance(part, Of):
            draft.request.mentioned.append(things)
        if said and isinstance(part, Of):
            said.subject = things.noun
        inner = unwrap(part.of) if isinstance(part, Of) else part if not part.things.where else Count(things)
        own = [test for test in part.things.where if not holds(test, Loose, Some, Count, a.Metric, Streak, Summary)]
        draft.request.conditions += [Said(unwrap(t), things.noun) for t in part.things.where if t not in own]
        return Narrowed(inner, tuple(own)) if own else inner

    return unwrap(node)


def _owner(measure: Expr) -> Noun | None:
    return measure.things.noun if isinstance(measure, Of) else None


def _hoist_conditions(draft: Draft) -> None:
    """A condition said with a measure is the whole question's, unless another measure is set against that one."""
    request = draft.request
    parts = [*request.measures, *(said.test for said in request.conditions)]
    parts += [request.rank.measure] if request.rank and request.rank.measure else []
    narrowed = [each for part in parts for each in a.find(part, Narrowed)]
    plain = [each for each in request.measures if not holds(each, Narrowed)]
    is_contrast = len({each.where for each in narrowed}) > 1 or any(each.of in plain for each in narrowed)
    is_added = draft.says("ALSO") and draft.scene.focus
    is_later = bool(plain) and request.measures[0] in plain and any(holds(each, Narrowed) for each in request.measures)

    def hoisted(node: Any) -> Any:
        if isinstance(node, a.Arithmetic | a.Percent) and not holds(node, a.Value):
            return node
        if not isinstance(node, Narrowed):
            return a.map_children(node, hoisted)
        is_own = is_later or is_added or (is_contrast and len(request.measures) > 1)
        subject = node.of.things.noun if isinstance(node.of, Count) else None
        own = tuple(test for test in node.where if is_own and (is_contrast or not is_period(test)))
        request.conditions.extend(Said(test, subject) for test in node.where if test not in own)
        return Narrowed(hoisted(node.of), own) if own else hoisted(node.of)

    request.measures = [hoisted(each) for each in request.measures]
    for said in list(request.conditions):
        said.test = hoisted(said.test)
    if request.rank and request.rank.measure:
        request.rank = replace(request.rank, measure=hoisted(request.rank.measure))
