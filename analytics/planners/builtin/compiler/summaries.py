"""Where a summary gets its groups and aggregates: from one table, or from several stacked together."""

from collections.abc import Sequence
from functools import reduce

from sqlglot import exp

from analytics.planners.builtin.compiler import expressions as sql
from analytics.planners.builtin.compiler.rows import Rows, Target
from analytics.planners.builtin.plans import Field, Filter, Measure


class Grouped:
    """Aggregates over the rows of one table."""

    def __init__(self, rows: Rows, groups: Sequence[Field], keys: Sequence[Field]) -> None:
        self.rows = rows
        self.groups = groups
        self.keys = keys

    def key(self, field: Field) -> exp.Expr:
        return self.rows.column(field)

    def value(self, measure: Measure, only: tuple[Filter, ...] = ()) -> exp.Expr:
        return self.rows.aggregate(measure, only)

    def select(self, columns: list[exp.Expr]) -> exp.Select:
        keys = [self.key(field) for field in self.keys]
        given = [exp.Not(this=sql.is_null(self.key(g))) for g in self.groups if self.rows.may_be_null(g)]
        query = self.rows.select(columns, given)
        return query.group_by(*keys, copy=False) if keys else query


class Stacked:
    """Each table is aggregated apart, so none repeats another's rows; a table with no measure adds its groups."""

    def __init__(self, parts: dict[str, Grouped], keys: Sequence[Field]) -> None:
        self.parts = parts
        self.keys = keys
        self._values: dict[tuple[Measure, tuple[Filter, ...]], str] = {}

    def key(self, field: Field) -> exp.Expr:
        return sql.column(f"key_{self.keys.index(field) + 1}")

    def value(self, measure: Measure, only: tuple[Filter, ...] = ()) -> exp.Expr:
        name = self._values.setdefault((measure, only), f"value_{len(self._values) + 1}")
        value = exp.Max(this=sql.column(name))
        adds_up = self.parts[measure.field.table].rows.schema.adds_up(measure)
        return exp.Coalesce(this=value, expressions=[sql.number(0)]) if adds_up else value

    def select(self, columns: list[exp.Expr]) -> exp.Select:
        branches: list[exp.Query] = [self._branch(table, part) for table, part in self.parts.items()]
        stack = reduce(lambda above, below: exp.Union(this=above, expression=below, distinct=False), branches)
        query = exp.Select(expressions=columns, from_=exp.From(this=stack.subquery("parts", copy=False)))
        return query.group_by(*map(self.key, self.keys), copy=False) if self.keys else query

    def _branch(self, table: str, part: Grouped) -> exp.Select:
        keys = [sql.named(part.key(field), self.key(field).name) for field in self.keys]
        values = [
            sql.named(part.value(measure, only) if measure.field.table == table else exp.Null(), name)
            for (measure, only), name in self._values.items()
        ]
        return part.select([*keys, *values])


def grouped(
    table: str, groups: Sequence[Field], keys: Sequence[Field], filters: Sequence[Filter], target: Target
) -> Grouped:
    root = target.schema.joins.root([table, *(field.table for field in keys)])
    return Grouped(Rows(root, filters, target), groups, keys)
