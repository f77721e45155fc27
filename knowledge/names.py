"""Finds the table or column that a person named, or says what they might have meant."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from knowledge.dictionary import ColumnCard, Dictionary, TableCard
from knowledge.lesson import invalid
from portal.errors import did_you_mean


def find_table(dictionary: Dictionary, name: str) -> TableCard:
    if table := dictionary.table(name):
        return table
    hint = did_you_mean(name, [table.name for table in dictionary.tables])
    raise invalid(_("The source has no table “%(name)s”.") % {"name": name} + hint)


def find_column(table: TableCard, name: str) -> ColumnCard:
    if column := table.column(name):
        return column
    hint = did_you_mean(name, [column.name for column in table.columns])
    raise invalid(_("The table %(table)s has no column “%(name)s”.") % {"table": table.name, "name": name} + hint)


def find_path(dictionary: Dictionary, path: str) -> tuple[TableCard, ColumnCard]:
    """`table.column`, where either name may itself hold dots."""
    splits = list(_splits(path))
    if not splits:
        raise invalid(_("Write “%(path)s” as table.column.") % {"path": path})
    known = [(table, column) for table, column in splits if dictionary.table(table)]
    table_name, column_name = (known or splits)[-1]
    table = find_table(dictionary, table_name)
    return table, find_column(table, column_name)


def _splits(path: str) -> Iterator[tuple[str, str]]:
    return ((path[:at], path[at + 1 :]) for at, character in enumerate(path) if character == ".")
