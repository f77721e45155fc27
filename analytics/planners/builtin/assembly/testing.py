"""Comparisons become filters on rows or thresholds on groups."""

from dataclasses import replace

from analytics.planners.builtin.assembly.roles import Question
from analytics.planners.builtin.assembly.shape import total
from analytics.planners.builtin.grammar.comparisons import Test
from analytics.planners.builtin.plans import Bound, Compare, Measure, Plan, Run, Threshold, bucket
from analytics.planners.builtin.schema import Schema
from analytics.planners.builtin.symbols import Symbol, Unclear, misplaced


def add_row_tests(plan: Plan, question: Question) -> Plan:
    inherited = plan
    for symbol, test in _tests(plan, question):
        if _tests_rows(test, inherited, question):
            plan = _with_filter(plan, inherited, test, question, symbol)
    return plan


def add_group_tests(plan: Plan, question: Question) -> Plan:
    if question.words.has("CHANGE"):
        return plan
    inherited = plan
    for symbol, test in _tests(plan, question):
        if not _tests_rows(test, inherited, question):
            plan = _with_threshold(plan, inherited, test, question, symbol)
    return _with_new_number(plan, question)


def row_filter(symbol: Symbol, schema: Schema) -> Compare:
    """A comparison that stands alone, in a scope or a definition, can only be of one row's columns."""
    test = symbol.value
    sides = [test.measure, *filter(None, [test.against])]
    if test.average or any(m is None or m.function != "value" or m.field.table != sides[0].field.table for m in sides):
        raise misplaced(symbol)
    return Compare(test.measure.field, _in_own_scale(test, schema, symbol), test.against)


def _tests(plan: Plan, question: Question) -> list[tuple[Symbol, Test]]:
    """Those of a change belong to the comparison of periods."""
    symbols = [] if question.words.has("CHANGE") else question.words.of("TEST")
    return [(s, replace(s.value, measure=s.value.measure or _tested(plan, question, s))) for s in symbols]


def add_run(plan: Plan, question: Question) -> Plan:
    """The conditions make the run; values such as a station only say where to look for it."""
    if not question.words.has("RUN"):
        return plan
    [symbol], schema = question.words.of("RUN")[:1], question.schema
    if question.edits and plan.run and not question.words.has("FILTER", "TEST"):
        return replace(plan, run=replace(plan.run, length=symbol.value))
    new = [found for found in plan.filters if found not in question.previous.filters] or list(plan.filters)
    new = [found for found in new if found.kind != "in_result" and found.field.column]
    tests = tuple([found for found in new if found.kind != "among"] or new)
    if not tests or len(plan.groups) != 1 or plan.measures or not isinstance(symbol.value, int) or symbol.value < 2:
        raise misplaced(symbol)
    if len(tests) > 1 and tests[0].kind == "among" or any(group.grain or schema.is_time(group) or group == schema.key(tests[0].field.table) for group in plan.groups):
        raise misplaced(symbol)
    filters = tuple(found for found in plan.filters if found not in tests)
    return replace(plan, filters=filters, run=Run(symbol.value, tests, bucket(None)))


def _tested(plan: Plan, question: Question, symbol: Symbol) -> Measure:
    """What "over 4%" is about when it does not say."""
    words, test = question.words, symbol.value
    compared = [Measure("value", f.field) for f in plan.filters if isinstance(f, Compare)]
    if shares := [measure for measure in plan.measures if measure.share and (test.percent or words.has("SHARE"))]:
        return shares[0]
    if (words.has("MEASURE", "SHARE") or test.unit == "times") and len(plan.measures) == 1:
        return plan.measures[0]
    if plan.columns:
        shown = [Measure("value", f) for f in plan.columns if question.schema.is_amount(f)]
        candidates = words.values("MEASURE") or compared or ([test.against] if test.average and test.against else shown)
    else:
        candidates = [t.measure for t in plan.thresholds] or list(plan.measures if plan.groups else ()) or compared
    candidates = candidates or ([test.against] if test.average and test.against else [])
    if len(set(candidates)) != 1:
        raise misplaced(symbol)
    return candidates[0]


def _tests_rows(test: Test, plan: Plan, question: Question) -> bool:
    measure, schema, words = test.measure, question.schema, question.words
    assert measure is not None
    if measure.function != "value":
        return False
    if plan.columns or words.has("RUN") or (test.bound.operator == "=" and test.bound.number != 0):
        return True
    counted = [m.field for m in plan.measures if m.function in ("count", "distinct") and not m.per]
    about = plan.groups or tuple(counted)
    if any(schema.is_key(f) and schema.joins.reaches(f.table, measure.field.table) for f in about):
        return True
    names_rows = any(field.table == measure.field.table for field in words.values("TABLE"))
    if names_rows or any(not f.column and schema.joins.reaches(f.table, measure.field.table) for f in counted):
        return True
    same = any(m.field == measure.field for m in plan.measures if m.function not in ("count", "distinct"))
    if plan.groups and same and not question.subject:
        return False
    picks_groups = question.subject or question.entity or (counted and not plan.groups) or question.nouns
    return not (picks_groups and schema.adds_up(measure))


