"""The SELECTs that a query is built up from: joined rows, their groups, and a query around another."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from analytics.plan import algebra as a
from analytics.plan.compiler.expressions import BREAK, Layer, Target, all_of, nested
from analytics.plan.compiler.measures import has_its_day, moved
from analytics.plan.compiler.resolved import (
    Field,
    Formula,
    Measure,
    Query,
    Resolved,
    Shift,
    Total,
    Type,
    outside,
    places,
    type_of,
)
from analytics.plan.compiler.terms import constant
from analytics.plan.context import PlanError
from analytics.plan.joins import Path, Place, key_repeats, unrelated
from analytics.plan.naming import unique


def clauses(columns: Sequence[str], source: str, **others: Sequence[str]) -> str:
    """A SELECT, with `where`, `group_by` and `having` where they are not empty."""
    listed = f" {', '.join(columns)}" if len(columns) < 3 else ",".join(f"{BREAK}  {column}" for column in columns)
    lines = [f"SELECT{listed}", source]
    for clause, parts in others.items():
        if parts:
            text = ", ".join(parts) if clause == "group_by" else all_of(parts, f"{BREAK}  AND ")
            lines.append(f"{clause.replace('_', ' ').upper()} {text}")
    return BREAK.join(lines)


class Lookups:
    """Other queries, joined by their groups. Each has one row for a key, so no row is repeated."""

    def __init__(self, layer: Layer) -> None:
        self.layer = layer
        self.joins: list[str] = []
        self._values: dict[a.Lookup, str] = {}

    def value(self, node: a.Lookup, key: Callable[[Resolved], str]) -> str:
        if node not in self._values:
            query: Resolved = node.plan
            keys = list(map(key, node.on))
            alias = f"lookup_{len(self._values) + 1}"
            names = (*(f"{alias}_key_{number + 1}" for number in range(len(keys))), f"{alias}_value")
            equal = self.layer.dialect.same if isinstance(node, Total) else "{} = {}".format
            on = " AND ".join(equal(f"{alias}.{name}", sql) for name, sql in zip(names, keys, strict=False))
            self.joins.append(
                f"LEFT JOIN {nested(self.layer.target.select(replace(query, names=names)))} AS {alias} ON {on}"
            )
            self._values[node] = f"{alias}.{names[-1]}"
        return self._values[node]


class Rows(Layer):
    """The rows of one table that pass some conditions, with whichever parents get used.

    Every join is an outer one. Even a link that all rows match can miss once a lock or a policy hides the parent.
    """

    def __init__(self, target: Target, query: Query, root: str, where: Sequence[Resolved]) -> None:
        super().__init__(target)
        self.query, self.root, self.where = query, root, where
        self.joins = target.terms.joins
        self._aliases: dict[Path, str] = {(): root or "source"}
        self._read: dict[Path, dict[Field, None]] = defaultdict(dict)
        self._lookups = Lookups(self)
        self._qualifies = _needs_table_names(query, root)

    def given(self, node: Resolved) -> str | None:
        if isinstance(node, Field):
            return self._column(self.joins.path(self.root, node.place), node)
        if isinstance(node, Formula) and node.place:
            self._alias(self.joins.path(self.root, node.place))  # A subquery in it may name its table.
        return self._lookups.value(node, self.tight) if isinstance(node, a.Lookup) and node.on else None

    def may_be_blank(self, node: Resolved) -> bool:
        is_own = isinstance(node, Field) and node.place == Place(self.root)
        return node.nullable if is_own else super().may_be_blank(node)

    def select(self, columns: Sequence[str], tests: Sequence[str] = (), **others: Sequence[str]) -> str:
        where = [*self._conditions(self.where), *tests]
        links = [(path, self._on(path)) for path in list(self._aliases)[1:]]
        joins = [f"LEFT JOIN {self._parent(path)} ON {on}" for path, on in links]
        return clauses(
            columns, BREAK.join([f"FROM {self._source()}", *joins, *self._lookups.joins]), where=where, **others
        )

    def test(self, node: Resolved) -> str:
        if not self._is_near(node):
            return all_of(self._conditions([node]))
        match node:
            case a.Not(a.In(keys, Query() as listed, columns)):  # PostgreSQL runs a large NOT IN row by row.
                alias = unique("excluded", {name.casefold() for name in self._aliases.values()})
                same = (f"{alias}.{self.dialect.name(c)} = {self.tight(k)}" for c, k in zip(columns, keys, strict=True))
                rows = f"FROM {nested(self.target.select(listed))} AS {alias}"
                return f"NOT EXISTS {nested(clauses(['1'], rows, where=list(same)))}"
        return super().test(node)

    def _is_near(self, test: Resolved) -> bool:
        return self.joins.reaches(self.root, places(test))

    def _is_split(self, test: Resolved) -> bool:
        """Whether it has options that no one child can be tested for."""
        if not isinstance(test, a.Or):
            return False
        return any(map(self._is_near, test.of)) or not self.joins.anchors(self.root, places(test))

    def _conditions(self, tests: Iterable[Resolved]) -> list[str]:
        """Those on children keep the rows that have one child which passes them all, and the plan's own too."""
        written, far = [], []
        for test in _conjuncts(tests):
            if self._is_near(test):
                written.append(self.test(test))
            elif self._is_split(test):
                written.append(" OR ".join(map(self.test, test.of)))
            else:
                far.append(test)
        planned = [test for test in _conjuncts(self.where) if not (self._is_near(test) or self._is_split(test))]
        bunches = self._by_child([*far, *(test for test in planned if test not in far)]) if far else []
        return written + [self._has_child(bunch) for bunch in bunches if bunch[0] in far]

    def _by_child(self, tests: list[Resolved]) -> list[list[Resolved]]:
        bunches: list[list[Resolved]] = []
        for test in tests:
            fitting = next((b for b in bunches if self.joins.anchors(self.root, places(test, *b))), None)
            if fitting is None:
                bunches.append([test])
            else:
                fitting.append(test)
        return bunches

    def _has_child(self, tests: list[Resolved]) -> str:
        read = places(*tests)
        anchors = self.joins.anchors(self.root, read)
        if not anchors:
            raise unrelated([self.root, *(place.table for place in read)])
        child, link = self.joins.link_below(anchors[0], read)
        if anchors[0] != self.root and any(measure.root == child for measure in self.query.measures):
            message = _("A condition on %(table)s says nothing of %(other)s. Give it to the measure that it is for.")
            raise PlanError("misplaced_condition", message % {"table": child, "other": self.root})
        column = self.target.terms.column
        keys = tuple(column(Place(link.parent_table), name) for name in link.parent_columns)
        shown = tuple(column(Place(link.table), name) for name in link.columns)
        return super().test(
            a.In(keys, Query(a.Table(child), tuple(tests), show=shown, names=link.columns), link.columns)
        )

    def _alias(self, path: Path) -> str:
        if path not in self._aliases:
            self._alias(path[:-1])
            link, taken = path[-1], {name.casefold() for name in self._aliases.values()}
            is_plain = link.parent_table.casefold() not in taken
            self._aliases[path] = (
                link.parent_table if is_plain else unique(f"{link.column}_{link.parent_table}"[:20], taken)
            )
        return self.dialect.name(self._aliases[path])

    def _column(self, path: Path, field: Field) -> str:
        self._read[path][replace(field, place=Place(""))] = None
        alias, name = self._alias(path), self.dialect.name(field.name)
        return f"{alias}.{name}" if self._qualifies or path else name

    def _source(self) -> str:
        source: Resolved = self.query.source
        if self.root:
            return self.dialect.name(self.root)
        rows = nested(self.target.select(source)) if isinstance(source, Query) else self.dialect.name(source.name)
        return f"{rows} AS {self._alias(())}" if isinstance(source, Query) or self._qualifies else rows

    def _on(self, path: Path) -> str:
        link, column = path[-1], self.target.terms.column
        self._qualifies = True
        return " AND ".join(
            f"{self._column(path, column(Place(link.parent_table), key))} = "
            f"{self._column(path[:-1], column(Place(link.table), own))}"
            for own, key in link.pairs
        )

    def _parent(self, path: Path) -> str:
        link, alias = path[-1], self._alias(path)
        table = self.dialect.name(link.parent_table)
        if not key_repeats(link, self.target.terms.dictionary):
            return table if table == alias else f"{table} AS {alias}"
        # One row for each key, with the values on which its rows agree.
        keys = [self.dialect.name(name) for name in link.parent_columns]
        agreed = [self._agreed(field) for field in self._read[path] if field.name not in link.parent_columns]
        return f"{nested(clauses([*keys, *agreed], f'FROM {table}', group_by=keys))} AS {alias}"

    def _agreed(self, field: Field) -> str:
        name = self.dialect.name(field.name)
        least, most = (self.dialect.aggregate(function, name, field.type) for function in ("min", "max"))
        return f"CASE WHEN {least} = {most} THEN {least} END AS {name}"


