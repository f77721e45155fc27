"""The rows of one table that pass a plan's filters, joined to whichever parents get used."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from sqlglot import exp

from analytics.planners.builtin import plans
from analytics.planners.builtin.compiler import expressions as sql
from analytics.planners.builtin.periods import Period, start_of
from analytics.planners.builtin.plans import Field, Filter, Measure, Plan
from analytics.planners.builtin.schema import SECONDS_IN, Schema, parsed
from analytics.planners.builtin.symbols import Unclear
from knowledge.dictionary import Relationship

_AGGREGATES = {"sum": exp.Sum, "avg": exp.Avg, "median": exp.Median, "min": exp.Min, "max": exp.Max}
_NO_EXACT_MEDIAN = ("mysql", "trino")


@dataclass(frozen=True)
class Target:
    schema: Schema
    now: datetime
    compile_inner: Callable[[Plan, "Target"], exp.Select]


class Rows:
    def __init__(self, table: str, filters: Sequence[Filter], target: Target) -> None:
        self.table = table
        self.filters = filters
        self.target = target
        self.schema = target.schema
        self._joined: dict[Relationship, None] = {}

    def select(self, columns: list[exp.Expr], conditions: Iterable[exp.Expr] = ()) -> exp.Select:
        """Call this last: it joins the tables that have been used so far."""
        where = [*self.conditions(self.filters), *conditions]
        return exp.Select(
            expressions=columns,
            from_=exp.From(this=self._source(self.table)),
            joins=[self._join(link) for link in self._joined],
            where=exp.Where(this=sql.all_of(where)) if where else None,
        )

    def column(self, field: Field) -> exp.Expr:
        self._joined |= dict.fromkeys(self.schema.joins.path(self.table, field.table))
        value = sql.column(field.column, field.table)
        return sql.truncated(value, field.grain, self.schema.dialect) if field.grain else value

    def may_be_null(self, field: Field) -> bool:
        links = self.schema.joins.path(self.table, field.table)
        return any(map(self.schema.is_nullable, (field, *(Field(link.table, link.column) for link in links))))

    def conditions(self, filters: Iterable[Filter]) -> list[exp.Expr]:
        near = [found for found in filters if self.schema.joins.reaches(self.table, found.field.table)]
        far = [found for found in filters if found not in near]
        tests = [self._test(found) for found in near if found.field.column or found.kind == "written"]
        return [*tests, *([self._related(far)] if far else [])]

    def aggregate(self, measure: Measure, only: Sequence[Filter] = ()) -> exp.Expr:
        """The measure over these rows, or over those of them that pass further filters."""
        if measure.share and measure.part:
            whole = Measure(measure.function, measure.field, measure.rule, measure.sql)
            part = self.aggregate(whole, (*only, *measure.part))
            counts = measure.function in ("count", "distinct")
            part = part if counts else exp.Coalesce(this=part, expressions=[sql.number(0)])
            return sql.percentage(part, self.aggregate(whole, only))
        value = self._plain_aggregate(measure)
        if measure.per and self.schema.is_amount(measure.per):
            value = sql.divided(value, self._plain_aggregate(Measure("sum", measure.per)))
        elif measure.per:
            value = sql.divided(value, exp.Count(this=exp.Distinct(expressions=[self.column(measure.per)])))
        if only or measure.part:
            self._restrict(value, sql.all_of(self.conditions((*only, *measure.part))))
        return value

    def _plain_aggregate(self, measure: Measure) -> exp.Expr:
        field, key = measure.field, self.schema.key(measure.field.table)
        repeats = field.table != self.table
        if measure.function == "rule":
            value = self._written(field.table, measure.sql)
        elif measure.function == "distinct" or (measure.function == "count" and repeats and key.column):
            value = exp.Count(this=exp.Distinct(expressions=[self.column(field if field.column else key)]))
        elif measure.function == "count":
            value = exp.Count(this=exp.Star())
        elif measure.function == "median" and self.schema.dialect in _NO_EXACT_MEDIAN:
            raise Unclear("unsupported")
        else:
            argument = self.column(field)
            if measure.minus and measure.unit:
                ends = (measure.minus, field)
                types = {self.schema.card(end).type == "DATE" for end in ends}
                start, end = (self.column(replace(end, grain="day") if len(types) > 1 else end) for end in ends)
                argument = sql.elapsed(start, end, SECONDS_IN[measure.unit], self.schema.dialect)
            elif measure.minus:
                argument = sql.minus(argument, self.column(measure.minus))
            value = _AGGREGATES[measure.function](this=argument)
            if measure.unit and not measure.minus:
                seconds = exp.Mul(this=value, expression=sql.number(SECONDS_IN[str(self.schema.time_unit(field))]))
                value = exp.Div(this=seconds, expression=sql.number(SECONDS_IN[measure.unit]))
        safe = (
            isinstance(f, exp.Min | exp.Max) or isinstance(f.this, exp.Distinct) for f in value.find_all(exp.AggFunc)
        )
        if repeats and not all(safe):
            raise Unclear("double_count", [field.table])
        return value

    @staticmethod
    def _restrict(value: exp.Expr, condition: exp.Expr) -> None:
        for function in list(value.find_all(exp.AggFunc)):
            argument = function.this
            if isinstance(function, exp.CountIf):
                function.set("this", sql.all_of([condition.copy(), argument]))
            elif isinstance(argument, exp.Distinct):
                argument.set("expressions", [sql.when(condition.copy(), e) for e in argument.expressions])
            else:
                counts_rows = argument is None or isinstance(argument, exp.Star)
                function.set("this", sql.when(condition.copy(), sql.number(1) if counts_rows else argument))

    def _written(self, table: str, text: str) -> exp.Expr:
        tree = parsed(text, self.schema.dialect).copy()
        self.column(Field(table, ""))
        for column in tree.find_all(exp.Column):
            if not column.table and column.parent_select is None:
                column.set("table", sql.name(table))
        return tree

    def _source(self, table: str) -> exp.Table:
        role = self.schema.roles.get(table)
        return sql.table(role.table, alias=table) if role else sql.table(table)

    def _join(self, link: Relationship) -> exp.Join:
        on = exp.EQ(
            this=sql.column(link.parent_column, link.parent_table), expression=sql.column(link.column, link.table)
        )
        optional = self.may_be_null(Field(link.table, link.column))
        return exp.Join(this=self._source(link.parent_table), on=on, side="LEFT" if optional else None)

    def _related(self, filters: Sequence[Filter]) -> exp.Expr:
        """Filters on child rows pick parents by key, so that no parent is counted twice."""
        joins, tables = self.schema.joins, [found.field.table for found in filters]
        for anchor in joins.above(self.table):
            if any(joins.reaches(name, *tables) for name in joins.below(anchor)) and self.schema.key(anchor).column:
                key, inner = self.schema.key(anchor), Rows(joins.root([anchor, *tables]), filters, self.target)
                return exp.In(this=self.column(key), query=exp.Subquery(this=inner.select([inner.column(key)])))
        raise Unclear("unrelated", [self.table, *tables])

    def _test(self, found: Filter) -> exp.Expr:
        condition = self._affirmed(found)
        if not found.negated:
            return condition
        if isinstance(found, plans.Present):
            return sql.is_null(self.column(found.field))
        if isinstance(found, plans.Written | plans.Either):
            return exp.Not(this=exp.Coalesce(this=condition, expressions=[exp.false()]))
        denial = exp.NEQ(**condition.args) if isinstance(condition, exp.EQ) else exp.Not(this=sql.wrapped(condition))
        # A row with no value is not one of those left out.
        return (
            exp.Or(this=denial, expression=sql.is_null(self.column(found.field)))
            if self.may_be_null(found.field)
            else denial
        )

    def _affirmed(self, found: Filter) -> exp.Expr:
        if isinstance(found, plans.Written):
            return self._written(found.field.table, found.sql)
        value = self.column(found.field)
        match found:
            case plans.Among():
                options = [self._literal(found.field, text) for text in found.values]
                return (
                    exp.EQ(this=value, expression=options[0])
                    if len(options) == 1
                    else exp.In(this=value, expressions=options)
                )
            case plans.Compare():
                return sql.bounded(value, found.bound, self._compared_with(found))
            case plans.Present():
                return exp.Not(this=sql.is_null(value))
            case plans.Contains():
                return _like(value, found)
            case plans.During():
                return exp.or_(*(self._during(found.field, period) for period in found.periods), copy=False)
            case plans.Either():
                return exp.or_(*map(self._test, found.options), copy=False)
            case plans.InResult():
                keys = _stored_keys(found)
                if found.negated and self.may_be_null(found.field):  # One blank in the list would leave no row.
                    keys = keys.where(exp.Not(this=sql.is_null(sql.column(found.column))), copy=False)
                return exp.In(this=value, query=exp.Subquery(this=keys))
            case plans.InPlan():
                return exp.In(this=value, query=exp.Subquery(this=self.target.compile_inner(found.plan, self.target)))

    def _literal(self, field: Field, text: str) -> exp.Expr:
        if self.schema.card(field).type == "BOOLEAN":
            return exp.Boolean(this=text.lower() in ("true", "1"))
        is_number = (field.grain or self.schema.is_number(field)) and re.fullmatch(r"-?\d+(\.\d+)?", text)
        return exp.Literal.number(text) if is_number else exp.Literal.string(text)

    def _compared_with(self, found: plans.Compare) -> exp.Expr | None:
        if found.against is None or found.against.function == "value":
            return self.column(found.against.field) if found.against else None
        table = found.against.field.table
        others = [f for f in self.filters if f != found and self.schema.joins.reaches(table, f.field.table)]
        peers = Rows(table, others, self.target)
        return exp.Subquery(this=peers.select([peers.aggregate(found.against)]))

    def _during(self, field: Field, period: Period) -> exp.Expr:
        ends = [(exp.GTE, period.start), (exp.LT, period.end)]
        if self.schema.is_time(field):
            bounds = [(test, sql.moment(point, self.schema.dialect)) for test, point in ends if point]
        else:
            times = [(test, point.at(self.target.now), point) for test, point in ends if point]
            if any(time != start_of("year", time) and (point.fixed or point.back) for _, time, point in times):
                raise Unclear("no_dates", [field.table])
            bounds = [(test, sql.number(time.year + (time != start_of("year", time)))) for test, time, _ in times]
        return sql.all_of([test(this=self.column(field), expression=bound) for test, bound in bounds])


def _like(value: exp.Expr, found: plans.Contains) -> exp.Expr:
    text = re.sub(r"[!%_]", r"!\g<0>", found.text.lower())
    pattern = {"start": "{}%", "end": "%{}", "anywhere": "%{}%"}[found.place].format(text)
    like = exp.Like(this=exp.Lower(this=value), expression=exp.Literal.string(pattern))
    return like if text == found.text.lower() else exp.Escape(this=like, expression=exp.Literal.string("!"))


def _stored_keys(found: plans.InResult) -> exp.Select:
    query = exp.Select(
        expressions=[sql.column(found.column, found.result)], from_=exp.From(this=sql.table(found.result))
    )
    if found.pick is None:
        return query
    by = [sql.ordered(sql.column(found.pick.column, found.result), found.pick.descending)]
    query = query.order_by(*by, sql.ordered(sql.column(found.column, found.result)), copy=False).limit(1, copy=False)
    query = query.offset(found.pick.place - 1, copy=False) if found.pick.place > 1 else query
    # MySQL takes no LIMIT directly inside IN.
    return exp.Select(expressions=[sql.column(found.column)], from_=exp.From(this=query.subquery("picked", copy=False)))
