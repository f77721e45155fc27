"""The few figures by which an answer is remembered once its rows are gone."""

from typing import Any

from analytics.reports.recipes import Figure
from knowledge.language.tokens import clip
from sessions_store.results import ResultInfo

MAX_FIGURES = 3
MAX_CHARACTERS = 60


def key_figures(result: ResultInfo) -> tuple[Figure, ...]:
    """The values of a single row, or else the leading rows, each with the number that ranks them."""
    if result.row_count == 1:
        cells = zip(result.columns, result.sample[0], strict=True)
        return tuple(Figure(column.name, _written(cell)) for column, cell in cells)[: 2 * MAX_FIGURES]
    rows = result.sample[:MAX_FIGURES]
    numbers = [at for at in range(1, len(result.columns)) if rows and all(type(r[at]) in (int, float) for r in rows)]
    if not numbers:
        return tuple(Figure(result.columns[0].name, _written(row[0])) for row in rows)
    at = next((at for at in numbers if _is_sorted([row[at] for row in result.sample])), numbers[0])
    return tuple(Figure(f"{_written(row[0])} · {result.columns[at].name}", _written(row[at])) for row in rows)


def _is_sorted(cells: list[Any]) -> bool:
    numbers = [cell for cell in cells if type(cell) in (int, float)]
    return sorted(numbers) in (numbers, numbers[::-1])


def _written(cell: Any) -> str:
    if isinstance(cell, float):
        return f"{cell:.2f}".rstrip("0").rstrip(".") if abs(cell) >= 1 else f"{cell:.4g}"
    return "–" if cell is None else clip(str(cell).removesuffix("T00:00:00"), MAX_CHARACTERS)
