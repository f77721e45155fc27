"""Words that point at earlier answers."""

from dataclasses import dataclass
from itertools import takewhile

from analytics.planners.builtin.grammar.patterns import NOUN, Rewritten, Rules, Span
from analytics.planners.builtin.plans import Among, Field, Measure, bucket
from analytics.planners.builtin.symbols import Symbol, Symbols

rules = Rules()
opening_rules = Rules()  # Before anything is set aside, while every word still has its neighbours.
_DEMONSTRATIVES = ("THESE", "THAT", "THIS")
_NOUNS = ("TABLE", "COLUMN", "UNIT")


@dataclass(frozen=True)
class Reference:
    field: Field | None = None  # None for a pronoun.
    plural: bool = True
    count: int | None = None
    original: bool = False
    result: str | None = None
    measure: Measure | None = None  # What its result was ranked by.
    place: int | None = None  # Picks one row by rank,
    direction: str | None = None  # counted from this end, or else in the result's own order.


def field_of(noun: Symbol) -> Field:
    return bucket(noun.value) if noun.kind == "UNIT" else noun.value


def noun_field(words: Symbols) -> Field | None:
    nouns = words.of(*_NOUNS)
    return field_of(nouns[-1]) if nouns else None


def was_listed(span: Span) -> bool:
    """Whether the last answer ranks or lists the span's noun, or anything if it has none."""
    field, focus = noun_field(span), span.situation.focus
    if focus is None or field is None:
        return focus is not None
    wanted = span.situation.schema.identity(field)
    keys = (key for step in span.situation.thread() for key in step.columns)
    return any(key == wanted or (key.grain and key.grain == field.grain) for key in keys)


@opening_rules.on("(?<=TABLE|COLUMN|MEASURE|FILTER|UNIT|NUMBER|MONTH|ONES|ONE|THESE) (THAT|WHO|WHICH)")
def relative_pronoun(span: Span) -> Rewritten:
    determines = span.right.kind in (*_NOUNS, "NUMBER") and not span.right.lead
    after_a_noun = span.left.kind in ("TABLE", "COLUMN", "ONES", "ONE", "THESE")
    opens_clause = span.right.follows("BE", "HAVE", "DO") or (after_a_noun and not determines)
    return [] if opens_clause and not span[0].lead and not span.situation.language.head_last else None


@opening_rules.on("THAT")
def pointing_at_a_thing(span: Span) -> Rewritten:
    """The counting word of 这家 would be lost with a period that follows it."""
    return span[0].led_by("ENTITY") if span.right.lead == {"CLASSIFIER"} and span.right.kind == "BACK" else None


@rules.on("(?<=ONLY) THESE (?=OPERATOR|OVER|MORE|NUMBER|FILTER|MEASURE)")
def those_of_this_question(span: Span) -> Rewritten:
    """“…by supplier, only those with at least four”."""
    return [] if any(noun.start < span[0].start for noun in span.sentence.of("TABLE", "COLUMN")) else None


@rules.on(f"(?<!EACH) THAT {NOUN}")
def own_group(span: Span) -> Rewritten:
    """In 各状态…占该状态的比例, "that status" is the group just named."""
    earlier = (s for s in span.sentence.of(*_NOUNS) if s.start < span[0].start and s.value == span[1].value)
    return [] if any(span.sentence.before(noun).kind == "EACH" for noun in earlier) else None


@rules.on(f"(THAT|THIS) {NOUN}?", "IT|THEY")
def own_value(span: Span) -> Rewritten:
    """In "D12 is new. What is its output?" and in D12这台, it is the value just named."""
    schema, noun = span.situation.schema, noun_field(span)
    named = [s for s in span.sentence.of("FILTER") if s.start < span[0].start and isinstance(s.value, Among)]
    if not named or named[-1].value.negated or span.sentence.has("ADD", "SWAP", "VERSUS", "COMPARE", "OUT_OF", "SHARE"):
        return [] if named and span.left is named[-1] and span.right.follows("CLASSIFIER") else None
    if noun:
        return [] if schema.identity(noun) == schema.identity(named[-1].value.field) else None
    ended = any(named[-1].start < stop.start < span[0].start for stop in span.sentence.of("STOP", "COMMA"))
    apposed = span.left is named[-1] and span.right.follows("CLASSIFIER")
    return [] if apposed or (ended and span.situation.focus is None) else None


