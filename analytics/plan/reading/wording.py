"""Each part of a plan as a phrase in the active language."""

import re
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime, time, timedelta
from typing import Any

from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from analytics.plan import algebra as a
from analytics.plan.context import PlanContext
from analytics.plan.lifting import columns_named, lift_fragment
from analytics.plan.naming import names
from analytics.plan.reading.labels import Labels, language
from analytics.plan.stored import plan_of
from knowledge.language.periods import Period
from knowledge.language.tokens import plural_name

MOST_VALUES_LISTED = 8
TITLE_CHARACTERS = 70
_TOTAL = re.compile("^total | total$", re.IGNORECASE)
_SIGNS = {">=": "≥", "<=": "≤", "<>": "≠", "*": "×", "/": "÷", "-": "−"}


def listed(texts: Iterable[str]) -> str:
    return pgettext("between items", ", ").join(texts)


def first_of(items: Sequence[Any], most: int, said: Callable[[Any], str] = str) -> str:
    """The first few, and how many more there are."""
    words = {"names": listed(map(said, items[:most])), "count": f"{len(items) - most:,}"}
    return _("%(names)s and %(count)s more") % words if len(items) > most else words["names"]


def either(texts: Iterable[str]) -> str:
    return pgettext("between options", " or ").join(texts)


def both(texts: Iterable[str]) -> str:
    return pgettext("between conditions", " and ").join(texts)


def sentences(*texts: str) -> str:
    """Empty ones are left out. Chinese leaves no space after a full stop."""
    return " ".join(filter(None, texts)).replace("。 ", "。")


def unit_name(unit: str) -> str:
    return {
        "second": pgettext("time unit", "second"),
        "minute": pgettext("time unit", "minute"),
        "hour": pgettext("time unit", "hour"),
        "day": pgettext("time unit", "day"),
        "week": pgettext("time unit", "week"),
        "month": pgettext("time unit", "month"),
        "quarter": pgettext("time unit", "quarter"),
        "year": pgettext("time unit", "year"),
        "fiscal_quarter": pgettext("time unit", "fiscal quarter"),
        "fiscal_year": pgettext("time unit", "fiscal year"),
        "hour_of_day": pgettext("time unit", "hour of the day"),
        "weekday": pgettext("time unit", "day of the week (1 is Monday)"),
        "day_of_month": pgettext("time unit", "day of the month"),
        "month_of_year": pgettext("time unit", "month of the year"),
        "quarter_of_year": pgettext("time unit", "quarter of the year"),
    }[unit]


def span(count: int, unit: str) -> str:
    name = pgettext("a length of time", "month") if unit == "month" else unit_name(unit)
    return _("%(count)s %(units)s") % {"count": count, "units": name if count == 1 else plural_name(name)}


