"""Periods counted from the clock or from each other."""

from datetime import timedelta

from analytics.planners.builtin import periods
from analytics.planners.builtin.grammar.patterns import Rewritten, Rules, Span
from analytics.planners.builtin.periods import NOW, Moment, Period
from analytics.planners.builtin.symbols import Symbol, Unclear, misplaced

rules = Rules()
LONGEST_COUNT = 1000


def _length(span: Span) -> tuple[int, str]:
    count, unit = span.value("NUMBER") if span.has("NUMBER") else 1, span.value("UNIT")
    if unit not in periods.UNITS or count != int(count) or not 0 < count <= LONGEST_COUNT:
        raise Unclear("bad_date", [span.make("PERIOD").text])
    return int(count), unit


def _stretch_from(start: Moment, span: Span) -> Symbol:
    count, unit = _length(span)
    return span.make("PERIOD", Period(start, start.earlier(-count, unit)))


@rules.on("LAST WEEKDAY", "BACK UNIT (WEEKDAY|NUMBER)")
def day_of_a_week(span: Span) -> Rewritten:
    """“Last Monday” is the latest one before today; 上周一 is in last week."""
    day, today = int(span[-1].value), periods.start_of("day", span.situation.now)
    if not 1 <= day <= 7:
        return None
    if span.has("LAST"):
        return span.make("PERIOD", periods.dated(today - timedelta((today.isoweekday() - day - 1) % 7 + 1), 1, "day"))
    is_count = span.has("NUMBER") and (span[-1].text.isdigit() or not span.right.lead <= {"POSSESSIVE", "HAVE", "DO"})
    if (
        span[1].value != "week"
        or span[1].end != span[2].start
        or is_count
        or (span.has("NUMBER") and span.right.kind in ("UNIT", "TIMES"))
    ):
        return None
    start = periods.start_of("week", today) + timedelta(day - 1 - 7 * int(span[0].value))
    return span.make("PERIOD", periods.dated(start, 1, "day"))


@rules.on("(LAST|THIS|BACK) UNIT")
def calendar_unit(span: Span) -> Rewritten:
    if span.value("UNIT") not in periods.UNITS:
        return None
    if span.has("LAST") and span[0].follows("THE"):
        return span.make("PERIOD", periods.rolling(*_length(span)))
    back = 1 if span.has("LAST") else int(span[0].value or 0)
    return span.make("PERIOD", periods.calendar(back, span.value("UNIT")))


@rules.on("(LAST|PAST|EARLIER) NUMBER COMPLETE UNIT")
def complete_units(span: Span) -> Rewritten:
    count, unit = _length(span)
    return span.make("PERIOD", Period(periods.calendar(count, unit).start, periods.calendar(0, unit).start))


@rules.on("LAST NUMBER UNIT PERIOD", "PERIOD TOP NUMBER UNIT")
def days_at_one_end(span: Span) -> Rewritten:
    """“The last two weeks of March”, 3月前10天."""
    period = span.value("PERIOD")
    if (
        span.sentence.has("MOST")
        or not (period.start and period.end)
        or (span.has("LAST") and not span[-1].follows("OF"))
    ):
        return None
    if span.value("TOP") == "desc":
        return _stretch_from(period.start, span)
    return span.make("PERIOD", Period(period.end.earlier(*_length(span)), period.end))


@rules.on("PERIOD THAT UNIT")
def that_very_day(span: Span) -> Rewritten:
    """6月15日那天."""
    return span[0] if span[0].value.unit == span[2].value and not span[1].lead else None


@rules.on("(LAST|PAST) NUMBER? UNIT", "MOST TIME NUMBER UNIT")
def rolling_window(span: Span) -> Rewritten:
    return span.make("PERIOD", periods.rolling(*_length(span)))


@rules.on("NUMBER UNIT")
def implied_window(span: Span) -> Rewritten:
    """“Make it 21 days” after a rolling window, and 30天内."""
    previous, before = span.situation.previous, span.left.kind
    if span.value("UNIT") not in periods.UNITS[2:] or span.right.kind in ("AGO", "EDGE", "OR_MORE", "IN_A_ROW"):
        return None
    rolls = previous.window and previous.window.periods[0].end == NOW
    amends = rolls and (
        before in ("INSTEAD", "SWAP", "STRETCH")
        or span.right.kind == "INSTEAD"
        or (before == "TO" and span.sentence.has("STRETCH"))
    )
    within = span.situation.language.head_last and span.right.follows("WITHIN") and before in ("STOP", "COMMA")
    return span.make("PERIOD", periods.rolling(*_length(span))) if amends or within else None


@rules.on("STRETCH IT? THAT? TO? (?=PERIOD|TOP|NUMBER|WHOLE|ALL)")
def stretch(span: Span) -> Rewritten:
    return span.make("INSTEAD")


@rules.on("NUMBER UNIT EDGE PERIOD")
def stretch_from_a_date(span: Span) -> Rewritten:
    """“The four weeks starting June 1”."""
    start = span.value("PERIOD").start
    if span.value("EDGE") != "since" or start is None or not span[0].follows("THE"):
        return None
    return _stretch_from(start, span)


@rules.on("NUMBER? UNIT AGO")
def units_ago(span: Span) -> Rewritten:
    return span.make("PERIOD", periods.calendar(*_length(span)))


