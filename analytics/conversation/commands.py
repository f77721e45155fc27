"""Carries out what the analyst commands in words: locks, names, charts, definitions, undo and a change of topic.

No command runs a query of its own, but a question may follow it in the same message.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from analytics import sql
from analytics.conversation import edits, locks
from analytics.conversation import vocabulary as words
from analytics.conversation.drift import joined_by_column, share_a_column
from analytics.conversation.explaining import explain
from analytics.conversation.intents import (
    ChangeChart,
    Intent,
    LiftScope,
    NameResult,
    SetScope,
    StartOver,
    Undo,
    bare_scope_in,
    change_of_topic,
    read_command,
)
from analytics.conversation.model_dialogue import Dialogue
from analytics.conversation.names import column_names, results_named_in, table_names, value_names
from analytics.conversation.outcome import Change, Outcome, ask_back, change_then, clarify, noted
from analytics.conversation.questions import answer_question, ask_again, model_of
from analytics.conversation.workspace import Workspace
from analytics.planners import builtin
from analytics.planners.builtin.values import Declined, ScopeReading
from knowledge.dictionary import Condition, Dictionary, Rule
from knowledge.language.tokens import as_a_word
from sessions_store.memory import Choice, Lock, Pending, PendingKind
from sessions_store.messages import ContextAction, Notice, UserQuery
from sessions_store.models import Turn
from sessions_store.timeline import last_step, undo_message

PROPOSAL_REQUEST = "Write SELECT * FROM one table WHERE a condition that keeps just the rows meant by: {words}"

Names = Callable[[Condition, Dictionary], Iterator[str]]


@dataclass(frozen=True)
class Define:
    rule: Rule


@dataclass(frozen=True)
class Explain:
    explanation: Outcome


Command = Intent | Define | Explain


def find_command(workspace: Workspace, text: str) -> Command | None:
    """None if the text is no command in this session, though its words may sound like one."""
    if explanation := explain(workspace, text):
        return Explain(explanation)
    command = read_command(text)
    if isinstance(command, LiftScope):  # "Unlock depot is N01" defines nothing.
        return command if _is_about_locks(workspace, command) else None
    if rule := builtin.read_definition(words.without("standing", text).lstrip(",， "), workspace.context):
        return Define(rule)
    if isinstance(command, SetScope) and not command.standing and not _opens_with_a_scope(workspace, command):
        return None
    return command


def run_command(workspace: Workspace, command: Command) -> Outcome:
    focus = workspace.memory.focus
    match command:
        case Explain(explanation):
            return explanation
        case Undo():
            return _undo(workspace, command)
        case SetScope():
            return _set_scope(workspace, command)
        case LiftScope():
            return _lift_scope(workspace, command)
        case ChangeChart() | NameResult() if focus is None:
            return clarify(workspace, _("There is no result yet. Ask a question first."))
        case ChangeChart(kind):
            workspace, actions = edits.with_chart(workspace, str(focus), kind)
        case NameResult(name):
            workspace, actions = edits.with_label(workspace, str(focus), name)
        case Define(rule):
            workspace, actions = edits.with_definition(workspace, rule)
        case StartOver():
            workspace, actions = edits.with_new_topic(workspace)
    return noted(workspace, *actions)


def hold_scope_said(workspace: Workspace, query: UserQuery, outcome: Outcome) -> Outcome:
    """What a question says about scope takes effect with its answer. With none, it holds, or is said not to."""
    workspace = replace(workspace, state=outcome.state or workspace.state)
    if query.is_sql or query.plan or outcome.result or workspace.memory.focus is None:
        return outcome
    if change_of_topic(query.text) is not None:
        return _told_with(edits.with_new_topic(workspace), outcome)
    was_command = outcome.status == Turn.Status.NOTED or any(each.kind != "repair" for each in outcome.actions)
    pending = workspace.memory.pending
    if was_command or (pending and pending.kind is not PendingKind.CHOOSE_READING):
        return outcome  # A question that is held back keeps its words.
    command = read_command(query.text)
    if isinstance(command, LiftScope) and command.says_filter:
        meant = _meant(workspace, command, workspace.memory.carried)
        return _told_with(edits.without_filters(workspace, meant), outcome)
    if scope := bare_scope_in(query.text):
        message = _("“%(words)s” was not applied, so later questions are not limited by it.") % {"words": scope}
        notice = Notice("scope_not_applied", message)
        return outcome if notice in outcome.notices else outcome.noting(notice)
    return outcome


def _told_with(change: Change, outcome: Outcome) -> Outcome:
    workspace, actions = change
    return replace(outcome, state=workspace.state).after(*actions) if actions else outcome


def _undo(workspace: Workspace, command: Undo) -> Outcome:
    if command.several:
        message = _("Undo goes back one step at a time. To go further at once, restore a step of the timeline.")
        return Outcome(Turn.Status.CLARIFY, message, choices=(_("Undo"),))
    if len(workspace.state.steps) == 1:
        return Outcome(Turn.Status.NOTED, _("There is nothing to undo."))
    step = last_step(workspace.session, workspace.state)
    return Outcome(Turn.Status.NOTED, undo_message(step), undoes=step)


def _then_ask(change: Change, question: str) -> Outcome:
    workspace, actions = change
    if not question:
        return noted(workspace, *actions)
    if words.says_only("again", question):
        return change_then(change, ask_again)
    return change_then(change, lambda changed: answer_question(changed, question))


# Setting locks: "from now on only station A01".


def _opens_with_a_scope(workspace: Workspace, command: SetScope) -> bool:
    """A bare "only …" is a lock before the first answer, unless it asks for something."""
    if workspace.state.results:
        return False
    scope = _read_scope(workspace, command)
    return isinstance(scope, ScopeReading) or (bool(scope.unplaced) and not words.has("asks", command.scope))


def _set_scope(workspace: Workspace, command: SetScope) -> Outcome:
    if words.says_only("these_filters", command.scope) and workspace.memory.carried:
        carried = joined_by_column(workspace.memory.carried, workspace.dictionary.dialect)
        return lock_and_go_on(workspace, carried, command.question)
    scope = _read_scope(workspace, command)
    if isinstance(scope, Declined):
        return (
            _widen(workspace, command)
            or _ask_model(workspace, command)
            or _leave_pending(workspace, command, scope.message)
        )
    if scope.needs_confirmation:
        return _ask_to_confirm(workspace, scope.conditions, scope.reading, command.question)
    return lock_and_go_on(workspace, scope.conditions, command.question, scope.reading, replaces=command.replaces)


def lock_and_go_on(
    workspace: Workspace, conditions: Sequence[Condition], question: str, reading: str = "", *, replaces: bool = False
) -> Outcome:
    conditions = [sql.check_condition(condition, workspace.scope) for condition in conditions]
    for condition in conditions:
        locks.check_rows(workspace, condition)  # It may name a result that is withheld.
    lifted: tuple[ContextAction, ...] = ()
    if replaces:
        dialect, held = workspace.dictionary.dialect, workspace.memory.locks
        old = [lock for lock in held if any(share_a_column(lock.condition, new, dialect) for new in conditions)]
        workspace, lifted = locks.without_locks(workspace, old)
    elif clashes := locks.locks_against(workspace, conditions):
        return locks.ask_about_conflict(workspace, clashes, conditions, reading, question)
    workspace, added = locks.with_locks(workspace, conditions, reading)
    return _then_ask((workspace, lifted + added), question)


def _read_scope(workspace: Workspace, command: SetScope) -> ScopeReading | Declined:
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
    lift = LiftScope(found["widened"], widens=True, question=command.question) if found else None
    return _lift_scope(workspace, lift) if lift and _is_about_locks(workspace, lift) else None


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
    conditions = dialogue.proposed_conditions()
    if not conditions:
        return dialogue.accounted(_leave_pending(workspace, command))
    reading = workspace.in_words(conditions, exactly=True)
    waiting = workspace.remembering(unresolved_scope=command.scope)
    return dialogue.accounted(_ask_to_confirm(waiting, conditions, reading, command.question))


def _leave_pending(workspace: Workspace, command: SetScope, reason: str = "") -> Outcome:
    found = _("“%(words)s” was not understood, so nothing is locked yet.") % {"words": command.scope}
    message = " ".join(filter(None, [found, reason, _("Say it with a column and its values, or use the padlock.")]))
    outcome = clarify(workspace.remembering(unresolved_scope=command.scope), message)
    return replace(outcome, actions=(ContextAction("scope_pending", found),))


# Lifting locks: "lift the station restriction".


def _is_about_locks(workspace: Workspace, command: LiftScope) -> bool:
    """Words about a filter that follow-ups carry are a planner's business, and leave the locks alone."""
    if command.says_filter and not command.everything and _meant(workspace, command, workspace.memory.carried):
        return False
    return command.says_lock or bool(_locks_meant(workspace, command)) or _means_unresolved(workspace, command)


