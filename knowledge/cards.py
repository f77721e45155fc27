"""Lays what people have taught over the cards of one import."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from knowledge.defaults import with_default_synonyms
from knowledge.dictionary import ColumnCard, Dictionary, Relationship, TableCard
from knowledge.lesson import ColumnEdit, TableEdit
from knowledge.taught import Taught


def overlay(imported: Dictionary, taught: Taught) -> Dictionary:
    tables = tuple(
        _table(table, card.edit) if (card := taught.cards.get(table.name.casefold())) else table
        for table in with_default_synonyms(imported, taught).tables
    )
    # A rule that has lost a column stays, so that its word is refused and not read some other way.
    rules = tuple(
        replace(rule, table=table.name) if (table := imported.table(rule.table)) else rule
        for rule in taught.rules.values()
        if not rule.table or imported.table(rule.table)
    )
    return replace(imported, tables=tables, relationships=_relationships(imported, taught), rules=rules)


def links_in(dictionary: Dictionary, links: Iterable[Relationship]) -> Iterator[Relationship]:
    """Those whose two ends exist, spelled as the cards spell them."""
    for link in links:
        table, parent = dictionary.table(link.table), dictionary.table(link.parent_table)
        column, key = table and table.column(link.column), parent and parent.column(link.parent_column)
        if table and parent and column and key:
            yield Relationship(table.name, column.name, parent.name, key.name)


def _table(table: TableCard, edit: TableEdit) -> TableCard:
    edits = {name.casefold(): column for name, column in edit.columns.items()}
    columns = tuple(_column(column, edits.get(column.name.casefold())) for column in table.columns)
    changes = edit.given("columns")
    for role in changes.keys() & {"time_column", "name_column"}:
        column = table.column(changes[role])
        changes[role] = column.name if column else None
    return replace(table, columns=columns, time_column_confirmed="time_column" in changes, **changes)


def _column(column: ColumnCard, edit: ColumnEdit | None) -> ColumnCard:
    if edit is None:
        return column
    in_data = {value.casefold(): value for value in column.values}
    labels = {
        value if value in column.values else in_data.get(value.casefold(), value): words
        for value, words in edit.values.items()
    }
    return replace(column, **edit.given("values", "mask"), labels=labels, masked=bool(edit.mask))


def _relationships(imported: Dictionary, taught: Taught) -> tuple[Relationship, ...]:
    confirmed = list(links_in(imported, (link for card in taught.cards.values() for link in card.confirmed)))
    rejected = set(links_in(imported, (link for card in taught.cards.values() for link in card.rejected)))
    settled = {(link.table, link.column) for link in confirmed}
    kept = [
        link
        for link in imported.relationships
        if replace(link, confirmed=True) not in rejected
        and (link.confirmed or (link.table, link.column) not in settled)
    ]
    return tuple(dict.fromkeys([*kept, *confirmed]))
