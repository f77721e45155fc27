"""A source as one member may see it: its tables, how its import went, and its first rows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from uuid import UUID

import pyarrow as pa
from django.http import Http404
from django.utils import timezone
from django.utils.translation import gettext as _
from sqlglot import exp

from analytics import engines, sql
from analytics.engines.binding import engine_for, watermarks_of
from analytics.sources.admission import guarded_tables
from analytics.sources.documents import ImportReport, report_of, request_of
from analytics.sources.options import Question
from analytics.sources.tables import HIDDEN, TableReport, shown
from knowledge.dictionary import TableCard
from knowledge.permissions import policy_for
from knowledge.versions import cards_of, current_dictionary, ready_version_id
from portal.catalog.access import can_manage, grants_of
from portal.catalog.models import DataSource, DataVersion, title_of_source
from portal.tenancy.members import require_role
from portal.tenancy.models import Membership, Role

PREVIEW_ROWS = 10


@dataclass(frozen=True)
class TableOverview:
    name: str
    row_count: int | None
    columns: tuple[dict[str, str], ...]


@dataclass(frozen=True)
class SourceOverview:
    id: UUID
    name: str
    mode: str
    restricted: bool
    created_at: datetime
    can_manage: bool
    version: int | None  # The one that new sessions use.
    tables: tuple[TableOverview, ...]
    # The rest is of the latest import.
    import_number: int | None
    status: str
    progress: int
    step: str
    error: str | None
    questions: tuple[Question, ...]
    reports: tuple[TableReport, ...]

    @property
    def title(self) -> str:
        return title_of_source(self.name)


@dataclass(frozen=True)
class VersionOverview:
    number: int
    status: str
    error: str
    created_at: datetime
    superseded_at: datetime | None
    files: tuple[str, ...]
    row_count: int | None
    author: str  # Empty for a scheduled refresh.
    restores: int | None  # The earlier version whose tables it has.


def version_overview(source: DataSource, version: DataVersion) -> VersionOverview:
    """For those who manage the source."""
    request, rows = request_of(version), report_of(version).row_count
    if rows is None and version.status == DataVersion.Status.READY:
        rows = sum(card.row_count or 0 for card in cards_of(version).tables)
    return VersionOverview(
        number=version.number,
        status=version.status,
        error=error_for_manager(source, version),
        created_at=version.created_at,
        superseded_at=version.superseded_at,
        files=tuple(upload.name for upload in request.uploads),
        row_count=rows,
        author=request.author,
        restores=request.base if request.restores else None,
    )


def overview(member: Membership, source: DataSource) -> SourceOverview:
    return overviews(member, [source])[0]


def overviews(member: Membership, sources: Sequence[DataSource]) -> list[SourceOverview]:
    """In three queries, however many there are."""
    versions = DataVersion.objects.filter(source__in=sources).exclude(DataVersion.DISMISSED_FAILURE)
    newest = versions.order_by("source_id", "-number").distinct("source_id")
    # In this order, an import that ends between the two reads is still seen as running, never as empty.
    latest = {version.source_id: version for version in newest.defer("cards")}
    current = {version.source_id: version for version in newest.filter(status=DataVersion.Status.READY)}
    filtered = set(grants_of(member).exclude(row_filters=[]).values_list("source", flat=True))
    return [
        _overview(member, each, latest.get(each.id, DataVersion()), current.get(each.id), each.id in filtered)
        for each in sources
    ]


def _overview(
    member: Membership, source: DataSource, latest: DataVersion, current: DataVersion | None, is_filtered: bool
) -> SourceOverview:
    """An import tells of the data as uploaded, so only those who manage the source hear from it."""
    manages = can_manage(member, source)
    if current and not manages and latest.status == DataVersion.Status.FAILED:
        latest = current
    report = report_for_manager(source, latest) if manages else ImportReport()
    error = error_for_manager(source, latest) if manages else _("The latest import failed.")
    counts = manages or not is_filtered
    return SourceOverview(
        id=source.id,
        name=source.name,
        mode=source.mode,
        restricted=source.restricted,
        created_at=source.created_at,
        can_manage=manages,
        version=current.number if current else None,
        tables=tuple(_table(card, counts) for card in cards_of(current).tables) if current else (),
        import_number=latest.number,
        status=latest.status,
        progress=latest.progress,
        step=step_for(member, source, latest),
        error=error if latest.error else None,
        questions=() if latest.dismissed else report.questions,
        reports=report.tables,
    )


def step_for(member: Membership, source: DataSource, version: DataVersion) -> str:
    """A step names files and counts their rows."""
    return version.step if can_manage(member, source) else version.step and _("Importing")


def error_for_manager(source: DataSource, version: DataVersion) -> str:
    return version.error and _text(version.error, report_of(version), bool(guarded_tables(source)))


def report_for_manager(source: DataSource, version: DataVersion) -> ImportReport:
    """Masks bind managers too. Until an import has ended, any value that it quotes may belong under one."""
    report = report_of(version)
    has_content = report.questions or any(table.notes or table.set_aside for table in report.tables)
    guarded = guarded_tables(source) if has_content else frozenset()

    origins = {own.origin for own in report.tables if own.table in guarded}

    def table(own: TableReport) -> TableReport:
        hides = own.origin in origins  # One table's report lists the other cells of its sheet.
        rows = [replace(row, text=HIDDEN) if hides and row.text else row for row in own.set_aside]
        return replace(own, set_aside=rows, notes=list(dict.fromkeys(_text(note, report, hides) for note in own.notes)))

    def question(own: Question) -> Question:
        hides = bool(guarded)
        choices = tuple(replace(each, label=_text(each.label, report, hides)) for each in own.choices)
        return replace(own, message=_text(own.message, report, hides), choices=choices)

    return replace(report, tables=tuple(map(table, report.tables)), questions=tuple(map(question, report.questions)))


def _text(text: str, report: ImportReport, hide_quotes: bool) -> str:
    if hide_quotes and not report.marks_quotes:
        return _("This may quote masked values, and is hidden. Import again to see it.")
    return shown(text, hide_quotes=hide_quotes)


def _table(card: TableCard, counts: bool) -> TableOverview:
    columns = tuple({"name": column.name, "type": column.type} for column in card.columns)
    return TableOverview(card.name, card.row_count if counts else None, columns)


def preview(member: Membership, source: DataSource, table: str) -> pa.Table:
    """The first rows pass the same check, policy and engine as any question."""
    require_role(member, Role.ANALYST)
    version_id, dictionary = ready_version_id(source), current_dictionary(source)
    card = dictionary.table(table)
    if card is None:
        raise Http404
    now = timezone.localtime(timezone=member.tenant.zone)
    scope = sql.Scope(dictionary, now, policy_for(member, source), watermarks=watermarks_of(version_id))
    select = exp.select("*").from_(exp.table_(card.name, quoted=True)).limit(PREVIEW_ROWS)
    query = sql.check(select.sql(dictionary.dialect), scope)
    no_results: dict[str, bytes] = {}
    output = engine_for(source, version_id).run(query, no_results.__getitem__, tenant_id=member.tenant_id)
    return engines.rows.read_ipc(output.ipc)
