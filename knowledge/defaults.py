"""What a source knows before anyone teaches it: the other language's word for everyday names."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import chain
from pathlib import Path
from typing import TypeVar

import yaml

from knowledge.curated import Curated
from knowledge.dictionary import ColumnCard, Dictionary, TableCard, Thing
from knowledge.language.tokens import name_words

Card = TypeVar("Card", TableCard, ColumnCard)


def with_default_synonyms(imported: Dictionary, curated: Curated) -> Dictionary:
    """Never a word that the source already uses for something."""
    taken = set(map(name_words, _words_in_use(imported, curated)))

    def named(card: Card) -> Card:
        words = tuple(word for word in translations(card.name) if name_words(word) not in taken)
        return replace(card, synonyms=words) if words else card

    def translated(thing: Thing) -> Thing:
        others = (word for noun in thing.nouns for word in translations(noun) if word != thing.name)
        return replace(thing, synonyms=tuple(dict.fromkeys((*thing.synonyms, *others))))

    tables = tuple(
        replace(named(table), columns=tuple(map(named, table.columns)), things=tuple(map(translated, table.things)))
        for table in imported.tables
    )
    return replace(imported, tables=tables)


def translations(name: str) -> list[str]:
    return _glossary().get(name_words(name), [])


def _words_in_use(imported: Dictionary, curated: Curated) -> Iterator[str]:
    for table in imported.tables:
        yield from (table.name, *(column.name for column in table.columns))
    for rule in curated.rules.values():
        yield from (rule.name, *rule.synonyms)
    for card in curated.cards.values():
        yield from card.edit.synonyms or ()
        for edit in card.edit.columns.values():
            yield from chain(edit.synonyms or (), *edit.values.values())


@cache
def _glossary() -> dict[tuple[str, ...], list[str]]:
    entries = yaml.load(Path(__file__).with_name("glossary.yaml").read_bytes(), yaml.CBaseLoader)
    glossary = {name_words(english): chinese for english, chinese in entries.items()}
    for english, chinese in entries.items():
        for word in chinese:
            glossary.setdefault(name_words(word), []).append(english)
    return glossary
