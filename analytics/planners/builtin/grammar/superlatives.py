"""Words for an order or for its end: "oldest first", "mostly", "fastest growing"."""

from dataclasses import replace

from analytics.planners.builtin.grammar.patterns import Rewritten, Rules, Span

rules = Rules()
_MANNER = "(QUANTITY|COMMON|TIME|SCALE)"


@rules.on(f"MOST {_MANNER}? (TO MOST {_MANNER}?|NTH (?=STOP|COMMA))")
def from_one_end(span: Span) -> Rewritten:
    """“From fastest to slowest”, “oldest first”."""
    if span.value("NTH") not in (None, "1"):
        return None
    return [span.make("DIRECTION", span[0].value), *span.of("TIME", "SCALE", "COMMON")[:1]]


@rules.on("MOST EACH UNIT")
def highest_bucket(span: Span) -> Rewritten:
    """“The highest daily output” ranks days."""
    return [replace(span[2], lead=frozenset({"ASKED"}), plural=False), span[0]] if not span[1].lead else None


@rules.on("ONE")
def one_as_a_noun(span: Span) -> Rewritten:
    """“The longest one”, “the one with the most”."""
    is_noun = span.left.kind in ("SCALE", "TIME", "QUANTITY", "COMMON") or (
        span[0].follows("THE") and not span.sentence.has("INSTEAD")
    )
    return span.make("WHICH") if is_noun else None


@rules.on("MOSTLY")
def mostly(span: Span) -> Rewritten:
    if span.sentence.has("MOST", "TOP", "SORT"):
        return []
    counts = [] if span.sentence.has("MEASURE") else [span.make("COMMON")]
    return [span.make("MOST", "desc"), *counts]


@rules.on("CHANGE MOST SCALE", "MOST SCALE CHANGE")
def fastest_change(span: Span) -> Rewritten:
    """What grows fastest has the highest change in percent."""
    if span.value("SCALE") != "duration":
        return None
    return [*span.of("CHANGE"), span.make("MOST", "desc" if span.value("MOST") == "asc" else "asc"), span.make("SHARE")]
