"""Text to symbols, one or more for each phrase that covers it."""

from collections import defaultdict
from collections.abc import Sequence

from analytics.planners.builtin.lexing.covering import Match, cover
from analytics.planners.builtin.lexing.homonyms import counts_rows, is_everyday_word
from analytics.planners.builtin.lexing.names import Fit
from analytics.planners.builtin.lexing.terms import Sense, Terms, rule_terms, terms_of
from analytics.planners.builtin.plans import Field
from analytics.planners.builtin.symbols import Symbol
from analytics.planners.builtin.values import Context
from knowledge.language.tokens import language_of, name_words, singular, tokenize

LONGEST_QUESTION_CHARS = 500


def match(text: str, terms: Terms, context: Context) -> list[Symbol]:
    """A term of the source becomes a TERM, whose value is everything that it may mean."""
    matches = cover(tokenize(text), terms, _session_terms(terms, context))
    symbols: list[Symbol] = []
    for at, found in enumerate(matches):
        start, end = found.tokens[0].start, found.tokens[-1].end
        plural = any(singular(token.key) != token.key for token in found.tokens)
        symbol = Symbol("UNKNOWN", None, text[start:end], start, end, plural=plural)
        heads = terms.heads.get(symbol.text) if at and _is_counted(matches, at) else None
        if heads and not found.entry and all(sense.fit == Fit.HINTED for sense in found.senses):
            symbols.append(symbol.becomes("TERM", tuple(heads)))
        elif found.senses and not (is_everyday_word(matches, at) or counts_rows(matches, at, terms.schema)):
            symbols.append(symbol.becomes("TERM", found.senses).led_by(*_as_a_verb(found)))
        elif found.entry and not (at and symbol.text == "A" and matches[at - 1].kind != "STOP"):
            symbols += [symbol.becomes(kind, value) for kind, value in found.entry]
        elif not found.entry and found.kind in ("NUMBER", "DATE", "QUOTED"):
            symbols.append(_literal(symbol, found.kind))
        elif found.kind == "HAN" and symbols and symbols[-1].end == start and _starts_a_word(symbols[-1]):
            symbols[-1] = Symbol("UNKNOWN", None, symbols[-1].text + symbol.text, symbols[-1].start, end)
        else:
            symbols.append(symbol)
    return symbols


def language_asked_in(text: str, context: Context) -> str:
    """An English question may name Chinese values."""
    if text.isascii() or len(text) > LONGEST_QUESTION_CHARS or language_of(text) == "en":
        return language_of(text)
    symbols = match(text, terms_of(context.dictionary), context)
    words = [s.text for s in symbols if s.kind not in ("TERM", "UNKNOWN", "QUOTED") and s.text[0].isalpha()]
    return "en" if words and all(word.isascii() for word in words) else "zh"


def _as_a_verb(found: Match) -> list[str]:
    """The marks of a verb that names a table, as "ordered" and "flew" do."""
    is_verb = found.tokens[0].key.endswith("ed") or (
        found.kind == "DO" and not found.tokens[0].key.endswith(("s", "ing"))
    )
    names_table = all(sense.fit < Fit.EXACT for sense in found.senses) and any(s.kind == "TABLE" for s in found.senses)
    is_short = found.tokens[0].text.isascii() or len(found.tokens) == 1
    return ["DO", "VERB", *(kind for kind, _ in found.entry)] if is_verb and names_table and is_short else []


def _is_counted(matches: Sequence[Match], at: int) -> bool:
    """After a counting word or a value, the first character of a table's name stands for it: 三门课, 初级课."""
    before, after = matches[at - 1], matches[at + 1 : at + 2]
    ends_phrase = before.kind in ("WHAT", "POSSESSIVE") and all(other.entry for other in after)
    return (
        ends_phrase or before.kind in ("CLASSIFIER", "WHICH") or any(sense.kind == "VALUE" for sense in before.senses)
    )


def _starts_a_word(symbol: Symbol) -> bool:
    """An unknown character belongs with the one before it, as 标 does with 超, unless that is a particle."""
    is_lone = len(symbol.text) == 1 and symbol.kind in ("OPERATOR", "MORE", "SCALE", "DO", "NUMERAL")
    return not symbol.text.isascii() and (symbol.kind == "UNKNOWN" or is_lone)


def _literal(symbol: Symbol, kind: str) -> Symbol:
    if kind == "NUMBER":
        digits = symbol.text.replace(",", "")
        return symbol.becomes(kind, float(digits) if "." in digits else int(digits))
    return symbol.becomes("ISO_DATE") if kind == "DATE" else symbol.becomes(kind, symbol.text[1:-1])


def _session_terms(terms: Terms, context: Context) -> dict[str, list[Sense]]:
    found = defaultdict(list)
    for rule in context.definitions:
        for words, sense in rule_terms(rule, terms.schema):
            found["".join(words)] = [sense]
    for label, result in context.labels.items():
        found["".join(name_words(label))] = [Sense("RESULT", Field("", ""), value=result)]
    return found
