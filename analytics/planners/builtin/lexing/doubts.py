"""Small words are passed over, so one that stands where a noun would is not taken to be small."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from analytics.planners.builtin.lexing.names import Fit
from analytics.planners.builtin.lexing.neighbours import senses_of
from analytics.planners.builtin.schema import Schema
from analytics.planners.builtin.symbols import Symbol

_PASSED_OVER = ("DO", "HAVE", "FILLER", "VAGUE")
_PLURALS = ("THEY", "THESE", "CLASSIFIER", "TERM")
_BEFORE_A_VALUE = ("AGGREGATE", "BY", "MOST", "THEY", "IN")
_BEFORE_A_NAME = ("STOP", "COMMA", "AND", "IN", "OF", "INSTEAD", "ALSO", "LAST", "THIS", "POSSESSIVE", "EACH")


def doubt_small_words(symbols: Sequence[Symbol], schema: Schema) -> list[Symbol]:
    """“By host” and “how many visits” name things, and 发票 is not the verb 发 with the counting word 票."""
    phrases = [list(same) for _, same in groupby(symbols, lambda symbol: symbol.start)]
    edge = Symbol("STOP")
    kept: list[Symbol] = []
    for at, phrase in enumerate(phrases):
        word, before = phrase[0], kept[-1] if kept else edge
        after = phrases[at + 1][0] if at + 1 < len(phrases) else edge
        if word.kind == "VAGUE" and word.value and _asks_for_value(before, symbols, schema):
            kept.append(word.becomes("SCALE", word.value))
        elif word.kind == "VAGUE" and word.value and _is_a_quantity(before, schema):
            kept.append(word.becomes("UNKNOWN"))  # The "stock value" is not the stock.
        elif (
            word.value == "all"
            and before.kind in _PLURALS
            and _opens_a_clause([p[0] for p in phrases[at + 1 : at + 5]])
        ):
            kept.append(word.becomes("ALL", "each"))  # 他们都买过的产品.
        elif word.text.lower() == "whose" and before.kind == "STOP":
            kept.append(word.becomes("WHO"))
        elif word.value == "any" and before.kind in ("IN", "FROM", "OF") and _is_a_category(after, schema):
            kept.append(word.becomes("ALL"))  # "From any channel".
        elif word.value == "remark" and (after.kind in ("TERM", "POSSESSIVE") or before.kind == "BE"):
            kept.append(word.becomes("UNKNOWN"))  # "Good customers" are not all customers.
        elif word.value == "one" and after.kind == "TERM" and after.plural and before.kind != "THE":
            kept.append(word.becomes("UNKNOWN"))  # Nor are "individual customers".
        elif word.text.isascii():
            noun = word.becomes("SCALE", "money") if any(s.kind == "EARNS" for s in phrase) else word.becomes("UNKNOWN")
            is_event = (
                any(s.kind == "ACTS" for s in phrase) and word.plural and before.kind not in ("WHO", "IT", "THAT")
            )
            kept += [noun] if is_event or _is_a_noun(word, before, after) else phrase
        elif _ends_a_word(word, before):
            kept = [symbol for symbol in kept if symbol.start != before.start]
            kept.append(Symbol("UNKNOWN", None, before.text + word.text, before.start, word.end))
        else:
            kept += phrase
    return kept


def _asks_for_value(before: Symbol, symbols: Sequence[Symbol], schema: Schema) -> bool:
    """“The total value” and "by amount" are about money, unless the question names another amount."""
    senses = [sense for symbol in symbols if symbol.kind == "TERM" for sense in symbol.value if sense.fit > Fit.HINTED]
    if any(s.kind == "METRIC" or schema.is_amount(s.field) for s in senses) or any(s.kind == "SCALE" for s in symbols):
        return False
    return before.kind in _BEFORE_A_VALUE or (
        before.kind == "TERM" and any(s.kind == "TABLE" or schema.is_code(s.field) for s in before.value)
    )


def _is_a_quantity(term: Symbol, schema: Schema) -> bool:
    return any(schema.has_trait(sense.field, "quantity") for sense in senses_of(term, "COLUMN"))


def _opens_a_clause(following: Sequence[Symbol]) -> bool:
    kinds = [symbol.kind for symbol in following]
    return kinds[:1] in (["DO"], ["HAVE"]) and ("POSSESSIVE", "TERM") in pairwise(kinds)


def _is_a_category(term: Symbol, schema: Schema) -> bool:
    return any(schema.is_text(sense.field) for sense in senses_of(term, "COLUMN"))


def _is_a_noun(word: Symbol, before: Symbol, after: Symbol) -> bool:
    text = word.text.lower()
    if word.kind not in _PASSED_OVER or not text.isalpha() or text.endswith(("ed", "ing")):
        return False
    groups = before.kind == "BY" or (before.kind == "EACH" and before.value == "per")
    if groups and after.kind in _BEFORE_A_NAME:
        return True
    counts = before.kind in ("HOW_MANY", "QUANTITY", "AGGREGATE", "NUMBER", "OF", "THE") and before.value not in (
        "much",
        "money",
    )
    return word.kind == "DO" and counts and (text.endswith("s") or before.kind in ("THE", "AGGREGATE"))


def _ends_a_word(word: Symbol, before: Symbol) -> bool:
    if len(word.text) != 1 or len(before.text) != 1 or before.end != word.start or before.text.isascii():
        return False
    if word.kind == "CLASSIFIER":
        return word.value != "free" and before.kind in ("DO", "FILLER", "CLASSIFIER", "ASK", "IN", "UNKNOWN")
    return word.kind == "DO" and before.kind in ("DO", "UNKNOWN")
