"""Words that point at earlier answers, or edit the previous question."""

from dataclasses import dataclass, replace

from analytics.planners.builtin.grammar.patterns import NOUN, Rewritten, Rules, Span
from analytics.planners.builtin.plans import Among, Field, Measure, bucket
from analytics.planners.builtin.symbols import Symbol

rules = Rules()
opening_rules = Rules()  # Before anything is set aside, while every word still has its neighbours.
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


def _noun(span: Span) -> Field | None:
    nouns = span.of(*_NOUNS)
    return field_of(nouns[-1]) if nouns else None


def _was_listed(span: Span) -> bool:
    """Whether the last answer ranks or lists the span's noun, or anything if it has none."""
    field, focus = _noun(span), span.situation.focus
    if focus is None or field is None:
        return focus is not None
    wanted = span.situation.schema.identity(field)
    keys = (key for step in span.situation.thread() for key in step.columns)
    return any(key == wanted or (key.grain and key.grain == field.grain) for key in keys)


@opening_rules.on("(?<=TABLE|COLUMN|MEASURE|FILTER|UNIT|NUMBER|MONTH|ONES|ONE|THESE) (THAT|WHO|WHICH)")
def relative_pronoun(span: Span) -> Rewritten:
    determines = span.after.kind in (*_NOUNS, "NUMBER") and not span.after.lead
    after_a_noun = span.before.kind in ("TABLE", "COLUMN", "ONES", "ONE", "THESE")
    opens_clause = span.after.follows("BE", "HAVE", "DO") or (after_a_noun and not determines)
    return [] if opens_clause and not span[0].lead and not span.situation.language.head_last else None


@rules.on("(?<=ONLY) THESE (?=OPERATOR|OVER|MORE|NUMBER|FILTER|MEASURE)")
def those_of_this_question(span: Span) -> Rewritten:
    """ "…by supplier, only those with at least four"."""
    return [] if any(noun.start < span[0].start for noun in span.sentence.of("TABLE", "COLUMN")) else None


@rules.on(f"(?<!EACH) THAT {NOUN}")
def own_group(span: Span) -> Rewritten:
    """In 各状态…占该状态的比例, "that status" is the group just named."""
    earlier = (s for s in span.sentence.of(*_NOUNS) if s.start < span[0].start and s.value == span[1].value)
    return [] if any(span.sentence.before(noun).kind == "EACH" for noun in earlier) else None


@rules.on("(?<=STOP|COMMA) THAT (?!TABLE|COLUMN|UNIT|NUMBER|MOST|TOP)")
def opening_that(span: Span) -> Rewritten:
    """那 opens a follow-up without pointing at anything."""
    opens = span.situation.language.head_last and "CLASSIFIER" not in span.after.lead
    return span.make("AGAIN") if opens else None


@rules.on("(TOP|MOST QUANTITY?) ONE", f"CHANGE? MOST QUANTITY? (THAT|THIS) {NOUN}?", f"NTH (ONE|{NOUN})?")
def picked_by_rank(span: Span) -> Rewritten:
    if span.has("THAT", "THIS") and not span.of("THAT", "THIS")[0].follows("POSSESSIVE"):
        return None
    if len(span) == 1 and (not span.after.follows("CLASSIFIER") or span.before.kind in ("SORT", "TOP")):
        return None
    if (span.has("UNIT") and span.has("NTH")) or not _was_listed(span) or span.before.kind == "MEASURE":
        return None
    direction = span.value("TOP", "MOST") if span.value("CHANGE") != "<" else None
    return span.make("REFERENCE", Reference(_noun(span), False, place=int(span.value("NTH") or 1), direction=direction))


@rules.on(f"{NOUN} MOST QUANTITY? (?=COMMA)", f"TOP {NOUN}")
def described_by_rank(span: Span) -> Rewritten:
    if not (span[0].follows("IN", "OF") and _was_listed(span)) or span[-1].plural or span.after.kind == "BY":
        return None
    return span.make("REFERENCE", Reference(_noun(span), False, place=1, direction=span.value("TOP", "MOST")))


@rules.on("(?<=MOST|QUANTITY|COMMON|SCALE|TIME|TEST) (THAT|THIS|THESE)")
def emphatic_demonstrative(span: Span) -> Rewritten:
    """In 最高的那天, 那 points at what has just been described."""
    return [] if span[0].follows("POSSESSIVE") else None


@rules.on("(THAT|THIS) (?=MEASURE|AGGREGATE)", "(THAT|THIS|AGAIN) (SHARE|COUNT|RATE)")
def same_measure(span: Span) -> Rewritten:
    repeats = span.has("SHARE") and not any(m.share for m in span.situation.previous.measures)
    return span.make("AGAIN") if span[-1].adjoins and span.after.adjoins | (len(span) > 1) and not repeats else None


