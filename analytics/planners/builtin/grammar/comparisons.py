"""Comparisons with a number, with another measure, or with the average."""

from dataclasses import dataclass, replace

from analytics.planners.builtin.grammar.measures import count_of
from analytics.planners.builtin.grammar.patterns import Rewritten, Rules, Span
from analytics.planners.builtin.grammar.scales import on_scale, tables_named
from analytics.planners.builtin.lexing.tokens import name_words
from analytics.planners.builtin.lexing.vocabulary import mentions
from analytics.planners.builtin.plans import Bound, Measure
from analytics.planners.builtin.schema import SECONDS_IN

rules = Rules()
OPPOSITE = {">": "<=", "<": ">=", ">=": "<", "<=": ">", "=": "<>", "<>": "="}
OLDEST_AGE = 100
_AMOUNT = "(NUMBER|PERCENT)"
_REFERENT = (
    "WHOLE* (TABLE|COLUMN|EACH UNIT?)* WHOLE* (MEASURE|AGGREGATE (MEASURE|(?:TABLE|COLUMN)(?=STOP|COMMA))?|WHOLE)"
)


@dataclass(frozen=True)
class Test:
    """A comparison that is not yet known to be of rows or of groups."""

    bound: Bound
    measure: Measure | None = None
    against: Measure | None = None
    average: bool = False  # Against the measure's own average.
    percent: bool = False
    unit: str | None = None


@rules.on("OVER|UP_TO")
def plain_operator(span: Span) -> Rewritten:
    return span.make("OPERATOR", ">" if span.has("OVER") else "<=")


@rules.on("MORE THAN", "MORE MEASURE THAN (?!STOP)", "MORE TABLE THAN (?!STOP)")
def more_than(span: Span) -> Rewritten:
    """Periods have been set aside, so nothing after "than" means that two of them are compared."""
    if span.right.kind not in (
        "NUMBER",
        "PERCENT",
        "FACTOR",
        "MEASURE",
        "AGGREGATE",
        "WHOLE",
        "TABLE",
        "COLUMN",
        "EACH",
    ):
        return None
    nouns = [s if s.kind == "MEASURE" else s.becomes("MEASURE", count_of(s)) for s in span.of("MEASURE", "TABLE")]
    return [*nouns, span.make("OPERATOR", span[0].value)]


@rules.on("OPERATOR? PERCENT OR_MORE? MEASURE (?=OPERATOR)")
def measure_before_its_margin(span: Span) -> Rewritten:
    """“20% longer than target” has the duration in the middle."""
    return [span[-1], *span[:-1]] if span[-1].adjoins else None


@rules.on("(?<!MEASURE) OPERATOR MEASURE (?=NUMBER)")
def measure_after_operator(span: Span) -> Rewritten:
    """“Under age 30”."""
    is_apposed = not span.right.lead and not span.situation.language.head_last
    return [replace(span[1], lead=span[0].lead), replace(span[0], lead=frozenset())] if is_apposed else None


@rules.on("NOT OPERATOR")
def denied_operator(span: Span) -> Rewritten:
    return span.make("OPERATOR", OPPOSITE[span[1].value])


@rules.on(
    f"THAN {_REFERENT} MEASURE? MORE (OPERATOR? PERCENT OR_MORE?)?",
    f"OPERATOR? PERCENT OR_MORE? OPERATOR {_REFERENT}",
    f"OPERATOR FACTOR {_REFERENT}",
    f"OPERATOR {_REFERENT} (BY? OPERATOR? PERCENT OR_MORE?|FACTOR OR_MORE?)?",
    "OPERATOR WHOLE* AGGREGATE",
)
def against_another(span: Span) -> Rewritten:
    """“20% over target”, “比标准值高20%以上”, “above 1.5 times the average”."""
    if span[-1].kind in ("TABLE", "COLUMN") and span[-1].follows(
        "POSSESSIVE"
    ):  # In 高于平均的商品, the noun is what is asked for.
        return None
    operators, measures = span.values("OPERATOR"), span.of("MEASURE")
    direction = span.value("MORE") or operators[-1 if span[0].kind != "OPERATOR" or span[1].kind == "PERCENT" else 0]
    extent = [operator for operator in operators if operator != direction] + span.values("OR_MORE")
    if any(operator[0] != ">" for operator in extent):
        return None
    sign = 1 if direction[0] == ">" else -1
    factor = span.value("FACTOR") or round(1 + sign * (span.value("PERCENT") or 0) / 100, 10)
    bound = Bound(direction[0] + "=" if ">=" in extent else direction, factor)
    against = measures[0].value if measures else None
    average = span.has("AGGREGATE", "WHOLE") or measures[0].follows("AVERAGE") or span.has("TABLE", "COLUMN")
    if against and against.function == "avg" and span.left.kind != "MEASURE" and len(measures) == 1:
        average = average or len(span.sentence.of("MEASURE")) == 1  # "Earn more than the average salary".
    if span.value("AGGREGATE") not in (None, "avg"):
        return None
    test = span.make("TEST", Test(bound, against=against, average=average))
    return [*measures[1:], test.led_by("WHOLE") if span.has("WHOLE") else test]


