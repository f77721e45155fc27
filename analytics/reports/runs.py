"""Running a report by hand, storing its runs, and reading them under today's policy."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any

import pyarrow as pa
from django.db import transaction
from django.http import Http404
from django.http.response import HttpResponseBase
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from analytics.conversation.replay import row_tally
from analytics.plan import PlanContext
from analytics.reports.access import readable_runs
from analytics.reports.boards import Tile
from analytics.reports.execution import Execution, execute
from analytics.reports.models import Report, Run, RunRows
from analytics.reports.parameters import checked_values
from analytics.reports.recipes import heading
from analytics.reports.results import RunRecord, StepResult
from analytics.reports.selecting import changed_selection
from analytics.reports.showing import ShownTile, context_of, settings_of, shown_tile
from analytics.results.columns import context_for
from analytics.results.exports import Sheet, export_tables
from analytics.results.provenance import Reader
from portal.catalog.models import DataSource
from portal.errors import Conflict, Forbidden
from portal.tenancy.audit import audit
from portal.tenancy.models import Membership
from sessions_store.ipc import to_ipc
from sessions_store.rows import StoredRows

RUNS_KEPT = 200  # Of each report's schedule, and of each member's runs by hand.
FRESH_FOR = timedelta(minutes=15)


def run_report(
    member: Membership,
    report: Report,
    parameters: Mapping[str, Any],
    as_of: datetime | None = None,
    filters: Mapping[str, Sequence[str]] | None = None,
    period: str | None = None,
) -> Run:
    """Whatever is not given is as the report was saved."""
    values, selection = checked_values(report.recipe, {**report.defaults, **parameters}), report.board.selection
    if filters is not None or period is not None:
        context = context_for(member, report.source)
        selection = changed_selection(selection, context, filters, period)
    execution = execute(member, report, values, as_of, selection, report.board.alert)
    run = Run(report=report, member=member)
    with transaction.atomic():
        if not Report.objects.filter(id=report.id).select_for_update(no_key=True).values_list("id"):
            raise Http404
        store(run, execution)
    return run


def run_to_open(member: Membership, report: Report) -> Run:
    """What a report opens on: a run that the member has yet to see, a write-up's own, or else the figures of now."""
    own, reader = readable_runs(member, report).filter(member=member), Reader(member)
    written = report.runs.filter(id=report.board.written_for).first() if report.board.written_for else None
    candidates = (
        own.filter(unread=True).first(),
        written if written and _has_every_step(written, report) else None,
        *(run for run in own.filter(created_at__gt=timezone.now() - FRESH_FOR)[:10] if _is_current(run, report)),
    )
    readable = (run for run in candidates if run and reader.may_see(report.source, run.record.provenance))
    return next(readable, None) or run_report(member, report, {})


def _has_every_step(run: Run, report: Report) -> bool:
    return {done.step.name for done in run.record.steps} >= {step.name for step in report.recipe.steps}


def _is_current(run: Run, report: Report) -> bool:
    record, source = run.record, report.source
    made_with = (run.data_version_id, run.knowledge_version, record.values, record.selection, record.language)
    now = (source.current_version_id, source.knowledge_version, report.defaults, report.board.selection, get_language())
    return made_with == now and abs(timezone.now() - run.as_of) < FRESH_FOR and _has_every_step(run, report)


def store(run: Run, execution: Execution) -> None:
    """The caller holds a transaction."""
    context, run.record = execution.context, execution.record
    run.status = Run.Status.BROKEN if run.record.message else Run.Status.DONE
    run.as_of, run.knowledge_version = context.as_of, context.knowledge_version
    run.data_version_id, run.data_version_number = context.data_version_id, context.data_version_number
    series = run.report.runs.filter(member=run.member, scheduled=run.scheduled).order_by("-created_at")
    if before := series.filter(status=Run.Status.DONE).first():
        run.unchanged = _unchanged_since(before, run, execution)
    run.save()
    for name, ipc in execution.rows.items():
        RunRows.objects.create(run=run, name=name, ipc=ipc)
    oldest = set(map(str, series.values_list("id", flat=True)[RUNS_KEPT:])) - {run.report.board.written_for}
    Run.objects.filter(id__in=oldest).only("id").delete()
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


def stored_ipc(run: Run, name: str) -> bytes:
    return run.rows.values_list("ipc", flat=True).get(name=name)


def export_run(member: Membership, run: Run, file_format: str, *, with_labels: bool = False) -> HttpResponseBase:
    """A sheet for each step. A workbook ends with one that says what the figures were made from."""
    record, context, tables = read_record(member, run), context_of(member, run), {}
    if record.message:
        raise Conflict("broken_run", _("Only a whole run can be exported. %(reason)s") % {"reason": record.message})
    tiles = {tile.step: tile for tile in run.report.layout.tiles or ()}
    steps = [shown_tile(tiles.get(done.step.name, Tile()), run, done, context) for done in record.steps]
    for done, shown in zip(record.steps, steps, strict=True):
        assert shown.result
        if not shown.result.result.complete:
            message = _("Only a preview of step %(number)s is stored, so this run cannot be exported.")
            raise Conflict("result_too_large", message % {"number": done.number})
        title = shown.title if with_labels else heading(done.number, done.step.question, done.step.label)
        # Trailing spaces keep apart two steps that ask the same, and are left out of a sheet's name.
        tables[title + " " * done.number] = Sheet.of(shown.result) if with_labels else Sheet(shown.result.rows)
    if file_format == "xlsx" or not tables:
        tables[_("About")] = Sheet(StoredRows.of(to_ipc(_about(run, steps, context))))
    response = export_tables(tables, f"{context.now.date()} {run.report.title}", file_format)
    audit(member, "report.exported", run.report, run=str(run.id), format=file_format)
    return response


def _about(run: Run, steps: list[ShownTile], context: PlanContext) -> pa.Table:
    facts = [
        (_("Source"), run.report.source.name),
        (_("As of"), f"{context.now:%Y-%m-%d %H:%M %Z}"),
        (_("Data version"), str(run.data_version_number)),
        (_("With the access of"), str(run.member)),
        *settings_of(run.report, run, context),
    ]
    for number, shown in enumerate(steps, 1):
        locks = (_("Locked to %(lock)s") % {"lock": lock} for lock in shown.locks)
        notices = (notice.message for notice in shown.done.notices) if shown.done else ()
        facts += [(f"{number} {shown.title}", text) for text in (*shown.conditions, *locks, *notices)]
    names, values = zip(*facts, strict=True)
    return pa.table([list(names), list(values)], [_("Report"), run.report.title])


def _unchanged_since(before: Run, run: Run, execution: Execution) -> str:
    if before.data_version_number == run.data_version_number and run.report.source.mode != DataSource.Mode.LIVE:
        return Run.Unchanged.DATA
    counts = [[step.result and step.result.row_count for step in each.record.steps] for each in (before, run)]
    names = [[step.step.name for step in each.record.steps] for each in (before, run)]
    is_same = (counts[0], names[0]) == (counts[1], names[1]) and all(
        row_tally(stored_ipc(before, name)) == row_tally(ipc) for name, ipc in execution.rows.items()
    )
    return Run.Unchanged.RESULTS if is_same else ""
