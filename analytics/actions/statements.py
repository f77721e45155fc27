"""Carries out what a message states about slots, which may take their values from a stored result."""

from dataclasses import replace

import pyarrow as pa
from django.utils.translation import gettext as _

from analytics.actions import messages
from analytics.actions.definitions import Definition
from analytics.actions.draft_editor import Clash, DraftEditor
from analytics.actions.fields import Field, columns_of, noun, shown
from analytics.actions.proposals import propose
from analytics.actions.reading.clauses import Statement, Verb
from analytics.actions.reading.messages import Reading
from analytics.actions.schemas import MAX_VALUES
from analytics.conversation.history import read_result
from analytics.conversation.outcome import Outcome
from analytics.conversation.workspace import Workspace
from analytics.engines.rows import json_rows
from knowledge.policy import ColumnRef
from portal.errors import PortalError
from sessions_store.drafts import Bound, Draft, Origin, Slot
from sessions_store.messages import Notice
from sessions_store.results import ResultColumn, ResultInfo


def column_for(workspace: Workspace, field: Field, result: ResultInfo) -> ResultColumn | None:
    origins = {ColumnRef(table, card.name) for table, card in columns_of(field, workspace.dictionary)}
    from_source = [column for column in result.columns if column.origin in origins]
    by_name = [column for column in from_source or result.columns if noun(column.name) in map(noun, field.names)]
    found = by_name or from_source
    return found[0] if len(found) == 1 else None


def latest_with(workspace: Workspace, field: Field) -> str:
    """The words "these parts" mean the latest result that lists parts, which need not be the latest result."""
    for name in reversed(list(workspace.results)):
        if column_for(workspace, field, workspace.results[name]):
            return name
    raise PortalError("no_such_result", _("No result in this session lists %(slot)s.") % {"slot": field.title})


def slot_from(workspace: Workspace, field: Field, name: str) -> Slot:
    names = {"result": workspace.quoted(name), "slot": field.title}
    column = column_for(workspace, field, workspace.results[name]) if name in workspace.results else None
    if column is None:
        raise PortalError("no_such_result", _("%(result)s has no column for %(slot)s.") % names)
    result, table = read_result(workspace, name)
    if {column.origin, *column.derives_from} & set(result.lineage.policy.masks):
        raise PortalError("masked", _("%(slot)s is masked in %(result)s, so its values are not known.") % names)
    cells = table.column(column.name).drop_null().unique()
    most = MAX_VALUES if field.is_list else 1
    if not result.complete or not 1 <= len(cells) <= most:
        message = _("%(result)s has %(count)s values for %(slot)s, which takes %(most)s at most. Say which you mean.")
        count = len(cells) if result.complete else f"{len(cells)}+"
        raise PortalError("wrong_count", message % (names | {"count": count, "most": most}))
    values = [field.cast(cell) for (cell,) in json_rows(pa.table({column.name: cells}))]
    return Slot(values if field.is_list else values[0], Origin.RESULT, True, name, result.lineage)


def carry_out(
    editor: DraftEditor,
    definition: Definition,
    draft: Draft | None,
    reading: Reading,
    text: str,
    *,
    overrule: bool = False,
) -> Outcome:
    """A statement that is invalid, or clashes with what was confirmed, does not hold back the others."""
    if reading.opens and (draft is None or reading.is_another):
        draft = editor.open(definition)
    if draft:
        editor.require_visible(draft)
    clashes, faults = [], []
    for statement in reading.statements:
        try:
            draft = _applied(editor, definition, draft, statement, overrule)
        except Clash as clash:
            clashes.append(clash.message)
        except PortalError as fault:
            faults.append(fault.message)
    proposed = propose(editor, draft, text) if draft and reading.unread and not overrule else None
    unread = ", ".join(reading.unread) if proposed is None or proposed.draft == draft else ""
    if unread:
        faults.append(_("“%(words)s” was not understood.") % {"words": unread})
    if draft:
        draft = editor.settle(proposed.draft if proposed else draft)
    if clashes:
        outcome = messages.ask_to_change(editor, clashes, text).noting(
            *(Notice("slot_refused", each) for each in faults)
        )
    else:
        outcome = messages.next_step(editor, draft, faults, unread)
    return replace(outcome, usage=proposed.usage, prompt=proposed.prompt, model=proposed.model) if proposed else outcome


