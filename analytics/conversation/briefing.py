"""Recalls what a model needs for one question: session state by type, then cards and rules."""

from collections.abc import Mapping
from dataclasses import replace

from analytics import sql
from analytics.conversation import vocabulary as words
from analytics.conversation.drift import replacing
from analytics.conversation.references import Reference, Relation, resolve
from analytics.conversation.summary import summary_text
from analytics.conversation.workspace import Workspace
from analytics.planners import builtin
from analytics.planners.builtin.values import ScopeReading
from analytics.planners.model.prompt import Briefing
from knowledge.conflicts import conflicting_rules
from knowledge.dictionary import Condition, Rule, RuleKind
from knowledge.recall import Recall, recall
from knowledge.warmup import profile
from sessions_store.results import ResultInfo

GUIDANCE = {
    Relation.FRESH: "",
    Relation.FOLLOW_UP: "(A follow-up: keep the carried filters, unless it replaces or removes them.)",
    Relation.UNSTATED: "(Keep the carried filters only if this continues the last question.)",
}
NEW_TOPIC = "(A new topic: no earlier filter applies.)"


def brief(workspace: Workspace, question: str) -> tuple[Briefing, Reference]:
    session, state = workspace.session, workspace.state
    recalled = _recall(workspace, question)
    reference = resolve(question, state, workspace.shelf, recalled.terms)
    carried = () if reference.relation is Relation.FRESH else _carried(workspace, question)
    changes_topic = reference.relation is Relation.FRESH and state.memory.focus
    with_values = workspace.member.tenant.send_values_to_model
    briefing = Briefing(
        question=question,
        dictionary=workspace.dictionary,
        as_of=session.local_as_of,
        budget=session.budget,
        recall=recalled,
        locks=workspace.locks,
        carried=carried,
        guidance=NEW_TOPIC if changes_topic else GUIDANCE[reference.relation] if carried else "",
        recent=state.recent,
        summary=summary_text(state.summary),
        results=_readable(workspace, reference),
        referred=reference.results,
        findings=workspace.findings,
        profile="" if state.results else profile(workspace.dictionary, session.source, with_values=with_values),
        with_values=with_values,
    )
    return workspace.prompter.revise(briefing), reference


def _recall(workspace: Workspace, question: str) -> Recall:
    memory, is_fresh = workspace.memory, words.has("fresh", question)
    recalled = recall(
        question,
        () if is_fresh else memory.thread,
        workspace.dictionary,
        source_id=workspace.session.source_id,
        knowledge_version=workspace.session.knowledge_version,
        rules_in_use=() if is_fresh else memory.rules,
    )
    if not memory.definitions:
        return recalled
    # The session's own definitions outrank the dictionary's, and displace the readings that were turned down.
    named = tuple(rule for rule in memory.definitions if is_named(rule, question))
    own = [rule for rule in memory.definitions if rule in named or rule.name in memory.rules or not rule.sql]
    settled = (each for each in conflicting_rules(question, workspace.dictionary) if is_settled(each.term, named))
    displaced = {rule.name for rule in own} | {rule.name for conflict in settled for rule in conflict.rules}
    return replace(
        recalled,
        rules=(*own, *(rule for rule in recalled.rules if rule.name not in displaced)),
        named_rules=(*named, *(rule for rule in recalled.named_rules if rule.name not in displaced)),
        terms=tuple(term for term in recalled.terms if term.rule not in displaced),
    )


def is_named(rule: Rule, text: str) -> bool:
    names = (rule.name.replace("_", " "), *rule.synonyms)
    return rule.kind is not RuleKind.NOTE and any(name.casefold() in text.casefold() for name in names)


def is_settled(term: str, definitions: tuple[Rule, ...]) -> bool:
    return any(is_named(rule, term) for rule in definitions)


def _carried(workspace: Workspace, question: str) -> tuple[Condition, ...]:
    """A bare scope after an answer, such as "only nights", joins the carried filters before the model is asked."""
    carried = workspace.memory.carried
    scope = builtin.read_scope(question, workspace.context) if words.has("only", question) else None
    if isinstance(scope, ScopeReading) and not scope.needs_confirmation:
        return replacing(carried, scope.conditions, workspace.dictionary.dialect)
    return carried


def _readable(workspace: Workspace, reference: Reference) -> Mapping[str, ResultInfo]:
    names = {*(exchange.result for exchange in workspace.state.recent if exchange.result), *reference.results.values()}
    results = (workspace.shelf[name] for name in names)
    return {result.name: result for result in results if not sql.is_withheld(result.lineage, workspace.policy)}
