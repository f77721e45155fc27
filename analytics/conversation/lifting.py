"""Lifting locks in words: "lift the station restriction", 解除锁定."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from analytics import sql
from analytics.conversation import vocabulary as words
from analytics.conversation.drift import literals
from analytics.conversation.intents import LiftScope
from analytics.conversation.locks import without_locks
from analytics.conversation.outcome import Outcome, clarify, noted
from analytics.conversation.questions import answer_question, ask_again
from analytics.conversation.workspace import Workspace
from knowledge.dictionary import Dictionary
from sessions_store.memory import Lock
from sessions_store.messages import ContextAction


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
    locks, target = workspace.memory.locks, command.target.casefold()
    if command.widens:
        return [lock for lock in locks if _is_just_a_column_of(lock, target, workspace.dictionary)]
    if not target:
        return list(locks)
    # A value picks out one lock more surely than its column does, and a column more surely than its table.
    for names_of in (_values, _columns, _tables):
        meant = [
            lock for lock in locks if any(_mentions(target, name) for name in names_of(lock, workspace.dictionary))
        ]
        if meant:
            return meant
    return []


def _is_just_a_column_of(lock: Lock, target: str, dictionary: Dictionary) -> bool:
    return any(target.removesuffix("s") == name.casefold().removesuffix("s") for name in _columns(lock, dictionary))


def _values(lock: Lock, dictionary: Dictionary) -> Iterator[str]:
    yield from (lock.id, lock.reading)
    table = dictionary.table(lock.condition.table)
    for value in literals(lock.condition, dictionary.dialect):
        yield value
        yield from (label for column in (table.columns if table else ()) for label in column.labels.get(value, ()))
    for rule in dictionary.rules:
        if rule.sql and rule.sql in lock.condition.sql:
            yield from (rule.name, *rule.synonyms)


def _columns(lock: Lock, dictionary: Dictionary) -> Iterator[str]:
    table = dictionary.table(lock.condition.table)
    for name in sql.condition_columns(lock.condition, dictionary.dialect):
        card = table and table.column(name)
        yield from (name, *name.split("_"), *(card.synonyms if card else ()))


def _tables(lock: Lock, dictionary: Dictionary) -> Iterator[str]:
    table = dictionary.table(lock.condition.table)
    yield from (lock.condition.table, *(table.synonyms if table else ()))


def _mentions(target: str, name: str) -> bool:
    return bool(name and re.search(rf"(?<![a-z0-9]){re.escape(name.casefold())}s?(?![a-z0-9])", target))


def _ask_which(workspace: Workspace) -> Outcome:
    memory = workspace.memory
    held = [*map(str, memory.locks), *filter(None, [memory.unresolved_scope])]
    if not held:
        return clarify(workspace, _("This session has no locks."))
    choices = [_("Unlock %(lock)s") % {"lock": lock} for lock in held]
    return clarify(workspace, _("Which lock should be lifted?"), (*choices, _("Unlock everything")))
