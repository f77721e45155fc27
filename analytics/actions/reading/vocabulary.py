"""The words in `words/`, of every language at once."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from knowledge.language.word_files import WordFiles

EDGES = " \t\r\n,，、.。!！;；"
_FILES = WordFiles(Path(__file__).with_name("words"))
pattern, table = _FILES.pattern, cache(_FILES.table)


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
