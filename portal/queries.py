"""For the statements of every turn, which take the ORM longer to write than PostgreSQL to run."""

from collections.abc import Callable, Sequence
from functools import cache
from operator import attrgetter
from threading import Lock
from typing import Any, Generic, TypeVar

from cachetools import LRUCache, cached
from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import Expression, Model, QuerySet
from django.db.models.query import get_related_populators

M = TypeVar("M", bound=Model)
# Its transaction does not wait for the disk. The next one that does takes it along.
NO_FLUSH = "set_config('synchronous_commit', 'off', true)"


class Given(Expression):
    """Stands in a `Compiled` query for the value that it is called with."""

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", [self]


class Compiled(Generic[M]):
    """A query whose SQL is written once. Its rows are read afresh each time, with those of `select_related`."""

    def __init__(self, queryset: QuerySet[M]) -> None:
        self._model = queryset.model
        self._compiler: Any = queryset.query.get_compiler(connection=connection)
        self._sql, self._params = self._compiler.as_sql()
        select, selected = self._compiler.select, self._compiler.klass_info
        self._converters = self._compiler.get_converters([column for column, *_ in select])
        self._names = [select[at][0].target.attname for at in selected["select_fields"]]
        self._related = get_related_populators(selected, select, DEFAULT_DB_ALIAS)  # type: ignore[call-arg]

    def __call__(self, given: object = None) -> list[M]:
        params = [
            each.output_field.get_db_prep_value(given, connection) if isinstance(each, Given) else each
            for each in self._params
        ]
        with connection.cursor() as cursor:
            cursor.execute(self._sql, params)
            rows = cursor.fetchall()
        return list(map(self._instance, self._compiler.apply_converters(rows, self._converters)))

    def _instance(self, row: Sequence[Any]) -> M:
        instance = self._model.from_db(DEFAULT_DB_ALIAS, self._names, row[: len(self._names)])
        for related in self._related:
            related.populate(row, instance)
        return instance


def per_member(build: Callable[[Any], QuerySet[M]]) -> Callable[[Any], Compiled[M]]:
    """Compiles a query that depends on a member, and again whenever their `standing` changes."""
    return cached(LRUCache(1024), key=attrgetter("standing"), lock=Lock())(lambda member: Compiled(build(member)))


def write(sql: str, params: Sequence[Any]) -> None:
    """In a transaction it travels with the next statement, or the commit, which then raises its errors too."""
    if connection.in_atomic_block:
        connection.hold(sql, params)  # type: ignore[attr-defined]
    else:
        with connection.cursor() as cursor:
            cursor.execute(sql, params)


def insert(row: M) -> M:
    """By `write`. It sends no signal, and the row must have its key already."""
    fields = row._meta.concrete_fields
    write(_insert_sql(type(row)), [field.get_db_prep_save(field.pre_save(row, True), connection) for field in fields])
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
    return row


@cache
def _insert_sql(model: type[Model]) -> str:
    columns = [f'"{field.column}"' for field in model._meta.concrete_fields]
    return f"INSERT INTO {model._meta.db_table} ({', '.join(columns)}) VALUES ({', '.join(['%s'] * len(columns))})"
