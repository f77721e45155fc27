"""Comparisons with a number, with another measure, or with the average."""

from dataclasses import dataclass, replace

from analytics.planners.builtin.grammar.measures import count_of
from analytics.planners.builtin.grammar.patterns import Rewritten, Rules, Span
from analytics.planners.builtin.plans import Bound, Measure

rules = Rules()
OPPOSITE = {">": "<=", "<": ">=", ">=": "<", "<=": ">", "=": "<>", "<>": "="}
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
    if _is_of_other_things(span):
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


def _is_of_other_things(span: Span) -> bool:
    """Products above "their category's average" are not set against the average of all products."""
    owners = {noun.value for noun in span.of("TABLE", "COLUMN")}
    asked = {noun.value for noun in span.sentence.of("TABLE", "COLUMN") if noun not in span}
    of_rows = span.has("EACH") and any(m.function == "avg" and not m.per for m in span.values("MEASURE"))
    return of_rows or bool(owners and asked and owners.isdisjoint(asked))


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
    if not rates and (span.sentence.has("MOST", "TOP", "IN_A_ROW") or not (stated or span[0].follows("HAVE", "DO"))):
        return None
    return span.make("TEST", Test(Bound("=", span[0].value), unit=span.value("UNIT")))


@rules.on("ONLY NUMBER TIMES")
def only_so_often(span: Span) -> Rewritten:
    """“Only once”."""
    return span.make("TEST", Test(Bound("=", span[1].value), unit="times"))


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
