"""Lays what people have taught over the cards of one import."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from knowledge.corrections import COLUMN_FACTS, TABLE_FACTS, corrected
from knowledge.curated import Curated
from knowledge.defaults import with_default_synonyms
from knowledge.dictionary import ColumnCard, Dictionary, Relationship, Role, TableCard
from knowledge.edits import ColumnEdit, TableEdit
from knowledge.language.tokens import singular_name


def overlay(imported: Dictionary, curated: Curated) -> Dictionary:
    links, outgoing = _relationships(imported, curated), defaultdict(list)
    for link in links:
        outgoing[link.table].append(link)
    linked = replace(imported, tables=tuple(_referring(table, outgoing[table.name]) for table in imported.tables))
    tables = tuple(
        _table(table, card.edit) if (card := curated.cards.get(table.name.casefold())) else table
        for table in with_default_synonyms(linked, curated).tables
    )
    # A rule that has lost a column stays, so that its word is refused and not read some other way.
    rules = tuple(
        replace(rule, table=table.name) if (table := imported.table(rule.table)) else rule
        for rule in curated.rules.values()
        if not rule.table or imported.table(rule.table)
    )
    return Dictionary(tables, links, rules, imported.dialect, curated.calendar or imported.calendar)


def links_in(dictionary: Dictionary, links: Iterable[Relationship]) -> Iterator[Relationship]:
    """Those whose two ends exist, spelled as the cards spell them, as confirmed links."""
    for link in links:
        table, parent = dictionary.table(link.table), dictionary.table(link.parent_table)
        if table and parent:
            ends = [(table.column(own), parent.column(key)) for own, key in link.pairs]
            pairs = [(own.name, key.name) for own, key in ends if own and key]
            if len(pairs) == len(ends):
                yield Relationship.on(table.name, parent.name, pairs)


def whole_links(dictionary: Dictionary, links: Iterable[Relationship]) -> list[Relationship]:
    """Confirmed links of one column each that together make up a parent's key are one link."""
    between: dict[tuple[str, str], list[Relationship]] = defaultdict(list)
    for link in dict.fromkeys(links):
        between[link.table, link.parent_table].append(link)
    whole = []
    for (table, name), group in between.items():
        parts, parent = [link for link in group if link.confirmed and not link.also], dictionary.table(name)
        if parent and len(parts) > 1 and sorted(link.parent_column for link in parts) == sorted(parent.primary_key):
            joined = Relationship.on(table, name, (link.pairs[0] for link in parts))
            group = [joined, *(link for link in group if link not in parts and set(link.pairs) != set(joined.pairs))]
        whole += group
    return whole


def _referring(table: TableCard, links: list[Relationship]) -> TableCard:
    """A number that refers to another table is a label. If it is the key here too, a row is not what it names."""
    labels = {link.column for link in links if not link.also}
    columns = tuple(
        replace(column, role=Role.IDENTIFIER, unit=None, direction=None)
        if column.name in labels and column.is_number and column.role is not Role.TIME and not column.role_confirmed
        else column
        for column in table.columns
    )
    row = table.row
    if table.things and not row.confirmed and any(link.columns == row.key for link in links):
        things = (replace(row, name=singular_name(table.name), synonyms=()), *(t for t in table.things if t is not row))
        return replace(table, columns=columns, things=things)
    return replace(table, columns=columns)


def _table(table: TableCard, edit: TableEdit) -> TableCard:
    edits = {name.casefold(): column for name, column in edit.columns.items()}
    table = corrected(table, edit)
    columns = tuple(_column(column, edits.get(column.name.casefold())) for column in table.columns)
    table = replace(table, columns=columns, **edit.given("columns", *TABLE_FACTS))
    time, name = table.time(), table.column(table.name_column or "")
    name_column = name.name if name else None
    things = tuple(replace(thing, name_column=name_column) if thing.is_row else thing for thing in table.things)
    table = replace(table, time_column=time.name if time else None, name_column=name_column, things=things)
    return replace(table, time_column_confirmed=edit.time_column is not None)


def _column(column: ColumnCard, edit: ColumnEdit | None) -> ColumnCard:
    if edit is None:
        return column
    in_data = {value.casefold(): value for value in column.values}
    labels = {
        value if value in column.values else in_data.get(value.casefold(), value): words
        for value, words in edit.values.items()
    }
    return replace(
        column, **edit.given("values", "mask", "role", "order", *COLUMN_FACTS), labels=labels, masked=bool(edit.mask)
    )


def _relationships(imported: Dictionary, curated: Curated) -> tuple[Relationship, ...]:
    confirmed = list(links_in(imported, (link for card in curated.cards.values() for link in card.confirmed)))
    rejected = set(links_in(imported, (link for card in curated.cards.values() for link in card.rejected)))
    settled = {(link.table, link.columns) for link in whole_links(imported, confirmed)}
    kept = [
        link
        for link in imported.relationships
        if replace(link, confirmed=True) not in rejected
        and (link.confirmed or (link.table, link.columns) not in settled)
    ]
    measured = {link: link for link in (replace(each, confirmed=True) for each in imported.relationships)}
    links = (link for link in whole_links(imported, [*kept, *confirmed]) if link not in rejected)
    return tuple(measured.get(link) or _unmeasured_link(link, imported) if link.confirmed else link for link in links)


def _unmeasured_link(link: Relationship, imported: Dictionary) -> Relationship:
    """Its parent's key is taken to be unique, unless the card says otherwise."""
    parent = imported.table(link.parent_table)
    key = parent and parent.column(link.parent_column)
    repeats = key and key.distinct_count and not key.unique and not link.also
    return replace(link, parent_unique=not repeats)
