"""Having some and having none, exceptions and denials."""

from dataclasses import replace

from analytics.planners.builtin.grammar.patterns import Rewritten, Rules, Span
from analytics.planners.builtin.lexing.names import names_a_count
from analytics.planners.builtin.plans import (
    Bound,
    Compare,
    Field,
    Filter,
    Measure,
    Present,
    opposite,
)
from analytics.planners.builtin.schema import Schema
from knowledge.language.tokens import name_words

rules = Rules()
_QUALIFYING = {"OPERATOR", "OVER", "MORE", "THAN", "BETWEEN", "NUMBER", "PERCENT", "MOST", "UP_TO", "COUNT", "NOT"}


@rules.on("(COLUMN|MEASURE) NOT? EMPTY", "NOT? EMPTY (COLUMN|MEASURE)")
def empty_column(span: Span) -> Rewritten:
    if span[-1].kind == "EMPTY" and span.right.kind in ("COLUMN", "MEASURE") and not span.right.lead:
        return None  # 多少首歌没填作曲.
    field = span.value("COLUMN") or span.value("MEASURE").field
    return span.make("FILTER", Present(field, negated=not span.has("NOT"))) if field.column else None


@rules.on("NUMBER TABLE NOT")
def not_a_single_one(span: Span) -> Rewritten:
    """一门课都没."""
    return (
        [span[2], replace(span[1], lead=frozenset({"HAVE"}))]
        if span[0].value == 1 and span[2].value == "have"
        else None
    )


@rules.on("NUMBER (?=NOT)")
def not_even_one(span: Span) -> Rewritten:
    """一件都没卖."""
    return [] if span[0].value == 1 and span.right.follows("CLASSIFIER") and span.right.value == "have" else None


@rules.on("NOT? (COLUMN|MEASURE)")
def having_some(span: Span) -> Rewritten:
    """“Had faults”, “with a code” and “no defects” are about whether there is any."""
    noun = span[-1]
    if span.right.kind in _QUALIFYING and not span.right.follows("IN"):
        return None
    had = (noun.follows("HAVE") and not noun.follows("POSSESSIVE")) or _was_used(span)
    if not (had or span.value("NOT") == "have" or span.right.kind == "RATE"):
        return None
    any_at_all = (
        noun.follows("THE")
        or (span.right.follows("OF") and span.right.kind == "STOP")
        or span.situation.language.head_last
    )
    found = _presence(noun.value, span.situation.schema, span.has("NOT"), any_at_all and not noun.plural)
    if found is None or (span.right.kind == "RATE" and not isinstance(found, Present)):
        return None
    return [*span.of("NOT"), noun.becomes("FILTER", found)]


def _was_used(span: Span) -> bool:
    """“Only where a coupon was used”, 用了优惠码的订单."""
    noun, after = span[-1], span.right
    narrows = span.sentence.has("ONLY") and span.left.kind in ("ONLY", "TABLE")
    describes_rows = noun.follows("DO") and after.kind == "TABLE" and after.follows("POSSESSIVE")
    return noun.kind == "COLUMN" and (describes_rows or (narrows and (noun.follows("DO") or after.follows("DO"))))


def _presence(noun: Field | Measure, schema: Schema, denied: bool, any_at_all: bool) -> Filter | None:
    if isinstance(noun, Field):
        return Present(noun) if denied or schema.card(noun).null_share else None
    if noun.function == "rule":
        counted = schema.counted_column(noun)
        return Present(counted) if counted else None
    card, words = schema.card(noun.field), name_words(noun.field.column)
    if card.null_share and card.minimum and float(card.minimum) > 0:
        return Present(noun.field) if denied else None
    may_be_zero = card.minimum is not None and float(card.minimum) == 0
    tallies = names_a_count(words)
    return Compare(noun.field, Bound(">", 0)) if denied or tallies or (any_at_all and may_be_zero) else None


@rules.on("MEASURE")
def measure_as_a_participle(span: Span) -> Rewritten:
    """Loans that "were renewed" have some renewals."""
    word, card = span[0], span.situation.schema.card(span[0].value.field)
    is_participle = (
        word.text.endswith("ed") and len(name_words(word.text)) == 1 and not card.name.lower().endswith("ed")
    )
    if (
        is_participle
        and (counted := span.situation.schema.counted_column(word.value))
        and not span.sentence.has("QUANTITY")
    ):
        return word.becomes("FILTER", Present(counted))
    describes = word.follows("BE") or (span.right.kind == "TABLE" and span.right.adjoins)
    if (
        not (is_participle and describes and card.minimum and float(card.minimum) == 0)
        or span.right.kind in _QUALIFYING
    ):
        return None
    return word.becomes("FILTER", Compare(word.value.field, Bound(">", 0)))


@rules.on("(?<=TABLE|WHICH|ONES|THESE) MEASURE")
def run_out(span: Span) -> Rewritten:
    """“Out of stock”."""
    is_out = {"OUT", "OF"} <= span[0].lead and span[0].value.function == "value"
    return span[0].becomes("FILTER", Compare(span[0].value.field, Bound("=", 0))) if is_out else None


@rules.on("FILTER RATE")
def rate_of_a_condition(span: Span) -> Rewritten:
    return [span[0].led_by("PART"), span[1].becomes("SHARE")]


