"""Plans over the shop, drawn at random from a seed."""

import random
from dataclasses import replace
from datetime import datetime

from analytics.plan import algebra as a
from knowledge.language.periods import dated, rolling, units_back
from tests.analytics.plan import shop as s

MONTH, WEEK = a.Bucket(s.PLACED, "month"), a.Bucket(s.PLACED, "week")
ORDERS = a.count_rows("orders")
SPRING = dated(datetime(2025, 2, 1), 4, "month")
PERIODS = [
    (SPRING,),
    (units_back(1, "month"),),
    (rolling(15, "week"),),
    (dated(datetime(2025, 1, 1), 1, "month"), units_back(0, "month")),
]
PER_CUSTOMER = a.Lookup(a.Plan(by=(s.CUSTOMER,), show=(ORDERS,)))
FIRST_ORDER = a.Lookup(a.Plan(by=(s.BUYER,), show=(a.Aggregate("min", s.PLACED),)))
GROUPS = [
    *(s.CITY, s.CUSTOMER, s.CHANNEL, s.PRODUCT, s.MAKER, MONTH, WEEK, PER_CUSTOMER),
    *(a.Bucket(s.PLACED, grain) for grain in ("hour", "day", "weekday", "hour_of_day", "fiscal_quarter")),
    *(a.Bucket(s.JOINED, grain) for grain in ("quarter", "year", "fiscal_year")),
    *(a.Bin(s.AGE, edges=(30, 50)), a.Bin(s.CREDIT, 100), a.Bin(s.FREIGHT, 2.5)),
    a.Case((a.When(a.Among(s.CHANNEL, ("web",)), a.Value("picked")),), a.Value("others")),
    a.Elapsed(FIRST_ORDER, s.PLACED, "month"),
]
NUMBERS = [s.AGE, s.CREDIT, s.FREIGHT, s.QUANTITY, s.PRICE, s.POSTAGE, a.Elapsed(s.JOINED, s.PLACED, "day")]
NUMBERS += [a.Arithmetic(s.PRICE, "/", s.QUANTITY), a.Arithmetic(s.QUANTITY, "*", s.FREIGHT)]
TESTS = {
    "customers": [
        a.Among(s.CITY, ("o'porto", "kyoto")),
        a.Blank(s.AGE),
        a.Between(s.AGE, a.Value(25), a.Value(53)),
        a.Exists("orders", (a.Among(s.CHANNEL, ("phone",)),), (s.CUSTOMER,)),
        a.In((s.CUSTOMER,), a.Plan(by=(s.BUYER,), show=(ORDERS,), order=(a.Sort(ORDERS, True),), limit=a.Limit(6))),
    ],
    "orders": [a.Among(s.CHANNEL, ("web",)), a.Contains(s.CHANNEL, "%"), a.Compare(s.FREIGHT, "<>", a.Value(2.5))],
    "items": [a.Meets("bulk"), a.Among(s.MAKER, ("holm",)), a.Compare(s.PRICE, ">", s.FREIGHT)],
}
NO_PARTS = (a.Plan, a.Table, a.Named)
ODD = [a.Value(None), a.Value(True), a.Value("2025-03-01"), a.Value(-1.5), a.Now(), a.Blank(a.Value(1))]


