"""The groups of a summary: those that it names, those that it implies, and those that it keeps."""

from analytics.planners.builtin.assembly.roles import RANKS, Question, subject_field
from analytics.planners.builtin.grammar.discourse import field_of
from analytics.planners.builtin.plans import Among, Field, InResult, Measure, Plan, bucket
from analytics.planners.builtin.symbols import Symbol, Unclear, misplaced

TREND = "trend"  # A grain that is settled once the period is known.


def groups_of(plan: Plan, question: Question, measures: tuple[Measure, ...]) -> tuple[Field, ...]:
    words = question.words
    stated = _stated(question, measures)
    compared = _compared(question, stated) if measures else []
    if words.has("TREND") and not any(group.grain for group in stated):
        stated.append(bucket(TREND))
    kept = _kept(plan, question, measures, stated) if not compared or words.has("AGAIN") else []
    if any(group.grain for group in stated):
        kept = [group for group in kept if not group.grain]
    groups = tuple(dict.fromkeys((*kept, *compared, *stated)))
    if words.has("EACH") and not groups and not any(measure.per for measure in measures) and len(words.values("WINDOW")) < 2:
        raise Unclear("no_referent", [words.of("EACH")[0].text])
    if keyless := [group.table for group in groups if group.table and not group.column]:
        raise Unclear("no_subject", keyless)
    return groups


def _stated(question: Question, measures: tuple[Measure, ...]) -> list[Field]:
    words, schema = question.words, question.schema
    spent = {measure.per for measure in measures}
    if question.words.has("AGGREGATE") and question.edits:
        spent |= {schema.key(measure.field.table) for measure in measures}
    groups = [field for symbol in words.of("GROUP") if (field := schema.identity(symbol.value)) not in spent]
    nouns = [noun for noun in question.nouns if _is_shown(noun, question, measures)]
    subject = subject_field(question)
    if question.subject and subject and _subject_is_group(question, question.subject, measures):
        nouns.insert(0, question.subject)
    for noun in nouns:
        at = words.index(noun) if noun in words else 0
        if noun.kind == "COLUMN" and words[at - 2].follows("COUNTED") and words[at - 1].kind == "AND" and noun.plural:
            raise misplaced(noun)  # "The number of cities and regions" may be two counts.
        groups += dict.fromkeys([schema.identity(field_of(noun)), field_of(noun)][: 2 if noun.kind == "COLUMN" and schema.identity(noun.value).table == noun.value.table and noun.value not in schema.names(noun.value.table) else 1])
    if words.has("WHEN") and words.has(*RANKS) and not words.has("TIME") and not question.previous.groups:
        groups.append(bucket("day"))
    return groups


def _subject_is_group(question: Question, subject: Symbol, measures: tuple[Measure, ...]) -> bool:
    words = question.words
    if subject.kind == "COLUMN" and any(m.field == subject.value and m.function in ("min", "max") for m in measures):
        return False
    if subject.kind != "TABLE" or subject.follows("ASKED") or not measures:
        return True
    own_rows = all(measure.field.table == subject.value.table for measure in measures)
    if own_rows and (words.has("GROUP", "SHARE", "TREND", "SPREAD") or not words.has(*RANKS)):
        return False
    listed = words[words.index(subject) + 1].kind in ("AND", "COMMA") if subject in words else True
    return question.selects or listed or words.has("WHICH", "WHO", "INSTEAD", "COMPARE", "EACH") or subject.plural and not words.has("GROUP") and not subject.follows("OF", "IN", "DO", "BE") and words.index(subject) < words.index(words.of("MEASURE", "STOP")[0])


def _is_shown(noun: Symbol, question: Question, measures: tuple[Measure, ...]) -> bool:
    """A second noun is shown when it is listed with the first. A column has no other use."""
    words, schema = question.words, question.schema
    if noun.follows("ASKED"):
        return True
    if noun.kind == "TABLE":
        return False
    field = field_of(noun)
    if any(measure.field == field for measure in measures) or words.has("RELATED"):
        return False
    at = words.index(noun)
    if {words[at - 1].kind, words[at + 1].kind} & {"AND", "COMMA", "OWN"} and not noun.follows("OF", "IN"):
        return True
    if words[at + 1].follows("POSSESSIVE") and not question.subject and not schema.is_time(field):
        return True
    if schema.identity(field) in [schema.identity(group) for group in words.values("GROUP")]:
        return False
    raise misplaced(noun)


