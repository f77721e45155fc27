"""So many rows in a row."""

from dataclasses import replace

from analytics.planners.builtin.assembly.question import Question
from analytics.planners.builtin.plans import Among, InResult, Plan, Run, bucket
from analytics.planners.builtin.symbols import misplaced


def add_run(plan: Plan, question: Question) -> Plan:
    """The conditions make the run; values such as a station only say where to look for it."""
    words, schema = question.words, question.schema
    if not words.has("RUN"):
        return plan
    symbol, length = words.of("RUN")[0], words.value("RUN")
    if not isinstance(length, int) or length < 2 or words.has("NOT") or words.marked("DENIED"):
        raise misplaced(symbol)
    if question.edits and plan.run and not words.has("FILTER", "TEST"):
        return replace(plan, run=replace(plan.run, length=length))
    new = [found for found in plan.filters if found not in question.previous.filters or found in words.values("FILTER")]
    new = [found for found in new or plan.filters if not isinstance(found, InResult) and found.field.column]
    tests = tuple([found for found in new if not isinstance(found, Among)] or (new if len(new) == 1 else ()))
    if not tests or len(plan.groups) != 1 or plan.measures:
        raise misplaced(symbol)
    if schema.is_time(plan.groups[0]) or plan.groups[0].grain or plan.groups[0] == schema.key(tests[0].field.table):
        raise misplaced(symbol)
    return replace(plan.without_filters(tests), run=Run(length, tests, bucket(None)))
