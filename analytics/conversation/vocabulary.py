"""The steering words of every language, from `words/`. A message may mix languages, so all apply at once."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml

_LANGUAGES: list[dict[str, Any]] = [
    yaml.safe_load(path.read_bytes()) for path in sorted(Path(__file__).with_name("words").glob("*.yaml"))
]


@cache
def patterns(kind: str, option: str = "") -> tuple[re.Pattern[str], ...]:
    lists = (language[kind].get(option, ()) if option else language[kind] for language in _LANGUAGES)
    return tuple(re.compile(pattern, re.IGNORECASE) for listed in lists for pattern in listed)


def options(kind: str) -> dict[str, Any]:
    return {key: value for language in _LANGUAGES for key, value in language[kind].items()}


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
