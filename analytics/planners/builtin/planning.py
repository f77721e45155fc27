"""A question through every stage: symbols, roles, a plan of format 1, and the typed plan that it is upgraded to."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from django.utils import translation

from analytics.plan import PlanError, algebra, compile_condition, compile_plan, describe, describe_part
from analytics.plan.naming import name_of
from analytics.plan.upgrade import Upgrade, upgrade
from analytics.planners.builtin.assembly import assemble
from analytics.planners.builtin.assembly.continuity import understand
from analytics.planners.builtin.grammar import parse
from analytics.planners.builtin.plans import Field, Filter, Plan
from analytics.planners.builtin.schema import Schema
from analytics.planners.builtin.situation import Situation, Stored
from analytics.planners.builtin.symbols import Unclear
from analytics.planners.builtin.values import Planned
from knowledge.dictionary import Condition
from portal.documents import to_plain


def answer(text: str, situation: Situation) -> Planned:
    """Raises `Unclear` unless the question has exactly one reading."""
    question = understand(parse(text, situation), situation)
    plan, context = assemble(question), situation.plan_context
    if not (plan.columns or plan.groups or plan.measures):
        raise Unclear("no_subject")
    follows = question.step.result.name if question.step else None
    stored = Stored(plan, _keys(plan, situation.schema), follows, None)
    with speaking(situation):
        typed = upgrade(stored.document(), context)
        compiled = compile_plan(typed, context)
        reading = describe(typed, context).text
    stored = replace(stored, ranked_by=_ranked_by(plan, typed, question.words.has("SHARE")))
    return Planned(compiled.sql, stored.document(), reading, follows, compiled.rules)


def conditions_of(filters: Sequence[Filter], situation: Situation) -> tuple[tuple[Condition, ...], str]:
    """Each filter as a condition on its own table, and all of them in words."""
    context = situation.plan_context
    with speaking(situation):
        tests = Upgrade(context).tests([to_plain(found) for found in filters])
        return tuple(compile_condition(test, context) for test in tests), describe_part(algebra.And(tests), context)


@contextmanager
def speaking(situation: Situation) -> Iterator[None]:
    """In the asker's language, with a plan's problem as the reason to decline."""
    with translation.override("zh-hans" if situation.language.code == "zh" else "en"):
        try:
            yield
        except PlanError as problem:
            raise Unclear("problem", options=[problem.message]) from None


def _keys(plan: Plan, schema: Schema) -> tuple[Field, ...]:
    """The result's first columns. An entity is grouped by its key, since names repeat, and shown with its name."""
    if plan.columns:
        return plan.columns
    named = ([group, *(schema.names(group.table) if schema.is_key(group) else ())] for group in plan.groups)
    return tuple(dict.fromkeys(field for fields in (*named, plan.attributes) for field in fields))


def _ranked_by(plan: Plan, typed: algebra.Plan, percent_change: bool) -> str | None:
    key = None
    if plan.order:
        key = typed.order[0].by if plan.order.measure and typed.order else None
    elif len(plan.measures) == 1 and typed.show:
        key = algebra.bare(typed.show[(3 if percent_change else 2) if plan.baseline else 0])
    return name_of(key, typed) if key and key in typed.columns else None
