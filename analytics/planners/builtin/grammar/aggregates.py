"""Totals, averages and ratios."""

from dataclasses import replace

from analytics.planners.builtin.grammar.measures import count_of
from analytics.planners.builtin.grammar.patterns import Rewritten, Rules, Span
from analytics.planners.builtin.grammar.pointers import field_of
from analytics.planners.builtin.grammar.scales import EXTREMES
from analytics.planners.builtin.plans import Field, Measure
from analytics.planners.builtin.symbols import misplaced

rules = Rules()


def aggregated(measure: Measure, function: str) -> Measure:
    return replace(measure, function=function) if measure.function == "value" else measure


@rules.on(
    "MEASURE (AGGREGATE|MOST) ((COMMA|AND)+ (AGGREGATE|MOST))+ (?!MEASURE)",
    "(AGGREGATE|MOST) ((COMMA|AND)+ (AGGREGATE|MOST))+ MEASURE?",
)
def several_aggregates(span: Span) -> Rewritten:
    stated = span.values("MEASURE") or span.situation.previous.measures[:1]
    looked_up = [f for f in span.situation.previous.columns if span.situation.schema.is_amount(f)]
    field: Field | None = stated[0].field if stated else looked_up[0] if len(looked_up) == 1 else None
    functions = [s.value if s.kind == "AGGREGATE" else EXTREMES.get(s.value) for s in span.of("AGGREGATE", "MOST")]
    if field is None or not field.column or None in functions:
        return None
    found = [span.make("MEASURE", Measure(function, field)) for function in functions if function]
    return found if span.has("MEASURE") else [*found, span.make("AGAIN")]


@rules.on("AGGREGATE? MEASURE EACH MEASURE")
def ratio(span: Span) -> Rewritten:
    """“Fuel per passenger” divides one total by another."""
    top, bottom = span.values("MEASURE")
    schema = span.situation.schema
    if span.value("EACH") != "per" or bottom.function != "value" or span.value("AGGREGATE") not in (None, "avg"):
        return None
    if not (schema.adds_up(top) and schema.adds_up(bottom)) or top.field.table != bottom.field.table:
        return span.make("UNMEASURED")
    return span.make("MEASURE", replace(aggregated(top, "sum"), per=bottom.field))


@rules.on("MEASURE TABLE AGGREGATE (?=STOP|COMMA)")
def average_of_one(span: Span) -> Rewritten:
    """“How many orders does a customer place on average”."""
    if span[2].value != "avg" or span[1].plural or span[1].lead != {"THE"}:
        return None
    return [span[2], replace(span[0], lead=frozenset()), span[1].becomes("EACH", "per"), span[1]]


@rules.on("AGGREGATE (TABLE|COLUMN) MEASURE")
def average_value_of_a_row(span: Span) -> Rewritten:
    """“Average order value”, “average ticket price”."""
    measure, table, schema = span[2].value, span[1].value, span.situation.schema
    if span[0].value != "avg" or span[1].plural or span[2].lead or not schema.adds_up(measure):
        return None
    if measure.function == "value" and table == schema.key(measure.field.table):
        return span.make("MEASURE", aggregated(measure, "avg"))
    is_whole = schema.is_code(table) and schema.is_on_scale(measure, "money")
    return span.make("MEASURE", replace(aggregated(measure, "sum"), per=table)) if is_whole else None


@rules.on(
    "AGGREGATE (EACH (TABLE|COLUMN|UNIT))? (MEASURE|TABLE) (EACH (TABLE|COLUMN|UNIT))?", "EACH UNIT AGGREGATE MEASURE"
)
def average_for_each(span: Span) -> Rewritten:
    """“Average revenue per customer” and “average daily output” divide a total."""
    if span.value("AGGREGATE") != "avg" or len(span.of("EACH")) != 1:
        return None
    at = span.index(span.of("EACH")[0])
    [thing] = [s for s in (*span[:at], *span[at + 2 :]) if s.kind in ("MEASURE", "TABLE")]
    measure = thing.value if thing.kind == "MEASURE" else count_of(thing)
    per, schema = field_of(span[at + 1]), span.situation.schema
    if span[at].value != "per" and at != 1:
        return None
    if measure.function == "value" and span[at + 1].kind == "TABLE" and per.table == measure.field.table:
        return span.make("MEASURE", aggregated(measure, "avg"))
    if not schema.adds_up(measure) or (measure.function == "value" and not per.grain and at != 1):
        return None
    return span.make("MEASURE", replace(aggregated(measure, "sum"), per=per)).led_by(*thing.lead & {"DISTINCT"})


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


@rules.on("MEASURE ADD MEASURE")
def sum_of_two(span: Span) -> Rewritten:
    """“Revenue including tax” is arithmetic, and not two figures."""
    raise misplaced(span[1])


@rules.on("MEASURE TOGETHER")
def added_total(span: Span) -> Rewritten:
    """A total that joins or replaces the last measure, as in 再加一列运费合计, keeps its groups."""
    is_new = not any(span[0].value.same_as(measure) for measure in span.situation.previous.measures)
    is_a_name = span.situation.language.head_last and span[1].value == "noun"
    is_bare = span.sentence.has("INSTEAD") or not span.sentence.has("HOW_MANY", "WHAT", "REFERENCE")
    replaces = is_a_name and ((is_new and is_bare) or span.right.kind == "MOST")
    keeps = (span.sentence.has("ADD", "ALSO") or replaces) and not span[1].lead
    return span.make("MEASURE", aggregated(span[0].value, "sum")) if keeps else None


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
