"""Plans that were stored in format 1, which had a field for each kind of question, as plans of the algebra.

It reads the stored JSON and gives the same rows, so it spells out what that format left unsaid: groups had no
blank, a summary came largest first, and "the fewest" included those with none.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from analytics.plan import algebra as a
from analytics.plan.context import PlanContext
from analytics.plan.joins import Place, joins_of, link_name
from analytics.plan.lifting import lift_fragment
from analytics.plan.reading.labels import Labels
from knowledge.dictionary import Role, UnitKind
from knowledge.language.periods import SECONDS_IN, Period
from knowledge.language.tokens import name_words
from portal.documents import from_plain

Json = dict[str, Any]

_CODE = re.compile(r"(\b(id|code|key|no|number|uid|uuid|zip|sku)|号|码)$")
_YEAR = re.compile(r"\byear\b|年份|年度")
_STORED_IN = {"second": r"\bsec(ond)?\b|秒", "minute": r"\bmin(ute)?\b|分钟", "hour": r"\b(hour|hr)\b|小时"}
_STORED_IN |= {"day": r"\bday\b|天", "week": r"\bweek\b"}
_SHIFTS = [(count, unit) for unit in ("year", "quarter", "month", "week", "day", "hour") for count in range(1, 32)]


def upgrade(document: Json, context: PlanContext) -> a.Plan:
    return Upgrade(context).plan(document["plan"], document.get("keys", ()))


class Upgrade:
    def __init__(self, context: PlanContext) -> None:
        self.context = context
        self.labels = Labels(context)
        self.joins = joins_of(context.dictionary)

    # Columns

    def place(self, table: str) -> tuple[str, tuple[str, ...]]:
        """A table that two links led to had a name for each: the link's column, and then its own."""
        links = () if self.context.dictionary.table(table) else self.context.dictionary.relationships
        link = next((link for link in links if f"{link.column}_{link.parent_table}" == table), None)
        return (link.parent_table, (link_name(link),)) if link else (table, ())

    def column(self, field: Json) -> a.Column:
        table, via = self.place(field["table"])
        return a.Column(table, field.get("column", ""), via)

    def field(self, field: Json) -> a.Expr:
        return a.Bucket(self.column(field), field["grain"]) if field.get("grain") else self.column(field)

    def _start(self, field: Json) -> str:
        table, via = self.place(field["table"])
        return via[0].rpartition(".")[0] if via else table

    def _reaches(self, table: str, test: Json) -> bool:
        return self._start(test["field"]) in self.joins.above(table)

    def _root(self, fields: Iterable[Json]) -> str:
        return self.joins.root(Place(self._start(field)) for field in fields)

    def _is_key(self, field: Json) -> bool:
        return not field.get("grain") and bool(
            (thing := self.labels.thing_keyed_by(self.column(field))) and thing.is_row
        )

    def _is_amount(self, field: Json) -> bool:
        column = self.column(field)
        card, words = self.labels.card(column), " ".join(name_words(column.name))
        is_link = any(link.column == column.name for link in self.context.dictionary.links_from(column.table))
        is_code = is_link or self._is_key(field) or card.role == Role.IDENTIFIER or _CODE.search(words)
        return card.is_number and not (field.get("grain") or is_code)

    def _given(self, fields: Iterable[Json], tables: Iterable[str]) -> list[a.Filter]:
        """Tests that leave out blanks, for the columns that can have any."""
        tests: list[a.Filter] = []
        for field in fields:
            column = self.column(field)
            paths = (path for table in tables for path in self.joins.above(table).get(self._start(field), ()))
            keys = [a.Column(link.table, link.column) for path in paths for link in path]
            keys += [a.Column(*name.rpartition(".")[::2]) for name in column.via]
            if any(self.labels.card(each).null_share != 0 for each in (column, *keys)):
                tests.append(a.Not(a.Blank(column)))
        return tests

    # Conditions

    def tests(self, tests: Sequence[Json], read: Sequence[str] = ()) -> tuple[a.Filter, ...]:
        """`read` has the tables whose rows are there in any case."""
        bare = [test for test in tests if test["kind"] == "present" and not test["field"].get("column")]
        read = [*read, *(self._start(test["field"]) for test in tests if test not in bare and test["kind"] != "either")]
        needless = [test for test in bare if any(self._reaches(table, test) for table in read)]
        return tuple(self.test(test, tests) for test in tests if test not in needless)

    def test(self, test: Json, others: Sequence[Json] = ()) -> a.Filter:
        affirmed = self._affirmed(test, others)
        if not test.get("negated"):
            return affirmed
        return affirmed.of if isinstance(affirmed, a.Not) else a.Not(affirmed)

    def _affirmed(self, test: Json, others: Sequence[Json]) -> a.Filter:
        value, column = self.field(test["field"]), self.column(test["field"])
        match test["kind"]:
            case "among":
                return a.Among(value, tuple(test["values"]))
            case "compare":
                return self.bounded(value, test["bound"], self._compared_with(test, others))
            case "present":
                return a.Not(a.Blank(value)) if column.name else a.Exists(column.table)
            case "contains":
                return a.Contains(value, test["text"], test["place"])
            case "during":
                return a.During(value, tuple(from_plain(Period, period) for period in test["periods"]))
            case "written" if self._is_rule(test):
                return a.Meets(test["rule"], column.via)
            case "written":
                return a.Sql(column.table, test["sql"])
            case "either":
                return a.Or(tuple(map(self.test, test["options"])))
            case "in_plan":
                return a.In((value,), self._keys_only(test["plan"]))
        result, key = a.Result(test["result"]), a.Output(test["column"])
        if not (pick := test.get("pick")):
            return a.In((value,), result, (key.name,))
        order = (a.Sort(a.Output(pick["column"]), pick.get("descending", False)),)
        return a.In((value,), a.Plan(result, show=(key,), order=order, limit=a.Limit(1, skip=pick["place"] - 1)))

    def _is_rule(self, part: Json) -> bool:
        rule = self.context.rule(part.get("rule", ""))
        return rule is not None and rule.sql == part["sql"]

    def _compared_with(self, test: Json, others: Sequence[Json]) -> a.Expr | None:
        if not (against := test.get("against")):
            return None
        if against["function"] == "value":
            return self.field(against["field"])
        peers = [other for other in others if other != test and self._reaches(self._start(against["field"]), other)]
        if len(peers) == len(others) - 1 and not any(peer.get("against") for peer in peers):
            return a.Overall(self.measure(against))
        return a.Lookup(a.Plan(where=self.tests(peers), show=(self.measure(against),)))

    @staticmethod
    def bounded(value: a.Expr, bound: Json, against: a.Expr | None) -> a.Filter:
        limit: a.Expr = a.Value(bound["number"])
        if bound.get("upper") is not None:
            return a.Between(value, limit, a.Value(bound["upper"]))
        if against:
            limit = against if bound["number"] == 1 else a.Arithmetic(limit, "*", against)
        return a.Compare(value, bound["operator"], limit)

    # Measures

    def measure(self, measure: Json) -> a.Expr:
        value, part = self._aggregate(measure), self.tests(measure.get("part", ()))
        if per := measure.get("per"):
            table = self._root([measure["field"], per])
            is_amount = self._is_amount(per) and not _YEAR.search(" ".join(name_words(per["column"])))
            count = a.Aggregate("distinct", self.field(per), table=None if table == per["table"] else table)
            value = a.Arithmetic(value, "/", a.Aggregate("sum", self.field(per)) if is_amount else count)
        if measure.get("share"):
            return a.Percent(a.only(value, *part), value) if part else a.share(value)
        return a.only(value, *part)

    def _aggregate(self, measure: Json) -> a.Expr:
        function, column, value = measure["function"], self.column(measure["field"]), self.field(measure["field"])
        if function == "rule":
            written = a.Sql(column.table, measure["sql"])
            return (
                a.Metric(measure["rule"])
                if self._is_rule(measure)
                else lift_fragment(written, self.context, False) or written
            )
        if function == "value":
            return value
        if function == "count" or not column.name:
            return a.count_rows(column.table)
        unit = measure.get("unit")
        if minus := measure.get("minus"):
            other = self.field(minus)
            return a.Aggregate(function, a.Elapsed(other, value, unit) if unit else a.Arithmetic(value, "-", other))
        return self._converted(a.Aggregate(function, value), column, unit) if unit else a.Aggregate(function, value)

    def _converted(self, measure: a.Expr, column: a.Column, unit: str) -> a.Expr:
        card = self.labels.card(column)
        texts = (" ".join(name_words(card.name)), " ".join(name_words(card.description)[-1:]))
        stated = card.unit.symbol if card.unit and card.unit.kind == UnitKind.DURATION else unit
        stored = next((name for text in texts for name, said in _STORED_IN.items() if re.search(said, text)), stated)
        have, want = SECONDS_IN[stored], SECONDS_IN[unit]
        if have == want:
            return measure
        return a.Arithmetic(measure, "*" if have > want else "/", a.Value(max(have, want) // min(have, want)))

    # Plans

    def plan(self, plan: Json, keys: Sequence[Json]) -> a.Plan:
        if plan.get("outer"):
            return self._over_chosen(plan)
        filters = [*plan.get("filters", ()), *filter(None, [plan.get("window")])]
        absent: tuple[a.Filter, ...] = ()
        if plan.get("lacks") is not None:
            filters, absent = self._lacking(plan)
        if plan.get("columns"):
            lowered = self._listing(plan, filters)
        else:
            lowered = self._runs(plan, keys, filters) if plan.get("run") else self._summary(plan, keys, filters)
        return replace(lowered, where=(*lowered.where, *absent))

    def _keys_only(self, plan: Json) -> a.Plan:
        inner = self.plan(plan, plan["groups"])
        return inner if inner.limit else replace(inner, order=())

    def _subject(self, plan: Json) -> Json:
        """The key of what the plan lists or counts."""
        [first, *_others] = plan.get("measures") or [None]
        if first is None and not plan.get("columns"):
            return plan["groups"][0]
        if first and first["function"] == "distinct":
            field = first["field"]
            links = (k for k in self.context.dictionary.links_from(field["table"]) if k.column == field["column"])
            return next(({"table": link.parent_table, "column": link.parent_column} for link in links), field)
        card = self.labels.table(first["field"]["table"] if first else plan["table"])
        keys = ({"table": card.name, "column": column.name} for column in card.columns)
        return next(filter(self._is_key, keys), {"table": card.name})

    def _lacking(self, plan: Json) -> tuple[list[Json], tuple[a.Filter, ...]]:
        """The conditions on the things themselves, and one that they have no row that passes the others."""
        entity, window = self._subject(plan), [*filter(None, [plan.get("window")])]
        filters, is_key = plan.get("filters", []), self._is_key(entity)

        def is_own(test: Json) -> bool:
            return self._reaches(entity["table"], test) if is_key else self.field(test["field"]) == self.field(entity)

        events = [*(test for test in (*filters, *window) if not is_own(test)), *plan["lacks"]]
        table = self._root([entity, *(test["field"] for test in events)])
        absent = a.Not(a.Exists(table, self.tests(events, [table]), (self.field(entity),)))
        # A column's values are known only from its rows, so they are looked for in the same scope.
        kept = [*filter(is_own, (*filters, *window))] if is_key else [*filters, *(window if plan["lacks"] else ())]
        return kept, (absent,)

    def _over_chosen(self, plan: Json) -> a.Plan:
        [entity], outer = plan["groups"], plan["outer"]
        chosen = a.In((self.field(entity),), self._keys_only(plan | {"outer": [], "order": None}))
        counts_them = len(outer) == 1 and self._counts(outer[0]) and not outer[0].get("part")
        is_whole = counts_them and self.field(self._subject({"measures": outer})) == self.field(entity)
        scope = [] if is_whole else [*plan.get("filters", ()), *filter(None, [plan.get("window")])]
        return a.Plan(where=(*self.tests(scope), chosen), show=tuple(map(self.measure, outer)))

    def _listing(self, plan: Json, filters: list[Json]) -> a.Plan:
        table, order = self.place(plan["table"])[0], plan.get("order") or {}
        columns, where = tuple(map(self.field, plan["columns"])), self.tests(filters, [table])
        if not order.get("measure"):
            limit = a.Limit(order["limit"]) if order.get("limit") else None
            return a.Plan(a.Table(table), where, show=columns, order=(a.Sort(columns[0]),) * bool(order), limit=limit)
        key = order["measure"]["field"]
        where += tuple(self._given([key] if order.get("limit") else [], [table]))
        limit = self._limit(order, keeps_first_ties=not self.labels.table(table).time_column)
        sort = a.Sort(self.field(key), order.get("descending", False))
        return a.Plan(a.Table(table), where, show=columns, order=(sort,), limit=limit)

    def _limit(self, order: Json, keeps_first_ties: bool = True) -> a.Limit | None:
        count, within = order.get("limit"), tuple(map(self.field, order.get("within", ())))
        if order.get("last_only") and count:
            return a.Limit(1, within, ties=True, skip=count - 1)
        return a.Limit(count, within, ties=bool(within) or (count == 1 and keeps_first_ties)) if count else None

    def _runs(self, plan: Json, keys: Sequence[Json], filters: list[Json]) -> a.Plan:
        run, groups = plan["run"], tuple(map(self.field, plan["groups"]))
        table = self._root([run["time"], *keys, *(test["field"] for test in run["filters"])])
        passing = a.Case((a.When(a.And(self.tests(run["filters"])), a.Value(1)),))
        streak = a.Window("count", passing, (a.Sort(self.field(run["time"])),), groups, run["length"])
        is_run = a.Compare(streak, "=", a.Value(run["length"]))
        ends = a.Plan(a.Table(table), self.tests(filters, [table]), show=groups, having=(is_run,))
        return a.Plan(where=(a.In(groups, ends),), by=tuple(map(self.field, keys)))

    def _summary(self, plan: Json, keys: Sequence[Json], filters: list[Json]) -> a.Plan:
        groups, measures = plan.get("groups", []), plan.get("measures", [])
        tables = [self._root([measure["field"], *keys]) for measure in measures] or [self._root(groups)]
        source, counted = None, []
        if self._wants_zeros(plan) and self._is_key(groups[0]):
            source = a.Table(self._start(groups[0]))
        elif self._wants_zeros(plan):  # The conditions go inside the measures, so that a group keeps its zero.
            inside = (test for test in plan.get("filters", ()) if test["kind"] not in ("among", "in_result"))
            counted = [test for test in inside if test["field"].get("column")]
        where = self.tests([test for test in filters if test not in counted], tables)
        summary = Summary(self, plan, (*where, *self._given(groups, tables)), self.tests(counted))
        shown = tuple(value for measure in measures for value in summary.shown(measure))
        having = tuple(map(summary.threshold, plan.get("thresholds", ())))
        lowered = a.Plan(source, summary.where, tuple(map(self.field, keys)), shown, having)
        return self._ordered(lowered, plan, summary) if groups else lowered

    def _ordered(self, lowered: a.Plan, plan: Json, summary: "Summary") -> a.Plan:
        order, [first, *others] = plan.get("order"), plan["groups"]
        if order is None:
            is_time = first.get("grain") or self.labels.card(self.column(first)).is_moment
            has_own_order = others or is_time or self._is_amount(first) or not lowered.show
            return lowered if has_own_order else replace(lowered, order=(a.Sort(a.bare(lowered.show[0]), True),))
        descending = order.get("descending", False)
        if measure := order.get("measure"):
            key = summary.compared(measure, order.get("percent_change", False))
            return replace(lowered, order=(a.Sort(key, descending),), limit=self._limit(order))
        sorts = tuple(a.Sort(self.field(group), descending) for group in plan["groups"])
        return replace(lowered, order=sorts, limit=a.Limit(order["limit"]) if order.get("limit") else None)

    def _wants_zeros(self, plan: Json) -> bool:
        bounds = [
            (each["measure"], each["bound"]["operator"], each["bound"]["number"]) for each in plan.get("thresholds", ())
        ]
        low = [measure for measure, sign, number in bounds if sign[0] == "<" or (number == 0 and sign != ">")]
        order = plan.get("order") or {}
        if (
            order.get("measure")
            and order.get("limit")
            and not order.get("descending")
            and self._counts(order["measure"])
        ):
            low.append(order["measure"])
        return len(plan.get("groups", ())) == 1 and not plan.get("baseline") and any(map(self._adds_up, low))

    def _counts(self, measure: Json) -> bool:
        return measure["function"] in ("count", "distinct") or "COUNT" in measure.get("sql", "").upper()

    def _adds_up(self, measure: Json) -> bool:
        value = self.measure(measure)
        if measure["function"] == "rule" and not (measure.get("share") or measure.get("per")):
            value = lift_fragment(a.Sql(self.column(measure["field"]).table, measure["sql"]), self.context, False)
            value = value.left if isinstance(value, a.Arithmetic) and isinstance(value.right, a.Value) else value
        return isinstance(value, a.Aggregate) and value.function in ("count", "distinct", "sum")


class Summary:
    """The columns and thresholds of one summary, which depend on whether it compares two periods."""

    def __init__(
        self, upgrade: Upgrade, plan: Json, where: tuple[a.Filter, ...], counted: tuple[a.Filter, ...]
    ) -> None:
        self.upgrade, self.plan, self.where, self.counted = upgrade, plan, where, counted
        self.groups = [upgrade.field(group) for group in plan.get("groups", ())]
        self.window: Any = None  # The plan's period, if it is compared with a baseline.
        if plan.get("baseline"):
            self._compare(upgrade.test(plan["window"]), from_plain(Period, plan["baseline"]))

    def _compare(self, window: Any, baseline: Period) -> None:
        self.window, self.baseline = window, baseline
        self.shift = self._shift()
        if not self.shift:
            either = a.During(self.window.of, (*self.window.periods, self.baseline))
            self.where = tuple(either if test == self.window else test for test in self.where)

    def _shift(self) -> Any:
        """How far back the baseline lies, if it is the plan's own period moved."""
        if len(self.window.periods) > 1 or any(self.window.of in a.walk(group) for group in self.groups):
            return None
        [period] = self.window.periods
        shifts = sorted(_SHIFTS, key=lambda shift: shift[1] != period.unit)
        return next((shift for shift in shifts if period.earlier(*shift) == self.baseline), None)

    def now(self, measure: Json) -> a.Expr:
        return a.only(
            self.upgrade.measure(measure), *([self.window] if self.window and not self.shift else self.counted)
        )

    def before(self, measure: Json) -> a.Expr:
        if self.shift:
            return a.Shifted(self.now(measure), self.window.of, self.shift[1], self.shift[0])
        return a.only(self.upgrade.measure(measure), replace(self.window, periods=(self.baseline,)))

    def compared(self, measure: Json, percent: bool) -> a.Expr:
        """What thresholds and rankings go by: the measure, or its change from the baseline."""
        if not self.window:
            return self.now(measure)
        return (a.percent_change if percent else a.change)(self.now(measure), self.before(measure))

    def shown(self, measure: Json) -> list[a.Expr]:
        value = self.now(measure)
        if self.window:
            return [value, self.before(measure), self.compared(measure, False), self.compared(measure, True)]
        shown = [value]
        if self.plan.get("cumulative"):
            [time, *others] = sorted(self.groups, key=lambda group: not isinstance(group, a.Bucket))
            shown.append(a.Window("sum", value, (a.Sort(time),), tuple(others)))
        if self.plan.get("stepwise"):
            bucket: Any = next(
                g for g in self.groups if isinstance(g, a.Bucket) and g.grain not in ("weekday", "hour_of_day")
            )
            before = a.Shifted(value, bucket.of, bucket.grain)
            shown += [a.change(value, before), a.percent_change(value, before)]
        return shown

    def threshold(self, threshold: Json) -> a.Filter:
        against = None
        if measure := threshold.get("against"):
            against = (
                self._overall(measure, threshold.get("beyond_list")) if threshold.get("overall") else self.now(measure)
            )
        value = self.compared(threshold["measure"], threshold.get("percent_change", False))
        return self.upgrade.bounded(value, threshold["bound"], against)

    def _overall(self, measure: Json, beyond_list: bool | None) -> a.Expr:
        """Beyond the list, it takes in the groups that a condition on them leaves out."""
        value = self.upgrade.measure(measure)
        wider = tuple(test for test in self.where if not (beyond_list and self._picks_groups(test)))
        if wider == self.where:
            return a.Overall(a.only(value, *self.counted))
        return a.Lookup(a.Plan(where=(*wider, *self.counted), show=(value,)))

    def _picks_groups(self, test: a.Filter) -> bool:
        test = test.of if isinstance(test, a.Not) else test
        [group, *_others] = self.groups
        names = {group, *self._same_thing(group)}
        return isinstance(test, a.Among | a.In | a.Compare) and a.children(test)[0] in names

    def _same_thing(self, key: a.Expr) -> list[a.Column]:
        """Its name, and the columns that refer to it."""
        if not isinstance(key, a.Column) or not (thing := self.upgrade.labels.thing_keyed_by(key)):
            return []
        links = self.upgrade.context.dictionary.links_to(key.table)
        return [replace(key, name=thing.name_column or ""), *(a.Column(link.table, link.column) for link in links)]
