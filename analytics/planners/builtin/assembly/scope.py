"""Changes to the rows that a question is about: filters lifted, replaced and added."""

from dataclasses import replace

from analytics.planners.builtin.assembly.question import RANKS, Question
from analytics.planners.builtin.grammar.pointers import Reference
from analytics.planners.builtin.plans import Among, Compare, Field, Filter, InResult, Plan, Present, Written
from analytics.planners.builtin.symbols import Symbol, Unclear

Filters = tuple[Filter, ...]


def remove(plan: Plan, question: Question) -> Plan:
    """“Drop the country filter”, 不分班次."""
    if question.words.has("UNLIMITED") and plan.order:
        plan = replace(plan, order=replace(plan.order, limit=None, last_only=False))
    for removal in question.words.of("REMOVE"):
        target = removal.value
        if target is None:
            changed = replace(plan, filters=())
        elif isinstance(target, Reference):
            filters = tuple(found for found in plan.filters if not isinstance(found, InResult))
            changed = replace(plan if question.edits else replace(plan.unselected(), groups=()), filters=filters)
        elif isinstance(target, Field):
            changed = _without_field(plan, removal, question)
        else:
            changed = _without_filter(plan, removal, question)
        if changed == plan and getattr(target, "field", target) in question.situation.locked:
            raise Unclear("locked", [removal.text])
        if changed == plan == question.previous and question.edits and not question.words.has("GROUP"):
            raise Unclear("not_in_force", [removal.text])
        plan = changed
    return plan


def widen(plan: Plan, question: Question) -> Plan:
    """“All cycles”, “across all shifts”, “plant-wide” and “by station” each let go of inherited filters."""
    words, schema = question.words, question.schema
    names_the_base = (
        question.referents
        or not question.measures
        or words.has("OUT_OF")
        or (words.marked("ALL") and not words.has("TEST"))
    )
    if words.has("SHARE") and not words.has("FILTER") and names_the_base:
        return plan  # They then name what the share is of.
    is_locked = any(_divides_the_whole(field, question) for field in question.situation.locked)
    if (
        is_locked
        and words.has("WHOLE")
        and question.edits
        and not (question.narrows or plan.groups or words.has("SHARE"))
    ):
        raise Unclear("locked", [words.of("WHOLE")[0].text])
    kept = (f for f in plan.filters if f in question.referred_filters or not _let_go(f, question))
    plan = replace(plan, filters=tuple(kept), window=None if words.has("EVER") else plan.window)
    for noun in words.of("COLUMN", "TABLE"):
        if noun.follows("ALL") and question.edits and not words.has("EACH"):
            plan = _ungrouped(plan, schema.identity(noun.value))
    return plan


def add_filters(plan: Plan, question: Question) -> Plan:
    return replace(plan, filters=_with(plan.filters, question.words.of("FILTER"), question))


def _let_go(found: Filter, question: Question) -> bool:
    words, schema = question.words, question.schema
    if words.has("EVER") and schema.sets_the_time(found):
        return True
    for noun in words.of("TABLE", "COLUMN", "MEASURE"):
        if noun.follows("ALL") and _covers(noun.value.field if noun.kind == "MEASURE" else noun.value, found, question):
            return True
    if not isinstance(found, Among | InResult):
        return False
    listed = [noun for noun in words.of("TABLE") if noun.value.table == question.previous.table == found.field.table]
    if listed and words.has("INSTEAD") and words.has("FILTER") and isinstance(found, Among):
        return True  # "How about the gold members?" asks for another list.
    field = schema.identity(found.field)
    if isinstance(found, InResult) and words.has("INSTEAD") and words.has("LIMIT") and not question.referents:
        return field in (*question.previous.groups, *question.previous.columns)  # Another top three, of all.
    if words.has("WHOLE") and not (words.has("SHARE", "TEST") or (question.each and question.entities)):
        return _divides_the_whole(field, question)
    ranked = [question.subject_field] if words.has(*RANKS) else []
    return field in (*question.groups, *ranked) and _pins_one(found, question)


