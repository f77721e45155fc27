"""Actions' part in a turn: decides whether a message is about one, and replies to it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from django.utils import timezone
from django.utils.translation import gettext as _

from analytics.actions import messages, operations
from analytics.actions.definitions import Definition, definitions_for
from analytics.actions.draft_editor import DraftEditor
from analytics.actions.models import Action
from analytics.actions.reading.clauses import AROUND, ClauseReader, Verb, as_written
from analytics.actions.reading.lexicon import lexicon_of
from analytics.actions.reading.messages import Reading, read_message
from analytics.actions.reading.vocabulary import EDGES, bare, has, pattern
from analytics.actions.relevance import is_about_data, is_meant, may_be_meant
from analytics.actions.statements import carry_out
from analytics.conversation import vocabulary as words
from analytics.conversation.clarifications import chosen_in
from analytics.conversation.commands import find_command, run_command
from analytics.conversation.intents import read_command
from analytics.conversation.names import results_meant
from analytics.conversation.outcome import Outcome, clarify
from analytics.conversation.questions import answer_question
from analytics.conversation.workspace import Workspace
from sessions_store.drafts import Draft, Stage
from sessions_store.memory import Pending, PendingKind
from sessions_store.messages import Notice
from sessions_store.models import Turn

Candidate = tuple[Definition, Draft | None, Reading]
Step = Callable[[], Outcome]


@dataclass(frozen=True)
class ActionMessage:
    carry_out: Callable[[], Outcome]


def read_action(workspace: Workspace, text: str) -> ActionMessage | None:
    """None if the message is not about an action. With none open, that costs no query."""
    pending = workspace.memory.pending
    asked = pending if pending and pending.kind in messages.ACTION_QUESTIONS else None
    step = _step_meant(workspace.remembering(pending=None), asked, text)
    return ActionMessage(step) if step else None


def _step_meant(workspace: Workspace, asked: Pending | None, text: str) -> Step | None:
    definitions = definitions_for(workspace.member.tenant, workspace.session.source_id)
    if not definitions or workspace.session.is_evaluation:
        return None
    if not asked and not may_be_meant(workspace, definitions.values(), text):
        return None
    editor = DraftEditor(workspace)
    if asked and (reply := _take_reply(editor, definitions, asked, text)):
        return reply
    readings = _readings(editor, definitions, text)
    if rivals := _equally_meant(readings):
        message = _("That could be any of these: %(types)s. Ask again with its whole name.")
        return partial(clarify, workspace, message % {"types": ", ".join(each.type.title for each in rivals)})
    for definition, draft, reading in readings:
        if asked and draft and not reading.statements and not reading.order and not reading.opens:
            reading = _as_answer(editor, definition, asked, text) or reading
        if reading.order and not (reading.statements or reading.opens or reading.rest):
            if draft:
                return partial(_follow_order, editor, draft, reading.order, asked)
            if action := _last_committed(workspace, definition, text):
                return partial(messages.delivery_state, workspace, action)
        if is_meant(editor.workspace, definition, draft, reading, is_engaged=bool(asked)):
            return partial(_follow_statements, editor, definition, draft, reading, text)
    return None


def _follow_statements(
    editor: DraftEditor, definition: Definition, draft: Draft | None, reading: Reading, text: str
) -> Outcome:
    if reading.follows_rest and any(said.verb is Verb.SET_FROM_RESULT for said in reading.statements):
        # "Them" is an answer that does not exist yet, and must not be taken for an earlier one.
        return _answer(editor.workspace, reading.rest.strip()).noting(_ask_again(reading.said))
    return _go_on(carry_out(editor, definition, draft, reading, text), editor, reading.rest.strip())


def _reader(workspace: Workspace, definition: Definition, text: str) -> ClauseReader:
    today = timezone.localdate(timezone=workspace.member.tenant.zone)
    results = results_meant(text, workspace.state, workspace.results)
    is_open = any(draft.type == definition.type.name for draft in workspace.memory.drafts)
    return ClauseReader(lexicon_of(definition, workspace.dictionary), today, results, is_open)


def _last_committed(workspace: Workspace, definition: Definition, text: str) -> Action | None:
    committed = workspace.session.actions.filter(type=definition.type, stage=Stage.COMMITTED)
    # With an answer in focus, words that say nothing about the data would pass for a follow-up to it.
    return None if is_about_data(workspace.remembering(focus=None), text) else committed.order_by("committed_at").last()


def _readings(editor: DraftEditor, definitions: dict[str, Definition], text: str) -> list[Candidate]:
    """One for each type: first that which the message opens, then those with an open action, the latest first."""
    drafts = {draft.type: draft for draft in editor.drafts}
    names = dict.fromkeys(
        [*(draft.type for draft in reversed(editor.drafts) if draft.type in definitions), *definitions]
    )
    readings = [
        (definitions[name], drafts.get(name), read_message(_reader(editor.workspace, definitions[name], text), text))
        for name in names
    ]
    return sorted(readings, key=lambda each: each[2].fit, reverse=True)


def _equally_meant(readings: list[Candidate]) -> list[Definition]:
    best = readings[0][2]
    tied = [definition for definition, _draft, reading in readings if reading.opens and reading.fit == best.fit]
    return tied if len(tied) > 1 else []


def _as_answer(editor: DraftEditor, definition: Definition, asked: Pending, text: str) -> Reading | None:
    """The whole message as the value that was asked for, unless it is a question or a command."""
    field = definition.fields.get(asked.term) if asked.kind is PendingKind.ASK_SLOT else None
    reader = _reader(editor.workspace, definition, text)
    if field and (statement := reader.value_of(field, text)):
        return Reading(statements=[statement], said=text)
    if has("question", text) or words.has("asks", text) or read_command(text) or is_about_data(editor.workspace, text):
        return None
    if not bare(text, "courtesy", "chatter"):
        return Reading(order="review")
    named = reader.lexicon.slot_in(text)
    names_own_slot = named and named[0] not in reader.lexicon.in_data
    is_about_a_slot = named and names_own_slot and not bare(text[: named[1].start()], *AROUND)
    # Where the data lists a slot's values, other words are more likely a remark. They are offered, not taken.
    if field and field.takes_text and not is_about_a_slot and not reader.lexicon.known[field]:
        return Reading(statements=[as_written(field, text.strip(EDGES))], said=text)
    return Reading(opens=True, unread=[text]) if field or names_own_slot else None


def _take_reply(editor: DraftEditor, definitions: dict[str, Definition], asked: Pending, text: str) -> Step | None:
    key = _choice_in(asked, text)
    if asked.kind is PendingKind.CHANGE_SLOT and (key == "change" or words.says_only("replies", text, "confirm")):
        definition, draft, reading = _readings(editor, definitions, asked.question)[0]
        return partial(
            carry_out, editor, definition, draft, replace(reading, is_another=False), asked.question, overrule=True
        )
    if key == "once":
        return partial(_answer, editor.workspace, asked.question)
    if asked.kind is PendingKind.COMMIT_ACTION and editor.drafts:
        # An "ok" or a "1" is too easily said, and only brings the question back.
        is_explicit = text.strip() == asked.choices[0].label or pattern("assent").fullmatch(text.strip(EDGES))
        if is_explicit or key == "commit" or words.says_only("replies", text, "confirm"):
            order = "commit" if is_explicit or pattern("orders", "commit").search(text) else "review"
            return partial(_follow_order, editor, editor.drafts[-1], order, asked)
    return partial(_keep_as_it_is, editor, asked) if key and asked.kind is not PendingKind.ASK_SLOT else None


def _keep_as_it_is(editor: DraftEditor, asked: Pending) -> Outcome:
    editor.note("slot_kept", _("Nothing was changed, and nothing was sent."))
    goes_on = asked.kind is PendingKind.CHANGE_SLOT and editor.drafts
    return messages.next_step(editor, editor.drafts[-1] if goes_on else None)


def _choice_in(asked: Pending, text: str) -> str:
    """To "change it to B?", "change it to C" is no yes."""
    if pattern("keeping").fullmatch(text.strip(EDGES)):
        return "keep"
    if asked.kind is PendingKind.CHANGE_SLOT and pattern("changing").fullmatch(text.strip(EDGES)):
        return "change"
    other = pattern("other_value").search(text.strip(EDGES))
    if other and other[other.lastindex or 0].casefold() not in asked.question.casefold():
        return ""
    after_yes_or_no = re.split("[,，]", text, maxsplit=1)
    if any(words.says_only("replies", after_yes_or_no[0], each) for each in ("confirm", "cancel")):
        choice = chosen_in(asked, after_yes_or_no[-1])
    else:
        choice = chosen_in(asked, text)
    return choice.key if choice else "keep" if words.says_only("replies", text, "cancel") else ""


def _follow_order(editor: DraftEditor, draft: Draft, order: str, asked: Pending | None) -> Outcome:
    if order == "cancel":
        editor.cancel(draft)
        return messages.told(editor)
    editor.require_visible(draft)
    if order == "commit" and (seen := messages.shown_payload(asked, draft)) is not None:
        stopped = operations.commit(editor, draft, seen)
        return messages.refused(editor, draft, stopped.message) if stopped else messages.told(editor)
    if order == "approve" and draft.slots:
        draft = replace(draft, slots={name: replace(slot, locked=True) for name, slot in draft.slots.items()})
        editor.note("slots_confirmed", _("Confirmed and locked every value."))
    draft = editor.settle(draft, recheck=order == "check")
    is_early = order == "commit" and draft.stage != Stage.READY_TO_COMMIT
    return messages.next_step(editor, draft, [_("It is not ready, so nothing was sent.")] if is_early else [])


def _go_on(outcome: Outcome, editor: DraftEditor, rest: str) -> Outcome:
    """Answers what else the message asks, unless something about the action must be settled first."""
    if not rest or words.is_empty(rest):
        return outcome
    if outcome.status == Turn.Status.NOTED:
        answered = _answer(editor.workspace, rest)
        if answered.state:
            effects, usage = (*outcome.effects, *answered.effects), outcome.usage + answered.usage
            return replace(answered.after(*editor.notes).noting(*outcome.notices), effects=effects, usage=usage)
    return outcome.noting(_ask_again(rest))


def _answer(workspace: Workspace, text: str) -> Outcome:
    command = find_command(workspace, text)
    return run_command(workspace, command) if command else answer_question(workspace, text)


def _ask_again(text: str) -> Notice:
    return Notice("not_answered", _("Ask this again by itself: %(words)s") % {"words": text.strip()})
