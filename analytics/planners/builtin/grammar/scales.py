"""Measures that a question implies by an adjective, a verb or a unit: "longest", "sold", "seconds"."""

from dataclasses import replace

from analytics.planners.builtin.grammar.patterns import Rewritten, Rules, Span
from analytics.planners.builtin.lexing.tokens import name_words
from analytics.planners.builtin.lexing.vocabulary import name_parts
from analytics.planners.builtin.plans import Measure
from analytics.planners.builtin.schema import SECONDS_IN
from analytics.planners.builtin.situation import Situation
from analytics.planners.builtin.symbols import Unclear

rules = Rules()
EXTREMES = {"desc": "max", "asc": "min"}
_OF_TRADE = ("money", "sold")  # Recorded in the rows that refer to a product or a customer.
_OF_EVENTS = ("rating", "distance")  # May be, as a product's rating is.
_ASKING = ("STOP", "WHAT", "HOW_MANY", "UNIT", "FILTER", "REFERENCE", "EACH", "AND")
_MANNER = "(QUANTITY|COMMON|TIME|SCALE)"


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


@rules.on(f"MOST {_MANNER}? (TO MOST {_MANNER}?|NTH (?=STOP|COMMA))")
def from_one_end(span: Span) -> Rewritten:
    """“From fastest to slowest”, “oldest first”."""
    if span.value("NTH") not in (None, "1"):
        return None
    return [span.make("DIRECTION", span[0].value), *span.of("TIME", "SCALE", "COMMON")[:1]]


@rules.on("MOST EACH UNIT")
def highest_bucket(span: Span) -> Rewritten:
    """“The highest daily output” ranks days."""
    return [replace(span[2], lead=frozenset({"ASKED"}), plural=False), span[0]] if not span[1].lead else None


@rules.on("ONE")
def one_as_a_noun(span: Span) -> Rewritten:
    """“The longest one”, “the one with the most”."""
    is_noun = span.left.kind in ("SCALE", "TIME", "QUANTITY", "COMMON") or (
        span[0].follows("THE") and not span.sentence.has("INSTEAD")
    )
    return span.make("WHICH") if is_noun else None


@rules.on("ROWS")
def rows(span: Span) -> Rewritten:
    """“Records” are those of the table named just before, or else of the one in play."""
    if span.left.kind == "TABLE":
        return []
    schema = span.situation.schema
    return span[0].becomes("TABLE", schema.key(schema.joins.root(tables_named(span))))


@rules.on("(MEASURE|SCALE) (OPERATOR|OVER|MORE THAN)? NUMBER (MEASURE|SCALE)")
def unit_repeats_measure(span: Span) -> Rewritten:
    """“A distance over 400 km”, “a rating of 5 stars”."""
    first, last = span[0], span[-1]
    measure, scale = span.value("MEASURE"), span.value("SCALE")
    is_same = first.value == last.value or (measure and scale and span.situation.schema.is_on_scale(measure, scale))
    named = first.becomes("MEASURE", measure) if measure else first
    return [named, *span[1:-1]] if is_same and not last.lead else None


@rules.on("WHERE")
def where(span: Span) -> Rewritten:
    """It asks for the columns that hold places, in the nearest table that has any."""
    schema = span.situation.schema
    if span.right.kind in ("COLUMN", "TABLE") and span.situation.language.head_last:
        return span.make("WHICH")
    if any(schema.has_trait(field, "place") for field in span.sentence.values("COLUMN") if span.sentence.has("TOP")):
        return []
    listed = [group.table for group in span.situation.previous.groups if span.sentence.has("REFERENCE")]
    for table in (name for named in [*listed, *tables_named(span)][:1] if named for name in schema.joins.above(named)):
        places = [field for field in schema.fields(table) if schema.has_trait(field, "place")]
        summarises = span.sentence.has("MEASURE", "MOST", "HOW_MANY", "COUNT")
        if len(places) == 1:
            return [span.make("WHICH"), replace(span[0], kind="COLUMN", value=places[0], lead=frozenset())]
        if places:
            return None if summarises else [span[0].becomes("COLUMN", field) for field in places]
    return None


@rules.on("MEASURE (HOW_MANY UNIT?)?")
def fixed_benchmark(span: Span) -> Rewritten:
    """A target that is asked for alone is set for each thing, so its values are listed and not added up."""
    measure, schema = span[0].value, span.situation.schema
    only_asks = all(symbol.kind in _ASKING or symbol is span[0] for symbol in span.sentence)
    if not (only_asks and measure.function == "value" and span.sentence.has("FILTER", "REFERENCE")):
        return None
    is_fixed = schema.has_trait(measure.field, "benchmark") and not schema.adds_up(measure)
    repeats = schema.tables[measure.field.table].time_column and not span.situation.previous.columns
    is_listed = is_fixed and repeats and not _names_a_row(span)
    return span[0].becomes("COLUMN", measure.field).led_by("ASKED") if is_listed else None


