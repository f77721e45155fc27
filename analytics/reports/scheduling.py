"""Scheduled runs: adding those that are due, and carrying them out."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from analytics.reports import runs
from analytics.reports.delivery import deliver
from analytics.reports.execution import MAX_SECONDS, Execution, execute
from analytics.reports.models import Report, Run
from analytics.reports.operations import occurrences, recipients_of
from analytics.reports.results import Crossing, RunRecord
from analytics.results.provenance import Reader
from portal.catalog.access import can_open
from portal.errors import PortalError
from portal.jobs import Jobs
from portal.tenancy.audit import audit
from portal.tenancy.members import possible_owners

MAX_ATTEMPTS = 3
RUNS = Jobs(Run, Q(status=Run.Status.WAITING), timedelta(seconds=MAX_SECONDS + 60), "claimed_at")
PASSING_FAULTS = ("busy", "engine_failed", "data_unavailable", "source_unreachable")


@transaction.atomic
def add_due_runs() -> None:
    """One for the owner and one for each recipient. After an outage, only for the latest time that was missed."""
    now = timezone.now()
    due = Report.objects.filter(next_run_at__lte=now, owner__in=possible_owners())
    for report in due.select_for_update(skip_locked=True, no_key=True).defer("recipe", "shared_rows"):
        times = occurrences(report, now)
        waiting = set(report.runs.filter(status=Run.Status.WAITING).values_list("member", flat=True))
        others = (each.id for each in recipients_of(report) if can_open(each, report.source))
        for member_id in {report.owner_id, *others} - waiting:
            report.runs.create(member_id=member_id, scheduled=True, as_of=times.before(now, inc=True) or now)
        report.next_run_at = times.after(now)
        report.save(update_fields=["next_run_at"])


def carry_out(run_id: UUID | str) -> None:
    if RUNS.claim(run_id):
        with _in_its_language(run_id) as run:
            _carry_out(run)


def mails_due() -> QuerySet[Run]:
    return Run.objects.filter(mail_again_at__lte=timezone.now())


def mail_again(run_id: UUID | str) -> None:
    """Unless its member has opened the run since, no longer gets the report, or may no longer see its figures."""
    if not mails_due().filter(id=run_id).update(mail_again_at=None):
        return
    with _in_its_language(run_id) as run:
        member, report = run.member, run.report
        is_wanted = run.unread and member in recipients_of(report) and can_open(member, report.source)
        if is_wanted and Reader(member).may_see(report.source, run.record.provenance):
            deliver(run, _news(run, run.record)[1], to_chats=False)


@contextmanager
def _in_its_language(run_id: UUID | str) -> Iterator[Run]:
    run = Run.objects.select_related("report__source", "member__tenant", "member__user").get(id=run_id)
    with translation.override(run.report.language or settings.LANGUAGE_CODE):
        yield run


def _carry_out(run: Run) -> None:
    try:
        execution = _attempt(run)
    except PortalError as error:
        _finish(run, error.message)
        return
    faults = {step.error.code for step in execution.record.steps if step.error}
    if faults.isdisjoint(PASSING_FAULTS) or run.attempts == MAX_ATTEMPTS:
        _finish(run, execution)


def _attempt(run: Run) -> Execution:
    if run.attempts > MAX_ATTEMPTS:
        raise PortalError("interrupted", _("The run was interrupted %(count)s times.") % {"count": MAX_ATTEMPTS})
    if not (run.member.is_active and can_open(run.member, run.report.source)):
        raise PortalError("no_access", _("You no longer have access to this report's source."))
    report = run.report.seen_by(Reader(run.member))
    return execute(run.member, report, report.defaults, run.as_of, report.board.selection, report.board.alert)


@transaction.atomic
def _finish(run: Run, outcome: Execution | str) -> None:
    if not RUNS.still_held(run).select_for_update().values_list("id"):
        return
    record = outcome.record if isinstance(outcome, Execution) else RunRecord(message=outcome)
    run.unread, crossed = _news(run, record)
    if isinstance(outcome, Execution):
        runs.store(run, outcome)
    else:
        run.status, run.record = Run.Status.BROKEN, record
        run.save()
        audit(None, "report.run", run.report, run=str(run.id), status=run.status)
    if run.unread:
        transaction.on_commit(lambda: deliver(run, crossed))


def _news(run: Run, record: RunRecord) -> tuple[bool, list[Crossing]]:
    """Whether there is anything to tell. An alert tells only of new crossings, or that its checks now fail."""
    if not run.report.board.alert:
        return True, []
    own = run.report.runs.filter(member=run.member, scheduled=True)
    checks = own.filter(created_at__lt=run.created_at).order_by("-created_at")
    # A check that failed says nothing about the measure.
    last_good = checks.filter(status=Run.Status.DONE).values_list("record", flat=True).first()
    known = {each.key for each in last_good.crossings} if last_good else set()
    if record.message:
        return checks.values_list("status", flat=True).first() != Run.Status.BROKEN, []
    crossed = [each for each in record.crossings if each.key not in known]
    return bool(crossed), crossed
