"""Locks: setting and lifting them, and asking what to do when a query or a new lock reaches outside one."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import replace

from django.http import Http404
from django.utils.translation import gettext as _

from analytics import sql
from analytics.conversation import notices
from analytics.conversation import vocabulary as words
from analytics.conversation.drift import joined_by_column, parts_of
from analytics.conversation.edits import editing, without_filters
from analytics.conversation.names import results_meant
from analytics.conversation.outcome import Change, Outcome, ask_back, clarify
from analytics.conversation.workspace import Workspace
from analytics.engines import EngineError
from analytics.plan import title_of
from analytics.sql.interface import AmbiguousLock, CheckedQuery
from analytics.sql.restrictions import locks_of
from analytics.sql.syntax import quoted
from knowledge.dictionary import Condition
from portal.catalog.models import DataSource
from portal.errors import Conflict, PortalError
from portal.tenancy.models import Membership
from sessions_store.memory import Choice, Lock, Pending, PendingKind
from sessions_store.messages import ContextAction
from sessions_store.models import Session
from sessions_store.results import ResultInfo

MAX_LOCKS = 50


def add_lock(member: Membership, session: Session, condition: Condition) -> Lock:
    with editing(member, session) as edit:
        condition = sql.check_condition(condition, edit.workspace.scope)
        _require_runnable(edit.workspace, condition)
        if clashes := locks_against(edit.workspace, [condition]):
            message = _("This asks for rows that the lock %(lock)s leaves out. Lift that lock first.")
            raise Conflict("lock_conflict", message % {"lock": clashes[0]})
        edit.apply(*with_locks(edit.workspace, [condition]))
    return next(lock for lock in edit.workspace.memory.locks if lock.condition == condition)


def _require_runnable(workspace: Workspace, condition: Condition) -> None:
    """Only an engine finds that a number is compared with a word. Locked, that would fail every later question."""
    if workspace.session.source.mode == DataSource.Mode.LIVE:
        return  # Locking must not wait for another server.
    try:
        workspace.run(check_rows(workspace, condition))
    except EngineError as error:
        if error.repairable:
            raise sql.Refusal("bad_condition", error.message) from None


def check_rows(workspace: Workspace, condition: Condition, *locks: Condition) -> CheckedQuery:
    """A query for the condition's rows, under just these locks."""
    table = quoted(condition.table, workspace.dictionary.dialect)
    return sql.check(f"SELECT 1 FROM {table} WHERE {condition.sql} LIMIT 1", replace(workspace.scope, locks=locks))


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
    locks = [
        Lock(secrets.token_hex(4), condition, reading, "" if reading else workspace.in_words([condition]))
        for condition in conditions
    ]
    new = [lock for lock in locks if all(lock.condition != old.condition for old in held)]
    if len(held) + len(new) > MAX_LOCKS:
        raise PortalError("too_many_locks", _("A session holds at most %(count)s locks.") % {"count": MAX_LOCKS})
    actions = tuple(ContextAction("lock_added", _("Locked: %(lock)s.") % {"lock": lock}) for lock in locks)
    workspace, removed = _superseding_filters(workspace.remembering(locks=(*held, *new), unresolved_scope=""), locks)
    return workspace, actions + removed


def _superseding_filters(workspace: Workspace, locks: Sequence[Lock]) -> Change:
    """A carried filter that repeats a new lock ends with it. One that reaches outside it gives way."""
    dialect = workspace.dictionary.dialect
    locked = parts_of((lock.condition for lock in locks), dialect)
    carried = joined_by_column(workspace.memory.carried, dialect)
    workspace, _untold = without_filters(workspace, [each for each in carried if parts_of([each], dialect) <= locked])
    return without_filters(workspace, reaching_outside(workspace, workspace.memory.carried, locks))


def without_locks(workspace: Workspace, lifted: Sequence[Lock]) -> Change:
    actions = tuple(ContextAction("lock_lifted", _("Lifted: %(lock)s.") % {"lock": lock}) for lock in lifted)
    return workspace.remembering(locks=tuple(lock for lock in workspace.memory.locks if lock not in lifted)), actions


def without_unresolved_scope(workspace: Workspace) -> Change:
    action = ContextAction("lock_lifted", _("Lifted: %(lock)s.") % {"lock": workspace.memory.unresolved_scope})
    return workspace.remembering(unresolved_scope=""), (action,)


