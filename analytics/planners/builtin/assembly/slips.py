"""Plans that use every word and still answer another question than the one asked."""

from analytics.planners.builtin.assembly.question import Question
from analytics.planners.builtin.plans import Plan
from analytics.planners.builtin.symbols import Symbol, Unclear, misplaced

_ASKING = ("WHAT", "WHEN", "DETAILS", "DISTINCT", "TEST", "RUN", "MOST", "TOP", "SORT", "NEW_TOPIC")


def refuse_slips(plan: Plan, question: Question) -> Plan:
    if _keeps_a_share(plan, question) or _loses_its_figures(plan, question) or _counts_nothing(plan, question):
        raise Unclear("no_measure")
    for find in (
        _unranked,
        _unlisted,
        _stray_group,
        _undated_measures,
        _lone_bucket,
        _idle_exception,
        _unpriced,
        _overlapping_average,
        _replacing_nothing,
    ):
        if marks := find(plan, question):
            raise misplaced(*marks)
    return plan


def _loses_its_figures(plan: Plan, question: Question) -> bool:
    """A phrase that only adjusts a summary does not turn it into a list."""
    words = question.words
    asks = question.asks_which or words.marked("ASK") or words.has(*_ASKING)
    return bool(question.previous.measures) and not (plan.measures or asks or words.has("MEASURE", "REFERENCE"))


def _keeps_a_share(plan: Plan, question: Question) -> bool:
    """A question that names another amount, or another ranking, is not about the last percentage."""
    words = question.words
    kept = [measure for measure in plan.measures if measure.share and measure in question.previous.measures]
    is_new = (words.has("MEASURE") and not question.linked) or (
        words.has("LIMIT") and any(m.part for m in kept) and not question.previous.groups
    )
    return bool(kept) and is_new and not (words.has("SHARE") or (words.has("ALSO", "ADD") and not words.has("LIMIT")))


def _counts_nothing(plan: Plan, question: Question) -> bool:
    """There is one guest for each stay, and "the average number of hours" is a duration."""
    rows = [group.table for group in plan.groups if question.schema.is_key(group)]
    counted = [m.field.table for m in plan.measures if m.function == "count" and not m.part and len(plan.measures) == 1]
    is_always_one = any(question.schema.joins.reaches(table, *counted) for table in rows if counted)
    is_always_one = is_always_one or any(m.function == "median" and m.field.table in rows for m in plan.measures)
    return is_always_one or any(m.function == "distinct" and m.field.grain == "hour" and m.per for m in plan.measures)


def _unranked(plan: Plan, question: Question) -> list[Symbol]:
    """The words of "the best doctor in each clinic" that the order does not account for."""
    words, order, head_last = question.words, plan.order, question.situation.language.head_last
    if order is None:
        return []
    if not words.has("MOST", "TOP"):  # "The three carriers" are not the top three.
        is_unasked = plan.measures and not (words.has("SORT", "DIRECTION") or question.previous.order)
        return words.of("LIMIT") if is_unasked else []
    in_each = question.in_each
    if order.within:
        commas = [s.start for s in words.of("COMMA") if in_each and s.start < in_each[0].start]
        if not head_last and any(s.start < comma for s in words.of("MOST") for comma in commas):
            return words.of("MOST")  # "For the worst type, …" picks one before anything else.
        ranked = [group for group in plan.groups if group not in order.within]
        is_clear = len(order.within) <= max(len(in_each), 1) and len(ranked) <= 1 and order.measure is not None
        is_asked = in_each or words.has("EACH") or question.previous.order
        return [] if is_clear and (is_asked or not head_last) else words.of("MOST", "TOP")
    if question.each and (order.limit == 1 or question.subject):
        return words.of("EACH")
    if order.limit == 1 and len(plan.groups) > 1 and (words.has("TIME") or words.has("EACH")):
        return words.of("MOST", "TOP")
    if words.has("TIME") and plan.window and plan.window.field.table != plan.table and not order.limit:
        return words.of("MOST")  # Whose first order fell in May, and not who ordered first in May.
    if in_each and order.limit is None and len(plan.groups) > 1:
        return in_each
    return in_each if order.limit == 1 and len(plan.groups) == 1 and not question.subject else []