def _lift_scope(workspace: Workspace, command: LiftScope) -> Outcome:
    meant, drops_unresolved = _locks_meant(workspace, command), _means_unresolved(workspace, command)
    count = len(meant) + drops_unresolved
    if not count or (count > 1 and not command.target and not command.everything):
        return _ask_which(workspace)
    workspace, actions = locks.without_locks(workspace, meant)
    if drops_unresolved:
        workspace, lifted = locks.without_unresolved_scope(workspace)
        actions += lifted
    if command.widens or command.says_filter:  # "All stations again" and "remove all filters" leave none.
        workspace, removed = edits.without_filters(workspace, _meant(workspace, command, workspace.memory.carried))
        actions += removed
    return _then_ask((workspace, actions), command.question)


def _means_unresolved(workspace: Workspace, command: LiftScope) -> bool:
    unresolved = workspace.memory.unresolved_scope
    if not unresolved or command.widens:
        return False
    return command.target.casefold() in unresolved.casefold() or not workspace.memory.locks


def _locks_meant(workspace: Workspace, command: LiftScope) -> list[Lock]:
    held = workspace.memory.locks
    quoted = [lock for lock in held if any(as_a_word(name).search(command.target) for name in (lock.id, str(lock)))]
    if quoted and not command.widens:
        return quoted
    meant = _meant(workspace, command, [lock.condition for lock in held])
    return [lock for lock in held if lock.condition in meant]


