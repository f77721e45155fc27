"""Carries out what a message states about slots."""

from dataclasses import replace

from django.utils.translation import gettext as _

from analytics.actions import prompts, results
from analytics.actions.definitions import Definition
from analytics.actions.desk import Clash, Desk
from analytics.actions.fields import Field, shown
from analytics.actions.proposals import propose
from analytics.actions.reading.clauses import Statement, Verb
from analytics.actions.reading.messages import Reading
from analytics.conversation.outcome import Outcome
from portal.errors import PortalError
from sessions_store.drafts import Bound, Draft, Origin, Slot
from sessions_store.messages import Notice


def carry_out(
    desk: Desk, definition: Definition, draft: Draft | None, reading: Reading, text: str, *, overrule: bool = False
) -> Outcome:
    """A statement that is invalid, or clashes with what was confirmed, does not hold back the others."""
    if reading.opens and (draft is None or reading.is_another):
        draft = desk.open(definition)
    if draft:
        desk.require_visible(draft)
    clashes, faults = [], []
    for statement in reading.statements:
        try:
            draft = _applied(desk, definition, draft, statement, overrule)
        except Clash as clash:
            clashes.append(clash.message)
        except PortalError as fault:
            faults.append(fault.message)
    proposed = propose(desk, draft, text) if draft and reading.unread and not overrule else None
    unread = ", ".join(reading.unread) if proposed is None or proposed.draft == draft else ""
    if unread:
        faults.append(_("“%(words)s” was not understood.") % {"words": unread})
    if draft:
        draft = desk.settle(proposed.draft if proposed else draft)
    if clashes:
        outcome = prompts.ask_to_change(desk, clashes, text).noting(*(Notice("slot_refused", each) for each in faults))
    else:
        outcome = prompts.next_step(desk, draft, faults, unread)
    return replace(outcome, usage=proposed.usage, prompt=proposed.prompt, model=proposed.model) if proposed else outcome


def _applied(desk: Desk, definition: Definition, draft: Draft | None, said: Statement, overrule: bool) -> Draft | None:
    field = said.field or _slot_in_result(desk, definition, said.value)
    if said.verb in (Verb.CLEAR, Verb.LIFT_LIMIT):
        desk.lift(
            [
                bound
                for bound in desk.workspace.memory.bounds
                if bound.slot == field.name and _is_meant(bound, said, draft)
            ]
        )
        return desk.clear(draft, field, overrule=True) if draft and said.verb is Verb.CLEAR else draft
    if draft and said.verb in (Verb.ADD, Verb.REMOVE):
        return _with_list_edited(desk, draft, field, said)
    if draft is None or said.operator != "=":
        return desk.bind(draft, field, Bound(field.name, field.title, said.operator, said.value), overrule=overrule)
    if said.verb is Verb.SET_FROM_RESULT:
        slot = results.slot_from(desk.workspace, field, said.value or results.latest_with(desk.workspace, field))
        _require_count(field, slot, said.count)
    else:
        slot = Slot(said.value, Origin.WORDS, locked=True)
    return desk.fill(draft, field, slot, overrule=overrule)


def _require_count(field: Field, slot: Slot, said: int | None) -> None:
    count = len(slot.value) if field.is_list else 1
    if said not in (None, count):
        message = _("You said %(said)s, but %(result)s has %(count)s values for %(slot)s. Say which you mean.")
        names = {"said": said, "result": slot.result, "count": count, "slot": field.title}
        raise PortalError("wrong_count", message % names)


def _with_list_edited(desk: Desk, draft: Draft, field: Field, said: Statement) -> Draft:
    """The words say how the confirmed list is to change, so there is nothing to ask."""
    held = draft.slots.get(field.name) or Slot([], Origin.WORDS)
    names = {"slot": field.title, "values": shown(said.value)}
    if said.verb is Verb.REMOVE and (absent := [each for each in said.value if each not in held.value]):
        raise PortalError("not_listed", _("%(values)s is not among %(slot)s.") % (names | {"values": shown(absent)}))
    others = [each for each in held.value if each not in said.value]
    value = [*others, *said.value] if said.verb is Verb.ADD else others
    if not value:
        return desk.clear(draft, field, overrule=True)
    told = _("Added to %(slot)s: %(values)s.") if said.verb is Verb.ADD else _("Removed from %(slot)s: %(values)s.")
    return desk.fill(draft, field, replace(held, value=value, locked=True), overrule=True, told=told % names)


def _is_meant(bound: Bound, said: Statement, draft: Draft | None) -> bool:
    """Clearing a slot's value leaves the limits on it."""
    return said.verb is Verb.LIFT_LIMIT or bound.operator == "=" or not (draft and bound.slot in draft.slots)


def _slot_in_result(desk: Desk, definition: Definition, name: str) -> Field:
    """Which slot "them" fills: the one that the result has a column for, or of several the one that takes a list."""
    workspace = desk.workspace
    result = workspace.shelf.get(name or workspace.memory.focus or "")
    found = [each for each in definition.fields.values() if result and results.column_for(workspace, each, result)]
    found = [each for each in found if each.is_list] or found
    if len(found) != 1:
        raise PortalError("which_slot", _("Say what to take from which result, by the slot's name."))
    return found[0]
