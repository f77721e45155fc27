"""Choose the one meaning of each term, from its neighbours and the tables in play."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from analytics.planners.builtin.plans import Among, Field, Measure
from analytics.planners.builtin.schema import Schema
from analytics.planners.builtin.situation import Situation
from analytics.planners.builtin.symbols import Symbol, Unclear
from analytics.planners.builtin.terms import Fit, Sense
from analytics.planners.builtin.tokens import name_words, stem

SOFT = {
    "FILLER",
    "VAGUE",
    "OUT",
    "EARNS",
    "TRADES",
    "WITHIN",
    "MAKES",
    "OCCURS",
    "THE",
    "BE",
    "HAVE",
    "DO",
    "OF",
    "IN",
    "POSSESSIVE",
    "CLASSIFIER",
    "ASK",
    "OBJECT",
    "NAMED",
}
_LISTING = {"AND", "OR", "COMMA"}
_TIME_WORDS = {"LAST", "PAST", "BACK", "MONTH", "UNIT", "DATE_UNIT", "ISO_DATE", "EDGE", "WHEN"}
_RULES = ("METRIC", "CONDITION")


def absorb_small_words(symbols: Iterable[Symbol]) -> list[Symbol]:
    """Small words leave the sequence and stay as the lead of the next symbol."""
    kept: list[Symbol] = []
    lead: set[str] = set()
    for symbol in symbols:
        if symbol.kind in SOFT:
            lead |= {symbol.kind, *symbol.lead} - {"FILLER", "VAGUE"}
        else:
            kept.append(symbol.led_by(*lead) if lead else symbol)
            lead = set()
    return [*kept, Symbol("STOP", lead=frozenset(lead), start=10**6)]


def choose_senses(symbols: Sequence[Symbol], situation: Situation) -> list[Symbol]:
    symbols = [symbol for at, symbol in enumerate(symbols) if not _is_echo(symbols, at, situation.schema)]
    chosen = list(symbols)
    terms = [at for at, symbol in enumerate(symbols) if symbol.kind == "TERM"]
    cues: set[int] = set()
    listed = situation.previous.groups[:1] or situation.previous.columns[:1]
    refers = listed and any(symbol.kind in ("THEY", "THESE") for symbol in symbols)
    subject = listed[0].table if refers and situation.schema.is_key(listed[0]) else ""
    for at in terms:
        chosen[at] = replace(symbols[at], value=_by_neighbours(symbols, at, situation.schema, cues))
    named = {at: _table_named(chosen[at], situation.schema) for at in terms if at not in cues}
    nouns = {at: {sense.field.table for sense in _senses(chosen[at], "TABLE")} for at in terms}
    for at in terms:
        if at not in cues:
            others = {table for other in terms if other != at for table in nouns[other]}
            tables = [{name for other, name in named.items() if name and other != at}, set(situation.previous.tables)]
            chosen[at] = _settled(chosen[at], _by_context(chosen[at], tables, others, subject, situation), situation)
    return [symbol for at, symbol in enumerate(chosen) if at not in cues]


def _is_echo(symbols: Sequence[Symbol], at: int, schema: Schema) -> bool:
    """An unknown word that only spells out the term before it: "satisfaction score", "breached the SLA"."""
    if symbols[at].kind != "UNKNOWN" or not symbols[at].adjoins or symbols[at].text.endswith(("ed", "ing")):
        return False
    before = [symbol for symbol in symbols[:at] if symbol.kind not in ("NUMBER", "OPERATOR", "OVER", "MORE", "THAN")]
    senses = before[-1].value if before and before[-1].kind == "TERM" else ()
    cards = [sense.rule or schema.card(sense.field) for sense in senses if sense.kind in ("COLUMN", *_RULES)]
    texts = [text for card in cards for text in (card.name, *card.synonyms, getattr(card, "description", ""))]
    word = "".join(name_words(symbols[at].text))
    return any(word in name_words(text) or (not word.isascii() and word in text) for text in texts)


def _prefer(senses: Sequence[Sense], wanted: Callable[[Sense], object]) -> Sequence[Sense]:
    return senses if len(senses) == 1 else [sense for sense in senses if wanted(sense)] or senses


def _best(senses: Sequence[Sense], score: Callable[[Sense], int]) -> Sequence[Sense]:
    highest = max(map(score, senses))
    return [sense for sense in senses if score(sense) == highest]


def _senses(symbol: Symbol | None, kind: str) -> list[Sense]:
    return [sense for sense in symbol.value if sense.kind == kind] if symbol and symbol.kind == "TERM" else []


def _by_neighbours(symbols: Sequence[Symbol], at: int, schema: Schema, cues: set[int]) -> Sequence[Sense]:
    symbol, before, after = symbols[at], symbols[at - 1], symbols[at + 1]
    senses: Sequence[Sense] = symbol.value
    if _senses(symbol, "EVENT") and _senses(symbol, "VALUE"):
        describes_next = _senses(after, "TABLE") and not after.lead
        is_timed = (
            any(other.kind in _TIME_WORDS for other in symbols) and not describes_next and not symbol.follows("BE")
        )
        senses = _senses(symbol, "EVENT" if is_timed or before.kind == "TO" else "VALUE")
    if any(sense.value.casefold() == symbol.text.casefold() for sense in senses):  # "French" before France.
        senses = _prefer(senses, lambda s: s.kind != "VALUE" or s.value.casefold() == symbol.text.casefold())
    beside = [other for other, right in ((before, symbol), (after, after)) if not right.follows("IN", "HAVE")]
    columns = {sense.field for other in beside for sense in _senses(other, "COLUMN")}
    values = {sense.field for other in beside for sense in _senses(other, "VALUE")}
    listed = _listed_with(symbols, at)
    if not any(sense.kind == "CONDITION" for sense in senses) or listed:
        senses = _prefer(senses, lambda s: s.field in (columns | listed if s.kind == "VALUE" else values))
    if _senses(symbol, "VALUE") and (cued := _cued(symbols, at, senses, schema, cues)):
        return cued
    if any(s.fit == Fit.EXACT and s.kind in ("TABLE", *_RULES) for s in senses) and not _senses(symbol, "COLUMN"):
        return senses
    owners = _owners(symbols, at)
    best_fit = max(sense.fit for sense in senses)
    outranked = any(sense.kind in ("TABLE", *_RULES) and sense.fit == best_fit for sense in senses)
    return _prefer(senses, lambda s: s.field.table in owners and (s.fit == best_fit or not outranked))


def _listed_with(symbols: Sequence[Symbol], at: int) -> set[Field]:
    """The columns of the plain values that stand in one list with this term."""
    fields: set[Field] = set()
    for side in (reversed(symbols[:at]), symbols[at + 1 :]):
        parted = False
        for other in side:
            values = _senses(other, "VALUE")
            if other.kind not in _LISTING and not (values and parted):
                break
            parted = other.kind in _LISTING
            if len({sense.field for sense in values}) == 1 and not _senses(other, "CONDITION"):
                fields.add(values[0].field)
    return fields


def _owners(symbols: Sequence[Symbol], at: int) -> set[str]:
    """The tables named as in "customer city" or "name and city of the customer"."""
    if not symbols[at].follows("DO") and (named := _senses(symbols[at - 1], "TABLE")):
        return {sense.field.table for sense in named}
    for other in symbols[at + 1 :]:
        if (named := _senses(other, "TABLE")) and not other.follows("DO", "HAVE", "BE"):
            if other is symbols[at + 1] or other.follows("OF") or not _senses(other, "COLUMN"):
                return {sense.field.table for sense in named}
        elif other.kind not in (*_LISTING, "ALL", "EACH", "THESE", "THAT") and not _senses(other, "COLUMN"):
            break
    return set()


def _cued(symbols: Sequence[Symbol], at: int, senses: Sequence[Sense], schema: Schema, cues: set[int]) -> list[Sense]:
    """The value's column whose name or description has the words before it, as in "shipped to France"."""
    start = at - 1
    words = set()
    if symbols[start].kind == "TO":
        words.add("to")
        start -= 1
    verb = start >= 0 and (symbols[start].kind == "UNKNOWN" or _senses(symbols[start], "EVENT"))
    if verb and not _senses(symbols[start], "TABLE") and symbols[start].text.endswith(("ed", "ing")):
        words = {stem(symbols[start].text.lower())}
    cued = []
    for sense in senses:
        card = schema.card(sense.field)
        if words & {stem(word) for word in (*name_words(card.name), *name_words(card.description))}:
            cued.append(sense)
    if cued and words != {"to"}:
        cues.add(start)
    return cued