class Wording:
    """`plan` is the one whose parts are worded, which says what its outputs and bare counts are of."""

    def __init__(self, context: PlanContext, plan: a.Plan) -> None:
        self.context, self.plan = context, plan
        self.labels = Labels(context)

    def inside(self, plan: a.Plan) -> "Wording":
        return Wording(self.context, plan)

    # The whole

    def clauses(self) -> str:
        plan = self.plan
        periods = [test for test in plan.where if isinstance(test, a.During)]
        filters = [test for test in plan.where if test not in periods]
        clauses = [self.shape()]
        clauses += [self.source(plan.source)] if isinstance(plan.source, a.Plan | a.Result) else []
        clauses += [_("where %(conditions)s") % {"conditions": self.tests(filters)}] if filters else []
        clauses += map(self.test, periods)
        clauses += dict.fromkeys(self._compared_with(old) for old in map(self._comparison, plan.show) if old)
        clauses += [_("keeping those whose %(conditions)s") % {"conditions": self.tests(plan.having)}] * bool(
            plan.having
        )
        if plan.limit:
            clauses.append(self.limit(plan.limit))
        clauses += map(self.sort, plan.order[1:] if plan.limit or self._is_usual_order else plan.order)
        return pgettext("between clauses", "; ").join(clauses)

    @property
    def _is_usual_order(self) -> bool:
        """Largest first, or by the groups, goes without saying."""
        plan = self.plan
        usual = [a.Sort(a.bare(item), descending=True) for item in plan.show[:1]] + list(map(a.Sort, plan.groups[:1]))
        return bool(plan.by and plan.order) and plan.order[0] in usual

    def _comparison(self, item: a.Item) -> a.Shifted | None:
        """The earlier value, if the item is only that of a measure beside it, or the change from that."""
        value = a.bare(item)
        for old in (node for node in a.walk(value, a.Plan) if isinstance(node, a.Shifted) and node.count > 0):
            changes = (old, a.change(old.of, old), a.percent_change(old.of, old))
            if value in changes and old.of in self.plan.columns:
                return old
        return None

    def _compared_with(self, old: a.Shifted) -> str:
        text = _("compared with %(span)s earlier") % {"span": span(old.count, old.unit)}
        tests = (test for test in self.plan.where if isinstance(test, a.During) and test.of == old.time)
        periods = [period.earlier(old.count, old.unit) for test in tests for period in test.periods]
        if len(periods) != 1 or any(old.time in a.walk(group) for group in self.plan.groups):
            return text
        return _("%(text)s (%(detail)s)") % {"text": text, "detail": self.period(periods[0])}

    def shape(self) -> str:
        plan = self.plan
        groups = [self.item(group[0]) for group in self.groups()]
        shown = listed(self.heading(item) for item in plan.show if not self._comparison(item))
        if groups and shown:
            return _("%(measures)s by %(groups)s") % {"measures": shown, "groups": listed(groups)}
        if groups:
            return _("list of %(things)s") % {"things": listed(map(plural_name, groups))}
        if not isinstance(plan.source, a.Table) or not all(isinstance(value, a.Column) for value in plan.columns):
            return shown
        things = self.labels.rows(plan.source.name)
        card = self.labels.table(plan.source.name)
        key = tuple(a.Column(card.name, name) for name in card.row.key)
        if plan.columns == key or len(plan.show) >= len(card.columns):
            return _("list of %(things)s") % {"things": things}
        return _("%(columns)s of %(things)s") % {"columns": shown, "things": things}

    def groups(self) -> list[tuple[a.Item, ...]]:
        """A thing's key and its name are one group to a reader."""
        found: list[tuple[a.Item, ...]] = []
        for item in self.plan.by:
            if found and self._is_name_of(a.bare(item), a.bare(found[-1][0])):
                found[-1] += (item,)
            else:
                found.append((item,))
        return found

    def _is_name_of(self, name: a.Expr, key: a.Expr) -> bool:
        if not (
            isinstance(name, a.Column) and isinstance(key, a.Column) and (name.table, name.via) == (key.table, key.via)
        ):
            return False
        thing = self.labels.thing_keyed_by(key)
        return thing is not None and (
            name.name == thing.name_column or (thing.is_row and "name" in name.name.casefold())
        )

    def source(self, source: a.Source) -> str:
        if isinstance(source, a.Table):
            return _("all %(things)s") % {"things": self.labels.rows(source.name)}
        return _("taken from %(source)s") % {"source": self._answer(source)}

    def _answer(self, source: a.Result | a.Plan) -> str:
        if isinstance(source, a.Plan):
            return _("(%(text)s)") % {"text": self.inside(source).clauses()}
        if label := self.given_name(source.name):
            return _("“%(text)s”") % {"text": label}
        contents, numbered = self.contents(source.name), self.numbered(source.name)
        return _("“%(contents)s” (%(result)s)") % {"contents": contents, "result": numbered} if contents else numbered

    def given_name(self, result: str) -> str:
        return next((label for label, name in self.context.labels.items() if name == result), "")

    def contents(self, name: str) -> str:
        """What a result holds, in a few words. Empty if it is withheld or gone."""
        result = self.context.results.get(name)
        if not (result and result.sql):
            return ""
        plan = None if result.analysis else plan_of(result, self.context)
        columns = listed(column.name.replace("_", " ") for column in result.columns)
        return Truncator(self.inside(plan).shape() if plan else result.question or columns).chars(TITLE_CHARACTERS)

    @staticmethod
    def numbered(result: str) -> str:
        return _("result %(number)s") % {"number": result.rpartition("_")[2]}

    def sort(self, sort: a.Sort) -> str:
        if self.is_time(sort.by):
            text = _("latest %(time)s first") if sort.descending else _("earliest %(time)s first")
            return text % {"time": self.value(sort.by)}
        text = _("highest %(value)s first") if sort.descending else _("lowest %(value)s first")
        return text % {"value": self.value(sort.by)}

    def limit(self, limit: a.Limit) -> str:
        first = next(iter(self.plan.order), None)
        is_top, words = (
            bool(first and first.descending),
            {"count": limit.count, "value": first and self.value(first.by)},
        )
        if limit.count is None:
            text = _("all but the top %(count)s by %(value)s") if is_top else _("all but the first %(count)s")
            text %= words | {"count": limit.skip}
        elif limit.skip:
            places = f"{limit.skip + 1}–{limit.skip + limit.count}" if limit.count > 1 else limit.skip + 1
            text = (
                _("number %(count)s from the top by %(value)s")
                if is_top
                else _("number %(count)s from the bottom by %(value)s")
            )
            text = (text if first else _("number %(count)s")) % (words | {"count": places})
        elif first and not self.is_time(first.by):
            text = (_("the top %(count)s by %(value)s") if is_top else _("the bottom %(count)s by %(value)s")) % words
        else:
            text = (_("the latest %(count)s by %(value)s") if is_top else _("the first %(count)s")) % words
        return self._within(text, limit.within)

    def _within(self, text: str, groups: tuple[a.Expr, ...]) -> str:
        words = {"text": text, "groups": listed(map(self.value, groups))}
        return _("%(text)s in each %(groups)s") % words if groups else text

    # Values

    def item(self, item: a.Item) -> str:
        return item.label if isinstance(item, a.Named) and item.label else self.value(a.bare(item))

    def heading(self, item: a.Item) -> str:
        value, is_labelled = a.bare(item), isinstance(item, a.Named) and item.label
        return self.labels.heading(value) if isinstance(value, a.Column) and not is_labelled else self.item(item)

    def value(self, node: a.Expr) -> str:
        match node:
            case a.Column():
                return self.labels.column(node)
            case a.Output():
                inner = self.output(node)
                return inner[0].item(inner[1]) if inner else node.name.replace("_", " ")
            case a.Value():
                return self.labels.value(node.value)
            case a.Now():
                return pgettext("reading", "now")
            case a.Bucket():
                return self._bucket(node)
            case a.Bin():
                return _("range of %(value)s") % {"value": self.value(node.of)}
            case a.Elapsed():
                words = {"start": self.value(node.start), "end": self.value(node.end)}
                return _("%(units)s from %(start)s to %(end)s") % (words | {"units": plural_name(unit_name(node.unit))})
            case a.Lookup():
                return self._lookup(node)
            case a.Arithmetic():
                return self._arithmetic(node)
            case a.Percent():
                return self._percent(node)
            case a.Call():
                return self._call(node)
            case a.Case():
                return self._case(node)
            case a.Sql():
                return self._sql(node, is_test=False)
        return self._measure(node)

    def output(self, node: a.Output) -> tuple["Wording", a.Item] | None:
        """What a column of the inner plan holds."""
        inner = self.plan.source
        if not isinstance(inner, a.Plan):
            return None
        found = dict(zip(names(inner), (*inner.by, *inner.show), strict=True)).get(node.name)
        return (self.inside(inner), found) if found else None

    def is_time(self, node: a.Expr) -> bool:
        if isinstance(node, a.Column):
            return self.labels.card(node).is_moment or self.labels.table(node.table).time(node.name) is not None
        if isinstance(node, a.Aggregate) and node.function in ("min", "max") and node.of:
            return self.is_time(node.of)
        return isinstance(node, a.Bucket)

    def _bucket(self, node: a.Bucket) -> str:
        """The time goes unsaid where it is the only one that the table has, or its main one."""
        table = self.labels.table(node.of.table) if isinstance(node.of, a.Column) else None
        if table and isinstance(node.of, a.Column) and table.time_column == node.of.name:
            return unit_name(node.grain)
        return _("%(unit)s of %(time)s") % {"unit": unit_name(node.grain), "time": self.value(node.of)}

    def _lookup(self, node: a.Lookup) -> str:
        inner = self.inside(node.plan)
        text = self._narrowed(listed(map(inner.item, node.plan.show)), node.plan.where, inner)
        if not node.plan.by:
            return _("the overall %(measure)s") % {"measure": text}
        return _("%(measure)s of each %(groups)s") % {"measure": text, "groups": listed(map(inner.item, node.plan.by))}

    def _operand(self, node: a.Expr) -> str:
        is_loose = isinstance(node, a.Arithmetic) and not _is_change(node)
        return _("(%(text)s)") % {"text": self.value(node)} if is_loose else self.value(node)

    def _arithmetic(self, node: a.Arithmetic) -> str:
        left = self._operand(node.left)
        if _is_change(node):
            return _("change in %(measure)s %(since)s") % {"measure": left, "since": self._since(node.right)}
        match node:
            case a.Arithmetic(operator="/", right=a.Aggregate("distinct", of, ())) if of:
                return _("%(measure)s per %(thing)s with data") % {"measure": left, "thing": self.value(of)}
        return f"{left} {_SIGNS.get(node.operator, node.operator)} {self._operand(node.right)}"

    def _since(self, old: a.Expr) -> str:
        if isinstance(old, a.Shifted):
            return _("from %(span)s earlier") % {"span": span(old.count, old.unit)}
        return _("from the one before")

    def _percent(self, node: a.Percent) -> str:
        part, whole = node.part, node.whole
        if isinstance(part, a.Arithmetic) and _is_change(part) and whole in (part.right, a.Call("abs", (part.right,))):
            words = {"measure": self._operand(part.left), "since": self._since(part.right)}
            return _("percentage change in %(measure)s %(since)s") % words
        if isinstance(whole, a.Overall) and whole.of == part:
            return self._within(
                _("%(measure)s as a percentage of the total") % {"measure": self.value(part)}, whole.within
            )
        tests = part.where if isinstance(part, a.Aggregate | a.Metric) else ()
        if tests and a.only(whole, *tests) == part:
            counted = self._counted(whole) if isinstance(whole, a.Aggregate) else None
            words = {"measure": counted or self.value(whole), "conditions": self.tests(tests)}
            return _("percentage of %(measure)s where %(conditions)s") % words
        return _("%(part)s as a percentage of %(whole)s") % {"part": self._operand(part), "whole": self._operand(whole)}

    def _call(self, node: a.Call) -> str:
        first, *others = [*map(self._operand, node.arguments)] or [""]
        if node.function == "coalesce":
            return _("%(value)s, or else %(others)s") % {"value": first, "others": listed(others)}
        text = {
            "abs": _("size of %(value)s"),
            "floor": _("%(value)s rounded down"),
            "ceil": _("%(value)s rounded up"),
            "sqrt": _("square root of %(value)s"),
            "ln": _("logarithm of %(value)s"),
            "length": _("length of %(value)s"),
        }.get(node.function)
        return text % {"value": first} if text else self.value(node.arguments[0]) if node.arguments else first

    def _is_segment(self, node: a.Expr) -> bool:
        """Whether each of its values is the wording of the condition that gives it."""
        return isinstance(node, a.Case) and all(case.then == a.Value(self.test(case.test)) for case in node.cases)

    def _case(self, node: a.Case) -> str:
        if self._is_segment(node):
            return pgettext("reading", "segment")
        values = [*(case.then for case in node.cases), *filter(None, [node.otherwise])]
        if all(isinstance(value, a.Value) and isinstance(value.value, str) for value in values) and len(values) == 2:
            return _("whether %(conditions)s") % {"conditions": self.test(node.cases[0].test)}
        cases = [
            _("%(value)s if %(test)s") % {"value": self.value(c.then), "test": self.test(c.test)} for c in node.cases
        ]
        cases += [_("otherwise %(value)s") % {"value": self.value(node.otherwise)}] if node.otherwise else []
        return _("(%(text)s)") % {"text": listed(cases)}

    def _sql(self, node: a.Sql, is_test: bool) -> str:
        if lifted := lift_fragment(node, self.context, is_test):
            return self.test(lifted) if is_test else self.value(lifted)
        given = (
            item.name for item in (*self.plan.by, *self.plan.show) if isinstance(item, a.Named) and item.of == node
        )
        if (name := next(given, "")).isidentifier():  # Its author's own word for it.
            return name.replace("_", " ")
        columns = listed(self.labels.column(column) for column in columns_named(node, self.context))
        text = _("a condition on %(columns)s holds") if is_test else _("a calculation from %(columns)s")
        return text % {"columns": columns or self.labels.rows(node.table)}

    # Measures

    def _measure(self, node: a.Expr) -> str:
        match node:
            case a.Aggregate():
                return self._narrowed(self._aggregate(node), node.where, self)
            case a.Metric():
                return self._narrowed(self.labels.rule(node.name), node.where, self)
            case a.Overall():
                return self._within(_("the overall %(measure)s") % {"measure": self._operand(node.of)}, node.within)
            case a.Shifted():
                text = _("%(measure)s %(span)s earlier") if node.count > 0 else _("%(measure)s %(span)s later")
                return text % {"measure": self._operand(node.of), "span": span(abs(node.count), node.unit)}
        assert isinstance(node, a.Window)
        return self._within(self._window(node), node.within)

    @staticmethod
    def _narrowed(text: str, where: tuple[a.Filter, ...], wording: "Wording") -> str:
        return (
            _("%(measure)s (where %(conditions)s)") % {"measure": text, "conditions": wording.tests(where)}
            if where
            else text
        )

    def _counted(self, node: a.Aggregate) -> str | None:
        """The things, if it counts rows or keys."""
        if node.of is None:
            table = node.table or (self.plan.source.name if isinstance(self.plan.source, a.Table) else None)
            inner = self.plan.source if isinstance(self.plan.source, a.Plan) else None
            if inner and len(groups := self.inside(inner).groups()) == 1:
                return plural_name(self.inside(inner).item(groups[0][0]))
            return self.labels.rows(table) if table else pgettext("reading", "rows")
        is_key = isinstance(node.of, a.Column) and self.labels.thing_keyed_by(node.of)
        return plural_name(self.value(node.of)) if is_key and node.function == "distinct" else None

    def _aggregate(self, node: a.Aggregate) -> str:
        if (things := self._counted(node)) or node.of is None:
            return _("number of %(things)s") % {"things": things}
        value = self._operand(node.of)
        if node.function == "distinct":
            return _("number of different %(things)s") % {"things": plural_name(value)}
        if node.function == "percentile":
            return _("percentile %(percent)s of %(value)s") % {
                "percent": f"{(node.fraction or 0) * 100:g}",
                "value": value,
            }
        if self.is_time(node):
            return (_("earliest %(time)s") if node.function == "min" else _("latest %(time)s")) % {"time": value}
        is_said = node.function == "sum" and language() == "en" and _TOTAL.search(value)
        return value if is_said else _function(node.function) % {"value": value}

    def _window(self, node: a.Window) -> str:
        order = listed(map(self.sort, node.order))
        if node.of is None and node.function != "count":
            return _("rank (%(order)s)") % {"order": order}
        value = self._operand(node.of) if node.of else pgettext("reading", "rows")
        if node.function in ("previous", "next"):
            return (_("previous %(value)s") if node.function == "previous" else _("next %(value)s")) % {"value": value}
        if not node.order:
            return _function(node.function) % {"value": value}
        is_total = node.function == "sum" and isinstance(node.of, a.Aggregate | a.Metric)
        text = value if is_total else _function(node.function) % {"value": value}
        if not node.last:
            return _("running %(measure)s") % {"measure": text}
        first = node.order[0].by
        length = (
            span(node.last, first.grain) if isinstance(first, a.Bucket) else _("%(count)s rows") % {"count": node.last}
        )
        return _("%(measure)s over the last %(span)s") % {"measure": text, "span": length}

    # Conditions

    def tests(self, tests: Iterable[a.Filter]) -> str:
        tests = list(tests)
        return both(
            _("(%(text)s)") % {"text": self.test(t)} if isinstance(t, a.Or) and tests[1:] else self.test(t)
            for t in tests
        )

    def test(self, node: a.Filter, denied: bool = False) -> str:
        match node:
            case a.Not():
                return self.test(node.of, not denied)
            case a.Among() if self._is_segment(node.of) and not denied:
                return self._options(node)
            case a.Among():
                text = _("%(value)s is not %(options)s") if denied else _("%(value)s is %(options)s")
                return text % {"value": self.value(node.of), "options": self._options(node)}
            case a.Blank():
                return (_("%(value)s is given") if denied else _("%(value)s is empty")) % {"value": self.value(node.of)}
            case a.Exists():
                return self._exists(node, denied)
            case a.In(source=a.Plan() as inner) if not denied and (run := self.inside(inner)._run()):
                return _("the %(keys)s has %(things)s") % {"keys": listed(map(self.value, node.keys)), "things": run}
            case a.In():
                text = _("%(keys)s is not in %(source)s") if denied else _("%(keys)s is in %(source)s")
                return text % {"keys": listed(map(self.value, node.keys)), "source": self._answer(node.source)}
        return _("not (%(test)s)") % {"test": self._affirmed(node)} if denied else self._affirmed(node)

    def _affirmed(self, node: a.Filter) -> str:
        match node:
            case a.Compare():
                return f"{self.value(node.left)} {_SIGNS.get(node.operator, node.operator)} {self.value(node.right)}"
            case a.Between():
                words = {"value": self.value(node.of), "low": self.value(node.low), "high": self.value(node.high)}
                return _("%(value)s is from %(low)s to %(high)s") % words
            case a.Contains():
                text = {
                    "start": _("%(value)s starts with “%(text)s”"),
                    "end": _("%(value)s ends with “%(text)s”"),
                    "anywhere": _("%(value)s contains “%(text)s”"),
                }[node.place]
                return text % {"value": self.value(node.of), "text": node.text}
            case a.During():
                periods = either(map(self.period, node.periods))
                return _("%(periods)s (by %(time)s)") % {"periods": periods, "time": self.value(node.of)}
            case a.Meets():
                return _("the rule “%(rule)s” applies") % {"rule": self.labels.rule(node.rule)}
            case a.And():
                return self.tests(node.of)
            case a.Or():
                return either(
                    _("(%(text)s)") % {"text": self.test(t)} if isinstance(t, a.And) else self.test(t) for t in node.of
                )
        assert isinstance(node, a.Sql)
        return self._sql(node, is_test=True)

    def _run(self) -> str | None:
        """For a plan that keeps the rows which end so many in succession that all pass a test."""
        match self.plan.having:
            case (a.Compare(a.Window("count", a.Case((case,), None), last=last), "=", a.Value(count)),) if (
                last == count
            ):
                text = _("%(count)s in a row where %(conditions)s") % {
                    "count": count,
                    "conditions": self.test(case.test),
                }
                return self._narrowed(text, self.plan.where, self)
        return None

    def _options(self, node: a.Among) -> str:
        options = either(self.labels.value(value, node.of) for value in node.values[:MOST_VALUES_LISTED])
        more = len(node.values) - MOST_VALUES_LISTED
        return _("%(options)s or %(count)s more") % {"options": options, "count": more} if more > 0 else options

    def _exists(self, node: a.Exists, denied: bool) -> str:
        things = self._narrowed(self.labels.rows(node.table), node.where, self)
        if node.same:
            text = _("the %(keys)s has no %(things)s") if denied else _("the %(keys)s has %(things)s")
        else:
            text = _("there are no %(things)s") if denied else _("there are %(things)s")
        return text % {"keys": listed(map(self.value, node.same)), "things": things}

    def period(self, period: Period) -> str:
        start, end = period.bounds(self.context.now, self.context.dictionary.calendar)
        # People name the last day that is included.
        words = {"start": start and _when(start), "end": end and _when(end - timedelta(days=end.time() == time()))}
        if start and end:
            return (_("on %(start)s") if words["start"] == words["end"] else _("from %(start)s to %(end)s")) % words
        return (_("from %(start)s") if start else _("up to %(end)s")) % words


def _when(moment: datetime) -> str:
    return moment.date().isoformat() if moment.time() == time() else moment.isoformat(" ", "minutes")


def _is_change(node: a.Arithmetic) -> bool:
    earlier = isinstance(node.right, a.Shifted) and node.right.count > 0
    steps_back = earlier or (isinstance(node.right, a.Window) and node.right.function == "previous")
    return node.operator == "-" and steps_back and getattr(node.right, "of", None) == node.left


def _function(name: str) -> str:
    return {
        "count": _("count of %(value)s"),
        "sum": _("total %(value)s"),
        "avg": _("average %(value)s"),
        "median": _("median %(value)s"),
        "min": _("lowest %(value)s"),
        "max": _("highest %(value)s"),
        "stddev": _("standard deviation of %(value)s"),
        "variance": _("variance of %(value)s"),
    }[name]
