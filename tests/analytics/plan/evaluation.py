"""What a plan over the shop means, worked out row by row in plain Python. It shares no code with the compiler."""

import math
import operator
import statistics
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import cache

from dateutil.relativedelta import relativedelta

from analytics.plan import algebra as a
from tests.analytics.plan import shop

CHAIN = ["customers", "orders", "items"]  # Each refers to the one before it.
OPERATORS = {"=": operator.eq, "<>": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt}
OPERATORS |= {">=": operator.ge, "+": operator.add, "-": operator.sub, "*": operator.mul}
REVENUE = a.Aggregate("sum", a.Arithmetic(shop.QUANTITY, "*", shop.PRICE))
METRICS = {"revenue": REVENUE, "basket": a.Arithmetic(REVENUE, "/", a.count_rows("orders"))}
BULK = a.Or((a.Compare(shop.QUANTITY, ">=", a.Value(3)), a.Compare(shop.PRICE, ">", a.Value(14))))


def evaluate(plan):
    def expanded(node):
        if isinstance(node, a.Metric):
            return a.only(METRICS[node.name], *node.where)
        return BULK if isinstance(node, a.Meets) else node

    return _rows(a.rewrite(plan, expanded))


@cache
def _rows(plan):
    return Evaluation(plan).rows()


@cache
def joined(table):
    """Each row of the table, with the rows that it refers to."""
    if table == "customers":
        return [{table: row} for row in shop.CUSTOMERS]
    parent, key = {"orders": ("customers", "customer_id"), "items": ("orders", "order_id")}[table]
    found = []
    for row in shop.ROWS[table]:
        above = next((each for each in joined(parent) if each[parent]["id"] == row[key]), {})
        makers = {product["maker"] for product in shop.PRODUCTS if product["name"] == row.get("product")}
        found.append(above | {table: row, "products": {"maker": makers.pop() if len(makers) == 1 else None}})
    return found


def depth(*nodes):
    """How far down the chain these read."""
    parts = [part for node in nodes for part in a.walk(node, (a.Plan, a.Exists, a.Overall))]
    tables = [part.table for part in parts if isinstance(part, a.Column | a.Aggregate) and part.table]
    return max((CHAIN.index(table.replace("products", "items")) for table in tables), default=0)


def moment(value):
    return datetime(value.year, value.month, value.day) if type(value) is date else value


def step(count, unit):
    return relativedelta(**{f"{unit}s": count})


def bucket(time, grain):
    day = date(time.year, time.month, time.day)
    match grain:
        case "hour":
            return time.replace(minute=0, second=0)
        case "week":
            return day - timedelta(days=day.isoweekday() % 7)
        case "weekday":
            return day.isoweekday()
        case "hour_of_day":
            return time.hour
        case "day":
            return day
    firsts = {"month": range(1, 13), "quarter": (1, 4, 7, 10), "fiscal_quarter": (3, 6, 9, 12), "fiscal_year": (3,)}
    day = day.replace(day=1)
    while day.month not in firsts.get(grain, (1,)):
        day -= step(1, "month")
    return day


def aggregate(function, values, fraction=None):
    values = sorted(value for value in values if value is not None)
    if function in ("count", "distinct"):
        return len(values if function == "count" else set(values))
    if len(values) < (2 if function == "stddev" else 1):
        return None
    if function == "percentile":
        place = fraction * (len(values) - 1)
        return values[math.floor(place)] + place % 1 * (values[math.ceil(place)] - values[math.floor(place)])
    functions = {"sum": sum, "min": min, "max": max, "median": statistics.median, "stddev": statistics.stdev}
    return functions.get(function, statistics.fmean)(values)