def _divides_the_whole(field: Field, question: Question) -> bool:
    """Whether "plant-wide" means all of this column's values."""
    return question.schema.is_code(field) or question.schema.has_trait(field, "place")


def _covers(everything: Field, found: Filter, question: Question) -> bool:
    """“All cycles” lifts the conditions on cycles but not where they ran; “all customers” lifts any."""
    schema = question.schema
    if not (schema.is_key(everything) or not everything.column):
        return schema.is_about(found, everything) or found.field == everything
    is_event = schema.tables[everything.table].time_column
    is_condition = not isinstance(found, Among | InResult) or bool(schema.card(found.field).null_share)
    return found.field.table == everything.table and (is_condition or not is_event or schema.is_key(found.field))


def _pins_one(found: Among | InResult, question: Question) -> bool:
    if isinstance(found, Among):
        return len(found.values) == 1 and not found.negated
    result = question.situation.context.results.get(found.result)
    return bool(found.pick or (result and result.row_count == 1))


def _ungrouped(plan: Plan, field: Field) -> Plan:
    groups = tuple(g for g in plan.groups if g != field and not (field.grain and g.grain == field.grain))
    if groups == plan.groups:
        return plan
    return replace(plan if groups else plan.unselected(), groups=groups, attributes=())


def _without_field(plan: Plan, removal: Symbol, question: Question) -> Plan:
    field, schema = removal.value, question.schema
    filters = tuple(f for f in plan.filters if f.field != field and not schema.is_about(f, field))
    thresholds = tuple(t for t in plan.thresholds if t.measure.field != field or not field.column)
    unfiltered, ungrouped = (
        replace(plan, filters=filters, thresholds=thresholds),
        _ungrouped(plan, schema.identity(field)),
    )
    if removal.follows("FILTER_WORD"):
        return unfiltered if unfiltered != plan else ungrouped
    return ungrouped if ungrouped != plan else unfiltered


def _without_filter(plan: Plan, removal: Symbol, question: Question) -> Plan:
    """Dropping a value that no filter names leaves its rows out."""
    target = replace(removal.value, negated=False)
    if not target.field.table:  # A day of the week, which the last answer has tied to a date column.
        dated = (found.field for found in plan.filters if found.field.grain == target.field.grain)
        target = replace(target, field=next(dated, target.field))
    if any(replace(found, negated=False) == target for found in question.previous.filters):
        return replace(plan, filters=tuple(f for f in plan.filters if replace(f, negated=False) != target))
    if removal.follows("WHOLLY"):
        return replace(plan, filters=tuple(found for found in plan.filters if found.field != target.field))
    return replace(
        plan,
        filters=_with(
            plan.filters, [removal.becomes("FILTER", replace(target, negated=not removal.value.negated))], question
        ),
    )


def _with(inherited: Filters, stated: list[Symbol], question: Question) -> Filters:
    kept = [old for old in inherited if not any(_gives_way(old, symbol, question) for symbol in stated)]
    new = (_merged(symbol, inherited, question) for symbol in stated)
    return tuple(dict.fromkeys((*kept, *filter(None, new))))


def _gives_way(old: Filter, symbol: Symbol, question: Question) -> bool:
    new, schema = symbol.value, question.schema
    if old in question.referred_filters:
        return False
    if isinstance(new, Among):
        if isinstance(old, Written) and (rule := schema.rules.get(old.rule)):
            return rule.stored_as is not None and rule.stored_as.column == new.field.column
        if isinstance(old, Among) and question.words.has("INSTEAD") and _lies_within(old, new, question):
            return True
        trims_list = isinstance(old, InResult) and (new.negated or symbol.follows("ADDED"))
        return schema.is_about(old, new.field) and not trims_list and not isinstance(old, Compare)
    if isinstance(new, Written) and isinstance(old, Written) and old.field.table == new.field.table:
        narrows = question.words[0].follows("IN") or "both" in question.words.values("AND")  # 里面同时还.
        replaces = old.field == new.field or (bool(old.rule) and question.words.has("INSTEAD") and not narrows)
        return old.sql == new.sql or (replaces and not new.negated)
    empties = isinstance(new, Present) and new.negated
    return old.field == new.field and (empties or old.kind == new.kind or (old.kind, new.kind) == ("among", "contains"))


