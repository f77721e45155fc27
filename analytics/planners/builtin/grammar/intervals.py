"""The time between two dates of a row: "days from order to delivery", 从下单到发货要几天."""

from dataclasses import replace

from analytics.planners.builtin.grammar.patterns import Rewritten, Rules, Span
from analytics.planners.builtin.plans import Field, Measure
from analytics.planners.builtin.schema import SECONDS_IN

rules = Rules()
_END = "(EVENT|COLUMN|TABLE)"


def _interval(span: Span) -> Measure | None:
    """A table at its start stands for that table's own date, as does no start at all."""
    schema = span.situation.schema
    *first, last = span.of("EVENT", "COLUMN", "TABLE")
    named = first[0].value if first and first[0].kind != "TABLE" else None
    start = named or Field(last.value.table, schema.tables[last.value.table].time_column or "")
    same_row = all(symbol.value.table == last.value.table for symbol in first)
    is_valid = same_row and start != last.value and schema.is_time(start) and schema.is_time(last.value)
    return Measure("value", last.value, minus=start) if is_valid else None


@rules.on(f"UNIT BETWEEN? {_END} (TO|AND) (EVENT|COLUMN)", "UNIT TO EVENT")
def units_between(span: Span) -> Rewritten:
    interval = _interval(span) if span[0].value in SECONDS_IN else None
    return span.make("MEASURE", replace(interval, unit=span[0].value)) if interval else None


@rules.on(f"{_END} TO (EVENT|COLUMN)", f"BETWEEN {_END} AND (EVENT|COLUMN)")
def interval(span: Span) -> Rewritten:
    found = _interval(span)
    return span.make("INTERVAL", found) if found else None


@rules.on("HOW_MANY (UNIT|SCALE)", "UNIT COUNT", "(?<=AGGREGATE) (UNIT|SCALE)")
def length_of_an_interval(span: Span) -> Rewritten:
    """With no unit, it is in days."""
    found = span.sentence.value("INTERVAL")
    unit = span.value("UNIT") or ("day" if span.value("SCALE") == "duration" else None)
    return span.make("MEASURE", replace(found, unit=unit)) if found and unit in SECONDS_IN else None


@rules.on("INTERVAL")
def measured_interval(span: Span) -> Rewritten:
    return [] if any(measure.minus for measure in span.sentence.values("MEASURE")) else None
