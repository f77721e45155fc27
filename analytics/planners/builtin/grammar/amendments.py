"""Words that add to the previous question, widen it, or swap a part of it."""

from dataclasses import replace

from analytics.planners.builtin.grammar.patterns import NOUN, Rewritten, Rules, Span
from analytics.planners.builtin.grammar.pointers import noun_field
from analytics.planners.builtin.plans import Among

rules = Rules()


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


@rules.on("ALL MEASURE")
def all_that_it_counts(span: Span) -> Rewritten:
    """“All faults”, after those with one code."""
    return span[1].led_by("ALL", *span[0].lead) if span.situation.schema.counted_column(span[1].value) else None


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