def _lies_within(old: Among, new: Among, question: Question) -> bool:
    """“What about France?” replaces a city, and a category replaces a product."""
    schema, inner, outer = question.schema, old.field, new.field
    if old.negated or new.negated or not (inner.table and outer.table):
        return False
    if schema.is_key(schema.identity(inner)) and not schema.holds_events(schema.identity(inner).table):
        return schema.joins.reaches(schema.identity(inner).table, outer.table)
    sizes = [schema.card(field).distinct_count or 0 for field in (inner, outer)]
    are_places = inner.table == outer.table and all(schema.has_trait(field, "place") for field in (inner, outer))
    return are_places and sizes[0] >= sizes[1]


def _merged(symbol: Symbol, inherited: Filters, question: Question) -> Filter | None:
    """Adding a value widens a list or takes back an exception, and an exception does the reverse."""
    new = symbol.value
    old = next((f for f in inherited if f.kind == new.kind and _gives_way(f, symbol, question)), None)
    if isinstance(old, Among) and isinstance(new, Among) and old.field == new.field:
        return _merged_values(old, symbol, question)
    if not (symbol.follows("ADDED") or (question.adds and old and old.negated)):
        return new
    if any(getattr(gone, "field", None) == new.field for gone in question.words.values("REMOVE")):
        return new  # "Swap card for cash".
    if question.edits and not (old and old.negated):
        raise Unclear("not_in_force", [symbol.text])
    return None  # They are included already.


def _merged_values(old: Among, symbol: Symbol, question: Question) -> Among | None:
    new = symbol.value
    adds = question.adds and not question.words.has("OCCURRENCES", "MEASURE")  # Or it is a column that is added.
    if not (symbol.follows("ADDED") or adds or new.negated):
        among_those = any(r.plural and r.field and r.filter is None for r in question.referents)
        if among_those and not old.negated and not set(new.values) <= set(old.values):
            raise Unclear("not_in_force", [symbol.text])
        return new
    if old.negated == new.negated:
        return replace(old, values=tuple(dict.fromkeys(old.values + new.values)))
    if values := tuple(value for value in old.values if value not in new.values):
        return replace(old, values=values)
    return None if old.negated else new


def swap_inner_filters(plan: Plan, question: Question) -> Plan:
    """“And warnings?” replaces “abnormal” also inside a percentage, a run or an absence."""
    stated = [found for found in question.words.values("FILTER") if found in plan.filters]

    def rivals(inner: Filters) -> Filters:
        return tuple(new for new in stated if any(new.field == old.field for old in inner))

    for measure in plan.measures:
        of_a_value = any(isinstance(found, Among) for found in measure.part)
        if of_a_value and stated and not rivals(measure.part) and not question.words.has("ONLY", "SHARE"):
            raise Unclear("which_share")  # The share of this value instead, or the same share within it?
        if part := rivals(measure.part):
            plan = plan.with_measure(measure, replace(measure, part=part)).without_filters(part)
    if plan.run and not question.words.has("RUN") and (tests := rivals(plan.run.filters)):
        plan = replace(plan, run=replace(plan.run, filters=tests)).without_filters(tests)
    if plan.lacks and not question.words.marked("DENIED") and (lacks := rivals(plan.lacks)):
        plan = replace(plan, lacks=lacks).without_filters(lacks)
    return plan
