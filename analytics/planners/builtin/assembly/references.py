"""What "these devices", "it" and "the top one" stand for."""

from dataclasses import dataclass, replace

from analytics.planners.builtin.grammar.pointers import Reference
from analytics.planners.builtin.plans import Among, Field, Filter, InPlan, InResult, Pick, Plan
from analytics.planners.builtin.schema import Schema
from analytics.planners.builtin.situation import Situation, Step
from analytics.planners.builtin.symbols import Symbol, Unclear


@dataclass(frozen=True)
class Referent:
    symbol: Symbol
    step: Step
    field: Field | None = None  # None when it is the earlier answer as a whole.
    filter: Filter | None = None  # None when the earlier filters already pick out those rows.
    listed: bool = False  # The step picked them, as opposed to being filtered to them.

    @property
    def plural(self) -> bool:
        return bool(
            self.symbol.value.plural or (self.listed and self.step.result.row_count > 1 and not self.symbol.value.place)
        )


def resolve(symbol: Symbol, situation: Situation, asks_anew: bool, dated: bool) -> Referent | None:
    """None for words that only repeat a lock."""
    reference, schema = symbol.value, situation.schema
    steps = _candidates(reference, situation)
    if reference.field and (symbol.follows("BACK") or not situation.previous.row_filters):
        # An answer that lists them, before one that only counts them.
        steps.sort(key=lambda step: not _lists(step, reference.field, situation))
    for step in steps:
        found = (
            _by_noun(symbol, step, schema) if reference.field else _by_pronoun(symbol, step, schema, asks_anew, dated)
        )
        if found:
            return found
    grain, previous = reference.field and reference.field.grain, situation.previous
    if grain and situation.focus and previous.window and _spans(previous, grain, reference.plural):
        return Referent(symbol, situation.focus)
    if reference.field and schema.identity(reference.field) in map(schema.identity, situation.locked):
        return None
    if reference.field is None and situation.focus is None and len({f.table for f in situation.locked}) == 1:
        return None
    raise _lost(symbol)


def _spans(plan: Plan, grain: str, plural: bool) -> bool:
    """Whether "that week" or "those days" is just the period in force."""
    if any(group.grain == grain for group in plan.groups):
        return False
    unit = plan.window.periods[0].unit if plan.window else None
    return plural or unit in (grain, None) or grain == "period"


def _lost(symbol: Symbol) -> Unclear:
    return Unclear("no_referent", [symbol.text])


def _candidates(reference: Reference, situation: Situation) -> list[Step]:
    steps = list(filter(None, [situation.step(reference.result)]) if reference.result else situation.thread())
    if reference.field and reference.plural and steps and not (reference.result or reference.original):
        steps += [step for step in situation.latest() if step not in steps and _lists(step, reference.field, situation)]
    if reference.measure:
        steps = [step for step in steps if any(reference.measure.same_as(m) for m in step.plan.measures)]
    if reference.count:
        steps = [
            s for s in steps if reference.count in (s.result.row_count, s.plan.limit) or _may_hold(s, reference.count)
        ]
    return steps[::-1] if reference.original else steps


def _lists(step: Step, field: Field, situation: Situation) -> bool:
    return situation.schema.identity(field) in map(situation.schema.identity, step.columns)


def _may_hold(step: Step, count: int) -> bool:
    return len(step.plan.groups) > 1 and count <= step.result.row_count


def _by_noun(symbol: Symbol, step: Step, schema: Schema) -> Referent | None:
    reference, plan = symbol.value, step.plan
    wanted = schema.identity(reference.field)

    def is_wanted(field: Field) -> bool:
        return schema.identity(field) == wanted or (not wanted.table and field.grain == wanted.grain)

    listed = next(filter(is_wanted, step.columns), None)
    if listed and (reference.plural or reference.place or step.result.row_count == 1):
        return _listed(symbol, step, listed)
    if reference.place:
        return None
    for found in plan.filters:
        if isinstance(found, Among | InResult) and not found.negated and is_wanted(found.field):
            return Referent(symbol, step, found.field, found)
    if not reference.plural:
        return None
    if schema.subject_of(plan) == wanted:
        return _listed(symbol, step, wanted)
    return Referent(symbol, step, wanted) if schema.is_key(wanted) and wanted.table in plan.tables else None


