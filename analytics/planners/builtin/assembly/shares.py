"""Percentages: of the total over all groups, or of the rows that pass a condition."""

from dataclasses import replace

from analytics.planners.builtin.assembly.roles import Question
from analytics.planners.builtin.plans import Among, Filter, InResult, Plan, Present, count_rows
from analytics.planners.builtin.symbols import Symbol, Unclear, misplaced


def add_share(plan: Plan, question: Question) -> Plan:
    words = question.words
    if words.has("RELATED"):
        return _counts_and_rates(plan, question)
    if not words.has("SHARE") or words.has("CHANGE") or plan.baseline:
        if words.has("OUT_OF"):
            raise misplaced(*words.of("OUT_OF"))
        return plan
    wholes = [measure for measure in plan.measures if not measure.share]
    if len(wholes) < len(plan.measures) and not words.has("MEASURE"):
        return _with_new_part(plan, question)
    if len(wholes) != 1 or not question.schema.adds_up(wholes[0]):
        raise Unclear("which_share")
    part = _part(plan, question)
    if not part and len(plan.groups) != 1:
        raise Unclear("which_share")
    share = replace(wholes[0], share=True, part=part)
    order = plan.order and replace(plan.order, measure=share) if plan.order and part else plan.order
    filters = tuple(found for found in plan.filters if found not in part)
    if not part and any(question.schema.identity(f.field) in plan.groups for f in filters):
        raise Unclear("which_share")
    return replace(plan, measures=(share,) if part else (share, *wholes), filters=filters, order=order)


def _with_new_part(plan: Plan, question: Question) -> Plan:
    """After a percentage of one condition, another condition on that column takes its place."""
    for measure in plan.measures:
        new = tuple(f for f in plan.filters if any(f.field == old.field for old in measure.part))
        if new:
            changed = replace(measure, part=new)
            return replace(
                plan,
                measures=tuple(changed if m == measure else m for m in plan.measures),
                filters=tuple(f for f in plan.filters if f not in new),
                thresholds=tuple(replace(t, measure=changed) if t.measure == measure else t for t in plan.thresholds),
                order=replace(plan.order, measure=changed) if plan.order and plan.order.measure == measure else plan.order,
            )
    return plan


def follow_share(plan: Plan, question: Question) -> Plan:
    """"The same for defects" after a percentage of the total is again a percentage of the total."""
    earlier = question.previous.measures
    repeats = question.fragment and question.words.has("AGAIN", "INSTEAD") and not question.words.has("SHARE", "ALSO")
    if repeats and earlier and earlier[0].share and not earlier[0].part and plan.groups == question.previous.groups:
        if len(plan.measures) == 1 and plan.measures[0] not in earlier and question.schema.adds_up(plan.measures[0]):
            return replace(plan, measures=(replace(plan.measures[0], share=True), *plan.measures))
    return plan if question.words.has("SHARE") else _with_new_part(plan, question)


def _part(plan: Plan, question: Question) -> tuple[Filter, ...]:
    words = question.words
    stated = [s for s in (*words.of("FILTER"), *_placed_filters(plan, question)) if s.value in plan.filters]
    base = [symbol.value for symbol in stated if _describes_base(symbol, question)]
    candidates = [symbol for symbol in stated if symbol.value not in base]
    marked = [s for s in candidates if s.follows("PART")] or [s for s in candidates if s.follows("BE", "DO", "HAVE")][:1]
    if marked and not question.situation.language.head_last or marked and marked[0].follows("PART"):
        adjoining = [s for s in candidates if s.start > marked[0].start and s.adjoins and s.start - marked[0].end <= 1]
        return tuple(symbol.value for symbol in (*marked, *adjoining))
    found = [symbol.value for symbol in candidates]
    if not found and (not plan.groups or _of_each_group(question)):
        found = [f for f in plan.filters if f not in base and f.field.column]
        found = [f for f in found if not isinstance(f, Among | InResult)] or found[-1:]
    conditions = [f for f in found if not isinstance(f, Among | InResult)]
    if conditions and not (plan.groups and words.has("AGGREGATE", "WHOLE") and not _of_each_group(question)):
        found = conditions
    elif plan.groups and not _of_each_group(question) and not any(g.grain for g in plan.groups):
        if found and words.has("OUT_OF") and any(g.follows("EACH") for g in words.of("GROUP")) and not words.has("AGGREGATE", "WHOLE"):
            raise Unclear("which_share")
        return ()
    if len(set(found)) > 1:
        raise Unclear("which_share")
    return tuple(dict.fromkeys(found))


def _placed_filters(plan: Plan, question: Question) -> list[Symbol]:
    """Filters that came from references and comparisons, at the place of their words."""
    referred = [r.symbol.becomes("FILTER", r.filter) for r in question.referents if r.filter]
    compared = [
        symbol.becomes("FILTER", found)
        for symbol in question.words.of("TEST")
        for found in plan.filters
        if found.kind == "compare" and symbol.value.measure and found.field == symbol.value.measure.field
    ]
    return [*referred, *compared]


def _of_each_group(question: Question) -> bool:
    """"As a percentage of each device's cycles" divides within a group, not by the total."""
    share = question.words.of("SHARE")[0]
    return any(g.follows("EACH") and g.start > share.start for g in question.words.of("GROUP")) and question.words.has("REFERENCE", "AGAIN")


def _describes_base(symbol: Symbol, question: Question) -> bool:
    """The base follows 占, or lies between "percentage of" and the verb."""
    words = question.words
    if words.has("OUT_OF"):
        return symbol.start > words.of("OUT_OF")[0].start
    share = words.of("SHARE")[0]
    verbs = [s.start for s in words if s.start > share.start and s.follows("BE", "DO", "HAVE") and s.kind != "STOP"]
    return bool(verbs) and share.start < symbol.start < min(verbs)


def _counts_and_rates(plan: Plan, question: Question) -> Plan:
    """Whether one thing is related to another is shown by its count and its rate in each group."""
    columns = sorted(question.words.of("COLUMN", "TABLE"), key=lambda noun: noun.start)
    if not columns or plan.columns:
        raise misplaced(*question.words.of("RELATED"))
    *others, last = columns
    group = question.schema.identity(last.value)
    measures = [m for m in plan.measures if m.function != "count"]
    if measures:
        return replace(plan, groups=(group,), measures=(*measures, count_rows(measures[0].field.table)))
    tests = [Present(noun.value) for noun in others if noun.kind == "COLUMN" and question.schema.card(noun.value).null_share]
    part = tuple([*tests, *(f for f in question.words.values("FILTER") if not isinstance(f, Among))])
    if not part or len(tests) < len([noun for noun in others if noun.kind == "COLUMN"]):
        raise misplaced(*question.words.of("RELATED"))
    rows = count_rows(part[0].field.table)
    filters = tuple(found for found in plan.filters if found not in part)
    counted = (replace(rows, part=part), rows, replace(rows, share=True, part=part))
    return replace(plan, groups=(group,), measures=counted, filters=filters, order=None)
