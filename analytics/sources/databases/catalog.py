"""The tables that an account may read, with their comments and keys."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from analytics.engines.live.address import Address
from analytics.engines.live.connection import Connection, fetch
from analytics.engines.live.parameters import CITEXT
from analytics.sources import names
from analytics.sources.databases import catalog_sql
from analytics.sources.scratch import literal
from analytics.sql.syntax import quoted
from knowledge.dictionary import TableCard
from portal.errors import PortalError

RISING_TYPE = re.compile(r"(small|medium|big)?int(\d|eger)?$|numeric|decimal|date(time)?$|timestamp")
TableKey = tuple[str, str]  # Schema and table.


@dataclass(frozen=True)
class SourceColumn:
    name: str  # On the card.
    value: str  # The server's SQL for it.
    type: str  # The server's name for it.
    nullable: bool
    comment: str
    collation: str
    order: tuple[str, ...] = ()  # An enum's values.

    @property
    def ignores_case(self) -> bool:
        return self.collation == CITEXT or self.collation.endswith("_ci")

    @property
    def can_be_watermark(self) -> bool:
        return bool(RISING_TYPE.match(self.type))


@dataclass(frozen=True)
class ForeignKey:
    columns: tuple[str, ...]
    parent: TableKey
    parent_columns: tuple[str, ...]


@dataclass(frozen=True)
class SourceTable:
    key: TableKey
    id: str  # What an admin picks it by: its name, after its schema and a dot if that is not the source's own.
    dialect: str
    columns: tuple[SourceColumn, ...]
    comment: str
    estimated_rows: int | None
    in_snapshot: bool
    row_security: bool  # The server's policies may hide rows from the account.
    primary_key: tuple[str, ...]
    foreign_keys: tuple[ForeignKey, ...]

    @property
    def name(self) -> str:
        """On the card. Masks and rules go by it, so it depends on no other table."""
        return names.table_name(self.id if self.id == self.key[1] else "_".join(self.key))

    @property
    def select(self) -> str:
        outputs = ", ".join(f"{column.value} AS {quoted(column.name, self.dialect)}" for column in self.columns)
        return f"SELECT {outputs} FROM {'.'.join(quoted(part, self.dialect) for part in self.key)}"

    @property
    def notes(self) -> list[str]:
        if not self.row_security:
            return []
        table = ".".join(quoted(part, self.dialect) for part in self.key)
        policy = f"CREATE POLICY analytics ON {table} FOR SELECT TO analytics_reader USING (true);"
        message = _("Row-level security may hide rows from this account. To show them all, run: %(sql)s")
        return [message % {"sql": policy}]

    def completed(self, card: TableCard) -> TableCard:
        """The card, with what only the catalog can tell."""
        enums = {column.name: column.order for column in self.columns if column.order}
        columns = tuple(
            replace(column, order=enums[column.name], order_confirmed=True, is_enum=True)
            if column.name in enums
            else column
            for column in card.columns
        )
        caseless = {column.name for column in self.columns if column.ignores_case}
        columns = tuple(replace(each, ignores_case=each.is_text and each.name in caseless) for each in columns)
        return replace(card, columns=columns, row_security=self.row_security)


@dataclass(frozen=True)
class Catalog:
    schema: str  # The source's own.
    tables: tuple[SourceTable, ...]


def read_catalog(connection: Connection, address: Address, schema: str, wanted: Iterable[str] = ()) -> Catalog:
    """`wanted` are ids of tables that must be listed if they exist."""
    schema = schema or address.schema
    if address.dialect == "trino":
        schema = schema or _only_trino_schema(connection)
        sql = catalog_sql.trino(", ".join(map(literal, {schema, *(name.partition(".")[0] for name in wanted)})))
    else:
        sql = catalog_sql.POSTGRES if address.dialect == "postgres" else catalog_sql.MYSQL
    described = {(row[0], row[1]): row[2:] for row in fetch(connection, sql.tables)}
    columns, keys = _by_table(connection, sql.columns), _by_table(connection, sql.keys)
    readable = sorted(described.keys() & columns.keys())
    schema = schema or _default_schema(connection, address, {key[0] for key in readable})
    tables = (_table(key, schema, address.dialect, described[key], columns[key], keys[key]) for key in readable)
    return Catalog(schema, tuple(sorted(tables, key=lambda table: table.key[0] != schema)))


def _by_table(connection: Connection, sql: str) -> dict[TableKey, list[list[str]]]:
    grouped = defaultdict(list)
    for schema, table, *rest in fetch(connection, sql) if sql else ():
        grouped[schema, table].append([value or "" for value in rest])
    return grouped


def _default_schema(connection: Connection, address: Address, filled: set[str]) -> str:
    if address.dialect == "mysql":
        return address.database
    return min(filled) if len(filled) == 1 else fetch(connection, "SELECT current_schema()")[0][0] or "public"


def _only_trino_schema(connection: Connection) -> str:
    schemas = [name for (name,) in fetch(connection, "SHOW SCHEMAS") if name != "information_schema"]
    if len(schemas) != 1:
        message = _("Name a schema after the catalog in the URL. This catalog has: %(schemas)s.")
        raise PortalError("schema_needed", message % {"schemas": ", ".join(schemas[:50])})
    return schemas[0]


def _table(
    key: TableKey, schema: str, dialect: str, described: Iterable[str], columns: list[list[str]], keys: list[list[str]]
) -> SourceTable:
    comment, rows, in_snapshot, row_security = described
    written = [column[0] for column in columns]
    card_names = dict(zip(written, names.column_names(written), strict=True))
    constraints = defaultdict(list)
    for constraint, column, parent_schema, parent, parent_column in keys:
        constraints[constraint, parent_schema, parent].append((card_names.get(column, ""), names.tidy(parent_column)))
    # A key is of no use if the account may not read all of its columns.
    found = [
        ForeignKey(tuple(own for own, _parent in pairs), (parent_schema, parent), tuple(key for _own, key in pairs))
        for (_name, parent_schema, parent), pairs in constraints.items()
        if all(own for own, _parent in pairs)
    ]
    return SourceTable(
        key=key,
        id=key[1] if key[0] == schema else ".".join(key),
        dialect=dialect,
        columns=tuple(_column(card_names[column[0]], dialect, column) for column in columns),
        comment=comment or "",
        estimated_rows=int(rows) if rows else None,
        in_snapshot=in_snapshot == "1",
        row_security=row_security == "1",
        primary_key=next((key.columns for key in found if not key.parent[1]), ()),
        foreign_keys=tuple(key for key in found if key.parent[1]),
    )


def _column(card_name: str, dialect: str, described: list[str]) -> SourceColumn:
    name, kind, nullable, comment, collation, order, pattern = described
    value = (pattern or "{}").format(quoted(name, dialect))
    return SourceColumn(card_name, value, kind, nullable == "1", comment, collation, tuple(json.loads(order or "[]")))
