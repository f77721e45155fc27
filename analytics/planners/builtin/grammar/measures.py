"""Counts and aggregates."""

from dataclasses import replace

from analytics.planners.builtin.grammar.patterns import NOUN, Rewritten, Rules, Span
from analytics.planners.builtin.grammar.pointers import field_of
from analytics.planners.builtin.grammar.scales import EXTREMES
from analytics.planners.builtin.plans import Field, Measure, count_rows
from analytics.planners.builtin.symbols import Symbol

rules = Rules()
_QUANTIFIED = {"OF", "THE", "CLASSIFIER", "ALL"}


def count_of(noun: Symbol) -> Measure:
    return count_rows(noun.value.table) if noun.kind == "TABLE" else Measure("distinct", field_of(noun))


def aggregated(measure: Measure, function: str) -> Measure:
    return replace(measure, function=function) if measure.function == "value" else measure


@rules.on("HOW_MANY (?=SHARE)")
def how_great_a_share(span: Span) -> Rewritten:
    return span.make("WHAT")


@rules.on("CUMULATIVE (?=COUNT|MEASURE)")
def cumulative_total(span: Span) -> Rewritten:
    over_time = span.sentence.has("UNIT", "TREND") or any(group.grain for group in span.situation.previous.groups)
    return None if over_time else span.make("TOGETHER")


@rules.on("HOW_MANY (?=STOP|COMMA)")
def amount_asked(span: Span) -> Rewritten:
    asked = span.sentence.has("MEASURE", "COUNT", "SHARE", "CHANGE") and span[0].follows("BE")
    return span.make("WHAT") if asked else None


@rules.on("(AGGREGATE|TOGETHER) (?=COUNT|HOW_MANY)", "(?<=TABLE) AGGREGATE (?=STOP)")
def total_count(span: Span) -> Rewritten:
    if span[0].value != "sum":
        return None
    return span.make("TOGETHER") if span.right.kind != "STOP" else span.make("COUNT")


@rules.on("COUNT COLUMN TIMES", "COLUMN (TOGETHER? COUNT TIMES|TIMES)")
def occurrences_of_a_value(span: Span) -> Rewritten:
    [column] = span.of("COLUMN")
    return [
        replace(column, lead=span[0].lead),
        *span.of("TOGETHER"),
        span[-1].becomes("MEASURE", count_rows(column.value.table)),
    ]


@rules.on("(?<=TABLE) COUNT TIMES", "(?<=MEASURE) TOGETHER? COUNT TIMES?", "(HOW_MANY|COUNT) TIMES")
def how_often(span: Span) -> Rewritten:
    if span.left.kind == "TABLE" and span[0].kind == "COUNT":
        return span.make("COUNT")
    if span.left.kind == "MEASURE" and span[0].lead <= {"POSSESSIVE", "HAVE"}:
        return []
    return span.make("OCCURRENCES") if span.has("TIMES") else None


@rules.on("(?<=STOP|COMMA|BY|AND|AGGREGATE) TIMES")
def occurrences(span: Span) -> Rewritten:
    return span.make("OCCURRENCES") if span[0].value != "fold" else None


@rules.on(f"(HOW_MANY|COUNT)+ DISTINCT? {NOUN}", "(HOW_MANY|COUNT) DISTINCT MEASURE")
def counted_noun(span: Span) -> Rewritten:
    noun = span[-1]
    asks_size = span[0].value == "much" and noun.kind == "TABLE" and noun.lead <= {"BE", "THE"} and noun.lead
    if not (noun.lead <= _QUANTIFIED or (asks_size and not noun.plural and not span.sentence.has("MEASURE"))):
        return None
    found = span.make("MEASURE", Measure("distinct", noun.value.field) if noun.kind == "MEASURE" else count_of(noun))
    return found.led_by("COUNTED", *noun.lead & {"ALL"}, *["AMOUNT"] * span.has("HOW_MANY"))


@rules.on("DISTINCT? (TABLE|COLUMN) COUNT")
def noun_counted(span: Span) -> Rewritten:
    if span[-1].value == "number" and not span[-1].lead and span.right.kind not in ("TABLE", "MEASURE"):
        return span[-2].becomes("COLUMN", span[-2].value)  # An order number is the order's key.
    if span[-2].kind == "COLUMN" and span.left.kind in ("EACH", "BY"):
        return None
    if not span[-1].lead <= {"POSSESSIVE"} or (span.left.kind in ("EACH", "BY", "WHICH") and span[-1].lead):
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
    found = [span.make("MEASURE", Measure(function, field)) for function in functions if function]
    return found if span.has("MEASURE") else [*found, span.make("AGAIN")]


@rules.on("AGGREGATE (EACH UNIT)? (MEASURE|TABLE) (EACH (TABLE|COLUMN|UNIT))?", "EACH UNIT AGGREGATE MEASURE")
def average_for_each(span: Span) -> Rewritten:
    """“Average revenue per customer” and “average daily output” divide a total."""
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


@rules.on("MEASURE TOGETHER")
def added_total(span: Span) -> Rewritten:
    """A total that is added to the last answer, as in 再加一列运费合计, keeps its groups."""
    adds = span.sentence.has("ADD", "ALSO") and not span[1].lead
    return span.make("MEASURE", aggregated(span[0].value, "sum")) if adds else None


@rules.on("MEASURE (AND|VERSUS|COMMA) MEASURE")
def shared_aggregate(span: Span) -> Rewritten:
    """“Average runtime and target” averages both."""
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
        counts = span.right.lead <= {"THE"} and another_noun and not span.sentence.has("MEASURE")
    return [*span.of("QUANTITY"), noun.becomes("MEASURE", count_of(noun))] if counts else None
