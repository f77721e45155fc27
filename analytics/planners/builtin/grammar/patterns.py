"""Grammar rules rewrite short runs of symbols, which a regular expression over their kinds picks out."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count

from analytics.planners.builtin.situation import Situation
from analytics.planners.builtin.symbols import Symbol, Symbols

NOUN = "(TABLE|COLUMN|UNIT)"
_letters: dict[str, str] = {}
_private_use = count(0xE000)


def _letter(kind: str) -> str:
    return _letters.get(kind) or _letters.setdefault(kind, chr(next(_private_use)))


class Span(Symbols):
    """The symbols that a pattern matched, and their surroundings."""

    situation: Situation
    sentence: Symbols
    left: Symbol
    right: Symbol

    def make(self, kind: str, value: object = None) -> Symbol:
        first, last = self[0], self[-1]
        space = "" if self.situation.language.head_last else " "
        text = space.join({symbol.start: symbol.text for symbol in self}.values())
        return Symbol(kind, value, text, first.start, last.end, first.lead, last.plural)

    def without(self, *kinds: str) -> list[Symbol]:
        """The other symbols, the first of which takes over the lead."""
        kept = [symbol for symbol in self if symbol.kind not in kinds]
        return [kept[0].led_by(*self[0].lead), *kept[1:]]


Rewritten = Symbol | Sequence[Symbol] | None  # None leaves the span as it is.


@dataclass(frozen=True)
class Rule:
    pattern: re.Pattern[str]
    rewrite: Callable[[Span], Rewritten]


class Rules(list[Rule]):
    """Rules in the order of their definition, which is the order in which they apply."""

    def on(self, *patterns: str) -> Callable[[Callable[[Span], Rewritten]], Callable[[Span], Rewritten]]:
        def register(rewrite: Callable[[Span], Rewritten]) -> Callable[[Span], Rewritten]:
            for pattern in patterns:
                letters = re.sub(r"[A-Z][A-Z_]+", lambda kind: _letter(kind[0]), pattern)
                self.append(Rule(re.compile(letters, re.VERBOSE), rewrite))
            return rewrite

        return register

    def apply(self, symbols: Sequence[Symbol], situation: Situation) -> Symbols:
        sentence = Symbols(symbols)
        letters = _spell(sentence)
        for rule in self:
            at = 0
            while found := rule.pattern.search(letters, at + 1):
                start, end = found.start() - 1, found.end() - 1
                at = start + 1
                rewritten = rule.rewrite(_span(sentence, start, end, situation))
                if rewritten is not None:
                    middle = [rewritten] if isinstance(rewritten, Symbol) else rewritten
                    sentence = Symbols((*sentence[:start], *middle, *sentence[end:]))
                    letters = _spell(sentence)
                    at = start if len(middle) < end - start else start + len(middle)
        return sentence


def set_aside(sentence: Symbols, *kinds: str) -> Symbols:
    """Move these to the end, since they may stand anywhere and would part words that belong together."""
    kept: list[Symbol] = []
    lead: frozenset[str] = frozenset()
    for symbol in sentence:
        if symbol.kind in kinds:
            lead = lead if symbol.adjoins and lead else symbol.lead
        else:
            inherits = symbol.lead <= {"THE", "CLASSIFIER"} and lead
            kept.append(symbol.led_by(*lead) if inherits else symbol)
            lead = frozenset()
    return Symbols((*kept, *sentence.of(*kinds), Symbol("STOP", start=sentence[-1].start)))


def _spell(sentence: Symbols) -> str:
    """With a STOP in front, so that a look-behind finds one before the first symbol."""
    return _letter("STOP") + "".join(_letter(symbol.kind) for symbol in sentence)


def _span(sentence: Symbols, start: int, end: int, situation: Situation) -> Span:
    span = Span(sentence[start:end])
    span.situation, span.sentence = situation, sentence
    # A sentence ends with a STOP, which also stands before its first symbol.
    span.left, span.right = sentence[start - 1], sentence[min(end, len(sentence) - 1)]
    return span
