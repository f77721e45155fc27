"""Units that name a measure or convert it: "how many seconds", "in hours"."""

from dataclasses import replace

from analytics.planners.builtin.grammar.patterns import Rewritten, Rules, Span
from analytics.planners.builtin.grammar.scales import on_scale, tables_named
from analytics.planners.builtin.schema import SECONDS_IN

rules = Rules()


@rules.on("(MEASURE|SCALE) (OPERATOR|OVER|MORE THAN)? NUMBER (MEASURE|SCALE)")
def unit_repeats_measure(span: Span) -> Rewritten:
    """“A distance over 400 km”, “a rating of 5 stars”."""
    first, last = span[0], span[-1]
    measure, scale = span.value("MEASURE"), span.value("SCALE")
    is_same = first.value == last.value or (measure and scale and span.situation.schema.is_on_scale(measure, scale))
    named = first.becomes("MEASURE", measure) if measure else first
    return [named, *span[1:-1]] if is_same and not last.lead else None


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
    """“How many seconds” asks for a duration, and “how many days” too where a column is in days."""
    if span[1].value not in SECONDS_IN or not span[1].adjoins:
        return None
    units = {span.situation.schema.time_unit(m.field) for m in span.sentence.values("MEASURE")}
    if span[1].value in units:
        return span[0].led_by("BE")
    if any(units):
        return [span[0].led_by("BE"), span[1].becomes("IN_UNIT", span[1].value)]
    measure = on_scale(span[1].value, tables_named(span), span.situation)
    return span.make("MEASURE", measure).led_by("AMOUNT") if measure else None


@rules.on("(?<!BY)(?<!EACH) UNIT (?=STOP|COMMA)")
def unit_of_the_answer(span: Span) -> Rewritten:
    """“In seconds” says nothing where the duration is in seconds."""
    schema = span.situation.schema
    units = {
        schema.time_unit(field)
        for table in tables_named(span)
        for field in schema.fields(table)
        if schema.is_amount(field)
    }
    return [] if span[0].follows("IN") and span[0].plural and units - {None} == {span[0].value} else None


@rules.on("(?<!BY)(?<!EACH)(?<!NUMBER) UNIT")
def unit_asked_for(span: Span) -> Rewritten:
    """“In hours”, of a duration that is kept in another unit or in that one."""
    measures = span.sentence.values("MEASURE") or span.situation.previous.measures
    is_timed = any(span.situation.schema.time_unit(measure.field) for measure in measures)
    is_asked = span[0].follows("IN") and span[0].plural and span[0].value in SECONDS_IN
    return span[0].becomes("IN_UNIT", span[0].value) if is_asked and is_timed else None