@rules.on("(?<=STOP|COMMA) THAT (?!TABLE|COLUMN|UNIT|NUMBER|MOST|TOP)")
def opening_that(span: Span) -> Rewritten:
    """那 opens a follow-up without pointing at anything."""
    opens = span.situation.language.head_last and "CLASSIFIER" not in span.right.lead and not span[0].follows("ENTITY")
    return span.make("AGAIN") if opens else None


@rules.on("(TOP|MOST QUANTITY?) ONE", f"CHANGE? MOST QUANTITY? (THAT|THIS) {NOUN}?", f"NTH (ONE|{NOUN})?")
def picked_by_rank(span: Span) -> Rewritten:
    if span.has("THAT", "THIS") and not span.of("THAT", "THIS")[0].follows("POSSESSIVE"):
        return None
    if span.has("NTH") and span.right.kind in ("MOST", "MORE"):
        return None
    if len(span) == 1 and (not span.right.follows("CLASSIFIER") or span.left.kind in ("SORT", "TOP")):
        return None
    if (span.has("UNIT") and span.has("NTH")) or not was_listed(span) or span.left.kind == "MEASURE":
        return None
    direction = span.value("TOP", "MOST") if span.value("CHANGE") != "<" else None
    return span.make(
        "REFERENCE", Reference(noun_field(span), False, place=int(span.value("NTH") or 1), direction=direction)
    )


@rules.on(f"{NOUN} MOST QUANTITY? (?=COMMA)", f"TOP {NOUN}")
def described_by_rank(span: Span) -> Rewritten:
    if not (span[0].follows("IN", "OF") and was_listed(span)) or span[-1].plural or span.right.kind == "BY":
        return None
    return span.make("REFERENCE", Reference(noun_field(span), False, place=1, direction=span.value("TOP", "MOST")))


@rules.on("(?<=MOST|QUANTITY|COMMON|SCALE|TIME|TEST) (THAT|THIS|THESE)")
def emphatic_demonstrative(span: Span) -> Rewritten:
    """In 最高的那天, 那 points at what has just been described."""
    return [] if span[0].follows("POSSESSIVE") else None


@rules.on("(THAT|THIS) (?=MEASURE|AGGREGATE)")
def same_measure(span: Span) -> Rewritten:
    return span.make("AGAIN") if span.right.adjoins and not span[0].follows("ENTITY") else None


@rules.on("(THAT|THIS|AGAIN) (SHARE|COUNT|RATE)")
def same_figure(span: Span) -> Rewritten:
    """“That percentage” is the last measure, if that was one."""
    is_new = span.has("SHARE") and not any(measure.share for measure in span.situation.previous.measures)
    return span.make("AGAIN").led_by("FIGURE") if span[1].adjoins and not is_new else None


@rules.on("RATE")
def the_rate(span: Span) -> Rewritten:
    """“The rate” is the one just shown."""
    schema, measures = span.situation.schema, span.situation.previous.measures
    is_shown = len(measures) == 1 and measures[0].function == "rule" and not schema.adds_up(measures[0])
    return span[0].becomes("MEASURE", measures[0]) if is_shown and span[0].follows("THE") else None


@rules.on(f"GO_BACK? ALL? ORIGINAL (BY MEASURE SORT?)? (THESE|THAT|LIST)? NUMBER? {NOUN}? LIST?")
def original_list(span: Span) -> Rewritten:
    reference = Reference(noun_field(span), count=span.value("NUMBER"), original=True, measure=span.value("MEASURE"))
    return span.make("REFERENCE", reference).led_by("BACK")


