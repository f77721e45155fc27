"""What a turn says about an action, and the question with which it ends."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from analytics.actions.draft_editor import DraftEditor
from analytics.actions.fields import columns_of, shown
from analytics.actions.models import Action
from analytics.actions.reading.vocabulary import bare
from analytics.actions.relevance import is_about_data
from analytics.actions.schemas import same
from analytics.conversation.outcome import Outcome, ask_back, noted
from analytics.conversation.workspace import Workspace
from sessions_store.drafts import Draft, Origin, Stage
from sessions_store.memory import Choice, Pending, PendingKind
from sessions_store.models import Turn
from sessions_store.results import Lineage

MAX_OFFERED_VALUES = 8
ACTION_QUESTIONS = (PendingKind.ASK_SLOT, PendingKind.CHANGE_SLOT, PendingKind.COMMIT_ACTION)


def told(editor: DraftEditor) -> Outcome:
    return replace(noted(editor.workspace, *editor.notes), effects=editor.effects)


def refused(editor: DraftEditor, draft: Draft, message: str) -> Outcome:
    return replace(told(editor), status=Turn.Status.REFUSED, message=message, lineage=_lineage(editor.workspace, draft))


def next_step(editor: DraftEditor, draft: Draft | None, faults: Sequence[str] = (), unread: str = "") -> Outcome:
    """Says what was done, and then what the action needs next."""
    outcome = told(editor)
    status = Turn.Status.CLARIFY if faults else Turn.Status.NOTED
    if draft is None:
        return replace(outcome, status=status, message=" ".join([outcome.message, *faults]).strip())
    is_ready = draft.stage == Stage.READY_TO_COMMIT and not faults
    pending = _commit_question(editor, draft) if is_ready else _slot_question(editor, draft)
    advice = _advice(editor, draft, pending.term) if unread else ""
    return replace(
        outcome,
        status=status,
        message=" ".join(filter(None, [outcome.message, *faults, *draft.problems, pending.message, advice])),
        state=editor.workspace.remembering(pending=pending).state,
        choices=tuple(choice.label for choice in pending.choices)
        or _offered_values(editor, draft, pending.term, unread),
        lineage=_lineage(editor.workspace, draft),
    )


def delivery_state(workspace: Workspace, action: Action) -> Outcome:
    message = _("%(action)s was committed, and cannot be recalled. Delivery: %(state)s.")
    names = {"action": action.type.title, "state": action.deliveries.get().get_state_display()}
    return Outcome(Turn.Status.NOTED, message % names, workspace.state)


def ask_to_change(editor: DraftEditor, clashes: Sequence[str], text: str) -> Outcome:
    for clash in clashes:
        editor.note("slot_conflict", clash)
    choices = [Choice("keep", _("Keep it")), Choice("change", _("Change it"))]
    if is_about_data(editor.workspace, text):
        choices.append(Choice("once", _("I meant it as a question")))
    message = told(editor).message + " " + _("Keep what you confirmed, or change it?")
    outcome = ask_back(editor.workspace, Pending(PendingKind.CHANGE_SLOT, message, text, tuple(choices)))
    return replace(outcome, actions=editor.notes, effects=editor.effects)


def shown_payload(asked: Pending | None, draft: Draft) -> dict[str, Any] | None:
    """The values that the last message showed in full, if the draft still has just those."""
    if asked is None or asked.kind is not PendingKind.COMMIT_ACTION or draft.stage != Stage.READY_TO_COMMIT:
        return None
    draft_id, values = json.loads(asked.term)
    return values if draft_id == draft.id and same(values, draft.values) else None


def _commit_question(editor: DraftEditor, draft: Draft) -> Pending:
    definition = editor.definition(draft.type)
    values = _("; ").join(
        f"{definition.title_of(name)}: {shown(slot.value, most=None)}"
        + (f" ({slot.origin.label})" if slot.origin in (Origin.MODEL, Origin.DEFAULT) else "")
        for name, slot in draft.slots.items()
    )
    message = _("%(action)s is ready: %(values)s. Commit exactly this? It cannot be recalled.")
    choices = (Choice("commit", _("Commit it")), Choice("keep", _("Not yet")))
    names = {"action": definition.type.title, "values": values}
    return Pending(
        PendingKind.COMMIT_ACTION, message % names, choices=choices, term=json.dumps([draft.id, draft.values])
    )


def _slot_question(editor: DraftEditor, draft: Draft) -> Pending:
    if draft.stage == Stage.READY_TO_COMMIT:
        return Pending(PendingKind.ASK_SLOT, _("Name a slot and its value, or say “commit it”."))
    if not draft.missing:
        return Pending(PendingKind.ASK_SLOT, _("Change a value, or say “check again”."))
    titles = _(", ").join(map(editor.definition(draft.type).title_of, draft.missing))
    return Pending(PendingKind.ASK_SLOT, _("Still needed: %(slots)s.") % {"slots": titles}, term=draft.missing[0])


def _advice(editor: DraftEditor, draft: Draft, slot: str) -> str:
    """For a request such as "open one for the slowest parts"."""
    field = editor.definition(draft.type).fields.get(slot)
    if not (field and field.is_list and columns_of(field, editor.workspace.dictionary)):
        return ""
    return _("To take them from the data, ask for them first, then say “use these %(slot)s”.") % {"slot": field.title}


def _offered_values(editor: DraftEditor, draft: Draft, slot: str, unread: str) -> tuple[str, ...]:
    """Words that were not understood may be the text that is needed. That is for the analyst to say."""
    field = editor.definition(draft.type).fields.get(slot)
    if field and unread and field.takes_text and not field.is_list:
        return (f"{field.title}: “{bare(unread, 'phrase')}”",)
    if field is None or len(field.options) > MAX_OFFERED_VALUES:
        return ()
    return tuple(f"{field.title}: {shown(value)}" for value, _labels in field.options)


def _lineage(workspace: Workspace, draft: Draft) -> Lineage:
    """A message that quotes a result's values is withheld wherever that result is."""
    lineages = [slot.lineage for slot in draft.slots.values()]
    tables = tuple({table for each in lineages for table in each.tables})
    columns = tuple({column for each in lineages for column in each.columns})
    return Lineage(tables, columns, policy=workspace.policy, dialect=workspace.dictionary.dialect)
