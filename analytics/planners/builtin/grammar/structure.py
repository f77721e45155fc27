"""What is asked for, what it is grouped by, and how it is ranked."""

from dataclasses import replace

from analytics.planners.builtin.grammar.measures import count_of
from analytics.planners.builtin.grammar.patterns import NOUN, Rewritten, Rules, Span
from analytics.planners.builtin.grammar.pointers import field_of

rules = Rules()
_RANKING = ("MOST", "TOP", "SORT", "DIRECTION", "LIMIT")


@rules.on("IN_A_ROW NUMBER (TABLE|TIMES)?", "NUMBER (TABLE|TIMES)? IN_A_ROW TABLE?")
def run(span: Span) -> Rewritten:
    return span.make("RUN", span.value("NUMBER"))


@rules.on("TEST IN_A_ROW TABLE?", "IN_A_ROW TEST TABLE?", "TEST TABLE IN_A_ROW")
def run_of_at_least(span: Span) -> Rewritten:
    bound = span.value("TEST").bound
    if bound.operator not in (">", ">=") or span.value("TEST").measure:
        return None
    length = bound.number + (bound.operator == ">")
    return span.make("RUN", length)


@rules.on("NTH MOST")
def nth_in_order(span: Span) -> Rewritten:
    """“The second highest”."""
    place = int(span[0].value)
    return [span[0].becomes("LIMIT", place).led_by("NTH"), span[1]] if place > 1 else span[1]


@rules.on(
    "(LAST|NTH) (?=NUMBER? (TABLE|COLUMN|UNIT))",
    "PAST (?=NUMBER TABLE)",
    "NTH (?=NUMBER (STOP|COMMA|ONLY))",
    "LAST (?=STOP|COMMA)",
)
def first_or_last(span: Span) -> Rewritten:
    if span.has("NTH") and int(span[0].value) != 1:
        return None
    if span.has("NTH") and span.right.follows("POSSESSIVE") and span.situation.language.head_last:
        return span.make("MOST", "desc")  # 消费第一的会员.
    if span.right.kind == "UNIT" and not span.sentence.has("WHICH", "WHAT", "WHEN", "TEST"):
        return None
    if span.has("NTH") and span.right.kind == "NUMBER":
        if span.sentence.after(span.right).kind == "UNIT":
            return None
        return span.make("TOP", "first")
    return [span.make("MOST", "asc" if span.has("NTH") else "desc"), span.make("TIME")]


@rules.on("TOP (NUMBER|NTH)", "NTH (?=STOP|COMMA|TABLE|COLUMN)")
def top_number(span: Span) -> Rewritten:
    number = span[-1].value
    if span[0].kind == "NTH" and span[0].follows("IN"):
        return None
    if (span[-1].kind == "NTH" and int(number) != 1) or (number != int(number) and span.has("NUMBER")):
        return None
    return [span.make("TOP", span.value("TOP") or "desc"), span.make("LIMIT", int(number))]


@rules.on("NUMBER (TABLE|COLUMN)")
def all_there_are(span: Span) -> Rewritten:
    """The number in "the four shifts" says nothing if there are four."""
    schema, noun = span.situation.schema, span[1]
    size = schema.tables[noun.value.table].row_count if noun.kind == "TABLE" else schema.card(noun.value).distinct_count
    if size != span[0].value or span.sentence.has(*_RANKING):
        return None
    return (
        noun.led_by("EVERY")
        if (span.left.kind in ("ALL", "TOGETHER") or span[0].follows("IN")) and span.sentence.has("WHICH", "WHO")
        else noun
    )


@rules.on("(?<=THRESHOLD|INSTEAD|SWAP) NUMBER TIMES")
def new_threshold(span: Span) -> Rewritten:
    return span[0]


@rules.on("NUMBER")
def limit(span: Span) -> Rewritten:
    number = span[0].value
    counts_nouns = span.right.kind in ("TABLE", "COLUMN", "UNIT", "MOST") and span.right.adjoins
    placed = counts_nouns or span.left.kind in ("WHICH", "QUANTITY", "MOST", "COMMON", "MEASURE", "TIME")
    ranks = span.sentence.has(*_RANKING) or span.right.kind == "TABLE"
    return span[0].becomes("LIMIT", number) if placed and ranks and isinstance(number, int) and number > 0 else None


