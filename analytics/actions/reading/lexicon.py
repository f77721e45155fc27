"""The words for one action type and its slots: from its schema, and from the source's dictionary."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import inflection

from analytics.actions.definitions import Definition
from analytics.actions.fields import Field, columns_of, noun
from analytics.actions.reading.vocabulary import any_of
from analytics.planners.builtin.lexing.tokens import HAN, name_words, value_key
from knowledge.dictionary import Dictionary

_HAN_ONLY = re.compile(f"[{HAN} ]+")


@dataclass(frozen=True)
class Lexicon:
    definition: Definition
    type_words: re.Pattern[str]
    slot_words: re.Pattern[str]
    slots: Mapping[str, Field]  # By the key of each word.
    known: Mapping[Field, Mapping[str, Any]]  # Each slot's listed values, by the key of each word for them.

    def slot_in(self, text: str) -> tuple[Field, re.Match[str]] | None:
        named = ((self.slots.get(key(found[0])), found) for found in self.slot_words.finditer(text))
        return next(((field, found) for field, found in named if field), None)


def key(words: str) -> str:
    return value_key(words).replace(" ", "")


@lru_cache(maxsize=512)
def lexicon_of(definition: Definition, dictionary: Dictionary) -> Lexicon:
    fields = definition.fields.values()
    own = {field: set(_forms(field.names)) for field in fields}
    borrowed = {field: set(_forms(_column_names(field, dictionary))) for field in fields}
    shortened = {field: set(_forms(_heads(field.names))) for field in fields}
    slots = _unambiguous(shortened) | _unambiguous(borrowed) | _unambiguous(own)
    # Never a plural: "open orders" asks a question.
    type_words = {" ".join(name_words(name)) for name in (*definition.names, *_heads(definition.names))}
    type_words |= {name[:2] for name in definition.names if len(name) > 2 and _HAN_ONLY.fullmatch(name)}
    known = {field: dict(_known_values(field, dictionary)) for field in fields}
    by_key = {key(word): field for word, field in slots.items()}
    return Lexicon(definition, _pattern(type_words), _pattern(slots), by_key, known)


def _column_names(field: Field, dictionary: Dictionary) -> list[str]:
    return [name for _table, card in columns_of(field, dictionary) for name in (card.name, *card.synonyms)]


def _forms(names: Iterable[str]) -> Iterator[str]:
    for name in names:
        for words in (value_key(name), " ".join(name_words(name)), " ".join(noun(name))):
            yield from (words, inflection.pluralize(words)) if words.isascii() else (words,)


def _heads(names: Iterable[str]) -> Iterator[str]:
    """People shorten a compound to its last noun, and leave out a "number" or "code" after it."""
    for name in names:
        if _HAN_ONLY.fullmatch(name):
            stem = re.sub("(?<=..)(编号|编码|代码|名称|号)$", "", name)
            yield from (stem, stem[-2:], name[-2:])
        elif words := noun(re.sub(r"(?<=.)[ _](number|no|code|name)$", "", name, flags=re.IGNORECASE)):
            yield from (" ".join(words), " ".join(words[-2:]), words[-1])
            if words[-1] == "date":
                yield " ".join(words[:-1])


def _unambiguous(words: Mapping[Field, set[str]]) -> dict[str, Field]:
    owners = defaultdict(list)
    for field, its_words in words.items():
        for word in filter(None, its_words):
            owners[word].append(field)
    return {word: fields[0] for word, fields in owners.items() if len(fields) == 1}


def _pattern(phrases: Iterable[str]) -> re.Pattern[str]:
    longest_first = sorted(filter(None, phrases), key=len, reverse=True)
    return any_of("[ _-]?".join(map(re.escape, phrase.split())) for phrase in longest_first)


def _known_values(field: Field, dictionary: Dictionary) -> Iterator[tuple[str, Any]]:
    allowed = [value for value, _labels in field.options]
    for _table, card in columns_of(field, dictionary) if field.type == "string" else ():
        for value in (*card.values, *card.labels):
            if value in allowed or not allowed:
                yield from ((value_key(word), value) for word in (value, *card.labels.get(value, ())))
    for value, labels in field.options:
        yield from ((value_key(str(word)), value) for word in (value, *labels))