@rules.on(f"GO_BACK? ALL? (THESE|THAT|THIS) NUMBER? FILTER* ({NOUN}|PERSON|ONES|ONE|LIST)?")
def demonstrative(span: Span) -> Rewritten:
    """It reaches to its noun, as in "those three late orders", unless a verb or a preposition comes first."""
    end = next(at for at, symbol in enumerate(span) if symbol.kind in _DEMONSTRATIVES) + 1
    own = list(takewhile(lambda symbol: symbol.lead <= {"CLASSIFIER"}, span[end:]))
    has_head = own and own[-1].kind not in ("FILTER", "NUMBER")
    end += len(own) if has_head else sum(symbol.kind == "NUMBER" for symbol in own)
    phrase, rest = Symbols(span[:end]), span[end:]
    count = phrase.value("NUMBER")
    plural = phrase.has("THESE", "LIST") or (count or 1) > 1
    found = span.make("REFERENCE", Reference(noun_field(phrase), plural, count))
    is_thing = phrase.has("PERSON", "ONE") or (*rest, span.right)[0].follows("CLASSIFIER")
    marks = ["ENTITY"] * (is_thing and not plural) + ["BACK"] * phrase.has("GO_BACK") + ["EVERY"] * phrase.has("ALL")
    return [found.led_by(*marks), *phrase.of("FILTER"), *rest]


@rules.on(f"GO_BACK? {NOUN}? (LIST|RESULT)", f"GO_BACK ALL? NUMBER {NOUN}?")
def earlier_list(span: Span) -> Rewritten:
    named, noun, schema = span.situation.step(span.value("RESULT")), noun_field(span), span.situation.schema
    if named and noun and schema.identity(noun) not in map(schema.identity, named.columns):
        # In "cycles of the watch list", the cycles are not what it lists.
        return [*span[:-1], span[-1].becomes("REFERENCE", Reference(result=span.value("RESULT")))]
    found = span.make("REFERENCE", Reference(noun_field(span), count=span.value("NUMBER"), result=span.value("RESULT")))
    return found.led_by("BACK") if span.has("GO_BACK") else found


@rules.on("ALL NUMBER (?!TABLE|COLUMN|UNIT)", "(?<=WHICH|EACH) NUMBER (?!TABLE|COLUMN|UNIT)")
def counted_reference(span: Span) -> Rewritten:
    if span.has("ALL") or span[0].follows("THE"):
        return span.make("REFERENCE", Reference(count=span.value("NUMBER"))).led_by(*["EVERY"] * span.has("ALL"))
    return None


@rules.on("NUMBER (?=STOP|COMMA|TOGETHER)")
def all_that_were_listed(span: Span) -> Rewritten:
    """“For the five”."""
    focus = span.situation.focus
    is_all = (
        span[0].follows("THE") and span[0].follows("OF", "IN") and focus and focus.result.row_count == span[0].value
    )
    return span.make("REFERENCE", Reference(count=span[0].value)) if is_all else None


@rules.on("(?<=STOP|COMMA) NUMBER (TABLE|COLUMN)")
def counted_things(span: Span) -> Rewritten:
    """“The two stations”, after an answer about two."""
    schema, count, focus = span.situation.schema, span[0].value, span.situation.focus
    if focus is None or span.sentence.has("MOST", "TOP", "SORT") or not span[1].adjoins:
        return None
    lists = [f for f in focus.plan.filters if isinstance(f, Among) and len(f.values) == count and not f.negated]
    if any(schema.is_about(found, span[1].value) for found in lists):
        return span.make("REFERENCE", Reference(span[1].value))
    is_listed = focus.result.row_count == count and was_listed(span)
    return span.make("REFERENCE", Reference(span[1].value, count=count)) if is_listed else None