def _unlisted(plan: Plan, question: Question) -> list[Symbol]:
    """“Which of those machines…” is answered with machines, and “which week…” with one week."""
    words, subject, referent = question.words, question.subject, question.referent
    shown = {*plan.groups, *plan.columns}
    for pointer in words.of("REFERENCE") if words.has("WHICH") and plan.columns else ():
        is_asked = pointer.value.field and 0 <= pointer.start - words.of("WHICH")[0].end <= len(" of ")
        if is_asked and pointer.value.field.table != plan.table:
            return [pointer]
    if referent and referent.plural and referent.symbol.follows("OF") and words.has("WHICH") and not plan.outer:
        is_next = 0 <= referent.symbol.start - words.of("WHICH")[0].end <= len(" of the ")
        return [referent.symbol] if is_next and referent.field not in shown else []
    wants_one = subject and subject.follows("ASKED") and not (subject.plural or question.situation.language.head_last)
    keeps_all = plan.groups == question.previous.groups and not (plan.selects or plan.order or question.narrows)
    return [subject] if subject and wants_one and plan.groups and keeps_all and not question.referents else []


def _stray_group(plan: Plan, question: Question) -> list[Symbol]:
    """“By delivery town” names one column and not two, and “have ordered at” none."""
    subject = question.subject
    if subject is None or subject.kind != "COLUMN" or subject.follows("ASKED"):
        return []
    before = question.words.before(subject)
    is_second = before.kind == "GROUP" and not subject.lead and 0 <= subject.start - before.end <= 1
    is_a_verb = (
        subject.follows("HAVE", "BE") and question.schema.is_time(subject.value) and question.words.marked("COUNTED")
    )
    return [subject] if is_second or is_a_verb else []


def _undated_measures(plan: Plan, question: Question) -> list[Symbol]:
    """One period cannot go by the dates of two kinds of event."""
    if plan.window is None:
        return []
    apart = [m for m in plan.measures if question.schema.are_apart(m.field.table, plan.window.field.table)]
    return [s for s in question.words.of("MEASURE") if any(s.value.same_as(m) for m in apart)]


def _lone_bucket(plan: Plan, question: Question) -> list[Symbol]:
    """“For each month”, after a question about April."""
    periods = plan.window.periods if plan.window and not question.words.has("WINDOW") else ()
    return [
        s
        for s in question.words.of("GROUP")
        if len(periods) == 1 and s.value.grain and s.value.grain == periods[0].unit
    ]


def _idle_exception(plan: Plan, question: Question) -> list[Symbol]:
    """“Bergen minus Oslo” leaves nothing out."""
    stated = question.words.of("FILTER")
    picked = {s.value.field for s in stated if s.value.kind == "among" and not s.value.negated}
    return [s for s in stated if s.value.kind == "among" and s.follows("EXCEPTED") and s.value.field in picked]


def _unpriced(plan: Plan, question: Question) -> list[Symbol]:
    """多少钱 is not answered with a count."""
    counts = plan.measures and all(map(question.schema.is_tally, plan.measures))
    return [s for s in question.words.of("HOW_MANY") if s.value == "money" and counts]


def _overlapping_average(plan: Plan, question: Question) -> list[Symbol]:
    """One guest comes on many days, so the number of guests cannot be divided among the days."""
    overlaps = any(
        measure.per
        and measure.per.grain
        and (
            measure.function == "distinct" or not question.schema.joins.reaches(measure.field.table, measure.per.table)
        )
        for measure in plan.measures
    )
    return question.words.of("AGGREGATE", "MEASURE") if overlaps else []


def _replacing_nothing(plan: Plan, question: Question) -> list[Symbol]:
    """“Own rather than rent” in a first question, and what to divide by, would vanish from the plan."""
    words = question.words
    divisors = [s for s in words.of("MEASURE") if s.follows("KEY") and words.has("SPLIT") and not question.groups]
    replaced = [s for s in words.of("INSTEAD") if s.follows("REPLACES") and question.situation.focus is None]
    rates = [s for s in words.of("EACH") if s.value == "per" and words.after(s).kind == "MEASURE"]
    pers = [s for s in words.of("GROUP") if s.follows("PER") and s.follows("TABLE") and s.value in plan.groups]
    rates += pers if question.in_each else []
    return [*replaced, *rates, *(() if plan.order else divisors)]
