"""Questions about entities as a whole: those that lack something, and totals over those that pass a test."""

from dataclasses import replace

from analytics.planners.builtin.assembly.question import RANKS, Question
from analytics.planners.builtin.plans import Compare, Field, Plan, Present
from analytics.planners.builtin.symbols import Symbol, Unclear, misplaced


def add_absence(plan: Plan, question: Question) -> Plan:
    """“Customers with no late orders” are not the customers with orders that were on time."""
    words, schema = question.words, question.schema
    entity = schema.subject_of(plan)
    denied = [symbol for symbol in words.of("FILTER") if symbol.follows("DENIED") and symbol.value in plan.filters]
    lacked = [s for s in denied if s.follows("NONE") and not any(schema.describes(s.value, g) for g in plan.groups)]
    if entity is None and lacked and plan.groups and question.asks_which and not question.selects:
        raise misplaced(*lacked)  # Those with "no late stay", and a figure for each.
    denied = [symbol for symbol in denied if entity and not schema.describes(symbol.value, entity)]
    markers = [*words.of("NOT"), *denied]
    if not markers:
        return plan
    if (
        entity is None
        or not entity.column
        or entity.grain
        or len(markers) > 1
        or plan.thresholds
        or len(words.of("WINDOW")) > 1
    ):
        raise misplaced(*markers)
    if words.has("INSTEAD") and question.previous.filters and question.previous.lacks is None and question.edits:
        raise misplaced(*markers)  # In place of the last answer's conditions, or as well as them?
    if any(_is_done_before(symbol, markers[0], entity, question) for symbol in words.of("FILTER")):
        raise misplaced(*markers)  # "Bought tea but no coffee" needs two sets.
    stated = [symbol.value for symbol in words.of("FILTER") if symbol.start >= markers[0].start]
    implied = [f for f in plan.filters if isinstance(f, Compare | Present) and f not in question.previous.filters]
    lacking = [found for found in plan.filters if found in (*stated, *implied) and not schema.describes(found, entity)]
    if not lacking and entity in (schema.identity(found.field) for found in plan.filters if found.kind == "among"):
        raise misplaced(*markers)  # One named branch is not counted for what it lacks.
    if not lacking and not (words.has("WINDOW") and plan.window and not schema.describes(plan.window, entity)):
        return replace(plan, lacks=(_only_event(entity, markers[0], question),))
    lacks = tuple(replace(f, negated=False) if denied and f == denied[0].value else f for f in lacking)
    return replace(plan.without_filters(lacking), lacks=lacks)


def _only_event(entity: Field, marker: Symbol, question: Question) -> Present:
    """What was "never sold" has no rows in the one table that refers to it."""
    schema, words = question.schema, question.words
    children = {link.table for link in schema.joins.children.get(entity.table, ())}
    has_verb = marker.value == "have" and words.after(marker).follows("DO") and words.after(marker).kind == "STOP"
    if len(children) != 1 or not (has_verb and schema.is_key(entity)) or schema.holds_events(entity.table):
        raise misplaced(marker)
    return Present(Field(children.pop(), ""))


def _is_done_before(symbol: Symbol, marker: Symbol, entity: Field, question: Question) -> bool:
    is_event = not question.schema.describes(symbol.value, entity)
    return is_event and symbol.follows("DO", "HAVE") and symbol.start < marker.start


def add_outer_measures(plan: Plan, question: Question) -> Plan:
    """“How many devices had over 5 faults” picks devices by one measure and takes another over them."""
    words, schema = question.words, question.schema
    if not plan.thresholds or plan.groups:
        return plan
    tested = {measure for threshold in plan.thresholds for measure in (threshold.measure, threshold.against)}
    outer = tuple(measure for measure in plan.measures if measure not in tested)
    owners = [noun.value for noun in question.nouns if noun.kind == "TABLE"]
    counted = schema.subject_of(replace(plan, measures=outer)) if words.marked("COUNTED") or question.entities else None
    entity = counted or (owners[0] if len(owners) == 1 else None)
    if entity is None or not entity.column or not outer or plan.baseline:
        raise misplaced(*words.of("TEST"))
    return replace(plan, groups=(entity,), measures=tuple(m for m in plan.measures if m in tested), outer=outer)


def refuse_unclear_totals(plan: Plan, question: Question) -> Plan:
    words, joins = question.words, question.schema.joins
    picks = [symbol for symbol in words.of("TEST", *RANKS) if symbol.follows("OF", "IN")]
    totals_first = any(_is_one_total(s) and s.start < pick.start for s in words for pick in picks)
    if (question.pools or totals_first) and plan.selects and question.subject and not question.asks_which:
        raise Unclear("unsupported")  # "The total of the top three" is not the top three by total.
    # "Revenue from customers who bought tea" may be all their revenue, or only that from tea.
    owners = [n for n in (question.subject, *question.nouns) if n and n.kind == "TABLE" and n.value not in plan.groups]
    for owner in owners:
        elsewhere = any(measure.field.table != owner.value.table for measure in plan.measures)
        for symbol in words.of("FILTER"):
            is_event = not joins.reaches(owner.value.table, symbol.value.field.table or owner.value.table)
            if elsewhere and is_event and symbol.follows("HAVE", "DO", "DENIED"):
                raise misplaced(owner, symbol)
    return plan


def _is_one_total(symbol: Symbol) -> bool:
    return symbol.follows("TOTAL") or (symbol.follows("AMOUNT") and not symbol.follows("COUNTED"))