def _with_filter(plan: Plan, inherited: Plan, test: Test, question: Question, symbol: Symbol) -> Plan:
    assert test.measure is not None
    against = test.against
    if test.average and (against is None or against.function == "value"):
        against = replace(against or test.measure, function="avg")
    new = Compare(test.measure.field, _in_own_scale(test, question.schema, symbol), against)
    rivals = [f for f in inherited.filters if isinstance(f, Compare) and f.field == new.field and _replaces(new.bound, f.bound, question)]
    shown = (new.field,) if plan.columns and new.field not in plan.columns else ()
    return replace(plan, filters=(*(f for f in plan.filters if f not in rivals), new), columns=plan.columns + shown)


def _with_threshold(plan: Plan, inherited: Plan, test: Test, question: Question, symbol: Symbol) -> Plan:
    assert test.measure is not None
    schema = question.schema
    shown = [m for m in plan.measures if m.field == test.measure.field and test.measure.function == "value"]
    measure = shown[0] if shown else total(test.measure, question, symbol.text)
    against, overall = test.against, test.average
    if against and against.field == measure.field and against.rule == measure.rule:
        against, overall = None, True
    if against is None and overall:
        averages = schema.adds_up(measure) and len(plan.groups) == 1
        if len(plan.groups) > 1:
            raise misplaced(symbol)
        against = replace(measure, per=plan.groups[0]) if averages else measure
    elif against and (overall or against.function == "value" and measure.function not in ("sum", "avg", "median")):
        raise misplaced(symbol)
    elif against and against.function == "value":
        against = replace(against, function=measure.function)
    new = Threshold(measure, _in_own_scale(replace(test, measure=measure), question.schema, symbol), against, overall)
    kept = [t for t in plan.thresholds if t not in inherited.thresholds or t.measure != measure or not _replaces(new.bound, t.bound, question)]
    measures = (*plan.measures, measure, *([against] if against and not overall else []))
    return replace(plan, thresholds=(*kept, new), measures=tuple(dict.fromkeys(measures)))


def _replaces(new: Bound, old: Bound, question: Question) -> bool:
    return new.operator[0] == old.operator[0] or question.words.has("INSTEAD") or not question.referents and not question.words.has("ONLY", "AND")


def _in_own_scale(test: Test, schema: Schema, symbol: Symbol) -> Bound:
    """5% is 5 for a percentage and 0.05 for a fraction."""
    measure, bound = test.measure, test.bound
    assert measure is not None
    if test.unit not in (None, "times") and not schema.has_trait(measure.field, "age"):
        raise misplaced(symbol)
    if not test.percent or measure.share:
        return bound
    card, rule = schema.card(measure.field), schema.rules.get(measure.rule)
    if measure.function == "rule":
        is_percentage = (rule and rule.unit == "%") or "100" in measure.sql
        is_fraction = not schema.adds_up(measure) and not (rule and rule.unit)
    else:
        is_fraction = card.maximum is not None and 0 < float(card.maximum) <= 1 and measure.function != "sum"
        is_percentage = not is_fraction and schema.has_trait(measure.field, "percent")
    if is_percentage:
        return bound
    if not is_fraction:
        raise misplaced(symbol)
    return Bound(bound.operator, round(bound.number / 100, 12), bound.upper and round(bound.upper / 100, 12))


def _with_new_number(plan: Plan, question: Question) -> Plan:
    """"Make it 5" changes the one number that the previous question had."""
    words = question.words
    numbers = words.of("NUMBER", "PERCENT")
    if not numbers:
        if words.has("THRESHOLD") and not words.has("TEST"):
            raise misplaced(*words.of("THRESHOLD"))
        return plan
    [symbol, *others] = numbers
    if others or not question.edits:
        raise misplaced(*numbers)
    options = [_renumbered(plan, t, symbol, question) for t in plan.thresholds]
    options = options or [_renumbered(plan, f, symbol, question) for f in plan.filters if isinstance(f, Compare)]
    if symbol.kind == "NUMBER" and isinstance(symbol.value, int) and symbol.value > 0 and not (options and words.has("THRESHOLD")):
        options += [replace(plan, order=replace(plan.order, limit=symbol.value))] if plan.order and plan.limit else []
        options += [replace(plan, run=replace(plan.run, length=symbol.value))] if plan.run else []
    if len(options) != 1:
        raise misplaced(symbol)
    return options[0]


def _renumbered(plan: Plan, old: Threshold | Compare, symbol: Symbol, question: Question) -> Plan:
    measure = old.measure if isinstance(old, Threshold) else Measure("value", old.field)
    bound = Bound(old.bound.operator, symbol.value)
    if old.bound.upper is not None or plan.baseline or (old.against and symbol.kind != "PERCENT"):
        raise Unclear("misplaced", [symbol.text])
    if old.against:
        bound = Bound(bound.operator, round(1 + symbol.value / (100 if bound.operator[0] == ">" else -100), 10))
    else:
        bound = _in_own_scale(Test(bound, measure, percent=symbol.kind == "PERCENT"), question.schema, symbol)
    return replace(
        plan,
        thresholds=tuple(replace(t, bound=bound) if t == old else t for t in plan.thresholds),
        filters=tuple(replace(old, bound=bound) if isinstance(old, Compare) and f == old else f for f in plan.filters),
    )
