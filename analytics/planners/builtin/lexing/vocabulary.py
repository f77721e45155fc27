"""The language files: everyday words with their symbols, and the phrases that answers are made of."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from knowledge.language.tokens import name_words, tokenize, value_key, verb_forms

LANGUAGES = ("en", "zh")
Words = tuple[str, ...]
Entry = tuple[tuple[str, str | None], ...]  # The kind and value of each symbol that a phrase stands for.


@dataclass(frozen=True)
class Language:
    code: str
    head_last: bool  # Whether a noun comes after the clauses that describe it.
    phrases: Mapping[str, str]

    def say(self, phrase: str, /, **parts: object) -> str:
        return self.phrases[phrase].format(**parts)

    def join(self, items: Iterable[str], separator: str = "comma") -> str:
        return self.phrases[separator].join(items)


@cache
def _file(code: str) -> dict[str, Any]:
    return yaml.load((files(__package__) / "languages" / f"{code}.yaml").read_bytes(), yaml.CSafeLoader)


def _listed(text: str) -> list[str]:
    return [phrase.strip() for phrase in text.split("|")]


@cache
def language(code: str) -> Language:
    return Language(code, _file(code)["head_last"], _file(code)["phrases"])


def listed_entries() -> Iterator[tuple[str, Entry]]:
    for code in LANGUAGES:
        for symbols, phrases in _file(code)["words"].items():
            yield from ((_key(phrase), _entry(symbols)) for phrase in _listed(phrases))


def _key(phrase: str) -> str:
    return " ".join(token.key for token in tokenize(phrase))


def _entry(symbols: str) -> Entry:
    parts = (symbol.partition(":") for symbol in symbols.split())
    return tuple((kind, value or None) for kind, _, value in parts)


def _verb_entries() -> Iterator[tuple[str, Entry]]:
    for code in LANGUAGES:
        for symbols, verbs in _file(code)["verbs"].items():
            yield from ((form, _entry(symbols)) for verb in _listed(verbs) for form in verb_forms(verb))


@cache
def entries() -> dict[str, Entry]:
    """The words of all languages together, since questions mix them."""
    return dict(_verb_entries()) | dict(listed_entries())


@cache
def name_parts(trait: str) -> frozenset[tuple[str, ...]]:
    """The words that show this trait when they occur in a column's name, such as "id" for a code."""
    listed = (_file(code)["names"].get(trait) for code in LANGUAGES)
    return frozenset(name_words(phrase) for text in listed if text for phrase in _listed(text))


@cache
def aliases() -> list[tuple[str, ...]]:
    return [tuple(map(value_key, names)) for names in _joined("aliases")]


@cache
def _synonyms() -> dict[Words, list[Words]]:
    groups = [[name_words(name) for name in names] for names in _joined("synonyms")]
    return {words: group for group in groups for words in group}


def _joined(section: str) -> Iterable[list[str]]:
    """Names for one thing, joined across the languages by the first name of each line."""
    found: dict[str, list[str]] = {}
    for code in LANGUAGES:
        for name, others in _file(code)[section].items():
            found.setdefault(name, [name]).extend(_listed(others))
    return found.values()


def other_names(words: Words) -> list[Words]:
    """The name's synonyms; for a name of two words, also those of each word, in one language at a time."""
    found = list(_synonyms().get(words, ()))
    if len(words) == 2 and words[0].isascii():
        firsts, seconds = (_synonyms().get((word,), [(word,)]) for word in words)
        found += [a + b for a in firsts for b in seconds if a[0].isascii() == b[0].isascii()]
    return found


def without_ending(words: tuple[str, ...], trait: str) -> tuple[str, ...] | None:
    """The name before an ending that shows the trait; None if it has no such ending."""
    cuts = range(max(len(words) - 4, 0), len(words))
    return next((words[:cut] for cut in cuts if words[cut:] in name_parts(trait)), None)


def mentions(words: tuple[str, ...], trait: str) -> bool:
    parts = name_parts(trait)
    return any(words[at : at + size] in parts for at in range(len(words)) for size in (1, 2, 3))
