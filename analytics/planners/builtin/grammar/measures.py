"""Counts."""

from dataclasses import replace

from analytics.planners.builtin.grammar.patterns import NOUN, Rewritten, Rules, Span
from analytics.planners.builtin.grammar.pointers import field_of
from analytics.planners.builtin.plans import Measure, count_rows
from analytics.planners.builtin.symbols import Symbol

rules = Rules()
_QUANTIFIED = {"OF", "THE", "CLASSIFIER", "ALL"}


def count_of(noun: Symbol) -> Measure:
    return count_rows(noun.value.table) if noun.kind == "TABLE" else Measure("distinct", field_of(noun))


@rules.on("HOW_MANY (?=SHARE)")
def how_great_a_share(span: Span) -> Rewritten:
    return span.make("WHAT")


@rules.on("CUMULATIVE (?=COUNT|MEASURE)")
def cumulative_total(span: Span) -> Rewritten:
    over_time = span.sentence.has("UNIT", "TREND") or any(group.grain for group in span.situation.previous.groups)
    return None if over_time else span.make("TOGETHER")


@rules.on("HOW_MANY (?=STOP|COMMA)")
def amount_asked(span: Span) -> Rewritten:
    if span.sentence.has("OUT_OF") and not span.sentence.has("SHARE"):
        return span.make("SHARE")  # 占多少.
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


@rules.on("TABLE HOW_MANY TIMES")
def events_counted(span: Span) -> Rewritten:
    """预约了多少次 counts bookings."""
    is_event = span.situation.schema.holds_events(span[0].value.table) and span.situation.language.head_last
    if (
        not is_event
        or (span[1].follows("HAVE", "DO") and not span[0].follows("POSSESSIVE"))
        or span.left.kind in ("EACH", "WHICH")
    ):
        return None
    return span.make("MEASURE", count_of(span[0])).led_by("COUNTED", "AMOUNT")


@rules.on("WHICH TABLE (MORE|MOST QUANTITY)")
def which_has_more(span: Span) -> Rewritten:
    """In A和B哪个订单多, it is not an order that is asked for."""
    if not span.situation.language.head_last or span[2].lead or span.sentence.has("MEASURE", "THAN"):
        return None
    has_more = span.situation.schema.holds_events(span[1].value.table)
    return [span[0], span[1].becomes("MEASURE", count_of(span[1])), *span[2:]] if has_more else None


@rules.on("(?<=AGGREGATE) EACH (?=HOW_MANY|MEASURE|WHAT)")
def average_of_rows(span: Span) -> Rewritten:
    """平均每笔."""
    return [] if span.right.follows("CLASSIFIER") else None


@rules.on("SPLIT")
def split_as_a_noun(span: Span) -> Rewritten:
    """“The gender split”."""
    qualified = span.left.kind == "COLUMN" and not span[0].lead and span.right.kind in ("STOP", "COMMA", "TABLE")
    is_noun = span[0].follows("THE") or (qualified and span.sentence.before(span.left).kind != "BY")
    return span.make("SPREAD") if is_noun else None


@rules.on("COUNT (?=STOP|COMMA)")
def with_counts(span: Span) -> Rewritten:
    """“The codes, with counts” does not count the codes."""
    is_added = span[0].follows("HAVE") or span[0].plural or span.left.kind in ("AND", "OWN")
    lists = span.sentence.has("COLUMN") and not span.sentence.has("MEASURE", "TABLE")
    return span.make("OCCURRENCES") if is_added and lists and span.left.kind != "COLUMN" else None


@rules.on("(MEASURE|TABLE) EACH TABLE")
def average_unsaid(span: Span) -> Rewritten:
    """“Defects per cycle by shift” is an average."""
    of_events = span.situation.schema.holds_events(span[2].value.table) and span.sentence.has("WHICH", "WHO")
    is_split = span.right.kind == "BY" and not span.sentence.has("MOST", "TOP")
    is_average = span[1].value == "per" and not span.sentence.has("AGGREGATE") and (of_events or is_split)
    return [span[0].becomes("AGGREGATE", "avg"), *span] if is_average else None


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


@rules.on("(?<=HOW_MANY|COUNT|DISTINCT) TABLE (TABLE|COLUMN)")
def counted_compound(span: Span) -> Rewritten:
    """“How many product categories” counts categories."""
    is_compound = not (span[0].plural or span[1].lead) and span[1].plural
    return span[1].led_by(*span[0].lead) if is_compound else None


@rules.on(f"(HOW_MANY|COUNT)+ DISTINCT? {NOUN}", "(HOW_MANY|COUNT) DISTINCT MEASURE")
def counted_noun(span: Span) -> Rewritten:
    noun = span[-1]
    if noun.kind == "UNIT" and not noun.plural and span.right.kind == "TABLE" and not span.right.lead:
        return None  # "How many day trips" counts no days.
    asks_size = span[0].value == "much" and noun.kind == "TABLE" and noun.lead <= {"BE", "THE"} and noun.lead
    quantified = _QUANTIFIED | {"POSSESSIVE"} if span.has("DISTINCT") else _QUANTIFIED  # 多少家不同的客户.
    if not (noun.lead <= quantified or (asks_size and not noun.plural and not span.sentence.has("MEASURE"))):
        return None
    found = span.make("MEASURE", Measure("distinct", noun.value.field) if noun.kind == "MEASURE" else count_of(noun))
    return found.led_by(
        "COUNTED", *noun.lead & {"ALL"}, *["AMOUNT"] * span.has("HOW_MANY"), *["DISTINCT"] * span.has("DISTINCT")
    )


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
    return span.make("MEASURE", count_of(span[-2])).led_by("COUNTED", *["TOTAL"] * (span[-1].value == "total"))


@rules.on("(HOW_MANY|COUNT) MEASURE", "MEASURE HOW_MANY")
def amount_of_a_measure(span: Span) -> Rewritten:
    return span.make("MEASURE", span.value("MEASURE")).led_by("AMOUNT", *span[-1].lead & {"IMPLIED"})


@rules.on("QUANTITY (TABLE|COLUMN)", "(?<!WHICH)(?<!EACH) (TABLE|COLUMN) (?=MOST QUANTITY)")
def most_of_a_noun(span: Span) -> Rewritten:
    noun = span[-1]
    if len(span) == 1 and noun.kind == "COLUMN" and not (noun.follows("POSSESSIVE") and span.sentence.has("WHICH")):
        return None
    another_noun = len(span.sentence.of("TABLE", "COLUMN", "UNIT", "WHO", "WHICH", "REFERENCE")) > 1
    if span.has("QUANTITY"):
        counts = noun.lead <= _QUANTIFIED
    else:
        counts = span.right.lead <= {"THE"} and another_noun and not span.sentence.has("MEASURE")
    return [*span.of("QUANTITY"), noun.becomes("MEASURE", count_of(noun))] if counts else None
