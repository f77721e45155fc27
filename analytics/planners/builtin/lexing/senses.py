"""Choose the one meaning of each term, from its neighbours and then from the tables in play."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from analytics.planners.builtin.lexing.names import Fit
from analytics.planners.builtin.lexing.neighbours import (
    WHOLES,
    Senses,
    by_neighbours,
    cue_of,
    is_echo,
    prefer,
    senses_of,
)
from analytics.planners.builtin.lexing.terms import Sense
from analytics.planners.builtin.lexing.vocabulary import name_parts
from analytics.planners.builtin.plans import Among, Measure, Present
from analytics.planners.builtin.schema import Schema
from analytics.planners.builtin.situation import Situation
from analytics.planners.builtin.symbols import Symbol, Symbols, Unclear
from knowledge.language.tokens import name_words

MOST_OPTIONS = 6
_MUTE = {"FILLER", "VAGUE"}
_LINKS = {
    "THE",
    "OF",
    "IN",
    "WITHIN",
    "OUT",
    "POSSESSIVE",
    "CLASSIFIER",
    "OBJECT",
    "NAMED",
    "FROM",
    "ARRIVES",
    "AUXILIARY",
}
_VERBS = {"ASK", "LISTS", "BE", "HAVE", "DO", "MAKES", "TRADES", "EARNS", "OCCURS", "ACTS", "SERVES", "BUYS"}


@dataclass(frozen=True)
class InPlay:
    """The tables that the rest of a question is about."""

    nouns: set[str]  # Named as such.
    named: set[str]  # Those too whose columns, values or rules it names.
    referred_to: str | None  # What "they" are.


def absorb_small_words(symbols: Iterable[Symbol]) -> Symbols:
    """Small words leave the sequence and stay as the lead of the next symbol. A STOP closes it."""
    kept: list[Symbol] = []
    lead: set[str] = set()
    end = 0
    for symbol in symbols:
        end = symbol.end
        if symbol.kind in _LINKS or symbol.kind in _VERBS:
            lead.add(symbol.kind)
        elif symbol.kind not in _MUTE:
            kept.append(symbol.led_by(*lead) if lead else symbol)
            lead = set()
    return Symbols((*kept, Symbol("STOP", start=end, end=end, lead=frozenset(lead))))


def choose_senses(words: Symbols, situation: Situation) -> Symbols:
    schema = situation.schema
    words = Symbols(word for word in words if not is_echo(word, words, schema))
    terms, cues = {}, []
    for term in words.of("TERM"):
        cued, verb = cue_of(term, words, schema)
        terms[term.start] = replace(
            term, value=cued or _just_shown(term, words, situation) or by_neighbours(term, words)
        )
        cues += [verb.start] if verb else []
    terms = {start: term for start, term in terms.items() if start not in cues}
    settled = {}
    for start, term in terms.items():
        in_play = _in_play([other for other in terms.values() if other is not term], words, situation)
        settled[start] = _settled(term, _by_context(term, in_play, situation), schema)
    return Symbols(settled[word.start] if word.kind == "TERM" else word for word in words if word.start not in cues)


def _just_shown(term: Symbol, words: Symbols, situation: Situation) -> Senses:
    """“These three countries” are those of the last answer, even if its column has a longer name."""
    before = words.before(term)
    before = words.before(before) if before.kind in ("NUMBER", "NUMERAL") else before
    if "DROP" in (before.kind, words.after(term).kind):
        filtered = {found.field for found in situation.previous.filters}
        return [sense for sense in senses_of(term, "COLUMN") if sense.field in filtered]
    shown = [sense for sense in senses_of(term, "COLUMN") if sense.field in situation.previous.groups]
    return shown if before.kind in ("THESE", "THAT", "EACH", "WHICH") and not senses_of(term, "TABLE") else []


def _in_play(others: list[Symbol], words: Symbols, situation: Situation) -> InPlay:
    schema, previous = situation.schema, situation.previous
    things = (*previous.groups[:1], *previous.columns[:1], schema.subject_of(previous))
    listed = [field for field in things if field and schema.is_key(field)]
    return InPlay(
        nouns={sense.field.table for other in others for sense in senses_of(other, "TABLE")},
        named={table for other in others for table in _certain_table(other.value, schema)},
        referred_to=listed[0].table if listed and words.has("THEY", "THESE") else None,
    )


def _best_fitting(senses: Senses) -> Senses:
    best = max(sense.fit for sense in senses)
    return [sense for sense in senses if sense.fit == best]


def _certain_table(senses: Senses, schema: Schema) -> set[str]:
    best = prefer(_best_fitting(senses), lambda sense: sense.kind == "TABLE")
    if best[0].fit == Fit.HINTED or len(best) > MOST_OPTIONS or not best[0].field.table:
        return set()
    choices = ({sense.field.table for sense in best}, {schema.referred(sense.field).table for sense in best})
    return next((tables for tables in choices if len(tables) == 1), set())


def _by_context(term: Symbol, in_play: InPlay, situation: Situation) -> Senses:
    schema, senses = situation.schema, term.value
    near = {name for table in (*in_play.named, *situation.previous.tables) for name in schema.joins.above(table)}
    far_fetched = near and all(sense.fit == Fit.HINTED and sense.field.table not in near for sense in senses)
    if far_fetched and senses_of(term, "COLUMN") and not schema.is_amount(senses[0].field):
        raise Unclear("unplaced", [term.text])
    senses = prefer(senses, lambda s: s.field.table in near or (s.kind in WHOLES and s.fit > Fit.HINTED))
    if not any(sense.kind in WHOLES for sense in senses):
        are_loose = all(sense.fit < Fit.EXACT for sense in senses)
        senses = prefer(senses, lambda s: s.field.table == in_play.referred_to and (s.fit > Fit.HINTED or are_loose))
    return _by_table(_by_kind(_best_fitting(senses), in_play, schema), in_play, situation)


def _by_kind(senses: Senses, in_play: InPlay, schema: Schema) -> Senses:
    senses = prefer(senses, lambda s: s.rule)
    senses = prefer(senses, lambda s: s.kind == "VALUE" and name_words(s.value) in name_parts("affirms"))
    senses = prefer(
        senses, lambda s: s.kind == "COLUMN" and s.field.table in in_play.nouns and not schema.is_code(s.field)
    )
    senses = prefer(senses, lambda s: s.kind == "TABLE")
    return prefer(senses, lambda s: s.kind == "EVENT")


def _by_table(senses: Senses, in_play: InPlay, situation: Situation) -> Senses:
    """The column already in use, then one that somebody took the trouble to describe, then the nearest."""
    schema, previous = situation.schema, situation.previous
    in_use = {*previous.groups, *previous.columns, *(part.field for part in (*previous.filters, *previous.measures))}
    in_use |= {replace(field, table=schema.roles[field.table].table) for field in in_use if field.table in schema.roles}
    senses = prefer(senses, lambda s: s.field in in_use or s.field in situation.locked)
    senses = prefer(senses, lambda s: s.kind == "VALUE" and s.field in schema.names(s.field.table))
    if len(in_play.nouns) == 1 and all(schema.joins.reaches(noun, *in_play.named) for noun in in_play.nouns):
        senses = _of_tables(senses, in_play.nouns)
    senses = prefer(senses, lambda s: schema.card(s.field).labels)
    senses = prefer(senses, lambda s: schema.card(s.field).synonyms)
    for tables in (in_play.nouns, in_play.named, {previous.table}, set(previous.tables)):
        senses = _of_tables(senses, tables)
    senses = prefer(senses, lambda s: s.field in schema.names(s.field.table) or schema.is_key(s.field))
    return prefer(senses, lambda s: s.field.column == schema.tables[s.field.table].time_column)


def _of_tables(senses: Senses, tables: set[str]) -> Senses:
    return prefer(senses, lambda sense: sense.field.table in tables)


def _settled(term: Symbol, senses: Senses, schema: Schema) -> Symbol:
    sense = senses[0]
    if len({(s.kind, schema.referred(s.field), s.rule, s.fit == Fit.HINTED and s.value) for s in senses}) > 1:
        raise Unclear("ambiguous", [term.text], map(_name, senses[:MOST_OPTIONS]))
    if sense.rule and sense.kind == "METRIC":
        return term.becomes("MEASURE", schema.metric(sense.rule))
    if sense.rule:
        return term.becomes("FILTER", schema.written(sense.rule.table, sense.rule.sql, sense.rule.name))
    if sense.kind == "VALUE":
        return term.becomes("FILTER", Among(sense.field, tuple(dict.fromkeys(s.value for s in senses))))
    if sense.kind in ("FILLED", "UNFILLED"):
        return term.becomes("FILTER", Present(sense.field, negated=sense.kind == "UNFILLED"))
    if sense.kind == "COLUMN" and schema.is_amount(sense.field):
        return term.becomes("MEASURE", Measure("value", sense.field))
    return term.becomes(sense.kind, sense.value if sense.kind == "RESULT" else sense.field)


def _name(sense: Sense) -> str:
    if sense.rule or sense.kind == "TABLE":
        return sense.rule.name if sense.rule else sense.field.table
    return sense.value if sense.fit == Fit.HINTED and sense.value else f"{sense.field.table}.{sense.field.column}"
