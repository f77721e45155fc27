"""Opens a session in which a run's steps are already answered. Nothing is computed again."""

from dataclasses import replace

from django.db import transaction
from django.utils.translation import gettext as _

from analytics.conversation.answers import row_count_message, with_answer
from analytics.conversation.commit import commit
from analytics.conversation.edits import editing
from analytics.conversation.outcome import Outcome
from analytics.conversation.sessions import start_session
from analytics.conversation.workspace import open_workspace
from analytics.plan import plan_of, sentence_of
from analytics.reports.execution import locks_of
from analytics.reports.models import Run
from analytics.reports.parameters import bound_locks
from analytics.reports.results import StepResult
from analytics.reports.runs import read_record, stored_ipc
from portal.errors import Conflict
from portal.tenancy.audit import audit
from portal.tenancy.models import Membership
from sessions_store.lease import hold
from sessions_store.messages import ContextAction, Notice, UserQuery
from sessions_store.models import Session, Turn


@transaction.atomic
def continue_from(member: Membership, run: Run) -> Session:
    record, recipe = read_record(member, run), run.report.recipe
    answered = [step for step in record.steps if step.result]
    if not answered:
        raise Conflict("broken_run", _("No step of this run has a result to continue from."))
    session = start_session(member, run.report.source, as_of=run.as_of)
    session.title = run.report.title
    if run.data_version_id:
        session.data_version_id, session.knowledge_version = run.data_version_id, run.knowledge_version
    session.save()
    for step in answered:
        _add_turn(session, run, step)
    with editing(member, session) as edit:
        workspace = edit.workspace.remembering(
            locks=locks_of(bound_locks(recipe, recipe.locks, record.values)),
            definitions=recipe.definitions,
            labels={each.step.label: each.step.name for each in answered if each.step.label},
            charts={each.step.name: each.step.chart for each in answered if each.step.chart},
        )
        edit.apply(workspace, (ContextAction("continued", _("Continued from a report.")),))
    audit(member, "report.continued", run.report, run=str(run.id), session=str(session.id))
    return session


def _add_turn(session: Session, run: Run, done: StepResult) -> None:
    step, result = done.step, done.result
    assert result
    result = replace(result, is_sent=step.is_sent)
    with hold(session) as lease:
        session.result_count = result.number - 1  # Each result keeps its name, by which later steps read it.
        workspace = open_workspace(session.owner, session, lease).remembering(locks=locks_of(step.locks))
        context = replace(workspace.plan_context, definitions=step.rules)
        plan = plan_of(result, context) if result.plan else None
        outcome = Outcome(
            Turn.Status.ANSWERED,
            sentence_of(plan, context) if plan else row_count_message(result),
            with_answer(workspace.state, result, result.filters, () if step.is_sent else (step.question,)),
            planner=step.planner,
            headline=done.headline,
            sql=result.sql,
            result=result,
            ipc=stored_ipc(run, step.name),
            lineage=result.lineage,
            notices=done.notices,
            used=done.used,
        )
        if not run.data_version_id:
            message = _("This comes from data version %(number)s, which is gone. New questions read the newest.")
            outcome = outcome.noting(Notice("older_data", message % {"number": run.data_version_number}))
        query = UserQuery(step.question or step.sql, is_sql=not step.question, plan=step.plan if step.is_sent else None)
        commit(lease, workspace, query, outcome, "")
