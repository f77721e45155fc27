"""A server's rows, typed and stored as a result."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import chain

import duckdb
import pyarrow as pa
from sqlglot import exp

from analytics.engines.live.casts import choose_casts, text_batches, text_schema
from analytics.engines.live.connection import Stream
from analytics.engines.worker.collect import Collected, collect
from analytics.engines.worker.databases import SETTINGS
from analytics.engines.worker.messages import Limits
from analytics.sql.interface import CheckedQuery
from analytics.sql.syntax import function_name, parse_rendered

MAX_TEXT_EXPANSION = 4  # The text is held in the web process until its types are settled.
ROUNDING = {"avg", "exp", "extract", "ln", "log", "log10", "pow", "power", "sqrt", "std", "stddev", "variance"} | {
    f"{statistic}_{of}" for statistic in ("stddev", "var") for of in ("pop", "samp")
}


def collect_stream(stream: Stream, zone: str, is_quotient: Callable[[int], bool], limits: Limits) -> Collected:
    """Types are chosen over all the rows that can be stored. Later rows only feed the summary."""
    batches, schema = text_batches(stream), text_schema(stream.columns)
    held, is_whole = _hold(batches, limits)
    if not is_whole:
        limits = replace(limits, max_rows=min(limits.max_rows, sum(map(len, held)) - 1))
    with _caster().cursor() as db:
        db.execute("SET TimeZone = ?", [zone])

        def select(outputs: str, text: list[pa.RecordBatch]) -> duckdb.DuckDBPyRelation:
            return db.register("text", pa.Table.from_batches(text, schema)).sql(f"SELECT {outputs} FROM text")

        casts = choose_casts(stream.columns, lambda probes: select(probes, held).fetchall()[0], is_quotient=is_quotient)
        outputs, names = ", ".join(cast.sql for cast in casts), [column.name for column in stream.columns]
        tables = (
            select(outputs, text).to_arrow_table().rename_columns(names)
            for text in chain([held[:1]], ([batch] for batch in chain(held[1:], batches)))
        )
        first = next(tables)
        typed = chain.from_iterable(table.to_batches() for table in chain([first], tables))
        return collect(pa.RecordBatchReader.from_batches(first.schema, typed), [cast.type for cast in casts], limits)


def _hold(batches: Iterator[pa.RecordBatch], limits: Limits) -> tuple[list[pa.RecordBatch], bool]:
    held, rows, size = [], 0, 0
    for batch in batches:
        held.append(batch)
        rows, size = rows + batch.num_rows, size + batch.nbytes
        if rows > limits.max_rows or size > MAX_TEXT_EXPANSION * limits.max_bytes:
            return held, False
    return held, True


@cache
def _caster() -> duckdb.DuckDBPyConnection:
    """It runs only our own casts, never an analyst's SQL."""
    return duckdb.connect(config=SETTINGS | {"threads": 1, "enable_external_access": False})


def is_quotient(query: CheckedQuery, names: list[str], position: int) -> bool:
    """Whether an output is rounded by nature, which a server writes as a long decimal. Inner ones go by name."""
    tree = parse_rendered(query.runnable, query.scope.dictionary.dialect)
    rounded: set[str] = set()

    def rounds(item: exp.Expr) -> bool:
        return any(
            isinstance(node, exp.Div | exp.Pow | exp.Avg)
            or function_name(node) in ROUNDING
            or (isinstance(node, exp.Column) and node.name.casefold() in rounded)
            for node in item.walk()
        )

    items = [item for select in tree.find_all(exp.Select) for item in select.expressions]
    while found := {_label(item) for item in items if rounds(item)} - rounded:
        rounded |= found
    outputs = tree.selects if isinstance(tree, exp.Query) else []
    if len(outputs) == len(names) and not any(item.is_star for item in outputs):
        return rounds(outputs[position])
    return names[position].casefold() in rounded


def _label(item: exp.Expr) -> str:
    return (item.alias_or_name or item.key).casefold()
