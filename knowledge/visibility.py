"""Cards are measured over all rows, so what they say of rows that a member cannot see is left out."""

from dataclasses import replace
from functools import lru_cache

import sqlglot
from sqlglot import exp

from knowledge.dictionary import ColumnCard, Condition, Dictionary, Relationship, Rule, RuleKind, TableCard
from knowledge.examples import values_held
from knowledge.policy import ColumnRef, Policy


@lru_cache(maxsize=256)
def visible_dictionary(dictionary: Dictionary, policy: Policy) -> Dictionary:
    narrowed = narrowed_tables(dictionary, policy.row_filters, policy.relationships)
    tested = {name for each in policy.row_filters for name in columns_tested(each.sql, dictionary.dialect)}
    masks = frozenset(policy.masks)

    def visible_column(table: TableCard, column: ColumnCard) -> ColumnCard:
        if ColumnRef(table.name, column.name) in masks:
            return replace(_unmeasured(column), labels={}, masked=True)
        column = replace(column, masked=False) if column.masked else column
        if table.name not in narrowed:
            return column
        return replace(_unmeasured(column), labels={} if column.name.casefold() in tested else column.labels)

    def visible_table(table: TableCard) -> TableCard:
        columns = tuple(visible_column(table, column) for column in table.columns)
        if table.name in narrowed:
            return replace(table, columns=columns, row_count=None, checks=())
        hidden = [column.name for column in columns if column.masked]
        checks = tuple(check for check in table.checks if not any(name in check for name in hidden))
        return replace(table, columns=columns, checks=checks)

    def is_visible(rule: Rule) -> bool:
        """An example was written by someone who saw other rows."""
        held = values_held(rule, dictionary) if rule.kind is RuleKind.EXAMPLE and (narrowed or masks) else ()
        return not any(column in masks or column.table in narrowed for _value, columns in held for column in columns)

    tables = tuple(map(visible_table, dictionary.tables))
    if (rules := tuple(filter(is_visible, dictionary.rules))) != dictionary.rules:
        return replace(dictionary, tables=tables, rules=rules)
    # The same instance where nothing differs, so that its indexes are shared.
    return dictionary if tables == dictionary.tables else replace(dictionary, tables=tables)


@lru_cache(maxsize=256)
def narrowed_tables(
    dictionary: Dictionary, filters: tuple[Condition, ...], also_along: tuple[Relationship, ...]
) -> frozenset[str]:
    """Every table that the filters might narrow: their own, the parents whose keys they test, and all below."""
    links = [link for link in (*dictionary.relationships, *also_along) if link.confirmed]
    keys = {(each.table.casefold(), name) for each in filters for name in columns_tested(each.sql, dictionary.dialect)}
    while parents := {_parent_key(link) for link in links if _own_key(link) in keys} - keys:
        keys |= parents
    tables = {table for table, _column in keys} | {each.table.casefold() for each in filters}
    while children := {link.table.casefold() for link in links if link.parent_table.casefold() in tables} - tables:
        tables |= children
    return frozenset(table.name for table in dictionary.tables if table.name.casefold() in tables)


@lru_cache(maxsize=1024)
def columns_tested(sql: str, dialect: str) -> frozenset[str]:
    """Case-folded. The SQL was checked when it was saved."""
    return frozenset(column.name.casefold() for column in sqlglot.parse_one(sql, dialect=dialect).find_all(exp.Column))


def _own_key(link: Relationship) -> tuple[str, str]:
    return link.table.casefold(), link.column.casefold()


def _parent_key(link: Relationship) -> tuple[str, str]:
    return link.parent_table.casefold(), link.parent_column.casefold()


def _unmeasured(column: ColumnCard) -> ColumnCard:
    return replace(
        column, null_share=None, distinct_count=None, minimum=None, maximum=None, values=(), values_complete=False
    )
