"""A plan in plain words, so that the asker can see how the question was read."""

from datetime import datetime, time, timedelta

from analytics.planners.builtin import plans
from analytics.planners.builtin.periods import Period
from analytics.planners.builtin.plans import Bound, Field, Filter, Measure, Order, Plan, Threshold
from analytics.planners.builtin.situation import Situation
from knowledge.language.tokens import language_of, plural_name, singular_name

_DATES = {"min": "earliest", "max": "latest"}
_SIGNS = {">=": "≥", "<=": "≤", "<>": "≠"}


class Reader:
    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self.schema = situation.schema
        self.say = situation.language.say
        self.join = situation.language.join

    def sentence(self, text: str) -> str:
        return self.say("sentence", text=text[:1].upper() + text[1:])

    def plan(self, plan: Plan) -> str:
        clauses = [self._shape(plan)]
        if plan.run:
            clauses.append(self.say("run", length=plan.run.length, filters=self.filters(plan.run.filters)))
        if plan.filters:
            clauses.append(self.say("where", filters=self.filters(plan.filters)))
        if plan.lacks is not None:
            clauses.append(self.say("lacks", filters=self.filters(plan.lacks)) if plan.lacks else self.say("idle"))
        if plan.window:
            clauses.append(self._filter(plan.window))
        if plan.baseline:
            clauses.append(self.say("baseline", period=self._period(plan.baseline)))
        if plan.thresholds:
            tests = (self._threshold(threshold, plan) for threshold in plan.thresholds)
            clauses.append(
                self.say(
                    "having_outer" if plan.outer else "having",
                    groups=self.join(map(self.field, plan.groups)),
                    thresholds=self.join(tests, "and"),
                )
            )
        if plan.order and (plan.order.measure or plan.limit):
            clauses.append(self._order(plan.order, plan))
        clauses += [self.say(extra) for extra in ("cumulative", "stepwise") if getattr(plan, extra)]
        return self.join(clauses, "clause")

    def filters(self, filters: tuple[Filter, ...]) -> str:
        return self.join(map(self._filter, filters), "and")

    def table(self, name: str) -> str:
        """What one of its rows is called."""
        synonyms = self.schema.tables[name].synonyms
        is_technical = "_" in name and synonyms and language_of(synonyms[0]) == self.situation.language.code
        return singular_name(self._in_own_language(synonyms[0] if is_technical else name, synonyms))

    def field(self, field: Field) -> str:
        if field.grain:
            return self.say(field.grain)
        if not field.column or self.schema.is_key(field):
            return self.table(field.table)
        name = self._in_own_language(field.column, self.schema.card(field).synonyms).removesuffix(" id")
        return (
            self.say("columns", columns=name, table=self.table(field.table))
            if field.table in self.schema.roles
            else name
        )

    def things(self, field: Field) -> str:
        return plural_name(self.field(field))

    def rule(self, name: str) -> str:
        rule = self.schema.rules.get(name)
        return self._in_own_language(name, rule.synonyms if rule else ())

    def adjective(self, rule: str, table: str) -> str:
        """“Late” for the rule “late order”."""
        name, noun = self.rule(rule), self.table(table)
        return (name.removesuffix(noun) if noun in name else name.removesuffix(noun.split()[-1])).strip() or name

    def measure(self, measure: Measure) -> str:
        counts = measure.function in ("count", "distinct")
        subject = self.rule(measure.rule) if measure.rule else (self.things if counts else self.field)(measure.field)
        if measure.minus:
            unit = measure.unit and self.say(measure.unit)
            subject = self.say(
                "elapsed" if unit else "minus", unit=unit, field=subject, other=self.field(measure.minus)
            )
        is_date = self.schema.is_time(measure.field) and measure.function in _DATES and not measure.minus
        text = self.say(_DATES[measure.function] if is_date else measure.function, field=subject)
        if measure.unit and not measure.minus:
            text = self.say("in_unit", measure=text, unit=self.say(measure.unit))
        if measure.per:
            text = self.say(
                "ratio" if self.schema.is_amount(measure.per) else "per", measure=text, field=self.field(measure.per)
            )
        if measure.part and measure.share:
            return self.say("share_of_rows", measure=subject if counts else text, part=self.filters(measure.part))
        if measure.part:
            return self.say("part", measure=text, part=self.filters(measure.part))
        return self.say("share_of_total", measure=text) if measure.share else text

    def _in_own_language(self, name: str, synonyms: tuple[str, ...]) -> str:
        code = self.situation.language.code
        return next((text for text in (name, *synonyms) if language_of(text) == code), name).replace("_", " ")

    def _shape(self, plan: Plan) -> str:
        if plan.columns:
            if len(plan.columns) >= len(self.schema.tables[plan.table].columns):
                return self.say("rows", table=plural_name(self.table(plan.table)))
            shown = [field for field in plan.columns if not self.schema.is_key(field)] or plan.columns
            return self.say(
                "columns", columns=self.join(map(self.field, shown)), table=plural_name(self.table(plan.table))
            )
        if plan.outer:
            return self.join(map(self.measure, plan.outer))
        groups, measures = self.join(map(self.field, plan.groups)), self.join(map(self.measure, plan.measures))
        if groups and measures:
            return self.say("grouped", measures=measures, groups=groups)
        return measures or self.say("distinct_values", groups=self.join(map(self.things, plan.groups)))

    def _filter(self, found: Filter) -> str:
        field = self.field(found.field)
        match found:
            case plans.Among():
                return self.say(
                    "not_among" if found.negated else "among", field=field, values=self.join(found.values, "or")
                )
            case plans.Present() if found.field.column:
                return self.say("not_present" if found.negated else "present", field=field)
            case plans.Present():
                text = self.say("exists", table=self.things(found.field))
            case plans.Compare():
                text = self._comparison(field, found.bound, self.measure(found.against) if found.against else None)
            case plans.Contains():
                text = self.say(found.place, field=field, text=self.say("quoted", text=found.text))
            case plans.During():
                text = self.say("during", field=field, periods=self.join(map(self._period, found.periods), "or"))
            case plans.Written():
                text = self._rule_applies(found) if found.rule else found.sql
            case plans.InResult(pick=pick) if pick:
                text = self.say("picked", field=field, result=found.result, place=pick.place, column=pick.column)
            case plans.InResult():
                text = self.say("in_result", field=field, result=found.result)
            case plans.InPlan():
                text = self.say("in_plan", field=field, plan=self.plan(found.plan))
            case plans.Either():
                text = self.join(map(self._filter, found.options), "or")
        return self.say("not", filter=text) if found.negated else text

    def _rule_applies(self, found: plans.Written) -> str:
        adjective = self.adjective(found.rule, found.field.table)
        phrase = "rule_applies" if adjective == self.rule(found.rule) else "row_is"
        return self.say(phrase, table=self.table(found.field.table), rule=adjective)

    def _comparison(self, left: str, bound: Bound, against: str | None) -> str:
        if bound.upper is not None:
            return self.say("between", left=left, low=f"{bound.number:.12g}", high=f"{bound.upper:.12g}")
        right = f"{bound.number:.12g}"
        if against:
            right = against if bound.number == 1 else self.say("times", factor=right, measure=against)
        return self.say("compare", left=left, operator=_SIGNS.get(bound.operator, bound.operator), right=right)

    def _compared(self, measure: Measure, percent: bool, plan: Plan) -> str:
        text = self.measure(measure)
        return self.say("percent_change" if percent else "change", measure=text) if plan.baseline else text

    def _threshold(self, threshold: Threshold, plan: Plan) -> str:
        against = self.measure(threshold.against) if threshold.against else None
        against = self.say("overall", measure=against) if threshold.overall else against
        return self._comparison(
            self._compared(threshold.measure, threshold.percent_change, plan), threshold.bound, against
        )

    def _order(self, order: Order, plan: Plan) -> str:
        if order.measure is None:
            return self.say("last" if order.descending else "first", limit=order.limit)
        measure = self._compared(order.measure, order.percent_change, plan)
        if not order.limit:
            return self.say("descending" if order.descending else "ascending", measure=measure)
        end = "top" if order.descending else "bottom"
        text = self.say(f"nth_{end}" if order.last_only else end, limit=order.limit, measure=measure)
        return self.say("within", order=text, groups=self.join(map(self.field, order.within))) if order.within else text

    def _period(self, period: Period) -> str:
        start, end = period.bounds(self.situation.now)
        # People name the last day that is included.
        first, last = start and _when(start), end and _when(end - timedelta(days=end.time() == time()))
        if first and last:
            return self.say("on_day" if first == last else "from_to", start=first, end=last)
        return self.say("from" if first else "until", start=first, end=last)


def _when(moment: datetime) -> str:
    return moment.date().isoformat() if moment.time() == time() else moment.isoformat(" ", "minutes")
