"""Comparisons become filters on rows or thresholds on groups."""

from dataclasses import replace

from analytics.planners.builtin.assembly.measuring import total
from analytics.planners.builtin.assembly.question import Question
from analytics.planners.builtin.grammar.comparisons import Test
from analytics.planners.builtin.plans import Bound, Compare, Measure, Plan, Present, Threshold
from analytics.planners.builtin.schema import Schema
from analytics.planners.builtin.symbols import Symbol, misplaced


def add_row_tests(plan: Plan, question: Question) -> Plan:
    inherited = plan
    for symbol, measure in _tests(inherited, question):
        if _tests_rows(symbol.value, measure, inherited, question):
            plan = _with_filter(plan, symbol, measure, question)
    return plan


def add_group_tests(plan: Plan, question: Question) -> Plan:
    inherited = plan
    for symbol, measure in _tests(inherited, question):
        if not _tests_rows(symbol.value, measure, inherited, question):
            plan = _with_threshold(plan, symbol, measure, question)
    return plan


def skip_empty_groups(plan: Plan, question: Question) -> Plan:
    """Groups with no rows are never shown, but those whose rows add up to nothing are."""
    totals = [m for m in plan.measures if m.function in ("sum", "rule") and question.schema.adds_up(m)]
    if not (question.words.has("SKIP_EMPTY") and plan.groups and totals):
        return plan
    if column := question.schema.counted_column(totals[0]):
        return plan.with_filters([Present(column)]) if question.schema.is_nullable(column) else plan
    return replace(plan, thresholds=(*plan.thresholds, Threshold(totals[0], Bound("<>", 0))))


def row_filter(symbol: Symbol, schema: Schema) -> Compare:
    """A comparison that stands alone, in a scope or a definition, can only be of one row's columns."""
    test = symbol.value
    sides = [test.measure, *filter(None, [test.against])]
    if test.average or any(m is None or m.function != "value" or m.field.table != sides[0].field.table for m in sides):
        raise misplaced(symbol)
    return Compare(test.measure.field, in_own_scale(symbol, test.measure, schema), test.against)


def in_own_scale(symbol: Symbol, measure: Measure, schema: Schema) -> Bound:
    """5% is 5 for a percentage and 0.05 for a fraction."""
    test, bound = symbol.value, symbol.value.bound
    if test.unit not in (None, "times") and not schema.has_trait(measure.field, "age"):
        raise misplaced(symbol)
    if not test.percent or measure.share:
        return bound
    rule, highest = schema.rules.get(measure.rule), schema.card(measure.field).maximum
    if measure.function == "rule":
        is_percentage = (rule and rule.unit == "%") or "100" in measure.sql
        is_fraction = not is_percentage and not schema.adds_up(measure) and not (rule and rule.unit)
    else:
        is_fraction = highest is not None and 0 < float(highest) <= 1 and measure.function != "sum"
        is_percentage = highest is not None and schema.has_trait(measure.field, "percent")
    if not (is_fraction or is_percentage):
        raise misplaced(symbol)
    return bound.scaled(0.01) if is_fraction else bound


def _tests(plan: Plan, question: Question) -> list[tuple[Symbol, Measure]]:
    """Those of a change belong to the comparison of periods."""
    symbols = [] if question.words.has("CHANGE") else question.words.of("TEST")
    return [(s, _as_shown(s.value.measure or _tested(plan, s, question), plan, question)) for s in symbols]


def _as_shown(measure: Measure, plan: Plan, question: Question) -> Measure:
    """After a rule's average rating by group, "a rating under 3" is that average."""
    column, table = question.schema.summed_column(measure), measure.field.table
    if column and any(noun.table == table for noun in question.words.values("TABLE")):
        return Measure("value", column)  # And a line "of 20 units" has that quantity.
    if measure.function != "value" or not (plan.groups and question.edits):
        return measure
    rules = [m for m in plan.measures if m.function == "rule" and not question.schema.is_tally(m)]
    return next((m for m in rules if question.schema.columns_in(m.field.table, m.sql) == [measure.field]), measure)