@rules.on(f"BETWEEN {_AMOUNT} (AND|TO) {_AMOUNT} UNIT?", f"{_AMOUNT} TO {_AMOUNT} UNIT?")
def between(span: Span) -> Rewritten:
    low, high = sorted(span.values("NUMBER", "PERCENT"))
    return span.make("TEST", Test(Bound("between", low, high), percent=span.has("PERCENT"), unit=span.value("UNIT")))


@rules.on(f"OPERATOR {_AMOUNT} (UNIT|TIMES)? OR_MORE?", f"{_AMOUNT} (UNIT|TIMES)? OR_MORE")
def against_a_number(span: Span) -> Rewritten:
    bound = Bound(span.value("OPERATOR", "OR_MORE"), span.value("NUMBER", "PERCENT"))
    unit = "times" if span.has("TIMES") else span.value("UNIT")
    return span.make("TEST", Test(bound, percent=span.has("PERCENT"), unit=unit))


@rules.on("NUMBER (TABLE|MEASURE) OR_MORE")
def noun_inside_bound(span: Span) -> Rewritten:
    return [span.make("TEST", Test(Bound(span[2].value, span[0].value))), span[1]]


@rules.on("(?<=MEASURE) NUMBER UNIT?", "NUMBER (?=TABLE|MEASURE)")
def equality(span: Span) -> Rewritten:
    stated = span.left.kind == "MEASURE" and span[0].lead <= {"BE", "OF"}
    stated = stated and not (span.right.kind in ("TABLE", "COLUMN") and span.right.adjoins)
    rates = span.right.kind == "MEASURE" and not span.right.lead and span.right.value.function == "value"
    rates = rates and span.situation.schema.is_on_scale(span.right.value, "rating") and span.left.kind != "TOP"
    if not rates and (span.sentence.has("MOST", "TOP", "IN_A_ROW") or not (stated or span[0].follows("HAVE"))):
        return None
    return span.make("TEST", Test(Bound("=", span[0].value), unit=span.value("UNIT")))


@rules.on("NTH MORE", "(?<=MEASURE) SORT? NTH")
def nth_highest(span: Span) -> Rewritten:
    """第二高, 销量排第二."""
    if not span.has("MORE"):
        is_rank = span.situation.language.head_last and span.right.kind not in ("MOST", "UNIT", "TIMES")
        return [span[-1], span[-1].becomes("MOST", "desc")] if is_rank else None
    return [span[0], span[1].becomes("MOST", "desc" if span[1].value == ">" else "asc")]


@rules.on("(TEST|NUMBER|PERCENT) MORE", "MORE (TEST|NUMBER UNIT?|PERCENT)", "(?<=THAN) MORE", "MORE")
def more_than_before(span: Span) -> Rewritten:
    """What is left of "more" compares two periods."""
    if not span.sentence.has("THAN", "VERSUS"):
        picks_one = len(span) == 1 and span.sentence.has("WHICH", "WHO")
        return span.make("MOST", "desc" if span[0].value == ">" else "asc") if picks_one else None
    return [span.make("CHANGE", span.value("MORE")), *span.of("TEST", "NUMBER", "PERCENT", "UNIT")]


@rules.on("(?<=TEST) DISTINCT (TABLE|COLUMN)")
def different_ones(span: Span) -> Rewritten:
    """A count of things is always of different ones."""
    return replace(span[1], lead=span[0].lead)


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
