"""Relationships between the tables of a version: those declared, and suggestions where there are none."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from analytics.sources import names, roles
from analytics.sources.workspace import Workspace, identifier
from knowledge.dictionary import ColumnCard, Dictionary, Relationship, TableCard

SAMPLE_ROWS = 100_000
MIN_SHARE_FOUND = 0.9
_GENERIC_KEYS = ("id", "key", "code", "no", "number", "编号", "序号")


def is_representable(key: Sequence[str], primary_key: Sequence[str], links_to_parent: int) -> bool:
    """Cards link single columns. Several read as one key only if they are the parent's, and its only link."""
    is_primary = set(map(str.casefold, key)) == set(map(str.casefold, primary_key))
    return len(key) == 1 or (is_primary and links_to_parent == 1)


def suggest(
    space: Workspace, tables: Dictionary, relations: Mapping[str, str], declared: Iterable[Relationship]
) -> Iterator[Relationship]:
    """A column named after another table's key, whose values are nearly all found in that key."""
    parents: dict[str, list[tuple[TableCard, ColumnCard]]] = defaultdict(list)
    for parent in tables.tables:
        if len(parent.primary_key) == 1 and (key := parent.column(parent.primary_key[0])):
            for name in _names_for(parent, key):
                parents[name].append((parent, key))
    linked = {(link.table, link.column) for link in declared}
    for table in tables.tables:
        for column in (column for column in table.columns if (table.name, column.name) not in linked):
            found = [
                Relationship(table.name, column.name, parent.name, key.name, confirmed=False)
                for parent, key in _named_parents(parents, table, column)
                if _is_found_in(space, relations[table.name], column, relations[parent.name], key)
            ]
            if len(found) == 1:
                yield found[0]


def _names_for(parent: TableCard, key: ColumnCard) -> set[str]:
    table, own = names.singular(parent.name), names.squeezed(key.name)
    return {table, f"{table}id", f"{table}{own}"} | ({own} if own not in _GENERIC_KEYS else set())


def _named_parents(
    parents: Mapping[str, list[tuple[TableCard, ColumnCard]]], table: TableCard, column: ColumnCard
) -> list[tuple[TableCard, ColumnCard]]:
    """By the longest ending of the column's name that names a key: billing_customer_id is a customer_id."""
    words = names.words(column.name)
    for start in range(len(words)):
        named = [(parent, key) for parent, key in parents.get("".join(words[start:]), ()) if key is not column]
        # Of several tables with the same key, the one named after it owns it.
        owners = [(parent, key) for parent, key in named if roles.own_identifier(parent) is key]
        if table.primary_key == (column.name,):
            return [] if roles.own_identifier(table) is column else owners
        if named:
            return owners or named
    return []


def _is_found_in(space: Workspace, child: str, column: ColumnCard, parent: str, key: ColumnCard) -> bool:
    if column.type != key.type and not (roles.is_whole(column) and roles.is_whole(key)):
        return False
    value = identifier(column.name)
    (share,) = space.row(
        f"SELECT avg((value IN (SELECT {identifier(key.name)} FROM {parent}))::INTEGER) "
        f"FROM (SELECT {value} AS value FROM {child} WHERE {value} IS NOT NULL LIMIT {SAMPLE_ROWS})"
    )
    return (share or 0) >= MIN_SHARE_FOUND