@rules.on(f"GO_BACK? ORIGINAL BY MEASURE SORT? (THAT|THESE) NUMBER? {NOUN}?")
def list_ranked_by(span: Span) -> Rewritten:
    measure = span.value("MEASURE")
    reference = Reference(_noun(span), count=span.value("NUMBER"), original=True, measure=measure)
    return span.make("REFERENCE", reference).led_by("BACK")


@rules.on(f"(ADD|ALSO)? OTHER NUMBER? {NOUN} ALSO? ADD?")
def the_others_too(span: Span) -> Rewritten:
    return span.make("REMOVE", _noun(span)).led_by("FILTER_WORD") if span.has("ADD", "ALSO") else None


@rules.on("OTHER (?=COMMA)")
def another_matter(span: Span) -> Rewritten:
    return span.make("NEW_TOPIC") if span.before.kind == "STOP" else None


@rules.on(
    f"GO_BACK? ALL? ORIGINAL (THESE|THAT|LIST)? NUMBER? {NOUN}?",
    f"GO_BACK? ALL? (THESE|THAT|THIS) NUMBER? FILTER* ({NOUN}|PERSON|ONES|ONE|LIST)?",
    f"GO_BACK? {NOUN}? (LIST|RESULT)",
    f"GO_BACK ALL? NUMBER {NOUN}?",
)
def demonstrative(span: Span) -> Rewritten:
    pointer = next(s for s in span if s.kind not in ("GO_BACK", "ALL"))
    ends = len(span)
    if pointer.kind in ("THESE", "THAT", "THIS"):
        at = span.index(pointer) + 1
        ends = next((i for i in range(at, ends) if not span[i].lead <= {"CLASSIFIER"}), ends)
        if not any(s.kind in (*_NOUNS, "PERSON", "ONES", "ONE", "LIST") for s in span[at:ends]):
            ends = min(ends, at + span.has("NUMBER"))
    nouns, count = [s for s in span[:ends] if s.kind in _NOUNS], span.value("NUMBER")
    count = count if any(s.kind == "NUMBER" for s in span[:ends]) else None
    plural = pointer.kind not in ("THAT", "THIS") or (count or 1) > 1 or span.has("LIST")
    field = field_of(nouns[0]) if nouns else None
    reference = Reference(field, plural, count, span.has("ORIGINAL"), span.value("RESULT"))
    head = replace(span.make("REFERENCE", reference), end=span[ends - 1].end)
    if span.has("PERSON", "ONE") or (ends < len(span) and span[ends].follows("CLASSIFIER")):
        head = head.led_by("ENTITY")
    restated = [s.led_by("RESTATED") for s in span[:ends] if s.kind == "FILTER"]
    return [head.led_by("BACK") if span.has("GO_BACK", "ORIGINAL") else head, *restated, *span[ends:]]


@rules.on("ALL NUMBER (?!TABLE|COLUMN|UNIT)", "(?<=WHICH|EACH) NUMBER (?!TABLE|COLUMN|UNIT)")
def counted_reference(span: Span) -> Rewritten:
    if span.has("ALL") or span[0].follows("THE"):
        return span.make("REFERENCE", Reference(count=span.value("NUMBER")))
    return None


@rules.on("BOTH")
def both(span: Span) -> Rewritten:
    """Of two things just named it says nothing; "has both A and B" is more than a list."""
    if span[0].follows("HAVE", "DO") or span.after.kind == "WINDOW":
        return None
    lists_two = span.sentence.has("AND") or any(
        len(getattr(f, "values", ())) == 2 for f in span.sentence.values("FILTER")
    )
    return [] if lists_two else span.make("REFERENCE", Reference(count=2))


@rules.on("THEY|IT|ONES")
def pronoun(span: Span) -> Rewritten:
    """One that follows a noun of its own sentence may be about that noun."""
    earlier = [s for s in span.sentence.of("TABLE", "COLUMN") if s.start < span[0].start]
    sentence_ended = earlier and any(earlier[0].start < s.start < span[0].start for s in span.sentence.of("STOP"))
    own = span[0].value == "own" and span.after.kind != "TABLE" and span.before.kind in ("AND", "COMMA", "BY")
    repeats = any(s.start < span[0].start and s.value.plural for s in span.sentence.of("REFERENCE"))
    if repeats and (span[0].kind == "THEY" or span[0].value == "own"):
        return []
    stands_alone = span.situation.focus is None and (span[0].value == "own" or span.before.kind in ("AND", "SORT"))
    if earlier and (stands_alone or sentence_ended or own):
        return []
    found = span.make("REFERENCE", Reference(plural=span[0].kind != "IT"))
    return found.led_by("ENTITY") if span[0].value == "own" else found