class Generator:
    def __init__(self, seed):
        self.dice = random.Random(seed)

    def pick(self, *options):
        return self.dice.choice(options)

    def some(self, make, *counts):
        return tuple(dict.fromkeys(make() for _ in range(self.pick(*counts))))

    def plan(self):
        return self.pick(
            self.summary, self.summary, self.summary, self.trend, self.comparison, self.listing, self.nested
        )()

    def scrambled(self):
        """A plan with one part swapped for any other value or condition, so that it may well make no sense."""
        plan, donor = self.plan(), self.plan()
        old = self.pick(*(node for node in a.walk(plan) if hasattr(node, "kind") and not isinstance(node, NO_PARTS)))
        parts = [node for node in (*a.walk(donor), *ODD) if hasattr(node, "kind") and not isinstance(node, NO_PARTS)]
        fitting = [node for node in parts if isinstance(node, a.TESTS) == isinstance(old, a.TESTS)]
        return a.substitute(plan, old, self.pick(*fitting))

    def test(self):
        options = self.pick(*TESTS.values())
        test, other = self.pick(*options), self.pick(*options)
        if isinstance(test, a.Compare) and test.right == s.FREIGHT:
            return test
        return self.pick(test, test, a.Not(test), a.Or((test, a.Not(other))))

    def where(self):
        return self.some(self.test, 0, 0, 1, 1, 2) + self.some(lambda: a.During(s.PLACED, self.pick(*PERIODS)), 0, 0, 1)

    def aggregate(self):
        function = self.pick("sum", "sum", "avg", "min", "max", "count", "distinct", "median", "stddev", "percentile")
        plain = a.Aggregate(function, self.pick(*NUMBERS), fraction=0.75 if function == "percentile" else None)
        measure = self.pick(
            plain, plain, plain, a.count_rows(self.pick(*TESTS)), a.Metric(self.pick("revenue", "basket"))
        )
        return a.only(measure, *self.some(self.test, 0, 0, 0, 1))

    def measure(self, groups):
        first, within = self.aggregate(), groups[: self.pick(0, 1)] if groups[1:] else ()
        options = [
            first,
            first,
            a.Arithmetic(first, self.pick("/", "/", "-"), self.aggregate()),
            a.share(first, within),
        ]
        ranks = [a.Window(self.pick("rank", "dense_rank"), order=(a.Sort(ORDERS, True),), within=within)]
        return self.pick(*options, *ranks * bool(groups))

    def finished(self, plan, *keys):
        having = self.some(
            lambda: a.Compare(self.pick(*keys), self.pick(">", "<="), a.Value(self.pick(1.1, 9.9))), 0, 0, 1
        )
        order = self.some(lambda: a.Sort(self.pick(*keys, *plan.groups), self.pick(True, False)), 0, 1, 1, 2)
        within = plan.groups[: self.pick(0, 1)] if plan.by[1:] else ()
        limit = a.Limit(self.pick(1, 3), within, ties=self.pick(True, False), skip=self.pick(0, 0, 1))
        limit = self.pick(None, None, limit, limit, a.Limit(None, skip=1)) if order else None
        return replace(plan, having=having, order=order, limit=limit)

    def summary(self):
        by = self.some(lambda: self.pick(*GROUPS), 0, 1, 1, 1, 2)
        show = self.some(lambda: self.measure(by), 1, 1, 2, 3)
        plan = a.Plan(self.pick(None, None, None, a.Table("customers")), self.where(), by, show)
        return self.finished(plan, *show, ORDERS) if by else plan

    def over_time(self):
        return self.pick(ORDERS, a.Metric("revenue"), a.Aggregate("avg", s.FREIGHT), a.Aggregate("distinct", s.BUYER))

    def trend(self):
        time = replace(self.pick(MONTH, WEEK), fill=self.pick(False, True))
        others, measure, order = (
            self.some(lambda: self.pick(s.CITY, s.CHANNEL), 0, 0, 1),
            self.over_time(),
            (a.Sort(time),),
        )
        windows = [a.Window("sum", measure, order, others), a.Window("avg", measure, order, others, last=3)]
        along = self.pick(
            *windows, a.Window("previous", measure, order, others), a.Shifted(measure, s.PLACED, time.grain)
        )
        return self.finished(a.Plan(None, self.where(), (time, *others), (measure, along)), along)

    def comparison(self):
        measure = self.over_time()
        change = self.pick(a.change, a.percent_change)(measure, a.Shifted(measure, s.PLACED, "month", self.pick(1, 2)))
        where = (*self.some(self.test, 0, 1), a.During(s.PLACED, (dated(datetime(2025, 3, 1), 1, "month"),)))
        by = self.some(lambda: self.pick(s.CITY, s.CHANNEL, a.Bucket(s.PLACED, "weekday")), 0, 1, 1)
        plan = a.Plan(None, where, by, (measure, change))
        return self.finished(plan, change) if by else plan

    def listing(self):
        key, number = self.pick((s.CUSTOMER, s.AGE), (s.ORDER, s.FREIGHT), (s.ORDER, s.CREDIT), (s.LINE, s.PRICE))
        above = a.Compare(number, ">", a.Overall(a.Aggregate("avg", number), self.pick((), (s.CITY,))))
        where = self.where() + self.some(lambda: above, 0, 0, 1)
        order = (a.Sort(number, self.pick(True, False)), a.Sort(key))
        return a.Plan(
            a.Table(key.table), where, (), (key, number, s.CITY), (), order, self.pick(None, a.Limit(4, skip=1))
        )

    def nested(self):
        total, value = self.aggregate(), a.Output("total")
        by = (a.Named("city", s.CITY), a.Named("key", self.pick(s.CUSTOMER, s.ORDER, MONTH)))
        top = self.pick({}, {"order": (a.Sort(total, True),), "limit": a.Limit(5)})
        inner = a.Plan(None, self.where(), by, (a.Named("total", total),), **top)
        show = (a.Aggregate(self.pick("sum", "avg", "median"), value), a.Aggregate("count"))
        return a.Plan(
            inner,
            self.some(lambda: a.Compare(value, ">", a.Value(0.9)), 0, 1),
            self.pick((), (a.Output("city"),)),
            show,
        )