def _by_pronoun(symbol: Symbol, step: Step, schema: Schema, asks_anew: bool, dated: bool) -> Referent | None:
    reference, plan = symbol.value, step.plan
    entities = _entities(step, schema, picks=bool(reference.place))
    if not (reference.plural or reference.place) and (named := event_named(plan, schema)) and not dated:
        return Referent(symbol, step, named.field, named)
    means_things = (asks_anew or symbol.follows("ENTITY")) and (plan.selects or step.result.row_count == 1)
    if reference.plural and not plan.groups and any(f.kind == "in_result" for m in plan.measures for f in m.part):
        return None  # They were only a share here.
    if reference.count and _all_within(reference.count, step, schema):
        return None  # "These four" are those that each had a winner, and an earlier answer lists them.
    if len(entities) == 1 and (reference.plural or reference.place or (means_things and (plan.groups or plan.columns))):
        return _listed(symbol, step, entities[0])
    if reference.place or reference.original or (symbol.follows("BACK") and not entities):
        return None
    if step.foreign or (plan.selects and asks_anew):
        raise _lost(symbol)
    return Referent(symbol, step)


def _all_within(count: int, step: Step, schema: Schema) -> bool:
    within = step.plan.order.within if step.plan.order else ()
    return step.result.row_count == count and any(schema.is_about(f, g) for f in step.plan.filters for g in within)


def event_named(plan: Plan, schema: Schema) -> Among | None:
    """After "who placed order 7?", "it" is still the order, unless the question is about a period."""
    named = (found for found in plan.filters if isinstance(found, Among) and len(found.values) == 1)
    return next((f for f in named if schema.is_key(f.field) and schema.holds_events(f.field.table)), None)


def _entities(step: Step, schema: Schema, picks: bool) -> list[Field]:
    """What "they" could be. Time buckets count only once some have been picked out."""
    plan = step.plan
    if step.foreign:
        return [group for group in plan.groups if group == schema.identity(group)] or list(plan.groups)
    if plan.groups and plan.order and plan.order.within:
        return [group for group in plan.groups if group not in plan.order.within]
    if plan.groups:
        return [group for group in plan.groups if not group.grain] or list(plan.groups if plan.selects or picks else ())
    subject = schema.subject_of(plan)
    return [subject] if subject else []


def _listed(symbol: Symbol, step: Step, field: Field) -> Referent:
    plan = step.plan
    if field in step.columns and step.result.complete:
        pick = _pick(symbol, step) if symbol.value.place else None
        return Referent(symbol, step, field, InResult(field, step.result.name, step.columns[field], pick), True)
    if symbol.value.place or step.foreign or plan.limit or plan.run or (plan.selects and not field.column):
        raise _lost(symbol)
    if not plan.selects and (plan.columns or plan.measures[0].function == "count" if plan.measures else True):
        return Referent(symbol, step, field)
    return Referent(symbol, step, field, InPlan(field, _choosing(plan, field)), True)


def _choosing(plan: Plan, field: Field) -> Plan:
    """The plan that lists what this one only counted."""
    measures = plan.measures if plan.thresholds else ()
    return replace(plan, table="", columns=(), groups=(field,), attributes=(), measures=measures, outer=(), order=None)


def _pick(symbol: Symbol, step: Step) -> Pick:
    reference, order = symbol.value, step.plan.order
    direction = reference.direction or (order and ("desc" if order.descending else "asc"))
    if step.ranked_by is None or direction not in ("desc", "asc") or len(step.plan.groups) > 1:
        raise _lost(symbol)
    return Pick(step.ranked_by, direction == "desc", reference.place)
