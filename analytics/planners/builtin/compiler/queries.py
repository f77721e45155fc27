"""A plan as one query: a list of rows, a summary, or the groups that have a run."""

from dataclasses import dataclass, replace

from sqlglot import exp

from analytics.planners.builtin.compiler import expressions as sql
from analytics.planners.builtin.compiler.naming import Names, keys_of, measure_name
from analytics.planners.builtin.compiler.nesting import nested
from analytics.planners.builtin.compiler.rows import Rows, Target
from analytics.planners.builtin.compiler.summaries import Grouped, Stacked, grouped
from analytics.planners.builtin.plans import Among, Field, Filter, InResult, Measure, Order, Plan, Threshold
from analytics.planners.builtin.situation import PERCENT_CHANGE
from analytics.planners.builtin.symbols import Unclear


def query_of(plan: Plan, target: Target) -> exp.Select:
    if not (plan.columns or plan.groups or plan.measures):
        raise Unclear("no_subject")
    if plan.columns:
        return _listing(plan, target)
    return _runs(plan, target) if plan.run else Summary(plan, target).query()


def keys_only(plan: Plan, target: Target) -> exp.Select:
    """For use inside IN."""
    query = Summary(nested(plan, target.schema), target).query()
    query.set("expressions", query.expressions[:1])
    query.set("order", None)
    return query


def _listing(plan: Plan, target: Target) -> exp.Select:
    rows, names, order = Rows(plan.table, plan.row_filters, target), Names(), plan.order
    columns = [sql.named(rows.column(field), names.of(field)) for field in plan.columns]
    key = order.measure.field if order and order.measure else None
    by = [sql.ordered(rows.column(key), order.descending)] if order and key else []
    within = [rows.column(field) for field in order.within] if order else []
    ranked = [exp.Not(this=sql.is_null(rows.column(key)))] if key and plan.limit and rows.may_be_null(key) else []
    query = rows.select(columns, ranked)
    keeps_ties = plan.limit == 1 and not target.schema.tables[plan.table].time_column  # Too dear for events.
    ties = [sql.ordered(rows.column(plan.columns[0]))] if order else []
    if order and plan.limit and by and (within or order.last_only or keeps_ties):
        return _top_of_each(query, within, by[0], order).order_by(
            *(sql.ordered(w.copy()) for w in within), by[0].copy(), copy=False
        )
    query = query.order_by(*by, *ties, copy=False) if order else query
    return query.limit(plan.limit, copy=False) if plan.limit else query


def _top_of_each(query: exp.Select, within: list[exp.Expr], by: exp.Ordered, order: Order) -> exp.Select:
    """Rows that tie for the last place are all kept."""
    rank, test = (exp.DenseRank, exp.EQ) if order.last_only else (exp.Rank, exp.LTE)
    place = sql.over(rank(), [key.copy() for key in within], by.copy())
    return query.qualify(test(this=place, expression=sql.number(order.limit or 1)), copy=False)


def _runs(plan: Plan, target: Target) -> exp.Select:
    assert plan.run is not None
    run, keys, names = plan.run, keys_of(plan, target.schema), Names()
    tables = [field.table for field in (run.time, *keys, *(found.field for found in run.filters))]
    rows = Rows(target.schema.joins.root(tables), plan.row_filters, target)
    passes = exp.Count(this=sql.when(sql.all_of(rows.conditions(run.filters)), sql.number(1)))
    streak = sql.over(passes, [rows.column(group) for group in plan.groups], sql.ordered(rows.column(run.time)))
    streak.set(
        "spec", exp.WindowSpec(kind="ROWS", start=sql.number(run.length - 1), start_side="PRECEDING", end="CURRENT ROW")
    )
    aliases = [names.of(field) for field in keys]
    columns = [sql.named(rows.column(field), alias) for field, alias in zip(keys, aliases, strict=True)]
    inner = Grouped(rows, plan.groups, ()).select([*columns, sql.named(streak, "streak")])
    query = exp.Select(
        expressions=[sql.column(a) for a in aliases], from_=exp.From(this=inner.subquery("streaks", copy=False))
    )
    query = query.where(exp.EQ(this=sql.column("streak"), expression=sql.number(run.length)), copy=False)
    return query.distinct(copy=False).order_by(*(sql.ordered(sql.column(alias)) for alias in aliases), copy=False)


