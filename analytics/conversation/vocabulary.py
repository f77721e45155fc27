"""The steering words of every language, from `words/`. A message may mix languages, so all apply at once."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from knowledge.language.word_files import WordFiles

_FILES = WordFiles(Path(__file__).with_name("words"))


@cache
def patterns(kind: str, option: str = "") -> tuple[re.Pattern[str], ...]:
    found = _FILES.listed(kind, option) if option else _FILES.listed(kind)
    return tuple(re.compile(pattern, re.IGNORECASE) for pattern in found)


def options(kind: str) -> dict[str, Any]:
    return _FILES.table(kind)


def listed(kind: str) -> list[str]:
    """For a list of plain words."""
    return _FILES.listed(kind)


def find_all(kind: str, text: str, option: str = "") -> Iterator[re.Match[str]]:
    return (found for pattern in patterns(kind, option) for found in pattern.finditer(text))


def has(kind: str, text: str, option: str = "") -> bool:
    return any(find_all(kind, text, option))


def without(kind: str, text: str, option: str = "") -> str:
    for pattern in patterns(kind, option):
        text = pattern.sub(" ", text)
    return text.strip()


def replaced(kind: str, text: str, option: str) -> str:
    """The text with the option's own name in place of each way of saying it."""
    for pattern in patterns(kind, option):
        text = pattern.sub(option, text)
    return text


def says_only(kind: str, text: str, option: str = "") -> bool:
    """True if the text is such words and nothing more than courtesy."""
    return has(kind, text, option) and is_empty(without(kind, text, option))


def is_empty(text: str) -> bool:
    return not re.search(r"\w", without("polite", text))
