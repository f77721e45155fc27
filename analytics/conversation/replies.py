"""Reads the analyst's reply to a pending question, clicked or typed, and resumes their own."""

import re
from dataclasses import replace

from django.utils.translation import gettext as _

from analytics import sql
from analytics.conversation import locks
from analytics.conversation import vocabulary as words
from analytics.conversation.definitions import with_definition
from analytics.conversation.edits import Change
from analytics.conversation.intents import read_command
from analytics.conversation.lock_conflicts import chosen_loosely
from analytics.conversation.model_dialogue import Dialogue
from analytics.conversation.outcome import Outcome, noted
from analytics.conversation.questions import model_of, resume
from analytics.conversation.scopes import lock_and_go_on
from analytics.conversation.workspace import Workspace
from analytics.planners import builtin
from knowledge.dictionary import Rule, RuleKind
from sessions_store.memory import Choice, Pending, PendingKind
from sessions_store.messages import ContextAction

MAX_SHORT_REPLY_CHARACTERS = 80


def take_reply(workspace: Workspace, pending: Pending, text: str) -> Outcome | None:
    """None if the text is no reply: the analyst has moved on."""
    if choice := chosen_in(pending, text):
        return _follow(workspace, pending, choice)
    if pending.kind is PendingKind.LOCK_CONFLICT and (choice := chosen_loosely(workspace, pending, text)):
        return _follow(workspace, pending, choice)
    if words.says_only("replies", text, "cancel"):
        return noted(workspace, ContextAction("question_dropped", _("Nothing was changed.")))
    if pending.kind is PendingKind.MODEL_QUESTION:
        return _pass_to_model(workspace, pending, text)
    if pending.term and (rule := builtin.read_definition(text, workspace.context, pending.question)):
        return _then_resume(with_definition(workspace, rule), pending)
    return None


def chosen_in(pending: Pending, text: str) -> Choice | None:
    said = text.strip().strip(".。!！").casefold()
    position = re.fullmatch(r"(?:the |option |第)?\(?(\w+?)\)?(?: one|[个种项])?", said)
    for at, choice in enumerate(pending.choices, 1):
        if (
            said
            in (choice.label.strip(".。").casefold(), choice.key.casefold(), choice.label.rpartition(".")[2].casefold())
            and said
        ):
            return choice
        if position and (position[1] == str(at) or words.options("positions").get(position[1]) == at):
            return choice
        if choice.rule is None and words.says_only("replies", text, choice.key):
            return choice
    named = [each for each in pending.choices if each.rule and said in map(str.casefold, each.rule.synonyms[1:])]
    return named[0] if len(named) == 1 else None


def _follow(workspace: Workspace, pending: Pending, choice: Choice) -> Outcome:
    if choice.rule:
        return _then_resume(with_definition(workspace, choice.rule), pending)
    match pending.kind:
        case PendingKind.LOCK_CONFLICT:
            return _settle_conflict(workspace, pending, choice.key)
        case PendingKind.CONFIRM_LOCK if choice.key == "confirm":
            return lock_and_go_on(workspace, pending.conditions, pending.question)
        case PendingKind.CONFIRM_LOCK:
            return noted(workspace, ContextAction("question_dropped", _("Nothing was changed.")))
        case PendingKind.CHOOSE_PATH:
            routed = pending.conditions[pending.choices.index(choice)]
            held = (
                replace(lock, condition=routed) if lock.id in pending.lock_ids else lock
                for lock in workspace.memory.locks
            )
            action = ContextAction("reading_chosen", _("The lock follows %(path)s.") % {"path": choice.label})
            return _then_resume((workspace.remembering(locks=tuple(held)), (action,)), pending)
        case PendingKind.CHOOSE_COLUMN:
            chosen = workspace.remembering(
                recomputed={**workspace.memory.recomputed, pending.term: choice.key == "computed"}
            )
            return _then_resume(
                (chosen, (ContextAction("reading_chosen", f"{pending.term}: {choice.label}."),)), pending
            )
    return resume(workspace, pending)


def _settle_conflict(workspace: Workspace, pending: Pending, key: str) -> Outcome:
    held = [lock for lock in workspace.memory.locks if lock.id in pending.lock_ids]
    names = {"lock": "; ".join(map(str, held))}
    if key == "keep":
        action = ContextAction("lock_kept", _("Kept the lock: %(lock)s.") % names)
        return _then_resume((replace(workspace, upheld=pending.lock_ids), (action,)), pending)
    wanted = [sql.check_condition(condition, workspace.scope) for condition in pending.conditions]
    if key == "once":
        action = ContextAction("lock_set_aside", _("Set aside for this question only: %(lock)s.") % names)
        # A held query has the wanted conditions in it; a question that followed a new scope does not.
        instead = () if pending.sql else tuple(wanted)
        return _then_resume((replace(workspace, set_aside=pending.lock_ids, instead=instead), (action,)), pending)
    workspace, lifted = locks.without_locks(workspace, held)
    workspace, added = locks.with_locks(workspace, wanted)
    return _then_resume((workspace, lifted + added), pending)


def _then_resume(change: Change, pending: Pending) -> Outcome:
    workspace, actions = change
    if pending.question or pending.sql:
        return resume(workspace, pending).after(*actions)
    return noted(workspace, *actions)


def _pass_to_model(workspace: Workspace, pending: Pending, text: str) -> Outcome | None:
    endpoint = model_of(workspace)
    is_short_reply = len(text) <= MAX_SHORT_REPLY_CHARACTERS and text.rstrip()[-1] not in "?？"
    if endpoint is None or not is_short_reply or words.has("fresh", text) or read_command(text):
        return None
    # Kept as a note, so that the model need not ask the same again.
    note = Rule("clarified", RuleKind.NOTE, f'On "{pending.question}" the analyst explained: {text}')
    earlier = [rule for rule in workspace.memory.definitions if rule.kind is RuleKind.NOTE][:-2]
    definitions = (*(rule for rule in workspace.memory.definitions if rule not in earlier), note)
    return Dialogue(workspace.remembering(definitions=definitions), f"{pending.question}\n{text}", endpoint).answer()
