"""Gives each fragment its role: measured, grouped by, asked for, tested, or only mentioned."""

from dataclasses import fields, replace
from typing import Any

from analytics.plan import algebra as a
from analytics.planners.builtin.costs import CLOSE, LIKELY, REMOTE, UNLIKELY
from analytics.planners.builtin.draft import Draft, Said
from analytics.planners.builtin.forms import is_time
from analytics.planners.builtin.fragments import (
    Count,
    Expr,
    Filter,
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
from analytics.planners.builtin.grammar import FEW_VALUES, presence, summary
from knowledge.dictionary import Role
from knowledge.language.chart import Phrase

_JOINED = ("AND", "COMMA")


def assign_roles(draft: Draft, is_question: bool = True) -> None:
    """Outside a question, a noun on its own only says whose rows are meant."""
    request = draft.request
    for phrase in draft.cover:
        _gather(draft, phrase)
    draft.take("MEASURE", "ASKED", "GROUP", "GROUPS", "COND")
    if draft.says("THAN_NORM") and (changes := draft.take("CHANGED")) and changes[0].direction in ("<", ">"):
        request.conditions.append(Said(a.Compare(Some(), changes[0].direction, draft.take("THAN_NORM")[0])))
        draft.cover = [each for each in draft.cover if each.kind != "CHANGED"]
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


def _gather(draft: Draft, phrase: Phrase) -> None:
    request = draft.request
    match phrase.kind:
        case "MEASURE":
            _gather_measure(draft, phrase)
        case "ASKED":
            request.asked.append(phrase.value)
        case "GROUP" if _is_said_of_the_last_group(draft, phrase):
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


def _follows_a_verb(draft: Draft, phrase: Phrase) -> bool:
    return [each.kind for each in draft.cover[: draft.cover.index(phrase)]][-2:-1] in (["BE"], ["DO"])


def _gather_measure(draft: Draft, phrase: Phrase) -> None:
    """A quantity that is neither listed with a count nor asked about describes the rows: "orders refunded"."""
    counts = [each for each in draft.cover if each.kind == "MEASURE" and isinstance(each.value, Count)]
    is_joined = {draft.beside(phrase, -1), draft.beside(phrase, 1)} & {*_JOINED, "ALSO", "STOP"} and draft.says(
        *_JOINED, "ALSO"
    )
    if (
        counts
        and isinstance(phrase.value, Loose | a.Metric | Some | Narrowed | Of)
        and not holds(phrase.value, Count)
        and not is_joined
    ):
        if test := presence(draft.schema, phrase.value):
            draft.request.conditions.append(Said(test, claim=2))
            return
        draft.doubt()
    draft.request.measures.append(phrase.value)


def _described_by(draft: Draft, phrase: Phrase) -> Noun | None:
    """The things last named before a condition."""
    for before in reversed(draft.cover[: draft.cover.index(phrase)]):
        things = before.value.things if isinstance(before.value, Count) else before.value
        if isinstance(things, Things) and things.noun and (before.kind != "GROUP" or things.pointer):
            return things.noun
    return None


def _place_basis(draft: Draft, measure: Expr, ranks: list[Rank]) -> None:
    """ "By" with a quantity ranks by it, groups by it, or measures in it."""
    request, focus = draft.request, draft.scene.focus
    if ranks and not any(rank.measure for rank in ranks):
        ranks.append(Rank(measure=measure))
        return
    column = measure.of if isinstance(measure, Loose) else None
    values = draft.schema.card(column).distinct_count
    is_few = column and values is not None and values <= FEW_VALUES
    is_measured = request.measures or draft.says("THINGS", "ASKED")
    if column and (
        request.measures or (is_few and draft.whether(LIKELY, CLOSE if draft.schema.adds_up(column) else REMOTE))
    ):
        if not is_few:
            draft.doubt()
        request.groups.append(Things(draft.schema.noun(column)))
    elif is_measured or (focus and focus.plan.limit):
        ranks.append(Rank(measure=measure, form="sort"))
    else:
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
            function: Any = "max" if rank.direction == "desc" else "min"
            request.measures.append(Summary(function, rank.measure or said or Some(rank.scale)))
        return
    if any(rank.count for rank in ranks):  # 按客户排，前三名 ranks the customers.
        for rank in [
            each for each in ranks if each.scale == "label" and draft.schema.role(each.measure.of) != Role.TIME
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
    request, focus = draft.request, draft.scene.focus
    if not ranks or any(
        r.form != "most" or r.count or r.place or r.direction not in ("desc", "asc") or r.scale == "count"
        for r in ranks
    ):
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
    if request.asked or subjects or draft.says("WHICH", "CHANGED"):
        return False
    said = ranks[-1].measure or (request.measures[-1] if request.measures else None)
    while isinstance(said, Narrowed | Of):
        said = said.of
    if said is None or isinstance(said, Some):
        has_function = focus and any(
            getattr(item, "function", "") not in ("", "sum") or (draft.says("INSTEAD") and hasattr(item, "function"))
            for item in focus.plan.show
        )
        if focus and focus.plan.by and ranks[0].scale == "time" and not (request.groups or draft.says("EACH", "ASKED")):
            raise Unfit("no_subject")
        if not (focus and focus.plan.by) or said or ranks[0].scale:
            return not (focus and focus.plan.limit and not said)
        return bool(has_function) and not focus.plan.limit and draft.whether(CLOSE, LIKELY)
    if not isinstance(said, Loose):
        return not (request.groups or (focus and focus.plan.by)) and isinstance(said, a.Metric)
    if request.groups and draft.schema.adds_up(said):
        by_time = any(each.noun and is_time(each.noun.keys[0]) for each in request.groups)
        return draft.whether(CLOSE if by_time else LIKELY, LIKELY if by_time else CLOSE)
    return not (focus and focus.plan.by and not request.groups) or draft.whether(LIKELY, CLOSE)


def _place_bare_things(draft: Draft, bare: list[Phrase]) -> None:
    request = draft.request
    counts = draft.says("HOW_MANY", "COUNT") and not request.measures and not draft.says("CHANGED")
    cue = next((each for each in draft.cover if each.kind in ("HOW_MANY", "COUNT")), None)
    several = [each for each in bare if each.value.pointer != "that"]
    if counts and cue and several and not (cue.kind == "COUNT" and request.rank):
        phrase = min(several, key=lambda each: (not _is_thing(each.value), abs(each.start - cue.start)))
        is_figure = draft.says("COUNT") and draft.scene.focus and draft.scene.focus.counted
        if _is_thing(phrase.value) or (phrase.value.pointer and not is_figure) or draft.whether(CLOSE, LIKELY):
            request.measures.append(Count(phrase.value))
            bare = [each for each in bare if each is not phrase]
    if counts and not request.measures and not (request.rank and request.rank.measure):
        is_traded = any(word.kind == "DO" and word.value for word in draft.words)
        request.measures.append(
            Count() if not is_traded and cue and (cue.kind == "COUNT" or cue.rule) else Some("how many")
        )
    named = [
        each for each in bare if each.value.noun and each.value.noun.names and draft.beside(each, -1) in ("RANK", "BE")
    ]
    if named and [each.marks for each in request.asked] == [{"person"}] and request.rank:  # "Who are the top accounts?"
        request.asked.clear()
    if not request.asked and bare and _needs_a_subject(draft, bare):
        subject = min(bare, key=lambda each: _unfitness_as_a_subject(draft, each))
        request.asked.append(subject.value)
        bare = [each for each in bare if each is not subject]
    for phrase in sorted(bare, key=lambda each: _is_thing(each.value)):
        match _role_of(draft, phrase):
            case "counted":
                request.measures.append(Count(phrase.value))
            case "ranked by":
                request.rank = replace(request.rank or Rank(), measure=Count(phrase.value))
            case role:
                getattr(request, role).append(phrase.value)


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


def _role_of(draft: Draft, phrase: Phrase) -> str:
    request, schema, things = draft.request, draft.schema, phrase.value
    noun, focus = things.noun, draft.scene.focus if not draft.says("NEW_TOPIC") else None
    is_measured = bool(request.measures or (request.rank and request.rank.measure))
    if things.pointer:
        is_alone = sum(each.kind == "THINGS" for each in draft.cover) == 1
        return (
            "asked"
            if (draft.says("LIST", "WHICH") or "NAMES" in draft.hints)
            and is_alone
            and not (request.asked or is_measured)
            else "mentioned"
        )
    if "listed" in things.marks and not is_measured:
        return "asked"
    tests = [*(each.test for each in request.conditions), *things.where]
    if noun and not noun.is_thing:
        return _role_of_a_column(draft, things, tests)
    is_event = noun is None or schema.is_event(noun)
    across = {draft.beside(phrase, 2 * step) for step in (-1, 1) if draft.beside(phrase, step) in _JOINED}
    is_listed = draft.beside(phrase, -1) not in ("OF", "IN") and (
        "MEASURE" in across or ("THINGS" in across and not things.where)
    )
    if (
        is_listed
        and not request.asked
        and (is_event or request.groups or "plural" in things.marks)
        and (is_measured or request.groups)
    ):
        return (
            draft.pick(("counted", LIKELY), ("mentioned", UNLIKELY))
            if is_event or request.groups
            else draft.pick(("counted", LIKELY), ("asked", CLOSE))
        )
    if (
        request.rank
        and not is_measured
        and (request.asked or (focus and focus.nouns))
        and is_event
        and "person" not in things.marks
    ):
        return "ranked by"
    is_described = bool(noun and any(not is_period(test) and schema.determines(noun, test) for test in tests))
    if is_measured:
        return _role_beside_a_measure(draft, things, is_described)
    if request.asked:
        owns = noun and all(each.noun and schema.determines(noun, each.noun.keys[0]) for each in request.asked)
        is_shown = owns and not any(_is_thing(each) for each in request.asked) and not draft.uses("DISTINCT", "WHICH")
        return draft.pick(("asked", LIKELY), ("mentioned", CLOSE)) if is_shown and noun and noun.is_row else "mentioned"
    if not is_event and not request.groups and focus and focus.plan.show and draft.says("SPLIT"):
        return "groups"
    if draft.says("DETAILS", "LIST", "WHICH") or "NAMES" in draft.hints:
        return "asked"
    if draft.says("REPLACED") and is_event:
        return "counted"
    if (
        focus
        and focus.plan.show
        and (tests or "all" in things.marks or draft.says("SHARE", "ONLY"))
        and not draft.says("WHAT")
    ):
        is_same_rows = draft.says("ONLY", "SHARE") or noun in (focus.counted, None) or not focus.counted
        if is_same_rows and not (
            draft.says("INSTEAD") and not focus.counted and things.where and draft.whether(CLOSE, LIKELY)
        ):
            return draft.pick(("mentioned", LIKELY), ("counted", CLOSE if request.groups else REMOTE))
    if draft.says("FUNCTION", "TOTAL") and is_event and not draft.says("SHARE", "AVERAGED"):
        return draft.pick(("counted", LIKELY), ("mentioned", CLOSE))
    if request.groups or draft.says(
        "SHARE", "TREND", "CHANGED", "COMPARE", "AGAINST", "AVERAGED", "FUNCTION", "RUNNING"
    ):
        return "counted"
    if focus and focus.plan.show and not draft.says("SHOW", "WHAT"):
        is_count = is_event or focus.counted
        return draft.pick(
            ("counted", LIKELY if is_count else CLOSE),
            ("asked", UNLIKELY if is_event else CLOSE if is_count else LIKELY),
        )
    return draft.pick(("counted", LIKELY), ("asked", CLOSE)) if is_event and not draft.says("SHOW", "WHAT") else "asked"


def _role_of_a_column(draft: Draft, things: Things, tests: list[Filter]) -> str:
    request, schema = draft.request, draft.schema
    key = things.noun.keys[0]
    is_tested = any(
        schema.identity(each.of) == schema.identity(key) for test in tests for each in a.find(test, a.Among)
    )
    if "all" in things.marks and draft.says("EACH"):
        return "groups"
    if is_tested and not draft.says("WHAT", "SHOW", "LIST"):
        return "mentioned"
    focus = draft.scene.focus if not draft.says("NEW_TOPIC") else None
    is_an_edit = focus and focus.plan.show and not (request.measures or request.asked or request.groups or request.rank)
    if is_an_edit and draft.says("ONLY") and schema.card(key).null_share and draft.whether(LIKELY, CLOSE):
        request.conditions.append(Said(a.Not(a.Blank(key))))
        return "mentioned"
    if (
        is_an_edit
        and not draft.says("WHAT", "WHICH")
        and not focus.selects
        and ("all" not in things.marks or draft.says("SHOW", "LIST"))
    ):
        return draft.pick(("groups", LIKELY), ("asked", UNLIKELY if draft.says("INSTEAD", "SPLIT") else CLOSE))
    if "all" in things.marks and (request.measures or draft.scene.focus):
        is_frame = draft.says("NEW_TOPIC") or request.groups or request.asked or draft.scene.focus
        return draft.pick(("mentioned", LIKELY), ("groups", UNLIKELY if is_frame else CLOSE))
    if draft.says("SPLIT", "SHARE") and not request.groups:
        return "groups"
    if request.measures and not request.asked:
        return "groups" if draft.whether(UNLIKELY if isinstance(key, a.Bucket) else CLOSE, REMOTE) else "mentioned"
    return "asked"


def _role_beside_a_measure(draft: Draft, things: Things, is_described: bool) -> str:
    request, noun = draft.request, things.noun
    if noun is None and "person" in things.marks and request.rank and not request.asked:
        return "asked"
    if noun is None or request.asked or request.groups or draft.schema.is_event(noun):
        is_one_each = noun and not request.groups and draft.says("LIST", "DETAILS")
        return "asked" if is_one_each else "mentioned"
    is_own = all(isinstance(each, Loose) and draft.schema.determines(noun, each) for each in request.measures)
    if is_own and not draft.says("FUNCTION", "TOGETHER", "HOW_MUCH", "HOW_MANY"):
        return draft.pick(("asked", LIKELY), ("mentioned", CLOSE))
    is_whole = (
        is_described
        or things.where
        or things.marks & {"all", "new"}
        or any(holds(each, Summary, Count) for each in request.measures)
    )
    return draft.pick(("mentioned", LIKELY), ("asked", UNLIKELY if is_whole else CLOSE))


def _rank_by_a_group(draft: Draft) -> None:
    """In "top customers by orders", what follows "by" is counted."""
    request = draft.request
    if not request.rank or request.rank.measure or request.measures or not request.asked:
        return
    for things in request.groups:
        is_counted = (
            things.noun
            and "each" not in things.marks
            and ("plural" in things.marks or draft.schema.is_event(things.noun))
        )
        if is_counted and (_is_thing(things) or draft.whether(LIKELY, CLOSE)):
            request.groups.remove(things)
            request.rank = replace(request.rank, measure=Count(things))
            return


def _apply_functions(draft: Draft) -> None:
    """A function that stands apart is of the sentence's measure, or else of the one under discussion."""
    request = draft.request
    for function in draft.take("FUNCTION"):
        plain = [each for each in request.measures if not isinstance(each, Summary)]
        if request.rank and request.rank.measure and not request.measures:
            request.rank = replace(request.rank, measure=summary(function, request.rank.measure))
        elif plain:
            request.measures = [summary(function, each) if each in plain else each for each in request.measures]
        else:
            request.measures.insert(0, summary(function, request.measures[-1].of if request.measures else Some()))
    for at, measure in enumerate(request.measures[1:], 1):
        before = request.measures[at - 1]
        if isinstance(before, Summary) and isinstance(measure, Loose) and draft.schema.role(measure.of) != Role.TIME:
            is_usual = before.function == ("sum" if draft.schema.adds_up(measure) else "avg")
            request.measures[at] = draft.pick(
                (replace(before, of=measure), LIKELY), (measure, REMOTE if is_usual else CLOSE)
            )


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