@dataclass
class Summary:
    plan: Plan
    target: Target

    def __post_init__(self) -> None:
        plan = self.plan
        self.keys = keys_of(plan, self.target.schema)
        self.counted = self._counted_conditions()
        filters = [found for found in plan.filters if found not in self.counted]
        if plan.window:
            periods = (*plan.window.periods, plan.baseline) if plan.baseline else plan.window.periods
            filters.append(replace(plan.window, periods=periods))
        self.source = self._source(filters)

    def query(self) -> exp.Select:
        plan, names = self.plan, Names()
        columns = [sql.named(self.source.key(field), names.of(field)) for field in self.keys]
        shown = [(suffix, measure, value) for measure in plan.measures for suffix, value in self._shown(measure)]
        columns += [sql.named(value, names.unique(measure_name(measure) + suffix)) for suffix, measure, value in shown]
        tests = [self._passes(threshold) for threshold in plan.thresholds]
        order = plan.order
        key = self._compared(order.measure, order.percent_change) if order and order.measure else None
        query = self.source.select(columns)
        query = query.having(sql.all_of(tests), copy=False) if tests else query
        return self._ordered(query, key)

    def _ordered(self, query: exp.Select, key: exp.Expr | None) -> exp.Select:
        plan, order = self.plan, self.plan.order
        if not plan.groups:
            return query
        by_groups = [self._by(field, bool(order and order.descending and key is None)) for field in plan.groups]
        if order is None and plan.measures and len(plan.groups) == 1 and not self._has_own_order(plan.groups[0]):
            first = sql.column(query.expressions[len(self.keys)].alias)
            return query.order_by(sql.ordered(first, descending=True), *by_groups, copy=False)
        if order is None or key is None:
            query = query.order_by(*by_groups, copy=False)
            return query.limit(plan.limit, copy=False) if plan.limit else query
        alias = next((column.alias for column in query.expressions if column.this == key), None)
        by = sql.ordered(sql.column(alias) if alias else key.copy(), order.descending)
        within = [self.source.key(field) for field in order.within]
        query = query.order_by(*map(self._by, order.within), by, *by_groups, copy=False)
        if order.limit and (within or order.limit == 1 or order.last_only):
            return _top_of_each(query, within, sql.ordered(key, order.descending), order)
        return query.limit(order.limit, copy=False) if order.limit else query

    def _by(self, group: Field, descending: bool = False) -> exp.Ordered:
        return sql.ordered_key(self.source.key(group), self.target.schema.dialect, descending)

    def _has_own_order(self, group: Field) -> bool:
        schema = self.target.schema
        return schema.is_time(group) or (schema.is_number(group) and not schema.is_code(group))

    def _wants_zeros(self) -> bool:
        """“Fewest” and “under 3” must find the groups that have nothing to count."""
        plan, adds_up = self.plan, self.target.schema.adds_up
        low = [
            t.measure
            for t in plan.thresholds
            if t.bound.operator[0] == "<" or (t.bound.number == 0 and t.bound.operator != ">")
        ]
        if plan.order and plan.order.measure and not plan.order.descending and plan.limit:
            low += [m for m in [plan.order.measure] if m.function in ("count", "distinct") or "COUNT" in m.sql.upper()]
        return len(plan.groups) == 1 and not plan.baseline and any(map(adds_up, low))

    def _counted_conditions(self) -> tuple[Filter, ...]:
        """Filters that go inside the aggregates, so that a group without such rows still has its zero."""
        plan, schema = self.plan, self.target.schema
        if not self._wants_zeros() or schema.is_key(plan.groups[0]):
            return ()
        return tuple(found for found in plan.filters if not isinstance(found, Among | InResult) and found.field.column)

    def _source(self, filters: list[Filter]) -> Grouped | Stacked:
        plan, schema = self.plan, self.target.schema
        tables = [measure.field.table for measure in plan.measures]
        tables = tables or [schema.joins.root([*(g.table for g in plan.groups), *self._reachable(filters)])]
        extra = [m.per.table for m in plan.measures if m.per]
        parts = {
            name: grouped(schema.joins.root([name, *extra]), plan.groups, self.keys, filters, self.target)
            for name in tables
        }
        entity = plan.groups[0].table if self._wants_zeros() and schema.is_key(plan.groups[0]) else None
        if entity and entity not in parts:
            own = [found for found in filters if schema.joins.reaches(entity, found.field.table)]
            parts[entity] = grouped(entity, plan.groups, self.keys, own, self.target)
        return Stacked(parts, self.keys) if len(parts) > 1 else next(iter(parts.values()))

    def _reachable(self, filters: list[Filter]) -> list[str]:
        joins, first = self.target.schema.joins, self.plan.groups[0].table
        return [found.field.table for found in filters if joins.reaches(found.field.table, first)][:1]

    def _value(self, measure: Measure, baseline: bool = False) -> exp.Expr:
        plan, only = self.plan, self.counted
        if plan.baseline and plan.window:
            only = (replace(plan.window, periods=(plan.baseline,)) if baseline else plan.window,)
        if measure.share and not measure.part:
            if plan.baseline:
                raise Unclear("unsupported")
            whole = replace(measure, share=False)
            return sql.percentage(self.source.value(whole, only), self._overall(whole))
        value = self.source.value(measure, only)
        may_be_empty = only and measure.function in ("sum", "rule") and self.target.schema.adds_up(measure)
        return exp.Coalesce(this=value, expressions=[sql.number(0)]) if may_be_empty else value

    def _overall(self, measure: Measure, beyond_list: bool = False) -> exp.Expr:
        plan, schema = self.plan, self.target.schema
        filters = [f for f in plan.row_filters if not (beyond_list and schema.is_about(f, plan.groups[0]))]
        root = schema.joins.root([measure.field.table, *(field.table for field in self.keys)])
        rows = Rows(root, filters, self.target)
        return exp.Subquery(this=Grouped(rows, plan.groups, ()).select([rows.aggregate(measure)]))

    def _compared(self, measure: Measure, percent: bool) -> exp.Expr:
        """What thresholds and rankings go by: the measure, or its change from the baseline."""
        if not self.plan.baseline:
            return self._value(measure)
        change = sql.minus(self._value(measure), self._value(measure, baseline=True))
        return sql.percentage(change, self._value(measure, baseline=True)) if percent else change

    def _passes(self, threshold: Threshold) -> exp.Expr:
        against = None
        if measure := threshold.against:
            against = self._overall(measure, threshold.beyond_list) if threshold.overall else self._value(measure)
        return sql.bounded(self._compared(threshold.measure, threshold.percent_change), threshold.bound, against)

    def _shown(self, measure: Measure) -> list[tuple[str, exp.Expr]]:
        plan = self.plan
        shown = [("", self._value(measure))]
        if plan.baseline:
            shown += [("_before", self._value(measure, baseline=True)), ("_change", self._compared(measure, False))]
            return [*shown, (PERCENT_CHANGE, self._compared(measure, True))]
        if plan.cumulative:
            shown.append(("_running", self._along_time(exp.Sum(this=self._value(measure)))))
        if plan.stepwise:
            change = sql.minus(self._value(measure), self._step_before(measure))
            shown += [("_change", change), (PERCENT_CHANGE, sql.percentage(change.copy(), self._step_before(measure)))]
        return shown

    def _along_time(self, function: exp.Expr) -> exp.Expr:
        if self.plan.selects:
            raise Unclear("unsupported")
        [time, *others] = sorted(self.plan.groups, key=lambda group: group.grain is None)
        return sql.over(function, [self.source.key(group) for group in others], self._by(time))

    def _step_before(self, measure: Measure) -> exp.Expr:
        """Empty after a gap, where the row before is not the bucket before."""
        time = next((group for group in self.plan.groups if group.grain not in (None, "weekday", "hour_of_day")), None)
        if time is None or time.grain is None:
            raise Unclear("unsupported")
        start = exp.Min(this=self.source.key(time))  # MySQL sees a bucket inside an expression as not grouped.
        adjacent = exp.EQ(
            this=self._along_time(exp.Lag(this=start)), expression=sql.earlier(start.copy(), 1, time.grain)
        )
        return sql.when(adjacent, self._along_time(exp.Lag(this=self._value(measure))))
