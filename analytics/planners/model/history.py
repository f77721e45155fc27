"""Earlier turns and their results as prompt text, in full or folded to a line."""

import json
from typing import Any

from knowledge.language.tokens import clip
from sessions_store.memory import Exchange
from sessions_store.results import ResultInfo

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
        columns = ", ".join(clip(column.name, FOLDED_COLUMN_CHARACTERS) for column in result.columns[:FOLDED_COLUMNS])
        more = ", …" if len(result.columns) > FOLDED_COLUMNS else ""
        line += f" => {result.name}({columns}{more}), {_size(result)}"
    return f"{line} [{exchange.note}]" if exchange.note else line


def describe(result: ResultInfo, rows: int) -> str:
    """With `rows` at 0, no data value is given."""
    columns = ", ".join(f"{column.name} {column.type}" for column in result.columns)
    heading = f"{result.name}({columns}), {_size(result)}"
    if not result.complete:
        heading += ", too large to store, so it cannot be queried"
    if not rows:
        return heading
    if result.summary:
        return f"{heading}. Summary: {result.summary}"
    shown = [[_cell(value) for value in row] for row in result.sample[:rows]]
    return f"{heading}{': ' if len(shown) == result.row_count else ', the first: '}" + json.dumps(
        shown, ensure_ascii=False, separators=(",", ":")
    )


def _size(result: ResultInfo) -> str:
    return "1 row" if result.row_count == 1 else f"{result.row_count} rows"


def _cell(value: Any) -> Any:
    if isinstance(value, float):
        return float(f"{value:.6g}")
    return clip(str(value), CELL_CHARACTERS) if isinstance(value, str | list | dict) else value
