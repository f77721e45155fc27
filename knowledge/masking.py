"""The masks and aggregate-only rules in force for one version of the data."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from knowledge.curated import Curated
from knowledge.dictionary import ColumnCard, Dictionary, Rule, RuleKind, TableCard
from knowledge.policy import ColumnRef, Policy
from knowledge.visibility import columns_tested


@lru_cache(maxsize=256)
def curated_policy(curated: Curated, dictionary: Dictionary, today: Dictionary) -> Policy:
    """What new data has broken fails closed: whatever might be the thing that it guarded is masked."""
    masks = {*_marked(curated, dictionary), *suspected_renames(curated, dictionary, today)}
    rules = []
    for rule in (rule for rule in curated.rules.values() if rule.kind is RuleKind.AGGREGATE_ONLY):
        names = _columns_of(rule, dictionary.dialect)
        if own := dictionary.table(rule.table):
            if all(map(own.column, names)):
                rules.append(replace(rule, table=own.name))
            else:
                masks.update(ColumnRef(own.name, column.name) for column in own.columns)
        else:
            others = stand_ins(rule.table, dictionary, today)
            masks.update(ColumnRef(t.name, column.name) for t in others for column in map(t.column, names) if column)
    masks = _with_copies(masks, dictionary, today)
    return Policy(masks=tuple(sorted(masks | computed_from(masks, dictionary))), aggregate_only=tuple(rules))


def computed_from(columns: Collection[ColumnRef], dictionary: Dictionary) -> set[ColumnRef]:
    """The computed fields that read any of these columns."""
    return {
        ColumnRef(table.name, field.name)
        for table in (dictionary.tables if columns else ())
        for field in table.columns
        if any(ColumnRef(table.name, name) in columns for name in field.inputs)
    }


def _with_copies(masks: set[ColumnRef], dictionary: Dictionary, today: Dictionary) -> set[ColumnRef]:
    """A column that refers to a masked key holds the same values, even if the relationship is only suggested."""
    links = (*dictionary.relationships, *today.relationships) if masks else ()
    ends = [
        (_on_card(dictionary, k.table, a), _on_card(dictionary, k.parent_table, b)) for k in links for a, b in k.pairs
    ]
    keys = [(own, parent) for own, parent in ends if own and parent]
    while copies := {own for own, parent in keys if parent in masks} - masks:
        masks = masks | copies
    return masks


def _on_card(dictionary: Dictionary, table: str, name: str) -> ColumnRef | None:
    card = dictionary.table(table)
    return ColumnRef(card.name, column.name) if card and (column := card.column(name)) else None


def suspected_renames(curated: Curated, dictionary: Dictionary, today: Dictionary) -> dict[ColumnRef, str]:
    """Columns that might be a missing masked one under another name, and that nobody has ruled on."""
    return {
        ColumnRef(table.name, column.name): f"{table_name}.{name}"
        for table_name, card in curated.cards.items()
        for name, beside in card.masked_beside.items()
        for table, column in _successors(table_name, name, beside, dictionary, today)
        if not column.sql and curated.column_edit(table.name, column.name).mask is None
    }


def _successors(
    table_name: str, name: str, beside: Sequence[str], dictionary: Dictionary, today: Dictionary
) -> list[tuple[TableCard, ColumnCard]]:
    own = dictionary.table(table_name)
    if own is None:
        return [(table, column) for table in stand_ins(table_name, dictionary, today) if (column := table.column(name))]
    known = set(map(str.casefold, beside))
    is_there = (found := own.column(name)) and not found.sql
    return [] if is_there else [(own, column) for column in own.columns if column.name.casefold() not in known]


def _marked(curated: Curated, dictionary: Dictionary) -> Iterator[ColumnRef]:
    for table_name, card in curated.cards.items():
        if table := dictionary.table(table_name):
            yield from (
                ColumnRef(table.name, column.name) for column in map(table.column, card.masked_beside) if column
            )


def stand_ins(missing: str, dictionary: Dictionary, today: Dictionary) -> list[TableCard]:
    """The tables that might be the missing one under another name."""
    return [table for table in dictionary.tables if not (today.table(missing) and today.table(table.name))]


def _columns_of(rule: Rule, dialect: str) -> set[str]:
    return {*rule.protects, *columns_tested(rule.sql, dialect)}
