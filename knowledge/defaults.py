"""What a source knows before anyone teaches it: the other language's word for everyday names."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TypeVar

import yaml

from knowledge.dictionary import ColumnCard, Dictionary, TableCard
from knowledge.words import key_of

Card = TypeVar("Card", TableCard, ColumnCard)


def with_default_synonyms(dictionary: Dictionary, taught_tables: set[str]) -> Dictionary:
    """Only for tables whose words nobody has taught, and never a word that the source already uses."""
    taken = {key_of(word) for rule in dictionary.rules for word in (rule.name, *rule.synonyms)}
    for table in dictionary.tables:
        cards: tuple[TableCard | ColumnCard, ...] = (table, *table.columns)
        taken.update(key_of(word) for card in cards for word in (card.name, *card.synonyms))

    def named(card: Card) -> Card:
        words = tuple(word for word in _glossary().get(key_of(card.name), ()) if key_of(word) not in taken)
        return replace(card, synonyms=words) if words else card

    tables = tuple(
        table if table.name in taught_tables else replace(named(table), columns=tuple(map(named, table.columns)))
        for table in dictionary.tables
    )
    return replace(dictionary, tables=tables)


@cache
def _glossary() -> dict[tuple[str, ...], list[str]]:
    entries = yaml.load(Path(__file__).with_name("glossary.yaml").read_bytes(), yaml.CBaseLoader)
    glossary = {key_of(english): chinese for english, chinese in entries.items()}
    for english, chinese in entries.items():
        for word in chinese:
            glossary.setdefault(key_of(word), []).append(english)
    return glossary
