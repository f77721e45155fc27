"""Standing scopes: words that are only conditions, and words that lift a lock."""

import re
from dataclasses import replace

from analytics.planners.builtin.assembly.thresholds import row_filter
from analytics.planners.builtin.compiler import compile_conditions
from analytics.planners.builtin.grammar import parse
from analytics.planners.builtin.matching import match
from analytics.planners.builtin.plans import Among, Field, Filter
from analytics.planners.builtin.readings import Reader
from analytics.planners.builtin.senses import SOFT
from analytics.planners.builtin.situation import Situation
from analytics.planners.builtin.symbols import Symbol, Symbols, Unclear
from analytics.planners.builtin.values import Lift, ScopeReading
from knowledge.dictionary import Condition

_IN_A_SCOPE = {"FILTER", "TEST", "WINDOW", "TABLE", "COLUMN", "ONLY", "AGAIN", "STOP", "COMMA", "AND", "TO", "ALL"}
_ENDS_CLAUSE = ("STOP", "COMMA", "AND")
_LIFTING = {"DROP", "FILTER_WORD", "TERM", "UNIT", "ALL", "ONLY", "AGAIN", "TO", "GO_BACK", "THAT", "THIS", *SOFT}


def scope_of(text: str, situation: Situation) -> ScopeReading:
    situation = situation.focused_on(None)
    text, family = _take_family(text, situation)
    words = parse(text, situation)
    filters = [*family, *words.values("FILTER"), *(row_filter(s, situation.schema) for s in words.of("TEST"))]
    filters += words.values("WINDOW")
    if not filters or any(symbol.kind not in _IN_A_SCOPE for symbol in words):
        raise Unclear("not_a_scope")
    dated = tuple(found if found.field.table else _dated(found, words, situation) for found in filters)
    reader = Reader(situation)
    return ScopeReading(compile_conditions(dated, situation.schema, situation.now), reader.filters(dated), bool(family))


def _dated(found: Filter, words: Symbols, situation: Situation) -> Filter:
    """With no table named, a period goes by the date of the largest table that has one."""
    schema = situation.schema
    timed = [table for table in schema.tables.values() if table.time_column]
    largest = [max(timed, key=lambda table: table.row_count or 0).name] if timed else []
    clock = schema.clock([field.table for field in words.values("TABLE")] or largest)
    return replace(found, field=replace(clock, grain=found.field.grain))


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


def lift_of(text: str, situation: Situation) -> Lift | None:
    symbols = match(text, situation.terms, situation.context)
    cuts = [-1, *(at for at, symbol in enumerate(symbols) if symbol.kind in _ENDS_CLAUSE), len(symbols)]
    for before, after in zip(cuts, cuts[1:], strict=False):
        clause = Symbols(symbols[before + 1 : after])
        if clause.has("DROP") and all(symbol.kind in _LIFTING for symbol in clause):
            if locks := _locks_named(clause, situation):
                rest = Symbols((*symbols[: max(before, 0)], *symbols[after + 1 :]))
                asks = clause.has("AGAIN") or any(s.kind not in (*SOFT, *_ENDS_CLAUSE) for s in rest)
                return Lift(locks, _remainder(text, clause, symbols[after:]) if asks else "")
    return None


def _remainder(text: str, clause: Symbols, after: list[Symbol]) -> str:
    again = "".join(symbol.text for symbol in clause.of("AGAIN"))
    return (again + text[after[0].end :] if after else again).strip() or text[: clause[0].start].strip()


def _locks_named(clause: Symbols, situation: Situation) -> tuple[Condition, ...]:
    schema, locks = situation.schema, situation.context.locks
    if not clause.has("TERM", "UNIT"):
        carried = situation.previous.filters and not clause.has("ALL")
        return locks if clause.has("FILTER_WORD") and not carried else ()

    def is_named(lock: Condition, field: Field) -> bool:
        senses = [sense for senses in clause.values("TERM") for sense in senses]
        by_rule = any(
            sense.rule
            and sense.rule.table == lock.table
            and sense.field.table == field.table
            and set(schema.columns_in(lock.table, sense.rule.sql)) == set(schema.columns_in(lock.table, lock.sql))
            for sense in senses
        )
        by_table = any(sense.kind == "TABLE" and sense.field.table == lock.table for sense in senses)
        by_column = any(schema.identity(sense.field) == schema.identity(field) for sense in senses)
        return (
            by_rule
            or by_column
            or (by_table and len(clause.of("TERM")) == 1)
            or (clause.has("UNIT") and schema.is_time(field))
        )

    return tuple(lock for lock in locks if any(is_named(lock, f) for f in schema.columns_in(lock.table, lock.sql)))
