"""SQL's values and conditions as a plan's. What no node means exactly is kept as SQL, or else is `Inexact`."""

import re
from collections.abc import Callable, Iterator, Set
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any, Literal

from sqlglot import exp

from analytics.plan import algebra as a
from analytics.plan.context import PlanContext
from analytics.plan.joins import Place, link_name
from analytics.sql.guard import is_aggregate
from analytics.sql.syntax import conjuncts, function_name, identifier, render
from knowledge.dictionary import ColumnCard, Dictionary
from knowledge.language.periods import NOW, Moment, Period, dated

_COMPARISONS: dict[type, Any] = {exp.EQ: "=", exp.NEQ: "<>", exp.LT: "<", exp.LTE: "<=", exp.GT: ">", exp.GTE: ">="}
_OPERATORS: dict[type, Any] = {exp.Add: "+", exp.Sub: "-", exp.Mul: "*"}
_CALLS = ("abs", "round", "floor", "ceil", "coalesce", "lower", "upper")
_AGGREGATES = {name: name for name in ("count", "sum", "avg", "min", "max", "median")}
_AGGREGATES |= {"stddev_samp": "stddev", "var_samp": "variance"}
_WINDOWS = {name: name for name in ("rank", "dense_rank", "row_number", "count", "sum", "avg", "min", "max")}
_WINDOWS |= {"lag": "previous", "lead": "next"}
_UNITS = ("minute", "hour", "day", "week", "month", "quarter", "year")
_CLOCKS = {"now": NOW, "currenttimestamp": NOW, "localtimestamp": NOW}
_CLOCKS |= dict.fromkeys(("currentdate", "curdate", "today"), Moment(floor="day"))


class Inexact(Exception):
    """No plan means just this."""


def require(holds: object) -> None:
    if not holds:
        raise Inexact


@dataclass(frozen=True)
class Scope:
    places: dict[str, Place]  # By alias. The table whose rows are read comes first.
    outputs: tuple[str, ...] = ()  # The columns of the result or the subquery, if it reads one.
    shared: Set[str] = frozenset()  # Columns that USING makes one.

    @property
    def root(self) -> Place:
        return next(iter(self.places.values()))

    def owners(self, table: str, name: str, dictionary: Dictionary) -> list[str]:
        def has_it(place: Place) -> bool:
            card = dictionary.table(place.table)
            return bool(card.column(name)) if card else name.casefold() in map(str.casefold, self.outputs)

        found = [alias for alias, place in self.places.items() if table.casefold() in ("", alias) and has_it(place)]
        return found[:1] if name.casefold() in self.shared else found

    def owner(self, table: str, name: str, dictionary: Dictionary) -> str:
        found = self.owners(table, name, dictionary)
        require(len(found) == 1)
        return found[0]

    def column(self, table: str, name: str, dictionary: Dictionary) -> a.Column | a.Output:
        place = self.places[self.owner(table, name, dictionary)]
        card = dictionary.table(place.table)
        if column := card and card.column(name):
            return a.Column(place.table, column.name, tuple(map(link_name, place.via)))
        return a.Output(next(output for output in self.outputs if output.casefold() == name.casefold()))

    def all_columns(self, dictionary: Dictionary) -> list[a.Column | a.Output]:
        card = dictionary.table(self.root.table)
        return [self.column("", name, dictionary) for name in self.outputs or [c.name for c in card.columns if card]]  # type: ignore[union-attr]


def _call(node: exp.Expr) -> tuple[str, list[exp.Expr]]:
    """A function's name and arguments, whether or not the parser has a node for it."""
    if isinstance(node, exp.Anonymous):
        return function_name(node), node.expressions
    return node.key, list(node.iter_expressions())


