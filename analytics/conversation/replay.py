"""Continues a session on the newest data and rules: its steps and locks are run again in a new one."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta

from django.utils.translation import gettext as _

from analytics import analysis, sql
from analytics.conversation import history, notices
from analytics.conversation.analyses import analyse
from analytics.conversation.answers import SENT, Proposal, answer
from analytics.conversation.commit import commit
from analytics.conversation.copies import copied_answer
from analytics.conversation.edits import editing
from analytics.conversation.outcome import Outcome
from analytics.conversation.sessions import change_session, start_session
from analytics.conversation.visibility import visible_state
from analytics.conversation.workspace import Workspace, open_workspace
from analytics.engines.rows import json_rows
from analytics.plan import PlanContext, PlanError, plan_of
from analytics.plan.algebra import Plan
from analytics.planners.model.challenges import definition_differs
from knowledge.conflicts import DEFINING_KINDS
from portal.tenancy.models import Membership
from sessions_store.checkpoints import checkpoint_at
from sessions_store.ipc import open_ipc
from sessions_store.lease import hold
from sessions_store.messages import ContextAction, Notice, UserQuery
from sessions_store.models import Session, Turn
from sessions_store.results import ResultInfo


@dataclass(frozen=True)
class StepChange:
    question: str
    rows_before: int
    rows_after: int | None  # None if the step no longer runs.
    message: str


@dataclass(frozen=True)
class Replay:
    session: Session
    changes: tuple[StepChange, ...]


def continue_on_new_data(member: Membership, session: Session, as_of: datetime | None = None) -> Replay:
    """No model is asked. Without `as_of`, a session that was given one keeps it."""
    old = open_workspace(member, session)
    as_of = as_of or (session.as_of if session.as_of_given else None)
    new = start_session(member, session.source, session.planner, session.budget, as_of)
    change_session(member, new, title=session.title)
    answered = [(turn, name) for turn in history.branch(old) for name in turn.record.results]
    changes = tuple(_replay_step(old, new, turn, old.results[name]) for turn, name in answered)
    with editing(member, new) as edit:
        memory, replayed = old.memory, edit.workspace.results
        carried_over = edit.workspace.remembering(
            locks=memory.locks,
            unresolved_scope=memory.unresolved_scope,
            definitions=memory.definitions,
            bounds=memory.bounds,
            labels={label: name for label, name in memory.labels.items() if name in replayed},
            charts={name: kind for name, kind in memory.charts.items() if name in replayed},
        )
        edit.apply(carried_over, (ContextAction("replayed", _("Continued from an earlier session.")),))
    return Replay(new, changes)


def data_end(workspace: Workspace) -> datetime | None:
    """The as-of time at which "the last 7 days" are the data's last seven."""
    day = notices.data_end(workspace.dictionary, (table.name for table in workspace.dictionary.tables))
    return datetime.combine(day + timedelta(days=1), time(), workspace.session.local_as_of.tzinfo) if day else None


def _replay_step(old: Workspace, new: Session, turn: Turn, before: ResultInfo) -> StepChange:
    state = checkpoint_at(old.session, turn.version).state
    then = visible_state(old.session, state, old.policy).memory
    asked_in = checkpoint_at(old.session, state.steps[-2]).state.memory
    with hold(new) as lease:
        new.result_count = before.number - 1  # Each result keeps its name, so later steps' SQL still finds it.
        workspace = open_workspace(old.member, new, lease)
        replayed = workspace.results
        workspace = workspace.remembering(
            focus=asked_in.focus if asked_in.focus in replayed else None,
            dropped=asked_in.dropped,
            labels={label: name for label, name in asked_in.labels.items() if name in replayed},
        )
        workspace = replace(
            workspace.remembering(locks=then.locks, definitions=then.definitions, recomputed=then.recomputed),
            set_aside=tuple(lock.id for lock in then.locks if lock.condition not in before.lineage.locks),
            upheld=tuple(lock.id for lock in then.locks),
        )
        copied = before.citation and copied_answer(workspace, before, old.results.ipc(before.name))
        outcome = copied or _run_again(workspace, before, turn.planner, old.remembering(definitions=then.definitions))
        message = _compare(old, before, outcome)
        query = UserQuery(before.question or before.sql, is_sql=not before.question)
        if before.is_sent:
            query = replace(query, plan=None if before.analysis else before.plan, analysis=before.analysis)
        commit(lease, workspace, query, outcome.noting(Notice("replayed", message)), "")
    return StepChange(query.text, before.row_count, outcome.result.row_count if outcome.result else None, message)


def _run_again(workspace: Workspace, before: ResultInfo, planner: str, old: Workspace) -> Outcome:
    """A plan is compiled again, for the new day and under the new rules. Other SQL runs as it was written."""
    if before.analysis:
        question = "" if before.is_sent else before.question
        return analyse(workspace, analysis.from_json(before.analysis), question, planner, follows=True)
    if before.plan and (plan := plan_of(before, old.plan_context)):
        return _compile_again(workspace, before, plan, planner, old.plan_context)
    outcome = answer(workspace, Proposal.repeating(before))
    if outcome.result is None:
        return outcome
    rules = [rule for rule in map(workspace.dictionary.rule, before.rules) if rule and rule.kind in DEFINING_KINDS]
    followed = sql.followed_rules(sql.check(outcome.sql, workspace.scope), rules)
    return outcome.noting(*(definition_differs(rule).notice for rule in rules if rule not in followed))


def _compile_again(workspace: Workspace, before: ResultInfo, plan: Plan, planner: str, old: PlanContext) -> Outcome:
    """A rule that has since been deleted keeps the meaning that it had."""
    context = workspace.plan_context
    gone = tuple(rule for name in before.rules if not context.rule(name) and (rule := old.rule(name)))
    try:
        context = replace(context, definitions=(*context.definitions, *gone))
        proposal = Proposal.compiled(plan, context, planner, "" if planner == SENT else before.question)
    except PlanError as problem:
        return Outcome(Turn.Status.REFUSED, problem.message, planner=planner)
    message = _("The rule %(rule)s has changed or gone. This step still uses: %(sql)s")
    told = (Notice("rule_changed", message % {"rule": rule.name, "sql": rule.sql}) for rule in gone)
    return answer(workspace, replace(proposal, follows=True)).noting(*told)


def _compare(old: Workspace, before: ResultInfo, outcome: Outcome) -> str:
    if outcome.result is None:
        return _("This step no longer runs: %(reason)s") % {"reason": outcome.message}
    was, now = row_tally(old.results.ipc(before.name)), row_tally(outcome.ipc)
    if was == now and before.row_count == outcome.result.row_count:
        return _("Unchanged.")
    counts = {"before": before.row_count, "after": outcome.result.row_count, "new": (now - was).total()}
    return _("Rows: %(before)s before, %(after)s now, of which %(new)s are new or changed.") % counts


def row_tally(ipc: bytes) -> Counter[int]:
    # Sums of doubles differ in their last digits from run to run.
    rows = (row for batch in open_ipc(ipc) for row in json_rows(batch))
    return Counter(hash(tuple(f"{cell:.9g}" if isinstance(cell, float) else str(cell) for cell in row)) for row in rows)
