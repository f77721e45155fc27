"""Reads the analyst's reply to a pending question, clicked or typed, and resumes their own."""

import re
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from analytics import sql
from analytics.conversation import locks
from analytics.conversation import vocabulary as words
from analytics.conversation.answers import Proposal, answer
from analytics.conversation.commands import lock_and_go_on
from analytics.conversation.edits import MAX_DEFINITIONS, with_definition
from analytics.conversation.names import column_names, value_names
from analytics.conversation.outcome import Change, Outcome, change_then, noted
from analytics.conversation.questions import answer_question, resume
from analytics.conversation.workspace import Workspace
from analytics.planners import builtin
from knowledge.dictionary import Rule
from knowledge.language.tokens import as_a_word
from sessions_store.memory import Choice, Pending, PendingKind
from sessions_store.messages import ContextAction

# Actions and findings read the replies to their own questions.
_READ_ELSEWHERE = (PendingKind.ASK_SLOT, PendingKind.CHANGE_SLOT, PendingKind.COMMIT_ACTION, PendingKind.CHOOSE_NAME)


@dataclass(frozen=True)
class Reply:
    """With none of its optional parts, it calls the question off."""

    pending: Pending
    choice: Choice | None = None
    definition: Rule | None = None


def read_reply(workspace: Workspace, text: str) -> Reply | None:
    """None if nothing is pending, or the analyst has moved on."""
    pending = workspace.memory.pending
    if pending is None or pending.kind in _READ_ELSEWHERE:
        return None
    if choice := chosen_in(pending, text) or _chosen_loosely(workspace, pending, text):
        return Reply(pending, choice, choice.rule)
    if words.says_only("replies", text, "cancel"):
        return Reply(pending)
    rule = builtin.read_definition(text, workspace.context, pending.question) if pending.term else None
    return Reply(pending, definition=rule) if rule else None


def follow_reply(workspace: Workspace, reply: Reply) -> Outcome:
    if reply.definition:
        return _then_resume(with_definition(workspace, reply.definition), reply.pending)
    if reply.choice:
        return _follow(workspace, reply.pending, reply.choice)
    return noted(workspace, ContextAction("question_dropped", _("Nothing was changed.")))


def chosen_in(pending: Pending, text: str) -> Choice | None:
    said = text.strip().strip(".。!！").casefold()
    position = re.fullmatch(r"(?:the |option |第)?\(?(\w+?)\)?(?: one|[个种项])?", said)
    for at, choice in enumerate(pending.choices, 1):
        spellings = (choice.label.strip(".。"), choice.key, choice.label.rpartition(".")[2])
        if said and said in map(str.casefold, spellings):
            return choice
        if position and (position[1] == str(at) or words.options("positions").get(position[1]) == at):
            return choice
        if (choice.rule is None or choice.key == "confirm") and words.says_only("replies", text, choice.key):
            return choice
    named = [each for each in pending.choices if each.rule and said in map(str.casefold, each.rule.synonyms[1:])]
    return named[0] if len(named) == 1 else None


def _chosen_loosely(workspace: Workspace, pending: Pending, text: str) -> Choice | None:
    """A reply may repeat the value that it settles on, as in "no, keep A01", but no other."""
    if pending.kind is not PendingKind.LOCK_CONFLICT:
        return None
    held = [lock.condition for lock in workspace.memory.locks if lock.id in pending.lock_ids]
    dictionary = workspace.dictionary
    for choice in pending.choices:
        if not words.has("replies", text, choice.key):
            continue
        rest = words.without("replies", text, choice.key)
        for condition in held if choice.key == "keep" else pending.conditions:
            for name in (*value_names(condition, dictionary), *column_names(condition, dictionary)):
                rest = as_a_word(name).sub(" ", rest)
        if words.is_empty(words.without("reply_padding", rest)):
            return choice
    return None


def _follow(workspace: Workspace, pending: Pending, choice: Choice) -> Outcome:
    match pending.kind:
        case PendingKind.LOCK_CONFLICT:
            return _settle_conflict(workspace, pending, choice.key)
        case PendingKind.CONFIRM_LOCK if choice.key == "confirm":
            ended = [lock for lock in workspace.memory.locks if lock.id in pending.lock_ids]
            lifting = locks.without_locks(workspace, ended)
            return change_then(lifting, lambda lifted: lock_and_go_on(lifted, pending.conditions, pending.question))
        case PendingKind.MODEL_QUESTION if choice.key != "confirm":
            return answer_question(workspace, choice.label)
        case PendingKind.CONFIRM_LOCK | PendingKind.DEFINE_TERM:
            return noted(workspace, ContextAction("question_dropped", _("Nothing was changed.")))
        case PendingKind.CHOOSE_READING:
            return _run_reading(workspace, pending, choice)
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


def _run_reading(workspace: Workspace, pending: Pending, choice: Choice) -> Outcome:
    """The question is read again, so that the choice runs under today's access. What it says of a word is kept."""
    planned = builtin.plan(pending.question, workspace.context)
    offers = planned.offers if isinstance(planned, builtin.Declined) else ()
    offer = next((each for each in offers if each.label == choice.label), None)
    if offer is None:
        return resume(workspace, pending)
    actions: tuple[ContextAction, ...] = ()
    for lesson in offer.lessons[: MAX_DEFINITIONS - len(workspace.memory.definitions)]:
        workspace, told = with_definition(workspace, lesson)
        actions += told
    return change_then(
        (workspace, actions), lambda taught: answer(taught, Proposal.of_plan(pending.question, offer.planned))
    )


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
        return change_then(change, lambda changed: resume(changed, pending))
    return noted(workspace, *actions)
