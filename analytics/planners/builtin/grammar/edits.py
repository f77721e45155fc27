"""Words that edit the previous question."""

from dataclasses import replace

from analytics.planners.builtin.grammar.patterns import NOUN, Rewritten, Rules, Span
from analytics.planners.builtin.grammar.pointers import field_of, noun_field
from analytics.planners.builtin.plans import Among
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
        replace(span.make("FILTER", replace(filters[0], negated=not filters[0].negated)), lead=frozenset()),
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
    excepted = replace(span[2], value=replace(found, negated=not found.negated), lead=frozenset({"EXCEPTED"}))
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


@rules.on("FILTER ALSO", "ALSO FILTER")
def beside_it(span: Span) -> Rewritten:
    """“Put Chang next to it”."""
    is_beside = span.value("ALSO") == "beside" and not span.sentence.has("MEASURE")
    return [span.make("VERSUS"), *span.of("FILTER")] if is_beside else None


@rules.on("(VERSUS|COMPARE) FILTER", "AND FILTER (THAN|VERSUS|COMPARE) (?=STOP|INSTEAD)")
def compared_with_a_value(span: Span) -> Rewritten:
    """“How does that compare with the US?” puts it beside the value in force."""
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
        span.make("REMOVE", noun_field(span)).led_by("FILTER_WORD"),
        span[0].becomes("BY"),
        replace(span[2], lead=frozenset()),
    ]


@rules.on("ALSO")
def the_same_for(span: Span) -> Rewritten:
    """B02的也看看 asks for the same about B02."""
    is_repeated = span[0].follows("POSSESSIVE") and span.right.kind == "STOP" and span.situation.language.head_last
    is_bare = span.sentence.has("FILTER", "WINDOW") and not span.sentence.has("MEASURE", "ADD", "COMPARE", "TOGETHER")
    return span[0].becomes("INSTEAD") if is_repeated and is_bare else None


@rules.on("ADD")
def back_of_a_verb(span: Span) -> Rewritten:
    """“Came back late” and “back in April” put nothing back."""
    if span[0].value != "back":
        return None
    if span.right.kind == "WINDOW" or (span.sentence.has("WINDOW") and not span.sentence.has("FILTER", "MEASURE")):
        return span.make("INSTEAD")
    return [] if span[0].follows("DO") and not span.sentence.marked("ASK") else None


@rules.on("ADD EACH (COLUMN|TABLE)")
def every_value_again(span: Span) -> Rewritten:
    """“Include every format”."""
    return span.make("REMOVE", span[2].value).led_by("FILTER_WORD") if span[1].value == "every" else None


@rules.on("COLUMN (INSTEAD|SWAP) TO? FILTER")
def new_value(span: Span) -> Rewritten:
    """城市改成波士顿."""
    return span[1:] if span[0].value == span[-1].value.field else None


@rules.on("(DROP|NOT) CUMULATIVE")
def no_running_total(span: Span) -> Rewritten:
    return span.make("PLAIN") if span.situation.previous.cumulative else None


@rules.on("ADD FILTER (TO REFERENCE)?", "FILTER TABLE? ALSO? ADD")
def added_value(span: Span) -> Rewritten:
    return [span.of("FILTER")[0].led_by("ADDED"), span.make("AGAIN")]


@rules.on("(?<=ADD|ALSO) REFERENCE", "TO REFERENCE")
def target_of_an_edit(span: Span) -> Rewritten:
    return span.make("AGAIN") if span.sentence.has("ADD") else None


@rules.on("ALL REFERENCE TABLE")
def all_of_its_own(span: Span) -> Rewritten:
    """“Across all its cycles”."""
    return [span[1], span[2].led_by("ALL", *span[0].lead)] if span[1].follows("ENTITY") and not span[2].lead else None


@rules.on("ALL (TABLE|COLUMN) AND (TABLE|COLUMN)")
def all_of_both(span: Span) -> Rewritten:
    """“All channels and tiers”."""
    return [*span[:3], span[0], span[3]] if span[1].plural and span[3].plural and not span[3].lead else None


@rules.on(f"ALL {NOUN}", f"{NOUN} ALL")
def all_of_them(span: Span) -> Rewritten:
    if span.value("ALL") == "each" or (span[1].kind == "ALL" and span[1].value != "after"):
        return None
    return span.without("ALL")[0].led_by("ALL")


@rules.on("COUNT (?=(INSTEAD|SWAP) (AGGREGATE|MEASURE))")
def count_replaced(span: Span) -> Rewritten:
    """件数换成金额."""
    return [] if span.left.kind in ("STOP", "COMMA") else None


@rules.on(f"SWAP (MEASURE|{NOUN}) (MEASURE|{NOUN})", f"(MEASURE|{NOUN}) SWAP (MEASURE|{NOUN})")
def swapped(span: Span) -> Rewritten:
    """“Swap revenue for units”, 把班次换成工位."""
    old, new = (symbol for symbol in span if symbol.kind != "SWAP")
    if (old.kind == "MEASURE") != (new.kind == "MEASURE") or (span[0].kind == "SWAP" and not new.follows("OF", "HAVE")):
        return None
    by = [] if new.kind == "MEASURE" else [span.make("BY")]
    return [span.make("INSTEAD"), *by, replace(new, lead=frozenset())]


@rules.on("GO_BACK|SAME_PERIOD|SWAP")
def continuing(span: Span) -> Rewritten:
    if span.has("GO_BACK") and not span.sentence.has("WINDOW", "FILTER", "WHOLE", "ALL", "MEASURE", "BY", "EVER"):
        return None
    if span.has("GO_BACK") and span.sentence.marked("LISTS"):
        return None  # "Back to the 2022 list" names a list that it does not find.
    if (
        span.has("GO_BACK")
        and span.right.kind == "WHOLE"
        and span.sentence.has("WINDOW")
        and span.sentence.has("TABLE", "MEASURE")
    ):
        return span.make("NEW_TOPIC")  # It then says all that it wants.
    return span.make("INSTEAD" if span.has("SWAP") else "AGAIN")
