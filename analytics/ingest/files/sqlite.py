"""SQLite databases, with their keys. A column's type is that of the values stored in it."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pyarrow as pa
from django.utils.translation import gettext as _

from analytics.ingest import limits, names
from analytics.ingest.files.column import Column
from analytics.ingest.files.convert import TextTable, convert
from analytics.ingest.files.formats import FORMATS, ISO_DATES
from analytics.ingest.files.grid import BATCH_CELLS
from analytics.ingest.options import Options
from analytics.ingest.tables import Declared, ReadTable, Report
from analytics.ingest.workspace import Workspace, identifier
from knowledge.dictionary import Relationship
from portal.errors import PortalError

_LARGEST_EXACT_DOUBLE = 2**53


def read_sqlite(space: Workspace, path: Path, name: str, options: Options) -> list[ReadTable]:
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
        raise PortalError("unreadable_file", message % {"file": name, "reason": error}) from None
    if not tables:
        raise PortalError("empty_file", _("%(file)s has no tables.") % {"file": name})
    if views := [table for table, is_stored in listed if not is_stored]:
        note = _("Views and virtual tables hold no rows of their own, and were set aside: %(names)s.")
        tables[0].report.notes.append(note % {"names": ", ".join(views)})
    return tables


def _read(space: Workspace, db: sqlite3.Connection, file: str, table: str, options: Options) -> ReadTable:
    listed = db.execute("SELECT name, upper(type) FROM pragma_table_xinfo(?)", [table]).fetchall()
    limits.require_columns(len(listed), table)
    name = names.table_name(table)
    stored = [_storage(db, table, column, declared) for column, declared in listed]
    cursor = db.execute(f"SELECT {', '.join(sql for sql, _kind in stored)} FROM {identifier(table)}")
    schema = pa.schema([(f"c{position}", kind) for position, (_sql, kind) in enumerate(stored)])
    relation = space.stage(schema, iter(lambda: cursor.fetchmany(BATCH_CELLS // len(listed)), []))
    columns = [
        _column(column, field, declared)
        for column, field, (_written, declared) in zip(
            names.column_names(written for written, _declared in listed), schema, listed, strict=True
        )
    ]
    read = convert(space, TextTable(name, relation, columns, Report(file)), options.for_table(name))
    declared_keys = Declared(primary_key=_primary_key(db, table), relationships=_relationships(db, table))
    return replace(read, declared=declared_keys)


def _storage(db: sqlite3.Connection, table: str, column: str, declared: str) -> tuple[str, pa.DataType]:
    """SQL that reads the column, and the one type that holds all that SQLite let into it."""
    value = f"nullif({identifier(column)}, '')"
    found, low, high = db.execute(
        f"SELECT group_concat(DISTINCT typeof({value})), CAST(min({value}) AS REAL), CAST(max({value}) AS REAL) "
        f"FROM {identifier(table)} WHERE {value} IS NOT NULL"
    ).fetchone()
    kinds = set((found or _kind_of_empty(declared)).split(","))
    if kinds == {"integer"}:
        return value, pa.int64()
    if kinds == {"real"} or (kinds == {"integer", "real"} and max(-low, high) <= _LARGEST_EXACT_DOUBLE):
        return f"CAST({value} AS REAL)", pa.float64()
    if "blob" in kinds:
        return f"CAST({value} AS BLOB)", pa.binary()
    return f"CAST({identifier(column)} AS TEXT)", pa.string()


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


def _relationships(db: sqlite3.Connection, table: str) -> tuple[Relationship, ...]:
    """Foreign keys of one column. One that names no parent column refers to the parent's primary key."""
    query = 'SELECT "from", "table", "to" FROM pragma_foreign_key_list(?) GROUP BY id HAVING count(*) = 1'
    return tuple(
        Relationship(names.table_name(table), names.tidy(column), names.table_name(parent), names.tidy(key))
        for column, parent, target in db.execute(query, [table]).fetchall()
        for key in ([target] if target else _primary_key(db, parent)[:1])
    )