@rules.on("THERE")
def there(span: Span) -> Rewritten:
    if span[0].follows("BE") or span.after.follows("BE") or span.situation.focus is None:
        return []
    is_one = span.situation.focus.result.row_count == 1 and not span.sentence.has("IT")
    return span.make("REFERENCE", Reference(plural=False)) if is_one else span.make("AGAIN")


@rules.on("(?<=EACH|WHICH|WHAT|THAT|WHOLE|AGGREGATE) ONE", "PERSON")
def placeholder_noun(span: Span) -> Rewritten:
    return []


@rules.on(
    "DROP (FILTER|COLUMN|TABLE|MEASURE|UNIT|WINDOW|REFERENCE) TABLE? FILTER_WORD?",
    "DROP FILTER_WORD (FILTER|COLUMN|TABLE|MEASURE|UNIT|WINDOW)",
    "(FILTER|COLUMN|TABLE|MEASURE|UNIT|WINDOW) FILTER_WORD? DROP",
    "(NOT|EXCEPT) (FILTER|COLUMN|TABLE|MEASURE|UNIT) FILTER_WORD",
)
def removal(span: Span) -> Rewritten:
    target = next(s for s in span if s.kind not in ("DROP", "FILTER_WORD", "NOT", "EXCEPT"))
    if target.kind in ("WINDOW", "UNIT") or (target.kind == "COLUMN" and span.situation.schema.is_time(target.value)):
        if target.kind != "UNIT" or span.has("FILTER_WORD"):
            return span.make("EVER")
    value = target.value.field if target.kind == "MEASURE" else field_of(target)
    found = span.make("REMOVE", value)
    return (
        found.led_by("FILTER_WORD", "WHOLLY")
        if span.has("FILTER_WORD")
        else found.led_by("WHOLLY")
        if span.has("FILTER_WORD") or span.value("DROP") == "release"
        else found
    )


@rules.on("FILTER FILTER_WORD")
def removal_by_denial(span: Span) -> Rewritten:
    if span[0].follows("DENIED", "EXCEPTED"):
        return span.make("REMOVE", replace(span[0].value, negated=False)).led_by("WHOLLY")
    return None


@rules.on("DROP ALL? FILTER_WORD")
def removal_of_all(span: Span) -> Rewritten:
    return span.make("REMOVE")


@rules.on("(VERSUS|COMPARE) FILTER", "AND FILTER (THAN|VERSUS|COMPARE) (?=STOP|INSTEAD)")
def compared_with_a_value(span: Span) -> Rewritten:
    """ "How does that compare with the US?" puts it beside the value in force."""
    found = span.value("FILTER")
    earlier = [
        f for f in span.situation.previous.filters if isinstance(f, Among) and f.field == found.field and not f.negated
    ]
    if not (earlier and isinstance(found, Among)) or len(found.values) > 1:
        return None
    both = replace(found, values=tuple(dict.fromkeys(earlier[0].values + found.values)))
    return [span.make("FILTER", both), span.make("COMPARE"), span.make("AGAIN")]


@rules.on(f"(VERSUS|COMPARE) OTHER {NOUN}")
def compared_with_the_others(span: Span) -> Rewritten:
    return [
        span.make("REMOVE", _noun(span)).led_by("FILTER_WORD"),
        span[0].becomes("BY"),
        replace(span[2], lead=frozenset()),
    ]


@rules.on("ADD FILTER (TO REFERENCE)?", "FILTER ALSO? ADD")
def added_value(span: Span) -> Rewritten:
    return [span.of("FILTER")[0].led_by("ADDED"), span.make("AGAIN")]


@rules.on("(?<=ADD|ALSO) REFERENCE", "TO REFERENCE")
def target_of_an_edit(span: Span) -> Rewritten:
    return span.make("AGAIN") if span.sentence.has("ADD") else None


@rules.on(f"ALL (FILTER* {NOUN})", f"{NOUN} ALL", f"OVER {NOUN}")
def all_of_them(span: Span) -> Rewritten:
    if (span[-1].kind == "ALL" and span[-1].value != "after") or span.has("OVER"):
        return None
    *others, noun = span.without("ALL")
    return [*others, noun.led_by("ALL", *span[0].lead)] if not others else [*others, noun]


@rules.on("GO_BACK|SAME_PERIOD|SWAP")
def continuing(span: Span) -> Rewritten:
    if span.has("GO_BACK") and not span.sentence.has("WINDOW", "FILTER", "WHOLE", "ALL", "MEASURE", "BY"):
        return None
    return span.make("INSTEAD" if span.has("SWAP") else "AGAIN")
