"""Values that the cards do not list, looked up for the words of one question."""

from collections import defaultdict
from dataclasses import replace

from analytics.planners.builtin.lexing.matching import LONGEST_QUESTION_CHARS
from analytics.planners.builtin.lexing.terms import terms_of
from analytics.planners.builtin.lexing.vocabulary import entries
from analytics.planners.builtin.values import Context
from knowledge.dictionary import ColumnCard
from knowledge.language.tokens import name_words, tokenize
from knowledge.values import Closeness, ValueMatch

LONGEST_VALUE_WORDS = 8


def with_values_named(text: str, context: Context) -> Context:
    """The context, with the values that the text names put on their columns' cards."""
    if context.find_values is None or len(text) > LONGEST_QUESTION_CHARS:
        return context
    named: dict[tuple[str, str], dict[str, list[ValueMatch]]] = defaultdict(lambda: defaultdict(list))
    for phrase, matches in context.find_values(_phrases(text, context), up_to=Closeness.SHORT).items():
        for match in matches:
            if match.closeness is Closeness.SAME or (len(matches) == 1 and not phrase.isascii()):
                named[match.table, match.column][phrase].append(match)
    dictionary = context.dictionary
    tables = tuple(
        replace(table, columns=tuple(_knowing(column, named[table.name, column.name]) for column in table.columns))
        if any(name == table.name for name, _column in named)
        else table
        for table in dictionary.tables
    )
    return context if tables == dictionary.tables else replace(context, dictionary=replace(dictionary, tables=tables))


def completed_values(text: str, context: Context) -> list[str]:
    """The text with its last few words completed to a value."""
    typed = {text[token.start :]: text[: token.start] for token in tokenize(text)[-4:]}
    found = context.find_values(typed, up_to=Closeness.PREFIX) if context.find_values else {}
    return [
        before + match.value
        for phrase, before in typed.items()
        for match in found.get(phrase, ())
        if match.closeness > Closeness.SAME and match.value.casefold().startswith(phrase.casefold())
    ]


def _phrases(text: str, context: Context) -> list[str]:
    """Every run of words that is not a word of the language or a name in the source, shortest first."""
    words, names = tokenize(text), terms_of(context.dictionary).names
    sizes = range(LONGEST_VALUE_WORDS)
    runs = (text[first.start : last.end] for size in sizes for first, last in zip(words, words[size:], strict=False))
    return [run for run in runs if " ".join(name_words(run)) not in entries() and "".join(name_words(run)) not in names]


def _knowing(column: ColumnCard, named: dict[str, list[ValueMatch]]) -> ColumnCard:
    found = [(phrase, match) for phrase, matches in named.items() for match in matches]
    new = [match.value for _phrase, match in found if match.value not in column.values]
    short = {
        m.value: (*column.labels.get(m.value, ()), phrase) for phrase, m in found if m.closeness is Closeness.SHORT
    }
    return replace(column, values=(*column.values, *dict.fromkeys(new)), labels={**column.labels, **short})