class Values:
    def __init__(self, scope: Scope, context: PlanContext, subquery: Callable[[exp.Expr], a.Plan]) -> None:
        self.scope, self.context, self.subquery = scope, context, subquery
        self.dictionary, self.dialect = context.dictionary, context.dictionary.dialect
        self.aliases: dict[str, a.Expr] = {}
        self.is_strict = True  # If not, division is taken to be the plan's own, as in a rule, and case is overlooked.
        self._summaries: set[a.Sql] = set()

    def card(self, value: a.Node) -> ColumnCard:
        return self.context.column(value) or ColumnCard("", "")

    def summarises(self, value: a.Expr) -> bool:
        return any(isinstance(n, a.Aggregate | a.Window) or n in self._summaries for n in a.walk(value, a.Plan))

    # Values

    def value(self, node: exp.Expr) -> a.Expr:
        try:
            return self._value(node)
        except Inexact:
            return self._as_sql(node)

    def _value(self, node: exp.Expr) -> a.Expr:
        match node:
            case exp.Paren():
                return self._value(node.this)
            case exp.Column() if not node.table and not self.scope.owners("", node.name, self.dictionary):
                require(node.name.casefold() in self.aliases)
                return self.aliases[node.name.casefold()]
            case exp.Column():
                require(not node.db)
                return self.scope.column(node.table, node.name, self.dictionary)
            case exp.Literal() | exp.Neg() | exp.Boolean() | exp.Null():
                return self._constant(node)
            case exp.Add() | exp.Sub() | exp.Mul():
                return a.Arithmetic(self._number(node.this), _OPERATORS[type(node)], self._number(node.expression))
            case exp.Div():
                return self._quotient(node)
            case exp.Cast():
                return self._cast(node)
            case exp.Case() if not node.this:
                cases = tuple(a.When(self.test(case.this), self.value(case.args["true"])) for case in node.args["ifs"])
                return a.Case(cases, self.value(node.args["default"]) if node.args.get("default") else None)
            case exp.Subquery():
                return a.Lookup(self.subquery(node))
            case exp.Window():
                return self._window(node)
        return self._function(node)

    def _constant(self, node: exp.Expr) -> a.Value:
        require(not isinstance(node, exp.Neg) or node.is_number)
        value = node.to_py()
        require(not isinstance(value, Decimal) or Decimal(str(float(value))) == value)
        return a.Value(float(value) if isinstance(value, Decimal) else value)

    def _number(self, node: exp.Expr) -> a.Expr:
        value = self.value(node)
        require(not (self.card(value).is_moment or isinstance(value, a.Bucket) or node.is_string))
        return value

    def _quotient(self, node: exp.Div) -> a.Expr:
        """PostgreSQL and Trino drop the fraction of whole numbers, and Trino rounds that of decimals."""
        name, arguments = _call(node.expression.unnest())
        divisor = arguments[0] if name == "nullif" and arguments[1].name == "0" else node.expression
        if self.is_strict and self.dialect in ("postgres", "trino"):
            require(self._is_fractional(node.this) or self._is_fractional(divisor))
        top, bottom = self._number(node.this), self._number(divisor)
        match top:
            case a.Arithmetic(a.Value(100), "*", part) | a.Arithmetic(part, "*", a.Value(100)):
                return a.Percent(part, bottom)
        return a.Arithmetic(top, "/", bottom)

    def _is_fractional(self, node: exp.Expr) -> bool:
        node = node.unnest()
        name, arguments = _call(node)
        if isinstance(node, exp.Cast):
            return node.to.is_type("double") or (self.dialect == "postgres" and node.to.is_type("decimal"))
        if isinstance(node, exp.Column):
            kind = self.card(self.value(node)).type
            return kind == "DOUBLE" or (self.dialect == "postgres" and kind.startswith("DECIMAL"))
        if isinstance(node, exp.Literal):
            return self.dialect == "postgres" and "." in node.name
        return name in ("add", "sub", "mul", "div", "sum", "avg") and any(map(self._is_fractional, arguments))

    def _cast(self, node: exp.Cast) -> a.Expr:
        require(type(node) is exp.Cast)
        if node.this.is_string and node.to.is_type("date", "timestamp", "timestampntz", "datetime"):
            require(not node.to.is_type("date") or len(node.this.name) == len("2000-01-01"))
            return a.Value(node.this.name)
        value = self._value(node.this)
        if node.to.is_type("date"):
            is_day = isinstance(value, a.Bucket) and value.grain not in ("minute", "hour")
            require(is_day or self.card(value).is_moment)
            return value if is_day else a.Bucket(value, "day")
        is_wide = node.to.is_type("double") or (self.dialect == "postgres" and node.to.is_type("decimal"))
        require(is_wide and not node.to.expressions and (self.card(value).is_number or self.summarises(value)))
        return value

    def _function(self, node: exp.Expr) -> a.Expr:
        name, arguments = _call(node.this if isinstance(node, exp.Filter) else node)
        if name in _AGGREGATES:
            return self._aggregate(name, arguments, node.expression.this if isinstance(node, exp.Filter) else None)
        if name == "date_trunc" and len(arguments) == 2:
            return a.Bucket(self._value(arguments[1]), self._unit(arguments[0].name))
        require(name in _CALLS and not isinstance(node, exp.Filter))
        require(name != "round" or self.dialect != "mysql" or not self.is_strict)  # It rounds a double's half to even.
        return a.Call(name, tuple(map(self.value, arguments)))  # type: ignore[arg-type]

    def _unit(self, text: str) -> Any:
        unit = text.lower().removesuffix("s")
        require(unit in _UNITS and (unit != "week" or self.dictionary.calendar.week_start == 0))
        return unit

    def cast_of(self, node: exp.Expr) -> Literal["timestamp", "timestamptz"] | None:
        """A bucket of days is a date, where DATE_TRUNC gives its midnight."""
        name, arguments = _call(node.unnest())
        bucket = self.value(node)
        if name != "date_trunc" or not isinstance(bucket, a.Bucket) or bucket.grain in ("minute", "hour"):
            return None
        kind = self.card(self.value(arguments[1])).type
        require(kind)
        if kind == "DATE" and self.dialect != "duckdb":
            return "timestamptz" if self.dialect == "postgres" else None
        return "timestamptz" if "ZONE" in kind else "timestamp"

    def _aggregate(self, name: str, arguments: list[exp.Expr], test: exp.Expr | None) -> a.Aggregate:
        function: Any = _AGGREGATES[name]
        if name == "count" and arguments and isinstance(arguments[0], exp.Distinct):
            function, arguments = "distinct", arguments[0].expressions
        require(len(arguments) == 1)
        counts_rows = function == "count" and (arguments[0].is_star or arguments[0].is_int)
        of, where = None if counts_rows else self.value(arguments[0]), self.tests(test) if test else ()
        require(not (function in ("min", "max") and of and self.card(of).order))
        if where and of and function == "sum":  # A plan's filtered sum of no rows is 0, and SQL's is NULL.
            of, where = a.Case((a.When(a.all_of(where), of),)), ()
        return a.Aggregate(function, of, where, None if of and self._is_of_root(of) else self.scope.root.table or None)

    def _is_of_root(self, value: a.Expr) -> bool:
        """Whether a plan would take the value once for each row that the query reads, without being told to."""
        card = self.dictionary.table(self.scope.root.table)
        columns = [node for node in a.walk(value, a.Plan) if isinstance(node, a.Column)]
        return bool(card) and any(c.table == card.name and not (c.via or card.repeated_for(c.name)) for c in columns)  # type: ignore[union-attr]

    def _window(self, node: exp.Window) -> a.Window:
        require({key for key, part in node.args.items() if part} <= {"this", "partition_by", "order", "over"})
        name, arguments = _call(node.this)
        require(name in _WINDOWS and len(arguments) <= 1)
        of = self.value(arguments[0]) if arguments and not arguments[0].is_star else None
        keys = node.args["order"].expressions if node.args.get("order") else ()
        order = tuple(self.sort(key, self.value(key.this)) for key in keys)
        return a.Window(_WINDOWS[name], of, order, tuple(map(self.value, node.args.get("partition_by") or ())))  # type: ignore[arg-type]

    def sort(self, key: exp.Ordered, by: a.Expr) -> a.Sort:
        require(not (isinstance(by, a.Case) or self.card(by).order))  # A plan gives these an order of their own.
        is_count = isinstance(by, a.Aggregate) and by.function in ("count", "distinct")
        return a.Sort(by, bool(key.args.get("desc")), bool(key.args.get("nulls_first")) and not is_count)

    def _as_sql(self, node: exp.Expr) -> a.Sql:
        """Only for what reads one table, and means the same when it is run as a rule is."""
        require(not node.find(exp.Query, exp.Window, exp.Star, exp.Lambda, exp.Placeholder))
        require(not node.find(exp.Div, exp.IntDiv, exp.Mod) or self.dialect in ("duckdb", "mysql"))
        copy = exp.Paren(this=node.copy())
        tables = set()
        for column in copy.find_all(exp.Column):
            found = self.scope.column(column.table, column.name, self.dictionary)
            require(isinstance(found, a.Column) and not found.via)
            tables.add(found.table)  # type: ignore[union-attr]
            column.set("this", identifier(found.name, self.dialect))
            column.set("table", None)
        is_summary = any(map(is_aggregate, copy.walk()))
        require(len(tables) == 1 and (not is_summary or tables == {self.scope.root.table}))
        sql = a.Sql(tables.pop(), render(copy.this, self.dialect, copy=False))
        self._summaries |= {sql} if is_summary else set()
        return sql

    # Conditions

    def tests(self, node: exp.Expr) -> tuple[a.Filter, ...]:
        """A start and an end of one time make one period."""
        tests: list[a.Filter] = []
        for test in (part for each in conjuncts(node) for part in _parts(self.test(each))):
            at = next((at for at, other in enumerate(tests) if _closed(other, test)), None)
            if at is None:
                tests.append(test)
            else:
                tests[at] = _closed(tests[at], test)
        return tuple(tests)

    def test(self, node: exp.Expr) -> a.Filter:
        try:
            return self._test(node.unnest() if isinstance(node, exp.Paren) else node)
        except Inexact:
            return self._as_sql(node)

    def _test(self, node: exp.Expr) -> a.Filter:
        with suppress(Inexact):
            return self._during(node)
        match node:
            case exp.And():
                return a.all_of(self.tests(node))
            case exp.Or():
                return a.Or(tuple(map(self.test, node.flatten())))
            case exp.Is(expression=exp.Null()):
                blank = a.Blank(self.value(node.this))
                return a.Not(blank) if node.args.get("negate") else blank
            case exp.Not():
                return self._denied(self._test(node.this.unnest()))
            case exp.In():
                return self._in(node)
            case exp.Between() if not node.args.get("symmetric"):
                of, low, high = self._compared(node.this, node.args["low"], node.args["high"])
                return a.Between(of, low, high)
            case exp.Like() | exp.ILike() if not node.args.get("negate"):
                return self._contains(node)
            case exp.Column():
                return a.Among(self._value(node), (True,))
        require(type(node) in _COMPARISONS)
        left, right = self._compared(node.this, node.expression)
        if isinstance(node, exp.EQ) and isinstance(right, a.Value) and right.value is not None:
            return a.Among(left, (right.value,))
        return a.Compare(left, _COMPARISONS[type(node)], right)

    def _compared(self, *nodes: exp.Expr) -> list[a.Expr]:
        """SQL may convert a column to the type of a constant, where a plan converts the constant."""
        first, *others = map(self.value, nodes)
        constants = [value.value for value in (first, *others) if isinstance(value, a.Value)]
        card = next((card for card in map(self.card, (first, *others)) if card.type), ColumnCard("", ""))
        require(not card.order or isinstance(nodes[0].parent, exp.EQ | exp.NEQ | exp.In))
        require(all(isinstance(value, str) == (card.is_text or card.is_moment) for value in constants) or not card.type)
        require(card.type != "DATE" or all(len(str(value)) == len("2000-01-01") for value in constants))
        return [first, *others]

    def _denied(self, test: a.Filter) -> a.Filter:
        """SQL's NOT drops blanks too."""
        if isinstance(test, a.Blank):
            return a.Not(test)
        if isinstance(test, a.Among | a.Contains | a.During):
            return a.And((a.Not(test), a.Not(a.Blank(test.of))))
        raise Inexact

    def _in(self, node: exp.In) -> a.Filter:
        if query := node.args.get("query"):
            plan, key = self.subquery(query), self.value(node.this)
            if isinstance(plan.source, a.Result) and plan == a.Plan(plan.source, show=plan.show[:1]):
                [column] = plan.columns
                if isinstance(column, a.Output):
                    return a.In((key,), plan.source, (column.name,))
            return a.In((key,), plan)
        of, *options = self._compared(node.this, *node.expressions)
        require(options and all(isinstance(each, a.Value) and each.value is not None for each in options))
        return a.Among(of, tuple(each.value for each in options))  # type: ignore[union-attr, misc]

    def _contains(self, node: exp.Expr) -> a.Contains:
        found = re.fullmatch(r"(%?)([^%_\\]+)(%?)", node.expression.name) if node.expression.is_string else None
        if not found or not (found[1] or found[3]):
            raise Inexact
        of, text = self.value(node.this), found[2]
        if isinstance(of, a.Call) and of.function == "lower" and text == text.lower():
            of = of.arguments[0]
        else:
            require(isinstance(node, exp.ILike) or text.lower() == text.upper() or not self.is_strict)
        return a.Contains(of, text, "anywhere" if found[1] and found[3] else "end" if found[1] else "start")

    def _during(self, node: exp.Expr) -> a.During:
        require(isinstance(node, exp.EQ | exp.GTE | exp.GT | exp.LT | exp.LTE | exp.Between))
        name, arguments = _call(node.this)
        is_year = name == "year" or (name == "extract" and arguments[0].name.lower() == "year")
        if is_year and isinstance(node, exp.EQ) and node.expression.is_int and 1001 < node.expression.to_py() < 8999:
            time = self._value(arguments[-1])
            require(self.card(time).is_moment)
            return a.During(time, (dated(datetime(node.expression.to_py(), 1, 1), 1, "year"),))
        time = self._value(node.this)
        is_daily = self.card(time).type == "DATE" or (isinstance(time, a.Bucket) and time.grain == "day")
        time = time.of if isinstance(time, a.Bucket) and is_daily else time
        require(self.card(time).is_moment and (is_daily or isinstance(node, exp.GTE | exp.LT)))
        ends = [node.args["low"], node.args["high"]] if isinstance(node, exp.Between) else [node.expression] * 2
        require(not node.args.get("symmetric"))
        first, last = map(self._moment, ends)
        require(not is_daily or (_is_midnight(first) and _is_midnight(last)))
        after = last.earlier(-1, "day")
        periods = {exp.GTE: (first, None), exp.GT: (after, None), exp.LT: (None, first), exp.LTE: (None, after)}
        return a.During(time, (Period(*periods.get(type(node), (first, after))),))  # type: ignore[arg-type]

    def _moment(self, node: exp.Expr) -> Moment:
        node = node.unnest()
        name, arguments = _call(node)
        if name in _CLOCKS and not arguments:
            return _CLOCKS[name]
        if isinstance(node, exp.Add | exp.Sub) and isinstance(node.expression, exp.Interval):
            count, base = node.expression.this.name, self._moment(node.this)
            unit = node.expression.text("unit").lower().removesuffix("s")
            require(count.isdecimal() and int(count) < 1000 and unit in _UNITS and not base.back)
            return base.earlier(int(count) if isinstance(node, exp.Sub) else -int(count), unit)  # type: ignore[arg-type]
        if name == "date_trunc" and len(arguments) == 2:
            base, unit = self._moment(arguments[1]), self._unit(arguments[0].name)
            require(base in _CLOCKS.values() and (base == NOW or unit not in ("minute", "hour")))
            return Moment(floor=unit)
        value = self._value(node)
        try:
            fixed = datetime.fromisoformat(value.value if isinstance(value, a.Value) else "")  # type: ignore[arg-type]
        except (ValueError, TypeError):
            raise Inexact from None
        require(fixed.tzinfo is None and fixed < datetime.max - timedelta(days=2))
        return Moment(fixed)


def _is_midnight(moment: Moment) -> bool:
    if moment.fixed:
        return moment.fixed.time() == datetime.min.time()
    return {moment.floor, *(unit for _count, unit in moment.back)}.isdisjoint((None, "minute", "hour"))


def _parts(test: a.Filter) -> Iterator[a.Filter]:
    yield from test.of if isinstance(test, a.And) else [test]


def _closed(first: a.Filter, second: a.Filter) -> Any:
    """The period between the two, if one only starts it and the other only ends it."""
    match first, second:
        case a.During(time, (Period(start, None),)), a.During(other, (Period(None, end),)) if time == other:
            return replace(first, periods=(Period(start, end),))
        case a.During(time, (Period(None, end),)), a.During(other, (Period(start, None),)) if time == other:
            return replace(first, periods=(Period(start, end),))
    return None
