"""A plan to SQL in the source's own dialect.

A summary is aggregated apart for each table that it measures, and for each shift in time, so that nothing
repeats another's rows. Windows, thresholds and limits then each get a SELECT around that, if they need one.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import reduce
from itertools import zip_longest

from django.utils.translation import gettext as _

from analytics.plan import algebra as a
from analytics.plan.context import PlanContext, PlanError
from analytics.plan.dialects import Dialect
from analytics.plan.document import check_size, too_large
from analytics.plan.expressions import Layer, Target, all_of, nested
from analytics.plan.joins import Place, link_name
from analytics.plan.layers import Around, Groups, Lookups, Rows, clauses
from analytics.plan.measures import has_its_day, is_along_time, moved
from analytics.plan.naming import unique
from analytics.plan.resolve import resolve
from analytics.plan.resolved import (
    Field,
    Measure,
    Position,
    Query,
    Resolved,
    Shift,
    has,
    is_zero_for_none,
    outside,
    places,
    type_of,
)
from analytics.plan.terms import Terms, constant, moment
from analytics.sql.tokens import MAX_CHARACTERS
from knowledge.dictionary import Condition

_INSTANT = timedelta(microseconds=1)


@dataclass(frozen=True)
class Compiled:
    sql: str  # Its periods are dates, so compile the plan again for another time.
    names: tuple[str, ...]
    rules: tuple[str, ...]  # The metrics and named conditions that it uses.


def compile_plan(plan: a.Plan, context: PlanContext) -> Compiled:
    """Raises the plan's first problem, if it has any."""
    outcome = _compiled(plan, context)
    if isinstance(outcome, Compiled):
        return outcome
    raise outcome[0]


def validate(plan: a.Plan, context: PlanContext) -> tuple[PlanError, ...]:
    """A problem for each part that has one. A plan without any compiles."""
    outcome = _compiled(plan, context)
    return () if isinstance(outcome, Compiled) else outcome


def _compiled(plan: a.Plan, context: PlanContext) -> Compiled | tuple[PlanError, ...]:
    try:
        check_size(plan)
        query, rules, problems = resolve(plan, context)
        return Compiled(Writer(context).select(query, is_answer=True), query.names, rules) if query else problems
    except PlanError as problem:
        return (problem,)


def compile_condition(test: a.Filter, context: PlanContext) -> Condition:
    """A condition on one table's own columns, as a lock or a definition holds it. It moves with the clock."""
    query, _rules, problems = resolve(a.Plan(where=(test,), show=(a.Value(1),)), context, keeps_clock=True)
    if query is None:
        raise problems[0]
    read = places(*query.where)
    if len(read) != 1 or any(places(*inner.parts) != [Place("")] for inner in a.find(query.where[0], Query)):
        raise PlanError("not_one_table", _("This condition must test the columns of one table."), test)
    [place] = read
    own = a.rewrite(query, lambda n: replace(n, place=Place(place.table)) if getattr(n, "place", None) == place else n)
    sql = Rows(Writer(context).target, own, place.table, ()).test(own.where[0])
    return Condition(place.table, sql, tuple(map(link_name, place.via)))


def compile_measure(measure: a.Expr, context: PlanContext) -> Condition:
    """A measure of one table's own columns, as the table and the SQL of a metric."""
    query, _rules, problems = resolve(a.Plan(show=(measure,)), context, keeps_clock=True)
    if query is None:
        raise problems[0]
    scans, writer = set(map(Scan.of, query.measures)), Writer(context)
    root = next((scan.root for scan in scans), "")
    groups = writer.groups(replace(query, names=("",)), Scan(root), query.measures)
    is_one_select = isinstance(groups.rows, Rows) and not has(query.show[0], (a.Plan, a.Window))
    if scans != {Scan(root)} or not is_one_select or set(places(*query.show)) - {Place(root)}:
        raise PlanError("not_one_table", _("A metric must be an aggregate of one table's own rows."), measure)
    return Condition(root, groups.write(query.show[0]))


