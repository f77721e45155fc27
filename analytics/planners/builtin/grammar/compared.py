"""The measure that a comparison is about, and comparisons that are denied."""

from dataclasses import replace

from analytics.planners.builtin.grammar.comparisons import OPPOSITE
from analytics.planners.builtin.grammar.measures import count_of
from analytics.planners.builtin.grammar.patterns import Rewritten, Rules, Span
from analytics.planners.builtin.grammar.scales import on_scale, tables_named
from analytics.planners.builtin.lexing.vocabulary import mentions
from analytics.planners.builtin.plans import Bound, Measure
from analytics.planners.builtin.schema import SECONDS_IN
from knowledge.language.tokens import name_words

rules = Rules()
OLDEST_AGE = 100


@rules.on("(?<=TEST) DISTINCT (TABLE|COLUMN)")
def different_ones(span: Span) -> Rewritten:
    """A count of things is always of different ones."""
    return replace(span[1], lead=span[0].lead)


@rules.on("TEST")
def some_of_those(span: Span) -> Rewritten:
    """“At least two of those awards” counts them."""
    test = span[0].value
    wholes = [s for s in span.sentence.of("REFERENCE") if s.follows("OF") and 0 < s.start - span[0].end <= len(" of ")]
    is_bare = not (test.measure or test.against or test.percent or test.unit)
    return span[0].becomes("TEST", replace(test, unit="times")) if wholes and is_bare else None


@rules.on("TEST")
def times_kept_in_a_column(span: Span) -> Rewritten:
    """“Renewed twice or more”, where the rule for “renewed” tests a count of renewals."""
    test, schema = span[0].value, span.situation.schema
    verbs = [s.value for s in span.sentence.of("FILTER") if 0 <= span[0].start - s.end <= 2]
    if test.unit != "times" or test.measure or not verbs or not schema.is_amount(verbs[0].field):
        return None
    field = verbs[0].field
    is_tally = mentions(name_words(field.column), "count")
    return span[0].becomes("TEST", replace(test, measure=Measure("value", field), unit=None)) if is_tally else None


@rules.on("TEST (TABLE|COLUMN|MEASURE)", "(MEASURE|TABLE) TEST")
def tested(span: Span) -> Rewritten:
    test, [noun] = span.value("TEST"), span.of("TABLE", "COLUMN", "MEASURE")
    if test.measure or (span.sentence.has("IN_A_ROW") and noun.kind == "TABLE"):
        return None
    if noun is span[1]:
        if test.percent and noun.follows("OF"):
            return [span[0], span[0].becomes("SHARE"), noun]
        if noun.kind == "MEASURE" and test.unit and mentions(name_words(noun.value.field.column), test.unit):
            return span.make("TEST", replace(test, measure=noun.value, unit=None))  # "Over 5 years of experience".
        if not noun.adjoins or test.against or test.average or test.percent or test.unit not in (None, "times"):
            return None
        if span.left.kind == "MEASURE" and not (span[0].follows("HAVE") or span.left.follows("AMOUNT")):
            return None
    elif (
        noun.kind == "TABLE"
        and (
            span[1].lead or not span.situation.language.head_last or test.unit not in (None, "times") or _is_asked(span)
        )
    ) or (noun.follows("COUNTED") and (noun.follows("AMOUNT") or test.unit in SECONDS_IN)):
        return None
    measure = noun.value if noun.kind == "MEASURE" else count_of(noun)
    return span.make("TEST", replace(test, measure=measure)).led_by(*span.of("TEST")[0].lead & {"WHOLE"})


def _is_asked(span: Span) -> bool:
    """In 哪些会员爽约超过2次, it is not the members that are counted."""
    is_parted = any(span[0].end <= other.start < span[1].start for other in span.sentence.of("FILTER"))
    return span.left.kind in ("WHICH", "HOW_MANY") or (
        is_parted and not span.situation.schema.holds_events(span[0].value.table)
    )


