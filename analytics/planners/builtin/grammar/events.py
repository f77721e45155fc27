"""Periods tied to the date column that they go by, and other uses of dates."""

from dataclasses import replace

from analytics.planners.builtin.grammar.patterns import Rewritten, Rules, Span
from analytics.planners.builtin.lexing.vocabulary import mentions
from analytics.planners.builtin.plans import Among, Bound, Compare, During, Field, Measure, Present, bucket
from analytics.planners.builtin.symbols import misplaced
from knowledge.language.tokens import name_words

rules = Rules()


@rules.on("PERIOD")
def window(span: Span) -> Rewritten:
    return span[0].becomes("WINDOW", During(bucket(None), (span[0].value,)))


@rules.on("(COLUMN|UNIT) FILTER_WORD? (ONLY|INSTEAD|SWAP|STRETCH|THRESHOLD) TO? WINDOW")
def period_amended(span: Span) -> Rewritten:
    """时间缩到上周."""
    is_time = span[0].kind == "UNIT" or span.situation.schema.is_time(span[0].value)
    return [span.make("INSTEAD"), span[-1]] if is_time and span.left.kind in ("STOP", "COMMA", "AGAIN") else None


@rules.on("(EVENT|COLUMN) UNIT")
def date_of_an_event(span: Span) -> Rewritten:
    """“Completion date”, for a column that is called completed_on."""
    is_its_name = span[1].value == "day" and not span[1].lead and mentions(name_words(span[1].text), "moment")
    return span.make("COLUMN", span[0].value) if is_its_name and span.situation.schema.is_time(span[0].value) else None


@rules.on("(?<=STOP|COMMA|WHAT) UNIT (?=EACH|THEY|IT|MOST)")
def date_of(span: Span) -> Rewritten:
    """“The date of each one's latest order” asks when."""
    is_when = span[0].value == "day" and span.right.follows("OF") and span.sentence.has("TIME")
    return span.make("WHEN") if is_when else None


@rules.on("BY COLUMN (?=COMMA|STOP)")
def date_to_go_by(span: Span) -> Rewritten:
    """“Going by the ship date” and 按发货日期算 group nothing."""
    field, is_basis = span[1].value, span[0].value == "basis" or span.right.follows("ASK")
    is_dated = span.sentence.has("WINDOW") or span.situation.previous.window
    return span.make("CLOCK", field) if is_basis and is_dated and span.situation.schema.is_time(field) else None


@rules.on("(WHICH|WHAT) UNIT")
def date_asked(span: Span) -> Rewritten:
    """“On what day was the last order” asks when."""
    of_an_event = (
        span.sentence.has("TIME")
        or (span.sentence.has("NTH") and span.sentence.has("TABLE"))
        or (span.sentence.has("EVENT") and not span.sentence.has("MOST", "MEASURE", "TOP"))
    )
    is_when = span[1].value == "day" and span[1].adjoins and not span[1].plural and of_an_event
    return span.make("WHEN") if is_when and not span.sentence.has("OPERATOR", "OVER", "THAN") else None


@rules.on("(EACH UNIT|BY UNIT|WINDOW) FILTER", "FILTER TABLE? (WINDOW|(EACH|BY) UNIT|UNIT)")
def dated_by_condition(span: Span) -> Rewritten:
    """A rule that only asks for a date to be there, as "cancelled" may, happens on that date."""
    [symbol] = span.of("FILTER")
    field = span.situation.schema.date_required_by(symbol.value)
    others = [measure for measure in span.sentence.values("MEASURE") if field and measure.field.table != field.table]
    if field is None or others or span.sentence.has("EVENT", "CLOCK") or span.left.kind in ("NOT", "EXCEPT"):
        return None
    return [*span, symbol.becomes("CLOCK", field)]


@rules.on("NEW (?=EVENT)", "NEW HOW_MANY? FILTER* TABLE", "TABLE NEW")
def new_rows(span: Span) -> Rewritten:
    """“New customers” in a period go by the date of their own table."""
    if not span.has("TABLE"):
        return []
    table = span.value("TABLE").table
    column = span.situation.schema.tables[table].time_column
    if column is None or not (span.sentence.has("WINDOW", "UNIT", "TREND") or span.situation.previous.window):
        return None
    clock = [] if span.sentence.has("EVENT") else [span[0].becomes("CLOCK", Field(table, column))]
    return [*span.without("NEW"), *clock]


@rules.on("EVENT")
def events_as_things(span: Span) -> Rewritten:
    """“Signups” and 注册数 are the rows that have that date."""
    event, counted = span[0], span.right.kind == "COUNT" and not span.right.lead
    if (
        not (counted or event.plural)
        or span.left.kind == "TABLE"
        or (span.right.kind == "TABLE" and span.right.adjoins)
    ):
        return None
    return [event.becomes("TABLE", span.situation.schema.key(event.value.table)), replace(event, lead=frozenset())]


