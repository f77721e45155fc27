"""What a schema says about each slot: its kind of value, its words, and the column that it stands for."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, Self

from django.utils.translation import get_language
from django.utils.translation import gettext as _
from jsonschema import ValidationError

from analytics.actions import schemas
from analytics.actions.reading import vocabulary
from analytics.actions.schemas import Schema
from knowledge.dictionary import ColumnCard, Dictionary
from knowledge.language.tokens import language_of, name_words
from portal.documents import from_plain

MAX_SHOWN_ITEMS = 20

_PERCENTAGE = re.compile("percent|pct|百分|%", re.IGNORECASE)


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


@dataclass(frozen=True)
class Hints:
    """A schema's own keywords, each written with "x-" before its name."""

    synonyms: tuple[str, ...] = ()
    labels: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # A value, to the words for it.
    units: tuple[str, ...] = ()
    column: str = ""

    @classmethod
    def of(cls, schema: Schema) -> Self:
        try:
            return from_plain(cls, {key[2:]: value for key, value in schema.items() if key.startswith("x-")})
        except ValueError as error:
            message = _("x-synonyms and x-units are lists of words, x-labels has such lists, and x-column is a name.")
            raise schemas.invalid_schema(message) from error


@dataclass(frozen=True, eq=False)
class Field:
    name: str
    schema: Schema
    hints: Hints

    @classmethod
    def of(cls, name: str, schema: Schema | bool) -> Self:
        schema = schema if isinstance(schema, dict) else {} if schema else {"not": {}}
        items = schema.get("items")
        hints = Hints.of((items if isinstance(items, dict) else {}) | schema)
        if not hints.units and _PERCENTAGE.search(f"{name} {schema.get('title', '')}"):
            hints = replace(hints, units=("%", "％", "percent"))
        return cls(name, schema, hints)

    @property
    def title(self) -> str:
        return for_reader(self.schema.get("title") or self.name.replace("_", " "), self.hints.synonyms)

    @cached_property
    def is_list(self) -> bool:
        return _type_of(self.schema) == "array"

    @cached_property
    def item(self) -> Schema:
        """The schema of one value, also if the slot holds several."""
        item = self.schema.get("items") if self.is_list else self.schema
        return item if isinstance(item, dict) else {}

    @cached_property
    def type(self) -> str:
        """Of one value: JSON Schema's name, or "date"."""
        return "date" if self.item.get("format") == "date" else _type_of(self.item)

    @property
    def is_number(self) -> bool:
        return self.type in ("integer", "number")

    @property
    def takes_text(self) -> bool:
        return self.type == "string" and not self.options

    @cached_property
    def options(self) -> tuple[tuple[Any, tuple[str, ...]], ...]:
        """Each allowed value with its labels, if they are listed."""
        branches = self.item.get("oneOf") or self.item.get("anyOf") or [self.item]
        titled = all(isinstance(each, dict) and "const" in each for each in branches)
        listed = branches if titled else [{"const": value} for value in self.item.get("enum", ())]
        return tuple((each["const"], self._labels(each)) for each in listed if each["const"] is not None)

    def _labels(self, option: Schema) -> tuple[str, ...]:
        title = () if option is self.item or "title" not in option else (option["title"],)
        return (*title, *self.hints.labels.get(str(option["const"]), ()))

    @cached_property
    def names(self) -> tuple[str, ...]:
        return translated((self.name, self.schema.get("title") or self.name, *self.hints.synonyms))

    def cast(self, cell: Any) -> Any:
        """A value from the data in the slot's type, where that loses nothing."""
        if self.type == "string" and type(cell) is int:
            return str(cell)
        if self.is_number and isinstance(cell, str) and re.fullmatch(r"-?(0|[1-9]\d{0,17})(\.\d{1,6})?", cell):
            return json.loads(cell)
        return cell

    def fault(self, value: Any) -> str:
        """Empty if the slot can hold the value."""
        error = next(schemas.faults(self.schema, value), None)
        return f"{self.title}: {_explained(error)}" if error else ""


@lru_cache(maxsize=4096)
def columns_of(field: Field, dictionary: Dictionary) -> tuple[tuple[str, ColumnCard], ...]:
    """Each table and column that holds such values: the one that `x-column` names, or else those called the same."""
    cards = [(table.name, column) for table in dictionary.tables for column in table.columns]
    if named := field.hints.column.casefold():
        return tuple(
            (table, card) for table, card in cards if named in (card.name.casefold(), f"{table}.{card.name}".casefold())
        )
    names = set(map(noun, field.names))
    return tuple((table, card) for table, card in cards if names.intersection(map(noun, (card.name, *card.synonyms))))


def shown(value: Any, most: int | None = MAX_SHOWN_ITEMS) -> str:
    if isinstance(value, list):
        listed = ", ".join(shown(each, most) for each in value[:most])
        return f"{listed}, … ({len(value)})" if most and len(value) > most else listed
    return value if isinstance(value, str) else schemas.as_json(value).decode()


def _type_of(schema: Schema) -> str:
    named = schema.get("type", "string")
    return named if isinstance(named, str) else next((each for each in named if each != "null"), "null")


def _explained(error: ValidationError) -> str:
    messages = {
        "enum": _("%(value)s is not one of %(rule)s."),
        "maximum": _("%(value)s is over the maximum of %(rule)s."),
        "minimum": _("%(value)s is under the minimum of %(rule)s."),
        "pattern": _("%(value)s does not have the form %(rule)s."),
        "format": _("%(value)s is not a valid %(rule)s."),
        "type": _("%(value)s is not a valid %(rule)s."),
    }
    if message := messages.get(str(error.validator)):
        return message % {"value": f"“{shown(error.instance)[:200]}”", "rule": shown(error.validator_value)}
    return f"{error.message[:300]}."
