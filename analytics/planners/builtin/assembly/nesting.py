"""Questions that need an inner plan: entities that lack something, or that pass a test as a whole."""

from dataclasses import replace

from analytics.planners.builtin.assembly.roles import RANKS, Question
from analytics.planners.builtin.plans import Field, Filter, InPlan, Plan
from analytics.planners.builtin.symbols import Unclear, misplaced


def add_absence(plan: Plan, question: Question) -> Plan:
    """"Customers with no late orders" are those not among the customers with late orders."""
    words, schema = question.words, question.schema
    entity = _entity(plan, question)
    denied = [s for s in words.of("FILTER") if s.follows("DENIED") and s.value in plan.filters]
    denied = [s for s in denied if entity and not _describes(s.value, entity, question)]
    markers = [*words.of("NOT"), *denied]
    if not markers:
        return plan
    if entity is None or not entity.column or len(markers) > 1 or plan.thresholds or plan.run or len(words.of("WINDOW")) > 1:
        raise misplaced(*markers)
    is_row = schema.is_key(entity)
    lacking = [s.value for s in words.of("FILTER") if s.start >= markers[0].start]
    lacking += [f for f in plan.filters if f.kind in ("compare", "present") and f not in question.previous.filters]
    events = [f for f in plan.filters if not _describes(f, entity, question) and (is_row or f in lacking)]
    window = plan.window if plan.window and not (is_row and _describes(plan.window, entity, question)) else None
    if not events and not (window and (is_row or words.has("WINDOW"))):
        raise misplaced(*markers)
    if is_row and any(s.value in events and s.follows("DO", "HAVE") and s.start < markers[0].start for s in words.of("FILTER")):
        raise misplaced(*markers)
    outer = tuple(found for found in plan.filters if found not in events)
    affirmed = tuple(replace(f, negated=False) if denied and f == denied[0].value else f for f in events)
    inner = Plan(groups=(entity,), filters=affirmed if is_row else (*outer, *affirmed), window=window)
    keeps_window = window is None or (not is_row and bool(events))
    return replace(plan, filters=(*outer, InPlan(entity, inner, negated=True)), window=plan.window if keeps_window else None)


def _entity(plan: Plan, question: Question) -> Field | None:
    """What the plan lists or counts, if that is all it does."""
    if plan.columns:
        return question.schema.key(plan.table)
    if not plan.measures:
        return plan.groups[0] if len(plan.groups) == 1 else None
    return _counted(plan, question) if len(plan.measures) == 1 and not plan.measures[0].share else None


def _counted(plan: Plan, question: Question) -> Field | None:
    first = plan.measures[0]
    if first.function == "count":
        return question.schema.key(first.field.table)
    return question.schema.identity(first.field) if first.function == "distinct" else None


def _describes(found: Filter, entity: Field, question: Question) -> bool:
    """Whether the filter is of the entity itself, and not of the rows that belong to it."""
    schema = question.schema
    if schema.is_key(entity):
        return schema.joins.reaches(entity.table, found.field.table)
    return schema.identity(found.field) == entity


def nest(plan: Plan, question: Question) -> Plan:
    """"How many devices had over 5 faults" counts the devices that an inner plan picks."""
    words = question.words
    _refuse_described_owner(plan, question)
    if plan.thresholds and not plan.groups:
        owners = [noun.value for noun in question.nouns if noun.kind == "TABLE"]
        tested = {m for t in plan.thresholds for m in (t.measure, t.against)}
        asked = tuple(m for m in plan.measures if m not in tested) or tuple(m for m in plan.measures if words.has("MEASURE"))
        entity = owners[0] if len(owners) == 1 and words.has("MEASURE") else _counted(plan, question)
        if entity is None or not entity.column or not asked or any(t.overall for t in plan.thresholds) or plan.baseline:
            raise misplaced(*words.of("TEST"))
        inner = replace(plan, groups=(entity,), measures=tuple(m for m in plan.measures if m in tested))
        counts = _counted(plan, question) == entity
        own = tuple(f for f in plan.filters if not counts or _describes(f, entity, question))
        return Plan(measures=asked, filters=(*own, InPlan(entity, inner)), window=None if counts else plan.window)
    pooled = words.has("TOGETHER") or any(s.follows("TOTAL") and s.start < r.start for s in words for r in words.of(*RANKS, "TEST") if r.follows("OF", "IN"))
    if pooled and plan.selects and question.subject and not question.subject.follows("ASKED") and not words.has("WHICH"):
        raise Unclear("unsupported")
    return plan


def _refuse_described_owner(plan: Plan, question: Question) -> None:
    """"Revenue from customers who bought tea" may be all their revenue, or only that from tea."""
    words, schema = question.words, question.schema
    for noun in (question.subject, *question.nouns):
        if noun is None or noun.kind != "TABLE" or not plan.measures or noun.value in plan.groups:
            continue
        for symbol in words.of("FILTER"):
            beyond = not schema.joins.reaches(noun.value.table, symbol.value.field.table or noun.value.table)
            measured_elsewhere = any(m.field.table != noun.value.table for m in plan.measures)
            if beyond and measured_elsewhere and symbol.follows("HAVE", "DO", "DENIED"):
                raise misplaced(noun, symbol)
