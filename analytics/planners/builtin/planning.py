"""A question through every stage: symbols, roles, plan, SQL and reading."""

from collections.abc import Iterator

from analytics.planners.builtin.assembly import assemble
from analytics.planners.builtin.assembly.continuity import understand
from analytics.planners.builtin.compiler import compile_plan
from analytics.planners.builtin.grammar import parse
from analytics.planners.builtin.plans import Either, Filter, InPlan, Plan, Written
from analytics.planners.builtin.readings import Reader
from analytics.planners.builtin.situation import Situation, Stored
from analytics.planners.builtin.values import Planned


def answer(text: str, situation: Situation) -> Planned:
    """Raises `Unclear` unless the question has exactly one reading."""
    question = understand(parse(text, situation), situation)
    plan = assemble(question)
    compiled = compile_plan(plan, situation.schema, situation.now, question.words.has("SHARE"))
    follows = question.step.result.name if question.step else None
    reader, own_terms = Reader(situation), {rule.name for rule in situation.context.definitions}
    return Planned(
        sql=compiled.sql,
        plan=Stored(plan, compiled.keys, follows, compiled.ranked_by).document(),
        reading=reader.sentence(reader.plan(plan)),
        follows=follows,
        rules=tuple(
            name for name in dict.fromkeys(_rules(plan)) if name in situation.schema.rules or name in own_terms
        ),
    )


def _rules(plan: Plan) -> Iterator[str]:
    for measure in (*plan.measures, *plan.outer):
        yield measure.rule
        yield from _condition_rules(measure.part)
    yield from _condition_rules((*plan.filters, *(plan.lacks or ()), *(plan.run.filters if plan.run else ())))


def _condition_rules(filters: tuple[Filter, ...]) -> Iterator[str]:
    for found in filters:
        if isinstance(found, Written):
            yield found.rule
        elif isinstance(found, Either):
            yield from _condition_rules(found.options)
        elif isinstance(found, InPlan):
            yield from _rules(found.plan)
