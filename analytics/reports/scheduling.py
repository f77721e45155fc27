"""Scheduled runs: adding those that are due, and carrying them out."""

from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.core.mail import EmailMessage
from django.db import transaction
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from analytics.reports import runs
from analytics.reports.models import Report, Run
from analytics.reports.reports import occurrences
from analytics.reports.results import RunRecord
from analytics.reports.running import MAX_SECONDS, Execution, execute
from analytics.results.provenance import Reader
from portal.errors import PortalError
from portal.jobs import Jobs
from portal.tenancy.audit import audit
from portal.tenancy.mail import send_quietly
from portal.tenancy.members import active_members
from portal.tenancy.models import Role

MAX_ATTEMPTS = 3
RUNS = Jobs(Run, Q(status=Run.Status.WAITING), timedelta(seconds=MAX_SECONDS + 60), "claimed_at")
PASSING_FAULTS = ("busy", "engine_failed", "data_unavailable", "source_unreachable")


@transaction.atomic
def add_due_runs() -> None:
    """After an outage there is one run, for the latest time that was missed."""
    now = timezone.now()
    due = Report.objects.filter(next_run_at__lte=now, owner__in=active_members().exclude(role=Role.VIEWER))
    for report in due.select_for_update(skip_locked=True, no_key=True).defer("recipe", "shared_rows"):
        times = occurrences(report, now)
        if not report.runs.filter(status=Run.Status.WAITING).exists():
            report.runs.create(member_id=report.owner_id, scheduled=True, as_of=times.before(now, inc=True) or now)
        report.next_run_at = times.after(now)
        report.save(update_fields=["next_run_at"])


def carry_out(run_id: UUID | str) -> None:
    if not RUNS.claim(run_id):
        return
    run = Run.objects.select_related("report__source", "member__tenant", "member__user").get(id=run_id)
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
    report = run.report.seen_by(Reader(run.member))
    return execute(run.member, report, report.defaults, run.as_of)


@transaction.atomic
def _finish(run: Run, outcome: Execution | str) -> None:
    if not RUNS.still_held(run).select_for_update().values_list("id"):
        return
    run.unread = True
    if isinstance(outcome, Execution):
        runs.store(run, outcome)
    else:
        run.status, run.record = Run.Status.BROKEN, RunRecord(message=outcome)
        run.save()
        audit(None, "report.run", run.report, run=str(run.id), status=run.status)
    transaction.on_commit(lambda: _mail_owner(run))


def _mail_owner(run: Run) -> None:
    """Mail is not encrypted, so it holds a link and neither the title nor any figure."""
    if not run.member.user.email:
        return
    is_done = run.status == Run.Status.DONE
    subject = _("Your report on %(source)s is ready") if is_done else _("Your report on %(source)s is broken")
    subject %= {"source": " ".join(run.report.source.name.split())}
    link = settings.PORTAL_URL + reverse("reports:run", args=[run.report_id, run.id])
    body = "\n\n".join(filter(None, (f"{subject}.", str(run.get_unchanged_display()), link)))
    send_quietly(EmailMessage(settings.ACCOUNT_EMAIL_SUBJECT_PREFIX + subject, body, to=[run.member.user.email]))
