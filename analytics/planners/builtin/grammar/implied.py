"""Tables, columns and measures that a question implies by a verb or a question word: "where", "sold"."""

from dataclasses import replace

from analytics.planners.builtin.grammar.patterns import Rewritten, Rules, Span
from analytics.planners.builtin.grammar.scales import on_scale, tables_named
from analytics.planners.builtin.plans import Measure
from analytics.planners.builtin.symbols import Unclear

rules = Rules()
_ASKING = ("STOP", "WHAT", "HOW_MANY", "UNIT", "FILTER", "REFERENCE", "EACH", "AND")


@rules.on("ROWS")
def rows(span: Span) -> Rewritten:
    """“Records” are those of the table named just before, or else of the one in play."""
    if span.left.kind == "TABLE":
        return []
    schema = span.situation.schema
    return span[0].becomes("TABLE", schema.key(schema.joins.root(tables_named(span))))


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


@rules.on("(?<=WHICH|WHAT|COMMON) MEASURE")
def counted_values(span: Span) -> Rewritten:
    """“Which faults” are the values of the column that the rule counts."""
    column = span.situation.schema.counted_column(span[0].value)
    is_asked = span[0].lead <= {"CLASSIFIER", "POSSESSIVE"} and not span.sentence.has("TABLE", "MORE")
    return span[0].becomes("COLUMN", column) if column and is_asked and span.situation.schema.is_text(column) else None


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
    counts = counts or span.sentence.after(span.right).follows("OF")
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
    elif first.value == "pieces":
        scale = "output" if on_scale("output", tables_named(span), span.situation) else "sold"
    elif in_money and not any(_is_money(measure, span) for measure in span.situation.previous.measures):
        scale = "money" if span.situation.previous.measures or sentence.has("WINDOW", "AGGREGATE", "TOGETHER") else ""
    elif sentence.marked("TRADES") and (first.kind == "HOW_MANY" or not span.situation.previous.measures):
        scale = "sold"
    else:
        scale = "output" if sentence.marked("MAKES") else ""
    measure = on_scale(scale, tables_named(span), span.situation) if scale else None
    if scale == "money" and not sentence.marked("BUYS"):
        measure = measure or on_scale("pay", tables_named(span), span.situation)
    if scale == "sold" and first.follows("HAVE") and span.left.kind == "TABLE" and span.left.follows("POSSESSIVE"):
        raise Unclear("no_measure")  # 在卖的产品有多少: how many products, or how many units?
    was_made = (
        first.kind == "WHAT"
        and scale == "output"
        and any(measure and measure.same_as(m) for m in span.situation.previous.measures)
    )
    if measure is None or (first.kind in ("WHAT", "AGGREGATE") and scale != "money" and not was_made):
        return None
    return [*span, replace(span.make("MEASURE", measure), lead=frozenset({"IMPLIED"}))]


def _is_money(measure: Measure, span: Span) -> bool:
    return any(
        span.situation.schema.is_on_scale(measure, scale) for scale in ("money", "price", "pay", "side", "amount")
    )


@rules.on("(?<=ONLY|EXCEPT) WHAT")
def what_as_a_relative(span: Span) -> Rewritten:
    """“Only what went by rail”."""
    return [] if span.sentence.has("FILTER") and span.situation.previous.measures else None
