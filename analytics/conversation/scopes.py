"""Locks from words: "from now on only station A01", and a bare scope that opens a session."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from analytics import sql
from analytics.conversation import lock_conflicts, locks
from analytics.conversation import vocabulary as words
from analytics.conversation.drift import share_a_column
from analytics.conversation.intents import LiftScope, SetScope
from analytics.conversation.lifting import lift_scope
from analytics.conversation.model_dialogue import Dialogue
from analytics.conversation.outcome import Outcome, ask_back, clarify, noted
from analytics.conversation.questions import answer_question, model_of
from analytics.conversation.workspace import Workspace
from analytics.planners import builtin
from analytics.planners.builtin.values import Declined, Planned, ScopeReading
from knowledge.dictionary import Condition
from portal.errors import PortalError
from sessions_store.memory import Choice, Pending, PendingKind
from sessions_store.messages import ContextAction

PROPOSAL_REQUEST = "Write SELECT * FROM one table WHERE a condition that keeps just the rows meant by: {words}"


def set_scope(workspace: Workspace, command: SetScope) -> Outcome | None:
    """None if the words turn out to be an ordinary question or follow-up."""
    if not command.standing and workspace.state.results:
        return None
    if words.says_only("these_filters", command.scope) and workspace.memory.carried:
        return lock_and_go_on(workspace, workspace.memory.carried, command.question)
    scope = _read(workspace, command)
    if isinstance(scope, Declined):
        if command.standing and (lifted := _widen(workspace, command)):
            return lifted
        if not command.standing and _is_question(workspace, command.scope):
            return None
        return _ask_model(workspace, command) or _leave_pending(workspace, command, scope.message)
    if scope.needs_confirmation:
        return _ask_to_confirm(workspace, scope.conditions, scope.reading, command.question)
    return lock_and_go_on(workspace, scope.conditions, command.question, scope.reading, replaces=command.replaces)


def lock_and_go_on(
    workspace: Workspace, conditions: Sequence[Condition], question: str, reading: str = "", *, replaces: bool = False
) -> Outcome:
    conditions = [sql.check_condition(condition, workspace.scope) for condition in conditions]
    lifted: tuple[ContextAction, ...] = ()
    if replaces:
        dialect, held = workspace.dictionary.dialect, workspace.memory.locks
        old = [lock for lock in held if any(share_a_column(lock.condition, new, dialect) for new in conditions)]
        workspace, lifted = locks.without_locks(workspace, old)
    elif clashes := locks.contradicted_by(workspace, conditions):
        return lock_conflicts.ask(workspace, clashes, conditions, question)
    workspace, added = locks.with_locks(workspace, conditions, reading)
    return (
        answer_question(workspace, question).after(*lifted, *added) if question else noted(workspace, *lifted, *added)
    )


def _read(workspace: Workspace, command: SetScope) -> ScopeReading | Declined:
    """As typed first, since a padding word may be a name in this data, or the verb of a question."""
    text = command.scope
    scope = builtin.read_scope(text, workspace.context)
    if isinstance(scope, ScopeReading) or (not command.standing and words.has("asks", text)):
        return scope
    for plain_word in words.options("leaves_out"):
        text = words.replaced("leaves_out", text, plain_word)
    return builtin.read_scope(words.without("scope_padding", text), workspace.context)


def _widen(workspace: Workspace, command: SetScope) -> Outcome | None:
    """The words "from now on all stations" end a lock on the station."""
    found = next(words.find_all("widens", command.scope), None)
    return found and lift_scope(workspace, LiftScope(found["widened"], widens=True, question=command.question))


def _is_question(workspace: Workspace, text: str) -> bool:
    return words.has("asks", text) or isinstance(builtin.plan(text, workspace.context), Planned)


def _ask_to_confirm(workspace: Workspace, conditions: Sequence[Condition], reading: str, question: str) -> Outcome:
    message = _("Lock this session to %(reading)s?") % {"reading": reading}
    choices = (Choice("confirm", _("Yes, lock it")), Choice("cancel", _("No")))
    pending = Pending(PendingKind.CONFIRM_LOCK, message, question, choices, conditions=tuple(conditions))
    return ask_back(workspace, pending)


def _ask_model(workspace: Workspace, command: SetScope) -> Outcome | None:
    """A model may propose the lock. It is checked against the cards, and only the analyst can set it."""
    endpoint = model_of(workspace)
    if endpoint is None:
        return None
    unrelated = workspace.remembering(focus=None, carried=())
    dialogue = Dialogue(unrelated, PROPOSAL_REQUEST.format(words=command.scope), endpoint)
    try:
        proposed = sql.check(dialogue.ask().sql, workspace.scope).filters
        conditions = [sql.check_condition(condition, workspace.scope) for condition in proposed]
    except PortalError:
        conditions = []
    if not conditions:
        return dialogue.accounted(_leave_pending(workspace, command))
    reading = "; ".join(f"{condition.table}: {condition.sql}" for condition in conditions)
    waiting = workspace.remembering(unresolved_scope=command.scope)
    return dialogue.accounted(_ask_to_confirm(waiting, conditions, reading, command.question))


def _leave_pending(workspace: Workspace, command: SetScope, reason: str = "") -> Outcome:
    found = _("“%(words)s” was not understood, so nothing is locked yet.") % {"words": command.scope}
    message = " ".join(filter(None, [found, reason, _("Say it with a column and its values, or use the padlock.")]))
    outcome = clarify(workspace.remembering(unresolved_scope=command.scope), message)
    return replace(outcome, actions=(ContextAction("scope_pending", found),))
