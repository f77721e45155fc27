"""Turns words that the built-in planner could not place into synonyms."""

import difflib
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Any
from uuid import UUID

from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from analytics.curation.teaching import Learned, teach
from knowledge.dictionary import Dictionary
from knowledge.edits import find_path, invalid, read_edit
from knowledge.language.tokens import name_words
from knowledge.models import UnplacedWord
from knowledge.terms import lexicon
from knowledge.versions import current_dictionary
from portal.catalog.models import DataSource
from portal.tenancy.audit import Actor

RULE_PREFIX = "rule:"
WORDS_LISTED = 30
MOST_TARGETS = 2000


def unplaced_words(source: DataSource) -> list[UnplacedWord]:
    """The most frequent, leaving out those that have since been given a meaning."""
    known = lexicon(current_dictionary(source)).meanings
    counted = UnplacedWord.objects.filter(source=source)[: 4 * WORDS_LISTED]
    return [word for word in counted if name_words(word.words) not in known][:WORDS_LISTED]


def access_word(source: DataSource, word_id: UUID | str) -> UnplacedWord:
    return get_object_or_404(UnplacedWord, source=source, id=word_id)


def likely_target(words: str, dictionary: Dictionary) -> str:
    """What has a name or synonym spelled most like them, if anything."""
    targets = targets_by_word(dictionary)
    close = difflib.get_close_matches(words, targets, n=1, cutoff=0.5)
    return targets[close[0]] if close else ""


@lru_cache(maxsize=16)
def targets_by_word(dictionary: Dictionary) -> dict[str, str]:
    pairs = ((word.casefold().replace("_", " "), target) for target, words in _targets(dictionary) for word in words)
    return dict(reversed(list(islice(pairs, MOST_TARGETS))))  # Of two with the same word, the first wins.


@transaction.atomic
def make_synonym(actor: Actor, word: UnplacedWord, target: str) -> Learned:
    """`target` is `table`, `table.column`, `table.column=value` or `rule:name`."""
    change = with_word(word.words, target.strip(), current_dictionary(word.source))
    learned = teach(actor, word.source, read_edit(change))
    word.delete()
    return learned


def _targets(dictionary: Dictionary) -> Iterator[tuple[str, tuple[str, ...]]]:
    yield from ((RULE_PREFIX + rule.name, (rule.name, *rule.synonyms)) for rule in dictionary.rules if rule.table)
    yield from ((table.name, (table.name, *table.synonyms)) for table in dictionary.tables)
    columns = [(f"{table.name}.{column.name}", column) for table in dictionary.tables for column in table.columns]
    yield from ((path, (column.name, *column.synonyms, path)) for path, column in columns)
    for path, column in columns:
        if column.is_text and column.values_complete:
            yield from ((f"{path}={value}", (value, *column.labels.get(value, ()))) for value in column.values)


def with_word(word: str, target: str, dictionary: Dictionary) -> dict[str, Any]:
    if target.startswith(RULE_PREFIX):
        name = target.removeprefix(RULE_PREFIX).strip()
        if not (rule := dictionary.rule(name)):
            raise invalid(_("The source has no rule “%(name)s”.") % {"name": name})
        return {"rules": [{"name": rule.name, "synonyms": [*rule.synonyms, word]}]}
    if table := dictionary.table(target):
        return {"tables": {table.name: {"synonyms": [*table.synonyms, word]}}}
    path, _equals, value = (part.strip() for part in target.partition("="))
    table, column = find_path(dictionary, path)
    labels = {"values": {value: [*column.labels.get(value, ()), word]}}
    edit = labels if value else {"synonyms": [*column.synonyms, word]}
    return {"tables": {table.name: {"columns": {column.name: edit}}}}