def _conjuncts(tests: Iterable[Resolved]) -> Iterable[Resolved]:
    """With each NOT moved in to where it denies a condition on just one table."""
    for test in tests:
        match test:
            case a.And():
                yield from _conjuncts(test.of)
            case a.Not(a.Not(inner)):
                yield from _conjuncts([inner])
            case a.Not(a.Or(options)) if len(places(test)) > 1:
                yield from _conjuncts(map(a.Not, options))
            case a.Not(a.And(options)) if len(places(test)) > 1:
                yield a.Or(tuple(map(a.Not, options)))
            case _:
                yield test


def _needs_table_names(query: Query, root: str) -> bool:
    """They are only noise where one table is read, unless a subquery or an output could be taken for its column."""
    outputs = {name.casefold(): value for name, value in zip(query.names, query.columns, strict=True)}
    for node in (node for part in (*query.where, *query.parts) for node in outside(part)):
        match node:
            case Field() if node.place != Place(root) or outputs.get(node.name.casefold(), node) != node:
                return True
            case Formula(place=Place() as place) if place != Place(root):
                return True
            case a.Lookup(on=(_, *_)) | a.In(source=Query()):
                return True
    return False


class Around(Layer):
    """A SELECT from another, which works out every value that is not `later`."""

    def __init__(
        self,
        inner: Layer,
        names: Mapping[Resolved, str],
        later: Callable[[Resolved], bool] = lambda node: False,
        tests: Sequence[Resolved] = (),
        distinct_on: Sequence[Resolved] = (),
    ) -> None:
        super().__init__(inner.target)
        self.inner, self.names, self.later, self.tests, self.distinct_on = inner, names, later, tests, distinct_on
        self._columns: dict[Resolved, str] = {}

    def given(self, node: Resolved) -> str | None:
        return None if any(map(self.later, outside(node))) else self._column(node)

    def _column(self, node: Resolved) -> str:
        if node not in self._columns:
            taken = {name.casefold() for name in (*self.names.values(), *self._columns.values())}
            self._columns[node] = self.names.get(node) or unique("part", taken)
        return self.dialect.name(self._columns[node])

    def may_be_blank(self, node: Resolved) -> bool:
        return self.inner.may_be_blank(node)

    def select(self, columns: Sequence[str], tests: Sequence[str] = (), **others: Sequence[str]) -> str:
        for node in self.distinct_on:
            self._column(node)
        listed = [self.inner.output(node, name) for node, name in self._columns.items()]
        inner = self.inner.select(listed or ["1 AS one"], [self.inner.test(test) for test in self.tests])
        inner = inner.replace("SELECT", "SELECT DISTINCT", 1) if self.distinct_on else inner
        return clauses(columns, f"FROM {nested(inner)} AS step", where=tests, **others)


