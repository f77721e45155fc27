"""Counts and aggregates."""

from dataclasses import replace

from analytics.planners.builtin.grammar.discourse import field_of
from analytics.planners.builtin.grammar.patterns import NOUN, Rewritten, Rules, Span
from analytics.planners.builtin.plans import Field, Measure, count_rows
from analytics.planners.builtin.schema import SECONDS_IN
from analytics.planners.builtin.situation import Situation
from analytics.planners.builtin.symbols import Symbol, Unclear

rules = Rules()
EXTREMES = {"desc": "max", "asc": "min"}
_OF_TRADE = ("money", "sold")  # Recorded in the rows that refer to a product or a customer.
_MANNER = "(QUANTITY|COMMON|TIME|SCALE)"
_QUANTIFIED = {"OF", "THE", "CLASSIFIER", "ALL"}


def count_of(noun: Symbol) -> Measure:
    return count_rows(noun.value.table) if noun.kind == "TABLE" else Measure("distinct", field_of(noun))


def aggregated(measure: Measure, function: str) -> Measure:
    return replace(measure, function=function) if measure.function == "value" else measure


def on_scale(scale: str, tables: list[str], situation: Situation) -> Measure | None:
    """The one measure that "longest" or "best-selling" can be about, in the first table that has any."""
    schema = situation.schema
    for measure in situation.previous.measures:
        if schema.is_on_scale(measure, scale):
            return measure if measure.rule else replace(measure, function="value")
    below = [name for table in tables for name in schema.joins.below(table)] if scale in _OF_TRADE else []
    for measures_in in (schema.metrics, schema.amounts):
        for table in (*reversed(below), *tables):
            found = [m for m in measures_in(table) if schema.is_on_scale(m, scale)]
            if found := [measure for measure in found if scale not in _OF_TRADE or schema.adds_up(measure)]:
                return found[0] if len(found) == 1 else None
    return None


def tables_named(span: Span) -> list[str]:
    fields = [*span.sentence.values("TABLE", "COLUMN"), *(s.value.field for s in span.sentence.of("FILTER", "MEASURE"))]
    named = [*(field.table for field in fields if field.table), *span.situation.previous.tables]
    schema = span.situation.schema
    return list(dict.fromkeys(named)) or schema.only_table


@rules.on(f"MOST {_MANNER}? (TO MOST {_MANNER}?|NTH (?=STOP|COMMA))")
def from_one_end(span: Span) -> Rewritten:
    """ "From fastest to slowest", "oldest first"."""
    if span[0].value not in EXTREMES or span.value("NTH") not in (None, "1"):
        return None
    return [span.make("DIRECTION", span[0].value), *span.of("TIME", "SCALE", "COMMON")[:1]]


@rules.on("MOST EACH UNIT")
def highest_bucket(span: Span) -> Rewritten:
    """ "The highest daily output" ranks days."""
    return [replace(span[2], lead=frozenset({"ASKED"}), plural=False), span[0]] if not span[1].lead else None


@rules.on("(?<=SCALE|TIME|QUANTITY|COMMON) ONE")
def one_as_a_noun(span: Span) -> Rewritten:
    return span.make("WHICH")


@rules.on("HOW_MANY (?=SHARE)")
def how_great_a_share(span: Span) -> Rewritten:
    return span.make("WHAT")


@rules.on("ROWS")
def rows(span: Span) -> Rewritten:
    """ "Records" are those of the table named just before, or else of the one in play."""
    if span.before.kind == "TABLE":
        return []
    schema = span.situation.schema
    return span[0].becomes("TABLE", schema.key(schema.joins.root(tables_named(span))))


@rules.on("CUMULATIVE (?=COUNT|MEASURE)")
def cumulative_total(span: Span) -> Rewritten:
    over_time = span.sentence.has("UNIT", "TREND") or any(group.grain for group in span.situation.previous.groups)
    return None if over_time else span.make("TOGETHER")


