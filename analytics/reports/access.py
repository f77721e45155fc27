"""The one way in to templates, reports and runs. Another member's and a missing one look the same."""

from typing import TypeVar
from uuid import UUID

from django.db.models import F, Q, QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from analytics.reports.models import Analysis, Report, Run, Template
from analytics.results.provenance import Reader
from portal.catalog.access import visible_sources
from portal.catalog.models import DataSource
from portal.errors import Forbidden
from portal.tenancy.members import possible_owners, require_role
from portal.tenancy.models import Membership, Role

A = TypeVar("A", Template, Report)


def readable(kind: type[A], member: Membership) -> QuerySet[A]:
    """Pass each through `seen_by` before showing any of its recipe."""
    is_open = Q(owner=member) | Q(shared=True)
    if kind is Report:
        is_open |= Q(recipients__contains=[str(member.id)])
    if kind is Report and member.is_admin:  # So that a schedule which has stopped can be given a new owner.
        is_open |= ~Q(owner__in=possible_owners()) & ~Q(every=Report.Every.NEVER)
    visible = kind.objects.filter(is_open, source__in=visible_sources(member))
    return visible.select_related("source", "owner__user").defer("shared_rows").order_by("-created_at")


def read(kind: type[A], member: Membership, analysis_id: UUID | str) -> A:
    return get_object_or_404(readable(kind, member), id=analysis_id).seen_by(Reader(member))


def can_change(member: Membership, analysis: Analysis) -> bool:
    """An admin looks after what is shared, and sees nothing else of other members'."""
    return member.has_role(Role.ANALYST) and (analysis.owner_id == member.id or member.is_admin)


def changeable(member: Membership, source: DataSource) -> list[Report]:
    """The reports to which an answer on this source can be pinned, the latest first and write-ups last."""
    found = readable(Report, member).filter(source=source).defer("recipe")
    own = (report for report in found if can_change(member, report) and not report.board.alert)
    return sorted(own, key=lambda report: bool(report.board.written_for))


def access(kind: type[A], member: Membership, analysis_id: UUID | str) -> A:
    """One that the member may change."""
    analysis = read(kind, member, analysis_id)
    require_role(member, Role.ANALYST)
    if not can_change(member, analysis):
        raise Forbidden("not_owner", _("Only its owner or an admin can change this."))
    return analysis


def readable_runs(member: Membership, report: Report | None = None) -> QuerySet[Run]:
    """The member's own and the owner's. The caller has read the report, or else narrows to such."""
    runs = (report.runs if report else Run.objects).filter(Q(member=member) | Q(member=F("report__owner")))
    return runs.exclude(status=Run.Status.WAITING).select_related("member__user").order_by("-created_at")


def read_run(member: Membership, report_id: UUID | str, run_id: UUID | str) -> Run:
    """Anyone's, so that a link can be passed on. `runs.read_record` decides whether its content may be seen."""
    finished = read(Report, member, report_id).runs.exclude(status=Run.Status.WAITING)
    return get_object_or_404(finished.select_related("member__user"), id=run_id)
