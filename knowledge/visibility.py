"""Cards are measured over all rows, so what they say of rows that a member cannot see is left out."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

import sqlglot
from sqlglot import exp

from knowledge.dictionary import ColumnCard, Condition, Dictionary, Relationship, Role, Rule, RuleKind, TableCard
from knowledge.examples import values_held
from knowledge.policy import ColumnRef, Policy


@lru_cache(maxsize=256)
def visible_dictionary(dictionary: Dictionary, policy: Policy) -> Dictionary:
    narrowed = narrowed_tables(dictionary, policy.row_filters, policy.relationships)
    tested = {name for each in policy.row_filters for name in columns_tested(each.sql, dictionary.dialect)}
    masks = frozenset(policy.masks)
    telling = {column for rule in policy.aggregate_only for column in _identifying_columns(dictionary, rule)}

    def visible_column(table: TableCard, column: ColumnCard) -> ColumnCard:
        masked = ColumnRef(table.name, column.name) in masks
        is_tested = any(name.casefold() in tested for name in (column.name, *column.inputs))
        if masked or (table.name in narrowed and is_tested):
            return replace(column, labels={}, masked=masked)
        return replace(column, masked=False) if column.masked else column

    def visible_table(table: TableCard) -> TableCard:
        table = replace(table, columns=tuple(visible_column(table, column) for column in table.columns))
        if table.name in narrowed:
            return table.unmeasured()
        hidden = [column.name for column in table.columns if column.masked or (table.name, column.name) in telling]
        checks = tuple(check for check in table.checks if not any(name in check for name in hidden))
        return replace(table.unmeasured(hidden), checks=checks)

    def is_visible(rule: Rule) -> bool:
        """An example was written by someone who saw other rows."""
        held = values_held(rule, dictionary) if rule.kind is RuleKind.EXAMPLE and (narrowed or masks) else ()
        return not any(column in masks or column.table in narrowed for _value, columns in held for column in columns)

    tables = tuple(map(visible_table, dictionary.tables))
    rules = tuple(filter(is_visible, dictionary.rules))
    if (tables, rules) == (dictionary.tables, dictionary.rules):
        return dictionary  # The same instance, so that its indexes are shared.
    # Under a filter, a row can lose its parent.
    links = (
        replace(k, match_share=None) if {k.table, k.parent_table} & narrowed else k for k in dictionary.relationships
    )
    return replace(dictionary, tables=tables, rules=rules, relationships=tuple(links))


def _identifying_columns(dictionary: Dictionary, rule: Rule) -> Iterator[tuple[str, str]]:
    """A value that is on such a column's card, and in no listing, would be that of a sensitive row."""
    protected = set(map(str.casefold, rule.protects))
    for table in filter(None, map(dictionary.table, narrowed_tables(dictionary, (Condition(rule.table, "TRUE"),), ()))):
        copies = (
            own for link in dictionary.links_from(table.name) for own, key in link.pairs if key.casefold() in protected
        )
        texts = (each.name for each in table.columns if each.is_text and (each.unique or each.role is Role.TEXT))
        names = {*copies, *texts}
        for column in table.columns:
            if column.name in names or column.name.casefold() in protected:
                yield table.name, column.name


@lru_cache(maxsize=256)
def narrowed_tables(
    dictionary: Dictionary, filters: tuple[Condition, ...], also_along: tuple[Relationship, ...]
) -> frozenset[str]:
    """Every table that the filters might narrow: their own, the parents whose keys they test, and all below."""
    links = (*dictionary.relationships, *also_along)
    pairs = [
        ((link.table.casefold(), own.casefold()), (link.parent_table.casefold(), key.casefold()))
        for link in links
        for own, key in link.pairs
    ]
    keys = {(each.table.casefold(), name) for each in filters for name in columns_tested(each.sql, dictionary.dialect)}
    while parents := {parent for own, parent in pairs if own in keys} - keys:
        keys |= parents
    tables = {table for table, _column in keys} | {each.table.casefold() for each in filters}
    while children := {link.table.casefold() for link in links if link.parent_table.casefold() in tables} - tables:
        tables |= children
    return frozenset(table.name for table in dictionary.tables if table.name.casefold() in tables)


@lru_cache(maxsize=1024)
def columns_tested(sql: str, dialect: str) -> frozenset[str]:
    """Case-folded. The SQL was checked when it was saved."""
    return frozenset(column.name.casefold() for column in sqlglot.parse_one(sql, dialect=dialect).find_all(exp.Column))
