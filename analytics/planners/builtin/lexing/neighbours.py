"""What the words on either side say about a term that has several meanings."""

from collections.abc import Callable, Sequence

from analytics.planners.builtin.lexing.names import Fit
from analytics.planners.builtin.lexing.terms import Sense
from analytics.planners.builtin.lexing.vocabulary import name_parts
from analytics.planners.builtin.plans import Field
from analytics.planners.builtin.schema import Schema
from analytics.planners.builtin.symbols import Symbol, Symbols
from knowledge.language.tokens import name_words, stem

Senses = Sequence[Sense]
# These outrank a column or a value of the same name.
WHOLES = ("TABLE", "METRIC", "CONDITION")
_LISTING = ("AND", "OR", "COMMA")
_TIME_WORDS = ("LAST", "PAST", "BACK", "MONTH", "UNIT", "DATE_UNIT", "ISO_DATE", "EDGE", "WHEN")


def prefer(senses: Senses, wanted: Callable[[Sense], object]) -> Senses:
    """Those that are wanted, unless none is."""
    return senses if len(senses) == 1 else [sense for sense in senses if wanted(sense)] or senses


def senses_of(symbol: Symbol, kind: str) -> list[Sense]:
    return [sense for sense in symbol.value if sense.kind == kind] if symbol.kind == "TERM" else []


def is_echo(word: Symbol, words: Symbols, schema: Schema) -> bool:
    """An unknown word that only spells out the term before it: "satisfaction score", "breached the SLA"."""
    if word.kind != "UNKNOWN" or not word.adjoins or word.text.endswith(("ed", "ing")):
        return False
    before = words.before(word)
    while before.kind in ("NUMBER", "OPERATOR", "OVER", "MORE", "THAN"):
        before = words.before(before)
    cards = [schema.card(sense.field) for sense in senses_of(before, "COLUMN")]
    rules = [sense.rule for kind in WHOLES for sense in senses_of(before, kind) if sense.rule]
    texts = [text for card in cards for text in (card.name, card.description, *card.synonyms)]
    texts += [text for rule in rules for text in (rule.name, *rule.synonyms)]
    typed = "".join(name_words(word.text))
    return any(typed in (name_words(text) if typed.isascii() else text) for text in texts)


def cue_of(term: Symbol, words: Symbols, schema: Schema) -> tuple[Senses, Symbol | None]:
    """The value's columns that are described by the words before it, and the verb if that is one of them.

    In "shipped to France", the verb picks the ship country and is not about the ship date.
    """
    before = words.before(term)
    verb = words.before(before) if before.kind == "TO" else before
    may_be_verb = verb.kind == "UNKNOWN" or (senses_of(verb, "EVENT") and not senses_of(verb, "TABLE"))
    is_verb = may_be_verb and verb.text.endswith(("ed", "ing"))
    cue = stem(verb.text.lower()) if is_verb else "to" if before.kind == "TO" else None
    cued = []
    trait = "destination" if before.kind == "TO" or term.follows("ARRIVES") else "origin" * term.follows("FROM")
    ends = [sense for sense in senses_of(term, "VALUE") if trait and schema.has_trait(sense.field, trait)]
    if ends and not is_verb and any(schema.has_trait(s.field, "destination") for s in senses_of(term, "VALUE")):
        return ends, None
    if before.kind == "TERM" and not term.lead and name_words(before.text) in name_parts("destination"):
        ends = [sense for sense in senses_of(term, "COLUMN") if schema.has_trait(sense.field, "destination")]
        return (ends, before) if ends else ([], None)  # "Destination city".
    if before.kind in ("WHICH", "WHAT") and words.before(before).kind == "TO":  # 发往哪些国家.
        return [sense for sense in senses_of(term, "COLUMN") if schema.has_trait(sense.field, "destination")], None
    for sense in senses_of(term, "VALUE") if cue else ():
        card = schema.card(sense.field)
        cued += [sense] if cue in [*map(stem, (*name_words(card.name), *name_words(card.description)))] else []
    return cued, verb if cued and is_verb else None


