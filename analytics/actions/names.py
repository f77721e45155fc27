"""What a type or a slot is called, in identifiers and in each language."""

from django.utils.translation import get_language

from analytics.actions.reading import vocabulary
from knowledge.language.tokens import language_of, name_words


def noun(name: str) -> tuple[str, ...]:
    """The same for "partIds", "parts" and "part_id"."""
    words = name_words(name)
    return words[:-1] if len(words) > 1 and words[-1] == "id" else words


def stem(name: str) -> tuple[str, ...]:
    """Without a "number" or "code" after it, which people leave out."""
    words = noun(name)
    return words[:-1] if len(words) > 1 and words[-1] in ("number", "no", "code", "name") else words


def translated(names: tuple[str, ...]) -> tuple[str, ...]:
    """With the usual Chinese for them, unless the schema has its own."""
    if any(language_of(name) == "zh" for name in names):
        return names
    glossary = vocabulary.table("glossary")
    endings = (" ".join(words[at:]) for words in map(stem, names) for at in range(len(words)))
    return (*names, *next(filter(None, map(glossary.get, endings)), ()))


def for_reader(title: str, synonyms: tuple[str, ...]) -> str:
    """A reader of Chinese gets the first Chinese name. One from the glossary must stand for the whole title."""
    if not (get_language() or "").startswith("zh"):
        return title
    usual = vocabulary.table("glossary").get(" ".join(stem(title)), ())
    return next((name for name in (title, *synonyms, *usual) if language_of(name) == "zh"), title)
