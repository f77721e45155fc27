"""Gives each column of text the type that all of its values fit.

A sample proposes the types, and the query that writes the table checks every value against them. A value
that does not fit joins the sample, and the table is written again, so a regular file is read only once.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import duckdb
from django.utils.translation import gettext as _

from analytics.sources import names
from analytics.sources.files.column import MISFIT, Column, Conversion
from analytics.sources.files.readings import allowed_formats, ask_which, mixes_kinds, preferred, rivals
from analytics.sources.files.remarks import remarks
from analytics.sources.options import Ambiguous, TableOptions
from analytics.sources.tables import Declared, ReadTable, Report
from analytics.sources.workspace import Workspace, identifier

SAMPLE_ROWS = 1_000


@dataclass(frozen=True)
class TextTable:
    name: str
    relation: str
    columns: Sequence[Column]
    report: Report
    delimiter: str | None = None  # None unless the table comes from a text file.


def convert(space: Workspace, table: TextTable, options: TableOptions) -> ReadTable:
    renamed = names.column_names(options.rename.get(column.name, column.name) for column in table.columns)
    columns = [replace(column, name=name) for column, name in zip(table.columns, renamed, strict=True)]
    return _convert(space, replace(table, columns=columns), options)


def _convert(space: Workspace, table: TextTable, options: TableOptions) -> ReadTable:
    _sample(space, table, options)
    while True:
        chosen = _choose(space, table, options)
        try:
            path = _write(space, table, chosen)
            break
        except duckdb.InvalidInputException as error:
            if MISFIT not in str(error):
                raise
            for column in table.columns:
                if column.name in chosen and not chosen[column.name].is_forced:
                    _learn(space, table, column, chosen[column.name])
    notes = [note for c in table.columns for note in remarks(space, table.relation, c, chosen.get(c.name))]
    table.report.notes += notes

    def with_text(columns: Collection[str]) -> ReadTable:
        table.report.notes = [note for note in table.report.notes if note not in notes]
        readings = dict.fromkeys(columns, "text") | options.columns
        return _convert(space, table, options.model_copy(update={"columns": readings}))

    units = {name: way.unit for name, way in chosen.items() if way.unit}
    descriptions = {name: _("In %(unit)s") % {"unit": unit} for name, unit in units.items()}
    return ReadTable(table.name, path, Declared(column_descriptions=descriptions), table.report, units, with_text)


def _sample(space: Workspace, table: TextTable, options: TableOptions) -> None:
    for column in table.columns:
        column.formats = allowed_formats(column, options)
        if column.name in options.columns:
            column.source = f"CAST({column.source} AS VARCHAR)"  # A database's own type can be overruled too.
    if open_columns := [column for column in table.columns if column.formats]:
        sources = ", ".join(column.source for column in open_columns)
        rows = space.rows(f"SELECT {sources} FROM {table.relation} LIMIT {SAMPLE_ROWS}")
        for position, column in enumerate(open_columns):
            column.see(row[position] for row in rows)


def _learn(space: Workspace, table: TextTable, column: Column, conversion: Conversion) -> bool:
    """Look through the whole column for values against this conversion. True if there are any."""
    query = f"SELECT {conversion.text} FROM {table.relation} WHERE {conversion.misfits} LIMIT {SAMPLE_ROWS}"
    found = [text for (text,) in space.rows(query)]
    column.see(found)
    if found and conversion in column.conversions():
        column.rule_out(conversion.format)  # Such as 30 February, which has the pattern of a date.
    return bool(found)


def _choose(space: Workspace, table: TextTable, options: TableOptions) -> dict[str, Conversion]:
    """The conversion of each column that is not text."""
    favoured = {options.date_order, options.decimal or _decimal_mark(table)}
    chosen, questions = {}, []
    for column in table.columns:
        ways = preferred(rivals(column), favoured)
        while _is_open(ways, column) and any(_learn(space, table, column, way) for way in ways):
            ways = preferred(rivals(column), favoured)
        if len(ways) > 1 and (example := _read_differently(space, table, ways)):
            questions.append(ask_which(table.name, column.name, example, ways))
        if ways:
            chosen[column.name] = ways[0]
        elif column.formats and column.name in options.columns:
            chosen[column.name] = column.forced()
    if questions:
        raise Ambiguous(questions)
    return chosen


def _is_open(ways: list[Conversion], column: Column) -> bool:
    """Whether the sample is too little to go by: it fits several readings, or would drop the column."""
    return len(ways) > 1 or (len(ways) == 1 and not column.is_named and not column.seen)


def _decimal_mark(table: TextTable) -> str | None:
    """How to read 1.234 and 1,234: as the file's clear columns do, or else as its kind of file usually does."""
    shown = set()
    for column in table.columns if table.delimiter else ():
        readings = {way.format.reading for way in column.conversions() if way.format and way.format.is_number}
        if len(readings) == 1 and any("." in value or "," in value for value in column.seen):
            shown |= readings
    if not shown:
        return None if table.delimiter == ";" else "decimal_point"
    # Between commas, "1,2" may well be a list, which says nothing about the other columns.
    is_doubtful = len(shown) > 1 or (table.delimiter == "," and "decimal_comma" in shown)
    return None if is_doubtful else shown.pop()


def _read_differently(space: Workspace, table: TextTable, ways: list[Conversion]) -> str | None:
    kind = "::VARCHAR" if mixes_kinds(ways) else ""
    differ = " OR ".join(f"{ways[0].value}{kind} <> {way.value}{kind}" for way in ways[1:])
    found = space.rows(f"SELECT {ways[0].text} FROM {table.relation} WHERE {differ} LIMIT 1")
    return found[0][0] if found else None


def _write(space: Workspace, table: TextTable, chosen: dict[str, Conversion]) -> Path:
    selected = []
    for column in table.columns:
        way = chosen.get(column.name)
        if way is None:
            value = column.text
        elif way.format is None and not column.is_named and not column.missing:
            continue
        elif way.format is None:
            value = f"CASE WHEN {way.is_blank} THEN {column.text} ELSE error('{MISFIT}') END"
        else:
            value = way.value if way.is_forced else way.checked
        selected.append(f"{value} AS {identifier(column.name)}")
    return space.write(f"SELECT {', '.join(selected)} FROM {table.relation}", len(selected))
