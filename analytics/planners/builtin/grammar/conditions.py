"""Conditions on values: literals, lists, text matches, emptiness and negation."""

from dataclasses import replace

from analytics.planners.builtin.grammar.patterns import Rewritten, Rules, Span
from analytics.planners.builtin.plans import (
    Among,
    Bound,
    Compare,
    Contains,
    Either,
    Field,
    Filter,
    Measure,
    Present,
    Written,
)
from analytics.planners.builtin.schema import Schema
from analytics.planners.builtin.symbols import Symbol
from analytics.planners.builtin.tokens import name_words
from analytics.planners.builtin.vocabulary import name_parts, without_ending

rules = Rules()
_APPOSED = {"BE", "OF", "NAMED", "THE"}
_QUALIFYING = {"OPERATOR", "OVER", "MORE", "THAN", "BETWEEN", "NUMBER", "PERCENT", "MOST", "UP_TO", "COUNT", "NOT"}
_NOT_A_VALUE = "(?!UNIT|TIMES|OR_MORE|IN_A_ROW|MOST)"


@rules.on("COLUMN NOT? CONTAINS (QUOTED|UNKNOWN|FILTER)", "COLUMN BY (QUOTED|UNKNOWN|FILTER) CONTAINS")
def text_match(span: Span) -> Rewritten:
    [literal] = span.of("QUOTED", "UNKNOWN", "FILTER")
    if not span.situation.schema.is_text(span[0].value):
        return None
    text = literal.text.strip("\"'“”‘’「」")
    return span.make("FILTER", Contains(span[0].value, text, span.value("CONTAINS"), span.has("NOT")))


@rules.on(f"(COLUMN|TABLE) NOT? (QUOTED|UNKNOWN|NUMBER) ((COMMA|AND|OR)+ (QUOTED|UNKNOWN|NUMBER))* {_NOT_A_VALUE}")
def literal_value(span: Span) -> Rewritten:
    """A number after its column, or text that the card does not list because it lists only some."""
    noun, literals, schema = span[0], span.of("QUOTED", "UNKNOWN", "NUMBER"), span.situation.schema
    counts = span.after.follows("CLASSIFIER") or (span.after.plural and span.after.adjoins)
    if not literals[0].lead <= _APPOSED or (span.has("NUMBER") and counts):
        return None
    field = noun.value
    if noun.kind == "TABLE" and not span.has("NUMBER"):
        field = next(iter(schema.names(field.table)), field)
    if not all(_may_hold(field, literal, schema) for literal in literals):
        return None
    values = [_spelling(literal) for literal in literals]
    found = span.make("FILTER", Among(field, tuple(dict.fromkeys(values)), span.has("NOT")))
    return [noun, found] if span.before.kind in ("WHICH", "HOW_MANY") else found


@rules.on("UNKNOWN COLUMN")
def code_before_column(span: Span) -> Rewritten:
    if span[1].adjoins and span[0].text.isascii() and _may_hold(span[1].value, span[0], span.situation.schema):
        return span.make("FILTER", Among(span[1].value, (_spelling(span[0]),)))
    return None


def _may_hold(field: Field, literal: Symbol, schema: Schema) -> bool:
    card = schema.card(field)
    if literal.kind == "NUMBER":
        return (
            schema.is_number(field)
            or literal.text in card.values
            or (schema.is_text(field) and not card.values_complete)
        )
    code_like = literal.text.isascii() and any(character.isdigit() for character in literal.text)
    written_as_one = literal.kind == "QUOTED" or code_like
    return schema.is_text(field) and not card.values_complete and written_as_one


def _spelling(literal: Symbol) -> str:
    if literal.kind == "NUMBER":
        return literal.text if literal.text.isdigit() else str(literal.value)
    return literal.value if literal.kind == "QUOTED" else literal.text


@rules.on("(COLUMN|TABLE) NOT? FILTER", "FILTER (COLUMN|TABLE)")
def value_beside_its_column(span: Span) -> Rewritten:
    [noun], found, schema = span.of("COLUMN", "TABLE"), span.value("FILTER"), span.situation.schema
    if (
        not isinstance(found, Among)
        or not span[1].lead <= _APPOSED
        or (span.before.kind in ("WHICH", "WHAT") and span[0].adjoins)
    ):
        return None
    names_row = noun.kind == "TABLE" and schema.identity(found.field) == noun.value
    if not names_row and (noun.kind == "TABLE" or schema.referred(noun.value) != schema.identity(found.field)):
        return span.without("COLUMN") if noun.kind == "COLUMN" and noun.value == found.field else None
    return span.without(noun.kind)


@rules.on("FILTER (COMMA (AND|OR)|COMMA|AND|OR|VERSUS|TO)? FILTER")
def listed_values(span: Span) -> Rewritten:
    first, second = span.values("FILTER")
    if isinstance(first, Among) and isinstance(second, Among) and first.field == second.field:
        swaps = span.before.kind in ("SWAP", "INSTEAD") or span.has("TO")
        if swaps or first.negated != second.negated or (len(span) == 2 and span[1].lead):
            return None
        merged = span.make("FILTER", replace(first, values=tuple(dict.fromkeys(first.values + second.values))))
        return [merged.led_by("EITHER") if span.has("OR") else merged, *span.of("VERSUS")]
    if span.has("OR") and first.field.table == second.field.table:
        return span.make("FILTER", Either(first.field, (first, second)))
    rivals = isinstance(first, Written) and isinstance(second, Written) and first.field == second.field
    return span.make("RIVALS") if rivals else None


