"""Measures that a question implies by an adjective: "longest", "cheapest", "best-selling"."""

from dataclasses import replace

from analytics.planners.builtin.grammar.patterns import Rewritten, Rules, Span
from analytics.planners.builtin.lexing.vocabulary import name_parts
from analytics.planners.builtin.plans import Measure
from analytics.planners.builtin.situation import Situation
from analytics.planners.builtin.symbols import Unclear
from knowledge.language.tokens import name_words

rules = Rules()
EXTREMES = {"desc": "max", "asc": "min"}
_OF_TRADE = ("money", "sold")  # Recorded in the rows that refer to a product or a customer.
_OF_EVENTS = ("rating", "distance")  # May be, as a product's rating is.


def on_scale(scale: str, tables: list[str], situation: Situation) -> Measure | None:
    """The one measure that "longest" or "best-selling" can be about, in the first table that has any."""
    schema = situation.schema
    for measure in situation.previous.measures:
        if schema.is_on_scale(measure, scale):
            return measure if measure.rule else replace(measure, function="value")
    below = [name for table in tables for name in schema.joins.below(table)] if scale in _OF_TRADE else []
    if scale in _OF_TRADE:
        tables = [*reversed(below), *tables] or [table.name for table in schema.stored]
        metrics = [metric for table in dict.fromkeys(tables) for metric in schema.metrics(table)]
        candidates = [[m for m in metrics if name_words(m.rule) in name_parts("revenue")]]
        candidates += [*map(schema.metrics, tables), *map(schema.amounts, tables)]
    else:
        tables = tables or [table.name for table in schema.stored if scale == "pay"]
        below = [name for table in tables for name in schema.joins.below(table)[1:]] if scale in _OF_EVENTS else []
        candidates = [
            measures_in(table) for table in (*tables, *below) for measures_in in (schema.metrics, schema.amounts)
        ]
    for measures in candidates:
        found = [m for m in measures if schema.is_on_scale(m, scale) and (scale not in _OF_TRADE or schema.adds_up(m))]
        if found:
            return found[0] if len(found) == 1 else None
    return None


def tables_named(span: Span) -> list[str]:
    fields = [*span.sentence.values("TABLE", "COLUMN"), *(s.value.field for s in span.sentence.of("FILTER", "MEASURE"))]
    named = [*(field.table for field in fields if field.table), *span.situation.previous.tables]
    schema = span.situation.schema
    return list(dict.fromkeys(named)) or schema.only_table


@rules.on("(MOST|DIRECTION) SCALE")
def oldest_event(span: Span) -> Rewritten:
    schema, tables = span.situation.schema, tables_named(span)
    fields = [field for table in tables for field in schema.fields(table)]
    if span[1].value != "age" or any(schema.has_trait(field, "age") for field in fields):
        return None
    births = [span[1].becomes("CLOCK", f) for f in fields if schema.has_trait(f, "birth") and not schema.is_text(f)]
    if not births and any(map(schema.is_people, tables[:1])):
        return None
    opposite = "asc" if span[0].value == "desc" else "desc"
    return [span[0].becomes(span[0].kind, opposite), span[1].becomes("TIME"), *births[:1]]


@rules.on("MOST (?=NUMBER? TABLE)", "TOP NUMBER (?=TABLE)")
def largest_by_value(span: Span) -> Rewritten:
    """“The largest orders” and "the top 5 customers" are so by their value."""
    if (
        span.sentence.has("MEASURE", "SCALE", "COUNT", "BY", "QUANTITY", "COMMON", "TIME")
        or (span.has("TOP") and (span.sentence.has("MOST") or span.situation.focus))
        or span.situation.previous.measures
        or not span.right.lead <= {"POSSESSIVE"}
    ):
        return None
    measure = on_scale("money", tables_named(span), span.situation)
    implied = replace(span[0], kind="MEASURE", value=measure, lead=frozenset())
    return [*span, implied] if measure else None


@rules.on("SCALE")
def measure_of_a_scale(span: Span) -> Rewritten:
    """Beside a named measure, "longest" is only a direction."""
    schema, scale, named = span.situation.schema, span[0].value, span.sentence.values("MEASURE")
    superlative = span.left.kind in ("MOST", "DIRECTION") and span.left.start == span[0].start
    is_listed = "AND" in (span.left.kind, span.right.kind) and not superlative
    is_listed = is_listed and not any(other.text.endswith(span[0].text) for other in span.sentence.of("MEASURE"))
    is_named = any(schema.is_on_scale(measure, scale) for measure in named) and not is_listed
    if is_named or (named and superlative and scale in _OF_TRADE):
        return []
    previous = span.situation.previous
    is_shown = len(previous.measures) == 1 and previous.groups and schema.is_on_scale(previous.measures[0], scale)
    if superlative and is_shown and not span.sentence.has("TABLE", "AGGREGATE") and span.sentence.has("WHO", "WHICH"):
        return []  # "Who is cheapest?" goes by the average or the total that was just shown.
    sales_shown = len(previous.measures) == 1 and previous.groups and schema.is_on_scale(previous.measures[0], "money")
    if superlative and scale == "sold" and sales_shown and not span.sentence.has("TABLE"):
        return []  # "Which day sold best?" too.
    if measure := on_scale(scale, tables_named(span), span.situation):
        return span[0].becomes("MEASURE", measure)
    raise Unclear("no_measure") if superlative else Unclear("unplaced", [span[0].text])
