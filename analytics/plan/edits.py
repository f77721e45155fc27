"""A follow-up is a base and a list of edits, so that every answer can say what it kept, replaced and dropped."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

from analytics.plan.algebra import (
    Among,
    Expr,
    In,
    Named,
    Node,
    Plan,
    Result,
    Table,
    bare,
    substitute,
    walk,
)
from analytics.plan.naming import name_of

Slot = Literal["source", "show", "by", "where", "having", "order", "limit"]
SLOTS: tuple[Slot, ...] = get_args(Slot)


@dataclass(frozen=True)
class Fresh:
    """Nothing carries over."""


@dataclass(frozen=True)
class Continue:
    """All of an earlier answer's plan carries over."""

    result: str
    plan: Plan


@dataclass(frozen=True)
class SameScope:
    """Only its conditions on rows carry over, the period among them."""

    result: str
    plan: Plan


@dataclass(frozen=True)
class These:
    """The things that an earlier answer lists under `keys`, within its conditions on rows."""

    result: str
    plan: Plan
    keys: tuple[Expr, ...]


@dataclass(frozen=True)
class Add:
    slot: Slot
    item: Node


@dataclass(frozen=True)
class Replace:
    """A measure or a group is replaced wherever it is used: in the order and in thresholds too."""

    slot: Slot
    old: Node
    new: Node


@dataclass(frozen=True)
class Remove:
    """A measure or a group takes with it the order, thresholds and limit that rest on it."""

    slot: Slot
    old: Node


Base = Fresh | Continue | SameScope | These
Edit = Add | Replace | Remove


@dataclass(frozen=True)
class Difference:
    kept: tuple[tuple[Slot, Node], ...]
    edits: tuple[Edit, ...]


def apply(base: Base, edits: Iterable[Edit] = ()) -> Plan:
    """The plan that the edits make of the base. Editing a part that is not there changes nothing."""
    plan = _start(base)
    for edit in edits:
        match edit:
            case Add(slot, item) if _unnamed(item) not in map(_unnamed, items(plan, slot)):
                plan = _with(plan, slot, (*items(plan, slot), item))
            case Replace(slot, old, new) if _unnamed(old) in map(_unnamed, items(plan, slot)):
                plan = _replaced(plan, slot, _unnamed(old), new)
            case Remove(slot, old) if _unnamed(old) in map(_unnamed, items(plan, slot)):
                plan = _removed(plan, slot, _unnamed(old))
    return plan


def difference(before: Plan, after: Plan) -> Difference:
    """What changed, however the second plan came about. A condition is replaced only by one on the same thing."""
    kept: list[tuple[Slot, Node]] = []
    edits: list[Edit] = []
    for slot in SLOTS:
        old, new = ([_unnamed(item) for item in items(plan, slot)] for plan in (before, after))
        kept += [(slot, item) for item in old if item in new]
        added = [item for item in new if item not in old]
        for gone in (item for item in old if item not in new):
            heir = next((item for item in added if _stands_in(slot, gone, item)), None)
            edits.append(Remove(slot, gone) if heir is None else Replace(slot, gone, heir))
            added = [item for item in added if item is not heir]
        edits += [Add(slot, item) for item in added]
    return Difference(tuple(kept), tuple(edits))


def items(plan: Plan, slot: Slot) -> tuple[Any, ...]:
    held = getattr(plan, slot)
    return held if isinstance(held, tuple) else () if held is None else (held,)


def _start(base: Base) -> Plan:
    if isinstance(base, Fresh):
        return Plan()
    if isinstance(base, Continue):
        return base.plan
    source = None if isinstance(base.plan.source, Table) else base.plan.source
    if isinstance(base, SameScope):
        return Plan(source, base.plan.where)
    listed = In(base.keys, Result(base.result), tuple(name_of(key, base.plan) for key in base.keys))
    return Plan(source, (*(test for test in base.plan.where if not _picks(test, base.keys)), listed))


def _picks(test: Node, keys: tuple[Expr, ...]) -> bool:
    """Whether the condition only chose among these things, so that a list of them makes it needless."""
    return (isinstance(test, In) and test.keys == keys) or (isinstance(test, Among) and test.of in keys)


def _with(plan: Plan, slot: Slot, held: Iterable[Node]) -> Plan:
    unique = tuple(dict.fromkeys(held))
    changed: dict[str, Any] = {slot: unique}
    if slot in ("source", "limit"):
        changed[slot] = unique[-1] if unique else None
    return replace(plan, **changed)


def _replaced(plan: Plan, slot: Slot, old: Node, new: Node) -> Plan:
    plan = _with(plan, slot, (new if _unnamed(item) == old else item for item in items(plan, slot)))
    if slot not in ("by", "show"):
        return plan
    for other in ("show", "having", "order", "limit"):
        held = (item if item is new else substitute(item, old, _unnamed(new)) for item in items(plan, other))
        plan = _with(plan, other, held)
    return plan


def _removed(plan: Plan, slot: Slot, old: Node) -> Plan:
    plan = _with(plan, slot, (item for item in items(plan, slot) if _unnamed(item) != old))
    if slot not in ("by", "show"):
        return plan
    was_ordered = bool(plan.order)
    for other in ("having", "order", "limit"):
        plan = _with(plan, other, (item for item in items(plan, other) if old not in walk(item)))
    if slot == "by" and not plan.by:
        return replace(plan, having=(), order=(), limit=None)
    return replace(plan, limit=None) if was_ordered and not plan.order else plan


def _stands_in(slot: Slot, old: Node, new: Node) -> bool:
    return slot not in ("where", "having") or _subjects(old) == _subjects(new) != set()


def _subjects(test: Node) -> set[Node]:
    return {node for node in walk(test, Plan) if getattr(node, "kind", "") in ("column", "output", "metric")}


def _unnamed(item: Node) -> Node:
    return bare(item) if isinstance(item, Named) else item
