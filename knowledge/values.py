"""How a phrase matches a value: in any case, as a short form, or misspelled."""

import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache
from itertools import accumulate, chain
from pathlib import Path
from threading import Condition
from typing import Protocol
from weakref import WeakKeyDictionary

import yaml
from cachetools import cached
from rapidfuzz import process
from rapidfuzz.distance import OSA

from knowledge.dictionary import Dictionary
from knowledge.policy import ColumnRef

MAX_PHRASES = 200
MAX_PHRASE_CHARACTERS = 200
MATCHES_PER_COLUMN = 12
SHORTEST_PART = 2
# Signs that tell values apart are kept: A+ and A-, C and C#, 1.5 and 15.
_WORD = re.compile(r"[\u3400-\u9fff]|(?:[^\W_\u3400-\u9fff]|[+#<>]|(?<=\d)[-.](?=\d)|(?<=\w)-$|^-(?=\d))+")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_NOT_DIGIT = re.compile(r"\D+")


class Closeness(IntEnum):
    """Closest first."""

    SAME = 0  # Apart from case, accents, width and punctuation.
    SHORT = 1  # Its first words: Delta for Delta Air Lines, 上海 for 上海市. Or with an ending that the value lacks.
    PREFIX = 2  # Its first letters, or its last words. Offer it; do not assume it.
    NEAR = 3  # A slip of spelling away. Offer it; do not assume it.


@dataclass(frozen=True, order=True)
class ValueMatch:
    closeness: Closeness
    table: str
    column: str
    value: str  # As it is stored.


class Found(defaultdict[str, list[ValueMatch]]):
    """Each phrase's matches. Of the `unsearched` columns, which took too long, nothing is known either way."""

    def __init__(self, matches: Mapping[str, list[ValueMatch]], unsearched: Iterable[ColumnRef] = ()) -> None:
        super().__init__(list, matches)
        self.unsearched = frozenset(unsearched)


class ValueFinder(Protocol):
    def __call__(
        self, phrases: Iterable[str], within: Collection[ColumnRef] | None = None, up_to: Closeness = Closeness.NEAR
    ) -> Found:
        """Each phrase's matches in the text columns, closest first. A column gives only its closest kind of match."""


@lru_cache(maxsize=20_000)
def words_of(text: str) -> tuple[str, ...]:
    """Without case, accents or width. Each Chinese character is a word."""
    if not text.isascii():
        letters = (each for each in unicodedata.normalize("NFKD", text) if unicodedata.category(each)[0] != "M")
        text = unicodedata.normalize("NFC", "".join(letters))
    return tuple(_WORD.findall(text.lower().strip()))


def search_key(text: str) -> str:
    """Only the letters and digits. Values are sorted and searched by it."""
    return _NOT_ALPHANUMERIC.sub("", "".join(words_of(text)))


class Phrase:
    """Some words of a question, which may name a value."""

    def __init__(self, text: str, up_to: Closeness = Closeness.NEAR) -> None:
        self.text, self.up_to = text, up_to
        self.words = words_of(text) if len(text) <= MAX_PHRASE_CHARACTERS else ()
        self.joined = "".join(self.words)
        self.key = _NOT_ALPHANUMERIC.sub("", self.joined)
        self.bare = _without_ending(self.words) if up_to >= Closeness.SHORT else ""
        self.slips = _slips_allowed(self.key) if up_to is Closeness.NEAR else 0

    def closeness(self, value: str) -> Closeness | None:
        found = self._closeness(words_of(value)) if self.key else None
        return found if found is not None and found <= self.up_to else None

    def _closeness(self, words: tuple[str, ...]) -> Closeness | None:
        whole = "".join(words)
        if whole == self.joined:
            return Closeness.SAME
        if len(self.key) < SHORTEST_PART or not whole:
            return None
        if whole == self.bare:
            return Closeness.SHORT
        if whole.startswith(self.joined):
            return Closeness.SHORT if self.joined in accumulate(words) else Closeness.PREFIX
        if whole.endswith(self.joined) and whole.removesuffix(self.joined) in accumulate(words):
            return Closeness.PREFIX
        is_near = self._is_near(whole) or (whole.isascii() and self._is_near("".join(words[: len(self.words)])))
        return Closeness.NEAR if is_near else None

    def _is_near(self, other: str) -> bool:
        """Another digit makes another code, and is no slip."""
        if not self.slips or OSA.distance(self.joined, other, score_cutoff=self.slips) > self.slips:
            return False
        return _NOT_DIGIT.sub("", self.joined) == _NOT_DIGIT.sub("", other)

    def matches(self, candidates: Iterable[tuple[ColumnRef, str]]) -> list[ValueMatch]:
        """The candidates that match, closest first, and of each column only its closest kind."""
        found: dict[ColumnRef, dict[str, Closeness]] = defaultdict(dict)
        for column, value in candidates:
            if (closeness := self.closeness(value)) is not None:
                found[column][value] = closeness
        kept = []
        for column, values in found.items():
            best = min(values.values())
            closest = sorted(
                (value for value in values if values[value] is best), key=lambda value: (len(value), value)
            )
            kept += [ValueMatch(best, column.table, column.column, value) for value in closest[:MATCHES_PER_COLUMN]]
        return sorted(kept, key=lambda match: match.closeness)