@rules.on("TEST")
def measure_of_a_unit(span: Span) -> Rewritten:
    """“Over 95 seconds” and “over target” are about the duration, and are put in the column's own unit."""
    test, schema = span[0].value, span.situation.schema
    unit = test.unit or (test.against and not test.average and schema.time_unit(test.against.field))
    if unit not in SECONDS_IN:
        return None
    stated = [m for m in span.sentence.values("MEASURE") if schema.time_unit(m.field)]
    timed = [m for table in tables_named(span) for m in schema.amounts(table) if schema.time_unit(m.field)]
    timed = [measure for measure in timed if not schema.has_trait(measure.field, "benchmark")]
    implied = timed[0] if len(timed) == 1 else on_scale("duration", tables_named(span), span.situation)
    measure = test.measure or next(iter(stated), None) or implied
    own_unit = measure and schema.time_unit(measure.field)
    if not own_unit or (test.against and own_unit != unit):
        return span.make("UNMEASURED")
    scale = SECONDS_IN[unit] / SECONDS_IN[own_unit] if unit != own_unit else 1
    bound = Bound(test.bound.operator, test.bound.number * scale, test.bound.upper and test.bound.upper * scale)
    return span[0].becomes("TEST", replace(test, bound=bound, measure=measure, unit=None))


@rules.on("TEST")
def measure_of_a_thing(span: Span) -> Rewritten:
    """“Invoices over 500” are so by their value, “products” by their price, and people by their age."""
    test, schema = span[0].value, span.situation.schema
    if test.measure or test.against or test.average or test.percent or span.sentence.has("IN_A_ROW", "CHANGE"):
        return None
    table = next(filter(schema.is_people, tables_named(span)), None) if test.unit == "year" else _thing_tested(span)
    if table is None or test.unit not in (None, "year") or (span[0].follows("HAVE", "DO", "BY") and not test.unit):
        return None
    scale = "age" if schema.is_people(table) else "money" if schema.holds_events(table) else "price"
    own = [amount for amount in schema.amounts(table) if schema.is_on_scale(amount, scale)]
    measure = own[0] if len(own) == 1 else on_scale(scale, [table], span.situation.focused_on(None))
    if measure is None or (scale == "age" and test.bound.number > OLDEST_AGE):
        return None
    return span[0].becomes("TEST", replace(test, measure=measure))


def _thing_tested(span: Span) -> str | None:
    """The table before a bare bound, or else the one that was last listed or counted with no bound at all."""
    left, previous, schema = span.left, span.situation.previous, span.situation.schema
    table = left.value.table if left.kind == "TABLE" else None
    if left.kind == "MEASURE" and left.follows("AMOUNT") and left.value.function == "count":
        table = left.value.field.table
    if span.right.kind in ("TABLE", "COLUMN") and span.right.adjoins:
        return None
    others = [m for m in span.sentence.values("MEASURE") if m.function != "count"]
    if table:
        is_age = schema.is_people(table) and span[0].adjoins and not span.sentence.has("WHICH", "WHO")
        return table if (is_age and span.sentence.has("MEASURE")) or not (others or previous.groups) else None
    subject = None if previous.groups or previous.selects else schema.subject_of(previous)
    is_first_bound = not any(found.kind == "compare" for found in previous.filters)
    is_bare = not span.sentence.has("MEASURE", "TABLE", "COLUMN")
    shows_one = len([field for field in previous.columns if schema.is_amount(field)]) == 1
    return (
        subject.table if subject and schema.is_key(subject) and is_first_bound and is_bare and not shows_one else None
    )


@rules.on("NOT TEST")
def denied_test(span: Span) -> Rewritten:
    test = span[1].value
    if span[0].value == "have" or test.bound.operator not in OPPOSITE:
        return None
    return span.make("TEST", replace(test, bound=replace(test.bound, operator=OPPOSITE[test.bound.operator])))


@rules.on("AGGREGATE TEST")
def aggregate_tested(span: Span) -> Rewritten:
    """“Averaged 10% over target”."""
    test = span[1].value
    if test.measure is None or test.measure.function != "value" or span.sentence.has("MEASURE"):
        return None
    return span.make("TEST", replace(test, measure=replace(test.measure, function=span[0].value)))


@rules.on("(EXCEPT|DROP) (TABLE|COLUMN|WHO)? TEST")
def excepted_test(span: Span) -> Rewritten:
    test = span[-1].value
    if test.bound.operator not in OPPOSITE:
        return None
    opposite = replace(test, bound=replace(test.bound, operator=OPPOSITE[test.bound.operator]))
    return [span.make("TEST", opposite), span.make("ONLY")]


@rules.on("TEST AND TEST")
def second_bound(span: Span) -> Rewritten:
    first, second = span.values("TEST")
    return [span[0], span[2].becomes("TEST", replace(second, measure=second.measure or first.measure))]
