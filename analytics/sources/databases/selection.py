"""The part of a database that a source reads."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from analytics.sources import limits
from analytics.sources.databases.catalog import Catalog, SourceColumn, SourceTable
from analytics.sources.tables import Declared
from knowledge.dictionary import Relationship
from portal.catalog.models import DataSource
from portal.documents import from_plain
from portal.errors import PortalError


@dataclass(frozen=True)
class Selection:
    schema: str = ""
    tables: tuple[str, ...] = ()  # Their ids. With none, all that the schema holds at each refresh.
    watermarks: Mapping[str, str] = field(default_factory=dict)  # A column, by its table's id.
    format: int = 1


def selection_of(source: DataSource) -> Selection:
    return from_plain(Selection, source.selection)


def chosen_tables(catalog: Catalog, selection: Selection) -> list[SourceTable]:
    by_id = {table.id: table for table in catalog.tables}
    wanted = selection.tables or [table.id for table in catalog.tables if table.key[0] == catalog.schema]
    if missing := [name for name in (*wanted, *selection.watermarks) if name not in by_id]:
        message = _("The database has no table %(tables)s that this account may read.")
        raise PortalError("unknown_table", message % {"tables": ", ".join(missing[:20])})
    if not wanted:
        message = _("The schema %(schema)s has no table that this account may read.")
        raise PortalError("no_tables", message % {"schema": catalog.schema})
    limits.require_tables(len(wanted))
    by_name: dict[str, SourceTable] = {}
    for table in map(by_id.__getitem__, wanted):
        limits.require_columns(len(table.columns), table.id)
        watermark_column(table, selection)
        if (namesake := by_name.setdefault(table.name.casefold(), table)) is not table:
            message = _("%(one)s and %(other)s would have the same name here. Choose only one of them.")
            raise PortalError("same_name", message % {"one": namesake.id, "other": table.id})
    return list(by_name.values())


def watermark_column(table: SourceTable, selection: Selection) -> SourceColumn | None:
    if (name := selection.watermarks.get(table.id)) is None:
        return None
    for column in table.columns:
        if column.name == name and column.can_be_watermark:
            return column
    message = _("%(table)s has no column %(column)s of numbers, dates or times to use as its watermark.")
    raise PortalError("invalid_watermark", message % {"table": table.id, "column": name})


def declared(table: SourceTable, chosen: Sequence[SourceTable]) -> Declared:
    comments = {column.name: column.comment for column in table.columns}
    return Declared(table.comment, comments, table.primary_key, tuple(_relationships(table, chosen)))


def _relationships(table: SourceTable, chosen: Sequence[SourceTable]) -> Iterator[Relationship]:
    for key in table.foreign_keys:
        for parent in (other for other in chosen if other.key == key.parent):
            yield Relationship.on(table.name, parent.name, zip(key.columns, key.parent_columns, strict=True))
