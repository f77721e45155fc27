"""Lays what people have said, and the other language's word for everyday names, over the cards of one import."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import chain
from pathlib import Path
from typing import TypeVar

import sqlglot
import yaml
from sqlglot import exp
from sqlglot.errors import SqlglotError

from knowledge.computed import with_computed, with_inherited_meaning
from knowledge.corrections import COLUMN_FACTS, TABLE_FACTS, corrected
from knowledge.curated import Curated, checked_key
from knowledge.dictionary import ColumnCard, Dictionary, Relationship, Role, Rule, RuleKind, TableCard, Thing
from knowledge.edits import ColumnEdit, TableEdit
from knowledge.language.tokens import name_words, singular_name
from portal.errors import PortalError

DEEPEST_METRIC = 6
LONGEST_METRIC = 20_000  # Characters.
Card = TypeVar("Card", TableCard, ColumnCard)


def overlay(imported: Dictionary, curated: Curated) -> Dictionary:
    links, outgoing = _relationships(imported, curated), defaultdict(list)
    for link in links:
        outgoing[link.table].append(link)
    linked = replace(imported, tables=tuple(_referring(table, outgoing[table.name]) for table in imported.tables))
    tables = tuple(
        _table(table, card.edit, imported.dialect) if (card := curated.cards.get(table.name.casefold())) else table
        for table in with_default_synonyms(linked, curated).tables
    )
    # A rule that has lost a column stays, so that its word is refused and not read some other way.
    rules = tuple(
        replace(rule, table=table.name) if (table := imported.table(rule.table)) else rule
        for rule in curated.rules.values()
        if not rule.table or imported.table(rule.table)
    )
    rules = tuple(_spelled_out(rule, curated.rules, imported) for rule in rules)
    return Dictionary(tables, links, rules, imported.dialect, curated.calendar or imported.calendar)


def _spelled_out(rule: Rule, rules: Mapping[str, Rule], imported: Dictionary, within: tuple[str, ...] = ()) -> Rule:
    """A metric that names other metrics of its table, with their SQL in place of those names.

    One that is made of itself keeps the name, and so fails its check.
    """
    within = (*within, rule.name)
    others = {
        name: other
        for name, other in (rules.items() if rule.kind == RuleKind.METRIC else ())
        if name in rule.sql and name not in within
        if (other.kind, other.table.casefold()) == (rule.kind, rule.table.casefold())
    }
    if not others or len(within) > DEEPEST_METRIC:
        return rule
    sql = rule.sql
    for name in _names_outside_aggregates(rule, imported):
        if name.name in others and len(sql) < LONGEST_METRIC:
            inner = _spelled_out(others[name.name], rules, imported, within).sql
            sql = f"{sql[: name.meta['start']]}({inner}){sql[name.meta['end'] + 1 :]}"
    return replace(rule, sql=sql)


def _names_outside_aggregates(rule: Rule, imported: Dictionary) -> list[exp.Expr]:
    """The last first. A function that the parser does not know may be an aggregate, so there a column wins."""
    try:
        columns = sqlglot.parse_one(rule.sql, dialect=imported.dialect).find_all(exp.Column)
    except (SqlglotError, RecursionError):
        return []
    table = imported.table(rule.table)
    loose = (each for each in columns if not each.find_ancestor(exp.AggFunc, exp.Filter, exp.WithinGroup, exp.Query))
    names = (
        each.this
        for each in loose
        if not each.table and not (each.find_ancestor(exp.Anonymous) and table and table.column(each.name))
    )
    return sorted((name for name in names if "start" in name.meta), key=lambda name: -name.meta["start"])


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


def _table(table: TableCard, edit: TableEdit, dialect: str) -> TableCard:
    edits = {name.casefold(): column for name, column in edit.columns.items()}
    table = corrected(with_computed(_keyed(table, edit), edit.columns, dialect), edit)
    table = with_inherited_meaning(table, dialect)
    columns = tuple(_column(column, edits.get(column.name.casefold())) for column in table.columns)
    table = replace(table, columns=columns, **edit.given("columns", "primary_key", *TABLE_FACTS))
    time, name = table.time(), table.column(table.name_column or "")
    name_column = name.name if name else None
    things = tuple(replace(thing, name_column=name_column) if thing.is_row else thing for thing in table.things)
    table = replace(table, time_column=time.name if time else None, name_column=name_column, things=things)
    return replace(table, time_column_confirmed=edit.time_column is not None)


def _keyed(table: TableCard, edit: TableEdit) -> TableCard:
    """A key that new data has broken gives way to the one that the import found."""
    if edit.primary_key:
        with suppress(PortalError):
            key = checked_key(table, edit.primary_key)
            things = tuple(replace(thing, key=key) if thing.is_row else thing for thing in table.things)
            return replace(table, primary_key=key, things=things)
    return table


def _column(column: ColumnCard, edit: ColumnEdit | None) -> ColumnCard:
    if edit is None:
        return column
    in_data = {value.casefold(): value for value in column.values}
    labels = {
        value if value in column.values else in_data.get(value.casefold(), value): words
        for value, words in edit.values.items()
    }
    words = edit.given("sql", "type", "values", "mask", "role", "order", *COLUMN_FACTS)
    return replace(column, **words, labels=labels, masked=bool(edit.mask))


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


def with_default_synonyms(imported: Dictionary, curated: Curated) -> Dictionary:
    """Never a word that the source already uses for something."""
    taken = set(map(name_words, _words_in_use(imported, curated)))

    def named(card: Card) -> Card:
        words = tuple(word for word in translations(card.name) if name_words(word) not in taken)
        return replace(card, synonyms=words) if words else card

    def translated(thing: Thing) -> Thing:
        others = (word for noun in thing.nouns for word in translations(noun) if word != thing.name)
        return replace(thing, synonyms=tuple(dict.fromkeys((*thing.synonyms, *others))))

    tables = tuple(
        replace(named(table), columns=tuple(map(named, table.columns)), things=tuple(map(translated, table.things)))
        for table in imported.tables
    )
    return replace(imported, tables=tables)


def translations(name: str) -> list[str]:
    return _glossary().get(name_words(name), [])


def _words_in_use(imported: Dictionary, curated: Curated) -> Iterator[str]:
    for table in imported.tables:
        yield from (table.name, *(column.name for column in table.columns))
    for rule in curated.rules.values():
        yield from (rule.name, *rule.synonyms)
    for card in curated.cards.values():
        yield from card.edit.synonyms or ()
        for edit in card.edit.columns.values():
            yield from chain(edit.synonyms or (), *edit.values.values())


@cache
def _glossary() -> dict[tuple[str, ...], list[str]]:
    entries = yaml.load(Path(__file__).with_name("glossary.yaml").read_bytes(), yaml.CBaseLoader)
    glossary = {name_words(english): chinese for english, chinese in entries.items()}
    for english, chinese in entries.items():
        for word in chinese:
            glossary.setdefault(name_words(word), []).append(english)
    return glossary
