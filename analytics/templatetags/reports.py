"""What other pages show of reports and findings."""

from collections.abc import Iterable

from django import template

from analytics.findings.index import SharedItem, index_of
from analytics.reports.models import Run
from analytics.results.provenance import Reader
from portal.catalog.access import visible_sources
from portal.catalog.models import DataSource
from portal.tenancy.models import Membership

register = template.Library()


@register.simple_tag
def has_unread_runs(member: Membership) -> bool:
    return Run.objects.filter(member=member, unread=True, report__source__in=visible_sources(member)).exists()


@register.simple_tag
def cited(reader: Reader, source: DataSource, ids: Iterable[str]) -> list[SharedItem]:
    """Those that are still shared, and that this reader may see."""
    entries = filter(None, map(index_of(source).entries.get, ids))
    return [entry for entry in entries if reader.may_see(source, entry.provenance)]
