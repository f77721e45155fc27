"""Pronouns, and phrases that work like them: “they”, “both”, “the urgent ones”."""

from analytics.planners.builtin.grammar.patterns import Rewritten, Rules, Span
from analytics.planners.builtin.grammar.pointers import Reference, field_of, was_listed
from analytics.planners.builtin.symbols import Unclear

rules = Rules()


@rules.on("BOTH")
def both(span: Span) -> Rewritten:
    """Of two things just named it says nothing; "has both A and B" is more than a list."""
    if span[0].follows("HAVE", "DO") or span.right.kind == "WINDOW":
        return None
    lists_two = span.sentence.has("AND") or any(
        len(getattr(f, "values", ())) == 2 for f in span.sentence.values("FILTER")
    )
    return [] if lists_two else span.make("REFERENCE", Reference(count=2)).led_by("EVERY")


@rules.on("FILTER ONES")
def counted_rows_of_a_group(span: Span) -> Rewritten:
    """“List the urgent ones”, after a count of tickets, lists tickets."""
    previous, schema = span.situation.previous, span.situation.schema
    counted = schema.subject_of(previous) if previous.measures else None
    if not (counted and schema.is_key(counted) and span[1].adjoins):
        return None
    is_a_group = span[0].value.field in previous.groups and (span[0].follows("ASK") or span.sentence.has("COLUMN"))
    is_listed = is_a_group or (span[0].follows("LISTS") and not previous.groups)
    return [span[0], span[1].becomes("TABLE", counted), span[1].becomes("AGAIN")] if is_listed else None


@rules.on("CHANGE (TABLE|COLUMN)")
def those_that_changed(span: Span) -> Rewritten:
    """下滑的品类, after asking which had fallen."""
    previous = span.situation.previous
    were_picked = previous.baseline and previous.thresholds and was_listed(span) and span[1].follows("POSSESSIVE")
    is_same = were_picked and previous.thresholds[0].bound.operator[0] == span[0].value
    return span.make("REFERENCE", Reference(span[1].value)) if is_same and not span.sentence.has("WINDOW") else None


@rules.on("AGAIN (TABLE|COLUMN|UNIT)")
def same_things(span: Span) -> Rewritten:
    """“Same stations, but June”."""
    is_same = span[0].value == "same" and span[1].plural and not span[1].lead and was_listed(span)
    return [span[0], span.make("REFERENCE", Reference(field_of(span[1])))] if is_same else None


@rules.on("THEY|IT|ONES")
def pronoun(span: Span) -> Rewritten:
    """One that follows a noun of its own sentence may be about that noun."""
    earlier = [s for s in span.sentence.of("TABLE", "COLUMN") if s.start < span[0].start]
    sentence_ended = earlier and any(earlier[0].start < s.start < span[0].start for s in span.sentence.of("STOP"))
    own = span[0].value == "own" and span.right.kind != "TABLE" and span.left.kind in ("AND", "COMMA", "BY")
    repeats = any(s.start < span[0].start and s.value.plural for s in span.sentence.of("REFERENCE"))
    if repeats and (span[0].kind == "THEY" or span[0].value == "own"):
        return []
    stands_alone = span.situation.focus is None and (span[0].value == "own" or span.left.kind in ("AND", "SORT"))
    if earlier and (stands_alone or sentence_ended or own):
        return []
    found = span.make("REFERENCE", Reference(plural=span[0].kind != "IT"))
    listed = span.situation.previous.table
    if (
        span[0].value == "person"
        and listed
        and span.situation.schema.holds_events(listed)
        and not span.situation.schema.is_people(listed)
    ):
        raise Unclear("no_referent", [span[0].text])  # A row of events may name several people.
    is_a_thing = span[0].value in ("own", "person") or (span[0].kind == "IT" and span.situation.language.head_last)
    return found.led_by("ENTITY") if is_a_thing else found


@rules.on("THERE")
def there(span: Span) -> Rewritten:
    if span[0].follows("BE") or span.right.follows("BE") or span.situation.focus is None:
        return []
    is_one = span.situation.focus.result.row_count == 1 and not span.sentence.has("IT")
    return span.make("REFERENCE", Reference(plural=False)) if is_one else span.make("AGAIN")


@rules.on("(?<=EACH|WHICH|WHAT|THAT|WHOLE|AGGREGATE) ONE", "PERSON")
def placeholder_noun(span: Span) -> Rewritten:
    return []
