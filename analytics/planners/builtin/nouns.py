"""The nouns that a sentence leaves unsaid: who "who" is, and what "how many" counts."""

from analytics.plan import algebra as a
from analytics.planners.builtin.costs import CLOSE, UNLIKELY
from analytics.planners.builtin.draft import Draft, Earlier
from analytics.planners.builtin.fragments import ANY, Count, Noun, Things, Unfit, holds


def noun_for(draft: Draft, things: Things, focus: Earlier | None) -> Noun:
    schema = draft.schema
    tables = schema.tables_in(focus.plan) if focus and not draft.request.measures else []
    root = schema.links.root([*draft.tables(), *tables]) or draft.tables()[0]
    if "person" in things.marks and not (focus or draft.request.conditions):
        root = schema.main_tables[0] if root in schema.links.above(schema.main_tables[0]) else root
    near = [noun for table in schema.links.above(root) for noun in schema.things(table)] + schema.groupings(root)
    if "person" in things.marks:
        shown = focus.nouns if focus and (draft.request.rank or draft.request.conditions) else []
        said = [each.noun for each in (*draft.request.asked, *draft.request.mentioned) if each.noun]
        linked = [schema.row(table) for table in schema.tables if schema.links.distance(root, table) <= 2]
        people = [noun for noun in (*said, *shown, *near, *linked) if noun.table and schema.is_person(noun)]
        if found := [*people[:1], *shown[-1:], *people[1:]]:
            return draft.one_of("who", list(dict.fromkeys(found)), CLOSE)
    elif "place" in things.marks:
        if places := [
            noun
            for noun in near
            if schema.has_trait(noun.keys[0], "place") or schema.has_trait(noun.keys[0], "destination")
        ]:
            return draft.one_of("where", places)
        raise Unfit("no_subject")
    elif "goods" in things.marks:
        if goods := [noun for noun in near if noun.names and not schema.is_person(noun)]:
            return draft.one_of(
                "what", sorted(goods, key=lambda each: not schema.has_trait(each.names[0], "goods")), CLOSE
            )
        raise Unfit("no_subject")
    elif "event" in things.marks:
        named = [schema.identity(test.of) for test in things.where if isinstance(test, a.Among)]
        kinds = schema.links.below(root) if schema.row(root).keys in named else ()  # "The Beagles" are dogs.
        return schema.events(next(iter(kinds), root))[0]
    elif "rows" not in things.marks and focus and (focus.nouns or focus.counted):
        counted = [focus.counted] if focus.counted else []
        listed = [*picked_nouns(draft, focus)[-1:], *reversed(focus.nouns)]
        return draft.one_of("which ones", [*listed, *counted] if focus.selects else [*counted, *listed], UNLIKELY)
    if "person" in things.marks and (len(schema.tables) > 1 or schema.is_event(schema.row(root))):
        draft.doubt("no column is known to hold people")
        return draft.one_of("anyone", [schema.row(root), *schema.groupings(root)[::-1]])
    return schema.row(root)


def picked_nouns(draft: Draft, earlier: Earlier) -> list[Noun]:
    """What an answer lists, as opposed to what it says of them."""
    if earlier.plan.limit and earlier.plan.limit.within:
        return earlier.nouns
    return _finest(draft, earlier.nouns) or earlier.nouns


def rows_meant(draft: Draft, things: Things = ANY) -> Noun:
    """What is counted when the sentence does not say."""
    if things.marks & {"person", "rows"}:
        return noun_for(draft, things, draft.base)
    schema, request = draft.schema, draft.request
    subjects = [*draft.nouns, *(each.noun for each in (*request.asked, *request.groups))]
    subjects += [said.subject for said in request.conditions if holds(said.test, Count)]
    said = [each.value for each in draft.cover if each.kind == "ACT"] + [
        each.noun for each in request.mentioned if each.noun and each.noun.is_thing and each.pointer != "that"
    ]
    earlier = [
        each.things.noun
        for item in (*draft.plan.show, *(draft.base.plan.show if draft.base else ()))
        for each in a.find(item, Count)
    ]
    wants_events = (
        "event" in things.marks or draft.request.rank or any(holds(each.test, Count) for each in request.conditions)
    )
    known = [noun for noun in (*said, *earlier) if noun and noun not in subjects]
    known = [noun for noun in known if schema.is_event(noun) or not wants_events]
    # With nothing to divide by, "how many" after a list counts what is listed.
    is_of_the_list = not (wants_events or request.asked or request.groups or draft.says("EACH", "ALSO"))
    listed = _finest(draft, draft.nouns) or draft.nouns[:1] if is_of_the_list else []
    is_list = draft.base and (draft.base.selects or not draft.base.plan.show)
    root = schema.links.root(draft.tables()) or draft.tables()[0]
    given = [schema.identity(said.test.of) for said in request.conditions if isinstance(said.test, a.Among)]
    events = [noun for noun in schema.events(root) if noun not in subjects and noun.keys not in given]
    events = events or [schema.events(table)[0] for table in schema.links.below(root)[:2]] or [schema.row(root)]
    options = {"listed": listed[:1]} if is_list else {}
    options |= {"named": known[:1], "events": events[:1], "lines": events[1:2], "listed": listed[:1]}
    found = [(name, nouns[0]) for name, nouns in options.items() if nouns]
    return draft.pick("counts", {name: (noun, UNLIKELY * bool(at)) for at, (name, noun) in enumerate(found)})


def _finest(draft: Draft, nouns: list[Noun]) -> list[Noun]:
    """The things among them of which each row is one: the books, in a list of books and their authors."""
    things = [noun for noun in nouns if noun.is_thing]
    return sorted(things, key=lambda noun: -sum(draft.schema.determines(noun, each.keys[0]) for each in nouns))[:1]
