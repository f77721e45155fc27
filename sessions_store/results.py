"""What is known about a stored result without reading its rows."""

from dataclasses import dataclass
from typing import Any, Literal

from knowledge.dictionary import Condition
from knowledge.policy import ColumnRef, Policy
from portal.documents import Document

RESULT_PREFIX = "ctx_table_"


@dataclass(frozen=True)
class ResultColumn:
    name: str
    type: str  # DuckDB's name for it, whatever the engine.
    origin: ColumnRef | None = None  # The source column whose values it holds unchanged.
    derives_from: tuple[ColumnRef, ...] = ()


@dataclass(frozen=True)
class Lineage:
    """Everything that shaped a result's rows, through locks and earlier results too."""

    tables: tuple[str, ...] = ()
    columns: tuple[ColumnRef, ...] = ()
    results: tuple[str, ...] = ()  # The earlier results that the query itself names.
    locks: tuple[Condition, ...] = ()
    policy: Policy = Policy()
    counted: tuple[ColumnRef, ...] = ()  # Those of `columns` whose values were only counted.
    dialect: str = "duckdb"
    # It holds words written with the data in view, as a model's are, which can quote anything that `policy` allowed.
    quotes: bool = False
    # The aggregate-only rules whose rows were left out. None: made when such rows could still be listed.
    left_out: tuple[str, ...] | None = None


@dataclass(frozen=True)
class Figure:
    """What an analysis draws in place of a chart of its rows."""

    kind: Literal["waterfall", "histogram", "heatmap"]
    title: str
    x: tuple[str, ...]
    y: tuple[float, ...] = ()  # A waterfall's first and last are totals, and the others the steps between.
    rows: tuple[str, ...] = ()
    cells: tuple[tuple[float, ...], ...] = ()  # A heat map's shares, row by row. A row ends where time does.


@dataclass(frozen=True)
class ResultInfo(Document):
    name: str
    question: str  # Empty for typed SQL.
    sql: str
    columns: tuple[ResultColumn, ...]
    row_count: int
    complete: bool = True  # False above the storage limit, where only a preview is kept.
    lineage: Lineage = Lineage()
    filters: tuple[Condition, ...] = ()  # The query's own row conditions.
    rules: tuple[str, ...] = ()
    plan: dict[str, Any] | None = None  # Set if the query was compiled from a plan.
    analysis: dict[str, Any] | None = None  # The request, if an analysis chose this query.
    figure: Figure | None = None
    sample: tuple[tuple[Any, ...], ...] = ()  # The first rows, as JSON values.
    summary: str = ""  # Aggregates that stand in for the rows of a large result.
    citation: str = ""  # Set if these rows are a copy of a result that someone shared.
    is_sent: bool = False  # Nobody typed `question`: it reads out a plan, whose values may have been clicked.
    format: int = 1

    @property
    def number(self) -> int:
        return int(self.name.removeprefix(RESULT_PREFIX))
