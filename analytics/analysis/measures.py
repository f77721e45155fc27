"""Takes a measure apart into sums that add up over any rows, and fetches those for each cell of a cube."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import reduce
from typing import Any, Self

import numpy as np
import pyarrow as pa
from django.utils.translation import gettext as _
from numpy.typing import NDArray
from sqlglot import exp

from analytics.analysis.study import Study, Unanswerable
from analytics.engines.rows import json_rows
from analytics.plan import algebra as a
from analytics.plan import validate
from analytics.sql.syntax import function_name, render

Floats = NDArray[np.float64]
Codes = NDArray[np.int64]
Terms = tuple[tuple[float, a.Aggregate | None], ...]  # A sum of aggregates, each with its factor. None stands for 1.

MAD_TO_DEVIATION = 1.4826
MAD_EFFICIENCY = 0.37  # A median deviation is worth this share of its points.
_OPERATORS: dict[type, Any] = {exp.Add: "+", exp.Sub: "-", exp.Mul: "*", exp.Div: "/"}
_UNWRAPPED = ("round", "nullif", "coalesce", "ifnull")


class CannotSplit(Unanswerable):
    def __init__(self, name: str) -> None:
        message = _(
            "%(measure)s cannot be split among groups of rows. Use a sum, a count, an average or a ratio of those."
        )
        super().__init__(message % {"measure": name})


@dataclass(frozen=True)
class Parts:
    """A total, or one total divided by another."""

    top: Terms
    bottom: Terms = ()

    @property
    def aggregates(self) -> list[a.Aggregate]:
        return [aggregate for _factor, aggregate in (*self.top, *self.bottom) if aggregate]

    @property
    def counts_distinct(self) -> list[a.Aggregate]:
        """These add up only over groups that share no value."""
        return [aggregate for aggregate in self.aggregates if aggregate.function == "distinct"]

    @property
    def constant(self) -> float | None:
        return sum(factor for factor, _none in self.top) if not self.aggregates else None


def parts_of(measure: a.Expr, study: Study) -> Parts:
    parts = _Splitter(study).split(measure, ())
    if parts is None or any(aggregate is None for _factor, aggregate in (*parts.top, *parts.bottom)):
        raise CannotSplit(study.name_of(measure))
    return parts


def narrowed(measure: a.Expr, test: a.Filter, study: Study) -> a.Expr:
    """The measure over the rows that pass a test, even if it is written as SQL."""
    lifted = _Splitter(study).lifted(measure) if isinstance(measure, a.Sql) else None
    return a.only(lifted or measure, test)


def per_row(measure: a.Expr, study: Study) -> a.Expr:
    """A total as an average or a share, so that groups of unlike sizes can be compared. A rate stays as it is."""
    parts = parts_of(measure, study)
    if parts.bottom:
        return measure
    match parts.top:
        case [(1.0, a.Aggregate("sum") as total)] if not total.where:
            return replace(total, function="avg", table=None)
        case [(1.0, a.Aggregate("count", of, where))]:
            counted = (*where, a.Not(a.Blank(of))) if of else where
            return a.Percent(a.only(study.count, *counted), study.count)
    return a.Arithmetic(measure, "/", study.count)


def counts_rows(measure: a.Expr, study: Study) -> bool:
    """Whether it is the bare number of rows, of which each row has the same share."""
    match parts_of(measure, study):
        case Parts([(_, a.Aggregate("count" | "distinct", of, ()))], ()):
            column = study.column(of) if of else None
            return of is None or bool(column and column.unique and not column.null_share)
    return False


class _Splitter:
    """Each method gives None for what does not add up, such as a median."""

    def __init__(self, study: Study) -> None:
        self.study = study

    def split(self, node: a.Node, where: tuple[a.Filter, ...]) -> Parts | None:
        match node:
            case a.Value(int() | float() as value):
                return Parts(((float(value), None),))
            case a.Aggregate("sum" | "count" | "distinct"):
                return Parts(((1.0, replace(node, where=(*node.where, *where))),))
            case a.Aggregate("avg"):
                top, bottom = (self.split(replace(node, function=each), where) for each in ("sum", "count"))
                return _combined(top, "/", bottom)
            case a.Arithmetic(left, operator, right):
                return _combined(self.split(left, where), operator, self.split(right, where))
            case a.Percent(part, whole):
                return self.split(a.Arithmetic(a.Arithmetic(a.Value(100), "*", part), "/", whole), where)
            case a.Call("round" | "coalesce", (first, *_others)):
                return self.split(first, where)
            case a.Metric(name, own) if rule := self.study.context.rule(name):
                return self.split(a.Sql(rule.table, rule.sql), (*where, *own))
            case a.Sql() if lifted := self.lifted(node):
                return self.split(lifted, where)
        return None

    def lifted(self, node: a.Sql) -> a.Expr | None:
        return self._lifted(self.study.parsed(node.sql), node.table)

    def _lifted(self, node: exp.Expr, table: str) -> a.Expr | None:
        if isinstance(node, exp.Paren | exp.Cast):
            return self._lifted(node.this, table)
        if function_name(node) in _UNWRAPPED and node.expressions:
            return self._lifted(node.expressions[0], table)
        if node.is_number:
            return a.Value(float(node.to_py()))
        if isinstance(node, exp.Column):
            return a.Metric(node.name)
        if type(node) in _OPERATORS:
            left, right = self._lifted(node.this, table), self._lifted(node.expression, table)
            return a.Arithmetic(left, _OPERATORS[type(node)], right) if left and right else None
        return self._aggregate(node, table)

    def _aggregate(self, node: exp.Expr, table: str) -> a.Aggregate | None:
        def text(part: exp.Expr) -> a.Sql:
            return a.Sql(table, render(part, self.study.dictionary.dialect))

        def written(part: exp.Expr) -> a.Expr:
            return a.Column(table, part.name) if isinstance(part, exp.Column) and not part.table else text(part)

        call, where = (node.this, (text(node.expression.this),)) if isinstance(node, exp.Filter) else (node, ())
        function: Any = function_name(call)
        if len(call.expressions) != 1:
            return None
        [of] = call.expressions
        if function in ("count_if", "countif"):
            return a.Aggregate("count", None, (*where, text(of)), table)
        if function == "count" and isinstance(of, exp.Distinct) and len(of.expressions) == 1:
            return a.Aggregate("distinct", written(of.expressions[0]), where)
        if function not in ("sum", "count", "avg") or isinstance(of, exp.Distinct):
            return None
        return a.Aggregate(function, None if of.is_star else written(of), where, table)


def _combined(left: Parts | None, operator: str, right: Parts | None) -> Parts | None:
    if left is None or right is None:
        return None
    if operator in "+-":
        other = _scaled(right.top, 1 if operator == "+" else -1)
        if left.bottom == right.bottom:
            return Parts((*left.top, *other), left.bottom)
        if left.constant is not None:  # 1 - a / b is (b - a) / b.
            return Parts((*_scaled(right.bottom, left.constant), *other), right.bottom)
        return _combined(Parts(other), "+", left) if right.constant is not None else None
    if right.constant:
        return replace(left, top=_scaled(left.top, right.constant if operator == "*" else 1 / right.constant))
    if operator == "*":
        return _combined(right, "*", left) if left.constant else None
    return Parts(left.top, right.top) if left.bottom == right.bottom else None


def _scaled(terms: Terms, by: float) -> Terms:
    return tuple((factor * by, aggregate) for factor, aggregate in terms)


@dataclass(frozen=True)
class Sums:
    """For each cell, sums over its rows, where a measure is the total of y, or that over the total of x."""

    rows: Floats
    y: Floats
    yy: Floats
    x: Floats
    xy: Floats
    xx: Floats

    def only(self, cells: NDArray[np.bool_]) -> Self:
        return type(self)(*(getattr(self, field.name) * cells for field in fields(self)))

    def scaled(self, by: float) -> Self:
        return replace(self, y=self.y * by, yy=self.yy * by**2, xy=self.xy * by)

    def by(self, codes: Codes) -> Self:
        return type(self)(*(np.bincount(codes, getattr(self, field.name)).astype(float) for field in fields(self)))

    @property
    def rate(self) -> float:
        return float(self.y.sum() / self.x.sum()) if self.x.sum() else np.nan

    @property
    def rates(self) -> Floats:
        return np.divide(self.y, self.x, out=np.full(len(self.y), np.nan), where=self.x != 0)

    def squares_about(self, rates: Floats | float) -> Floats:
        rates = np.nan_to_num(rates)
        return np.maximum(self.yy - 2 * rates * self.xy + rates**2 * self.xx, 0)


@dataclass(frozen=True)
class Cube:
    codes: list[Codes]  # For each group, the place of each cell's value among `values`.
    values: list[list[Any]]  # As JSON, in the order of their first cells.
    sums: Sums


def deviation(values: Floats) -> float:
    """The standard deviation, as the median deviation gives it, so that outliers do not widen it."""
    return float(MAD_TO_DEVIATION * np.median(np.abs(values - np.median(values))))


def fetch_cube(
    study: Study, parts: Parts, by: Sequence[a.Expr], where: Sequence[a.Filter] = (), limit: a.Limit | None = None
) -> Cube:
    """In one query. For a total, x counts the rows."""
    top, bottom = parts.top, parts.bottom or ((1.0, study.count),)
    wanted = {"rows": ((1.0, study.count),), "y": top, "x": bottom}
    products = {"yy": _product(top, top), "xy": _product(top, bottom), "xx": _product(bottom, bottom)}
    plan = _plan(study, by, where, wanted | products)
    if validate(plan, study.context):  # Sums of two tables have no products.
        plan, products = _plan(study, by, where, wanted), {}
    rows = study.runner.rows(replace(plan, limit=limit))
    columns = {each: _numbers(column) for each, column in zip(plan.show, rows.columns[len(by) :], strict=True)}

    def total(terms: Terms) -> Floats:
        return reduce(np.add, (factor * columns[each] for factor, each in terms if each), np.zeros(rows.num_rows))

    count, y, x = (total(terms) for terms in wanted.values())
    # Without products, each row of a cell is taken to be like the others, and the cells' scatter is the noise.
    even = np.maximum(count, 1)
    squares = [total(terms) for terms in products.values()] or [y * y / even, x * y / even, x * x / even]
    coded = [_coded(column) for column in rows.columns[: len(by)]]
    return Cube(
        [codes for codes, _ in coded], [values for _, values in coded], Sums(count, y, squares[0], x, *squares[1:])
    )


def _plan(study: Study, by: Sequence[a.Expr], where: Sequence[a.Filter], sums: dict[str, Any]) -> a.Plan:
    return study.plan(by, dict.fromkeys(each for terms in sums.values() for _factor, each in terms), where)


def _product(left: Terms, right: Terms) -> Terms:
    return tuple((f * g, _times(one, other)) for f, one in left for g, other in right if one and other)


def _times(one: a.Aggregate, other: a.Aggregate) -> a.Aggregate:
    """The sum, over rows, of what each adds to the one times what it adds to the other."""
    if one.function != "sum" and other.function == "sum":
        one, other = other, one
    where = tuple(dict.fromkeys((*one.where, *other.where)))
    if one.of and other.of and other.function == "sum":
        # Dividing makes a double, in which a square cannot overflow.
        return replace(one, of=a.Arithmetic(a.Arithmetic(one.of, "/", a.Value(1)), "*", other.of), where=where)
    if one.of is None:
        one, other = other, one
    filled = (a.Not(a.Blank(other.of)),) if other.of and other.of != one.of else ()
    return replace(one, where=(*where, *filled))


def _numbers(column: pa.ChunkedArray) -> Floats:
    return np.nan_to_num(column.cast(pa.float64(), safe=False).to_numpy(), posinf=0, neginf=0)


def _coded(column: pa.ChunkedArray) -> tuple[Codes, list[Any]]:
    column = column.cast(column.type.value_type) if pa.types.is_dictionary(column.type) else column
    coded = column.combine_chunks().dictionary_encode(null_encoding="encode")
    values = [row[0] for row in json_rows(pa.table([coded.dictionary], ["value"]))]
    return coded.indices.to_numpy().astype(np.int64), values