def _compared(question: Question, stated: list[Field]) -> list[Field]:
    """Several values of one column are shown side by side, unless the question pools them."""
    words = question.words
    lists = [s for s in words.of("FILTER") if isinstance(s.value, Among) and len(s.value.values) > 1 and not s.value.negated]
    if words.has("TOGETHER") or words.has("SHARE") and not words.has("EACH", "COMPARE"):
        return []
    if not words.has("EACH", "COMPARE", "VERSUS", "WHICH", "WHO"):
        pooled = stated or question.edits or words.has("ONLY") or any(s.follows("TOTAL") for s in words)
        lists = [] if pooled else [s for s in lists if not s.follows("EITHER") and not s.value.field.grain]
    elif stated and not words.has("COMPARE", "VERSUS") and not any(group.grain for group in stated):
        lists = []
    return [question.schema.identity(symbol.value.field) for symbol in lists]


def _kept(plan: Plan, question: Question, measures: tuple[Measure, ...], stated: list[Field]) -> list[Field]:
    words, entity = question.words, question.entity
    if words.has("TOGETHER"):
        if not question.edits or "single" in words.values("TOGETHER") or stated:
            return []
        pooled = [question.schema.identity(found.field) for found in words.values("FILTER")]
        return [g for g in plan.groups if g not in pooled] if pooled else [g for g in plan.groups if g.grain and len(plan.groups) > 1]
    if entity and entity.field and (entity.plural or not question.edits) and not (question.edits and plan.measures and not stated):
        return [entity.field] if _one_row_each(question, measures, stated) else []
    counted = [m.field for m in measures if m.function == "distinct" or m.per] + [m.per for m in measures]
    earlier = [g for g in plan.groups if g not in counted and not _counts_rows_of(g, measures, question)]
    if question.each:
        return earlier or _filtered_entities(plan)
    if plan.order and plan.order.within and question.fragment and set(stated) <= set(earlier):
        return earlier
    if stated:
        narrows = words.has("SPLIT", "ALSO", "ADD") and not words.has("INSTEAD")
        pinned = [g for g in earlier if g in _filtered_entities(plan, question)] if question.edits else []
        return earlier if narrows and question.edits else pinned if all(g.grain for g in stated) else []
    totals = words.has("WHOLE") and not words.has("SHARE", "TEST") or any(s.follows("TOTAL") for s in words) and not (words.has("INSTEAD") or (question.fragment and (words.has("AGAIN") or words[0].kind == "AND")))
    totals = totals and not (question.edits and any(g.grain for g in earlier)) or (question.edits and words.value("AGGREGATE") == "sum" and not words.has("SHARE", "INSTEAD"))
    carries_on = question.edits or question.fragment or words.has("AGAIN", "ALSO", "ADD", "WHICH", "WHO", "TEST", *RANKS) or words[0].kind == "AND"
    return earlier if carries_on and not totals else []


def _counts_rows_of(group: Field, measures: tuple[Measure, ...], question: Question) -> bool:
    return question.schema.is_key(group) and any(m.function == "count" and m.field.table == group.table for m in measures)


def _filtered_entities(plan: Plan, question: Question | None = None) -> list[Field]:
    picked = [f for f in plan.filters if isinstance(f, Among | InResult) and not f.negated]
    fields = [question.schema.identity(f.field) if question else f.field for f in picked]
    return fields if question else fields[-1:]


def _one_row_each(question: Question, measures: tuple[Measure, ...], stated: list[Field]) -> bool:
    """Whether "their revenue" is a figure for each of them, or one for all."""
    words, entity = question.words, question.entity
    assert entity is not None and entity.field is not None
    if any(m.function == "distinct" and m.field == entity.field for m in measures):
        return False
    if _counts_rows_of(entity.field, measures, question):
        return False
    if question.each or words.has("COMPARE") or (words.has("SPLIT") and question.edits and entity.plural):
        return entity.plural or not stated
    if stated or not entity.plural:
        return False
    if words.has("WHICH", "WHO", "TEST", "RUN", "TOP", "SORT") or not measures:
        return True
    own_rows = question.schema.is_key(entity.field) and all(m.field.table == entity.field.table for m in measures)
    return not own_rows and not any(symbol.follows("TOTAL") for symbol in words) and not words.has("AGGREGATE") | words.has("SHARE") & words.has("OUT_OF", "WHOLE")