@rules.on("FILTER TABLE? SHARE", "SHARE FILTER TABLE")
def share_of_a_value(span: Span) -> Rewritten:
    """“Which club has the highest share of students” counts them within each club."""
    [found], sentence = span.of("FILTER"), span.sentence
    is_last = not any(other.start > found.start for other in sentence.of("FILTER", "OPERATOR", "OVER", "OUT_OF"))
    groups = [
        s
        for s in sentence.of("TABLE", "COLUMN")
        if s.start < span[0].start and sentence.before(s).kind in ("EACH", "WHICH")
    ]
    is_grouped = groups or (span.situation.previous.groups and not sentence.has("TABLE", "MEASURE"))
    if not (is_grouped and is_last and span[-1].lead <= {"POSSESSIVE"}) or len(getattr(found.value, "values", ())) != 1:
        return None
    return [symbol.led_by("PART") if symbol is found else symbol for symbol in span]


@rules.on("SWAP FILTER TO? FILTER", "FILTER SWAP FILTER")
def swapped_value(span: Span) -> Rewritten:
    old, new = span.of("FILTER")
    return [old.becomes("REMOVE", old.value), new.led_by("ADDED"), span.make("INSTEAD")]


@rules.on("FILTER TABLE?")
def left_out(span: Span) -> Rewritten:
    """“Take night out”."""
    ends_clause = span.right.kind in ("STOP", "COMMA", "AND", "REFERENCE", "THAT", "IT", "LIST")
    return (
        [*span, span[0].becomes("EXCEPT")]
        if span.right.follows("OUT") and not span.right.follows("DO") and ends_clause
        else None
    )


@rules.on("INSTEAD_OF (EACH|BY)? (FILTER|COLUMN|TABLE|UNIT|MEASURE|AGGREGATE|COUNT)")
def what_is_replaced(span: Span) -> Rewritten:
    """The previous question's part, which the new one takes the place of anyway."""
    old = span[-1]
    if old.kind == "FILTER":
        return [old.becomes("REMOVE", old.value).led_by("WHOLLY"), span.make("INSTEAD")]
    return span.make("INSTEAD").led_by("REPLACES", *["UNMEASURES"] * (old.kind == "MEASURE"))


@rules.on("FILTER UNLISTED", "(UNIT|COLUMN|TABLE) EXCEPT (?=STOP|COMMA)")
def unwanted(span: Span) -> Rewritten:
    """已取消的不用显示 leaves rows out, and 季度不要了 a grouping."""
    if span.has("FILTER"):
        is_about_zeros = span.left.kind == "NOT" or span[0].follows("DENIED")
        return None if is_about_zeros else [span[0], span[1].becomes("EXCEPT")]
    return [span[0], span[1].becomes("DROP")] if span.left.kind in ("STOP", "COMMA") and not span[1].lead else None


@rules.on("EXCEPT FILTER TABLE? EXCEPT?", "FILTER TABLE? EXCEPT")
def excepted(span: Span) -> Rewritten:
    found = span.value("FILTER")
    if span.value("EXCEPT") == "after" and span[0].kind == "EXCEPT":
        return None
    return span.make("FILTER", opposite(found)).led_by("EXCEPTED")


@rules.on("NOT FILTER")
def denied(span: Span) -> Rewritten:
    """Unlike an exception, a denial may be of a whole entity: "customers who did not buy tea"."""
    found = span[1].value
    return span.make("FILTER", opposite(found)).led_by("DENIED", *span[1].lead, *["NONE"] * (span[0].value == "have"))


@rules.on("EXCEPT TABLE? FILTER")
def excepted_rows(span: Span) -> Rewritten:
    """“Leaving out invoices with no method”."""
    found, table = span[-1].value, span.value("TABLE")
    if span[0].value == "after" or (table and not span.situation.schema.joins.reaches(table.table, found.field.table)):
        return None
    excepted = span.make("FILTER", opposite(found))
    return excepted.led_by("EXCEPTED")


@rules.on(
    "(EXCEPT|DROP) (THESE|ONES|WHO|TABLE|COLUMN|UNIT)? (NOT|EMPTY) (?=STOP|COMMA)",
    "ONLY (THESE|ONES|TABLE|COLUMN|UNIT) (?=STOP)",
)
def empty_groups_skipped(span: Span) -> Rewritten:
    """“Skip anyone with none”, “only reps who have some”."""
    return span.make("SKIP_EMPTY") if not span.has("ONLY") or span.right.follows("HAVE") else None


@rules.on("(DROP|EXCEPT|NOT) (COUNT|MEASURE|AGGREGATE|SHARE) (?=COMMA)")
def measure_set_aside(span: Span) -> Rewritten:
    """不看个数了，看金额."""
    if span[1].kind == "MEASURE" and any(f.field == span[1].value.field for f in span.situation.previous.filters):
        return None
    follows = any(other.start > span[-1].end for other in span.sentence.of("MEASURE", "AGGREGATE", "COUNT", "HOW_MANY"))
    named = [measure for measure in span.sentence.values("MEASURE") if measure.function == "value"]
    if span.has("SHARE") and any(measure.field.table not in span.situation.previous.tables for measure in named):
        return None  # "Not shares, but amounts" may mean the amounts that they were shares of.
    return span.make("INSTEAD").led_by("SET_ASIDE") if follows and span.left.kind == "STOP" else None


@rules.on("NOT (TABLE|COLUMN|MEASURE)? UNIT? UNLISTED", "(FILTER|NOT) (TABLE|UNIT)? UNLISTED")
def empty_groups_unlisted(span: Span) -> Rewritten:
    return span.make("SKIP_EMPTY") if span.has("NOT") or span[0].follows("DENIED") else None
