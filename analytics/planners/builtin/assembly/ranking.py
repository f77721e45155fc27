"""Order, top and bottom N, and the top N in each group."""

from dataclasses import replace

from analytics.planners.builtin.assembly.measuring import is_extreme
from analytics.planners.builtin.assembly.question import RANKS, Question
from analytics.planners.builtin.lexing.vocabulary import mentions
from analytics.planners.builtin.plans import Field, Measure, Order, Plan, Written, bucket
from analytics.planners.builtin.symbols import Unclear, misplaced
from knowledge.language.tokens import name_words


def add_order(plan: Plan, question: Question) -> Plan:
    words = question.words
    if not words.has(*RANKS) or (is_extreme(question) and not plan.columns):
        return plan
    keys = {symbol.value.field for symbol in words.of("MEASURE") if symbol.follows("KEY")} | {
        *words.values("SORT_COLUMN")
    }
    repeated = len(keys) > 1 or any(len(set(words.values(kind))) > 1 for kind in ("MOST", "TOP", "LIMIT"))
    if repeated or len(words.of("MOST")) > 1 or not (plan.columns or plan.groups):
        raise misplaced(*words.of(*RANKS))
    counts_firsts = words.has("TIME") and any(s.follows("AMOUNT") and s.follows("COUNTED") for s in words.of("MEASURE"))
    if not plan.columns and (counts_firsts or _ranks_rows(question)):
        raise misplaced(*words.of("MOST"))
    key = _row_key(plan, question) if plan.columns else _group_key(plan, question)
    if key and not plan.columns and key not in plan.measures:
        plan = replace(plan, measures=(*plan.measures, key))
    percent = words.has("SHARE") or bool(question.step and question.step.percent_change)
    order = Order(key, _descending(key, plan, question), _limit(plan, question), _within(plan, question), percent)
    return replace(plan, order=replace(order, last_only=any(limit.follows("NTH") for limit in words.of("LIMIT"))))


def _ranks_rows(question: Question) -> bool:
    """“Which customer has the order with the highest freight” does not rank customers by their totals."""
    words = question.words
    amounts = {measure.field.table for measure in words.values("MEASURE") if measure.function == "value"}
    return any(
        noun.kind == "TABLE" and noun.value.table in amounts and noun.follows("THE") and not noun.plural
        for noun in question.nouns
    )


def _stated_keys(question: Question) -> list[Measure]:
    measures = question.words.of("MEASURE")
    return [symbol.value for symbol in [s for s in measures if s.follows("KEY")] or measures]


def _date_named(question: Question) -> Field | None:
    schema = question.schema
    return next((f for f in question.words.values("CLOCK", "COLUMN") if schema.is_time(f) or schema.is_year(f)), None)


def _the_one(candidates: list[Measure]) -> Measure:
    if len(set(candidates)) != 1:
        raise Unclear("no_measure")
    return candidates[0]


def _row_key(plan: Plan, question: Question) -> Measure | None:
    words, schema = question.words, question.schema
    if words.has("SORT_COLUMN", "ALPHABETICAL"):
        fields = [*words.values("SORT_COLUMN"), *words.values("COLUMN"), *schema.names(plan.table)]
        return _the_one([Measure("value", field) for field in fields[:1]])
    if words.has("TIME"):
        return Measure("value", _date_named(question) or schema.clock([plan.table]))
    shown = [Measure("value", field) for field in plan.columns if schema.is_amount(field)] if question.edits else []
    earlier = [plan.order.measure] if plan.order and plan.order.measure else []
    in_any_order = not words.has("MOST", "DIRECTION", "SORT") and words.value("TOP") in (None, "first")
    if in_any_order and not (earlier or words.has("MEASURE")):
        return None
    return _the_one(_stated_keys(question) or earlier or shown)


