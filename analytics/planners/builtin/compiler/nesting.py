"""Absences and outer measures, rewritten as filters on the keys of an inner plan."""

from dataclasses import replace

from analytics.planners.builtin.plans import InPlan, Plan
from analytics.planners.builtin.schema import Schema
from analytics.planners.builtin.symbols import Unclear


def nested(plan: Plan, schema: Schema) -> Plan:
    if plan.outer:
        return _over_chosen(plan, schema)
    return plan if plan.lacks is None else _not_among_those_with(plan, schema)


def _over_chosen(plan: Plan, schema: Schema) -> Plan:
    [entity] = plan.groups
    chosen = InPlan(entity, replace(plan, outer=(), order=None))
    if schema.subject_of(Plan(measures=plan.outer)) == entity:
        return Plan(measures=plan.outer, filters=(chosen,))
    return Plan(measures=plan.outer, filters=(*plan.filters, chosen), window=plan.window)


def _not_among_those_with(plan: Plan, schema: Schema) -> Plan:
    entity, lacks = schema.subject_of(plan), plan.lacks or ()
    if entity is None:
        raise Unclear("unsupported")
    own = tuple(found for found in plan.filters if schema.describes(found, entity))
    own_window = plan.window is not None and schema.describes(plan.window, entity)
    events = (*(found for found in plan.filters if found not in own), *lacks)
    absent = InPlan(entity, Plan(groups=(entity,), filters=events, window=None if own_window else plan.window), True)
    if schema.is_key(entity):
        return replace(plan, filters=(*own, absent), window=plan.window if own_window else None, lacks=None)
    # A column's values are known only from its rows, so they are looked for in the same scope.
    return replace(plan, filters=(*plan.filters, absent), window=plan.window if lacks else None, lacks=None)
