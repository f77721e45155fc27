"""What can be observed of a reading: its words, how they joined, its plan, and what that changed.

Each observation has a name, under which `weights.json` says how much it speaks for or against the reading. None
names a table, a column or a value, so that what was learned on some sources holds on others.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, pairwise, product

from analytics.plan import algebra as a
from analytics.planners.builtin import costs
from analytics.planners.builtin.draft import Draft
from analytics.planners.builtin.forms import is_derived, kind_of
from analytics.planners.builtin.fragments import WORDS, Count, Rank, Things, Word, is_period
from analytics.planners.builtin.roles import is_whole
from analytics.planners.builtin.schema import Schema
from knowledge.language.chart import Phrase
from knowledge.language.tokens import is_han
from knowledge.language.word_files import keys_of

MOST_OFTEN = 4  # That one word counts.


def observations(draft: Draft, standing: str) -> Counter[str]:
    """`standing` says how the reading stands among the others."""
    schema, focus = draft.schema, draft.focus
    fragments = [_fragment(schema, each) for each in draft.cover]
    said = {*fragments, *map(_cue, draft.words), "whole" if is_whole(draft) else "partial", standing}
    shape, edits = set(_shape(schema, draft.plan)), sorted(_edits(draft)) if focus else ["opens"]
    before = set(_shape(schema, focus.plan)) if focus else set()
    seen = Counter({name: min(count, MOST_OFTEN) for name, count in Counter(_words(draft)).items()})
    for phrase in draft.cover:
        seen.update(f"rule {each.kind} = {each.rule.pattern}" for each in phrase.walk() if each.rule)
    seen.update(f"order {one}, {other}" for one, other in pairwise(("start", *fragments, "end")))
    seen.update(f"says {each}" for each in said)
    seen.update(f"plan {each}" for each in shape)
    seen.update(f"edit {each}" for each in edits)
    seen.update(f"says {one} & plan {other}" for one, other in product(said, shape))
    seen.update(f"says {one} & edit {other}" for one, other in product(said, edits))
    seen.update(f"was {one} & edit {other}" for one, other in product(before, edits))
    seen.update(f"edit {one} & edit {other}" for one, other in combinations(edits, 2))
    for step in draft.steps:
        decided = f"{step.question}: {step.option}"
        seen.update((f"step {decided}", f"step {step.question}, {'as usual' if step.is_usual else 'unusually'}"))
        seen.update(f"step {decided} & says {each}" for each in said)
    for phrase, role in draft.placed:
        seen.update((f"{role} & after {draft.beside(phrase, -1)}", f"{role} & before {draft.beside(phrase, 1)}"))
        seen[f"{role} & {_things(schema, phrase.value)}{', plural' * ('plural' in phrase.value.marks)}"] += 1
    seen.update(each for reason, _ in draft.doubts for each in ("any doubt", f"doubt {reason}"))
    return seen


def _words(draft: Draft) -> Iterator[str]:
    for word in draft.words:
        script = "zh" if is_han(word.text[:1] or " ") else "en"
        if word.is_guess:
            yield f"{'part' if word.is_part else 'guess'} {word.kind}"
            yield f"{'part' if word.is_part else 'guess'} {word.kind}, {_fit(word)}, {script}{min(len(word.text), 2)}"
        elif word.table:
            yield f"term {word.kind}, {_fit(word)}"
            yield from ("term outmatched", f"term {word.kind} outmatched") * word.is_outmatched
            yield f"term {_fit(word)}, {'described' if draft.schema.is_curated(word.table) else 'raw'}, {script}"
            yield from (f"term {word.kind} or {kind}" for kind, _ in WORDS.meanings(keys_of(word.text)))
        else:
            yield f"kind {word.kind}, {script}"
            yield from [f"kind {word.kind} or a term"] * (word.own_cost >= costs.CLOSE and word.kind != "SOME")
            if WORDS.meanings(keys := keys_of(word.text)):
                yield f"word {word.kind} {('' if script == 'zh' else ' ').join(keys)}"


def _fit(word: Word) -> str:
    cost = word.own_cost
    steps = {"exact": costs.INFLECTED / 2, "close": costs.SYNONYM + costs.GAP, "loose": costs.PART_OF_A_NAME}
    return next((name for name, most in steps.items() if cost < most), "remote")


def _cue(word: Word) -> str:
    return f"{word.kind} {word.value}" if word.kind in ("DO", "FUNCTION", "SOME", "HOW_MUCH") else word.kind


def _fragment(schema: Schema, phrase: Phrase) -> str:
    value = phrase.value
    if isinstance(value, Things):
        return f"{phrase.kind} {_things(schema, value)}"
    if isinstance(value, Rank):
        return f"RANK {value.form}{' by' * bool(value.measure)}{' n' * bool(value.count)}"
    if isinstance(value, Count):
        return f"{phrase.kind} count of {_things(schema, value.things)}"
    if isinstance(value, a.Compare | a.Between):
        return f"{phrase.kind} bound on {type(a.children(value)[0]).__name__}"
    return f"{phrase.kind} {type(value).__name__}" if isinstance(value, a.Node) else phrase.kind


def _things(schema: Schema, things: Things) -> str:
    pointer = things.pointer if things.pointer.isalpha() else "named" * bool(things.pointer)
    return " ".join(filter(None, (pointer, *sorted(things.marks & {"all", "each"}), kind_of(schema, things))))


def _shape(schema: Schema, plan: a.Plan) -> Iterator[str]:
    nouns = schema.nouns(plan.groups)
    yield "list" if not plan.show else "figure" if not nouns else "table"
    yield from (f"by {_things(schema, Things(noun))}" for noun in nouns)
    yield from ["several groups"] * (len(nouns) > 1)
    yield from ["several measures"] * (sum(not is_derived(each) for each in plan.show) > 1)
    for item in plan.show:
        yield f"shows {getattr(item, 'function', '') if isinstance(item, a.Aggregate) else type(item).__name__}"
        yield from ["shows a change"] * any(a.find(item, a.Shifted))
    for test in plan.where:
        inner = test.of if isinstance(test, a.Not) else test
        source = type(inner.source).__name__ if isinstance(inner, a.In) else ""
        yield f"where {'not ' * (inner is not test)}{type(inner).__name__}{source}"
    yield f"{min(len(schema.tables_in(plan)), 3)} tables"
    yield from ["threshold"] * bool(plan.having)
    if plan.limit:
        yield "limit within" if plan.limit.within else "limit 1" if plan.limit.count == 1 else "limit"
    elif plan.order:
        yield "sorted"


def _edits(draft: Draft) -> Iterator[str]:
    focus, plan = draft.scene.focus, draft.plan
    assert focus
    yield "afresh" if draft.base is None else "goes on" if draft.base is focus else "goes back"
    for (slot, old), new in zip(_slots(focus.plan).items(), _slots(plan).values(), strict=True):
        if old == new:
            yield from [f"keeps {slot}"] * bool(old)
        elif old and new:
            yield f"{'adds' if old < new else 'lessens' if new < old else 'replaces'} {slot}"
        else:
            yield f"{'sets' if new else 'drops'} {slot}"


def _slots(plan: a.Plan) -> dict[str, set[object]]:
    return {
        "period": {test for test in plan.where if is_period(test)},
        "list": {test for test in plan.where if isinstance(test, a.In)},
        "condition": {test for test in plan.where if not isinstance(test, a.During | a.In)},
        "group": set(plan.by),
        "measure": {item for item in plan.show if not is_derived(item)},
        "view": {item for item in plan.show if is_derived(item)},
        "selection": {*plan.having, *filter(None, [plan.limit])},
    }