def _group_key(plan: Plan, question: Question) -> Measure | None:
    """None orders by the groups themselves."""
    words, schema = question.words, question.schema
    over_time = any(group.grain for group in plan.groups)
    if words.has("SORT_COLUMN", "ALPHABETICAL"):
        named = words.value("SORT_COLUMN")
        if named and schema.identity(named) not in plan.groups and not (over_time and schema.is_time(named)):
            raise misplaced(*words.of("SORT_COLUMN"))
        return None
    if words.has("TIME"):
        function = "max" if words.value("MOST") == "desc" else "min"
        return None if over_time else Measure(function, _date_named(question) or bucket(None))
    stated = _stated_keys(question)
    if words.has("SHARE") and (shares := [measure for measure in plan.measures if measure.share]):
        return _the_one(shares)
    if named_keys := [measure for measure in plan.measures if any(measure.same_as(key) for key in stated)]:
        return _the_one([measure for measure in named_keys if measure in stated] or named_keys[-1:])
    if words.has("COUNT", "OCCURRENCES"):
        return plan.measures[-1]
    earlier = question.previous.order.measure if question.previous.order else None
    if earlier and earlier in plan.measures:
        return earlier
    return _the_one([measure for measure in plan.measures if measure.share] or list(plan.measures))


def _descending(key: Measure | None, plan: Plan, question: Question) -> bool:
    words, earlier = question.words, question.previous.order
    most, top, stated = words.value("MOST"), words.value("TOP"), words.value("DIRECTION")
    most, stated = (_as_direction(end, key, question) for end in (most, stated))
    if most and stated not in (None, most):
        raise misplaced(*words.of("MOST", "DIRECTION"))
    if not (most or stated) and earlier and earlier.measure == key:
        takes_the_head = top in (None, "first") or (top == "desc" and words.has("ONLY"))
        if takes_the_head:
            return earlier.descending
    sorts_values = key is None or (key.function == "value" and not words.has("LIMIT"))
    direction = most or stated or (top if top != "first" else None) or ("asc" if sorts_values else "desc")
    falls = plan.baseline is not None and words.value("CHANGE") == "<"
    return (direction == "desc") != falls


def _as_direction(end: str | None, key: Measure | None, question: Question) -> str | None:
    if end not in ("best", "worst"):
        return end
    return "desc" if _more_is_better(key, question) == (end == "best") else "asc"


def _more_is_better(key: Measure | None, question: Question) -> bool:
    names = [key.rule, key.field.column, *question.schema.card(key.field).synonyms] if key else []
    filters = (*question.words.values("FILTER"), *(key.part if key else ()))
    names += question.schema.rules[key.rule].synonyms if key and key.rule in question.schema.rules else []
    names += [found.rule for found in filters if isinstance(found, Written)]
    bad, good, slow = (
        any(mentions(name_words(name), trait) for name in names) for trait in ("bad", "good", "duration")
    )
    bad = bad or (slow and not good)
    if bad == good:
        raise Unclear("which_direction", (symbol.text for symbol in question.words.of("MOST", "DIRECTION")))
    return good


def _limit(plan: Plan, question: Question) -> int | None:
    """With no number, "which device" wants one, and "which devices" wants them all in order."""
    words, subject = question.words, question.subject
    if words.has("LIMIT"):
        return int(words.value("LIMIT"))
    only_sorts = words.has("SORT") and question.edits and not (question.asks_which or words.has("TOP"))
    if only_sorts or not words.has("MOST", "TOP"):
        return plan.limit
    if plan.order and plan.order.last_only:
        return 1
    is_the_one = subject and (
        subject.follows("THE") or (not subject.plural and any(s.follows("THE") for s in words.of("MOST")))
    )
    if plan.limit and question.fragment and not (question.asks_which or is_the_one):
        return plan.limit
    plural = subject.plural if subject else "plural" in words.values("WHICH")
    return None if plural and not (plan.columns and subject and subject.kind == "COLUMN") else 1


def _within(plan: Plan, question: Question) -> tuple[Field, ...]:
    """“For each station, which device…” ranks devices inside each station."""
    words, subject = question.words, question.subject_field
    earlier = plan.order.within if plan.order else ()
    if plan.columns:
        return tuple(group for group in question.groups if group != question.schema.key(plan.table)) or earlier
    if len(plan.groups) < 2:
        return ()
    if subject is None:
        each = tuple(question.schema.identity(group.value) for group in words.of("GROUP") if group.follows("EACH"))
        return earlier or (each if len(each) < len(plan.groups) else ())
    others = tuple(group for group in plan.groups if group != subject and not (subject.grain and group.grain))
    return others if earlier or words.has("EACH", "GROUP") else ()
