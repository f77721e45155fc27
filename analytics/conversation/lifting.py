"""Lifting locks in words: "lift the station restriction", 解除锁定."""

import re
from collections.abc import Callable, Iterator

from django.utils.translation import gettext as _

from analytics.conversation import vocabulary as words
from analytics.conversation.condition_names import as_a_word, column_names, table_names, value_names
from analytics.conversation.intents import LiftScope
from analytics.conversation.locks import without_locks
from analytics.conversation.outcome import Outcome, clarify, noted
from analytics.conversation.questions import answer_question, ask_again
from analytics.conversation.workspace import Workspace
from knowledge.dictionary import Condition, Dictionary
from sessions_store.memory import Lock
from sessions_store.messages import ContextAction

Names = Callable[[Condition, Dictionary], Iterator[str]]


def lift_scope(workspace: Workspace, command: LiftScope) -> Outcome | None:
    """None if the words are about a filter of the last question, which is a planner's business."""
    memory = workspace.memory
    if command.says_filter and not command.target and not command.everything and memory.carried:
        return None
    meant = _locks_meant(workspace, command)
    unresolved = memory.unresolved_scope
    may_be_meant = unresolved and not command.widens
    drops_unresolved = may_be_meant and (command.target.casefold() in unresolved.casefold() or not memory.locks)
    if not meant and not drops_unresolved:
        return _ask_which(workspace) if command.says_lock else None
    if len(meant) + bool(drops_unresolved) > 1 and not command.target and not command.everything:
        return _ask_which(workspace)
    workspace, actions = without_locks(workspace, meant)
    if drops_unresolved:
        workspace = workspace.remembering(unresolved_scope="")
        actions += (ContextAction("lock_lifted", _("Lifted: %(lock)s.") % {"lock": unresolved}),)
    if not command.question:
        return noted(workspace, *actions)
    if words.says_only("again", command.question):
        return ask_again(workspace).after(*actions)
    return answer_question(workspace, command.question).after(*actions)


def _locks_meant(workspace: Workspace, command: LiftScope) -> list[Lock]:
    locks, target = workspace.memory.locks, command.target

    def named_by(names_of: Names, matching: Callable[[re.Pattern[str], str], object]) -> list[Lock]:
        return [
            lock
            for lock in locks
            if any(matching(as_a_word(name), target) for name in names_of(lock.condition, workspace.dictionary))
        ]

    if command.widens:
        return named_by(column_names, re.Pattern.fullmatch)
    if not target:
        return list(locks)
    quoted = [lock for lock in locks if any(as_a_word(name).search(target) for name in (lock.id, str(lock)))]
    # A value picks out one lock more surely than its column does, and a column more surely than its table.
    by_names = (named_by(names_of, re.Pattern.search) for names_of in (value_names, column_names, table_names))
    return quoted or next(filter(None, by_names), [])


def _ask_which(workspace: Workspace) -> Outcome:
    memory = workspace.memory
    held = [*map(str, memory.locks), *filter(None, [memory.unresolved_scope])]
    if not held:
        return clarify(workspace, _("This session has no locks."))
    choices = [_("Unlock %(lock)s") % {"lock": lock} for lock in held]
    return clarify(workspace, _("Which lock should be lifted?"), (*choices, _("Unlock everything")))
