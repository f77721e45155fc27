"""A folder of word files, one for each language. A message may mix languages, so all of them apply at once."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from knowledge.language.chart import Phrase
from knowledge.language.tokens import Token, clean, tokenize

# Not in the middle of a Latin word or a code. Chinese has no such edges.
_EDGE = r"(?:(?<![A-Za-z0-9_'])|(?![A-Za-z0-9_']))"
Keys = tuple[str, ...]


def any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    """One regular expression for all of these, which matches only whole words."""
    return re.compile(f"{_EDGE}(?:{'|'.join(patterns) or '(?!)'}){_EDGE}", re.IGNORECASE)


def keys_of(phrase: str) -> Keys:
    return tuple(token.key for token in tokenize(clean(phrase), signs=True))


class WordFiles:
    """Each file maps a name to a list or to a mapping. A list may be written as text, parted by " | "."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._patterns: dict[Keys, re.Pattern[str]] = {}

    @cached_property
    def languages(self) -> dict[str, dict[str, Any]]:
        paths = sorted(self._folder.glob("*.yaml"))
        return {path.stem: yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in paths}

    def listed(self, *path: str) -> list[str]:
        """The list under these names, in every language that has one."""
        return [each for found in self._at(path) for each in _as_list(found)]

    def table(self, *path: str) -> dict[str, Any]:
        """The mapping under these names. Where languages share a key, the last one's value stands."""
        return {key: value for found in self._at(path) for key, value in found.items()}

    def lists(self, *path: str) -> dict[str, list[str]]:
        """The mapping under these names, with the lists of all languages joined."""
        return {key: self.listed(*path, key) for key in self.table(*path)}

    def pattern(self, *path: str) -> re.Pattern[str]:
        """For a list of regular expressions."""
        if path not in self._patterns:
            self._patterns[path] = any_of(self.listed(*path))
        return self._patterns[path]

    def phrases(self, tokens: Sequence[Token]) -> Iterator[Phrase]:
        """Every stretch of the tokens that is listed under `phrases`, where a key is `KIND` or `KIND value`."""
        meanings, beginnings = self._lexicon
        for start in range(len(tokens)):
            keys: Keys = ()
            for end in range(start + 1, len(tokens) + 1):
                keys += (tokens[end - 1].key,)
                yield from (Phrase(kind, start, end, value) for kind, value in meanings.get(keys, ()))
                if keys not in beginnings:
                    break

    def meanings(self, keys: Keys) -> Sequence[tuple[str, str]]:
        return self._lexicon[0].get(keys, ())

    @cached_property
    def _lexicon(self) -> tuple[dict[Keys, list[tuple[str, str]]], set[Keys]]:
        meanings = defaultdict(list)
        for key, phrases in self.lists("phrases").items():
            kind, _, value = key.partition(" ")
            for keys in dict.fromkeys(map(keys_of, phrases)):
                meanings[keys].append((kind, value))
        return dict(meanings), {keys[:size] for keys in meanings for size in range(1, len(keys))}

    def _at(self, path: Keys) -> Iterator[Any]:
        for language in self.languages.values():
            found: Any = language
            for name in path:
                found = (found or {}).get(name)
            if found:
                yield found


def _as_list(listed: str | list[str]) -> list[str]:
    return listed.split(" | ") if isinstance(listed, str) else listed


COMMON = WordFiles(Path(__file__).with_name("words"))  # The words of numbers and periods.
