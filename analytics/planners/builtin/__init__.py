"""The planner that needs no model. It answers only when every meaningful word has exactly one reading.

It is a compiler: `lexing` turns text into symbols, `grammar` joins them into clauses, `assembly` makes a
typed plan of those, and `analytics.plan` writes the SQL. Any stage declines by raising `Unclear`.
"""

from analytics.planners.builtin import definitions, scopes, suggestions
from analytics.planners.builtin.declining import decline, explain
from analytics.planners.builtin.lexing.found_values import completed_values, with_values_named
from analytics.planners.builtin.lexing.matching import LONGEST_QUESTION_CHARS, language_asked_in, match
from analytics.planners.builtin.lexing.senses import absorb_small_words
from analytics.planners.builtin.lexing.vocabulary import language as language_named
from analytics.planners.builtin.planning import answer
from analytics.planners.builtin.situation import Situation
from analytics.planners.builtin.symbols import Unclear
from analytics.planners.builtin.values import Context, Declined, Planned, ScopeReading
from knowledge.dictionary import Rule
from knowledge.language.tokens import clean, language_of

__all__ = [
    "Context",
    "Declined",
    "Planned",
    "ScopeReading",
    "complete",
    "follow_ups",
    "known_words",
    "language_of",
    "plan",
    "read_definition",
    "read_scope",
    "starters",
]


def plan(question: str, context: Context) -> Planned | Declined:
    text, situation = _begin(question, context)
    try:
        return answer(_within_limit(text), situation)
    except Unclear as unclear:
        return decline(text, unclear, situation)


def read_scope(words: str, context: Context) -> ScopeReading | Declined:
    """Words that are only conditions, such as "only station A01", as conditions that can be locked."""
    text, situation = _begin(words, context)
    try:
        return scopes.scope_of(_within_limit(text), situation)
    except Unclear as unclear:
        return explain(unclear, situation)


def read_definition(words: str, context: Context, question: str | None = None) -> Rule | None:
    """A term that the analyst defines. `question` is the one that is waiting for it, if any."""
    text, situation = _begin(words, context)
    if len(text) > LONGEST_QUESTION_CHARS:
        return None
    return definitions.definition_of(text, situation, question and clean(question))


def known_words(phrase: str, context: Context) -> list[str]:
    """The phrase's words if each has a meaning in questions, as in "late orders". Otherwise none."""
    text, situation = _begin(phrase, context)
    symbols = match(text, situation.terms, context)
    meaningful = [symbol for symbol in absorb_small_words(symbols)[:-1] if symbol.kind != "UNKNOWN"]
    return list(dict.fromkeys(symbol.text for symbol in meaningful)) if len(meaningful) == len(symbols) else []


def complete(text: str, context: Context) -> list[str]:
    if len(text) > LONGEST_QUESTION_CHARS:
        return []
    situation = Situation(context, language_named(language_asked_in(clean(text), context)))
    found = dict.fromkeys((*suggestions.completions(text, situation), *completed_values(text, context)))
    return list(found)[: suggestions.MOST_COMPLETIONS]


def starters(context: Context, language: str) -> list[str]:
    return suggestions.opening_questions(Situation(context, language_named(language)), 6)


def follow_ups(context: Context, language: str) -> list[str]:
    return suggestions.next_questions(Situation(context, language_named(language)), 4)


def _begin(text: str, context: Context) -> tuple[str, Situation]:
    text = clean(text)
    return text, Situation(with_values_named(text, context), language_named(language_asked_in(text, context)))


def _within_limit(text: str) -> str:
    if len(text) > LONGEST_QUESTION_CHARS:
        raise Unclear("too_long")
    return text
