"""Carries out what a message states about slots."""

from dataclasses import replace

from django.utils.translation import gettext as _

from analytics.actions import prompts, results
from analytics.actions.definitions import Definition
from analytics.actions.desk import Clash, Desk
from analytics.actions.fields import Field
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
    if reading.unread and (proposed is None or proposed.draft == draft):
        faults.append(_("“%(words)s” was not understood.") % {"words": ", ".join(reading.unread)})
    if draft:
        draft = desk.settle(proposed.draft if proposed else draft)
    if clashes:
        outcome = prompts.ask_to_change(desk, clashes, text).noting(*(Notice("slot_refused", each) for each in faults))
    else:
        outcome = prompts.next_step(desk, draft, faults)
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
    else:
        slot = Slot(said.value, Origin.WORDS, locked=True)
    return desk.fill(draft, field, slot, overrule=overrule)


def _with_list_edited(desk: Desk, draft: Draft, field: Field, said: Statement) -> Draft:
    """The words say how the confirmed list is to change, so there is nothing to ask."""
    held = draft.slots.get(field.name) or Slot([], Origin.WORDS)
    others = [each for each in held.value if each not in said.value]
    value = [*others, *said.value] if said.verb is Verb.ADD else others
    if not value:
        return desk.clear(draft, field, overrule=True)
    return desk.fill(draft, field, replace(held, value=value, locked=True), overrule=True)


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
