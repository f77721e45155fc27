"""Checks one value or condition against a source, and reduces it to the few nodes that SQL is written from.

Metrics and named conditions become what they stand for, bins become cases, and each aggregate learns whose
rows it runs over and whether those rows repeat what it measures.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from itertools import pairwise
from typing import Any

from django.utils.translation import gettext as _

from analytics.plan import algebra as a
from analytics.plan.compiler.fragments import AggregateCall, Fragment, Name, fragment
from analytics.plan.compiler.measures import measure_of, shifted
from analytics.plan.compiler.resolved import (
    Constant,
    Field,
    Formula,
    Measure,
    Moved,
    Query,
    Resolved,
    Shift,
    Total,
    Type,
    has,
    is_part,
    is_zero_for_none,
    outside,
    places,
    type_of,
)
from analytics.plan.compiler.terms import Terms, constant, moment, no_such_column, place_in, type_name, value_at
from analytics.plan.context import PlanError
from analytics.plan.document import too_large
from analytics.plan.joins import Place, no_table, two_paths, unrelated
from knowledge.dictionary import RuleKind
from knowledge.language.periods import NOW, Moment, Period

MOST_STEPS = 4_000  # Rules that use rules, and totals that repeat conditions, make a plan larger than it looks.
DEEPEST_METRIC = 10
LARGEST_COUNT = 10**9
LARGEST_SHIFT = 1000
_SOURCE = Place("")
_ARGUMENTS = {"round": (1, 2), "coalesce": range(2, 100)}
_OF_TEXT = ("lower", "upper", "trim", "length")
_OF_ANYTHING = ("count", "distinct", "min", "max", "previous", "next")
_FINEST_NEEDED = {"hour_of_day": "hour", "weekday": "day"}


@dataclass
class Resolution:
    """What the plans within one plan share."""

    terms: Terms
    keeps_clock: bool  # The SQL reads the clock, where it would otherwise hold today's dates.
    inner: Callable[[a.Plan, "Resolution"], Query]  # Resolves a plan that stands inside another.
    rules: dict[str, None] = field(default_factory=dict)  # Those used, in order.
    open_rules: list[str] = field(default_factory=list)
    steps: int = 0


class Parts:
    """Resolves the parts of one plan. Its source and its groups must come first, as the others depend on them."""

    def __init__(self, plan: a.Plan, shared: Resolution) -> None:
        self.plan = plan
        self.shared = shared
        self.terms, self.joins, self.context = shared.terms, shared.terms.joins, shared.terms.context
        self.source: Resolved = None
        self.groups: tuple[Resolved, ...] = ()
        self.is_per_row = True
        self.measured: str | None = None  # The table of the aggregate whose conditions are being read.

    def _inner(self, plan: a.Plan) -> Query:
        return self.shared.inner(plan, self.shared)

    def rows_from(self, source: a.Source) -> Resolved:
        if isinstance(source, a.Table):
            return a.Table(self.terms.table(source.name).name)
        return self._inner(source) if isinstance(source, a.Plan) else a.Result(self.terms.result(source.name).name)

    def _outputs(self, source: Resolved) -> list[Field]:
        if isinstance(source, Query):
            return [Field(_SOURCE, n, type_of(c)) for n, c in zip(source.names, source.columns, strict=True)]
        columns = self.terms.result(source.name).columns if isinstance(source, a.Result) else ()
        return [Field(_SOURCE, column.name, Type.named(column.type)) for column in columns]

    def _output(self, source: Resolved, name: str) -> Field:
        outputs = self._outputs(source)
        if found := next((output for output in outputs if output.name.casefold() == name.casefold()), None):
            return found
        raise no_such_column(name, [output.name for output in outputs])

    def group(self, item: a.Item) -> Resolved:
        group = self._of_row(self.value(a.bare(item)))
        require(places(group), _("A group must be made from a column."))
        return group

    def row_test(self, test: a.Filter) -> Resolved:
        return self._of_row(self.test(test))

    @staticmethod
    def _of_row(node: Resolved) -> Resolved:
        if has(node, Measure) or has(node, a.Window):
            message = _("A measure cannot stand where each row needs a value. Use having, overall, or an inner plan.")
            raise PlanError("misplaced_measure", message)
        return node

    def sort(self, sort: a.Sort) -> a.Sort:
        value = self.value(sort.by)
        require(not isinstance(value, Constant), _("A constant gives no order."))
        return replace(sort, by=self.in_own_order(value))

    def in_own_order(self, value: Resolved) -> Resolved:
        return place_in(self.terms.order_of(value), value)

    # Values

    def value(self, node: a.Expr, like: Type = Type.UNKNOWN) -> Resolved:
        """`like` is the type that a constant should take."""
        with self._step(node):
            return constant(node.value, like) if isinstance(node, a.Value) else self._value(node)

    @contextmanager
    def _step(self, node: a.Node) -> Iterator[None]:
        self.shared.steps += 1
        if self.shared.steps > MOST_STEPS:
            raise too_large()
        try:
            yield
        except PlanError as problem:
            problem.part = problem.part or node
            raise

    def _value(self, node: a.Expr) -> Resolved:
        match node:
            case a.Column():
                return self.terms.column(self.terms.place(node.table, node.via), node.name)
            case a.Output():
                return self._output(self.source, node.name)
            case a.Now():
                return self._moment(NOW)
            case a.Bucket():
                return a.Bucket(self._time(node.of, node.grain), node.grain)
            case a.Elapsed():
                return a.Elapsed(self._time(node.start), self._time(node.end), node.unit)
            case a.Bin():
                return self._bin(node)
            case a.Arithmetic():
                return a.Arithmetic(self._number(node.left), node.operator, self._number(node.right))
            case a.Percent():
                hundredfold = a.Arithmetic(constant(100.0), "*", self._number(node.part))
                return a.Arithmetic(hundredfold, "/", self._number(node.whole))
            case a.Call():
                return self._call(node)
            case a.Case():
                return self._case(node)
            case a.Sql():
                return self._written(node.sql, self.terms.place(node.table))
            case a.Lookup():
                return self._lookup(node)
        return self._measure(node)

    def _typed(self, node: a.Expr, kind: Type) -> Resolved:
        value = self.value(node, kind)
        if not type_of(value).fits(kind):
            found = next((part.name for part in outside(value) if isinstance(part, Field)), _("This value"))
            message = _("%(name)s is not %(kind)s.") % {"name": found, "kind": type_name(kind)}
            raise PlanError("wrong_type", message, node)
        return value

    def _number(self, node: a.Expr) -> Resolved:
        return self._typed(node, Type.NUMBER)

    def _alike(self, nodes: Sequence[a.Expr]) -> list[Resolved]:
        """Values of one type, which the first that is not a constant sets."""
        known: dict[a.Expr, Resolved] = {node: self.value(node) for node in nodes if not isinstance(node, a.Value)}
        values = known.values() or map(self.value, nodes)
        kind = next((kind for kind in map(type_of, values) if kind != Type.UNKNOWN), Type.UNKNOWN)
        fitting = {node: value for node, value in known.items() if type_of(value).fits(kind)}
        return [fitting.get(node) or self._typed(node, kind) for node in nodes]

    def _time(self, node: a.Expr, grain: str = "year") -> Resolved:
        """A time that tells this grain apart."""
        value = None
        if isinstance(node, a.Column):
            value = self.terms.time(self.terms.place(node.table, node.via), node.name)
        value = value if value and type_of(value).is_time else self._typed(node, Type.TIMESTAMP)
        finest = _FINEST_NEEDED.get(grain) or grain.removeprefix("fiscal_").partition("_")[0]
        finest = "month" if grain.startswith("fiscal") and self.context.dictionary.calendar.fiscal_start > 1 else finest
        stored = value.time if isinstance(value, Formula) else None
        if (stored and not stored.resolves(finest)) or (type_of(value) == Type.DATE and finest in ("hour", "minute")):
            raise _too_coarse(value)
        return value

    def _bin(self, node: a.Bin) -> Resolved:
        value, edges = self._number(node.of), node.edges
        rises = all(low < high for low, high in pairwise(edges))
        is_sound = node.width is None and edges and rises if edges else (node.width or 0) > 0
        require(is_sound, _("Bins need either a width above zero or edges that rise."))
        if edges:
            labels = [f"< {edges[0]:.12g}", *(f"{low:.12g}–{high:.12g}" for low, high in pairwise(edges))]
            tests = [a.Compare(value, "<", constant(edge)) for edge in edges]
            tests.append(a.Compare(value, ">=", constant(edges[-1])))
            texts = map(constant, (*labels, f"≥ {edges[-1]:.12g}"))
            return a.Case(tuple(a.When(test, text) for test, text in zip(tests, texts, strict=True)))
        width = constant(node.width)
        steps: Resolved = a.Arithmetic(value, "/", width)
        digits = -int(Decimal(str(node.width)).normalize().as_tuple().exponent)
        if digits > 0:  # As doubles, 0.3 / 0.1 is just under 3.
            steps = a.Call("round", (steps, constant(9)))
        start = a.Arithmetic(a.Call("floor", (steps,)), "*", width)
        return a.Call("round", (start, constant(digits))) if digits > 0 else start

    def _call(self, node: a.Call) -> Resolved:
        require(
            len(node.arguments) in _ARGUMENTS.get(node.function, (1,)),
            _("%(function)s does not take so many arguments.") % {"function": node.function},
        )
        if node.function == "coalesce":
            return a.Call("coalesce", tuple(self._alike(node.arguments)))
        kind = Type.TEXT if node.function in _OF_TEXT else Type.NUMBER
        return a.Call(node.function, tuple(self._typed(argument, kind) for argument in node.arguments))

    def _case(self, node: a.Case) -> Resolved:
        require(node.cases, _("A list in the plan is empty."))
        values = self._alike([*(case.then for case in node.cases), *filter(None, [node.otherwise])])
        cases = tuple(a.When(self.test(case.test), value) for case, value in zip(node.cases, values, strict=False))
        return a.Case(cases, values[-1] if node.otherwise else None)

    def _lookup(self, node: a.Lookup) -> Resolved:
        query = self._inner(node.plan)
        on = node.on or node.plan.groups
        is_sound = len(query.show) == 1 and len(on) == len(query.by) and (query.by or query.measures)
        require(is_sound, _("A lookup's plan shows one measure, and has a group for each value to match."))
        found = a.Lookup(query, self._matching(on, query.by))
        is_whole = on and is_zero_for_none(query.show[0]) and not (query.having or query.limit)
        return a.Call("coalesce", (found, constant(0))) if is_whole else found

    def _matching(self, keys: Sequence[a.Expr], others: Sequence[Resolved]) -> tuple[Resolved, ...]:
        return tuple(self._typed(key, type_of(other)) for key, other in zip(keys, others, strict=True))

    # Measures

    def _measure(self, node: a.Expr) -> Resolved:
        match node:
            case a.Aggregate():
                return self._aggregate(node)
            case a.Metric():
                return self._metric(node.name, node.where)
            case a.Overall():
                return self._overall(node)
            case a.Shifted():
                require(0 < abs(node.count) <= LARGEST_SHIFT, _("A measure can be shifted by 1 to 1000 units."))
                return shifted(self.value(node.of), Shift(self._time(node.time, node.unit), node.count, node.unit))
            case a.Window():
                return self._window(node)
        raise PlanError("malformed_plan", _("A value is needed here."))

    @contextmanager
    def _per_row(self, table: str | None = None) -> Iterator[None]:
        before = self.is_per_row, self.measured
        self.is_per_row, self.measured = True, table
        try:
            yield
        finally:
            self.is_per_row, self.measured = before

    def _aggregate(self, node: a.Aggregate) -> Resolved:
        require(node.of or node.function == "count", _("%(function)s needs a value.") % {"function": node.function})
        is_in_range = node.fraction is not None and 0 <= node.fraction <= 1
        is_sound = is_in_range if node.function == "percentile" else node.fraction is None
        require(is_sound, _("A percentile, and nothing else, takes a fraction from 0 to 1."))
        function, fraction = ("percentile", 0.5) if node.function == "median" else (node.function, node.fraction)
        with self._per_row():
            of = node.of and self._of_row(self.value(node.of) if function in _OF_ANYTHING else self._number(node.of))
        owner = self.terms.place(node.table) if node.table else None
        order = self.terms.order_of(of) if function in ("min", "max") else ()
        measure = replace(self._over_rows(function, place_in(order, of), owner, node.where), fraction=fraction)
        return value_at(order, measure)

    def _over_rows(self, function: str, of: Resolved, owner: Place | None, where: Sequence[a.Filter]) -> Measure:
        read = places(of) if of else []
        if isinstance(self.source, a.Result | Query):
            read.append(_SOURCE)
        elif not (owner or read):
            owner = Place(self._subject)
        with self._per_row((owner.table if owner else self.joins.root(read)) or None):
            tests = tuple(map(self.row_test, where))
        return measure_of(function, of, tests, owner, read, self.groups, self.terms)

    def _metric(self, name: str, where: Sequence[a.Filter]) -> Resolved:
        rule = self.terms.rule(name, RuleKind.METRIC)
        if name in self.shared.open_rules or len(self.shared.open_rules) > DEEPEST_METRIC:
            raise PlanError("circular_metric", _("The metric %(name)s is made of itself.") % {"name": name})
        self.shared.rules[name] = None
        self.shared.open_rules.append(name)
        try:
            return self._written(rule.sql, self.terms.place(rule.table), where)
        finally:
            self.shared.open_rules.pop()

    def _written(self, sql: str, place: Place, where: Sequence[a.Filter] | None = ()) -> Resolved:
        return self._fragment(fragment(sql, self.context.dictionary.dialect), place, where)

    def _fragment(self, text: Fragment, place: Place, where: Sequence[a.Filter] | None = None) -> Resolved:
        """`where` is None in a condition or an aggregate, where a name can only be a column's."""
        parts = tuple(self._part(part, place, where) for part in text.parts)
        if text.is_one_part:
            return parts[0]
        of_row = not any(has(part, Measure) for part in parts)
        return Formula(text.pieces, parts, is_loose=text.is_loose, place=place if of_row else None)

    def _part(self, part: Name | AggregateCall, place: Place, where: Sequence[a.Filter] | None) -> Resolved:
        if isinstance(part, AggregateCall):
            of = part.of and self._fragment(part.of, place)
            # An aggregate that names another table's columns is over the rows to which they all belong.
            is_foreign = of and any(each.table != place.table for each in places(of))
            owner = Place(self.joins.root(places(of))) if is_foreign else place
            if part.test:
                of = a.Case((a.When(self._fragment(part.test, place), of or constant(1)),))
            return self._over_rows(part.function, of and self._of_row(of), owner, where or ())
        if part.table and part.table.casefold() != place.table.casefold():
            place = self.terms.place(part.table)
        rule = self.context.rule(part.name) if where is not None else None
        is_column = self.terms.table(place.table).column(part.name) and not self.shared.open_rules
        if rule and rule.kind == RuleKind.METRIC and not is_column:
            return self.value(a.Metric(rule.name, tuple(where or ())))
        return self.terms.column(place, part.name)

    def _overall(self, node: a.Overall) -> Resolved:
        within = tuple(map(self.value, node.within))
        measure = None if self.is_per_row or has(node.of, a.Overall) else self.value(node.of)
        if isinstance(measure, Measure) and measure.adds_up:  # So no rows need to be read again.
            return a.Window("sum", measure, within=within)
        others = tuple(test for test in self.plan.where if not (self._in_where(node) and has(test, a.Overall)))
        source = None if isinstance(self.source, a.Table) and self._names_rows(node.of) else self.plan.source
        query = self._inner(a.Plan(source, others, node.within, (node.of,)))
        require(query.measures, _("A measure is needed here."))
        return Total(query, within)

    def _in_where(self, node: a.Overall) -> bool:
        return any(part is node for test in self.plan.where for part in outside(test))

    @staticmethod
    def _names_rows(measure: a.Expr) -> bool:
        return all(each.of or each.table for each in a.find(measure, a.Aggregate))

    def _window(self, node: a.Window) -> Resolved:
        ranks = node.function in ("rank", "dense_rank", "row_number")
        steps = ranks or node.function in ("previous", "next")
        takes_value = (node.of is None) == ranks or node.function == "count"
        has_its_order = bool(node.order) or not (steps or node.last)
        is_sound = takes_value and has_its_order and not (steps and node.last)
        require(is_sound, _("%(function)s cannot have this mix of of, order and last.") % {"function": node.function})
        require_count(1 if node.last is None else node.last)
        of = node.of and (self.value(node.of) if node.function in _OF_ANYTHING else self._number(node.of))
        order = tuple(map(self.sort, node.order))
        by_time = len(order) == 1 and isinstance(order[0].by, a.Bucket) and not is_part(order[0].by)
        if node.function in ("row_number", "previous", "next") or (node.last and not by_time):
            order = without_repeats([*order, *map(a.Sort, self.groups)])
        return a.Window(node.function, of, order, tuple(map(self.value, node.within)), node.last)

    # Conditions

    def test(self, node: a.Filter) -> Resolved:
        with self._step(node):
            return self._test(node)

    def _test(self, node: a.Filter) -> Resolved:
        match node:
            case a.Compare():
                left, right = self._comparable((node.left, node.right), node.operator not in ("=", "<>"))
                return a.Compare(left, node.operator, right)
            case a.Between():
                return a.Between(*self._comparable((node.of, node.low, node.high), by_order=True))
            case a.Among():
                require(node.values, _("A list in the plan is empty."))
                of = self.value(node.of)
                return a.Among(of, tuple(constant(value, type_of(of)) for value in node.values))
            case a.Blank():
                return a.Blank(self.value(node.of))
            case a.Contains():
                return replace(node, of=self._typed(node.of, Type.TEXT))
            case a.During():
                return self._during(node)
            case a.Meets():
                return self._meets(node)
            case a.Sql():
                return self._typed(node, Type.BOOLEAN)
            case a.Exists():
                return self._exists(node)
            case a.In():
                return self._in(node)
            case a.Not():
                return a.Not(self.test(node.of))
            case a.And() | a.Or():
                require(node.of, _("A list in the plan is empty."))
                return replace(node, of=tuple(map(self.test, node.of)))
        raise PlanError("malformed_plan", _("A condition is needed here."))

    def _comparable(self, nodes: Sequence[a.Expr], by_order: bool) -> list[Resolved]:
        """Where values have an order of their own, "above low" goes by their places in it."""
        values = self._alike(nodes)
        order = next(filter(None, map(self.terms.order_of, values)), ()) if by_order else ()
        for value in values if order else ():
            if isinstance(value, Constant) and value not in order:
                message = _("“%(value)s” is not one of the column's values, so it has no place in their order.")
                raise PlanError("wrong_type", message % {"value": str(value.value)[:80]})
        return [place_in(order, value) for value in values]

    def _meets(self, node: a.Meets) -> Resolved:
        rule = self.terms.rule(node.rule, RuleKind.CONDITION)
        self.shared.rules[rule.name] = None
        return self._written(rule.sql, self.terms.place(rule.table, node.via), None)

    def _during(self, node: a.During) -> Resolved:
        is_bounded = all(period.start or period.end for period in node.periods)
        require(node.periods and is_bounded, _("A period is needed here."))
        time = self._time(node.of)
        stored = time.time if isinstance(time, Formula) else None
        for period in node.periods:
            cuts = self._cuts(period)
            if stored and not stored.resolves("day"):
                start_of: Any = self.context.dictionary.calendar.start_of
                if any(start_of(stored.grain.value, cut) != cut for cut in cuts):
                    raise _too_coarse(time)
        if not (self.shared.keeps_clock and any(period.is_relative for period in node.periods)):
            return a.During(time, node.periods)
        options = []
        for period in node.periods:
            ends: Any = ((">=", period.start), ("<", period.end))
            options.append(a.And(tuple(a.Compare(time, sign, self._moment(end)) for sign, end in ends if end)))
        return a.Or(tuple(options))

    def _moment(self, point: Moment) -> Resolved:
        if point.fixed or not self.shared.keeps_clock:
            return moment(point.at(self.context.now, self.context.dictionary.calendar))
        time: Resolved = Formula(("LOCALTIMESTAMP",), (), Type.TIMESTAMP)
        time = a.Bucket(time, point.floor) if point.floor else time
        for count, unit in point.back:
            time = Moved(time, -count, unit)
        return time

    def _cuts(self, period: Period) -> list[Any]:
        """Where the period begins and ends, unless that is now."""
        try:
            bounds = period.bounds(self.context.now, self.context.dictionary.calendar)
            cuts = [cut for cut, end in zip(bounds, (period.start, period.end), strict=True) if cut and end != NOW]
            is_sound = all(cut.tzinfo is None and 1001 < cut.year < 9000 for cut in cuts)
        except (ValueError, OverflowError):
            is_sound = False
        require(is_sound, _("A period must lie between the years 1002 and 8999, and name no time zone."))
        return cuts

    def _in(self, node: a.In) -> Resolved:
        source = self.rows_from(node.source)
        columns = [self._output(source, name) for name in node.columns] or self._outputs(source)[: len(node.keys)]
        require(node.keys and len(columns) == len(node.keys), _("Each key needs one column to be looked for in."))
        return a.In(self._matching(node.keys, columns), source, tuple(column.name for column in columns))

    def _exists(self, node: a.Exists) -> Resolved:
        table = self.terms.place(node.table)
        if node.same:
            return self._in(a.In(node.same, a.Plan(a.Table(table.table), node.where, show=node.same)))
        subject = self.measured or self._subject
        if subject != table.table and self.joins.reaches(subject, [table]):
            key = self.joins.path(subject, table)[-1].parent_column
            return self.test(a.And((a.Not(a.Blank(a.Column(table.table, key))), *node.where)))
        root, link = self.joins.link_below(self._anchor(subject, table), [table])
        keys = tuple(a.Column(link.parent_table, name) for name in link.parent_columns)
        where = node.where if root == table.table else (a.Exists(table.table, node.where),)
        referring = tuple(a.Column(link.table, name) for name in link.columns)
        return self._in(a.In(keys, a.Plan(a.Table(root), where, show=referring)))

    def _anchor(self, subject: str, table: Place) -> str:
        """Whose rows they are: the subject's own, or else those of the one parent that the plan is about."""
        anchors = self.joins.anchors(subject, [table])
        named = [name for name in anchors if name == subject or name in self._tables_shown]
        if not anchors:
            raise unrelated((subject, table.table))
        if not named and len(anchors) > 1:
            raise two_paths(subject, table.table, anchors)
        return (named or anchors)[0]

    @cached_property
    def _tables_shown(self) -> list[str]:
        nodes = [node for item in self.plan.columns for node in outside(item)]
        nodes += filter(None, (self.context.rule(node.name) for node in nodes[:] if isinstance(node, a.Metric)))
        tables = (node.table for node in nodes if getattr(node, "table", None) and not isinstance(node, a.Exists))
        return [self.terms.table(name).name for name in tables]

    @cached_property
    def _subject(self) -> str:
        """The table that the plan is about."""
        if self.source:
            return self.source.name if isinstance(self.source, a.Table) else ""
        tables = self._tables_shown or [table.name for table in self.context.dictionary.tables]
        if len(tables) > 1 and not self._tables_shown:
            raise no_table()
        return self.joins.root(map(Place, tables))


def without_repeats(sorts: Sequence[a.Sort]) -> tuple[a.Sort, ...]:
    first: dict[Resolved, a.Sort] = {}
    for sort in sorts:
        first.setdefault(sort.by, sort)
    return tuple(first.values())


def require(holds: object, message: str) -> None:
    if not holds:
        raise PlanError("incomplete_part", message)


def require_count(count: int) -> None:
    require(0 < count <= LARGEST_COUNT, _("A count of rows or units must be from 1 to a billion."))


def _too_coarse(time: Resolved) -> PlanError:
    name = next((part.name for part in outside(time) if isinstance(part, Field)), _("This value"))
    return PlanError("time_too_coarse", _("%(name)s does not record time finely enough for this.") % {"name": name})
