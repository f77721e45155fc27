"""What a reader may see of a session's memory and results, which were perhaps made under a looser policy.

Everything stored carries a lineage, and `sql.is_withheld` is the one check of it. What fails the check is rebuilt
from the parts that the analyst typed, so a new kind of memory is withheld without anyone having to think of it.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from string import ascii_lowercase

from django.utils.translation import gettext as _
from sqlglot import exp

from analytics import sql
from analytics.sql.syntax import parse_rendered, shared_query
from knowledge.conflicts import DEFINING_KINDS
from knowledge.dictionary import Dictionary
from knowledge.language.tokens import name_words
from knowledge.policy import Policy
from knowledge.terms import lexicon
from sessions_store.checkpoints import branch_turns
from sessions_store.drafts import Origin
from sessions_store.memory import Pending, State, WorkingMemory
from sessions_store.messages import UserQuery
from sessions_store.models import Session
from sessions_store.results import RESULT_PREFIX, Lineage, ResultInfo
from sessions_store.session_results import SessionResults

MEASURING_WORDS = "0 1 100 count number total sum avg average mean min max rate share pct rank day week month year"


class VisibleResults(SessionResults):
    """A withheld result keeps its name and lineage, so that using it is refused for the right reason."""

    policy = Policy()

    def __getitem__(self, name: str) -> ResultInfo:
        result = super().__getitem__(name)
        if not sql.is_withheld(result.lineage, self.policy):
            return result
        columns = tuple(each for each in result.columns if each.origin and each.origin.column == each.name)
        question = _("(A choice was made.)") if result.is_sent else result.question
        return ResultInfo(name, question, "", columns, 0, lineage=replace(result.lineage, locks=()))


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
    results = SessionResults(session, state.results)
    answered = (each for each in state.recent if each.result in results and not results[str(each.result)].is_sent)
    recent = tuple(replace(exchange, note="") for exchange in answered)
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


def is_sent(asked: UserQuery | Pending) -> bool:
    """A plan or an analysis, whose words are its reading. Its values may have been clicked in a chart or a list."""
    return asked.plan is not None or asked.analysis is not None


def derived_conditions(state: State) -> set[str]:
    """The SQL of the locks and definitions that may hold a value which came from the data."""
    return set(_conditions(state.memory)) - set(_typed(state))


def quotes_data(query: str, question: str, dictionary: Dictionary) -> bool:
    """Whether a model's query can hold a value that it was shown, beyond what its own lineage covers."""
    tree, asked = shared_query(query, dictionary.dialect), question.casefold()
    has_comments = "--" in query or "/*" in query
    texts = (literal.name for literal in tree.find_all(exp.Literal) if literal.is_string)
    if has_comments or not tree.find(exp.Table) or any(text.casefold() not in asked for text in texts):
        return True
    written = [*(name.name for name in tree.find_all(exp.Identifier)), *_figures(tree)]
    return bool(words_made_up(written, question, dictionary))


def words_made_up(texts: Iterable[str], question: str, dictionary: Dictionary) -> set[str]:
    """The words of a query's names that come from neither the question nor the source. A lone letter is none."""
    own = {word for text in texts if not text.startswith(RESULT_PREFIX) for word in name_words(text)}
    return own - {*name_words(question), *_plain_words(dictionary), *ascii_lowercase}


def _figures(tree: exp.Expr) -> Iterator[str]:
    """The numbers that could be data, as against positions, limits and decimal places."""
    for literal in tree.find_all(exp.Literal):
        if literal.is_number and not isinstance(literal.parent, exp.Group | exp.Ordered | exp.Limit | exp.Round):
            yield literal.name.removesuffix(".0")


@lru_cache(maxsize=256)
def _plain_words(dictionary: Dictionary) -> frozenset[str]:
    """Words that any query may use for a name, as they tell nothing of the rows."""
    names = (name for table in dictionary.tables for name in (table.name, *(each.name for each in table.columns)))
    rules = (f"{rule.name} {rule.sql}" for rule in dictionary.rules if rule.kind in DEFINING_KINDS)
    return frozenset(word for text in (MEASURING_WORDS, *names, *rules) for word in name_words(text))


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
    held_back = pending.question if pending and not is_sent(pending) else ""
    words = " ".join([*before.thread, held_back, said or ""])
    labelled = _labelled_values(words, dictionary) if values else set()
    return all(value.casefold() in words.casefold() or value in labelled for value in values)


def _literals(text: str, dialect: str) -> Iterator[exp.Literal]:
    return parse_rendered(text, dialect).find_all(exp.Literal)


def _is_tested_text(literal: exp.Literal) -> bool:
    return literal.is_string and isinstance(literal.parent, exp.EQ | exp.NEQ | exp.In | exp.Like | exp.ILike)


def _labelled_values(words: str, dictionary: Dictionary) -> set[str]:
    return {term.value for mention in lexicon(dictionary).mentions(words) for term in mention.terms if term.value}
