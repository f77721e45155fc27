"""Normalisation: which dictionary names the words of a question stand for. The question itself is never rewritten."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from cachetools.func import lru_cache

from knowledge.dictionary import ColumnCard, Dictionary, TableCard
from knowledge.language.tokens import Token, is_han, name_words, tokenize

LONGEST_PHRASE_TOKENS = 16


@dataclass(frozen=True)
class Term:
    """A phrase of the question, and the table, column, value or rule that it means."""

    phrase: str
    table: str = ""
    column: str = ""
    value: str = ""
    rule: str = ""

    @property
    def meaning(self) -> str:
        place = ".".join(filter(None, (self.table, self.column)))
        return self.rule or (f"{place} = {self.value}" if self.value else place)


Meaning = tuple[str, str, str, str]  # A term's fields after its phrase.


@dataclass(frozen=True)
class Mention:
    phrase: str
    meanings: tuple[Meaning, ...]

    @property
    def terms(self) -> list[Term]:
        return [Term(self.phrase, *meaning) for meaning in self.meanings]

    @property
    def rules(self) -> list[str]:
        return [rule for *_place, rule in self.meanings if rule]


class Lexicon:
    """Phrases and their meanings. Looking a question up costs the same however many there are."""

    def __init__(self, entries: Iterable[tuple[str, Meaning]]) -> None:
        found: dict[tuple[str, ...], dict[Meaning, None]] = defaultdict(dict)
        for phrase, meaning in entries:
            if 0 < len(key := name_words(phrase)) <= LONGEST_PHRASE_TOKENS:
                found[key][meaning] = None
        self.meanings = {key: _strongest(tuple(meanings)) for key, meanings in found.items()}

    def mentions(self, question: str) -> Iterator[Mention]:
        """From left to right, the longest phrase first. Quoted text is the asker's own, and is left alone."""
        for run in _unquoted_runs(question):
            at = 0
            while at < len(run):
                key = tuple(token.key for token in run[at : at + LONGEST_PHRASE_TOKENS])
                length = next((n for n in range(len(key), 0, -1) if key[:n] in self.meanings), 0)
                if length:
                    yield Mention(question[run[at].start : run[at + length - 1].end], self.meanings[key[:length]])
                at += length or 1


@lru_cache(maxsize=128)
def lexicon(dictionary: Dictionary) -> Lexicon:
    cards = (entry for table in dictionary.tables for entry in _table_entries(table))
    return Lexicon((*_rule_entries(dictionary), *cards))


@lru_cache(maxsize=128)
def rule_lexicon(dictionary: Dictionary) -> Lexicon:
    return Lexicon(_rule_entries(dictionary))


def _rule_entries(dictionary: Dictionary) -> Iterator[tuple[str, Meaning]]:
    for rule in dictionary.rules:
        for phrase in (rule.name, *rule.synonyms):
            yield phrase, (rule.table, "", "", rule.name)


def _table_entries(table: TableCard) -> Iterator[tuple[str, Meaning]]:
    for phrase in (table.name, *table.synonyms):
        yield phrase, (table.name, "", "", "")
    for column in table.columns:
        for phrase in (column.name, *column.synonyms):
            yield phrase, (table.name, column.name, "", "")
        for phrase, value in _value_phrases(column):
            yield phrase, (table.name, column.name, value, "")


def _value_phrases(column: ColumnCard) -> Iterator[tuple[str, str]]:
    for value, labels in column.labels.items():
        yield from ((label, value) for label in labels)
    if column.is_text:
        yield from ((value, value) for value in (*column.labels, *column.values) if _is_distinctive(value))


def _is_distinctive(value: str) -> bool:
    """A number or a single letter in a question is seldom a value that happens to look the same."""
    return any(map(str.isalpha, value)) and (len(value) > 1 or is_han(value))


def _strongest(meanings: tuple[Meaning, ...]) -> tuple[Meaning, ...]:
    """A rule outranks a column value of the same name."""
    if any(rule for *_place, rule in meanings):
        return tuple(meaning for meaning in meanings if not meaning[2])
    return meanings


def _unquoted_runs(question: str) -> Iterator[list[Token]]:
    """A name such as OrderDate is a token for each of its words."""
    for is_quoted, run in groupby(tokenize(question), lambda token: token.kind == "quoted"):
        if not is_quoted:
            yield [replace(token, key=word) for token in run for word in name_words(token.text)]
