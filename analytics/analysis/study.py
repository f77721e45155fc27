"""What every analysis works with: a table's rows within some conditions, its columns, and words for its figures."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import Any, Protocol

import pyarrow as pa
from django.utils.translation import gettext as _
from sqlglot import exp

from analytics.analysis.requests import Term, Test
from analytics.engines.rows import json_rows
from analytics.plan import PlanContext, headings_of, validate
from analytics.plan import algebra as a
from analytics.plan.compiler.resolve import resolve
from analytics.plan.compiler.resolved import Field, Type, outside, type_of
from analytics.plan.compiler.terms import Terms
from analytics.plan.joins import Place, joins_of
from analytics.plan.lifting import lift_fragment
from analytics.plan.reading.wording import Wording
from analytics.results.columns import ShownColumn, Use
from analytics.results.formats import estimate, estimated_share, phrase_of
from analytics.sql.guard import is_aggregate
from analytics.sql.syntax import own_nodes, parse_expression
from knowledge.dictionary import QUANTITIES, ColumnCard, Role, RuleKind, TableCard
from knowledge.language.periods import Period, Unit, around, length, preceding
from portal.errors import PortalError
from sessions_store.results import Figure

MOST_VALUES = 2_000  # Of a column that is searched unasked.
MOST_CODES = 30  # A number with so few values is a category.
ASSUMED_VALUES = 20


class Runner(Protocol):
    """Runs plans as the member who asks, under their policy and locks."""

    @property
    def context(self) -> PlanContext: ...

    @property
    def sees_cards(self) -> bool:
        """Whether queries see the very rows that the cards were measured on."""

    def rows(self, plan: a.Plan) -> pa.Table: ...


class Unanswerable(PortalError):
    """The data cannot carry this analysis. The message says why."""

    def __init__(self, message: str) -> None:
        super().__init__("unanswerable", message)


@dataclass(frozen=True)
class Conclusion:
    sentences: Sequence[str]  # The verdict.
    reading: str  # What was compared, and how.
    plan: a.Plan  # Gives the table that is stored, which follow-ups continue.
    facts: dict[str, Any]  # As JSON.
    figure: Figure | None = None
    method: str = ""  # What a reader would not guess about how it was worked out.
    scope: str = ""  # Which rows it is about, if not all.


class Study:
    def __init__(self, runner: Runner, table: str, where: str | Sequence[Test]) -> None:
        self.runner, self.context = runner, runner.context
        self.dictionary, self.column, self.role = self.context.dictionary, self.context.column, self.context.role
        self.card = Terms(self.context).table(table) if table else main_table(self.dictionary.tables)
        self.table = self.card.name
        self.count = a.count_rows(self.table)
        self.words = Wording(self.context, a.Plan(a.Table(self.table)))
        self.where = tuple(map(self.test, [where] if isinstance(where, str) else where))

    # What a request's text stands for

    def node(self, term: Term | Test) -> Any:
        if not isinstance(term, str):
            return term
        if self.card.column(term) or self.card.time(term or "?"):
            return a.Column(self.table, column.name if (column := self.card.column(term)) else term)
        if (rule := self.context.rule(term)) and rule.kind in (RuleKind.METRIC, RuleKind.CONDITION):
            return a.Metric(term) if rule.kind == RuleKind.METRIC else a.Meets(term)
        table, _dot, name = term.rpartition(".")
        card = self.dictionary.table(table)
        return a.Column(card.name, name) if card and card.column(name) else a.Sql(self.table, term)

    def test(self, term: Test) -> a.Filter:
        node = self.node(term)
        return a.Among(node, (True,)) if isinstance(node, a.Column) else node

    def measure(self, term: Term) -> a.Expr:
        """A bare column is added up or averaged, as its role says."""
        node = self.node(a.Metric(term) if isinstance(term, str) and self._is_metric(term) else term)
        if self.is_test(node):
            return a.only(self.count, node)
        if self.is_measure(node):
            return node
        return a.Aggregate("sum" if self.role(node) in (Role.AMOUNT, None) else "avg", node)

    def _is_metric(self, name: str) -> bool:
        return bool((rule := self.context.rule(name)) and rule.kind == RuleKind.METRIC)

    def is_measure(self, node: a.Node) -> bool:
        if isinstance(node, a.Sql):
            return any(map(is_aggregate, own_nodes(self.parsed(node.sql))))
        return any(isinstance(part, a.Aggregate | a.Metric) for part in a.walk(node, a.Plan))

    def is_test(self, node: a.Node) -> bool:
        if not isinstance(node, a.Sql):
            return isinstance(node, a.TESTS)
        is_predicate = isinstance(self.parsed(node.sql).unnest(), exp.Predicate | exp.Connector | exp.Not)
        return is_predicate and not self.is_measure(node)

    def parsed(self, sql: str) -> exp.Expr:
        return parse_expression(sql, self.dictionary.dialect)

    def _resolved(self, node: Any) -> Any:
        is_test = self.is_test(node)
        plan = a.Plan(where=(node,), show=(self.count,)) if is_test else a.Plan(show=(node,))
        query, _rules = resolve(plan, self.context)
        return query.where[0] if is_test else query.show[0]

    def columns_in(self, *nodes: a.Node) -> set[tuple[str, str]]:
        """With those that its rules read. It raises whatever is wrong with a node."""
        fields = (part for node in nodes for part in outside(self._resolved(node)) if isinstance(part, Field))
        return {(field.place.table, field.name) for field in fields}

    # Columns

    def is_quantity(self, node: a.Expr) -> bool:
        """Whether it is a number that measures something, and not a code or a flag."""
        if column := self.column(node):
            return column.is_number and self.role(node) in QUANTITIES
        is_derived = isinstance(node, a.Column | a.Sql | a.Arithmetic | a.Percent | a.Elapsed | a.Call)
        return is_derived and type_of(self._resolved(node)) in (Type.NUMBER, Type.UNKNOWN) and self._reads_numbers(node)

    def _reads_numbers(self, node: a.Expr) -> bool:
        return all(part.type != Type.TEXT for part in outside(self._resolved(node)) if isinstance(part, Field))

    def value_count(self, node: a.Node) -> int:
        if isinstance(node, a.Bin):
            return len(node.edges) + 1
        column = self.column(node)
        return (column and column.distinct_count) or ASSUMED_VALUES

    def needs_bins(self, node: a.Expr) -> bool:
        column = self.column(node)
        return self.is_quantity(node) and not (column and (column.distinct_count or math.inf) <= MOST_CODES)

    def dimensions(self, besides: set[tuple[str, str]]) -> list[a.Column]:
        """The columns by which the rows can be told apart: the table's own, then those of what it refers to."""
        paths = joins_of(self.dictionary).above(self.table)
        # A column that records a rule's verdict on a row restates other columns, and explains nothing.
        besides = besides | {(rule.table, rule.stored_as.column) for rule in self.dictionary.rules if rule.stored_as}
        tables = [self.dictionary.table(name) for name, ways in paths.items() if len(ways) == 1]
        return [
            a.Column(table.name, column.name)
            for table in filter(None, tables)
            for column in table.columns
            if (table.name, column.name) not in besides and self._tells_apart(table, column)
        ]

    def _tells_apart(self, table: TableCard, column: ColumnCard) -> bool:
        role, count = table.role_of(column.name), column.distinct_count
        if column.masked or column.is_moment or role is Role.TIME or (count == 1 and not column.null_share):
            return False
        if role in QUANTITIES:
            return table is self.card
        if column.unique or table.primary_key == (column.name,):
            return table is not self.card and column.name == table.name_column and (count or 0) <= MOST_VALUES
        is_plain = column.is_text or column.is_number or column.type == "BOOLEAN"
        return is_plain and (count <= MOST_VALUES if count else role is not Role.TEXT)

    def binned(self, values: Sequence[a.Expr], where: Sequence[a.Filter] = ()) -> list[a.Expr]:
        """Each as it can be grouped by: a time by its day, and a number in ranges around its mean."""
        numbers = [value for value in values if self.needs_bins(value)]
        moments = [each for number in numbers for each in (a.Aggregate("avg", number), a.Aggregate("stddev", number))]
        found = self.one_row(moments, where) if numbers else []
        bins = {
            number: a.Bin(number, edges=_edges(mean, deviation, self.column(number)))
            for number, mean, deviation in zip(numbers, found[::2], found[1::2], strict=True)
        }
        return [bins.get(value) or (a.Bucket(value, "day") if self._is_time(value) else value) for value in values]

    def _is_time(self, node: a.Expr) -> bool:
        return bool((column := self.column(node)) and column.is_moment)

    def usual_measures(self, most: int) -> list[a.Expr]:
        """The source's metrics of this table or, where it has none, the table's own numbers."""
        metrics = [rule for rule in self.dictionary.rules if rule.kind == RuleKind.METRIC and rule.table == self.table]
        numbers = [a.Column(self.table, column.name) for column in self.card.columns if column.is_number]
        own = [
            self.measure(number) for role in (Role.AMOUNT, Role.RATE) for number in numbers if self.role(number) is role
        ]
        masked = {(self.table, column.name) for column in self.card.columns if column.masked}
        offered = (*(a.Metric(rule.name) for rule in metrics), *own)
        usable = (each for each in offered if not validate(a.Plan(show=(each,)), self.context))
        return [each for each in usable if masked.isdisjoint(self.columns_in(each))][:most]

    # Rows

    def plan(self, by: Iterable[a.Item], show: Iterable[a.Item], where: Iterable[a.Filter] = ()) -> a.Plan:
        return a.Plan(where=tuple(dict.fromkeys((*self.where, *where))), by=tuple(by), show=tuple(show))

    def rows(self, plan: a.Plan) -> list[list[Any]]:
        return json_rows(self.runner.rows(plan))

    def one_row(self, show: Iterable[a.Item], where: Iterable[a.Filter] = ()) -> list[float | None]:
        return [None if value is None else finite(float(value)) for value in self.rows(self.plan((), show, where))[0]]

    # Time

    def time(self, term: Term | None = None) -> a.Expr | None:
        """The one named, or else the one that dates the table's rows or their nearest parent."""
        if term:
            return self.node(term)
        tables = (self.dictionary.table(name) for name in joins_of(self.dictionary).above(self.table))
        return next((a.Column(table.name, field.name) for table in tables if table and (field := table.time())), None)

    def required_time(self, term: Term | None = None) -> a.Expr:
        if time := self.time(term):
            return time
        raise Unanswerable(_("%(table)s has no dates, so it cannot be followed over time.") % {"table": self.table})

    def finest(self, time: a.Expr) -> Unit:
        grains: tuple[Unit, ...] = ("hour", "day", "month", "quarter", "year")
        fits = (g for g in grains if not validate(self.plan([a.Bucket(time, g)], [self.count]), self.context))
        return next(fits, "day")

    def extent(self, time: a.Expr) -> tuple[datetime, datetime]:
        """From the start of the data to its end, whatever the conditions, and never past the clock."""
        grain = self.finest(time)
        first, last = self._ends_on_card(time) or self._ends(a.Bucket(time, grain))
        if first is None:
            raise self.no_rows()
        start, end = (self.dictionary.calendar.start_of(grain, moment(each)) for each in (first, last))
        end += length(1, grain)
        now = self.context.now.replace(tzinfo=None)
        return start, min(end, now) if start < now else end

    def _ends_on_card(self, time: a.Expr) -> list[str] | None:
        """Where the cards can be trusted, they spare a query."""
        card = self.dictionary.table(time.table) if isinstance(time, a.Column) and self.runner.sees_cards else None
        field = card.time(time.name) if card and isinstance(time, a.Column) else None
        column = self.column(time)
        is_local = not (column and "ZONE" in column.type)
        return [field.first, field.last] if field and field.first and field.last and is_local else None

    def _ends(self, bucket: a.Expr) -> list[Any]:
        return self.rows(a.Plan(show=(a.Aggregate("min", bucket), a.Aggregate("max", bucket))))[0]

    def as_period(self, test: a.Filter) -> a.During | None:
        """The test, if all that it says is one period, even where it is written in SQL."""
        node = lift_fragment(test, self.context, is_test=True) if isinstance(test, a.Sql) else test
        return node if isinstance(node, a.During) and len(node.periods) == 1 else None

    def bounds(self, period: Period) -> tuple[datetime | None, datetime | None]:
        return period.bounds(self.context.now, self.dictionary.calendar)

    def period_before(self, period: Period, extent: tuple[datetime, datetime]) -> Period:
        """The one before it, cut to the same length if the data ends before this one does."""
        before = preceding(period, self.context.now, self.dictionary.calendar)
        (start, end), (earlier, _end) = self.bounds(period), self.bounds(before or period)
        if not (before and start and end and earlier):
            raise Unanswerable(_("An open period has none before it. Say what to compare it with."))
        if start < extent[1] < end - timedelta(days=1) and before.start:
            days = math.ceil((extent[1] - start) / timedelta(days=1))
            return (
                Period(before.start, before.start.earlier(-days, "day"))
                if earlier + timedelta(days) < start
                else before
            )
        return before

    def days_in(self, period: Period, extent: tuple[datetime, datetime]) -> int:
        start, end = self.bounds(period)
        covered = min(end or extent[1], extent[1]) - max(start or extent[0], extent[0])
        return max(round(covered / timedelta(days=1)), 0)

    # Words

    def no_rows(self, test: a.Filter | None = None) -> Unanswerable:
        tests = [*filter(None, [test]), *self.where]
        words = {"things": self.things, "conditions": self.words.tests(tests)}
        message = _("There are no %(things)s where %(conditions)s.") if tests else _("There are no %(things)s.")
        return Unanswerable(message % words)

    @property
    def things(self) -> str:
        return self.words.labels.rows(self.table)

    def scope_sentence(self) -> str:
        return _("Only where %(conditions)s.") % {"conditions": self.words.tests(self.where)} if self.where else ""

    def name_of(self, value: a.Expr) -> str:
        return self.words.value(value.of if isinstance(value, a.Bin) else value)

    def condition_name(self, test: a.Filter) -> str:
        if isinstance(test, a.Among) and isinstance(test.of, a.Case):  # Its values are the words for its cases.
            return str(test.values[0])
        return self.words.test(a.rewrite(test, lambda node: node.of if isinstance(node, a.Bin) else node))

    def bucket_name(self, start: str | datetime, grain: Unit) -> str:
        return self.period_name(around(moment(start) if isinstance(start, str) else start, grain))

    def period_name(self, period: Period) -> str:
        """A month or a day by its name, and any other period by its first and last day."""
        start, end = self.bounds(period)
        if start is None or end is None:
            return self.words.period(period)
        for grain in ("year", "quarter", "month", "day", "hour"):
            if self.dictionary.calendar.start_of(grain, start) == start == end - length(1, grain):
                shown = ShownColumn("", pa.timestamp("s"), Use.TIME, "", grain)
                return phrase_of(start.isoformat(), shown)
        return f"{start:%Y-%m-%d} – {end - timedelta(microseconds=1):%Y-%m-%d}"

    def figure(self, value: float | None, of: a.Expr) -> str:
        """With the unit that the measure has."""
        if value is None or not math.isfinite(value):
            return "—"
        if isinstance(of, a.Aggregate) and of.function == "avg" and of.of and self.role(of.of) is Role.FLAG:
            return estimated_share(value)
        return estimate(float(value), headings_of(a.Plan(show=(of,)), self.context)[0].unit)


