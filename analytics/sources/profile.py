"""Measures a table for its card, and finds the problems that an analyst should know of before trusting an answer."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from django.utils.translation import gettext as _

from analytics.sources.meaning import understand
from analytics.sources.meaning.columns import currency_column
from analytics.sources.meaning.things import is_unique_key, own_identifier
from analytics.sources.meaning.times import is_start_and_end
from analytics.sources.meaning.vocabulary import name_of
from analytics.sources.scratch import ScratchSpace, identifier
from analytics.sources.tables import Declared
from knowledge.dictionary import ColumnCard, TableCard

EXACT_ROWS = 200_000  # Above this, the distinct counts of varied columns are estimates.
MAX_VALUES = 2_000
MAX_CODES = 30  # A column of whole numbers with this few values is listed like text.
MAX_VALUE_CHARACTERS = 200
COLUMN_BUDGET_CHARACTERS = 60_000
TABLE_BUDGET_CHARACTERS = 400_000
MAX_BITS = 200_000_000
COLUMNS_PER_QUERY = 40
FEW_REPEATS = 0.95  # With a greater share of distinct keys, the repeats look like mistakes.


def profile_table(space: ScratchSpace, name: str, relation: str, declared: Declared) -> TableCard:
    (row_count,) = space.row(f"SELECT count(*) FROM {relation}")
    types = space.types(relation).items()
    blank = [ColumnCard(column, kind, declared.column_descriptions.get(column, "")) for column, kind in types]
    budget = min(COLUMN_BUDGET_CHARACTERS, TABLE_BUDGET_CHARACTERS // (1 + sum(column.is_text for column in blank)))
    columns = []
    for start in range(0, len(blank), COLUMNS_PER_QUERY):
        measured = _measure(space, relation, blank[start : start + COLUMNS_PER_QUERY], row_count)
        columns += [_with_values(space, relation, column, row_count, budget) for column in measured]
    card = TableCard(name, tuple(columns), row_count, declared.description, primary_key=declared.primary_key)
    card = understand(space, relation, card, declared.units)
    return replace(card, checks=quality_checks(space, relation, card))


def _measure(space: ScratchSpace, relation: str, columns: list[ColumnCard], rows: int) -> list[ColumnCard]:
    distinct = "count(DISTINCT {})" if rows <= EXACT_ROWS else "approx_count_distinct({})"
    measures = []
    for column in columns:
        value = identifier(column.name)
        ends = f"min({value})::VARCHAR, max({value})::VARCHAR" if has_range(column) else "NULL, NULL"
        measures.append(f"count({value}), {distinct.format(value)}, {ends}")
    found = space.row(f"SELECT {', '.join(measures)} FROM {relation}")
    measured = []
    for position, column in enumerate(columns):
        filled, count, low, high = found[4 * position : 4 * position + 4]
        column = replace(column, minimum=low, maximum=high, null_share=1 - filled / rows if rows else None)
        if rows > EXACT_ROWS and filled:
            count = _improve_estimate(space, relation, column, count, filled)
        measured.append(replace(column, distinct_count=count, unique=0 < filled == count))
    return measured


def _improve_estimate(space: ScratchSpace, relation: str, column: ColumnCard, estimate: int, filled: int) -> int:
    """An exact count is dear, so it is made only for a possible key. An estimate never claims uniqueness."""
    value = identifier(column.name)
    if filled <= EXACT_ROWS:
        return space.row(f"SELECT count(DISTINCT {value}) FROM {relation}")[0]
    if estimate * 2 > filled and (column.is_text or column.is_whole or column.type == "UUID"):
        low, high = (int(column.minimum or 0), int(column.maximum or 0)) if column.is_whole else (0, MAX_BITS)
        if high - low < MAX_BITS:  # One bit for each possible number, in place of a hash table.
            bits = f"bitstring_agg({value}, '{low}'::{column.type}, '{high}'::{column.type})"
            return space.row(f"SELECT bit_count({bits}) FROM {relation}")[0]
        first = f"(SELECT {value} FROM {relation} WHERE {value} IS NOT NULL LIMIT {EXACT_ROWS})"
        if is_unique_key(space, first, [column.name]):
            return space.row(f"SELECT count(DISTINCT {value}) FROM {relation}")[0]
    return min(estimate, filled - 1)


def _with_values(space: ScratchSpace, relation: str, column: ColumnCard, rows: int, budget: int) -> ColumnCard:
    count = column.distinct_count or 0
    is_code = (column.is_whole and count <= MAX_CODES and not column.unique) or column.type == "BOOLEAN"
    if not count or not (column.is_text or is_code):
        return column
    value = identifier(column.name)
    is_sampled = rows > EXACT_ROWS and count > EXACT_ROWS // 4
    scanned = f"(SELECT {value} FROM {relation} LIMIT {EXACT_ROWS})" if is_sampled else relation
    found = space.rows(
        f"SELECT left({value}::VARCHAR, {MAX_VALUE_CHARACTERS + 1}), count(*) OVER () FROM {scanned} "
        f"WHERE {value} IS NOT NULL GROUP BY {value} ORDER BY count(*) DESC, {value} LIMIT {MAX_VALUES}"
    )
    values = []
    for text, _count in found:
        if len(text) <= min(MAX_VALUE_CHARACTERS, budget):
            values.append(text)
            budget -= len(text)
    count = count if is_sampled else found[0][1]
    return replace(column, values=tuple(values), values_complete=len(values) == count, distinct_count=count)


def has_range(column: ColumnCard) -> bool:
    return column.is_number or (column.type.startswith(("DATE", "TIME")) and not column.type.endswith("]"))


def quality_checks(space: ScratchSpace, relation: str, card: TableCard) -> tuple[str, ...]:
    if not card.row_count:
        return (_("The table has no rows."),)
    empty = (column.name for column in card.columns if column.null_share == 1)
    return (
        *_duplicate_keys(space, relation, card),
        *_ends_before_starts(space, relation, card),
        *_mixed_currencies(card),
        *(_("“%(column)s” is empty.") % {"column": name} for name in empty),
    )


def _duplicate_keys(space: ScratchSpace, relation: str, card: TableCard) -> Iterator[str]:
    named = own_identifier(card)
    key = [column for name in card.primary_key if (column := card.column(name))] or ([named] if named else [])
    # An order's number is meant to repeat on its lines.
    if not key or any(column.unique or _has_lines(card, column.name) for column in key):
        return
    values = [identifier(column.name) for column in key]
    filled = " AND ".join(f"{value} IS NOT NULL" for value in values)
    (count,) = space.row(f"SELECT count(*) - count(DISTINCT ({', '.join(values)})) FROM {relation} WHERE {filled}")
    if count:
        message = _("“%(column)s” looks like the table's key, but rows repeat an earlier value (%(count)s).")
        yield message % {"column": ", ".join(column.name for column in key), "count": count}


def _has_lines(card: TableCard, key: str) -> bool:
    thing = card.thing_known_by(key)
    return bool(thing and thing.attributes and (thing.count or 0) < FEW_REPEATS * (card.row_count or 0))


def _ends_before_starts(space: ScratchSpace, relation: str, card: TableCard) -> Iterator[str]:
    for start, end in permutations([column for column in card.columns if column.is_moment], 2):
        if is_start_and_end(name_of(start.name), name_of(end.name)):
            # A day without a time ends at its close, not at its first second.
            kind = "DATE" if end.type == "DATE" else "TIMESTAMP"
            test = f"{identifier(end.name)}::{kind} < {identifier(start.name)}::{kind}"
            (count,) = space.row(f"SELECT count(*) FROM {relation} WHERE {test}")
            if count:
                message = _("“%(end)s” is before “%(start)s” in some rows (%(count)s).")
                yield message % {"end": end.name, "start": start.name, "count": count}


def _mixed_currencies(card: TableCard) -> Iterator[str]:
    if (currency := currency_column(card)) and (currency.distinct_count or 0) > 1:
        message = _("“%(column)s” names several currencies, so amounts add up only within one of them.")
        yield message % {"column": currency.name}