@rules.on(f"(WHICH|WHAT) LIMIT? DISTINCT? {NOUN}")
def asked_noun(span: Span) -> Rewritten:
    noun = span[-1]
    if not all(symbol.lead <= {"CLASSIFIER"} for symbol in span[1:]):
        return None
    is_plural = noun.plural or span[0].value == "plural" or (span.has("WHAT") and span[0].follows("HAVE"))
    asked = replace(noun, lead=frozenset({"ASKED"}), plural=is_plural)
    return [*span[1:-1], asked]


@rules.on(f"{NOUN} LIMIT? {NOUN}")
def asked_twice(span: Span) -> Rewritten:
    """最高的三天是哪几天."""
    is_repeated = (span[0].kind, span[0].value) == (span[-1].kind, span[-1].value) and span[-1].follows("ASKED")
    return span[1:] if is_repeated and span.situation.language.head_last else None


@rules.on("BY TABLE (MEASURE|COLUMN)")
def by_what_a_table_has(span: Span) -> Rewritten:
    is_its = span[2].follows("POSSESSIVE") and not span.situation.language.head_last
    return [span[0], replace(span[2], lead=frozenset())] if is_its else None


@rules.on("BY (MEASURE|TABLE|COUNT|OCCURRENCES|SHARE)", "DIRECTION MEASURE")
def ranked_by(span: Span) -> Rewritten:
    key = span[1]
    if not span.sentence.has(*_RANKING):
        return None
    if key.kind == "TABLE":
        unmeasured = key.plural and not span.sentence.has("MEASURE")
        return key.becomes("MEASURE", count_of(key)).led_by("KEY") if unmeasured else None
    return [*span.of("DIRECTION"), key.led_by("KEY")]


@rules.on("(SORT|DIRECTION) BY? COLUMN", "BY COLUMN")
def sorted_by_column(span: Span) -> Rewritten:
    sorts = span.sentence.has("SORT", "DIRECTION") and not span.sentence.has("MEASURE", "COUNT", "HOW_MANY", "COMMON")
    if span[0].kind == "BY" and not sorts and span.right.kind not in ("SORT", "DIRECTION"):
        return None
    if not span.has("BY") and not span[-1].follows("OF"):
        return None
    previous = span.situation.previous
    if previous.measures and not (previous.groups or span.sentence.has("TABLE")):
        return None  # One figure cannot be sorted, but its groups can.
    return [*span.of("SORT", "DIRECTION"), span[-1].becomes("SORT_COLUMN", span[-1].value)]


@rules.on("MOST (QUANTITY|COMMON)? LIMIT? MEASURE", "MEASURE MOST")
def superlative(span: Span) -> Rewritten:
    if span[-1].kind == "MEASURE" and span[-1].follows("POSSESSIVE"):
        return None
    return [symbol.led_by("KEY") if symbol.kind == "MEASURE" else symbol for symbol in span]


@rules.on("(BY|EACH) MEASURE")
def number_as_a_category(span: Span) -> Rewritten:
    measure = span[1].value
    others = len(span.sentence.of("MEASURE", "HOW_MANY", "COUNT", "OCCURRENCES", "TABLE", "SHARE")) > 1
    previous = span.situation.previous
    others = others or bool(previous.measures and not previous.groups)  # One figure has no order to change.
    if (
        measure.function == "value"
        and span[1].adjoins
        and not any(span[0].end <= window.start < span[1].start for window in span.sentence.of("WINDOW"))
        and others
        and span.right.kind != "MOST"
        and not (span.left.kind == "HOW_MANY" and span.left.value)
    ):
        return [span[0], span[1].becomes("COLUMN", measure.field)]
    return span[1].led_by("KEY") if span.has("BY") else None


@rules.on(f"(?<=SPLIT) {NOUN}")
def split_across(span: Span) -> Rewritten:
    """“Split it across categories”, “break that into weeks”."""
    return [span.make("BY"), replace(span[0], lead=frozenset())] if span[0].follows("IN") else None


