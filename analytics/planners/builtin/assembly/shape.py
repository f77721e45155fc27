"""Whether a question lists rows or summarises them, and what of the previous shape survives."""

from dataclasses import replace

from analytics.planners.builtin.assembly.grouping import groups_of
from analytics.planners.builtin.assembly.inheritance import only_lists
from analytics.planners.builtin.assembly.listing import FEW_COLUMNS, listing, rows_to_list
from analytics.planners.builtin.assembly.measuring import measures_of
from analytics.planners.builtin.assembly.question import RANKS, Question
from analytics.planners.builtin.plans import Field, Measure, Order, Plan, Present
from analytics.planners.builtin.symbols import Unclear, misplaced


def shape(plan: Plan, question: Question) -> Plan:
    if only_lists(question):
        return _counted_things(plan, question)
    table = rows_to_list(plan, question)
    shaped = listing(plan, question, table) if table else _summary(plan, question)
    return _with_mentions(_with_origin(shaped, plan, question), question)


def _counted_things(plan: Plan, question: Question) -> Plan:
    subject = question.schema.subject_of(plan)
    if plan.outer or subject is None:
        return replace(plan, outer=())
    if not question.schema.is_key(subject):
        return replace(plan, groups=(subject,), measures=())
    return replace(plan, table=subject.table, columns=tuple(question.schema.fields(subject.table)), measures=())


def _summary(plan: Plan, question: Question) -> Plan:
    measures = measures_of(plan, question)
    groups, attributes = _split_attributes(groups_of(plan, question, measures), plan, question)
    if not (measures or groups or question.words.has("TEST")):
        raise Unclear("no_subject")
    if len(measures) == 1 and not measures[0].part and question.schema.counts_rows_of(measures[0], groups):
        raise Unclear("no_measure")
    if plan.outer and question.edits and groups != plan.groups:
        raise Unclear("unsupported")
    if not _keeps_selection(plan, question, groups):
        baseline = plan.baseline if question.words.has("CHANGE") or not question.measures else None
        plan = replace(plan.unselected(), order=None, baseline=baseline, cumulative=False, stepwise=False)
    order = plan.order and _reordered(plan.order, measures, groups)
    return replace(plan, table="", columns=(), groups=groups, attributes=attributes, measures=measures, order=order)


def _keeps_selection(plan: Plan, question: Question, groups: tuple[Field, ...]) -> bool:
    """“By units instead” and “what about stations?” keep a top five; a new question does not."""
    words = question.words
    if not groups:
        return question.edits and not plan.groups and not plan.columns
    if question.edits or (question.adds and groups == plan.groups):
        return bool(plan.groups)
    if plan.order and plan.order.within and groups == plan.groups:
        return True
    restates = (question.subject is not None or words.has("GROUP")) and not words.has("INSTEAD")
    restates = restates or (words.has("GROUP") and words.has("MEASURE") and bool(plan.thresholds))
    return question.fragment and not restates and not question.pools and len(groups) == len(plan.groups)


def _reordered(order: Order, measures: tuple[Measure, ...], groups: tuple[Field, ...]) -> Order | None:
    if order.measure and order.measure not in measures:
        if not measures:
            return None
        order = replace(order, measure=measures[0])
    return order if set(order.within) <= set(groups) else replace(order, within=())


def _split_attributes(
    groups: tuple[Field, ...], plan: Plan, question: Question
) -> tuple[tuple[Field, ...], tuple[Field, ...]]:
    """A column of a grouped entity, such as a customer's city, is shown beside it and groups nothing."""
    schema = question.schema
    entities = [group.table for group in groups if schema.is_key(group)]
    grouping = {*question.groups, question.subject_field, *(plan.order.within if plan.order else ())}
    keeps_columns = question.adds or question.each or (question.entities and len(plan.columns) <= FEW_COLUMNS)
    shown_before = plan.columns if keeps_columns else ()
    attributes = dict.fromkeys(
        field
        for field in (*plan.attributes, *shown_before, *groups)
        if not (field.grain or field in grouping or schema.is_key(field))
        and any(schema.joins.reaches(entity, field.table) for entity in entities)
    )
    return tuple(group for group in groups if group not in attributes), tuple(attributes)


def _with_origin(shaped: Plan, earlier: Plan, question: Question) -> Plan:
    """“Which ticket was that?” after a maximum, or “on which devices?” after a count of faults."""
    if not question.subject or question.measures or question.words.has(*RANKS) or len(earlier.measures) != 1:
        return shaped
    [measure], schema = earlier.measures, question.schema
    if measure.function in ("min", "max") and not earlier.groups:
        key = replace(measure, function="value") if shaped.columns else measure
        if shaped.columns and not schema.joins.reaches(shaped.table, measure.field.table):
            rows = schema.key(measure.field.table)
            columns = (*[rows] * bool(rows.column), *shaped.columns, measure.field)
            shaped = replace(shaped, table=rows.table, columns=columns)
        shown = shaped.measures if shaped.columns else (measure,)
        return replace(shaped, measures=shown, order=Order(key, measure.function == "max", limit=1))
    counted = schema.counted_column(measure)
    if counted and not shaped.measures and not question.entities:
        return shaped.with_filters([Present(counted)])
    return shaped


def _with_mentions(plan: Plan, question: Question) -> Plan:
    """A table that is only mentioned, as in "students who have pets", must have a matching row."""
    joins = question.schema.joins
    read = [field.table for field in (*plan.columns, *plan.groups, *(m.field for m in plan.measures)) if field.table]
    nouns = [noun.value.table for noun in (question.subject, *question.nouns) if noun and noun.kind == "TABLE"]
    beyond = [name for name in nouns if not any(joins.reaches(table, name) for table in read)]
    for noun in question.words.of("TABLE"):
        if noun.value.table in beyond and noun.lead == {"THE"} and not noun.plural:
            raise misplaced(noun)  # "The library" is the whole, and not some branch.
    return plan.with_filters(Present(Field(name, "")) for name in beyond)
