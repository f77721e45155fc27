"""Periods tied to the date column that they go by, and other uses of dates."""

from dataclasses import replace

from analytics.planners.builtin.grammar.patterns import Rewritten, Rules, Span
from analytics.planners.builtin.plans import Among, During, Field, Measure, Present, bucket
from analytics.planners.builtin.schema import SECONDS_IN
from analytics.planners.builtin.symbols import misplaced

rules = Rules()


@rules.on("PERIOD")
def window(span: Span) -> Rewritten:
    return span[0].becomes("WINDOW", During(bucket(None), (span[0].value,)))


@rules.on("(EVENT|COLUMN) WINDOW", "WINDOW EVENT")
def dated_by_column(span: Span) -> Rewritten:
    field, schema = span.value("EVENT", "COLUMN"), span.situation.schema
    if not (schema.is_time(field) or schema.is_year(field)):
        return None
    if span.has("COLUMN") and span.left.kind in ("BY", "EACH", "WHICH"):
        return None
    return span.make("WINDOW", replace(span.value("WINDOW"), field=field))


@rules.on("UNIT BETWEEN? (EVENT|COLUMN|TABLE) (TO|AND) (EVENT|COLUMN)", "UNIT TO EVENT")
def time_between(span: Span) -> Rewritten:
    """“Days from order to delivery”, “hours to close”."""
    schema, unit = span.situation.schema, span[0].value
    *first, last = span.of("EVENT", "COLUMN", "TABLE")
    named = first[0].value if first and first[0].kind != "TABLE" else None
    start = named or Field(last.value.table, schema.tables[last.value.table].time_column or "")
    same_row = all(symbol.value.table == last.value.table for symbol in first)
    if (
        unit not in SECONDS_IN
        or start == last.value
        or not (same_row and schema.is_time(start) and schema.is_time(last.value))
    ):
        return None
    return span.make("MEASURE", Measure("value", last.value, minus=start, unit=unit))


@rules.on("EVENT")
def event(span: Span) -> Rewritten:
    """Apart from any period, "shipped" asks for the date, names the clock, or says that there is one."""
    if span.sentence.has("WHEN", "TIME") or span.left.kind == "BY":
        return span[0].becomes("COLUMN", span[0].value)
    if span.left.kind != "NOT" and span.sentence.has("WINDOW", "UNIT", "TREND"):
        return span[0].becomes("CLOCK", span[0].value)
    return span[0].becomes("FILTER", Present(span[0].value))


@rules.on("EXCEPT WINDOW", "WINDOW EXCEPT (?=STOP|COMMA|AGAIN)")
def excepted_period(span: Span) -> Rewritten:
    return span.make("FILTER", replace(span.value("WINDOW"), negated=True))


@rules.on("WEEKDAY (TO WEEKDAY)?")
def days_of_the_week(span: Span) -> Rewritten:
    if span.left.kind in ("LAST", "THIS", "EDGE"):
        raise misplaced(span.left, *span)
    days = span[0].value if len(span) == 1 else "1234567"[int(span[0].value[0]) - 1 : int(span[-1].value[-1])]
    return span.make("FILTER", Among(bucket("weekday"), tuple(days))) if days else None