@rules.on("NUMBER? UNIT EDGE (?!PERIOD) THAT?", "(EARLIER|EDGE_AFTER|TOP) NUMBER UNIT", "EARLIER UNIT")
def period_before(span: Span) -> Rewritten:
    """The stretch just before the period in this question, or in the last answer."""
    if span.value("EDGE", "EDGE_AFTER") not in (None, "before") or (span.has("TOP") and span.sentence.has("MOST")):
        return None
    if span.has("TOP") and not span.situation.language.head_last:
        return None
    window, now = span.situation.previous.window, span.situation.now
    current = span.sentence.value("PERIOD") or (window.periods[0] if window else None)
    if span.value("UNIT") == "period":
        before = periods.preceding(current, now) if current else None
        return span.make("PERIOD", before) if before else None
    count, unit = _length(span)
    if current is None or current.start is None:
        return span.make("PERIOD", periods.rolling(count, unit) if span.has("NUMBER") else periods.calendar(1, unit))
    whole = unit if (current.unit, count) == (unit, 1) else None
    if count == 1 and not whole and current.start.earlier(-1, unit).at(now) != (current.end or NOW).at(now):
        return span.make("STEP", unit)
    return span.make("PERIOD", Period(current.start.earlier(count, unit), current.start, whole)).led_by("BASELINE")


@rules.on("PERIOD SAME_PERIOD", "SAME_PERIOD PERIOD")
def same_period_earlier(span: Span) -> Rewritten:
    """去年同期, "the same period last year"."""
    shift, window = span.value("PERIOD"), span.situation.previous.window
    others = [symbol.value for symbol in span.sentence.of("PERIOD") if symbol not in span]
    current = others[0] if others else window.periods[0] if window else None
    if current is None or not shift.start or len(shift.start.back) != 1:
        raise misplaced(*span)
    return span.make("PERIOD", current.earlier(*shift.start.back[0])).led_by("BASELINE")


@rules.on("NTH NUMBER? UNIT PERIOD")
def opening_days(span: Span) -> Rewritten:
    if not span.has("NUMBER") and span.value("UNIT") == "week" and span[-1].follows("OF"):
        raise Unclear("bad_date", [span.make("PERIOD").text])  # Seven days, or up to the first Sunday?
    if not (span.has("NUMBER") or span[-1].follows("OF")):
        return None
    start = span.value("PERIOD").start
    if span[0].value != "1" or start is None:
        return None
    return _stretch_from(start, span)


@rules.on("UNIT EDGE (?=STOP|THAT) THAT?", "FOLLOWING UNIT")
def period_after(span: Span) -> Rewritten:
    window = span.situation.previous.window
    if span.value("EDGE") not in (None, "after") or window is None or window.periods[0].unit != span.value("UNIT"):
        return None
    return span.make("PERIOD", window.periods[0].earlier(-1, span.value("UNIT")))


@rules.on("UNIT PERIOD")
def unit_of_a_date(span: Span) -> Rewritten:
    """“The week of June 8”, “the year 2014”."""
    unit, period = span[0].value, span[1].value
    if not span[1].lead <= {"OF"} or span[0].plural or span.left.kind in ("EACH", "BY", "WHICH", "WHAT"):
        return None
    if unit == "week" and period.unit == "day" and period.start.fixed:
        return span.make("PERIOD", periods.dated(periods.start_of(unit, period.start.fixed), 1, unit))
    return span.make("PERIOD", period) if unit == period.unit else None


@rules.on("(?<=MOST|SHARE) DROP")
def drop_as_a_noun(span: Span) -> Rewritten:
    return span.make("CHANGE", "<")


@rules.on("PERIOD TO PERIOD", "BETWEEN PERIOD AND PERIOD")
def date_range(span: Span) -> Rewritten:
    first, last = span.values("PERIOD")
    now = span.situation.now
    takes_steps = span.sentence.has("STEP") and first.bounds(now)[1] != last.bounds(now)[0]
    if span.sentence.has("CHANGE") and not (takes_steps or span.sentence.has("UNIT", "VERSUS", "THAN")):
        return span.of("PERIOD")  # A change from one to the other.
    if first.start and last.end and first.start.at(now) >= last.end.at(now):
        if first.start.fixed is None or str(first.start.fixed.year) in span[0].text:
            raise Unclear("bad_date", [span.make("PERIOD").text])
        first = first.earlier(1, "year")
    return span.make("PERIOD", Period(first.start, last.end))


@rules.on("PERIOD")
def from_then_on(span: Span) -> Rewritten:
    """“From February on”."""
    goes_on = span[0].follows("FROM") and span.right.kind in ("STOP", "COMMA") and span.right.lead == {"IN"}
    return span.make("PERIOD", Period(span[0].value.start, NOW)) if goes_on else None


@rules.on("EDGE? PERIOD EDGE_AFTER", "EDGE PERIOD")
def open_range(span: Span) -> Rewritten:
    period = span.value("PERIOD")
    ends = {
        "since": (period.start, NOW),
        "after": (period.end, None),
        "before": (None, period.start),
        "until": (None, period.end),
    }
    return span.make("PERIOD", Period(*ends[span.value("EDGE_AFTER") or span.value("EDGE")]))


@rules.on("PERIOD PERIOD")
def two_open_ends(span: Span) -> Rewritten:
    first, last = span.values("PERIOD")
    if first.start and last.start is None:
        return span.make("PERIOD", Period(first.start, last.end))
    return None


@rules.on("OVER (?=STEP|PERIOD|SAME_PERIOD|THESE|THAT|ALL|EVER)")
def over_a_period(span: Span) -> Rewritten:
    return []