def _table_named(term: Symbol, schema: Schema) -> str | None:
    """The table that a term is certainly about."""
    if all(sense.fit == Fit.HINTED for sense in term.value):
        return None
    best = _prefer(_best(term.value, lambda sense: sense.fit), lambda sense: sense.kind == "TABLE")
    for tables in ({sense.field.table for sense in best}, {schema.referred(sense.field).table for sense in best}):
        if len(tables) == 1:
            return tables.pop()
    return None


def _by_context(
    symbol: Symbol, tables: list[set[str]], nouns: set[str], subject: str, situation: Situation
) -> Sequence[Sense]:
    schema, previous = situation.schema, situation.previous
    senses: Sequence[Sense] = symbol.value
    in_use = {part.field for part in (*previous.filters, *previous.measures)} | {*previous.groups, *previous.columns}
    near = {name for table in tables[0] | tables[1] for name in schema.joins.above(table)}
    if (
        near
        and any(s.kind == "COLUMN" for s in senses)
        and all(s.fit == Fit.HINTED and s.field.table not in near for s in senses)
    ):
        if not schema.is_amount(senses[0].field):
            raise Unclear("unplaced", [symbol.text])
    senses = _prefer(senses, lambda s: s.field.table in near or (s.kind in ("TABLE", *_RULES) and s.fit > Fit.HINTED))
    if subject and not any(s.kind in ("TABLE", *_RULES) for s in senses):
        senses = _prefer(senses, lambda s: s.field.table == subject and s.fit > Fit.HINTED)
    senses = _best(senses, lambda s: s.fit)
    senses = _prefer(senses, lambda s: s.kind in _RULES)
    senses = _prefer(senses, lambda s: s.kind == "VALUE" and s.value in ("true", "1"))
    senses = _prefer(senses, lambda s: s.kind == "COLUMN" and s.field.table in nouns and not schema.is_code(s.field))
    senses = _prefer(senses, lambda s: s.kind == "TABLE")
    senses = _prefer(senses, lambda s: s.kind == "EVENT")
    senses = _prefer(senses, lambda s: s.field in in_use or s.field in situation.locked)
    senses = (
        _prefer(senses, lambda s: s.field in schema.names(s.field.table)) if symbol.value[0].kind == "VALUE" else senses
    )
    if len(nouns) != 1 or not all(schema.joins.reaches(name, *tables[0]) for name in nouns):
        senses = _prefer(senses, lambda s: schema.card(s.field).labels)
        senses = _prefer(senses, lambda s: schema.card(s.field).synonyms)
    for named in (nouns, tables[0], {previous.table}, tables[1]):
        senses = _prefer(senses, lambda s, named=named: s.field.table in named)  # type: ignore[misc]
    senses = _prefer(senses, lambda s: schema.card(s.field).synonyms or schema.card(s.field).labels)
    senses = _prefer(senses, lambda s: s.field in schema.names(s.field.table) or schema.is_key(s.field))
    return _prefer(senses, lambda s: s.field.column == schema.tables[s.field.table].time_column)


