"""What a follow-up starts from: the previous plan, narrowed to the things that it refers to."""

from dataclasses import replace

from analytics.planners.builtin.assembly.question import COUNTS, Question
from analytics.planners.builtin.assembly.references import Referent, event_named
from analytics.planners.builtin.plans import Among, During, Filter, InPlan, InResult, Plan, Written
from analytics.planners.builtin.schema import Schema


def inherit(question: Question) -> Plan:
    plan = question.previous
    for referent in sorted(question.referents, key=lambda referent: not referent.listed):
        plan = _narrowed(plan, referent, question)
    return plan


def only_lists(question: Question) -> bool:
    """“List them” or “which ones?” after a count."""
    words, previous = question.words, question.previous
    counted = bool(previous.outer) or (not previous.groups and bool(question.schema.subject_of(previous)))
    asks = question.asks_which or words.marked("ASK")
    changes = question.narrows or question.selects or words.has("GROUP", "SHARE", "TREND", "REMOVE", "AGAIN", "EVER")
    return counted and not previous.columns and asks and question.edits and not changes


def _narrowed(plan: Plan, referent: Referent, question: Question) -> Plan:
    if referent.filter is None or referent.field is None or only_lists(question):
        return plan
    if referent.listed and referent.step == question.step:
        if _filters_suffice(referent, question):
            return plan
        if _moves_on(question) and not _means_the_counted_rows(referent, question):
            plan = replace(
                plan, filters=tuple(f for f in plan.filters if not _did_the_picking(f, plan, question.schema))
            )
        plan = plan.unselected()
    others = [found for found in plan.filters if not question.schema.is_about(found, referent.field)]
    if (referent.symbol.follows("BACK") or referent.symbol.value.count) and referent.step != question.step:
        others = [found for found in others if not question.schema.describes(found, referent.field)]
    if referent.listed and (event := event_named(referent.step.plan, question.schema)):
        others = [found for found in others if found != event]  # The customer of order 7 has other orders too.
    return replace(plan, filters=(*others, referent.filter))


def _means_the_counted_rows(referent: Referent, question: Question) -> bool:
    """After the one hotel with the most complaints, “those” are the complaints."""
    reference, step = referent.symbol.value, referent.step
    counted = [measure for measure in step.plan.measures if question.schema.is_tally(measure)]
    is_plural = reference.plural and reference.field is None and not referent.symbol.follows("ENTITY")
    return bool(is_plural and counted and step.result.row_count == 1 and not question.measures)


def _moves_on(question: Question) -> bool:
    """“How many times each?” and “which sold most?” are still about the rows that picked them."""
    words = question.words
    if words.has("CHANGE") and not question.previous.selects:
        return False
    if words.has("RUN") or question.tested or any(not symbol.follows("IMPLIED") for symbol in words.of("MEASURE")):
        return True
    counts_again = words.has("MEASURE", "OCCURRENCES", "QUANTITY") or (question.each and words.has(*COUNTS))
    return not (_keeps_measure(question) or (counts_again and not question.subject))


def _keeps_measure(question: Question) -> bool:
    """Whether it goes on with the previous measure, and so with the conditions that are part of that."""
    words = question.words
    if question.measures or not question.previous.measures or words.has("RUN", "COMMON", *COUNTS):
        return False
    return question.selects or not (question.subject or question.asks_which)


def _filters_suffice(referent: Referent, question: Question) -> bool:
    """Whether the earlier filters alone give the same rows. Keeping them lets later turns edit them."""
    plan = referent.step.plan
    if plan.selects or referent.symbol.value.place or referent.step.foreign:
        return False
    if referent.step.outdated or referent.symbol.value.result:
        return False
    if not plan.columns:
        return question.edits and _keeps_measure(question)
    moves_window = plan.window and question.words.has("WINDOW", "EVER")
    own = question.schema.joins.reaches(plan.table, *(found.field.table for found in plan.row_filters))
    return own and not moves_window and referent.field == question.schema.key(plan.table)


def _did_the_picking(found: Filter, plan: Plan, schema: Schema) -> bool:
    """Entities stand in for the condition that picked them, but not for the scope that they were picked in."""
    if isinstance(found, Written) and not found.rule:
        return not (schema.is_time(found.field) or (schema.is_text(found.field) and " = " in found.sql))
    counted_in = {measure.field.table for measure in plan.measures}
    if (
        counted_in
        and found.field.table not in (*counted_in, *(group.table for group in plan.groups))
        and found.field.column
    ):
        is_parent = all(schema.joins.reaches(table, found.field.table) for table in counted_in)
        if is_parent and not schema.holds_events(found.field.table):
            return False  # The key accounts whose orders were counted.
    if not isinstance(found, Among | InResult | InPlan):
        return not isinstance(found, During)
    if found.field.grain:
        return False
    counted = any(measure.function == "distinct" and measure.field == found.field for measure in plan.measures)
    nothing_else_did = all(isinstance(other, Among | InResult | InPlan) for other in plan.filters)
    only_named = not plan.groups or not plan.measures
    return counted or (only_named and nothing_else_did and not plan.selects)
