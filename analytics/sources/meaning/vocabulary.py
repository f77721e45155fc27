"""What the words of a table's or a column's name say, by the lists in `words/`."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

from knowledge.dictionary import Unit, UnitKind
from knowledge.language.tokens import clean, is_han, language_of, name_words
from knowledge.language.word_files import WordFiles

WORDS = WordFiles(Path(__file__).with_name("words"))
LONGEST_PHRASE = 5
_BRACKETED = re.compile(r"(?<=.)[(\[]([^()\[\]]*)[)\]]\s*$")
Words = tuple[str, ...]


class Name:
    """A name in words. What stands in brackets at its end, such as a unit, is kept apart."""

    def __init__(self, text: str) -> None:
        self.text = clean(text)
        bracketed = _BRACKETED.search(self.text)
        self.aside = name_words(bracketed[1]) if bracketed else ()
        # "Order #" is an order's number, and "# of items" a count.
        body = _BRACKETED.sub("", self.text).replace("#", " no ")
        self.words = tuple(part for word in name_words(body) for part in _unglued(word))
        self._spans = list(_spans(self.words, _kinds()))

    def has(self, *kinds: str) -> bool:
        return any(kind in kinds for kind, _start, _stop in self._spans)

    def starts(self, *kinds: str) -> bool:
        return any(kind in kinds and start == 0 for kind, start, _stop in self._spans)

    def ends(self, *kinds: str) -> bool:
        return any(kind in kinds and stop == len(self.words) for kind, _start, stop in self._spans)

    def is_only(self, *kinds: str) -> bool:
        return any(kind in kinds and stop - start == len(self.words) for kind, start, stop in self._spans)

    def head(self, *kinds: str) -> str | None:
        """The kind of the last phrase, and of those that end together, the longest."""
        spans = (span for span in self._spans if span[0] in kinds and not self._begins_a_word(*span[1:]))
        found = [(stop, -start, kind) for kind, start, stop in spans]
        return max(found)[2] if found else None

    def _begins_a_word(self, start: int, stop: int) -> bool:
        """A lone Chinese character before another is part of a longer word: 数学 is no 数."""
        return stop - start == 1 and is_han(self.words[start]) and is_han("".join(self.words[stop:]))

    def without(self, *kinds: str) -> Words:
        gone = {at for kind, start, stop in self._spans if kind in kinds for at in range(start, stop)}
        return tuple(word for at, word in enumerate(self.words) if at not in gone)

    def before(self, *kinds: str) -> Words:
        """The words before its ending, if that is of one of these kinds."""
        starts = (start for kind, start, stop in self._spans if kind in kinds and stop == len(self.words))
        return self.words[: min(starts, default=len(self.words))]

    @property
    def unit(self) -> Unit | None:
        """That which the name ends with, or has in brackets."""
        for words in (self.aside, self.words, self._counted_time):
            ending = (words[-size:] for size in range(min(len(words), LONGEST_PHRASE), 0, -1))
            if unit := next(filter(None, map(_units().get, ending)), None):
                return unit
        return None

    @property
    def _counted_time(self) -> Words:
        """The first word of Days Overdue or hours_worked."""
        first = self.words[:1]
        return first if self.starts("day", "hour", "minute") and self.text.lower().startswith(f"{first[0]}s") else ()

    @property
    def event(self) -> str | None:
        """What has happened at the time of this name: "paid" for Payment Date."""
        if self.has("planned"):
            return None
        listed = [kind for kind, _start, _stop in _spans(self.words, _events())]
        said = [word for word in self.words if word.endswith("ed") and len(word) > 4]
        return next(reversed(listed or said), None)

    def say(self, wording: str, *parts: str) -> Words:
        """A wording's phrases, in the language of the name."""
        return tuple(
            each.format(*parts) for each in WORDS.languages[language_of(self.text)]["wording"][wording].split(" | ")
        )


@lru_cache(maxsize=20_000)
def name_of(text: str) -> Name:
    return Name(text)


def written(words: Words) -> str:
    """Chinese has no spaces."""
    return "".join(word if is_han(word) or not at else f" {word}" for at, word in enumerate(words))


def noun_of_table(table: str) -> str:
    """A sale, for sales_2026_export. Empty if the name says nothing."""
    words = tuple(word for word in name_of(table).without("no_noun") if not any(map(str.isdigit, word)))
    noun = written(
        words if len(words) == len(name_of(table).words) else name_of(written(words)).without("year", "month")
    )
    return noun if len(noun) > 1 else ""


def noun_of_column(column: str) -> str:
    """A customer, for Customer ID or Customer Name. Empty for a bare "id" or "name"."""
    name = name_of(column)
    noun, longer = written(name.before("id", "number", "name")), WORDS.table("abbreviated")
    return longer.get(name.text.lower()) or longer.get(noun) or (noun if len(noun) > 1 else "")


@cache
def value_words(kind: str) -> frozenset[str]:
    return frozenset(WORDS.listed("values", kind))


def _spans(words: Words, phrases: dict[Words, list[str]]) -> Iterator[tuple[str, int, int]]:
    for start in range(len(words)):
        for stop in range(start + 1, min(start + LONGEST_PHRASE, len(words)) + 1):
            yield from ((kind, start, stop) for kind in phrases.get(words[start:stop], ()))


def _unglued(word: str) -> Words:
    found = _glued().fullmatch(word)
    return found.groups() if found else (word,)


@cache
def _glued() -> re.Pattern[str]:
    exceptions, endings = ("|".join(WORDS.listed(key)) for key in ("not_glued", "glued"))
    return re.compile(f"(?!(?:{exceptions})$)([a-z]{{3,}}?)({endings})")


def _phrases(*path: str) -> dict[Words, list[str]]:
    phrases = defaultdict(list)
    for kind, listed in WORDS.lists(*path).items():
        for phrase in listed:
            phrases[name_words(phrase)].append(kind)
    return dict(phrases)


@cache
def _kinds() -> dict[Words, list[str]]:
    return _phrases("names")


@cache
def _events() -> dict[Words, list[str]]:
    return _phrases("events")


@cache
def _units() -> dict[Words, Unit]:
    """A key of the word files is a symbol, after the scale if there is one."""
    units = {name_words(word): Unit(UnitKind.CURRENCY, scale=0.01) for word in WORDS.listed("hundredths")}
    for kind in (UnitKind.CURRENCY, UnitKind.DURATION, UnitKind.OTHER):
        for words, (key, *_others) in _phrases("units", kind).items():
            scale, _space, symbol = key.rpartition(" ")
            units[words] = Unit(kind, symbol, float(scale or 1))
    return units
