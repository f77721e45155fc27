"""Who may use a source, and which of its rows they see."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from analytics import sql
from analytics.curation.checks import try_expression
from analytics.sql.conditions import require_stored_columns
from knowledge.dictionary import Condition, Dictionary
from knowledge.permissions import broken_paths, saved_paths
from knowledge.versions import current_dictionary
from portal.catalog.access import can_manage
from portal.catalog.models import DataSource, SourceGrant
from portal.documents import to_plain
from portal.errors import Conflict, PortalError
from portal.tenancy.audit import Actor, audit
from portal.tenancy.models import Membership

MAX_FILTERS = 20


@dataclass(frozen=True)
class Coverage:
    """What a grant's row filters leave uncovered."""

    open_tables: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


def grants_on(source: DataSource) -> QuerySet[SourceGrant]:
    return source.grants.select_related("member__user").order_by("created_at")


def access_grant(source: DataSource, grant_id: UUID | str) -> SourceGrant:
    return get_object_or_404(grants_on(source), id=grant_id)


@transaction.atomic
def save_grant(
    actor: Actor,
    source: DataSource,
    member: Membership | None = None,
    group: str = "",
    row_filters: Sequence[Mapping[str, str]] = (),
) -> SourceGrant:
    """Replaces any grant that this member or group has on the source. It applies at once, to old sessions too."""
    entries = checked_filters(source, member, group, row_filters)
    DataSource.objects.select_for_update(no_key=True).values("id").get(id=source.id)
    grant, _created = source.grants.update_or_create(member=member, group=group, defaults={"row_filters": entries})
    audit(actor, "grant.saved", grant, source=str(source.id), row_filters=len(entries))
    return grant


@transaction.atomic
def delete_grant(actor: Actor, grant: SourceGrant) -> None:
    audit(actor, "grant.deleted", grant, source=str(grant.source_id))
    grant.delete()


def require_no_grant(source: DataSource, member: Membership | None, group: str) -> None:
    """Saving replaces a grant, which someone who means to add one does not expect."""
    if grant := source.grants.filter(member=member, group=group).first():
        message = _("%(name)s already has a grant (%(rows)s). Edit that one instead.")
        raise Conflict("grant_exists", message % {"name": member or group, "rows": rows_granted(grant)})


def rows_granted(grant: SourceGrant) -> str:
    return "; ".join(f"{entry['table']}: {entry['sql']}" for entry in grant.row_filters) or _("All rows")


def checked_filters(
    source: DataSource, member: Membership | None, group: str, row_filters: Sequence[Mapping[str, str]]
) -> list[dict[str, Any]]:
    """The filters as a grant stores them, each with the relationships that it follows today."""
    if bool(member) == bool(group):
        raise PortalError("invalid_grant", _("Name either a member or a group."))
    if len(row_filters) > MAX_FILTERS:
        raise PortalError("invalid_grant", _("A grant takes at most %(count)d row filters.") % {"count": MAX_FILTERS})
    return [_entry(Condition(given["table"], given["sql"]), source) for given in row_filters]


def coverage(grant: SourceGrant) -> Coverage:
    if not grant.row_filters:
        return Coverage(warnings=tuple(_warnings(grant)))
    dictionary = current_dictionary(grant.source)
    try:
        conditions = [_checked(Condition(entry["table"], entry["sql"]), dictionary) for entry in grant.row_filters]
    except sql.Refusal as refusal:
        message = _("A row filter no longer fits the data, so this grant's queries are refused. %(fault)s")
        return Coverage(warnings=(message % {"fault": refusal.message},))
    if broken := broken_paths(saved_paths(grant), dictionary):
        message = _(
            "The relationship that filtered %(table)s is broken. Queries are refused until this is saved again."
        )
        return Coverage(warnings=tuple(message % {"table": path.table} for path in broken))
    filtered = sql.filtered_tables(conditions, dictionary)
    open_tables = tuple(table.name for table in dictionary.tables if table.name not in filtered)
    return Coverage(open_tables, (*_warnings(grant), *_suggested_paths(filtered, dictionary)))


def notes_on(grant: SourceGrant) -> list[str]:
    """Its coverage in sentences."""
    found = coverage(grant)
    left_open = _("These tables stay open in full: %(tables)s.") % {"tables": ", ".join(found.open_tables)}
    return [left_open, *found.warnings] if found.open_tables else list(found.warnings)


def _checked(condition: Condition, dictionary: Dictionary) -> Condition:
    return sql.check_condition(condition, sql.Scope(dictionary, timezone.localtime()))


def _entry(condition: Condition, source: DataSource) -> dict[str, Any]:
    dictionary = current_dictionary(source)
    checked = _checked(condition, dictionary)
    require_stored_columns(checked, dictionary)
    try_expression(source, dictionary, checked.table, checked.sql)
    filtered = sql.filtered_tables([checked], dictionary)
    follows = [to_plain(link) for link in dictionary.relationships if link.parent_table in filtered]
    return {"table": checked.table, "sql": checked.sql, "follows": follows}


def _warnings(grant: SourceGrant) -> Iterator[str]:
    if grant.row_filters and not grant.source.restricted:
        yield _("The source is open to the whole team, so members without a grant see every row.")
    if grant.row_filters and grant.member and can_manage(grant.member, grant.source):
        yield _("%(name)s manages this source, so row filters do not apply to them.") % {"name": grant.member}
    if grant.group and not Membership.objects.filter(tenant=grant.tenant_id, groups__contains=[grant.group]).exists():
        yield _("Nobody is in the group “%(group)s” yet.") % {"group": grant.group}


def _suggested_paths(filtered: set[str], dictionary: Dictionary) -> Iterator[str]:
    for link in dictionary.relationships:
        if link.parent_table in filtered and not link.confirmed:
            message = _(
                "%(table)s is filtered through a suggested relationship to %(parent)s. "
                "If that is wrong, reject it and save this grant again."
            )
            yield message % {"table": link.table, "parent": link.parent_table}