@rules.on("MEASURE THAN MEASURE MORE HOW_MANY")
def difference(span: Span) -> Rewritten:
    first, second = span.values("MEASURE")[:: 1 if span.value("MORE") == ">" else -1]
    if (first.function, second.function) != ("value", "value") or first.field.table != second.field.table:
        return None
    return span.make("MEASURE", replace(first, minus=second.field))


@rules.on("HOW_MANY UNIT (OVER|OPERATOR) MEASURE")
def excess_over_benchmark(span: Span) -> Rewritten:
    benchmark = span[-1].value
    measure = on_scale(span[1].value, [benchmark.field.table], span.situation)
    if measure is None or span[2].value not in (None, ">") or benchmark.function != "value":
        return None
    return span.make("MEASURE", replace(measure, minus=benchmark.field))


@rules.on("HOW_MANY UNIT")
def how_many_of_a_unit(span: Span) -> Rewritten:
    """ "How many seconds" asks for a duration, and "how many days" too where a column is in days."""
    if span[1].value not in SECONDS_IN or not span[1].adjoins:
        return None
    units = {span.situation.schema.time_unit(m.field) for m in span.sentence.values("MEASURE")}
    if span[1].value in units:
        return span[0].led_by("BE")
    measure = on_scale(span[1].value, tables_named(span), span.situation)
    return span.make("MEASURE", measure).led_by("AMOUNT") if measure else None


@rules.on("MOST QUANTITY", "HOW_MANY|MORE|WHAT")
def measure_of_a_verb(span: Span) -> Rewritten:
    """ "Produced the most" is about the output, and "how much did they sell" about money."""
    sentence, first = span.sentence, span[0]
    counts_a_noun = span.after.kind in ("TABLE", "COLUMN", "UNIT", "TIMES", "ROWS") and span.after.adjoins
    if counts_a_noun or sentence.has("MEASURE", "SCALE"):
        return None
    if sentence.marked("EARNS") or (sentence.marked("TRADES") and first.value == "much"):
        scale = "money"
    elif sentence.marked("TRADES") and (first.kind == "HOW_MANY" or not span.situation.previous.measures):
        scale = "sold"
    else:
        scale = "output" if sentence.marked("MAKES") else ""
    measure = on_scale(scale, tables_named(span), span.situation) if scale else None
    if measure is None or (first.kind == "WHAT" and scale != "money"):
        return None
    return [*span, replace(span.make("MEASURE", measure), lead=frozenset({"IMPLIED"}))]


@rules.on("(?<!BY)(?<!EACH) UNIT (?=STOP|COMMA)")
def unit_of_the_answer(span: Span) -> Rewritten:
    """ "In seconds" says nothing where the duration is in seconds."""
    schema = span.situation.schema
    units = {
        schema.time_unit(field)
        for table in tables_named(span)
        for field in schema.fields(table)
        if schema.is_amount(field)
    }
    return [] if span[0].follows("IN") and span[0].plural and units - {None} == {span[0].value} else None


@rules.on("(MOST|DIRECTION) SCALE")
def oldest_event(span: Span) -> Rewritten:
    schema, tables = span.situation.schema, tables_named(span)
    if span[1].value != "age" or any(
        schema.is_people(t) or any(schema.has_trait(f, "age") for f in schema.fields(t)) for t in tables
    ):
        return None
    return [span[0].becomes(span[0].kind, "asc" if span[0].value == "desc" else "desc"), span[1].becomes("TIME")]


@rules.on("MOST (?=NUMBER? TABLE)")
def largest_by_value(span: Span) -> Rewritten:
    """ "The largest orders" are so by their value."""
    if (
        span.sentence.has("MEASURE", "SCALE", "COUNT")
        or span.situation.previous.measures
        or not span.after.lead <= {"POSSESSIVE"}
    ):
        return None
    measure = on_scale("money", tables_named(span), span.situation) if span[0].value in EXTREMES else None
    return [span[0], replace(span[0], kind="MEASURE", value=measure, lead=frozenset())] if measure else None


