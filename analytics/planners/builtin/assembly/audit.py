"""The last pass: every word that asks for something must have left its trace in the plan."""

from collections.abc import Callable

from analytics.planners.builtin.assembly.question import Question
from analytics.planners.builtin.plans import Plan
from analytics.planners.builtin.symbols import Symbol, Unclear, misplaced


def _has_rows(plan: Plan) -> bool:
    return bool(plan.groups or plan.columns)


def _over_time(plan: Plan) -> bool:
    return bool(plan.baseline or plan.stepwise)


def _is_share(plan: Plan) -> bool:
    return _over_time(plan) or any(measure.share for measure in plan.measures)


def _is_ranked(plan: Plan) -> bool:
    return plan.order is not None or any(measure.function in ("min", "max") for measure in plan.measures)


TRACES: dict[str, Callable[[Plan], bool]] = {
    "WHICH": _has_rows,
    "WHO": _has_rows,
    "DETAILS": _has_rows,
    "EACH": lambda plan: _has_rows(plan) or any(measure.per for measure in plan.measures),
    "SPLIT": lambda plan: bool(plan.groups),
    "SPREAD": lambda plan: bool(plan.groups),
    "COMPARE": lambda plan: _has_rows(plan) or _over_time(plan) or len(plan.measures) > 1,
    "VERSUS": lambda plan: _has_rows(plan) or _over_time(plan) or len(plan.measures) > 1,
    "DISTINCT": lambda plan: not plan.columns or bool(plan.groups),
    "SHARE": _is_share,
    "OUT_OF": _is_share,
    "POINTS": _over_time,
    "MOST": _is_ranked,
    "COMMON": lambda plan: plan.order is not None,
    "THRESHOLD": lambda plan: plan.selects or any(found.kind == "compare" for found in plan.filters),
    "CLOCK": lambda plan: plan.window is not None or any(group.grain for group in plan.groups),
}
_REPEATING = (
    "AGAIN",
    "EACH",
    "SHARE",
    "SKIP_EMPTY",
    "COUNT",
    "SORT",
    "DIRECTION",
    "DETAILS",
    "MEASURE",
    "FILTER",
    "WINDOW",
)


def audit(plan: Plan, question: Question) -> Plan:
    words = question.words
    untraced = [s for s in words if s.kind in TRACES and not TRACES[s.kind](plan) and not _is_excused(s, question)]
    if untraced := untraced or _unjoined_measures(question):
        raise misplaced(*untraced)
    if question.edits and words.has("WHAT") and words.marked("DO") and not (question.selects or words.has("SHARE")):
        raise Unclear("no_measure")
    asks_nothing_new = question.edits and not words.has(*_REPEATING) and not question.selects and not question.groups
    if asks_nothing_new and not words.has("REMOVE", "EVER", "TOGETHER", "AGGREGATE", "TREND", "NUMBER", "PERCENT"):
        shown = (plan.columns, plan.groups, plan.measures, plan.outer, plan.cumulative)
        before = question.previous
        if shown == (before.columns, before.groups, before.measures, before.outer, before.cumulative):
            if not (
                words.marked("ALL", "ASK", "BACK")
                or words.has("WHOLE")
                or any(r.symbol.value.place for r in question.referents)
            ):
                raise Unclear("no_subject")
    return plan


def _is_excused(symbol: Symbol, question: Question) -> bool:
    return symbol.kind == "DISTINCT" and not question.edits


def _unjoined_measures(question: Question) -> list[Symbol]:
    """Two measures with nothing between them, as in "products out of stock", are not a list of two."""
    words = question.words
    measures = words.of("MEASURE")
    return [
        second
        for first, second in zip(measures, measures[1:], strict=False)
        if words.before(second) is first
        and first.start != second.start
        and not first.value.same_as(second.value)
        and not second.follows("KEY", "HAVE")
        and not first.follows("KEY")
    ]
