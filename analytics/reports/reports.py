"""Making, changing and deleting reports, and when a scheduled one is next due."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from dateutil import rrule
from django.db import transaction
from django.utils import timezone

from analytics.reports.models import Report, Template
from analytics.reports.parameters import checked_values
from portal.tenancy.audit import audit
from portal.tenancy.members import require_role
from portal.tenancy.models import Membership, Role

SCHEDULE = {"every", "at", "weekday", "day"}


@transaction.atomic
def make_report(member: Membership, template: Template, **settings: Any) -> Report:
    """The report has its own copy of the recipe, so nothing that happens to the template changes it."""
    require_role(member, Role.ANALYST)
    report = Report(
        owner=member,
        source=template.source,
        title=template.title,
        recipe=template.recipe,
        shared_rows=template.shared_rows,
    )
    _apply(report, **settings)
    report.save(force_insert=True)
    audit(member, "report.created", report, template=str(template.id), shared=report.shared, every=report.every)
    return report


@transaction.atomic
def change_report(member: Membership, report: Report, **settings: Any) -> None:
    """Takes `title`, `shared`, `parameters` and the fields of the schedule."""
    report.save(update_fields=_apply(report, **settings))
    audit(member, "report.changed", report, shared=report.shared, every=report.every)


@transaction.atomic
def delete_report(member: Membership, report: Report) -> None:
    audit(member, "report.deleted", report)
    report.delete()


def occurrences(report: Report, around: datetime) -> rrule.rrule:
    """The times of the schedule from a month or so before. They keep to the tenant's wall clock."""
    local = around.astimezone(report.owner.tenant.zone) - timedelta(days=32)
    start = local.replace(hour=report.at.hour, minute=report.at.minute, second=0, microsecond=0)
    if report.every == Report.Every.MONTH:  # A month too short for the day uses its last.
        return rrule.rrule(rrule.MONTHLY, start, bymonthday=(report.day, -1), bysetpos=1)
    if report.every == Report.Every.WEEK:
        return rrule.rrule(rrule.WEEKLY, start, byweekday=report.weekday)
    return rrule.rrule(rrule.HOURLY if report.every == Report.Every.HOUR else rrule.DAILY, start)


def _apply(report: Report, parameters: Mapping[str, Any] | None = None, **fields: Any) -> list[str]:
    """Returns the names of the fields that it set."""
    reschedules = any(getattr(report, name) != fields[name] for name in SCHEDULE & fields.keys())
    fields["values"] = report.values | checked_values(report.recipe, report.defaults | dict(parameters or {}))
    for name, value in fields.items():
        setattr(report, name, value)
    if not reschedules:
        return list(fields)
    now = timezone.now()
    report.next_run_at = None if report.every == Report.Every.NEVER else occurrences(report, now).after(now)
    return [*fields, "next_run_at"]