def _applied(
    editor: DraftEditor, definition: Definition, draft: Draft | None, said: Statement, overrule: bool
) -> Draft | None:
    field = said.field or _slot_in_result(editor, definition, said.value)
    if said.verb in (Verb.CLEAR, Verb.LIFT_LIMIT):
        editor.lift(
            [
                bound
                for bound in editor.workspace.memory.bounds
                if bound.slot == field.name and _is_meant(bound, said, draft)
            ]
        )
        return editor.clear(draft, field, overrule=True) if draft and said.verb is Verb.CLEAR else draft
    if draft and said.verb in (Verb.ADD, Verb.REMOVE):
        return _with_list_edited(editor, draft, field, said)
    if draft is None or said.operator != "=":
        return editor.bind(draft, field, Bound(field.name, field.title, said.operator, said.value), overrule=overrule)
    if said.verb is Verb.SET_FROM_RESULT:
        slot = slot_from(editor.workspace, field, said.value or latest_with(editor.workspace, field))
        _require_count(editor.workspace, field, slot, said.count)
    else:
        slot = Slot(said.value, Origin.WORDS, locked=True)
    return editor.fill(draft, field, slot, overrule=overrule)


def _require_count(workspace: Workspace, field: Field, slot: Slot, said: int | None) -> None:
    count = len(slot.value) if field.is_list else 1
    if said not in (None, count):
        message = _("You said %(said)s, but %(result)s has %(count)s values for %(slot)s. Say which you mean.")
        names = {"said": said, "result": workspace.quoted(str(slot.result)), "count": count, "slot": field.title}
        raise PortalError("wrong_count", message % names)


def _with_list_edited(editor: DraftEditor, draft: Draft, field: Field, said: Statement) -> Draft:
    """The words say how the confirmed list is to change, so there is nothing to ask."""
    held = draft.slots.get(field.name) or Slot([], Origin.WORDS)
    names = {"slot": field.title, "values": shown(said.value)}
    if said.verb is Verb.REMOVE and (absent := [each for each in said.value if each not in held.value]):
        raise PortalError("not_listed", _("%(values)s is not among %(slot)s.") % (names | {"values": shown(absent)}))
    others = [each for each in held.value if each not in said.value]
    value = [*others, *said.value] if said.verb is Verb.ADD else others
    if not value:
        return editor.clear(draft, field, overrule=True)
    told = _("Added to %(slot)s: %(values)s.") if said.verb is Verb.ADD else _("Removed from %(slot)s: %(values)s.")
    return editor.fill(draft, field, replace(held, value=value, locked=True), overrule=True, told=told % names)


def _is_meant(bound: Bound, said: Statement, draft: Draft | None) -> bool:
    """Clearing a slot's value leaves the limits on it."""
    return said.verb is Verb.LIFT_LIMIT or bound.operator == "=" or not (draft and bound.slot in draft.slots)


def _slot_in_result(editor: DraftEditor, definition: Definition, name: str) -> Field:
    """Which slot "them" fills: the one that the result has a column for, or of several the one that takes a list."""
    workspace = editor.workspace
    result = workspace.results.get(name or workspace.memory.focus or "")
    found = [each for each in definition.fields.values() if result and column_for(workspace, each, result)]
    found = [each for each in found if each.is_list] or found
    if len(found) != 1:
        raise PortalError("which_slot", _("Say what to take from which result, by the slot's name."))
    return found[0]
