"""Whether a query gives only totals of some tables' rows, or can show those rows one by one.

It is judged from the query and the cards alone, so the verdict itself tells nothing about any row.
"""

import math
import re
from collections.abc import Collection, Hashable, Iterator, Mapping
from datetime import date

from sqlglot import exp

from analytics.sql.columns import QUERIES, origins, spans_columns
from analytics.sql.frames import field_of
from analytics.sql.guard import group_aggregates, is_aggregate
from analytics.sql.syntax import function_name, own_nodes, sources_of
from knowledge.dictionary import ColumnCard, Dictionary, Role
from knowledge.policy import ColumnRef

MIN_GROUP_ROWS = 5  # On average, over the whole table.
MAX_GROUPS = 10_000
ASSUMED_VALUES, ASSUMED_DAYS = 20, 365  # Where the cards do not say.

COUNTS = {"count", "count_if", "countif", "count_star", "approx_count_distinct", "approx_distinct"}
SUMS = re.compile(r"sum|avg|mean|std|stddev(_pop|_samp)?|var(iance|_pop|_samp)|corr|covar_\w+|regr_\w+|bool_(and|or)")
DIFFERENCES = {"date_diff", "datediff", "timestampdiff", "age"}
TAKE_A_UNIT = {"date_trunc", "datetrunc", "date_part", "datepart"}
TAKE_A_FORMAT = {"strftime", "to_char", "date_format"}
DATE_FORMAT = re.compile(r"(%-?[YymdbBaAGVuw]|YYYY|MM|DD|Mon|[-/ 年月日])+")
DAYS_IN = {"date": 1, "day": 1, "week": 7, "yearweek": 7, "month": 28, "quarter": 90, "year": 365, "isoyear": 365}
CYCLES = {"hour": 24, "monthname": 12} | dict.fromkeys(("dow", "isodow", "dayofweek", "weekday", "dayname"), 7)

Keys = dict[Hashable, float]  # What tells groups apart, each with the number of values that it can take.


class ShowsRows(Exception):
    """Some part of the query picks single rows, whatever is done with them afterwards."""