@rules.on("WINDOW COLUMN")
def year_before_its_column(span: Span) -> Rewritten:
    """“The 2024 cohort”."""
    is_its = span.situation.schema.is_year(span[1].value) and not span[1].lead and not span[1].plural
    return span.make("WINDOW", replace(span[0].value, field=span[1].value)) if is_its else None


@rules.on("(EVENT|COLUMN) WINDOW", "WINDOW EVENT")
def dated_by_column(span: Span) -> Rewritten:
    field, schema = span.value("EVENT", "COLUMN"), span.situation.schema
    if not (schema.is_time(field) or schema.is_year(field)):
        return None
    if span.has("COLUMN") and span.left.kind in ("BY", "EACH", "WHICH"):
        return None
    return span.make("WINDOW", replace(span.value("WINDOW"), field=field))


@rules.on("(EVENT|COLUMN) EDGE (EVENT|COLUMN)")
def one_date_against_another(span: Span) -> Rewritten:
    """“Returned after the due date”."""
    first, second = span[0].value, span[2].value
    operator = {"after": ">", "before": "<", "since": ">=", "until": "<="}[span[1].value]
    if not all(map(span.situation.schema.is_time, (first, second))) or first.table != second.table:
        return None
    return span.make("FILTER", Compare(first, Bound(operator, 1), Measure("value", second)))


@rules.on("EVENT")
def event(span: Span) -> Rewritten:
    """Apart from any period, "shipped" asks for the date, names the clock, or says that there is one."""
    if span.left.kind == "FILTER" and not span[0].lead and span.left.value.field == span[0].value:
        return []  # It completes the name of a condition, as in 逾期发货.
    if span.sentence.has("WHEN") or span.left.kind == "BY":
        return span[0].becomes("COLUMN", span[0].value)
    if span.left.kind != "NOT" and span.sentence.has("WINDOW", "UNIT", "TREND", "TIME"):
        return span[0].becomes("CLOCK", span[0].value)
    return span[0].becomes("FILTER", Present(span[0].value))


@rules.on("WINDOW OR WINDOW")
def either_period(span: Span) -> Rewritten:
    """“In May or June” pools them."""
    return (
        [span[0], span[1].becomes("TOGETHER"), span[2]] if not span.sentence.has("MOST", "MORE", "EACH", "BY") else None
    )


@rules.on("WINDOW MINUS WINDOW", "MINUS")
def minus(span: Span) -> Rewritten:
    if not span.has("WINDOW"):
        return span.make("EXCEPT")
    return [span[0], span[1].becomes("CHANGE"), span[1].becomes("THAN"), span[2]]


@rules.on("EXCEPT WINDOW", "WINDOW EXCEPT (?=STOP|COMMA|AGAIN)")
def excepted_period(span: Span) -> Rewritten:
    if span[0].kind == "EXCEPT" and span[1].follows("IN") and span.left.kind not in ("STOP", "COMMA", "AND"):
        return None  # "How many did they take out in May?"
    return span.make("FILTER", replace(span.value("WINDOW"), negated=True))


@rules.on("WEEKDAY (TO WEEKDAY)?")
def days_of_the_week(span: Span) -> Rewritten:
    if span.left.kind in ("LAST", "THIS", "EDGE"):
        raise misplaced(span.left, *span)
    if (
        span.sentence.has("VERSUS", "COMPARE", "EACH", "AND")
        and len(span.sentence.of("WEEKDAY")) > 1
        and len(span[0].value) > 1
    ):
        raise misplaced(*span.sentence.of("WEEKDAY"))  # Weekends and weekdays are not groups that a plan can have.
    days = span[0].value if len(span) == 1 else "1234567"[int(span[0].value[0]) - 1 : int(span[-1].value[-1])]
    return span.make("FILTER", Among(bucket("weekday"), tuple(days))) if days else None


@rules.on("PART_OF_DAY? NUMBER HALF_DAY")
def hour_of_day(span: Span) -> Rewritten:
    hour, added = span.value("NUMBER"), int(span.value("PART_OF_DAY", "HALF_DAY"))
    if hour not in range(25) or (hour == 12 and not added and span[-1].text.isascii()):
        return None
    return span.make("HOUR", hour + added if hour < 12 else hour)


@rules.on("BETWEEN HOUR AND HOUR", "HOUR TO HOUR", "EDGE HOUR", "HOUR EDGE_AFTER")
def hours_of_day(span: Span) -> Rewritten:
    hours, edge = span.values("HOUR"), span.value("EDGE", "EDGE_AFTER")
    start, end = hours if edge is None else (hours[0], 24) if edge in ("after", "since") else (0, hours[0])
    bound = Bound("between", start, end - 1)
    return span.make("FILTER", Compare(bucket("hour_of_day"), bound)) if start < end else None