class Evaluation:
    """A unit is a row of a list, or the key of a summary's group."""

    def __init__(self, plan):
        self.plan = plan
        parts = [n for p in (*plan.show, *plan.having, *plan.order) for n in a.walk(p, (a.Plan, a.Overall))]
        self.measures = [node for node in parts if isinstance(node, a.Aggregate)]
        self.is_summary = bool(plan.by or self.measures)
        self.units = self._groups() if self.is_summary else self._passing(self._source_depth())

    def rows(self):
        plan = self.plan
        kept = [unit for unit in self.units if all(self.test(test, unit) for test in plan.having)]
        within = plan.limit.within if plan.limit else ()
        kept = self._sorted(kept, [*map(a.Sort, within), *plan.order, *map(a.Sort, plan.groups)])
        if plan.limit:
            kept = [unit for unit in kept if self._is_within_limit(unit, kept)]
        return [[self.value(column, unit) for column in plan.columns] for unit in kept]

    def _is_within_limit(self, unit, kept):
        limit = self.plan.limit
        peers = self._peers(unit, kept, limit.within)
        function = "row_number" if not limit.ties else "dense_rank" if limit.skip else "rank"
        return limit.skip < self._place(function, unit, peers, self.plan.order) <= limit.skip + (limit.count or 1000)

    def _peers(self, unit, units, within):
        return [other for other in units if all(self.value(key, other) == self.value(key, unit) for key in within)]

    def _place(self, function, unit, peers, order):
        if function == "row_number":
            return 1 + next(number for number, other in enumerate(peers) if other is unit)
        keys = [tuple(self._sort_value(sort.by, other) for sort in order) for other in peers]
        keys = list(dict.fromkeys(keys)) if function == "dense_rank" else keys
        return 1 + keys.index(tuple(self._sort_value(sort.by, unit) for sort in order))

    def _sort_value(self, node, unit):
        value = self.value(node, unit)
        if isinstance(node, a.Bin) and node.edges and value:
            return ["< 30", "30–50", "≥ 50"].index(value)
        if isinstance(node, a.Case):
            return value != "picked"
        return round(value, 9) if isinstance(value, float) else value

    def _sorted(self, units, order):
        for sort in reversed(order):
            blank = [unit for unit in units if self._sort_value(sort.by, unit) is None]
            filled = [unit for unit in units if self._sort_value(sort.by, unit) is not None]
            units = sorted(filled, key=lambda u: self._sort_value(sort.by, u), reverse=sort.descending) + blank
        return units

    # Rows and groups

    def _source_depth(self):
        source = self.plan.source
        return max(CHAIN.index(source.name) if isinstance(source, a.Table) else 0, depth(*self.plan.columns))

    def _passing(self, level, back=None):
        if isinstance(self.plan.source, a.Plan):
            inner = self.plan.source
            names = [item.name for item in (*inner.by, *inner.show)]
            rows = [dict(zip(names, row, strict=True)) for row in _rows(inner)]
        else:
            rows = joined(CHAIN[level])
        return [row for row in rows if self._passes(self.plan.where, row, level, back)]

    def _passes(self, tests, row, level, back, others=()):
        far = [test for test in tests if depth(test) > level]
        if not all(self.test(test, row, back) for test in tests if test not in far):
            return False
        if not far:
            return True
        far += [test for test in others if depth(test) > level]
        children = [each for each in joined(CHAIN[depth(*far)]) if each.get(CHAIN[level]) is row[CHAIN[level]]]
        return any(all(self.test(test, child, back) for test in far) for child in children)

    @cache  # noqa: B019
    def _by_group(self, level, back=None):
        groups = {}
        for row in self._passing(level, back):
            groups.setdefault(tuple(self.value(group, row, back) for group in self.plan.groups), []).append(row)
        return groups

    def _groups(self):
        plan = self.plan
        if not plan.by:
            return [()]
        levels = {depth(replace(measure, where=()), *plan.by) for measure in self.measures} or {self._source_depth()}
        keys = {key: None for level in levels for key in self._by_group(level)}
        for shifted in a.find(plan, a.Shifted) if not self._is_along_time else ():
            keys |= dict.fromkeys(self._by_group(depth(shifted.of, *plan.by), step(shifted.count, shifted.unit)))
        if plan.source == a.Table("customers") and depth(*plan.by) == 0 < min(levels):
            near = tuple(test for test in plan.where if depth(test) == 0)
            keys |= dict.fromkeys(map(tuple, _rows(a.Plan(where=near, by=plan.by))))
        if getattr(plan.groups[0], "fill", False):
            keys |= dict.fromkeys(
                (time, *key[1:]) for time in self._axis() for key in [*keys] or [(None,)] * (not plan.by[1:])
            )
        return list(keys)

    def _axis(self):
        times = [order["placed"] for order in shop.ORDERS if order["placed"]]
        hours = (min(times) + timedelta(hours=hour) for hour in range((max(times) - min(times)).days * 24 + 25))
        periods = [test for test in self.plan.where if isinstance(test, a.During)]
        inside = (t for t in hours if t <= max(times) and all(self.test(p, {"orders": {"placed": t}}) for p in periods))
        return {bucket(time, self.plan.groups[0].grain) for time in inside}

    @property
    def _is_along_time(self):
        return any(
            isinstance(group, a.Bucket) and group.grain not in ("weekday", "hour_of_day") for group in self.plan.by
        )

    def _measure(self, node, key, back):
        owner = depth(node.of) if node.of and not node.table else CHAIN.index(node.table or "customers")
        level = max(owner, depth(*self.plan.by))
        rows = self._by_group(level, back).get(key)
        if rows is None and self.plan.by:
            has_zero = node.function in ("count", "distinct", "sum") and not (back and self._is_along_time)
            return 0 if has_zero else None
        values = {}
        for row in rows or ():
            own = row if isinstance(self.plan.source, a.Plan) else row.get(CHAIN[owner])
            if own and self._passes(node.where, row, level, back, self.plan.where):
                parcel = node.of == shop.POSTAGE and own["parcel"]
                values[("parcel", parcel) if parcel else id(own)] = self.value(node.of, row) if node.of else 1
        found = aggregate(node.function, values.values(), node.fraction)
        return 0 if found is None and node.function == "sum" and node.where else found

    def _window(self, node, unit):
        peers = self._sorted(self._peers(unit, self.units, node.within), [*node.order, *map(a.Sort, self.plan.groups)])
        if node.of is None:
            return self._place(node.function, unit, peers, node.order)
        place = peers.index(unit)
        if node.function == "previous":
            return self.value(node.of, peers[place - 1]) if place else None
        if node.last:
            time = node.order[0].by
            end = self.value(time, unit)
            start = end and end - step(node.last, time.grain)
            times = [(self.value(time, other), other) for other in peers]
            peers = [other for at, other in times if (at and end and start < at <= end) or at == end]
        elif node.order:
            rank = self._place("rank", unit, peers, node.order)
            peers = [other for other in peers if self._place("rank", other, peers, node.order) <= rank]
        return aggregate(node.function, [self.value(node.of, other) for other in peers])

    # Values and conditions

    def value(self, node, unit, back=None):
        if isinstance(unit, tuple) and node in self.plan.groups:
            return unit[self.plan.groups.index(node)]

        def of(part):
            return self.value(part, unit, back)

        match node:
            case a.Value(value):
                return value
            case a.Column(table, name):
                value = unit.get(table, {}).get(name)
                return value + back if back and value and node == shop.PLACED else value
            case a.Output(name):
                return unit[name]
            case a.Aggregate():
                return self._measure(node, unit, back)
            case a.Shifted():
                return self.value(node.of, unit, step(node.count, node.unit))
            case a.Window():
                return self._window(node, unit)
            case a.Overall():
                others = tuple(test for test in self.plan.where if node not in a.walk(test))
                totals = {tuple(row[:-1]): row[-1] for row in _rows(a.Plan(None, others, node.within, (node.of,)))}
                return totals.get(tuple(map(of, node.within)))
            case a.Lookup(plan):
                found = {row[0]: row[1] for row in _rows(plan) if row[0] is not None}.get(of(plan.groups[0]))
                return found or 0 if plan.show[0].function == "count" else found
            case a.Case():
                return next((of(case.then) for case in node.cases if self.test(case.test, unit)), of(node.otherwise))
            case a.Bucket(time, "weekday" | "hour_of_day"):
                return (found := self.value(time, unit)) and bucket(found, node.grain)
        parts = [of(part) for part in a.children(node)]
        return None if None in parts else self._calculated(node, *parts)

    @staticmethod
    def _calculated(node, first, second=None):
        match node:
            case a.Bucket():
                return bucket(first, node.grain)
            case a.Bin(width=None):
                return "< 30" if first < 30 else "30–50" if first < 50 else "≥ 50"
            case a.Bin():
                return first // node.width * node.width
            case a.Elapsed(unit="month"):
                return (second.year - first.year) * 12 + second.month - first.month
            case a.Elapsed():
                return (bucket(second, "day") - first).days
            case a.Percent():
                return 100 * first / second if second else None
            case a.Arithmetic(operator="/"):
                return first / second if second else None
            case a.Call("abs"):
                return abs(first)
        return OPERATORS[node.operator](first, second)

    def test(self, node, unit, back=None):
        match node:
            case a.Not():
                return not self.test(node.of, unit, back)
            case a.Or() | a.And():
                return (any if isinstance(node, a.Or) else all)(self.test(each, unit, back) for each in node.of)
            case a.Exists(table, where, (key,)):
                node = a.In((key,), a.Plan(a.Table(table), where, show=(key,)))
        if isinstance(node, a.In):
            value = self.value(node.keys[0], unit)
            return value is not None and value in [row[0] for row in _rows(node.source)]
        parts = [self.value(part, unit, back) for part in a.children(node)]
        parts = [round(part, 9) if isinstance(part, float) else part for part in parts]
        if isinstance(node, a.Blank) or None in parts:
            return isinstance(node, a.Blank) and parts == [None]
        match node:
            case a.Among():
                return parts[0] in node.values
            case a.Between():
                return parts[1] <= parts[0] <= parts[2]
            case a.Contains():
                return node.text.lower() in parts[0]
            case a.During():
                spans = [period.bounds(shop.NOW, shop.DICTIONARY.calendar) for period in node.periods]
                return any(start <= moment(parts[0]) < end for start, end in spans)
        return OPERATORS[node.operator](*parts)