@dataclass(frozen=True)
class Scan:
    """One reading of a table's rows, which the measures that agree on all of this can share."""

    root: str
    once: tuple[Field, ...] = ()
    shifts: tuple[Shift, ...] = ()
    where: tuple[Resolved, ...] = ()

    @staticmethod
    def of(measure: Measure) -> "Scan":
        return Scan(
            measure.root,
            measure.once,
            measure.shifts,
            measure.where if measure.once or measure.function == "own" else (),
        )


class Writer:
    def __init__(self, context: PlanContext) -> None:
        dialect = Dialect(context.dictionary.dialect, context.dictionary.calendar)
        self.target = Target(Terms(context), dialect, self.select)
        self.joins = self.target.terms.joins
        self._selects = 0

    def select(self, query: Query, is_answer: bool = False) -> str:
        self._selects += 1
        names = dict(zip(query.columns[::-1], query.names[::-1], strict=True))
        layer, tests = self._filtered(self._base(query), query, names)
        columns = [layer.output(*column) for column in zip_longest(query.columns, query.names, query.casts)]
        limit = None if query.position else query.limit
        name = self.target.dialect.name
        sorts = [layer.sort(s, name(names[s.by]) if s.by in names else None) for s in query.order if is_answer or limit]
        lines = [layer.select(columns, [layer.test(test) for test in tests])]
        lines += [f"ORDER BY {', '.join(sorts)}"] if sorts else []
        sql = "\n".join([*lines, *(self.target.dialect.limit(limit.count, limit.skip) if limit else ())])
        if len(sql) > MAX_CHARACTERS or self._selects > 200:
            raise too_large()
        return sql

    def _filtered(self, layer: Layer, query: Query, names: dict[Resolved, str]) -> tuple[Layer, Sequence[Resolved]]:
        """The layer that gives the finished rows, and what it must test."""
        deepest = max(map(_window_depth, query.parts))
        # MariaDB cannot have windows over computed groups in the SELECT that makes the groups.
        is_apart = self.target.dialect.engine == "mysql" and query.by and (deepest or query.position)
        last = deepest + bool(deepest and (query.having or query.position))
        for depth in range(0 if is_apart else 1, max(last, bool(is_apart))):
            layer = Around(layer, names, lambda node, d=depth: isinstance(node, Position) or _window_depth(node) > d)  # type: ignore[misc]
        if not (query.position and query.limit):
            return layer, query.having
        limit, position = query.limit, query.position
        tests = [a.Compare(position, ">", constant(limit.skip))] if limit.skip else []
        tests += [a.Compare(position, "<=", constant(limit.skip + limit.count))] if limit.count else []
        return Around(
            layer, {**names, position: unique("place", set(map(str.casefold, query.names)))}, tests=query.having
        ), tests

    def _base(self, query: Query) -> Layer:
        measures = query.measures
        if not measures:
            rows = Rows(self.target, query, self._root(query), query.where)
            if not query.by:
                return rows
        scans = dict.fromkeys(map(Scan.of, measures)) or {Scan(self._root(query)): None}
        joined = any(
            isinstance(node, a.Lookup) and node.on for part in query.parts for node in _above_groups(part, query)
        )
        [first, *others] = scans
        if others or first.shifts or joined or query.filled or self._supplies_groups(query):
            return Stack(self, query, list(scans))
        return self.groups(query, first, measures)

    def _root(self, query: Query) -> str:
        """Of a plan that has no measures."""
        source: Resolved = query.source
        own = [Place(source.name if isinstance(source, a.Table) else "")] if source else []
        if own and not query.by:
            return own[0].table
        if read := [*own, *(places(*query.parts) or places(*query.where))]:
            return self.joins.root(read)
        raise PlanError("no_table", _("The plan does not say whose rows are meant. Give it a source."))

    def _supplies_groups(self, query: Query) -> bool:
        """Whether the source is a table whose groups all count, though some may have no rows to measure."""
        if not (isinstance(query.source, a.Table) and query.measures):
            return False
        table, roots = query.source.name, {measure.root for measure in query.measures}
        if not any(self.joins.anchors(root, [Place(table)]) or table in self.joins.above(root) for root in roots):
            self.joins.root(map(Place, (table, *roots)))
        return (
            bool(query.by)
            and self.joins.reaches(table, places(*query.by))
            and roots.isdisjoint(self.joins.above(table))
        )

    def groups(self, query: Query, scan: Scan, measures: Sequence[Measure]) -> Groups:
        where, groups = query.where, query.groups
        if any(measure.function == "own" for measure in measures):
            where = (*where, *scan.where)
        for shift in scan.shifts:
            where = (*(moved(test, shift) for test in where), *has_its_day(shift, query.groups))
            groups = tuple(moved(group, shift) for group in groups)
        return Groups(Rows(self.target, query, scan.root, where), groups, measures)

    def extra_groups(self, query: Query) -> list[Groups]:
        if not self._supplies_groups(query):
            return []
        table = query.source.name  # type: ignore[union-attr]
        near = [test for test in query.where if self.joins.reaches(table, places(test))]
        return [Groups(Rows(self.target, query, table, near), query.groups, ())]