def phrases_of(texts: Iterable[str], up_to: Closeness) -> list[Phrase]:
    """Past the limit, a phrase is taken to name nothing."""
    return [Phrase(text, up_to) for text in list(dict.fromkeys(texts))[:MAX_PHRASES]]


class KnownValues:
    """Values held in memory, in order of their keys, so that a phrase's candidates are found without a scan."""

    def __init__(self, values: Iterable[tuple[ColumnRef, str]]) -> None:
        self._by_key: dict[str, list[tuple[ColumnRef, str]]] = defaultdict(list)
        by_length: dict[int, set[str]] = defaultdict(set)
        for column, value in values:
            key = search_key(value)
            self._by_key[key].append((column, value))
            for spelled in (key, *words_of(value)[:1]):
                by_length[len(spelled)].add(spelled)
        self._forwards = sorted(self._by_key)
        self._backwards = sorted(key[::-1] for key in self._by_key)
        self._by_length = {length: list(spellings) for length, spellings in by_length.items()}

    def candidates(self, phrase: Phrase) -> Iterator[tuple[ColumnRef, str]]:
        keys = {phrase.key, search_key(phrase.bare)}
        if len(phrase.key) >= SHORTEST_PART and phrase.up_to > Closeness.SAME:
            for start in (phrase.key, *self._near(phrase)):
                keys.update(_starting_with(start, self._forwards))
            keys.update(key[::-1] for key in _starting_with(phrase.key[::-1], self._backwards))
        return chain.from_iterable(self._by_key.get(key, ()) for key in sorted(keys - {""}))

    def _near(self, phrase: Phrase) -> Iterator[str]:
        length, slips = len(phrase.key), phrase.slips
        for each in range(length - slips, length + slips + 1) if slips else ():
            spellings = self._by_length.get(each, ())
            close = process.extract(phrase.key, spellings, scorer=OSA.distance, score_cutoff=slips, limit=50)
            yield from (spelled for spelled, _distance, _position in close)


@cached(WeakKeyDictionary(), key=lambda dictionary: dictionary, condition=Condition())  # One thread builds each.
def card_values(dictionary: Dictionary) -> KnownValues:
    columns = ((ColumnRef(t.name, c.name), c) for t in dictionary.tables for c in t.columns if c.is_text)
    return KnownValues((ref, value) for ref, c in columns if not c.masked for value in c.values)


def on_cards(dictionary: Dictionary) -> ValueFinder:
    """Finds only what the cards list, and needs no engine."""

    def find(
        phrases: Iterable[str], within: Collection[ColumnRef] | None = None, up_to: Closeness = Closeness.NEAR
    ) -> Found:
        known, found = card_values(dictionary), Found({})
        for phrase in phrases_of(phrases, up_to):
            wanted = (each for each in known.candidates(phrase) if within is None or each[0] in within)
            found[phrase.text] = phrase.matches(wanted)
        return found

    return find


def _starting_with(start: str, keys: list[str]) -> list[str]:
    return keys[bisect_left(keys, start) : bisect_left(keys, start + "\U0010ffff")]


def _slips_allowed(key: str) -> int:
    """A short word is a slip away from too many others. A Chinese character says more than a letter."""
    if not key.isascii() and max(key) >= "\u3400":
        return 1 if len(key) >= 3 else 0
    letters = sum(map(str.isalpha, key))
    return 2 if letters >= 8 else 1 if letters >= 4 else 0


def _without_ending(words: tuple[str, ...]) -> str:
    stems = ("".join(words[:at]) for at in range(1, len(words)) if "".join(words[at:]) in _endings())
    return next((stem for stem in stems if len(stem) >= SHORTEST_PART), "")


@cache
def _endings() -> frozenset[str]:
    languages = yaml.load(Path(__file__).with_name("value_endings.yaml").read_bytes(), yaml.CBaseLoader)
    return frozenset(chain.from_iterable(languages.values()))