def _settled(symbol: Symbol, senses: Sequence[Sense], situation: Situation) -> Symbol:
    schema, sense = situation.schema, senses[0]
    meanings = {(s.kind, schema.referred(s.field), s.rule, s.fit == Fit.HINTED and s.value) for s in senses}
    if len(meanings) > 1:
        raise Unclear("ambiguous", [symbol.text], (_name(sense) for sense in senses[:6]))
    if sense.rule and sense.kind == "METRIC":
        return symbol.becomes("MEASURE", schema.metric(sense.rule))
    if sense.rule:
        return symbol.becomes("FILTER", schema.written(sense.rule.table, sense.rule.sql, sense.rule.name))
    if sense.kind == "VALUE":
        return symbol.becomes("FILTER", Among(sense.field, tuple(dict.fromkeys(s.value for s in senses))))
    if sense.kind == "COLUMN" and schema.is_amount(sense.field):
        return symbol.becomes("MEASURE", Measure("value", sense.field))
    return symbol.becomes(sense.kind, sense.value if sense.kind == "RESULT" else sense.field)


def _name(sense: Sense) -> str:
    if sense.rule or sense.kind == "TABLE":
        return sense.rule.name if sense.rule else sense.field.table
    return sense.value if sense.fit == Fit.HINTED and sense.value else f"{sense.field.table}.{sense.field.column}"
