"""Standing scopes: words that are only conditions."""

import re
from dataclasses import replace
from itertools import pairwise

from analytics.planners.builtin.assembly.references import resolve
from analytics.planners.builtin.assembly.thresholds import row_filter
from analytics.planners.builtin.grammar import parse
from analytics.planners.builtin.lexing.matching import match
from analytics.planners.builtin.planning import conditions_of
from analytics.planners.builtin.plans import Among, Filter, opposite
from analytics.planners.builtin.situation import Situation
from analytics.planners.builtin.symbols import Symbol, Symbols, Unclear
from analytics.planners.builtin.values import ScopeReading

_IN_A_SCOPE = {
    "FILTER",
    "TEST",
    "WINDOW",
    "REFERENCE",
    "TABLE",
    "COLUMN",
    "ONLY",
    "AGAIN",
    "STOP",
    "COMMA",
    "AND",
    "TO",
    "ALL",
    "SO_FAR",
}


def scope_of(text: str, situation: Situation) -> ScopeReading:
    text, family = _take_family(text, situation)
    text, is_exception = _take_exception(text, situation)
    words = parse(text, situation)
    filters = [*family, *words.values("FILTER"), *(row_filter(s, situation.schema) for s in words.of("TEST"))]
    filters += [*words.values("WINDOW"), *(_things(symbol, situation) for symbol in words.of("REFERENCE"))]
    if is_exception:
        filters = [opposite(found) for found in filters] if len(filters) == 1 else []
    if not filters or any(symbol.kind not in _IN_A_SCOPE for symbol in words):
        raise Unclear("not_a_scope")
    dated = tuple(found if found.field.table else _dated(found, words, situation) for found in filters)
    return ScopeReading(*conditions_of(dated, situation), bool(family))


def _things(symbol: Symbol, situation: Situation) -> Filter:
    """The filter that keeps "these devices" or those of a named result."""
    referent = resolve(symbol, situation, asks_anew=True, dated=False)
    if referent is None or referent.filter is None:
        raise Unclear("no_referent", [symbol.text])
    return referent.filter


def _dated(found: Filter, words: Symbols, situation: Situation) -> Filter:
    """With no table named, a period goes by the date of the largest table that has one."""
    schema = situation.schema
    timed = [table for table in schema.tables.values() if table.time_column]
    largest = [max(timed, key=lambda table: table.row_count or 0).name] if timed else []
    clock = schema.clock([field.table for field in words.values("TABLE")] or largest)
    return replace(found, field=replace(clock, grain=found.field.grain))


def _take_exception(text: str, situation: Situation) -> tuple[str, bool]:
    """The grammar has exceptions for values, but none for "exclude these devices"."""
    for first, second in pairwise(match(text, situation.terms, situation.context)):
        is_name = second.kind == "TERM" and second.value[0].kind == "RESULT"
        if first.kind == "EXCEPT" and (is_name or second.kind == "THESE"):
            return text[: first.start] + text[first.end :], True
    return text, False


def _take_family(text: str, situation: Situation) -> tuple[str, list[Filter]]:
    """In "station A", where the codes are A01, A02 and so on, A stands for all of them."""
    symbols = match(text, situation.terms, situation.context)
    for at, symbol in enumerate(symbols):
        if symbol.kind == "TERM" or not re.fullmatch(r"[A-Z]{1,3}\d?", symbol.text):
            continue
        beside = [other for other in symbols[max(at - 1, 0) : at + 2] if other.kind == "TERM"]
        for field in (sense.field for other in beside for sense in other.value if sense.kind in ("COLUMN", "TABLE")):
            card = situation.schema.card(field)
            family = sorted(value for value in card.values if re.fullmatch(rf"{symbol.text}[-_ ]?\d+", value))
            if family and card.values_complete:
                return text[: symbol.start] + text[symbol.end :], [Among(field, tuple(family))]
    return text, []