def main_table(tables: Sequence[TableCard]) -> TableCard:
    """The one with dated rows, and the most of them."""
    return max(tables, key=lambda table: (table.time() is not None, table.row_count or 0))


def table_of(nodes: Sequence[a.Node], context: PlanContext) -> str:
    """That whose rows these measure or describe."""
    parts = [part for node in nodes for part in a.walk(node, a.Plan)]
    names = [
        part.name if isinstance(part, a.Metric) else part.rule for part in parts if isinstance(part, a.Metric | a.Meets)
    ]
    tables = [table for part in (*parts, *map(context.rule, names)) if (table := getattr(part, "table", None))]
    roots = joins_of(context.dictionary).roots(map(Place, tables)) if tables else []
    return next(iter((*roots, *tables)), "")


def equals(of: a.Expr, value: a.Scalar | None) -> a.Filter:
    return a.Blank(of) if value is None else a.Among(of, (value,))


def sorted_by(plan: a.Plan, value: a.Expr, descending: bool = True) -> a.Plan:
    return replace(plan, order=(a.Sort(value, descending),))


def moment(text: str | date) -> datetime:
    return datetime.fromisoformat(str(text)).replace(tzinfo=None)


def _edges(mean: float | None, deviation: float | None, column: ColumnCard | None) -> tuple[int | float, ...]:
    if mean is None or not deviation:
        return (mean or 0,)
    step = max(round_step(deviation / 4), 1 if column and column.is_whole else 0)
    # A long tail stretches the deviation, so the lowest range of a positive amount still ends above zero.
    low = max(mean - 0.8 * deviation, mean / 3) if mean > 0 else mean - 0.8 * deviation
    return tuple(multiples(step, sorted({round(edge / step) for edge in (low, mean, mean + 0.8 * deviation)})))


def finite(value: float) -> float | None:
    """As JSON can hold it, without the noise of adding doubles."""
    return float(f"{value:.13g}") if math.isfinite(value) else None


def round_step(size: float) -> float:
    """The nearest of 1, 2 and 5 times a power of ten."""
    power = 10.0 ** math.floor(math.log10(size))
    return min((power * factor for factor in (1, 2, 5, 10)), key=lambda step: abs(math.log(step / size)))


def multiples(step: float, counts: Iterable[int]) -> Iterator[int | float]:
    for count in counts:
        value = float(f"{count * step:.12g}")
        yield int(value) if value.is_integer() else value
