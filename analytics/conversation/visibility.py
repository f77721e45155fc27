"""What a reader may see of a session's memory and results, which were perhaps made under a looser policy.

Everything stored carries a lineage, and `sql.is_withheld` is the one check of it. What fails the check is rebuilt
from the parts that the analyst typed, so a new kind of memory is withheld without anyone having to think of it.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from sqlglot import exp

from analytics import sql
from analytics.sql.syntax import parse_rendered
from knowledge.dictionary import Dictionary
from knowledge.policy import Policy
from knowledge.terms import lexicon
from sessions_store.checkpoints import branch_turns
from sessions_store.drafts import Origin
from sessions_store.memory import State, WorkingMemory
from sessions_store.models import Session
from sessions_store.results import Lineage, ResultInfo
from sessions_store.session_results import SessionResults


class VisibleResults(SessionResults):
    """A withheld result keeps its name and lineage, so that using it is refused for the right reason."""

    policy = Policy()

    def __getitem__(self, name: str) -> ResultInfo:
        result = super().__getitem__(name)
        if not sql.is_withheld(result.lineage, self.policy):
            return result
        columns = tuple(each for each in result.columns if each.origin and each.origin.column == each.name)
        return ResultInfo(name, result.question, "", columns, 0, lineage=replace(result.lineage, locks=()))


def visible_state(session: Session, state: State, policy: Policy) -> State:
    if policy == Policy() or not any(sql.is_withheld(each, policy) for each in _lineages(session, state)):
        return state
    memory, derived = state.memory, derived_conditions(state)
    drafts = (
        replace(draft, slots={name: slot for name, slot in draft.slots.items() if slot.origin != Origin.LOCK})
        for draft in memory.drafts
    )
    kept = WorkingMemory(
        locks=tuple(lock for lock in memory.locks if lock.condition.sql not in derived),
        unresolved_scope=memory.unresolved_scope,
        focus=memory.focus,
        dropped=memory.dropped,
        definitions=tuple(rule for rule in memory.definitions if rule.sql and rule.sql not in derived),
        recomputed=memory.recomputed,
        labels=memory.labels,
        charts=memory.charts,
        cited=memory.cited,
        everyday_names=memory.everyday_names,
        drafts=tuple(drafts) if derived else memory.drafts,  # Their other slots have lineages of their own.
        bounds=memory.bounds,
        committed_in=memory.committed_in,
    )
    recent = tuple(replace(exchange, note="") for exchange in state.recent if exchange.result)
    lineage = Lineage(policy=policy, quotes=True)
    return State(
        memory=kept, steps=state.steps, results=state.results, recent=recent, lineage=lineage, typed=_typed(state)
    )


def stamped(state: State, before: State, policy: Policy, dictionary: Dictionary, said: str | None) -> State:
    """The state as it is stored. `said` is what the analyst typed in this step; None if they wrote a condition."""
    held, known = set(_conditions(before.memory)), _typed(before)
    typed = (
        text
        for text in _conditions(state.memory)
        if text in known or (text not in held and _is_typed(text, before.memory, dictionary, said))
    )
    return replace(state, lineage=Lineage(policy=policy, quotes=True), typed=tuple(typed))


def derived_conditions(state: State) -> set[str]:
    """The SQL of the locks and definitions that may hold a value which came from the data."""
    return set(_conditions(state.memory)) - set(_typed(state))


def quotes_data(query: str, question: str, dialect: str) -> bool:
    """Whether a model's query can hold a value that it was shown, beyond what its own lineage covers."""
    tree, asked = parse_rendered(query, dialect), question.casefold()
    has_comments = "--" in query or "/*" in query
    texts = (literal.name for literal in tree.find_all(exp.Literal) if literal.is_string)
    return has_comments or not tree.find(exp.Table) or any(text.casefold() not in asked for text in texts)


def _lineages(session: Session, state: State) -> Iterable[Lineage]:
    if state.lineage:
        return [state.lineage]
    records = branch_turns(session, state).values_list("record", flat=True) if len(state.steps) > 1 else ()
    return (replace(record.lineage, quotes=True) for record in records)


def _typed(state: State) -> tuple[str, ...]:
    """Where none is recorded, a lock with a reading came from the analyst's words."""
    if state.lineage:
        return state.typed
    return tuple(lock.condition.sql for lock in state.memory.locks if lock.reading)


def _conditions(memory: WorkingMemory) -> Iterator[str]:
    yield from (lock.condition.sql for lock in memory.locks)
    yield from (rule.sql for rule in memory.definitions if rule.sql)


def _is_typed(condition: str, before: WorkingMemory, dictionary: Dictionary, said: str | None) -> bool:
    pending, dialect = before.pending, dictionary.dialect
    offered = [each.sql for each in (*before.carried, *(pending.conditions if pending else ()))]
    offered += [choice.rule.sql for choice in (pending.choices if pending else ()) if choice.rule and choice.rule.sql]
    copied = {literal.name for text in offered for literal in _literals(text, dialect)}
    values = [
        literal.name.strip("%")
        for literal in _literals(condition, dialect)
        if literal.name in copied or (said is not None and _is_tested_text(literal))
    ]
    words = " ".join([*before.thread, pending.question if pending else "", said or ""])
    labelled = _labelled_values(words, dictionary) if values else set()
    return all(value.casefold() in words.casefold() or value in labelled for value in values)


def _literals(text: str, dialect: str) -> Iterator[exp.Literal]:
    return parse_rendered(text, dialect).find_all(exp.Literal)


def _is_tested_text(literal: exp.Literal) -> bool:
    return literal.is_string and isinstance(literal.parent, exp.EQ | exp.NEQ | exp.In | exp.Like | exp.ILike)


def _labelled_values(words: str, dictionary: Dictionary) -> set[str]:
    return {term.value for mention in lexicon(dictionary).mentions(words) for term in mention.terms if term.value}
