"""Values and conditions that stand for the rows that have them, and nouns that qualify others."""

from dataclasses import replace

from analytics.planners.builtin.grammar.patterns import Rewritten, Rules, Span
from analytics.planners.builtin.lexing.names import Fit
from analytics.planners.builtin.lexing.vocabulary import without_ending
from analytics.planners.builtin.plans import (
    Written,
)
from knowledge.language.tokens import name_words

rules = Rules()
_EDITING = ("ONLY", "EXCEPT", "NOT", "INSTEAD", "SWAP", "ADD", "DROP", "ALSO", "AGAIN", "INSTEAD_OF", "VERSUS")


@rules.on("(?<=NUMBER|HOW_MANY|COUNT|QUANTITY) FILTER (?!FILTER)", "FILTER (?=COUNT)")
def condition_as_a_noun(span: Span) -> Rewritten:
    """“Over 20 warnings” and 异常数 count the rows that are so."""
    found = span[0].value
    counted = span.right.kind == "COUNT" and not span.right.lead
    if span.right.kind in ("TABLE", "COLUMN", "MEASURE") and not (span.right.follows("IN") and span[0].plural):
        return None
    if not (counted or span[0].adjoins) or not found.field.table:
        return None
    schema = span.situation.schema
    names_events = span[0].plural and span.left.kind != "HOW_MANY" and schema.holds_events(found.field.table)
    rows = replace(span[0].becomes("TABLE", schema.key(found.field.table)), lead=frozenset())
    return [span[0], rows] if isinstance(found, Written) or names_events else None


@rules.on("(?<=WHICH|HOW_MANY|NUMBER|MOST|SCALE) FILTER")
def value_as_a_counted_noun(span: Span) -> Rewritten:
    """3个营业部 are rows of the value's table, and "3 dairy products" of the table that the value ends with."""
    word, schema = span[0], span.situation.schema
    if span.sentence.has("TABLE", "COLUMN", "ADD") or not (word.adjoins and word.value.field.table):
        return None
    ending = span.situation.terms.names.get(name_words(word.text)[-1], ()) if word.plural else ()
    tables = [sense.field for sense in ending if sense.kind == "TABLE" and sense.fit == Fit.EXACT]
    is_counted = word.follows("CLASSIFIER") and span.left.kind in ("NUMBER", "WHICH") and span.right.kind != "MEASURE"
    if is_counted and not schema.is_key(schema.identity(word.value.field)):
        tables.append(schema.key(word.value.field.table))
    return [word, replace(word.becomes("TABLE", tables[0]), lead=frozenset())] if tables else None


@rules.on("FILTER")
def value_as_a_noun(span: Span) -> Rewritten:
    """“Engineers earning over 90k” and "any cancellations?" name rows by what they are."""
    word, sentence, schema = span[0], span.sentence, span.situation.schema
    field = word.value.field
    if not (word.plural and field.table) or sentence.has("TABLE", "COLUMN", "WHO", "THEY", "THESE", "ROWS"):
        return None
    if word.follows("IN", "OF") or span.left.kind in _EDITING or schema.is_key(schema.identity(field)):
        return None
    if sentence.has("MEASURE") and not sentence.has("MOST", "TOP", "OPERATOR", "OVER", "THAN"):
        return None
    asks = sentence.has("WHICH", "MOST", "TOP", "BY", "EACH", "TREND") or word.follows("ASK", "THE")
    if span.situation.focus and (not asks or sentence.has(*_EDITING)):
        return None
    return [word, replace(word.becomes("TABLE", schema.key(field.table)), lead=frozenset())]


@rules.on("FILTER UNIT")
def days_that_are_so(span: Span) -> Rewritten:
    """“On sunny days” and 晴天 only say which rows."""
    is_scope = span[0].follows("IN") or (span.situation.language.head_last and len(span[0].text) == 1)
    return span[0] if is_scope and span[1].value == "day" and not span[1].lead else None


@rules.on("BY FILTER TABLE")
def by_some_of_them(span: Span) -> Rewritten:
    """“Books by French authors” are not grouped."""
    is_agent = span[2].plural and (span.left.kind == "TABLE" or span[0].follows("DO"))
    is_agent = is_agent and not span.sentence.has("MOST", "TOP", "SORT")
    return [span[1].led_by("OF"), span[2]] if is_agent else None


@rules.on("KINDS (COLUMN|TABLE)")
def kinds_of(span: Span) -> Rewritten:
    schema, noun = span.situation.schema, span[1]
    kinds = [f for f in schema.fields(noun.value.table) if schema.has_trait(f, "kind")]
    kinds = [noun.value] if noun.kind == "COLUMN" else kinds
    return replace(span.make("COLUMN", kinds[0]), plural=span[0].plural) if len(kinds) == 1 else None


@rules.on("COLUMN COLUMN")
def qualified_column(span: Span) -> Rewritten:
    """In one wide table, "customer segment" is the segment."""
    first, second = span
    schema, words = span.situation.schema, name_words(first.value.column)
    is_entity = any(without_ending(words, trait) == name_words(first.text) for trait in ("code", "name"))
    if (
        first.plural
        or second.lead
        or not is_entity
        or span.situation.language.head_last
        or schema.is_time(second.value)
    ):
        return None
    return second.led_by(*first.lead)