def locks_against(workspace: Workspace, conditions: Sequence[Condition]) -> list[Lock]:
    """The locks that leave out some or all of what these conditions ask for."""
    return [lock for lock in workspace.memory.locks if reaching_outside(workspace, conditions, [lock])]


def reaching_outside(workspace: Workspace, conditions: Iterable[Condition], locks: Sequence[Lock]) -> list[Condition]:
    asked = joined_by_column(conditions, workspace.dictionary.dialect) if locks else []
    return [condition for condition in asked if any(_cuts(workspace, lock, condition) for lock in locks)]


def _cuts(workspace: Workspace, lock: Lock, condition: Condition) -> bool:
    try:
        return bool(check_rows(workspace, condition, lock.condition).contradicted_locks)
    except sql.Refusal:  # A lock that is broken or has two paths is settled when a question meets it.
        return False


def overruled_filters(workspace: Workspace, query: CheckedQuery) -> list[Condition]:
    """What a query asked for against a lock that stays: the lock was either kept, or set aside just once."""
    held, cutting = workspace.memory.locks, query.contradicted_locks
    locks = [lock for lock in held if lock.id in workspace.set_aside or lock.condition in cutting]
    return [*reaching_outside(workspace, query.filters, locks), *(lock.condition for lock in locks)]


def ask_about_query(workspace: Workspace, question: str, query: CheckedQuery, reading: str) -> Outcome | None:
    locks = [
        lock
        for lock in workspace.memory.locks
        if lock.condition in query.contradicted_locks and lock.id not in workspace.upheld
    ]
    if not locks:
        return None
    wanted = reaching_outside(workspace, query.filters, locks)
    return ask_about_conflict(workspace, locks, wanted, reading, question, query.sql)


def ask_about_results(workspace: Workspace, question: str, query: CheckedQuery) -> Outcome | None:
    """A result made under other locks is never passed off as what the session covers now."""
    result = next(iter(results_out_of_scope(workspace, question, query)), None)
    if result is None:
        return None
    message = _(
        "This would build on “%(result)s”, which was made under other locks and does not cover the same rows. "
        "Ask its question again first or, to use it as it is, point to it with “these”."
    )
    choices = (result.question,) if result.question and not result.citation else ()
    asked = clarify(workspace, message % {"result": title_of(result.name, workspace.plan_context)}, choices)
    return replace(asked, lineage=query.lineage)


def results_out_of_scope(workspace: Workspace, question: str, query: CheckedQuery) -> list[ResultInfo]:
    """The results that the query reads though their locks are not today's, unless the analyst pointed to them."""
    if not query.lineage.results or words.has("refers", question):
        return []
    results = workspace.results
    meant = set(results_meant(question, workspace.state, results).values())
    if query.views and (last := results.get(workspace.memory.focus or "")):
        meant.update(last.lineage.results)  # A follow-up goes on with the list that the last answer used.
    read = (results[name] for name in query.lineage.results if name not in meant)
    return [
        result
        for result in read
        if notices.ended_locks(workspace, result) or (not query.views and _escapes_a_lock(workspace, result))
    ]


def _escapes_a_lock(workspace: Workspace, result: ResultInfo) -> bool:
    """Whether it is older than a lock on its tables, other than a lock on the result itself."""
    newer = (lock for lock in workspace.locks if lock not in result.lineage.locks)
    return any(
        result.name not in lock.results and not lock.reached.isdisjoint(result.lineage.tables)
        for lock in locks_of(replace(workspace.scope, locks=tuple(newer)), frozenset())
    )


def ask_about_conflict(
    workspace: Workspace, locks: Sequence[Lock], wanted: Sequence[Condition], reading: str, question: str, sql: str = ""
) -> Outcome:
    held = "; ".join(map(str, locks))
    asked = reading.rstrip(".。") or workspace.in_words(wanted, exactly=True) or _("rows outside it")
    conflict = _("This session is locked to %(held)s, which leaves out rows that this asks for: %(asked)s.") % {
        "held": held,
        "asked": asked,
    }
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


def ask_which_path(workspace: Workspace, fault: AmbiguousLock) -> Pending | None:
    """A lock on airports can reach flights by origin or by destination. None if the fault is no session lock's."""
    lock_ids = tuple(lock.id for lock in workspace.memory.locks if lock.condition == fault.lock)
    choices = tuple(Choice(str(at), ", ".join(each.via)) for at, each in enumerate(fault.choices, 1))
    pending = Pending(PendingKind.CHOOSE_PATH, fault.message, "", choices, lock_ids=lock_ids, conditions=fault.choices)
    return pending if lock_ids else None
