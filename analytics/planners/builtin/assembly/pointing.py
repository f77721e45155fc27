"""The earlier things that a question is about, whether or not it points at them."""

from dataclasses import replace

from analytics.planners.builtin.assembly.question import COUNTS, RANKS, Question
from analytics.planners.builtin.assembly.references import resolve
from analytics.planners.builtin.grammar.pointers import Reference
from analytics.planners.builtin.situation import Step
from analytics.planners.builtin.symbols import Symbol


def with_referents(question: Question) -> Question:
    situation, symbols = question.situation, question.words.of("REFERENCE")
    if not any(symbol.value.plural for symbol in symbols) and _implies_those(question):
        symbols.append(Symbol("REFERENCE", Reference(), question.words[0].text))
    if not any(symbol.value.plural and not symbol.value.field for symbol in symbols):
        symbols += _each_listed(question)
    anew, dated = not question.edits or _drills_down(question), question.words.has("WINDOW", "GROUP", "TREND")
    returns = [symbol for symbol in symbols if symbol.follows("BACK") or symbol.value.result]
    if described := _step_described(symbols, question):
        situation = situation.focused_on(described.result.name)
    elif returns and not question.words.marked("FIGURE") and (target := resolve(returns[0], situation, anew, dated)):
        situation = situation.focused_on(target.step.result.name)
    referents = (resolve(symbol, situation, anew, dated) for symbol in symbols)
    return replace(question, situation=situation, referents=tuple(filter(None, referents)))


def _each_listed(question: Question) -> list[Symbol]:
    """“Each country”, while a few countries are being discussed, is each of those."""
    words, previous, schema = question.words, question.situation.previous, question.schema
    if words.has("WHOLE", "REMOVE") or words.marked("ALL", "BACK"):
        return []
    lists = [f for f in previous.filters if f.kind == "in_result" and not f.negated and not f.pick]
    listed = {schema.identity(found.field) for found in lists} & {*previous.groups, *previous.columns}
    listed |= {*previous.groups} if previous.selects and len(previous.groups) == 1 else set()
    named = {schema.identity(field) for s in words.of("REFERENCE") if (field := s.value.field)}
    few = question.situation.focus and question.situation.focus.result.row_count > 1
    return [
        group.becomes("REFERENCE", Reference(group.value))
        for group in question.in_each
        if few and schema.identity(group.value) in listed - named
    ]


def _step_described(references: list[Symbol], question: Question) -> Step | None:
    """“Those three from Spain”, when the last list was of three from Japan."""
    situation = question.situation
    for found in question.words.of("FILTER"):
        is_beside = any(r.value.plural and r.start - 1 <= found.end and found.start <= r.end + 1 for r in references)
        rivals = [f for f in situation.previous.filters if f.field == found.value.field and f != found.value]
        if is_beside and rivals:
            return next((step for step in situation.thread() if found.value in step.plan.filters), None)
    return None


def _drills_down(question: Question) -> bool:
    """“By month” or “break that down” after a top three is about those three."""
    words, focus = question.words, question.situation.focus
    if focus is None or not focus.plan.selects or words.has("INSTEAD", *RANKS) or not words.has("GROUP", "TREND"):
        return False
    if focus.plan.columns and focus.plan.limit == 1:
        return False  # "The longest cycle" stands for the maximum.
    over_time = words.has("TREND") or any(group.grain for group in question.groups)
    if over_time and any(group.grain for group in focus.plan.groups):
        return False
    return over_time or words.has("SPLIT") or (focus.result.row_count == 1 and words.has("REFERENCE"))


def _implies_those(question: Question) -> bool:
    """Whether it is about the things just listed without saying so: "for each?", "who is highest?"."""
    words, previous, subject = question.words, question.situation.previous, question.subject
    if question.situation.focus is None or words.has("REMOVE") or (words.has("WHOLE") and not question.each):
        return False
    if question.pools or words.value("AGGREGATE") == "sum":
        return previous.selects and not (subject or question.narrows or words.has("GROUP", "SHARE", "REFERENCE"))
    if previous.selects and words.has("CHANGE") and not subject and (question.each or previous.baseline):
        return question.each or words.has("MOST")
    if question.each and not question.edits:
        may_own = subject and (
            question.situation.language.head_last or (subject.kind == "TABLE" and not subject.follows("ASKED"))
        )
        has_own = subject and may_own and subject.start < words.of("EACH")[0].start
        has_own = has_own and not words.has("MOST", "TOP")
        return (
            not has_own
            and (not words.has("SHARE") or (previous.selects and words.has("FILTER") and not words.has("OUT_OF")))
            and (previous.selects or not previous.measures or bool(question.counted_before))
        )
    if words.has("REFERENCE") or (previous.order and previous.order.within):
        return False
    if _leaves_subject_unsaid(question):
        return True
    if subject:
        return (
            previous.selects and question.asks_which and not (question.measures or question.selects or question.narrows)
        )
    if words.has("GROUP", "TREND"):
        only_counts = previous.selects and words.has(*COUNTS) and not (words.has("MEASURE") or question.narrows)
        return only_counts or (question.edits and _drills_down(question))
    if words.has("WHICH", "WHO"):
        of_each = question.each and previous.groups and not question.selects
        return not question.nouns and bool(previous.selects or question.measures or of_each) and not previous.outer
    if words.has(*COUNTS):
        return previous.selects and not (words.has("MEASURE") or question.narrows)
    screened = bool(previous.thresholds or previous.run or previous.lacks is not None)
    return screened and words.has("MEASURE") and question.fragment and not (question.narrows or question.adds)


def _leaves_subject_unsaid(question: Question) -> bool:
    """After a winner, Chinese asks 卖了多少 with no word for "it"."""
    words, previous = question.words, question.situation.previous
    is_about_more = question.narrows or question.selects or words.has("GROUP", "TREND", "INSTEAD", "SHARE")
    asks = words.has("WHAT", "HOW_MANY", "WHICH") or words.marked("AMOUNT")
    has_verb = words.marked("DO", "HAVE") or (previous.limit == 1 and words.marked("BE"))
    is_unsaid = question.situation.language.head_last and previous.selects and not previous.outer
    return is_unsaid and asks and has_verb and not (is_about_more or words.marked("ALL", "TOTAL"))
