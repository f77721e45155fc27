"""Numbers in digits or in words, in either language: 1,500, 1.5k, fifteen hundred, 一千五, 20%, 百分之二十, third."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from knowledge.language.chart import Grammar, Phrase, longest
from knowledge.language.tokens import Token, clean, tokenize
from knowledge.language.word_files import COMMON

KINDS = ("NUMBER", "PERCENT", "ORDINAL")
MOST_DIGITS = 30
LONGEST_SPELLING = 20  # Tokens.
_grammar = Grammar()


class Number(NamedTuple):
    """A number and where it stands in the text. That of 20% is 20."""

    kind: str
    value: Decimal
    start: int
    end: int


def read_numbers(text: str) -> list[Number]:
    tokens = tokenize(text)
    found = longest(phrase for phrase in number_phrases(tokens) if phrase.kind in KINDS)
    return [Number(each.kind, each.value, tokens[each.start].start, tokens[each.end - 1].end) for each in found]


def read_number(text: str) -> Decimal | None:
    """The value of a text that is one plain number and nothing else."""
    text = clean(text)
    whole = (each for each in read_numbers(text) if (each.kind, each.start, each.end) == ("NUMBER", 0, len(text)))
    return next((each.value for each in whole), None)


def number_phrases(tokens: Sequence[Token]) -> list[Phrase]:
    """Every number, percentage and ordinal, among the other common words of the text."""
    words = list(COMMON.phrases(tokens))
    pieces = {word.start: word for word in words if word.kind in ("NUMERAL", "MAGNITUDE")}
    for at, token in enumerate(tokens):
        if token.kind == "number" and len(token.text) <= MOST_DIGITS:
            pieces[at] = Phrase("DIGITS", at, at + 1, token.text.replace(",", ""))
    return _grammar.parse([*words, *(number for start in pieces for number in _spelled(start, pieces, tokens))])


def _spelled(start: int, pieces: dict[int, Phrase], tokens: Sequence[Token]) -> Iterator[Phrase]:
    """Each run of pieces from `start` that is a number."""
    first, is_han = pieces[start], False
    if first.kind == "MAGNITUDE" and len(tokens[start].key) == 1 and tokens[start].key.isascii():
        return  # "k" needs a number before it.
    run: list[Phrase] = []
    at = start
    while at in pieces and len(run) < LONGEST_SPELLING:
        is_han = is_han or tokens[at].kind == "han"
        if run and not _may_follow(run[-1], pieces[at], tokens):
            return
        run.append(pieces[at])
        at = pieces[at].end
        yield Phrase("NUMBER", start, at, _value(run, is_han))


def _may_follow(before: Phrase, piece: Phrase, tokens: Sequence[Token]) -> bool:
    is_han = tokens[before.start].kind == "han"
    if is_han and tokens[before.end - 1].end < tokens[piece.start].start:
        return False
    if piece.kind == "MAGNITUDE":
        return before.kind != "MAGNITUDE" or Decimal(piece.value) > Decimal(before.value)
    if before.kind == "MAGNITUDE":
        return is_han or piece.kind == "NUMERAL"
    if "DIGITS" in (before.kind, piece.kind):
        return False
    return is_han == (tokens[piece.start].kind == "han") and (is_han or int(before.value) >= 20 > 2 * int(piece.value))


def _value(run: Sequence[Phrase], is_han: bool) -> Decimal:
    groups: list[Decimal] = []  # Falling, as the 20,000 and 300 of 两万三百.
    pending = Decimal(0)
    for piece in run:
        value = Decimal(piece.value)
        if piece.kind != "MAGNITUDE":
            pending = (pending * 10 if is_han else pending) + value
            continue
        while groups and groups[-1] < value:
            pending += groups.pop()
        groups.append((pending or 1) * value)
        pending = Decimal(0)
    if is_han and len(run) > 2 and run[-2].kind == "MAGNITUDE" and pending < 10:
        pending *= Decimal(run[-2].value) / 10  # 一万五 is 15,000.
    total = sum(groups, pending)
    return Decimal(int(total)) if groups and total == int(total) else total


_grammar.same("PERCENT", "it:NUMBER PERCENT_AFTER", "PERCENT_BEFORE it:NUMBER")


@_grammar.rule("PERCENT", "tenths:NUMBER TENTHS")
def _tenths(_: None, tenths: Decimal) -> Decimal | None:
    return tenths * 10 if 0 < tenths <= 10 else None


@_grammar.rule("NUMBER", "whole:NUMBER POINT fraction:NUMERAL")
def _with_a_fraction(_: None, whole: Decimal, fraction: str) -> Decimal | None:
    return whole + Decimal(fraction) / 10 if int(fraction) < 10 else None


@_grammar.rule("ORDINAL", "place:NTH", "place:NUMBER NTH_AFTER", "NTH_BEFORE place:NUMBER")
def _ordinal(_: None, place: str | Decimal) -> Decimal | None:
    return Decimal(place) if Decimal(place) == int(place) > 0 else None
