"""What admins do to database sources. The API and the pages both call these."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from analytics.engines.live.address import Address, parse_url, with_password
from analytics.engines.live.connection import Terms, connect
from analytics.sources.databases.catalog import Catalog, read_catalog
from analytics.sources.databases.selection import Selection, chosen_tables, selection_of
from analytics.sources.documents import ImportRequest
from analytics.sources.operations import add_version, start_import
from portal.catalog.models import DataSource
from portal.connections import release_connection
from portal.documents import to_plain
from portal.errors import PortalError
from portal.tenancy.audit import audit
from portal.tenancy.members import require_role
from portal.tenancy.models import Membership, Role

MODES = (DataSource.Mode.EXTRACT.value, DataSource.Mode.LIVE.value)
INSPECT_SECONDS = 30
MIN_REFRESH_MINUTES = 5
MAX_REFRESH_MINUTES = 366 * 24 * 60


def inspect_database(member: Membership, url: str, schema: str = "", tables: Sequence[str] = ()) -> Catalog:
    """Test the connection, and list what the account may read."""
    require_role(member, Role.ADMIN)
    address = parse_url(url)
    release_connection()
    with connect(address, Terms(INSPECT_SECONDS)) as connection:
        return read_catalog(connection, address, schema, tables)


def inspect_source(member: Membership, source: DataSource, url: str = "", password: str = "") -> Catalog:
    """The same for an existing source, perhaps with new credentials."""
    selection = _at(source, url)
    return inspect_database(member, with_password(url or source.url, password), selection.schema, selection.tables)


def create_database_source(
    member: Membership,
    name: str,
    url: str,
    mode: str,
    *,
    schema: str = "",
    tables: Sequence[str] = (),
    watermarks: Mapping[str, str] | None = None,
    refresh_minutes: int | None = None,
    restricted: bool = False,
) -> DataSource:
    source = DataSource(
        name=name, url=url, mode=mode, owner=member, restricted=restricted, refresh_minutes=refresh_minutes
    )
    source.selection = to_plain(_verified(member, source, Selection(schema, tuple(tables), dict(watermarks or {}))))
    with transaction.atomic():
        source.save()
        audit(member, "source.created", source, mode=source.mode)
        start_import(source, ImportRequest())
    return source


def change_connection(
    member: Membership, source: DataSource, url: str = "", password: str = "", **choices: Any
) -> None:
    """`choices` are `tables`, `watermarks` and `refresh_minutes`. Open sessions use new credentials at once."""
    require_role(member, Role.ADMIN)
    address, before = str(address_of(source)), selection_of(source)
    source.refresh_minutes = choices.get("refresh_minutes", source.refresh_minutes)
    tables, watermarks = tuple(choices.get("tables", before.tables)), choices.get("watermarks", before.watermarks)
    selection = replace(_at(source, url), tables=tables, watermarks=watermarks)
    if url or password or selection != before:
        source.url = with_password(url or source.url, password)
        selection = _verified(member, source, selection)
        source.selection = to_plain(selection)
    with transaction.atomic():
        source.save(update_fields=["url", "selection", "refresh_minutes"])
        audit(member, "source.connection_changed", source, credentials=bool(url or password))
        if (str(address_of(source)), selection) != (address, before):
            add_version(member, source, [], {})


def address_of(source: DataSource) -> Address:
    if source.mode not in MODES:
        raise PortalError("not_a_database_source", _("This source reads no database, so it has no connection."))
    return parse_url(source.url)


def _at(source: DataSource, url: str) -> Selection:
    """The source's selection, as it applies at another URL."""
    old = address_of(source)
    new = parse_url(url) if url else old
    if new.dialect != old.dialect:
        message = _("Rules and sessions are written for one kind of server. Make a new source for this one.")
        raise PortalError("other_dialect", message)
    moved = new.schema != old.schema or (new.dialect == "mysql" and new.database != old.database)
    return replace(selection_of(source), schema="") if moved else selection_of(source)


def _verified(member: Membership, source: DataSource, selection: Selection) -> Selection:
    require_role(member, Role.ADMIN)
    is_live = source.mode == DataSource.Mode.LIVE
    if parse_url(source.url).dialect == "trino" and not is_live:
        raise PortalError("live_only", _("Trino has no snapshot to extract from. Choose the live mode."))
    if selection.watermarks and not is_live:
        raise PortalError("invalid_watermark", _("Watermarks are for live sources. An extract is pinned whole."))
    catalog = inspect_database(member, source.url, selection.schema, selection.tables)
    if not (selection.schema or selection.tables or any(t.key[0] == catalog.schema for t in catalog.tables)):
        selection = replace(selection, tables=tuple(table.id for table in catalog.tables))
    chosen = {table.id for table in chosen_tables(catalog, selection)}
    if unchosen := selection.watermarks.keys() - chosen:
        message = _("%(table)s has a watermark, but is not among the chosen tables.")
        raise PortalError("invalid_watermark", message % {"table": min(unchosen)})
    return replace(selection, schema=catalog.schema)