@rules.on(f"(BY EACH?|EACH|SPLIT TO) DISTINCT? {NOUN} ((COMMA|AND)+ (BY|EACH)? {NOUN})*")
def grouping(span: Span) -> Rewritten:
    nouns = span.of("TABLE", "COLUMN", "UNIT")
    dated = {"POSSESSIVE"} if span.sentence.has("CLOCK") else set()  # 按退订的季度.
    if not nouns[0].lead - dated <= {"THE", "CLASSIFIER", "OF", "ALL"}:
        return None
    if span[0].kind == "BY" and nouns[0].kind == "TABLE" and nouns[0].follows("ALL"):
        return span[1:]  # 按全部周期算 only widens the scope.
    if any(span[0].start < s.start < nouns[0].start for s in span.sentence.of("REFERENCE")):
        return None  # "When did each of them sign up".
    cut = next((span.index(noun) for noun in nouns[1:] if noun.lead - {"CLASSIFIER"}), len(span))
    if span.has("EACH") and span.has("COMMA") and not span.situation.language.head_last:
        cut = min(cut, span.index(span.of("COMMA")[0]))
    marks: tuple[str, ...] = ("EACH", "PER") if span.value("EACH") == "per" else ("EACH",) if span.has("EACH") else ()
    if span.value("EACH") == "every" and span.right.kind not in ("HOW_MANY", "WHICH", "WHAT", "MEASURE"):
        marks += ("EVERY",)
    marks += tuple(span[0].lead & {"DO", "BUYS", "TRADES", "SERVES", "ACTS"}) if span[0].follows("IN") else ()
    groups = [
        noun.becomes("GROUP", field_of(noun)).led_by(noun.kind, *marks) for noun in nouns if span.index(noun) < cut
    ]
    return [*span.of("SPLIT"), *groups, *span[cut:]]


@rules.on("GROUP COLUMN")
def qualified_group(span: Span) -> Rewritten:
    """“By customer country” groups by the country."""
    group, column = span
    if group.value == column.value and not column.lead:
        return group  # Both words of "membership tier" name the one column.
    is_its = not column.lead or (column.lead == {"POSSESSIVE"} and not group.follows("EACH"))
    is_its = is_its or (column.lead == {"DO"} and span.situation.language.head_last and not group.follows("EACH"))
    qualifies = group.follows("TABLE") and is_its and not group.plural
    if qualifies and span.situation.schema.joins.reaches(group.value.table, column.value.table):
        return replace(group, value=column.value, lead=group.lead - {"TABLE"})
    return None


@rules.on("GROUP TABLE")
def qualified_table(span: Span) -> Rewritten:
    """“By product category” groups by the category."""
    group, table = span
    qualifies = group.follows("TABLE") and not table.lead and not group.plural and not table.plural
    if qualifies and span.situation.schema.joins.reaches(group.value.table, table.value.table):
        return replace(group, value=table.value)
    return None


@rules.on("TABLE (COLUMN|TABLE|MEASURE)")
def qualified_noun(span: Span) -> Rewritten:
    """In "which product category" and "top 5 customer cities" the second noun is the one asked for."""
    first, second = span
    if second.lead or first.plural or second.kind == "MEASURE":
        return None
    joins = span.situation.schema.joins
    if second.kind == "TABLE" and second.plural and joins.reaches(second.value.table, first.value.table):
        return second.led_by(*first.lead) if not first.follows("ASKED") else None
    if not joins.reaches(first.value.table, second.value.table):
        return None
    if span.situation.language.head_last and second.kind == "TABLE":
        return None
    return [replace(first, lead=frozenset({"OF", "QUALIFIER"})), second.led_by(*first.lead)]


@rules.on("(?<=TABLE|COLUMN|UNIT) WHEN")
def when_as_a_relative(span: Span) -> Rewritten:
    """“The days when we sold tea” asks for no date besides."""
    is_relative = not span[0].lead and not span.situation.language.head_last and span.right.kind != "STOP"
    return [] if is_relative else None


@rules.on("BETWEEN (?=STOP|COMMA|FILTER)")
def between_values(span: Span) -> Rewritten:
    """The values of "the split between card and cash" have been set aside."""
    return span.make("COMPARE") if span.sentence.has("FILTER") and not span.sentence.has("CHANGE") else None


@rules.on("BY (?=STOP|COMMA|HOW_MANY|WHAT|TEST|PERCENT|SHARE|MOST|SPREAD|SPLIT)")
def by_of_an_agent(span: Span) -> Rewritten:
    """What "by" introduced has been set aside: "placed by Acme"."""
    asks_margin = span.right.kind == "HOW_MANY" and not span.sentence.has("CHANGE", "FILTER", "REFERENCE", "WINDOW")
    return None if asks_margin else []
