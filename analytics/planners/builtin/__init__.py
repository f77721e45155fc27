"""The planner that needs no model. It keeps every reading of a question, and answers only when one is sure enough.

1. `lattice` finds every sense of every stretch of words, from `terms` of the source and the `words/` of a language.
2. `grammar` joins them into `fragments`, which know nothing of the conversation.
3. `search` covers the sentence with fragments, and has `building` make a plan of each cover, cheapest first.
   A step with several options takes each in turn, and a plan that breaks an invariant is dropped.
4. `weighing` gives each reading a chance, from the `evidence` for it.
5. `answering` runs the likeliest if its chance is high enough, and otherwise offers up to four.
"""

from contextlib import AbstractContextManager
from dataclasses import replace

from django.utils import translation

from analytics.planners.builtin import answering, phrases, suggestions
from analytics.planners.builtin.draft import Scene
from analytics.planners.builtin.fragments import LINKS, WORDS
from analytics.planners.builtin.lattice import Lattice
from analytics.planners.builtin.values import Context, Declined, Offer, Planned, ScopeReading, Subject
from knowledge.dictionary import Rule
from knowledge.language.chart import longest
from knowledge.language.tokens import clean, language_of, tokenize

__all__ = [
    "Context",
    "Declined",
    "Offer",
    "Planned",
    "ScopeReading",
    "Subject",
    "complete",
    "follow_ups",
    "known_words",
    "language_of",
    "plan",
    "read_definition",
    "read_scope",
    "read_subject",
    "starters",
]
SUGGESTIONS = 3


def plan(question: str, context: Context) -> Planned | Declined:
    text = clean(question)
    with _speaking(language := _language_asked_in(text)):
        planned = answering.answer(text, Scene(context))
    if isinstance(planned, Planned) or planned.offers:
        return planned
    return replace(planned, suggestions=tuple(starters(context, language, SUGGESTIONS)))


def read_scope(words: str, context: Context) -> ScopeReading | Declined:
    """Words that are only conditions, such as "only station A01", as conditions that can be locked."""
    with _speaking(_language_asked_in(words)):
        return phrases.scope_of(clean(words), Scene(context))


def read_definition(words: str, context: Context, question: str | None = None) -> Rule | None:
    """A term that the analyst defines. `question` is the one that is waiting for it, if any."""
    return phrases.definition_of(clean(words), context, question and clean(question))


def read_subject(words: str, context: Context) -> Subject | Declined:
    """The measure, columns, periods and segments of a sentence whose other words ask for an analysis."""
    with _speaking(_language_asked_in(words)):
        return phrases.subject_of(clean(words), Scene(context))


def known_words(phrase: str, context: Context) -> list[str]:
    """The phrase's words if each has a meaning in questions, as in "late orders". Otherwise none."""
    lattice = Lattice(clean(phrase), context, Scene(context).schema)
    words = longest(word for word in lattice.read(lambda _: ()) if not word.is_guess and word.kind != "TEXT")
    is_known = not lattice.unknown and all(word.kind not in LINKS and not word.parts for word in words)
    return list(dict.fromkeys(lattice.said(word.start, word.end) for word in words)) if is_known else []


def complete(text: str, context: Context) -> list[str]:
    return suggestions.completions(text, Scene(context))


def starters(context: Context, language: str, count: int = 6) -> list[str]:
    return suggestions.Suggester(Scene(replace(context, focus=None)), language).openings(count)


def follow_ups(context: Context, language: str) -> list[str]:
    return suggestions.Suggester(Scene(context), language).follow_ups(4)


def _language_asked_in(text: str) -> str:
    """An English question may name Chinese values."""
    if language_of(text) == "en":
        return "en"
    tokens = [token for token in tokenize(text) if token.kind in ("word", "han")]
    used = [tokens[word.start].kind for word in longest(WORDS.phrases(tokens))]
    return "en" if used.count("word") > used.count("han") else "zh"


def _speaking(language: str) -> AbstractContextManager[None]:
    return translation.override("zh-hans" if language == "zh" else "en")
