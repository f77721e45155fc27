"""Earlier turns and their results as prompt text, in full or folded to a line."""

import json
from collections.abc import Collection
from typing import Any

from knowledge.dictionary import Condition
from knowledge.language.tokens import clip
from sessions_store.memory import Exchange
from sessions_store.results import ResultColumn, ResultInfo

CELL_CHARACTERS = 60
FOLDED_QUESTION_CHARACTERS = 160
FOLDED_COLUMNS = 8
FOLDED_COLUMN_CHARACTERS = 24  # An unnamed column is called by its whole expression.


def verbatim(exchange: Exchange, result: ResultInfo | None, rows: int) -> str:
    lines = [f"Turn {exchange.turn}: {exchange.question}".rstrip(), exchange.note]
    if result:
        lines += [f"SQL: {result.sql}", describe(result, rows)]
    return "\n".join(filter(None, lines))


def folded(exchange: Exchange, result: ResultInfo | None) -> str:
    line = f"Turn {exchange.turn}: {clip(exchange.question, FOLDED_QUESTION_CHARACTERS)}".rstrip()
    if result:
        # Columns that are copied from a table are the keys by which a later question joins it.
        kept = sorted(result.columns, key=lambda column: column.origin is None)[:FOLDED_COLUMNS]
        columns = ", ".join(clip(each.name, FOLDED_COLUMN_CHARACTERS) for each in result.columns if each in kept)
        more = ", …" if len(result.columns) > FOLDED_COLUMNS else ""
        line += f" => {result.name}({columns}{more}), {size(result)}"
    return f"{line} [{exchange.note}]" if exchange.note else line


def describe(result: ResultInfo, rows: int) -> str:
    """With `rows` at 0, no data value is given."""
    heading = f"{result.name}({', '.join(map(_column, result.columns))}), {size(result)}"
    if not result.complete:
        heading += ", too large to store, so it cannot be queried"
    if not rows:
        return heading
    if result.summary:
        heading += f". Summary: {result.summary}"
    shown = [[_cell(value) for value in row] for row in result.sample[:rows]]
    return f"{heading}{': ' if len(shown) == result.row_count else ', the first: '}" + json.dumps(
        shown, ensure_ascii=False, separators=(",", ":")
    )


def ended_locks(result: ResultInfo, locks: Collection[Condition]) -> str:
    in_force = {(lock.table, lock.sql) for lock in locks}
    ended = "; ".join(lock.sql for lock in result.lineage.locks if (lock.table, lock.sql) not in in_force)
    return ended and f"{result.name} covers only {ended}, a lock that has ended. For all rows, query the tables."


def size(result: ResultInfo) -> str:
    return "1 row" if result.row_count == 1 else f"{result.row_count} rows"


def _column(column: ResultColumn) -> str:
    is_renamed = column.origin and column.origin.column != column.name
    origin = f" = {column.origin.table}.{column.origin.column}" if column.origin and is_renamed else ""
    return f"{column.name} {column.type}{origin}"


def _cell(value: Any) -> Any:
    if isinstance(value, float):
        return round(value, 2) if abs(value) >= 1000 else float(f"{value:.6g}")
    return clip(str(value), CELL_CHARACTERS) if isinstance(value, str | list | dict) else value