class Groups(Layer):
    """Aggregates over the rows of one table."""

    def __init__(self, rows: Rows, groups: Sequence[Resolved], measures: Sequence[Measure]) -> None:
        super().__init__(rows.target)
        self.groups = tuple(groups)
        self.rows: Rows | Around = rows
        if once := next((measure.once for measure in measures), ()):
            self.rows = Around(rows, {}, lambda node: isinstance(node, a.Window), distinct_on=_identity(once, rows))
        if not self.dialect.has_percentiles and any(measure.function == "percentile" for measure in measures):
            self.rows = Around(self.rows, {})

    def given(self, node: Resolved) -> str | None:
        if node in self.groups:
            key = self.rows.tight(node)
            # Within a larger expression, MySQL does not see that a computed group has one value.
            return f"MIN({key})" if self.dialect.engine == "mysql" and not isinstance(node, Field) else key
        return self._aggregate(node) if isinstance(node, Measure) else None

    def shown(self, node: Resolved) -> str:
        return self.rows.tight(node) if node in self.groups else self.write(node)

    def may_be_blank(self, node: Resolved) -> bool:
        return self.rows.may_be_blank(node)

    def select(self, columns: Sequence[str], tests: Sequence[str] = ()) -> str:
        keys = [self.rows.tight(group) for group in dict.fromkeys(self.groups)]
        return self.rows.select(columns, group_by=keys, having=tests)

    def _aggregate(self, measure: Measure) -> str:
        if measure.function == "own":
            return self.rows.formula(measure.of)  # type: ignore[arg-type]
        value = measure.of
        if measure.where:
            value = a.Case((a.When(a.And(measure.where), value or constant(1)),))
        if value is None:
            return "COUNT(*)"
        if measure.fraction is None:
            sql = self.dialect.aggregate(measure.function, self.rows.write(value), type_of(value))
            return f"COALESCE({sql}, 0)" if measure.where and measure.function == "sum" else sql
        if self.dialect.has_percentiles:
            return self.dialect.percentile(self.rows.write(value), measure.fraction)
        return f"SUM({self.rows.write(self._weighted(value, measure.fraction))})"

    def _weighted(self, value: Resolved, fraction: float) -> Formula:
        """The value, weighted so that only the one or two at the percentile's place count, each by how near it is."""
        place = a.Window("row_number", order=(a.Sort(value),), within=self.groups)
        count = a.Window("count", value, within=self.groups)
        pieces = ("", " * GREATEST(0, 1 - ABS(", f" - 1 - {self.dialect.double(str(fraction))} * (", " - 1)))")
        return Formula(pieces, (value, place, count), Type.NUMBER, is_loose=True)


