"""Measures a table for its asset card."""

from dataclasses import replace

from analytics.sources.meaning import understand
from analytics.sources.meaning.things import is_unique_key
from analytics.sources.quality import quality_checks
from analytics.sources.tables import Declared
from analytics.sources.workspace import Workspace, identifier
from knowledge.dictionary import ColumnCard, TableCard

EXACT_ROWS = 200_000  # Above this, the distinct counts of varied columns are estimates.
MAX_VALUES = 2_000
MAX_CODES = 30  # A column of whole numbers with this few values is listed like text.
MAX_VALUE_CHARACTERS = 200
COLUMN_BUDGET_CHARACTERS = 60_000
TABLE_BUDGET_CHARACTERS = 400_000
MAX_BITS = 200_000_000
COLUMNS_PER_QUERY = 40


def profile_table(space: Workspace, name: str, relation: str, declared: Declared) -> TableCard:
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


def _measure(space: Workspace, relation: str, columns: list[ColumnCard], rows: int) -> list[ColumnCard]:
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


def _improve_estimate(space: Workspace, relation: str, column: ColumnCard, estimate: int, filled: int) -> int:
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


def _with_values(space: Workspace, relation: str, column: ColumnCard, rows: int, budget: int) -> ColumnCard:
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
