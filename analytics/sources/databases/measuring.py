"""The figures on a live table's card, from a sample and a few short queries, whatever the table's size."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from django.utils.translation import gettext as _

from analytics.engines.interface import EngineError
from analytics.engines.live.address import Address
from analytics.engines.live.binding import Fingerprint, read_fingerprint
from analytics.engines.live.connection import Column, Terms, connect
from analytics.sources.databases.catalog import SourceTable
from analytics.sources.databases.copying import Staged, reading, stage, write_typed
from analytics.sources.meaning.links import Matched, count_matches, matches_query
from analytics.sources.profile import MAX_VALUE_CHARACTERS, MAX_VALUES, has_range
from analytics.sources.scratch import ScratchSpace, parquet
from analytics.sources.tables import Declared, ReadTable, TableReport
from analytics.sql.syntax import quoted
from knowledge.dictionary import ColumnCard, Condition, Relationship, TableCard, TimeField, TimeForm
from knowledge.time_sql import time_sql

SAMPLE_ROWS = 50_000
SAMPLE_BYTES = 16 << 20
QUERY_SECONDS = 10
TOTAL_SECONDS = 300  # For all the tables of a source.
SHAPE_SECONDS = 60
MAX_MEASURED_COLUMNS = 200
MATCHED_ROWS = 1_000
MYSQL_DATES = ("date", "datetime", "timestamp")
IS_REAL_DATE = "MONTH({0}) > 0 AND DAYOFMONTH({0}) > 0"
MAX_FINGERPRINT_ROWS = 200_000
# Over a list of columns, whatever the order of the rows.
CHECKSUMS = {
    "postgres": "sum(hashtextextended(ROW({})::text, 0))",
    "mysql": "sum(crc32(json_array({})))",
    "trino": "checksum(ROW({}))",
}


@dataclass(frozen=True)
class Sample:
    table: SourceTable
    rows: str  # A FROM item for the rows that sessions see.
    is_pinned: bool
    staged: Staged
    read: ReadTable


class Gauge:
    def __init__(self, address: Address, space: ScratchSpace) -> None:
        self.address, self.space = address, space
        self.deadline = time.monotonic() + TOTAL_SECONDS

    def without_zero_dates(self, table: SourceTable) -> SourceTable:
        """MySQL counts and compares 0000-00-00 as a date. Reading a column as NULL there costs its index."""
        dates = [column for column in table.columns if column.type in MYSQL_DATES]
        if table.dialect != "mysql" or not dates:
            return table
        probes = ", ".join(f"max(NOT ({IS_REAL_DATE.format(quoted(column.name, 'mysql'))}))" for column in dates)
        with reading(table):
            found = self._texts(f"SELECT {probes} FROM ({table.select}) AS _rows")
            found = found or self._texts(f"SELECT {probes} FROM ({table.select} LIMIT {SAMPLE_ROWS}) AS _rows")
        guarded = {
            column: replace(
                column, value=f"IF({IS_REAL_DATE.format(column.value)}, {column.value}, NULL)", nullable=True
            )
            for position, column in enumerate(dates)
            if not found or found[0][position] == "1"
        }
        return replace(table, columns=tuple(guarded.get(column, column) for column in table.columns))

    def fingerprint(self, card: TableCard, sample: Sample) -> Fingerprint | None:
        """None for a table that is not pinned, or is too large to read again with each query."""
        if not sample.is_pinned or card.row_count is None or card.row_count > MAX_FINGERPRINT_ROWS:
            return None
        columns = ", ".join(quoted(column.name, self.address.dialect) for column in card.columns)
        sql = f"SELECT count(*), {CHECKSUMS[self.address.dialect].format(columns)} FROM {sample.rows}"
        value = read_fingerprint(self.address, sql)
        return Fingerprint(sql, value) if value else None

    def sample(self, table: SourceTable, mark: Condition | None, declared: Declared) -> Sample:
        rows = f"({table.select}) AS _rows" + (f" WHERE {mark.sql}" if mark else "")
        with reading(table):
            staged = self._if_in_time(f"SELECT * FROM {rows} LIMIT {SAMPLE_ROWS}")
            staged = staged or replace(self._stage(f"{table.select} LIMIT 0", SHAPE_SECONDS), is_whole=False)
        named = [replace(c, name=own.name) for c, own in zip(staged.columns, table.columns, strict=True)]
        staged = replace(staged, columns=named, is_whole=staged.is_whole and staged.row_count < SAMPLE_ROWS)
        report = TableReport(".".join(table.key), notes=table.notes)
        read = ReadTable(table.name, write_typed(self.space, staged)[0], declared, report)
        return Sample(table, rows, mark is not None, staged, read)

    def corrected(self, card: TableCard, sample: Sample) -> TableCard:
        """`card` describes the sample. Keep of it only what holds for the whole table."""
        columns = zip(card.columns, sample.staged.columns, strict=True)
        card = replace(card, columns=tuple(_as_on_server(column, own) for column, own in columns))
        card = replace(card, times=tuple(each for each in card.times if _is_still_read(card, each)))
        if not sample.staged.is_whole:
            with reading(sample.table):
                card = self._measured(_without_claims(card, sample.table), sample)
        if sample.is_pinned:
            return card
        # A new value may arrive at any time.
        return replace(card, columns=tuple(replace(column, values_complete=False) for column in card.columns))

    def _measured(self, card: TableCard, sample: Sample) -> TableCard:
        columns, measures = card.columns[:MAX_MEASURED_COLUMNS], ["count(*)"]
        for column in columns:
            name = quoted(column.name, self.address.dialect)
            ends = [f"min({name})", f"max({name})"] if has_range(column) else ["NULL", "NULL"]
            measures += [f"count({name})", *ends]
        found = self._texts(f"SELECT {', '.join(measures)} FROM {sample.rows}")
        if found is None:
            sample.read.report.notes.append(_("It is too large or slow to measure, so its figures are estimates."))
            return card
        total, *figures = found[0]
        count, measured = int(total), []
        for position, column in enumerate(columns):
            filled, low, high = figures[3 * position : 3 * position + 3]
            column = replace(column, null_share=1 - int(filled) / count if count else None, minimum=low, maximum=high)
            measured.append(self._with_values(column, sample))
        card = replace(card, row_count=count, columns=(*measured, *card.columns[len(measured) :]))
        things = tuple(replace(thing, count=count) if thing.is_row else thing for thing in card.things)
        return replace(card, things=things, times=tuple(self._with_range(card, time, sample) for time in card.times))

    def _with_range(self, card: TableCard, field: TimeField, sample: Sample) -> TimeField:
        moment = time_sql(card, field, self.address.dialect)
        found = self._texts(f"SELECT min({moment}), max({moment}) FROM {sample.rows}")
        return replace(field, first=found[0][0], last=found[0][1]) if found else field

    def matches(self, samples: Mapping[str, Sample], link: Relationship) -> Matched | None:
        """The first rows of a parent may lack keys that its later rows have, so then the server is asked."""
        child, parent = samples[link.table], samples[link.parent_table]
        if parent.staged.is_whole:
            relations = {each.table.name: parquet([each.read.path]) for each in (child, parent)}
            return count_matches(self.space, relations, link)
        if link.confirmed:
            return None
        rows = f"(SELECT * FROM {child.rows} LIMIT {MATCHED_ROWS}) AS first_rows"
        found = self._texts(matches_query(link, rows, parent.rows, partial(quoted, dialect=self.address.dialect)))
        return Matched(*map(int, found[0])) if found else None

    def _with_values(self, column: ColumnCard, sample: Sample) -> ColumnCard:
        """The first rows may miss a value, so a column with few of them is counted whole."""
        if not column.is_text or column.distinct_count is None:
            return replace(column, distinct_count=None)
        name = quoted(column.name, self.address.dialect)
        found = self._texts(f"SELECT {name} FROM {sample.rows} GROUP BY 1 ORDER BY count(*) DESC LIMIT {MAX_VALUES}")
        if found is None or len(found) == MAX_VALUES:
            return replace(column, distinct_count=None)
        values = [value for (value,) in found if value is not None]
        short = tuple(value for value in values if len(value) <= MAX_VALUE_CHARACTERS)
        return replace(column, values=short, values_complete=len(short) == len(values), distinct_count=len(values))

    def _texts(self, sql: str) -> Sequence[Sequence[str]] | None:
        """Written as on the cards of files, whatever the server."""
        staged = self._if_in_time(sql)
        if not staged or not staged.is_whole:
            return None
        numbered = [replace(column, name=str(n)) for n, column in enumerate(staged.columns)]
        path, _notes = write_typed(self.space, replace(staged, columns=numbered))
        return self.space.rows(f"SELECT COLUMNS(*)::VARCHAR FROM {parquet([path])}")

    def _if_in_time(self, sql: str) -> Staged | None:
        try:
            return self._stage(sql, QUERY_SECONDS) if time.monotonic() < self.deadline else None
        except EngineError as error:
            # Some tables refuse a query that does not name a partition.
            if error.code in ("timeout", "busy", "row_too_large", "source_rejected"):
                return None
            raise

    def _stage(self, sql: str, seconds: float) -> Staged:
        with connect(self.address, Terms(seconds)) as connection:
            stream = connection.stream(sql, bulk=True)
            return stage(self.space, stream, lambda rows, size: size < SAMPLE_BYTES)


def _as_on_server(column: ColumnCard, own: Column) -> ColumnCard:
    """Queries meet the server's type, even where the sample had to be stored as another."""
    if column.type.startswith(own.type) or column.type == "INTERVAL":
        return column
    return ColumnCard(column.name, "DOUBLE" if own.type == "DECIMAL" else own.type, column.description)


def _is_still_read(card: TableCard, field: TimeField) -> bool:
    """A column that has another type on the server has lost what was worked out about it."""
    return all((column := card.column(name)) and column.role for name in field.columns)


def _without_claims(card: TableCard, table: SourceTable) -> TableCard:
    columns = tuple(
        replace(
            column,
            unique=table.primary_key == (column.name,),
            distinct_count=column.distinct_count if column.values_complete else None,
            minimum=None,
            maximum=None,
            values_complete=False,
        )
        for column in card.columns
    )
    things = tuple(replace(thing, count=None) for thing in card.things)
    # Dates that fall on the first of a month in the first rows need not do so in the rest.
    times = tuple(replace(each, first=None, last=None) for each in card.times if each.form is not TimeForm.NATIVE)
    card = replace(card, columns=columns, things=things, times=times)
    return replace(card, row_count=table.estimated_rows, primary_key=table.primary_key, checks=())
