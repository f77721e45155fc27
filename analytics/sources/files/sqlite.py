"""SQLite databases, with their keys. A column's type is that of the values stored in it."""

import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

import pyarrow as pa
from django.utils.translation import gettext as _

from analytics.sources import limits, names
from analytics.sources.files.column import Column, TextTable, is_called
from analytics.sources.files.convert import convert
from analytics.sources.files.formats import FORMATS, ISO_DATES
from analytics.sources.files.grid import BATCH_CELLS
from analytics.sources.options import Options
from analytics.sources.scratch import ScratchSpace, identifier
from analytics.sources.tables import ReadTable, TableReport, quote
from knowledge.dictionary import Relationship
from portal.errors import PortalError

_LARGEST_EXACT_DOUBLE = 2**53


@dataclass(frozen=True)
class Storage:
    """SQL that reads a column, and the one type that holds all that SQLite let into it."""

    sql: str
    type: pa.DataType
    has_fractions: bool = False  # Beside its text.
    is_money: bool = False  # SQLite has no exact fractions, but these were whole cents.


def read_sqlite(space: ScratchSpace, path: Path, name: str, options: Options) -> list[ReadTable]:
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True)) as db:
            db.execute("PRAGMA trusted_schema = off")
            listed = db.execute(
                r"SELECT name, rootpage > 0 FROM sqlite_master "
                r"WHERE type IN ('table', 'view') AND name NOT LIKE 'sqlite\_%' ESCAPE '\'"
            ).fetchall()
            limits.require_tables(len(listed))
            tables = [_read(space, db, name, table, options) for table, is_stored in listed if is_stored]
    except sqlite3.Error as error:
        message = _("%(file)s cannot be read as a SQLite database: %(reason)s.")
        raise PortalError("unreadable_file", message % {"file": name, "reason": quote(error)}) from None
    if not tables:
        raise PortalError("empty_file", _("%(file)s has no tables.") % {"file": name})
    if views := [table for table, is_stored in listed if not is_stored]:
        note = _("Views and virtual tables hold no rows of their own, and were set aside: %(names)s.")
        tables[0].report.notes.append(note % {"names": ", ".join(views)})
    return tables


def _read(space: ScratchSpace, db: sqlite3.Connection, file: str, table: str, options: Options) -> ReadTable:
    listed = db.execute("SELECT name, upper(type) FROM pragma_table_xinfo(?)", [table]).fetchall()
    limits.require_columns(len(listed), table)
    name = names.table_name(table)
    stored = [_storage(db, table, column, declared) for column, declared in listed]
    cursor = db.execute(f"SELECT {', '.join(each.sql for each in stored)} FROM {identifier(table)}")
    schema = pa.schema([(f"c{position}", each.type) for position, each in enumerate(stored)])
    relation = space.stage(schema, iter(lambda: cursor.fetchmany(BATCH_CELLS // len(listed)), []))
    columns = [
        _column(column, field, declared)
        for column, field, (_written, declared) in zip(
            names.column_names(written for written, _declared in listed), schema, listed, strict=True
        )
    ]
    for column, each in zip(columns, stored, strict=True):
        column.has_true_fractions = each.has_fractions
        column.source += "::DECIMAL(18,2)" if each.is_money else ""
    own = options.for_table(name)
    read = convert(space, TextTable(name, relation, columns, TableReport(file)), own)
    key = tuple(own.rename.get(column, column) for column in _primary_key(db, table))
    links = tuple(_relationships(db, table, read.report))
    return replace(read, declared=replace(read.declared, primary_key=key, relationships=links))


def _storage(db: sqlite3.Connection, table: str, column: str, declared: str) -> Storage:
    value = f"nullif({identifier(column)}, '')"
    found, low, high = db.execute(
        f"SELECT group_concat(DISTINCT typeof({value})), CAST(min({value}) AS REAL), CAST(max({value}) AS REAL) "
        f"FROM {identifier(table)} WHERE {value} IS NOT NULL"
    ).fetchone()
    kinds = set((found or _kind_of_empty(declared)).split(","))
    if kinds == {"integer"}:
        return Storage(value, pa.int64())
    if kinds == {"real"} or (kinds == {"integer", "real"} and max(-low, high) < _LARGEST_EXACT_DOUBLE):
        is_money = is_called("money", column) or re.fullmatch(r"MONEY|(DECIMAL|NUMERIC) ?\(\d+, ?2\)", declared)
        inexact = f"SELECT 1 FROM {identifier(table)} WHERE round({value}, 2) <> {value} OR abs({value}) > 1e13"
        is_exact = bool(is_money and found) and not db.execute(inexact).fetchone()
        return Storage(f"CAST({value} AS REAL)", pa.float64(), is_money=is_exact)
    if "blob" in kinds:
        return Storage(f"CAST({value} AS BLOB)", pa.binary())
    return Storage(f"CAST({identifier(column)} AS TEXT)", pa.string(), has_fractions="real" in kinds)


def _kind_of_empty(declared: str) -> str:
    if "INT" in declared:
        return "integer"
    return "real" if declared.startswith(("REAL", "FLOA", "DOUB", "NUM", "DEC")) else "text"


def _column(name: str, field: pa.Field, declared: str) -> Column:
    """SQLite has no dates, so text in ISO form is one. Other text stays, unless it was meant as something else."""
    is_meant_as_text = not declared or any(word in declared for word in ("CHAR", "CLOB", "TEXT"))
    formats = () if field.type != pa.string() else ISO_DATES if is_meant_as_text else FORMATS
    return Column(name, field.name, formats, keeps_padding=True)


def _primary_key(db: sqlite3.Connection, table: str) -> tuple[str, ...]:
    key = db.execute("SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", [table])
    return tuple(names.tidy(name) for (name,) in key)


def _relationships(db: sqlite3.Connection, table: str, report: TableReport) -> Iterator[Relationship]:
    """A foreign key that names no parent columns refers to the parent's primary key."""
    keys = defaultdict(list)
    query = 'SELECT id, "table", "from", "to" FROM pragma_foreign_key_list(?) ORDER BY id, seq'
    for number, parent, column, target in db.execute(query, [table]).fetchall():
        keys[number, parent].append((names.tidy(column), names.tidy(target or "")))
    for (_number, parent), pairs in keys.items():
        columns, primary_key = [column for column, _target in pairs], _primary_key(db, parent)
        targets = [target for _column, target in pairs if target] or primary_key
        if len(targets) == len(columns):
            yield Relationship.on(names.table_name(table), names.table_name(parent), zip(columns, targets, strict=True))
        else:
            note = _("The foreign key (%(columns)s) to %(parent)s could not become a relationship.")
            report.notes.append(note % {"columns": ", ".join(columns), "parent": parent})
