"""The last pass: every word that asks for something must have left its trace in the plan."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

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
    "SHARE": _is_share,
    "OUT_OF": _is_share,
    "POINTS": _over_time,
    "MOST": _is_ranked,
    "COMMON": lambda plan: plan.order is not None,
    "THRESHOLD": lambda plan: plan.selects or any(found.kind == "compare" for found in plan.filters),
    "CLOCK": lambda plan: plan.window is not None or any(group.grain for group in plan.groups) or _is_ranked(plan),
}
_EDITING = (
    "AGAIN",
    "EACH",
    "GROUP",
    "SHARE",
    "SKIP_EMPTY",
    "DETAILS",
    "REMOVE",
    "PLAIN",
    "UNLIMITED",
    "EVER",
    "WHOLE",
    "NUMBER",
    "PERCENT",
    "NOT",
)


def audit(plan: Plan, question: Question) -> Plan:
    untraced = [symbol for symbol in question.words if symbol.kind in TRACES and not TRACES[symbol.kind](plan)]
    untraced += [test for test in question.words.of("TEST") if _asks_by_how_much(test, question)]
    if plan.columns and len(question.words.of("WINDOW")) > 1:
        untraced += question.words.of("COMPARE", "VERSUS")  # A list of rows compares no periods.
    if _drops_an_amount(plan, question):
        untraced += question.words.of("MEASURE")
    if question.words.has("WHEN") and not _tells_the_time(plan, question):
        untraced += question.words.of("WHEN")
    if untraced := untraced or _unjoined_measures(question):
        raise misplaced(*untraced)
    if question.words.marked("ACTS") and not any(map(question.schema.holds_events, (*plan.tables, *_lacked(plan)))):
        raise Unclear("no_measure")  # "Books that were borrowed" are not all books.
    if question.subject and _lists_all_for_one(plan, question):
        raise Unclear("no_referent", [question.subject.text])
    if question.edits and _asks_something_else(plan, question):
        raise Unclear("no_measure")
    return plan


def _lists_all_for_one(plan: Plan, question: Question) -> bool:
    """“Which doctor was that?” is not answered by a list of all doctors."""
    subject = question.subject
    wants_one = subject and subject.follows("ASKED") and not subject.plural and question.situation.focus
    return bool(wants_one) and not (
        plan.row_filters or plan.selects or plan.measures or question.words.has("EACH", "GROUP")
    )


def _drops_an_amount(plan: Plan, question: Question) -> bool:
    """“How long did the last one take?” is not answered with its date."""
    asked = [symbol.value.field for symbol in question.words.of("MEASURE") if symbol.follows("AMOUNT")]
    return bool(asked and plan.measures) and all(
        question.schema.is_time(m.field) and m.field not in asked for m in plan.measures
    )


def _asks_by_how_much(test: Symbol, question: Question) -> bool:
    """比标准值多几秒 asks for a difference, and filters nothing."""
    after = question.words.after(test)
    return bool(test.value.against) and after.kind in ("WHAT", "HOW_MANY") and after.start - test.end <= 1


def _tells_the_time(plan: Plan, question: Question) -> bool:
    shown = (*plan.columns, *plan.groups, *plan.attributes, *(measure.field for measure in plan.measures))
    return any(field.grain or question.schema.is_time(field) or question.schema.is_year(field) for field in shown)


def _lacked(plan: Plan) -> list[str]:
    return [found.field.table for found in plan.lacks or ()]


def _asks_something_else(plan: Plan, question: Question) -> bool:
    """“Where are they?” and “what did they do?” are not answered by the last answer over again."""
    words, before = question.words, question.previous
    if words.has("WHAT") and words.marked("DO") and not (question.selects or words.has("SHARE")):
        return True
    picks = any(referent.symbol.value.place for referent in question.referents)
    if (
        words.has(*_EDITING)
        or words.marked("ALL", "ASK", "BACK")
        or any(n.follows("HAVE") for n in question.nouns)
        or question.selects
        or question.narrows
        or picks
    ):
        return False
    return plan.outer == before.outer and replace(plan.unselected(), filters=()) == replace(
        before.unselected(), filters=()
    )


def _unjoined_measures(question: Question) -> list[Symbol]:
    """Two measures with nothing between them, as in "products out of stock", are not a list of two."""
    words = question.words
    measures = words.of("MEASURE")
    return [
        second
        for first, second in pairwise(measures)
        if (first.follows("KEY") and second.follows("IN") and not first.value.same_as(second.value))
        or (
            words.before(second) is first
            and first.start != second.start
            and not first.value.same_as(second.value)
            and not second.follows("KEY", "HAVE")
            and not first.follows("KEY")
        )
    ]