@rules.on("SCALE")
def measure_of_a_scale(span: Span) -> Rewritten:
    """Beside a named measure, "longest" is only a direction."""
    schema, scale, named = span.situation.schema, span[0].value, span.sentence.values("MEASURE")
    superlative = span.before.kind in ("MOST", "DIRECTION") and span.before.start == span[0].start
    if any(schema.is_on_scale(measure, scale) for measure in named) or (named and superlative and scale in _OF_TRADE):
        return []
    tables = tables_named(span)
    if measure := on_scale(scale, tables or (list(schema.rules_of) if scale in _OF_TRADE else []), span.situation):
        return span[0].becomes("MEASURE", measure)
    raise Unclear("no_measure") if superlative else Unclear("unplaced", [span[0].text])


@rules.on("HOW_MANY (?=STOP|COMMA)")
def amount_asked(span: Span) -> Rewritten:
    asked = span.sentence.has("MEASURE", "COUNT", "SHARE", "CHANGE") and span[0].follows("BE")
    return span.make("WHAT") if asked else None


@rules.on("(AGGREGATE|TOGETHER) (?=COUNT|HOW_MANY)", "(?<=TABLE) AGGREGATE (?=STOP)")
def total_count(span: Span) -> Rewritten:
    if span[0].value != "sum":
        return None
    return span.make("TOGETHER") if span.after.kind != "STOP" else span.make("COUNT")


@rules.on("COLUMN (TOGETHER? COUNT TIMES|TIMES)")
def occurrences_of_a_value(span: Span) -> Rewritten:
    return [span[0], *span.of("TOGETHER"), span[-1].becomes("MEASURE", count_rows(span[0].value.table))]


@rules.on("(?<=TABLE) COUNT TIMES", "(?<=MEASURE) TOGETHER? COUNT TIMES?", "(HOW_MANY|COUNT) TIMES")
def how_often(span: Span) -> Rewritten:
    if span.before.kind == "TABLE" and span[0].kind == "COUNT":
        return span.make("COUNT")
    if span.before.kind == "MEASURE" and span[0].lead <= {"POSSESSIVE", "HAVE"}:
        return []
    return span.make("OCCURRENCES") if span.has("TIMES") else None


@rules.on(f"(HOW_MANY|COUNT)+ DISTINCT? {NOUN}", "(HOW_MANY|COUNT) DISTINCT MEASURE")
def counted_noun(span: Span) -> Rewritten:
    noun = span[-1]
    if not noun.lead <= _QUANTIFIED:
        return None
    found = span.make("MEASURE", Measure("distinct", noun.value.field) if noun.kind == "MEASURE" else count_of(noun))
    return found.led_by("COUNTED", *noun.lead & {"ALL"}, *["AMOUNT"] * span.has("HOW_MANY"))


@rules.on("DISTINCT? (TABLE|COLUMN) COUNT")
def noun_counted(span: Span) -> Rewritten:
    if span[-1].value == "number" and not span[-1].lead and span.after.kind not in ("TABLE", "MEASURE"):
        return span[-2].becomes("COLUMN", span[-2].value)  # An order number is the order's key.
    if span[-2].kind == "COLUMN" and span.before.kind in ("EACH", "BY"):
        return None
    if not span[-1].lead <= {"POSSESSIVE"} or (span.before.kind in ("EACH", "BY", "WHICH") and span[-1].lead):
        return None
    if span[-2].kind == "COLUMN" and span[-1].plural:
        return [span[-2], span.make("OCCURRENCES")]  # "Status counts" are counts by status.
    return span.make("MEASURE", count_of(span[-2])).led_by("COUNTED")


@rules.on("(HOW_MANY|COUNT) MEASURE", "MEASURE HOW_MANY")
def amount_of_a_measure(span: Span) -> Rewritten:
    return span.make("MEASURE", span.value("MEASURE")).led_by("AMOUNT", *span[-1].lead & {"IMPLIED"})


