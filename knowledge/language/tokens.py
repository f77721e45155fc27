"""Text as tokens that compare equal across letter case, width, accents, plurals and naming styles.

A token is a word, a number, a date, a quotation, a mark, a sign, or one Chinese character.
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import inflection
import snowballstemmer

HAN = "\u3007\u3400-\u9fff"
_LETTER = rf"[^\W\d_{HAN}]"
_TOKEN = re.compile(
    rf"""(?P<quoted>"[^"]+"|“[^”]+”|「[^」]+」|‘[^’]+’|(?<![A-Za-z0-9])'[^']+'(?![A-Za-z0-9]))
    |(?P<date>\d{{4}}(?:[-/.]\d\d?[-/.]\d\d?|[-/](?:0\d|1[0-2]))(?!\d))
    |(?P<number>(?:(?<![^\s(<>=])-)?(?:\d{{1,3}}(?:,\d{{3}})+(?!\d)|\d+)(?:\.\d+)?)
    |(?P<han>[{HAN}])
    |(?P<word>{_LETTER}+(?=n['’]t\b)|n['’]t\b|(?<!\W)['’](?:s|re|ve|d|ll|m)\b|{_LETTER}[^\W_{HAN}]*)
    |(?P<mark>[<>!]=|<>|(?<=\d)[-–](?=\d)|[^\w\s'’"“”/`–-])
    |(?P<sign>/|(?<![A-Za-z0-9])[-–](?![-–]))""",
    re.VERBOSE | re.IGNORECASE,
)
_RANGE_MARKS = {"-": "~", "–": "~"}  # A dash is a token only between digits.
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")


@dataclass(frozen=True)
class Token:
    kind: str
    text: str
    key: str  # Without case or accents.
    start: int
    end: int


def clean(text: str) -> str:
    """Full-width letters, digits and marks as their ordinary forms."""
    return unicodedata.normalize("NFKC", text).replace("\ufeff", " ").replace("\u200b", " ").strip()


def fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    parts = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return "".join(part for part in parts if not unicodedata.combining(part))


def tokenize(text: str, signs: bool = False) -> list[Token]:
    """With `signs`, a slash and a dash that stands apart are tokens too, since they may be arithmetic."""
    found = (each for each in _TOKEN.finditer(text) if signs or each.lastgroup != "sign")
    return [Token(each.lastgroup or "", each[0], _key(each), *each.span()) for each in found]


def _key(found: re.Match[str]) -> str:
    # Folding would take the stroke off ≠.
    return _RANGE_MARKS.get(found[0]) or clean(found[0]) if found.lastgroup == "mark" else fold(found[0])


def value_key(text: str) -> str:
    """A value as it is looked up. Marks are left out, since people type them differently."""
    return " ".join(fold(m[0]) for m in _TOKEN.finditer(clean(text)) if m.lastgroup not in ("mark", "sign"))


@lru_cache(maxsize=50_000)
def name_words(name: str) -> tuple[str, ...]:
    """The words of an identifier or phrase, each in the singular."""
    spaced = _CAMEL_HUMP.sub(" ", name) if " " not in name else name
    return tuple(singular(word) for word in value_key(spaced).split())


@lru_cache(maxsize=50_000)
def singular(word: str) -> str:
    if word == "ids":
        return "id"
    if len(word) <= 3 or not word.endswith(("s", "men", "people", "children")) or word.endswith("ss"):
        return word
    return inflection.singularize(word)


def singular_name(name: str) -> str:
    head, space, last = name.rpartition(" ")
    return head + space + singular(last)


@lru_cache(maxsize=4096)
def plural_name(name: str) -> str:
    return inflection.pluralize(name) if name[-1:].isascii() and name[-1:].isalpha() else name


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    # A stemmer keeps state, so threads cannot share one.
    return snowballstemmer.stemmer("english").stemWord(word)


def verb_forms(verb: str) -> set[str]:
    """The forms of a regular English verb. Those that are not words do no harm."""
    base = verb.removesuffix("e")
    endings = {verb + "s", verb + "es", base + "ed", base + "ing", verb + verb[-1] + "ed", verb + verb[-1] + "ing"}
    return {verb, *endings, *((verb[:-1] + "ies", verb[:-1] + "ied") if verb.endswith("y") else ())}


def is_han(text: str) -> bool:
    return "\u3400" <= text[:1] <= "\u9fff"


def language_of(text: str) -> str:
    return "zh" if re.search(f"[{HAN}]", text) else "en"


def in_language(texts: Sequence[str], language: str) -> str:
    """The first that is in this language, or else the first of all."""
    return next((text for text in texts if language_of(text) == language), texts[0])


def clip(text: str, characters: int) -> str:
    return text if len(text) <= characters else text[: characters - 1] + "…"


def mentions(text: str, name: str) -> bool:
    """As whole words, in any case, quoted or not."""
    return bool(name_words(name)) and f" {' '.join(name_words(name))} " in f" {' '.join(name_words(text))} "


def as_a_word(name: str) -> re.Pattern[str]:
    """Finds the name, or its plural, in any case."""
    return re.compile(rf"(?<![a-z0-9]){re.escape(name)}(?:e?s)?(?![a-z0-9])", re.IGNORECASE)
