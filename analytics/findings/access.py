"""The one way in to findings. One that a reader's policy withholds does not exist for them."""

from uuid import UUID

from django.db.models import QuerySet
from django.http import Http404

from analytics.findings.models import Finding
from analytics.results.provenance import Reader
from portal.catalog.access import visible_sources
from portal.tenancy.models import Membership


def readable_findings(member: Membership, among: QuerySet[Finding] | None = None) -> list[Finding]:
    """The latest first."""
    findings = (Finding.objects.all() if among is None else among).filter(source__in=visible_sources(member))
    findings = findings.select_related("source", "author__user", "author__tenant").defer("ipc").order_by("-created_at")
    reader = Reader(member)
    return [finding for finding in findings if reader.may_see(finding.source, finding.evidence.provenance)]


def read_finding(member: Membership, finding_id: UUID | str) -> Finding:
    for finding in readable_findings(member, Finding.objects.filter(id=finding_id)):
        return finding
    raise Http404


def can_remove(member: Membership, finding: Finding) -> bool:
    return member.is_admin or finding.author_id == member.id
