"""Text as tokens that compare equal across letter case, width, plurals and naming styles."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from django.utils.translation import gettext as _

_HAN = "\u3400-\u9fff"
# Chinese has no spaces, so each character is a token. Underscores and camel humps part words.
_TOKEN = re.compile(rf"[{_HAN}]|(?:(?!(?<=[a-z])[A-Z])[^\W_{_HAN}])+|[A-Z][^\W_A-Z{_HAN}]*")
# An apostrophe inside or after a word opens no quotation.
_QUOTED = re.compile(r"\"[^\"]*\"|“[^“”]*”|‘[^‘’]*’|「[^「」]*」|(?<![A-Za-z0-9])'[^']*'(?![A-Za-z0-9])")
# Taken off again and again, so that "statuses" meets "status" and "warehouses" meets "warehouse".
_PLURAL_ENDING = re.compile(r"(?:(?<=..[^s])s|(?<=..[sx])e|(?<=.[cs]h)e|(?<=^id)s)$")


class Token(NamedTuple):
    text: str
    start: int
    end: int


def tokens(text: str) -> list[Token]:
    return [Token(_base_form(found[0]), *found.span()) for found in _TOKEN.finditer(text)]


def key_of(phrase: str) -> tuple[str, ...]:
    return tuple(map(_base_form, _TOKEN.findall(phrase)))


def quoted_spans(text: str) -> list[tuple[int, int]]:
    return [found.span() for found in _QUOTED.finditer(text)]


def is_han(token: str) -> bool:
    return "\u3400" <= token[0] <= "\u9fff"


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence to append to an error, if any known name is close."""
    spelled = {each.casefold(): each for each in known}
    close = difflib.get_close_matches(name.casefold()[:200], spelled, n=1)
    return " " + _("Did you mean “%(name)s”?") % {"name": spelled[close[0]]} if close else ""


@lru_cache(maxsize=50_000)
def _base_form(word: str) -> str:
    word = unicodedata.normalize("NFKC", word).casefold()
    word = re.sub(r"(?<=..)ies$", "y", word)
    while _PLURAL_ENDING.search(word):
        word = word[:-1]
    return word
