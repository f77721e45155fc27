"""The words in `words/`, of every language at once."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml

EDGES = " \t\r\n,，、.。!！;；"
_LANGUAGES = [yaml.safe_load(path.read_bytes()) for path in sorted(Path(__file__).with_name("words").glob("*.yaml"))]
# Not in the middle of a Latin word or a code. Chinese has no such edges.
_EDGE = r"(?:(?<![A-Za-z0-9_'])|(?![A-Za-z0-9_']))"


def any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile(f"{_EDGE}(?:{'|'.join(patterns) or '(?!)'}){_EDGE}", re.IGNORECASE)


@cache
def pattern(kind: str, option: str = "") -> re.Pattern[str]:
    return any_of(each for language in _LANGUAGES for each in (language[kind][option] if option else language[kind]))


@cache
def table(kind: str) -> dict[str, Any]:
    return {word: meaning for language in _LANGUAGES for word, meaning in language[kind].items()}


def has(kind: str, text: str) -> bool:
    return bool(pattern(kind).search(text))


def cut(found: re.Match[str]) -> str:
    """The text without the match."""
    return f"{found.string[: found.start()]} {found.string[found.end() :]}".strip()


def peeled(text: str, *kinds: str) -> Iterator[str]:
    """The text, and then what is left as such words are taken off its front, one by one, and off its end."""
    fronts = list(_without_first_words(text.strip(EDGES), kinds))
    yield from fronts
    for rest in fronts:
        while ends := [found.start() for kind in kinds if (found := _at_end(kind).search(rest)) and found[0]]:
            rest = rest[: min(ends)].strip(EDGES)
            yield rest


def bare(text: str, *kinds: str) -> str:
    return min(peeled(text, *kinds), key=len)


def _without_first_words(text: str, kinds: tuple[str, ...]) -> Iterator[str]:
    yield text
    while end := max((found.end() for kind in kinds if (found := pattern(kind).match(text))), default=0):
        text = text[end:].strip(EDGES)
        yield text


@cache
def _at_end(kind: str) -> re.Pattern[str]:
    return re.compile(f"{pattern(kind).pattern}$", re.IGNORECASE)
