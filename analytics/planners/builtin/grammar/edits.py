"""Words that narrow the previous question, or take a part of it away."""

from dataclasses import replace

from analytics.planners.builtin.grammar.patterns import NOUN, Rewritten, Rules, Span
from analytics.planners.builtin.grammar.pointers import field_of, noun_field
from analytics.planners.builtin.plans import opposite
from analytics.planners.builtin.schema import SECONDS_IN

rules = Rules()
_REMOVABLE = "(FILTER|COLUMN|TABLE|MEASURE|UNIT)"


@rules.on(f"(ADD|ALSO)? OTHER NUMBER? {NOUN} ALSO? ADD?")
def the_others_too(span: Span) -> Rewritten:
    return span.make("REMOVE", noun_field(span)).led_by("FILTER_WORD") if span.has("ADD", "ALSO") else None


@rules.on("(OTHER|NOT) ONES? (?=STOP|INSTEAD)")
def the_opposite(span: Span) -> Rewritten:
    """“And the rest?”, “and without?”"""
    filters = span.situation.previous.filters
    is_bare = all(symbol in span or symbol.kind in ("STOP", "AND", "INSTEAD", "AGAIN") for symbol in span.sentence)
    if not is_bare or len(filters) != 1 or filters[0].kind not in ("among", "written", "present", "compare"):
        return None
    return [
        span.make("REMOVE"),
        replace(span.make("FILTER", opposite(filters[0])), lead=frozenset()),
    ]


@rules.on("ALL REFERENCE? (?=STOP|AGAIN|INSTEAD)")
def no_limit(span: Span) -> Rewritten:
    """“Show all of them” after a top three."""
    is_bare = all(
        symbol in span or symbol.kind in ("STOP", "AND", "INSTEAD", "AGAIN", "COMMA") for symbol in span.sentence
    )
    return span.make("UNLIMITED") if is_bare and span.situation.previous.limit else None


@rules.on("NUMBER UNIT (?=STOP|INSTEAD)")
def new_duration(span: Span) -> Rewritten:
    """“Make it 2 hours”, in the unit of the column that was compared."""
    previous, schema = span.situation.previous, span.situation.schema
    fields = [
        *(t.measure.field for t in previous.thresholds),
        *(f.field for f in previous.filters if f.kind == "compare"),
    ]
    own_unit = schema.time_unit(fields[0]) if len(fields) == 1 else None
    if (
        own_unit is None
        or span[1].value not in SECONDS_IN
        or span.left.kind not in ("STOP", "INSTEAD", "SWAP", "THRESHOLD", "TO")
    ):
        return None
    return span.make("NUMBER", span[0].value * SECONDS_IN[span[1].value] / SECONDS_IN[own_unit])


@rules.on("TOGETHER TO (?=TABLE|COLUMN|UNIT)")
def rolled_up(span: Span) -> Rewritten:
    """“Roll that up to district”."""
    return [span.make("INSTEAD"), span.make("BY")] if span.situation.previous.groups else None


@rules.on("OTHER (?=TABLE|COLUMN)")
def those_not_excepted(span: Span) -> Rewritten:
    """除了A，其他门店."""
    is_clear = span.sentence.has("EACH", "MOST", "WHICH", "TOGETHER", "HOW_MANY")  # Or else: each, or all as one?
    return [] if span.sentence.marked("EXCEPTED") and is_clear else None


@rules.on("(?<=STOP|COMMA|AGAIN) (COUNT (FILTER* TABLE)? ONLY|ONLY COUNT)")
def what_counts(span: Span) -> Rewritten:
    """“Count only the late ones” narrows the last figure, whatever it was."""
    narrows = span.situation.previous.measures and span.sentence.has("FILTER", "WINDOW", "OPERATOR", "OVER", "OR_MORE")
    return [span.make("ONLY"), *span.of("FILTER", "TABLE")] if narrows and span.value("COUNT") is None else None


@rules.on("(OTHER|EACH) (?=COMMA)")
def another_matter(span: Span) -> Rewritten:
    is_aside = span.has("OTHER") or span[0].value == "aside"
    return span.make("NEW_TOPIC") if span.left.kind == "STOP" and is_aside else None


@rules.on("DROP (TABLE|REFERENCE) FILTER")
def dropped_rows(span: Span) -> Rewritten:
    """“Ignore cycles that had a fault”."""
    found = span[2].value
    if span[0].value or not span[2].follows("HAVE", "BE", "DO"):
        return None
    is_own = span[1].kind == "REFERENCE" or span[1].value.table == found.field.table
    excepted = replace(span[2], value=opposite(found), lead=frozenset({"EXCEPTED"}))
    return [excepted, span.make("AGAIN")] if is_own else None


@rules.on(
    f"DROP ({_REMOVABLE}|REFERENCE) TABLE? FILTER_WORD?",
    f"DROP FILTER_WORD {_REMOVABLE}",
    f"{_REMOVABLE} FILTER_WORD? DROP",
    f"(NOT|EXCEPT) {_REMOVABLE} FILTER_WORD",
)
def removal(span: Span) -> Rewritten:
    """A filter is removed WHOLLY where the words cannot also mean that its rows are to be left out."""
    target = next(s for s in span if s.kind not in ("DROP", "FILTER_WORD", "NOT", "EXCEPT"))
    is_date = target.kind == "COLUMN" and span.situation.schema.is_time(target.value)
    is_grouped = span.sentence.has("BY") or any(group.grain for group in span.situation.previous.groups)
    if is_date or (target.kind == "UNIT" and (span.has("FILTER_WORD") or not is_grouped)):
        return span.make("EVER")
    found = span.make("REMOVE", target.value.field if target.kind == "MEASURE" else field_of(target))
    if span.has("FILTER_WORD"):
        return found.led_by("FILTER_WORD", "WHOLLY")
    return found.led_by("WHOLLY") if span.value("DROP") == "release" else found


@rules.on("FILTER FILTER_WORD")
def removal_by_denial(span: Span) -> Rewritten:
    if span[0].follows("DENIED", "EXCEPTED"):
        return span.make("REMOVE", replace(span[0].value, negated=False)).led_by("WHOLLY")
    return None


@rules.on("DROP (?=COMMA)")
def no_groups(span: Span) -> Rewritten:
    """不用分了，给个总数."""
    wants_total = span.sentence.has("TOGETHER", "AGGREGATE") or "total" in span.sentence.values("COUNT")
    return span.make("TOGETHER") if span[0].value == "release" and wants_total else None


@rules.on("DROP ALL? FILTER_WORD")
def removal_of_all(span: Span) -> Rewritten:
    return span.make("REMOVE")