def _tested(plan: Plan, symbol: Symbol, question: Question) -> Measure:
    """What "over 4%" is about when it does not say."""
    words, test = question.words, symbol.value
    shares = [measure for measure in plan.measures if measure.share]
    if shares and (test.percent or words.has("SHARE")):
        return shares[0]
    stated = [m for m in plan.measures if m.function not in ("count", "distinct") or plan.groups]
    compared = [Measure("value", found.field) for found in plan.filters if isinstance(found, Compare)]
    own_average = [test.against] if test.average and test.against else []
    if test.unit == "times" and any(
        not question.schema.holds_events(m.field.table) for m in stated if m.function == "count"
    ):
        raise misplaced(symbol)  # It is not the customers that are there twice.
    if words.has("MEASURE", "SHARE") or test.unit == "times":
        candidates = stated if not plan.columns else words.values("MEASURE")
    elif plan.columns:
        candidates = (
            own_average or compared or [Measure("value", f) for f in plan.columns if question.schema.is_amount(f)]
        )
    else:
        candidates = [t.measure for t in plan.thresholds] or list(plan.measures if plan.groups else ()) or compared
    candidates = candidates or own_average
    if plan.columns and not (question.edits or own_average or compared or words.has("MEASURE")):
        candidates = [measure for measure in candidates if not question.schema.has_trait(measure.field, "side")]
    if len(set(candidates)) != 1 or (plan.columns and not candidates[0].field.column):
        raise misplaced(symbol)
    measure = candidates[0]
    return replace(measure, function="value") if plan.columns else measure


def _tests_rows(test: Test, measure: Measure, plan: Plan, question: Question) -> bool:
    """“Cycles with output over 50” tests rows; “devices with output over 5,000” tests their totals."""
    schema, table = question.schema, measure.field.table
    if measure.function != "value":
        return False
    if plan.columns or question.words.has("RUN") or (test.bound.operator == "=" and test.bound.number != 0):
        return True
    counted = [m.field for m in plan.measures if m.function in ("count", "distinct") and not m.per]
    things = [field for field in (*plan.groups, *counted) if schema.is_key(field) or not field.column]
    if any(field.table and schema.joins.reaches(field.table, table) for field in things):
        return True
    if any(field.table == table for field in question.words.values("TABLE")):
        return True
    is_shown = any(m.field == measure.field and m.field not in counted for m in plan.measures)
    if plan.groups and is_shown and not question.subject:
        return False
    picks_groups = question.subject or question.entity or question.nouns or (counted and not plan.groups)
    return not (picks_groups and schema.adds_up(measure))


def _with_filter(plan: Plan, symbol: Symbol, measure: Measure, question: Question) -> Plan:
    test, against = symbol.value, symbol.value.against
    if measure.minus:
        raise misplaced(symbol)
    if test.average and (against is None or against.function == "value"):
        against = replace(against or measure, function="avg")
    new = Compare(measure.field, in_own_scale(symbol, measure, question.schema), against)
    inherited = [found for found in question.previous.filters if isinstance(found, Compare)]
    replaced = [old for old in inherited if old.field == new.field and _replaces(new.bound, old.bound, question)]
    columns = tuple(dict.fromkeys((*plan.columns, new.field))) if plan.columns else ()
    return replace(plan.without_filters(replaced).with_filters([new]), columns=columns)


def _with_threshold(plan: Plan, symbol: Symbol, measure: Measure, question: Question) -> Plan:
    shown = [m for m in plan.measures if m.field == measure.field and measure.function == "value" and not m.share]
    measure = shown[0] if shown else total(measure, question, symbol.text)
    against, overall = _against(plan, symbol, measure, question)
    narrowed = [
        f for f in question.previous.filters if f.kind == "among" and question.schema.has_trait(f.field, "place")
    ]
    if overall and symbol.follows("WHOLE") and any(found in plan.filters for found in narrowed):
        raise misplaced(symbol)  # The company's average is not that of the country in hand.
    bound = in_own_scale(symbol, measure, question.schema)
    new = Threshold(measure, bound, against, overall, beyond_list=overall and symbol.follows("WHOLE"))
    replaced = [t for t in question.previous.thresholds if t.measure == measure and _replaces(bound, t.bound, question)]
    measures = (*plan.measures, measure, *([against] if against and not overall else []))
    thresholds = (*(threshold for threshold in plan.thresholds if threshold not in replaced), new)
    return replace(plan, thresholds=thresholds, measures=tuple(dict.fromkeys(measures)))


def _against(plan: Plan, symbol: Symbol, measure: Measure, question: Question) -> tuple[Measure | None, bool]:
    """What a group's measure is set against, and whether that is taken over all groups."""
    test, against = symbol.value, symbol.value.against
    if (test.average and against is None) or (against and against.same_as(measure)):
        if len(plan.groups) != 1:
            raise misplaced(symbol)
        return (replace(measure, per=plan.groups[0]) if question.schema.adds_up(measure) else measure), True
    if against and against.function == "value" and measure.function in ("sum", "avg", "median"):
        against = replace(against, function=measure.function)
    if test.average or (against and against.function == "value"):
        raise misplaced(symbol)
    return against, False


def _replaces(new: Bound, old: Bound, question: Question) -> bool:
    """An upper bound joins a lower one where the question narrows the last answer."""
    narrows = question.referents or question.words.has("ONLY", "AND")
    return new.operator[0] == old.operator[0] or question.words.has("INSTEAD") or not narrows
