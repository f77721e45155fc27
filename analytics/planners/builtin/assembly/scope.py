"""Which rows a question is about: the filters that it inherits, lifts, replaces and adds."""

from dataclasses import replace

from analytics.planners.builtin.assembly.references import Referent
from analytics.planners.builtin.assembly.roles import COUNTS, RANKS, Question
from analytics.planners.builtin.grammar.discourse import Reference
from analytics.planners.builtin.plans import Among, Compare, During, Field, Filter, InResult, Plan, Written
from analytics.planners.builtin.schema import Schema
from analytics.planners.builtin.symbols import Symbol, Unclear

Filters = tuple[Filter, ...]


def inherit(question: Question) -> Plan:
    """The previous plan, narrowed to what the question refers to."""
    plan = question.previous
    for referent in sorted(question.referents, key=lambda referent: not referent.listed):
        plan = _narrowed(plan, referent, question)
    return plan


def lift(plan: Plan, question: Question) -> Plan:
    words, schema = question.words, question.schema
    for removal in words.of("REMOVE"):
        plan = _removed(plan, removal, question)
    filters = plan.filters
    referred = [referent.filter for referent in question.referents]
    if words.has("SHARE") and not words.has("AGAIN") | question.measures:
        return plan  # "Of all cycles" and "of the company" then name what the share is of.
    for noun in (s for s in words.of("TABLE", "COLUMN", "MEASURE") if s.follows("ALL")):
        field = noun.value.field if noun.kind == "MEASURE" else noun.value
        whole_rows = noun.kind == "TABLE" or not field.column
        filters = tuple(f for f in filters if f in referred or not _releases(f, field, whole_rows, schema))
        if question.edits and not whole_rows:
            plan = _ungrouped(plan, field, schema)
    grouped = [schema.identity(group) for group in words.values("GROUP")]
    grouped += [schema.identity(noun.value) for noun in words.of("TABLE", "COLUMN") if noun.follows("ASKED") and words.has(*RANKS)]
    filters = tuple(f for f in filters if f in referred or schema.identity(f.field) not in grouped or not _pins_one(f, question))
    if words.has("WHOLE") and not words.has("SHARE", "TEST"):
        filters = tuple(f for f in filters if f in referred or not _names_entities(f, schema))
    return replace(plan, filters=filters, window=None if words.has("EVER") else plan.window)


def add_filters(plan: Plan, question: Question) -> Plan:
    stated = question.words.of("FILTER")
    filters = plan.filters
    for symbol in stated:
        filters = _make_room(filters, symbol, question)
    new = [_merged(symbol, plan.filters, question) for symbol in stated]
    return replace(plan, filters=tuple(dict.fromkeys((*filters, *(found for found in new if found)))))


def _narrowed(plan: Plan, referent: Referent, question: Question) -> Plan:
    source, schema = referent.step.plan, question.schema
    if referent.filter is None:
        return plan
    on_field = [f for f in plan.filters if f.field == referent.field or _about(f, referent.field, schema)]
    if referent.listed and referent.step == question.step:
        if _picked_by_filters(referent, question):
            return plan
        stands_in = not _keeps_measure(question)
        kept = tuple(f for f in plan.filters if not (stands_in and _did_the_picking(f, source, question)))
        plan = replace(plan, filters=kept, thresholds=(), order=None if source.selects else plan.order, run=None)
    filters = (*(f for f in plan.filters if f not in on_field), referent.filter)
    return replace(plan, filters=filters)


def _keeps_measure(question: Question) -> bool:
    words = question.words
    if words.has("MEASURE") or not question.previous.measures:
        return False
    if any(test.measure for test in words.values("TEST")) or words.has("RUN", "COMMON", *COUNTS):
        return False
    return question.selects or not (question.subject or words.has("WHICH"))


def _picked_by_filters(referent: Referent, question: Question) -> bool:
    """Whether the earlier filters alone give the same rows. Keeping them lets later turns edit them."""
    plan, schema = referent.step.plan, question.schema
    if plan.selects or referent.symbol.value.place or referent.step.foreign:
        return False
    if plan.columns:
        own = all(schema.joins.reaches(plan.table, found.field.table) for found in plan.row_filters)
        return own and not question.words.has("WINDOW", "EVER") or own and not plan.window
    return question.edits and _keeps_measure(question)


def _did_the_picking(found: Filter, source: Plan, question: Question) -> bool:
    """Entities stand in for the condition that picked them, but not for the scope that they were picked in."""
    schema = question.schema
    if isinstance(found, Written) and not found.rule:
        return not schema.is_time(found.field) and not (" = " in found.sql and schema.is_text(found.field))
    if not isinstance(found, Among | InResult):
        return not isinstance(found, During)
    counted = any(m.function == "distinct" and m.field == found.field for m in source.measures)
    only_values = all(isinstance(other, Among | InResult) for other in source.filters)
    return counted or (not source.measures and not source.run and only_values and not found.field.grain)


def _about(found: Filter, field: Field | None, schema: Schema) -> bool:
    if field is None or not isinstance(found, Among | InResult | Compare | Written):
        return False
    return schema.identity(found.field) == schema.identity(field) and not (isinstance(found, Written) and found.rule)


