"""How a question relates to earlier turns, and which results its words mean."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from analytics.conversation import vocabulary as words
from analytics.conversation.names import results_named_in
from knowledge.policy import ColumnRef
from knowledge.recall import Term
from sessions_store.memory import State
from sessions_store.results import RESULT_PREFIX, ResultInfo


class Relation(Enum):
    FRESH = auto()  # The first question, or one that says that the topic has changed.
    FOLLOW_UP = auto()
    UNSTATED = auto()


@dataclass(frozen=True)
class Reference:
    relation: Relation
    results: Mapping[str, str] = field(default_factory=dict)  # Words of the question, to the result that they mean.


def resolve(question: str, state: State, results: Mapping[str, ResultInfo], terms: Sequence[Term]) -> Reference:
    named = named_results(question, state, results)
    if state.memory.focus is None or (words.has("fresh", question) and not named):
        return Reference(Relation.FRESH, named)
    if named:
        # An earlier list brings its own conditions; the latest query's do not apply to it.
        return Reference(Relation.FOLLOW_UP if state.memory.focus in named.values() else Relation.UNSTATED, named)
    pointed = dict(
        _pointed_at(found.end(), found[0], question, state, results, terms)
        for found in words.find_all("refers", question)
    )
    follows = bool(pointed) or words.has("continues", question)
    return Reference(Relation.FOLLOW_UP if follows else Relation.UNSTATED, pointed)


def named_results(question: str, state: State, results: Mapping[str, ResultInfo]) -> dict[str, str]:
    named = results_named_in(question, state.memory.labels)
    for found in words.find_all("result_number", question):
        named[found[0]] = f"{RESULT_PREFIX}{int(found['number'])}"
    for found in words.find_all("result_position", question):
        word = found["position"].lower()
        position = int(word) if word.isdigit() else words.options("positions")[word]
        if 0 < position <= len(state.results):
            named[found[0]] = f"{RESULT_PREFIX}{state.results[position - 1]}"
    return {phrase: name for phrase, name in named.items() if name in results}


def _pointed_at(
    end: int, pointer: str, question: str, state: State, results: Mapping[str, ResultInfo], terms: Sequence[Term]
) -> tuple[str, str]:
    """The words "these orders" mean the latest result that lists orders, which need not be the latest result."""
    after = question[end:].lstrip().casefold()
    for term in terms:
        if term.column and after.startswith(term.phrase.casefold()):
            wanted = ColumnRef(term.table, term.column)
            for exchange in reversed(state.recent):
                result = results.get(exchange.result or "")
                if result and any(column.origin == wanted for column in result.columns):
                    return f"{pointer} {term.phrase}", result.name
    return pointer, str(state.memory.focus)