class Totals:
    def __init__(
        self,
        dictionary: Dictionary,
        cte_bodies: Mapping[int, exp.Expr],
        tables: Collection[str],
        free_keys: Collection[ColumnRef],
    ) -> None:
        """`free_keys` are the columns by which the rows of `tables` may be grouped, however small the groups."""
        self.dictionary, self.cte_bodies, self.tables, self.free_keys = dictionary, cte_bodies, tables, free_keys
        rows = [card.row_count for card in map(dictionary.table, tables) if card and card.row_count]
        self.most_groups = min([MAX_GROUPS, *(max(1, count / MIN_GROUP_ROWS) for count in rows)])
        self._detailed: dict[int, bool] = {}
        self._reading: dict[int, bool] = {}

    def is_all(self, query: exp.Expr) -> bool:
        try:
            return not self._is_detailed(query)
        except ShowsRows:
            return False

    def _is_detailed(self, node: exp.Expr) -> bool:
        """Whether a row of this relation can stand for a single row of the tables."""
        if id(node) not in self._detailed:
            detailed = self._reads(node) and self._has_detailed_input(node)
            if detailed and isinstance(node, exp.Select) and _groups(node):
                detailed = not self._sums_up(node)
            if detailed and _picks_rows(node):
                raise ShowsRows
            self._detailed[id(node)] = detailed
        return self._detailed[id(node)]

    def _reads(self, node: exp.Expr) -> bool:
        if id(node) not in self._reading:
            named = list(node.find_all(exp.Table))
            bodies = (self.cte_bodies[id(table)] for table in named if id(table) in self.cte_bodies)
            self._reading[id(node)] = any(table.meta.get("table") in self.tables for table in named)
            self._reading[id(node)] |= any(map(self._reads, bodies))
        return self._reading[id(node)]

    def _has_detailed_input(self, node: exp.Expr) -> bool:
        sources = sources_of(node, self.cte_bodies)
        nested = [query for query in _nested_queries(node) if not any(query is source for source in sources)]
        # Every input is visited, since any of them may pick rows.
        detailed = [self._is_detailed(each) for each in (*sources, *nested)]
        outputs = {id(each) for output in node.expressions for each in own_nodes(output)}
        if any(id(query) in outputs and self._is_detailed(query) for query in nested):
            raise ShowsRows
        # A total that is taken again for each outer row is grouped by whatever that row holds.
        correlated = any(self._reads(each) and _is_correlated(each) for each in (*sources, *nested))
        return node.meta.get("table") in self.tables or any(detailed) or correlated

    def _sums_up(self, select: exp.Select) -> bool:
        aggregates = group_aggregates(select)
        keys: Keys = {}
        for call in aggregates:
            if SUMS.fullmatch(function_name(call)):
                if not all(map(self._is_quantity, call.expressions)):
                    raise ShowsRows
            elif function_name(call) not in COUNTS:  # MIN, MEDIAN, LIST and the like give some row's own value.
                whole = call.parent if isinstance(call.parent, exp.WithinGroup) else call
                for part in whole.walk(prune=lambda node: isinstance(node, exp.Column)):
                    keys |= self._keys(part, ()) if isinstance(part, exp.Column) or spans_columns(part) else {}
                if math.prod(keys.values()) > self.most_groups:
                    raise ShowsRows
        summed = {id(call.parent if isinstance(call.parent, exp.Filter) else call) for call in aggregates}
        for part in filter(None, (*select.expressions, select.args.get("group"), select.args.get("distinct"))):
            keys |= self._keys(part, summed)
        return math.prod(keys.values()) <= self.most_groups

    def _keys(self, node: exp.Expr, summed: Collection[int]) -> Keys:
        if id(node) in summed:
            return {}
        if spans_columns(node) or isinstance(node, exp.PositionalColumn):
            return {"any": math.inf}
        if isinstance(node, exp.Column):
            return self._column_keys(node, summed)
        if isinstance(node, QUERIES):
            return {"any": math.inf} if _is_correlated(node) else {}
        if period := self._period_keys(node):
            return period
        inner: Keys = {}
        for part in node.iter_expressions():
            inner |= self._keys(part, summed)
        if math.inf in inner.values() and (outcomes := _outcomes(node)):
            return {node: outcomes}
        return inner

    def _column_keys(self, node: exp.Column, summed: Collection[int]) -> Keys:
        field, column = field_of(node), self._card(node)
        if field and field.formula and not field.origin:
            return self._keys(field.formula, summed)
        if not field or not column:
            return {"any": math.inf}
        return {field.origin: 1 if field.origin in self.free_keys else _value_count(column)}

    def _period_keys(self, node: exp.Expr) -> Keys:
        """For the day, week, month or the like of a time column; otherwise empty."""
        moments = [part.unnest() for part in node.iter_expressions() if not isinstance(part, exp.Literal | exp.Var)]
        moments = [part for part in moments if not isinstance(part, exp.DataType)]
        column = self._card(moments[0]) if len(moments) == 1 else None
        if not column or not column.is_moment:
            return {}
        unit = _unit(node)
        if unit in CYCLES and "trunc" not in function_name(node):
            return {(id(column), unit): CYCLES[unit]}
        return {id(column): _days(column) // DAYS_IN[unit] + 1} if unit in DAYS_IN else {}

    def _is_quantity(self, node: exp.Expr) -> bool:
        """The sum of times, names or numbering says nothing of many rows, and identifies one."""
        if isinstance(node, exp.Predicate):
            return True
        if isinstance(node, exp.Column):
            field, column = field_of(node), self._card(node)
            if field and field.formula and not field.origin:
                return self._is_quantity(field.formula)
            if field and field.origin and not column:  # A computed field is one if all beneath it are.
                return all(_is_number(self._column(each)) for each in field.inputs)
            return _is_number(column)
        if spans_columns(node) or isinstance(node, exp.PositionalColumn):
            return False
        parts = list(node.iter_expressions())
        moments = [column for column in map(self._card, parts) if column and column.is_moment]
        is_duration = len(moments) == 2 and (isinstance(node, exp.Sub) or function_name(node) in DIFFERENCES)
        return is_duration or all(map(self._is_quantity, parts))

    def _card(self, node: exp.Expr) -> ColumnCard | None:
        """None for a computed field too, since nothing is known of how finely it tells rows apart."""
        field = field_of(node)
        column = self._column(field.origin) if field and field.origin else None
        return column if column and not column.sql else None

    def _column(self, reference: ColumnRef) -> ColumnCard | None:
        table = self.dictionary.table(reference.table)
        return table.column(reference.column) if table else None


def _is_number(column: ColumnCard | None) -> bool:
    return bool(column and (column.is_number or column.type == "BOOLEAN"))


def counts_distinct(query: exp.Expr) -> set[ColumnRef]:
    """The columns whose different values it counts."""
    return set().union(*map(origins, query.find_all(exp.Distinct)))


def _groups(select: exp.Select) -> bool:
    distinct = select.args.get("distinct")
    return bool(select.args.get("group") or (distinct and not distinct.args.get("on")) or group_aggregates(select))


def _picks_rows(node: exp.Expr) -> bool:
    if isinstance(node, exp.Pivot) or any(node.args.get(key) for key in ("limit", "offset", "sample", "pivots")):
        return True
    if any(join.args.get("pivots") or join.method in ("ASOF", "POSITIONAL") for join in node.args.get("joins") or ()):
        return True
    distinct = node.args.get("distinct")
    if isinstance(distinct, exp.Distinct) and distinct.args.get("on"):
        return True
    return any(isinstance(part, exp.Window) for child in node.iter_expressions() for part in own_nodes(child))


def _nested_queries(node: exp.Expr) -> Iterator[exp.Expr]:
    """The subqueries in a relation's expressions."""

    def ends(part: exp.Expr) -> bool:
        return part is not node and isinstance(part, (*QUERIES, exp.With, exp.Table, exp.Lateral))

    for part in node.walk(prune=ends):
        if part is not node and isinstance(part, QUERIES):
            yield part


def _is_correlated(query: exp.Expr) -> bool:
    """Whether it names a column of a query around it."""
    inside = {id(node) for node in query.walk()}
    return any(column.meta.get("owner", id(query)) not in inside for column in query.find_all(exp.Column))


def _outcomes(node: exp.Expr) -> int:
    """How many values a test, or a CASE of constants, can take. 0 for anything else."""
    if isinstance(node, exp.Predicate | exp.Connector):
        return 2
    if not isinstance(node, exp.Case):
        return 0
    results = [*(branch.args["true"] for branch in node.args["ifs"]), node.args.get("default")]
    return 0 if any(result and result.find(exp.Column, exp.PositionalColumn) for result in results) else len(results)


def _unit(node: exp.Expr) -> str:
    name = function_name(node)
    if isinstance(node, exp.Cast):
        return "day" if node.to.is_type("date") else ""
    if isinstance(node, exp.Extract):
        return node.this.name.lower()
    if name in TAKE_A_UNIT:
        return node.expressions[0].name.lower()
    if name in TAKE_A_FORMAT:
        return "day" if DATE_FORMAT.fullmatch(node.expressions[-1].name) else ""
    return "" if is_aggregate(node) else name


def _value_count(column: ColumnCard) -> float:
    if column.type == "DATE":
        return _days(column)
    if column.distinct_count is None and column.role in (Role.TEXT, Role.IDENTIFIER):
        return math.inf  # Its count is hidden from this member, and names or notes tell rows apart.
    is_code = column.is_text or column.type == "BOOLEAN" or (column.is_whole and column.values)
    return (column.distinct_count or ASSUMED_VALUES) if is_code and not column.unique else math.inf


def _days(column: ColumnCard) -> int:
    try:
        first, last = (date.fromisoformat((end or "")[:10]) for end in (column.minimum, column.maximum))
    except ValueError:
        return ASSUMED_DAYS
    return (last - first).days + 1