@rules.on("(COLUMN|MEASURE) NOT? EMPTY", "NOT? EMPTY (COLUMN|MEASURE)")
def empty_column(span: Span) -> Rewritten:
    field = span.value("COLUMN") or span.value("MEASURE").field
    return span.make("FILTER", Present(field, negated=not span.has("NOT"))) if field.column else None


@rules.on("NOT? (COLUMN|MEASURE)")
def having_some(span: Span) -> Rewritten:
    """ "Had faults", "with a code" and "no defects" are about whether there is any."""
    noun = span[-1]
    if span.after.kind in _QUALIFYING and not span.after.follows("IN"):
        return None
    had = noun.follows("HAVE") and not noun.follows("POSSESSIVE")
    if not (had or span.value("NOT") == "have" or span.after.kind == "RATE"):
        return None
    found = _presence(noun.value, span.situation.schema, denied=span.has("NOT"))
    if found is None or (span.after.kind == "RATE" and not isinstance(found, Present)):
        return None
    return [*span.of("NOT"), noun.becomes("FILTER", found)]


def _presence(noun: Field | Measure, schema: Schema, denied: bool) -> Filter | None:
    if isinstance(noun, Field):
        return Present(noun) if denied or schema.card(noun).null_share else None
    if noun.function == "rule":
        counted = schema.counted_column(noun)
        return Present(counted) if counted else None
    card, words = schema.card(noun.field), name_words(noun.field.column)
    if card.null_share and card.minimum and float(card.minimum) > 0:
        return Present(noun.field) if denied else None
    tallies = without_ending(words, "count") is not None or words[:1] in name_parts("count")
    return Compare(noun.field, Bound(">", 0)) if denied or tallies else None


@rules.on("FILTER RATE")
def rate_of_a_condition(span: Span) -> Rewritten:
    return [span[0].led_by("PART"), span[1].becomes("SHARE")]


@rules.on("SWAP FILTER TO? FILTER", "FILTER SWAP FILTER")
def swapped_value(span: Span) -> Rewritten:
    old, new = span.of("FILTER")
    return [old.becomes("REMOVE", old.value), new.led_by("ADDED"), span.make("INSTEAD")]


@rules.on("FILTER")
def left_out(span: Span) -> Rewritten:
    """ "Take night out"."""
    ends_clause = span.after.kind in ("STOP", "COMMA", "AND", "REFERENCE", "THAT", "IT", "LIST")
    return [span[0], span[0].becomes("EXCEPT")] if span.after.follows("OUT") and ends_clause else None


@rules.on("INSTEAD_OF (EACH|BY)? (FILTER|COLUMN|TABLE|UNIT|MEASURE|AGGREGATE|COUNT)")
def what_is_replaced(span: Span) -> Rewritten:
    """The previous question's part, which the new one takes the place of anyway."""
    old = span[-1]
    if old.kind == "FILTER":
        return [old.becomes("REMOVE", old.value).led_by("WHOLLY"), span.make("INSTEAD")]
    return span.make("INSTEAD")


@rules.on("(?<=NUMBER|HOW_MANY|COUNT|QUANTITY) FILTER (?!TABLE|FILTER|COLUMN|MEASURE)", "FILTER (?=COUNT)")
def condition_as_a_noun(span: Span) -> Rewritten:
    """ "Over 20 warnings" and 异常数 count the rows that are so."""
    found = span[0].value
    counted = span.after.kind == "COUNT" and not span.after.lead
    if not (counted or (span[0].adjoins and isinstance(found, Written))) or not found.field.table:
        return None
    rows = span[0].becomes("TABLE", span.situation.schema.key(found.field.table))
    return [span[0], replace(rows, lead=frozenset())] if isinstance(found, Written) else None


@rules.on("(THESE|THAT) NUMBER? (COLUMN|TABLE)? STOP? FILTER", "FILTER (THESE|THAT) NUMBER (COLUMN|TABLE)?")
def values_spelled_out(span: Span) -> Rewritten:
    """ "These stations: A01, B02" points at its own list."""
    found, schema = span.value("FILTER"), span.situation.schema
    if not isinstance(found, Among) or len(found.values) < 2 or span.value("NUMBER") not in (None, len(found.values)):
        return None
    noun = span.value("COLUMN", "TABLE")
    matches = schema.identity(noun) == schema.identity(found.field) if noun else span.has("NUMBER")
    return (
        span.without("THESE", "THAT", "NUMBER", "COLUMN", "TABLE", "STOP")
        if matches and not span[-1].follows("IN")
        else None
    )


@rules.on("(?<=ADD) NUMBER FILTER")
def one_more(span: Span) -> Rewritten:
    return span[1] if span[0].value == len(getattr(span[1].value, "values", ())) else None


@rules.on("EXCEPT FILTER TABLE? EXCEPT?", "FILTER TABLE? EXCEPT")
def excepted(span: Span) -> Rewritten:
    found = span.value("FILTER")
    if span.value("EXCEPT") == "after" and span[0].kind == "EXCEPT":
        return None
    return span.make("FILTER", replace(found, negated=not found.negated)).led_by("EXCEPTED")


@rules.on("NOT FILTER")
def denied(span: Span) -> Rewritten:
    """Unlike an exception, a denial may be of a whole entity: "customers who did not buy tea"."""
    found = span[1].value
    return span.make("FILTER", replace(found, negated=not found.negated)).led_by("DENIED", *span[1].lead)


@rules.on("NOT (TABLE|COLUMN|MEASURE)? UNIT? UNLISTED", "(FILTER|NOT) (TABLE|UNIT)? UNLISTED")
def empty_groups_unlisted(span: Span) -> Rewritten:
    return span.make("SKIP_EMPTY") if span.has("NOT") or span[0].follows("DENIED") else None
