"""Making, changing and deleting reports, and when a scheduled one is next due."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from dateutil import rrule
from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from analytics.reports.models import Channel, Report, Template
from analytics.reports.parameters import checked_values
from analytics.reports.selecting import changed_selection, checked_columns
from analytics.results.columns import context_for
from analytics.results.provenance import Reader
from portal.catalog.access import can_manage, can_open
from portal.errors import Forbidden, PortalError, did_you_mean
from portal.tenancy.audit import audit
from portal.tenancy.members import possible_owners, require_role
from portal.tenancy.models import Membership, Role, Tenant
from portal.tenancy.scope import tenant_scope
from portal.tenancy.team import colleagues

SCHEDULE = {"every", "at", "weekday", "day"}
MAX_RECIPIENTS = 50


def make_report(member: Membership, template: Template, report_id: UUID | None = None, **settings: Any) -> Report:
    """The report has its own copy of the recipe, so nothing that happens to the template changes it."""
    report = Report(
        owner=member,
        source=template.source,
        title=template.title,
        recipe=template.recipe,
        shared_rows=template.shared_rows,
    )
    report.id = report_id or report.id
    configure(member, report, **settings)
    return save_new(member, report, template=str(template.id))


@transaction.atomic
def save_new(member: Membership, report: Report, **origin: str) -> Report:
    """A form names its report's id, so that sending it twice gives the same report."""
    require_role(member, Role.ANALYST)
    Membership.objects.select_for_update(no_key=True).get(id=member.id)
    if Report.objects.filter(id=report.id).exists():
        return get_object_or_404(Report, id=report.id, owner=member)
    report.save(force_insert=True)
    audit(member, "report.created", report, shared=report.shared, every=report.every, **origin)
    return report


@contextmanager
def changing(member: Membership, report_id: UUID | str) -> Iterator[Report]:
    """The whole stored row, with nothing withheld, locked so that no other edit is lost. The caller has `access`."""
    with transaction.atomic():
        report = get_object_or_404(Report.objects.select_for_update(no_key=True), id=report_id)
        yield report
        report.save()
        details = {"recipients": report.recipients, "channels": report.channels, "owner": str(report.owner_id)}
        audit(member, "report.changed", report, shared=report.shared, every=report.every, **details)


def change_report(member: Membership, report: Report, **settings: Any) -> Report:
    with changing(member, report.id) as stored:
        configure(member, stored, **settings)
    return stored


@transaction.atomic
def delete_report(member: Membership, report: Report) -> None:
    audit(member, "report.deleted", report)
    report.delete()


def configure(member: Membership, report: Report, **settings: Any) -> None:
    """Checks and sets whatever is given, and saves nothing. Members and channels are given by name."""
    seen = report.seen_by(Reader(member))
    given = seen.defaults | dict(settings.pop("parameters", {}))
    report.values = report.values | checked_values(seen.recipe, given)
    if choices := {name: settings.pop(name) for name in ("filter_columns", "filters", "period") if name in settings}:
        _set_selection(member, report, **choices)
    if "channels" in settings:  # Before the owner, whose change may take them away again.
        _set_channels(report, settings.pop("channels"))
    if (owner := settings.pop("owner", "")) and owner != str(report.owner):
        _set_owner(member, report, owner)
    if "recipients" in settings:
        _set_recipients(member, report, settings.pop("recipients"))
    reschedules = any(getattr(report, name) != settings[name] for name in SCHEDULE & settings.keys())
    for name, value in settings.items():
        setattr(report, name, value)
    if reschedules:
        report.language, report.next_run_at = get_language() or "", _next_time(report)


def recipients_of(report: Report) -> list[Membership]:
    """Those who are still members."""
    ids = [*report.recipients, *[str(report.owner_id)] * report.mails_owner]
    return list(colleagues(report.owner).filter(id__in=ids)) if ids else []


def channels_of(report: Report) -> list[Channel]:
    return list(Channel.objects.filter(id__in=report.channels).order_by("name")) if report.channels else []


def may_post(report: Report) -> bool:
    """A chat has no policy of its own, so a private source reaches one only through its manager's reports."""
    return not report.source.restricted or can_manage(report.owner, report.source)


