"""What a column's name, description and values say about the other words for it."""

from collections.abc import Iterator
from enum import IntEnum

from analytics.planners.builtin.lexing.vocabulary import (
    Words,
    entries,
    name_parts,
    without_ending,
)
from knowledge.dictionary import ColumnCard
from knowledge.language.tokens import name_words


class Fit(IntEnum):
    HINTED = 0  # By a description, a stem, or one word of a longer name.
    SHORTENED = 1  # The name without an ending such as "id" or "count".
    EXACT = 2


def names_a_count(words: Words) -> bool:
    return without_ending(words, "count") is not None or words[:1] in name_parts("count")


def truth(column: ColumnCard, words: Words) -> str | None:
    """The value that says yes, if the column holds only yes and no."""
    if column.type == "BOOLEAN":
        return "true"
    if (column.minimum, column.maximum) == ("0", "1") and "INT" in column.type:
        return None if names_a_count(words) or without_ending(words, "code") is not None else "1"
    answers = {name_words(value): value for value in column.values[:3]}
    yes, no = (answers.keys() & name_parts(trait) for trait in ("affirms", "denies"))
    return answers[yes.pop()] if len(answers) == 2 and yes and no else None


def without_start(words: Words, trait: str) -> Words:
    return next((words[size:] for size in (2, 1) if words[:size] in name_parts(trait)), words)


def shortenings(words: Words, table: Words) -> Iterator[tuple[Words, Fit]]:
    for trait in ("code", "count", "amount", "name", "unit"):
        if shorter := without_ending(words, trait):
            yield shorter, Fit.SHORTENED
    if (counted := without_start(words, "count")) != words:
        yield counted, Fit.SHORTENED
    if words[: len(table)] == table:
        yield words[len(table) :], Fit.SHORTENED
    if len(words) == 3 and words[1] == "of":
        yield (words[2], words[0]), Fit.SHORTENED
        yield words[:1], Fit.HINTED
    elif len(words) == 2 and words[0].isascii() and not any(words[1:] in name_parts(t) for t in ("code", "count")):
        yield (words[1], "of", words[0]), Fit.SHORTENED
    yield from ((words[-size:], Fit.HINTED) for size in range(1, min(len(words), 3)) if _stands_alone(words[-size:]))


def _stands_alone(tail: Words) -> bool:
    """“Price” may stand for “unit price”, but not “seconds” for “runtime seconds”, nor “on order” for anything."""
    if tail in name_parts("unit") or tail in name_parts("count") or _opens_with_a_small_word(tail):
        return False
    return tail[0].isascii() or len(tail) > 1 or tail in name_parts("code")


def _opens_with_a_small_word(words: Words) -> bool:
    return len(words) > 1 and words[0].isascii() and words[0] in entries()


def event(words: Words) -> Words:
    """The verb of "hire date", "date of hire" or "hired at"."""
    rest = without_ending(words, "date") or without_start(words, "date")
    return () if rest == words else tuple(word for word in rest if word != "of")


def filled_when(column: ColumnCard, is_date: bool) -> str | None:
    """The verb of "shipped date", or of a description such as "empty if not rated"."""
    if is_date:
        return next(iter(event(name_words(column.name))), None)
    words = name_words(column.description)
    said = next((words[at + 2 :] for at in range(len(words)) if words[at : at + 2] in name_parts("empty")), ())
    denies = len(said) > 1 and entries().get(said[0], [("", None)])[0][0] == "NOT"
    verb = said[-1] if denies else said[0][2:] if len(said) == 1 and said[0].startswith("un") else ""
    return verb if verb.endswith("ed") else None


def shared_ending(column: ColumnCard) -> Iterator[Words]:
    """Values called 早班 and 夜班 make 班 a word for their column."""
    names = [texts[-1] for texts in column.labels.values() if texts] or (
        column.values if column.values_complete else ()
    )
    endings = {name[-1:] for name in names}
    if len(names) > 1 and len(endings) == 1 and not names[0].isascii():
        yield name_words(names[0][-1])


def described(description: str) -> Iterator[Words]:
    """A short description is another name, also without the verb at its end: "Parts made"."""
    words = name_words(description)
    if 0 < len(words) <= 3 or (len(words) <= 6 and not description.isascii()):
        yield words
        if ("DO", None) in entries().get(words[-1], ()):
            yield words[:-1]
