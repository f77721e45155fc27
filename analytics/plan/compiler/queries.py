"""A resolved plan as one query.

A summary is aggregated apart for each table that it measures, and for each shift in time, so that nothing
repeats another's rows. Windows, thresholds and limits then each get a SELECT around that, if they need one.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from functools import partial, reduce
from itertools import zip_longest
from typing import Any

from analytics.plan import algebra as a
from analytics.plan.compiler.dialects import Dialect
from analytics.plan.compiler.expressions import BREAK, Layer, Target, all_of, nested
from analytics.plan.compiler.layers import Around, Groups, Lookups, Rows, Scan, clauses, groups_of
from analytics.plan.compiler.measures import is_along_time, moved, root_of
from analytics.plan.compiler.resolved import (
    Field,
    Measure,
    Position,
    Query,
    Resolved,
    Shift,
    is_zero_for_none,
    outside,
    places,
    type_of,
)
from analytics.plan.compiler.terms import Terms, constant, moment
from analytics.plan.context import PlanContext
from analytics.plan.document import too_large
from analytics.plan.joins import Joins, Place, unrelated
from analytics.plan.naming import unique
from analytics.sql.tokens import MAX_CHARACTERS, MAX_SOURCES

_INSTANT = timedelta(microseconds=1)


class Writer:
    def __init__(self, context: PlanContext) -> None:
        dialect = Dialect(context.dictionary.dialect, context.dictionary.calendar)
        self.target = Target(Terms(context), dialect, self.select)
        self.dialect, self.joins = dialect, self.target.terms.joins
        self._selects = 0

    def select(self, query: Query, is_answer: bool = False) -> str:
        """Only the answer, and a query that is cut short, need their order."""
        self._selects += 1
        names = dict(zip(query.columns[::-1], query.names[::-1], strict=True))
        layer, tests = self._limited(self._with_windows(self._base(query), query, names), query, names)
        columns = [layer.output(*column) for column in zip_longest(query.columns, query.names, query.casts)]
        limit = None if query.position else query.limit
        sorts = [layer.sort(sort, names.get(sort.by)) for sort in query.order if is_answer or limit]
        lines = [layer.select(columns, [layer.test(test) for test in tests])]
        lines += [f"ORDER BY {', '.join(sorts)}"] if sorts else []
        sql = BREAK.join([*lines, *(self.dialect.limit(limit.count, limit.skip) if limit else ())])
        if len(sql) > MAX_CHARACTERS or self._selects > MAX_SOURCES:
            raise too_large()
        return sql

    def _base(self, query: Query) -> Layer:
        measures = query.measures
        if not (measures or query.by):
            return Rows(self.target, query, root_of(query, self.joins), query.where)
        scans = list(dict.fromkeys(map(Scan.of, measures))) or [Scan(root_of(query, self.joins))]
        supplier = _supplier(query, self.joins)
        above = (node for part in query.parts for node in _above_groups(part, query))
        joins_others = any(isinstance(node, a.Lookup) and node.on for node in above)
        if any((scans[1:], scans[0].shifts, joins_others, query.filled, supplier)):
            return Stack(self.target, query, scans, supplier)
        return groups_of(self.target, query, scans[0], measures)

    def _with_windows(self, layer: Layer, query: Query, names: dict[Resolved, str]) -> Layer:
        """One window cannot stand in another, and all must be worked out before any row is dropped."""
        deepest = max(map(_window_depth, query.parts))
        drops_rows = query.having or query.position
        depths = list(range(1, deepest + 1 if drops_rows else deepest))
        # MySQL does not see that a computed group has one value inside a window.
        regroups = self.dialect.engine == "mysql" and query.by and (deepest or query.position)
        # Nor may a window hold a query that has a window of its own.
        if regroups or (query.position and any(a.find(query.position, a.Plan))):
            depths.insert(0, 0)
        for depth in depths:
            layer = Around(layer, names, later=partial(_is_deeper, depth))
        return layer

    def _limited(self, layer: Layer, query: Query, names: dict[Resolved, str]) -> tuple[Layer, Sequence[Resolved]]:
        """The layer that gives the finished rows, and what it must test."""
        limit, position = query.limit, query.position
        if not (position and limit):
            return layer, query.having
        tests = [a.Compare(position, ">", constant(limit.skip))] if limit.skip else []
        tests += [a.Compare(position, "<=", constant(limit.skip + limit.count))] if limit.count else []
        names = names | {position: unique("place", set(map(str.casefold, query.names)))}
        return Around(layer, names, tests=query.having), tests


def _window_depth(node: Resolved) -> int:
    inside = () if isinstance(node, a.Plan | Measure) else map(_window_depth, a.children(node))
    return max(inside, default=0) + isinstance(node, a.Window)


def _is_deeper(depth: int, node: Resolved) -> bool:
    return isinstance(node, Position) or (isinstance(node, a.Window) and _window_depth(node) > depth)


def _above_groups(node: Resolved, query: Query) -> list[Resolved]:
    """The parts of a value that are worked out from the groups and their measures."""
    if node in query.by or isinstance(node, a.Plan | Measure):
        return []
    return [node, *(part for child in a.children(node) for part in _above_groups(child, query))]


def _supplier(query: Query, joins: Joins) -> str | None:
    """The source, if it is a table whose groups all count although some may have no rows to measure."""
    roots = {measure.root for measure in query.measures}
    if not (isinstance(query.source, a.Table) and roots):
        return None
    table = query.source.name
    if not any(joins.anchors(root, [Place(table)]) or table in joins.above(root) for root in roots):
        raise unrelated((table, *sorted(roots)))
    has_the_groups = query.by and joins.reaches(table, places(*query.by))
    return table if has_the_groups and roots.isdisjoint(joins.above(table)) else None


class Stack(Layer):
    """Groups from several scans, one under another, and then brought together by their keys."""

    def __init__(self, target: Target, query: Query, scans: list[Scan], supplier: str | None) -> None:
        super().__init__(target)
        self.query, self.scans, self.supplier = query, scans, supplier
        self._taken = set(map(str.casefold, query.names))
        self._keys = dict(zip(query.groups, query.names, strict=False))
        self._values: dict[Measure, str] = {}
        self._lookups = Lookups(self)

    def given(self, node: Resolved) -> str | None:
        if node in self._keys:
            return self.dialect.name(self._keys[node])
        if isinstance(node, a.Lookup) and node.on:
            return self.dialect.aggregate("max", self._lookups.value(node, self.tight), type_of(node))
        return self._measure(node) if isinstance(node, Measure) else None

    def may_be_blank(self, node: Resolved) -> bool:
        return True

    def _measure(self, measure: Measure) -> str:
        """A group with no rows has a total of 0. An earlier bucket with none may lie before the data, and is blank."""
        value, of = self._value(measure), measure.of
        if not (self.query.by and is_zero_for_none(measure)) or is_along_time(measure, self.query.groups):
            return value
        is_filled = isinstance(of, Field) and not of.nullable and of.place == Place(measure.root)
        if measure.function != "sum" or measure.where or is_filled:
            return f"COALESCE({value}, 0)"
        return f"CASE WHEN {self._value(replace(measure, function='count', of=None))} IS NULL THEN 0 ELSE {value} END"

    def _value(self, measure: Measure) -> str:
        if measure not in self._values:
            self._values[measure] = unique("measure", self._taken)
            self._taken.add(self._values[measure])
        return self.dialect.aggregate("max", self._values[measure], type_of(measure))

    def select(self, columns: Sequence[str], tests: Sequence[str] = ()) -> str:
        query, scans, mark = self.query, list(self.scans), None
        if any(is_along_time(measure, query.groups) for measure in query.measures):
            # A bucket that only the shift reaches is no group of the answer: it may lie after the data.
            counts = _row_counts(query)
            scans += [scan for scan in map(Scan.of, counts) if scan not in scans]
            kept = [f"{self._value(count)} IS NOT NULL" for count in counts]
            mark = unique("on_axis", self._taken) if query.filled else None
            tests = [" OR ".join([*kept, f"MAX({mark}) = 1"] if mark else kept), *tests]
        marks = [f"0 AS {mark}"] if mark else []
        selects = [self._scan(scan, marks) for scan in scans]
        if self.supplier:
            near = [test for test in query.where if self.target.terms.joins.reaches(self.supplier, places(test))]
            listed = Groups(Rows(self.target, query, self.supplier, near), query.groups, ())
            selects.append(self._select(listed, {}, marks))
        if query.filled:
            blanks = [self.dialect.blank(type_of(measure)) for measure in self._values]
            selects.append(Axis(self, query, query.filled).select([*blanks, "1"] if mark else blanks))
        stack = nested(f"{BREAK}UNION ALL{BREAK}".join(selects))
        source = BREAK.join([f"FROM {stack} AS parts", *self._lookups.joins])
        return clauses(columns, source, group_by=list(map(self.write, self._keys)), having=tests)

    def _scan(self, scan: Scan, marks: list[str]) -> str:
        own = [measure for measure in self._values if Scan.of(measure) == scan]
        measures = {measure: reduce(_with_moved_conditions, scan.shifts, measure) for measure in own}
        return self._select(groups_of(self.target, self.query, scan, list(measures.values())), measures, marks)

    def _select(self, groups: Groups, measures: dict[Measure, Measure], marks: list[str]) -> str:
        keys = dict(zip(self.query.groups, groups.groups, strict=True))
        columns = [groups.output(keys[group], name) for group, name in self._keys.items()]
        for measure, name in self._values.items():
            value = groups.write(measures[measure]) if measure in measures else self.dialect.blank(type_of(measure))
            columns.append(f"{value} AS {name}")
        return groups.select([*columns, *marks])


def _row_counts(query: Query) -> tuple[Measure, ...]:
    return tuple(dict.fromkeys(Measure("count", None, measure.root) for measure in query.measures))


def _with_moved_conditions(measure: Measure, shift: Shift) -> Measure:
    return replace(measure, where=tuple(moved(test, shift) for test in measure.where))


class Axis:
    """Every bucket of the plan's period that lies within the table's data, for each of the other groups."""

    def __init__(self, layer: Layer, query: Query, bucket: a.Bucket) -> None:
        self.layer, self.query, self.bucket = layer, query, bucket
        self.target = layer.target
        self.grain: Any = bucket.grain
        self.root = self.target.terms.joins.root(places(bucket))
        self.periods = [test for test in query.where if isinstance(test, a.During) and test.of == bucket.of]

    def select(self, columns: Sequence[str]) -> str:
        query = self.query
        series, step = self.layer.dialect.series(self.grain)
        lines = [f"FROM {nested(self.target.select(self._span()))} AS span", series]
        groups = dict.fromkeys(query.groups)
        others = {group: f"other_{number}" for number, group in enumerate(groups) if group != self.bucket}
        if others:
            counts = _row_counts(query)
            names = (*others.values(), *(f"rows_{number}" for number in range(len(counts))))
            listed = Query(query.source, query.where, tuple(others), counts, names=names)
            lines.append(f"CROSS JOIN {nested(self.target.select(listed))} AS other_groups")
        gaps = [self._overlaps(step, test) for test in self.periods if test.periods[1:]]
        return clauses([*(others.get(group, step) for group in groups), *columns], BREAK.join(lines), where=gaps)

    def _span(self) -> Query:
        query = self.query
        narrowing = tuple(test for test in query.where if test not in self.periods and self.bucket.of in outside(test))
        ends = (self._end(is_last=False), self._end(is_last=True))
        return Query(None if self.root else query.source, narrowing, show=ends, names=("first_bucket", "last_bucket"))

    def _end(self, is_last: bool) -> Resolved:
        """The data's first or last bucket, unless a period begins later or ends earlier."""
        end: Resolved = a.Bucket(Measure("max" if is_last else "min", self.bucket.of, self.root), self.grain)
        for test in self.periods:
            cuts: list[Any] = [ends[is_last] for ends in self.layer.bounds(test)]
            if all(cuts):
                cut = max(cuts) - _INSTANT if is_last else min(cuts)
                edge = moment(self.layer.dialect.calendar.start_of(self.grain, cut))
                end = a.Case((a.When(a.Compare(end, ">" if is_last else "<", edge), edge),), end)
        return end

    def _overlaps(self, step: str, test: a.During) -> str:
        options = []
        for start, end in self.layer.bounds(test):
            first = start and self.layer.dialect.calendar.start_of(self.grain, start)
            cuts = [(operator, cut) for operator, cut in ((">=", first), ("<", end)) if cut]
            options.append(all_of(f"{step} {operator} {self.layer.write(moment(cut))}" for operator, cut in cuts))
        return " OR ".join(options)