def _set_selection(
    member: Membership,
    report: Report,
    filter_columns: Sequence[str] | None = None,
    filters: Mapping[str, Sequence[str]] | None = None,
    period: str | None = None,
) -> None:
    context = context_for(member, report.source)
    board = replace(report.board, selection=changed_selection(report.board.selection, context, filters, period))
    if filter_columns is not None:
        columns = checked_columns(filter_columns, context.dictionary)
        kept = tuple(each for each in board.selection.filters if filters or each.column in columns)
        board = replace(board, filters=columns, selection=replace(board.selection, filters=kept))
    report.board = board


def _set_owner(member: Membership, report: Report, name: str) -> None:
    [owner] = _members_called(member, report, [name])
    if not possible_owners().filter(id=owner.id).exists():
        raise PortalError("role_too_low", _("%(name)s is a viewer, and cannot own a report.") % {"name": owner})
    if not member.is_admin:  # Posts carry the owner's figures, which may be more than this member can send out.
        report.channels = []
    report.owner, report.recipients = owner, [each for each in report.recipients if each != str(owner.id)]
    report.next_run_at = _next_time(report)


def _set_recipients(member: Membership, report: Report, names: Sequence[str]) -> None:
    if len(names) > MAX_RECIPIENTS:
        message = _("A report has at most %(count)s recipients.") % {"count": MAX_RECIPIENTS}
        raise PortalError("invalid", message)
    ids = {str(each.id) for each in _members_called(member, report, names)}
    report.mails_owner, report.recipients = str(report.owner_id) in ids, sorted(ids - {str(report.owner_id)})


def _members_called(member: Membership, report: Report, names: Sequence[str]) -> list[Membership]:
    known = {str(each): each for each in colleagues(member)}
    for name in names:
        if name not in known:
            message = _("%(name)s is not a member of your team.") % {"name": name[:150]}
            raise PortalError("unknown_member", message + did_you_mean(name, known))
        if not can_open(known[name], report.source):
            message = _("%(name)s cannot open %(source)s. Give them access to the source first.")
            raise PortalError("no_access", message % {"name": name, "source": report.source})
    return [known[name] for name in names]


def _set_channels(report: Report, names: Sequence[str]) -> None:
    known = {channel.name: str(channel.id) for channel in Channel.objects.only("name")}
    for name in set(names) - known.keys():
        message = _("There is no chat channel called “%(name)s”. An admin can add one.") % {"name": name[:100]}
        raise PortalError("unknown_channel", message + did_you_mean(name, known))
    ids = {known[name] for name in names}
    if ids - set(report.channels) and not may_post(report):
        raise Forbidden("no_access", _("This source is private, so only its manager can post it to a chat."))
    report.channels = sorted(ids)


def occurrences(report: Report, around: datetime) -> rrule.rrule:
    """The times of the schedule from a month or so before. They keep to the tenant's wall clock."""
    local = around.astimezone(report.owner.tenant.zone) - timedelta(days=32)
    start = local.replace(hour=report.at.hour, minute=report.at.minute, second=0, microsecond=0)
    if report.every == Report.Every.MONTH:  # A month too short for the day uses its last.
        return rrule.rrule(rrule.MONTHLY, start, bymonthday=(report.day, -1), bysetpos=1)
    if report.every == Report.Every.WEEK:
        return rrule.rrule(rrule.WEEKLY, start, byweekday=report.weekday)
    return rrule.rrule(rrule.HOURLY if report.every == Report.Every.HOUR else rrule.DAILY, start)


def follow_time_zone(instance: Tenant, created: bool, update_fields: frozenset[str] | None, **_signal: Any) -> None:
    """Called when a tenant is saved. A run that is already due stays due."""
    if created or (update_fields is not None and "time_zone" not in update_fields):
        return
    with tenant_scope(instance.id):
        coming = Report.objects.filter(next_run_at__gt=timezone.now()).select_related("owner__tenant")
        for report in coming.defer("recipe", "shared_rows", "board"):
            coming.filter(id=report.id).update(next_run_at=_next_time(report))


def _next_time(report: Report) -> datetime | None:
    now = timezone.now()
    return None if report.every == Report.Every.NEVER else occurrences(report, now).after(now)
