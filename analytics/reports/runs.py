"""Running a report by hand, storing its runs, and reading them under today's policy."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from django.db import transaction
from django.http import Http404
from django.http.response import HttpResponseBase
from django.utils.translation import gettext as _

from analytics.conversation.replay import row_tally
from analytics.plan import PlanContext
from analytics.reports.models import Report, Run, RunRows
from analytics.reports.parameters import checked_values
from analytics.reports.recipes import heading
from analytics.reports.results import RunRecord, StepResult
from analytics.reports.running import Execution, execute
from analytics.results.columns import labelled
from analytics.results.exports import Sheet, export_tables
from analytics.results.provenance import Reader
from portal.catalog.models import DataSource
from portal.errors import Conflict, Forbidden
from portal.tenancy.audit import audit
from portal.tenancy.models import Membership
from sessions_store.rows import StoredRows

RUNS_KEPT = 200  # Of each report's schedule, and of each member's runs by hand.


def run_report(member: Membership, report: Report, parameters: Mapping[str, Any], as_of: datetime | None = None) -> Run:
    execution = execute(member, report, checked_values(report.recipe, {**report.defaults, **parameters}), as_of)
    run = Run(report=report, member=member)
    with transaction.atomic():
        if not Report.objects.filter(id=report.id).select_for_update(no_key=True).values_list("id"):
            raise Http404
        store(run, execution)
    return run


def store(run: Run, execution: Execution) -> None:
    """The caller holds a transaction."""
    context, run.record = execution.context, execution.record
    run.status = Run.Status.BROKEN if run.record.message else Run.Status.DONE
    run.as_of, run.knowledge_version = context.as_of, context.knowledge_version
    run.data_version_id, run.data_version_number = context.data_version_id, context.data_version.number
    series = run.report.runs.filter(member=run.member, scheduled=run.scheduled).order_by("-created_at")
    if before := series.filter(status=Run.Status.DONE).first():
        run.unchanged = _unchanged_since(before, run, execution)
    run.save()
    for name, ipc in execution.rows.items():
        RunRows.objects.create(run=run, name=name, ipc=ipc)
    Run.objects.filter(id__in=list(series.values_list("id", flat=True)[RUNS_KEPT:])).only("id").delete()
    audit(None if run.scheduled else run.member, "report.run", run.report, run=str(run.id), status=run.status)


def read_record(member: Membership, run: Run) -> RunRecord:
    """Opening a run also clears its notification, and those before it."""
    run.report.runs.filter(member=member, unread=True, created_at__lte=run.created_at).update(unread=False)
    if not Reader(member).may_see(run.report.source, run.record.provenance):
        message = _("This run is withheld: it used data that your access does not cover. Run the report yourself.")
        raise Forbidden("policy", message)
    return run.record


def read_step(member: Membership, run: Run, number: int) -> StepResult:
    for step in read_record(member, run).steps:
        if step.number == number and step.result:
            return step
    raise Http404


def rows_of(run: Run, step: StepResult) -> StoredRows:
    """The caller has passed `read_record`."""
    return StoredRows.in_row(run.rows.filter(name=step.step.name))


def stored_ipc(run: Run, name: str) -> bytes:
    return run.rows.values_list("ipc", flat=True).get(name=name)


def export_run(member: Membership, run: Run, file_format: str, context: PlanContext | None = None) -> HttpResponseBase:
    """With a `context`, the columns have their labels and units."""
    record, tables = read_record(member, run), {}
    if record.message:
        raise Conflict("broken_run", _("Only a whole run can be exported. %(reason)s") % {"reason": record.message})
    for step in record.steps:
        if step.result and not step.result.complete:
            message = _("Only a preview of step %(number)s is stored, so this run cannot be exported.")
            raise Conflict("result_too_large", message % {"number": step.number})
        rows = rows_of(run, step)
        sheet = Sheet.of(labelled(step.result, rows, context)) if context and step.result else Sheet(rows)
        # Trailing spaces keep apart two steps that ask the same, and are left out of a sheet's name.
        tables[heading(step.number, step.step.question, step.step.label) + " " * step.number] = sheet
    day = run.as_of.astimezone(member.tenant.zone).date()
    response = export_tables(tables, f"{day} {run.report.title}", file_format)
    audit(member, "report.exported", run.report, run=str(run.id), format=file_format)
    return response


def _unchanged_since(before: Run, run: Run, execution: Execution) -> str:
    if before.data_version_number == run.data_version_number and run.report.source.mode != DataSource.Mode.LIVE:
        return Run.Unchanged.DATA
    counts = [[step.result and step.result.row_count for step in each.record.steps] for each in (before, run)]
    is_same = counts[0] == counts[1] and all(
        row_tally(stored_ipc(before, name)) == row_tally(ipc) for name, ipc in execution.rows.items()
    )
    return Run.Unchanged.RESULTS if is_same else ""