def _names_a_row(span: Span) -> bool:
    return any(span.situation.schema.is_key(found.field) for found in span.sentence.values("FILTER"))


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


@rules.on("(?<=WHICH|WHAT|COMMON) MEASURE")
def counted_values(span: Span) -> Rewritten:
    """“Which faults” are the values of the column that the rule counts."""
    column = span.situation.schema.counted_column(span[0].value)
    is_asked = span[0].lead <= {"CLASSIFIER", "POSSESSIVE"} and not span.sentence.has("TABLE", "MORE")
    return span[0].becomes("COLUMN", column) if column and is_asked and span.situation.schema.is_text(column) else None


@rules.on("MOSTLY")
def mostly(span: Span) -> Rewritten:
    if span.sentence.has("MOST", "TOP", "SORT"):
        return []
    counts = [] if span.sentence.has("MEASURE") else [span.make("COMMON")]
    return [span.make("MOST", "desc"), *counts]


@rules.on("CHANGE MOST SCALE", "MOST SCALE CHANGE")
def fastest_change(span: Span) -> Rewritten:
    """What grows fastest has the highest change in percent."""
    if span.value("SCALE") != "duration":
        return None
    return [*span.of("CHANGE"), span.make("MOST", "desc" if span.value("MOST") == "asc" else "asc"), span.make("SHARE")]


@rules.on("WHAT (?=STOP|COMMA|FILTER)")
def goods_traded(span: Span) -> Rewritten:
    """“What did they buy?”"""
    schema, sentence = span.situation.schema, span.sentence
    goods = [
        table.name
        for table in schema.stored
        if schema.is_called(table.name, "goods") and not schema.holds_events(table.name)
    ]
    if (
        len(goods) != 1
        or not sentence.marked("TRADES")
        or sentence.marked("EARNS")
        or sentence.has("MEASURE", "TABLE", "COLUMN")
    ):
        return None
    return replace(span[0].becomes("TABLE", schema.key(goods[0])).led_by("ASKED"), plural=not sentence.has("MOST"))


@rules.on("(OVER|OPERATOR) (?=NUMBER)")
def amount_of_a_verb(span: Span) -> Rewritten:
    """“Spent over 500”."""
    counts = (
        span.sentence.after(span.right).kind in ("TABLE", "COLUMN", "UNIT", "TIMES")
        and span.sentence.after(span.right).adjoins
    )
    if not span[0].follows("EARNS") or counts or span.sentence.has("MEASURE", "SCALE"):
        return None
    scales = ("money",) if span[0].follows("BUYS") else ("money", "pay")
    measure = next(filter(None, (on_scale(scale, tables_named(span), span.situation) for scale in scales)), None)
    return [span.make("MEASURE", measure), replace(span[0], lead=frozenset())] if measure else None


@rules.on("AGGREGATE (EACH (TABLE|COLUMN|UNIT))?", "MOST QUANTITY", "HOW_MANY|MORE|WHAT")
def measure_of_a_verb(span: Span) -> Rewritten:
    """“Produced the most” is about the output, and “how much did they sell” about money."""
    sentence, first = span.sentence, span[0]
    counts_a_noun = span.right.kind in ("TABLE", "COLUMN", "UNIT", "TIMES", "ROWS", "DISTINCT") and span.right.adjoins
    if (
        counts_a_noun
        or sentence.has("MEASURE", "SCALE")
        or (sentence.has("CHANGE") and span.situation.previous.measures)
    ):
        return None
    counts = first.kind == "HOW_MANY" and first.value is None and not span.situation.language.head_last
    in_money = "money" in sentence.values("HOW_MANY")
    if (sentence.marked("EARNS") and not counts) or (sentence.marked("TRADES") and (first.value == "much" or in_money)):
        scale = "money"
    elif in_money and all(span.situation.schema.is_tally(measure) for measure in span.situation.previous.measures):
        scale = "money" if span.situation.previous.measures or sentence.has("WINDOW", "AGGREGATE", "TOGETHER") else ""
    elif sentence.marked("TRADES") and (first.kind == "HOW_MANY" or not span.situation.previous.measures):
        scale = "sold"
    else:
        scale = "output" if sentence.marked("MAKES") else ""
    measure = on_scale(scale, tables_named(span), span.situation) if scale else None
    if scale == "money" and not sentence.marked("BUYS"):
        measure = measure or on_scale("pay", tables_named(span), span.situation)
    if measure is None or (first.kind in ("WHAT", "AGGREGATE") and scale != "money"):
        return None
    return [*span, replace(span.make("MEASURE", measure), lead=frozenset({"IMPLIED"}))]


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
    if measure := on_scale(scale, tables_named(span), span.situation):
        return span[0].becomes("MEASURE", measure)
    raise Unclear("no_measure") if superlative else Unclear("unplaced", [span[0].text])
