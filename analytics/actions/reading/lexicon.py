"""The words for one action type and its slots: from its schema, and from the source's dictionary."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from typing import Any

from analytics.actions.definitions import Definition
from analytics.actions.fields import Field, columns_of, noun, stem
from analytics.actions.reading import vocabulary
from knowledge.dictionary import Dictionary
from knowledge.language.tokens import HAN, name_words, plural_name, value_key
from knowledge.language.word_files import any_of

_HAN_ONLY = re.compile(f"[{HAN} ]+")


class Naming(IntEnum):
    """How closely words name a type."""

    LOOSE = 0  # "order", 维修: also everyday words.
    SHORT = 1  # "work order", 工单
    FULL = 2


@dataclass(frozen=True)
class Lexicon:
    definition: Definition
    type_words: re.Pattern[str]
    namings: Mapping[str, Naming]  # By the key of each of those words.
    slot_words: re.Pattern[str]
    slots: Mapping[str, Field]  # By the key of each word.
    known: Mapping[Field, Mapping[str, Any]]  # Each slot's listed values, by the key of each word for them.
    in_data: frozenset[Field]  # Slots whose words could also be about the source's data.

    def naming(self, words: str) -> Naming:
        return self.namings.get(key(" ".join(name_words(words))), Naming.LOOSE)

    def type_in(self, text: str) -> re.Match[str] | None:
        """The type's name, and no everyday word that it shares."""
        return next((found for found in self.type_words.finditer(text) if self.naming(found[0])), None)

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
    usual = {field: set(_usual_words(shortened[field])) for field in fields}
    slots = _unambiguous(usual) | _unambiguous(shortened) | _unambiguous(borrowed) | _unambiguous(own)
    namings = dict(sorted(_type_names(definition.names), key=lambda each: each[1]))
    return Lexicon(
        definition,
        type_words=_pattern({form for name in namings for form in (name, plural_name(name))}),
        namings={key(name): naming for name, naming in namings.items()},
        slot_words=_pattern(slots),
        slots={key(word): field for word, field in slots.items()},
        known={field: dict(_known_values(field, dictionary)) for field in fields},
        in_data=frozenset(field for field in fields if _is_in_data(field, dictionary)),
    )


def _type_names(names: Iterable[str]) -> Iterator[tuple[str, Naming]]:
    for name in names:
        yield " ".join(name_words(name)), Naming.FULL
        for head in _heads([name]):
            yield head, Naming.LOOSE if head.isascii() and " " not in head else Naming.SHORT
        if _HAN_ONLY.fullmatch(name):
            yield name[:2], Naming.LOOSE


def _is_in_data(field: Field, dictionary: Dictionary) -> bool:
    """An "amount" may be the column total_amount, or a metric."""
    names = [name for table in dictionary.tables for card in table.columns for name in (card.name, *card.synonyms)]
    names += [name for rule in dictionary.rules for name in (rule.name, *rule.synonyms)]
    nouns = {stem(name)[-1:] for name in names}
    return bool(columns_of(field, dictionary)) or any(stem(name)[-1:] in nouns for name in field.names)


def _column_names(field: Field, dictionary: Dictionary) -> list[str]:
    return [name for _table, card in columns_of(field, dictionary) for name in (card.name, *card.synonyms)]


def _forms(names: Iterable[str]) -> Iterator[str]:
    for name in names:
        for words in (value_key(name), " ".join(name_words(name)), " ".join(noun(name))):
            yield from (words, plural_name(words))


def _heads(names: Iterable[str]) -> Iterator[str]:
    """People shorten a compound to its last noun."""
    for name in names:
        if _HAN_ONLY.fullmatch(name):
            short = re.sub("(?<=..)(编号|编码|代码|名称|号)$", "", name)
            yield from (short, short[-2:], name[-2:])
        elif words := stem(name):
            yield from (" ".join(words), " ".join(words[-2:]), words[-1])
            if words[-1] == "date":
                yield " ".join(words[:-1])


def _usual_words(heads: Iterable[str]) -> Iterator[str]:
    for head in heads:
        yield from vocabulary.table("also_called").get(key(head), ())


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
