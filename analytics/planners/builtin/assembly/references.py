"""What "these devices", "it" and "the top one" stand for."""

from dataclasses import dataclass

from analytics.planners.builtin.grammar.discourse import Reference
from analytics.planners.builtin.plans import Among, Field, InResult, Pick
from analytics.planners.builtin.schema import Schema
from analytics.planners.builtin.situation import Situation, Step
from analytics.planners.builtin.symbols import Symbol, Unclear


@dataclass(frozen=True)
class Referent:
    symbol: Symbol
    step: Step
    field: Field | None = None  # None when it is just the earlier answer as a whole.
    filter: InResult | Among | None = None  # None when the earlier filters already pick out those rows.
    listed: bool = False  # The step's result lists them, as opposed to being filtered to them.

    @property
    def plural(self) -> bool:
        return bool(self.symbol.value.plural)


def resolve(symbol: Symbol, situation: Situation, asks_anew: bool) -> Referent | None:
    """None for words that only repeat a lock, or the period already in force."""
    reference: Reference = symbol.value
    named = situation.step(reference.result)
    steps = [named] if named else [] if reference.result else list(situation.thread())
    if reference.measure:
        steps = [step for step in steps if any((m.field, m.rule) == reference.measure for m in step.plan.measures)]
    if reference.count:
        steps = [step for step in steps if _may_have(step, reference.count)]
    for step in reversed(steps) if reference.original else steps:
        if found := (_by_noun if reference.field else _by_pronoun)(symbol, step, situation.schema, asks_anew):
            return found
    if reference.field and reference.field.grain and situation.focus and situation.previous.window:
        return Referent(symbol, situation.focus)
    if reference.field and any(situation.schema.identity(f) == reference.field for f in situation.locked):
        return None
    raise Unclear("no_referent", [symbol.text])


def _may_have(step: Step, count: int) -> bool:
    return step.result.row_count == count or len(step.plan.groups) > 1 or step.plan.limit == count


def _by_noun(symbol: Symbol, step: Step, schema: Schema, asks_anew: bool) -> Referent | None:
    reference, plan = symbol.value, step.plan
    wanted = schema.identity(reference.field)
    listed = next((key for key in step.columns if _same(schema.identity(key), wanted)), None)
    is_one = step.result.row_count == 1 or reference.place
    if listed and (reference.plural or is_one):
        return _from_result(symbol, step, listed, schema)
    if reference.place:
        return None
    for found in plan.filters:
        if isinstance(found, Among | InResult) and not found.negated and _same(schema.identity(found.field), wanted):
            return Referent(symbol, step, found.field, found)
    about_its_rows = schema.is_key(wanted) and wanted.table in plan.tables and reference.plural
    return Referent(symbol, step, wanted) if about_its_rows and not (plan.selects and plan.columns) else None


def _same(field: Field, wanted: Field) -> bool:
    return field == wanted or (not wanted.table and field.grain == wanted.grain)


def _by_pronoun(symbol: Symbol, step: Step, schema: Schema, asks_anew: bool) -> Referent | None:
    reference, plan = symbol.value, step.plan
    entities = [schema.key(plan.table)] if plan.columns else [g for g in plan.groups if not g.grain]
    if plan.order and plan.order.within:
        entities = [group for group in plan.groups if group not in plan.order.within]
    elif not entities and (plan.selects or reference.place):
        entities = list(plan.groups)
    if step.foreign:
        entities = list(dict.fromkeys(key for key in entities if key == schema.identity(key))) or entities
    about_one = reference.place or (step.result.row_count == 1 and (asks_anew or symbol.follows("ENTITY")))
    if len(entities) == 1 and (reference.plural or about_one):
        return _from_result(symbol, step, entities[0], schema)
    if reference.place or reference.original or (symbol.follows("BACK") and not entities):
        return None
    if step.foreign or (plan.selects and asks_anew and (reference.plural or symbol.follows("ENTITY"))):
        raise Unclear("no_referent", [symbol.text])
    return Referent(symbol, step)


def _from_result(symbol: Symbol, step: Step, field: Field, schema: Schema) -> Referent:
    reference, plan = symbol.value, step.plan
    if field not in step.columns or not step.result.complete:
        if plan.selects or reference.place or step.foreign:
            raise Unclear("no_referent", [symbol.text])
        return Referent(symbol, step, field)
    pick = _pick(symbol, step) if reference.place else None
    return Referent(symbol, step, field, InResult(field, step.result.name, step.columns[field], pick), listed=True)


def _pick(symbol: Symbol, step: Step) -> Pick:
    reference, order = symbol.value, step.plan.order
    direction = reference.direction or (order and ("desc" if order.descending else "asc"))
    if step.ranked_by is None or direction not in ("desc", "asc") or len(step.plan.groups) > 1:
        raise Unclear("no_referent", [symbol.text])
    return Pick(step.ranked_by, direction == "desc", reference.place)
