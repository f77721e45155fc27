"""Rows of text, from a sheet or a delimited file, as a table of named columns."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice

import pyarrow as pa
from django.utils.translation import gettext as _

from analytics.sources import limits, names
from analytics.sources.files.body import Body
from analytics.sources.files.column import Column
from analytics.sources.files.formats import FORMATS
from analytics.sources.files.header import HEAD_ROWS, Header, Row, find_header
from analytics.sources.options import TableOptions
from analytics.sources.tables import Report
from analytics.sources.workspace import Workspace

BATCH_CELLS = 300_000


@dataclass(frozen=True)
class Grid:
    header: Header
    body: Body
    below_header: Iterator[Row]

    def columns(self) -> list[Column]:
        """The columns, read from fields named c0, c1 and so on."""
        written = self.header.names
        return [
            Column(name, f"c{position}", FORMATS, is_named=bool(written[position]))
            for position, name in enumerate(names.column_names(written))
        ]

    def stage(self, space: Workspace) -> str:
        width = len(self.header.names)
        rows = self.body.rows(self.below_header)
        batches = iter(lambda: list(islice(rows, BATCH_CELLS // width)), [])
        return space.stage(pa.schema([(f"c{position}", pa.string()) for position in range(width)]), batches)


def open_grid(table: str, rows: Iterable[Row], options: TableOptions, report: Report) -> Grid | None:
    """Read as far as the header. None if every row is empty."""
    remaining = iter(rows)
    head: list[Row] = []
    for row in remaining:
        if row.filled:
            head = [row, *islice(remaining, HEAD_ROWS + (options.header_row or 0))]
            break
        report.set_row_aside(row.number, _("Empty row"), [])
    if not head:
        return None
    limits.require_columns(max(len(row.cells) for row in head), table)
    header = find_header(table, head, options)
    for row in head:
        if row.number <= header.last_row and row.number not in header.rows:
            report.set_row_aside(row.number, _("Above the data") if row.filled else _("Empty row"), row.cells)
    below = chain((row for row in head if row.number > header.last_row), remaining)
    return Grid(header, Body(table, header, options, report), below)
