"""Questions about all of several things, or nothing but one. A plan finds any of them, so these are declined."""

from analytics.planners.builtin.assembly.question import RANKS, Question
from analytics.planners.builtin.plans import During, Field, Plan
from analytics.planners.builtin.symbols import Symbol, misplaced

LONGEST_VERB_CHARS = 12


def refuse_sets(plan: Plan, question: Question) -> Plan:
    for find in (_exclusive, _in_every, _in_several_periods, _as_well):
        if marks := find(plan, question):
            raise misplaced(*marks)
    return plan


def _exclusive(plan: Plan, question: Question) -> list[Symbol]:
    """Those who "only bought tea", or "tea and coffee alike", are fewer than those who bought any."""
    words, entity = question.words, question.schema.subject_of(plan)
    if entity is None or not words.has("TABLE", "WHO") or (question.situation.focus and not question.asks_which):
        return []
    marks = [*words.of("ONLY"), *(symbol for symbol in words.of("AND") if symbol.value == "both")]
    done = [found for found in words.of("FILTER") if not question.schema.describes(found.value, entity)]
    return [
        mark
        for mark in marks
        if any(0 <= found.start - mark.end <= LONGEST_VERB_CHARS for found in done)
        and words.after(mark).follows("DO", "HAVE")
    ]


def _in_every(plan: Plan, question: Question) -> list[Symbol]:
    """“Who had all three?”, “which ordered in every month?”"""
    words = question.words
    picks = question.subject or question.asks_which or words.marked("COUNTED")
    wholes = [s for s in words.of("REFERENCE") if s.follows("EVERY") and s.follows("HAVE", "DO")]
    wholes += [s for s in words.of("ALL") if s.value == "each" and words.after(s).follows("HAVE", "DO")]
    nouns = [s for s in words.of("TABLE", "COLUMN") if s.follows("EVERY") and question.asks_which and not plan.order]
    groups = [s for s in words.of("GROUP") if s.follows("EVERY") and not words.has(*RANKS)]
    is_asked_first = groups and (question.asks_which or question.situation.language.head_last)
    return [*wholes, *nouns, *(groups if is_asked_first else ())] if picks else []


def _in_several_periods(plan: Plan, question: Question) -> list[Symbol]:
    """“Who came in May and June?”, “in May but not in June”."""
    if plan.window is None:
        return []
    windows, now = question.words.of("WINDOW"), question.situation.now
    first, last = plan.window.periods[0].bounds(now)
    for symbol in question.words.of("FILTER"):
        if isinstance(symbol.value, During) and symbol.value.negated:
            start, end = symbol.value.periods[0].bounds(now)
            if (start and last and start >= last) or (end and first and end <= first):
                return [symbol]
    entity = question.schema.subject_of(plan)
    if len(windows) < 2 or question.pools or plan.measures or plan.baseline or entity is None:
        return []
    return [] if _has_one_date(entity, plan.window, question) else windows


def _has_one_date(entity: Field, window: During, question: Question) -> bool:
    return bool(entity.grain) or (question.schema.is_key(entity) and question.schema.describes(window, entity))


def _as_well(plan: Plan, question: Question) -> list[Symbol]:
    """“How many of them also took the bus?”, of those who were counted for taking the train."""
    words, entities = question.words, question.entities
    if not (entities and words.has("ALSO") and words.has("HOW_MANY") and not question.previous.groups):
        return []
    earlier = {found.field for found in question.previous.filters}
    return [
        s for s in words.of("FILTER") if s.value.field in earlier and not question.schema.describes(s.value, entities)
    ]