@dataclass(frozen=True)
class Scan:
    """One reading of a table's rows, which the measures that agree on all of this can share."""

    root: str
    once: tuple[Field, ...] = ()
    shifts: tuple[Shift, ...] = ()
    where: tuple[Resolved, ...] = ()

    @staticmethod
    def of(measure: Measure) -> "Scan":
        """A measure's own conditions need a scan of its own if it takes rows once, or cannot hold a CASE."""
        stands_alone = measure.once or measure.function == "own"
        return Scan(measure.root, measure.once, measure.shifts, measure.where if stands_alone else ())


def groups_of(target: Target, query: Query, scan: Scan, measures: Sequence[Measure]) -> Groups:
    where, groups = query.where, query.groups
    if any(measure.function == "own" for measure in measures):
        where = (*where, *scan.where)
    for shift in scan.shifts:
        where = (*(moved(test, shift) for test in where), *has_its_day(shift, query.groups))
        groups = tuple(moved(group, shift) for group in groups)
    return Groups(Rows(target, query, scan.root, where), groups, measures)


def _identity(key: Sequence[Field], rows: Rows) -> list[Resolved]:
    """What tells the things apart. Rows with no key are not known to be one thing, so each is one of its own."""
    blank: Resolved = tuple(a.Blank(part) for part in key if part.nullable and part.place == Place(rows.root))
    return [*key, a.Case((a.When(a.Or(blank), a.Window("row_number")),))] if blank else list(key)