def _window_depth(node: Resolved) -> int:
    inside = () if isinstance(node, a.Plan | Measure) else map(_window_depth, a.children(node))
    return max(inside, default=0) + isinstance(node, a.Window)


def _above_groups(node: Resolved, query: Query) -> list[Resolved]:
    """The parts of a value that are worked out from the groups and their measures."""
    if node in query.by or isinstance(node, a.Plan | Measure):
        return []
    return [node, *(part for child in a.children(node) for part in _above_groups(child, query))]


class Stack(Layer):
    """Groups from several scans, one under another, and then brought together by their keys."""

    def __init__(self, writer: Writer, query: Query, scans: list[Scan]) -> None:
        super().__init__(writer.target)
        self.writer, self.query, self.scans = writer, query, scans
        self._taken = set(map(str.casefold, query.names))
        self._keys = dict(zip(query.groups, map(self.dialect.name, query.names), strict=False))
        self._values: dict[Measure, str] = {}
        self._lookups = Lookups(self)

    def given(self, node: Resolved) -> str | None:
        if node in self._keys:
            return self._keys[node]
        if isinstance(node, a.Lookup) and node.on:
            return self.dialect.aggregate("max", self._lookups.value(node, self.tight), type_of(node))
        if not isinstance(node, Measure):
            return None
        value = self._value(node)
        # Before the first bucket that has rows, nothing is known. Elsewhere, no rows make a total of 0.
        if not (self.query.by and is_zero_for_none(node)) or is_along_time(node, self.query.groups):
            return value
        if node.function != "sum" or node.where or not self._may_be_all_blank(node):
            return f"COALESCE({value}, 0)"
        return f"CASE WHEN {self._value(replace(node, function='count', of=None))} IS NULL THEN 0 ELSE {value} END"

    def may_be_blank(self, node: Resolved) -> bool:
        return True

    @staticmethod
    def _may_be_all_blank(measure: Measure) -> bool:
        return not isinstance(measure.of, Field) or measure.of.nullable or measure.of.place != Place(measure.root)

    def _value(self, measure: Measure) -> str:
        if measure not in self._values:
            self._values[measure] = unique("measure", self._taken)
            self._taken.add(self._values[measure])
        return self.dialect.aggregate("max", self._values[measure], type_of(measure))

    def select(self, columns: Sequence[str], tests: Sequence[str] = ()) -> str:
        query, scans = self.query, list(self.scans)
        earlier = [measure for measure in query.measures if is_along_time(measure, query.groups)]
        if earlier:  # A bucket that only the shift reaches lies after the data, or is one that has no rows.
            present = dict.fromkeys(Measure("count", None, m.root) for m in query.measures)
            scans += [scan for scan in map(Scan.of, present) if scan not in scans]
            kept = [f"{self._value(measure)} IS NOT NULL" for measure in present]
            tests = [" OR ".join(kept + [f"MAX({self._on_axis}) = 1"] * bool(query.filled)), *tests]
        marks = [self.named("0", self._on_axis)] if earlier and query.filled else []
        selects = [self._scan(scan, marks) for scan in scans]
        selects += [self._select(groups, {}, marks) for groups in self.writer.extra_groups(query)]
        selects += [self._axis(query.filled, bool(marks))] if query.filled else []
        stack = nested("\nUNION ALL\n".join(selects))
        source = "\n".join([f"FROM {stack} AS parts", *self._lookups.joins])
        return clauses(columns, source, group_by=list(self._keys.values()), having=tests)

    @property
    def _on_axis(self) -> str:
        return unique("on_axis", self._taken)

    def _scan(self, scan: Scan, marks: list[str]) -> str:
        own = {m: reduce(_with_moved_conditions, scan.shifts, m) for m in self._values if Scan.of(m) == scan}
        groups = self.writer.groups(self.query, scan, list(own.values()))
        for shift in scan.shifts:
            timed = (*self.query.where, *self.query.by)
            if any(all(moved(part, shift) == part for part in (*timed, *measure.where)) for measure in own):
                message = _("To compare with an earlier time, the plan needs a period or a bucket of that time.")
                raise PlanError("nothing_to_shift", message)
        return self._select(groups, own, marks)

    def _select(self, groups: Groups, measures: dict[Measure, Measure], marks: list[str]) -> str:
        keys = dict(zip(self.query.groups, groups.groups, strict=True))
        columns = [f"{groups.rows.tight(keys[group])} AS {name}" for group, name in self._keys.items()]
        for measure, name in self._values.items():
            value = groups.write(measures[measure]) if measure in measures else self.dialect.blank(type_of(measure))
            columns.append(f"{value} AS {name}")
        return groups.select([*columns, *marks])

    def _axis(self, bucket: a.Bucket, is_marked: bool) -> str:
        """Every bucket of the plan's period that lies within the table's data, for each of the other groups."""
        query, time = self.query, bucket.of
        root = self.target.terms.joins.root(places(time))
        periods = [test for test in query.where if isinstance(test, a.During) and test.of == time]
        narrowing = tuple(t for t in query.where if t not in periods and time in outside(t))
        ends = [self._end(bucket, root, periods, function) for function in ("min", "max")]
        span = Query(
            query.source if not root else None, narrowing, show=tuple(ends), names=("first_bucket", "last_bucket")
        )
        series, step = self.dialect.series(bucket.grain)
        source = f"FROM {nested(self.target.select(span))} AS span\n{series}"
        others = tuple(group for group in self._keys if group != bucket)
        names = tuple(f"other_{number}" for number in range(len(others)))
        if others:
            counted = tuple(dict.fromkeys(Measure("count", None, measure.root) for measure in query.measures))
            listed = Query(
                query.source, query.where, others, counted, names=(*names, *(f"rows_{n}" for n in range(len(counted))))
            )
            source += f"\nCROSS JOIN {nested(self.target.select(listed))} AS other_groups"
        keys = [step if group == bucket else names[others.index(group)] for group in self._keys]
        blanks = [self.dialect.blank(type_of(measure)) for measure in self._values]
        gaps = [self._overlaps(step, bucket, test) for test in periods if len(test.periods) > 1]
        return clauses([*keys, *blanks, *["1"] * is_marked], source, where=gaps)

    def _end(self, bucket: a.Bucket, root: str, periods: list[a.During], function: str) -> Resolved:
        """The data's first or last bucket, or the periods' if that comes later or earlier."""
        cuts = []
        for test in periods:
            ends = [ends[function == "max"] for ends in self.bounds(test)]
            if all(ends):
                cuts.append(min(ends) if function == "min" else max(ends) - _INSTANT)  # type: ignore[type-var, operator]
        end: Resolved = a.Bucket(Measure(function, bucket.of, root), bucket.grain)
        for cut in cuts:
            edge: Resolved = moment(self.dialect.calendar.start_of(bucket.grain, cut))  # type: ignore[arg-type]
            end = a.Case((a.When(a.Compare(end, "<" if function == "min" else ">", edge), edge),), end)
        return end

    def _overlaps(self, step: str, bucket: a.Bucket, test: a.During) -> str:
        options = []
        for start, end in self.bounds(test):
            first = start and self.dialect.calendar.start_of(bucket.grain, start)  # type: ignore[arg-type]
            cuts = [(operator, cut) for operator, cut in ((">=", first), ("<", end)) if cut]
            options.append(all_of(f"{step} {operator} {self.write(moment(cut))}" for operator, cut in cuts))
        return " OR ".join(options)


def _with_moved_conditions(measure: Measure, shift: Shift) -> Measure:
    return replace(measure, where=tuple(moved(test, shift) for test in measure.where))
