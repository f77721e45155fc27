"""Setting and lifting locks, whether from words, the padlock or the API."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import replace

from django.http import Http404
from django.utils.translation import gettext as _

from analytics import sql
from analytics.conversation.edits import Change, editing
from analytics.conversation.workspace import Workspace
from analytics.engines import EngineError
from analytics.sql.syntax import quoted
from knowledge.dictionary import Condition
from portal.catalog.models import DataSource
from portal.errors import Conflict, PortalError
from portal.tenancy.models import Membership
from sessions_store.memory import Lock
from sessions_store.messages import ContextAction
from sessions_store.models import Session

MAX_LOCKS = 50


def add_lock(member: Membership, session: Session, condition: Condition) -> Lock:
    with editing(member, session) as edit:
        condition = sql.check_condition(condition, edit.workspace.scope)
        _require_runnable(edit.workspace, condition)
        if clashes := contradicted_by(edit.workspace, [condition]):
            message = _("No row can meet both this and the lock %(lock)s. Lift that lock first.")
            raise Conflict("lock_conflict", message % {"lock": clashes[0]})
        edit.apply(*with_locks(edit.workspace, [condition]))
    return next(lock for lock in edit.workspace.memory.locks if lock.condition == condition)


def _require_runnable(workspace: Workspace, condition: Condition) -> None:
    """Only an engine finds that a number is compared with a word. Locked, that would fail every later question."""
    if workspace.session.source.mode == DataSource.Mode.LIVE:
        return  # Locking must not wait for another server.
    table = quoted(condition.table, workspace.dictionary.dialect)
    probe = sql.check(f"SELECT 1 FROM {table} WHERE {condition.sql} LIMIT 1", replace(workspace.scope, locks=()))
    try:
        workspace.run(probe)
    except EngineError as error:
        if error.repairable:
            raise sql.Refusal("bad_condition", error.message) from None


def lift_lock(member: Membership, session: Session, lock_id: str) -> None:
    with editing(member, session) as edit:
        lifted = [lock for lock in edit.workspace.memory.locks if lock.id == lock_id]
        if not lifted:
            raise Http404
        edit.apply(*without_locks(edit.workspace, lifted))


def with_locks(workspace: Workspace, conditions: Sequence[Condition], reading: str = "") -> Change:
    """The conditions must have passed `sql.check_condition`."""
    held = workspace.memory.locks
    reading = reading if len(conditions) == 1 else ""
    locks = [Lock(secrets.token_hex(4), condition, reading) for condition in conditions]
    new = [lock for lock in locks if all(lock.condition != old.condition for old in held)]
    if len(held) + len(new) > MAX_LOCKS:
        raise PortalError("too_many_locks", _("A session holds at most %(count)s locks.") % {"count": MAX_LOCKS})
    actions = tuple(ContextAction("lock_added", _("Locked: %(lock)s.") % {"lock": lock}) for lock in locks)
    return workspace.remembering(locks=(*held, *new), unresolved_scope=""), actions


def without_locks(workspace: Workspace, lifted: Sequence[Lock]) -> Change:
    actions = tuple(ContextAction("lock_lifted", _("Lifted: %(lock)s.") % {"lock": lock}) for lock in lifted)
    return workspace.remembering(locks=tuple(lock for lock in workspace.memory.locks if lock not in lifted)), actions


def contradicted_by(workspace: Workspace, conditions: Iterable[Condition]) -> list[Lock]:
    dialect, conditions = workspace.dictionary.dialect, list(conditions)
    locks = workspace.memory.locks
    return [lock for lock in locks if any(sql.conflicts(lock.condition, other, dialect) for other in conditions)]
