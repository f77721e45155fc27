"""Asks "keep, change, or just this once?" when a query or a new scope contradicts a lock."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from analytics.conversation import vocabulary as words
from analytics.conversation.condition_names import as_a_word, column_names, value_names
from analytics.conversation.drift import share_a_column
from analytics.conversation.outcome import Outcome, ask_back
from analytics.conversation.workspace import Workspace
from analytics.sql.values import AmbiguousLock, CheckedQuery
from knowledge.dictionary import Condition
from sessions_store.memory import Choice, Lock, Pending, PendingKind
from sessions_store.messages import ContextAction


def ask_about_query(workspace: Workspace, question: str, query: CheckedQuery) -> Outcome | None:
    locks = [
        lock
        for lock in workspace.memory.locks
        if lock.condition in query.contradicted_locks and lock.id not in workspace.upheld
    ]
    if not locks:
        return None
    dialect = workspace.dictionary.dialect
    wanted = [each for each in query.filters if any(share_a_column(each, lock.condition, dialect) for lock in locks)]
    return ask(workspace, locks, wanted, question=question, sql=query.sql)


def ask(
    workspace: Workspace, locks: Sequence[Lock], wanted: Sequence[Condition], question: str = "", sql: str = ""
) -> Outcome:
    held = "; ".join(map(str, locks))
    asked = "; ".join(condition.sql for condition in wanted) or _("rows outside it")
    conflict = _("This session is locked to %(held)s, but this asks for %(asked)s.") % {"held": held, "asked": asked}
    choices = [Choice("keep", _("Keep the lock")), Choice("change", _("Change the lock"))]
    if question or sql:
        choices.append(Choice("once", _("Just this once")))
        options = _("Keep the lock, change it, or set it aside just this once?")
    else:
        options = _("Keep the lock, or change it?")
    pending = Pending(
        PendingKind.LOCK_CONFLICT,
        f"{conflict} {options}",
        question=question,
        choices=tuple(choices),
        sql=sql,
        lock_ids=tuple(lock.id for lock in locks),
        conditions=tuple(wanted),
    )
    return replace(ask_back(workspace, pending), actions=(ContextAction("lock_conflict", conflict),))


def chosen_loosely(workspace: Workspace, pending: Pending, text: str) -> Choice | None:
    """A reply may repeat the value that it settles on, as in "no, keep A01", but no other."""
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


def ask_which_path(workspace: Workspace, fault: AmbiguousLock) -> Pending | None:
    """A lock on airports can reach flights by origin or by destination. None if the fault is no session lock's."""
    lock_ids = tuple(lock.id for lock in workspace.memory.locks if lock.condition == fault.lock)
    choices = tuple(Choice(str(at), ", ".join(each.via)) for at, each in enumerate(fault.choices, 1))
    pending = Pending(PendingKind.CHOOSE_PATH, fault.message, "", choices, lock_ids=lock_ids, conditions=fault.choices)
    return pending if lock_ids else None
