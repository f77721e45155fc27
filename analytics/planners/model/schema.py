"""Cards as prompt text: an outline of every table, and detail only for the columns in play."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from sqlglot import exp

from analytics.llm.text import estimate_tokens
from knowledge.dictionary import ColumnCard, Dictionary, TableCard

VALUES_SHOWN = 8
VALUE_CHARACTERS = 60


@lru_cache(maxsize=64)
def whole_outline(dictionary: Dictionary, max_tokens: int) -> str | None:
    """Every table, or None if the source is too large and its tables must be picked for each question."""
    lines, tokens = [], 0
    for table in dictionary.tables:
        lines.append(outline(table, dictionary, table.columns))
        tokens += estimate_tokens(lines[-1])
        if tokens > max_tokens:
            return None
    return "\n".join(lines)


def outline(table: TableCard, dictionary: Dictionary, columns: Sequence[ColumnCard]) -> str:
    parents = {
        link.column: f" -> {link.parent_table}.{link.parent_column}"
        for link in dictionary.relationships
        if link.table == table.name
    }
    listed = [f"{quoted(each.name, dictionary)} {each.type}{parents.get(each.name, '')}" for each in columns]
    if left_out := len(table.columns) - len(columns):
        listed.append(f"and {left_out} more columns")
    notes = [table.description, f"Time column: {table.time_column}." if table.time_column else ""]
    comment = " ".join(filter(None, notes))
    return f"{quoted(table.name, dictionary)}({', '.join(listed)})" + (f" -- {comment}" if comment else "")


def detail(table: TableCard, column: ColumnCard, matched_values: Iterable[str], *, with_values: bool) -> str:
    """Empty if the outline says all that there is to say."""
    facts = [column.description, "masked" if column.masked else ""]
    if with_values:
        facts.append(_values(column, matched_values))
    said = "; ".join(filter(None, facts))
    return f"{table.name}.{column.name}: {said}" if said else ""


def quoted(name: str, dictionary: Dictionary) -> str:
    return exp.to_identifier(name).sql(dictionary.dialect)


def _values(column: ColumnCard, matched: Iterable[str]) -> str:
    if column.type != "VARCHAR":
        return f"from {column.minimum} to {column.maximum}" if column.minimum is not None else ""
    shown = list(dict.fromkeys([*matched, *column.values[:VALUES_SHOWN]]))[:VALUES_SHOWN]
    every_value = column.values_complete and len(column.values) <= len(shown)
    listed = ", ".join(repr(value[:VALUE_CHARACTERS]) for value in shown)
    return listed and (f"one of {listed}" if every_value else f"such as {listed}")