@rules.on("(AGGREGATE|MOST) ((COMMA|AND)+ (AGGREGATE|MOST))+ MEASURE?")
def several_aggregates(span: Span) -> Rewritten:
    stated = span.values("MEASURE") or span.situation.previous.measures[:1]
    looked_up = [f for f in span.situation.previous.columns if span.situation.schema.is_amount(f)]
    field: Field | None = stated[0].field if stated else looked_up[0] if len(looked_up) == 1 else None
    functions = [s.value if s.kind == "AGGREGATE" else EXTREMES.get(s.value) for s in span.of("AGGREGATE", "MOST")]
    if field is None or not field.column or None in functions:
        return None
    found = [span.make("MEASURE", Measure(function, field)) for function in functions]
    return found if span.has("MEASURE") else [*found, span.make("AGAIN")]


@rules.on("AGGREGATE (EACH UNIT)? (MEASURE|TABLE) (EACH (TABLE|COLUMN|UNIT))?", "EACH UNIT AGGREGATE MEASURE")
def average_for_each(span: Span) -> Rewritten:
    """ "Average revenue per customer" and "average daily output" divide a total."""
    if span.value("AGGREGATE") != "avg" or len(span.of("EACH")) != 1:
        return None
    at = span.index(span.of("EACH")[0])
    [thing] = [s for s in (*span[:at], *span[at + 2 :]) if s.kind in ("MEASURE", "TABLE")]
    measure = thing.value if thing.kind == "MEASURE" else count_of(thing)
    per, schema = field_of(span[at + 1]), span.situation.schema
    if not schema.adds_up(measure) or (span[at].value != "per" and at != 1):
        return None
    if measure.function == "value" and not per.grain:
        own_row = span[at + 1].kind == "TABLE" and per.table == measure.field.table
        return span.make("MEASURE", aggregated(measure, "avg")) if own_row else None
    return span.make("MEASURE", replace(aggregated(measure, "sum"), per=per))


@rules.on("AGGREGATE MEASURE", "MEASURE AGGREGATE (?!MEASURE)")
def aggregate(span: Span) -> Rewritten:
    measure, function = span.value("MEASURE"), span.value("AGGREGATE")
    if span[0].kind == "MEASURE" and not span[1].lead <= {"POSSESSIVE"}:
        return None
    if measure.function == "value":
        found = span.make("MEASURE", aggregated(measure, function))
        return found.led_by("TOTAL") if function == "sum" else found
    if function == "sum":
        return span.make("MEASURE", measure).led_by("TOTAL", *span.of("MEASURE")[0].lead & {"COUNTED"})
    is_ratio = measure.function == "rule" and not span.situation.schema.adds_up(measure)
    return span.make("MEASURE", measure).led_by("AVERAGE") if is_ratio and function == "avg" else None


@rules.on("MEASURE (AND|VERSUS|COMMA) MEASURE")
def shared_aggregate(span: Span) -> Rewritten:
    """ "Average runtime and target" averages both."""
    first, second = span.values("MEASURE")
    if first.function not in ("avg", "median") or second.function != "value" or span.situation.schema.adds_up(second):
        return None
    return [*span[:2], span[2].becomes("MEASURE", aggregated(second, first.function))]


@rules.on("AGGREGATE TABLE")
def total_rows(span: Span) -> Rewritten:
    if span[0].value == "sum" and span[1].adjoins:
        return span.make("MEASURE", count_of(span[1])).led_by("TOTAL", "COUNTED")
    return None


@rules.on("QUANTITY (TABLE|COLUMN)", "(?<!WHICH)(?<!EACH) TABLE (?=MOST QUANTITY)")
def most_of_a_noun(span: Span) -> Rewritten:
    noun = span[-1]
    another_noun = len(span.sentence.of("TABLE", "COLUMN", "UNIT", "WHO", "WHICH", "REFERENCE")) > 1
    if span.has("QUANTITY"):
        counts = noun.lead <= _QUANTIFIED
    else:
        counts = span.after.lead <= {"THE"} and another_noun and not span.sentence.has("MEASURE")
    return [*span.of("QUANTITY"), noun.becomes("MEASURE", count_of(noun))] if counts else None
