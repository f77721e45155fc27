"""“Make it 5” changes the one number that the previous question had."""

from dataclasses import replace

from analytics.planners.builtin.assembly.question import Question
from analytics.planners.builtin.assembly.thresholds import in_own_scale
from analytics.planners.builtin.grammar.comparisons import Test
from analytics.planners.builtin.plans import Bound, Compare, Measure, Plan, Threshold
from analytics.planners.builtin.symbols import Symbol, misplaced


def renumber(plan: Plan, question: Question) -> Plan:
    numbers = question.words.of("NUMBER", "PERCENT")
    if not numbers or question.words.has("CHANGE"):
        return plan
    if len(numbers) > 1 or not question.edits or plan.baseline:
        raise misplaced(*numbers)
    [symbol] = numbers
    options = _with_new_bound(plan, symbol, question)
    is_count = symbol.kind == "NUMBER" and isinstance(symbol.value, int) and symbol.value > 0
    if is_count and plan.order and question.words.has("ONLY") and not question.words.has("THRESHOLD"):
        return replace(plan, order=replace(plan.order, limit=symbol.value))
    if is_count and not (options and question.words.has("THRESHOLD")):
        options += [replace(plan, order=replace(plan.order, limit=symbol.value))] if plan.order and plan.limit else []
        options += [replace(plan, run=replace(plan.run, length=symbol.value))] if plan.run else []
    if len(options) != 1:
        raise misplaced(symbol)
    return options[0]


def _with_new_bound(plan: Plan, symbol: Symbol, question: Question) -> list[Plan]:
    options = []
    for old in plan.thresholds:
        new = replace(old, bound=_bound(old, old.measure, symbol, question))
        options.append(replace(plan, thresholds=tuple(new if t == old else t for t in plan.thresholds)))
    for found in plan.filters if not plan.thresholds else ():
        if isinstance(found, Compare):
            bound = _bound(found, Measure("value", found.field), symbol, question)
            options.append(plan.without_filters([found]).with_filters([replace(found, bound=bound)]))
    return options


def _bound(old: Threshold | Compare, measure: Measure, symbol: Symbol, question: Question) -> Bound:
    operator, percent = old.bound.operator, symbol.kind == "PERCENT"
    if old.bound.upper is not None or (old.against and not percent):
        raise misplaced(symbol)
    if old.against:
        return Bound.by_margin(operator, symbol.value)
    test = Test(Bound(operator, symbol.value), percent=percent)
    return in_own_scale(symbol.becomes("TEST", test), measure, question.schema)