def _meant(workspace: Workspace, command: LiftScope, conditions: Sequence[Condition]) -> list[Condition]:
    def named_by(names_of: Names, matching: Callable[[re.Pattern[str], str], object]) -> list[Condition]:
        return [
            condition
            for condition in conditions
            if any(matching(as_a_word(name), command.target) for name in names_of(condition, workspace.dictionary))
        ]

    if command.widens:
        return named_by(column_names, re.Pattern.fullmatch)
    if not command.target:
        return list(conditions)
    if results := results_named_in(command.target, workspace.memory.labels).values():
        return [each for each in conditions if any(as_a_word(name).search(each.sql) for name in results)]
    # A value picks out one condition more surely than its column does, and a column more surely than its table.
    by_names = (named_by(names_of, re.Pattern.search) for names_of in (value_names, column_names, table_names))
    return next(filter(None, by_names), [])


def _ask_which(workspace: Workspace) -> Outcome:
    memory = workspace.memory
    held = [*map(str, memory.locks), *filter(None, [memory.unresolved_scope])]
    if not held:
        return clarify(workspace, _("This session has no locks."))
    choices = [_("Unlock %(lock)s") % {"lock": lock} for lock in held]
    return clarify(workspace, _("Which lock should be lifted?"), (*choices, _("Unlock everything")))