def _releases(found: Filter, field: Field, whole_rows: bool, schema: Schema) -> bool:
    conditions_rows = found.field.table == field.table and not isinstance(found, Among | InResult)
    has_children = bool(schema.joins.children.get(field.table))
    if whole_rows and found.field.table == field.table and has_children and not schema.tables[field.table].time_column:
        return True
    return _about(found, field, schema) or found.field == field or (whole_rows and conditions_rows)


def _pins_one(found: Filter, question: Question) -> bool:
    """Asking by station after asking about one station is about all of them again."""
    if isinstance(found, InResult) and not found.negated:
        result = question.situation.context.results.get(found.result)
        return bool(found.pick or (result and result.row_count == 1))
    return isinstance(found, Among) and len(found.values) == 1 and not found.negated


def _names_entities(found: Filter, schema: Schema) -> bool:
    return isinstance(found, Among | InResult) and schema.is_code(schema.identity(found.field))


def _ungrouped(plan: Plan, field: Field, schema: Schema) -> Plan:
    wanted = schema.identity(field)
    groups = tuple(g for g in plan.groups if g != wanted and not (field.grain and g.grain == field.grain))
    return replace(plan, groups=groups) if groups else replace(plan, groups=(), thresholds=(), order=None)


def _removed(plan: Plan, removal: Symbol, question: Question) -> Plan:
    target, schema = removal.value, question.schema
    if target is None:
        return replace(plan, filters=())
    if isinstance(target, Reference):
        groups = () if not question.edits else plan.groups
        filters = tuple(f for f in plan.filters if not isinstance(f, InResult))
        if question.edits and filters == plan.filters:
            raise Unclear("not_in_force", [removal.text])
        return replace(plan, filters=filters, groups=groups, thresholds=(), order=None)
    if isinstance(target, Field):
        filters = tuple(f for f in plan.filters if f.field != target and not _about(f, target, schema))
        tested = tuple(t for t in plan.thresholds if t.measure.field != target or not target.column)
        changed = replace(plan, filters=filters, thresholds=tested)
        if changed == plan or (schema.identity(target) in plan.groups and not removal.follows("FILTER_WORD")):
            changed = _ungrouped(plan, target, schema)
        if changed == plan and question.edits and not question.words.has("GROUP"):
            raise Unclear("not_in_force", [removal.text])
        return changed
    same = [f for f in plan.filters if replace(f, negated=False) == target]
    if same or removal.follows("WHOLLY") or target in question.previous.filters:
        if question.edits and not any(f.field == target.field for f in question.previous.filters):
            raise Unclear("not_in_force", [removal.text])
        return replace(plan, filters=tuple(f for f in plan.filters if f not in same and (same or f.field != target.field)))
    exception = removal.becomes("FILTER", replace(target, negated=True))
    remaining = _merged(exception, plan.filters, question)
    return replace(plan, filters=(*_make_room(plan.filters, exception, question), *filter(None, [remaining])))


def _rivals(old: Filter, symbol: Symbol, question: Question) -> bool:
    """Whether a new filter takes the place of an inherited one."""
    new, schema = symbol.value, question.schema
    if old in [referent.filter for referent in question.referents]:
        return False
    if isinstance(new, Among):
        narrows_list = isinstance(old, InResult) and (new.negated or symbol.follows("ADDED"))
        recorded = isinstance(old, Written) and _stored_in(old, schema) == new.field.column
        return recorded or (_about(old, new.field, schema) and not narrows_list and not isinstance(old, Compare))
    if isinstance(new, Written) and isinstance(old, Written) and old.field.table == new.field.table:
        swaps = question.words.has("INSTEAD") and not new.negated and bool(old.rule)
        return old.sql == new.sql or (not new.negated and (swaps or old.field == new.field))
    return (type(old) is type(new) or (new.kind == "present" and new.negated)) and old.field == new.field


def _stored_in(found: Written, schema: Schema) -> str | None:
    rule = schema.rules.get(found.rule)
    return rule.stored_as.column if rule and rule.stored_as else None


def _make_room(filters: Filters, symbol: Symbol, question: Question) -> Filters:
    return tuple(old for old in filters if not _rivals(old, symbol, question))


def _merged(symbol: Symbol, inherited: Filters, question: Question) -> Filter | None:
    """Adding a value widens a list or takes back an exception, and an exception does the reverse."""
    new = symbol.value
    old = next((f for f in inherited if type(f) is type(new) and _rivals(f, symbol, question)), None)
    added = symbol.follows("ADDED") or (question.words.has("ALSO", "ADD") and isinstance(old, Among))
    if added and not isinstance(old, Among):
        if question.edits and (old is None or not old.negated):
            raise Unclear("not_in_force", [symbol.text])
        return None
    if not (isinstance(old, Among) and isinstance(new, Among)) or old.field != new.field:
        return new
    among_those = any(referent.plural and referent.filter is None and referent.field for referent in question.referents)
    if not (added or new.negated):
        if among_those and not old.negated and not set(new.values) <= set(old.values):
            raise Unclear("not_in_force", [symbol.text])
        return new
    if old.negated == new.negated:
        return replace(old, values=tuple(dict.fromkeys(old.values + new.values)))
    values = tuple(value for value in old.values if value not in new.values)
    return replace(old, values=values) if values else None if old.negated else new
