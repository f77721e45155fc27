"""Numerals, ordinals, percentages and multiples."""

from dataclasses import replace

from analytics.planners.builtin.grammar.patterns import Rewritten, Rules, Span

rules = Rules()


@rules.on(
    "(?<=OPERATOR|THAN|OVER|UP_TO|LAST|PAST|NUMERAL|BETWEEN) ONE",
    "ONE (?=UNIT|MAGNITUDE|OR_MORE|SHARE)",
)
def one_as_a_numeral(span: Span) -> Rewritten:
    return span.make("NUMERAL", 1)


@rules.on("(?<=OPERATOR|THAN|OVER) UNIT")
def a_unit(span: Span) -> Rewritten:
    """“More than an hour”."""
    is_one = span[0].lead == {"THE"} and span[0].value in ("minute", "hour", "day") and span.right.kind != "EDGE"
    return [span.make("NUMBER", 1), replace(span[0], lead=frozenset())] if is_one else None


@rules.on("(?<=STOP|COMMA) OR_MORE (?=NUMBER)")
def and_over_a_number(span: Span) -> Rewritten:
    """“And over 50?” opens a follow-up."""
    return [span.make("AND"), span.make("OPERATOR", span[0].value[0])]


@rules.on("NUMBER MAGNITUDE (NUMERAL|MAGNITUDE)*", "(NUMERAL|MAGNITUDE)+")
def spelled_number(span: Span) -> Rewritten:
    total: float = 0
    pending: float = 0
    for symbol in span:
        value = symbol.value if symbol.kind == "NUMBER" else int(symbol.value)
        if symbol.kind != "MAGNITUDE":
            digit_by_digit = span.situation.language.head_last
            pending = pending * 10 + value if digit_by_digit else pending + value
        elif value > total:
            total, pending = ((total + pending) or 1) * value, 0
        else:
            total, pending = total + (pending or 1) * value, 0
    if len(span) > 2 and span[-2].kind == "MAGNITUDE" and span.situation.language.head_last:
        pending *= int(span[-2].value) // 10  # 一万五 is 15,000.
    number = round(total + pending, 6)
    return span.make("NUMBER", int(number) if number == int(number) else number)


@rules.on("NTH_BEFORE NUMBER", "NUMBER NTH_AFTER")
def ordinal(span: Span) -> Rewritten:
    return span.make("NTH", span.value("NUMBER"))


@rules.on("PERCENT_OF NUMBER", "NUMBER SHARE")
def percentage(span: Span) -> Rewritten:
    return None if span[1].lead else span.make("PERCENT", span.value("NUMBER"))


@rules.on("NUMBER FOLD", "NUMBER TIMES (?=MEASURE|AGGREGATE|WHOLE|IT|THEY)")
def multiple(span: Span) -> Rewritten:
    if span.has("FOLD") or span.value("TIMES") == "fold":
        return span.make("FACTOR", span[0].value)
    return None


@rules.on("NUMBER BY")
def score(span: Span) -> Rewritten:
    """The 分 of 3分 is a unit, not "by"."""
    return (
        span[0]
        if span.situation.language.head_last and span[0].end == span[1].start and span[1].end - span[1].start == 1
        else None
    )


@rules.on("NUMBER POINTS")
def percentage_points(span: Span) -> Rewritten:
    return span.make("NUMBER", span[0].value)


@rules.on("(?<=HOW_MANY|EACH|NUMBER|THAT|WHICH) TIMES TABLE")
def times_as_a_counting_word(span: Span) -> Rewritten:
    """多少次就诊 counts visits."""
    counts = span.situation.language.head_last and not span[1].lead and not span.sentence.has("IN_A_ROW")
    return span[1].led_by("CLASSIFIER") if counts else None