def by_neighbours(term: Symbol, words: Symbols) -> Senses:
    senses = _event_or_state(term, words)
    typed = term.text.casefold()
    if any(sense.value.casefold() == typed for sense in senses):  # "French" is a language before it is France.
        senses = prefer(senses, lambda sense: sense.kind != "VALUE" or sense.value.casefold() == typed)
    senses = _paired(senses, term, words)
    best = max(sense.fit for sense in senses)
    outranked = any(sense.kind in WHOLES and sense.fit == best for sense in senses)
    if outranked and best == Fit.EXACT and not senses_of(term, "COLUMN"):
        return senses
    owners = set() if senses_of(term, "VALUE") and term.follows("FROM", "OF") else _owners(term, words)
    return prefer(senses, lambda sense: sense.field.table in owners and (sense.fit == best or not outranked))


def _event_or_state(term: Symbol, words: Symbols) -> Senses:
    """Tickets "closed in May" go by the closing date; "closed tickets" have that status."""
    events, states, after = senses_of(term, "EVENT"), senses_of(term, "VALUE"), words.after(term)
    before, columns = words.before(term), senses_of(term, "COLUMN")
    if events and not states and before.kind == "NOT":
        return events
    if states and {s.field for s in states} == {s.field for s in columns}:  # A column of yes and no.
        return columns if before.kind in ("BY", "EACH") or senses_of(after, "VALUE") else states
    is_noun = len(term.text) > 1 and not term.text.endswith(("ed", "ing")) and "TO" not in (before.kind, after.kind)
    if events and is_noun and any(sense.fit > Fit.HINTED for sense in columns):
        return [sense for sense in term.value if sense.kind != "EVENT"]  # "Orders" are order ids, not order dates.
    if not (events and states):
        return term.value
    is_dated = after.kind in (*_TIME_WORDS, "THIS", "NUMBER", "NTH", "HALF", "BETWEEN")
    is_adjective = (term.follows("BE") and not is_dated) or (senses_of(after, "TABLE") and not after.lead)
    return events if (words.has(*_TIME_WORDS) and not is_adjective) or words.before(term).kind == "TO" else states


def _paired(senses: Senses, term: Symbol, words: Symbols) -> Senses:
    """A value goes with the column beside it, or with the other values in its list."""
    after, listed = words.after(term), _listed_with(term, words)
    if not listed and any(sense.kind == "CONDITION" for sense in senses):
        return senses
    pairs = ((words.before(term), term), (after, after))
    beside = [other for other, second in pairs if not second.follows("IN", "HAVE")]
    columns = listed | {sense.field for other in beside for sense in senses_of(other, "COLUMN")}
    values = {sense.field for other in beside for sense in senses_of(other, "VALUE")}
    return prefer(senses, lambda sense: sense.field in (columns if sense.kind == "VALUE" else values))


def _listed_with(term: Symbol, words: Symbols) -> set[Field]:
    at, fields = words.index(term), set()
    for side in (reversed(words[:at]), words[at + 1 :]):
        parted = False
        for other in side:
            columns = {sense.field for sense in senses_of(other, "VALUE")}
            if other.kind not in _LISTING and not (columns and parted):
                break
            parted = other.kind in _LISTING
            if len(columns) == 1 and not senses_of(other, "CONDITION"):
                fields |= columns
    return fields


def _owners(term: Symbol, words: Symbols) -> set[str]:
    """The tables named as in "customer city" or "name and city of the customer"."""
    if not term.follows("DO") and (named := senses_of(words.before(term), "TABLE")):
        return {sense.field.table for sense in named}
    for other in words[words.index(term) + 1 :]:
        named, is_column = senses_of(other, "TABLE"), bool(senses_of(other, "COLUMN"))
        if named and not other.follows("DO", "HAVE", "BE"):
            if other is words.after(term) or other.follows("OF") or not is_column:
                return {sense.field.table for sense in named}
        elif other.kind not in (*_LISTING, "ALL", "EACH", "THESE", "THAT") and not is_column:
            break
    return set()
